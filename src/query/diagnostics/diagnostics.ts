// What is wrong in a file or in all own units, as far as it can be told without a compiler.

import path from 'node:path';
import { distinctBy } from '../../base/collections.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import { type Location, placeKey } from '../../base/location.ts';
import type { Cause } from '../../base/messages/causes.ts';
import {
  type Diagnostic,
  type DiagnosticRule,
  diagnostic,
  diagnosticKey,
  ruleOf,
  type Severity,
  severityOf,
} from '../../base/messages/diagnostics.ts';
import { stemOf } from '../../base/paths.ts';
import {
  type BoundUnit,
  foldName,
  type Index,
  type IndexedUnit,
  type Project,
  switchesOf,
} from '../../indexer/index.ts';
import { formProblems, unlinked } from '../forms/queries.ts';
import { ownUnits } from '../targets/declarations.ts';
import {
  gapIn,
  instancesOfFile,
  isLoose,
  lastNameOf,
  merged,
  onlyIn,
  preferCompiled,
  scansOf,
  shareProject,
} from '../targets/instances.ts';
import { spellingOf } from '../targets/position.ts';
import { needDeclaredVariantsOf } from '../variants/declared.ts';
import { need, restartIfNeeded, takesNeeds } from '../variants/needs.ts';
import { configurationsOf, isUndeclared } from '../variants/only-in.ts';
import { circularUses } from './circular-uses.ts';
import { encodingFindings } from './encoding-findings.ts';
import { type Explanation, explained } from './remedies.ts';
import { suspectsAmong, uncertainNamesIn } from './unbound-names.ts';

interface Finding extends Location, Diagnostic, Partial<Explanation> {
  /** The routine or type that it is in. */
  container?: string | undefined;
  /** The include or the name that a directive's problem is about. */
  subject?: string;
}

export interface Problem extends Finding {
  rule: DiagnosticRule;
  severity: Severity;
  /** Set where other projects compile the file without this problem. */
  onlyIn: string[] | undefined;
  /** No project compiles it, so its options are a guess and it is only a warning. */
  loose: boolean;
  /** Set where other configurations compile the file without this problem: `Win32`. */
  when?: string | undefined;
  /** Only a variant that no project declares has it. */
  isUndeclared?: boolean;
}

export interface MissingUnit {
  name: string;
  /** The files that use it. */
  users: string[];
}

export interface Diagnosis {
  /** Errors first, then by file and position. */
  problems: (Problem & Explanation)[];
  unitCount: number;
  /** The names of the other configurations that were checked. */
  variants: string[];
  missingUnits: MissingUnit[];
  /** The names that only source outside the index can declare, as written, the most used first. */
  unbound: string[];
  /** How many other uses of names the checker could not rely on. */
  uncertainCount: number;
  /** The units that lack an include or are in a mode for another Pascal, of which much is not checked. */
  skipped: IndexedUnit[];
}

type Sighting = Finding & { projects: readonly Project[] };

type Seen = Sighting & { unit: IndexedUnit };

const SHORT_NAME_LENGTH = 8;
const VERSION_TEST = /\b(CompilerVersion|RTLVersion|VER\d+)\b/i;

export function problemOf(finding: Finding, loose = false, projectNames?: string[]): Problem {
  const severity = loose ? 'warning' : severityOf(finding);
  return { ...finding, rule: ruleOf(finding), severity, loose, onlyIn: projectNames };
}

function binderSightings(index: Index, { unit, facts }: BoundUnit): Sighting[] {
  const { projects, scan } = unit;
  const { findings, failure } = facts();
  if (failure !== undefined) return [{ ...unchecked(unit.file, 'unbindable', failure), projects }];
  // A missing include may define what the conditions test, so the text may be one that no compiler sees.
  const mayBeOtherText = gapIn(unit) && findings.length > 0 && index.units.directivesOf(scan).branches.length > 0;
  return findings.map((finding): Sighting => {
    const error = { ...finding, file: scan.files[finding.file] ?? unit.file, projects };
    if (mayBeOtherText && severityOf(finding) === 'error')
      return { ...error, ...diagnostic('unless-other-branches', { code: finding.code, args: finding.args }) };
    const hiding = unitHidingByVersion(index, error);
    if (!hiding) return error;
    const undeclared = { code: finding.code, args: finding.args };
    return { ...error, ...diagnostic('undeclared-unless-newer', undeclared, projects[0]?.compilerName ?? '', hiding) };
  });
}

function isVersionGuessed({ projects }: Sighting): boolean {
  return projects.length > 0 && projects.every(({ mayBeNewer }) => mayBeNewer);
}

/** A unit that may declare the name for a newer Delphi, where the projects' version is only a guess. */
function unitHidingByVersion(index: Index, sighting: Sighting): string | undefined {
  const { file, line, column } = sighting;
  if (!isVersionGuessed(sighting) || !ruleOf(sighting).startsWith('undeclared-')) return undefined;
  const [name = ''] = /^&*[\p{L}\p{N}_]+/u.exec((index.files.lines(file)[line - 1] ?? '').slice(column - 1)) ?? [];
  const key = foldName(name);
  const testsVersion = (unit: IndexedUnit): boolean =>
    shareProject(unit, sighting) &&
    index.units.directivesOf(unit.scan).branches.some(({ condition }) => VERSION_TEST.test(condition));
  return index.units.spelling([key], 'inactiveNames').find(testsVersion)?.name;
}

/** Softens "needs a newer Delphi" where the Delphi version of every project that has the problem is only a guess. */
function unlessUpgraded(finding: Finding, all: readonly Sighting[]): Finding {
  const { code, args } = finding;
  const isStale = code === 'needs-newer-delphi' && all.every(isVersionGuessed);
  return isStale ? { ...finding, ...diagnostic('unless-upgraded', { code, args }) } : finding;
}

function directiveSightings(unit: IndexedUnit): Sighting[] {
  return scansOf(unit).flatMap(({ scan, projects }) =>
    scan.problems.map((problem) => ({ ...problem, file: scan.files[problem.file] ?? unit.file, projects })),
  );
}

/** Compilers find a unit by its file's name, which may lack a scope, or in Free Pascal be cut to eight letters. */
function nameSightings(index: Index, unit: IndexedUnit): Sighting[] {
  const [declared, stem] = [lastNameOf(unit), lastNameOf({ name: stemOf(unit.file) })];
  if (unit.kind !== 'unit' || declared === stem || declared.slice(0, SHORT_NAME_LENGTH) === stem) return [];
  const place = index.units.locate(unit, index.semantics.moduleOf(unit.interface).unitSymbol.name.at);
  return [
    { ...place, ...diagnostic('unit-name-differs', unit.name, path.basename(unit.file)), projects: unit.projects },
  ];
}

function unchecked(file: string, code: 'refused' | 'unbindable', why: Cause): Finding {
  return { file, line: 1, column: 1, ...diagnostic(code, why) };
}

function seenIn(unit: IndexedUnit, sightings: readonly Sighting[]): Seen[] {
  return sightings.map((sighting) => ({ ...sighting, unit }));
}

export function problemsWith(index: Index, units: readonly IndexedUnit[], bound: readonly BoundUnit[]): Problem[] {
  const circles = circularUses(index, units).map(
    ({ unit, use, projects, way }): Seen => ({
      ...index.units.locate(unit, use.at),
      ...diagnostic('circular-uses', way),
      projects,
      unit,
    }),
  );
  const sightings = [
    ...units.flatMap((unit) => seenIn(unit, directiveSightings(unit))),
    ...bound.flatMap((one) => seenIn(one.unit, [...binderSightings(index, one), ...nameSightings(index, one.unit)])),
    ...circles,
  ];
  // The preprocessor and the parser may both report one position, with different messages.
  const keyOf = (one: Sighting): string =>
    `${one.line}:${one.column}:${one.file}:${ruleOf(one) === 'syntax' ? '' : diagnosticKey(one)}`;
  return merged(sightings, keyOf).map(([{ projects: _, unit: __, ...finding }, all]) => {
    const loose = all.every(({ projects }) => projects.length === 0);
    const holders = [...new Set(all.map(({ unit }) => unit))];
    const projectNames = onlyIn(index, finding.file, all);
    return {
      ...problemOf(projectNames ? unlessUpgraded(finding, all) : finding, loose, projectNames),
      when: configurationsOf(index, holders),
      isUndeclared: holders.every((unit) => isUndeclared(index, unit)),
    };
  });
}

/** What the preprocessor, the binder and the checker find in these units. */
export async function problemsIn(index: Index, units: readonly IndexedUnit[]): Promise<Problem[]> {
  return problemsWith(index, units, await index.uses.check(units));
}

/** Does no work: it has the preprocessor's problems, and the binder's for the units that are bound already. */
export function problemsKnownIn(index: Index, units: readonly IndexedUnit[]): Problem[] {
  const bound = units.flatMap((unit) => index.uses.boundSoFar(unit) ?? []);
  return problemsWith(index, units, bound);
}

function encodingProblems(index: Index, files: Iterable<string>): Problem[] {
  return [...files].flatMap((file) => encodingFindings(index, file)).map((finding) => problemOf(finding));
}

/** The most used first. */
export function missingUnitsOf(units: readonly IndexedUnit[]): MissingUnit[] {
  const entries = units.flatMap(({ file, uses }) =>
    uses.filter((use) => use.file === undefined).map(({ name }) => ({ name, file })),
  );
  return merged(entries, ({ name }) => foldName(name))
    .map(([{ name }, all]) => ({ name, users: [...new Set(all.map(({ file }) => file))] }))
    .sort((first, second) => second.users.length - first.users.length || first.name.localeCompare(second.name, 'en'));
}

function byGravityAndPlace(first: Problem, second: Problem): number {
  return (
    first.severity.localeCompare(second.severity, 'en') ||
    Number(first.loose) - Number(second.loose) ||
    first.file.localeCompare(second.file, 'en') ||
    first.line - second.line ||
    first.column - second.column
  );
}

async function problemsOfForms(index: Index, file: string | undefined): Promise<Problem[]> {
  return (await formProblems(index, file === undefined ? undefined : [file])).map((problem) => {
    const loose = index.forms.linking(problem.file)?.unit.projects.length === 0;
    return problemOf(problem, loose);
  });
}

/** A unit is checked with its includes and its form; an include, as each unit takes it in. */
export async function findProblems(
  index: Index,
  file?: string,
): Promise<{ problems: Problem[]; units: IndexedUnit[] }> {
  if (file !== undefined && isFormFile(file)) {
    const ofForms = await problemsOfForms(index, file);
    if (!index.forms.linking(file)) throw unlinked(index, file);
    return { problems: [...ofForms, ...encodingProblems(index, [file])].sort(byGravityAndPlace), units: [] };
  }
  const units = file === undefined ? preferCompiled(ownUnits(index)) : instancesOfFile(index, file);
  const isInclude = file !== undefined && units.every((unit) => unit.file !== file);
  const files = new Set(isInclude ? [file] : units.flatMap((unit) => unit.files));
  const refused = index.units.refused.filter(({ origin }) => file === undefined && origin === 'own');
  const forms = isInclude ? [] : units.flatMap((unit) => index.forms.of(unit).map((form) => form.file));
  const problems = [
    ...(await problemsIn(index, units)).filter((one) => !isInclude || one.file === file || one.rule === 'unbindable'),
    // After the check, which leaves the summary that a form needs.
    ...(await problemsOfForms(index, file)),
    ...refused.map((one) => problemOf(unchecked(one.file, 'refused', one.reason))),
    ...encodingProblems(index, new Set([...files, ...forms])),
  ];
  return { problems: problems.sort(byGravityAndPlace), units };
}

function isSkipped(unit: IndexedUnit): boolean {
  return gapIn(unit) !== undefined || /^(macpas|iso|extendedpascal)$/.test(switchesOf(unit).mode ?? '');
}

function needDeclaredVariants(index: Index, file: string | undefined): void {
  if (!takesNeeds(index)) return;
  if (file === undefined) need(index, index.variants.declaredFor(ownUnits(index)));
  else needDeclaredVariantsOf(index, file);
  restartIfNeeded(index);
}

/** The problems with their remedies, the unbound names that are likely mistakes, and what could not be judged. */
export async function diagnose(index: Index, file?: string): Promise<Diagnosis> {
  needDeclaredVariants(index, file);
  const { problems: found, units } = await findProblems(index, file);
  const problems = found.map((one) => (one.isUndeclared ? { ...one, severity: 'warning' as const } : one));
  const { unbound: all, others } = await uncertainNamesIn(index, units);
  const told = new Set(problems.map(placeKey));
  const isAsked = (use: Location): boolean => file === undefined || use.file === file || units[0]?.file === file;
  const unbound = all.filter((use) => isAsked(use) && !told.has(placeKey(use)));
  const suspects = (await suspectsAmong(index, unbound)).map((one) => problemOf(one, isLoose(index, one.file)));
  return {
    problems: await explained(index, [...problems, ...suspects].sort(byGravityAndPlace)),
    unitCount: file !== undefined && isFormFile(file) ? 1 : new Set(units.map((unit) => unit.file)).size,
    missingUnits: missingUnitsOf(units),
    unbound: merged(unbound, ({ target }) => target.slice(1))
      .sort(([, first], [, second]) => second.length - first.length)
      .map(([use]) => spellingOf(index, use)),
    uncertainCount: others.length,
    variants: [...new Set(units.flatMap((unit) => index.variants.of(unit)).map((one) => index.variants.nameOf(one)))],
    skipped: distinctBy(units.filter(isSkipped), (unit) => unit.file),
  };
}
