// Declarations that the grammar takes for all compilers, and that the project's compiler, version or mode lacks.

import { bisect } from '../../../base/collections.ts';
import { namesOf } from '../../bind/symbols/summary.ts';
import type {
  Declaration,
  Name,
  NamedType,
  RoutineDeclaration,
  StructType,
  TypeDeclaration,
} from '../../syntax/tree.ts';
import type { Check } from '../context.ts';
import { isFreePascalTrunk } from './comparisons.ts';

const DELPHI_MODES = ['delphi', 'delphiunicode'];

/** The modes of Free Pascal that turn each mode switch on. */
const MODE_SWITCHES = {
  class: ['objfpc', ...DELPHI_MODES],
  defaultparameters: ['objfpc', ...DELPHI_MODES],
  advancedrecords: DELPHI_MODES,
  typehelpers: [] as string[],
  nestedprocvars: [] as string[],
};

function needsModeSwitch(name: keyof typeof MODE_SWITCHES, where: Name, what: string, check: Check): void {
  if (check.isDelphi) return;
  const switches = check.module.switchesAt(where.at);
  const set = switches[`modeswitch:${name}`];
  if (set ? set !== 'on' : !MODE_SWITCHES[name].includes(switches.mode ?? 'fpc'))
    check.report(where, 'needs-mode-switch', what, name);
}

function notInDelphi(where: Name, what: string, check: Check): void {
  if (check.isDelphi) check.report(where, 'not-in-dialect', what, 'Delphi');
}

function notInFreePascal(where: Name, what: string, check: Check): void {
  if (!check.isDelphi && !isFreePascalTrunk(check)) check.report(where, 'not-in-dialect', what, 'Free Pascal');
}

function checkStruct(
  { structKind, modifier, members, helperFor, forward }: StructType,
  name: Name,
  check: Check,
): void {
  if (structKind === 'helper') check.needsDelphi('2005', name, 'a helper');
  if (modifier === 'type') {
    notInDelphi(name, '"type helper"', check);
    needsModeSwitch('typehelpers', name, 'a type helper', check);
  }
  if (modifier === 'record' && helperFor) {
    const { kind } = check.type(helperFor);
    if (kind !== 'struct' && kind !== 'unknown') check.needsDelphi('XE3', name, 'a helper for a simple type');
    needsModeSwitch('advancedrecords', name, 'a record helper', check);
  }
  if (structKind === 'class' && !forward) needsModeSwitch('class', name, 'a class', check);
  const advanced = structKind === 'record' && members.find(({ kind, visibility }) => kind !== 'var' || visibility);
  if (!advanced) return;
  const [member = name] = namesOf(advanced);
  check.needsDelphi('2005', member, 'a record with more than fields');
  needsModeSwitch('advancedrecords', member, 'a record with more than fields', check);
}

function checkGeneric(
  { name, typeParameters, isMarkedGeneric }: TypeDeclaration | RoutineDeclaration,
  check: Check,
): void {
  if (typeParameters) check.needsDelphi('2009', name, 'a generic');
  if (isMarkedGeneric) notInDelphi(name, 'keyword "generic"', check);
  else if (typeParameters && !check.isDelphi && !DELPHI_MODES.includes(check.mode))
    check.report(name, 'generic-unmarked', check.mode, 'generic');
}

/** Free Pascal's own modes need `specialize` before a generic with its arguments, and the others have no such word. */
export function checkSpecializeWord({ parts, start }: NamedType, check: Check): void {
  const name = parts.find(({ typeArguments }) => typeArguments)?.name;
  if (!name) return;
  const { specializations = [] } = check.module.outline;
  const marked = specializations[bisect(specializations, (at) => at >= start)];
  const isMarked = marked !== undefined && marked <= name.at;
  if (isMarked) notInDelphi(name, 'keyword "specialize"', check);
  else if (check.dialect.isNativeMode) check.report(name, 'generic-unmarked', check.mode, 'specialize');
}

function checkTypeDeclaration({ name, type }: TypeDeclaration, check: Check): void {
  if (type.kind === 'struct' && !type.isForeign) checkStruct(type, name, check);
  if (type.kind !== 'procedural') return;
  if (type.flavor === 'nested') {
    notInDelphi(name, '"is nested"', check);
    needsModeSwitch('nestedprocvars', name, '"is nested"', check);
  }
  if (type.flavor !== 'reference') return;
  check.needsDelphi('2009', name, '"reference to"');
  if (check.module.switchesAt(name.at)['modeswitch:cblocks'] !== 'on') notInFreePascal(name, '"reference to"', check);
}

function checkRoutine(
  { name, routineKind, isClass, parameters = [], directives, owner }: RoutineDeclaration,
  check: Check,
): void {
  if (owner) return;
  if (isClass && (routineKind === 'constructor' || routineKind === 'destructor'))
    check.needsDelphi('2010', name, `a class ${routineKind}`);
  if (routineKind === 'operator' && /^(initialize|finalize|assign)$/.test(name.key))
    check.needsDelphi('10.4', name, 'a managed record');
  if (routineKind === 'operator' && !/^\w/.test(name.key))
    notInDelphi(name, 'operators that are named by their sign', check);
  if (directives.includes('inline')) check.needsDelphi('2005', name, '"inline"');
  if (directives.includes('noreturn')) check.needsDelphi('13', name, '"noreturn"');
  if (parameters.some(({ modifier }) => modifier === 'constref')) notInDelphi(name, '"constref"', check);
  if (parameters.some(({ value }) => value)) needsModeSwitch('defaultparameters', name, 'a default value', check);
}

export function checkAvailable(node: Declaration, check: Check): void {
  const [name] = namesOf(node);
  if (!name) return;
  const isMember = check.scope.structs.length > 0 && !check.scope.routine;
  if (node.kind === 'type' || (node.kind === 'routine' && !node.owner)) checkGeneric(node, check);
  if (node.kind === 'type') checkTypeDeclaration(node, check);
  else if (node.kind === 'routine') checkRoutine(node, check);
  else if (node.kind === 'property' && !isMember) notInDelphi(name, 'properties outside types', check);
  if (node.attributes) check.needsDelphi('2010', name, 'an attribute');
  if (node.attributes && node.kind === 'type') notInFreePascal(name, 'attributes', check);
  if (node.visibility?.startsWith('strict')) check.needsDelphi('2005', name, '"strict"');
  else if (isMember && (node.kind === 'type' || node.kind === 'const' || (node.kind === 'var' && node.isClass)))
    check.needsDelphi('2005', name, 'a nested type, constant or class variable');
}
