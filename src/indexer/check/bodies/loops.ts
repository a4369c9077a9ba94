// The heads of `for` and `for..in`.

import { enumeratedType } from '../../bind/bodies/enumerators.ts';
import { quietSite } from '../../bind/bodies/values.ts';
import { lookUpMember } from '../../bind/lookup/members.ts';
import { declaredOperators } from '../../bind/overloads/operators.ts';
import { isReliable } from '../../bind/symbols/completeness.ts';
import type { Type } from '../../bind/types/types.ts';
import type { Expression } from '../../syntax/tree.ts';
import { assignable, mayHaveUnseenOperator } from '../assignability.ts';
import { UNCERTAIN } from '../evidence.ts';
import { checkOrdinal, checkValue, isPlain } from './assignments.ts';
import { checkRange } from './constants.ts';
import { checkExpression } from './expressions.ts';
import type { StatementOf } from './statements.ts';
import { checkTarget, isOwn } from './targets.ts';
import { shown, type Walk } from './walk.ts';

/** Returns the offset at which the loop's variable is declared, if the body may not change it. */
export function checkLoopHead(node: StatementOf<'for' | 'forIn'>, walk: Walk): number | undefined {
  const { variable } = node;
  const sources = node.kind === 'for' ? [node.from, node.to] : [node.collection];
  for (const source of sources) checkExpression(source, walk);
  const target = variable.kind === 'existing' ? variable.target : undefined;
  if (target) checkLoopVariable(target, node.kind === 'for', walk);
  const written = variable.kind === 'declared' && variable.type ? walk.type(variable.type) : undefined;
  const type = target ? walk.value(target).type : written;
  if (node.kind === 'for') {
    if (!type) checkOrdinal(node.from, walk);
    else for (const bound of sources) checkBound(bound, type, walk);
    if (variable.kind === 'declared' && !type) walk.evidence.infer(variable.name, node.from);
  } else {
    const element = elementTypeOf(node, walk);
    if (type && assignable({ type: element }, type, walk) === 'no')
      walk.report(target ?? node.collection, 'incompatible-types', shown({ type: element }), shown({ type }));
    if (variable.kind === 'declared' && !type && element === UNCERTAIN)
      walk.evidence.guessedVariables.add(variable.name.at);
  }
  if (variable.kind === 'declared') return variable.name.at;
  // Turbo Pascal lets the body change it.
  const symbol = walk.value(variable.target).found?.symbol;
  return symbol && isOwn(symbol, walk) && walk.mode !== 'tp' ? symbol.name.at : undefined;
}

function checkBound(node: Expression, type: Type, walk: Walk): void {
  checkValue(node, type, walk);
  checkRange(walk.value(node), type, walk, 'bound');
}

function checkLoopVariable(node: Expression, counts: boolean, walk: Walk): void {
  checkExpression(node, walk, 'written');
  checkTarget(node, walk);
  if (counts) checkOrdinal(node, walk);
  const { found, type } = walk.value(node);
  const symbol = found?.symbol;
  const isMember = symbol?.kind === 'property' || (symbol?.kind === 'field' && !symbol.isClass);
  const isByReference = symbol?.kind === 'parameter' && symbol.modifier === 'var';
  // Before 2009, Delphi only warns of an outer routine's variable.
  const isOuter =
    symbol?.kind === 'variable' &&
    walk.isDelphi &&
    walk.module.facts.compiler.version >= 20 &&
    walk.isOfOuterRoutine(symbol);
  const isRestricted = walk.isDelphi || (counts && walk.mode !== 'tp');
  if (
    isRestricted &&
    type.kind !== 'unknown' &&
    (isMember || isOuter || isByReference || node.kind === 'index' || node.kind === 'dereference')
  )
    walk.report(node, 'loop-variable-not-simple');
}

function elementTypeOf({ collection, at }: StatementOf<'forIn'>, walk: Walk): Type {
  const value = walk.value(collection);
  const { type, isType } = value;
  const mayHaveOperator =
    !walk.isDelphi &&
    (declaredOperators('enumerator', [value], walk.module).length > 0 || mayHaveUnseenOperator([type], walk));
  if (mayHaveOperator || isType || type.kind === 'brackets' || !isPlain(value, walk)) return UNCERTAIN;
  const { found, doubt } = lookUpMember(type, { text: '', key: 'getenumerator', at }, walk.scope);
  const hasElements = ['array', 'set', 'string'].includes(type.kind);
  if (doubt || (hasElements && found[0]) || !found.every(({ symbol }) => isReliable(symbol))) return UNCERTAIN;
  if (!hasElements && !found[0]) {
    // A helper without source could add GetEnumerator.
    const mayBe = ['pointer', 'char', 'classReference'].includes(type.kind) || walk.module.usesUnitWithoutSource;
    if (!mayBe) walk.report(collection, 'not-enumerable', shown(value));
    return UNCERTAIN;
  }
  const element = enumeratedType({ type }, at, quietSite(walk.scope));
  // The loop may go through all the dimensions of an array.
  return type.kind === 'array' && element.kind === 'array' ? UNCERTAIN : element;
}
