// Maps between offsets in the preprocessor's output and positions in the source files.
//
// The output is cut into segments, each a range of one source line. Most are encoded in one number, as deltas from the
// segment before. The others take four: negated flags and file, offset, line, column. A last segment marks the end of
// the text.
import { bisect } from '../../base/collections.ts';
import type { FilePoint } from './model.ts';

/** The character before the segment is a separator, which stands for no compiled text. */
const AFTER_SEPARATOR = 1;
/** The whole segment maps to one position: the use of a macro. */
const PINNED = 2;
const FLAG_BITS = 2;

// The short form, from the lowest bit: AFTER_SEPARATOR, then ten bits each for column, line step and offset step.
const FIELD_LIMIT = 1 << 10;
const FIELD_MASK = FIELD_LIMIT - 1;

/** Sorting the segments by line takes about as long as so many passes over them. */
const SEARCHES_WITHOUT_ORDER = 100;

export const LONGEST_JOURNAL = 200;

export class PositionWriter {
  /** While it is set, it gets the arguments of each call of `add`. */
  journal: Parameters<PositionWriter['add']>[] | undefined;
  private numbers = new Int32Array(1024);
  private length = 0;
  private at = 0;
  private file = -1;
  private line = 0;
  private column = 0;
  private pinned = false;

  /** Notes where the output from offset `at` on was written. */
  add(at: number, file: number, line: number, column: number, afterSeparator: boolean, pinned: boolean): void {
    if (this.journal && this.journal.length < LONGEST_JOURNAL)
      this.journal.push([at, file, line, column, afterSeparator, pinned]);
    const step = at - this.at;
    const sameKind = file === this.file && pinned === this.pinned;
    if (sameKind && line === this.line && column === this.column + (pinned ? 0 : step)) return;
    if (this.length + 4 > this.numbers.length) {
      const grown = new Int32Array(this.numbers.length * 4);
      grown.set(this.numbers);
      this.numbers = grown;
    }
    const lineStep = line - this.line;
    const flags = (afterSeparator ? AFTER_SEPARATOR : 0) | (pinned ? PINNED : 0);
    if (sameKind && !pinned && ((step | lineStep | column) & ~FIELD_MASK) === 0) {
      this.numbers[this.length++] = flags | (column << 1) | (lineStep << 11) | (step << 21);
    } else {
      this.numbers.set([~((file << FLAG_BITS) | flags), at, line, column], this.length);
      this.length += 4;
    }
    this.at = at;
    this.file = file;
    this.line = line;
    this.column = column;
    this.pinned = pinned;
  }

  finish(textLength: number): Int32Array {
    const positions = new Int32Array(this.length + 4);
    positions.set(this.numbers.subarray(0, this.length));
    positions.set([~0, textLength, 1, 1], this.length);
    return positions;
  }
}

export class PositionMap {
  private readonly starts: Int32Array;
  private readonly lines: Int32Array;
  private readonly columns: Int32Array;
  /** The file, shifted, and the flags. */
  private readonly origins: Int32Array;
  /** Not counting the one that marks the end. */
  private readonly count: number;
  private lastFound = 0;
  private searches = 0;
  private inFileOrder: Int32Array | undefined;

  constructor(positions: Int32Array) {
    this.starts = new Int32Array(positions.length);
    this.lines = new Int32Array(positions.length);
    this.columns = new Int32Array(positions.length);
    this.origins = new Int32Array(positions.length);
    let count = 0;
    let origin = 0;
    let at = 0;
    let line = 0;
    for (let i = 0; i < positions.length; count++) {
      const first = positions[i++] as number;
      if (first < 0) {
        origin = ~first;
        at = positions[i++] as number;
        line = positions[i++] as number;
        this.columns[count] = positions[i++] as number;
      } else {
        origin = (origin & ~AFTER_SEPARATOR) | (first & AFTER_SEPARATOR);
        at += first >> 21;
        line += (first >> 11) & FIELD_MASK;
        this.columns[count] = (first >> 1) & FIELD_MASK;
      }
      this.origins[count] = origin;
      this.starts[count] = at;
      this.lines[count] = line;
    }
    this.count = count - 1;
  }

  /** The offset just past a token gives the position just past it, so the ends of ranges map too. */
  locate(offset: number): FilePoint {
    if (this.count <= 0) return { file: 0, line: 1, column: 1 };
    const segment = this.segmentAt(offset);
    const origin = this.origins[segment] as number;
    const into = origin & PINNED ? 0 : offset - (this.starts[segment] as number);
    return {
      file: origin >> FLAG_BITS,
      line: this.lines[segment] as number,
      column: (this.columns[segment] as number) + into,
    };
  }

  /** Empty for a position that is not compiled; several for an include that is spliced in more than once. */
  offsetsOf({ file, line, column }: FilePoint): number[] {
    const offsets: number[] = [];
    for (const segment of this.segmentsOfLine(file, line)) {
      const start = this.starts[segment] as number;
      const into = column - (this.columns[segment] as number);
      const length = (this.origins[segment] as number) & PINNED ? 1 : this.endOf(segment) - start;
      if (into >= 0 && into < length) offsets.push(start + into);
    }
    return offsets;
  }

  /** The ranges of output that come from a line, in ascending order. `end` is exclusive. */
  offsetsOfLine(file: number, line: number): { start: number; end: number }[] {
    const ranges: { start: number; end: number }[] = [];
    let previous = -1;
    for (const segment of this.segmentsOfLine(file, line)) {
      const last = ranges.at(-1);
      const goesOn = segment === previous + 1 && (this.columns[segment] as number) > (this.columns[previous] as number);
      if (last && goesOn) last.end = this.endOf(segment);
      else ranges.push({ start: this.starts[segment] as number, end: this.endOf(segment) });
      previous = segment;
    }
    return ranges;
  }

  private endOf(segment: number): number {
    return (this.starts[segment + 1] as number) - ((this.origins[segment + 1] as number) & AFTER_SEPARATOR);
  }

  private segmentAt(offset: number): number {
    const starts = this.starts;
    const near = Math.min(this.lastFound + 4, this.count);
    let low = 0;
    let high = this.count;
    if (offset >= (starts[this.lastFound] as number) && offset < (starts[near] as number)) {
      low = this.lastFound;
      high = near;
    }
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if ((starts[middle] as number) <= offset) low = middle;
      else high = middle;
    }
    this.lastFound = low;
    return low;
  }

  private compareTo(segment: number, file: number, line: number): number {
    return ((this.origins[segment] as number) >> FLAG_BITS) - file || (this.lines[segment] as number) - line;
  }

  private segmentsOfLine(file: number, line: number): Iterable<number> {
    if (this.searches++ >= SEARCHES_WITHOUT_ORDER) return this.orderedSegmentsOfLine(file, line);
    const segments: number[] = [];
    for (let at = this.lines.indexOf(line); at >= 0 && at < this.count; at = this.lines.indexOf(line, at + 1))
      if ((this.origins[at] as number) >> FLAG_BITS === file) segments.push(at);
    return segments;
  }

  private orderedSegmentsOfLine(file: number, line: number): Int32Array {
    this.inFileOrder ??= Int32Array.from({ length: this.count }, (_, segment) => segment).sort(
      (a, b) => this.compareTo(a, (this.origins[b] as number) >> FLAG_BITS, this.lines[b] as number) || a - b,
    );
    const order = this.inFileOrder;
    const low = bisect(order, (segment) => this.compareTo(segment, file, line) >= 0);
    const high = bisect(order, (segment) => this.compareTo(segment, file, line) > 0);
    return order.subarray(low, high);
  }
}
