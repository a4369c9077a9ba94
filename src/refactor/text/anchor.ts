// Replaces a text that stands exactly once in a file, if need be with other blanks; or else wherever it stands as written.
import { distance } from 'fastest-levenshtein';
import { bisect } from '../../base/collections.ts';
import { lineStartsOf, pointAt } from '../../base/lines.ts';
import { counted, someOf } from '../../base/words.ts';
import { refused } from '../../edit/change.ts';
import { openText } from '../../edit/text/open.ts';
import { plainText, replaced, replacedAll } from '../../edit/text/replace.ts';
import { withLineFeeds } from '../../edit/text/text-file.ts';
import type { WorkspaceEdit } from '../../edit/workspace-edit.ts';
import type { Index } from '../../indexer/index.ts';
import { listCandidates } from '../../query/targets/files.ts';
import { looseMatches, looseReplacement, offsetsOf, type Range } from './loose-anchor.ts';

const NEAR_MATCHES = 3;
const LEAST_LIKENESS = 0.5;
const LINES_COMPARED = 8;
const SHOWN_LENGTH = 160;
const LINES_NAMED = 8;

function numbered(lines: readonly string[], at: number): string {
  return `${at + 1}: ${(lines[at] ?? '').slice(0, SHOWN_LENGTH).replace(/[^\P{Cc}\t]/gu, '\ufffd')}`;
}

function loosely(line: string): string {
  return line.slice(0, SHOWN_LENGTH).replace(/\s+/g, '').toLowerCase();
}

/** From 0 to 1. The anchor may be only a part of the line. */
function likeness(wanted: string, line: string): number {
  if (wanted === '') return Number(line === '');
  if (line.includes(wanted)) return 1;
  const step = Math.ceil(wanted.length / 8);
  let fewest = distance(wanted, line);
  for (let at = 0; at + wanted.length <= line.length; at += step)
    fewest = Math.min(fewest, distance(wanted, line.slice(at, at + wanted.length)));
  return Math.max(0, 1 - fewest / wanted.length);
}

/** For each near match, its first line, and the first line that differs from the anchor. */
function nearMatches(lines: readonly string[], anchor: string): string[] {
  const wanted = anchor.replace(/^\n+|\n+$/g, '').split('\n');
  const compared = wanted.slice(0, LINES_COMPARED).map(loosely);
  const weight = compared.reduce((sum, line) => sum + line.length, 0);
  const loose = lines.map(loosely);
  const scoreAt = (first: number): number =>
    compared.reduce((sum, line, i) => sum + line.length * likeness(line, loose[first + i] ?? ''), 0) / weight;
  const fits = (line: string, i: number): boolean => {
    const part = wanted[i] ?? '';
    return i === 0 ? line.endsWith(part) : i === wanted.length - 1 ? line.startsWith(part) : line === part;
  };
  const near = lines
    .map((_, first) => ({ first, score: scoreAt(first) }))
    .filter(({ score }) => score >= LEAST_LIKENESS)
    .sort((a, b) => b.score - a.score)
    .slice(0, NEAR_MATCHES)
    .flatMap(({ first }) => {
      const differing = wanted.findIndex((_, i) => !fits(lines[first + i] ?? '', i));
      const shown = new Set([first, Math.min(first + Math.max(differing, 0), lines.length - 1)]);
      return [...shown].map((at) => numbered(lines, at));
    });
  return [...new Set(near)];
}

/** From the first on, those that do not overlap the one before. */
function apart(matches: readonly Range[]): Range[] {
  const kept: Range[] = [];
  for (const match of matches) if (match.start >= (kept.at(-1)?.end ?? 0)) kept.push(match);
  return kept;
}

/** Where the text stands with another letter case or other blanks, which the compiler reads alike. */
function nearlyAlike(text: string, anchor: string, exact: readonly Range[]): Range[] {
  // Only ASCII, so that every offset stays.
  const lower = (one: string): string => one.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
  const [folded, key] = [lower(text), lower(anchor)];
  const inAnyCase = offsetsOf(folded, key).map((start) => ({ start, end: start + key.length }));
  const isLeft = ({ start, end }: Range): boolean =>
    (exact[bisect(exact, (one) => one.end > start)]?.start ?? end) >= end;
  return [...inAnyCase, ...looseMatches(folded, key)]
    .filter(isLeft)
    .sort((first, second) => first.start - second.start);
}

/** `line` chooses among several matches the one that touches it, and `all` takes each. Throws QueryError. */
export async function replaceAnchor(
  index: Index,
  file: string,
  { old, new: newText, line, all }: { old: string; new: string; line: number | undefined; all?: boolean | undefined },
): Promise<WorkspaceEdit> {
  const source = openText(index, file);
  const { shown } = source.facts;
  const anchor = withLineFeeds(old);
  if (anchor === '' && source.text !== '')
    throw refused('bad-argument', 'old is empty. To insert, repeat a text that stands there.');
  if (anchor === withLineFeeds(newText)) throw refused('nothing-to-do', 'old and new are the same.');
  const { text, offsetOf } = plainText(source.text);
  const lines = text.split('\n');
  const starts = lineStartsOf(text);
  const lineOf = (offset: number): number => pointAt(starts, offset).line;
  const atLine = (matches: Range[]): Range[] =>
    matches.filter(({ start, end }) => line === undefined || (lineOf(start) <= line && line <= lineOf(end)));
  const exact = (anchor === '' ? [0] : offsetsOf(text, anchor)).map((start) => ({ start, end: start + anchor.length }));
  const isExact = atLine(exact).length > 0;
  if (all && isExact) {
    const edits = apart(atLine(exact)).map(({ start, end }) => ({
      start: offsetOf(start),
      end: offsetOf(end),
      text: newText,
    }));
    const summary = `edit of ${counted(edits.length, 'place')} in ${shown}`;
    const left = [...new Set(atLine(nearlyAlike(text, anchor, exact)).map(({ start }) => `${lineOf(start)}`))];
    const notes =
      left.length > 0 ? [`Left, as letter case or blanks differ from old: ${shown}:${someOf(left, LINES_NAMED)}`] : [];
    return { summary, files: [(await replacedAll(source, edits)).edit], notes };
  }
  const loose = isExact ? [] : looseMatches(text, anchor);
  const matches = loose.length > 0 ? loose : exact;
  if (matches.length === 0) {
    const near = nearMatches(lines, anchor);
    const hint = near.length > 0 ? `Near matches:${listCandidates(near)}` : 'Nothing is like it.';
    throw refused('not-found', `${shown} does not hold old; letter case counts. ${hint}`);
  }
  const chosen = atLine(matches);
  const [match] = chosen;
  if (!match || chosen.length > 1) {
    const remedy = isExact ? 'line or all' : 'line';
    const problem = match
      ? `${chosen.length} times. Add text around it, or pass ${remedy}`
      : `not at line ${line}, but at`;
    const places = (match ? chosen : matches).map(({ start }) => numbered(lines, lineOf(start) - 1));
    throw refused(match ? 'ambiguous' : 'not-found', `In ${shown}, old stands ${problem}:${listCandidates(places)}`);
  }
  const found = text.slice(match.start, match.end);
  const wanted = isExact ? newText : await looseReplacement(found, anchor, withLineFeeds(newText));
  if (wanted === found) throw refused('nothing-to-do', `${shown} holds new already.`);
  const edited = await replaced(source, offsetOf(match.start), offsetOf(match.end), wanted);
  const place = `${shown}:${lineOf(match.start)}`;
  const notes = isExact ? [] : [`old was found at ${place} with other blanks.`];
  return { summary: `edit of ${place}`, files: [edited.edit], notes };
}
