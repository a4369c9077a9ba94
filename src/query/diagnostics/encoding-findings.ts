// What `diagnostics` says about the bytes of a file.

import { isUnmarkedUtf8 } from '../../base/encoding/decode.ts';
import { BEYOND_ASCII, beatsUtf8 } from '../../base/encoding/encoding.ts';
import { unlessRefused } from '../../base/errors.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import { splitLines } from '../../base/lines.ts';
import type { Location } from '../../base/location.ts';
import { type Diagnostic, diagnostic } from '../../base/messages/diagnostics.ts';
import { type Index, withoutComments } from '../../indexer/index.ts';
import { doubtAbout } from './doubtful-text.ts';

type EncodingFinding = Location & Diagnostic;

const REPLACEMENT = /\ufffd/;

/** One finding, at the first match. `problem` gets the lines of the others. */
function findingAt(
  file: string,
  lines: readonly string[],
  pattern: RegExp,
  problem: (others: number[]) => Diagnostic,
): EncodingFinding {
  const [line = lines.length, ...others] = lines.flatMap((one, i) => (pattern.test(one) ? i + 1 : []));
  const column = Math.max(0, lines[line - 1]?.search(pattern) ?? 0) + 1;
  return { file, line, column, ...problem(others) };
}

/** UTF-8 that its compiler reads in a code page. Where the index does so too, comments are shown garbled as well. */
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
  const problem = isDeclared ? diagnostic('utf8-read-as-declared', encoding.name) : diagnostic('utf8-read-as-ansi');
  return [findingAt(file, lines, BEYOND_ASCII, () => problem)];
}

function findingsIn(index: Index, file: string): EncodingFinding[] {
  const { text, encoding, damagedAt } = index.files.text(file);
  if (damagedAt === undefined && !BEYOND_ASCII.test(text)) return [];
  const doubt = doubtAbout(index, file);
  if (doubt) {
    const problem = (others: number[]): Diagnostic => diagnostic('doubtful-encoding', doubt.likelier, others);
    // A unit's scan reports the doubt itself.
    return isFormFile(file) ? [findingAt(file, index.files.lines(file), BEYOND_ASCII, problem)] : [];
  }
  const unmarked = unmarkedUtf8(index, file, text);
  // In what looks like UTF-8, bytes that the code page lacks are expected and not reported again.
  if (damagedAt === undefined ? !REPLACEMENT.test(text) : unmarked.length > 0) return unmarked;
  const problem = (others: number[]): Diagnostic =>
    damagedAt === undefined ? diagnostic('lost-character', others) : diagnostic('invalid-bytes', encoding, others);
  return [findingAt(file, index.files.lines(file), REPLACEMENT, problem)];
}

/** An include that cannot be read is reported at its directive, and a binary form has no encoding. */
export function encodingFindings(index: Index, file: string): EncodingFinding[] {
  return unlessRefused(() => findingsIn(index, file)) ?? [];
}
