// The `with` statements around a selection that it depends on. Their targets are evaluated once, so the new routine may
// repeat one only if it still gives the same object at the call.

import { WithScope } from '../../bind/lookup/members.ts';
import { lookUp, type Scope, Search } from '../../bind/lookup/scopes.ts';
import { describeType } from '../../bind/types/describe.ts';
import { isClass, type Type } from '../../bind/types/types.ts';
import { foldName } from '../../language/names.ts';
import type { Expression, Span, Statement } from '../../syntax/tree.ts';
import { type Access, isHeldInline, isLocalVariable, isSelf } from './accesses.ts';
import { holds, isLoop, type Mention } from './bound-code.ts';
import { Obstacle } from './model.ts';
import type { Selection } from './selection.ts';

export interface WithTarget {
  target: Expression;
  statement: Statement & { kind: 'with' };
  /** Set where it cannot be repeated, and is to be stored in a new variable. */
  stored?: { name: string; type: Type };
}

/** The depths of the `with` targets that may declare the name. The outermost has 0. */
function depthsGiving({ name, node, search, symbol }: Mention): number[] {
  const scopes: Scope[] = [];
  for (let scope: Scope | undefined = search.from; scope; scope = scope.parent)
    if (scope instanceof WithScope) scopes.unshift(scope);
  if (node.kind === 'member' || node.kind === 'inherited') return [];
  const trials = scopes.map((scope) => {
    const trial = new Search(name, search.from);
    scope.offerTo(trial);
    return trial;
  });
  const nearest = trials.findLastIndex(({ found }) => found.some((one) => one.symbol === symbol));
  const isOpen = ({ doubt }: Search): boolean => doubt !== undefined && (!symbol || doubt.certainty === 'possible');
  return trials.flatMap((trial, depth) => (depth === nearest || (depth > nearest && isOpen(trial)) ? depth : []));
}

function isStable(selection: Selection, accesses: readonly Access[], { target, statement }: WithTarget): boolean {
  const { code } = selection;
  const repeats = code.statementsAround(selection.first).some((one) => isLoop(one) && one.start > statement.start);
  const between: Span = { start: target.end, end: repeats ? statement.end : selection.start };
  const uses = code.occurrences.filter(({ at }) => holds(between, at));
  const isQuiet =
    selection.written.leftOutWords(between).size === 0 &&
    !uses.some(({ role, target: id }) => role === 'call' && !id.startsWith('builtin:'));
  const written = code.mentionsIn(between).filter(({ use }) => use?.role === 'write');
  const keepsValue = ({ symbol }: Mention): boolean => {
    if (!isLocalVariable(symbol)) return isQuiet && !written.some((one) => one.symbol === symbol);
    const changes = accesses.filter(({ variable, effect }) => variable === symbol && effect !== 'read');
    const isExposed =
      !!symbol.modifier?.match(/var|out/) ||
      changes.some(({ effect, frame }) => effect === 'escape' || frame !== selection.frame);
    return (isQuiet || !isExposed || isSelf(symbol)) && !changes.some(({ mention }) => holds(between, mention.name.at));
  };
  const keepsMemory =
    isQuiet && written.every(({ symbol, node }) => isLocalVariable(symbol) && code.parentOf(node)?.kind === 'assign');
  const stable = (node: Expression): boolean => {
    const value = code.valueOf(node);
    // Of a record, `with` holds only the address.
    const isPlace = isHeldInline(value?.type);
    if (value?.isType || value?.constant !== undefined) return true;
    if (node.kind === 'name' || node.kind === 'member') {
      const mention = code.mentionOf(node.name);
      if (!mention || !/^(variable|parameter|field|constant)$/.test(mention.symbol?.kind ?? '')) return false;
      return (
        (isPlace || keepsValue(mention)) && (node.kind === 'name' || !code.valueOf(node.object) || stable(node.object))
      );
    }
    if (node.kind === 'index')
      return (
        code.valueOf(node.object)?.type.kind === 'array' &&
        (isPlace || keepsMemory) &&
        [node.object, ...node.args].every(stable)
      );
    if (node.kind === 'dereference') return (isPlace || keepsMemory) && stable(node.operand);
    if (node.kind === 'call') return code.valueOf(node.callee)?.isType === true && node.args.every(stable);
    return node.kind === 'binary' && stable(node.left) && stable(node.right);
  };
  if (stable(target)) return true;
  // Free Pascal reads a plain variable anew at each use, where Delphi keeps what it held.
  const symbol = target.kind === 'name' ? code.mentionOf(target.name)?.symbol : undefined;
  if (symbol?.kind !== 'variable' && symbol?.kind !== 'parameter') return false;
  if (code.mentionsIn(statement).some((one) => one.symbol === symbol && one.use?.role === 'write'))
    throw new Obstacle('with-unstable', target.start, symbol.name.text);
  return code.module.facts.compiler.family === 'fpc';
}

function stored(selection: Selection, { target, statement }: WithTarget, taken: Set<string>): WithTarget['stored'] {
  const { code, frame, scope, text } = selection;
  const type = code.valueOf(target)?.type;
  const canPrecede = statement.targets[0] === target && code.frameOf(statement) === frame;
  if (
    !type?.symbol ||
    !isClass(type) ||
    !canPrecede ||
    frame.kind !== 'routine' ||
    selection.written.isConditional(target)
  )
    throw new Obstacle('with-unstable', target.start, text.slice(target.start, target.end));
  const stem = `The${describeType(type).replace(/^T(?=[A-Z])|<.*/g, '')}`;
  const spelled = text.slice(frame.start, frame.end).toLowerCase();
  for (let count = 1; ; count++) {
    const name = count === 1 ? stem : `${stem}${count}`;
    const key = foldName(name);
    if (taken.has(key) || spelled.includes(key) || lookUp({ text: name, key, at: selection.start }, scope).found[0])
      continue;
    taken.add(key);
    return { name, type };
  }
}

/** Outermost first. Throws Obstacle. */
export function withTargetsOf(selection: Selection, accesses: readonly Access[]): WithTarget[] {
  const { code, first, written } = selection;
  const all = code
    .ancestorsOf(first)
    .reverse()
    .flatMap((statement) =>
      statement.kind === 'with'
        ? statement.targets.flatMap((target) => (target.end <= first.start ? { target, statement } : []))
        : [],
    );
  const needed = new Set(
    written.leftOutInRange.size > 0 ? all.keys() : code.mentionsIn(selection).flatMap(depthsGiving),
  );
  const [targets, taken] = [[] as WithTarget[], new Set<string>()];
  for (const [depth, one] of [...all.entries()].reverse()) {
    if (!needed.has(depth)) continue;
    const isRepeated = isStable(selection, accesses, one) && !written.isConditional(one.target);
    if (isRepeated) for (const outer of code.mentionsIn(one.target).flatMap(depthsGiving)) needed.add(outer);
    targets.unshift(isRepeated ? one : { ...one, stored: stored(selection, one, taken) });
  }
  return targets;
}
