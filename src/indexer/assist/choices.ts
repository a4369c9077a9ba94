// Completion candidates at a probed name.

import type { Cause } from '../../base/messages/causes.ts';
import { isAccessible } from '../bind/lookup/members.ts';
import { original } from '../bind/lookup/properties.ts';
import type { Found } from '../bind/lookup/scopes.ts';
import { isInstanceMember, type PascalSymbol } from '../bind/symbols/symbols.ts';
import { lineageOf } from '../bind/types/heritage.ts';
import { typeOfSymbol } from '../bind/types/resolve-types.ts';
import type { Type } from '../bind/types/types.ts';
import { type EnclosingCall, enclosingCall, recordsWantedAt, wantedTypes } from './context.ts';
import type { Spot } from './probe.ts';
import { memberReach, type Reach, reachAt } from './reach.ts';
import { repeatableAt, withoutRepeats } from './repeats.ts';
import type { SyntaxNode } from './walk.ts';

/** `declaration` is the name of something new, for which only the declarations that it may repeat are offered. */
type Place = 'value' | 'type' | 'attribute' | 'declaration';

export interface Choices {
  place: Place;
  qualifier: Reach['qualifier'];
  /** Nearest first, with a routine's overloads side by side. */
  found: Found[];
  units: string[];
  wanted: Type[];
  call: EnclosingCall | undefined;
  gaps: Cause[];
  /** A type further down the same section may be named here, although the probed text ends before it. */
  looksAhead?: boolean;
}

/** The nodes that use a name, other than a type's. */
const NAMING_KINDS = new Set(['name', 'member', 'inherited', 'fields', 'goto', 'asm', 'resolution']);
/** Intrinsics whose argument may be a member without an instance. */
const ONLY_NAMING = new Set(['sizeof', 'low', 'high', 'length', 'nameof', 'typeinfo', 'addr']);
/** The compiler's names that a subrange may start with. */
const STARTS_BOUND = new Set(['low', 'high', 'ord', 'sizeof', 'false']);

type Accepts = (key: string) => boolean;

function needsInstance(symbol: PascalSymbol): boolean {
  return isInstanceMember(symbol) && !(symbol.kind === 'routine' && symbol.routineKind === 'constructor');
}

function isType(symbol: PascalSymbol): boolean {
  return symbol.kind === 'builtin' ? !!symbol.value?.isType : symbol.kind === 'type' || symbol.kind === 'typeParameter';
}

function allIn(reach: Reach, { name, site: { scope } }: Spot, accepts: Accepts, typesOnly: boolean): Found[] {
  const arities = new Map<string, Set<number>>();
  for (const table of reach.tables) {
    for (const key of table.keys()) {
      if (!accepts(key) || key === name.key || key === '') continue;
      const known = arities.get(key) ?? new Set([0]);
      for (const symbol of table.get(key) ?? []) if (symbol.kind === 'type') known.add(symbol.typeParameters.length);
      arities.set(key, known);
    }
  }
  // A lookup falls back on an inaccessible member, which must not be offered.
  const isOpen = ({ symbol, owner, receiver }: Found): boolean =>
    !owner || !('visibility' in symbol) || isAccessible(symbol, owner, receiver ?? owner, scope);
  return [...arities].flatMap(([key, known]) => {
    const found = [...known].flatMap(
      (arity) => reach.search({ text: key, key, at: name.at }, { arity, typesOnly }).found,
    );
    return withoutRepeats(found.filter(isOpen));
  });
}

function placeOf({ path: [node, outer] }: Spot): Place {
  if (node?.kind !== 'named') return NAMING_KINDS.has(node?.kind ?? '') ? 'value' : 'declaration';
  return outer && 'attributes' in outer && outer.attributes?.some(({ type }) => type === node) ? 'attribute' : 'type';
}

function isBeingDeclared(symbol: PascalSymbol, { path }: Spot): boolean {
  return 'span' in symbol && path.some((node) => isConstantHolder(node) && node === symbol.span);
}

/** Which symbols the syntax allows here. */
function filterFor(spot: Spot, reach: Reach): (found: Found) => boolean {
  const [node, outer] = spot.path;
  if (node?.kind === 'goto') return ({ symbol }) => symbol.kind === 'label';
  if (node?.kind === 'fields') return ({ symbol }) => symbol.kind === 'field';
  if (placeOf(spot) === 'attribute')
    return ({ symbol }) => symbol.kind === 'type' && mayBeAttribute(typeOfSymbol(symbol));
  if (node?.kind === 'named')
    return ({ symbol }) =>
      isType(symbol) ||
      symbol.kind === 'constant' ||
      symbol.kind === 'enumValue' ||
      (symbol.kind === 'builtin' && STARTS_BOUND.has(symbol.name.key));
  if (outer?.kind === 'property' && node?.kind === 'name' && (outer.read === node || outer.write === node))
    return ({ symbol, owner }) => !!owner && (symbol.kind === 'field' || symbol.kind === 'routine');
  // `@TOrder.Save` and `SizeOf(TOrder.Total)` need no instance.
  const isOnlyNamed =
    (outer?.kind === 'unary' && outer.operator === '@') ||
    (outer?.kind === 'call' && outer.callee.kind === 'name' && ONLY_NAMING.has(outer.callee.name.key));
  return (found) => {
    const { symbol, owner } = found;
    if (symbol.kind === 'label' || isBeingDeclared(symbol, spot)) return false;
    if (symbol.kind === 'enumValue') return node?.kind !== 'member' || reach.lacksInstance(found);
    if (!owner) return true;
    if (reach.lacksInstance(found)) return isOnlyNamed || !needsInstance(symbol);
    return node?.kind !== 'member' || symbol.kind !== 'type';
  };
}

function mayBeAttribute(type: Type): boolean {
  return lineageOf(type).some((step) => step.kind === 'unknown' || step.symbol?.name.key === 'tcustomattribute');
}

/** `accepts` tests a folded name, which saves looking up those that the caller does not want. */
export function choicesAt(spot: Spot, accepts: Accepts): Choices {
  const place = placeOf(spot);
  if (place === 'declaration') {
    const { qualifier, found, gaps } = repeatableAt(spot);
    const accepted = found.filter(({ symbol }) => accepts(symbol.name.key));
    return { place, qualifier, found: accepted, units: [], wanted: [], call: undefined, gaps };
  }
  const [node, outer] = spot.path;
  const [record] = node?.kind === 'fields' ? recordsWantedAt(spot, 0) : [];
  const reach = record ? memberReach({ type: record }, spot) : reachAt(spot);
  // A subrange starts like a type's name.
  const mayBeBound = outer?.kind === 'array' ? outer.element !== node : outer?.kind === 'type' || outer?.kind === 'set';
  const looksAhead = outer?.kind === 'pointer' || outer?.kind === 'classOf';
  const types = place === 'value' ? [] : allIn(reach, spot, accepts, true);
  const others = place === 'value' || mayBeBound ? allIn(reach, spot, accepts, false) : [];
  const found = [...types, ...others.filter(({ symbol }) => place === 'value' || !isType(symbol))];
  const wanted = place === 'value' && !record ? wantedTypes(spot) : [];
  // `(` may open a record's constant, which the tree shows only once a field is named.
  const [opened] =
    node?.kind === 'name' && spot.path.some(isConstantHolder) && outer?.kind !== 'call' ? recordsWantedAt(spot, 0) : [];
  const fields = opened
    ? allIn(memberReach({ type: opened }, spot), spot, accepts, false).filter(({ symbol }) => symbol.kind === 'field')
    : [];
  return {
    place,
    qualifier: reach.qualifier,
    found: [...fields, ...found.filter(filterFor(spot, reach)).map(original)],
    units: reach.units.filter((unit) => accepts(unit.toLowerCase())),
    wanted,
    call: enclosingCall(spot),
    gaps: reach.gaps,
    looksAhead,
  };
}

function isConstantHolder({ kind }: SyntaxNode): boolean {
  return kind === 'const' || kind === 'var';
}
