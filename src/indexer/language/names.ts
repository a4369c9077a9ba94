// How Pascal names compare.

/** The form in which names are compared: lower case, less one leading `&`. */
export function foldName(written: string): string {
  return (written.charCodeAt(0) === 38 ? written.slice(1) : written).toLowerCase();
}

export const HASH_SEED = 0x811c9dc5;

/** One FNV-1a step, so that a lexer can hash a name without making a string of it. */
export function hashStep(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

export function hashName(folded: string): number {
  let hash = HASH_SEED;
  for (let i = 0; i < folded.length; i++) hash = hashStep(hash, folded.charCodeAt(i));
  return hash >>> 0;
}

/**
 * Whether a sorted list of name hashes may hold the name. A collision gives a false positive, never a false negative.
 */
export function holdsHash(sorted: Uint32Array, hash: number): boolean {
  // Interpolation search: hashes are spread evenly, so it starts close by and reads little memory.
  let at = Math.floor((hash / 2 ** 32) * sorted.length);
  while (at > 0 && (sorted[at] as number) > hash) at--;
  while (at < sorted.length - 1 && (sorted[at] as number) < hash) at++;
  return sorted[at] === hash;
}
