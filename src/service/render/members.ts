// The answer of `members`.
import { runsOf } from '../../base/collections.ts';
import { causeText } from '../../base/messages/causes.ts';

import { counted } from '../../base/words.ts';
import { describeType, qualifiedName, type Type } from '../../indexer/index.ts';
import type { MemberGroup, MemberList } from '../../query/navigate/members.ts';
import { kindOf } from '../../query/targets/kinds.ts';
import { BUILTIN_NOTE, onlyInNote, withNotes, writePacked } from '../answer/lists.ts';
import type { AnswerWriter } from '../answer/writer.ts';

/** With more members than this, only their names are shown. */
const MAX_MEMBERS_WITH_SIGNATURES = 150;

function headingOf(writer: AnswerWriter, { type, origin, gap }: MemberGroup): string {
  const { symbol } = type;
  const headline = symbol && type.kind === 'struct' ? writer.headline(symbol) : '';
  // A generic's own headline would name its parameters, not the arguments.
  const text = headline && !type.generic ? headline : describeType(type);
  const where = symbol ? ` ${writer.spot(writer.declaration(symbol))}` : '';
  return withNotes(text + where, origin === 'builtin' && BUILTIN_NOTE, causeText(gap));
}

/** Fields that are declared together stay so: `Left, Top: Integer`. */
function declarationTexts(members: readonly { name: string; text: string }[]): string[] {
  const together = runsOf(members, ({ name, text }) => (text.startsWith(`${name}: `) ? text.slice(name.length) : text));
  return together.map((alike) => alike.map(({ name, text }, i) => (i + 1 < alike.length ? name : text)).join(', '));
}

function writeGroup(writer: AnswerWriter, group: MemberGroup, hasSignatures: boolean): void {
  const rows = group.members.map((member) => ({
    ...writer.declaration(member.symbol),
    role: 'declaration',
    when: writer.when(member.symbol),
    member,
  }));
  let file = group.type.symbol && writer.declaration(group.type.symbol).file;
  let visibility = 'public';
  if (writer.hasRoom) writer.line(headingOf(writer, group));
  const keyOf = ({ file, member: { symbol } }: (typeof rows)[number]): string =>
    `${symbol.visibility}:${symbol.kind}:${file}`;
  for (const run of runsOf(rows, keyOf)) {
    const [first] = run;
    const { symbol } = first.member;
    if (writer.hasRoom && first.file !== file) writer.line(` in ${writer.path(first.file)}`);
    if (writer.hasRoom && symbol.visibility !== visibility) writer.line(` ${symbol.visibility}`);
    file = first.file;
    visibility = symbol.visibility;
    if (hasSignatures && symbol.kind !== 'enumValue') {
      for (const together of runsOf(run, ({ line }) => line)) {
        const shown = together
          .filter((row) => writer.row(row))
          .map(({ when, member }) => ({
            name: member.symbol.name.text,
            text: withNotes(writer.memberHeadline(member), when ?? onlyInNote(member.onlyIn)),
          }));
        for (const text of declarationTexts(shown)) writer.line(` ${together[0].line} ${text}`);
      }
    } else {
      const items = run.map((row) => ({
        row,
        text: withNotes(row.member.symbol.name.text, row.when ?? onlyInNote(row.member.onlyIn)),
      }));
      const word = symbol.kind === 'routine' ? 'method' : symbol.kind === 'type' ? 'type' : kindOf(symbol);
      writePacked(writer, ` ${first.line} ${word}:`, items);
    }
  }
}

function sizeOf(groups: readonly MemberGroup[]): number {
  return groups.reduce((sum, { members }) => sum + members.length, 0);
}

function writeList(writer: AnswerWriter, list: MemberList, wantsLibrary: boolean | undefined): void {
  const { symbol, type, groups } = list;
  const showsLibrary =
    wantsLibrary ?? !groups.some(({ origin, type: one }) => origin === 'own' && !isHelperOrLost(one));
  const filled = groups.filter(({ members }) => members.length > 0);
  const shown = filled.filter(({ origin }) => showsLibrary || origin === 'own');
  const countedOnly = filled.filter((group) => !shown.includes(group));
  const name = qualifiedName(symbol);
  const typeName = type.kind === 'unknown' ? name : describeType(type);
  const subject = symbol === type.symbol || typeName === name ? name : `${name}: ${typeName}`;
  writer.line(`${counted(sizeOf(shown), 'member')} of ${subject}`);
  const hasSignatures = sizeOf(shown) <= MAX_MEMBERS_WITH_SIGNATURES;
  for (const group of shown) writeGroup(writer, group, hasSignatures);
  if (countedOnly.length > 0) {
    const counts = countedOnly.map((group) => `${describeType(group.type)} ${group.members.length}`);
    writer.line(`Library members, shown with library: true or match: ${counts.join(', ')}`);
  }
  if (!hasSignatures) writer.line('Names only; narrow with match, member_kind or visibility for signatures.');
  writeGaps(writer, list, shown);
}

function isHelperOrLost(type: Type): boolean {
  return type.kind === 'unknown' || (type.kind === 'struct' && type.structKind === 'helper');
}

function writeGaps(writer: AnswerWriter, { type, groups }: MemberList, shown: readonly MemberGroup[]): void {
  const unshown = groups.filter((group) => !shown.includes(group));
  const partial = unshown
    .filter(({ origin, gap }) => origin === 'builtin' && gap)
    .map((group) => describeType(group.type));
  if (partial.length > 0) writer.line(`There may be more in ${partial.join(', ')} (${BUILTIN_NOTE}).`);
  for (const { type: step, origin, gap } of unshown) {
    if (!gap || origin === 'builtin') continue;
    const lost = `${step === type ? 'The type' : 'An ancestor'} has no source, so its members are unknown`;
    writer.line(`${step.kind === 'unknown' ? lost : `${describeType(step)} may have more`}: ${causeText(gap)}.`);
  }
  if (type.kind === 'typeParameter') {
    writer.line(`${describeType(type)} is a type parameter, so only its constraints' members are known.`);
  }
  if (sizeOf(groups) > 0 || type.kind === 'typeParameter') return;
  const searched = groups.filter((group) => group.type.kind !== 'unknown').map((group) => describeType(group.type));
  if (searched.length > 0) writer.line(`Searched ${searched.join(', ')}.`);
  else if (groups.length === 0) writer.line('The type has none of its own, and no helper for it is in scope there.');
}

export function renderMembers(
  writer: AnswerWriter,
  lists: MemberList[],
  { library, match }: { library?: boolean; match?: string },
): void {
  for (const list of lists) writeList(writer, list, library ?? (match === undefined ? undefined : true));
}
