// Finds the lines that a merge conflict leaves in a text.

/** `|||||||` heads the common ancestor's side. */
const MARKER = /^([<|=>])\1{6}(?= |$)/gm;

export interface MergeMarker {
  at: number;
  /** Its character. */
  sign: string;
}

export function mergeMarkersIn(text: string, start = 0, end = text.length): MergeMarker[] {
  const part = text.slice(start, end);
  if (!['<<<<<<<', '=======', '>>>>>>>'].some((marker) => part.includes(marker))) return [];
  return Array.from(part.matchAll(MARKER), ({ 1: sign = '', index }) => ({ at: start + index, sign }));
}
