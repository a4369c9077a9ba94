// The answer of `test`.
import { groupBy, sameName } from '../../base/collections.ts';
import { splitLines } from '../../base/lines.ts';
import { clipped, counted, someNames, someOf } from '../../base/words.ts';
import type { Outcome } from '../../run/build/batch.ts';
import { titleOf } from '../../run/test/names.ts';
import type { Place } from '../../run/test/place.ts';
import type { ProjectRun, Ran, TestReport } from '../../run/test/test.ts';
import type { Failure, Trouble } from '../../run/test/verdict.ts';
import type { Row } from '../answer/answer.ts';
import type { AnswerWriter } from '../answer/writer.ts';
import { renderCompile } from './compile.ts';

const MAX_FAILURES = 20;
const MAX_TEXT_LENGTH = 400;
const MAX_TEXT_READ = 20_000;
const AROUND_DIFFERENCE = 80;
const NAMES_SHOWN = 8;
const TESTS_NAMED = 3;
const OUTPUT_LINES = 12;
const COMPARISON = /^(.*?expected: <)(.*)(> but was: <)(.*)$/;
/** Heaptrc lists each block that a crash leaves, and a backtrace is told by the row's place. */
const HEAP_DUMP = /^Heap dump by heaptrc/m;
const FRAME = /^ +\$[\dA-F]+( .*)?$/;

const TROUBLES: Record<Trouble['kind'], string> = {
  hang: 'timed out',
  crash: 'crashed',
  'no-tests': 'no tests ran',
  'no-report': 'no report',
};
const STAGES: Record<Trouble['stage'], string> = {
  before: ' before the first test',
  in: ' in this test',
  'in-or-after': ' in or after this test',
  between: ' between two tests',
  after: ' after the last test',
  unknown: ' before it had reported',
};

/** On one line. Of two long values, the parts around their first difference are kept. */
function shortened(whole: string): string {
  const text = splitLines(whole.slice(0, MAX_TEXT_READ))
    .map((line) => line.trim())
    .join(' ')
    .trim();
  const [, lead, expected = '', middle, actual = ''] = (text.length > MAX_TEXT_LENGTH && COMPARISON.exec(text)) || [];
  if (lead === undefined) return clipped(text, MAX_TEXT_LENGTH) || 'failed without a message';
  let same = 0;
  while (same < expected.length && expected[same] === actual[same]) same++;
  const from = Math.max(0, same - AROUND_DIFFERENCE / 2);
  const part = (value: string): string => (from > 0 ? '…' : '') + clipped(value.slice(from), AROUND_DIFFERENCE * 1.5);
  return clipped(lead, AROUND_DIFFERENCE) + part(expected) + middle + part(actual);
}

function troubleText({ kind, stage }: Trouble, { execution, remedy }: Ran, timeout: number): string {
  const { exitCode, endedBy, silence = 0, report } = execution;
  if (kind === 'no-tests') return 'no tests ran: none is registered, or the runner started none';
  if (kind === 'no-report') return `the program left no report, so nothing is known of its tests. ${remedy}`;
  if (kind === 'crash') return `crash: ${exitCode === undefined ? endedBy : `exit code ${exitCode}`}${STAGES[stage]}`;
  const spent = report.running?.isSure ? `, which had run for ${Math.min(timeout, Math.round(silence))} s` : '';
  return `hang: stopped after ${timeout} s${STAGES[stage]}${spent}. If it is only slow, pass a larger timeout`;
}

class TestWriter {
  private failuresShown = 0;

  constructor(
    private readonly writer: AnswerWriter,
    private readonly report: TestReport,
  ) {}

  write(): void {
    const { writer } = this;
    const { runs, basis, others, unreadable, leftOut } = this.report;
    const names = (projects: readonly { name: string }[]): string => someNames(projects, NAMES_SHOWN);
    for (const run of runs) this.writeRun(run);
    if (runs.length === 0)
      writer.line(`Nothing was run: uncommitted work reaches no test project. Pass one as member: ${names(others)}.`);
    else if (basis === 'reached')
      writer.line(
        `Chosen as uncommitted work reaches ${runs.length > 1 ? 'them' : 'it'}${others.length > 0 ? `; not run: ${names(others)}` : ''}.`,
      );
    else if (basis !== 'named')
      writer.line(
        `All test projects were chosen, as ${basis === 'no-git' ? 'git shows no history' : 'no uncommitted work reaches a project'}.`,
      );
    if (leftOut.length > 0) {
      writer.incomplete = `Also chosen, and not run: ${names(leftOut)}. Pass one as member.`;
      writer.line(writer.incomplete);
    }
    if (unreadable.length > 0)
      writer.line(`Not run, as their framework is unknown: ${names(unreadable)}. compile with run: true runs one.`);
  }

  private writeRun({ project, framework, result }: ProjectRun): void {
    const { writer } = this;
    const title = `${project.name} (${framework})`;
    if ('refusal' in result) {
      const message = `${title}: not run. ${result.refusal.message}`;
      writer.row({ file: project.projectFile, line: 1, column: 1, role: 'error', rule: 'not-run', message });
      writer.line(message, 'heading');
      return;
    }
    if ('failedBuild' in result) this.writeFailedBuild(title, result.failedBuild);
    else if (result.isUnmatched) writer.line(`${title}: no test matches the filter.`, 'heading');
    else this.writeRan(title, result);
    for (const note of result.notes) writer.line(note);
  }

  private writeFailedBuild(title: string, all: readonly Outcome[]): void {
    this.writer.line(`${title}: the build failed, so no test ran.`, 'heading');
    const outcomes = all.flatMap((outcome): Outcome[] => {
      if (!('succeeded' in outcome.result)) return [outcome];
      return outcome.result.succeeded
        ? []
        : [{ ...outcome, result: { ...outcome.result, warnings: [], knownWarnings: 0 } }];
    });
    renderCompile(this.writer, { outcomes, isBare: false, leftOut: [] });
  }

  private writeRan(title: string, ran: Ran): void {
    const { writer } = this;
    const { passed, failures, ignored, notRun, trouble, others, othersFailed, countsOthers, execution } = ran;
    const isCounted = passed + failures.length + ignored + notRun > 0;
    const counts = [
      ...(trouble ? [TROUBLES[trouble.kind]] : []),
      ...(isCounted || !trouble ? [`${passed} passed`, `${failures.length} failed`] : []),
      ...(ignored > 0 ? [`${ignored} ignored`] : []),
      ...(notRun > 0 ? [`${notRun} ${trouble || failures.length > 0 ? 'not run' : 'skipped'}`] : []),
      ...(others.length > 0 && !countsOthers ? [`${others.length} outside the filter`] : []),
    ];
    writer.line(`${title}: ${counts.join(', ')}; ${execution.seconds.toFixed(1)} s`, 'heading');
    if (trouble) this.writeTrouble(trouble, ran);
    this.writeFailures(failures);
    if (ran.unregistered.length > 0)
      writer.line(`Declared, but not registered or not started: ${someOf(ran.unregistered, NAMES_SHOWN)}.`);
    if (countsOthers)
      writer.line('Its report names only failures: "passed" counts whatever ran, with or without these tests.');
    if (othersFailed > 0) writer.line(`The runner also ran tests outside the filter, and ${othersFailed} failed.`);
  }

  private writeTrouble(trouble: Trouble, ran: Ran): void {
    const { writer } = this;
    const { kind, test, place } = trouble;
    const [name, text] = [test ? titleOf(test) : '', troubleText(trouble, ran, this.report.timeout)];
    const role = kind === 'hang' || kind === 'crash' ? 'failure' : 'error';
    const isPlaced = test !== undefined || place.routine !== undefined;
    if (writer.row({ ...place, role, rule: kind, message: name ? `${name}: ${text}` : text })) {
      if (isPlaced) writer.line(writer.path(place.file), 'file');
      if (isPlaced) this.writePlace(name, name, place, text);
      else writer.line(` ${text}`);
    }
    const [own = ''] = ran.execution.output.split(HEAP_DUMP);
    const printed = splitLines(own).filter((line) => line.trim() && !FRAME.test(line));
    if (printed.length === 0 || writer.limit === 0) return;
    writer.line(printed.length > OUTPUT_LINES ? `The end of its output (${ran.execution.log}):` : 'It printed:');
    for (const line of printed.slice(-OUTPUT_LINES)) writer.line(`  ${clipped(line, MAX_TEXT_LENGTH / 2)}`);
  }

  /** Tests that fail on one line with one message, as after a faulty SetUp, are told together. */
  private writeFailures(failures: readonly Failure[]): void {
    const { writer } = this;
    const rowOf = ({ kind, test, text, place }: Failure): Row => {
      const message = `${titleOf(test)}: ${shortened(text)}`;
      return { ...place, role: 'failure', rule: kind, message };
    };
    for (const [file, inFile] of groupBy(failures, ({ place }) => place.file)) {
      let hasHeading = false;
      for (const alike of groupBy(inFile, ({ place, text }) => `${place.line} ${text}`).values()) {
        const { test, text, place } = alike[0] as Failure;
        const isShown = writer.hasRoom && (writer.limit !== undefined || this.failuresShown++ < MAX_FAILURES);
        for (const row of alike.map(rowOf)) isShown ? writer.row(row) : writer.cutRow(row);
        if (!isShown) continue;
        if (!hasHeading) writer.line(writer.path(file), 'file');
        hasHeading = true;
        const names = alike.map((each) => titleOf(each.test));
        this.writePlace(someOf(names, TESTS_NAMED), titleOf(test), place, shortened(text));
      }
    }
  }

  private writePlace(label: string, test: string, place: Place, text: string): void {
    const { writer } = this;
    const { line, routine, callers, namesakes } = place;
    const spots = (some: Place['callers']): string[] =>
      some.map((one) => (one.file === place.file ? `line ${one.line}` : writer.spot(one)));
    // The test's own line is the last, and is always kept.
    const path = callers.length > TESTS_NAMED ? [...callers.slice(0, TESTS_NAMED - 1), ...callers.slice(-1)] : callers;
    const tags = [
      ...(routine && !sameName(routine, test) ? [`in ${routine}`] : []),
      ...spots(path).map((spot) => `from ${spot}`),
      ...(namesakes.length > 0
        ? [`or the ${counted(namesakes.length, 'test')} of that name at ${someOf(spots(namesakes), TESTS_NAMED)}`]
        : []),
    ];
    writer.line(` ${label && `${label} `}${line}: ${text}${tags.length > 0 ? ` [${tags.join(', ')}]` : ''}`);
    // Of a helper beside the test, the call says more than the assertion that all its callers share.
    const call = callers.at(-1);
    if (call?.file === place.file) writer.line(`   ${call.line}: ${writer.sourceLine(call)}`);
    else if (routine !== undefined) writer.line(`   ${writer.sourceLine(place)}`);
  }
}

export function renderTest(writer: AnswerWriter, report: TestReport): void {
  new TestWriter(writer, report).write();
}
