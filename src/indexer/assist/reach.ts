// Where the name at a probed spot is looked up: in the scopes, in a type or in a unit. A `Reach` only lists candidate
// names and leaves resolving them to the binder's own lookup, so completion offers what would be bound.

import { because, type Cause } from '../../base/messages/causes.ts';
import { bindValue } from '../bind/bodies/expressions.ts';
import { methodAround, searchedType } from '../bind/bodies/names.ts';
import type { Value } from '../bind/bodies/values.ts';
import { activeHelper, lookUpMember, MemberScope, WithScope } from '../bind/lookup/members.ts';
import { joinNames, lookUpInUnit, unitQualifier } from '../bind/lookup/qualifiers.ts';
import { type Found, lookUp, type Scope, type Search, type SearchOptions, TableScope } from '../bind/lookup/scopes.ts';
import { builtinKeys } from '../bind/symbols/builtins.ts';
import { isSlight } from '../bind/symbols/completeness.ts';
import type { Module } from '../bind/symbols/module.ts';
import type { PascalSymbol } from '../bind/symbols/symbols.ts';
import { heritageOf, lineageOf } from '../bind/types/heritage.ts';
import { resolveNamed, systemType } from '../bind/types/resolve-types.ts';
import { instanceTypeOf, type Type } from '../bind/types/types.ts';
import { dottedNames } from '../syntax/children.ts';
import type { Name, NamedType } from '../syntax/tree.ts';
import type { Spot } from './probe.ts';

type Table = Pick<ReadonlyMap<string, readonly PascalSymbol[]>, 'keys' | 'get'>;

export interface Reach {
  /** The type, or the unit's name, before the dot; undefined in the open scopes. */
  qualifier: Type | string | undefined;
  /** Nearest first. */
  tables: Table[];
  search(name: Name, options: SearchOptions): Search;
  /** Whether a name was reached through its type or unit, with no instance at hand. */
  lacksInstance(found: Found): boolean;
  /** Why there may be more than the tables hold. */
  gaps: Cause[];
  /** The rest of each dotted unit name that starts with what has been written. */
  units: string[];
}

const NAMED_UNITS = 3;

function builtinTable(): Table {
  return new Map(builtinKeys().map((key) => [key, []]));
}

/** The type and its ancestors, each after its helper. */
export function lineageWithHelpers(type: Type, module: Module, at: number): Type[] {
  return lineageOf(type).flatMap((step) => {
    const helper = activeHelper(step, module, at);
    return [...(helper ? lineageOf(helper) : []), step];
  });
}

function memberTables(type: Type, module: Module, at: number): Table[] {
  if (type.kind === 'classReference') return memberTables(type.target(), module, at);
  if (type.kind === 'typeParameter')
    return [...type.constraints(), systemType('TObject', module)].flatMap((bound) => memberTables(bound, module, at));
  const values = type.kind === 'enum' ? [new Map(type.values.map((value) => [value.name.key, [value]]))] : [];
  const steps = lineageWithHelpers(type, module, at);
  return [...values, ...steps.flatMap((step) => (step.kind === 'struct' ? step.body.table : []))];
}

function ownTables({ table, interface: above }: Module): Table[] {
  return above ? [table, above.table] : [table];
}

function namesClass({ isType, type }: Value): boolean {
  return isType === true || type.kind === 'classReference';
}

function unitsGoingOn(written: readonly Name[], module: Module): string[] {
  const start = written.length > 0 ? `${joinNames(written).key}.` : '';
  const names = module.imports().flatMap(({ entry, module: used }) => [entry.name, used?.facts.unitName ?? entry.name]);
  const longer = [...names, module.facts.unitName].filter((name) => name.toLowerCase().startsWith(start));
  return [...new Map(longer.map((name) => [name.toLowerCase(), name.slice(start.length)])).values()];
}

function importGaps(module: Module): Cause[] {
  const unseen = module.imports().filter(({ passed }) => passed && !isSlight(passed));
  const note = (names: string[], code: 'imports-without-source' | 'imports-partly-declared'): Cause[] =>
    names.length > 0 ? [because(code, names.slice(0, NAMED_UNITS), names.length - NAMED_UNITS)] : [];
  const named = (hasSource: boolean): string[] =>
    unseen.filter((one) => (one.module !== undefined) === hasSource).map(({ entry }) => entry.name);
  return [...note(named(false), 'imports-without-source'), ...note(named(true), 'imports-partly-declared')];
}

function gapsOf({ doubt }: Search): Cause[] {
  return doubt ? [doubt.cause] : [];
}

function scopeReach({ name, site: { scope } }: Spot): Reach {
  const { module } = scope;
  const chain: Scope[] = [];
  for (let outer: Scope | undefined = scope; outer; outer = outer.parent) chain.push(outer);
  const targets = chain.flatMap((one) => (one instanceof WithScope ? one.target : []));
  const tablesOf = (one: Scope): Table[] => {
    if (one instanceof TableScope) return [one.table];
    if (one instanceof WithScope) return memberTables(one.target.type, module, name.at);
    if (!(one instanceof MemberScope)) return [];
    const { helperFor } = heritageOf(one.type);
    return [one.type, ...(helperFor ? [helperFor] : [])].flatMap((type) => memberTables(type, module, name.at));
  };
  const method = methodAround(scope)?.symbol;
  return {
    qualifier: undefined,
    tables: [...chain.flatMap(tablesOf), ...module.visibleModules().map(({ table }) => table), builtinTable()],
    search: (wanted, options) => lookUp(wanted, scope, options),
    lacksInstance: ({ receiver }) => {
      const target = targets.find(({ type }) => receiver === instanceTypeOf(type));
      if (target) return namesClass(target);
      return method?.node.isClass === true || scope.structs.slice(1).some((outer) => outer === receiver);
    },
    gaps: [...gapsOf(lookUp(name, scope, { withoutImports: true })), ...importGaps(module)],
    units: unitsGoingOn([], module),
  };
}

export function memberReach(object: Value, { name, site }: Spot): Reach {
  const { scope } = site;
  const type = searchedType(object, name, site);
  const search: Reach['search'] = (wanted, options) =>
    lookUpMember(searchedType(object, wanted, site), wanted, scope, options);
  const isLate = type.kind === 'typeParameter' && scope.module.dialect.lateGenericMembers;
  const gaps = [
    ...(type.kind === 'unknown' ? [because('receiver-unknown', type.cause)] : gapsOf(search(name, {}))),
    ...(type.kind === 'variant' ? [because('variant-members')] : []),
    ...(isLate ? [because('specialized-members')] : []),
    ...(object.doubt?.certainty === 'possible' ? [because('receiver-uncertain', object.doubt.cause)] : []),
  ];
  const tables = [...new Set([object.type, type])].flatMap((one) => memberTables(one, scope.module, name.at));
  const mayBeHelped = type.kind !== 'struct' && type.kind !== 'unknown' && tables.length === 0;
  return {
    qualifier: type,
    tables,
    search,
    lacksInstance: () => namesClass(object),
    gaps: mayBeHelped ? [...gaps, ...importGaps(scope.module)] : gaps,
    units: [],
  };
}

/** Undefined unless the names spell a unit, or the start of a unit's name and nothing else. */
function unitReach(written: readonly Name[], { name, site }: Spot, typesOnly: boolean): Reach | undefined {
  const { scope } = site;
  const found = unitQualifier([...written, name], site, typesOnly);
  const unit = found?.length === written.length ? found.unit : undefined;
  const units = unitsGoingOn(written, scope.module);
  const isStart = units.length > 0 && written[0] && !lookUp(written[0], scope, { typesOnly }).found[0];
  if (!unit && !isStart) return undefined;
  const searched = unit ?? { module: undefined, name: '' };
  const search: Reach['search'] = (wanted, options) => lookUpInUnit(searched, wanted, scope, options);
  return {
    qualifier: unit?.module?.facts.unitName ?? joinNames(written).text,
    tables: unit?.module ? [...ownTables(unit.module), builtinTable()] : [],
    search,
    lacksInstance: () => true,
    gaps: unit ? gapsOf(search(name, {})) : [],
    units,
  };
}

function inheritedReach({ name, site: { scope } }: Spot): Reach {
  const context = methodAround(scope);
  const owner = context?.symbol.owner;
  const { ancestor, helperFor } = owner ? heritageOf(owner) : {};
  const start = helperFor ?? ancestor ?? { kind: 'void', name: 'no ancestor' };
  const search: Reach['search'] = (wanted, options) =>
    lookUpMember(start, wanted, scope, { skipFirstHelper: !!helperFor, receiver: context?.self, ...options });
  return {
    qualifier: start,
    tables: memberTables(start, scope.module, name.at),
    search,
    lacksInstance: () => context?.symbol.node.isClass === true,
    gaps: owner ? gapsOf(search(name, {})) : [because('not-in-method')],
    units: [],
  };
}

function typeNameReach(node: NamedType, spot: Spot): Reach {
  const before = node.parts.filter(({ name }) => name.at < spot.name.at);
  if (before.length === 0) return scopeReach(spot);
  const names = before.map(({ name }) => name);
  const outer = (): Value => ({ type: resolveNamed({ ...node, parts: before }, spot.site), isType: true });
  return unitReach(names, spot, true) ?? memberReach(outer(), spot);
}

export function reachAt(spot: Spot): Reach {
  const [node] = spot.path;
  if (node?.kind === 'inherited') return inheritedReach(spot);
  if (node?.kind === 'named') return typeNameReach(node, spot);
  if (node?.kind !== 'member') return scopeReach(spot);
  const names = dottedNames(node.object);
  return (names && unitReach(names, spot, false)) ?? memberReach(bindValue(node.object, spot.site), spot);
}
