// Calls: the number of arguments, and each against its parameter.

import type { RoutineGroup } from '../../bind/bodies/values.ts';
import { callableType } from '../../bind/lookup/members.ts';
import type { Found } from '../../bind/lookup/scopes.ts';
import {
  argumentCounts,
  type Candidate,
  type Choice,
  instantiate,
  substitutionFor,
  takesCount,
} from '../../bind/overloads/overloads.ts';
import { type RoutineSymbol, spanOfName } from '../../bind/symbols/symbols.ts';
import { describeType } from '../../bind/types/describe.ts';
import { isByReference, type ParameterType, type ProceduralType, type Signature } from '../../bind/types/types.ts';
import type { Expression, Name, Span } from '../../syntax/tree.ts';
import { isOpen } from '../answers.ts';
import { assignable } from '../assignability.ts';
import { firmType } from '../declarations/comparisons.ts';
import { checkTypeArguments } from '../declarations/generics.ts';
import { UNCERTAIN } from '../evidence.ts';
import { checkFitting, checkValue, isPlain, wantedText } from './assignments.ts';
import { checkCast } from './casts.ts';
import { checkDesignator, checkExpression, checkExpressions, type ExpressionOf } from './expressions.ts';
import { checkIntrinsic } from './intrinsics.ts';
import { checkAddress, checkVarArgument, fitsByReference } from './targets.ts';
import { shown, type Use, type Walk } from './walk.ts';

export function checkCall(node: ExpressionOf<'call'>, walk: Walk, use: Use): void {
  const { callee, args } = node;
  checkDesignator(callee, walk, use === 'inspected' ? use : 'read');
  const { pending, isType } = walk.evidence.operands.get(callee) ?? {};
  if (pending?.kind === 'intrinsic') {
    checkIntrinsic(node, pending.symbol.name, walk);
    return;
  }
  if (isType) {
    for (const argument of args) checkExpression(argument, walk, use);
    checkCast(node, walk);
    return;
  }
  checkExpressions(args, walk);
  if (pending?.kind === 'arrayConstructor' && callee.kind === 'member') {
    const { type } = walk.value(callee.object);
    if (type.kind === 'array') for (const argument of args) checkValue(argument, type.element(), walk);
  }
  const value = walk.value(callee);
  const { type, routines } = value;
  if (pending?.kind === 'routines') {
    if (routines) checkRoutineCall(routines, args, walk);
    return;
  }
  const called = callableType(type);
  const name = 'name' in callee ? callee.name : undefined;
  if (called) checkProceduralCall(called, name?.text ?? describeType(type), name ?? node, args, walk);
  else if (isPlain(value, walk) && value.found?.symbol.kind !== 'builtin')
    walk.report(callee, 'cannot-call', shown(value));
}

function checkProceduralCall(
  type: ProceduralType,
  name: string,
  where: Span | Name,
  args: readonly Expression[],
  walk: Walk,
): void {
  const signature = type.signature();
  const [least, most] = argumentCounts(signature);
  // If it has no parameters, the arguments may be for the routine that it returns.
  const mayTakeMore = type.isVariadic || (most === 0 && isCallable(signature, walk));
  if (args.length < least || (args.length > most && !mayTakeMore))
    walk.report(where, 'argument-count', name, [[least, most]], args.length);
  else checkEach(signature, name, args, walk);
}

function isCallable({ result }: Signature, walk: Walk): boolean {
  return result !== undefined && (callableType(result) !== undefined || isOpen(result, walk));
}

export function checkRoutineCall(group: RoutineGroup, args: readonly Expression[], walk: Walk): void {
  const choice = walk.evidence.choices.get(group);
  const [best] = choice?.candidates ?? [];
  if (!choice || !best || walk.hasFindingAt(group.name.at)) return;
  if (best.signature.parameters.length === 0 && args.length > 0 && isCallable(best.signature, walk)) return;
  const { typeArguments } = group;
  const { symbol } = best.found;
  if (typeArguments && symbol.kind === 'routine' && symbol.typeParameters.length !== typeArguments.length) {
    walk.report(group.name, 'call-type-arguments', group.name.text, symbol.typeParameters.length, typeArguments.length);
    return;
  }
  if (symbol.kind === 'routine' && symbol.typeParameters.length > 0 && group.candidates.length === 1)
    checkConstraints(best.found, symbol, group, args, walk);
  // Only if the binder's choice does not hold are the other overloads looked at.
  const isSettled = !choice.failure && misfitIn(best, args, walk) === undefined;
  const given = typeArguments?.map((type) => walk.type(type));
  const others = (): Candidate[] => group.candidates.map((found) => instantiate(found, [], walk.module, given));
  checkArguments(choice, isSettled ? [best] : others(), group.name, args, walk);
}

function checkConstraints(
  found: Found,
  { typeParameters }: RoutineSymbol,
  { name, typeArguments }: RoutineGroup,
  args: readonly Expression[],
  walk: Walk,
): void {
  const given = typeArguments?.map((node) => firmType(node, walk) ?? UNCERTAIN);
  const values = args.map((argument) => walk.value(argument));
  const substitution = substitutionFor(found, values, walk.module, given);
  const spans = typeParameters.map((_, i) => typeArguments?.[i] ?? spanOfName(name));
  if (substitution) checkTypeArguments(typeParameters, substitution, spans, walk);
}

/** Reports only what is wrong with every candidate. */
export function checkArguments(
  choice: Choice,
  candidates: readonly Candidate[],
  where: Span | Name,
  args: readonly Expression[],
  walk: Walk,
): void {
  const name = candidates[0]?.found.symbol.name.text ?? '';
  const counted = candidates.filter(({ found, signature }) => takesCount(found, signature, args.length));
  const [first] = counted;
  if (!first) {
    const counts = candidates.map(({ signature }) => argumentCounts(signature));
    walk.report(where, 'argument-count', name, counts, args.length);
    return;
  }
  const fitting = counted.filter((candidate) => misfitIn(candidate, args, walk) === undefined);
  if (fitting.length === 0 && counted.length > 1) {
    const given = args.map((argument) => shown(walk.value(argument)));
    walk.report(where, 'no-fitting-overload', name, given);
    return;
  }
  const isOnly = counted.length === 1 && (fitting.length === 0 || choice.candidates.length === 1);
  if (isOnly && !first.inferred) checkEach(first.signature, name, args, walk);
}

function fits(argument: Expression, parameter: ParameterType, walk: Walk): boolean {
  const value = walk.value(argument);
  return (
    (isByReference(parameter) ? fitsByReference(value, parameter, walk) : assignable(value, parameter.type, walk)) !==
    'no'
  );
}

function misfitIn({ signature, inferred }: Candidate, args: readonly Expression[], walk: Walk): Expression | undefined {
  if (inferred) return undefined;
  return args.find((argument, i) => signature.parameters[i] && !fits(argument, signature.parameters[i], walk));
}

function checkEach({ parameters }: Signature, routine: string, args: readonly Expression[], walk: Walk): void {
  for (const [i, argument] of args.entries()) {
    const parameter = parameters[i];
    if (!parameter) return;
    const isOpenArray = parameter.type.kind === 'array' && parameter.type.flavor === 'open';
    if (isByReference(parameter) && !isOpenArray) checkVarArgument(argument, routine, walk);
    else if (parameter.type.kind === 'untyped') checkAddress(argument, walk);
    const value = walk.value(argument);
    const code = isByReference(parameter) ? 'inexact-var-argument' : 'incompatible-argument';
    if (!fits(argument, parameter, walk)) {
      walk.report(argument, code, routine, parameter.name, shown(value), wantedText(parameter.type));
      // One argument too few or too many puts all the later ones out of place.
      return;
    }
    if (!isByReference(parameter)) checkFitting(value, parameter.type, walk, 'argument');
  }
}
