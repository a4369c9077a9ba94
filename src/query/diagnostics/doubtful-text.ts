// The files whose code page is a doubtful guess, and what that guess may hide.

import { cached, firstOf, remembered } from '../../base/collections.ts';
import { decodeAs } from '../../base/encoding/decode.ts';
import { likelierCodePage } from '../../base/encoding/doubt.ts';
import { BEYOND_ASCII } from '../../base/encoding/encoding.ts';
import { unlessRefused } from '../../base/errors.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import type { Location } from '../../base/location.ts';
import { doubtText } from '../../base/messages/diagnostics.ts';
import { type Index, type IndexedUnit, tokensOf } from '../../indexer/index.ts';
import { displayPath, originOf } from '../targets/files.ts';
import { shareProject } from '../targets/instances.ts';

export interface TextDoubt {
  shown: string;
  /** The code page that it looks like. */
  likelier: string;
}

export interface MisreadPlace extends Location {
  cause: string;
}

interface Spelled {
  key: string;
  place: MisreadPlace;
}

/** In these, the second byte of a character may look like a brace. */
const DOUBLE_BYTE_CODE_PAGES = ['cp932', 'cp936', 'cp950'];

const sourcesByEpoch = new WeakMap<object, Map<string, string>>();
const projectDoubtsByRevision = new WeakMap<object, Map<string, TextDoubt | undefined>>();
const misreadByEpoch = new WeakMap<object, Map<string, boolean>>();
const lowerTextsByEpoch = new WeakMap<object, Map<string, string>>();
const placesByEpoch = new WeakMap<object, Map<string, MisreadPlace[]>>();
const foreignByEpoch = new WeakMap<object, MisreadPlace[]>();

/** The likelier code page of each such unit and include. */
export function doubtfulSources(index: Index): ReadonlyMap<string, string> {
  return remembered(sourcesByEpoch, index.epoch, () => {
    const found = new Map<string, string>();
    for (const { scan } of index.units.all) {
      for (const { code, file, subject } of scan.problems)
        if (code === 'doubtful-encoding') found.set(scan.files[file] as string, subject);
    }
    return found;
  });
}

/** A binary form is no text, and holds its strings in UTF-16 or ASCII. */
function guessedBytes(index: Index, file: string): Buffer | undefined {
  return unlessRefused(() => index.files.text(file).guessed && index.files.bytes(file));
}

/** Of a form, or of a file that no unit reads. */
function likelierOfOther(index: Index, file: string): string | undefined {
  const bytes = guessedBytes(index, file);
  return bytes && likelierCodePage(bytes);
}

/** For any file. */
export function doubtAbout(index: Index, file: string): TextDoubt | undefined {
  const likelier = index.units.of(file).length > 0 ? doubtfulSources(index).get(file) : likelierOfOther(index, file);
  return likelier === undefined ? undefined : { shown: displayPath(index, file), likelier };
}

function doubtAboutAll(index: Index, files: readonly string[]): TextDoubt | undefined {
  const guessed = files.flatMap((file) => {
    const bytes = guessedBytes(index, file);
    return bytes ? { file, bytes } : [];
  });
  const likelier = likelierCodePage(guessed.map(({ bytes }) => bytes));
  if (likelier === undefined) return undefined;
  return firstOf(guessed, ({ file }) => doubtAbout(index, file)) ?? { shown: 'Its project', likelier };
}

/**
 * A project's files share their code page, so their text is judged together, which also covers files with little
 * non-ASCII text.
 */
export function doubtInProjectOf(index: Index, unit: IndexedUnit | undefined): TextDoubt | undefined {
  const isInProject = (other: IndexedUnit): boolean =>
    other.origin === 'own' && (!unit?.projects.length || shareProject(other, unit));
  const byProjects = remembered(projectDoubtsByRevision, index.revision, () => new Map());
  return cached(byProjects, unit?.projects.map(({ name }) => name).join('\0') ?? '', () => {
    const sources = index.units.all.filter(isInProject).flatMap((unit) => unit.files);
    const forms = [...index.forms.candidates()].flatMap(([form, units]) => (units.some(isInProject) ? form : []));
    return doubtAboutAll(index, [...new Set([...sources, ...forms])]);
  });
}

/** For an answer that shows text of these files. */
export function doubtNote(index: Index, files: Iterable<string>): string | undefined {
  const [first, ...others] = [...new Set(files)].flatMap((file) => doubtAbout(index, file) ?? []);
  const more = others.length > 0 ? ` (and ${others.length} more)` : '';
  return first && `${first.shown}${more} is ${doubtText(first.likelier)}.`;
}

/** All but the comments and the contents of strings. Of a directive only the name counts, as `{$REGION}` holds prose. */
function codeOf(text: string, nestedComments: boolean): string {
  return tokensOf(text, nestedComments)
    .filter(({ kind }) => kind !== 'comment')
    .map(({ kind, text, directive }) => (directive ? `$${directive.name}` : kind === 'string' ? "''" : text))
    .join(' ');
}

/** Whether its code, and not only its comments and strings, would differ in another code page that fits its bytes. */
function isCodeInDoubt(index: Index, file: string): boolean {
  const nests = index.files.nestsComments(file);
  const code = codeOf(index.files.text(file).text, nests);
  if (BEYOND_ASCII.test(code)) return true;
  const bytes = index.files.bytes(file);
  const readings = DOUBLE_BYTE_CODE_PAGES.map((codePage) => decodeAs(bytes, codePage));
  return readings.some((text) => !text.includes('\ufffd') && codeOf(text, nests) !== code);
}

/** Whether the code of a doubtful source is own, and may have been misread. */
function isMisread(index: Index, file: string): boolean {
  const known = remembered(misreadByEpoch, index.epoch, () => new Map());
  return cached(known, file, () => originOf(index, file) === 'own' && isCodeInDoubt(index, file));
}

/** Empty for a library's file. */
function lowerTextOf(index: Index, file: string): string {
  const known = remembered(lowerTextsByEpoch, index.epoch, () => new Map());
  return cached(known, file, () => (originOf(index, file) === 'own' ? index.files.text(file).text.toLowerCase() : ''));
}

/** The ASCII words of a file, in comments too. A letter after a byte beyond ASCII may be the rest of that character. */
function wordsOf(index: Index, file: string): Spelled[] {
  const cause = doubtText(doubtfulSources(index).get(file) as string);
  return index.files.lines(file).flatMap((text, i) =>
    [...text.matchAll(/\w+/g)].flatMap(({ 0: word, index: at }) =>
      (BEYOND_ASCII.test(text.charAt(at - 1)) ? [0, 1] : [0]).map((skipped) => ({
        key: word.slice(skipped).toLowerCase(),
        place: { file, line: i + 1, column: at + skipped + 1, cause },
      })),
    ),
  );
}

/** The file's first character beyond ASCII; in a form, the first outside the strings. */
function firstForeignIn(index: Index, file: string): MisreadPlace[] {
  const doubt = doubtAbout(index, file);
  if (!doubt) return [];
  const columns = index.files
    .lines(file)
    .map((text) => (isFormFile(file) ? text.replace(/'.*/, '') : text).search(BEYOND_ASCII) + 1);
  const at = columns.findIndex((column) => column > 0);
  return at < 0 ? [] : [{ file, line: at + 1, column: columns[at] as number, cause: doubtText(doubt.likelier) }];
}

/**
 * Where misread files contain a folded name. A non-ASCII name could be any non-ASCII text, so it matches once in each
 * file.
 */
export function misreadPlaces(index: Index, foldedName: string): readonly MisreadPlace[] {
  if (BEYOND_ASCII.test(foldedName)) {
    return remembered(foreignByEpoch, index.epoch, () =>
      [
        ...[...doubtfulSources(index).keys()].filter((file) => isMisread(index, file)),
        ...index.forms.candidates().keys(),
      ].flatMap((file) => firstForeignIn(index, file)),
    );
  }
  return cached(
    remembered(placesByEpoch, index.epoch, () => new Map()),
    foldedName,
    () =>
      [...doubtfulSources(index).keys()]
        .filter((file) => lowerTextOf(index, file).includes(foldedName) && isMisread(index, file))
        .flatMap((file) => wordsOf(index, file).flatMap(({ key, place }) => (key === foldedName ? place : []))),
  );
}

/** Why the code of one of these files may have been misread, if so. */
export function misreadCause(index: Index, files: readonly string[]): string | undefined {
  const file = files.find((one) => doubtfulSources(index).has(one) && isMisread(index, one));
  const doubt = file === undefined ? undefined : doubtAbout(index, file);
  return doubt && `${doubt.shown} is ${doubtText(doubt.likelier)}`;
}
