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

/** Ascending. May include false matches, but misses none. */
export function offsetsOf(focus: Focus, text: string): number[] {
  return Array.from(text.matchAll(new RegExp(`(?:${focus.join('|')})(?!\\w)`, 'giu')), ({ index }) => index);
}
