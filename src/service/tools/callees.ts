// The `callees` tool.
import type { Index } from '../../indexer/index.ts';
import { declarationOf, kindOf } from '../../query/targets/declarations.ts';
import { resolveTarget } from '../../query/targets/target.ts';
import { type Call, type Callees, calleesOf } from '../../query/uses/callees.ts';
import { isFirm } from '../../query/uses/mentions.ts';
import { entryOf, namesOf, subjectOf, titleOf, writeAssumed, writePossible } from '../answer/mentions.ts';
import { counted, someOf, spotText } from '../answer/text.ts';
import { AnswerWriter, type ListedRow } from '../answer/writer.ts';
import { depth, limit, targetParameters } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

const MOST_NAMED = 8;

const GAPS = {
  'no body': 'It has no body here. For an abstract or interface method, see related implementations.',
  'partial declaration': 'Its code is not indexed.',
  'syntax error': 'It has a syntax error, so calls may be missing: see diagnostics.',
};

/** Own routines come with their line, and with their file if that is another; a library's with their unit. */
function calleeText(index: Index, { callee, name, file }: Call): string {
  if (!callee) return name;
  const { symbol, unit } = callee;
  const title = symbol.kind === 'routine' ? titleOf(symbol) : `${kindOf(symbol)} ${titleOf(symbol)}`;
  if (unit.origin !== 'own') return `${title} (${unit.name})`;
  const body = symbol.kind === 'routine' ? index.semantics.bodyIn(unit, symbol) : undefined;
  const spot = body ? index.units.locate(unit, body.name.at) : declarationOf(index, symbol);
  return `${title} ${spot.file === file ? `:${spot.line}` : spotText(index, spot)}`;
}

function callEntry(index: Index, call: Call): ListedRow {
  const mayRun = call.mayRun.length > 0 && `may run ${namesOf(call.mayRun, MOST_NAMED)}`;
  return { ...entryOf(call, call.way, mayRun), text: calleeText(index, call) };
}

function writeCallees(index: Index, writer: AnswerWriter, subject: string, callees: Callees): void {
  const { levels, intrinsics, addressed, unbound, inactive, gap } = callees;
  for (const [i, level] of levels.entries()) {
    const calls = level.filter(isFirm);
    const count = counted(calls.length, 'call');
    writer.line(i === 0 ? `${count} in ${subject}` : `Depth ${i + 1}: ${count} in the routines above`);
    const entries = calls.map((call) => callEntry(index, call));
    writer.rows(i === 0 ? entries.map((entry) => ({ ...entry, container: undefined })) : entries, { mergeAlike: true });
    if (i === 0 && intrinsics.length > 0) writer.line(`Built-ins: ${intrinsics.join(', ')}.`);
    if (i === 0 && addressed.length > 0) writer.line(`Hands on as callbacks: ${namesOf(addressed, MOST_NAMED)}.`);
  }
  const calls = levels.flat();
  writeAssumed(writer, calls.filter(isFirm));
  writePossible(
    writer,
    calls.filter((call) => !isFirm(call)),
    (call) => callEntry(index, call),
  );
  if (unbound.length > 0) writer.line(`Not bound, so maybe calls: ${someOf(unbound, MOST_NAMED)}.`);
  const skipped = inactive.map(({ line, lastLine, condition }) => `${line}-${lastLine} (${condition})`);
  if (skipped.length > 0) writer.line(`Inactive, so not searched: lines ${someOf(skipped, MOST_NAMED)}.`);
  if (gap) writer.line(typeof gap === 'string' ? GAPS[gap] : `Its unit could not be bound: ${gap.failure}`);
  if (callees.stoppedAtLibrary) writer.line('Library routines were not entered.');
}

export const callees = defineTool({
  name: 'callees',
  description:
    'What a routine or a main block calls, without reading it: the overload that each call binds to and where it ' +
    'is, property accessors, and the overrides or implementations that may run.',
  parameters: { ...targetParameters, depth, limit },
  run: (input, { workspace, call }) =>
    workspace.ask(async (index) => {
      const writer = new AnswerWriter(index, input.limit);
      const found = await resolveTarget(index, input);
      for (const target of found) {
        const subject = subjectOf(index, target, found.length > 1);
        writeCallees(index, writer, subject, await calleesOf(index, target, input.depth ?? 1));
      }
      return writer.finish();
    }, call),
});
