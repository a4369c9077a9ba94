// The answer of `compile`.
import { groupBy } from '../../base/collections.ts';
import { clipped, counted, someNames, someOf } from '../../base/words.ts';
import type { Built, Outcome } from '../../run/build/batch.ts';
import type { Comparison } from '../../run/build/compare.ts';
import type { Report } from '../../run/build/compile.ts';
import type { Message } from '../../run/build/place.ts';
import type { RunOutcome } from '../../run/build/run.ts';
import type { Row } from '../answer/answer.ts';
import type { AnswerWriter } from '../answer/writer.ts';

const MAX_ERRORS = 30;
const MAX_WARNINGS = 20;
const MAX_TEXT_LENGTH = 300;
const MAX_SOURCE_LENGTH = 140;
const PLACES_NAMED = 8;

function keyOf({ file, line, column, code, text }: Message): string {
  return [file, line, column, code, text].join('\n');
}

/** The text before the message's line number, the text after it, and for an error the source line. */
function wordsOf({ severity, code, text, container, source = '' }: Message, role: string | undefined): string[] {
  const label = [role ? undefined : severity, code].filter(Boolean).join(' ');
  const quoted = severity === 'error' && source.trim() ? [`   ${clipped(source.trim(), MAX_SOURCE_LENGTH)}`] : [];
  return [container ? `${container} ` : '', `${label}: ${clipped(text, MAX_TEXT_LENGTH)}`, ...quoted];
}

class ReportWriter {
  /** Projects that share a unit would each repeat its messages. */
  private readonly told = new Set<string>();
  private rowsShown = 0;

  constructor(private readonly writer: AnswerWriter) {}

  write({ outcomes, isBare, leftOut, isNoneBuiltYet }: Report): void {
    const { writer } = this;
    if (outcomes.length === 0) {
      const names = someNames(writer.projects.all, PLACES_NAMED);
      writer.line(`Nothing was built: no change reaches a member. Pass member to build one: ${names}.`);
    }
    for (const outcome of outcomes) {
      const { project, result } = outcome;
      if ('succeeded' in result)
        this.writeBuilt(this.titleOf(outcome, result, isBare), result, outcome.subject.isAlone);
      else if ('skipped' in result) writer.line(`${project.name}: not built, as ${result.skipped}.`);
      else {
        // A script that reads only the rows must see this too.
        const message = `${project.name}: not built. ${result.failure.message}`;
        writer.row({ file: project.projectFile, line: 1, column: 1, role: 'error', rule: 'not-built', message });
        writer.line(message);
      }
    }
    if (leftOut.length > 0)
      writer.line(`Also reached, and not built: ${someNames(leftOut, PLACES_NAMED)}. Pass one as member.`);
    const unbuilt = [...outcomes.flatMap(({ project, result }) => ('skipped' in result ? project : [])), ...leftOut];
    if (isNoneBuiltYet) writer.incomplete = 'No member has been built. Pass member.';
    else if (unbuilt.length > 0) writer.incomplete = `Not built: ${someNames(unbuilt, PLACES_NAMED)}.`;
  }

  private titleOf({ project, subject }: Outcome, { compilerName }: Built, isBare: boolean): string {
    const configuration = /^default$/i.test(project.configuration) ? [] : [project.configuration];
    const how = [...configuration, project.platform, compilerName].join(', ');
    if (!subject.isAlone) return `${project.name} (${how})`;
    const settings = isBare ? "no member's settings" : `settings of ${project.name}`;
    return `${subject.file ? this.writer.path(subject.file) : 'code'} (${settings}, ${how})`;
  }

  private writeBuilt(title: string, built: Built, isAlone: boolean): void {
    const { writer } = this;
    const { succeeded, errors, warnings, knownWarnings, product } = built;
    const count = (severity: string): string[] => {
      const { length } = warnings.filter((each) => each.severity === severity);
      return length > 0 ? [counted(length, isAlone ? severity : `new ${severity}`)] : [];
    };
    const counts = [
      succeeded ? 'built' : 'failed',
      counted(errors.length, 'error'),
      ...count('warning'),
      ...count('hint'),
      ...(knownWarnings > 0 ? [`${counted(knownWarnings, 'earlier message')} not repeated`] : []),
    ];
    writer.line(`${title}: ${counts.join(', ')}; ${built.seconds.toFixed(1)} s`);
    const untold = (messages: Message[]): Message[] => messages.filter((each) => !this.told.has(keyOf(each)));
    const repeated = errors.length + warnings.length - untold([...errors, ...warnings]).length;
    this.writeMessages(untold(errors), MAX_ERRORS);
    for (const line of built.output) writer.line(`  ${clipped(line, MAX_TEXT_LENGTH)}`);
    this.writeMessages(untold(warnings), MAX_WARNINGS);
    if (repeated > 0) writer.line(`${repeated} as above.`);
    for (const each of [...errors, ...warnings]) this.told.add(keyOf(each));
    for (const note of built.notes) writer.line(clipped(note, MAX_TEXT_LENGTH));
    if (built.comparison) this.writeComparison(built.comparison, succeeded);
    if (product) writer.line(`Output: ${product}`);
    if (built.run) this.writeRun(built.run);
  }

  private fileName({ file, isInCode }: Message): string {
    return isInCode ? 'code' : this.writer.path(file);
  }

  /** Under a heading for each file. The most severe are chosen first, and then sorted. */
  private writeMessages(messages: readonly Message[], most: number, role?: string): void {
    const { writer } = this;
    const rowOf = (one: Message): Row => ({ ...one, role: role ?? one.severity, rule: one.code, message: one.text });
    const room = writer.hasRoom
      ? Math.min(messages.length, writer.limit === undefined ? most : writer.limit - this.rowsShown)
      : 0;
    this.rowsShown += room;
    for (const inFile of groupBy(messages.slice(0, room), ({ file }) => file).values()) {
      writer.line(this.fileName(inFile[0] as Message), 'file');
      const sorted = inFile.toSorted((first, second) => first.line - second.line);
      for (const alike of groupBy(sorted, (each) => wordsOf(each, role).join('\n')).values()) {
        const [container, said, ...quoted] = wordsOf(alike[0] as Message, role);
        const lines = new Set(alike.flatMap(({ line, hasLine }) => (hasLine ? line : [])));
        writer.line(` ${container}${lines.size > 0 ? `${[...lines].join()}: ` : ''}${said}`);
        for (const line of quoted) writer.line(line);
        for (const message of alike) writer.row(rowOf(message));
      }
    }
    for (const message of messages.slice(room)) writer.cutRow(rowOf(message));
  }

  private writeComparison({ both, onlyCompiler, onlyOurs }: Comparison, succeeded: boolean): void {
    const { writer } = this;
    const places = (messages: Message[], withRule = false): string => {
      const all = messages.map(
        (each) => `${this.fileName(each)}${each.hasLine ? `:${each.line}` : ''}${withRule ? ` ${each.code}` : ''}`,
      );
      return someOf([...new Set(all)], PLACES_NAMED);
    };
    const agrees = onlyCompiler.length + onlyOurs.length === 0;
    writer.line(
      `diagnostics ${agrees ? 'agrees with' : 'differs from'} the compiler${agrees && both.length === 0 ? ': no errors.' : '.'}`,
    );
    if (both.length > 0) writer.line(`Both: ${places(both, true)}`);
    if (onlyCompiler.length > 0) writer.line(`Only the compiler: ${places(onlyCompiler)}`);
    if (onlyOurs.length === 0) return;
    writer.line(`Only diagnostics${succeeded ? '' : ' (the compiler may have stopped before)'}:`);
    this.writeMessages(onlyOurs, MAX_WARNINGS, 'diagnostic');
  }

  private writeRun(run: RunOutcome): void {
    const { writer } = this;
    if ('refusal' in run) {
      writer.line(`Not run: ${run.refusal}`);
      return;
    }
    const { exitCode, endedBy, stoppedAfter, head, cutBytes, tail } = run;
    const ending = exitCode === undefined ? `ended by ${endedBy}` : `exit code ${exitCode}`;
    writer.line(
      `Ran: ${stoppedAfter ? `timed out, and was stopped after ${stoppedAfter} s` : ending}${head ? '. It printed:' : ', no output.'}`,
    );
    const text = cutBytes > 0 ? `${head}\n[${cutBytes} bytes cut]\n${tail}` : head;
    if (head) for (const line of text.replace(/\r?\n$/, '').split(/\r?\n/)) writer.line(line);
  }
}

export function renderCompile(writer: AnswerWriter, report: Report): void {
  new ReportWriter(writer).write(report);
}
