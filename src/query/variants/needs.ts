// A question finds out on its way which variants it needs. It says so here, and is then asked again on an index that has
// them. Where nobody listens, as on an overlay, it goes on matching inactive code by spelling.
import { cached, remembered } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import type { Index, VariantRequest } from '../../indexer/index.ts';
import { withScreenedVariants } from '../targets/withheld.ts';

const needs = new WeakMap<Index, VariantRequest[]>();
/** For the lists of `needingAtMost`: their distinct requests, and how many of them are too many. */
const limits = new WeakMap<VariantRequest[], { distinct: Map<string, VariantRequest>; most: number }>();

/** By a round's list, the searches that have added to it. */
const searchesDone = new WeakMap<VariantRequest[], Map<string, Set<unknown>>>();

class Restart {}

/** Whether a search for variants is due: somebody listens, and it has not run with this filter in this round. */
export function isSearchDue(index: Index, key: string, filter: unknown): boolean {
  const needed = needs.get(index);
  if (!needed) return false;
  const done = cached(
    remembered(searchesDone, needed, () => new Map()),
    key,
    () => new Set(),
  );
  return !done.has(filter) && Boolean(done.add(filter));
}

/** Whether it is worth working out what to pass to `need`. */
export function takesNeeds(index: Index): boolean {
  return needs.has(index);
}

/** Whether the question has asked for so many variants that it is going to get none. */
export function needsTooMany(index: Index): boolean {
  const limit = limits.get(needs.get(index) ?? []);
  return limit !== undefined && limit.distinct.size > limit.most;
}

function add(needed: VariantRequest[], requests: readonly VariantRequest[]): void {
  const distinct = limits.get(needed)?.distinct;
  for (const request of requests) {
    needed.push(request);
    distinct?.set(JSON.stringify(request), request);
  }
}

/** Returns whether the index lacks one of them. */
export function need(index: Index, requests: readonly VariantRequest[]): boolean {
  const lacking = requests.filter((request) => !index.variants.has(request));
  add(needs.get(index) ?? [], lacking);
  return lacking.length > 0;
}

/**
 * Runs a search for variants, unless its outcome is known: it may read every project file again. It must do nothing but
 * call `need`, and depend only on the index and on `key`.
 */
export async function needAsBefore(index: Index, key: string, search: () => Promise<void>): Promise<void> {
  const needed = needs.get(index);
  if (!needed) return;
  // Past its limit, a search is cut short.
  if (limits.has(needed)) return search();
  const known = index.variants.neededFor(key);
  if (known) return add(needed, known);
  const first = needed.length;
  await search();
  index.variants.noteNeededFor(key, needed.slice(first));
}

/**
 * For a question whose answer is safe without the variants that it asks for. It gets none of them if they come to more
 * than `most`, since each costs a reading of all that its unit imports.
 */
export async function needingAtMost<T>(
  index: Index,
  most: number,
  ask: () => Promise<T>,
): Promise<T & { lacksVariants: boolean }> {
  const outer = needs.get(index);
  const needed: VariantRequest[] = [];
  const distinct = new Map<string, VariantRequest>();
  limits.set(needed, { distinct, most });
  if (outer) needs.set(index, needed);
  try {
    const answer = await ask();
    const lacksVariants = distinct.size > most;
    if (!lacksVariants && outer) add(outer, [...distinct.values()]);
    return { ...answer, lacksVariants };
  } finally {
    if (outer) needs.set(index, outer);
  }
}

/** Ends this round early if there will be another. It saves work only. */
export function restartIfNeeded(index: Index): void {
  if (needs.get(index)?.length) throw new Restart();
}

/** For a wide search, whose every step would ask for variants: it goes by those that the index has. */
export async function withoutNeeds<T>(index: Index, ask: () => Promise<T>): Promise<T> {
  const outer = needs.get(index);
  needs.delete(index);
  try {
    return await ask();
  } finally {
    if (outer) needs.set(index, outer);
  }
}

/** Asks until the question needs no more variants. A refusal counts only in the last round. */
export async function inVariants<T>(
  start: Index,
  ask: (index: Index) => Promise<T> | T,
): Promise<{ index: Index; answer: T }> {
  for (let index = start; ; ) {
    const [outer, needed] = [needs.get(index), [] as VariantRequest[]];
    needs.set(index, needed);
    try {
      const answer = await ask(index);
      if (needed.length === 0) return { index, answer };
    } catch (error) {
      if (needed.length === 0 || !(error instanceof Restart || error instanceof QueryError)) throw error;
    } finally {
      if (outer) needs.set(index, outer);
      else needs.delete(index);
    }
    index = await withScreenedVariants(index, needed);
  }
}
