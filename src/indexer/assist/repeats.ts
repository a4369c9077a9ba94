// The earlier declarations whose name a new one may repeat: to implement, override or redeclare them.
import { groupBy } from '../../base/collections.ts';
import type { Cause } from '../../base/messages/causes.ts';
import { lookUpMember } from '../bind/lookup/members.ts';
import type { Found } from '../bind/lookup/scopes.ts';
import { signatureOfFound } from '../bind/overloads/overloads.ts';
import { ownersOf } from '../bind/symbols/headers.ts';
import type { Module } from '../bind/symbols/module.ts';
import type { PascalSymbol, RoutineSymbol } from '../bind/symbols/symbols.ts';
import { sameParameters } from '../bind/types/compatibility.ts';
import { heritageOf, lineageOf } from '../bind/types/heritage.ts';
import { isInterface, type StructType, type Type } from '../bind/types/types.ts';
import type { RoutineDeclaration } from '../syntax/tree.ts';
import type { Spot } from './probe.ts';

export interface Repeatable {
  /** The type that an implementation's header has named. */
  qualifier?: Type | undefined;
  found: Found[];
  gaps: Cause[];
}

/** Drops what is hidden by an override, or by a routine of the same name and parameters. */
export function withoutRepeats(found: readonly Found[]): Found[] {
  const repeats = (near: Found, far: Found): boolean =>
    near.symbol === far.symbol ||
    (near.symbol.kind === 'routine' &&
      near.owner !== far.owner &&
      sameParameters(signatureOfFound(near), signatureOfFound(far)));
  return found.filter((far, i) => !found.slice(0, i).some((near) => repeats(near, far)));
}

function membersOf(types: readonly Type[]): Found[] {
  return types.flatMap((owner) =>
    owner.kind === 'struct'
      ? owner.body.members.map((symbol) => ({ symbol, owner, receiver: owner, distance: 0 }))
      : [],
  );
}

function isSameKind(symbol: PascalSymbol, node: RoutineDeclaration): symbol is RoutineSymbol {
  return (
    symbol.kind === 'routine' && symbol.node.routineKind === node.routineKind && symbol.node.isClass === node.isClass
  );
}

/** Whether an implementation's header may continue with the symbol: as the routine, or as a type that qualifies one. */
function leadsToBody(symbol: PascalSymbol, node: RoutineDeclaration): boolean {
  if (isSameKind(symbol, node))
    return !symbol.node.body && !symbol.hasDirective('abstract') && !symbol.hasDirective('external');
  const type = symbol.kind === 'type' ? symbol.module.writtenTypes.get(symbol.node.type) : undefined;
  return type?.kind === 'struct' && !isInterface(type) && type.body.members.some((member) => leadsToBody(member, node));
}

function toImplement(node: RoutineDeclaration, module: Module): Repeatable {
  const owner = node.owner && ownersOf(node, module)[node.owner.length - 1]?.type;
  const topLevel = [module.interface, module].flatMap((section) => section?.symbols ?? []);
  const candidates = node.owner
    ? membersOf(owner ? [owner] : [])
    : topLevel.map((symbol) => ({ symbol, owner: undefined, receiver: undefined, distance: 0 }));
  return { qualifier: owner, found: candidates.filter(({ symbol }) => leadsToBody(symbol, node)), gaps: [] };
}

/** The methods of its interfaces and the virtual ones of its ancestors, less those that the type already has. */
function toOverride(node: RoutineDeclaration, type: StructType): Found[] {
  const mayOverride = ({ symbol }: Found): boolean =>
    symbol.kind === 'routine' && symbol.isVirtual && !symbol.hasDirective('final');
  const listed = membersOf(heritageOf(type).interfaces.flatMap((one) => lineageOf(one)));
  const all = [...membersOf([type]), ...listed, ...membersOf(lineageOf(type).slice(1)).filter(mayOverride)];
  const byName = groupBy(
    all.filter(({ symbol }) => isSameKind(symbol, node)),
    ({ symbol }) => symbol.name.key,
  );
  return [...byName.values()].flatMap(withoutRepeats).filter(({ owner }) => owner !== type);
}

export function repeatableAt({ name, path: [node, outer], site: { scope } }: Spot): Repeatable {
  const [type] = scope.structs;
  const isNamed = (node?.kind === 'routine' || node?.kind === 'property') && node.name === name;
  if (isNamed && node.kind === 'routine' && node.body && !outer) return toImplement(node, scope.module);
  if (!isNamed || outer?.kind !== 'struct' || !type) return { found: [], gaps: [] };
  const found =
    node.kind === 'routine'
      ? toOverride(node, type)
      : membersOf(lineageOf(type).slice(1)).filter(({ symbol }) => symbol.kind === 'property' && symbol.node.type);
  const { doubt } = lookUpMember(type, { ...name, key: '' }, scope);
  return { found, gaps: doubt ? [doubt.cause] : [] };
}
