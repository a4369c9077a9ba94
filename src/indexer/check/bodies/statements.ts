// Walks the statements of a body, and hands each to the rules for its kind.

import { callableType } from '../../bind/lookup/members.ts';
import { isClass } from '../../bind/types/types.ts';
import type { AnonymousRoutine, Expression, Statement } from '../../syntax/tree.ts';
import { isOpen } from '../answers.ts';
import type { Check } from '../context.ts';
import { checkInlineName } from '../declarations/duplicates.ts';
import { checkCondition, checkValue, isPlain } from './assignments.ts';
import { checkCaseLabels } from './case-labels.ts';
import { checkStatementDialect } from './dialects.ts';
import { checkExpression } from './expressions.ts';
import { checkGotos, checkReraise, noteJump } from './jumps.ts';
import { checkLoopHead } from './loops.ts';
import { checkOperands } from './operators.ts';
import { checkTarget } from './targets.ts';
import { type Region, shown, Walk } from './walk.ts';

export type StatementOf<Kind> = Extract<Statement, { kind: Kind }>;

export function checkBody(statements: readonly Statement[], { site, evidence }: Check): void {
  const walk = new Walk(site, evidence);
  checkAll(statements, walk);
  checkGotos(walk);
}

export function checkAnonymous(node: AnonymousRoutine, outer: Walk): void {
  const walk = new Walk(outer.site, outer.evidence);
  const { type } = outer.value(node);
  walk.result = type.kind === 'procedural' ? type.signature().result : type;
  walk.anonymous = node;
  walk.inlineConstants = outer.inlineConstants;
  checkAll(node.body.statements, walk);
  checkGotos(walk);
}

function checkAll(statements: readonly (Statement | undefined)[] | undefined, walk: Walk): void {
  for (const statement of statements ?? []) if (statement) checkStatement(statement, walk);
}

function checkWithin(region: Omit<Region, 'outer'>, body: readonly (Statement | undefined)[], walk: Walk): void {
  const outer = walk.region;
  walk.region = { kind: region.kind, counter: region.counter, outer };
  checkAll(body, walk);
  walk.region = outer;
}

function checkStatement(node: Statement, walk: Walk): void {
  checkStatementDialect(node, walk);
  switch (node.kind) {
    case 'block':
      checkAll(node.body, walk);
      break;
    case 'assign':
      checkAssignment(node, walk);
      break;
    case 'expression':
      checkExpression(node.expression, walk);
      checkIsStatement(node.expression, walk);
      break;
    case 'if':
      for (const { condition, body } of node.branches) {
        checkCondition(condition, walk);
        checkAll([body], walk);
      }
      checkAll([node.otherwise], walk);
      break;
    case 'case':
      checkCaseLabels(node, walk);
      checkAll([...node.arms.map(({ body }) => body), ...(node.otherwise ?? [])], walk);
      break;
    case 'while':
      checkCondition(node.condition, walk);
      checkWithin({ kind: 'loop' }, [node.body], walk);
      break;
    case 'repeat':
      checkWithin({ kind: 'loop' }, node.body, walk);
      checkCondition(node.condition, walk);
      break;
    case 'for':
    case 'forIn':
      checkWithin({ kind: 'loop', counter: checkLoopHead(node, walk) }, [node.body], walk);
      break;
    case 'with':
      for (const target of node.targets) checkWithTarget(target, walk);
      walk.withTargets.push(...node.targets);
      checkAll([node.body], walk);
      walk.withTargets.length -= node.targets.length;
      break;
    case 'try':
      checkTry(node, walk);
      break;
    case 'raise':
      checkRaise(node, walk);
      break;
    case 'goto':
    case 'labelled':
      noteJump(node, walk);
      if (node.kind === 'labelled') checkAll([node.body], walk);
      break;
    case 'inlineVar':
      checkInlineVariable(node, walk);
      break;
    default:
      walk.hasAssembler = true;
  }
}

function checkAssignment({ target, value, operator, at }: StatementOf<'assign'>, walk: Walk): void {
  checkExpression(target, walk, 'written');
  checkExpression(value, walk);
  checkTarget(target, walk);
  const { type, isType } = walk.value(target);
  if (operator) checkOperands(operator, walk.value(target), walk.value(value), { start: at, end: at + 2 }, walk);
  else if (!isType && target.kind !== 'unary') checkValue(value, type, walk);
}

/** Delphi lets a property stand alone, to run its getter. */
function checkIsStatement(node: Expression, walk: Walk): void {
  const value = walk.value(node);
  const { type, found, uncalled, isType } = value;
  const kind = found?.symbol.kind ?? '';
  const isData = ['variable', 'field', 'parameter', 'constant', 'enumValue'].includes(kind);
  const mayBeCall = uncalled || type.kind === 'variant' || callableType(type);
  if ((isData || isType) && !mayBeCall && !isOpen(type, walk)) walk.report(node, 'value-as-statement', shown(value));
}

function checkWithTarget(node: Expression, walk: Walk): void {
  checkExpression(node, walk);
  const value = walk.value(node);
  const { kind } = value.type;
  const isScalar = kind !== 'struct' && kind !== 'classReference';
  if (isScalar && isPlain(value, walk)) walk.report(node, 'not-structured', shown(value));
}

function checkTry({ body, handlers = [], rest, isFinally }: StatementOf<'try'>, walk: Walk): void {
  checkWithin({ kind: 'try' }, body, walk);
  for (const handler of handlers) {
    const type = walk.type(handler.type);
    if (!isOpen(type, walk) && !isClass(type) && type.kind !== 'typeParameter')
      walk.report(handler.type, 'not-a-class', shown({ type }));
    checkWithin({ kind: 'except' }, [handler.body], walk);
  }
  // The compilers drop a `try..finally` that guards nothing.
  const guardsNothing = body.every((statement) => statement.kind === 'block' && statement.body.length === 0);
  if (isFinally && guardsNothing) checkAll(rest, walk);
  else checkWithin({ kind: isFinally ? 'finally' : 'except' }, rest, walk);
}

function checkRaise(node: StatementOf<'raise'>, walk: Walk): void {
  for (const operand of node.operands) checkExpression(operand, walk);
  const [raised] = node.operands;
  if (!raised) {
    checkReraise(node, walk);
    return;
  }
  const value = walk.value(raised);
  const mayBeObject =
    !value.isType && (isClass(value.type) || (walk.isDelphi && ['pointer', 'nil'].includes(value.type.kind)));
  if (!mayBeObject && isPlain(value, walk)) walk.report(raised, 'not-an-exception', shown(value));
}

function checkInlineVariable({ names, type, value, isConst }: StatementOf<'inlineVar'>, walk: Walk): void {
  for (const name of names) checkInlineName(name, walk.anonymous, walk);
  if (isConst) for (const { at } of names) walk.inlineConstants.add(at);
  if (!value) return;
  checkExpression(value, walk);
  if (type) checkValue(value, walk.type(type), walk);
  else for (const name of names) walk.evidence.infer(name, value);
}
