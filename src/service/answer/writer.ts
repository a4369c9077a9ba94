// Builds an answer: lines of text, and rows grouped by file and routine, within the limit and the size cap.
import { groupBy } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import type { Index } from '../../indexer/index.ts';
import { doubtNote } from '../../query/diagnostics/doubtful-text.ts';
import type { Answer, Row } from '../tool.ts';
import { printable, relativePath, someOf, sourceLine } from './text.ts';

/** About 8,000 tokens of Pascal, less room for the closing lines. An explicit `limit` lifts it. */
export const MAX_ANSWER_LENGTH = 24_000;
/** More rows than this cannot fit under the cap, and filling it with an arbitrary part would only cost tokens. */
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
}

export interface RowOptions {
  /** A line above the rows. It is written even if they are all cut, so it should hold their count. */
  title?: string | undefined;
  /** How many to show when the caller set no limit. */
  most?: number | undefined;
  /** Rows of one container that read alike share a line: `12,15: text`. */
  mergeAlike?: boolean;
}

interface Shown {
  entry: ListedRow;
  text: string;
}

export function rowOf(row: Row): Row {
  const { file, line, column, role, certainty, implicit, rule, caveat, oldText, newText, hash, newFile, patches } = row;
  return {
    file,
    line,
    column,
    role,
    ...(certainty && { certainty }),
    ...(implicit && { implicit }),
    ...(rule && { rule }),
    ...(caveat && { caveat }),
    ...(hash && { oldText, newText, hash, newFile, patches }),
  };
}

/** Splits wherever the key changes, so that the order stays. */
export function runsOf<T>(items: readonly T[], keyOf: (item: T) => string | undefined): [T, ...T[]][] {
  const runs: [T, ...T[]][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && keyOf(run[0]) === keyOf(item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

function rowLines(run: readonly Shown[], mergeAlike: boolean): string[] {
  const keyOf = ({ entry, text }: Shown): string =>
    mergeAlike ? `${text}\n${entry.tag}` : `${entry.line}\n${entry.text}`;
  return [...groupBy(run, keyOf).values()].map((alike) => {
    const numbers = new Set(alike.map(({ entry }) => entry.line));
    const tags = [...new Set(alike.flatMap(({ entry }) => entry.tag ?? []))].join(', ');
    return `${[...numbers].join()}: ${alike[0]?.text}${tags && ` [${tags}]`}`;
  });
}

/** Anything beyond ASCII but the ellipsis and the arrows of the answers themselves. */
const MAY_BE_GARBLED = /[^\0-\x7f\u2026\u2190-\u2194]/;

export class AnswerWriter {
  private readonly index: Index;
  private readonly limit: number | undefined;
  private readonly lines: string[] = [];
  private readonly shown: Row[] = [];
  private readonly cut: Row[] = [];
  private length = 0;

  constructor(index: Index, limit: number | undefined) {
    this.index = index;
    this.limit = limit;
  }

  /** A header or a note. It is never cut. */
  line(text: string): void {
    this.lines.push(printable(text));
    this.length += text.length + 1;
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
    const { title, most = entries.length > TOO_MANY_ROWS ? ROWS_AS_SAMPLE : undefined, mergeAlike = false } = options;
    if (entries.length === 0) return;
    const showsAny = this.hasRoom && (this.limit !== undefined || most !== 0);
    if (title) this.line(showsAny ? title : title.replace(/:$/, '.'));
    const { length } = this;
    const shown: Shown[] = [];
    for (const entry of entries) {
      const isWanted = this.limit !== undefined || shown.length < (most ?? Number.POSITIVE_INFINITY);
      if (!isWanted) this.cut.push(entry);
      if (!isWanted || !this.row(entry)) continue;
      const text = entry.text ?? sourceLine(this.index, entry);
      const previous = shown.at(-1)?.entry;
      const file = previous?.file === entry.file ? '' : relativePath(this.index, entry.file);
      const container = previous?.container === entry.container ? '' : entry.container;
      this.length += `${file} ${container} ${entry.line}: ${text} [${entry.tag ?? ''}]`.length;
      shown.push({ entry, text });
    }
    // The estimate above has served; the lines now count themselves.
    this.length = length;
    for (const inFile of runsOf(shown, ({ entry }) => entry.file)) {
      this.line(relativePath(this.index, inFile[0].entry.file));
      for (const run of runsOf(inFile, ({ entry }) => entry.container)) {
        const { container } = run[0].entry;
        const lines = rowLines(run, mergeAlike);
        if (container && lines.length > 1) this.line(` ${container}`);
        const lead = !container ? ' ' : lines.length > 1 ? '  ' : ` ${container} `;
        for (const line of lines) this.line(lead + line);
      }
    }
  }

  /** Answers each input. One that the caller must mend gets a line, unless all fail: then it throws. */
  async each<T>(inputs: readonly T[], answer: (input: T) => Promise<void>): Promise<void> {
    const failures: QueryError[] = [];
    for (const input of inputs) {
      try {
        await answer(input);
      } catch (error) {
        if (!(error instanceof QueryError)) throw error;
        failures.push(error);
        for (const line of `Error: ${error.message}`.split('\n')) this.line(line);
      }
    }
    if (failures[0] && failures.length === inputs.length)
      throw new QueryError(failures[0].code, failures.map(({ message }) => message).join('\n'));
  }

  /** For lines that show text of files whose code page is in doubt. A row about the encoding says so itself. */
  doubtNote(lines: readonly string[]): string | undefined {
    if (!lines.some((line) => MAY_BE_GARBLED.test(line))) return undefined;
    const told = new Set(this.shown.filter(({ rule }) => rule === 'encoding').map(({ file }) => file));
    return doubtNote(
      this.index,
      this.shown.map(({ file }) => file).filter((file) => !told.has(file)),
    );
  }

  finish(): Answer {
    if (this.cut.length > 0 && this.limit !== 0) {
      const files = [...groupBy(this.cut, ({ file }) => file)]
        .sort(([, first], [, second]) => second.length - first.length)
        .map(([file, rows]) => `${relativePath(this.index, file)} ${rows.length}`);
      this.line(`${this.cut.length} more cut (${someOf(files, FILES_NAMED_WHEN_CUT)}); raise limit to see them.`);
    }
    const note = this.doubtNote(this.lines);
    if (note) this.line(note);
    return { text: this.lines.join('\n'), rows: this.shown, total: this.shown.length + this.cut.length };
  }
}
