// Asks chardet whether text that was taken for windows-1252 is in some other code page.
import { createRequire } from 'node:module';
import type Chardet from 'chardet';
import { lazy } from '../collections.ts';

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
/**
 * A byte that windows-1252 lacks; or a brace that may be the second byte of a character, and would then hide code.
 * `«{0}»` is a placeholder, with any kind of opening quote.
 */
const NOT_WESTERN = /[\x81\x8d\x8f\x90\x9d]|[^\0-\x7f\xa0\xab\x91\x93\x84]\{(?!\d)/;
const BETWEEN_PIECES = /[\r\n']|\/\//;

function proseIn(texts: readonly string[]): string {
  let prose = '';
  for (const text of texts) {
    const rest = /[\x80-\xff][^\r\n]*/g;
    for (let match = rest.exec(text); match && prose.length <= SAMPLE_LENGTH; match = rest.exec(text)) {
      let start = match.index;
      while (start > 0 && text[start - 1] !== '\n' && text[start - 1] !== '\r') start--;
      for (const piece of text.slice(start, rest.lastIndex).split(BETWEEN_PIECES))
        if (PART_OF_WORD.test(piece)) prose += ` ${piece}`;
    }
  }
  return prose.slice(1);
}

/**
 * For one file, or for several that share a code page. Undefined if windows-1252 is as likely as any. The name is a
 * hint for people: it is often not the right one.
 */
export function likelierCodePage(bytes: Buffer | readonly Buffer[]): string | undefined {
  const files = [bytes].flat();
  // Only the non-ASCII pieces are judged: given whole files, chardet detects the English of the code.
  const texts = files.map((file) => file.toString('latin1'));
  const prose = Buffer.from(proseIn(texts), 'latin1').subarray(0, SAMPLE_LENGTH);
  // Such a byte is evidence only for its own file.
  if (texts.length === 1 && NOT_WESTERN.test(texts[0] as string)) return 'another code page';
  const beyondAscii = prose.filter((byte) => byte > 0x7f).length;
  if (beyondAscii < FEWEST_BYTES || (prose.length < SHORTEST_MIXED_TEXT && beyondAscii * 2 < prose.length))
    return undefined;
  const matches = chardet().analyse(prose);
  const western = matches.find(({ name }) => WESTERN.test(name))?.confidence ?? 0;
  const other = matches.find(({ name }) => !WESTERN.test(name) && !name.startsWith('UTF'));
  return other && other.confidence > Math.max(western + MARGIN, MERELY_LEGAL) ? other.name : undefined;
}
