// An object whose class leaves a method abstract compiles, with a warning, and fails when that method is called.
import { remembered } from '../../../base/collections.ts';
import { someOf } from '../../../base/words.ts';
import { isReliable } from '../../bind/symbols/completeness.ts';
import type { RoutineSymbol } from '../../bind/symbols/symbols.ts';
import { describeType } from '../../bind/types/describe.ts';
import { knownLineageOf } from '../../bind/types/heritage.ts';
import { isClass, type StructBody, type StructType } from '../../bind/types/types.ts';
import type { MemberExpression } from '../../syntax/tree.ts';
import type { Check } from '../context.ts';
import { wholeLineage } from './comparisons.ts';

const METHODS_NAMED = 3;

const abstractByBody = new WeakMap<StructBody, RoutineSymbol[]>();

function abstractIn(body: StructBody): RoutineSymbol[] {
  return remembered(abstractByBody, body, () =>
    body.members.filter(
      (member): member is RoutineSymbol =>
        member.kind === 'routine' && member.hasDirective('abstract') && isReliable(member),
    ),
  );
}

/** Any override of that name counts, so that overloads cause no false warning. */
function abstractMethodsOf(type: StructType, check: Check): string[] {
  return knownLineageOf(type).flatMap((step, depth) =>
    abstractIn(step.body).flatMap(({ name }) => {
      check.site.recorder?.impliedNames.add(name.key);
      const below = wholeLineage(type, name.key)?.slice(0, depth);
      const isOverridden = below?.some(({ body }) =>
        body.named(name.key).some((one) => one.kind === 'routine' && one.hasDirective('override')),
      );
      return isOverridden === false ? name.text : [];
    }),
  );
}

export function checkCreation(node: MemberExpression, check: Check): void {
  const symbol = check.search(node.name)?.found[0]?.symbol;
  if (symbol?.kind !== 'routine' || symbol.routineKind !== 'constructor') return;
  // To take a constructor's address creates nothing.
  const { pending } = check.evidence.operands.get(node) ?? {};
  if (pending?.kind !== 'routines' || !check.evidence.choices.has(pending)) return;
  const { isType, type } = check.value(node.object);
  const methods = isType && type.kind === 'struct' && isClass(type) ? abstractMethodsOf(type, check) : [];
  if (methods.length > 0)
    check.report(node.name, 'abstract-instance', describeType(type), someOf([...new Set(methods)], METHODS_NAMED));
}
