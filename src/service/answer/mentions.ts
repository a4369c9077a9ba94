// The parts that answers about uses share: confirmed rows, possible and inactive ones, and what could not be searched.

import { groupBy } from '../../base/collections.ts';
import { type CauseCode, causeText } from '../../base/messages/causes.ts';
import { counted, someOf } from '../../base/words.ts';
import {
  describeType,
  type PascalSymbol,
  qualifiedName,
  type RoutineSymbol,
  signatureOf,
} from '../../indexer/index.ts';
import { fullNameOf, type Target } from '../../query/targets/target.ts';
import type { InactiveName } from '../../query/uses/inactive.ts';
import { type Doubtful, isFirm, type Mention, type Unseen, withContainer } from '../../query/uses/mentions.ts';
import type { OtherWays } from '../../query/uses/other-ways.ts';
import type { UsesOfTarget } from '../../query/uses/references.ts';
import type { AnswerWriter, ListedRow } from './writer.ts';

/** Without an explicit limit, at most this many possible or inactive rows are shown. */
const MOST_DOUBTFUL = 12;
const MOST_NAMED = 4;
const WRITERS_NAMED = 6;
const MOST_TYPES = 5;

const RUNS_BY = {
  message: 'It handles a message, so it runs by that number without a call.',
  destruction: 'Free and FreeAndNil run it too: see related destructions.',
  compiler: 'The compiler runs it when the unit starts or ends.',
  export: 'It is exported, so other programs may call it.',
};

export function namesOf(symbols: readonly PascalSymbol[], most = MOST_NAMED): string {
  return someOf(symbols.map(qualifiedName), most);
}

export function parentName(symbol: PascalSymbol): string | undefined {
  return 'parent' in symbol && symbol.parent ? qualifiedName(symbol.parent) : undefined;
}

function isOverloaded(symbol: PascalSymbol): boolean {
  if (symbol.kind !== 'routine') return false;
  const namesakes = (symbol.owner?.body ?? symbol.module).named(symbol.name.key);
  return namesakes.length > 1 || symbol.hasDirective('overload');
}

/** Whether no other overload beside it has as many parameters. */
function hasOwnArity(symbol: RoutineSymbol): boolean {
  const namesakes = (symbol.owner?.body ?? symbol.module).named(symbol.name.key);
  const { length } = symbol.parameterTypeNames;
  const alike = namesakes.filter((one) => one.kind === 'routine' && one.parameterTypeNames.length === length);
  return namesakes.length > 1 && alike.length === 1;
}

/** Its qualified name, with the parameters' types if it has overloads, or their number if that is enough for many. */
export function titleOf(symbol: PascalSymbol): string {
  if (symbol.kind !== 'routine' || !isOverloaded(symbol)) return qualifiedName(symbol);
  const written = symbol.parameterTypeNames;
  if (written.length > MOST_TYPES && hasOwnArity(symbol))
    return `${qualifiedName(symbol)}(${written.length} parameters)`;
  // A plain name is shown as written, since an alias or a type without source would lose it.
  const types = signatureOf(symbol).parameters.map(({ type }, i) => {
    const last = written[i];
    return last && (!last.isGeneric || type.kind === 'unknown') ? last.name.text : describeType(type);
  });
  return `${qualifiedName(symbol)}(${types.join(', ')})`;
}

/** The target's name for a header. Its location is added only where the name may be ambiguous. */
export function subjectOf(writer: AnswerWriter, { symbol, unit, via }: Target, hasSiblings: boolean): string {
  if (symbol.kind === 'builtin') return `built-in ${symbol.name.text}`;
  const doubt = via?.certainty === 'possible' ? ` (only possible there: ${causeText(via.cause)})` : '';
  const title = symbol.kind === 'unit' ? `unit ${symbol.name.text}` : titleOf(symbol);
  if (unit.origin === 'builtin') return `${title} (${unit.name}, pasgraph's own declaration)${doubt}`;
  if (hasSiblings) return `${title} (${writer.spot(writer.declaration(symbol))})${doubt}`;
  return (unit.origin === 'own' || symbol.kind === 'unit' ? title : `${title} (${unit.name})`) + doubt;
}

export function entryOf(mention: Mention, ...tags: (string | undefined | false)[]): ListedRow {
  const { file, line, column, role, certainty, implicit, when, text, use } = mention;
  const tag = tags.filter(Boolean).join(', ') || undefined;
  if (use) return withContainer({ file, line, column, role, certainty, implicit, when, text, tag, use });
  return { file, line, column, role, certainty, implicit, container: mention.container, text, tag };
}

/** The commonest cause, and how many others there are. */
function causesOf(mentions: readonly Mention[]): string {
  const groups = [...groupBy(mentions, ({ cause }) => causeText(cause))].sort(([, a], [, b]) => b.length - a.length);
  const [first] = groups;
  return `${first?.[0]}${groups.length > 1 ? `, and ${counted(groups.length - 1, 'other cause')}` : ''}`;
}

/** These say only that a library might declare the same name. */
const PAST_A_LIBRARY: readonly CauseCode[] = ['unit-without-source', 'units-without-source', 'partly-declared'];

/** An own name is what its authors meant, whatever library lies between, and the reader has nothing to check. */
function isWorthChecking(writer: AnswerWriter, { certainty, cause, use }: Mention): boolean {
  if (certainty !== 'assumed') return false;
  return !(cause && PAST_A_LIBRARY.includes(cause.code) && use && writer.isOwnSymbol(use.target));
}

/** One line about the assumed rows that may mean something else. */
export function writeAssumed(writer: AnswerWriter, mentions: readonly Mention[]): void {
  const assumed = mentions.filter((mention) => isWorthChecking(writer, mention));
  if (assumed.length === 0) return;
  const isFew = assumed.length < mentions.length && assumed.length <= MOST_NAMED;
  const isInOneFile = mentions.every(({ file }) => file === assumed[0]?.file);
  const lines = isFew && isInOneFile ? ` (line ${assumed.map(({ line }) => line).join()})` : '';
  writer.line(`${assumed.length} assumed${lines}: ${causesOf(assumed)}.`, 'heading');
}

/** Rows in units that cannot see the declaration come last, and are only counted unless a limit asks for them. */
function nearFirst<T extends { file: string }>(
  spots: readonly T[],
  isNear: Unseen['isNear'] = () => true,
): { sorted: T[]; most: number; remark: string } {
  const near = spots.filter(({ file }) => isNear(file));
  const far = spots.filter(({ file }) => !isNear(file));
  const remark = far.length > 0 ? `, ${near.length > 0 ? far.length : 'all'} in units that do not use its unit` : '';
  return { sorted: [...near, ...far], most: Math.min(near.length, MOST_DOUBTFUL), remark };
}

/** A cause that all share goes in the title; otherwise each row has its own. */
export function writePossible<T extends Mention>(
  writer: AnswerWriter,
  possible: readonly T[],
  toEntry: (one: T) => ListedRow,
  isNear?: Unseen['isNear'],
): void {
  const { sorted, most, remark } = nearFirst(possible, isNear);
  const causes = sorted.map(({ cause }) => causeText(cause));
  const shared = new Set(causes).size === 1 ? ` (${causes[0]})` : '';
  const entries = sorted.map((mention, i) => {
    const entry = toEntry(mention);
    return shared ? entry : { ...entry, doubt: causes[i] };
  });
  writer.rows(entries, { title: `${sorted.length} possible${shared}${remark}:`, most });
}

export function writeInactive(
  writer: AnswerWriter,
  inactive: readonly InactiveName[],
  isNear?: Unseen['isNear'],
): void {
  const { sorted, most, remark } = nearFirst(inactive, isNear);
  const entries = sorted.map((spot) => ({ ...spot, role: 'inactive', when: spot.condition, tag: spot.condition }));
  const title = `${counted(sorted.length, 'name match', 'name matches')} in code that is not bound${remark}:`;
  writer.rows(entries, { title, most });
}

export function elsewhereEntry(mention: Doubtful['elsewhere'][number]): ListedRow {
  const { role, way, condition, certainty, cause } = mention;
  const doubt = certainty === 'possible' && `possible: ${causeText(cause)}`;
  const entry = entryOf(mention, condition, (role === 'write' || role === 'address') && role, way, doubt);
  return { ...entry, role: 'inactive', when: condition };
}

function writeElsewhere(writer: AnswerWriter, { elsewhere, unseen }: Doubtful): void {
  const [firm, possible] = [elsewhere.filter(isFirm), elsewhere.filter((one) => !isFirm(one))];
  writer.rows(firm.map(elsewhereEntry), { title: `${firm.length} more in other configurations:` });
  const { sorted, most, remark } = nearFirst(possible, unseen.isNear);
  writer.rows(sorted.map(elsewhereEntry), {
    title: `${sorted.length} possible in other configurations${remark}:`,
    most,
  });
}

export function writeGaps(writer: AnswerWriter, gaps: Unseen['gaps']): void {
  const texts = gaps.map(({ name, cause }) => `${name} (${cause})`);
  if (gaps.length > 0) writer.line(`Not searched: ${someOf(texts, 2)}.`);
}

/** Without its defines and paths, a project compiles other code than its compiler would. */
function writeUnreadProjects(writer: AnswerWriter): void {
  const { projects } = writer;
  const files = new Set(projects.all.map(({ projectFile }) => projectFile));
  const [first, ...others] = projects.problems.filter(
    ({ kind, file = '' }) => kind === 'malformed-project' && files.has(file),
  );
  if (first)
    writer.line(`${first.message} ${first.remedy}${others.length > 0 ? ` status lists ${others.length} more.` : ''}`);
}

/** `isEmpty` means that there are no confirmed rows, so the reader needs to know how far the search went. */
export function writeDoubtful(writer: AnswerWriter, doubtful: Doubtful, isEmpty: boolean): void {
  const { possible, inactive, unseen } = doubtful;
  writeElsewhere(writer, doubtful);
  writePossible(writer, possible, (one) => entryOf(one, one.way), unseen.isNear);
  writeInactive(writer, inactive, unseen.isNear);
  const { indexesLooseFiles, isNarrowed } = writer.projects;
  const beyond = indexesLooseFiles && !isNarrowed ? '' : '; files outside the chosen projects are not indexed';
  if (isEmpty) writer.line(`Searched the ${counted(unseen.searched, 'unit')} that could use it${beyond}.`);
  writeGaps(writer, unseen.gaps);
  writeUnreadProjects(writer);
}

/** `listsDispatch` says that the rows already hold the calls that arrive by dispatch. */
export function otherWaysNotes(
  ways: OtherWays | undefined,
  rows: readonly Mention[],
  listsDispatch: boolean,
): string[] {
  if (!ways) return [];
  const { dispatchedFrom, calledByLibrary, properties, runsBy, attributes } = ways;
  const aliases = someOf(ways.aliases.map(fullNameOf), MOST_NAMED);
  const notes = [
    !listsDispatch && dispatchedFrom.length > 0 && `Calls of ${namesOf(dispatchedFrom)} may run it too: see callers.`,
    calledByLibrary &&
      runsBy !== 'destruction' &&
      `Library code that is not indexed may call it as ${qualifiedName(calledByLibrary)}.`,
    ways.overridesUnseen && 'It overrides a method whose source is not indexed, so unseen code may call it.',
    properties.length > 0 && `Also reached through property ${namesOf(properties)}.`,
    aliases && `Uses of its alias ${aliases} are not counted.`,
    ways.redeclaredIn.length > 0 && `Redeclared in ${someOf(ways.redeclaredIn, MOST_NAMED)}.`,
    runsBy && RUNS_BY[runsBy],
    attributes.length > 0 && `A framework may find it by [${attributes.join(', ')}].`,
    ways.isPublished && rows.length === 0 && 'No form names it, but it is published, so RTTI can reach it.',
  ];
  return notes.flatMap((note) => note || []);
}

export function writeOtherWays(writer: AnswerWriter, ...about: Parameters<typeof otherWaysNotes>): void {
  for (const note of otherWaysNotes(...about)) writer.line(note);
}

export function writeFieldWrites(writer: AnswerWriter, found: UsesOfTarget['fieldWrites']): void {
  if (!found?.writes.length) return;
  const places = [...groupBy(found.writes, ({ file, container }) => `${container} ${file}`).values()].map(
    (writes, i, all) => {
      const { file, container = '' } = writes[0] as Mention;
      const numbers = someOf(
        writes.map(({ line }) => `${line}`),
        WRITERS_NAMED,
      ).replaceAll(', ', ',');
      return `${container} ${all[i - 1]?.[0]?.file === file ? '' : writer.path(file)}:${numbers}`.trim();
    },
  );
  writer.line(
    `${counted(found.writes.length, 'write')} to its field ${found.field}: ${someOf(places, WRITERS_NAMED)}.`,
  );
}
