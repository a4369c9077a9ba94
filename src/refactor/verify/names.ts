// What an edit does to the names in its own file that no diagnostic would tell.

import { bisect, groupBy } from '../../base/collections.ts';
import { byPlace, type Location } from '../../base/location.ts';
import { type Diagnostic, diagnostic } from '../../base/messages/diagnostics.ts';
import type { FileDiff, Hunk } from '../../edit/diff.ts';
import { type Index, isUnboundId, type Use } from '../../indexer/index.ts';
import { differingUses } from '../../query/impact/differing-uses.ts';
import { preferCompiled } from '../../query/targets/instances.ts';
import { spellingOf } from '../../query/targets/position.ts';
import { targetWithId } from '../../query/targets/target.ts';
import { isFirm } from '../../query/uses/mentions.ts';
import { symbolText } from '../wording.ts';

/** Undefined for a line that the edit wrote. */
export function lineBefore(hunks: readonly Hunk[], line: number): number | undefined {
  const above = hunks[bisect(hunks, ({ newStart }) => newStart > line) - 1];
  if (!above) return line;
  const below = line - above.newStart - above.added.length;
  return below < 0 ? undefined : above.oldStart + above.removed.length + below;
}

async function usesBySymbol(index: Index, file: string): Promise<Map<string, () => Use[]>> {
  const [unit] = preferCompiled(index.units.of(file));
  return unit ? index.uses.bySymbol(unit) : new Map();
}

/** Names on unchanged lines that now resolve to another declaration, as after adding a unit or member of that name. */
export async function capturedNames(now: Index, then: Index, diff: FileDiff): Promise<(Location & Diagnostic)[]> {
  const { file, hunks } = diff;
  const placeBefore = (place: Location): Location | undefined => {
    const line = place.file === file ? lineBefore(hunks, place.line) : place.line;
    return line === undefined ? undefined : { file: place.file, line, column: place.column };
  };
  const [later, former] = [await usesBySymbol(then, file), await usesBySymbol(now, file)];
  // The hunks lead backwards, so the two states change places.
  const { before: newer, after: older } = differingUses(later, former, placeBefore);
  const isSpelled = (use: Use): boolean =>
    use.file === file && !use.implicit && isFirm(use) && !isUnboundId(use.target);
  const earlier = groupBy(older.filter(isSpelled), ({ line, column }) => `${line}:${column}`);
  const uses = newer.filter(isSpelled).sort(byPlace);
  return uses.flatMap((use) => {
    const meanings = earlier.get(`${lineBefore(hunks, use.line)}:${use.column}`) ?? [];
    const [old] = meanings;
    if (!old || meanings.some(({ target }) => target === use.target)) return [];
    // A declaration that is gone has only changed its id, as with a new signature.
    const [meant, means] = [old, use].map(({ target }) => targetWithId(then, target, use.unit)?.symbol);
    // A parameter stood for one of another name while its routine's headers differed.
    if (!meant || !means || (meant.kind === 'parameter' && meant.name.key !== means.name.key)) return [];
    const problem = diagnostic('captured', spellingOf(then, use), symbolText(then, means), symbolText(then, meant));
    return { file, line: use.line, column: use.column, ...problem };
  });
}
