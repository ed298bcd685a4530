// A command as one line for this system's shell.

function forPosix(word: string): string {
  return /^[\w/.-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** cmd expands a % even in quotes, and a program takes backslashes before a quote for escapes. */
function forCmd(word: string): string {
  if (/^[\w\\:.-]+$/.test(word)) return word;
  const pieces = word.split("%").map((piece) => `"${piece.replace(/\\+$/, "$&$&")}"`);
  return pieces.join("^%");
}

export function commandLine(
  words: readonly string[],
  platform: NodeJS.Platform = process.platform,
): string {
  return words.map(platform === "win32" ? forCmd : forPosix).join(" ");
}
