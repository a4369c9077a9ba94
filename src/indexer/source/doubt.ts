// Whether text that was taken for windows-1252 is in some other code page. chardet needs a few sentences to tell, and
// its ranking of a word or two is noise; so how much Western alphabets cannot spell decides how far it is believed.
import { createRequire } from 'node:module';
import type Chardet from 'chardet';
import { lazy } from '../../base/collections.ts';
import { decodeAs } from './decode.ts';
import { DEFAULT_ENCODING } from './encoding.ts';

const chardet = lazy(() => createRequire(import.meta.url)('chardet') as typeof Chardet);

const SAMPLE_LENGTH = 4096;
const WESTERN = /^(ISO-8859-1|windows-1252)$/;
/** Between Latin code pages, chardet is this far off on a sentence or two. */
const MARGIN = 5;
/** A few names from several countries tell it nothing. */
const ENOUGH_WORDS = 5;
const BEYOND_ASCII = /[^\0-\x7f]/;
/** A brace may be the second half of a character, unless it opens a placeholder. */
const WORD = /(?:[A-Za-z]|[^\0-\x7f](?:\{(?!\d))?){1,100}/g;
const SIGNS_ANYWHERE = '[«»]\\{?|[‹›„“”‚‘’…©®™€°±µ§\xa0]';
const SIGNS_AT_AN_EDGE = '^[¿¡€£¥¼½¾•·–—]+(?!\\{)|[ºª²³´–—]$|(?<=[a-z])[´·×–—](?=[a-z])';
/** What Western text puts in and around its words. */
const SIGNS = new RegExp(`${SIGNS_AT_AN_EDGE}|${SIGNS_ANYWHERE}`, 'gi');
const ALPHABETS = [
  'äöüßåæøé',
  'àâæçéèêëîïôœùûüÿ',
  'áàâãçéêíóôõúü',
  'áéíóúüñ',
  'àçèéìíïòóùúü',
  'áäéèëïóöü',
  'áðéíóúýþæö',
];
/** As in a routine that strips accents: no word is so long without a letter twice. */
const LIST_OF_LETTERS = /^(?:(\p{L})(?!.*\1)){10,}$/u;

function fitsOneAlphabet(text: string): boolean {
  const accented = [...new Set(text.toLowerCase())].filter((letter) => letter > 'z');
  return ALPHABETS.some((alphabet) => accented.every((letter) => alphabet.includes(letter)));
}

/** The different words that hold more than ASCII, less lone signs and rows of one sign. */
function wordsIn(text: string): string[] {
  const words = [...new Set(text.match(WORD))].filter((word) => !/^(.)\1*$/.test(word) && !LIST_OF_LETTERS.test(word));
  return words.map((word) => word.replace(SIGNS, '')).filter((word) => /[^\0-z]/.test(word));
}

/**
 * For one file, or for several that share a code page. Undefined if windows-1252 is as likely as any. The name is a
 * hint for people: it is often not the right one.
 */
export function likelierCodePage(bytes: Buffer | readonly Buffer[]): string | undefined {
  const files = [bytes].flat();
  // Given whole files, chardet finds the English of the code.
  const pieces = files.flatMap((file) => file.toString('latin1').split(/[\r\n']|\/\//));
  const prose = Buffer.from(pieces.filter((piece) => BEYOND_ASCII.test(piece)).join(' '), 'latin1');
  const text = decodeAs(prose, DEFAULT_ENCODING.name);
  const words = wordsIn(text);
  const foreign = words.filter((word) => !fitsOneAlphabet(word)).length;
  // One damaged file says nothing of the others.
  const isDamaged = files.length === 1 && text.includes('\ufffd');
  const isNotWestern = isDamaged || (foreign > 0 && foreign * 2 >= words.length);
  const isOpen = foreign > 0 || (words.length >= ENOUGH_WORDS && !fitsOneAlphabet(words.join('')));
  if (!isNotWestern && !isOpen) return undefined;
  const matches = chardet().analyse(prose.subarray(0, SAMPLE_LENGTH));
  const western = matches.find(({ name }) => WESTERN.test(name))?.confidence ?? 0;
  const other = matches.find(({ name }) => !WESTERN.test(name) && !name.startsWith('UTF'));
  if (other && other.confidence > western + MARGIN) return other.name;
  return isNotWestern ? 'another code page' : undefined;
}
