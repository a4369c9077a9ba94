// A focused binding covers only the declarations that contain certain names. It makes the first query fast.
import { keyOf } from '../../base/hash.ts';

/** Folded names. */
export type Focus = readonly string[];

/** Beyond ASCII, no pattern folds case as names are folded. */
export function canFocusOn(names: Focus): boolean {
  return names.length > 0 && names.every((name) => /^[a-z_]\w*$/.test(name));
}

export function focusedKey(implementationKey: string, focus: Focus): string {
  return keyOf(implementationKey, ...focus);
}

/** Ascending. May include false matches, but misses none. A name may follow a number, which may end in a letter. */
export function offsetsOf(focus: Focus, text: string): number[] {
  const matches = text.matchAll(new RegExp(`(?:${focus.join('|')})(?!\\w)`, 'giu'));
  return Array.from(matches, ({ index }) => index).filter((at) => !continuesName(text, at));
}

/** Whether the characters before an offset are certainly the start of a longer name. */
export function continuesName(text: string, at: number): boolean {
  return /[a-z_][g-z]|[g-z][a-z_]/i.test(text.slice(Math.max(0, at - 2), at));
}

/**
 * The statements with one of these are bound too. Some use the routine around them without its name, and a nested routine
 * sways the ids of later ones.
 */
export function impliedOffsetsIn(text: string): number[] {
  return Array.from(text.matchAll(/\b(?:inherited|result|exit|procedure|function)\b/gi), ({ index }) => index);
}
