// What a change breaks in the variants that judge it.
import { distinctBy, flatMapInTurn } from '../../base/collections.ts';
import { type Location, placeKey } from '../../base/location.ts';
import { diagnosticKey, ruleOf } from '../../base/messages/diagnostics.ts';
import { type Index, type IndexedUnit, isUnboundId, type Use, type VariantRequest } from '../../indexer/index.ts';
import type { Review } from '../coverage/review.ts';
import { type Problem, problemOf, problemsIn } from '../diagnostics/diagnostics.ts';
import { ownUnits } from '../targets/declarations.ts';
import { instancesOfFile, isVariant, merged } from '../targets/instances.ts';
import { withScreenedVariants } from '../targets/withheld.ts';
import { isCompiled } from '../uses/inactive.ts';
import { configurationsOf, isUndeclared } from '../variants/only-in.ts';
import type { States, UnitChange } from './compare-units.ts';
import { Comparison, newAmong } from './left-behind.ts';
import { LineMap } from './line-map.ts';

/** The instance of the earlier state that stands for the same variant. */
function formerOf(before: Index, after: Index, unit: IndexedUnit, file: string): IndexedUnit | undefined {
  return after.variants.of(unit).flatMap((variant) => before.variants.instanceFor({ ...variant, file }) ?? [])[0];
}

export interface VariantProblems {
  /** It holds the files that they lie in. */
  after: Index;
  /** Those of the chosen configuration are among them. */
  problems: Problem[];
  /** The names that lost or changed their meaning in a variant. */
  lost: Problem[];
  /** The names in edited units that a variant cannot bind since the change, as only a unit without source may declare them there. */
  unbound: { use: Use; when: string | undefined }[];
}

/** The names that an instance cannot bind, and its counterpart before the change could. Each is given once. */
async function newlyUnbound(
  { from: before, to: after }: LineMap,
  unit: IndexedUnit,
  former?: IndexedUnit,
): Promise<Use[]> {
  const unboundIn = async (index: Index, one: IndexedUnit): Promise<Use[]> =>
    (await index.uses.in(one)).filter(({ target, length }) => isUnboundId(target) && length > 0);
  const now = (await unboundIn(after, unit)).filter(
    (use) => !isUndeclared(after, unit) || !isCompiled(after, use, true),
  );
  const known = new Set((former && now.length > 0 ? await unboundIn(before, former) : []).map(({ target }) => target));
  return distinctBy(now, ({ target }) => target).filter(({ target }) => !known.has(target));
}

/** The new problems of the units that a variant compiles otherwise than before, with the configurations that have them. */
export async function problemsInVariants(
  states: Pick<States, 'before' | 'after' | 'renamed'>,
  changes: readonly UnitChange[],
  requests: readonly VariantRequest[],
): Promise<VariantProblems> {
  const [before, after] = [
    await withScreenedVariants(states.before, requests),
    await withScreenedVariants(states.after, requests),
  ];
  const map = new LineMap(before, after, states.renamed);
  const oldFiles = new Map([...states.renamed].map(([from, to]) => [to, from]));
  const known = new Set(before.units.all.map(({ implementation }) => implementation.key));
  const pairs = ownUnits(after)
    .filter((unit) => isVariant(unit) && !known.has(unit.implementation.key))
    .map((unit) => ({ unit, former: formerOf(before, after, unit, oldFiles.get(unit.file) ?? unit.file) }));
  const files = [...new Set(pairs.map(({ unit }) => unit.file))];
  const instances = files.flatMap((file) => instancesOfFile(after, file));
  const now = await problemsIn(after, instances);
  const troubled = new Set(now.map(({ file }) => file));
  const formers = files
    .filter((file) => after.units.of(file).some((unit) => unit.files.some((one) => troubled.has(one))))
    .flatMap((file) => instancesOfFile(before, oldFiles.get(file) ?? file));
  const old = await problemsIn(before, formers);
  const comparison = new Comparison(map, changes);
  const lost = await flatMapInTurn(pairs, async ({ unit, former }) => {
    const found = former ? await comparison.changedMeanings(former, unit) : [];
    return found.flatMap((one) => (one.code === 'target-unknown' ? [] : { one, unit }));
  });
  const lostAt = merged(lost, ({ one }) => placeKey(one)).map(([{ one }, all]) => {
    const holders = all.map(({ unit }) => unit);
    const isLoose = holders.every(({ projects }) => projects.length === 0);
    return { ...problemOf(one, isLoose), when: configurationsOf(after, holders) };
  });
  const unboundUses = await flatMapInTurn(pairs, async ({ unit, former }) => {
    const isEdited = unit.files.some((file) => before.files.hashOf(file) !== after.files.hashOf(file));
    return isEdited && (former || before.units.of(unit.file).length === 0) ? newlyUnbound(map, unit, former) : [];
  });
  const unbound = merged(unboundUses, placeKey).map(([use, all]) => {
    const holders = all.map(({ unit }) => unit);
    return { use, when: configurationsOf(after, holders) };
  });
  // Under a compiler that no project declares, only undeclared names count in the code that the chosen one compiles too.
  const counts = (problem: Problem): boolean =>
    ruleOf(problem) !== 'guessed-condition' &&
    (!problem.isUndeclared || ruleOf(problem).startsWith('undeclared-') || !isCompiled(after, problem, true));
  return { after, problems: newAmong(old, now, map).filter(counts), lost: lostAt, unbound };
}

/** The chosen configuration's findings, each with the configurations that share it; and then those of the others. */
export function withOtherConfigurations<T extends Location & Pick<Problem, 'code' | 'args'> & { loose?: boolean }>(
  chosen: readonly T[],
  { problems, lost }: VariantProblems,
): ((T & { when?: string | undefined }) | Problem)[] {
  const keyOf = (one: T | Problem): string => placeKey(one) + diagnosticKey(one);
  const shared = new Map(problems.map((problem) => [keyOf(problem), problem]));
  const labelled = chosen.map((one) => {
    const same = shared.get(keyOf(one));
    // What was a guess for a loose file is certain once a declared variant compiles that.
    return one.loose && same && !same.loose && !same.isUndeclared ? same : { ...one, when: same?.when };
  });
  const told = new Set(chosen.map(placeKey));
  const others = [...problems, ...lost].filter((one) => one.when !== undefined && !told.has(placeKey(one)));
  return [...labelled, ...distinctBy(others, placeKey)];
}

/** Those of the places on whose line nothing was found broken. */
export function unlessReported(places: readonly Review[], reported: readonly Location[]): Review[] {
  const lines = new Set(reported.map(({ file, line }) => `${line}:${file}`));
  return places.filter(({ file, line, isInactive }) => !isInactive || !lines.has(`${line}:${file}`));
}
