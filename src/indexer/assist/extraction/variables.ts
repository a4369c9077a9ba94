// How each local variable that a selection uses reaches the new routine. Passing by reference always keeps the
// behaviour, so anything else needs proof that nobody can tell the difference.

import type { VariableSymbol } from '../../bind/symbols/symbols.ts';
import { typeOfSymbol } from '../../bind/types/resolve-types.ts';
import { isClass, type Type } from '../../bind/types/types.ts';
import { type Access, hasLifetime, isSelf } from './accesses.ts';
import { holds, isFrame, isLoop } from './bound-code.ts';
import { Liveness } from './liveness.ts';
import { Obstacle, type Parameter } from './model.ts';
import type { Selection } from './selection.ts';

export interface Passing {
  variable: VariableSymbol;
  /** `local`: the new routine has its own. `counted`: it has its own copy, and must give that back. */
  way: Parameter['mode'] | 'local' | 'counted';
  /** The rest of the routine has no use for it. */
  isOnlyInside: boolean;
  /** A loop of the selection counts with it, so it must be a variable of the new routine. */
  counts: boolean;
  /** Its address is used, so the new routine must be nested and see the variable itself. */
  isPinned: boolean;
}

/** Whether copying a value of it costs nothing. */
function isCheap(type: Type): boolean {
  return (
    isClass(type) || !['struct', 'string', 'array', 'variant', 'set', 'unknown', 'typeParameter'].includes(type.kind)
  );
}

export function byReference(variable: VariableSymbol): Passing {
  return { variable, way: 'var', isOnlyInside: false, counts: false, isPinned: false };
}

export class Variables {
  private readonly liveIn: ReadonlySet<VariableSymbol>;
  private readonly assigned: ReadonlySet<VariableSymbol>;
  private readonly liveOut: ReadonlySet<VariableSymbol>;
  private readonly liveOnException: ReadonlySet<VariableSymbol>;
  private readonly leftOut: ReadonlySet<string>;
  /** There is a `goto`, assembler, or a jump in code that is not compiled, none of which liveness follows. */
  private readonly hasUntrackedJumps: boolean;
  private readonly isRepeated: boolean;

  /** `inside` are those of the `accesses` that the new routine will make. */
  constructor(
    private readonly selection: Selection,
    private readonly accesses: readonly Access[],
    private readonly inside: readonly Access[],
  ) {
    const { code, frame, statements, last, written } = selection;
    const own = accesses.filter((access) => access.frame === frame);
    const liveness = new Liveness(code, own, (span) => written.isConditional(span));
    const { reads, assigns } = liveness.of(statements);
    const early = inside.filter(({ mention, frame: its }) => !holds(selection, mention.name.at) || its !== frame);
    this.liveIn = new Set([...reads, ...early.map(({ variable }) => variable)]);
    this.assigned = assigns;
    this.liveOut = liveness.after(last);
    this.liveOnException = liveness.afterException(last);
    this.leftOut = written.leftOutWords(code.top);
    this.hasUntrackedJumps =
      code.nodes.some(({ kind }) => kind === 'goto' || kind === 'asm') ||
      ['goto', 'asm', 'break', 'continue', 'except', 'finally'].some((word) => this.leftOut.has(word));
    this.isRepeated = this.hasUntrackedJumps || code.statementsAround(last).some(isLoop);
  }

  private isDeclaredInFrame({ name, kind, parent, inline }: VariableSymbol): boolean {
    const { code, frame } = this.selection;
    if (kind === 'parameter' && !inline)
      return frame.kind === 'routine' && code.module.implemented.get(frame) === parent;
    return code.nodes.findLast((node) => isFrame(node) && holds(node, name.at)) === frame;
  }

  /** Whether code that is not analysed here may read it, or also change it, at any time. */
  private exposureOf(variable: VariableSymbol, all: readonly Access[]): 'none' | 'read' | 'changed' {
    const { code, frame, first } = this.selection;
    const elsewhere = all.filter((access) => access.frame !== frame && !this.inside.includes(access));
    const isOverlaid = 'operands' in variable.span && variable.span.operands !== undefined;
    const isInAssembler = code.occurrences.some(({ target, way }) => way === 'asm' && target === variable.id);
    const isShared =
      !this.isDeclaredInFrame(variable) ||
      variable.modifier === 'var' ||
      variable.modifier === 'out' ||
      all.some(({ effect }) => effect === 'escape') ||
      elsewhere.some(({ effect }) => effect !== 'read');
    if (isShared || isOverlaid || isInAssembler) return 'changed';
    // The rest of a `with` uses its target without naming it.
    const targets = code.statementsAround(first).flatMap((node) => (node.kind === 'with' ? node.targets : []));
    const isTarget = all.some(({ mention }) => targets.some((target) => holds(target, mention.name.at)));
    return isTarget || elsewhere.length > 0 ? 'read' : 'none';
  }

  /** A loop around the selection counts with it, so nothing may write to it. */
  private isOuterCounter(variable: VariableSymbol): boolean {
    const { code, first } = this.selection;
    return code.ancestorsOf(first).some((node) => {
      if (node.kind !== 'for' && node.kind !== 'forIn') return false;
      const counter = node.variable;
      if (counter.kind === 'declared') return counter.name.at === variable.name.at;
      return counter.target.kind === 'name' && code.mentionOf(counter.target.name)?.symbol === variable;
    });
  }

  private isConstant(variable: VariableSymbol): boolean {
    const declares = (names: readonly { at: number }[]): boolean => names.some(({ at }) => at === variable.name.at);
    const isInlineConstant = this.selection.code.nodes.some(
      (node) => node.kind === 'inlineVar' && node.isConst && declares(node.names),
    );
    return isInlineConstant || variable.modifier === 'const' || variable.modifier === 'constref';
  }

  /** `isHandedOn`: a bare `inherited` passes it too. Throws Obstacle. */
  passingOf(variable: VariableSymbol, isHandedOn: boolean): Passing {
    const { code, frame } = this.selection;
    const type = typeOfSymbol(variable);
    const all = this.accesses.filter((access) => access.variable === variable);
    const inside = this.inside.filter((access) => access.variable === variable);
    const [exposure, isLeftOut] = [this.exposureOf(variable, all), this.leftOut.has(variable.name.key)];
    const counter = inside.find(({ effect }) => effect === 'count');
    const escapes = inside.some(({ effect }) => effect === 'escape');
    const changes = inside.some(({ effect }) => effect !== 'read');
    const isOnlyInside =
      exposure === 'none' && !isLeftOut && all.every(({ mention }) => holds(this.selection, mention.name.at));
    const passed = (way: Passing['way'], isPinned = false): Passing => {
      const captured = inside.find((access) => access.frame !== frame);
      // An anonymous method keeps the variable itself, which must thus be the new routine's alone, or never change.
      const later = all.filter(
        ({ effect, mention }) => effect !== 'read' && (this.isRepeated || mention.name.at >= this.selection.start),
      );
      const isSafe = way === 'local' ? isOnlyInside && !this.isRepeated : later.length === 0 && way !== 'var';
      if (captured && !isSafe) throw new Obstacle('captured', captured.mention.name.at, variable.name.text);
      return { variable, way, isOnlyInside, counts: counter !== undefined, isPinned };
    };
    const byValue = isCheap(type) ? '' : 'const';
    if (isSelf(variable))
      return passed(
        '',
        inside.some(({ effect }) => effect === 'assign' || effect === 'escape'),
      );
    if (this.isConstant(variable))
      return passed(
        variable.modifier ?? byValue,
        escapes && type.kind !== 'untyped' && type.kind !== 'string' && type.kind !== 'array',
      );
    if (this.isOuterCounter(variable)) return passed(changes ? '' : byValue, escapes);

    // A bare `inherited` that stays reads the parameters too.
    const isInherited =
      variable.kind === 'parameter' && code.nodes.some((node) => node.kind === 'inherited' && !node.name);
    const isWanted = isInherited || this.hasUntrackedJumps || variable.implied || this.liveOut.has(variable);
    const isWatched = exposure !== 'none' || this.liveOnException.has(variable) || (isInherited && !counter);
    const isNeeded = isHandedOn || this.liveIn.has(variable) || (this.hasUntrackedJumps && !isOnlyInside);
    const isUnset =
      variable.kind === 'variable' && !variable.implied && !variable.inline && !('value' in variable.span);
    const startsFresh = !isNeeded || (isUnset && isOnlyInside && !this.isRepeated);
    if (counter) {
      // A counter has no defined value after its loop has run out.
      const mayHaveValue =
        inside.some(({ effect }) => effect === 'assign' || effect === 'change') ||
        code.mentionsIn(this.selection).some((one) => code.intrinsicOf(one) === 'break' || one.node.kind === 'goto');
      const isRead =
        this.liveOut.has(variable) || variable.implied || (mayHaveValue && (isLeftOut || this.hasUntrackedJumps));
      if (isWatched) throw new Obstacle('counter-outlives', counter.mention.name.at, variable.name.text);
      return passed(isRead ? 'counted' : (isHandedOn || this.liveIn.has(variable)) && !startsFresh ? '' : 'local');
    }
    if (exposure === 'changed' || isLeftOut || type.kind === 'file') return passed('var');
    if (!changes) return passed(byValue);
    if (isWatched || hasLifetime(type)) return passed('var');
    if (!isWanted) return passed(startsFresh ? 'local' : isCheap(type) || type.kind === 'string' ? '' : 'var');
    return passed(!isNeeded && !this.hasUntrackedJumps && this.assigned.has(variable) ? 'out' : 'var');
  }
}
