// `override`: an ancestor must have a virtual method of that name and signature, which is not final.

import { nearNames } from '../../../base/near-names.ts';
import { isAccessible } from '../../bind/lookup/members.ts';
import { isReliable } from '../../bind/symbols/completeness.ts';
import { type DeclaredSymbol, qualifiedName, type RoutineSymbol } from '../../bind/symbols/symbols.ts';
import { describeType } from '../../bind/types/describe.ts';
import { heritageOf, knownLineageOf } from '../../bind/types/heritage.ts';
import { signatureOf } from '../../bind/types/resolve-types.ts';
import { isClass, type Signature, type StructType, substituteSignature, type Type } from '../../bind/types/types.ts';
import { descends } from '../assignability.ts';
import type { Check } from '../context.ts';
import {
  conventionIn,
  conventionsDiffer,
  headerSpan,
  headerText,
  parametersDiffer,
  resultsDiffer,
  wholeLineage,
} from './comparisons.ts';

export interface Inherited {
  method: RoutineSymbol;
  signature: Signature;
}

/** Nearest first, with the type arguments of its descendants. */
export function methodsNamed(type: Type, key: string): Inherited[] {
  return knownLineageOf(type).flatMap((step) =>
    step.body
      .named(key)
      .flatMap((method) =>
        method.kind === 'routine' && !method.isNameless
          ? { method, signature: substituteSignature(signatureOf(method), step.generic) }
          : [],
      ),
  );
}

/** The name of the fitting member that is most like a misspelt one, or the empty string. */
export function nearMember(
  lineage: readonly StructType[],
  key: string,
  fits: (member: DeclaredSymbol) => boolean,
): string {
  const names = new Map(
    lineage.flatMap(({ body }) => body.members.filter(fits)).map(({ name }) => [name.key, name.text]),
  );
  return names.get(nearNames(key, names.keys())[0] ?? '') ?? '';
}

function differsBeyondParameters(method: RoutineSymbol, base: Inherited, check: Check): boolean {
  const signature = signatureOf(method);
  // Free Pascal lets an override give a narrower class or interface.
  const [result, wider] = [signature.result, base.signature.result];
  const isNarrower = result && wider?.kind === 'struct' && descends(result, wider, check) !== 'no';
  // An override that names no convention takes over its ancestor's.
  const hasOwnConvention = conventionIn(method.node) !== undefined && !base.method.hasDirective('override');
  return (
    method.isClass !== base.method.isClass ||
    method.routineKind !== base.method.routineKind ||
    ((check.isDelphi || !isNarrower) && resultsDiffer(signature, base.signature)) ||
    (hasOwnConvention && conventionsDiffer(method.node, base.method, check))
  );
}

export function checkOverride(method: RoutineSymbol, owner: StructType, check: Check): void {
  const { ancestor } = heritageOf(owner);
  if (!ancestor || !isClass(owner) || !method.hasDirective('override')) return;
  const { name } = method;
  const header = headerSpan(method.node);
  const { parameters } = signatureOf(method);
  // Free Pascal overrides only what it can reach.
  const isSeen = ({ method: base }: Inherited): boolean =>
    check.isDelphi || !base.owner || isAccessible(base, base.owner, owner, method.scope);
  const namesakes = methodsNamed(ancestor, name.key).filter(isSeen);
  if (!namesakes.every((one) => isReliable(one.method))) return;
  const alike = namesakes.filter(({ signature }) => !parametersDiffer(parameters, signature.parameters));
  const isVirtual = (one: Inherited): boolean => one.method.isVirtual || (one.method.handlesMessage && check.isDelphi);
  const lineage = wholeLineage(ancestor, name.key);
  const bases = alike.filter(isVirtual);
  const fitting = bases.find((base) => !differsBeyondParameters(method, base, check));
  if (fitting) {
    if (fitting === bases[0] && fitting.method.hasDirective('final') && !fitting.method.hasDirective('overload'))
      check.report(header, 'override-of-final', qualifiedName(fitting.method));
    return;
  }
  if (!lineage) return;
  const nearest = namesakes.find((one) => isVirtual(one) || alike.includes(one));
  const meant = bases[0] ?? (nearest && isVirtual(nearest) ? nearest : undefined);
  const notVirtual = alike[0] ?? namesakes[0];
  if (meant) {
    const holder = meant.method.parent?.name.text ?? '';
    check.report(header, 'override-differs', holder, headerText(meant.method, meant.signature));
  } else if (notVirtual) {
    check.report(header, 'override-of-static', qualifiedName(notVirtual.method));
  } else {
    const near = nearMember(lineage, name.key, (member) => member.kind === 'routine' && member.isVirtual);
    check.report(header, 'nothing-to-override', name.text, describeType(ancestor), near);
  }
}
