// The hits of a pattern in one file: at most one of each role on a line.
import { bisect } from '../../base/collections.ts';
import { type FileRefused, orRefusal } from '../../base/errors.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import { lineStartsOf, pointAt } from '../../base/lines.ts';
import type { Location } from '../../base/location.ts';
import type { Index } from '../../indexer/index.ts';
import type { Guard } from './context.ts';
import type { Match, Pattern } from './pattern.ts';

type Passage = ReturnType<Index['files']['passages']>[number];
export type HitRole = Passage['kind'] | 'code';

/** For a string, the place is where its literal starts. */
export interface Hit extends Location {
  role: HitRole;
  /** The text around the match. */
  excerpt: string;
  /** Set where the match is further down in a literal of several lines. */
  matchLine: number | undefined;
  /** The routine, declaration or component that holds it. */
  container: string | undefined;
  /** Set in a branch that the chosen configuration leaves out. */
  when?: string | undefined;
  /** Set only among a few hits. */
  guard?: Guard | undefined;
  events?: string[];
}

const EXCERPT_LENGTH = 100;
const BEFORE_MATCH = 40;

/** On one line. It is a copy, as a slice would keep the whole file alive. */
function excerptOf(text: string, { start, end }: Match): string {
  const from = Math.max(0, Math.min(start - BEFORE_MATCH, text.length - EXCERPT_LENGTH));
  const to = Math.min(Math.max(from + EXCERPT_LENGTH, end), from + 2 * EXCERPT_LENGTH);
  const words = text.slice(from, to).trim().split(/\s+/);
  return [from > 0 ? '…' : '', words.join(' '), to < text.length ? '…' : ''].join('');
}

function lastUpTo<T>(items: readonly T[], offsetOf: (item: T) => number, offset: number): number {
  return bisect(items, (item) => offsetOf(item) > offset) - 1;
}

/** Between the pieces of a joined string stand code and comments. */
function isInPiece({ pieces }: Passage, offset: number): boolean {
  return offset < (pieces[lastUpTo(pieces, ({ start }) => start, offset)]?.end ?? 0);
}

class FileSearch {
  readonly hits = new Map<string, Hit>();

  constructor(
    private readonly file: string,
    private readonly source: string,
    private readonly pattern: Pattern,
  ) {}

  private placeOf(offset: number): { line: number; column: number } {
    return pointAt(lineStartsOf(this.source), offset);
  }

  private lineAround(start: number, length: number): string {
    const { line } = this.placeOf(start);
    const [lineStart = 0, lineEnd] = lineStartsOf(this.source).slice(line - 1, line + 1);
    const whole = this.source.slice(lineStart, lineEnd).trimEnd();
    const text = whole.trimStart();
    const at = start - lineStart - (whole.length - text.length);
    return excerptOf(text, { start: at, end: at + length });
  }

  private add(role: HitRole, offset: number, describe: () => Pick<Hit, 'excerpt'> & Partial<Hit>): void {
    const { line, column } = this.placeOf(offset);
    const key = `${line} ${role}`;
    if (this.hits.has(key)) return;
    const { excerpt, matchLine, container } = describe();
    const further = matchLine === line ? undefined : matchLine;
    this.hits.set(key, { file: this.file, line, column, role, excerpt, matchLine: further, container });
  }

  inPassage(passage: Passage): void {
    const { kind, text, pieces } = passage;
    let firsts: Passage['pieces'] | undefined;
    for (const match of this.pattern.matchesIn(text)) {
      const number = lastUpTo(pieces, ({ at }) => at, match.start);
      const { at, start } = pieces[number] as Passage['pieces'][number];
      if (kind === 'comment') {
        const offset = start + match.start;
        this.add(kind, offset, () => ({ excerpt: this.lineAround(offset, match.end - match.start) }));
        continue;
      }
      firsts ??= pieces.filter(({ isFirst }) => isFirst);
      const first = firsts[lastUpTo(firsts, (piece) => piece.at, match.start)];
      this.add(kind, first?.start ?? start, () => {
        const written = this.source.slice(start, pieces[number + 1]?.start ?? passage.end);
        const matched = text.slice(match.start, match.end);
        const seenAt = written.indexOf(matched, match.start - at);
        const matchLine = this.placeOf(start + Math.max(0, seenAt)).line;
        if (kind === 'form') return { excerpt: this.valueAround(passage, match), container: passage.component };
        // The line shows what the string is for, but only the value shows a match that is split or encoded.
        const isWhole = seenAt >= 0 && !/[\r\n]/.test(matched);
        const excerpt = isWhole ? this.lineAround(start + seenAt, matched.length) : `'${excerptOf(text, match)}'`;
        return { excerpt, matchLine };
      });
      // A string has one hit, and only a form's list has more literals.
      if (kind === 'string') return;
    }
    if (this.pattern.mayBeSpelled && kind !== 'comment') this.inSpelling(passage);
  }

  /** Finds a literal by its own quotes, its doubled quotes or its `#13`, none of which its value has. */
  private inSpelling(passage: Passage): void {
    const { kind, pieces, end, component } = passage;
    const start = pieces[0]?.start ?? end;
    const firsts = pieces.filter(({ isFirst }) => isFirst);
    const written = this.source.slice(start, end);
    for (const match of this.pattern.matchesIn(written)) {
      const offset = start + match.start;
      // `#1` is no part of `#13`.
      const cutsNumber = /^\d\d$/.test(written.slice(match.end - 1, match.end + 1));
      if (cutsNumber || !isInPiece(passage, offset)) continue;
      this.add(kind, firsts[lastUpTo(firsts, (piece) => piece.start, offset)]?.start ?? start, () => ({
        excerpt: this.lineAround(offset, match.end - match.start),
        matchLine: kind === 'string' ? this.placeOf(offset).line : undefined,
        container: component,
      }));
    }
  }

  private valueAround({ text, pieces, property }: Passage, match: Match): string {
    const isString = /['#]/.test(this.source.charAt(pieces[0]?.start ?? 0));
    // In a list, only the lines that it touches.
    const from = text.lastIndexOf('\n', match.start - 1) + 1;
    const to = text.indexOf('\n', match.end);
    const lines = text.slice(from, to < 0 ? undefined : to);
    const value = excerptOf(lines, { start: match.start - from, end: match.end - from });
    return `${property} = ${isString ? `'${value}'` : value}`;
  }

  /** Line by line, as grep does. A match may run into a string or a value, but not lie in one, nor start in a comment. */
  inCode(role: HitRole, passages: readonly Passage[]): void {
    const { source } = this;
    const starts = lineStartsOf(source);
    const startOf = (passage: Passage): number => passage.pieces[0]?.start ?? 0;
    const [comments, values] = [true, false].map((is) =>
      passages.filter(({ kind }) => (kind === 'comment') === is),
    ) as [Passage[], Passage[]];
    const around = (all: Passage[], offset: number): Passage | undefined => {
      const passage = all[lastUpTo(all, startOf, offset)];
      return passage && isInPiece(passage, offset) ? passage : undefined;
    };
    for (const [row, lineStart] of starts.entries()) {
      const isBinaryData = role === 'form' && around(values, lineStart)?.text === '';
      if (isBinaryData) continue;
      const line = source.slice(lineStart, starts[row + 1]).trimEnd();
      for (const match of this.pattern.matchesIn(line)) {
        const [start, end] = [lineStart + match.start, lineStart + match.end];
        const value = around(values, start);
        if (around(comments, start) || (value && (end <= value.end || start > startOf(value)))) continue;
        // A property's line goes with its value. An object's own line names it.
        const isProperty = role === 'form' && line.includes('=');
        const container = isProperty ? values[bisect(values, (one) => one.end > lineStart)]?.component : undefined;
        this.add(role, start, () => ({ excerpt: this.lineAround(start, end - start), container }));
        break;
      }
    }
  }
}

export interface FileHits {
  hits: Hit[];
  /** Why a form could be searched only as plain lines. */
  damage: FileRefused | undefined;
}

/** With both `form` and `code`, a form's names and classes count too. Throws FileRefused. */
export function hitsIn(index: Index, file: string, pattern: Pattern, roles: ReadonlySet<HitRole>): FileHits {
  const isForm = isFormFile(file);
  if (isForm ? !roles.has('form') : [...roles].every((role) => role === 'form')) return { hits: [], damage: undefined };
  const source = isForm ? index.forms.text(file) : index.files.text(file).text;
  const search = new FileSearch(file, source, pattern);
  const read = orRefusal(() => index.files.passages(file));
  const [passages, damage] = Array.isArray(read) ? [read, undefined] : [[], read];
  for (const passage of passages) if (roles.has(passage.kind)) search.inPassage(passage);
  if (roles.has('code') || damage) search.inCode(isForm ? 'form' : 'code', passages);
  return { hits: [...search.hits.values()].sort((a, b) => a.line - b.line || a.column - b.column), damage };
}
