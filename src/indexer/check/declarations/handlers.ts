// A form's loader sets an event to any published method of that name. One of another shape reads its arguments wrongly.
import type { RoutineSymbol } from '../../bind/symbols/symbols.ts';
import { signatureOf } from '../../bind/types/resolve-types.ts';
import { isByReference, isClass, type ParameterType, type Type } from '../../bind/types/types.ts';
import { isOpen } from '../answers.ts';
import { signatureText, typesDiffer } from './comparisons.ts';

/** Libraries have changed `const`, classes and integer types from version to version, and old handlers still work. */
function isPassedOtherwise(first: ParameterType, second: ParameterType): boolean {
  const areAlike = (isClass(first.type) && isClass(second.type)) || first.type.kind === second.type.kind;
  return isByReference(first) !== isByReference(second) || (!areAlike && typesDiffer(first.type, second.type));
}

/** The signature that the event needs, if the method certainly lacks it. */
export function signatureLackedBy(method: RoutineSymbol, event: Type): string | undefined {
  if (event.kind !== 'procedural' || isOpen(event, method.module)) return undefined;
  const [{ parameters, result }, wanted] = [signatureOf(method), event.signature()];
  const differs =
    parameters.length !== wanted.parameters.length ||
    !result !== !wanted.result ||
    parameters.some((parameter, i) => isPassedOtherwise(parameter, wanted.parameters[i] as ParameterType));
  return differs ? `${wanted.result ? 'function' : 'procedure'}${signatureText(wanted)}` : undefined;
}
