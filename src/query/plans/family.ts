// The methods that must keep one name and one signature: by overriding, through an interface, or by a bare `inherited`.
import {
  type DeclaredSymbol,
  declarationsOf,
  type Index,
  interfaceMappings,
  isClass,
  isInterface,
  messageOf,
  overriddenBy,
  qualifiedName,
  type RoutineSymbol,
  type TypeSymbol,
  type Use,
} from '../../indexer/index.ts';
import { ownUnits, type Target, targetOf, unitOf } from '../declarations.ts';
import { subtypesOf } from '../hierarchy.ts';
import { targetSeenFrom } from '../position.ts';

export interface Link {
  /** Unset where a class has the method from an ancestor that is not indexed. */
  lower: RoutineSymbol | undefined;
  verb: 'overrides' | 'implements' | 'calls by a bare inherited';
  upper: RoutineSymbol;
  /** The class that lists the interface. */
  lister?: TypeSymbol;
}

export interface Relative {
  target: Target;
  /** How it belongs: `overrides TShape.Draw`. Unset for the methods that were asked about. */
  link: string | undefined;
  /** The method that `link` names. */
  via?: Target;
}

export interface Family {
  relatives: Relative[];
  /** Interface methods that a class implements in code that is not indexed. */
  unseen: Link[];
}

const PASSIVE: Record<Link['verb'], string> = {
  overrides: 'is overridden by',
  implements: 'is implemented by',
  'calls by a bare inherited': 'is called by a bare inherited in',
};

function isMethodNamed(symbol: DeclaredSymbol, key: string): symbol is RoutineSymbol {
  return symbol.kind === 'routine' && symbol.name.key === key && symbol.owner !== undefined;
}

function interfaceLinks(lister: TypeSymbol, key: string): Link[] {
  const type = lister.module.writtenTypes.get(lister.node.type);
  if (type?.kind !== 'struct' || !isClass(type)) return [];
  return interfaceMappings(type)
    .filter(({ method, implementation }) => method.name.key === key || implementation?.name.key === key)
    .filter(({ implementation, delegate, doubt }) => implementation || (doubt && !delegate))
    .map(({ method, implementation }) => ({ lower: implementation, verb: 'implements', upper: method, lister }));
}

/** Every override and interface mapping in which a method has this folded name. */
export async function dispatchLinks(index: Index, key: string): Promise<Link[]> {
  const declaring = await index.sectionsDeclaring(key);
  const methods = declaring.flatMap(declarationsOf).filter((symbol) => isMethodNamed(symbol, key));
  const overrides = methods.flatMap((lower): Link[] => {
    const upper = overriddenBy(lower);
    return upper ? [{ lower, verb: 'overrides', upper }] : [];
  });
  const listers = new Set<TypeSymbol>();
  for (const { owner } of methods) {
    const subtypes = owner?.symbol && isInterface(owner) ? await subtypesOf(index, owner.symbol) : [];
    for (const { symbol } of subtypes) listers.add(symbol);
  }
  // A method resolution clause gives an interface's method to one of another name.
  const resolving = index.snapshot
    .unitsSpelling([key], 'names', ownUnits(index))
    .flatMap((unit) => [unit.interface, unit.implementation]);
  await index.summarize(resolving);
  for (const symbol of resolving.flatMap((section) => declarationsOf(index.moduleOf(section))))
    if (symbol.kind === 'type') listers.add(symbol);
  return [...overrides, ...[...listers].flatMap((lister) => interfaceLinks(lister, key))];
}

function methodAround(index: Index, { unit, containerId }: Use): RoutineSymbol | undefined {
  let symbol = containerId === undefined ? undefined : index.symbolIn(unit, containerId);
  while (symbol && 'owner' in symbol && !symbol.owner) symbol = symbol.parent;
  return symbol?.kind === 'routine' ? symbol : undefined;
}

/** The bare `inherited` calls that this method makes or gets. Those of message handlers go by number, not by name. */
async function inheritedLinks(index: Index, method: RoutineSymbol): Promise<Link[]> {
  const { key } = method.name;
  const instances = index.unitsDeclaring(method.id);
  const dependents = [...index.snapshot.dependentsOf(unitOf(index, method).file)];
  const spelling = index.snapshot.unitsSpelling([key], 'names', dependents);
  const namesakes = (await index.sectionsDeclaring(key))
    .flatMap(declarationsOf)
    .filter((one) => isMethodNamed(one, key));
  const ids = [...new Set(namesakes.map(({ id }) => id))];
  const uses = [...(await index.usesOf([method.id], spelling)), ...(await index.usesOf(ids, instances))];
  return uses
    .filter(({ implicit, way }) => implicit && way === 'inherited')
    .flatMap((use): Link[] => {
      const lower = methodAround(index, use);
      const upper = targetSeenFrom(index, use.unit, use.target)?.symbol;
      if (!lower || upper?.kind !== 'routine' || messageOf(lower) !== undefined) return [];
      return [{ lower, verb: 'calls by a bare inherited', upper }];
    });
}

/** It stops at library methods. With `namesakesOnly`, it does not follow method resolution clauses to other names. */
export async function familyOf(index: Index, targets: readonly Target[], namesakesOnly: boolean): Promise<Family> {
  const relatives = new Map<string, Relative>(targets.map((target) => [target.id, { target, link: undefined }]));
  const linksByKey = new Map<string, Link[]>();
  const unseen: Link[] = [];
  for (const { target } of relatives.values()) {
    const { symbol, unit, id } = target;
    if (symbol.kind !== 'routine' || !symbol.owner || unit.origin !== 'own') continue;
    const { key } = symbol.name;
    const dispatched = linksByKey.get(key) ?? (await dispatchLinks(index, key));
    linksByKey.set(key, dispatched);
    for (const link of [...dispatched, ...(await inheritedLinks(index, symbol))]) {
      const { lower, verb, upper } = link;
      if (upper.id === id && !lower) unseen.push(link);
      const other = upper.id === id ? lower : lower?.id === id ? upper : undefined;
      if (!other || relatives.has(other.id) || (namesakesOnly && other.name.key !== key)) continue;
      const how = `${other === lower ? verb : PASSIVE[verb]} ${qualifiedName(symbol)}`;
      relatives.set(other.id, { target: targetOf(index, other), link: how, via: target });
    }
  }
  return { relatives: [...relatives.values()], unseen };
}
