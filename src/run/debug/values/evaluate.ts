// Evaluates a Pascal expression in a stopped program. It only reads memory: no code of the program runs.

import { QueryError } from '../../../base/errors.ts';
import type { Formula } from '../../../indexer/index.ts';
import { isRecoverable } from '../formulas.ts';
import { InvalidObject, isInstanceOf } from './classes.ts';
import { elementOf, sliceOf } from './elements.ts';
import { castTo, intrinsicNamed } from './intrinsics.ts';
import { memberOf } from './members.ts';
import { inheritedValue, valueInUnit, valueOfName } from './names.ts';
import { type Operand, operate, operateOnOne, setOf } from './operators.ts';
import type { Scope } from './scope.ts';
import { isOrdinal, isReal, isReference, isText, literal, nounOf, truth, UNKNOWN, type Value } from './types.ts';
import { unwrapped } from './variants.ts';

/** Getters that call each other may never end. */
const MAX_DEPTH = 24;

type Of<Kind extends Formula['kind']> = Formula & { kind: Kind };

export function isUnknown({ type }: Value): boolean {
  return type.kind === 'unknown';
}

/** With `asText`, a character or a PChar gives its text. Throws QueryError for what no operator takes. */
export async function operandOf({ program: { memory } }: Scope, value: Value, asText = false): Promise<Operand> {
  const { type } = value;
  if (isText(type) && (asText || type.kind === 'array'))
    return { type: literal('').type, datum: await memory.text(value) };
  const isPlain = isOrdinal(type) || isReal(type) || isReference(type) || isText(type) || type.kind === 'set';
  if (value.isType || !isPlain)
    throw new QueryError(
      'wrong-kind',
      value.apply
        ? 'arguments are missing'
        : `${value.isType ? 'a type' : nounOf(type)} cannot be compared or calculated with`,
    );
  return { type, datum: await memory.datumOf(value) };
}

async function evaluateAll(formulas: readonly Formula[], scope: Scope): Promise<Value[]> {
  const values: Value[] = [];
  for (const formula of formulas) values.push(await evaluate(formula, scope));
  return values;
}

async function classTest({ operator, left }: Of<'binary'>, object: Value, wanted: Value, scope: Scope): Promise<Value> {
  if (!wanted.isType || wanted.type.kind !== 'class' || !isReference(object.type))
    throw new QueryError('wrong-kind', `"${operator}" needs an object and a class`);
  const instance = await scope.program.classes.instanceOf(object);
  const isOne = instance !== undefined && isInstanceOf(instance, wanted.type.name);
  if (operator === 'is') return truth(isOne);
  if (instance && !isOne) throw new QueryError('out-of-range', `${left.text} is a ${instance.lineage[0].name}`);
  return { type: wanted.type, datum: instance?.address ?? 0n };
}

async function binary(formula: Of<'binary'>, scope: Scope): Promise<Value> {
  const { operator } = formula;
  const left = await evaluate(formula.left, scope);
  if ((operator === 'and' || operator === 'or') && left.type.kind === 'boolean' && !scope.isTrial) {
    const holds = (await scope.program.memory.number(left)) !== 0n;
    if (holds === (operator === 'or')) return truth(holds);
  }
  const right = await evaluate(formula.right, scope);
  if (isUnknown(left) || isUnknown(right)) return UNKNOWN;
  if (operator === 'is' || operator === 'as') return classTest(formula, left, right, scope);
  const asText =
    [left, right].some(({ type }) => ['string', 'shortString', 'array'].includes(type.kind)) ||
    (operator === '+' && right.type.kind === 'char');
  return operate(operator, await operandOf(scope, left, asText), await operandOf(scope, right, asText));
}

async function unary({ operator, operand }: Of<'unary'>, scope: Scope): Promise<Value> {
  const { memory } = scope.program;
  const value = await evaluate(operand, scope);
  const { type, address } = value;
  if (isUnknown(value)) return value;
  if (operator === '@') {
    if (address === undefined) throw new QueryError('wrong-kind', `${operand.text} has no address`);
    return { type: { kind: 'pointer', name: 'Pointer', size: memory.pointerSize }, datum: address };
  }
  if (operator !== '^')
    return { ...operateOnOne(operator, await operandOf(scope, value)), isConstant: value.isConstant };
  return dereferenced(value, type.kind === 'pointer' ? type.target : undefined, operand.text, scope);
}

export async function dereferenced(
  pointer: Value,
  target: Value['type'] | undefined,
  text: string,
  scope: Scope,
): Promise<Value> {
  if (!target) throw new QueryError('wrong-kind', `${text} is no typed pointer; cast it to one`);
  const address = await scope.program.memory.number(pointer);
  if (address === 0n && !scope.isTrial) throw new QueryError('out-of-range', `${text} is nil`);
  return { type: target, address, code: pointer.code && `*(char**)(${pointer.code})` };
}

async function member(formula: Of<'member'>, scope: Scope): Promise<Value> {
  const { object, key } = formula;
  const inUnit = await valueInUnit(formula, scope);
  if (inUnit) return inUnit;
  const owner = await evaluate(object, scope);
  const found = await memberOf(owner, key, object.text, scope);
  if (found) return found;
  const typeName = scope.program.code.spelled(owner.type.name);
  const what =
    ['class', 'record', 'interface'].includes(owner.type.kind) && typeName
      ? typeName
      : `${object.text} is ${nounOf(owner.type)}, which`;
  throw new QueryError('not-found', `${what} has no member ${formula.text.slice(-key.length)}`);
}

async function call({ object, args }: Of<'call'>, scope: Scope): Promise<Value> {
  const intrinsic = object.kind === 'name' ? intrinsicNamed(object.key, scope) : undefined;
  const callee = intrinsic ? undefined : await evaluate(object, scope);
  const values = await evaluateAll(args, scope);
  if ([...(callee ? [callee] : []), ...values].some(isUnknown)) return UNKNOWN;
  const apply = intrinsic ?? callee?.apply;
  if (apply) return apply(values);
  const [only, another] = values;
  if (callee?.isType && only && !another) return castTo(callee.type, only, scope);
  if (callee && !only && callee.type.kind !== 'routine') return callee;
  throw new QueryError('wrong-kind', `${object.text} cannot be called, as no code of the program is run`);
}

async function index({ object, args }: Of<'index'>, scope: Scope): Promise<Value> {
  const owner = await evaluate(object, scope);
  const [first] = args;
  const values = await evaluateAll(first?.kind === 'range' ? [first.low, first.high] : args, scope);
  if ([owner, ...values].some(isUnknown)) return UNKNOWN;
  return (first?.kind === 'range' ? sliceOf : elementOf)(owner, values, object.text, scope);
}

async function set({ elements }: Of<'set'>, scope: Scope): Promise<Value> {
  const ranges: [Operand, Operand][] = [];
  for (const each of elements) {
    const [low = UNKNOWN, high = low] = await evaluateAll(
      each.kind === 'range' ? [each.low, each.high] : [each],
      scope,
    );
    if (isUnknown(low) || isUnknown(high)) return UNKNOWN;
    ranges.push([await operandOf(scope, low), await operandOf(scope, high)]);
  }
  return setOf(ranges);
}

function valueOfNode(formula: Formula, scope: Scope): Promise<Value> | Value {
  switch (formula.kind) {
    case 'literal':
      return literal(formula.value);
    case 'name':
      return valueOfName(formula.key, formula.text, scope);
    case 'inherited':
      return inheritedValue(formula.key, formula.text, scope);
    case 'member':
      return member(formula, scope);
    case 'call':
      return call(formula as Of<'call'>, scope);
    case 'index':
      return index(formula as Of<'index'>, scope);
    case 'unary':
      return unary(formula, scope);
    case 'binary':
      return binary(formula, scope);
    case 'set':
      return set(formula, scope);
    default:
      throw new QueryError('wrong-kind', `${formula.text} cannot be evaluated`);
  }
}

/** A Variant stays one, so that it can be told apart as the target of an assignment. Throws QueryError. */
export async function locate(formula: Formula, scope: Scope): Promise<Value> {
  if (scope.depth > MAX_DEPTH) throw new QueryError('past-limit', 'its getters call each other too deeply');
  try {
    return await valueOfNode(formula, scope);
  } catch (error) {
    // It depends on the data, which a trial does not have.
    if (scope.isTrial && isRecoverable(error) && error.code === 'out-of-range') return UNKNOWN;
    if (error instanceof InvalidObject && 'object' in formula)
      throw new QueryError(error.code, `${formula.object.text} is a ${error.message}`);
    throw error;
  }
}

/** Throws QueryError. */
export async function evaluate(formula: Formula, scope: Scope): Promise<Value> {
  const value = await locate(formula, scope);
  return scope.isTrial && value.type.kind === 'variant' ? UNKNOWN : unwrapped(scope.program.memory, value);
}

/** Throws QueryError. */
export async function isTrue(condition: Formula, scope: Scope): Promise<boolean> {
  const value = await evaluate(condition, scope);
  if (isUnknown(value)) return false;
  if (value.type.kind !== 'boolean' || value.isType)
    throw new QueryError('wrong-kind', `it is ${nounOf(value.type)}, not a Boolean`);
  return (await scope.program.memory.number(value)) !== 0n;
}
