// Names that one scope declares twice. Routines may share a name as overloads, and types if their arity differs.

import { cached } from '../../../base/collections.ts';
import { wronglyHidden } from '../../bind/lookup/collisions.ts';
import { lookUp, TableScope } from '../../bind/lookup/scopes.ts';
import { childrenOf } from '../../bind/symbols/catalog.ts';
import { isReliable } from '../../bind/symbols/completeness.ts';
import { signatureKey } from '../../bind/symbols/signature-key.ts';
import {
  type DeclaredSymbol,
  type PascalSymbol,
  qualifiedName,
  type RoutineSymbol,
} from '../../bind/symbols/symbols.ts';
import { signatureOf } from '../../bind/types/resolve-types.ts';
import type { ParameterType } from '../../bind/types/types.ts';
import type { Declaration, Name, RoutineDeclaration, Span } from '../../syntax/tree.ts';
import { isOpen } from '../answers.ts';
import type { Check } from '../context.ts';

/** Past so many namesakes, only the latest are compared, so that the cost stays linear. */
const MOST_COMPARED = 64;

const KIND_WORDS: Partial<Record<PascalSymbol['kind'], string>> = {
  enumValue: 'a value of an enumeration',
  typeParameter: 'a type parameter',
};

function kindText({ kind }: PascalSymbol): string {
  return KIND_WORDS[kind] ?? `a ${kind}`;
}

/** For names that are declared side by side, as parameters are. */
export function checkDistinct(names: readonly Name[], kind: string, check: Check): void {
  if (names.length < 2) return;
  const seen = new Set<string>();
  for (const name of names) {
    if (seen.has(name.key)) check.report(name, 'redeclared', name.text, kind);
    seen.add(name.key);
  }
}

function areAlike(first: RoutineSymbol, second: RoutineSymbol, check: Check): boolean {
  const [one, other] = [signatureOf(first), signatureOf(second)];
  if (one.parameters.length !== other.parameters.length || first.isClass !== second.isClass) return false;
  // Free Pascal tells overloads apart by their results, though not by how their parameters are passed.
  if (!check.isDelphi && one.result !== other.result) return false;
  // To Delphi, a value parameter is like any other.
  const isPassedOtherwise = ({ modifier }: ParameterType, i: number): boolean =>
    new Set([modifier, other.parameters[i]?.modifier].filter(Boolean)).size > 1 ||
    (modifier === 'out') !== (other.parameters[i]?.modifier === 'out');
  if (check.isDelphi && one.parameters.some(isPassedOtherwise)) return false;
  if (signatureKey(first.node) === signatureKey(second.node)) return true;
  // Which of Delphi's integer, real and string types are one type depends on the version.
  const isSame = ({ type }: ParameterType, i: number): boolean =>
    type === other.parameters[i]?.type && !isOpen(type, check) && type.symbol?.module.facts.partial === false;
  return first.routineKind !== 'operator' && one.parameters.every(isSame);
}

/** Delphi also takes the directive from the body of a routine that was declared without it. */
function isMarkedOverload(routine: RoutineSymbol, { module, isDelphi }: Check): boolean {
  if (routine.hasDirective('overload')) return true;
  if (!isDelphi || routine.owner) return false;
  return [...module.implemented].some(([body, one]) => one === routine && body.directives.includes('overload'));
}

function lacksOverload(first: RoutineSymbol, second: RoutineSymbol, check: Check): boolean {
  const both = [first, second];
  if (
    check.dialect.isNativeMode ||
    second.routineKind === 'operator' ||
    both.some((one) => one.hasDirective('override'))
  )
    return false;
  const unmarked = both.filter((one) => !isMarkedOverload(one, check));
  // Free Pascal is content with one directive among methods, and between the two sections.
  const needsBoth = check.isDelphi || (!second.owner && !first.node.body === !second.node.body);
  return unmarked.length > (needsBoth ? 0 : 1) && (check.isDelphi || !both.some((one) => one.hasDirective('external')));
}

function arityOf(symbol: PascalSymbol): number {
  return 'typeParameters' in symbol ? symbol.typeParameters.length : 0;
}

/** Returns whether they collide. */
function checkPair(first: PascalSymbol, second: DeclaredSymbol, check: Check): boolean {
  const { module } = check;
  const isNameless = (symbol: PascalSymbol): boolean => symbol.kind === 'routine' && symbol.isNameless;
  if (arityOf(first) !== arityOf(second) && (!module.dialect.isNativeMode || first.kind === 'routine')) return false;
  if (isNameless(first) !== isNameless(second)) return false;
  if (first.kind === 'property' && second.kind === 'property' && first.isIndexed && second.isIndexed && check.isDelphi)
    return false;
  const { name } = second;
  if (first.kind !== 'routine' || second.kind !== 'routine')
    check.report(name, 'redeclared', name.text, kindText(first));
  else if (second.isNameless && second.routineKind !== 'operator') return false;
  else if (areAlike(first, second, check)) check.report(name, 'overload-alike', name.text);
  else if (lacksOverload(first, second, check)) check.report(name, 'overload-unmarked', name.text);
  else return false;
  return true;
}

function isScoped({ kind, name }: DeclaredSymbol, { module }: Check): boolean {
  return kind === 'type' && module.switchesAt(name.at).scopedenums === 'on';
}

/** The unscoped enum values that it adds to its scope. In Free Pascal those of nested types count too. */
function valuesOf(symbol: DeclaredSymbol, check: Check): DeclaredSymbol[] {
  const children = childrenOf(symbol);
  const values = children.filter(({ kind }) => kind === 'enumValue');
  if (values.length === 0) return check.isDelphi ? [] : children.flatMap((child) => valuesOf(child, check));
  if (!isScoped(symbol, check)) return values;
  const names = values.map(({ name }) => name);
  checkDistinct(names, kindText(values[0] as DeclaredSymbol), check);
  return [];
}

/** What is in the scope before its list of declarations starts: the interface's names, or a routine's header. */
function declaredAbove(key: string, parent: DeclaredSymbol | undefined, check: Check): readonly PascalSymbol[] {
  const { scope, module } = check;
  if (scope === module.scope) {
    const isNested = (one: PascalSymbol): boolean => one.kind === 'enumValue' && one.parent?.owner !== undefined;
    return (module.interface?.named(key) ?? []).filter((one) => !isNested(one));
  }
  if (parent?.kind === 'type') return parent.typeParameters.filter(({ name }) => name.key === key && !check.isDelphi);
  if (parent?.kind !== 'routine' || !(scope instanceof TableScope)) return [];
  // A routine has `Self` and `Result` in the scope of its header, and an anonymous method in its own.
  const header = scope.parent?.routine !== scope.parent?.parent?.routine ? (scope.parent as TableScope) : undefined;
  const isOfHeader = (one: PascalSymbol): boolean =>
    one.kind === 'parameter' ||
    (one.kind === 'variable' && one.implied === true && (key === 'result' || check.isDelphi));
  return [...(scope.table.get(key) ?? []), ...(header?.table.get(key) ?? [])].filter(isOfHeader);
}

/** Delphi forbids a symbol with the unit's own name. Free Pascal's own modes also forbid the name of a used unit. */
function hidesUnit(symbol: DeclaredSymbol, { module, isDelphi }: Check): boolean {
  const { key } = symbol.name;
  const sections = [module.outline, ...(module.interface ? [module.interface.outline] : [])];
  const isOwn = sections.some(({ header }) => header?.length === 1 && header[0]?.key === key);
  if (isDelphi) return isOwn && arityOf(symbol) === 0;
  const isUsed = sections.some(({ uses }) => uses.some(({ parts }) => parts.length === 1 && parts[0]?.key === key));
  return module.dialect.isNativeMode && (isOwn || isUsed);
}

/** In its own modes, Free Pascal lets no field, parameter or local hide a member. */
function hiddenMember(symbol: DeclaredSymbol): PascalSymbol | undefined {
  const { parent, kind } = symbol;
  // A nested routine may hide what its class only inherits.
  const isForbidden = (one: DeclaredSymbol): boolean => kind !== 'routine' || one.owner === parent?.owner;
  return wronglyHidden(symbol).find(
    (one) => 'parent' in one && one.parent !== parent && isReliable(one) && isForbidden(one),
  );
}

/** What a name may not hide, though it is declared in another scope. */
export function checkHiding(symbol: DeclaredSymbol, check: Check): void {
  const { name, parent, kind } = symbol;
  const isResult = kind === 'parameter' && name.key === 'result' && check.dialect.hasResultVariable;
  const isInObject =
    !check.isDelphi && kind !== 'parameter' && (symbol.owner ?? parent?.owner)?.structKind === 'object';
  const hidden = (check.dialect.isNativeMode || isInObject) && hiddenMember(symbol);
  if (hidden) check.report(name, 'hides-member', name.text, qualifiedName(hidden), check.mode);
  else if (!parent && hidesUnit(symbol, check)) check.report(name, 'redeclared', name.text, 'a unit');
  else if (
    isResult &&
    parent?.kind === 'routine' &&
    parent.hasResult &&
    (check.isDelphi ? parent.node.body : !parent.hasDirective('external'))
  )
    check.report(name, 'redeclared', name.text, "the function's result");
}

/** An inline variable may hide nothing of its own routine or anonymous method, which is `within`. */
export function checkInlineName(name: Name, within: Span | undefined, check: Check): void {
  const symbol = check.site.recorder?.blockSymbols.findLast((one) => one.name.at === name.at);
  const other = symbol && lookUp(name, symbol.scope, { at: name.at - 1 }).found[0]?.symbol;
  if (!other || !('parent' in other) || other.owner || other.parent !== symbol.parent) return;
  const isLocal = other.parent !== undefined || (other.kind === 'variable' && other.inline);
  const isBeside = !within || (within.start <= other.name.at && other.name.at < within.end);
  if (isLocal && isBeside && other.name.at !== name.at) check.report(name, 'redeclared', name.text, kindText(other));
}

export function checkDuplicates(symbols: readonly DeclaredSymbol[], check: Check): void {
  const byName = new Map<string, PascalSymbol[]>();
  for (const declared of symbols) {
    // The body of a method that its type lacks declares nothing.
    if (declared.kind === 'routine' && declared.node.owner) continue;
    for (const symbol of [declared, ...valuesOf(declared, check)]) {
      const earlier = cached(byName, symbol.name.key, () => [
        ...declaredAbove(symbol.name.key, declared.parent, check),
      ]);
      if (!earlier.slice(-MOST_COMPARED).some((first) => checkPair(first, symbol, check))) checkHiding(symbol, check);
      earlier.push(symbol);
    }
  }
}

export function checkSecondBodies(nodes: readonly Declaration[], check: Check): void {
  const bodies = new Map<RoutineSymbol, RoutineDeclaration>();
  for (const node of nodes) {
    const routine = node.kind === 'routine' && node.body && check.module.implemented.get(node);
    if (!routine) continue;
    const first = bodies.get(routine);
    // Overloads over types without source may have been paired with one declaration.
    if (first && signatureKey(first) === signatureKey(node))
      check.report(node.name, 'second-body', qualifiedName(routine));
    bodies.set(routine, node);
  }
}
