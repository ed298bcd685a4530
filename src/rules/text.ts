/** Removes the differences that never matter: width, letter case and the spaces around the text. */
export function normalize(text: string): string {
  return text.normalize("NFKC").trim().toUpperCase();
}

/**
 * Characters that only affect how their neighbour is drawn, such as the variation selector after
 * many emoji.
 */
export const INVISIBLE: RegExp = /\p{Default_Ignorable_Code_Point}|\u20e3/gu;

/** The items of a list, without its brackets, spaces, commas, dashes and quotes. Each emoji is one. */
export function listedWords(text: string): string[] {
  const list = normalize(text).replace(INVISIBLE, "");
  const inner = /^(\(.*\)|\[.*\]|\{.*\})$/s.test(list) ? list.slice(1, -1) : list;
  return inner.match(/\p{ExtPict}|[^\s,、;\p{Pd}'"‘’“”\p{ExtPict}]+/gu) ?? [];
}

export function listedCharacters(text: string): string[] {
  return [...listedWords(text).join("")];
}
