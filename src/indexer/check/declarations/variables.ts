// Variables, fields and typed constants: which types they may have, and where an initial value may stand.

import type { DeclaredSymbol } from '../../bind/symbols/symbols.ts';
import { describeType } from '../../bind/types/describe.ts';
import { isRecordOrObject } from '../../bind/types/types.ts';
import type { TypeNode, VarDeclaration } from '../../syntax/tree.ts';
import type { Check } from '../context.ts';
import { firmType } from './comparisons.ts';

export function checkVariable(
  { names, value, isThread, start, end }: VarDeclaration,
  symbol: DeclaredSymbol,
  check: Check,
): void {
  const isLocal = symbol.parent?.kind === 'routine' && !symbol.owner;
  if (isThread && isLocal) check.report({ start, end }, 'not-in-routine', 'a threadvar', 'a routine');
  if (!value) return;
  if (symbol.owner) check.report(value, 'initialized-field');
  else if (isThread) check.report(value, 'initialized-threadvar');
  else if (isLocal && check.isDelphi) check.report(value, 'initialized-local');
  else if (names.length > 1) check.report(value, 'initialized-several');
}

/** An array can hold itself by mistake. */
const MAX_DEPTH = 16;

/** A value needs its type's size, which a record has only past its end. A class variable is stored elsewhere. */
export function checkValueType(node: TypeNode, symbol: DeclaredSymbol, check: Check): void {
  let held = firmType(node, check);
  for (let depth = 0; held?.kind === 'array' && held.flavor === 'static' && depth < MAX_DEPTH; depth++)
    held = held.element();
  if (held?.kind !== 'struct') return;
  const { structKind, body } = held;
  const isInside =
    body.module === check.module && body.node.start <= node.start && node.end <= body.node.end && held.symbol;
  // Delphi's rules for constants and nested types are not known.
  const isStored =
    symbol.kind === 'field' ? !symbol.isClass && (symbol.owner === held || !check.isDelphi) : !check.isDelphi;
  if (structKind === 'helper') check.report(node, 'helper-as-type', describeType(held));
  else if (isInside && isStored && isRecordOrObject(held) && (!held.generic || symbol.owner === held))
    check.report(node, 'not-yet-complete', describeType(held));
}
