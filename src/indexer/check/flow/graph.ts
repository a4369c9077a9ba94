// The control flow of one body. It is built backwards, each statement from what follows it, so that a `finally` part
// is simply built again for each way out of its `try`.

import { cached, lazy } from '../../../base/collections.ts';
import { lastKeyOf } from '../../syntax/children.ts';
import type { Expression, Name, Statement } from '../../syntax/tree.ts';
import { Conditions, complement, type Fact, type Ranges, ZERO } from './conditions.ts';
import { type Call, type Meanings, variableKeyOf } from './meanings.ts';
import { COMPARED, COPIED, type Effect, effectsOf, MODIFIED, type Use, useOfContainer } from './steps.ts';

type Of<Kind> = Extract<Statement, { kind: Kind }>;

/**
 * - `assumption`: a branch is taken, or a value was assigned.
 * - `exception`, `empty-loop`, `no-arm`, `no-branch`: ways that the text does not spell out. The last two pass a `case`
 *   and an `else if` chain that have no `else`.
 * - `repeat` leads back into a loop, and `loop-end` out of it after its last round.
 * - `declaration`: of an inline variable. `return`: `Exit` with a value.
 */
export type Step =
  | Effect
  | ({ kind: 'assumption' } & Fact)
  | { kind: 'exception' | 'repeat' | 'join' | 'end' | 'thrown' }
  | { kind: 'empty-loop' | 'no-branch'; tests: readonly Expression[] }
  | { kind: 'loop-end'; loop: Statement }
  | { kind: 'no-arm'; selector: Expression; missing: Ranges }
  | { kind: 'declaration'; key: string; name: Name; value: Expression | undefined }
  | { kind: 'return'; value: Expression };

export interface FlowNode {
  step: Step;
  next: FlowNode[];
}

export interface FlowGraph {
  entry: FlowNode;
  /** Unreachable ones too. A step in a `finally` part or in a loop's head is in several. */
  nodes: readonly FlowNode[];
}

/** Where each way out of a statement leads. */
interface Exits {
  exit: () => FlowNode;
  break: () => FlowNode;
  continue: () => FlowNode;
  raise: () => FlowNode;
  /** For an exception in a call. Undefined unless the routine has a handler around it. */
  fault: () => FlowNode | undefined;
}

/** The routine is too large or too tangled to follow. */
export class TooComplex extends Error {}

const MOST_NODES = 200_000;

/** The folded names that an `if` without `else` assigns directly. */
function namesSetBy(statement: Statement | undefined): string[] {
  if (statement?.kind !== 'if' || statement.otherwise) return [];
  const parts = statement.branches.flatMap(({ body }) => (body?.kind === 'block' ? body.body : [body]));
  return parts.flatMap((one) => (one?.kind === 'assign' && lastKeyOf(one.target)) || []);
}

/** `if A then X := 1; if B then X := 2` is a chain without `else`. At its last statement, the conditions of the others. */
function alternativesBefore(statements: readonly (Statement | undefined)[], index: number): Expression[] {
  const names = new Set(namesSetBy(statements[index]));
  const isAlternative = (at: number): boolean => namesSetBy(statements[at]).some((name) => names.has(name));
  if (names.size === 0 || isAlternative(index + 1)) return [];
  let first = index;
  while (isAlternative(first - 1)) first--;
  return (statements.slice(first, index) as Of<'if'>[]).flatMap(({ branches }) => branches.map((one) => one.condition));
}

class Builder {
  readonly nodes: FlowNode[] = [];
  private readonly conditions: Conditions;
  private readonly labels = new Map<string, FlowNode>();
  private readonly effects = new Map<Expression, Effect[]>();

  constructor(
    private readonly meanings: Meanings,
    private readonly neverReturns: (node: Expression, call: Call | undefined) => boolean,
  ) {
    this.conditions = new Conditions(meanings);
  }

  node(step: Step, ...next: FlowNode[]): FlowNode {
    if (this.nodes.length > MOST_NODES) throw new TooComplex();
    const node = { step, next };
    this.nodes.push(node);
    return node;
  }

  private join(...next: FlowNode[]): FlowNode {
    return this.node({ kind: 'join' }, ...next);
  }

  private assume(fact: Fact | undefined, next: FlowNode): FlowNode {
    return fact ? this.node({ kind: 'assumption', subject: fact.subject, ranges: fact.ranges }, next) : next;
  }

  private evaluate(expression: Expression, use: Use, next: FlowNode, exits: Exits): FlowNode {
    const effects = cached(this.effects, expression, () => effectsOf(expression, use, this.meanings));
    return effects.reduceRight((after, effect) => {
      const isCleared = effect.kind === 'access' && effect.use.how === 'freed' && effect.use.isCleared;
      const fact = isCleared ? { subject: this.conditions.subjectOf(effect.node), ranges: ZERO } : undefined;
      const node = this.node(effect, this.assume(fact, after));
      const handler = effect.kind === 'invocation' && exits.fault();
      if (handler) node.next.push(this.node({ kind: 'exception' }, handler));
      return node;
    }, next);
  }

  private branch(condition: Expression, whenTrue: FlowNode, whenFalse: FlowNode, exits: Exits): FlowNode {
    const constant = this.meanings.value(condition)?.constant;
    if (typeof constant === 'boolean') return constant ? whenTrue : whenFalse;
    if (condition.kind === 'unary' && condition.operator === 'not')
      return this.branch(condition.operand, whenFalse, whenTrue, exits);
    const fact = this.conditions.factOf(condition);
    const yes = this.assume(fact, whenTrue);
    const no = this.assume({ subject: fact.subject, ranges: complement(fact.ranges) }, whenFalse);
    if (condition.kind === 'binary' && condition.operator === 'and')
      return this.branch(condition.left, this.branch(condition.right, yes, no, exits), no, exits);
    if (condition.kind === 'binary' && condition.operator === 'or')
      return this.branch(condition.left, yes, this.branch(condition.right, yes, no, exits), exits);
    return this.evaluate(condition, COMPARED, this.join(yes, no), exits);
  }

  all(statements: readonly (Statement | undefined)[], next: FlowNode, exits: Exits): FlowNode {
    return statements.reduceRight<FlowNode>((after, one, i) => {
      if (one?.kind === 'if') return this.ifStatement(one, alternativesBefore(statements, i), after, exits);
      return one ? this.statement(one, after, exits) : after;
    }, next);
  }

  private statement(node: Statement, next: FlowNode, exits: Exits): FlowNode {
    switch (node.kind) {
      case 'block':
        return this.all(node.body, next, exits);
      case 'assign':
        return this.assignment(node, next, exits);
      case 'expression':
        return this.callStatement(node.expression, next, exits);
      case 'case':
        return this.caseStatement(node, next, exits);
      case 'while':
      case 'repeat':
        return this.conditionalLoop(node, next, exits);
      case 'for':
      case 'forIn':
        return this.forLoop(node, next, exits);
      case 'with':
        return node.targets.reduceRight(
          (after, target) => this.evaluate(target, useOfContainer(target, node, this.meanings), after, exits),
          this.all([node.body], next, exits),
        );
      case 'try':
        return node.isFinally ? this.tryFinally(node, next, exits) : this.tryExcept(node, next, exits);
      case 'raise':
        return node.operands.reduceRight((after, one) => this.evaluate(one, COPIED, after, exits), exits.raise());
      case 'goto':
        return this.node({ kind: 'repeat' }, this.label(node.label));
      case 'labelled':
        this.label(node.label).next.push(this.all([node.body], next, exits));
        return this.label(node.label);
      case 'inlineVar': {
        const { names, value } = node;
        const declared = names.reduceRight(
          (after, name) => this.node({ kind: 'declaration', key: variableKeyOf(name), name, value }, after),
          next,
        );
        return value ? this.evaluate(value, COPIED, declared, exits) : declared;
      }
      default:
        return next;
    }
  }

  private label({ key }: Name): FlowNode {
    return cached(this.labels, key, () => this.join());
  }

  private assignment({ target, value, operator }: Of<'assign'>, next: FlowNode, exits: Exits): FlowNode {
    const fact = !operator && this.meanings.place(target) ? this.conditions.factAfter(target, value) : undefined;
    const written = this.evaluate(
      target,
      operator ? MODIFIED : { how: 'assigned', value },
      this.assume(fact, next),
      exits,
    );
    return this.evaluate(value, COPIED, written, exits);
  }

  private callStatement(expression: Expression, next: FlowNode, exits: Exits): FlowNode {
    const call = this.meanings.call(expression);
    const [argument] = call?.args ?? [];
    if (call?.intrinsic === 'break' || call?.intrinsic === 'continue') return exits[call.intrinsic]();
    if (call?.intrinsic === 'exit') {
      if (!argument) return exits.exit();
      return this.evaluate(argument, COPIED, this.node({ kind: 'return', value: argument }, exits.exit()), exits);
    }
    if (call?.intrinsic === 'assert' && argument) return this.branch(argument, next, this.join(), exits);
    return this.evaluate(expression, COPIED, this.neverReturns(expression, call) ? this.join() : next, exits);
  }

  private ifStatement(
    { branches, otherwise }: Of<'if'>,
    earlier: Expression[],
    next: FlowNode,
    exits: Exits,
  ): FlowNode {
    const tests = [...earlier, ...branches.map(({ condition }) => condition)];
    const last =
      otherwise || tests.length < 2
        ? this.all([otherwise], next, exits)
        : this.node({ kind: 'no-branch', tests }, next);
    return branches.reduceRight(
      (rest, { condition, body }) => this.branch(condition, this.all([body], next, exits), rest, exits),
      last,
    );
  }

  private caseStatement({ selector, arms, otherwise }: Of<'case'>, next: FlowNode, exits: Exits): FlowNode {
    const subject = this.conditions.subjectOf(selector);
    const within = (labels: readonly Expression[], isRest = false): Fact | undefined => {
      const ranges = this.conditions.rangesOf(labels);
      return ranges && { subject, ranges: isRest ? complement(ranges) : ranges };
    };
    const ways = arms.map(({ labels, body }) => this.assume(within(labels), this.all([body], next, exits)));
    const rest = within(
      arms.flatMap(({ labels }) => labels),
      true,
    );
    // Labels that are not known may cover all values.
    if (otherwise) ways.push(this.assume(rest, this.all(otherwise, next, exits)));
    else if (!rest) ways.push(this.join());
    else ways.push(this.assume(rest, this.node({ kind: 'no-arm', selector, missing: rest.ranges }, next)));
    return this.evaluate(selector, COMPARED, this.node({ kind: 'join' }, ...ways), exits);
  }

  private inLoop(body: readonly (Statement | undefined)[], again: FlowNode, next: FlowNode, exits: Exits): FlowNode {
    return this.all(body, again, { ...exits, break: () => next, continue: () => again });
  }

  /** A `while` has its first test apart from the later ones, since more is known there. */
  private conditionalLoop(node: Of<'while' | 'repeat'>, next: FlowNode, exits: Exits): FlowNode {
    const again = this.node({ kind: 'repeat' });
    const body = this.inLoop([node.body].flat(), again, next, exits);
    const { condition } = node;
    const end = this.node({ kind: 'loop-end', loop: node }, next);
    again.next.push(
      node.kind === 'while' ? this.branch(condition, body, end, exits) : this.branch(condition, end, body, exits),
    );
    if (node.kind === 'repeat') return this.join(body);
    return this.branch(condition, this.join(body), this.node({ kind: 'empty-loop', tests: [condition] }, next), exits);
  }

  private forLoop(node: Of<'for' | 'forIn'>, next: FlowNode, exits: Exits): FlowNode {
    const { meanings } = this;
    const { variable } = node;
    const again = this.node({ kind: 'repeat' });
    const body = this.inLoop([node.body], again, next, exits);
    const round = (): FlowNode =>
      variable.kind === 'existing'
        ? this.evaluate(variable.target, { how: 'assigned', value: undefined }, body, exits)
        : this.join(body);
    again.next.push(round(), this.node({ kind: 'loop-end', loop: node }, next));
    const start = this.join(round());
    const bounds = node.kind === 'for' ? [node.from, node.to] : [node.collection];
    if (node.kind === 'forIn' ? node.collection.kind !== 'brackets' : this.mayBeEmpty(node))
      start.next.push(this.node({ kind: 'empty-loop', tests: bounds }, next));
    const use = node.kind === 'for' ? COPIED : useOfContainer(node.collection, node, meanings);
    return bounds.reduceRight((after, bound) => this.evaluate(bound, use, after, exits), start);
  }

  private mayBeEmpty({ from, to }: Of<'for'>): boolean {
    const [first, last] = [this.meanings.ordinal(from), this.meanings.ordinal(to)];
    const [lowest = -Infinity] = this.conditions.subjectOf(to).domain[0] ?? [];
    return first === undefined || (last === undefined && lowest < first);
  }

  private tryFinally({ body, rest }: Of<'try'>, next: FlowNode, exits: Exits): FlowNode {
    const before = (way: () => FlowNode): (() => FlowNode) => lazy(() => this.all(rest, way(), exits));
    return this.all(body, this.all(rest, next, exits), {
      exit: before(exits.exit),
      break: before(exits.break),
      continue: before(exits.continue),
      raise: before(exits.raise),
      fault: lazy(() => {
        const handler = exits.fault();
        return handler && this.all(rest, handler, exits);
      }),
    });
  }

  private tryExcept({ body, handlers = [], rest }: Of<'try'>, next: FlowNode, exits: Exits): FlowNode {
    const parts = [
      ...handlers.map((handler) => [handler.body]),
      ...(handlers.length === 0 || rest.length > 0 ? [rest] : []),
    ];
    const caught = this.join(...parts.map((part) => this.all(part, next, exits)));
    return this.all(body, next, { ...exits, raise: () => caught, fault: () => caught });
  }
}

/** Throws TooComplex. `neverReturns` is asked about each expression that stands as a statement. */
export function flowGraphOf(
  statements: readonly Statement[],
  meanings: Meanings,
  neverReturns: (node: Expression, call: Call | undefined) => boolean,
): FlowGraph {
  const builder = new Builder(meanings, neverReturns);
  const [end, thrown] = [builder.node({ kind: 'end' }), builder.node({ kind: 'thrown' })];
  const leave = (): FlowNode => end;
  const exits = { exit: leave, break: leave, continue: leave, raise: () => thrown, fault: () => undefined };
  return { entry: builder.node({ kind: 'join' }, builder.all(statements, end, exits)), nodes: builder.nodes };
}
