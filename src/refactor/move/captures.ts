// A new `uses` entry, or a declaration in its new unit, can hide what a name in the text that stays has meant. Such a
// name gets its unit in front.

import { cached, flatMapInTurn, groupBy } from '../../base/collections.ts';
import { type Location, placeKey } from '../../base/location.ts';
import { someOf } from '../../base/words.ts';
import type { EditSequence } from '../../edit/sequence.ts';
import { insertion } from '../../edit/workspace-edit.ts';
import { foldName, type Index, type IndexedUnit, isUnboundId, tokenAt, type Use } from '../../indexer/index.ts';
import { followsDot, spellingOf } from '../../query/targets/position.ts';
import { targetWithId } from '../../query/targets/target.ts';
import { isReference } from '../../query/uses/references.ts';
import { withNamedParts } from '../delete/delete.ts';
import { surelyBinds } from '../rename/sites.ts';
import { codeOf } from '../text/extent.ts';
import { Splices } from '../text/splices.ts';
import { EditMap } from '../verify/edit-map.ts';
import type { Cargo } from './cargo.ts';
import type { Need } from './needs.ts';
import { qualifierIn } from './qualifiers.ts';
import { instancesOf, prefixOf, topIdOf } from './source.ts';

const MOST_NAMED = 5;

/** A name at its place after the move, and the unit that it is to come from. */
interface Meant extends Location {
  user: string;
  qualifier: string;
  /** What the ids of that unit start with. */
  prefix: string;
}

/** The uses in a unit of the names that one of the `arrivals` declares. Only these are worth binding the unit again. */
async function contestedUses(before: Index, after: Index, user: string, arrivals: readonly string[]): Promise<Use[]> {
  const modules = arrivals.flatMap((file) =>
    after.units.of(file).map((unit) => after.semantics.moduleOf(unit.interface)),
  );
  const visible = instancesOf(after, user).map((unit) =>
    after.semantics.moduleOf(unit.implementation).visibleModules(),
  );
  const known = new Map<string, boolean>();
  const isContested = (key: string): boolean =>
    modules.some((one) => one.declares(key)) &&
    visible.some((some) => some.filter((one) => one.declares(key)).length > 1);
  const uses = await flatMapInTurn(instancesOf(before, user), (unit) => before.uses.in(unit));
  return uses.filter((use) => {
    if (use.implicit || use.role === 'uses' || !isReference(use) || !surelyBinds(use)) return false;
    const key = foldName(spellingOf(before, use));
    return cached(known, key, () => isContested(key)) && !followsDot(before, use);
  });
}

async function isCaptured(after: Index, { user, prefix, file, line, column }: Meant): Promise<boolean> {
  const uses = await flatMapInTurn(instancesOf(after, user), (unit) => after.uses.onLine(unit, file, line));
  return uses.some(
    (use) => use.column === column && !use.implicit && !isUnboundId(use.target) && prefixOf(use.target) !== prefix,
  );
}

/** The last step of a move. A name that it cannot mend is for the verifier to refuse. Throws QueryError. */
export async function qualifyCaptured(
  { source: { index }, leaving }: Cargo,
  to: IndexedUnit,
  needs: readonly Need[],
  sequence: EditSequence,
): Promise<void> {
  const [after, map] = [await sequence.index(), EditMap.of(index, sequence.edit('').files)];
  const moved = withNamedParts(
    index,
    leaving.map(({ id, symbol }) => ({ id, symbol, unit: to })),
  );
  const keys = moved.map(({ symbol }) => symbol.name.key);
  const viewers = index.units
    .spelling(keys, 'names', index.units.dependentsOf(to.file))
    .filter(({ origin }) => origin === 'own');
  const users = new Set([...needs.map(({ user }) => user), ...viewers.map(({ file }) => file)]);
  const meant = await flatMapInTurn(users, async (user) => {
    const arrivals = [to.file, ...needs.flatMap((need) => (need.user === user && need.file) || [])];
    return (await contestedUses(index, after, user, arrivals)).flatMap((use): Meant | [] => {
      const [place, target] = [map.follow(use), targetWithId(index, use.target, use.unit)];
      const qualifier = target && qualifierIn(use.unit, target);
      if (!place || !qualifier) return [];
      return leaving.some(({ id }) => id === topIdOf(use.target))
        ? { ...place, user, qualifier: to.name, prefix: to.interface.idPrefix }
        : { ...place, user, qualifier, prefix: prefixOf(use.target) };
    });
  });
  const [splices, names] = [new Splices(), new Set<string>()];
  for (const alike of groupBy(meant, placeKey).values()) {
    const [first] = alike as [Meant];
    // No one unit serves where configurations take the name from different ones.
    if (alike.some(({ prefix }) => prefix !== first.prefix) || !(await isCaptured(after, first))) continue;
    const code = codeOf(after, instancesOf(after, first.user)[0] as IndexedUnit, first.file);
    const { start, text } = code.at(tokenAt(code.tokens, first));
    splices.add(code, insertion(start, `${first.qualifier}.`));
    names.add(`${first.qualifier}.${text}`);
  }
  if (names.size === 0) return;
  const note = `Qualified, as another unit would hide them: ${someOf([...names], MOST_NAMED)}.`;
  await sequence.add(() => ({ files: splices.files(), notes: [note] }));
}
