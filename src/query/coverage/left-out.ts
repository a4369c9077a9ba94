// The repository's files that are not bound: skipped by discovery or the settings, refused, or past a limit.

import { FileRefused, orRefusal } from '../../base/errors.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import { type Cause, causeOfRefusal, causeText } from '../../base/messages/causes.ts';
import { extensionOf } from '../../base/paths.ts';
import {
  type Index,
  type IndexedUnit,
  isDirective,
  type PascalSymbol,
  type SearchedUnit,
  type Token,
  type Word,
  wordsIn,
} from '../../indexer/index.ts';
import { isPublished } from '../forms/published.ts';
import { canBeInForm } from '../forms/queries.ts';
import { displayPath } from '../targets/files.ts';
import { lastNameOf } from '../targets/instances.ts';
import type { Target } from '../targets/target.ts';
import { withheldAmong, withheldIncludesOf } from '../targets/withheld.ts';
import { spellingsOf, staysInItsUnit } from '../uses/use-search.ts';
import type { Review } from './review.ts';

/** A symbol, and the folded words by which text could refer to it or clash with it. */
export interface Sought {
  target: Target;
  keys: readonly string[];
}

const IN_WITHHELD = 'in a file that a read-only client does not see';
const ASCII_WORD = /^\w+$/;
const FORM_WORD = /[\p{L}_][\p{L}\p{N}_]*/gu;

export function soughtFor(target: Target): Sought {
  return { target, keys: spellingsOf(target.symbol) };
}

function isInInclude(index: Index, unit: IndexedUnit, symbol: PascalSymbol): boolean {
  return 'parent' in symbol && unit.files.length > 1 && index.units.locate(unit, symbol.name.at).file !== unit.file;
}

/** A unit that is not indexed may include the file that declares it. */
export function isSeenOutside(index: Index, { symbol, unit }: Target): boolean {
  return symbol.kind !== 'builtin' && (!staysInItsUnit(symbol) || isInInclude(index, unit, symbol));
}

export function isStreamed(symbol: PascalSymbol): boolean {
  return canBeInForm(symbol) && (!symbol.owner || symbol.kind === 'property' || isPublished(symbol));
}

/** A stale form beside its unit is in no program, unless some branch links it. */
function isUnboundForm(index: Index, file: string): boolean {
  const [unit] = index.forms.candidates().get(file) ?? [];
  if (!unit) return true;
  const linksIt = (token: Token): boolean =>
    isDirective(token, 'r', 'resource') && extensionOf(token.directive?.operand?.value ?? '') === extensionOf(file);
  return !index.forms.linking(file) && unit.files.some((one) => index.files.tokens(one, ['directive']).some(linksIt));
}

export function leftOutFiles(index: Index): string[] {
  const refused = index.units.refused.filter(({ origin }) => origin === 'own').map(({ file }) => file);
  return [...new Set([...index.repository.sources, ...refused])].filter((file) =>
    isFormFile(file) ? isUnboundForm(index, file) : index.units.of(file).length === 0,
  );
}

/**
 * Searches the bytes, as a file outside the index has no known encoding. False positives are rare, false negatives
 * impossible.
 */
function spellingTest(index: Index, keys: readonly string[]): (file: string) => boolean {
  const words = keys.map((key) => (ASCII_WORD.test(key) ? key : String.raw`[\x80-\xff]`)).join('|');
  const anywhere = new RegExp(words, 'i');
  // In a binary form, the bytes around a name are lengths.
  const whole = keys.every((key) => ASCII_WORD.test(key))
    ? new RegExp(String.raw`(?<!\w)(${words})(?!\w)`, 'i')
    : anywhere;
  return (file) => {
    const text = index.repository.bytesOf(file)?.toString('latin1').replaceAll('\0', '');
    return text === undefined || (isFormFile(file) ? anywhere : whole).test(text);
  };
}

/** The left-out files that may spell one of the names. */
export function leftOutSpelling(index: Index, sought: readonly Sought[], among?: readonly string[]): string[] {
  const open = sought.filter(({ target }) => isSeenOutside(index, target));
  if (open.length === 0) return [];
  const inForms = open.filter(({ target }) => isStreamed(target.symbol));
  const [spellsInCode, spellsInForm] = [open, inForms].map((some) =>
    spellingTest(index, [...new Set(some.flatMap(({ keys }) => keys))]),
  );
  return (among ?? leftOutFiles(index)).filter((file) =>
    isFormFile(file) ? inForms.length > 0 && spellsInForm?.(file) : spellsInCode?.(file),
  );
}

/** Whether a left-out unit or program may use one of these units. It can then give their code another meaning. */
export function isUsedByLeftOut(index: Index, units: readonly IndexedUnit[]): boolean {
  // A package has no code of its own.
  const files = leftOutFiles(index).filter((file) => !isFormFile(file) && extensionOf(file) !== '.dpk');
  return units.length > 0 && files.some(spellingTest(index, [...new Set(units.map(lastNameOf))]));
}

type Spelled = Pick<Word, 'key' | 'line' | 'column'>;

/** The names in a source file's code, or in a form; or why the file cannot be read. */
export function namesInFile(index: Index, file: string): Spelled[] | FileRefused {
  return orRefusal(() => {
    if (!isFormFile(file))
      return [...wordsIn(index.files.text(file).text, index.files.nestsComments(file))].filter(
        ({ place }) => place === 'code',
      );
    return index.files.lines(file).flatMap((text, i) =>
      Array.from(text.replace(/'[^']*'/g, (string) => ' '.repeat(string.length)).matchAll(FORM_WORD), (match) => ({
        key: match[0].toLowerCase(),
        line: i + 1,
        column: match.index + 1,
      })),
    );
  });
}

/** The cause's text, with `name` shown in place of the file. */
function textCalling(file: string, name: string, { code, args }: Cause): string {
  return causeText({ code, args: args.map((argument) => (argument === file ? name : argument)) });
}

function spellingsInFile(index: Index, file: string, keys: ReadonlySet<string>, reason: string): Review[] {
  const names = namesInFile(index, file);
  if (names instanceof FileRefused) {
    const text = textCalling(file, displayPath(index, file), causeOfRefusal(names));
    return [{ file, line: 1, column: 1, reason: 'in a file that cannot be read', text }];
  }
  return names.filter(({ key }) => keys.has(key)).map(({ line, column }) => ({ file, line, column, reason }));
}

/** Where the files contain the names. For files withheld from the client, it only tells that there are matches. */
export function spellingsInFiles(
  index: Index,
  files: readonly string[],
  keys: ReadonlySet<string>,
  reasonOf: (file: string) => string,
): Review[] {
  const places = files.flatMap((file) => spellingsInFile(index, file, keys, reasonOf(file)));
  const withheld = places.length > 0 ? withheldAmong(index, [...new Set(places.map(({ file }) => file))]) : new Set();
  const shown = places.filter(({ file }) => !withheld.has(file));
  return withheld.size > 0 ? [...shown, somewhere(index, IN_WITHHELD)] : shown;
}

export function inWithheldIncludes(index: Index, keys: readonly string[]): Review[] {
  return withheldIncludesOf(index).some(spellingTest(index, keys)) ? [somewhere(index, IN_WITHHELD)] : [];
}

function somewhere(index: Index, reason: string): Review {
  return { file: index.repository.top, line: 1, column: 1, reason, text: 'somewhere in the repository' };
}

function whyLeftOut(index: Index, file: string): string {
  const refusal = index.units.refused.find((one) => one.file === file)?.reason;
  if (refusal) return `in a unit that was refused (${textCalling(file, 'it', refusal)})`;
  return isFormFile(file) ? 'in a form that no indexed unit links' : 'in a file that is not indexed';
}

/** Where left-out files spell the names. */
export function inLeftOutFiles(index: Index, sought: readonly Sought[]): Review[] {
  const keys = new Set(sought.flatMap((one) => one.keys));
  const places = spellingsInFiles(index, leftOutSpelling(index, sought), keys, (file) => whyLeftOut(index, file));
  if (!sought.some(({ target }) => isSeenOutside(index, target)) || !index.repository.isPartial) return places;
  return [...places, somewhere(index, 'in a folder that is too large to search in full')];
}

/** Where the forms that no indexed unit links spell a folded name. */
export function inLeftOutForms(index: Index, key: string): Review[] {
  const forms = leftOutFiles(index).filter(isFormFile);
  const spelling = forms.filter(spellingTest(index, [key]));
  return spellingsInFiles(index, spelling, new Set([key]), (file) => whyLeftOut(index, file));
}

/** Where the names occur in the units that could not be bound. */
export function inFailedUnits(index: Index, units: readonly SearchedUnit[], keys: ReadonlySet<string>): Review[] {
  return units.flatMap(({ unit, failure }) => {
    if (failure === undefined) return [];
    const reason = `in a unit that could not be bound (${causeText(failure)})`;
    return unit.files.flatMap((file) => spellingsInFile(index, file, keys, reason));
  });
}
