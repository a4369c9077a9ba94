// How a symbol can be reached by code that does not name it, so that a short list of uses is not taken for dead code.

import {
  type DeclaredSymbol,
  type Index,
  isClass,
  lineageOf,
  overrideChain,
  type PascalSymbol,
  type RoutineSymbol,
} from '../../indexer/index.ts';
import { isPublished } from '../forms/published.ts';
import { interfaceRoutesTo } from '../navigate/hierarchy.ts';
import { distinctTargets } from '../targets/target.ts';
import { aliasesAmong } from './aliases.ts';
import type { UseSearch } from './use-search.ts';

export interface OtherWays {
  /** The virtual and interface methods whose calls may run it. */
  dispatchedFrom: RoutineSymbol[];
  /** One of `dispatchedFrom` whose callers cannot all be seen, since its library has no source here. */
  calledByLibrary: RoutineSymbol | undefined;
  /** It overrides a method of an ancestor that has no source. */
  overridesUnseen: boolean;
  /** The properties that read or write this field. */
  properties: PascalSymbol[];
  /** The other names of this type or constant. */
  aliases: PascalSymbol[];
  /** The classes that repeat this property, as `property P;`. */
  redeclaredIn: string[];
  runsBy: 'message' | 'destruction' | 'compiler' | 'export' | undefined;
  /** The attributes on it, by which a framework may find it. */
  attributes: string[];
  /** Run-time type information can find it by its name. */
  isPublished: boolean;
}

function attributesOn(symbol: DeclaredSymbol): string[] {
  const isShown = symbol.owner || ['routine', 'property', 'type'].includes(symbol.kind);
  return isShown ? symbol.attributes.map(({ text }) => text) : [];
}

/** What comes before any visibility word is published only in a class with run-time type information. */
function isFoundByName(symbol: DeclaredSymbol): boolean {
  const { owner, visibility } = symbol;
  if (!owner || !isClass(owner) || !['routine', 'field', 'property'].includes(symbol.kind) || !isPublished(symbol))
    return false;
  return (
    visibility === 'published' ||
    lineageOf(owner).some((step) => step.kind === 'unknown' || step.symbol?.name.key === 'tpersistent')
  );
}

function runsBy({ target: { symbol }, uses }: UseSearch): OtherWays['runsBy'] {
  if (symbol.kind !== 'routine') return undefined;
  if (symbol.handlesMessage) return 'message';
  if (symbol.isNameless) return symbol.routineKind === 'operator' ? undefined : 'compiler';
  if (symbol.routineKind === 'destructor') return 'destruction';
  if (symbol.owner) return undefined;
  return symbol.hasDirective('export') || uses.some(({ way }) => way === 'clause') ? 'export' : undefined;
}

async function waysOf(index: Index, search: UseSearch, symbol: DeclaredSymbol): Promise<OtherWays> {
  const chain = symbol.kind === 'routine' ? overrideChain(symbol) : [];
  const routes = symbol.kind === 'routine' ? await interfaceRoutesTo(index, symbol) : [];
  const dispatchedFrom = [...chain, ...routes.map(({ method }) => method)];
  const root = chain.at(-1) ?? symbol;
  const virtuals = symbol.kind === 'routine' && symbol.isVirtual ? [symbol] : [];
  return {
    dispatchedFrom,
    calledByLibrary: [...virtuals, ...dispatchedFrom].findLast(({ module }) => module.facts.partial),
    overridesUnseen: root.kind === 'routine' && root.hasDirective('override') && !root.module.facts.partial,
    properties: symbol.kind === 'routine' ? [] : distinctTargets(search.serves.map(({ property }) => property.symbol)),
    aliases: await aliasesAmong(index, symbol, search.uses),
    redeclaredIn: [...new Set(search.uses.flatMap((use) => (use.role === 'redeclaration' && use.containerName) || []))],
    runsBy: runsBy(search),
    attributes: attributesOn(symbol),
    isPublished: isFoundByName(symbol),
  };
}

export async function otherWaysTo(index: Index, search: UseSearch): Promise<OtherWays | undefined> {
  const { symbol } = search.target;
  return 'parent' in symbol ? waysOf(index, search, symbol) : undefined;
}
