// Small helpers for maps and lazy values.

/** The map's value for the key, computed on first use. `undefined` is cached too. */
export function cached<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  const known = map.get(key);
  if (known !== undefined || map.has(key)) return known as V;
  const made = make();
  map.set(key, made);
  return made;
}

export function remembered<K extends object, V>(memo: WeakMap<K, V>, key: K, make: () => V): V {
  const value = memo.get(key) ?? make();
  memo.set(key, value);
  return value;
}

export function lazy<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The first answer that is not `undefined`. */
export function firstOf<T, R>(items: Iterable<T>, answer: (item: T) => R | undefined): R | undefined {
  for (const item of items) {
    const found = answer(item);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** Binary search: the index of the first item that fits, or else their number. All items after that one must fit too. */
export function bisect<T>(items: ArrayLike<T>, fits: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (fits(items[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The start and everything that can be reached from it, nearest first, each once. */
export function reachableFrom<T>(start: Iterable<T>, next: (item: T) => Iterable<T>): T[] {
  const reached = new Set(start);
  for (const item of reached) for (const other of next(item)) reached.add(other);
  return [...reached];
}

export function sameName(first: string, second: string): boolean {
  return first.toLowerCase() === second.toLowerCase();
}

/** By identity, and in the same order. */
export function sameItems<T>(first: readonly T[], second: readonly T[]): boolean {
  return first.length === second.length && first.every((item, i) => item === second[i]);
}

/** The first item of each key, in order. */
export function distinctBy<T>(items: readonly T[], keyOf: (item: T) => unknown): T[] {
  const seen = new Set<unknown>();
  return items.filter((item) => {
    const key = keyOf(item);
    return !seen.has(key) && seen.add(key);
  });
}

/** `flatMap` with asynchronous steps, one after the other. */
export async function flatMapInTurn<T, R>(items: Iterable<T>, step: (item: T) => Promise<readonly R[]>): Promise<R[]> {
  const results: (readonly R[])[] = [];
  for (const item of items) results.push(await step(item));
  return results.flat();
}

/** Splits wherever the key changes, so that the order stays. */
export function runsOf<T>(items: readonly T[], keyOf: (item: T) => unknown): [T, ...T[]][] {
  const runs: [T, ...T[]][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && keyOf(run[0]) === keyOf(item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}
