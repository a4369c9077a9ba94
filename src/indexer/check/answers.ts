// Three-valued answers, and the sameness of types in those terms.

import { isReliable } from '../bind/symbols/completeness.ts';
import { boundsOf } from '../bind/types/constants.ts';
import { type Signature, type Type, withoutDistinction } from '../bind/types/types.ts';
import type { Check } from './context.ts';

/** Only `no` is an error. */
export type Answer = 'yes' | 'no' | 'unknown';

export function yesOrNo(holds: boolean): Answer {
  return holds ? 'yes' : 'no';
}

/** `no` if it is refuted, and else `unknown`. */
export function unless(isRefuted: boolean): Answer {
  return isRefuted ? 'no' : 'unknown';
}

export function all(answers: readonly Answer[]): Answer {
  return answers.includes('no') ? 'no' : answers.includes('unknown') ? 'unknown' : 'yes';
}

export function any<T>(items: readonly T[], ask: (item: T) => Answer): Answer {
  let best: Answer = 'no';
  for (const item of items) {
    const answer = ask(item);
    if (answer === 'yes') return answer;
    if (answer === 'unknown') best = answer;
  }
  return best;
}

function isUnsure(type: Type): boolean {
  return type.kind === 'unknown' || (type.symbol !== undefined && !isReliable(type.symbol));
}

/** It could be any type. So can a type parameter in Free Pascal, whose generics are templates. */
export function isOpen(type: Type, { dialect }: Pick<Check, 'dialect'>): boolean {
  return isUnsure(type) || (type.kind === 'typeParameter' && dialect.lateGenericMembers);
}

/** Whether both are the same declaration, in two instances of its unit that were compiled with different options. */
export function areCopies(first: Type, second: Type): boolean {
  const [a, b] = [first, second].map((type) => (type.kind === 'enum' ? type.values[0] : type.symbol));
  if (!a || !b || a === b || a.name.key !== b.name.key || a.module === b.module) return false;
  const [one, other] = [a, b].map(({ module }) => module.unitSymbol.name.key.split('.').at(-1));
  return (
    one === other &&
    a.parent?.name.key === b.parent?.name.key &&
    (a.id === b.id || a.module.facts.partial !== b.module.facts.partial)
  );
}

/** Types can refer to themselves. */
const MAX_DEPTH = 6;

/** Two types of the same structure are `unknown`: the compilers treat them as different only in some contexts. */
export function sameTypes(first: Type, second: Type, depth = 0): Answer {
  if (first === second) return first.kind === 'unknown' ? 'unknown' : 'yes';
  const [a, b] = [withoutDistinction(first), withoutDistinction(second)];
  if (a !== b && areCopies(a, b) && !(a.kind === 'struct' && b.kind === 'struct' && a.body === b.body))
    return 'unknown';
  // However little is known of a library's type, it is not one of the user's.
  if (a.kind === 'struct' && b.kind === 'struct' && a.body.module.facts.partial !== b.body.module.facts.partial)
    return 'no';
  if (a === b || depth > MAX_DEPTH || [a, b].some((type) => isUnsure(type) || type.kind === 'typeParameter'))
    return 'unknown';
  const inner = (one: Type, other: Type): Answer => sameTypes(one, other, depth + 1);
  if (a.kind === 'struct' && b.kind === 'struct') {
    if (a.body !== b.body) return 'no';
    return all((a.generic?.args ?? []).map((argument, i) => inner(argument, b.generic?.args[i] ?? argument)));
  }
  return unless(differInShape(a, b, inner, depth));
}

function differInShape(a: Type, b: Type, inner: (one: Type, other: Type) => Answer, depth: number): boolean {
  if (a.kind !== b.kind) return true;
  if (a.kind === 'enum' && b.kind === 'enum') return a.values !== b.values;
  if ('min' in a && 'min' in b) return a.size !== b.size || (isFullRange(a) && isFullRange(b) && a.min !== b.min);
  if (a.kind === 'float' && b.kind === 'float') return a.format !== b.format;
  if (a.kind === 'string' && b.kind === 'string') return a.format !== b.format;
  if ('target' in a && 'target' in b) return inner(a.target(), b.target()) === 'no';
  if (a.kind === 'set' && b.kind === 'set')
    return a.element().kind !== 'integer' && inner(a.element(), b.element()) === 'no';
  if (a.kind === 'procedural' && b.kind === 'procedural')
    return a.flavor !== b.flavor || sameSignatures(a.signature(), b.signature(), depth + 1) === 'no';
  if (a.kind !== 'array' || b.kind !== 'array') return false;
  const [one, other] = [a.index && boundsOf(a.index), b.index && boundsOf(b.index)];
  const lengthsDiffer = one && other && one.max - one.min !== other.max - other.min;
  const flavors = [a, b].map(({ flavor }) => (flavor === 'ofConst' ? 'open' : flavor));
  return flavors[0] !== flavors[1] || lengthsDiffer === true || inner(a.element(), b.element()) === 'no';
}

/** False for a subrange, which a compiler may treat as its base type. */
function isFullRange({ size, min, max }: { size: number; min: bigint; max: bigint }): boolean {
  return max - min + 1n === 1n << BigInt(size * 8);
}

/** The types of the parameters and of the result, and which parameters are passed by reference. */
export function sameSignatures(first: Signature, second: Signature, depth = 0): Answer {
  if (first.parameters.length !== second.parameters.length || !first.result !== !second.result) return 'no';
  const answers = first.parameters.map((parameter, i): Answer => {
    const { type, modifier } = second.parameters[i] ?? parameter;
    return modifier === parameter.modifier ? sameTypes(parameter.type, type, depth) : 'no';
  });
  return all(first.result && second.result ? [sameTypes(first.result, second.result, depth), ...answers] : answers);
}
