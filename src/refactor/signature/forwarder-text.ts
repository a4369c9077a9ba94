// Writes a routine that has another's old signature and only calls that one. Its headers are copies of the other's.

import { cached, distinctBy } from '../../base/collections.ts';
import { placeKey } from '../../base/location.ts';
import { withLineFeeds } from '../../edit/text/text-file.ts';
import {
  CALLING_CONVENTIONS,
  type Index,
  isCode,
  isConditional,
  switchesOf,
  type Token,
  tokenAt,
} from '../../indexer/index.ts';
import { bindableInstances } from '../../query/targets/instances.ts';
import { inEachInstance } from '../../query/targets/target.ts';
import { usesDelphiSyntax } from '../members/collisions.ts';
import { bodiesEdit } from '../members/member.ts';
import { qualifierOf } from '../members/new-members.ts';
import type { Code } from '../text/code.ts';
import { linesAbove } from '../text/copy.ts';
import { codeBeside, codeOf, type Extent, extentsOf } from '../text/extent.ts';
import { underConditions } from '../text/tokens.ts';
import { isRoutine, type Routine } from './obstacles.ts';
import { headerAt, unreadable, type WrittenHeader } from './parameters.ts';
import type { Rewrites } from './rewrites.ts';

export interface Forwarder {
  callee: Routine;
  /** It is named as the callee is, with this at the end. */
  suffix: string;
  /** What it passes. */
  texts: readonly string[];
  /** Code above the end of the callee's body, or in another unit, names it. */
  isNamedEarly: boolean;
}

/** They say how a routine is bound or compiled. All others, which may be macros, say how it is called. */
const OWN_DIRECTIVES = new Set(
  (
    'abstract assembler deprecated dynamic enumerator experimental final forward inline library movenext noinline ' +
    'noreturn nostackframe overload override platform reintroduce virtual'
  ).split(' '),
);

interface Copy {
  routine: Routine;
  header: WrittenHeader;
  /** The last token of its directives in this instance. */
  compiledEnd: number;
  extent: Extent;
}

/** The last token of a header's directives. A branch that is not compiled may have further ones. */
function directivesEnd({ header: { code, keyword }, compiledEnd }: Copy): number {
  const isDirective = ({ key }: Token): boolean =>
    key === ';' || OWN_DIRECTIVES.has(key) || CALLING_CONVENTIONS.has(key);
  const end = code.next(compiledEnd + 1, (token) => !isDirective(token) && isCode(token) && token.kind !== 'string');
  const last = code.previous(end, (token, place) => place === compiledEnd || isDirective(token));
  return code.next(last, ({ branch }) => branch === code.at(keyword).branch);
}

function headerText(copy: Copy, suffix: string, qualifier = ''): string {
  const { code, keyword, nameEnd, list, result } = copy.header;
  const before = codeBeside(code, keyword, -1);
  const { start } = code.at(code.tokens[before]?.key === 'class' && copy.routine.symbol.isClass ? before : keyword);
  const [name, end] = [code.at(nameEnd), result?.end ?? code.at(list?.close ?? nameEnd).end];
  const slice = (from: number, to: number): string => withLineFeeds(code.source.text.slice(from, to));
  const directives = code.tokens.slice(
    code.next(nameEnd, (token) => token.start >= end),
    directivesEnd(copy) + 1,
  );
  const isKept = ({ kind, key }: Token): boolean =>
    kind === 'word' && !OWN_DIRECTIVES.has(key) && (key !== 'static' || !qualifier);
  const isConditioned = directives.some((token) => isKept(token) && token.branch !== code.at(keyword).branch);
  const kept = directives.map((token) =>
    isKept(token) ? ` ${token.text};` : isConditioned && isConditional(token) ? ` ${token.text}` : '',
  );
  const signature = slice(start, name.start) + qualifier + name.text + suffix + slice(name.end, end);
  return `${qualifier ? '' : code.source.indentAt(start)}${signature};${kept.join('')}`;
}

function bodyText(copy: Copy, { callee, suffix, texts }: Forwarder, qualifier = ''): string {
  const { code, keyword } = copy.header;
  const { unit, symbol } = copy.routine;
  const indent = qualifier ? '' : code.source.indentAt(code.at(keyword).start);
  const name = code.at(copy.header.nameEnd).text;
  const hasResultVariable = usesDelphiSyntax(unit) || switchesOf(unit).mode === 'objfpc';
  const target = symbol.hasResult ? `${hasResultVariable ? 'Result' : name + suffix} := ` : '';
  const list = texts.length > 0 || callee.symbol.hasResult ? `(${texts.join(', ')})` : '';
  const lines = ['begin', `${code.step}${target}${name}${list};`, 'end;'].map((line) => indent + line);
  return [headerText(copy, suffix, qualifier), ...lines].join('\n');
}

/** Each header of the routine, in whichever configuration. Throws QueryError. */
async function copiesOf(index: Index, callee: Routine): Promise<Copy[]> {
  const extents = await extentsOf(index, callee);
  const headers = inEachInstance(index, callee, bindableInstances(index, callee.id))
    .filter(isRoutine)
    .flatMap((routine) => {
      const { unit, symbol } = routine;
      return [symbol, index.semantics.bodyIn(unit, symbol) ?? symbol].map(({ name, header }) => ({
        routine,
        span: header,
        ...index.units.locate(unit, name.at),
      }));
    });
  return distinctBy(headers, placeKey).map(({ routine, span, ...place }) => {
    const code = codeOf(index, routine.unit, place.file);
    const [name, range] = [tokenAt(code.tokens, place), code.rangeOf(span)];
    const extent = extents.find(
      (one) => one.code.source.facts.file === place.file && one.head <= name && name <= one.tail,
    );
    if (!range || !extent) throw unreadable(index, place);
    return { routine, header: headerAt(index, routine.unit, place), compiledEnd: range.last, extent };
  });
}

function conditioned({ header: { code, keyword } }: Copy, text: string, place: number): string {
  return underConditions(text, code.at(keyword).branch, code.tokens[place]?.branch);
}

/** Each part goes right below the callee's. Throws QueryError. */
export async function writeForwarder(forwarder: Forwarder, out: Rewrites): Promise<void> {
  const { index } = out;
  const { callee, suffix, isNamedEarly } = forwarder;
  const copies = await copiesOf(index, callee);
  const below = new Map<Extent, { code: Code; place: number; texts: string[] }>();
  for (const copy of copies) {
    const { routine, extent } = copy;
    const { symbol, unit } = routine;
    const { code } = extent;
    const add = (text: string, gap = ''): void => {
      const place = Math.max(extent.last, directivesEnd(copy));
      const entry = cached(below, extent, () => ({ code, place, texts: [] }));
      entry.texts.push(gap + conditioned(copy, text, entry.place));
    };
    const isForward = symbol.hasDirective('forward') || extent.part === 'body';
    const declaration = headerText(copy, suffix) + (isForward ? ' forward;' : '');
    if (extent.part === 'body') add(bodyText(copy, forwarder), '\n');
    else if (symbol.owner || isNamedEarly) add(declaration);
    if (isNamedEarly && copies.every((other) => other.extent.part === 'body'))
      out.add(code, linesAbove(code, extent.first, `${conditioned(copy, declaration, extent.first - 1)}\n`));
    if (!symbol.hasDirective('abstract') || symbol.parent?.kind !== 'type') continue;
    const text = bodyText(copy, forwarder, `${qualifierOf(symbol.parent, usesDelphiSyntax(unit))}.`);
    const body = bodiesEdit(index, unit, symbol.parent, [{ text, branch: code.at(copy.header.keyword).branch }]);
    if (body) out.add(body.code, body.edit);
  }
  for (const { code, place, texts } of below.values()) out.add(code, code.linesAfter(place, texts.join('\n')));
}
