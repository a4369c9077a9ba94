// Skip lists over ancestor chains, so that a member lookup is not linear in the depth of the hierarchy.
import { cached, remembered } from '../../../base/collections.ts';
import { heritageOf } from '../types/heritage.ts';
import type { Heritage, StructBody, StructType, Type } from '../types/types.ts';

/** A member's folded name, or the body of an ancestor. */
export type Sought = string | StructBody;

/** A run of consecutive ancestors whose members are all known. */
interface Stretch {
  holds: Set<Sought>;
  last: StructType;
}

/**
 * A stretch starts above each type whose depth is a multiple of its length. Ordinary hierarchies are too shallow to
 * have any.
 */
const SHORTEST = 16;
const LENGTHS = [SHORTEST ** 3, SHORTEST ** 2, SHORTEST];

const stretches = new WeakMap<Heritage, Map<number, Stretch | undefined>>();

function stretchAbove(type: StructType, length: number): Stretch | undefined {
  const holds = new Set<Sought>();
  let last = type;
  for (let i = 0; i < length; i++) {
    const { ancestor } = heritageOf(last);
    if (ancestor?.kind !== 'struct') return undefined;
    const { body } = ancestor;
    if (body.module.facts.partial || body.module.doubtAbout('')) return undefined;
    holds.add(body);
    for (const key of body.table.keys()) holds.add(key);
    if (i === 0 || body.module !== last.body.module) for (const key of body.module.skippedKeys) holds.add(key);
    last = ancestor;
  }
  return { holds, last };
}

function strideFrom(type: StructType, heritage: Heritage, sought: () => readonly Sought[]): StructType | undefined {
  const { depth } = heritage;
  if (!depth || depth % SHORTEST !== 0) return undefined;
  const known = remembered(stretches, heritage, () => new Map<number, Stretch | undefined>());
  for (const length of LENGTHS) {
    const stretch = depth % length === 0 && cached(known, length, () => stretchAbove(type, length));
    if (stretch && !sought().some((one) => stretch.holds.has(one))) return stretch.last;
  }
  return undefined;
}

/** The next ancestor to search, skipping those that are known to contain nothing that is sought. */
export function nextAncestor(type: Type, sought: () => readonly Sought[]): Type | undefined {
  for (let current = type; current.kind === 'struct'; ) {
    const heritage = heritageOf(current);
    const further = strideFrom(current, heritage, sought);
    if (!further) return heritage.ancestor;
    current = further;
  }
  return undefined;
}
