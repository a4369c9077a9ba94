// Calls, casts, and routines named without being called.

import { because } from '../../../base/messages/causes.ts';
import type { CallExpression, Expression, Name } from '../../syntax/tree.ts';
import { callableType } from '../lookup/members.ts';
import { type Found, memoizeForLongLists } from '../lookup/scopes.ts';
import { routineFor } from '../overloads/conversions.ts';
import { recordConversion, wantedOfRoutine } from '../overloads/operators.ts';
import {
  argumentCounts,
  type Candidate,
  type Choice,
  choose,
  firstWithoutArguments,
  signatureOfFound,
  substitutionFor,
} from '../overloads/overloads.ts';
import { type Doubt, describeUse, graver, type Occurrence, type Role, record, report } from '../recorder.ts';
import { POINTER, UNTYPED, VARIANT, VOID } from '../symbols/builtins.ts';
import { isReliable } from '../symbols/completeness.ts';
import { fromOrdinal, ordinalOf } from '../types/constants.ts';
import { describeType } from '../types/describe.ts';
import { resolveTypeArguments, signatureOf } from '../types/resolve-types.ts';
import { recordTypeArguments } from '../types/templates.ts';
import {
  isByReference,
  isClass,
  isOrdinal,
  isRecord,
  type Signature,
  substitute,
  type Type,
  unknown,
} from '../types/types.ts';
import { bindOperand, bindValue, settle, startOf } from './expressions.ts';
import { callIntrinsic } from './intrinsics.ts';
import { constructedType } from './names.ts';
import { recordGenericReflection } from './reflection.ts';
import { resultOfSystemRoutine } from './system-routines.ts';
import { type Access, markCalled, type RoutineGroup, type Site, unknownValue, type Value } from './values.ts';

export function bindCall(node: CallExpression, callee: Value, site: Site): Value {
  const { pending } = callee;
  if (callee.isType) return bindCast(callee, node, site);
  if (pending?.kind === 'intrinsic') return callIntrinsic(pending.symbol, pending.name, node.args, site);
  if (pending?.kind === 'arrayConstructor' && callee.type.kind === 'array') {
    for (const element of node.args) bindValue(element, site, callee.type.element());
    return { type: callee.type };
  }
  return callProcedural(callee, node.args, site);
}

/** Calls a routine by its name, or a procedural value. */
export function callProcedural(callee: Value, argumentNodes: readonly Expression[], site: Site): Value {
  const { pending } = callee;
  // The names of an Automation call's arguments are its server's.
  const isLate = callee.type.kind === 'variant';
  const args = argumentNodes.map((node) =>
    bindOperand(isLate && node.kind === 'namedArgument' ? node.value : node, site),
  );
  const at = argumentNodes.map(startOf);
  const takesArguments = (found: Found): boolean => signatureOfFound(found).parameters.length > 0;
  const callsItsResult =
    callee.type.kind === 'procedural' &&
    args.length > 0 &&
    pending?.kind === 'routines' &&
    !pending.candidates.some(takesArguments);
  if (pending?.kind === 'routines' && !callsItsResult) return callRoutines(pending, args, at, site);
  const target = pending?.kind === 'routines' ? callRoutines(pending, [], [], site) : settle(callee, site, callee.type);
  markCalled(target);
  const signature = callableType(target.type)?.signature();
  settleArguments(args, at, signature, site);
  if (signature) return { type: signature.result ?? VOID, doubt: target.doubt };
  if (target.type.kind === 'variant') return { type: VARIANT };
  if (target.type.kind === 'unknown') return { type: target.type };
  return unknownValue(because('not-callable', describeType(target.type)));
}

/** Free Pascal casts the address of a routine that needs arguments, if neither the type nor an operator takes the routine. */
function castsAddress({ pending }: Value, type: Type, { scope: { module } }: Site): boolean {
  if (pending?.kind !== 'routines' || pending.enclosing || pending.addressed || !isRecord(type)) return false;
  if (module.dialect.typeRules !== 'fpc' || !module.dialect.bareRoutineValues) return false;
  return !firstWithoutArguments(pending.candidates) && wantedOfRoutine(pending, type, module) === type;
}

function bindCast({ type, doubt }: Value, node: CallExpression, site: Site): Value {
  const [operand] = node.args.map((argument) => {
    const value = bindOperand(argument, site);
    if (castsAddress(value, type, site)) return { ...settle(value, site, UNTYPED), type };
    // A cast to something pointer-like takes a procedural value as it is.
    const keepsProcedural = value.type.kind === 'procedural' && value.pending?.kind !== 'routines';
    return settle(value, site, keepsProcedural && type.kind !== 'string' && !isClass(type) ? value.type : type);
  });
  if (!operand) return { type, doubt };
  recordConversion(operand, type, startOf(node), site, true);
  const ordinal = operand.type.kind === 'nil' ? 0n : ordinalOf(operand);
  const constant = isOrdinal(type) ? fromOrdinal(ordinal, type).constant : undefined;
  const { isVariable } = operand;
  return { type, doubt, constant, isCast: true, isVariable, whole: isVariable ? operand : undefined };
}

export function settleArguments(
  args: readonly Value[],
  at: readonly number[],
  signature: Signature | undefined,
  site: Site,
): Value[] {
  return args.map((argument, i) => {
    const parameter = signature?.parameters[i];
    const wanted = parameter?.type ?? unknown(because('parameter-unknown'));
    const written = parameter !== undefined && isByReference(parameter);
    const value = settle(argument, site, wanted, written && argument.pending?.kind !== 'property' ? 'modify' : 'read');
    if (!written) recordConversion(value, wanted, at[i] ?? 0, site);
    return value;
  });
}

const UNDECIDED: Doubt = { certainty: 'possible', cause: because('overload-undecided') };
const UNFITTING: Doubt = { certainty: 'possible', cause: because('arguments-misfit') };

/** Records a use of each remaining candidate, and returns the use of the likeliest. */
export function recordChoice(
  choice: { candidates: readonly Pick<Candidate, 'found'>[]; failure?: Choice['failure'] },
  name: Name,
  role: Role,
  doubt: Doubt | undefined,
  { way, implicit }: Pick<RoutineGroup, 'way' | 'implicit'>,
  site: Site,
): Occurrence | undefined {
  const { candidates, failure } = choice;
  // If the lookup passed a scope without source and no candidate matches, the name is probably declared in that scope.
  const misfit = failure && doubt && !candidates.every(({ found }) => isUnreliable(found)) ? UNFITTING : undefined;
  const overall = graver(doubt, candidates.length > 1 ? UNDECIDED : misfit);
  const uses = candidates.map(({ found }) => {
    const use = record(site, found.symbol, name, role, overall);
    describeUse(use, { way, implicit, receiver: found.receiver });
    return use;
  });
  return uses[0];
}

const isUnreliable = ({ symbol }: Found): boolean => !isReliable(symbol);

const hasUnreliable = memoizeForLongLists((all: readonly Found[]) => all.some(isUnreliable));

const isOfLibraryOnly = (doubt: Doubt | undefined): boolean => !doubt || doubt.cause.code === 'partly-declared';

/**
 * Whether a call means the user's routine even though its lookup passed partial built-in declarations. No routine of
 * Delphi's libraries has a parameter of the user's enum or record type, so one that takes such an argument is not theirs.
 */
function rulesOutLibrary({ doubt, candidates }: RoutineGroup, args: readonly Value[]): boolean {
  if (!doubt || !isOfLibraryOnly(doubt)) return false;
  const isTaken = (type: Type): boolean =>
    candidates.every((found) => signatureOfFound(found).parameters.some((parameter) => parameter.type === type));
  return args.some(({ type, doubt: own }) => {
    const isUsers = (type.kind === 'enum' || isRecord(type)) && type.symbol?.module.facts.partial === false;
    return isUsers && isOfLibraryOnly(own) && isTaken(type) && candidates.every(isDeclaredByUser);
  });
}

const isDeclaredByUser = ({ symbol }: Found): boolean => symbol.kind !== 'builtin' && !symbol.module.facts.partial;

export function callRoutines(group: RoutineGroup, args: readonly Value[], at: readonly number[], site: Site): Value {
  const { name, implicit, object } = group;
  const doubt = rulesOutLibrary(group, args) ? undefined : group.doubt;
  const way = group.way ?? (object?.isType && object.type.kind === 'struct' ? 'named class' : undefined);
  const typeArguments = resolveTypeArguments(group, site);
  const provesFit = doubt !== undefined && !hasUnreliable(group.candidates);
  const choice = choose(group.candidates, args, site.scope.module, { typeArguments, provesFit });
  site.recorder?.observer?.table.choices.set(group, choice);
  const [best] = choice.candidates;
  if (!best) return { type: VOID };
  const parameters = best.found.symbol.kind === 'routine' ? best.found.symbol.typeParameters : [];
  if (parameters.length > 0) {
    recordTypeArguments(parameters, typeArguments, group.typeArguments, site);
    const substitution = substitutionFor(best.found, args, site.scope.module, typeArguments);
    const given = parameters.map(({ type }) => substitute(type, substitution));
    recordGenericReflection(parameters, given, name.at, site);
  }
  const use = recordChoice(choice, name, 'call', doubt, { way, implicit }, site);
  if (choice.failure && !doubt && !hasUnreliable(group.candidates)) reportMisfit(choice, name, args, site);
  const settled = settleArguments(args, at, choice.failure === 'argument-count' ? undefined : best.signature, site);
  const constructed = constructedType(best.found, group);
  if (site.recorder) recordLifetime(best.found, group, settled[0], site);
  const worked = settled[0] && settled.length === 1 && resultOfSystemRoutine(best, settled[0]);
  if (worked) return worked;
  const type = constructed ?? best.signature.result ?? VOID;
  const agreed = constructed || choice.candidates.every(({ signature }) => (signature.result ?? VOID) === type);
  if (!agreed) return { type: unknown(because('callee-unknown', name.text)) };
  const typedBy = constructed ? undefined : best.found.symbol;
  return { type, doubt: choice.candidates.length > 1 ? doubt : (use?.doubt ?? doubt), typedBy };
}

function reportMisfit({ candidates, failure }: Choice, name: Name, args: readonly Value[], site: Site): void {
  if (failure === 'no-fitting-overload') {
    const given = args.map(({ type }) => describeType(type));
    report(site, name.at, failure, name.text, given);
    return;
  }
  const counts = candidates.map(({ signature }) => argumentCounts(signature));
  report(site, name.at, 'argument-count', name.text, counts, args.length);
}

const FREEING_METHODS = new Set(['free', 'disposeof']);

function recordLifetime(found: Found, group: RoutineGroup, argument: Value | undefined, site: Site): void {
  const { symbol, receiver } = found;
  if (symbol.kind !== 'routine' || group.way === 'inherited') return;
  const note = (type: Type | undefined, role: Role): void => {
    if (type?.kind !== 'struct' || !type.symbol) return;
    describeUse(record(site, type.symbol, group.name, role, group.doubt), { implicit: true });
  };
  if (group.object?.isType || group.object?.type.kind === 'classReference')
    note(constructedType(found, group), 'creation');
  if (symbol.node.routineKind === 'destructor' || FREEING_METHODS.has(symbol.name.key)) note(receiver, 'destruction');
  else if (symbol.name.key === 'freeandnil') note(argument?.type, 'destruction');
}

/** Decides what a routine's bare name means here: its result variable, the routine itself, or a call. */
export function settleRoutines(group: RoutineGroup, site: Site, expected: Type | undefined, access: Access): Value {
  const { dialect } = site.scope.module;
  const { enclosing, candidates } = group;
  const callable = firstWithoutArguments(candidates) !== undefined;
  const asValue = group.addressed || dialect.bareRoutineValues;
  const matching = asValue && expected?.kind === 'procedural' ? routineFor(group, expected) : undefined;
  // To set a part of what a call returns would have no effect, unless that is a reference.
  const result = enclosing && site.assignedFunction === group.name ? signatureOf(enclosing).result : undefined;
  const setsPart = result !== undefined && (isRecord(result) || result.kind === 'array' || result.kind === 'string');
  const mayBeResult = access !== 'read' || setsPart || dialect.functionNameReadsResult || !callable;
  if (enclosing && !group.addressed && !matching && mayBeResult) {
    const use = record(site, enclosing, group.name, access === 'read' ? 'read' : 'write', group.doubt);
    describeUse(use, { way: 'result' });
    return { type: signatureOf(enclosing).result ?? VOID, isVariable: true, use };
  }
  if (matching) return takeAddress(group, [matching], site, expected);
  const givesValue = candidates.some((found) => signatureOfFound(found).result ?? constructedType(found, group));
  const wantsValue = expected !== undefined && expected !== VOID;
  const mayBeRoutine = expected?.kind === 'unknown' || expected?.kind === 'procedural' || expected?.kind === 'untyped';
  if (group.addressed || access === 'address' || (asValue && wantsValue && mayBeRoutine && !(callable && givesValue))) {
    // An untyped address is that of the first overload.
    return takeAddress(group, mayBeRoutine ? candidates : candidates.slice(0, 1), site, undefined);
  }
  return callRoutines(group, [], [], site);
}

function takeAddress(group: RoutineGroup, found: readonly Found[], site: Site, type: Type | undefined): Value {
  resolveTypeArguments(group, site);
  const candidates = found.filter(({ distance }) => distance === found[0]?.distance).map((one) => ({ found: one }));
  recordChoice({ candidates }, group.name, 'address', group.doubt, { way: group.way }, site);
  return { type: type ?? POINTER };
}
