// Opens a file for editing, with what its project says about its encoding.
import { isAscii } from 'node:buffer';
import path from 'node:path';
import {
  DEFAULT_ENCODING,
  dialectOf,
  encodingNamed,
  hashOfBytes,
  type Index,
  type IndexedUnit,
  isBinaryForm,
  isFormFile,
  looksBinary,
} from '../../indexer/index.ts';
import { displayPath, originOf } from '../../query/files.ts';
import { type Change, changedSinceRead, libraryRefusal, refused } from '../change.ts';
import { TextFile, type TextFileFacts } from './text-file.ts';

const READ_BY_COMPILER = /\.(pas|pp|p|inc|dpr|dpk|lpr|dfm|fmx|lfm|rc|dof|cfg)$/i;
const CODE_PAGE_DIRECTIVE = /\{\$codepage\s+'?([\w-]+)/i;

/** The unit whose options hold for the file; for one that no unit reads, a neighbour's. */
export function unitFor(index: Index, file: string): IndexedUnit | undefined {
  const [reader] = isFormFile(file) ? (index.forms.candidates().get(file) ?? []) : index.unitsOf(file);
  return reader ?? index.units.find((unit) => path.dirname(unit.file) === path.dirname(file)) ?? index.units[0];
}

/** With the unit's own `{$mode}`, which holds for all of it. */
export function switchesOf({ scan }: IndexedUnit): IndexedUnit['scan']['initialSwitches'] {
  const switches = new Map(Object.entries(scan.initialSwitches));
  for (const { name, value } of scan.switchChanges) {
    if (value === null) switches.delete(name);
    else switches.set(name, value);
  }
  return Object.fromEntries(switches);
}

function lineBreakOf(index: Index, unit: IndexedUnit | undefined): string {
  return (unit?.origin === 'own' && /\r\n|\n|\r/.exec(index.text(unit.file).text)?.[0]) || '\r\n';
}

/** Delphi reads a file without a BOM in the project's code page; Lazarus reads it as UTF-8. */
function unmarkedEncoding(file: string, bytes: Buffer, unit: IndexedUnit | undefined): string {
  if (!READ_BY_COMPILER.test(file)) return 'utf-8';
  const codePage = unit?.encoding ?? DEFAULT_ENCODING;
  if (unit?.implementation.compiler.family !== 'fpc') return codePage;
  const named = CODE_PAGE_DIRECTIVE.exec(bytes.toString('latin1'))?.[1];
  return (named && encodingNamed(named)) || (codePage === DEFAULT_ENCODING ? 'utf-8' : codePage);
}

export function factsOf(index: Index, file: string, bytes: Buffer, unit = unitFor(index, file)): TextFileFacts {
  return {
    file,
    shown: displayPath(index, file),
    codePage: unit?.encoding ?? DEFAULT_ENCODING,
    unmarkedEncoding: unmarkedEncoding(file, bytes, unit),
    nestedComments: !!unit && dialectOf(unit.implementation.compiler, switchesOf(unit)).nestedComments,
    lineBreak: lineBreakOf(index, unit),
  };
}

/** The bytes that the index was made from, and so those that its positions count in. Throws QueryError. */
export function indexedBytes(index: Index, file: string): Buffer {
  const { disk } = index.snapshot;
  const scan = index.unitsOf(file)[0]?.scan;
  const known = scan?.hashes[scan.files.indexOf(file)] ?? disk.hashOf(file);
  const bytes = disk.readBytes(file);
  if (hashOfBytes(bytes) !== known) throw changedSinceRead(displayPath(index, file));
  return bytes;
}

/** Throws QueryError or FileRefused. */
export function openText(index: Index, file: string): TextFile {
  const shown = displayPath(index, file);
  if (originOf(index, file) !== 'own') throw libraryRefusal(shown);
  const bytes = indexedBytes(index, file);
  if (isFormFile(file) && isBinaryForm(bytes))
    throw refused(`${shown} is a binary form. Only rename can change it; for more, save it as text in the IDE.`);
  if (looksBinary(bytes)) throw refused(`${shown} is a binary file, not text.`);
  return new TextFile(factsOf(index, file, bytes), bytes);
}

/** The change from each file as it was opened to the same file edited. */
export function changeOf(summary: string, edits: readonly [TextFile, TextFile][], notes: string[] = []): Change {
  const widened = edits
    .filter(([before, after]) => isAscii(before.bytes) && !isAscii(after.bytes) && !/^utf-(16|32)/.test(after.encoding))
    .map(([{ facts, encoding }]) => `${facts.shown} was plain ASCII, and is now ${encoding} without a BOM.`);
  const files = edits.map(([before, after]) => ({ file: before.facts.file, before: before.bytes, after: after.bytes }));
  return { summary, files, notes: [...notes, ...widened] };
}
