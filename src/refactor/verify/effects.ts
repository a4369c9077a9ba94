// Verifies a change that may alter meanings: finds the problems that were not there before, and refuses nothing.

import { distinctBy, flatMapInTurn, groupBy } from '../../base/collections.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import { placeKey } from '../../base/location.ts';
import { diagnosticKey, kindKey, withoutReservation } from '../../base/messages/diagnostics.ts';
import { overlayOfChange } from '../../edit/apply.ts';
import type { Change } from '../../edit/change.ts';
import { diffsOf, type FileDiff } from '../../edit/diff.ts';
import type { Index, IndexedUnit } from '../../indexer/index.ts';
import type { Review } from '../../query/coverage/review.ts';
import { findProblems, type Problem, problemOf } from '../../query/diagnostics/diagnostics.ts';
import { type Explanation, explained } from '../../query/diagnostics/remedies.ts';
import { compareUnits, type States, type UnitChange } from '../../query/impact/compare-units.ts';
import { Comparison } from '../../query/impact/left-behind.ts';
import { LineMap } from '../../query/impact/line-map.ts';
import { problemsInVariants, unlessReported, withOtherConfigurations } from '../../query/impact/variant-breakages.ts';
import { variantsForChange } from '../../query/impact/variants-of-change.ts';
import { type OpenNames, withNamesOfVariants, writtenNames } from '../../query/impact/written-names.ts';
import { ownUnits } from '../../query/targets/declarations.ts';
import { foldedWithoutExtension } from '../../query/targets/files.ts';
import { isLoose, preferCompiled } from '../../query/targets/instances.ts';
import { capturedNames, lineBefore } from './names.ts';

export interface Effects {
  /** The index as the change would leave it, in which the problems lie. */
  after: Index;
  diffs: FileDiff[];
  /** The changed files that belong to a project's copies for other Delphi versions. */
  copies: string[];
  problems: (Problem & Explanation)[];
  names: OpenNames;
  /** Where text that was not bound spells a declaration that is gone or differs. */
  unjudged: Review[];
  /** The edited files, and the units that may bind otherwise in the chosen configuration. */
  affected: string[];
}

/** The own units whose text or imported interfaces change, except those that the change does not reach. */
async function unitsReached(now: Index, then: Index): Promise<Record<'checkedAnew' | 'alike', IndexedUnit[]>> {
  const isRekeyed = ({ file, implementation: { key } }: IndexedUnit): boolean =>
    !now.units.of(file).some(({ implementation }) => implementation.key === key);
  const rekeyed = preferCompiled(ownUnits(then)).filter(isRekeyed);
  const { surely, perhaps, alike } = await then.uses.reachedSince(now, rekeyed);
  const files = new Set(perhaps.map(({ file }) => file));
  const formers = preferCompiled(ownUnits(now).filter(({ file }) => files.has(file)));
  const kept = new Set((await now.uses.check(formers)).map(({ id }) => id));
  const differing = (await then.uses.check(perhaps)).flatMap(({ unit, id }) => (kept.has(id) ? [] : unit));
  return { checkedAnew: [...surely, ...differing], alike };
}

function filesOf(some: Iterable<{ file: string }>): string[] {
  return Array.from(some, ({ file }) => file);
}

/** An include is checked as its first unit takes it in. */
function filesEdited(then: Index, diffs: readonly FileDiff[]): string[] {
  return diffs.flatMap(({ file }) => {
    const units = then.units.of(file);
    return then.forms.linking(file) || units.some((unit) => unit.file === file) ? [file] : filesOf(units.slice(0, 1));
  });
}

async function problemsOf(index: Index, files: readonly string[]): Promise<Problem[]> {
  const known = files.filter((file) => index.units.of(file).length > 0 || index.forms.linking(file));
  await index.uses.check(preferCompiled(known.flatMap((file) => index.units.of(file))));
  const problems = await flatMapInTurn(known, async (file) => (await findProblems(index, file)).problems);
  // An include's problem comes with each unit that takes it in.
  return distinctBy(problems, (problem) => placeKey(problem) + diagnosticKey(problem));
}

/** The problems of `after` that `before` lacks. Lines move, so similar problems are matched by line text. */
function newProblems(now: Index, before: Problem[], then: Index, after: Problem[]): Problem[] {
  const kindOf = (problem: Problem): string => problem.file + kindKey(problem);
  const textOf = (index: Index, { file, line, rule }: Problem): string =>
    rule === 'refused' ? '' : (index.files.lines(file)[line - 1] ?? '');
  const old = groupBy(before, kindOf);
  return [...groupBy(after, kindOf)].flatMap(([kind, alike]) => {
    const texts = (old.get(kind) ?? []).map((problem) => textOf(now, problem));
    const unmatched = alike.filter((problem) => {
      const at = texts.indexOf(textOf(then, problem));
      if (at >= 0) texts.splice(at, 1);
      return at < 0;
    });
    return unmatched.slice(texts.length);
  });
}

/** A warning that rests on an assumed name becomes an error on a line that the edit left alone: it compiled before. */
function proven(problem: Problem, diffs: readonly FileDiff[]): Problem {
  const hunks = diffs.find(({ file }) => file === problem.file)?.hunks ?? [];
  if (problem.code !== 'probably' || lineBefore(hunks, problem.line) === undefined) return problem;
  return problemOf({ ...problem, ...withoutReservation(problem) }, problem.loose, problem.onlyIn);
}

/** Broken names that only a comparison with the earlier state reveals: to the binder, a library may declare them. */
async function brokenNames(states: States, changes: readonly UnitChange[], files: string[]): Promise<Problem[]> {
  const { before: now, after: then, renamed, changedFiles, alike = [] } = states;
  const comparison = new Comparison(new LineMap(now, then, renamed), changes);
  const forms = [...changedFiles].filter(isFormFile);
  const found = await comparison.changedNames([...files, ...filesOf(changes)], filesOf(alike), forms);
  return found.map((one) => problemOf(one, isLoose(then, then.forms.linking(one.file)?.unit.file ?? one.file)));
}

/** A broken name replaces only a warning at its place, which says that the name may be a library's. */
function gravestAtEachPlace(found: readonly Problem[], broken: readonly Problem[]): Problem[] {
  const isError = ({ severity }: Problem): boolean => severity === 'error';
  const certain = new Set(broken.filter(isError).map(placeKey));
  const kept = found.filter((one) => isError(one) || !certain.has(placeKey(one)));
  const told = new Set(kept.map(placeKey));
  return [...kept, ...broken.filter((one) => !told.has(placeKey(one)))];
}

/** The chosen configuration as a change would leave it. */
export function overlaid(index: Index, change: Change): Promise<Index> {
  return index.withoutVariants().withOverlay(overlayOfChange(change));
}

function filesOfCopies({ projects, units }: Index, diffs: readonly FileDiff[]): string[] {
  const names = new Set(projects.all.flatMap(({ foldedCopies }) => foldedCopies.map(foldedWithoutExtension)));
  return diffs.flatMap(({ file }) =>
    names.has(foldedWithoutExtension(file)) && units.of(file).length === 0 ? file : [],
  );
}

export async function effectsOf(plannedOn: Index, change: Change): Promise<Effects> {
  const diffs = await diffsOf(plannedOn, change);
  const now = plannedOn.withoutVariants();
  const then = await overlaid(now, change);
  const { checkedAnew, alike } = await unitsReached(now, then);
  const files = [...new Set([...filesEdited(then, diffs), ...filesOf(checkedAnew)])];
  const toCheck = [...new Set([...files, ...filesOf(alike.flatMap((unit) => then.forms.of(unit)))])];
  const after = await problemsOf(then, toCheck);
  const troubled = new Set(after.map(({ file }) => file));
  const holdsTrouble = (file: string): boolean =>
    troubled.has(file) ||
    then.units.of(file).some((unit) => [...unit.files, ...then.forms.beside(unit)].some((one) => troubled.has(one)));
  const before = await problemsOf(now, toCheck.filter(holdsTrouble));
  const found = newProblems(now, before, then, after).map((problem) => proven(problem, diffs));
  for (const diff of diffs) found.push(...(await capturedNames(now, then, diff)).map((one) => problemOf(one)));
  const changedFiles = new Set(filesOf(diffs));
  const states = { before: now, after: then, renamed: new Map(), changedFiles, alike: new Set(alike) };
  const changes = await compareUnits(states);
  const problems = gravestAtEachPlace(found, await brokenNames(states, changes, files));
  const { suspects, ...names } = await writtenNames(states, problems);
  problems.push(...suspects.map((one) => problemOf(one, isLoose(then, one.file))));
  const { changes: everywhere, requests, unjudged } = await variantsForChange(then, states, changes);
  const others = await problemsInVariants(states, everywhere, [...plannedOn.variants.requests, ...requests]);
  const sure = others.problems.map((problem) => ({ ...problem, ...proven(problem, diffs) }));
  const all = withOtherConfigurations(problems, { ...others, problems: sure });
  return {
    after: others.after,
    diffs,
    copies: filesOfCopies(now, diffs),
    problems: await explained(others.after, all),
    names: withNamesOfVariants(names, others, all),
    unjudged: unlessReported(unjudged, all),
    affected: [...new Set([...files, ...filesOf(alike)])],
  };
}
