// constructor-on-instance: `X.Create`, where `X := TX.Create` was meant.

import { describeType } from '../../bind/types/describe.ts';
import { isClass } from '../../bind/types/types.ts';
import { lastKeyOf } from '../../syntax/children.ts';
import type { Expression } from '../../syntax/tree.ts';
import type { Body } from './body.ts';
import { isSetUpIn } from './callees.ts';

/** After these, a constructor is rightly called on the memory that they give. */
const ALLOCATORS = new Set(['newinstance', 'initinstance']);

/** Whether the routine has given the variable an object, on which a second constructor is then run on purpose. */
function holdsObject(variable: Expression, body: Body): boolean {
  const accesses = body.accesses().get(body.meanings.place(variable)?.key ?? '') ?? [];
  return accesses.some(
    ({ use }) => use.how === 'assigned' && use.value && use.value.kind !== 'nil' && use.value.end <= variable.start,
  );
}

/** Whether other code may have given a field or a global an object, which a constructor then resets. */
function mayBeSetUp(holder: Expression, { meanings, module }: Body): boolean {
  const place = meanings.place(holder);
  if (!place) return true;
  const { symbol } = place;
  if (place.isLocal && holder.kind === 'name') return false;
  if (symbol.kind === 'field' && symbol.module.unitSymbol.name.key !== module.unitSymbol.name.key) return true;
  return [symbol.name.key, lastKeyOf(holder)].some((key) => isSetUpIn(module, key));
}

export function checkConstructorCalls(body: Body): void {
  const { meanings } = body;
  for (const node of body.nodesOf('member')) {
    const { object, name } = node;
    const method = meanings.symbol(node);
    if (method?.kind !== 'routine' || method.routineKind !== 'constructor') continue;
    const value = meanings.value(object);
    const holder = object.kind === 'index' ? object.object : object;
    const isNamed = (holder.kind === 'name' || holder.kind === 'member') && holder.name.key !== 'self';
    if (!value || value.isType || !isClass(value.type) || !isNamed || body.parents().get(node)?.kind === 'unary')
      continue;
    if ([...body.parents().keys()].some((one) => ALLOCATORS.has(lastKeyOf(one)))) return;
    if (holdsObject(object, body)) continue;
    const text = holder.name.text + (holder === object ? '' : '[…]');
    const outer = [...body.around(node)].find((one) => one.kind !== 'call' || one.callee !== node);
    const isStatement = outer?.kind === 'expression';
    if (isStatement && mayBeSetUp(holder, body)) continue;
    const right = `${isStatement ? `${text} := ` : ''}${describeType(value.type)}`;
    body.report(body.blame(node, ...ALLOCATORS), 'constructed-instance', text, right, name.text);
  }
}
