// What evaluating an expression does, in order: the places that it uses, and the calls that it makes.

import { intrinsicNamed } from '../../bind/bodies/intrinsic-table.ts';
import { isInterface, isRecordOrObject, type ParameterType, type Type } from '../../bind/types/types.ts';
import { lastKeyOf } from '../../syntax/children.ts';
import type { Expression, Statement } from '../../syntax/tree.ts';
import type { Call, Meanings, Place } from './meanings.ts';

/**
 * - `compared`: only its identity or its number counts. `copied`: its value goes elsewhere.
 * - `entered`: what it refers to is used, `through` a member, an index, `^`, `for..in` or `with`.
 * - `modified`: read and written. `shared`: other code gets its address, and may do anything.
 * - `part-read`, `part-written`: a field of a record, or an element.
 */
export type Use =
  | { how: 'compared' | 'copied' | 'modified' | 'shared' | 'part-written' }
  | { how: 'entered'; through: Expression | Statement }
  | { how: 'passed'; call: Call; index: number }
  | { how: 'freed'; isCleared: boolean }
  | { how: 'assigned'; value: Expression | undefined }
  | { how: 'part-read'; type: Type };

export interface Access {
  kind: 'access';
  place: Place;
  node: Expression;
  use: Use;
}

/** Code that may raise an exception. `call` is unset for an accessor, a checked cast or a division. */
interface Invocation {
  kind: 'invocation';
  node: Expression;
  call: Call | undefined;
}

export type Effect = Access | Invocation;

export const COPIED: Use = { how: 'copied' };
export const COMPARED: Use = { how: 'compared' };
export const MODIFIED: Use = { how: 'modified' };
const SHARED: Use = { how: 'shared' };

const FREEING_METHODS = new Set(['free', 'destroy', 'disposeof']);
const FREEING_INTRINSICS = new Set(['dispose', 'freemem']);
const TAKE_ONLY_TYPES = new Set(
  'sizeof bitsizeof typeinfo typeof low high length default gettypekind nameof'.split(' '),
);
const CHANGING_INTRINSICS = new Set(['inc', 'dec', 'include', 'exclude']);
const COMPARISONS = new Set(['=', '<>']);
const MAY_RAISE = new Set(['/', 'div', 'mod', 'as']);

export function isWrite({ how }: Use): boolean {
  return how === 'assigned' || how === 'modified' || how === 'shared' || how === 'part-written';
}

/** It holds its parts itself, where a class or a pointer refers to them. */
function isAggregate(type: Type): boolean {
  return isRecordOrObject(type) || type.kind === 'array' || type.kind === 'string';
}

class Evaluation {
  readonly effects: Effect[] = [];

  constructor(private readonly meanings: Meanings) {}

  private all(nodes: readonly Expression[]): void {
    for (const node of nodes) this.visit(node, COPIED);
  }

  private invoke(node: Expression, call?: Call): void {
    this.effects.push({ kind: 'invocation', node, call });
  }

  visit(node: Expression, use: Use): void {
    const { meanings } = this;
    const operand = meanings.castOperand(node);
    const call = operand ? undefined : meanings.call(node);
    if (operand) this.visit(operand, this.useOfOperand(node, operand, use));
    else if (call) this.visitCall(call);
    else if (node.kind === 'name' || node.kind === 'member') this.visitName(node, use);
    else this.visitParts(node, use);
    if (node.kind === 'binary' && MAY_RAISE.has(node.operator)) this.invoke(node);
  }

  private useOfOperand(cast: Expression, operand: Expression, use: Use): Use {
    const type = this.meanings.type(cast);
    // `PChar(Buffer)` is its address.
    if (type.kind === 'pointer' && this.meanings.type(operand).kind === 'array') return SHARED;
    return isInterface(type) && !isWrite(use) ? COPIED : use;
  }

  private visitParts(node: Expression, use: Use): void {
    switch (node.kind) {
      case 'index':
        this.all(node.args);
        this.visit(node.object, this.useOfWhole(node.object, node, use));
        this.invoke(node);
        break;
      case 'dereference':
        this.visit(node.operand, { how: 'entered', through: node });
        break;
      case 'unary':
        this.visit(node.operand, node.operator === '@' ? SHARED : COPIED);
        break;
      case 'binary': {
        const isCompared = COMPARISONS.has(node.operator);
        this.visit(
          node.left,
          node.operator === 'is' ? { how: 'entered', through: node } : isCompared ? COMPARED : COPIED,
        );
        this.visit(node.right, isCompared ? COMPARED : COPIED);
        break;
      }
      case 'brackets':
      case 'list':
        this.all(node.elements);
        break;
      case 'range':
        this.all([node.low, node.high]);
        break;
      case 'conditional':
        this.all([node.condition, node.whenTrue, node.whenFalse]);
        break;
      case 'formatted':
        this.all([node.value, ...node.widths]);
        break;
      case 'namedArgument':
        this.visit(node.value, SHARED);
        break;
      case 'inherited':
        this.invoke(node);
        break;
      default:
    }
  }

  /** What using a member or an element does to its holder. */
  private useOfWhole(whole: Expression, part: Expression, use: Use): Use {
    const type = this.meanings.type(whole);
    if (type.kind === 'unknown') return SHARED;
    if (!isAggregate(type)) return { how: 'entered', through: part };
    const isStored =
      part.kind === 'index' ? type.kind !== 'struct' : this.meanings.found(part)?.symbol.kind === 'field';
    if (!isStored || use.how === 'shared') return SHARED;
    if (isWrite(use)) return use.how === 'modified' ? use : { how: 'part-written' };
    return use.how === 'part-read' ? use : { how: 'part-read', type: this.meanings.type(part) };
  }

  private visitName(node: Expression & { kind: 'name' | 'member' }, use: Use): void {
    const { meanings } = this;
    const place = meanings.place(node);
    const kind = meanings.found(node)?.symbol.kind;
    // A method that is not called takes its object along.
    if (node.kind === 'member')
      this.visit(node.object, kind === 'routine' ? COPIED : this.useOfWhole(node.object, node, use));
    const isUnsure = meanings.mayBeHidden(node) || (kind === 'property' && isWrite(use));
    if (place) this.effects.push({ kind: 'access', place, node, use: isUnsure ? SHARED : use });
    const isProcedural = meanings.table.operands.get(node)?.type.kind === 'procedural';
    if (!kind || kind === 'property' || isProcedural) this.invoke(node);
  }

  private visitCall(call: Call): void {
    const { callee, args, node, intrinsic } = call;
    if (TAKE_ONLY_TYPES.has(intrinsic ?? '')) return;
    const uses = args.map((_, index) => this.useOfArgument(call, index));
    // What is freed or written is so only after all the arguments have been read.
    const isLate = (use: Use): boolean => use.how === 'freed' || use.how === 'shared';
    for (const late of [false, true])
      for (const [i, use] of uses.entries()) if (isLate(use) === late) this.visit(args[i] as Expression, use);
    const isNamed = intrinsic !== undefined || this.meanings.found(callee)?.symbol.kind === 'routine';
    if (!isNamed) this.visit(callee, COPIED);
    else if (callee.kind === 'member') this.visit(callee.object, this.useOfReceiver(callee, call));
    if (intrinsic !== 'assigned') this.invoke(node, call);
  }

  private useOfReceiver(callee: Expression & { kind: 'member' }, { node, routine }: Call): Use {
    const type = this.meanings.type(callee.object);
    const isReference = type.kind === 'classReference' || (type.kind === 'struct' && !isAggregate(type));
    if (!isReference || routine?.routineKind === 'constructor') return SHARED;
    // A class's own `Free` may only count a reference, or empty the object.
    const isOwn = routine?.routineKind === 'procedure' && !routine.module.isSystem();
    const frees = FREEING_METHODS.has(callee.name.key) && !isInterface(type) && !isOwn;
    return frees ? { how: 'freed', isCleared: false } : { how: 'entered', through: node };
  }

  private useOfArgument(call: Call, index: number): Use {
    const { intrinsic, candidates, callee } = call;
    if (intrinsic) {
      if (intrinsic === 'assigned') return COMPARED;
      if (index === 0 && CHANGING_INTRINSICS.has(intrinsic)) return MODIFIED;
      if (index === 0 && FREEING_INTRINSICS.has(intrinsic)) return { how: 'freed', isCleared: false };
      const writes = intrinsicNamed(intrinsic)?.writes;
      return writes === 'rest' || writes?.includes(index) || intrinsic === 'addr' ? SHARED : COPIED;
    }
    if (lastKeyOf(callee) === 'freeandnil') return { how: 'freed', isCleared: true };
    const type = this.meanings.type(callee);
    const signatures = type.kind === 'procedural' && !call.routine ? [type.signature()] : [];
    const parameters = [...signatures, ...candidates.map(({ signature }) => signature)].map(
      (signature) => signature.parameters[index],
    );
    // An array for a pointer gives its address. A number means that another version of the routine has `var` there.
    const { kind } = this.meanings.type(call.args[index] as Expression);
    const takesValue = ({ modifier = 'const', type }: ParameterType): boolean =>
      modifier === 'const' &&
      type.kind !== 'untyped' &&
      !(type.kind === 'pointer' && ['array', 'integer'].includes(kind));
    const isByValue = parameters.every((one) => one && takesValue(one));
    return parameters.length > 0 && isByValue ? { how: 'passed', call, index } : SHARED;
  }
}

/** An anonymous method in it does nothing yet. */
export function effectsOf(node: Expression, use: Use, meanings: Meanings): Effect[] {
  const evaluation = new Evaluation(meanings);
  evaluation.visit(node, use);
  return evaluation.effects;
}

/** A record in a `with` may be written through any name in the body. */
export function useOfContainer(node: Expression, through: Statement, meanings: Meanings): Use {
  const type = meanings.type(node);
  return type.kind === 'unknown' || isAggregate(type) ? SHARED : { how: 'entered', through };
}
