// From type syntax to types. With a recorder, each name in the syntax is also recorded as a use.

import { because } from '../../../base/messages/causes.ts';
import type { Expression, NamedType, Signature as SignatureNode, TypeNamePart, TypeNode } from '../../syntax/tree.ts';
import { bindValue } from '../bodies/expressions.ts';
import { recordGenericReflection } from '../bodies/reflection.ts';
import { quietSite, type Site } from '../bodies/values.ts';
import { lookUpMember } from '../lookup/members.ts';
import { lookUpInUnit, unitQualifier, unresolved } from '../lookup/qualifiers.ts';
import { type Found, lookUp, type Search } from '../lookup/scopes.ts';
import { type Doubt, graver, record, recordUnbound } from '../recorder.ts';
import { integerTypeHolding, SHORTSTRING, UNTYPED, UNTYPED_FILE } from '../symbols/builtins.ts';
import type { Module } from '../symbols/module.ts';
import type { PropertySymbol, RoutineSymbol, TypeSymbol, VariableSymbol } from '../symbols/symbols.ts';
import { ordinalOf } from './constants.ts';
import { isBitPacked } from './layout.ts';
import { recordTypeArguments } from './templates.ts';
import {
  type ArrayType,
  CIRCULAR,
  combine,
  lazyOr,
  markGeneric,
  NO_SIGNATURE,
  type Signature,
  substitute,
  type Type,
  unknown,
} from './types.ts';

/** `at` is as for `resolveNamed`. */
export function resolveType(node: TypeNode, site: Site, at?: number): Type {
  const type = node.kind === 'named' ? resolveNamed(node, site, at) : typeOfNode(node, site);
  site.recorder?.observer?.table.types.set(node, type);
  return type;
}

function typeOfNode(node: TypeNode, site: Site): Type {
  const { typeParameters, module } = site.scope;
  switch (node.kind) {
    case 'shortString':
      return { ...SHORTSTRING, name: undefined, detail: Number(ordinalOf(bindValue(node.length, site)) ?? 255) };
    case 'pointer':
    case 'classOf': {
      const kind = node.kind === 'pointer' ? 'pointer' : 'classReference';
      return markGeneric<Type>({ kind, target: deferred(node.target, site, site.sectionEnd) }, typeParameters);
    }
    case 'array':
      return resolveArray(node, site, 'dynamic');
    case 'set':
      return markGeneric({ kind: 'set', element: deferred(node.element, site) }, typeParameters);
    case 'file':
      if (node.element) resolveType(node.element, site);
      return node.element ? { kind: 'file', flavor: 'typed' } : UNTYPED_FILE;
    case 'subrange':
      return resolveSubrange(node.low, node.high, site);
    case 'procedural': {
      const signature = lazyOr(() => resolveSignature(node, site), NO_SIGNATURE);
      if (site.recorder) signature();
      return markGeneric(
        { kind: 'procedural', flavor: node.flavor, signature, isVariadic: node.isVariadic },
        typeParameters,
      );
    }
    default:
      return module.writtenTypes.get(node) ?? unknown(because('type-out-of-place'));
  }
}

/** Resolves a type's components lazily, since they may refer back to it; but at once if uses are being recorded. */
function deferred(node: TypeNode, site: Site, at?: number): () => Type {
  const get = lazyOr(() => resolveType(node, site, at), CIRCULAR);
  if (site.recorder) get();
  return get;
}

function resolveArray(node: TypeNode & { kind: 'array' }, site: Site, unbounded: 'dynamic' | 'open'): Type {
  const { typeParameters, module } = site.scope;
  const { element: elementNode, indexes } = node;
  const indexTypes = indexes?.map((index) => resolveType(index, site));
  const element = elementNode ? deferred(elementNode, site) : lazyOr(() => systemType('TVarRec', module), CIRCULAR);
  // For Delphi, an open array of TVarRec is an `array of const`.
  const namesVarRec =
    unbounded === 'open' && elementNode?.kind === 'named' && elementNode.parts.at(-1)?.name.key === 'tvarrec';
  const flavor = !elementNode || (namesVarRec && module.dialect.typeRules === 'delphi') ? 'ofConst' : unbounded;
  if (!indexTypes) return markGeneric({ kind: 'array', flavor, element }, typeParameters);
  const nest = (inner: () => Type, index: Type): (() => Type) => {
    const array = markGeneric<ArrayType>({ kind: 'array', flavor: 'static', index, element: inner }, typeParameters);
    if (isBitPacked(node, module)) array.isBitPacked = true;
    return () => array;
  };
  return indexTypes.reduceRight(nest, element)();
}

function resolveSubrange(lowNode: Expression, highNode: Expression, site: Site): Type {
  const low = bindValue(lowNode, site);
  const high = bindValue(highNode, site);
  const min = ordinalOf(low);
  const max = ordinalOf(high);
  const base = low.type.kind === 'unknown' ? high.type : low.type;
  const anonymous = { name: undefined, symbol: undefined, distinctFrom: undefined };
  if (min === undefined || max === undefined)
    return base.kind === 'integer' ? unknown(because('subrange-unknown')) : { ...base };
  if (base.kind === 'enum') return { ...base, ...anonymous, bounds: { min, max } };
  if (base.kind === 'char' || base.kind === 'boolean') return { ...base, ...anonymous, min, max };
  const size = integerTypeHolding(min, max)?.size ?? 8;
  return { kind: 'integer', size, min, max };
}

/** `at` is where the first name is looked up from, if not from where it stands. */
export function resolveNamed(node: NamedType, site: Site, at?: number): Type {
  const { parts } = node;
  const names = parts.map(({ name }) => name);
  const qualifier = parts.length > 1 ? unitQualifier(names, site, true) : undefined;
  let type: Type | undefined;
  let doubt: Doubt | undefined;
  for (const part of parts.slice(qualifier?.length ?? 0)) {
    const options = { arity: part.typeArguments?.length, typesOnly: true, at: type ? Number.POSITIVE_INFINITY : at };
    let search: Search;
    if (type?.kind === 'unknown') {
      recordUnbound(site, part.name, 'type', 'members', type.cause);
      resolveTypeArguments(part, site);
      continue;
    }
    if (type) search = lookUpMember(type, part.name, site.scope, options);
    else if (qualifier) search = lookUpInUnit(qualifier.unit, part.name, site.scope, options);
    else search = lookUp(part.name, site.scope, options);
    const [found] = search.found;
    site.recorder?.observer?.table.searches.set(part.name, search);
    doubt = graver(doubt, search.doubt);
    if (found) record(site, found.symbol, part.name, 'type', doubt);
    const args = resolveTypeArguments(part, site);
    type = found
      ? typeOfFound(found, args, part.typeArguments, site)
      : unresolved(search, part.name, site, 'type', type).type;
  }
  if (!type) return unknown(because('unit-as-type'));
  const codePage = node.codePage && ordinalOf(bindValue(node.codePage, site));
  return codePage !== undefined && type.kind === 'string'
    ? { ...type, name: undefined, detail: Number(codePage) }
    : type;
}

export function resolveTypeArguments(part: Pick<TypeNamePart, 'typeArguments'>, site: Site): Type[] | undefined {
  return part.typeArguments?.map((argument) => resolveType(argument, site));
}

export function typeOfFound(
  { symbol, owner }: Found,
  args: readonly Type[] | undefined,
  written: readonly TypeNode[] | undefined,
  site: Site,
): Type {
  if (symbol.kind === 'builtin') return symbol.value?.type ?? unknown(because('not-a-type', symbol.name.text));
  if (symbol.kind === 'typeParameter') return substitute(symbol.type, owner?.generic);
  if (symbol.kind !== 'type') return unknown(because('not-a-type', symbol.name.text));
  if (args) recordTypeArguments(symbol.typeParameters, args, written, site);
  const named = written?.find((node) => node.kind === 'named')?.parts[0]?.name;
  if (named) recordGenericReflection(symbol.typeParameters, args, named.at, site);
  const parameters = symbol.typeParameters.map(({ type }) => type);
  const own = args && { parameters: parameters.slice(0, args.length), args: args.slice(0, parameters.length) };
  return substitute(typeOfSymbol(symbol), own ? combine(owner?.generic, own) : owner?.generic);
}

/** The end of the `type` section that a declaration stands in, at any depth. */
function sectionEndOf(symbol: TypeSymbol | VariableSymbol): number | undefined {
  let end: number | undefined;
  for (let outer: typeof symbol.parent = symbol; outer && outer.kind !== 'routine'; outer = outer.parent) {
    if (outer.kind === 'type') end = outer.node.sectionEnd;
  }
  return end;
}

export function typeOfSymbol(symbol: TypeSymbol | VariableSymbol): Type {
  if (symbol.type) return symbol.type;
  symbol.type = CIRCULAR;
  const site = quietSite(symbol.scope, sectionEndOf(symbol));
  if (symbol.kind === 'type') symbol.type = nameType(symbol, resolveType(symbol.node.type, site));
  else if (symbol.kind === 'parameter') symbol.type = resolveParameterType(symbol.typeNode, site);
  else symbol.type = symbol.typeNode ? resolveType(symbol.typeNode, site) : UNTYPED;
  return symbol.type;
}

function nameType(symbol: TypeSymbol, type: Type): Type {
  const { node } = symbol;
  if (type.kind === 'unknown' || type.kind === 'typeParameter') return type;
  if (node.type.kind === 'named' || type === UNTYPED_FILE) {
    if (!node.distinct || type.generic) return type;
    return { ...type, name: undefined, symbol, distinctFrom: type };
  }
  type.symbol = symbol;
  return type;
}

function resolveParameterType(node: TypeNode | undefined, site: Site): Type {
  if (!node) return UNTYPED;
  return node.kind === 'array' ? resolveArray(node, site, 'open') : resolveType(node, site);
}

export function resolveSignature(node: SignatureNode, site: Site): Signature {
  const parameters = (node.parameters ?? []).flatMap(({ names, modifier, type: typeNode, value }) => {
    const type = resolveParameterType(typeNode, site);
    if (value && site.recorder) bindValue(value, site, type);
    return names.map(({ text }) => ({ name: text, modifier, type, optional: value !== undefined }));
  });
  return { parameters, result: node.result && resolveType(node.result, site) };
}

/** A property's signature is its indexes and its type, as far as its own declaration gives them. */
export function signatureOf(symbol: RoutineSymbol | PropertySymbol): Signature {
  if (!symbol.signature) {
    symbol.signature = NO_SIGNATURE;
    const { node } = symbol;
    const written = node.kind === 'routine' ? node : { parameters: node.parameters, result: node.type };
    symbol.signature = resolveSignature(written, quietSite(symbol.scope));
  }
  return symbol.signature;
}

/** A type of unit System, even if another declaration hides its name. */
export function systemType(name: string, module: Module): Type {
  const system = module.isSystem() ? (module.interface ?? module) : module.unitsByName().get('system')?.module;
  const symbol = system?.table.get(name.toLowerCase())?.find((found) => found.kind === 'type');
  return symbol ? typeOfSymbol(symbol) : unknown(because('no-source', `System.${name}`));
}
