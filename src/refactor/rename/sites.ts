// Where the symbols of a rename occur in Pascal code, and the new text for each place.

import type { Location } from '../../base/location.ts';
import {
  ATTRIBUTE_SUFFIX,
  type FormName,
  foldName,
  type Index,
  type IndexedUnit,
  isLocal,
  isUnboundId,
  type PascalSymbol,
  qualifiedName,
  type Use,
} from '../../indexer/index.ts';
import { placeText } from '../../query/targets/files.ts';
import type { Target } from '../../query/targets/target.ts';
import { isFirm } from '../../query/uses/mentions.ts';
import { ENUMERATOR_NAMES, isMember, spellingsOf } from '../../query/uses/use-search.ts';
import { isReserved, refusal, unescaped } from './names.ts';

export interface Renaming {
  target: Target;
  /** As Pascal code is to spell it, with any `&`. */
  newName: string;
  /** Why it is renamed too; unset for what the caller named. */
  link?: string | undefined;
}

/** It covers `oldText`, which never spans lines. */
export interface RenameSite extends Location {
  oldText: string;
  newText: string;
  /** In a binary form: where the name is stored. Line and column are those of the form as text. */
  bytes?: FormName['bytes'];
}

const WORD = /&?[\p{L}\p{N}_]+/uy;
const DOTTED_WORD = /^&?[\p{L}\p{N}_]+(?:\s*\.\s*&?[\p{L}\p{N}_]+)*/u;

export function newKeyOf({ newName }: Renaming): string {
  return unescaped(newName).toLowerCase();
}

export function isInRoutine(symbol: PascalSymbol): boolean {
  return 'parent' in symbol && isLocal(symbol);
}

/** The instances in which a name could mean the symbol. */
export function unitsSeeing(index: Index, { symbol, unit }: Target): readonly IndexedUnit[] {
  if (isInRoutine(symbol) || symbol.kind === 'typeParameter') return index.units.of(unit.file);
  const dependents = new Set(index.units.dependentsOf(unit.file));
  // Free Pascal's generics reach the members of types that their own units never see.
  const mayBindLate = ({ origin, implementation }: IndexedUnit): boolean =>
    isMember(symbol) && origin === 'own' && implementation.compiler.family === 'fpc';
  return index.units.all.filter((one) => dependents.has(one) || mayBindLate(one));
}

/** The units that see the symbol and contain this folded name. */
export function unitsSpelling(index: Index, target: Target, key: string): IndexedUnit[] {
  const seeing = unitsSeeing(index, target);
  // A loop calls an enumerator's members without spelling them.
  const loops = isMember(target.symbol) && ENUMERATOR_NAMES.includes(key) ? ['for'] : [];
  const spelling = new Set(index.units.spelling([...spellingsOf(target.symbol, key), ...loops], 'names', seeing));
  // An alias names a unit without spelling it.
  const users = new Set(target.symbol.kind === 'unit' ? index.units.usersOf(target.unit.file) : []);
  return seeing.filter((unit) => spelling.has(unit) || users.has(unit));
}

/** A name in `asm` may be a register or a label. */
export function surelyBinds(use: Use): boolean {
  return isFirm(use) && use.way !== 'asm' && !isUnboundId(use.target);
}

/** With any `&`. */
function writtenAt(index: Index, { file, line, column, length }: Use, isDotted: boolean): string {
  const text = index.files.lines(file)[line - 1] ?? '';
  WORD.lastIndex = column - 1;
  if (!isDotted) return WORD.exec(text)?.[0] ?? '';
  const pieces = DOTTED_WORD.exec(text.slice(column - 1))?.[0].split('.') ?? [];
  const taken: string[] = [];
  for (const piece of pieces) if (taken.join('.').replace(/[\s&]/g, '').length < length) taken.push(piece);
  return taken.join('.').trimEnd();
}

function attributeName({ target, newName }: Renaming): string {
  const short = newName.slice(0, -ATTRIBUTE_SUFFIX.length);
  const hasSuffix = newName.toLowerCase().endsWith(ATTRIBUTE_SUFFIX);
  return hasSuffix && unescaped(short) !== '' && !isReserved(short, target) ? short : newName;
}

function isMacro({ unit }: Use, index: Index, key: string): boolean {
  if (!unit.scan.expandsMacros) return false;
  const defined = index.units.directivesOf(unit.scan).defines.map(({ name }) => name);
  return [...defined, ...Object.keys(unit.scan.consultedDefines)].some((name) => foldName(name) === key);
}

/** Undefined where a body calls a parameter by a name of its own. Throws QueryError where no edit would do. */
export function siteAt(index: Index, use: Use, renaming: Renaming): RenameSite | undefined {
  const { symbol } = renaming.target;
  const { file, line, column } = use;
  const oldText = writtenAt(index, use, symbol.kind === 'unit');
  const key = unescaped(oldText.replace(/\s/g, '')).toLowerCase();
  const site = (newText: string): RenameSite => ({ file, line, column, oldText, newText });
  const spelling = `${placeText(index, use)} names ${qualifiedName(symbol)}`;
  if (key === symbol.name.key) return site(renaming.newName);
  if (isMacro(use, index, key))
    throw refusal('uncertain-text', `${spelling} through the macro ${oldText}; expand it first`);
  if (symbol.kind === 'type' && key + ATTRIBUTE_SUFFIX === symbol.name.key) return site(attributeName(renaming));
  if (symbol.kind === 'parameter' || symbol.kind === 'typeParameter') return undefined;
  if (symbol.kind === 'unit' && key.length < use.length)
    throw refusal('uncertain-text', `${spelling} over several lines; join them first`);
  if (symbol.kind === 'unit' && symbol.name.key.endsWith(`.${key}`)) return site(renaming.newName);
  throw refusal('uncertain-text', `${spelling} by the alias ${oldText}; write its own name there first`);
}
