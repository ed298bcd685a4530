// Keystrokes and taps on the table take their turns, so that none is lost while the evil codemaker thinks.
export type Input = () => void | Promise<void>;

let last: Promise<void> = Promise.resolve();

export function inOrder(input: Input): void {
  last = last.then(input).catch((error) => reportError(error));
}
