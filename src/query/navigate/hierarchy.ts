// The tree of types, downwards: descendants, implementers and overrides. It reads declarations and binds nothing.
// Instances of a unit have their own symbols, so everything is compared by id.

import { cached, reachableFrom, remembered } from '../../base/collections.ts';
import {
  type DeclaredSymbol,
  declarationsOf,
  heritageOf,
  IMPLIED_BASES,
  type Index,
  type IndexedUnit,
  type InterfaceMapping,
  interfaceMappings,
  isClass,
  lineageOf,
  type Module,
  messageOf,
  overriddenBy,
  overrideChain,
  type RoutineSymbol,
  type StructType,
  type Type,
  type TypeSymbol,
  typeOfSymbol,
} from '../../indexer/index.ts';
import { distinctTargets } from '../targets/target.ts';

export interface Subtype {
  symbol: TypeSymbol;
  type: StructType;
}

/** An interface method whose calls may run a method. */
export interface InterfaceRoute {
  method: RoutineSymbol;
  /** The ids of the interfaces that such an object can be held as, each with the instances whose classes list it. */
  receivers: Map<string, Set<IndexedUnit>>;
}

/** The direct overrides of each method, by its id, with their order among all. */
type Overrides = Map<string, { method: RoutineSymbol; order: number }[]>;

interface Memo {
  subtypes: Map<string, Promise<Subtype[]>>;
  overriders: Map<string, Promise<RoutineSymbol[]>>;
  /** By folded name and the file that declares the methods. */
  overrides: Map<string, Promise<Overrides>>;
}

// Memoized for one query only, so that no module is kept alive.
const memos = new WeakMap<Index, Memo>();

function memoOf(index: Index): Memo {
  return remembered(memos, index, () => ({ subtypes: new Map(), overriders: new Map(), overrides: new Map() }));
}

export function idOfType(type: Type | undefined): string | undefined {
  return type?.distinctFrom ? idOfType(type.distinctFrom) : type?.symbol?.id;
}

export function structsFrom(type: Type): StructType[] {
  return lineageOf(type).filter((step) => step.kind === 'struct');
}

/** By id, since the two may come from different instances of a unit. */
export function isOrDerivesFrom(type: Type, id: string | undefined): boolean {
  return structsFrom(type).some((step) => idOfType(step) === id);
}

/** The types of these sections that may have the folded name as an ancestor, an interface, or what they are an alias of. */
export function typesNaming(key: string, sections: readonly Module[]): TypeSymbol[] {
  const types = sections.flatMap(declarationsOf).filter((symbol) => symbol.kind === 'type');
  return IMPLIED_BASES.includes(key)
    ? types
    : types.filter(({ baseNames }) => baseNames.some((one) => one.key === key));
}

/** The types that have it as their ancestor or list it, under its own name or an alias. */
export async function directSubtypesOf(index: Index, base: TypeSymbol): Promise<Subtype[]> {
  const found: Subtype[] = [];
  const names = new Map<string, TypeSymbol>([[base.id, base]]);
  for (const named of names.values()) {
    const { key } = named.name;
    const dependents = [...index.units.dependentsOf(index.semantics.unitOf(named).file)];
    const units = IMPLIED_BASES.includes(key) ? dependents : index.units.spelling([key], 'names', dependents);
    for (const symbol of typesNaming(key, await index.semantics.sectionsBasedOn(key, units))) {
      const type = typeOfSymbol(symbol);
      if (type.kind !== 'struct') continue;
      const { ancestor, interfaces } = heritageOf(type);
      if (symbol.form === 'named') {
        if (idOfType(type) === base.id) names.set(symbol.id, symbol);
      } else if ([ancestor, ...interfaces].some((one) => idOfType(one) === base.id)) found.push({ symbol, type });
    }
  }
  return found;
}

/** All below a type, nearest first: for an interface, those that extend it and the classes that implement them. */
export async function subtypesOf(index: Index, base: TypeSymbol): Promise<Subtype[]> {
  const found = new Map<TypeSymbol, Subtype>();
  const bases = new Map([[base.id, base]]);
  for (const next of bases.values()) {
    for (const subtype of await cached(memoOf(index).subtypes, next.id, () => directSubtypesOf(index, next))) {
      found.set(subtype.symbol, subtype);
      bases.set(subtype.symbol.id, subtype.symbol);
    }
  }
  return [...found.values()];
}

/** The overrides among the methods of this name in the units that see a file. Shared by overloads. */
async function overridesAround(index: Index, key: string, file: string): Promise<Overrides> {
  const overrides: Overrides = new Map();
  const namesakes = await index.semantics.symbolsNamed(key, (name) => name === key, index.units.dependentsOf(file));
  for (const [order, other] of namesakes.entries()) {
    if (other.kind !== 'routine') continue;
    const upper = overriddenBy(other);
    if (upper) cached(overrides, upper.id, () => []).push({ method: other, order });
  }
  return overrides;
}

async function findOverriders(index: Index, method: RoutineSymbol): Promise<RoutineSymbol[]> {
  const isRoutine = (symbol: DeclaredSymbol): symbol is RoutineSymbol => symbol.kind === 'routine';
  const message = messageOf(method);
  if (message !== undefined && method.owner?.symbol) {
    const members = (await subtypesOf(index, method.owner.symbol)).flatMap(({ type }) => type.body.members);
    return members.filter(isRoutine).filter((handler) => messageOf(handler) === message);
  }
  if (!method.isVirtual) return [];
  const [{ key }, { file }] = [method.name, index.semantics.unitOf(method)];
  const overrides = await cached(memoOf(index).overrides, `${key} ${file}`, () => overridesAround(index, key, file));
  const ids = reachableFrom([method.id], (id) => (overrides.get(id) ?? []).map((lower) => lower.method.id));
  return ids
    .flatMap((id) => overrides.get(id) ?? [])
    .sort((first, second) => first.order - second.order)
    .map((lower) => lower.method);
}

/** The methods that override it, transitively; for a message handler, the descendants' handlers of its message. */
export function overridersOf(index: Index, method: RoutineSymbol): Promise<RoutineSymbol[]> {
  return cached(memoOf(index).overriders, method.id, () => findOverriders(index, method).then(distinctTargets));
}

const directOverrides = new WeakMap<readonly DeclaredSymbol[], Map<string, RoutineSymbol>>();

function overrideIn({ body }: StructType, upper: RoutineSymbol): RoutineSymbol | undefined {
  const namesakes = body.named(upper.name.key);
  const byUpper = (): Map<string, RoutineSymbol> =>
    new Map(
      namesakes.flatMap((other): [string, RoutineSymbol][] =>
        other.kind === 'routine' ? [[overriddenBy(other)?.id ?? '', other]] : [],
      ),
    );
  return namesakes.length > 0 ? remembered(directOverrides, namesakes, byUpper).get(upper.id) : undefined;
}

/** The method that a virtual call runs on an object of just this type. */
export function slotIn(type: Type, method: RoutineSymbol): RoutineSymbol {
  // From the root class down, each override replaces the one before it.
  let slot = method;
  for (const step of structsFrom(type).reverse()) slot = overrideIn(step, slot) ?? slot;
  return slot;
}

/**
 * The interface implementations for an object of exactly this class. The nearest class that lists an interface decides.
 */
function mappingsOf(type: StructType): InterfaceMapping[] {
  const listedNearer = new Set<Type>();
  return structsFrom(type).flatMap((step) => {
    const mappings = interfaceMappings(step).filter(({ listed }) => !listedNearer.has(listed));
    for (const { listed } of mappings) listedNearer.add(listed);
    return mappings;
  });
}

/** The methods that a call of an interface method may run, and the `implements` properties that delegate it. */
export async function implementationsOf(
  index: Index,
  method: RoutineSymbol,
  receiver = method.owner?.symbol,
): Promise<DeclaredSymbol[]> {
  const classes = receiver ? (await subtypesOf(index, receiver)).filter(({ type }) => isClass(type)) : [];
  const found: DeclaredSymbol[] = [];
  for (const { type } of classes) {
    for (const { method: mapped, listed, implementation, delegate } of mappingsOf(type)) {
      if (mapped.id !== method.id || !isOrDerivesFrom(listed, receiver?.id)) continue;
      if (implementation && delegate) found.push(implementation, ...(await overridersOf(index, implementation)));
      else if (implementation) found.push(slotIn(type, implementation));
      else if (delegate) found.push(delegate);
    }
  }
  return distinctTargets(found);
}

/** The unit of the first class that has the method. */
export function homeOfSlot(index: Index, method: RoutineSymbol): IndexedUnit {
  return index.semantics.unitOf(overrideChain(method).at(-1) ?? method);
}

/** Those that see its class, or the first class that has the method. */
function unitsSeeing(index: Index, method: RoutineSymbol): readonly IndexedUnit[] {
  return index.units.dependentsOf(homeOfSlot(index, method).file);
}

/** Whether an interface has a method of its name. It is quick, and mostly rules out that the method implements one. */
export function mayImplement(index: Index, method: RoutineSymbol): Promise<boolean> {
  const unit = index.semantics.unitOf(method);
  // A class can delegate to a library's ancestor without seeing any unit that spells the name.
  if (homeOfSlot(index, method).origin !== 'own') index.units.expectUsersOf(unit, ['implements']);
  index.semantics.expectInterfacesOf(method.parent?.name.key ?? '', () => unitsSeeing(index, method));
  return index.semantics.isInterfaceMethod(method.name.key, unit.origin);
}

async function delegatingClasses(index: Index, method: RoutineSymbol): Promise<StructType[]> {
  const origins = new Set(['own', index.semantics.unitOf(method).origin]);
  const among = unitsSeeing(index, method).filter(({ origin }) => origins.has(origin));
  const units = index.units.spelling(['implements'], 'names', among);
  return (await index.semantics.modulesOf(units))
    .flatMap(declarationsOf)
    .flatMap((symbol) => (symbol.kind === 'property' && symbol.isDelegate ? (symbol.owner ?? []) : []));
}

/** The interface methods that a method implements: in its class, in a descendant, or as a delegate. */
export async function interfaceRoutesTo(index: Index, method: RoutineSymbol): Promise<InterfaceRoute[]> {
  const { owner } = method;
  if (!owner?.symbol || !isClass(owner) || method.routineKind === 'constructor') return [];
  if (!(await mayImplement(index, method))) return [];
  const chain = [method, ...overrideChain(method)].map(({ id }) => id);
  const routes = new Map<string, InterfaceRoute>();
  const add = (type: StructType, mappings: readonly InterfaceMapping[]): void => {
    for (const { method: declared, listed, implementation } of mappings) {
      if (!chain.includes(implementation?.id ?? '')) continue;
      const { receivers } = cached(routes, declared.id, () => ({ method: declared, receivers: new Map() }));
      for (const id of structsFrom(listed).flatMap((step) => idOfType(step) ?? []))
        cached(receivers, id, () => new Set()).add(index.semantics.unitOf(type.symbol ?? method));
    }
  };
  add(owner, mappingsOf(owner));
  for (const { type } of await subtypesOf(index, owner.symbol)) add(type, interfaceMappings(type));
  for (const type of await delegatingClasses(index, method)) {
    const delegated = interfaceMappings(type).filter(({ delegate }) => delegate);
    add(type, delegated);
  }
  return [...routes.values()];
}
