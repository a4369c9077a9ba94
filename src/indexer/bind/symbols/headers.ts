// Pairs a routine's implementation with its declaration, and builds the scope of its body.

import { cached, remembered } from '../../../base/collections.ts';
import { because } from '../../../base/messages/causes.ts';
import { parameterNamesOf } from '../../syntax/children.ts';
import type { Body, HeaderPart, Name, RoutineDeclaration, Signature, Span, TypeParameter } from '../../syntax/tree.ts';
import { quietSite } from '../bodies/values.ts';
import { MemberScope, UnknownOwnerScope } from '../lookup/members.ts';
import { addToTable, FEW, type Scope, TableScope, TypeParameterScope } from '../lookup/scopes.ts';
import { sameParameters, sameType } from '../types/compatibility.ts';
import { heritageOf } from '../types/heritage.ts';
import { resolveSignature, signatureOf, typeOfSymbol } from '../types/resolve-types.ts';
import { classReferenceTo, type StructType, type Type, unknown } from '../types/types.ts';
import { addSymbol, declareAll, type Place } from './declare.ts';
import type { Module } from './module.ts';
import { signatureKey } from './signature-key.ts';
import {
  type DeclaredSymbol,
  type PascalSymbol,
  type RoutineSymbol,
  type TypeParameterSymbol,
  type TypeSymbol,
  VariableSymbol,
} from './symbols.ts';

/** The symbols of this name in the interface section, and in the given place. */
function namesakesIn(place: Pick<Place, 'scope' | 'table'>, key: string): (readonly PascalSymbol[])[] {
  const { module } = place.scope;
  const declared = place.table === module.table ? module.interface?.table.get(key) : undefined;
  return [declared ?? [], place.table.get(key) ?? []];
}

function ownerAmong(symbols: readonly PascalSymbol[] | undefined, part: HeaderPart): TypeSymbol | undefined {
  const types = (symbols ?? []).filter((symbol) => symbol.kind === 'type');
  // Free Pascal's objfpc mode leaves a generic's parameters out of its methods' headers.
  return types.find(({ typeParameters }) => typeParameters.length === (part.typeParameters?.length ?? 0)) ?? types[0];
}

export interface Owner {
  part: HeaderPart;
  symbol: TypeSymbol;
  type: StructType;
}

/** The types that a method's header names, as far as they exist. */
export function ownersOf(node: RoutineDeclaration, module: Module): Owner[] {
  const owners: Owner[] = [];
  for (const part of node.owner ?? []) {
    const outer = owners.at(-1)?.type.body.table;
    const namesakes = outer ? outer.get(part.name.key) : namesakesIn(module, part.name.key).flat();
    const symbol = ownerAmong(namesakes, part);
    const type = symbol && typeOfSymbol(symbol);
    if (!symbol || type?.kind !== 'struct') break;
    owners.push({ part, symbol, type });
  }
  return owners;
}

/** A body may name the type parameters differently from the declaration. */
function renaming(scope: Scope, written: TypeParameter[] | undefined, declared: TypeParameterSymbol[]): Scope {
  if (declared.length === 0) return scope;
  const inner = new (declared[0]?.parent?.kind === 'type' ? TypeParameterScope : TableScope)(scope);
  for (const [i, symbol] of declared.entries()) addToTable(inner.table, symbol, (written?.[i] ?? symbol).name.key);
  inner.typeParameters = [...scope.typeParameters, ...declared.map(({ type }) => type)];
  return inner;
}

/** Where the types in an implementation's header are looked up, or else the names in its body that it does not declare. */
export function headerScope(node: RoutineDeclaration, routine: RoutineSymbol, outer: Scope, isForBody = false): Scope {
  const owners = ownersOf(node, outer.module);
  let scope = outer;
  for (const { part, symbol, type } of owners) {
    const comesFirst = isForBody && type === owners.at(-1)?.type;
    scope = renaming(new MemberScope(scope, type, comesFirst), part.typeParameters, symbol.typeParameters);
  }
  const missing = node.owner?.[owners.length];
  if (missing) scope = new UnknownOwnerScope(scope, missing.name);
  return renaming(scope, node.typeParameters, routine.typeParameters);
}

const OPERATOR_SPELLINGS: Record<string, string> = { ':=': 'implicit' };

/** The routines of one name that are declared without their bodies. */
interface Headers {
  all: RoutineSymbol[];
  bySignature: Map<string, RoutineSymbol[]>;
  /** How many symbols of the name were processed: more are added while a section is being declared. */
  read: number;
}

const knownHeaders = new WeakMap<readonly PascalSymbol[], Headers>();

function headersAmong(namesakes: readonly PascalSymbol[]): Headers {
  const none = (): Headers => ({ all: [], bySignature: new Map(), read: 0 });
  const headers = namesakes.length > FEW ? remembered(knownHeaders, namesakes, none) : none();
  for (const symbol of namesakes.slice(headers.read)) {
    if (symbol.kind !== 'routine' || symbol.node.body) continue;
    headers.all.push(symbol);
    cached(headers.bySignature, signatureKey(symbol.node), () => []).push(symbol);
  }
  headers.read = namesakes.length;
  return headers;
}

export function findDeclaredHeader(node: RoutineDeclaration, place: Place): RoutineSymbol | undefined {
  const { scope } = place;
  const owners = ownersOf(node, scope.module);
  if (owners.length < (node.owner?.length ?? 0)) return undefined;
  const table = owners.at(-1)?.type.body.table;
  const { key } = node.name;
  const namesakes = table
    ? [table.get(key) ?? table.get(OPERATOR_SPELLINGS[key] ?? key) ?? []]
    : namesakesIn(place, key);
  const headers = namesakes.map(headersAmong);
  const isOfKind = (header: RoutineSymbol): boolean => sameKind(header, node);
  const writtenKey = signatureKey(node);
  const asWritten = headers.flatMap(({ bySignature }) => bySignature.get(writtenKey) ?? []).filter(isOfKind);
  if (asWritten.length === 1) return asWritten[0];
  const candidates = headers.flatMap(({ all }) => all).filter(isOfKind);
  const byType = candidates.filter((candidate) => {
    const written = resolveSignature(node, quietSite(headerScope(node, candidate, scope)));
    const declared = signatureOf(candidate);
    const sameResult = !written.result || !declared.result || sameType(written.result, declared.result);
    return sameParameters(written, declared) && (node.routineKind !== 'operator' || sameResult);
  });
  if (byType.length > 0) return byType.find((candidate) => asWritten.includes(candidate)) ?? byType[0];
  const [only] = candidates;
  if (!only || candidates.length > 1) return undefined;
  // The parameters may be left out. Where they differ, a plain routine that may be overloaded is a new one.
  const overloads = only.hasDirective('overload') || node.directives.includes('overload');
  const isRestated =
    node.parameters !== undefined || (only.hasDirective('overload') && node.directives.includes('overload'));
  const mayBeNew = !table && isRestated && (overloads || scope.module.dialect.overloadsNeedNoDirective);
  return mayBeNew ? undefined : only;
}

function sameKind({ node: declared, typeParameters }: RoutineSymbol, node: RoutineDeclaration): boolean {
  if (declared.routineKind !== node.routineKind) return false;
  if (node.typeParameters && node.typeParameters.length !== typeParameters.length) return false;
  if (!node.typeParameters && typeParameters.length > 0) return false;
  return node.routineKind === 'operator' || declared.isClass === node.isClass;
}

export function declareParameters(node: Signature, span: Span, place: Place): VariableSymbol[] {
  return (node.parameters ?? []).flatMap(({ names, type: typeNode, modifier }) =>
    names.map((name) => {
      const symbol = new VariableSymbol('parameter', name, typeNode, span, place);
      symbol.modifier = modifier;
      symbol.visibleFrom = 0;
      return addSymbol(symbol, place);
    }),
  );
}

/** One symbol each, shared by the declaration and the body. */
export function parametersOf(routine: RoutineSymbol): VariableSymbol[] {
  const place: Place = { scope: routine.scope, table: new Map(), list: [], parent: routine, owner: undefined };
  routine.parameters ??= declareParameters(routine.node, routine.header, place);
  return routine.parameters;
}

export function declareImplied(text: string, at: Name, span: Span, type: Type, place: Place): VariableSymbol {
  const symbol = new VariableSymbol('variable', { text, key: text.toLowerCase(), at: at.at }, undefined, span, place);
  symbol.implied = true;
  symbol.type = type;
  return addSymbol(symbol, place);
}

export interface BodyScope {
  scope: TableScope;
  /** Its locals in order, after `Self` and `Result`. */
  symbols: DeclaredSymbol[];
}

const bodyScopes = new WeakMap<Module, Map<Body, BodyScope>>();

export function bodyScopeOf(node: RoutineDeclaration, body: Body, routine: RoutineSymbol, outer: Scope): BodyScope {
  const known = remembered(bodyScopes, outer.module, () => new Map<Body, BodyScope>());
  return cached(known, body, () => buildBodyScope(node, body, routine, outer));
}

/** Frees the scope of a body that has been bound. Only a section with syntax errors needs it again. */
export function releaseBodyScope(body: Body, module: Module): void {
  const { errors, skipped } = module.outline;
  if (errors.length + skipped.length === 0) bodyScopes.get(module)?.delete(body);
}

function buildBodyScope(node: RoutineDeclaration, body: Body, routine: RoutineSymbol, outer: Scope): BodyScope {
  const header = new TableScope(headerScope(node, routine, outer, true));
  const symbols: DeclaredSymbol[] = [];
  const headerPlace: Place = { scope: header, table: header.table, list: symbols, parent: routine, owner: undefined };
  const span = { start: node.start, end: node.headerEnd };
  const self = node.owner && selfTypeOf(node, outer.module);
  header.routine = { symbol: routine, self: self ?? outer.routine?.self, outer: outer.routine };
  if (self && node.routineKind === 'operator') {
    // Initialize and Finalize may go without a parameter.
    if (parametersOf(routine).length === 0) declareImplied('Self', node.name, span, self, headerPlace);
  } else if (self && !routine.hasDirective('static')) {
    declareImplied('Self', node.name, span, node.isClass ? classReferenceTo(self) : self, headerPlace);
  }
  const { result } = signatureOf(routine);
  header.resultType = result;
  if (result && outer.module.dialect.hasResultVariable) declareImplied('Result', node.name, span, result, headerPlace);
  if (result && node.resultName) declareImplied(node.resultName.text, node.resultName, span, result, headerPlace);

  const scope = new TableScope(header);
  const written = parameterNamesOf(node);
  for (const [i, symbol] of parametersOf(routine).entries())
    addToTable(scope.table, symbol, (written[i] ?? symbol.name).key);
  declareAll(body.declarations, { scope, table: scope.table, list: symbols, parent: routine, owner: undefined });
  return { scope, symbols };
}

function selfTypeOf(node: RoutineDeclaration, module: Module): Type {
  const owners = ownersOf(node, module);
  const type = owners.length === node.owner?.length ? owners.at(-1)?.type : undefined;
  if (!type) return unknown(because('self-unknown'));
  return heritageOf(type).helperFor ?? type;
}
