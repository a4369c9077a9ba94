// Asks chardet whether text that was taken for windows-1252 is in some other code page.
import { createRequire } from 'node:module';
import type Chardet from 'chardet';
import { lazy } from '../collections.ts';
import { decodeAs } from './decode.ts';
import { DEFAULT_ENCODING } from './encoding.ts';

const chardet = lazy(() => createRequire(import.meta.url)('chardet') as typeof Chardet);

const SAMPLE_LENGTH = 4096;
const WESTERN = /^(ISO-8859-1|windows-1252)$/;
/** Between Latin code pages, chardet is this far off on a sentence or two. */
const MARGIN = 10;
/** chardet's confidence in a code page in which the bytes are merely legal. */
const MERELY_LEGAL = 10;
/** On fewer bytes beyond ASCII, or on less text with only some of them, its ranking is noise. */
const FEWEST_BYTES = 4;
const SHORTEST_MIXED_TEXT = 40;
/** A non-ASCII byte within a word, as opposed to a lone sign such as the one in `°C`. */
const PART_OF_WORD = /[\x80-\xff]{2}|[A-Za-z][\x80-\xff]|[\xc0-\xff][A-Za-z]/;
/** The brace may be the second byte of a character, and would then hide code. `«{0}»` is a placeholder. */
const SPLIT_AT_A_BRACE = /[^\0-\x7f\xa0\xab\u2018\u201c\u201e]\{(?!\d)/;

/**
 * For one file, or for several that share a code page. Undefined if windows-1252 is as likely as any. The name is a
 * hint for people: it is often not the right one.
 */
export function likelierCodePage(bytes: Buffer | readonly Buffer[]): string | undefined {
  const files = [bytes].flat();
  // Only the non-ASCII pieces are judged: given whole files, chardet detects the English of the code.
  const pieces = files.flatMap((file) => file.toString('latin1').split(/[\r\n']|\/\//));
  const prose = Buffer.from(pieces.filter((piece) => PART_OF_WORD.test(piece)).join(' '), 'latin1').subarray(
    0,
    SAMPLE_LENGTH,
  );
  // Neither says anything of the other files.
  const text = files.length === 1 ? decodeAs(files[0] as Buffer, DEFAULT_ENCODING.name) : '';
  if (text.includes('\ufffd') || SPLIT_AT_A_BRACE.test(text)) return 'another code page';
  const beyondAscii = prose.filter((byte) => byte > 0x7f).length;
  if (beyondAscii < FEWEST_BYTES || (prose.length < SHORTEST_MIXED_TEXT && beyondAscii * 2 < prose.length))
    return undefined;
  const matches = chardet().analyse(prose);
  const western = matches.find(({ name }) => WESTERN.test(name))?.confidence ?? 0;
  const other = matches.find(({ name }) => !WESTERN.test(name) && !name.startsWith('UTF'));
  return other && other.confidence > Math.max(western + MARGIN, MERELY_LEGAL) ? other.name : undefined;
}
