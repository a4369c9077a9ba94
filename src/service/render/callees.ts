// The answer of `callees`.
import { cached, groupBy } from '../../base/collections.ts';
import { causeText } from '../../base/messages/causes.ts';

import { counted, someOf } from '../../base/words.ts';
import { qualifiedName } from '../../indexer/index.ts';
import { kindOf } from '../../query/targets/kinds.ts';
import type { Target } from '../../query/targets/target.ts';
import type { Call } from '../../query/uses/bodies.ts';
import type { Callees } from '../../query/uses/callees.ts';
import { isFirm } from '../../query/uses/mentions.ts';
import { withNotes } from '../answer/lists.ts';
import { entryOf, namesOf, parentName, subjectOf, titleOf, writeAssumed, writePossible } from '../answer/mentions.ts';
import type { AnswerWriter, ListedRow } from '../answer/writer.ts';

const MOST_NAMED = 8;
/** A deeper level with more calls than these gets one line for each routine. */
const CALLS_PLACED = 30;
const FEWEST_ALIKE = 3;
const OVERRIDES_IN_A_SUMMARY = 2;

const GAPS = {
  'no body': 'It has no body here. For an abstract or interface method, see related implementations.',
  'partial declaration': 'Its code is not indexed.',
  'syntax error': 'It has a syntax error, so calls may be missing: see diagnostics.',
};

/** Own routines come with their line, and with their file if that is another; a library's with their unit. */
function calleeText(writer: AnswerWriter, { callee, name, file }: Call): string {
  if (!callee) return name;
  const { symbol, unit } = callee;
  const title = symbol.kind === 'routine' ? titleOf(symbol) : `${kindOf(symbol)} ${titleOf(symbol)}`;
  if (unit.origin !== 'own') return `${title} (${unit.name})`;
  const spot = writer.body(symbol, unit) ?? writer.declaration(symbol);
  return `${title} ${spot.file === file ? `:${spot.line}` : writer.spot(spot)}`;
}

/** Many methods of one name are told by their classes. */
function overridesText(methods: Call['mayRun']): string {
  const isAlike = methods.length >= FEWEST_ALIKE && new Set(methods.map(({ name }) => name.key)).size === 1;
  const owners = methods.map((method) => parentName(method) ?? method.name.text);
  return isAlike ? `that of ${someOf(owners, MOST_NAMED)}` : namesOf(methods, MOST_NAMED);
}

function callEntry(writer: AnswerWriter, call: Call): ListedRow {
  const mayRun = call.mayRun.length > 0 && `may run ${overridesText(call.mayRun)}`;
  const { when } = call;
  return {
    ...entryOf(call, when, call.way, mayRun),
    ...(when && { role: 'inactive', when }),
    text: calleeText(writer, call),
  };
}

/** A line for each routine, with the names of all that it calls. */
function writeSummary(writer: AnswerWriter, calls: readonly Call[]): void {
  const nameOf = ({ callee, name, mayRun, when }: Call): string =>
    withNotes(
      callee ? qualifiedName(callee.symbol) : name,
      when,
      mayRun.length > 0 && `may run ${namesOf(mayRun, OVERRIDES_IN_A_SUMMARY)}`,
    );
  for (const [file, inFile] of groupBy(calls, (call) => call.file)) {
    if (writer.hasRoom) writer.line(writer.path(file), 'file');
    for (const [container, inRoutine] of groupBy(inFile, (call) => call.container ?? '')) {
      const shown = inRoutine.filter((call) => writer.row(callEntry(writer, call)));
      if (shown.length > 0) writer.line(` ${container}: ${[...new Set(shown.map(nameOf))].join(', ')}`);
    }
  }
}

function writeCallees(writer: AnswerWriter, subject: string, callees: Callees): void {
  const { levels, intrinsics, addressed, unbound, inactive, gap } = callees;
  const firstCalls = new Map<string, Call>();
  for (const [i, level] of levels.entries()) {
    const calls = level.filter(isFirm);
    if (i > 0 && calls.length === 0) continue;
    const count = counted(calls.length, callees.folded > 0 ? 'own call' : 'call');
    const isSummedUp = i > 0 && calls.length > CALLS_PLACED && writer.limit === undefined;
    const hint = isSummedUp ? '; limit gives their lines' : '';
    writer.line(i === 0 ? `${count} in ${subject}` : `Depth ${i + 1}: ${count} in the routines above${hint}`);
    if (isSummedUp) {
      writeSummary(writer, calls);
      continue;
    }
    const entries = calls.map((call) => {
      // Over several levels the same routines come again and again, and one line that says where they are is enough.
      const [entry, { callee }] = [callEntry(writer, call), call];
      const first = cached(firstCalls, `${callee?.id} ${entry.tag}`, () => call);
      const isKnown = levels.length > 1 && callee && first.use.containerId !== call.use.containerId;
      return isKnown ? { ...entry, text: titleOf(callee.symbol), tag: call.when } : entry;
    });
    writer.rows(i === 0 ? entries.map((entry) => ({ ...entry, container: undefined })) : entries);
    if (i === 0 && intrinsics.length > 0) writer.line(`Built-ins: ${intrinsics.join(', ')}.`);
    if (i === 0 && addressed.length > 0) writer.line(`Hands on as callbacks: ${namesOf(addressed, MOST_NAMED)}.`);
  }
  const calls = levels.flat();
  writeAssumed(writer, calls.filter(isFirm));
  const possible = calls.filter((call) => !isFirm(call));
  writePossible(writer, possible, (call) => callEntry(writer, call));
  if (unbound.length > 0) writer.line(`Not bound, so maybe calls: ${someOf(unbound, MOST_NAMED)}.`);
  const skipped = inactive.map(({ line, lastLine, condition }) => `${line}-${lastLine} (${condition})`);
  if (skipped.length > 0)
    writer.line(`Compiled in no configuration, so not searched: lines ${someOf(skipped, MOST_NAMED)}.`);
  if (gap) writer.line(typeof gap === 'string' ? GAPS[gap] : `Its unit could not be bound: ${causeText(gap.failure)}`);
  if (callees.folded > 0)
    writer.line(`${counted(callees.folded, 'library call')} left out; depth 1 lists a routine's.`);
  else if (callees.stoppedAtLibrary) writer.line('Library routines were not entered.');
}

export function renderCallees(writer: AnswerWriter, results: [Target, Callees][]): void {
  for (const [target, callees] of results) writeCallees(writer, subjectOf(writer, target, results.length > 1), callees);
}
