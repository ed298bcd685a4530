/** Removes the differences that never matter: width, letter case and the spaces around the text. */
export function normalize(text: string): string {
  return text.normalize("NFKC").trim().toUpperCase();
}

/** Removes one pair of brackets around the whole text. */
export function unwrap(text: string): string {
  return /^(\(.*\)|\[.*\]|\{.*\})$/s.test(text) ? text.slice(1, -1).trim() : text;
}

/** The characters of a list, without the spaces, commas, dashes and quotes between them. */
export function listedCharacters(text: string): string[] {
  return [...unwrap(normalize(text)).replace(/[\s,、;\p{Pd}'"‘’“”]/gu, "")];
}
