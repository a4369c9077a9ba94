// What each kind of type may hold, and in which order.

import { messageOf } from '../../bind/lookup/dispatch.ts';
import { namesOf } from '../../bind/symbols/summary.ts';
import { spanOfName, type VariableSymbol } from '../../bind/symbols/symbols.ts';
import { describeType } from '../../bind/types/describe.ts';
import { heritageOf, lineageOf } from '../../bind/types/heritage.ts';
import { isClass, isInterface, type StructType, type Type } from '../../bind/types/types.ts';
import type { Declaration, RoutineDeclaration, Span } from '../../syntax/tree.ts';
import { isOpen } from '../answers.ts';
import type { Check } from '../context.ts';
import { firmType, isManaged } from './comparisons.ts';
import { ordinalType } from './types.ts';

function spanOf(node: Declaration): Span {
  const [name] = namesOf(node);
  return name ? spanOfName(name) : node;
}

function describe(node: Declaration): string {
  if (node.kind === 'routine') return `a ${node.isClass ? 'class ' : ''}${node.routineKind}`;
  return { var: 'a field', const: 'a constant' }[node.kind as string] ?? `a ${node.kind}`;
}

function checkInInterface(node: Declaration, check: Check): void {
  const isMethod = node.kind === 'routine' && !node.isClass && /^(procedure|function)$/.test(node.routineKind);
  if (node.visibility) check.report(spanOf(node), 'not-in-interface', `a ${node.visibility} section`, 'an interface');
  else if (!isMethod && node.kind !== 'property')
    check.report(spanOf(node), 'not-in-interface', describe(node), 'an interface');
}

function checkRecordMethod(node: RoutineDeclaration, where: string, check: Check): void {
  const { routineKind, isClass: ofClass, name } = node;
  if (routineKind === 'destructor' && !ofClass) check.report(name, 'not-in-record', 'a destructor', where);
  else if (
    routineKind === 'constructor' &&
    !ofClass &&
    (node.parameters ?? []).every(({ value }) => value && !check.isDelphi)
  )
    check.report(name, 'record-constructor');
  else if (ofClass && /^(procedure|function)$/.test(routineKind) && !node.directives.includes('static'))
    check.report(name, 'static-required', name.text);
}

function checkInRecord(node: Declaration, { symbol }: StructType, check: Check): void {
  const isLocal = !symbol || symbol.parent?.kind === 'routine';
  if (node.visibility && /protected|published|automated/.test(node.visibility))
    check.report(spanOf(node), 'not-in-record', `a ${node.visibility} section`, 'a record');
  else if (isLocal && (node.kind === 'routine' || ((node.kind !== 'var' || node.isClass) && !check.isDelphi)))
    check.report(spanOf(node), 'not-in-local-record', describe(node), 'a local or unnamed record');
  else if (node.kind === 'routine') checkRecordMethod(node, 'a record', check);
}

function checkInHelper(node: Declaration, type: StructType, check: Check): void {
  const isForbidden =
    node.kind === 'routine' &&
    (node.isClass ? !check.isDelphi && node.routineKind.endsWith('structor') : node.routineKind === 'destructor');
  const { helperFor } = heritageOf(type);
  if (isForbidden || (node.kind === 'var' && !node.isClass))
    check.report(spanOf(node), 'not-in-helper', describe(node), 'a helper');
  else if (
    node.kind === 'routine' &&
    helperFor &&
    !isClass(helperFor) &&
    !isInterface(helperFor) &&
    !isOpen(helperFor, check) &&
    type.body.node.modifier !== 'class'
  )
    checkRecordMethod(node, 'a helper', check);
}

/** What comes before any visibility word is published in a class that has `{$M+}`, or inherits it. */
function isPublished({ visibility, hasVisibilityWord }: VariableSymbol, owner: StructType): boolean {
  const hasTypeInfo = (step: Type): boolean =>
    step.kind === 'struct' &&
    (step.body.module.facts.partial
      ? step.symbol?.name.key === 'tpersistent'
      : step.body.module.switchesAt(step.symbol?.visibleFrom ?? 0).m === 'on');
  return visibility === 'published' || (!hasVisibilityWord && lineageOf(owner).some(hasTypeInfo));
}

function checkField(field: VariableSymbol, owner: StructType, check: Check): void {
  const { typeNode, name } = field;
  const type = typeNode && !field.isClass && firmType(typeNode, check);
  if (!type) return;
  const isVariant = owner.body.node.variantParts?.arms.some(({ start, end }) => start <= name.at && name.at < end);
  if (isVariant && field.attributes.length === 0 && isManaged(type))
    check.report(typeNode, 'managed-in-variant', describeType(type));
  const canBePublished = isClass(type) || (isInterface(type) && check.isDelphi) || type.kind === 'typeParameter';
  if (isClass(owner) && !canBePublished && isPublished(field, owner))
    check.report(name, 'published-field', name.text, describeType(type));
}

/** Each message has one handler in a class, which has one class constructor and one class destructor. */
function checkUnnamedMethods(type: StructType, check: Check): void {
  const taken = new Map<string, string>();
  for (const method of type.body.members) {
    if (method.kind !== 'routine') continue;
    const runsOnce = method.isNameless && method.routineKind !== 'operator';
    const key = runsOnce ? ` ${method.routineKind}` : messageOf(method);
    if (key === undefined) continue;
    const other = taken.get(key);
    if (other && runsOnce)
      check.report(method.name, 'second-class-initializer', describeType(type), method.routineKind);
    else if (other) check.report(method.name, 'message-handled', other);
    taken.set(key, method.name.text);
  }
}

export function checkMembers(type: StructType, check: Check): void {
  const { node, members } = type.body;
  for (const member of node.members) {
    if (isInterface(type)) checkInInterface(member, check);
    else if (type.structKind === 'record') checkInRecord(member, type, check);
    else if (type.structKind === 'helper') checkInHelper(member, type, check);
    // Delphi is not known to reject this in a record.
    const minds = type.structKind === 'record' ? !check.isDelphi : !isInterface(type) && type.structKind !== 'helper';
    if (member.kind === 'var' && member.followsMethod && minds)
      check.report(spanOf(member), 'field-after-method', member.names[0]?.text ?? '');
  }
  for (const member of members) if (member.kind === 'field') checkField(member, type, check);
  for (const tag of node.variantParts?.tagTypes ?? []) ordinalType(tag, 'the tag of a variant part', check);
  checkUnnamedMethods(type, check);
}
