// Whether type arguments violate a generic's constraints. An undecidable case is no violation.
import type { TypeParameter } from '../../syntax/tree.ts';
import { unseenMembersOf } from '../lookup/members.ts';
import type { RoutineSymbol, TypeParameterSymbol } from '../symbols/symbols.ts';
import { derivesFrom, lineageOf, listedInterfacesOf } from './heritage.ts';
import { isClass, isReference, type Substitution, substitute, type Type } from './types.ts';

/** The first constraint of the parameter that its argument breaks: a keyword, or a class or interface. */
export function brokenConstraint(
  parameter: TypeParameterSymbol,
  substitution: Substitution | undefined,
): 'class' | 'constructor' | 'record' | Type | undefined {
  const written = writtenConstraints(parameter);
  const argument = substitute(parameter.type, substitution);
  if (written.length === 0 || argument.kind === 'unknown') return undefined;
  const bounds = parameter.type.constraints().map((bound) => substitute(bound, substitution));
  const words = (['class', 'record', 'constructor'] as const).filter((word) => written.includes(word));
  if (argument.kind === 'typeParameter') {
    const isFree =
      !parameter.module.dialect.lateGenericMembers && writtenConstraints(argument.declaration).length === 0;
    return isFree ? (bounds[0] ?? words[0]) : undefined;
  }
  const word = words.find((one) => (one === 'record' ? isNoValueType(argument) : !isClass(argument)));
  return word ?? bounds.find((bound) => isOutside(argument, bound));
}

export function breaksConstraints(routine: RoutineSymbol, substitution: Substitution | undefined): boolean {
  return routine.typeParameters.some((parameter) => brokenConstraint(parameter, substitution) !== undefined);
}

function writtenConstraints(parameter: TypeParameterSymbol): NonNullable<TypeParameter['constraints']> {
  const { parent } = parameter;
  if (parent?.kind !== 'routine' && parent?.kind !== 'type') return [];
  return parent.node.typeParameters?.[parent.typeParameters.indexOf(parameter)]?.constraints ?? [];
}

function isNoValueType(type: Type): boolean {
  if (type.kind === 'array') return type.flavor !== 'static';
  if (type.kind === 'string') return type.format !== 'short';
  if (type.kind === 'procedural') return type.flavor === 'reference';
  return isReference(type);
}

function isOutside(argument: Type, bound: Type): boolean {
  if (bound.kind !== 'struct' || derivesFrom(argument, bound)) return false;
  if (isClass(bound)) return lineageOf(argument).at(-1)?.kind !== 'unknown';
  // A `reference to` type is an interface underneath.
  if (argument.kind === 'procedural') return argument.flavor !== 'reference';
  const listed = listedInterfacesOf(argument);
  if (listed.some((one) => derivesFrom(one, bound))) return false;
  const mayListMore = (step: Type): boolean =>
    step.kind === 'unknown' || (step.kind === 'struct' && unseenMembersOf(step, '') !== undefined);
  return ![argument, ...listed].flatMap(lineageOf).some(mayListMore);
}
