// Opens a file for editing, with what its project says about its encoding.

import { isAscii } from 'node:buffer';
import path from 'node:path';
import { isFormFile } from '../../base/file-kinds.ts';
import {
  declaredEncoding,
  type Encoding,
  encodingBeside,
  encodingNamed,
  hashOfBytes,
  type Index,
  type IndexedUnit,
  isBinaryForm,
  isDirective,
  isReadInCodePage,
  isWide,
  looksBinary,
  NOT_TEXT,
  tokensOf,
} from '../../indexer/index.ts';
import { doubtAbout, doubtInProjectOf } from '../../query/diagnostics/doubtful-text.ts';
import { displayPath, originOf } from '../../query/targets/files.ts';
import { type Change, changedSinceRead, libraryRefusal, refused } from '../change.ts';
import { TextFile, type TextFileFacts } from './text-file.ts';

/** Delphi 2005 was the first to read Unicode sources. */
const READS_UTF8_FROM = 17;

/** The unit whose options hold for the file; for one that no unit reads, a neighbour's. */
export function unitFor(index: Index, file: string): IndexedUnit | undefined {
  const [reader] = isFormFile(file) ? (index.forms.candidates().get(file) ?? []) : index.units.of(file);
  return reader ?? index.units.all.find((unit) => path.dirname(unit.file) === path.dirname(file)) ?? index.units.all[0];
}

function nestsComments(index: Index, unit: IndexedUnit | undefined): boolean {
  return !!unit && index.files.nestsComments(unit.file);
}

function codePageNamedIn(text: string, nestedComments: boolean): string | undefined {
  return tokensOf(text, nestedComments, ['directive']).find((token) => isDirective(token, 'codepage'))?.directive
    ?.operand?.value;
}

function lineBreakOf(index: Index, unit: IndexedUnit | undefined): string {
  return (unit?.origin === 'own' && /\r\n|\n|\r/.exec(index.files.text(unit.file).text)?.[0]) || '\r\n';
}

/** Free Pascal is left out, as a BOM changes what its string literals mean. */
export function takesBom(unit: IndexedUnit | undefined): boolean {
  const { family = 'delphi', version = READS_UTF8_FROM } = unit?.implementation.compiler ?? {};
  return family === 'delphi' && version >= READS_UTF8_FROM;
}

function isFreePascal(unit: IndexedUnit | undefined): boolean {
  return unit?.implementation.compiler.family === 'fpc';
}

/** Also for a file that the index does not hold yet, whose `{$codepage}` no preprocessor has seen. */
export function encodingFor(index: Index, file: string, bytes: Buffer, unit = unitFor(index, file)): Encoding {
  if (index.units.of(file).length > 0) return index.files.encodingOf(file);
  const mayName = isFreePascal(unit) && isReadInCodePage(file);
  const named = mayName ? codePageNamedIn(bytes.toString('latin1'), nestsComments(index, unit)) : undefined;
  return declaredEncoding(named && encodingNamed(named)) ?? encodingBeside(file, unit?.encoding);
}

/** Delphi reads a file without a BOM in a code page, and gives a form a BOM when it needs one. Lazarus writes UTF-8. */
function wideningOf(file: string, { name, basis }: Encoding, unit: IndexedUnit | undefined): TextFileFacts['widening'] {
  if (!isReadInCodePage(file) || (isFreePascal(unit) && basis === 'guess')) return { encoding: 'utf-8', bom: false };
  return isFormFile(file) && takesBom(unit) ? { encoding: 'utf-8', bom: true } : { encoding: name, bom: false };
}

export function factsOf(index: Index, file: string, bytes: Buffer, unit = unitFor(index, file)): TextFileFacts {
  const codePage = encodingFor(index, file, bytes, unit);
  const isGuess = codePage.basis === 'guess' && isReadInCodePage(file);
  return {
    file,
    shown: displayPath(index, file),
    codePage,
    widening: wideningOf(file, codePage, unit),
    doubt: () => doubtAbout(index, file) ?? (isGuess ? doubtInProjectOf(index, unit) : undefined),
    nestedComments: nestsComments(index, unit),
    lineBreak: lineBreakOf(index, unit),
  };
}

/** The bytes that the index was made from, and so those that its positions count in. Throws QueryError. */
export function indexedBytes(index: Index, file: string): Buffer {
  const scan = index.units.of(file)[0]?.scan;
  const known = scan?.hashes[scan.files.indexOf(file)] ?? index.files.hashOf(file);
  const bytes = index.files.bytes(file);
  if (hashOfBytes(bytes) !== known) throw changedSinceRead(displayPath(index, file));
  return bytes;
}

/** Throws QueryError or FileRefused. */
export function openText(index: Index, file: string): TextFile {
  const shown = displayPath(index, file);
  if (originOf(index, file) !== 'own') throw libraryRefusal(shown);
  const bytes = indexedBytes(index, file);
  if (isFormFile(file) && isBinaryForm(bytes))
    throw refused(
      'not-text',
      `${shown} is a binary form. Only rename can change it; for more, save it as text in the IDE.`,
    );
  if (looksBinary(bytes)) throw refused('not-text', `${shown} ${NOT_TEXT}.`);
  return new TextFile(factsOf(index, file, bytes), bytes);
}

/** The new text was encoded before the new directive could be read. */
function checkCodePageStays([before, after]: readonly [TextFile, TextFile]): void {
  const [was, is] = [before, after].map(({ text, facts }) => codePageNamedIn(text, facts.nestedComments));
  const beyondAscii = ({ text }: TextFile): string => text.replace(/[\0-\x7f]+/g, '');
  if (
    was !== is &&
    !after.bom &&
    encodingNamed(is ?? '') !== after.encoding &&
    beyondAscii(before) !== beyondAscii(after)
  )
    throw refused(
      'encoding-doubt',
      `Change the {$codepage} of ${before.facts.shown} first, and its text beyond ASCII in a second call.`,
    );
}

/** The change from each file as it was opened to the same file edited. */
export function changeOf(summary: string, edits: readonly [TextFile, TextFile][], notes: string[] = []): Change {
  edits.forEach(checkCodePageStays);
  const widened = edits
    .filter(([before, after]) => isAscii(before.bytes) && !isAscii(after.bytes) && !isWide(after.encoding))
    .map(
      ([{ facts, encoding }, { bom }]) =>
        `${facts.shown} was plain ASCII, and is now ${encoding} ${bom ? 'with' : 'without'} a BOM.`,
    );
  const files = edits.map(([before, after]) => ({ file: before.facts.file, before: before.bytes, after: after.bytes }));
  return { summary, files, notes: [...notes, ...widened] };
}
