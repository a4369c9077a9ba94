// The answer of `debug`.

import { runsOf } from '../../base/collections.ts';
import { splitLines } from '../../base/lines.ts';
import { clipped, counted } from '../../base/words.ts';
import type { Output } from '../../run/build/output.ts';
import type { Named, Place } from '../../run/debug/model.ts';
import type {
  BreakpointFact,
  FrameFact,
  Halt,
  Handled,
  Position,
  Reason,
  Report,
  ThreadFact,
} from '../../run/debug/report.ts';
import type { AnswerWriter } from '../answer/writer.ts';
import { renderCompile } from './compile.ts';

/** In characters: of the locals of a stop, and of those that were asked for. */
const LOCALS_LENGTH = { stop: 900, asked: 6000 };
const MAX_MESSAGE_LENGTH = 400;
const MAX_CHANGE_LENGTH = 140;
const HANDLED_NAMED = 3;
const FILES_NAMED = 3;

function onOneLine(text: string, most: number): string {
  return clipped(splitLines(text.trim()).join(' '), most);
}

class DebugWriter {
  constructor(
    private readonly writer: AnswerWriter,
    private readonly report: Report,
  ) {}

  write(): void {
    const { writer, report } = this;
    const {
      halt,
      position,
      locals,
      values = [],
      change,
      stack,
      threads,
      registers,
      instructions,
      breakpoints,
    } = report;
    if (halt) writer.line(this.headingOf(halt, position));
    else if (position?.frames[0]) writer.line(`Frame ${position.frames[0].number}: ${position.frames[0].routine}`);
    if (position) this.writePosition(position, halt?.kind === 'stopped' ? 'stop' : 'frame');
    if (locals)
      this.writeLocals(
        locals.filter(({ name }) => !values.some((each) => each.name === name)),
        halt ? LOCALS_LENGTH.stop : LOCALS_LENGTH.asked,
      );
    if (report.repeatedLocals?.length) writer.line(`As before: ${report.repeatedLocals.join(', ')}`);
    for (const { name, text, isError } of values) writer.line(isError ? `Error: ${text}` : `${name} = ${text}`);
    if (change) writer.line(`${change.name} = ${change.now} (was ${change.before})`);
    if (stack) this.writeStack(stack);
    if (threads) this.writeThreads(threads);
    if (report.moreThreads?.length)
      writer.line(`More threads: ${clipped(report.moreThreads.join(', '), MAX_MESSAGE_LENGTH)}`);
    if (registers) writer.line(registers.map(({ name, text }) => `${name}=${text}`).join(' '));
    for (const run of runsOf(instructions ?? [], ({ line }) => String(line)))
      for (const [at, { address, text, line }] of run.entries())
        writer.line(`${address} ${text}${at === 0 && line ? ` ; line ${line}` : ''}`);
    if (breakpoints) this.writeBreakpoints(breakpoints, halt !== undefined);
    this.writeHandled(report.handled ?? []);
    if (report.output) this.writeOutput(report.output);
    if (report.changedFiles?.length)
      writer.line(
        `Changed since the build: ${writer.paths(report.changedFiles, FILES_NAMED)}. Lines and code are those of the build until the next start.`,
      );
    for (const note of report.notes ?? []) writer.line(note);
  }

  private wordsOf(reason: Reason): string {
    switch (reason.kind) {
      case 'breakpoint':
        return `Breakpoint ${reason.id}`;
      case 'failed-condition':
        return `Breakpoint ${reason.id}, whose condition fails (${reason.message}),`;
      case 'watch': {
        const [before, now] = [reason.before, reason.now].map((text) => clipped(text, MAX_CHANGE_LENGTH));
        return `Watch ${reason.id}: ${reason.name} went from ${before} to ${now}${reason.writtenAt ? ` at ${this.writer.spot(reason.writtenAt)}` : ''}. Stopped`;
      }
      case 'exception':
        return `Exception ${reason.className}${reason.message && `: ${onOneLine(reason.message, MAX_MESSAGE_LENGTH)}`}, raised`;
      case 'other':
        return `Stopped (${reason.text})`;
      default:
        return { step: 'Stepped, now', line: 'Reached the line', pause: 'Paused', attach: 'Attached, and paused' }[
          reason.kind
        ];
    }
  }

  private headingOf(halt: Halt, position: Position | undefined): string {
    const { frames: [top] = [], within, thread } = position ?? {};
    const where = `${top ? ` in ${within ? `${within}, called from ` : ''}${top.routine}` : ''}${thread === undefined ? '' : `, thread ${thread}`}`;
    if (halt.kind === 'stopped') return this.wordsOf(halt.reason) + where;
    if (halt.kind === 'running')
      return `Still running after ${halt.seconds} s, just now${where}. Use pause, continue to wait longer, or stop.`;
    if (halt.kind === 'ended')
      return halt.isDetached ? 'Detached; the program runs on.' : 'Stopped; the program was ended.';
    if (halt.signal) return `The program was killed by ${halt.signal}.`;
    return halt.exitCode === undefined ? 'The program has ended.' : `The program exited with code ${halt.exitCode}.`;
  }

  private spotOf({ place, foreignPlace }: FrameFact): string | undefined {
    return place ? this.writer.spot(place) : foreignPlace;
  }

  private addRow(place: Place, role: string, text: string): void {
    this.writer.row({ ...place, column: 1, role }, text);
  }

  private writePosition({ frames: [top, ...callers], compiledLine = '', isCut }: Position, role: string): void {
    const { writer } = this;
    if (top?.place) {
      const isChanged = this.report.changedFiles?.includes(top.place.file);
      const source = isChanged
        ? clipped(compiledLine, MAX_CHANGE_LENGTH)
        : writer.sourceLine({ ...top.place, column: 1 });
      this.addRow(top.place, role, `${writer.spot(top.place)}: ${source}`);
    } else if (top)
      writer.line(
        top.foreignPlace ? `${top.foreignPlace}, which is not in the workspace` : 'There is no source for it.',
      );
    const shown = callers.map((frame) =>
      [`#${frame.number}`, frame.routine, this.spotOf(frame) ?? []].flat().join(' '),
    );
    if (shown.length > 0) writer.line(`From: ${shown.join(', ')}${isCut ? ', …' : ''}`);
  }

  private writeLocals(locals: readonly Named[], most: number): void {
    let left = most;
    const cut: string[] = [];
    for (const { name, text } of locals) {
      left -= name.length + text.length;
      if (left < 0 && name !== locals[0]?.name) cut.push(name);
      else this.writer.line(`${name} = ${text}`);
    }
    if (cut.length > 0) this.writer.line(`More locals: ${clipped(cut.join(', '), MAX_MESSAGE_LENGTH)}`);
    if (locals.length === 0 && !this.report.halt) this.writer.line('No locals.');
  }

  /** A recursion's frames share a line. */
  private writeStack({ frames, within, isCut }: Position): void {
    const { writer } = this;
    if (within) writer.line(`(in ${within})`);
    for (const run of runsOf(frames, (frame) => `${frame.routine} ${this.spotOf(frame)}`)) {
      const [frame] = run;
      const text = [
        `#${frame.number}${run.length > 1 ? `-${run.at(-1)?.number}` : ''}`,
        frame.routine,
        this.spotOf(frame) ?? [],
      ]
        .flat()
        .join(' ');
      if (frame.place) this.addRow(frame.place, 'frame', text);
      else writer.line(text);
    }
    if (isCut) writer.line('The stack goes on.');
  }

  private writeThreads(threads: readonly ThreadFact[]): void {
    for (const { id, name, isCurrent, top } of threads)
      this.writer.line(
        [`Thread ${id} ${name}${isCurrent ? ' (current)' : ''}:`, top?.routine ?? [], (top && this.spotOf(top)) ?? []]
          .flat()
          .join(' '),
      );
  }

  private writeBreakpoints(breakpoints: readonly BreakpointFact[], isAtEnd: boolean): void {
    const { writer } = this;
    writer.line(
      isAtEnd
        ? 'It did not stop at:'
        : `${counted(breakpoints.length, 'breakpoint')}${breakpoints.length > 0 ? ':' : '.'}`,
    );
    for (const { id, place, name, isWatch, isPending, condition, hits } of breakpoints) {
      const subject = place ? writer.spot(place) : `${isWatch ? 'watch' : 'raise of'} ${name}`;
      const text = `${id} ${subject}${condition ? ` if ${condition}` : ''}${hits ? ` from hit ${hits}` : ''}${isPending ? ' (not confirmed by the debugger)' : ''}`;
      if (place) this.addRow(place, 'breakpoint', text);
      else writer.line(text);
    }
  }

  private writeHandled(handled: readonly Handled[]): void {
    const { writer } = this;
    for (const { className, message, place, count } of handled.slice(0, HANDLED_NAMED)) {
      const said = message && `: ${onOneLine(message, MAX_CHANGE_LENGTH)}`;
      writer.line(
        `Handled by the program: ${className}${said}${place ? `, raised at ${writer.spot(place)}` : ''}${count > 1 ? `, ${count} times` : ''}`,
      );
    }
    if (handled.length > HANDLED_NAMED)
      writer.line(
        `And at ${counted(handled.length - HANDLED_NAMED, 'more place')}. A breakpoint {symbol: "Exception"} stops at each.`,
      );
  }

  private writeOutput({ head, cutBytes, tail }: Output): void {
    if (!head) return;
    this.writer.line('Output:');
    // The cut goes through lines, of which the pieces are dropped too.
    const text =
      cutBytes > 0
        ? `${head.replace(/\n.*$/, '')}\n[about ${cutBytes} bytes cut]\n${tail.replace(/^.*\n(?=.)/, '')}`
        : head;
    // A terminal's colours and cursor movements.
    const plain = text.replace(/\p{Cc}\[[\d;?]*[A-Za-z]/gu, (code) => (code.charCodeAt(0) === 27 ? '' : code));
    for (const line of plain.replace(/\r?\n$/, '').split(/\r?\n/)) this.writer.line(line);
  }
}

export function renderDebug(writer: AnswerWriter, report: Report): void {
  if (report.failedBuild) renderCompile(writer, { outcomes: report.failedBuild, isBare: false, leftOut: [] });
  else new DebugWriter(writer, report).write();
}
