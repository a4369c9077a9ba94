// The methods that must keep one name and one signature: by overriding, through an interface, or by a bare `inherited`.

import { cached } from '../base/collections.ts';
import {
  type DeclaredSymbol,
  declarationsOf,
  type Index,
  type IndexedUnit,
  interfaceMappings,
  isClass,
  isInterface,
  messageOf,
  overriddenBy,
  qualifiedName,
  type RoutineSymbol,
  type TypeSymbol,
  type Use,
} from '../indexer/index.ts';
import { unseenInterfaceOf } from '../query/lint/unnamed-uses.ts';
import { subtypesOf } from '../query/navigate/hierarchy.ts';
import { ownUnits } from '../query/targets/declarations.ts';
import { type Target, targetOf, targetWithId } from '../query/targets/target.ts';

/** `lower` overrides, implements or calls `upper`. */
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
  /** Why it is in the family: `overrides TShape.Draw`. Unset for the methods that were asked about. */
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

async function methodsNamed(index: Index, key: string): Promise<RoutineSymbol[]> {
  const named = await index.semantics.symbolsNamed(key, (name) => name === key, index.units.all);
  return named.filter((symbol) => isMethodNamed(symbol, key));
}

function interfaceLinks(lister: TypeSymbol, key: string): Link[] {
  const type = lister.struct;
  if (type?.kind !== 'struct' || !isClass(type)) return [];
  return interfaceMappings(type)
    .filter(({ method, implementation }) => method.name.key === key || implementation?.name.key === key)
    .filter(({ implementation, delegate, doubt }) => implementation || (doubt && !delegate))
    .map(({ method, implementation }) => ({ lower: implementation, verb: 'implements', upper: method, lister }));
}

/** Every override and interface mapping in which a method has this folded name. */
export async function dispatchLinks(index: Index, key: string): Promise<Link[]> {
  const methods = await methodsNamed(index, key);
  const overrides = methods.flatMap((lower): Link[] => {
    const upper = overriddenBy(lower);
    return upper ? [{ lower, verb: 'overrides', upper }] : [];
  });
  const listers = new Set<TypeSymbol>();
  for (const { owner } of methods) {
    const subtypes = owner?.symbol && isInterface(owner) ? await subtypesOf(index, owner.symbol) : [];
    for (const { symbol } of subtypes) listers.add(symbol);
  }
  // A method resolution clause maps an interface's method to one of another name.
  const resolving = await index.semantics.modulesOf(index.units.spelling([key], 'names', ownUnits(index)));
  for (const symbol of resolving.flatMap(declarationsOf)) if (symbol.kind === 'type') listers.add(symbol);
  return [...overrides, ...[...listers].flatMap((lister) => interfaceLinks(lister, key))];
}

export function methodAround(index: Index, { unit, containerId }: Use): RoutineSymbol | undefined {
  let symbol = containerId === undefined ? undefined : index.semantics.symbolIn(unit, containerId);
  while (symbol && 'owner' in symbol && !symbol.owner) symbol = symbol.parent;
  return symbol?.kind === 'routine' ? symbol : undefined;
}

/** The dispatch links among the methods of one name. Binds only the units that it needs for each request, each once. */
class Links {
  private readonly byId = new Map<string, Link[]>();
  private readonly searched = new Set<IndexedUnit>();
  /** The files and methods whose dependents are all searched. */
  private readonly covered = new Set<string>();

  private constructor(
    private readonly index: Index,
    private readonly key: string,
    private readonly namesakeIds: readonly string[],
  ) {}

  static async named(index: Index, key: string): Promise<Links> {
    const ids = (await methodsNamed(index, key)).map(({ id }) => id);
    const links = new Links(index, key, [...new Set(ids)]);
    links.add(await dispatchLinks(index, key));
    return links;
  }

  /** Before any search, these are its overrides and interface mappings. */
  known(method: RoutineSymbol): Link[] {
    return this.byId.get(method.id) ?? [];
  }

  async of(method: RoutineSymbol): Promise<Link[]> {
    const { file } = this.index.semantics.unitOf(method);
    if (!this.covered.has(method.id) && !this.covered.has(file)) await this.searchAround(file);
    const links = this.known(method);
    // A unit that sees a descendant sees its ancestor, so those units have been searched already.
    for (const { lower, verb } of links) if (lower && verb !== 'implements') this.covered.add(lower.id);
    return links;
  }

  private async searchAround(file: string): Promise<void> {
    const { index, searched } = this;
    this.covered.add(file);
    const fresh = index.units.dependentsOf(file).filter((unit) => !searched.has(unit));
    for (const unit of fresh) searched.add(unit);
    const uses = await index.uses.of(this.namesakeIds, index.units.spelling([this.key], 'names', fresh));
    this.add(uses.flatMap((use) => inheritedLink(index, use) ?? []));
  }

  private add(links: readonly Link[]): void {
    for (const link of links)
      for (const { id } of link.lower ? [link.lower, link.upper] : [link.upper])
        cached(this.byId, id, () => []).push(link);
  }
}

/** For a bare `inherited`. That of a message handler goes by number, not by name. */
function inheritedLink(index: Index, use: Use): Link | undefined {
  if (!use.implicit || use.way !== 'inherited') return undefined;
  const lower = methodAround(index, use);
  const upper = targetWithId(index, use.target, use.unit)?.symbol;
  if (!lower || upper?.kind !== 'routine' || messageOf(lower) !== undefined) return undefined;
  return { lower, verb: 'calls by a bare inherited', upper };
}

/**
 * It stops at library methods. With `namesakesOnly`, it does not follow method resolution clauses to other names. With
 * `dispatchOnly`, it does not follow a bare `inherited`.
 */
export async function familyOf(
  index: Index,
  targets: readonly Target[],
  namesakesOnly: boolean,
  dispatchOnly = false,
): Promise<Family> {
  const relatives = new Map<string, Relative>(targets.map((target) => [target.id, { target, link: undefined }]));
  const linksByKey = new Map<string, Links>();
  const unseen: Link[] = [];
  for (const { target } of relatives.values()) {
    const { symbol, unit, id } = target;
    if (symbol.kind !== 'routine' || !symbol.owner || unit.origin !== 'own') continue;
    const { key } = symbol.name;
    const links = linksByKey.get(key) ?? (await Links.named(index, key));
    linksByKey.set(key, links);
    for (const link of dispatchOnly ? links.known(symbol) : await links.of(symbol)) {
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

/** Set for a method whose class lists an interface with methods that are not indexed. */
export function unseenInterfaceNote({ owner, routineKind, isClass: isOfClass }: RoutineSymbol): string | undefined {
  const listed = owner && isClass(owner) && !isOfClass && !/structor$/.test(routineKind) && unseenInterfaceOf(owner);
  return listed ? `may implement a method of ${listed}, which is not wholly indexed` : undefined;
}
