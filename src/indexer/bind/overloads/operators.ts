// Operators that records and units declare, and the conversions among them.

import { remembered } from '../../../base/collections.ts';
import { parameterNamesOf } from '../../syntax/children.ts';
import { recordChoice } from '../bodies/calls.ts';
import { settle } from '../bodies/expressions.ts';
import type { RoutineGroup, Site, Value } from '../bodies/values.ts';
import { activeHelper } from '../lookup/members.ts';
import type { Found } from '../lookup/scopes.ts';
import { DEFAULT_PROPERTY_KEY, describeUse, nameless, record, unboundId, type Way } from '../recorder.ts';
import { POINTER, VOID } from '../symbols/builtins.ts';
import type { Module } from '../symbols/module.ts';
import type { PascalSymbol } from '../symbols/symbols.ts';
import { sameType } from '../types/compatibility.ts';
import { isRecord, type StructType, type Type, withoutDistinction } from '../types/types.ts';
import { fitDirectly, rankingOf } from './conversions.ts';
import { EXACT, type Fit, isAccepted } from './fits.ts';
import { choose, firstWithoutArguments, signatureOfFound } from './overloads.ts';

/** The names that an operator may be declared by, beside its own sign. */
const BINARY_NAMES: Record<string, readonly string[]> = {
  '+': ['add'],
  '-': ['subtract'],
  '*': ['multiply'],
  '/': ['divide'],
  div: ['intdivide'],
  mod: ['modulus'],
  shl: ['leftshift'],
  shr: ['rightshift'],
  and: ['logicaland', 'bitwiseand'],
  or: ['logicalor', 'bitwiseor'],
  xor: ['logicalxor', 'bitwisexor'],
  '=': ['equal'],
  '<>': ['notequal'],
  '<': ['lessthan'],
  '>': ['greaterthan'],
  '<=': ['lessthanorequal'],
  '>=': ['greaterthanorequal'],
};
const UNARY_NAMES: Record<string, readonly string[]> = {
  '+': ['positive'],
  '-': ['negative'],
  not: ['logicalnot', 'bitwisenot'],
  implicit: [':='],
};

/** The ids of the unbound uses that may refer to this symbol, including implicit uses. */
export function unboundIdsOf(symbol: PascalSymbol): string[] {
  const { key } = symbol.name;
  const ids = [unboundId(key, 'anything')];
  if (symbol.kind === 'routine' && symbol.node.routineKind === 'operator') {
    const isUnary = parameterNamesOf(symbol.node).length === 1;
    const names = Object.entries(isUnary ? UNARY_NAMES : BINARY_NAMES);
    return [unboundId(names.find(([, spellings]) => spellings.includes(key))?.[0] ?? key, 'members')];
  }
  if (symbol.kind === 'enumValue' || ('owner' in symbol && symbol.owner)) ids.push(unboundId(key, 'members'));
  if (symbol.kind === 'property' && symbol.node.isDefault) ids.push(unboundId(DEFAULT_PROPERTY_KEY, 'members'));
  return ids;
}

/** Those of the operands' types and, for a conversion, of its target. */
export function declaredOperators(
  operator: string,
  operands: readonly Value[],
  module: Module,
  target?: Type,
): Found[] {
  const types = [...operands.map(({ type }) => type), ...(target ? [target] : [])];
  const names = [operator, ...((operands.length < 2 ? UNARY_NAMES : BINARY_NAMES)[operator] ?? [])];
  const matches = (symbol: PascalSymbol): boolean =>
    symbol.kind === 'routine' && symbol.node.routineKind === 'operator' && names.includes(symbol.name.key);
  const found: Found[] = [];
  // On equal cost, the left operand's operator wins.
  for (const [distance, type] of [...new Set(types.map(withoutDistinction))].entries()) {
    if (!isRecord(type)) continue;
    for (const owner of [type, activeHelper(type, module, Number.POSITIVE_INFINITY)]) {
      const symbols = names.flatMap((name) => owner?.body.table.get(name) ?? []).filter(matches);
      found.push(...symbols.map((symbol) => ({ symbol, owner, distance })));
    }
  }
  if (!module.dialect.globalOperators || !module.declared) return found;
  for (const global of globalOperators(module)) if (matches(global.symbol)) found.push(global);
  return found;
}

const globalsByModule = new WeakMap<Module, Found[]>();

function globalOperators(module: Module): Found[] {
  // System's operators are those of Variant and Real48, which the language's own rules cover.
  const collect = (visible: Module, i: number): Found[] =>
    visible.isSystem() ? [] : visible.operators.map((symbol) => ({ symbol, owner: undefined, distance: i + 2 }));
  return remembered(globalsByModule, module, () => module.visibleModules().flatMap(collect));
}

const CONVERSION_NAMES = ['implicit', ...(UNARY_NAMES.implicit ?? [])];
const outsideConversions = new WeakMap<Module, boolean>();

export function declaresConversion({ body }: StructType): boolean {
  return CONVERSION_NAMES.some((name) => body.table.has(name));
}

/** Whether a unit or a helper may declare a conversion between types that do not declare it themselves. */
export function seesOutsideConversions(module: Module): boolean {
  const search = (): boolean =>
    declaredOperators('implicit', [], module).length > 0 ||
    module.visibleModules().some(({ helpers }) => helpers.some(declaresConversion));
  return !module.declared || remembered(outsideConversions, module, search);
}

/** Binds a declared operator to its operands, or gives undefined if none fits. */
export function applyOperator(
  operator: string,
  operands: readonly Value[],
  at: number,
  site: Site,
  way: Way = 'operator',
): Value | undefined {
  const { module } = site.scope;
  const found = declaredOperators(operator, operands, module);
  const choice = choose(found, operands, module, { provesFit: true });
  const [best] = choice.candidates;
  if (!best || choice.failure) return operator === '<>' ? applyOperator('=', operands, at, site) : undefined;
  recordChoice(choice, nameless(at), 'call', undefined, { way, implicit: true }, site);
  for (const [i, operand] of operands.entries()) {
    const wanted = best.signature.parameters[i]?.type;
    recordConversion(settle(operand, site, wanted), wanted, at, site);
  }
  return { type: best.signature.result ?? VOID };
}

export function findConversionOperator(
  value: Value,
  to: Type,
  module: Module,
  operator: 'implicit' | 'explicit',
): { found: Found; fit: Fit } | undefined {
  if (value.type.kind === 'unknown' || to.kind === 'unknown') return undefined;
  const ranking = rankingOf(module);
  let best: { found: Found; input: Fit; output: Fit } | undefined;
  for (const found of declaredOperators(operator, value.isType ? [] : [value], module, to)) {
    const { parameters, result } = signatureOfFound(found);
    if (!parameters[0] || !result) continue;
    const input = fitDirectly(value, parameters[0].type, module);
    const output = input && (sameType(result, to) ? EXACT : fitDirectly({ type: result }, to, module));
    if (!isAccepted(input) || !isAccepted(output) || input.unsure) continue;
    const order = best ? ranking.compare([output], [best.output]) || ranking.compare([input], [best.input]) : -1;
    if (order && order < 0) best = { found, input, output };
  }
  return best && { found: best.found, fit: ranking.fitOperator(best.input, best.output, best.found.symbol) };
}

/** Where a record is expected of a routine's name, and a conversion operator takes the routine: that operator's type. */
export function wantedOfRoutine(group: RoutineGroup, expected: Type, module: Module): Type {
  if (!isRecord(expected)) return expected;
  const callable = firstWithoutArguments(group.candidates);
  const result = (callable && signatureOfFound(callable).result) ?? VOID;
  const value = { type: group.addressed ? POINTER : result, pending: group };
  const found = sameType(result, expected)
    ? undefined
    : findConversionOperator(value, expected, module, 'implicit')?.found;
  const taken = found && signatureOfFound(found).parameters[0]?.type;
  return taken?.kind === 'procedural' ? taken : expected;
}

/** Records the implicit conversion operator, if any, that converts a settled value to the expected type. */
export function recordConversion(value: Value, to: Type | undefined, at: number, site: Site, cast = false): void {
  if (!site.recorder || !to || value.type === to) return;
  const { module } = site.scope;
  const mayTakeOperator =
    isRecord(to) || isRecord(value.type) || (module.dialect.globalOperators && !cast && to.kind !== value.type.kind);
  if (!mayTakeOperator || to.kind === 'untyped') return;
  if (isAccepted(fitDirectly(value, to, module))) return;
  const explicit = cast ? findConversionOperator(value, to, module, 'explicit') : undefined;
  const found = (explicit ?? findConversionOperator(value, to, module, 'implicit'))?.found;
  if (found) describeUse(record(site, found.symbol, nameless(at), 'call'), { way: 'operator', implicit: true });
}
