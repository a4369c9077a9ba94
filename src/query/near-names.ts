// Loose matching of names: by a pattern, and those that a misspelt one may have meant.
import { distance } from 'fastest-levenshtein';

const MAX_NEAR_NAMES = 5;
const LETTERS_PER_EDIT = 4;
const MAX_EDITS = 3;

function withNeighboursSwapped(name: string): string[] {
  return Array.from(
    { length: Math.max(0, name.length - 1) },
    (_, i) => name.slice(0, i) + name.charAt(i + 1) + name.charAt(i) + name.slice(i + 2),
  );
}

/** The nearest first. Two swapped letters count as one edit. Both sides must be in one letter case. */
export function nearNames(name: string, known: Iterable<string>): string[] {
  const allowed = Math.min(MAX_EDITS, Math.max(1, Math.floor(name.length / LETTERS_PER_EDIT)));
  const swaps = withNeighboursSwapped(name);
  const near: { other: string; edits: number }[] = [];
  for (const other of known) {
    const plain = other === name || Math.abs(other.length - name.length) > allowed ? undefined : distance(name, other);
    if (plain === undefined || plain > allowed + 1) continue;
    const edits = Math.min(plain, ...swaps.map((swapped) => 1 + distance(swapped, other)));
    if (edits <= allowed) near.push({ other, edits });
  }
  return near
    .sort((first, second) => first.edits - second.edits || first.other.localeCompare(second.other, 'en'))
    .slice(0, MAX_NEAR_NAMES)
    .map(({ other }) => other);
}

/** `*` stands for anything. Each part is taken where it first fits, so many stars cost no backtracking. */
export function patternTest(pattern: string): (name: string) => boolean {
  const parts = pattern.split('*').map((part) => part.replace(/[\\^$.+?()[\]{}|]/g, '\\$&'));
  const middle = parts.slice(1, -1).map((part, i) => `(?=(.*?${part}))\\${i + 1}(?:)`);
  const expression = new RegExp(`^${parts[0]}${middle.join('')}${parts.length > 1 ? `.*${parts.at(-1)}` : ''}$`);
  return (name) => expression.test(name);
}
