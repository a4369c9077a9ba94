// The members that a type offers: its own, those it inherits and its helper's, each under the type that declares it.

import { cached, distinctBy } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import type { Cause } from '../../base/messages/causes.ts';
import {
  childrenOf,
  type DeclaredSymbol,
  describeSignature,
  describeType,
  foldName,
  type Index,
  type IndexedUnit,
  isUnboundId,
  lineageOf,
  type Origin,
  type PascalSymbol,
  qualifiedName,
  redeclarationChain,
  type StructType,
  signatureOf,
  substitute,
  substituteSignature,
  type Type,
  unseenMembersOf,
  valueOfConstant,
} from '../../indexer/index.ts';
import { specializedHeadline } from '../assist/signatures.ts';
import { isPublishedByDefault } from '../forms/published.ts';
import { declarationsMatching, typeBehind, wildcardTest } from '../targets/declarations.ts';
import { instancesOfFile, isVariant, merged, onlyIn, withoutVariants } from '../targets/instances.ts';
import { kindFilter } from '../targets/kinds.ts';
import type { Position } from '../targets/position.ts';
import { positionOf, resolveTarget, type TargetInput } from '../targets/resolve.ts';
import { distinctTargets, type Target, targetWithId } from '../targets/target.ts';
import { isDeclaredElsewhere, needDeclarationsIn } from '../variants/declarations.ts';
import { spanNearLine } from './spans.ts';

/** Each level includes those before it. */
export const VISIBILITIES = ['published', 'public', 'protected', 'private', 'all'] as const;

export interface MemberFilter {
  visibility?: (typeof VISIBILITIES)[number] | undefined;
  /** A part of the name, or all of it with `*`. */
  match?: string | undefined;
  kind?: string | undefined;
}

export interface ListedMember {
  symbol: DeclaredSymbol;
  /** The type that declares it, with the arguments that it has here. */
  owner: Type;
  onlyIn: string[] | undefined;
}

export interface MemberGroup {
  type: Type;
  origin: Origin;
  members: ListedMember[];
  /** Why the type may have more members; or, for an unknown type, any. */
  gap: Cause | undefined;
}

export interface MemberList {
  /** What was asked about, and its type. */
  symbol: PascalSymbol;
  type: Type;
  /** In the order in which the compiler searches them. */
  groups: MemberGroup[];
}

/** From where the members are seen, which decides the helper. */
interface Viewpoint {
  unit: IndexedUnit;
  at: number;
}

function typeOfProperty(symbol: DeclaredSymbol, owner: Type | undefined): Type | undefined {
  if (symbol.kind !== 'property') return undefined;
  const root = redeclarationChain(symbol, owner?.kind === 'struct' ? owner : symbol.owner).at(-1);
  const type = root && signatureOf(root.symbol).result;
  return type && substitute(type, root.owner?.generic);
}

function typeOf(symbol: PascalSymbol, holder: Type | undefined): Type | undefined {
  if (symbol.kind === 'constant') return valueOfConstant(symbol).type;
  if (symbol.kind === 'enumValue' || symbol.kind === 'typeParameter') return symbol.type;
  if (!('owner' in symbol)) return typeBehind(symbol);
  if (symbol.kind === 'routine' && symbol.routineKind === 'constructor') return holder ?? symbol.owner;
  const owner = holder && lineageOf(holder).find((step) => step.kind === 'struct' && step.body === symbol.owner?.body);
  const declared = typeBehind(symbol);
  return typeOfProperty(symbol, owner) ?? (declared && substitute(declared, owner?.generic));
}

/** For `Orders.Items`, the type of `Orders`, which gives the generic arguments. */
async function holderOf(index: Index, name: string | undefined): Promise<Type | undefined> {
  const qualifier = /^(.+)\.[^.<>]+$/.exec(name ?? '')?.[1];
  const [holder, other] = qualifier === undefined ? [] : await declarationsMatching(index, qualifier);
  const isClear = holder && (!other || (holder.unit.origin === 'own' && other.unit.origin !== 'own'));
  return isClear ? typeOf(holder.symbol, await holderOf(index, qualifier)) : undefined;
}

/** The same for a name at a position, where a plain name stands before its dot. */
async function holderAt(index: Index, { via }: Target): Promise<Type | undefined> {
  if (!via) return undefined;
  const text = index.files.lines(via.file)[via.line - 1] ?? '';
  const before = text.slice(0, via.column - 1).trimEnd();
  if (!before.endsWith('.')) return undefined;
  const end = before.slice(0, -1).trimEnd().length + 1;
  const uses = await index.uses.onLine(via.unit, via.file, via.line);
  const use = uses.find(({ column, length, implicit }) => !implicit && column + length === end);
  const holder = use && !isUnboundId(use.target) ? targetWithId(index, use.target, via.unit) : undefined;
  return holder && typeOf(holder.symbol, await holderAt(index, { ...holder, via: use }));
}

function parametersKey({ symbol, owner }: Omit<ListedMember, 'onlyIn'>): string {
  if (symbol.kind !== 'routine' && symbol.kind !== 'property') return '';
  const { parameters } = substituteSignature(signatureOf(symbol), owner.generic);
  return describeSignature({ parameters, result: undefined }).toLowerCase();
}

function hides(nearer: Omit<ListedMember, 'onlyIn'>, further: typeof nearer): boolean {
  const { symbol } = nearer;
  if (symbol.kind !== 'routine' || further.symbol.kind !== 'routine') return true;
  const leavesOverloads = symbol.hasDirective('overload') || symbol.hasDirective('override');
  return !leavesOverloads || parametersKey(nearer) === parametersKey(further);
}

function visibilityOf(symbol: DeclaredSymbol): string {
  const { visibility } = symbol;
  if (isPublishedByDefault(symbol)) return 'published';
  return visibility === 'automated' ? 'public' : visibility.replace('strict ', '');
}

/** Those that only another configuration declares. */
function membersElsewhere(index: Index, { symbol, body }: StructType): DeclaredSymbol[] {
  if (!symbol) return [];
  const { id, span } = symbol;
  needDeclarationsIn(index, index.semantics.unitOf(symbol), (at) => span.start < at && at < span.end);
  const others = index.units.declaring(id).flatMap((unit) => {
    const type = isVariant(unit) ? index.semantics.symbolIn(unit, id) : undefined;
    return type?.kind === 'type' ? childrenOf(type).filter((one) => isDeclaredElsewhere(index, unit, one)) : [];
  });
  return distinctTargets([...body.members, ...others]).filter((one) => others.includes(one));
}

function groupsOf(index: Index, type: Type, from: Viewpoint, { visibility }: MemberFilter): MemberGroup[] {
  const admitted: readonly string[] = VISIBILITIES.slice(0, VISIBILITIES.indexOf(visibility ?? 'all') + 1);
  const nearer = new Map<string, ListedMember[]>();
  return index.semantics.searchOrder(type, from.unit, from.at).flatMap((step): MemberGroup[] => {
    if (step.kind === 'unknown') return [{ type: step, origin: 'own', members: [], gap: step.cause }];
    const declared =
      step.kind === 'struct'
        ? [...step.body.members, ...membersElsewhere(index, step)]
        : step.kind === 'enum'
          ? step.values
          : undefined;
    const anchor = step.symbol ?? declared?.[0];
    if (!declared || !anchor) return [];
    const { origin } = index.semantics.unitOf(anchor);
    // A library's private parts are of no use to its users.
    const hidesPrivate = visibility === undefined && origin !== 'own';
    const members = declared
      .filter(
        (symbol) => admitted.includes(visibilityOf(symbol)) && !(hidesPrivate && symbol.visibility.endsWith('private')),
      )
      .map((symbol) => ({ symbol, owner: step, onlyIn: undefined }))
      .filter((member) => !nearer.get(member.symbol.name.key)?.some((other) => hides(other, member)));
    for (const member of members) cached(nearer, member.symbol.name.key, () => []).push(member);
    const gap = step.kind === 'struct' ? unseenMembersOf(step, '')?.cause : undefined;
    return [{ type: step, origin, members, gap }];
  });
}

function viewpointsOf(index: Index, position: Position | undefined, target: Target): Viewpoint[] {
  const file = position?.file ?? target.unit.file;
  return withoutVariants(instancesOfFile(index, file)).map((unit) => ({
    unit,
    at: (position && spanNearLine(index, unit, file, position.line)?.start) ?? Number.POSITIVE_INFINITY,
  }));
}

function nameFilter(match: string | undefined): (key: string) => boolean {
  const pattern = foldName(match?.trim() ?? '');
  return wildcardTest(pattern.includes('*') ? pattern : `*${pattern}*`);
}

function listOf(
  index: Index,
  position: Position | undefined,
  target: Target,
  holder: Type | undefined,
  filter: MemberFilter,
): MemberList | undefined {
  const type = typeOf(target.symbol, holder);
  if (!type) return undefined;
  const views = viewpointsOf(index, position, target).flatMap((from) => {
    const symbol = targetWithId(index, target.id, from.unit)?.symbol;
    const seen = symbol && symbol !== target.symbol && !holder ? typeOf(symbol, undefined) : type;
    return symbol && seen ? [{ from, groups: groupsOf(index, seen, from, filter) }] : [];
  });
  if (views.length === 0) {
    const from = { unit: target.unit, at: Number.POSITIVE_INFINITY };
    views.push({ from, groups: groupsOf(index, type, from, filter) });
  }
  const isOfKind = kindFilter(filter.kind);
  const isNamed = nameFilter(filter.match);
  const sightings = views.flatMap(({ from, groups }) => groups.map((group) => ({ unit: from.unit, group })));
  const groups = merged(sightings, ({ group }) => `${group.type.symbol?.id}:${describeType(group.type)}`).map(
    ([{ unit, group }, all]) => {
      const members = all.flatMap((one) => one.group.members.map((member) => ({ member, unit: one.unit })));
      const distinct = merged(members, ({ member }) => member.symbol.id).map(([{ member }, holders]) => ({
        ...member,
        onlyIn: views.length > 1 ? onlyIn(index, unit.file, holders) : undefined,
      }));
      return { ...group, members: distinct.filter(({ symbol }) => isOfKind(symbol) && isNamed(symbol.name.key)) };
    },
  );
  return { symbol: target.symbol, type, groups };
}

/** One list; or several, for overloads whose results differ. */
export async function membersOf(index: Index, input: TargetInput, filter: MemberFilter): Promise<MemberList[]> {
  const targets = await resolveTarget(index, input);
  const holder = targets[0]?.via ? await holderAt(index, targets[0]) : await holderOf(index, input.symbol);
  const position = positionOf(index, input);
  const lists = targets.flatMap((target) => listOf(index, position, target, holder, filter) ?? []);
  const symbol = targets[0]?.symbol;
  if (lists.length > 0 || !symbol) return distinctBy(lists, ({ type }) => describeType(type));
  const next = symbol.kind === 'unit' ? 'Ask outline.' : 'Pass a type, or something that has one.';
  throw new QueryError('wrong-kind', `${qualifiedName(symbol)} has no type that is known, so no members. ${next}`);
}

/** The member's declaration, with the owner's generic arguments in place of its parameters. */
export function memberHeadline(index: Index, { symbol, owner }: ListedMember): string {
  const headline = specializedHeadline(index, symbol, owner.generic);
  const inherited = symbol.kind === 'property' && symbol.isRedeclaration ? typeOfProperty(symbol, owner) : undefined;
  const named = `property ${symbol.name.text}`;
  return inherited && inherited.kind !== 'unknown'
    ? headline.replace(named, () => `${named}: ${describeType(inherited)}`)
    : headline;
}
