// Takes an entry out of a uses clause. Among conditionals, commas and the clause's own ends may have to move.

import { refused } from '../../edit/change.ts';
import { type TextFile, withLineFeeds } from '../../edit/text/text-file.ts';
import { insertion, type TextEdit } from '../../edit/workspace-edit.ts';
import type { Clause, ClauseItem } from '../../indexer/index.ts';
import type { Code } from '../text/code.ts';
import { branchesOf } from '../text/tokens.ts';
import { type Mark, type Revision, staysWellFormed } from './uses-clause.ts';

/** Entries with no conditional directive between them. */
function runsOf(items: readonly ClauseItem[]): ClauseItem[][] {
  const runs: ClauseItem[][] = [[]];
  for (const item of items) {
    if (item.kind === 'if' || item.kind === 'else' || item.kind === 'endif') runs.push([]);
    else runs.at(-1)?.push(item);
  }
  return runs;
}

/** Gives each entry the punctuation that `wanted` asks for, reusing what is there where it can. */
function repunctuated(
  items: readonly ClauseItem[],
  gone: ClauseItem,
  wanted: (entry: ClauseItem, run: ClauseItem[]) => [Mark?, Mark?],
): Revision {
  const removed = new Set(items.filter((item) => item === gone || /^(uses|,|;)$/.test(item.kind)));
  const marks = [new Map<ClauseItem, Mark>(), new Map<ClauseItem, Mark>()] as const;
  for (const run of runsOf(items.filter((item) => item !== gone))) {
    const entries = run.filter(({ kind }) => kind === 'entry');
    for (const entry of entries) {
      for (const [side, mark] of wanted(entry, entries).entries()) {
        const neighbour = run[run.indexOf(entry) + (side === 0 ? -1 : 1)];
        if (mark && !(neighbour?.kind === mark && removed.delete(neighbour))) marks[side]?.set(entry, mark);
      }
    }
  }
  return { removed, before: marks[0], after: marks[1] };
}

/**
 * Candidate pivots: sets of entries of which exactly one may always be compiled. Each entry alone, and the last entries
 * of a conditional's branches.
 */
function pivotsOf(items: readonly ClauseItem[]): ClauseItem[][] {
  const pivots: ClauseItem[][] = [];
  const open: (ClauseItem | undefined)[][] = [];
  for (const item of items) {
    const branches = open.at(-1);
    if (item.kind === 'if') open.push([undefined]);
    if (item.kind === 'else') branches?.push(undefined);
    if (item.kind === 'endif') pivots.push(open.pop()?.flatMap((last) => last ?? []) ?? []);
    if (item.kind !== 'entry') continue;
    pivots.push([item]);
    branches?.splice(-1, 1, item);
  }
  return pivots.filter(({ length }) => length > 0);
}

/** An entry that is always compiled needs no comma: those above it get a trailing comma, those below a leading one. */
function aroundPivots(
  code: Code,
  items: readonly ClauseItem[],
  gone: ClauseItem,
  pivots: readonly ClauseItem[],
): Revision {
  const revision = repunctuated(items, gone, (entry) => {
    const branches = branchesOf(code.at(entry.first).branch);
    const own = pivots.find(({ first }) => branches.some((branch) => branch === code.at(first).branch));
    const pivot = own ?? (pivots[0] as ClauseItem);
    return entry === pivot ? [] : entry.first < pivot.first ? [undefined, ','] : [','];
  });
  return { ...revision, removed: new Set([...revision.removed].filter(({ kind }) => kind !== 'uses' && kind !== ';')) };
}

function sizeOf({ removed, before, after }: Revision): number {
  return removed.size + (before?.size ?? 0) + (after?.size ?? 0);
}

/** The least invasive first. */
function* revisionsWithout(code: Code, { items }: Clause, entry: ClauseItem): Generator<Revision> {
  const at = items.indexOf(entry);
  const without = (...others: (ClauseItem | undefined)[]): Revision => ({
    removed: new Set([entry, ...others.flatMap((item) => item ?? [])]),
  });
  const [previous, next, neighbour] = [items[at - 1], items[at + 1], items[at - 2]];
  const isLedByComma = previous?.kind === ',' && code.source.startsLine(code.at(previous.first).start);
  if (next?.kind === ',' && !isLedByComma) yield without(next);
  const isApart = previous && code.tokens.slice(previous.last + 1, entry.first).length > 0;
  if (previous?.kind === ',' && next?.kind === ';' && isApart && neighbour?.kind === 'entry')
    yield { ...without(previous, next), after: new Map([[neighbour, ';']]) };
  if (previous?.kind === ',') yield without(previous);
  if (next?.kind === ',') yield without(next);
  if (previous?.kind === 'uses' && next?.kind === ';') yield without(previous, next);
  yield without(items.slice(at).find(({ kind }) => kind === ','));
  yield without(items.slice(0, at).findLast(({ kind }) => kind === ','));
  yield* pivotsOf(items.filter((item) => item !== entry))
    .map((pivots) => aroundPivots(code, items, entry, pivots))
    .sort((first, second) => sizeOf(first) - sizeOf(second));
  // Without a pivot, each branch needs a clause of its own.
  yield repunctuated(items, entry, (other, run) => [
    other === run[0] ? 'uses' : undefined,
    other === run.at(-1) ? ';' : ',',
  ]);
}

/** Deletes a range with its blanks, and its lines if nothing else is on them. */
function erasure(source: TextFile, start: number, end: number, isWholeClause: boolean): TextEdit {
  const { text } = source;
  const lineEnd = source.lineEnd(end);
  const [lead, rest] = [text.slice(source.lineStart(start), start), text.slice(end, lineEnd)];
  if (lead.trim() === '' && rest.trim() === '') {
    const [own, below] = [source.lineStart(start), source.nextLineStart(end)];
    const hasBlankAbove = /\n[ \t]*\n$/.test(withLineFeeds(text.slice(Math.max(0, start - 200), own)));
    const takesBlank = isWholeClause && hasBlankAbove && text.slice(below, source.lineEnd(below)).trim() === '';
    return { start: own, end: takesBlank ? source.nextLineStart(below) : below, text: '' };
  }
  if (rest.trim() === '') return { start: start - (lead.length - lead.trimEnd().length), end, text: '' };
  const takesSpace = /(^|\s)$/.test(lead) || /^[^,].*,$/s.test(text.slice(start, end));
  return { start, end: takesSpace ? lineEnd - rest.trimStart().length : end, text: '' };
}

function splicesOf(code: Code, { items }: Clause, { removed, before, after }: Revision, keyword: string): TextEdit[] {
  const stretches: ClauseItem[][] = [];
  for (const item of items.filter((one) => removed.has(one))) {
    if (stretches.at(-1)?.at(-1)?.last === item.first - 1) stretches.at(-1)?.push(item);
    else stretches.push([item]);
  }
  const erasures = stretches.map((stretch) => {
    const [first, last] = [stretch[0] as ClauseItem, stretch.at(-1) as ClauseItem];
    const isWholeClause = first.kind === 'uses' && last.kind === ';';
    return erasure(code.source, code.at(first.first).start, code.at(last.last).end, isWholeClause);
  });
  return [
    ...[...(before ?? [])].map(([{ first }, mark]) =>
      insertion(code.at(first).start, `${mark === 'uses' ? keyword : mark} `),
    ),
    ...[...(after ?? [])].map(([{ last }, mark]) => insertion(code.at(last).end, mark)),
    ...erasures,
  ];
}

/** Throws QueryError. */
export function withoutEntry(code: Code, clause: Clause, entry: ClauseItem, keyword: string): TextFile {
  for (const revision of revisionsWithout(code, clause, entry))
    if (staysWellFormed(code, clause, revision)) return code.source.spliced(splicesOf(code, clause, revision, keyword));
  throw refused(
    'uncertain-text',
    `Without the entry at ${code.source.placeOf(code.at(entry.first).start)}, no punctuation fits the clause ` +
      'under every condition. Use old and new.',
  );
}
