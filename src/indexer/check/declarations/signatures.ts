// Parameter lists and results, of routines, procedural types and array properties.

import type { RoutineSymbol } from '../../bind/symbols/symbols.ts';
import { describeType } from '../../bind/types/describe.ts';
import { isRecord, type Type } from '../../bind/types/types.ts';
import { parameterNamesOf } from '../../syntax/children.ts';
import type { Parameter, RoutineDeclaration, Signature, TypeNode } from '../../syntax/tree.ts';
import type { Check } from '../context.ts';
import { firmType } from './comparisons.ts';
import { checkDistinct } from './duplicates.ts';
import { checkOperator } from './operators.ts';

function isNamed(node: TypeNode | undefined): boolean {
  return node === undefined || node.kind === 'named' || (node.kind === 'file' && !node.element);
}

function takesNoDefault(type: Type): boolean {
  return (type.kind === 'array' && type.flavor === 'static') || isRecord(type) || type.kind === 'variant';
}

function checkDefault({ names, modifier, type: typeNode, value }: Parameter, check: Check): void {
  if (!value || !typeNode) return;
  const type = firmType(typeNode, check);
  if (names.length > 1) check.report(value, 'default-for-several');
  else if (modifier === 'var' || modifier === 'out') check.report(value, 'default-by-reference', modifier);
  else if (typeNode.kind === 'array') check.report(value, 'default-of-type', 'open array');
  else if (type && takesNoDefault(type)) check.report(value, 'default-of-type', describeType(type));
}

function checkParameter(parameter: Parameter, check: Check): void {
  const { names, modifier, type } = parameter;
  const name = names[0]?.text ?? '';
  const isOpenArray = type?.kind === 'array' && !type.indexes && isNamed(type.element);
  if (!type && !modifier) check.report(parameter, 'parameter-type-missing', name);
  else if (type && !isNamed(type) && !isOpenArray) check.report(type, 'type-name-required');
  else if (type && !modifier && firmType(type, check)?.kind === 'file') check.report(parameter, 'file-by-value', name);
  else checkDefault(parameter, check);
}

/** `repeats`: it is the header of a body, which may leave default values out. */
export function checkSignature({ parameters = [], result }: Signature, check: Check, repeats = false): void {
  checkDistinct(parameterNamesOf({ parameters }), 'a parameter', check);
  for (const parameter of parameters) checkParameter(parameter, check);
  if (result && !isNamed(result)) check.report(result, 'type-name-required');
  else if (result && firmType(result, check)?.kind === 'file') check.report(result, 'file-by-value', 'Result');
  const firstOptional = repeats ? -1 : parameters.findIndex(({ value }) => value);
  const [required] = firstOptional < 0 ? [] : parameters.slice(firstOptional).filter(({ value }) => !value);
  if (required) check.report(required, 'default-required', required.names[0]?.text ?? '');
}

/** For the first header of a routine. */
export function checkRoutineKind(routine: RoutineSymbol, check: Check): void {
  const { routineKind, name, parameters, result }: RoutineDeclaration = routine.node;
  const isPlain = routineKind === 'procedure' || routineKind === 'function';
  const needsOwner =
    (routine.isClass && check.isDelphi) || (!isPlain && !(routineKind === 'operator' && check.dialect.globalOperators));
  if (routine.node.owner) return;
  if (needsOwner && !routine.owner)
    check.report(name, 'only-in-type', `a ${routine.isClass ? 'class ' : ''}${routineKind}`);
  else if (routineKind === 'operator') checkOperator(routine, check);
  else if (routineKind === 'function' && !result) check.report(name, 'result-missing', name.text);
  else if (routineKind !== 'function' && result) check.report(result, 'result-surplus', routineKind);
  else if (routineKind === 'destructor' && !routine.isClass && parameters?.length && check.dialect.isNativeMode)
    check.report(name, 'parameters-surplus', routineKind);
  else if (routine.isNameless && parameters?.length) check.report(name, 'parameters-surplus', `class ${routineKind}`);
}
