// Builds an answer: lines of text, and rows grouped by file and routine, within the limit and the size cap.

import { groupBy, runsOf } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import { printable, printableCode, someOf } from '../../base/words.ts';
import type { Index } from '../../indexer/index.ts';
import type { FileRange } from '../../query/navigate/spans.ts';
import type { EachTarget } from '../schema/parameters.ts';
import type { Answer, Mark, Row, Style } from './answer.ts';
import { doubtWording, rowLines, type Shown, type Span } from './row-lines.ts';
import { Sources } from './sources.ts';

/** About 8,000 tokens of Pascal, less room for the closing lines. An explicit `limit` lifts it. */
export const MAX_ANSWER_LENGTH = 24_000;
/** More rows than this cannot fit under the cap, and an arbitrary subset of them would only waste tokens. */
const TOO_MANY_ROWS = 400;
const ROWS_AS_SAMPLE = 40;
const FILES_NAMED_WHEN_CUT = 3;

export interface ListedRow extends Row {
  /** The routine or type that it sits in. */
  container?: string | undefined;
  /** Shown instead of the source line. */
  text?: string | undefined;
  /** Shown in brackets after the text. */
  tag?: string | undefined;
  /** Why it is only possible. It follows the tag, and is not repeated from the line above. */
  doubt?: string | undefined;
}

export interface RowOptions {
  /** A line above the rows. It is written even if they are all cut, so it should hold their count. */
  title?: string | undefined;
  /** How many to show when the caller set no limit. */
  most?: number | undefined;
  /** The last line counts the rows that `most` cuts, and does not name their files. */
  hidesCutFiles?: boolean;
}

function rowOf(row: Row): Row {
  const { file, line, column, role, certainty, implicit, rule, caveat, oldText, newText, hash, newFile, patches } = row;
  return {
    file,
    line,
    column,
    role,
    ...(certainty && { certainty }),
    ...(implicit && { implicit }),
    ...(row.when && { when: row.when }),
    ...(rule && { rule }),
    ...(row.message && { message: row.message, code: row.code, endLine: row.endLine, endColumn: row.endColumn }),
    ...(caveat && { caveat }),
    ...(hash && { oldText, newText, hash, newFile, patches }),
  };
}

/** Anything beyond ASCII but the ellipsis and the arrows of the answers themselves. */
const MAY_BE_GARBLED = /[^\0-\x7f\u2026\u2190-\u2194]/;

export class AnswerWriter extends Sources {
  /** The lines of files that the answer quotes whole. A renderer adds them, so that an edit knows what was seen. */
  readonly quoted: FileRange[] = [];
  /** The rows of a renderer that truncates them itself, and says so itself. It must set `total` too. */
  ownRows: Row[] | undefined;
  /** Where there are more rows than were shown or cut. */
  total: number | undefined;
  /** A last line, below the count of what was cut. */
  footer: string | undefined;
  incomplete: Answer['incomplete'];
  private text = '';
  private readonly marks: Mark[] = [];
  private readonly shown: Row[] = [];
  private readonly cut: Row[] = [];
  private readonly cutQuietly = new Set<Row>();
  /** What counts against the size cap. */
  private length = 0;
  /** The text up to this offset has been checked for an encoding warning. */
  private warnedUpTo = 0;

  constructor(
    index: Index | undefined,
    readonly limit: number | undefined,
  ) {
    super(index);
  }

  private append(spans: readonly Span[]): void {
    for (const [text, style] of spans) {
      if (style && text) this.marks.push({ style, start: this.text.length, end: this.text.length + text.length });
      this.text += text;
    }
    this.text += '\n';
  }

  private styledLine(spans: readonly Span[]): void {
    const before = this.text.length;
    this.append(spans.map(([text, style]) => [printable(text), style]));
    this.length += this.text.length - before;
  }

  /** A header or a note. It is never cut. The first is the answer's heading. */
  line(text: string, style: Style | undefined = this.text ? undefined : 'heading'): void {
    this.styledLine([[text, style]]);
  }

  /** Keeps tabs. The renderer caps these lines itself. */
  verbatim(text: string, lineNumber?: number): void {
    const kept = printableCode(text);
    if (lineNumber === undefined) this.append([[kept, this.text ? undefined : 'heading']]);
    else this.append([[`${lineNumber}`, 'line-number'], [kept && ` ${kept}`]]);
  }

  /** Whether one more row may be shown. */
  get hasRoom(): boolean {
    return this.limit === undefined ? this.length < MAX_ANSWER_LENGTH : this.shown.length < this.limit;
  }

  /** Rows that a tool lays out itself: the text is written only if there is room. Returns whether there was. */
  row(row: Row, ...text: string[]): boolean {
    const { hasRoom } = this;
    (hasRoom ? this.shown : this.cut).push(rowOf(row));
    if (hasRoom) for (const line of text) this.line(line);
    return hasRoom;
  }

  /** A row that the tool itself leaves out. */
  cutRow(row: Row): void {
    this.cut.push(row);
  }

  /** Writes them in the given order, under a heading for each run of one file and one container. */
  rows(entries: readonly ListedRow[], options: RowOptions = {}): void {
    const { title, most = entries.length > TOO_MANY_ROWS ? ROWS_AS_SAMPLE : undefined } = options;
    if (entries.length === 0) return;
    const showsAny = this.hasRoom && (this.limit !== undefined || most !== 0);
    if (title) this.line(showsAny ? title : title.replace(/:$/, '.'), 'heading');
    const { length } = this;
    const shown: Shown[] = [];
    for (const entry of entries) {
      const isWanted = this.limit !== undefined || shown.length < (most ?? Number.POSITIVE_INFINITY);
      if (!isWanted) this.cut.push(entry);
      if (!isWanted && options.hidesCutFiles) this.cutQuietly.add(entry);
      if (!isWanted || !this.row(entry)) continue;
      const text = entry.text ?? this.sourceLine(entry);
      const previous = shown.at(-1)?.entry;
      const file = previous?.file === entry.file ? '' : this.path(entry.file);
      const container = previous?.container === entry.container ? '' : entry.container;
      const doubt = previous?.doubt === entry.doubt ? '' : entry.doubt;
      this.length += `${file} ${container} ${entry.line}: ${text} [${entry.tag ?? ''}${doubt ?? ''}]`.length;
      shown.push({ entry, text });
    }
    // Drop the estimate above: each line adds its real length as it is written.
    this.length = length;
    const worded = doubtWording();
    for (const inFile of runsOf(shown, ({ entry }) => entry.file)) {
      this.line(this.path(inFile[0].entry.file), 'file');
      for (const line of rowLines(inFile, worded)) this.styledLine(line);
    }
  }

  /** Renders the result for each target, and a line for each that was refused. */
  each<T>(results: EachTarget<T>, render: (result: T) => void): void {
    for (const result of results) {
      if (!(result instanceof QueryError)) render(result);
      else for (const line of `Error: ${result.message}`.split('\n')) this.line(line);
    }
  }

  /** For text of files whose code page is in doubt. A row about the encoding says so itself. */
  warnOfEncoding(): void {
    if (this.shown.length > 0 && MAY_BE_GARBLED.test(this.text.slice(this.warnedUpTo))) {
      const told = new Set(this.shown.filter(({ rule }) => rule === 'encoding').map(({ file }) => file));
      const warning = this.encodingDoubt(this.shown.map(({ file }) => file).filter((file) => !told.has(file)));
      if (warning) this.line(warning);
    }
    this.warnedUpTo = this.text.length;
  }

  finish(): Answer {
    if (this.cut.length > 0 && this.limit !== 0) {
      const named = this.cut.filter((row) => !this.cutQuietly.has(row));
      const files = [...groupBy(named, ({ file }) => file)]
        .sort(([, first], [, second]) => second.length - first.length)
        .map(([file, rows], i) => (i < FILES_NAMED_WHEN_CUT ? `${this.path(file)} ${rows.length}` : file));
      const places = files.length > 0 ? ` (${someOf(files, FILES_NAMED_WHEN_CUT)})` : '';
      this.line(`${this.cut.length} more cut${places}; raise limit to see them.`);
    }
    this.warnOfEncoding();
    if (this.footer) this.line(this.footer);
    const { marks, shown, cut, ownRows: rows = shown, total = shown.length + cut.length } = this;
    return { text: this.text.slice(0, -1), marks, rows, total, incomplete: this.incomplete };
  }
}
