// Splices edits into a file's bytes. Only the inserted text is encoded, so every other byte stays.

import { isAscii } from 'node:buffer';
import { decode, decodeAs, encodeAs, encodingNamed, isUnmarkedUtf8 } from '../../base/encoding/decode.ts';
import { BEYOND_ASCII, type Encoding, isReadInCodePage, isWide } from '../../base/encoding/encoding.ts';
import { isFormFile, isPascalSource } from '../../base/file-kinds.ts';
import { lineStartsOf } from '../../base/lines.ts';
import { doubtText } from '../../base/messages/diagnostics.ts';
import type { Index, IndexedUnit } from '../../indexer/index.ts';
import { doubtAbout, doubtInProjectOf, type TextDoubt } from '../../query/diagnostics/doubtful-text.ts';
import { displayPath } from '../../query/targets/files.ts';
import { refused } from '../change.ts';
import { editedText, insertion, type TextEdit } from '../workspace-edit.ts';
import { byteOffsetFinder } from './byte-offsets.ts';
import { codePageNamedIn, encodingFor, isFreePascal, unitFor } from './open.ts';

const BOM = '\ufeff';
/** Delphi 2005 was the first to read Unicode sources. */
const READS_UTF8_FROM = 17;
const NO_TEXT = /[\0\ufffd\p{Cs}]/u;
/** In Shift-JIS, GBK and Big5, a character's second byte is 0x40 or more. */
const MAY_BE_ONE_CHARACTER = /^[^\0-\x7f][^\0-\x3f]/;

/** A file's bytes, with the encodings for reading them and for inserted text. */
interface Stored {
  shown: string;
  bytes: Buffer;
  text: string;
  bom: boolean;
  /** How it is read if it has no BOM. */
  codePage: Encoding;
  isGuessed: boolean;
  /** Of the characters that an edit inserts. */
  encoding: string;
  /** It is plain ASCII, and needs a BOM to hold more. */
  lacksBom: boolean;
  /** Why windows-1252 is a poor guess for it: by its own bytes, or by those of another file of its project. */
  doubt(): TextDoubt | undefined;
}

type Reader = (bytes: Buffer) => Stored;

/** Free Pascal is left out, as a BOM changes what its string literals mean. */
function takesBom(unit: IndexedUnit | undefined): boolean {
  const { family = 'delphi', version = READS_UTF8_FROM } = unit?.implementation.compiler ?? {};
  return family === 'delphi' && version >= READS_UTF8_FROM;
}

/** Reads the bytes that a file has before an edit, and after it. */
function readerOf(index: Index, file: string, codePage: Encoding, unit: IndexedUnit | undefined): Reader {
  const isGuess = codePage.basis === 'guess' && isReadInCodePage(file);
  // Delphi reads a file without a BOM in a code page, and gives a form a BOM when it needs one. Lazarus writes UTF-8.
  const isUtf8 = !isReadInCodePage(file) || (isGuess && isFreePascal(unit));
  const needsBom = !isUtf8 && isFormFile(file) && takesBom(unit);
  const widened = isUtf8 || needsBom ? 'utf-8' : codePage.name;
  return (bytes) => {
    const { text, encoding, bom, guessed = false } = decode(bytes, codePage);
    return {
      shown: displayPath(index, file),
      bytes,
      text,
      bom,
      codePage,
      isGuessed: guessed,
      encoding: encoding === 'utf-8' && isAscii(bytes) ? widened : encoding,
      lacksBom: needsBom && isAscii(bytes),
      doubt: () => doubtAbout(index, file) ?? (isGuess ? doubtInProjectOf(index, unit) : undefined),
    };
  };
}

function checkCodePageIsKnown({ shown, bytes, codePage, isGuessed, doubt: findDoubt }: Stored): void {
  const doubt = isGuessed || isAscii(bytes) ? findDoubt() : undefined;
  if (doubt)
    throw refused(
      'encoding-doubt',
      `The bytes of the new text depend on the code page of ${shown}. ${doubt.shown} is ${doubtText(doubt.likelier)}.`,
    );
  // Nobody chose the system's code page for this file, and to follow it would mix two encodings.
  if (codePage.basis === 'system' && codePage.name !== 'utf-8' && isUnmarkedUtf8(bytes))
    throw refused(
      'encoding-doubt',
      `${shown} looks like UTF-8 but has no BOM, so Delphi reads it as ${codePage.name}. ` +
        'Save it with a BOM, or pass its code page as --encoding.',
    );
}

function checkNothingIsSplit({ shown, text, doubt: findDoubt }: Stored, edits: readonly TextEdit[]): void {
  const cuts = edits.flatMap(({ start, end }) => [start, end]);
  const split = cuts.find((at) => at > 0 && MAY_BE_ONE_CHARACTER.test(text.slice(at - 1, at + 1)));
  const doubt = split === undefined ? undefined : findDoubt();
  if (!doubt) return;
  const line = lineStartsOf(text.slice(0, split)).length;
  throw refused(
    'encoding-doubt',
    `The change may split a character at ${shown}:${line}. ${doubt.shown} is ${doubtText(doubt.likelier)}.`,
  );
}

function pascalCodes(character: string): string {
  return Array.from({ length: character.length }, (_, i) => `#${character.charCodeAt(i)}`).join('');
}

function encoded({ shown, bytes, encoding }: Stored, { text, isName }: TextEdit): Buffer {
  const lost = NO_TEXT.exec(text)?.[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  if (lost)
    throw refused(
      'bad-argument',
      `The new text holds U+${lost}, the trace of a character that was lost. Write the real one.`,
    );
  const holds = (some: string): boolean => decodeAs(encodeAs(some, encoding), encoding) === some;
  if (holds(text)) return encodeAs(text, encoding);
  if (isName)
    throw refused(
      'cannot-encode',
      `${shown} is read as ${encoding}, which cannot hold the new name. ` +
        'Choose another, or save the file as UTF-8 with a BOM first.',
    );
  const lacking = [...new Set(text)].filter((character) => !holds(character)).slice(0, 20);
  const ways = lacking.map((character) => `${character} as ${pascalCodes(character)}`);
  const why = isAscii(bytes) ? 'has no BOM, so its compiler reads it as' : 'is';
  throw refused(
    'cannot-encode',
    `${shown} ${why} ${encoding}, which cannot hold ${lacking.join('')}. ` +
      `In a string, write ${ways.join(', ')}, outside the quotes: 'a'${pascalCodes(lacking[0] ?? '')}'b'.`,
  );
}

function spliced(original: Stored, edits: readonly TextEdit[], read: Reader, isRestored = false): Stored {
  const { shown, text, encoding } = original;
  const widens = !isRestored && edits.some((edit) => BEYOND_ASCII.test(edit.text));
  if (widens && !original.lacksBom) checkCodePageIsKnown(original);
  if (original.isGuessed) checkNothingIsSplit(original, edits);
  const bomLength = original.bom ? encodeAs(BOM, encoding).length : 0;
  const byteOffset = byteOffsetFinder(original.bytes.subarray(bomLength), text, encoding);
  const pieces: Buffer[] = widens && original.lacksBom ? [Buffer.from(BOM)] : [];
  let done = 0;
  for (const edit of edits) {
    pieces.push(original.bytes.subarray(done, bomLength + byteOffset(edit.start)), encoded(original, edit));
    done = bomLength + byteOffset(edit.end);
  }
  const edited = read(Buffer.concat([...pieces, original.bytes.subarray(done)]));
  if (edited.text === editedText(text, edits)) return edited;
  throw refused(
    'encoding-doubt',
    `${shown} is ${encoding}, and with this change its bytes would be read as other text. ` +
      'If it has another code page, set --encoding; else write the characters beyond ASCII as #nnn.',
  );
}

/** `note` tells of a plain ASCII file that has gained an encoding. Throws QueryError. */
export function encodeEdits(
  index: Index,
  file: string,
  bytes: Buffer,
  edits: readonly TextEdit[],
  heldIn?: string,
): { bytes: Buffer; note: string | undefined } {
  const unit = unitFor(index, file);
  const read = readerOf(index, file, encodingFor(index, file, bytes, unit), unit);
  const before = { ...read(bytes), ...(heldIn && { encoding: heldIn }) };
  const after = spliced(before, edits, read, heldIn !== undefined);
  // The new text is encoded by the old {$codepage}, and would be read by the new one.
  const [was, is] = [before, after].map(({ text }) => codePageNamedIn(index, text, unit));
  const beyondAscii = ({ text }: Stored): string => text.replace(/[\0-\x7f]+/g, '');
  if (
    was !== is &&
    !after.bom &&
    encodingNamed(is ?? '') !== after.encoding &&
    beyondAscii(before) !== beyondAscii(after)
  )
    throw refused(
      'encoding-doubt',
      `Change the {$codepage} of ${before.shown} first, and its text beyond ASCII in a second call.`,
    );
  const isWidened = isAscii(bytes) && !isAscii(after.bytes) && !isWide(after.encoding);
  const note = `${before.shown} was plain ASCII, and is now ${before.encoding} ${after.bom ? 'with' : 'without'} a BOM.`;
  return { bytes: after.bytes, note: isWidened ? note : undefined };
}

/** The file gets a BOM if `model` has one, or if Delphi would otherwise misread it. Throws QueryError. */
export function encodeNewFile(index: Index, file: string, text: string, model: string | undefined): Buffer {
  const unit = model === undefined ? undefined : index.units.of(model)[0];
  const followsModel = !isFormFile(file) && unit?.origin === 'own' && index.files.text(unit.file).bom;
  const mayHaveBom = takesBom(unit) && (isPascalSource(file) || isFormFile(file));
  const start = Buffer.from(mayHaveBom && (BEYOND_ASCII.test(text) || followsModel) ? BOM : '');
  const read = readerOf(index, file, encodingFor(index, file, Buffer.from(text), unit), unit);
  return spliced(read(start), [insertion(0, text)], read).bytes;
}
