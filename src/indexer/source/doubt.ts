// Asks chardet whether a file that was taken for windows-1252 is in some other code page.
import { createRequire } from 'node:module';
import type Chardet from 'chardet';
import { lazy } from '../../base/collections.ts';

const chardet = lazy(() => createRequire(import.meta.url)('chardet') as typeof Chardet);

const SAMPLE_LENGTH = 4096;
const WESTERN = /^(ISO-8859-1|windows-1252)$/;
/** chardet gives this much to any code page in which the bytes are merely legal. */
const NO_EVIDENCE = 10;
/** A name or two with an accent tell nothing. */
const ENOUGH_BYTES = /(?:[\x80-\xff][^\x80-\xff]*){4}/;
/** Between Latin code pages, chardet is this far off on a sentence or two. */
const MARGIN = 5;
/** Outside strings it is rare in Western text, and costly if it is one character: it would open a comment. */
const BEFORE_BRACE = /[\x80-\xff]\{/;
const STRING_OR_LINE_COMMENT = /'[^'\r\n]*'?|\/\/.*/g;
const DOUBLE_BYTE = /^(Shift_JIS|GB18030|Big5)$/;
/** Unlike a lone sign, or the one in `°C`. */
const PART_OF_WORD = /[\x80-\xff][\x80-\xff{]|[A-Za-z][\x80-\xff]|[\xc0-\xff][A-Za-z]/;

/** The strings and comments that are not ASCII. Given the whole file, chardet finds the English of the code. */
function proseIn(text: string): string {
  const pieces = text.split(/[\r\n']|\/\//);
  return pieces
    .filter((piece) => PART_OF_WORD.test(piece))
    .join(' ')
    .slice(0, SAMPLE_LENGTH);
}

/** Undefined if windows-1252 is as likely as any. The name is a hint for people: it is often not the right one. */
export function likelierCodePage(bytes: Buffer): string | undefined {
  const text = bytes.toString('latin1');
  const prose = proseIn(text);
  const mayHideCode = BEFORE_BRACE.test(prose) && BEFORE_BRACE.test(text.replace(STRING_OR_LINE_COMMENT, ' '));
  if (!mayHideCode && !ENOUGH_BYTES.test(prose)) return undefined;
  const matches = chardet().analyse(Buffer.from(prose, 'latin1'));
  const western = matches.find(({ name }) => WESTERN.test(name))?.confidence ?? 0;
  const other = matches.find(({ name }) => !WESTERN.test(name) && !name.startsWith('UTF'));
  if (other && other.confidence > Math.max(western + MARGIN, NO_EVIDENCE)) return other.name;
  return mayHideCode ? matches.find(({ name }) => DOUBLE_BYTE.test(name))?.name : undefined;
}

/** The cause and the way on, for every answer that shows or rests on such a file. */
export function doubtText(likelier: string): string {
  return `read as windows-1252, but looks like ${likelier}; pass its code page as --encoding`;
}
