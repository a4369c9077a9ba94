// Finds two declarations that the compiler would not allow to share a name. The binder itself lets them pass.

import { parameterNamesOf } from '../../syntax/children.ts';
import type { Module } from '../symbols/module.ts';
import type { DeclaredSymbol, PascalSymbol } from '../symbols/symbols.ts';
import { maybeSameParameters } from '../types/compatibility.ts';
import { knownLineageOf } from '../types/heritage.ts';
import { signatureOf } from '../types/resolve-types.ts';
import type { StructType } from '../types/types.ts';

type Table = ReadonlyMap<string, readonly PascalSymbol[]>;

function mayShareName(first: DeclaredSymbol, second: PascalSymbol): boolean {
  if (first.kind === 'routine' && second.kind === 'routine') {
    if (first.isNameless !== second.isNameless) return true;
    const areOverloads = first.hasDirective('overload') && second.hasDirective('overload');
    return areOverloads && !maybeSameParameters(signatureOf(first), signatureOf(second));
  }
  const areTypes = first.kind === 'type' && second.kind === 'type';
  return areTypes && !first.module.dialect.isNativeMode && first.typeParameters.length !== second.typeParameters.length;
}

function inSameScope(symbol: DeclaredSymbol, implementation: Module): PascalSymbol[] {
  const { scope, parent, name } = symbol;
  const named = (table: Table | undefined): readonly PascalSymbol[] => table?.get(name.key) ?? [];
  const tableOf = (holder: object | undefined): Table | undefined =>
    holder && 'table' in holder ? (holder.table as Table) : undefined;
  const unit = implementation.unitsByName().get(name.key)?.module?.unitSymbol;
  const header = parent?.kind === 'routine' ? [...(parent.parameters ?? []), ...parent.typeParameters] : [];
  const scopes = [
    [...named(implementation.table), ...named(implementation.interface?.table), ...(unit ? [unit] : [])],
    named(tableOf(scope)),
    // A generic's own scope holds its type parameters, and lies inside the one that declares it.
    named(tableOf(scope.parent)),
    named(scope.structs[0]?.body.table),
    symbol.kind === 'enumValue' ? symbol.type.values : header,
  ];
  return scopes
    .filter((namesakes) => namesakes.some(({ id }) => id === symbol.id))
    .flat()
    .filter((other) => other.name.key === name.key && !mayShareName(symbol, other));
}

/** The members of this name that are visible inside a type. Its own count only up to the offset `upTo`. */
export function visibleMembers(type: StructType, key: string, upTo = Number.POSITIVE_INFINITY): DeclaredSymbol[] {
  const { idPrefix } = type.body.module.facts;
  const isInherited = ({ visibility, module }: DeclaredSymbol): boolean =>
    visibility !== 'strict private' && (visibility !== 'private' || module.facts.idPrefix === idPrefix);
  return knownLineageOf(type).flatMap((step) =>
    step.body.named(key).filter((member) => (step === type ? member.name.at < upTo : isInherited(member))),
  );
}

/** The symbols that `symbol` hides although its compiler forbids that. */
export function wronglyHidden(symbol: DeclaredSymbol): PascalSymbol[] {
  const { parent, owner, name, module } = symbol;
  if (parent?.kind === 'type' && symbol.kind === 'typeParameter') return parent.name.key === name.key ? [parent] : [];
  const typeParameters =
    parent?.kind === 'type' ? parent.typeParameters.filter((one) => one.name.key === name.key) : [];
  const method = parent?.kind === 'routine' && !('inline' in symbol) ? parent : undefined;
  const isOldObject = module.dialect.typeRules === 'fpc' && (method ?? symbol).owner?.structKind === 'object';
  if (!module.dialect.isNativeMode && !isOldObject) return typeParameters;
  if (owner) {
    const mayHide = symbol.kind === 'routine' || symbol.kind === 'property';
    return [...typeParameters, ...(mayHide ? [] : visibleMembers(owner, name.key))];
  }
  if (!method) return [];
  const result = method.hasResult && method.name.key === name.key ? [method] : [];
  const upTo = symbol.kind === 'parameter' ? method.name.at : undefined;
  return [...result, ...(method.owner ? visibleMembers(method.owner, name.key, upTo) : [])];
}

export function rivalsOf(symbol: DeclaredSymbol, implementation: Module): PascalSymbol[] {
  return [...inSameScope(symbol, implementation), ...wronglyHidden(symbol)].filter(({ id }) => id !== symbol.id);
}

export function rivalsOfIndexes(symbol: DeclaredSymbol): DeclaredSymbol[] {
  const { owner } = symbol;
  if (symbol.kind !== 'property' || !owner || !symbol.module.dialect.isNativeMode) return [];
  return parameterNamesOf(symbol.node).flatMap(({ key }) => visibleMembers(owner, key, symbol.name.at));
}
