// Ancestors and interfaces of types, with generic arguments substituted.

import { quietSite } from '../bodies/values.ts';
import { nextAncestor, type Sought } from '../lookup/ancestor-search.ts';
import { resolveType, systemType } from './resolve-types.ts';
import {
  CIRCULAR,
  type Heritage,
  isInterface,
  type StructBody,
  type StructType,
  substitute,
  type Type,
} from './types.ts';

const UNDER_WAY: Heritage = { ancestor: CIRCULAR, interfaces: [], helperFor: undefined };

export function heritageOf(type: StructType): Heritage {
  if (type.heritage?.depth === undefined) checkAncestors(type);
  return type.heritage ?? UNDER_WAY;
}

/**
 * Resolves the ancestor chain iteratively, as it may be thousands long, and cuts it where a class repeats. That also
 * ends a generic that derives from ever larger specializations of itself.
 */
function checkAncestors(type: StructType): void {
  const line = new Map<StructBody, Heritage>();
  let depth = -1;
  for (let current: Type | undefined = type; current?.kind === 'struct'; ) {
    const heritage = uncheckedHeritage(current);
    if (heritage === UNDER_WAY) return;
    if (heritage.depth !== undefined) {
      depth = heritage.depth;
      break;
    }
    line.set(current.body, heritage);
    if (heritage.ancestor?.kind === 'struct' && line.has(heritage.ancestor.body)) heritage.ancestor = CIRCULAR;
    current = heritage.ancestor;
  }
  for (const heritage of [...line.values()].reverse()) heritage.depth = ++depth;
}

function uncheckedHeritage(type: StructType): Heritage {
  if (type.heritage) return type.heritage;
  const { generic } = type;
  if (generic && generic.open !== type && generic.open.kind === 'struct') {
    const open = uncheckedHeritage(generic.open);
    // The open generic may still be resolving its own heritage; this specialization is then retried later.
    if (open === UNDER_WAY) return open;
    type.heritage = {
      ancestor: open.ancestor && substitute(open.ancestor, generic),
      interfaces: open.interfaces.map((listed) => substitute(listed, generic)),
      helperFor: open.helperFor && substitute(open.helperFor, generic),
    };
  } else {
    type.heritage = UNDER_WAY;
    type.heritage = writtenHeritage(type);
  }
  return type.heritage;
}

function writtenHeritage(type: StructType): Heritage {
  const { node, outerScope } = type.body;
  const site = quietSite(outerScope);
  const listed = node.heritage.map((named) => resolveType(named, site));
  const helperFor = node.helperFor && resolveType(node.helperFor, site);
  const [first] = listed;
  const startsWithAncestor = first && !(type.structKind === 'class' && isInterface(first));
  if (startsWithAncestor) return { ancestor: first, interfaces: listed.slice(1), helperFor };
  return { ancestor: impliedAncestor(type), interfaces: listed, helperFor };
}

function impliedAncestor(type: StructType): Type | undefined {
  const { module } = type.body;
  const rootName = { class: 'TObject', interface: 'IInterface', dispinterface: 'IDispatch' }[type.structKind as string];
  if (!rootName) return undefined;
  if (type.structKind === 'interface' && module.switchesAt(type.symbol?.name.at ?? 0).interfaces === 'corba')
    return undefined;
  const root = systemType(rootName, module);
  return root === type ? undefined : root;
}

/** The type and its ancestors, nearest first. It ends with an unknown type if an ancestor cannot be resolved. */
export function lineageOf(type: Type): readonly Type[] {
  if (type.kind !== 'struct') return [type];
  if (type.lineage?.[0] === type) return type.lineage;
  const lineage: Type[] = [];
  let isSettled = true;
  for (let current: Type | undefined = type; current; ) {
    lineage.push(current);
    const heritage: Heritage | undefined = current.kind === 'struct' ? heritageOf(current) : undefined;
    isSettled &&= heritage !== UNDER_WAY;
    current = heritage?.ancestor;
  }
  if (isSettled) type.lineage = lineage;
  return lineage;
}

/** Its lineage, less an ancestor that is unknown. */
export function knownLineageOf(type: Type): StructType[] {
  return lineageOf(type).filter((step) => step.kind === 'struct');
}

/** Whether the type is, or derives from, any specialization of `ancestor`. */
export function derivesFrom(type: Type, { body }: StructType): boolean {
  const sought = (): Sought[] => [body];
  for (let step: Type | undefined = type; step?.kind === 'struct'; step = nextAncestor(step, sought))
    if (step.body === body) return true;
  return false;
}

/** The interfaces that a class or its ancestors list. */
export function listedInterfacesOf(type: Type): Type[] {
  return knownLineageOf(type).flatMap((step) => heritageOf(step).interfaces);
}
