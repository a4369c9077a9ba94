// The rules of `bugs`. The indexer judges each instance of a unit; here their findings become one for each place.

import { distinctBy } from '../../base/collections.ts';
import { byPlace, isBefore, type Location, placeKey } from '../../base/location.ts';
import { type Bug, type BugRule, bugRuleOf } from '../../base/messages/bugs.ts';
import { hidesCode, ruleOf } from '../../base/messages/diagnostics.ts';
import type { BoundUnit, Index, IndexedUnit, Token } from '../../indexer/index.ts';
import { instancesOfFile, isLoose, isVariant, merged, onlyIn } from '../targets/instances.ts';
import { declaredVariantsOf } from '../variants/declared.ts';
import { need, restartIfNeeded, takesNeeds } from '../variants/needs.ts';
import { configurationsOf, isUndeclared } from '../variants/only-in.ts';
import { requestsAt } from '../variants/places.ts';

export interface BugFinding extends Location {
  rule: BugRule;
  bug: Bug;
  name: string;
  /** The routine or type that it is in. */
  container: string | undefined;
  endLine?: number | undefined;
  endColumn?: number | undefined;
  /** Set where other projects, or other configurations, compile the file without it. */
  onlyIn: string[] | undefined;
  when: string | undefined;
  /** No project compiles it, so its options are a guess. */
  loose: boolean;
}

export interface BugsResult {
  rules: BugRule[];
  findings: BugFinding[];
  /** The files that could not be read or bound. */
  unbound: string[];
  /** The files with routines that were passed over: for a syntax error, a missing include, or their size. */
  partlyJudged: string[];
  /** Of the names in statements. */
  names: { all: number; unbound: number };
  has64Bits: boolean;
}

type Sighting = Omit<BugFinding, 'onlyIn' | 'when' | 'loose'> & { unit: IndexedUnit };

function sightingsOf({ unit, facts }: BoundUnit): Sighting[] {
  return facts().findings.flatMap(({ code, args, file, ...place }) => {
    const bug = code === 'bug' && (args[0] as Bug);
    if (!bug) return [];
    return { ...place, file: unit.files[file] ?? unit.file, rule: bugRuleOf(bug), bug, name: `${bug.args[0]}`, unit };
  });
}

function isInReach(index: Index, { unit, bug: { unless } }: Sighting, place: Location): boolean {
  if (typeof unless?.within !== 'object') return unless !== undefined;
  const [start, end] = [index.units.locate(unit, unless.within.start), index.units.locate(unit, unless.within.end)];
  return place.file === start.file && !isBefore(place, start) && (end.file !== start.file || isBefore(place, end));
}

function isSpelledByUsers(index: Index, { unit, bug: { unless } }: Sighting): boolean {
  if (unless?.within !== 'users') return false;
  const users = index.units.dependentsOf(unit.file).filter(({ file }) => file !== unit.file);
  return (['names', 'inactiveNames'] as const).some(
    (where) => index.units.spelling(unless.words, where, users).length > 0,
  );
}

const COMMENTED_CALL = /^(\/\/|\{|\(\*)\s*inherited(\s+\w+(\(.*\))?)?\s*;/i;

/** `// inherited;` in the routine shows that the call is left out on purpose. */
function isCommentedOut(index: Index, sighting: Sighting): boolean {
  const { rule, file } = sighting;
  if (rule !== 'missing-inherited') return false;
  const isCall = ({ text, line, column }: Token): boolean =>
    COMMENTED_CALL.test(text) && isInReach(index, sighting, { file, line, column });
  return index.files.tokens(file, ['comment']).some(isCall);
}

/** The places in code that this instance leaves out, which could undo the finding. */
function objectionsTo(index: Index, sighting: Sighting): Location[] {
  const { unit, bug } = sighting;
  const words = (bug.unless?.words ?? []).flatMap((word) => index.units.inactiveWordsIn(unit, word));
  return words.filter((word) => isInReach(index, sighting, word));
}

/** Those below `implementation`, which may hold statements. */
function missingIncludesOf(index: Index, unit: IndexedUnit): Location[] {
  const missing = unit.scan.problems.filter((problem) => problem.file === 0 && hidesCode(problem));
  if (missing.length === 0) return [];
  const start = index.units.locate(unit, unit.implementation.start);
  return missing.map((problem) => ({ ...problem, file: unit.file })).filter((place) => isBefore(start, place));
}

/**
 * Conditional code in the routine may be what makes it right, in the builds that its author had in mind. So each such
 * place must be compiled by some configuration that has the finding too, or that does not compile the blamed code.
 */
function holds(index: Index, alike: readonly Sighting[]): boolean {
  const [first] = alike as [Sighting];
  const compiles = (unit: IndexedUnit, place: Location): boolean => index.units.offsetsOf(unit, place).length > 0;
  const instances = index.units.of(first.unit.file);
  const agrees = (unit: IndexedUnit): boolean => alike.some((one) => one.unit === unit) || !compiles(unit, first);
  return alike.every((sighting) => {
    const { unit } = sighting;
    const isUnseen = missingIncludesOf(index, unit).some((place) => isInReach(index, sighting, place));
    if (isUnseen || isSpelledByUsers(index, sighting) || isCommentedOut(index, sighting)) return false;
    const objections = objectionsTo(index, sighting);
    const isUnread = (place: Location): boolean => !instances.some((other) => compiles(other, place));
    const unread = objections.filter(isUnread).map((place) => ({ ...place, unit }));
    if (unread.length > 0 && takesNeeds(index) && !isUndeclared(index, unit)) need(index, requestsAt(index, unread));
    return objections.every((place) => instances.some((other) => compiles(other, place) && agrees(other)));
  });
}

function isPartlyJudged(index: Index, { unit, facts }: BoundUnit): boolean {
  // An error in an include, outside any routine, costs no statement.
  const isPassedOver = facts().findings.some(
    (one) => one.code === 'too-complex' || (ruleOf(one) === 'syntax' && (one.file === 0 || one.container)),
  );
  return isPassedOver || missingIncludesOf(index, unit).length > 0;
}

/** In every configuration that the projects declare. */
export async function bugFindings(index: Index, files: readonly string[], rules: BugRule[]): Promise<BugsResult> {
  if (takesNeeds(index) && files.length > 0) {
    need(
      index,
      declaredVariantsOf(index, files).map((variant) => ({ ...variant, among: { files: [...files] } })),
    );
    restartIfNeeded(index);
  }
  const judged = await index.uses.findBugs(files.flatMap((file) => instancesOfFile(index, file)));
  const declared = judged.filter(({ unit }) => !isUndeclared(index, unit));
  const sightings = judged.flatMap(sightingsOf).filter(({ rule }) => rules.includes(rule));
  const findings = merged(sightings, (one) => `${one.rule} ${placeKey(one)}`).flatMap(([, alike]): BugFinding[] => {
    const real = alike.filter(({ unit }) => !isUndeclared(index, unit));
    if (!real[0] || !holds(index, [...real, ...alike.filter((one) => !real.includes(one))])) return [];
    const { unit, ...finding } = real[0];
    const when = configurationsOf(index, [...new Set(real.map((one) => one.unit))]);
    return [{ ...finding, onlyIn: onlyIn(index, finding.file, real), when, loose: isLoose(index, unit.file) }];
  });
  const filesOf = (units: readonly BoundUnit[]): string[] => [...new Set(units.map(({ unit }) => unit.file))];
  const counted = distinctBy(
    declared.filter(({ unit }) => !isVariant(unit)),
    ({ unit }) => unit.file,
  ).map((one) => one.facts());
  const sum = (count: (facts: (typeof counted)[number]) => number): number =>
    counted.reduce((total, one) => total + count(one), 0);
  return {
    rules,
    findings: findings.sort(byPlace),
    unbound: filesOf(declared.filter(({ failure }) => failure)),
    partlyJudged: filesOf(declared.filter((one) => isPartlyJudged(index, one))),
    names: {
      all: sum(({ identifiers }) => identifiers),
      unbound: sum(({ identifiers, bound }) => identifiers - bound),
    },
    has64Bits: declared.some(({ unit }) => unit.implementation.compiler.pointerSize === 8),
  };
}
