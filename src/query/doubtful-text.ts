// The files whose code page is a doubtful guess, and what that guess may hide.
import {
  decodeAs,
  doubtText,
  FileRefused,
  type Index,
  type IndexedUnit,
  isFormFile,
  Lexer,
  LexerSource,
  type Location,
  likelierCodePage,
  remembered,
} from '../indexer/index.ts';
import { displayPath, originOf } from './files.ts';

export interface TextDoubt {
  shown: string;
  /** The code page that it looks like. */
  likelier: string;
}

export interface MisreadPlace extends Location {
  cause: string;
}

/** In these, the second byte of a character may look like a brace. */
const DOUBLE_BYTE_CODE_PAGES = ['cp932', 'cp936', 'cp950'];
const BEYOND_ASCII = /[^\0-\x7f]/;

const sourcesByEpoch = new WeakMap<object, Map<string, string>>();
const misreadByEpoch = new WeakMap<object, string[]>();

/** The likelier code page of each such unit and include. */
export function doubtfulSources(index: Index): ReadonlyMap<string, string> {
  return remembered(sourcesByEpoch, index.epoch, () => {
    const found = new Map<string, string>();
    for (const { scan } of index.units) {
      for (const { kind, file, subject } of scan.problems)
        if (kind === 'doubtful-encoding') found.set(scan.files[file] as string, subject);
    }
    return found;
  });
}

/** Of a form, or of a file that no unit reads. A binary form is no text, and holds its strings in UTF-16 or ASCII. */
function likelierOfOther(index: Index, file: string): string | undefined {
  try {
    return index.text(file).guessed && likelierCodePage(index.snapshot.disk.readBytes(file));
  } catch (error) {
    if (error instanceof FileRefused) return undefined;
    throw error;
  }
}

/** For any file. */
export function doubtAbout(index: Index, file: string): TextDoubt | undefined {
  const likelier = index.unitsOf(file).length > 0 ? doubtfulSources(index).get(file) : likelierOfOther(index, file);
  return likelier === undefined ? undefined : { shown: displayPath(index, file), likelier };
}

/** A project's files share their code page, so one doubtful file speaks for those with too little text to tell. */
export function doubtInProjectOf(index: Index, unit: IndexedUnit | undefined): TextDoubt | undefined {
  const isKin = ({ origin, members, file }: IndexedUnit): boolean =>
    origin === 'own' &&
    (file === unit?.file || !unit?.members.length || members.some((member) => unit.members.includes(member)));
  const source = [...doubtfulSources(index).keys()].find((file) => index.unitsOf(file).some(isKin));
  if (source !== undefined) return doubtAbout(index, source);
  for (const [form, units] of index.forms.candidates()) {
    const doubt = units.some(isKin) ? doubtAbout(index, form) : undefined;
    if (doubt) return doubt;
  }
  return undefined;
}

/** For an answer that shows text of these files. */
export function doubtNote(index: Index, files: Iterable<string>): string | undefined {
  const [first, ...others] = [...new Set(files)].flatMap((file) => doubtAbout(index, file) ?? []);
  const more = others.length > 0 ? ` (and ${others.length} more)` : '';
  return first && `${first.shown}${more} is ${doubtText(first.likelier)}.`;
}

/** All but the comments and the contents of strings. Of a directive only the name counts, as `{$REGION}` holds prose. */
function codeOf(text: string, nestedComments: boolean): string {
  const lexer = new Lexer(new LexerSource(text));
  lexer.nestedComments = nestedComments;
  const tokens: string[] = [];
  for (let kind = lexer.next(); kind !== 'end'; kind = lexer.next()) {
    if (kind === 'directive') tokens.push(`$${/^\w*/.exec(lexer.directive().body)?.[0]}`);
    else if (kind !== 'comment') tokens.push(kind === 'string' ? "''" : text.slice(lexer.start, lexer.end));
  }
  return tokens.join(' ');
}

/** Whether its code, and not only its prose, would be another in some code page that fits its bytes. */
function isCodeInDoubt(index: Index, file: string): boolean {
  const nests = index.unitsOf(file).some(({ interface: { compiler } }) => compiler.family === 'fpc');
  const code = codeOf(index.text(file).text, nests);
  if (BEYOND_ASCII.test(code)) return true;
  const bytes = index.snapshot.disk.readBytes(file);
  const readings = DOUBLE_BYTE_CODE_PAGES.map((codePage) => decodeAs(bytes, codePage));
  return readings.some((text) => !text.includes('\ufffd') && codeOf(text, nests) !== code);
}

/** The own units and includes whose code may have been misread. */
export function misreadFiles(index: Index): readonly string[] {
  return remembered(misreadByEpoch, index.epoch, () =>
    [...doubtfulSources(index).keys()].filter((file) => originOf(index, file) === 'own' && isCodeInDoubt(index, file)),
  );
}

/**
 * Where files whose code may have been misread spell a folded name, in comments too. A name beyond ASCII may be any
 * such text, so it gets the first of each file, and of each doubtful form.
 */
export function misreadPlaces(index: Index, foldedName: string): MisreadPlace[] {
  const isAscii = !BEYOND_ASCII.test(foldedName);
  // The letter before the name may be the second byte of a character.
  const asWord = String.raw`(?<!(?<![^\0-\x7f])\w)${foldedName.replace(/\W/g, '\\$&')}(?!\w)`;
  const pattern = isAscii ? new RegExp(asWord, 'gi') : /[^\0-\x7f]/g;
  const files = [...misreadFiles(index), ...(isAscii ? [] : index.forms.candidates().keys())];
  return files.flatMap((file) => {
    const doubt = doubtAbout(index, file);
    if (!doubt) return [];
    const cause = doubtText(doubt.likelier);
    const places = index.lines(file).flatMap((text, i) => {
      const code = isFormFile(file) ? text.replace(/'.*/, '') : text;
      return Array.from(code.matchAll(pattern), ({ index: at }) => ({ file, line: i + 1, column: at + 1, cause }));
    });
    return isAscii ? places : places.slice(0, 1);
  });
}
