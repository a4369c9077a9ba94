// Which names a symbol may be given, and which symbols cannot have another name.

import { QueryError, type RefusalCode } from '../../base/errors.ts';
import { isFreePascal } from '../../edit/text/open.ts';
import {
  type DeclaredSymbol,
  foldName,
  type IndexedUnit,
  isReservedWord,
  overriddenBy,
  type PascalSymbol,
  qualifiedName,
} from '../../indexer/index.ts';
import type { Target } from '../../query/targets/target.ts';
import { isMember } from '../../query/uses/use-search.ts';

const MAX_NAME_LENGTH = 255;
const DELPHI_NAME = /^&?[\p{L}_][\p{L}\p{N}_]*$/u;
const ASCII_NAME = /^&?[a-z_]\w*$/i;
/** The parser tells these from names by their place, but the compilers reserve them. */
const ALSO_RESERVED = {
  delphi: ['file', 'inline', 'library', 'string'],
  fpc: ['bitpacked', 'cppclass', 'file', 'library', 'operator', 'otherwise', 'specialize', 'string'],
};

const SECTION_WORDS = ['automated', 'private', 'protected', 'public', 'published', 'strict'];
/** These would be read as keywords where such a symbol is declared. */
const RESERVED_FOR: Partial<Record<PascalSymbol['kind'], string[]>> = {
  field: ['static'],
  parameter: ['constref', 'out'],
  type: ['generic'],
  variable: ['cvar', 'export', 'external', 'public', 'weakexternal'],
};

export function refusal(code: RefusalCode, cause: string): QueryError {
  return new QueryError(code, `Cannot rename: ${cause}.`);
}

/** Whether the unit's compiler reads it as one identifier. Without a unit, Delphi is assumed. */
export function isIdentifier(name: string, unit: IndexedUnit | undefined): boolean {
  return name.length <= MAX_NAME_LENGTH && (isFreePascal(unit) ? ASCII_NAME : DELPHI_NAME).test(name);
}

/** As forms, files and strings spell it. */
export function unescaped(name: string): string {
  return name.replace(/(^|\.)&/g, '$1');
}

export function isReserved(name: string, { symbol, unit }: Target): boolean {
  const word = name.toLowerCase();
  const inContext = [...(RESERVED_FOR[symbol.kind] ?? []), ...(isMember(symbol) ? SECTION_WORDS : [])];
  return isReservedWord(word) || [...ALSO_RESERVED[unit.implementation.compiler.family], ...inContext].includes(word);
}

/** Whether a new routine or method may have the name. */
export function isRoutineName(name: string, unit: IndexedUnit): boolean {
  const word = name.toLowerCase();
  const reserved = [...ALSO_RESERVED[unit.implementation.compiler.family], ...SECTION_WORDS];
  return isIdentifier(name, unit) && !isReservedWord(word) && !reserved.includes(word);
}

export function checkNewName(target: Target, newName: string): void {
  const { symbol, unit } = target;
  const parts = symbol.kind === 'unit' ? newName.split('.') : [newName];
  if (newName.length > MAX_NAME_LENGTH) throw refusal('bad-name', `a name has at most ${MAX_NAME_LENGTH} characters`);
  if (!parts.every((part) => isIdentifier(part, unit)))
    throw refusal(
      'bad-name',
      `${JSON.stringify(newName)} is not a valid name; use letters, digits and _, and no digit first`,
    );
  const reserved = parts.find((part) => isReserved(part, target));
  if (reserved)
    throw refusal('bad-name', `${reserved} is a reserved word here; choose another name, or escape it as &${reserved}`);
  if (unescaped(newName) === symbol.name.text)
    throw refusal('nothing-to-do', `${qualifiedName(symbol)} already has that name`);
  const key = foldName(newName);
  const isInFunction = 'parent' in symbol && symbol.parent?.kind === 'routine' && symbol.parent.hasResult;
  if (key !== symbol.name.key && (key === 'self' || (key === 'result' && isInFunction)))
    throw refusal('name-collision', `the language itself declares ${newName}`);
}

/** Whether its name and parameters are dictated by a declaration that is not indexed. */
export function continuesUnseen(symbol: DeclaredSymbol): boolean {
  if (symbol.kind === 'property') return symbol.isRedeclaration;
  return symbol.kind === 'routine' && symbol.hasDirective('override') && !overriddenBy(symbol);
}

/** The end of a sentence that starts with the symbol. */
export function whyNameIsFixed({ symbol, unit }: Target): string | undefined {
  if (symbol.kind === 'builtin') return 'is part of the compiler';
  if (unit.origin !== 'own') return 'is library code';
  if (symbol.kind === 'unit') {
    const { kind } = unit;
    return kind === 'unit' ? undefined : `is a ${kind}, whose name is also that of its project and its output`;
  }
  if ('implied' in symbol) return 'is declared by the language itself';
  if (symbol.kind === 'routine' && symbol.routineKind === 'operator') return 'is an operator';
  if (!continuesUnseen(symbol)) return undefined;
  return `${symbol.kind === 'property' ? 'redeclares a property' : 'overrides a method'} whose source is not indexed`;
}
