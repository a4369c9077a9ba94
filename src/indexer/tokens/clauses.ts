// Reads `uses`, `contains` and `requires` clauses as they are written, in all their branches.
import { foldName } from '../language/names.ts';
import { isCode, isConditional, isDirective, type Operand, operandAt, type Token } from './tokens.ts';

/** A keyword, a comma, a semicolon, a whole entry, or a conditional directive. `first` and `last` number its tokens. */
export interface ClauseItem {
  kind: 'uses' | ',' | ';' | 'entry' | 'if' | 'else' | 'endif';
  first: number;
  last: number;
  /** Of an entry: its folded, dotted name. */
  key?: string;
}

export interface ClauseEntry extends ClauseItem {
  kind: 'entry';
  key: string;
  /** What follows `in`. Each branch of a conditional can have its own. */
  paths: Operand[];
}

export interface Clause {
  items: ClauseItem[];
  /** In some branch there is no clause. */
  mayLack: boolean;
  /** A conditional that starts in or before the clause holds other code too. */
  runsOn: boolean;
}

/** The set of states that a clause reader can be in, as it follows every path through the conditionals at once. */
export class BranchStates<T extends string> {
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

  /** Takes a conditional directive. */
  pass(token: Token): void {
    const { kind } = token;
    if (kind === 'if') this.open.push({ entering: this.states, leaving: [], hasElse: false });
    const inner = this.open.at(-1);
    if (!inner || kind === 'if') return;
    inner.leaving.push(...this.states);
    if (kind === 'endif') this.open.pop();
    else inner.hasElse = isDirective(token, 'else', 'elsec');
    this.states =
      kind === 'else' ? inner.entering : new Set([...inner.leaving, ...(inner.hasElse ? [] : inner.entering)]);
  }
}

function pathsAfter(tokens: readonly Token[], name: number): Operand[] {
  const paths: Operand[] = [];
  let followsIn = false;
  for (let place = name + 1, token = tokens[place]; token; token = tokens[++place]) {
    if (token.key === 'in') followsIn = true;
    else if (followsIn && token.kind === 'string') paths.push(operandAt(token.text, token.start));
    else if (isCode(token)) break;
  }
  return paths;
}

/** The entry whose name starts at a token. It need not be in a clause, as an include can hold a part of one. */
export function entryAt(tokens: readonly Token[], first: number): ClauseEntry {
  const following = (place: number): number => {
    let next = place + 1;
    while (tokens[next]?.kind === 'comment') next++;
    return next;
  };
  let last = first;
  const takes = (key: string, kind: Token['kind']): boolean => {
    const second = following(following(last));
    const fits = tokens[following(last)]?.key === key && tokens[second]?.kind === kind;
    if (fits) last = second;
    return fits;
  };
  const parts = [first];
  while (takes('.', 'word')) parts.push(last);
  const paths = tokens[first]?.key === 'in' || tokens[first]?.kind !== 'word' ? [] : pathsAfter(tokens, last);
  if (takes('in', 'string')) {
    // The IDE notes the unit's form there.
    const remark = tokens[last + 1];
    if (remark?.kind === 'comment' && remark.text.startsWith('{') && remark.line === tokens[last]?.line) last++;
  }
  return { kind: 'entry', first, last, key: parts.map((part) => foldName(tokens[part]?.text ?? '')).join('.'), paths };
}

/** Reads the clause that follows the token `after`, if one does. */
export function readClause(tokens: readonly Token[], after: number, keyword: string): Clause {
  const ways = new BranchStates<'before' | 'inside' | 'done' | 'past'>('before');
  const items: ClauseItem[] = [];
  let runsOn = false;
  for (let place = after + 1; place < tokens.length; place++) {
    const token = tokens[place] as Token;
    const { states, depth } = ways;
    const add = (kind: string): number => items.push({ kind: kind as ClauseItem['kind'], first: place, last: place });
    if ((depth === 0 && !states.has('before') && !states.has('inside')) || token.key === 'implementation') break;
    if (token.kind === 'else' && depth === 0) {
      // Another branch's header.
      const closes = ({ kind, branch }: Token): boolean => kind === 'endif' && branch === token.branch?.parent;
      while (place < tokens.length && !closes(tokens[place] as Token)) place++;
    } else if (isConditional(token)) {
      if (depth > 0 || token.kind === 'if') add(token.kind);
      ways.pass(token);
    } else if (token.key === keyword && states.has('before')) {
      add('uses');
      ways.step((state) => (state === 'before' ? 'inside' : state));
    } else if (isCode(token) && states.has('inside')) {
      if (token.key === ',' || token.key === ';') add(token.key);
      else items.push(entryAt(tokens, place));
      place = (items.at(-1) as ClauseItem).last;
      if (token.key === ';') ways.step((state) => (state === 'inside' ? 'done' : state));
    } else if (isCode(token)) {
      runsOn ||= depth > 0;
      ways.step((state) => (state === 'before' ? 'past' : state));
    }
  }
  const found = items.some(({ kind }) => kind === 'uses');
  return { items: found ? items : [], mayLack: ways.states.has('before') || ways.states.has('past'), runsOn };
}

/** The entries of all clauses, in the order of the text. */
export function clauseEntriesOf(tokens: readonly Token[]): ClauseEntry[] {
  // The words of a package are not reserved. Each branch can have its own header.
  const isPackage =
    tokens.some(({ key, branch }) => key === 'package' && branch) || tokens.find(isCode)?.key === 'package';
  const keywords = isPackage ? ['uses', 'requires', 'contains'] : ['uses'];
  const read = new Map<number, ClauseItem>();
  for (const [place, { key }] of tokens.entries()) {
    if (!keywords.includes(key) || tokens[place - 1]?.key === '.' || read.has(place)) continue;
    for (const item of readClause(tokens, place - 1, key).items) read.set(item.first, item);
  }
  const isEntry = (item: ClauseItem): item is ClauseEntry =>
    item.kind === 'entry' && tokens[item.first]?.kind === 'word' && item.key !== 'in';
  return [...read.values()].filter(isEntry).sort((first, second) => first.first - second.first);
}
