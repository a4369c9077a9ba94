// Ancestors and interfaces of types, with generic arguments substituted.
import type { Module } from './module.ts';
import { resolveType, systemType } from './resolve-types.ts';
import { CIRCULAR, type Heritage, isInterface, type StructType, substitute, type Type } from './types.ts';
import { quietSite } from './values.ts';

const UNDER_WAY: Heritage = { ancestor: CIRCULAR, interfaces: [], helperFor: undefined };
/** Deeper than any real class tree; it ends a generic that derives from ever larger versions of itself. */
const MAX_ANCESTORS = 200;

export function heritageOf(type: StructType): Heritage {
  if (type.heritage) return type.heritage;
  type.heritage = UNDER_WAY;
  const { generic } = type;
  if (generic && generic.open !== type && generic.open.kind === 'struct') {
    const open = heritageOf(generic.open);
    // The open type may still be resolving its own heritage; then this one must be asked again later.
    if (open === UNDER_WAY) {
      type.heritage = undefined;
      return open;
    }
    type.heritage = {
      ancestor: open.ancestor && substitute(open.ancestor, generic),
      interfaces: open.interfaces.map((listed) => substitute(listed, generic)),
      helperFor: open.helperFor && substitute(open.helperFor, generic),
    };
  } else {
    const written = writtenHeritage(type);
    type.heritage = leadsBackTo(type, written.ancestor) ? { ...written, ancestor: CIRCULAR } : written;
  }
  return type.heritage;
}

function leadsBackTo(type: StructType, ancestor: Type | undefined): boolean {
  for (let current = ancestor; current?.kind === 'struct'; current = heritageOf(current).ancestor) {
    if (current.body === type.body) return true;
  }
  return false;
}

function writtenHeritage(type: StructType): Heritage {
  const { node, module, outerScope } = type.body;
  const site = quietSite(outerScope);
  const listed = node.heritage.map((named) => resolveType(named, site));
  const helperFor = node.helperFor && resolveType(node.helperFor, site);
  const [first] = listed;
  const startsWithAncestor = first && !(type.structKind === 'class' && isInterface(first));
  if (startsWithAncestor) return { ancestor: first, interfaces: listed.slice(1), helperFor };
  return { ancestor: impliedAncestor(type, module), interfaces: listed, helperFor };
}

function impliedAncestor(type: StructType, module: Module): Type | undefined {
  const rootName = { class: 'TObject', interface: 'IInterface', dispinterface: 'IDispatch' }[type.structKind as string];
  if (!rootName) return undefined;
  if (type.structKind === 'interface' && module.switchesAt(type.symbol?.name.at ?? 0).interfaces === 'corba') {
    return undefined;
  }
  const root = systemType(rootName, module);
  return root === type ? undefined : root;
}

/** The type and its ancestors, nearest first. It ends with an unknown type if the line is lost. */
export function lineageOf(type: Type): readonly Type[] {
  if (type.kind !== 'struct') return [type];
  if (type.lineage?.[0] === type) return type.lineage;
  const lineage: Type[] = [];
  let isSettled = true;
  for (let current: Type | undefined = type; current && lineage.length < MAX_ANCESTORS; ) {
    lineage.push(current);
    const heritage: Heritage | undefined = current.kind === 'struct' ? heritageOf(current) : undefined;
    isSettled &&= heritage !== UNDER_WAY;
    current = heritage?.ancestor;
  }
  if (isSettled) type.lineage = lineage;
  return lineage;
}

/** Whether the type is, or derives from, any specialization of `ancestor`. */
export function derivesFrom(type: Type, ancestor: StructType): boolean {
  return lineageOf(type).some((step) => step.kind === 'struct' && step.body === ancestor.body);
}

/** The interfaces that a class or its ancestors list. */
export function listedInterfacesOf(type: Type): Type[] {
  return lineageOf(type).flatMap((step) => (step.kind === 'struct' ? heritageOf(step).interfaces : []));
}
