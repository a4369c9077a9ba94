// How far the built-in declarations can be trusted. Directives in library/ mark what has been checked against a source,
// with the newest compiler that the check covers; library/README.md describes them.
import { remembered } from '../../../base/collections.ts';
import { because } from '../../../base/messages/causes.ts';
import type { Doubt } from '../recorder.ts';
import type { StructBody, StructType } from '../types/types.ts';
import type { Module } from './module.ts';
import { type DeclaredSymbol, type PascalSymbol, qualifiedName } from './symbols.ts';

/** `nearly`: complete for a neighbouring version or platform, from which the project's differs in a few names. */
type Completeness = 'complete' | 'nearly' | 'partial';

const DELPHI_10_3 = 33;
const DELPHI_11 = 35;

function markAt(module: Module, mark: string, offset: number): string | null | undefined {
  return module.facts.switchChanges.findLast(({ at, name }) => name === mark && at <= offset)?.value;
}

function completenessAt(module: Module, mark: string, offset: number): Completeness {
  const { family, version, windows } = module.facts.compiler;
  const newest = Number(markAt(module, mark, offset));
  if (family !== 'delphi' || !(version >= DELPHI_10_3 && version <= newest + 1)) return 'partial';
  return windows && version >= DELPHI_11 && version <= newest ? 'complete' : 'nearly';
}

const units = new WeakMap<Module, Completeness>();
const types = new WeakMap<StructBody, Completeness>();

function ofUnit(module: Module): Completeness {
  return remembered(units, module, () => completenessAt(module, 'completeunit', Number.POSITIVE_INFINITY));
}

function ofType({ body }: StructType): Completeness {
  return remembered(types, body, () => completenessAt(body.module, 'completetypes', body.node.start));
}

function ofSymbol(symbol: DeclaredSymbol): Completeness {
  const struct = (symbol.kind === 'type' ? symbol.struct : undefined) ?? symbol.owner;
  if (struct) return ofType(struct);
  const isOfType = symbol.kind === 'type' || symbol.kind === 'enumValue';
  const own = isOfType ? completenessAt(symbol.module, 'completetypes', symbol.name.at) : 'partial';
  return own === 'partial' ? ofUnit(symbol.module) : own;
}

/** Whether an error may rest on its declaration: its signature, type, visibility, directives and overloads. */
export function isReliable(symbol: PascalSymbol): boolean {
  if (symbol.kind === 'builtin' || !symbol.module.facts.partial) return true;
  if (symbol.kind === 'unit') return ofUnit(symbol.module) === 'complete';
  if (ofSymbol(symbol) === 'complete') return markAt(symbol.module, 'recalled', symbol.name.at) !== 'on';
  // TObject and what every object is made and freed with are the same for all compilers.
  return symbol.module.isSystem() && /^TObject(\.(Create|Destroy|Free))?$/.test(qualifiedName(symbol));
}

/** Whether it is built in, and its type was not checked for this compiler or a neighbouring one. */
export function isRecalled(symbol: PascalSymbol): boolean {
  if (symbol.kind === 'builtin' || symbol.kind === 'unit' || !symbol.module.facts.partial) return false;
  return ofSymbol(symbol) === 'partial' || markAt(symbol.module, 'recalled', symbol.name.at) === 'on';
}

function doubtOf(completeness: Completeness, name: string): Doubt | undefined {
  if (completeness === 'complete') return undefined;
  const code = completeness === 'nearly' ? 'declared-for-other-compiler' : 'partly-declared';
  return { certainty: 'assumed', cause: because(code, name) };
}

/** A slight doubt does not make a found name uncertain. It only keeps a missing name from being an error. */
export function isSlight(doubt: Doubt | undefined): boolean {
  return doubt?.cause.code === 'declared-for-other-compiler';
}

/** Why a built-in unit may have a name that it does not declare. */
export function unseenNames(module: Module): Doubt | undefined {
  // Every unit uses these two, so with any compiler they count as complete, or no name could be called undeclared.
  const isImplied = module.isSystem() || module.unitSymbol.name.key === 'sysinit';
  return isImplied ? undefined : doubtOf(ofUnit(module), module.facts.unitName);
}

/** Every class derives from these, so they too count as complete with any compiler. */
const ROOT_TYPES = new Set(['tobject', 'iinterface', 'tinterfacedobject', 'tcustomattribute']);

/** Why a built-in type may have a member that it does not declare. */
export function unseenMembers(type: StructType): Doubt | undefined {
  const { module } = type.body;
  if (module.isSystem() && ROOT_TYPES.has(type.symbol?.name.key ?? '')) return undefined;
  return doubtOf(ofType(type), type.symbol?.name.text ?? module.facts.unitName);
}

const CORE_UNIT = /^(system|winapi|vcl|fmx|data)\./;

/**
 * A built-in unit of Delphi's own libraries. Even where it is partial, it declares every name that it shares with a
 * complete unit, and its helpers for classes and simple types.
 */
export function isCoreUnit(module: Module | undefined): boolean {
  return module?.facts.partial === true && CORE_UNIT.test(module.unitSymbol.name.key);
}

export function isCompleteUnit(module: Module | undefined): boolean {
  return module?.facts.partial === true && ofUnit(module) !== 'partial';
}
