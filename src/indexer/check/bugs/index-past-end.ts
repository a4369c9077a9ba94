// index-past-end: an index reaches Count or Length where the last one is one less.

import { defaultProperties } from '../../bind/lookup/properties.ts';
import { boundsOf } from '../../bind/types/constants.ts';
import { type Code, descendantsOf, lastKeyOf } from '../../syntax/children.ts';
import type { Expression, Statement } from '../../syntax/tree.ts';
import { Conditions } from '../flow/conditions.ts';
import { variableKeyOf } from '../flow/meanings.ts';
import { isWrite } from '../flow/steps.ts';
import type { Body } from './body.ts';
import { descendsFrom, isOfLibrary, mayBeNextGen } from './classes.ts';

type Indexing = Expression & { kind: 'index' };

/** `base + offset`. Without a base it is a constant. */
interface Sum {
  base: Expression | undefined;
  offset: number;
}

/** The greatest value that an index takes, and the least if that is constant. */
interface Reach {
  top: Sum;
  bottom: number | undefined;
  /** What to correct. */
  where: Expression;
}

const COUNTED_BY_COUNT = /^(items?|strings|objects|names|valuefromindex|keynames|list|fields|checked|selected)$/;
const LISTS = [
  'tstrings',
  'tlist',
  'tfplist',
  'tcollection',
  'tinterfacelist',
  'tfields',
  'tlistitems',
  'ttreenodes',
  'tmenuitem',
  'tfpslist',
];
const GROWS = /^(add\w*|insert\w*|append|setlength)$/;
const COMPARISONS = new Set(['<', '<=', '>', '>=', '=', '<>', 'in']);

function sumOf(node: Expression, body: Body): Sum {
  const { meanings } = body;
  const constant = meanings.ordinal(node);
  if (constant !== undefined) return { base: undefined, offset: constant };
  const call = meanings.call(node);
  const step = { pred: -1, succ: 1 }[call?.intrinsic ?? ''];
  const isSum = node.kind === 'binary' && (node.operator === '+' || node.operator === '-');
  const [inner, added] = isSum
    ? [node.left, (meanings.ordinal(node.right) ?? Number.NaN) * (node.operator === '+' ? 1 : -1)]
    : [call?.args[0], step ?? Number.NaN];
  if (!inner || Number.isNaN(added)) return { base: node, offset: 0 };
  const { base, offset } = sumOf(inner, body);
  return { base, offset: offset + added };
}

function isSame(first: Expression | undefined, second: Expression | undefined, { meanings }: Body): boolean {
  const keyOf = (node: Expression | undefined): string => (node ? new Conditions(meanings).subjectOf(node).key : '');
  return keyOf(first) === keyOf(second);
}

const holderOf = (node: Expression): Expression | undefined => (node.kind === 'member' ? node.object : undefined);

/** By how much `Length(X)` or `High(X)` exceeds the last index of an array or a string. */
function excessOfIntrinsic(size: Expression, { object }: Indexing, body: Body): number | undefined {
  const { intrinsic, args = [] } = body.meanings.call(size) ?? {};
  const type = body.meanings.type(object);
  if (!isSame(args[0], object, body) || (type.kind !== 'array' && type.kind !== 'string')) return undefined;
  if (intrinsic === 'high') return 0;
  // The length of a static array is no constant only where its bounds are not known.
  const isStatic = type.kind === 'array' && type.flavor === 'static';
  return intrinsic === 'length' && !isStatic ? Number(type.kind === 'array') : undefined;
}

/** `SetLength(Copies, Count + 1)` shows that the count is meant as the last index. */
function isTakenPlusOne(size: Expression, body: Body): boolean {
  return body.nodesOf('binary').some((node) => {
    const { base, offset } = sumOf(node, body);
    return offset === 1 && isSame(base, size, body);
  });
}

/** Whether a property such as `Count` or `ControlCount` counts what is indexed at a position, from 0. */
function counts(
  size: Expression,
  { object, args }: Indexing,
  position: number,
  bottom: number | undefined,
  body: Body,
): boolean {
  const { meanings } = body;
  const [, stem] = /^(\w*)count$/.exec(size.kind === 'call' ? '' : lastKeyOf(size)) ?? [];
  const found = meanings.found(size);
  if (stem === undefined || !found?.owner) return false;
  const [holder, key] = [holderOf(size), lastKeyOf(object)];
  const type = meanings.type(object);
  const isDefault = holder !== undefined && isSame(holder, object, body) && type.kind === 'struct';
  const indexed = (isDefault ? defaultProperties(type, body.site, object.start)[0] : meanings.found(object)) ?? found;
  const isLibraryList =
    [found, indexed].every(({ symbol }) => isOfLibrary(symbol)) && (stem !== '' || descendsFrom(found.owner, ...LISTS));
  // Collections of COM and of users may start at 1.
  if (!isLibraryList && (bottom !== 0 || isTakenPlusOne(size, body))) return false;
  const isSibling = meanings.found(object)?.symbol.kind === 'property' && isSame(holder, holderOf(object), body);
  if (args.length === 2) return isSibling && key === 'cells' && stem === ['col', 'row'][position];
  if (stem) return isSibling && [`${stem}s`, `${stem}es`, `${stem.slice(0, -1)}ies`, stem].includes(key);
  return isDefault || (isSibling && COUNTED_BY_COUNT.test(key));
}

function faultOf(
  node: Indexing,
  position: number,
  { top, bottom }: Reach,
  body: Body,
): 'past-end' | 'before-start' | undefined {
  const type = body.meanings.type(node.object);
  const { base, offset } = top;
  if (!base) {
    const bounds = position === 0 && type.kind === 'array' && type.index && boundsOf(type.index);
    // `array[0..0]` stands for an array of any length.
    const isOpenEnded = !bounds || bounds.min === bounds.max || node.object.kind === 'dereference';
    return !isOpenEnded && offset > bounds.max ? 'past-end' : undefined;
  }
  const ofIntrinsic = position === 0 ? excessOfIntrinsic(base, node, body) : undefined;
  const excess = ofIntrinsic ?? (counts(base, node, position, bottom, body) ? 1 : undefined);
  if (excess === undefined) return undefined;
  if (excess + offset > 0) return 'past-end';
  const isLongString = type.kind === 'string' && type.format !== 'short';
  const startsEarly = isLongString && bottom === 0 && lastKeyOf(base) === 'length';
  return startsEarly && !hasZeroBasedStrings(node, body) ? 'before-start' : undefined;
}

function hasZeroBasedStrings({ start }: Indexing, { module }: Body): boolean {
  const chosen = module.switchesAt(start).zerobasedstrings;
  return chosen ? chosen === 'on' : mayBeNextGen(module);
}

function checkIndex(node: Indexing, position: number, reach: Reach, body: Body): void {
  const parent = body.parents().get(node);
  // The address just past the end is a usual bound.
  const fault = parent?.kind === 'unary' && parent.operator === '@' ? undefined : faultOf(node, position, reach, body);
  const holder =
    node.object.kind === 'member' && reach.top.base && isSame(holderOf(reach.top.base), node.object.object, body)
      ? node.object.object
      : node.object;
  if (fault) body.report(body.blame(reach.where), fault, ('name' in holder && holder.name?.text) || 'the list');
}

/** Whether the code may make any list or array longer. */
function mayGrow(code: readonly Code[]): boolean {
  return code.some((node) => (node.kind === 'name' || node.kind === 'member') && GROWS.test(node.name.key));
}

/** Whether the code makes this very list or array longer. */
function grows({ object }: Indexing, code: readonly Code[], body: Body): boolean {
  return code.some((node) => {
    if (node.kind !== 'call' || !GROWS.test(lastKeyOf(node))) return false;
    const grown = lastKeyOf(node) === 'setlength' ? node.args[0] : holderOf(node.callee);
    return grown !== undefined && (isSame(grown, object, body) || isSame(grown, holderOf(object), body));
  });
}

/** What `Inc`, `Dec` or `X := X + Y` changes. */
function accumulatedBy(node: Code, body: Body): Expression | undefined {
  if (node.kind === 'call') return /^(inc|dec)$/.test(lastKeyOf(node)) ? node.args[0] : undefined;
  const isSum = node.kind === 'assign' && node.value.kind === 'binary' && isSame(node.value.left, node.target, body);
  return isSum ? node.target : undefined;
}

/** A loop that is left when a running total is reached, as in a weighted choice, may never get to its bound. */
function endsByTotal(code: readonly Code[], body: Body): boolean {
  const totals = new Set(code.flatMap((node) => accumulatedBy(node, body) ?? []).map(lastKeyOf));
  const spells = (part: Code | undefined, isWanted: (key: string) => boolean): boolean =>
    [...descendantsOf([part]).keys()].some((node) => node.kind === 'name' && isWanted(node.name.key));
  return code.some(
    (node) =>
      node.kind === 'if' &&
      node.branches.some(({ condition }) => spells(condition, (key) => totals.has(key))) &&
      spells(node, (key) => key === 'break' || key === 'exit'),
  );
}

/** A loop from 1 that spells out `Length(S) + 1` reads the #0 of a long string on purpose. */
function readsTerminator(node: Indexing, { top, bottom }: Reach, body: Body): boolean {
  const [type, parent] = [body.meanings.type(node.object), body.parents().get(node)];
  const isWritten = parent?.kind === 'assign' && parent.target === node;
  return type.kind === 'string' && type.format !== 'short' && bottom === 1 && top.offset === 1 && !isWritten;
}

function checkLoop(loop: Statement, counter: string, reach: Reach, body: Body): void {
  const { meanings } = body;
  const code = [...descendantsOf(['body' in loop ? loop.body : undefined].flat()).keys()];
  const offsetIn = (node: Expression): number | undefined => {
    const { base, offset } = sumOf(node, body);
    return base && meanings.place(base)?.key === counter ? offset : undefined;
  };
  const isFirstRound = (side: Expression): boolean =>
    reach.bottom !== undefined && meanings.ordinal(side) === reach.bottom;
  // `if I > 0` keeps nothing from the end, but it does keep a string from its start.
  const isTest = (node: Code): boolean => {
    if (node.kind === 'case') return offsetIn(node.selector) !== undefined;
    if (node.kind !== 'binary' || !COMPARISONS.has(node.operator)) return false;
    if (isFirstRound(node.right) && lastKeyOf(reach.top.base) !== 'length') return false;
    return (offsetIn(node.left) ?? offsetIn(node.right)) !== undefined;
  };
  const isChange = (node: Code): boolean =>
    (node.kind === 'assign' && offsetIn(node.target) !== undefined) ||
    (node.kind === 'call' &&
      /^(inc|dec)$/.test(lastKeyOf(node)) &&
      !!node.args[0] &&
      offsetIn(node.args[0]) !== undefined);
  // A loop that takes an extra round on purpose tests for it, if only after the index.
  if (reach.top.base && reach.top.offset > 0 && code.some(isTest)) return;
  for (const node of code) {
    if (isTest(node) || isChange(node)) return;
    if (node.kind !== 'index') continue;
    for (const [position, argument] of node.args.entries()) {
      const added = offsetIn(argument);
      if (added === undefined) continue;
      const outer = [...body.around(node)];
      const isConditional = outer.slice(0, outer.indexOf(loop)).some((one) => isGuardedBy(one, node));
      // A look at the next element is often safe for a reason that the condition around it knows, or hits a string's #0.
      if (added > 0 && (isConditional || meanings.type(node.object).kind === 'string')) continue;
      const { top, bottom, where } = reach;
      if (added === 0 && readsTerminator(node, reach, body)) continue;
      const shifted = {
        where,
        top: { base: top.base, offset: top.offset + added },
        bottom: bottom === undefined ? undefined : bottom + added,
      };
      if (!faultOf(node, position, shifted, body) || endsByTotal(code, body)) continue;
      if (!(bottom === undefined ? mayGrow(code) : grows(node, code, body))) checkIndex(node, position, shifted, body);
    }
  }
}

/** Whether it runs only after a condition of `outer`. */
function isGuardedBy(outer: Code, { start }: Code): boolean {
  if (outer.kind === 'if') return start >= (outer.branches[0]?.condition.end ?? 0);
  if (outer.kind === 'binary')
    return (outer.operator === 'and' || outer.operator === 'or') && start >= outer.right.start;
  return outer.kind === 'case';
}

/** A local that is assigned once stands for its value, unless something may have grown since. */
function boundOf(node: Expression, body: Body): Sum {
  const sum = sumOf(node, body);
  const place = sum.base && body.meanings.place(sum.base);
  if (!place || !body.owns(place)) return sum;
  const writes = [...(body.accesses().get(place.key) ?? []), ...body.innerAccessesOf(place.key)].filter(({ use }) =>
    isWrite(use),
  );
  const value = writes.length === 1 && writes[0]?.use.how === 'assigned' ? writes[0].use.value : undefined;
  if (!value) return sum;
  const { base, offset } = sumOf(value, body);
  const since = [...body.parents().keys()].filter(({ start }) => value.end <= start && start < node.start);
  const measured = base?.kind === 'call' ? base.args[0] : base && holderOf(base);
  const isPassed = (one: Code): boolean =>
    one.kind === 'call' && measured !== undefined && one.args.some((argument) => isSame(argument, measured, body));
  return mayGrow(since) || since.some(isPassed) ? sum : { base, offset: offset + sum.offset };
}

export function checkIndexes(body: Body): void {
  const { meanings } = body;
  for (const loop of body.nodesOf('for')) {
    const { variable } = loop;
    const counter = variable.kind === 'declared' ? variableKeyOf(variable.name) : meanings.place(variable.target)?.key;
    const [from, to] = [boundOf(loop.from, body), boundOf(loop.to, body)];
    const isDownward = to.base ? false : from.base !== undefined || from.offset > to.offset;
    const [top, other] = isDownward ? [from, to] : [to, from];
    // `for I := Count to 9` fills a list up.
    if (!counter || (isDownward && from.base && to.offset > 1)) continue;
    checkLoop(
      loop,
      counter,
      { top, bottom: other.base ? undefined : other.offset, where: isDownward ? loop.from : loop.to },
      body,
    );
  }
  for (const loop of body.nodesOf('while')) {
    const { condition } = loop;
    const counter = condition.kind === 'binary' && condition.operator === '<=' && meanings.place(condition.left)?.key;
    if (counter)
      checkLoop(loop, counter, { top: boundOf(condition.right, body), bottom: undefined, where: condition }, body);
  }
  for (const node of body.nodesOf('index')) {
    const top = node.args[0] && sumOf(node.args[0], body);
    if (!top?.base || node.args.length > 1 || meanings.type(node.object).kind === 'string') continue;
    const reach = { top, bottom: undefined, where: node };
    // A grid keeps the row that it has just dropped, and code clears it.
    const setsSize = ({ target, end }: Statement & { kind: 'assign' }): boolean =>
      end <= node.start && isSame(target, top.base, body);
    if (faultOf(node, 0, reach, body) && !body.nodesOf('assign').some(setsSize)) checkIndex(node, 0, reach, body);
  }
}
