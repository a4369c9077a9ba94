// Finishes text that was cut off at a cursor, by asking the parser what it would take next.
import type { TokenFeed } from './token-feed.ts';

/** An outermost `begin` is a routine's or the main block's. The grammar cannot tell which, so the caller says. */
export type Cut = 'routine' | 'main block';

/** In order of preference: closing tokens, then continuing ones, and last a placeholder name. */
const CLOSERS = ') ] CLOSE_ANGLE then do to end FINAL_END finally until ; else of : := = begin IDENTIFIER'.split(' ');
const MOST_CLOSERS = 1000;
/** Empty bodies for the routines around a nested one. Those that are not needed are dropped. */
const SPARE_BODIES = 16;

/** Whether the end of the text now fits. */
export function closeCut(feed: TokenFeed, cut: Cut): boolean {
  const closers = cut === 'main block' ? ['FINAL_END', ...CLOSERS] : CLOSERS;
  for (let count = 0; !feed.accepts('END_OF_TEXT'); count++) {
    const last = feed.kindAt(feed.position - 1);
    const closer = closers.find((kind) => (kind !== ';' || last !== ';') && feed.insert(kind));
    if (closer === undefined || count > MOST_CLOSERS) return false;
    // An attribute is kept only with a declaration after it.
    if (closer === ']' && feed.accepts('BROKEN_DECLARATION')) feed.insert('procedure', 'IDENTIFIER', ';');
  }
  for (let count = 0; count < SPARE_BODIES; count++) feed.insert('begin', 'end', ';');
  return true;
}
