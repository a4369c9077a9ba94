// When two types, or two parameter lists, count as the same.
import { boundsOf } from './constants.ts';
import type { Signature, Type } from './types.ts';

/** Parts that are compared by shape can lead back to their own type; by this depth they have agreed enough. */
const MAX_DEPTH = 6;

/** The same type, or one written out alike. An unknown type agrees only with another unknown one. */
export function sameType(first: Type, second: Type, depth = 0): boolean {
  if (first === second || depth > MAX_DEPTH) return true;
  if (first.kind === 'unknown') return second.kind === 'unknown';
  if (first.kind === 'typeParameter' && second.kind === 'typeParameter') return sameMethodParameter(first, second);
  if (first.generic && first.generic.open === second.generic?.open) {
    return first.generic.args.every((argument, i) =>
      sameType(argument, second.generic?.args[i] ?? argument, depth + 1),
    );
  }
  if (first.symbol && second.symbol) return false;
  return sameShape(first, second, depth);
}

/** A generic method and its override each declare their own T. */
function sameMethodParameter(
  first: Type & { kind: 'typeParameter' },
  second: Type & { kind: 'typeParameter' },
): boolean {
  const [a, b] = [first.declaration.parent, second.declaration.parent];
  if (a?.kind !== 'routine' || b?.kind !== 'routine') return false;
  return a.typeParameters.indexOf(first.declaration) === b.typeParameters.indexOf(second.declaration);
}

/** Alike in structure, whatever they are called. */
export function sameShape(first: Type, second: Type, depth = 0): boolean {
  if (first.kind === 'array' && second.kind === 'array') {
    const [a, b] = [first.index && boundsOf(first.index), second.index && boundsOf(second.index)];
    const sameBounds = a?.min === b?.min && a?.max === b?.max;
    return first.flavor === second.flavor && sameBounds && sameType(first.element(), second.element(), depth + 1);
  }
  if (first.kind === 'set' && second.kind === 'set') return sameType(first.element(), second.element(), depth + 1);
  if (
    (first.kind === 'pointer' && second.kind === 'pointer') ||
    (first.kind === 'classReference' && second.kind === 'classReference')
  ) {
    return sameType(first.target(), second.target(), depth + 1);
  }
  if (first.kind === 'procedural' && second.kind === 'procedural') {
    return first.flavor === second.flavor && sameSignature(first.signature(), second.signature(), depth + 1);
  }
  return false;
}

export function sameParameters(first: Signature, second: Signature, depth = 0): boolean {
  return (
    first.parameters.length === second.parameters.length &&
    first.parameters.every(({ type }, i) => sameType(type, second.parameters[i]?.type ?? type, depth))
  );
}

export function sameSignature(first: Signature, second: Signature, depth = 0): boolean {
  if (!first.result || !second.result) return first.result === second.result && sameParameters(first, second, depth);
  return sameType(first.result, second.result, depth) && sameParameters(first, second, depth);
}

/** Whether the signatures could be the same, were their unknown types known. */
export function maybeSameParameters(first: Signature, second: Signature): boolean {
  return (
    first.parameters.length === second.parameters.length &&
    first.parameters.every(({ type }, i) => {
      const other = second.parameters[i]?.type ?? type;
      return (
        type.kind === 'unknown' ||
        other.kind === 'unknown' ||
        sameType(type, other) ||
        sameShape(type, other) ||
        aliases(type, other)
      );
    })
  );
}

/** Free Pascal lets `type X` stand for X in signatures. */
function aliases(first: Type, second: Type): boolean {
  return (
    (first.distinctFrom !== undefined && sameType(first.distinctFrom, second)) ||
    (second.distinctFrom !== undefined && sameType(first, second.distinctFrom))
  );
}
