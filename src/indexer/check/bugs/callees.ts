// What a called routine does. One of the same unit is read, by its syntax alone, as it may not be bound yet. Of other
// units only the interface may count, since a stored result outlives a change to their bodies.

import { cached, remembered } from '../../../base/collections.ts';
import type { Module } from '../../bind/symbols/module.ts';
import type { RoutineSymbol } from '../../bind/symbols/symbols.ts';
import { type Code, descendantsOf, lastKeyOf } from '../../syntax/children.ts';
import type { Expression, RoutineDeclaration, Statement } from '../../syntax/tree.ts';
import type { Call } from '../flow/meanings.ts';

const implementations = new WeakMap<Module, Map<RoutineSymbol, RoutineDeclaration>>();
const answers = new WeakMap<RoutineDeclaration, Map<string, boolean>>();

function implementationOf(routine: RoutineSymbol | undefined, module: Module): RoutineDeclaration | undefined {
  if (!routine || routine.node.body) return routine?.node;
  const byRoutine = (): Map<RoutineSymbol, RoutineDeclaration> =>
    new Map([...module.implemented].map(([node, symbol]) => [symbol, node]));
  return remembered(implementations, module, byRoutine).get(routine);
}

function statementsOf({ body }: RoutineDeclaration): Statement[] {
  return body?.deferred?.() ?? body?.statements ?? [];
}

/** With those of its nested routines. */
function codeOf(node: RoutineDeclaration): Statement[] {
  const nested = node.body?.declarations.flatMap((one) => (one.kind === 'routine' ? codeOf(one) : [])) ?? [];
  return [...nested, ...statementsOf(node)];
}

/** Undefined unless the unit has the routine's body. */
function ask(
  routine: RoutineSymbol | undefined,
  module: Module,
  question: string,
  answer: (node: RoutineDeclaration) => boolean,
): boolean | undefined {
  const node = implementationOf(routine, module);
  return (
    node &&
    cached(
      remembered(answers, node, () => new Map()),
      question,
      () => answer(node),
    )
  );
}

const RAISING_NAME =
  /^_?(do)?(raise|throw|fail|fatal|die$|halt|abort|panic|invalid(?!at)|unsupported|not(yet)?(impl|supp))|error(?!dialog|dlg|box|message|log)|(exception|failed|abort)(fmt|res|resfmt)?$/;
const RETURNING_NAME =
  /^(log|show|write|set|add|print|display|clear|handle|report|trace|debug|get|check|on|reset|init|update|is|has|do(?!raise|throw))/;

function soundsRaising(key: string): boolean {
  return key === 'runerror' || (RAISING_NAME.test(key) && !RETURNING_NAME.test(key));
}

function alwaysRaises(statement: Statement | undefined): boolean {
  switch (statement?.kind) {
    case 'raise':
      return true;
    case 'expression':
      return soundsRaising(lastKeyOf(statement.expression));
    case 'block':
      return statement.body.some(alwaysRaises);
    case 'with':
      return alwaysRaises(statement.body);
    case 'try':
      return statement.isFinally === true && statement.body.some(alwaysRaises);
    case 'if':
      return alwaysRaises(statement.otherwise) && statement.branches.every(({ body }) => alwaysRaises(body));
    case 'case':
      return statement.arms.every(({ body }) => alwaysRaises(body)) && statement.otherwise?.some(alwaysRaises) === true;
    default:
      return false;
  }
}

/** Whether a statement's call is likely to end in an exception every time. */
export function neverReturns(node: Expression, call: Call | undefined, module: Module): boolean {
  const routine = call?.routine;
  if (routine?.hasDirective('noreturn')) return true;
  const isNamedSo = soundsRaising(lastKeyOf(node));
  const raises = (one: RoutineDeclaration): boolean => {
    const statements = statementsOf(one);
    const code = [...descendantsOf(statements).keys()];
    // `if Assigned(OnError) then OnError else raise` leaves the raising to a handler.
    if (isNamedSo)
      return code.some((part) => (part.kind === 'raise' || part.kind === 'expression') && alwaysRaises(part));
    return statements.some(alwaysRaises) && !code.some((part) => lastKeyOf(part) === 'exit');
  };
  return ask(routine, module, 'raises', raises) ?? isNamedSo;
}

const FREES = /^(free|destroy|disposeof|release)$/;
/** Members through which an object frees itself or joins an owner. */
export const LETS_GO =
  /^(free\w*|destroy\w*|dispose\w*|_?release\w*|_addref|close(form|window)|show|visible|set(parent|owner)\w*|parent\w*|owner|collection|(manual)?dock|pagecontrol|actionlist|dataset|getinterface|queryinterface|auto(free|destroy)\w*)$/;
/** These read from or write to an object that they are given, and keep no reference to it. */
const BORROWERS =
  /^(assign(to|ed)?|addstrings|equals|copyfrom|(load|read)\w*from(stream|strings)|(save|write)\w*to(stream|strings)|read(section|sections|sectionvalues)|get\w+names|(stretch)?draw|extractstrings|(read|write)component(res)?|sizeof|writeln)$/;

export function isBorrower(key: string): boolean {
  return BORROWERS.test(key);
}

/** Whether code uses the object of this name only through its members, and neither frees nor stores it. */
function onlyBorrows(code: readonly Statement[], key: string): boolean {
  return [...descendantsOf(code)].every(([node, parent]: [Code, Code | undefined]) => {
    if (node.kind === 'asm' || (node.kind === 'inherited' && !node.name && key !== 'self')) return false;
    if (node.kind !== 'name' || node.name.key !== key) return true;
    if (parent?.kind === 'member') return !LETS_GO.test(parent.name.key);
    if (parent?.kind === 'call') return isBorrower(lastKeyOf(parent));
    if (parent?.kind === 'binary') return parent.operator !== 'as';
    return parent?.kind === 'forIn' || (parent?.kind === 'index' && parent.object === node);
  });
}

/** Whether a routine only uses the object that is passed at an index. Undefined unless the unit has its only body. */
export function borrowsArgument(
  routine: RoutineSymbol | undefined,
  index: number,
  module: Module,
): boolean | undefined {
  if (!routine || routine.isVirtual) return undefined;
  const borrows = (node: RoutineDeclaration): boolean => {
    const name = (node.parameters ?? routine.node.parameters)?.flatMap(({ names }) => names)[index];
    return name !== undefined && onlyBorrows(codeOf(node), name.key);
  };
  return ask(routine, module, `borrows ${index}`, borrows);
}

/** Whether a method of this unit may free its object, or hand it to something else. */
export function givesSelfAway(method: RoutineSymbol | undefined, module: Module): boolean {
  const gives = (node: RoutineDeclaration): boolean => {
    const code = codeOf(node);
    const frees = (one: Code): boolean => one.kind === 'name' && FREES.test(one.name.key);
    return !onlyBorrows(code, 'self') || [...descendantsOf(code).keys()].some(frees);
  };
  return ask(method, module, 'gives', gives) === true;
}

/** Whether a method of this unit calls the ancestor's method of this folded name. */
export function callsInherited(method: RoutineSymbol, key: string, module: Module): boolean {
  const calls = (node: RoutineDeclaration): boolean =>
    [...descendantsOf(codeOf(node)).keys()].some((one) => one.kind === 'inherited' && one.name?.key === key);
  return ask(method, module, `inherits ${key}`, calls) === true;
}

const isBlank = (value: Expression): boolean =>
  value.kind === 'nil' || lastKeyOf(value) === 'false' || ('value' in value && /^0?$/.test(`${value.value}`));

/** The folded names to which a routine of this unit assigns something other than what a new object has anyway. */
export function namesSetUpBy(routine: RoutineSymbol, module: Module): string[] {
  const node = implementationOf(routine, module);
  return [...descendantsOf(node ? statementsOf(node) : []).keys()].flatMap(
    (one) => (one.kind === 'assign' && !isBlank(one.value) && lastKeyOf(one.target)) || [],
  );
}

const assignedNames = new WeakMap<Module, Set<string>>();

/** Whether any routine of this unit assigns something other than a blank to this folded name, or to an element of it. */
export function isSetUpIn(module: Module, key: string): boolean {
  const keysOf = (node: RoutineDeclaration): string[] =>
    [...descendantsOf(codeOf(node)).keys()].flatMap((one) =>
      one.kind === 'assign' && !isBlank(one.value)
        ? lastKeyOf(one.target.kind === 'index' ? one.target.object : one.target)
        : [],
    );
  return remembered(assignedNames, module, () => new Set([...module.implemented.keys()].flatMap(keysOf))).has(key);
}

/** Whether a routine of this unit hands its parameter at an index, with the one before it, straight to Format. */
export function passesToFormat(routine: RoutineSymbol | undefined, index: number, module: Module): boolean {
  const passes = (node: RoutineDeclaration): boolean => {
    const names = (node.parameters ?? []).flatMap((parameter) => parameter.names);
    const [format, list] = [names[index - 1]?.key, names[index]?.key];
    const code = [...descendantsOf(codeOf(node)).keys()];
    const isPassing = (one: Code): boolean =>
      one.kind === 'call' &&
      /^(format|createfmt)$/.test(lastKeyOf(one)) &&
      one.args
        .slice(0, 2)
        .map((part) => part.kind === 'name' && part.name.key)
        .join() === `${format},${list}`;
    const usesOf = (key: string | undefined): number =>
      code.filter((one) => one.kind === 'name' && one.name.key === key).length;
    const count = code.filter(isPassing).length;
    return count > 0 && usesOf(format) === count;
  };
  return ask(routine, module, `formats ${index}`, passes) === true;
}
