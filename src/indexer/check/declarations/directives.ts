// The directives of a routine: which belong on what, and which go together.

import { isClass, isInterface, type StructType } from '../../bind/types/types.ts';
import type { RoutineDeclaration } from '../../syntax/tree.ts';
import type { Check } from '../context.ts';
import { headerSpan } from './comparisons.ts';

const BINDINGS = ['virtual', 'dynamic', 'override'];
const OF_METHODS = [...BINDINGS, 'abstract', 'final', 'reintroduce', 'message'];

const CONFLICTS: readonly (readonly [string, string])[] = [
  ['virtual', 'override'],
  ['dynamic', 'override'],
  ['forward', 'external'],
];
const FREE_PASCAL_CONFLICTS: typeof CONFLICTS = [
  ['inline', 'virtual'],
  ['inline', 'override'],
];

/** The directives that its place rules out, and that place in words. */
function forbiddenOn(node: RoutineDeclaration, owner: StructType | undefined, check: Check): [string[], string] {
  const { module } = check;
  if (node.owner) return [OF_METHODS, "a method's body"];
  if (!owner) {
    // Delphi ignores `forward` in the interface.
    if (check.isDelphi) return [OF_METHODS, 'a plain routine'];
    const isExported = check.scope === module.scope && !module.interface;
    const forbidden = ['override', 'message'];
    return isExported ? [[...forbidden, 'forward'], 'a routine of the interface'] : [forbidden, 'a plain routine'];
  }
  // Free Pascal ignores misplaced directives in an interface.
  if (isInterface(owner))
    return [check.isDelphi ? [...BINDINGS, 'abstract', 'final', 'forward'] : [], "an interface's method"];
  if (owner.structKind === 'record') return [[...OF_METHODS, 'forward'], "a record's method"];
  if (owner.structKind === 'object')
    return node.routineKind === 'constructor'
      ? [BINDINGS, "an object's constructor"]
      : [['override', 'forward'], "an object's method"];
  if (owner.structKind === 'helper' && module.dialect.isNativeMode)
    return [[...BINDINGS, 'abstract', 'final'], "a helper's method"];
  return owner.body.node.modifier === 'sealed'
    ? [['abstract', 'forward'], "a sealed class's method"]
    : [['forward'], 'a method'];
}

function checkOnMethod(node: RoutineDeclaration, check: Check): void {
  const { directives, isClass: ofClass, parameters, message } = node;
  const binding = directives.findIndex((word) => BINDINGS.includes(word));
  const unbound = ['abstract', 'final'].find(
    (word) => directives.includes(word) && (binding < 0 || (word === 'abstract' && directives.indexOf(word) < binding)),
  );
  const [first, ...others] = (parameters ?? []).flatMap(({ names, modifier }) => names.map(() => modifier));
  if (unbound && !message) check.report(headerSpan(node), 'abstract-not-virtual', unbound);
  else if (directives.includes('static') && (binding >= 0 || !ofClass))
    check.report(headerSpan(node), 'static-misplaced');
  else if (message && (others.length > 0 || (first !== 'var' && !(first === 'out' && check.isDelphi))))
    check.report(headerSpan(node), 'bad-message-handler');
}

export function checkDirectives(node: RoutineDeclaration, owner: StructType | undefined, check: Check): void {
  const { directives } = node;
  if (directives.length === 0) return;
  const [forbidden, where] = forbiddenOn(node, owner, check);
  const misplaced = directives.find((word) => forbidden.includes(word));
  const conflicts = check.isDelphi ? CONFLICTS : [...CONFLICTS, ...FREE_PASCAL_CONFLICTS];
  const conflict = conflicts.find((pair) => pair.every((word) => directives.includes(word)));
  if (misplaced) check.report(headerSpan(node), 'directive-misplaced', misplaced, where);
  else if (conflict) check.report(headerSpan(node), 'directives-conflict', ...conflict);
  else if (owner && isClass(owner)) checkOnMethod(node, check);
  else if (owner && owner.structKind !== 'object' && directives.includes('static') && !node.isClass)
    check.report(headerSpan(node), 'static-misplaced');
}
