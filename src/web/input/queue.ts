// Keystrokes and taps are handled in order, so that none is lost while the evil codemaker computes
// its answer.
export type Input = () => void | Promise<void>;

let last: Promise<void> = Promise.resolve();

export function inOrder(input: Input): void {
  last = last.then(input).catch((error) => reportError(error));
}
