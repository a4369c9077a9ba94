// Expressions that must be constant, and constants that do not fit their type.

import { firstOf } from '../../../base/collections.ts';
import { boundsOf, ordinalOf } from '../../bind/types/constants.ts';
import type { Type } from '../../bind/types/types.ts';
import type { Expression } from '../../syntax/tree.ts';
import { isOpen } from '../answers.ts';
import type { Typed } from '../evidence.ts';
import type { Walk } from './walk.ts';

export function checkConstant(node: Expression, walk: Walk): void {
  const part = variablePart(node, walk);
  if (!part) return;
  const symbol = walk.value(part.kind === 'call' ? part.callee : part).found?.symbol;
  const kind = symbol?.kind === 'constant' ? 'typed constant' : symbol?.kind;
  walk.report(part, 'not-constant', `the ${kind} ${symbol?.name.text}`);
  walk.evidence.distrust(node);
}

/** The first part whose value is certainly not known before the program runs. */
function variablePart(node: Expression, walk: Walk): Expression | undefined {
  const among = (parts: readonly Expression[]): Expression | undefined =>
    firstOf(parts, (part) => variablePart(part, walk));
  switch (node.kind) {
    case 'name':
    case 'member':
      return isVariable(walk.value(node), walk) ? node : undefined;
    case 'call': {
      const callee = walk.value(node.callee);
      if (callee.isType) return among(node.args);
      return callee.routines && isVariable(callee, walk) ? node : undefined;
    }
    case 'unary':
      return node.operator === '@' ? undefined : variablePart(node.operand, walk);
    case 'binary':
      return among([node.left, node.right]);
    case 'range':
      return among([node.low, node.high]);
    case 'brackets':
      return among(node.elements);
    default:
      return undefined;
  }
}

function isVariable({ found, routines, type }: Typed, walk: Walk): boolean {
  const symbol = found?.symbol;
  // An array stands for its address, where a pointer is wanted.
  if (!symbol || type.kind === 'array' || isOpen(type, walk)) return false;
  // The compiler evaluates some of System's routines.
  if (symbol.kind === 'routine')
    return (
      !(symbol.module.isSystem() && (symbol.hasParameters || symbol.name.key === 'pi')) &&
      routines !== undefined &&
      walk.evidence.choices.has(routines)
    );
  if (symbol.kind === 'constant') return symbol.isTyped;
  if (symbol.kind === 'variable') return !walk.inlineConstants.has(symbol.name.at);
  return symbol.kind === 'field' || symbol.kind === 'parameter' || symbol.kind === 'property';
}

/** The compilers fold `not` and shifts in the operand's own width, which the binder does not. */
function isFoldedExactly({ node }: Typed, ordinal: bigint): boolean {
  if (ordinal >= 0n) return node.kind === 'integer' || node.kind === 'string' || ordinal < 1n << 31n;
  return node.kind === 'unary' && node.operator === '-';
}

export type RangeUse = 'value' | 'argument' | 'index' | 'bound';

export function checkRange(value: Typed, to: Type, walk: Walk, use: RangeUse = 'value'): void {
  const ordinal =
    value.type.kind === to.kind && (to.kind === 'integer' || (to.kind === 'enum' && value.found)) && !isOpen(to, walk)
      ? ordinalOf(value)
      : undefined;
  const bounds = ordinal === undefined ? undefined : boundsOf(to);
  if (ordinal === undefined || !bounds || (bounds.min <= ordinal && ordinal <= bounds.max)) return;
  // An explicit cast truncates the value, and is no error.
  if (!isFoldedExactly(value, ordinal) || (value.type === to && to.symbol)) return;
  // At 32 or 64 bits, a value that only has the wrong signedness is a warning.
  const bits = to.kind === 'integer' ? to.size * 8 : 0;
  const isWide = bits >= 32 && use !== 'index';
  if (isWide && [BigInt.asIntN, BigInt.asUintN].some((cut) => cut(bits, ordinal) === ordinal)) return;
  // Delphi truncates an argument to 32 or 64 bits, as in `Random(9999999999)`.
  if (isWide && use === 'argument' && walk.isDelphi && bounds.max - bounds.min + 1n === 1n << BigInt(bits)) return;
  // Free Pascal only warns, unless it checks ranges.
  if (walk.isDelphi || use === 'bound' || walk.module.switchesAt(value.node.start).r === 'on')
    walk.report(value.node, 'out-of-range', `${ordinal}`, `${bounds.min}`, `${bounds.max}`);
}
