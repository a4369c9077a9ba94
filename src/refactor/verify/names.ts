// What an edit does to the names in its own file that no diagnostic would tell.

import { bisect, groupBy } from '../../base/collections.ts';
import { byPlace, type Location } from '../../base/location.ts';
import { type Diagnostic, diagnostic } from '../../base/messages/diagnostics.ts';
import type { FileDiff, Hunk } from '../../edit/diff.ts';
import { type Index, isUnboundId, type Use } from '../../indexer/index.ts';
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

async function spelledUses(index: Index, file: string): Promise<Use[]> {
  const [unit] = preferCompiled(index.units.of(file));
  return unit ? (await index.uses.in(unit)).filter((use) => use.file === file && !use.implicit).sort(byPlace) : [];
}

/** Names on unchanged lines that now resolve to another declaration, as after adding a unit or member of that name. */
export async function capturedNames(now: Index, then: Index, diff: FileDiff): Promise<(Location & Diagnostic)[]> {
  const { file, hunks } = diff;
  const isBound = (use: Use): boolean => isFirm(use) && !isUnboundId(use.target);
  const earlier = groupBy((await spelledUses(now, file)).filter(isBound), ({ line, column }) => `${line}:${column}`);
  return (await spelledUses(then, file)).filter(isBound).flatMap((use) => {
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
