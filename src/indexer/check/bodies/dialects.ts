// Constructs that the grammar takes for all compilers, and that the project's compiler or version lacks.

import type { Expression, Name, Span, Statement } from '../../syntax/tree.ts';
import type { Release } from '../context.ts';
import { isFreePascalTrunk } from '../declarations/comparisons.ts';
import type { Walk } from './walk.ts';

/** For what came with a release of Delphi, and no released Free Pascal has. */
function needs(release: Release, where: Span | Name, what: string, walk: Walk): void {
  walk.needsDelphi(release, where, what);
  if (walk.isDelphi) return;
  const switches = walk.module.switchesAt(Number.POSITIVE_INFINITY);
  const isForTrunk = isFreePascalTrunk(walk) || switches['modeswitch:anonymousfunctions'];
  if (!isForTrunk) walk.report(where, 'not-in-dialect', what, 'Free Pascal');
}

export function checkStatementDialect(node: Statement, walk: Walk): void {
  if (node.kind === 'inlineVar') needs('10.3', node, 'inline declaration', walk);
  if (node.kind === 'forIn') walk.needsDelphi('2005', { start: node.at, end: node.at + 2 }, 'for..in');
  if ((node.kind === 'for' || node.kind === 'forIn') && node.variable.kind === 'declared')
    needs('10.3', node.variable.name, 'inline declaration', walk);
  if (node.kind !== 'assign' || !node.operator) return;
  // Free Pascal's usual configuration file turns these on.
  if (!walk.isDelphi && walk.module.switchesAt(node.at).coperators !== 'off') return;
  const compiler = walk.isDelphi ? 'Delphi' : 'Free Pascal under {$COPERATORS OFF}';
  walk.report({ start: node.at, end: node.at + 2 }, 'not-in-dialect', `"${node.operator}="`, compiler);
}

export function checkExpressionDialect(node: Expression, walk: Walk): void {
  if (node.kind === 'conditional') needs('13', node, '"if" expression', walk);
  else if (node.kind === 'anonymous') needs('2009', node, 'anonymous method', walk);
  else if (node.kind === 'unary' && node.at > node.start && node.operand.kind === 'binary')
    needs('13', { start: node.at, end: node.at + 3 }, node.operand.operator === 'is' ? '"is not"' : '"not in"', walk);
  else if (node.kind === 'binary' && walk.isDelphi && (node.operator === '**' || node.operator === '><'))
    walk.report(node, 'not-in-dialect', `"${node.operator}"`, 'Delphi');
}
