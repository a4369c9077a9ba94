// The `source` tool. It keeps tabs and indentation, so that its text can anchor an edit.
import * as v from 'valibot';
import { QueryError } from '../../base/errors.ts';
import { noteShown } from '../../edit/seen.ts';
import type { Index, RoutineSymbol } from '../../indexer/index.ts';
import { overridersOf } from '../../query/navigate/hierarchy.ts';
import { readFile } from '../../query/navigate/read.ts';
import { type Part, type Passage, passagesAround, passagesOf } from '../../query/navigate/source.ts';
import { type FileRange, type LineRange, parseLineRange } from '../../query/navigate/spans.ts';
import { skippedRanges } from '../../query/status/defines.ts';
import { originOf, resolveUnitFile } from '../../query/targets/files.ts';
import { resolveTarget, type TargetInput } from '../../query/targets/target.ts';
import { onlyInNote, PARTIAL_NOTE, withNotes } from '../answer/lists.ts';
import { namesOf } from '../answer/mentions.ts';
import { counted, printable, relativePath, someOf } from '../answer/text.ts';
import { AnswerWriter, MAX_ANSWER_LENGTH } from '../answer/writer.ts';
import { limit, targetInputs, targetParameters, targets } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

const MAX_LINE_LENGTH = 2000;
const LINES_AROUND = 5;
const RANGES_NAMED = 8;
const OVERRIDES_NAMED = 8;
const WHOLE_FILE = { first: 1, last: Number.POSITIVE_INFINITY };

interface Request {
  part?: Part | undefined;
  lines: LineRange | undefined;
}

interface Found {
  passages: Passage[];
  /** Where the code of an abstract method is. */
  overriders?: RoutineSymbol[];
}

function rangeText({ first, last }: LineRange): string {
  return last > first ? `${first}-${last}` : String(first);
}

function clipped(ranges: readonly FileRange[], lines: LineRange | undefined): FileRange[] {
  return ranges
    .map((range) => ({
      ...range,
      first: Math.max(range.first, lines?.first ?? 1),
      last: Math.min(range.last, lines?.last ?? range.last),
    }))
    .filter(({ first, last }) => first <= last);
}

function plainLines(index: Index, file: string, lines: LineRange, title: string): Passage {
  const all = index.files.lines(file);
  const lineCount = all.at(-1) === '' ? all.length - 1 : all.length;
  const ranges = clipped([{ file, first: 1, last: lineCount }], lines);
  if (ranges.length === 0)
    throw new QueryError('out-of-range', `${relativePath(index, file)} has only ${counted(lineCount, 'line')}.`);
  return { file, line: lines.first, column: 1, title, role: 'text', ranges, onlyIn: undefined };
}

function passagesAtLine(index: Index, file: string, line: number, { part, lines }: Request): Passage[] {
  const near = lines ?? { first: Math.max(1, line - LINES_AROUND), last: line + LINES_AROUND };
  const around = passagesAround(index, file, line, part);
  return around.length > 0 ? around : [plainLines(index, file, near, `No compiled declaration holds line ${line} of`)];
}

async function passagesFor(index: Index, input: TargetInput, { part, lines }: Request): Promise<Found> {
  const { symbol, file, line, column, name } = input;
  if (file !== undefined && (symbol ?? name ?? column) === undefined) {
    const resolved = line === undefined && lines ? readFile(index, file).file : resolveUnitFile(index, file);
    if (line !== undefined) return { passages: passagesAtLine(index, resolved, line, { part, lines }) };
    if (lines || !part) return { passages: [plainLines(index, resolved, lines ?? WHOLE_FILE, '')] };
  }
  const found = await resolveTarget(index, input);
  const overriders: RoutineSymbol[] = [];
  for (const { symbol: one } of part === 'decl' ? [] : found)
    if (one.kind === 'routine' && one.hasDirective('abstract')) overriders.push(...(await overridersOf(index, one)));
  const passages = found.flatMap((target) => {
    const own = passagesOf(index, target, part ?? (lines && target.symbol.kind === 'routine' ? 'both' : undefined));
    if (own.length > 0) return own;
    throw new QueryError('no-source', `${target.symbol.name.text} is built into the compiler and has no source.`);
  });
  return { passages, overriders };
}

/** Writes passages until the answer is full; after that, only their headings. */
class PassageWriter {
  readonly lines: string[] = [];
  /** The lines of files that there was room for. */
  readonly shown: FileRange[] = [];
  private readonly index: Index;
  private readonly writer: AnswerWriter;
  private readonly written = new Set<string>();
  private lastSubject = '';
  private room = MAX_ANSWER_LENGTH;

  constructor(index: Index, writer: AnswerWriter) {
    this.index = index;
    this.writer = writer;
  }

  write(passage: Passage, { part, lines }: Request): void {
    const key = JSON.stringify(passage.ranges);
    if (this.written.has(key)) return;
    this.written.add(key);
    if (!this.writer.row(passage)) return;
    for (const [i, range] of clipped(passage.ranges, lines).entries()) {
      const whole = passage.ranges.find(({ file }) => file === range.file) ?? range;
      const isClipped = rangeText(whole) !== rangeText(range);
      const where = `${relativePath(this.index, range.file)}:${rangeText(range)}${isClipped ? ` of ${rangeText(whole)}` : ''}`;
      const notes = [
        i === 0 && part === 'impl' && passage.role === 'declaration' && 'it has no implementation',
        originOf(this.index, range.file) === 'builtin' && PARTIAL_NOTE,
        onlyInNote(passage.onlyIn),
        this.skippedNote(range),
      ];
      // The numbers of their lines tell a routine's overloads apart well enough.
      const subject = JSON.stringify([passage.title, passage.role, range.file, notes, i]);
      const isNextOverload = subject === this.lastSubject && passage.title !== '' && !lines && this.room > 0;
      this.lastSubject = subject;
      if (!isNextOverload)
        this.add(withNotes([i > 0 ? 'continued in' : passage.title, where].filter(Boolean).join(' '), ...notes));
      this.writeText(range);
    }
  }

  add(line: string): void {
    this.lines.push(line.split('\t').map(printable).join('\t'));
    this.room -= line.length + 1;
  }

  private skippedNote({ file, first, last }: FileRange): string | false {
    const skipped = skippedRanges(this.index, file)
      .ranges.filter(({ everywhere, line, lastLine }) => everywhere && line < last && lastLine > first)
      .filter(({ line, lastLine }) => lastLine - line > 1)
      .map(({ line, lastLine }) => rangeText({ first: line + 1, last: lastLine - 1 }));
    return skipped.length > 0 && `not compiled: ${someOf(skipped, RANGES_NAMED)}`;
  }

  private writeText({ file, first, last }: FileRange): void {
    const lines = this.index.files.lines(file);
    const shown = { file, first, last: first - 1 };
    this.shown.push(shown);
    for (let line = first; line <= last; line++) {
      if (this.room <= 0) {
        const next = { file: relativePath(this.index, file), lines: rangeText({ first: line, last }) };
        this.add(`Cut; go on with ${JSON.stringify(next)}`);
        return;
      }
      shown.last = line;
      const text = lines[line - 1]?.trimEnd() ?? '';
      const rest = text.length > MAX_LINE_LENGTH ? `… (${text.length - MAX_LINE_LENGTH} more characters)` : '';
      this.add(`${line} ${text.slice(0, MAX_LINE_LENGTH)}${rest}`.trimEnd());
    }
  }
}

export const source = defineTool({
  name: 'source',
  description:
    'The numbered text of a routine, type or other declaration, with the comment above it and every overload. Use it ' +
    'instead of reading the file. file + line gives the routine around that line; file + lines, just those lines.',
  parameters: {
    ...targetParameters,
    targets,
    part: v.optional(v.pipe(v.picklist(['impl', 'decl', 'both']), v.description('Default: impl if there is one'))),
    lines: v.optional(
      v.pipe(v.string(), v.description("Only these of the file's lines: 40-80. A target may have its own")),
    ),
    limit,
  },
  run: (input, { workspace, call, caller }) =>
    workspace.ask(async (index) => {
      const writer = new AnswerWriter(index, input.limit);
      const passageWriter = new PassageWriter(index, writer);
      await writer.each(targetInputs(input, true), async ({ lines = input.lines, ...target }) => {
        const request = { part: input.part, lines: lines === undefined ? undefined : parseLineRange(lines) };
        const { passages, overriders = [] } = await passagesFor(index, target, request);
        const wanted = passages.filter(({ ranges }) => clipped(ranges, request.lines).length > 0);
        const title = passages[0]?.title;
        if (wanted.length === 0) {
          const ranges = passages.flatMap((passage) => passage.ranges.map(rangeText));
          throw new QueryError(
            'out-of-range',
            `${title} is at lines ${someOf(ranges, RANGES_NAMED)}. Pass some of those as lines.`,
          );
        }
        if (input.limit === 0) writer.line(`${title || 'Text'}: ${counted(wanted.length, 'passage')}`);
        for (const passage of wanted) passageWriter.write(passage, request);
        if (overriders.length > 0) passageWriter.add(`It is abstract; see ${namesOf(overriders, OVERRIDES_NAMED)}.`);
      });
      noteShown(caller, index, passageWriter.shown);
      const answer = writer.finish();
      const note = writer.doubtNote(passageWriter.lines) ?? [];
      return { ...answer, text: [passageWriter.lines, note, answer.text].flat().join('\n').trim() };
    }, call),
});
