// Carries a change of signature over to a procedural type, to all routines that are stored in it, and to the calls through
// it. That is sound only while no value of the type comes from, or turns into, a pointer or another type.

import { distinctBy } from '../../base/collections.ts';
import { onePerPlace, placeKey } from '../../base/location.ts';
import { type Index, qualifiedName, type Spot, tokenAt } from '../../indexer/index.ts';
import { reviewAt } from '../../query/coverage/review.ts';
import type { Target } from '../../query/targets/target.ts';
import { narrowed, withOccurrences } from '../occurrences.ts';
import { codeOf } from '../text/extent.ts';
import { argumentsFor, readBracketsAt } from './calls.ts';
import type { Carried } from './carrier.ts';
import { headerRewrites } from './headers.ts';
import { routineEnd } from './lists.ts';
import { firstHeaderOf, headerAt, unreadable } from './parameters.ts';
import { keepsCalls, type SignatureChange } from './request.ts';
import { Rewrites } from './rewrites.ts';
import { type Flow, leaksOf, type ProceduralType, type Reach, reachOf } from './type-reach.ts';

function rewriteHeader(spot: Spot, change: SignatureChange, isAnonymous: boolean, out: Rewrites): void {
  const header = headerAt(out.index, spot.unit, spot);
  const { code, keyword, list, parameters } = header;
  const rewrites = headerRewrites(header, isAnonymous ? withoutDefaults(change) : change, true);
  if (!rewrites) throw unreadable(out.index, spot);
  out.add(code, ...rewrites);
  if (isAnonymous && change.result && code.at(keyword).key === 'procedure')
    out.reviews.push(reviewAt(spot, 'its Result is not assigned yet'));
  const body = isAnonymous && list ? code.tokens.slice(list.close, routineEnd(code, keyword, code.tokens.length)) : [];
  for (const token of body.filter(({ key }) => change.dropped.some(({ from }) => parameters[from]?.key === key)))
    out.unbound.push(reviewAt({ ...token, file: spot.file }, 'uses a parameter that would go'));
}

function withoutDefaults(change: SignatureChange): SignatureChange {
  const slots = change.slots.map((slot) => ({
    ...slot,
    wanted: { ...slot.wanted, value: '' },
    changes: { ...slot.changes, value: '' },
  }));
  return { ...change, slots };
}

async function rewriteCall(flow: Flow, type: ProceduralType, change: SignatureChange, out: Rewrites): Promise<void> {
  const code = codeOf(out.index, flow.unit, flow.file);
  const token = tokenAt(code.tokens, flow);
  const call = flow.kind === 'call' ? readBracketsAt(code, token) : { code, nameEnd: token, list: undefined };
  const count = call?.list?.items.length ?? 0;
  if (!call || count > change.oldCount) return keepsCalls(change) ? undefined : out.unreadableCall(flow);
  const passed = out.passing(flow, argumentsFor(count, firstHeaderOf(out.index, type), change, false), type.symbol);
  await out.call(flow, call, passed, change, true);
}

/** `given` are routines that are stored in it. Throws QueryError. */
export function carryToType(
  narrow: Index,
  asked: ProceduralType,
  given: readonly Target[],
  change: SignatureChange,
): Promise<Carried> {
  const reaches = new WeakMap<Index, Reach>();
  const expand = async (index: Index, [type, ...routines]: readonly Target[]): Promise<Target[]> => {
    const reach = await reachOf(index, type as ProceduralType, routines);
    reaches.set(index, reach);
    return [...reach.holders, ...reach.routines];
  };
  return withOccurrences(narrow, [asked, ...given], expand, async (found) => {
    const { index } = found;
    const reach = reaches.get(index) as Reach;
    const [type] = reach.holders as [ProceduralType];
    const out = new Rewrites(index);
    out.unbound.push(...leaksOf(found, type, reach));
    const declarations = found.certain.filter(({ target, role }) => target === type.id && role === 'declaration');
    for (const use of onePerPlace(declarations)) rewriteHeader(use, change, false, out);
    for (const flow of distinctBy(reach.flows, (one) => `${one.kind} ${placeKey(one)}`)) {
      if (flow.kind === 'anonymous') rewriteHeader(flow, change, true, out);
      else if (flow.kind === 'call' || flow.kind === 'bare call') await rewriteCall(flow, type, change, out);
    }
    const places = [...reach.flows.filter(({ kind }) => kind === 'routine'), ...reach.handlers];
    return {
      names: [qualifiedName(type.symbol)],
      routines: [{ found: narrowed(found, reach.routines), change }],
      places,
      out,
    };
  });
}
