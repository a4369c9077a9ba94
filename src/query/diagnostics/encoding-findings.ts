// What `diagnostics` says about the bytes of a file.

import { FileRefused } from '../../base/errors.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import { splitLines } from '../../base/lines.ts';
import type { Location } from '../../base/location.ts';
import { beatsUtf8, doubtText, type Index, isUnmarkedUtf8, withoutComments } from '../../indexer/index.ts';
import { doubtAbout } from './doubtful-text.ts';

export interface EncodingFinding extends Location {
  message: string;
}

const REPLACEMENT = /\ufffd/;
const BEYOND_ASCII = /[^\0-\x7f]/;
const MAX_LINES_NAMED = 8;

/** One finding, at the first match. */
function findingAt(file: string, lines: readonly string[], pattern: RegExp, cause: string): EncodingFinding {
  const [line = lines.length, ...others] = lines.flatMap((one, i) => (pattern.test(one) ? i + 1 : []));
  const named = others.slice(0, MAX_LINES_NAMED).join(', ');
  const rest = others.length > MAX_LINES_NAMED ? ` and ${others.length - MAX_LINES_NAMED} more` : '';
  const column = Math.max(0, lines[line - 1]?.search(pattern) ?? 0) + 1;
  return { file, line, column, message: others.length > 0 ? `${cause} (also at lines ${named}${rest})` : cause };
}

/** UTF-8 that its compiler reads in a code page. Where the index does so too, also a comment shows garbled. */
function unmarkedUtf8(index: Index, file: string, text: string): EncodingFinding[] {
  const encoding = index.files.encodingOf(file);
  const [unit] = isFormFile(file) ? (index.forms.candidates().get(file) ?? []) : index.units.of(file);
  const isDelphi = unit?.origin === 'own' && unit.interface.compiler.family === 'delphi' && !/\.lfm$/i.test(file);
  if (encoding.name === 'utf-8' || !(isDelphi || beatsUtf8(encoding))) return [];
  if (!isUnmarkedUtf8(index.files.bytes(file))) return [];
  const isDeclared = encoding.basis === 'declared';
  // It does no harm that the compiler misreads a comment.
  const lines = splitLines(isDeclared ? text : withoutComments(text, index.files.nestsComments(file)));
  if (!lines.some((line) => BEYOND_ASCII.test(line))) return [];
  const cause = isDeclared
    ? `valid UTF-8 without a BOM, so it is read as the declared ${encoding.name}; if it is UTF-8, save it with a BOM`
    : 'UTF-8 without a BOM, which Delphi reads in the ANSI code page, so this text is garbled; save it with a BOM';
  return [{ ...findingAt(file, lines, BEYOND_ASCII, cause), message: cause }];
}

export function encodingFindings(index: Index, file: string): EncodingFinding[] {
  try {
    const { text, encoding, damagedAt } = index.files.text(file);
    if (damagedAt === undefined && !BEYOND_ASCII.test(text)) return [];
    const doubt = doubtAbout(index, file);
    // The scan of a unit has its own word of the doubt.
    if (doubt)
      return isFormFile(file)
        ? [findingAt(file, index.files.lines(file), BEYOND_ASCII, doubtText(doubt.likelier))]
        : [];
    const unmarked = unmarkedUtf8(index, file, text);
    // Bytes that a code page lacks are no news in what looks like UTF-8.
    if (damagedAt === undefined ? !REPLACEMENT.test(text) : unmarked.length > 0) return unmarked;
    const cause =
      damagedAt === undefined
        ? 'U+FFFD stands where an earlier conversion lost a character'
        : `bytes that are not valid ${encoding}; if the file has another code page, pass --encoding`;
    return [findingAt(file, index.files.lines(file), REPLACEMENT, cause)];
  } catch (error) {
    // An include that cannot be read is reported at its directive, and a binary form has no encoding.
    if (error instanceof FileRefused) return [];
    throw error;
  }
}
