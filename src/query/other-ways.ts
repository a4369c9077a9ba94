// How a symbol can be reached by code that does not name it, so that few uses are not taken for none.
import {
  type DeclaredSymbol,
  hasDirective,
  type Index,
  isClass,
  isNameless,
  isVirtual,
  lineageOf,
  overrideChain,
  type PascalSymbol,
  type RoutineSymbol,
  type Type,
} from '../indexer/index.ts';
import { aliasesAmong } from './aliases.ts';
import { distinctTargets, unitOf } from './declarations.ts';
import { interfaceRoutesTo } from './hierarchy.ts';
import type { UseSearch } from './use-search.ts';

export interface OtherWays {
  /** The virtual and interface methods whose calls may run it. */
  dispatchedFrom: RoutineSymbol[];
  /** One of those whose callers cannot all be seen, since its library's code is not here. */
  calledByLibrary: RoutineSymbol | undefined;
  /** It overrides a method of an ancestor that has no source. */
  overridesUnseen: boolean;
  /** The properties that read or write this field. */
  properties: PascalSymbol[];
  /** The other names of this type or constant. */
  aliases: PascalSymbol[];
  runsBy: 'message' | 'destruction' | 'compiler' | 'export' | undefined;
  /** The attributes on it, by which a framework may find it. */
  attributes: string[];
  /** Run-time type information can find it by its name. */
  isPublished: boolean;
  /** Set for what a form file can name: those that spell it. */
  formFiles: string[] | undefined;
}

function declarationNodeOf(symbol: DeclaredSymbol): { visibility?: string; attributes?: Attributes } | undefined {
  if (symbol.kind === 'routine' || symbol.kind === 'property' || symbol.kind === 'type') return symbol.node;
  return symbol.owner?.body.node.members.find(({ start }) => start === symbol.span.start);
}

type Attributes = RoutineSymbol['node']['attributes'];

function mayBeStreamed(type: Type | undefined): boolean {
  if (!type || !isClass(type)) return false;
  return lineageOf(type).some((step) => step.kind === 'unknown' || step.symbol?.name.key === 'tpersistent');
}

function isPublished(symbol: DeclaredSymbol): boolean {
  if (!symbol.owner || !['routine', 'field', 'property'].includes(symbol.kind)) return false;
  return symbol.visibility === 'published' || (!declarationNodeOf(symbol)?.visibility && mayBeStreamed(symbol.owner));
}

function runsBy({ target: { symbol }, uses }: UseSearch): OtherWays['runsBy'] {
  if (symbol.kind !== 'routine') return undefined;
  if (symbol.node.message) return 'message';
  if (isNameless(symbol)) return symbol.node.routineKind === 'operator' ? undefined : 'compiler';
  if (symbol.node.routineKind === 'destructor') return 'destruction';
  if (symbol.owner) return undefined;
  return hasDirective(symbol, 'export') || uses.some(({ way }) => way === 'clause') ? 'export' : undefined;
}

async function waysOf(index: Index, search: UseSearch, symbol: DeclaredSymbol): Promise<OtherWays> {
  const chain = symbol.kind === 'routine' ? overrideChain(symbol) : [];
  const routes = symbol.kind === 'routine' ? await interfaceRoutesTo(index, symbol) : [];
  const dispatchedFrom = [...chain, ...routes.map(({ method }) => method)];
  const root = chain.at(-1) ?? symbol;
  const isComponent = symbol.kind === 'type' && mayBeStreamed(symbol.module.writtenTypes.get(symbol.node.type));
  const isRedeclared = search.uses.some(({ role }) => role === 'redeclaration');
  const mayBeInForm = isComponent || isRedeclared || (isPublished(symbol) && mayBeStreamed(symbol.owner));
  const seeing = new Set(mayBeInForm ? index.snapshot.dependentsOf(unitOf(index, symbol).file) : []);
  const forms = mayBeInForm ? index.forms.spelling(symbol.name.key, (unit) => seeing.has(unit)) : undefined;
  const virtuals = symbol.kind === 'routine' && isVirtual(symbol) ? [symbol] : [];
  return {
    dispatchedFrom,
    calledByLibrary: [...virtuals, ...dispatchedFrom].findLast(({ module }) => module.facts.partial),
    overridesUnseen: root.kind === 'routine' && hasDirective(root, 'override') && !root.module.facts.partial,
    properties: symbol.kind === 'routine' ? [] : distinctTargets(search.serves.map(({ property }) => property.symbol)),
    aliases: aliasesAmong(index, symbol, search.uses),
    runsBy: runsBy(search),
    attributes: (declarationNodeOf(symbol)?.attributes ?? []).flatMap(({ type }) => type.parts.at(-1)?.name.text ?? []),
    isPublished: isPublished(symbol),
    formFiles: forms?.map(({ file }) => file),
  };
}

export async function otherWaysTo(index: Index, search: UseSearch): Promise<OtherWays | undefined> {
  const { symbol } = search.target;
  return 'parent' in symbol ? waysOf(index, search, symbol) : undefined;
}
