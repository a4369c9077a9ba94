// What `for..in` yields, and the members that it calls without naming them.

import { because } from '../../../base/messages/causes.ts';
import { lookUpMember } from '../lookup/members.ts';
import { applyOperator } from '../overloads/operators.ts';
import { describeUse, nameless, recordUnknownReceiver } from '../recorder.ts';
import { describeType } from '../types/describe.ts';
import { knownLineageOf, lineageOf } from '../types/heritage.ts';
import { type Type, unknown } from '../types/types.ts';
import { elementOf, settle } from './expressions.ts';
import { valueOfSearch } from './names.ts';
import type { Site, Value } from './values.ts';

export function enumeratedType(collection: Value, at: number, site: Site): Type {
  const { type } = collection;
  const mayHaveOperator =
    site.scope.module.dialect.declaredEnumerators && !collection.isType && type.kind !== 'unknown';
  let enumerator = mayHaveOperator ? applyOperator('enumerator', [collection], at, site, 'for..in') : undefined;
  if (!enumerator) {
    if (type.kind === 'set') return type.element();
    if (collection.isType && type.kind !== 'struct') return type;
    const element = type.kind === 'pointer' || type.kind === 'unknown' ? undefined : elementOf(type);
    if (element) return element;
    enumerator = useImplicitly(collection, 'GetEnumerator', at, site);
  }
  useImplicitly(enumerator, markedMember(enumerator.type, 'routine', site) ?? 'MoveNext', at, site);
  return useImplicitly(enumerator, markedMember(enumerator.type, 'property', site) ?? 'Current', at, site).type;
}

function markedMember(type: Type, kind: 'routine' | 'property', site: Site): string | undefined {
  if (!site.scope.module.dialect.declaredEnumerators) return undefined;
  const members = knownLineageOf(type).flatMap((step) => step.body.members);
  return members.find((member) => member.kind === kind && 'isEnumerator' in member && member.isEnumerator)?.name.text;
}

function useImplicitly(object: Value, text: string, at: number, site: Site): Value {
  const type = object.type.kind === 'pointer' ? object.type.target() : object.type;
  const key = text.toLowerCase();
  const search = lookUpMember(type, { text, key, at }, site.scope);
  if (!search.found[0]) {
    const root = lineageOf(type).at(-1);
    if (root?.kind !== 'unknown') return { type: unknown(because('no-enumerator-member', text, describeType(type))) };
    recordUnknownReceiver(site, key, at, 'for..in', root.cause);
    return { type: root };
  }
  const value = valueOfSearch(search, { name: nameless(at) }, site, object);
  const manner = { way: 'for..in', implicit: true } as const;
  if (value.pending?.kind === 'routines' || value.pending?.kind === 'property') Object.assign(value.pending, manner);
  else describeUse(value.use, manner);
  return settle(value, site);
}
