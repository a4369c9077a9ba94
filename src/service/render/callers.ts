// The answer of `callers`.
import { counted, someOf } from '../../base/words.ts';
import { qualifiedName } from '../../indexer/index.ts';
import type { Target } from '../../query/targets/target.ts';
import type { Callers } from '../../query/uses/callers.ts';
import type { Mention } from '../../query/uses/mentions.ts';
import {
  entryOf,
  namesOf,
  otherWaysNotes,
  parentName,
  subjectOf,
  writeAssumed,
  writeDoubtful,
  writeOtherWays,
} from '../answer/mentions.ts';
import { type Format, type MermaidNode, writeMermaid } from '../answer/mermaid.ts';
import type { AnswerWriter } from '../answer/writer.ts';

const MOST_NAMED = 8;
const CALLS_WITHOUT_HEADING = 3;

function writeDiagram(writer: AnswerWriter, { groups, followed }: Callers): void {
  const nodeOf = ({ id, symbol }: Target): MermaidNode => ({ key: id, name: qualifiedName(symbol) });
  const edges = [...groups, ...followed].flatMap(({ target, mentions }) =>
    mentions.map((mention) => {
      const { use, way, file, container = writer.path(file) } = mention;
      const from = { key: use?.containerId ?? `${file} ${container}`, name: container };
      return { row: entryOf(mention), from, to: nodeOf(target), isDotted: way !== undefined };
    }),
  );
  writer.line(`${counted(edges.length, 'call')} that lead to ${namesOf(groups.map(({ target }) => target.symbol))}`);
  writeMermaid(
    writer,
    'indirect',
    groups.map(({ target }) => nodeOf(target)),
    edges,
  );
}

/** The line shows these ways by itself. */
function tagOf({ way }: Mention): string | undefined {
  return way === 'form event' || way === 'inherited' ? undefined : way;
}

/** The few calls of an interface's methods need no heading each, as their lines name the methods. */
function fitOneList(groups: Callers['groups']): boolean {
  const isPlain = ({ mentions, otherWays }: Callers['groups'][number]): boolean =>
    mentions.length <= CALLS_WITHOUT_HEADING &&
    mentions.every(({ implicit }) => !implicit) &&
    otherWaysNotes(otherWays, mentions, true).length === 0;
  const names = new Set(groups.map(({ target }) => target.symbol.name.key));
  return groups.length > 1 && names.size === groups.length && groups.every(isPlain);
}

export function renderCallers(writer: AnswerWriter, callers: Callers, { format }: Format): void {
  const { groups, addressed, indirect } = callers;
  if (format === 'mermaid') writeDiagram(writer, callers);
  const deeper = format === 'mermaid' ? [] : callers.deeper;
  const writeLevel = (header: string, mentions: readonly Mention[]): void => {
    writer.line(header, 'heading');
    writer.rows(mentions.map((mention) => entryOf(mention, tagOf(mention))));
    writeAssumed(writer, mentions);
  };
  const isOneList = format !== 'mermaid' && fitOneList(groups);
  if (isOneList) {
    const calls = groups.flatMap(({ mentions }) => mentions);
    const owners = someOf([...new Set(groups.flatMap(({ target }) => parentName(target.symbol) ?? []))], MOST_NAMED);
    writeLevel(`${counted(calls.length, 'call')} of the ${groups.length} methods of ${owners}`, calls);
    const uncalled = groups.flatMap(({ target, mentions }) => (mentions.length > 0 ? [] : target.symbol.name.text));
    if (uncalled.length > 0) writer.line(`No call of ${uncalled.join(', ')}.`);
  }
  for (const { target, mentions, otherWays } of isOneList ? [] : groups) {
    const hasNamesake = groups.some(
      (one) => one.target !== target && one.target.symbol.name.key === target.symbol.name.key,
    );
    if (format !== 'mermaid')
      writeLevel(`${counted(mentions.length, 'call')} of ${subjectOf(writer, target, hasNamesake)}`, mentions);
    writeOtherWays(writer, otherWays, mentions, true);
  }
  if (callers.overriders.length > 0)
    writer.line(`Calls bound to an override are not listed: ${namesOf(callers.overriders, 2)}.`);
  for (const [i, level] of deeper.entries())
    writeLevel(`Depth ${i + 2}: ${counted(level.length, 'more call')} of the routines above`, level);
  if (addressed.length > 0) {
    const spots = addressed.map((one) => `${writer.spot(one)}${one.container ? ` in ${one.container}` : ''}`);
    writer.line(`Handed on as a callback or event handler at ${someOf([...new Set(spots)], MOST_NAMED)}.`);
  }
  const runIndirectly = indirect.map(({ target }) => target.symbol);
  if (indirect.length > 0)
    writer.line(`A message, a library or a framework may also run ${namesOf(runIndirectly, MOST_NAMED)}.`);
  if (callers.stoppedAtLibrary) writer.line('Callers in libraries were not followed further.');
  const isEmpty = groups.every(({ mentions }) => mentions.length === 0);
  writeDoubtful(writer, callers, isEmpty);
}
