// A uses clause in all its branches, and the proof that an edit of its punctuation is right in each of them.
import { foldName } from '../../indexer/index.ts';
import type { Code } from '../text/code.ts';
import { isCode, isConditional, type Token } from '../text/tokens.ts';

/** A keyword, a comma, a semicolon, a whole entry, or a conditional directive. Places are token numbers. */
export interface Item {
  kind: 'uses' | ',' | ';' | 'entry' | 'if' | 'else' | 'endif';
  first: number;
  last: number;
  /** Of an entry: its folded, dotted name. */
  key?: string;
}

export type Mark = 'uses' | ',' | ';';

/** What an edit does to a clause's items. */
export interface Revision {
  removed: ReadonlySet<Item>;
  before?: ReadonlyMap<Item, Mark>;
  after?: ReadonlyMap<Item, Mark>;
}

export interface Clause {
  items: Item[];
  /** In some branch there is no clause. */
  mayLack: boolean;
  /** A conditional that starts in or before the clause holds other code too. */
  runsOn: boolean;
}

type State = 'before' | 'wantsEntry' | 'hasEntry' | 'done' | 'wrong';

const STEPS: Partial<Record<State, Partial<Record<Item['kind'], State>>>> = {
  before: { uses: 'wantsEntry' },
  wantsEntry: { entry: 'hasEntry' },
  hasEntry: { ',': 'wantsEntry', ';': 'done' },
};

/** The states that a reading can be in, as it goes every way through the conditionals. */
class Paths<T extends string> {
  states: Set<T>;
  private readonly open: { entering: Set<T>; leaving: T[]; hasElse: boolean }[] = [];

  constructor(start: T) {
    this.states = new Set([start]);
  }

  get depth(): number {
    return this.open.length;
  }

  step(next: (state: T) => T): void {
    this.states = new Set([...this.states].map(next));
  }

  pass({ kind, text }: Token): void {
    if (kind === 'if') this.open.push({ entering: this.states, leaving: [], hasElse: false });
    const inner = this.open.at(-1);
    if (!inner || kind === 'if') return;
    inner.leaving.push(...this.states);
    if (kind === 'endif') this.open.pop();
    else inner.hasElse = !/if/i.test(/\$\w+/.exec(text)?.[0] ?? '');
    this.states =
      kind === 'else' ? inner.entering : new Set([...inner.leaving, ...(inner.hasElse ? [] : inner.entering)]);
  }
}

function entryAt(code: Code, first: number): Item {
  const following = (place: number): number => code.next(place + 1, ({ kind }) => kind !== 'comment');
  const keyAt = (place: number): string | undefined => code.tokens[place]?.key;
  const parts = [code.at(first).text];
  let last = first;
  while (keyAt(following(last)) === '.') {
    last = following(following(last));
    parts.push(code.at(last).text);
  }
  if (keyAt(following(last)) === 'in') {
    last = following(following(last));
    // The IDE notes the unit's form there.
    const remark = code.tokens[last + 1];
    if (remark?.kind === 'comment' && remark.text.startsWith('{') && !code.source.startsLine(remark.start)) last++;
  }
  return { kind: 'entry', first, last, key: parts.map(foldName).join('.') };
}

/** Reads what follows the token `after`. `keyword` is `contains` in a package. */
export function readClause(code: Code, after: number, keyword: string): Clause {
  const paths = new Paths<'before' | 'inside' | 'done' | 'past'>('before');
  const items: Item[] = [];
  let runsOn = false;
  for (let place = after + 1; place < code.tokens.length; place++) {
    const token = code.at(place);
    const { states, depth } = paths;
    if ((depth === 0 && !states.has('before') && !states.has('inside')) || token.key === 'implementation') break;
    if (token.kind === 'else' && depth === 0) {
      // Another branch's header.
      place = code.next(place, ({ kind, branch }) => kind === 'endif' && branch === token.branch?.parent);
    } else if (isConditional(token)) {
      if (depth > 0 || token.kind === 'if') items.push({ kind: token.kind as Item['kind'], first: place, last: place });
      paths.pass(token);
    } else if (token.key === keyword && states.has('before')) {
      items.push({ kind: 'uses', first: place, last: place });
      paths.step((state) => (state === 'before' ? 'inside' : state));
    } else if (isCode(token) && states.has('inside')) {
      const isMark = token.key === ',' || token.key === ';';
      const item: Item = isMark ? { kind: token.key as Mark, first: place, last: place } : entryAt(code, place);
      items.push(item);
      place = item.last;
      if (item.kind === ';') paths.step((state) => (state === 'inside' ? 'done' : state));
    } else if (isCode(token)) {
      runsOn ||= depth > 0;
      paths.step((state) => (state === 'before' ? 'past' : state));
    }
  }
  const found = items.some(({ kind }) => kind === 'uses');
  return { items: found ? items : [], mayLack: paths.states.has('before') || paths.states.has('past'), runsOn };
}

/** Whether the revised clause is well formed on every way through the conditionals on which it is so now. */
export function isSound(code: Code, { items }: Clause, { removed, before, after }: Revision): boolean {
  const paths = new Paths<`${State} ${State}`>('before before');
  const advance = (state: State, kind: Item['kind'] | undefined): State =>
    kind ? (STEPS[state]?.[kind] ?? 'wrong') : state;
  const split = (pair: string): [State, State] => pair.split(' ') as [State, State];
  for (const item of items) {
    if (isConditional(code.at(item.first))) paths.pass(code.at(item.first));
    else {
      const revised = [before?.get(item), removed.has(item) ? undefined : item.kind, after?.get(item)];
      paths.step((pair) => `${advance(split(pair)[0], item.kind)} ${revised.reduce(advance, split(pair)[1])}`);
    }
  }
  const isWhole = (state: State): boolean => state === 'before' || state === 'done';
  const pairs = [...paths.states].map(split).filter(([now]) => isWhole(now));
  return pairs.some(([now]) => now === 'done') && pairs.every(([, then]) => isWhole(then));
}
