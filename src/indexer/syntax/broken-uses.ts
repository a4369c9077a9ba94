// Merge conflict markers, and uses clauses whose entries could not all be read.
import { isListWhole } from '../preprocess/outline.ts';
import type { SyntaxProblem } from './tree.ts';

/** Each is a line. `|||||||` heads the common ancestor's text. */
const MARKER = /^([<|=>])\1{6}(?= |$).*/gm;

function markersIn(text: string, start: number, end: number): { at: number; sign: string }[] {
  return [...text.slice(start, end).matchAll(MARKER)].map(({ 1: sign = '', index }) => ({
    at: start + index,
    sign,
  }));
}

/** One error for each conflict takes the place of those that its marker lines cause. */
export function namingMarkers(errors: SyntaxProblem[], text: string, start: number, end: number): SyntaxProblem[] {
  const markers = markersIn(text, start, end);
  const heads = markers.filter(({ sign }, i) => sign === '<' || i === 0);
  const lineStarts = new Set(markers.map(({ at }) => at));
  const others = errors.filter(({ at }) => !lineStarts.has(Math.max(start, text.lastIndexOf('\n', at) + 1)));
  return [...others, ...heads.map(({ at }) => ({ at, message: 'merge conflict markers stand here' }))];
}

/** What is wrong with the uses clause whose list starts at `from`, if its units are not known for sure. */
export function faultOfUses(text: string, from: number, start: number, end: number): string | undefined {
  const markers = markersIn(text, start, end);
  const above = markers.findLast(({ at }) => at < from);
  const below = markers.find(({ at }) => at > from);
  const isWhole = isListWhole(text, from);
  const isInside = !isWhole && below !== undefined && !text.slice(from, below.at).includes(';');
  if (isInside || (above && above.sign !== '>')) return 'has merge conflict markers';
  return isWhole ? undefined : 'has a syntax error';
}
