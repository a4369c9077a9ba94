// The `callers` tool.
import type { Index } from '../../indexer/index.ts';
import { resolveTarget } from '../../query/targets/target.ts';
import { type Callers, callersOf } from '../../query/uses/callers.ts';
import type { Mention } from '../../query/uses/mentions.ts';
import { expectSearchFor } from '../../query/uses/use-search.ts';
import { entryOf, namesOf, subjectOf, writeAssumed, writeDoubtful, writeOtherWays } from '../answer/mentions.ts';
import { counted, someOf, spotText } from '../answer/text.ts';
import { AnswerWriter } from '../answer/writer.ts';
import { depth, limit, targetParameters } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

const MOST_NAMED = 8;

function writeCallers(index: Index, writer: AnswerWriter, callers: Callers): void {
  const { groups, deeper, addressed, indirect } = callers;
  const writeLevel = (header: string, mentions: readonly Mention[]): void => {
    writer.line(header);
    writer.rows(mentions.map((mention) => entryOf(mention, mention.way)));
    writeAssumed(writer, mentions);
  };
  for (const { target, mentions, otherWays } of groups) {
    writeLevel(`${counted(mentions.length, 'call')} of ${subjectOf(index, target, groups.length > 1)}`, mentions);
    writeOtherWays(writer, otherWays, mentions, true);
  }
  if (callers.overriders.length > 0)
    writer.line(`Calls bound to an override are not listed: ${namesOf(callers.overriders, 2)}.`);
  for (const [i, level] of deeper.entries())
    writeLevel(`Depth ${i + 2}: ${counted(level.length, 'more call')} of the routines above`, level);
  if (addressed.length > 0) {
    const spots = addressed.map((one) => `${spotText(index, one)}${one.container ? ` in ${one.container}` : ''}`);
    writer.line(`Handed on as a callback or event handler at ${someOf([...new Set(spots)], MOST_NAMED)}.`);
  }
  if (indirect.length > 0) {
    const names = namesOf(
      indirect.map(({ target }) => target.symbol),
      MOST_NAMED,
    );
    writer.line(`A message, a library or a framework may also run ${names}.`);
  }
  if (callers.stoppedAtLibrary) writer.line('Callers in libraries were not followed further.');
  writeDoubtful(
    index,
    writer,
    callers,
    groups.every(({ mentions }) => mentions.length === 0),
  );
}

export const callers = defineTool({
  name: 'callers',
  description:
    'Who calls this routine: direct calls, and those that may arrive through a virtual, an interface, a property, ' +
    'bare inherited or a form event. Leaves out namesakes and receivers whose type rules it out. Use it instead of grep.',
  parameters: { ...targetParameters, depth, limit },
  run: (input, { workspace, call }) =>
    workspace.ask(async (index) => {
      const writer = new AnswerWriter(index, input.limit);
      expectSearchFor(index, input);
      writeCallers(index, writer, await callersOf(index, await resolveTarget(index, input), input.depth ?? 1));
      return writer.finish();
    }, call),
});
