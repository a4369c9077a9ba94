// The text that belongs to a declaration: its attributes, directives and comments, its forward declaration, and its
// bodies.

import { cached, distinctBy, remembered } from '../../base/collections.ts';
import { refused } from '../../edit/change.ts';
import {
  bodiesOf,
  type DeclaredSymbol,
  endOfToken,
  foldName,
  type Index,
  type IndexedUnit,
  isCode,
  isDirective,
  isLocal,
  isReservedWord,
  qualifiedName,
  type Token,
  tokenAt,
} from '../../indexer/index.ts';
import type { Span } from '../../query/navigate/spans.ts';
import { bindableInstances } from '../../query/targets/instances.ts';
import { inEachInstance, type Target } from '../../query/targets/target.ts';
import { type Code, checkParses, UnitCode } from './code.ts';
import { branchesOf } from './tokens.ts';

/** A run of tokens in one file. */
export interface Extent {
  code: Code;
  /** `body` is also a routine that has no earlier header. */
  part: 'declaration' | 'forward' | 'body';
  /** Its first and last token, with the comments above and beside it. */
  first: number;
  last: number;
  /** The same without them. */
  head: number;
  tail: number;
  /** For one of several in `a, b: T`, whose tokens the others share: its name, and all the names. */
  listed?: { name: number; names: readonly number[] };
}

export const SECTION_WORDS = new Set(['type', 'const', 'var', 'threadvar', 'resourcestring', 'label']);
/** The IDE's `{ Private declarations }`, in any language. */
export const DESIGNER_REMARK = /^\W+\w+[ -]de[ck]lara\w+\W*$/i;
/** They name a declaration for C++Builder, and go with it. */
export const NAMING_DIRECTIVES = ['externalsym', 'nodefine', 'objtypename', 'noinclude'];

const opened = new WeakMap<Index, Map<string, UnitCode>>();

/** A file of a unit, read once for each question. Throws QueryError. */
export function codeOf(index: Index, unit: IndexedUnit, file: string): UnitCode {
  const known = remembered(opened, index, () => new Map<string, UnitCode>());
  return cached(known, `${unit.implementation.key} ${file}`, () => new UnitCode(index, unit, file));
}

/** A type's declaration, from its name to its last token. Throws QueryError where its bounds are not certain. */
export function openType(
  index: Index,
  unit: IndexedUnit,
  type: DeclaredSymbol,
): { code: UnitCode; range: { first: number; last: number } } {
  const name = qualifiedName(type);
  checkParses(index, unit, type.span, name);
  const code = codeOf(index, unit, index.units.locate(unit, type.name.at).file);
  const range = code.rangeOf({ start: type.name.at, end: type.span.end });
  if (!range) throw refused('uncertain-text', `${name} is spread over several files. Use edit, with old and new.`);
  return { code, range };
}

/** The token of code before (-1) or after (1) a place; -1 or the length if there is none. */
export function codeBeside(code: Code, place: number, step: 1 | -1): number {
  return step > 0 ? code.next(place + 1, isCode) : code.previous(place, isCode);
}

/** Whether a constant, type, variable, field or label is declared from this token on. */
export function startsDeclaration(code: Code, place: number): boolean {
  const token = code.tokens[place];
  const next = codeBeside(code, place, 1);
  if (token?.key === '[') return startsDeclaration(code, codeBeside(code, closerOf(code, place), 1));
  if (token?.key === 'generic' && code.tokens[next]?.kind === 'word') return startsDeclaration(code, next);
  if (token?.kind !== 'literal' && (token?.kind !== 'word' || isReservedWord(token.key) || token.key === 'operator'))
    return false;
  return [':', ',', '=', '<', ';'].includes(code.tokens[next]?.key ?? '');
}

/** The bracket that closes the `(` or `[` at a place; the length if none does. */
export function closerOf(code: Code, open: number): number {
  let depth = 0;
  return code.next(open, ({ key }) => {
    depth += key === '(' || key === '[' ? 1 : key === ')' || key === ']' ? -1 : 0;
    return depth === 0;
  });
}

function namesIt(token: Token | undefined, key: string): boolean {
  return !!token && isDirective(token, ...NAMING_DIRECTIVES) && foldName(token.directive?.operand?.value ?? '') === key;
}

/** Whether a comment stands right below one that follows code, and goes on with it. */
function continuesRemark(code: Code, place: number): boolean {
  const [above, token] = [code.tokens[place - 1], code.at(place)];
  if (token.kind !== 'comment' || above?.kind !== 'comment') return false;
  if (above.column !== token.column || endOfToken(above).line !== token.line - 1) return false;
  return !code.source.startsLine(above.start) || continuesRemark(code, place - 1);
}

/** The comments that fill the lines directly above a token, and any before it on its line. */
function commentsAbove(code: Code, head: number, symbol: DeclaredSymbol): number {
  const isHeading = ({ text }: Token): boolean =>
    DESIGNER_REMARK.test(text) || foldName(text.replace(/^\W+|\W+$/g, '')) === symbol.parent?.name.key;
  let [first, regions] = [head, 0];
  for (let place = head - 1; place >= 0; place--) {
    const token = code.at(place);
    if (token.column > code.at(head).column && continuesRemark(code, place)) break;
    const isOwn = token.kind === 'comment' ? !isHeading(token) : namesIt(token, symbol.name.key);
    // Documentation tools fold their comments in regions.
    regions += isDirective(token, 'endregion') ? 1 : isDirective(token, 'region') ? -1 : 0;
    if (regions < 0 || !(isOwn || isDirective(token, 'region', 'endregion'))) break;
    if (endOfToken(token).line < code.at(place + 1).line - 1) break;
    if (regions === 0 && code.source.startsLine(token.start)) first = place;
  }
  return first;
}

function commentsAfter(code: Code, tail: number, key: string): number {
  const isBeside = (token: Token, place: number): boolean =>
    namesIt(token, key) ||
    continuesRemark(code, place) ||
    (token.kind === 'comment' && token.line === endOfToken(code.at(place - 1)).line);
  const end = code.next(tail + 1, (token, place) => !isBeside(token, place));
  const following = code.tokens[end];
  // Then the comment may as well be about what follows.
  return following && isCode(following) && !code.source.startsLine(following.start) ? tail : end - 1;
}

/** Widens a token range to hold only whole conditionals, as where each branch has a header for one body. */
function balanced(code: Code, head: number, tail: number, symbol: DeclaredSymbol): [number, number] {
  const inside = code.tokens.slice(head, tail + 1);
  const depthOf = ({ kind, branch }: Token): number => branchesOf(branch).length - Number(kind === 'else');
  const depth = inside.reduce((least, token) => Math.min(least, depthOf(token)), Infinity);
  const first = code.previous(
    head + 1,
    (_, place) => place === 0 || branchesOf(code.at(place - 1).branch).length <= depth,
  );
  const last = code.next(tail, ({ branch }) => branchesOf(branch).length <= depth);
  const others = [...code.tokens.slice(first, head), ...code.tokens.slice(tail + 1, last + 1)].filter(isCode);
  const isOwnArm = ({ branch }: Token): boolean => branch === code.at(head).branch || branch === code.at(tail).branch;
  const declares = ({ key }: Token, i: number): boolean =>
    /^(procedure|function|constructor|destructor|property|type|var|const)$/.test(key) &&
    !others.slice(i, i + 8).some((token) => token.key === symbol.name.key);
  if (last >= code.tokens.length || others.some(isOwnArm) || others.some(declares))
    throw refused(
      'uncertain-text',
      `Conditional directives cut through ${qualifiedName(symbol)} at ${code.source.placeOf(code.at(head).start)}. Use edit.`,
    );
  return [first, last];
}

function extentAt(code: Code, part: Extent['part'], from: number, to: number, symbol: DeclaredSymbol): Extent {
  const [head, tail] = balanced(code, from, to, symbol);
  const [first, last] = [commentsAbove(code, head, symbol), commentsAfter(code, tail, symbol.name.key)];
  return { code, part, head, tail, first, last };
}

function extentOfSpan(
  index: Index,
  unit: IndexedUnit,
  symbol: DeclaredSymbol,
  part: Extent['part'],
  span: Span,
): Extent {
  const name = qualifiedName(symbol);
  checkParses(index, unit, span, name);
  const code = codeOf(index, unit, index.units.locate(unit, span.start).file);
  const range = code.rangeOf(span);
  if (!range) throw refused('uncertain-text', `${name} is spread over several files. Use edit.`);
  return extentAt(code, part, range.first, range.last, symbol);
}

/** The names of `a, b: T` or `label a, b;`. */
function namesAround(code: Code, name: number): number[] {
  const isComma = (place: number): boolean => code.tokens[place]?.key === ',';
  const names = [name];
  for (const step of [-1, 1] as const)
    for (let comma = codeBeside(code, name, step); isComma(comma); ) {
      const other = codeBeside(code, comma, step);
      names.push(other);
      comma = codeBeside(code, other, step);
    }
  return names.sort((a, b) => a - b);
}

function declarationExtent(index: Index, unit: IndexedUnit, symbol: DeclaredSymbol): Extent {
  const code = codeOf(index, unit, index.units.locate(unit, symbol.name.at).file);
  const name = code.placeOf(symbol.name.at) as number;
  if (symbol.kind === 'enumValue') {
    let skipped = name;
    const end = code.next(name, ({ key }, place) => {
      if (key === '(' && place > skipped) skipped = closerOf(code, place);
      return place > skipped && (key === ',' || key === ')');
    });
    return extentAt(code, 'declaration', name, codeBeside(code, end, -1), symbol);
  }
  const names = ['variable', 'field', 'label'].includes(symbol.kind) ? namesAround(code, name) : [name];
  const extent =
    symbol.kind === 'label'
      ? extentAt(code, 'declaration', names[0] ?? name, codeBeside(code, names.at(-1) ?? name, 1), symbol)
      : extentOfSpan(index, unit, symbol, 'declaration', symbol.span);
  return names.length > 1 ? { ...extent, listed: { name, names } } : extent;
}

function isWithin(symbol: DeclaredSymbol | undefined, outer: DeclaredSymbol): boolean {
  return !!symbol && (symbol.id === outer.id || isWithin(symbol.parent, outer));
}

/** The IDE writes `{ TOrder }` above the first method of a class. */
function withHeading(extent: Extent, { name }: DeclaredSymbol): Extent {
  const above = extent.code.tokens[extent.first - 1];
  const isHeading = above?.kind === 'comment' && foldName(above.text.replace(/^\W+|\W+$/g, '')) === name.key;
  return isHeading ? { ...extent, first: extent.first - 1 } : extent;
}

async function extentsIn(index: Index, unit: IndexedUnit, symbol: DeclaredSymbol): Promise<Extent[]> {
  const hasBodies = symbol.kind === 'routine' || symbol.kind === 'type';
  const all = hasBodies ? bodiesOf(index.semantics.moduleOf(unit.implementation), isLocal(symbol)) : [];
  const bodies = all.flatMap(({ routine, span }) => {
    if (symbol.kind === 'routine' ? routine.id !== symbol.id : !isWithin(routine, symbol)) return [];
    const extent = extentOfSpan(index, unit, routine, 'body', span);
    return symbol.kind === 'type' && routine.parent ? withHeading(extent, routine.parent) : extent;
  });
  const uses = symbol.kind === 'type' ? await index.uses.of([symbol.id], [unit]) : [];
  const forwards = uses.flatMap((use) => {
    if (use.role !== 'forward') return [];
    const code = codeOf(index, unit, use.file);
    const name = tokenAt(code.tokens, use);
    const before = codeBeside(code, name, -1);
    const end = code.next(name, ({ key }) => key === ';');
    return extentAt(code, 'forward', code.at(before).key === 'generic' ? before : name, end, symbol);
  });
  const declaration = declarationExtent(index, unit, symbol);
  const isBody = bodies.some(({ code, head }) => code === declaration.code && head === declaration.head);
  return [...forwards, ...(isBody ? [] : [declaration]), ...bodies];
}

/**
 * In every instance of its unit that the index holds, so also in the variants that were asked for. A type has the
 * bodies of its methods. Throws QueryError where the bounds are not certain.
 */
export async function extentsOf(index: Index, target: Target): Promise<Extent[]> {
  const extents: Extent[] = [];
  for (const { unit, symbol } of inEachInstance(index, target, bindableInstances(index, target.id)))
    if ('parent' in symbol) extents.push(...(await extentsIn(index, unit, symbol)));
  return distinctBy(extents, ({ code, head }) => `${head} ${code.source.facts.file}`);
}

/** As it is written, from the indent of its first line on. One of `a, b: T` becomes `a: T`. */
export function textOfExtent({ code, first, last, head, tail, listed }: Extent): string {
  const { source } = code;
  const slice = (from: number, to: number): string => source.text.slice(code.at(from).start, code.at(to).end);
  const indent = source.indentAt(code.at(first).start);
  if (!listed) return indent + slice(first, last);
  const attributes = source.text.slice(code.at(head).start, code.at(listed.names[0] ?? head).start);
  return (
    indent + attributes + code.at(listed.name).text + slice(codeBeside(code, listed.names.at(-1) ?? head, 1), tail)
  );
}
