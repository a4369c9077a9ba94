// Reads the parameters and the result of a header as they are written.

import type { Location } from '../../base/location.ts';
import { refused } from '../../edit/change.ts';
import { TextFile, withLineFeeds } from '../../edit/text/text-file.ts';
import {
  foldName,
  type Index,
  type IndexedUnit,
  isCode,
  isConditional,
  tokenAt,
  tokensOf,
} from '../../indexer/index.ts';
import type { Span } from '../../query/navigate/spans.ts';
import { placeText } from '../../query/targets/files.ts';
import type { Target } from '../../query/targets/target.ts';
import { Code } from '../text/code.ts';
import { closerOf, codeBeside, codeOf } from '../text/extent.ts';
import { shapeOf } from '../text/tokens.ts';
import { type Item, type List, readList, signsBetween } from './lists.ts';

/** What the names of `const A, B: T = 0` share, each as written and empty if absent. */
export interface Traits {
  /** Its attributes and its modifier. */
  prefix: string;
  type: string;
  value: string;
}

export interface Parameter extends Traits {
  key: string;
  name: string;
  /** With the comments in front of it and behind it. */
  written: string;
  remark: string;
  group: Group;
}

/** The text between two `;`. */
interface Group {
  item: Item;
  /** The comments around it. */
  before: string;
  after: string;
  /** A conditional holds its names, so it can only be kept or moved as a whole. */
  isOpaque: boolean;
}

export interface WrittenHeader {
  code: Code;
  keyword: number;
  /** The last token of its name and its type parameters. */
  nameEnd: number;
  /** Undefined without parentheses. */
  list: List | undefined;
  parameters: Parameter[];
  /** `start` is that of the colon. */
  result: (Span & { typeStart: number; text: string }) | undefined;
}

const MODIFIERS = new Set(['const', 'var', 'out', 'constref']);
const KEYWORDS = /^(procedure|function|constructor|destructor|property)$/;

/** Equal for two texts that differ only in blanks, comments and letter case. */
export function shapeOfText(text: string): string {
  return shapeOf(tokensOf(text, false));
}

export function modifierOf({ prefix }: Pick<Traits, 'prefix'>): string {
  return tokensOf(prefix, false).find(({ key }) => MODIFIERS.has(key))?.text ?? '';
}

/** Whether callers see what the routine assigns to a parameter with this prefix or modifier. */
export function isByReference(prefix = ''): boolean {
  return /^(var|out)$/i.test(modifierOf({ prefix }));
}

export function attributesOf({ prefix }: Traits): string {
  return /\[.*\]/s.exec(prefix)?.[0] ?? '';
}

function parametersIn(code: Code, item: Item): Parameter[] | undefined {
  const isText = ({ kind }: { kind: string }): boolean => kind !== 'comment';
  const [head, tail] = [code.next(item.first, isText), code.previous(item.last + 1, isText)];
  const slice = (from: number, to: number): string => withLineFeeds(code.source.text.slice(from, to));
  const textOf = (from: number, to: number): string => (from > to ? '' : slice(code.at(from).start, code.at(to).end));
  const [colon = tail + 1] = signsBetween(code, head - 1, tail + 1, ':');
  const [equals = tail + 1] = signsBetween(code, colon, tail + 1, '=');
  const [comma = colon] = signsBetween(code, head - 1, colon, ',');
  const firstName = codeBeside(code, comma, -1);
  const { branch } = code.at(item.first - 1);
  const isOpaque = [firstName, colon, equals].some((place) => place <= tail && code.at(place).branch !== branch);
  const names = readList(code, firstName - 1, colon, ',')?.items;
  const places = names?.map(({ first }) => code.next(first, isCode)) ?? (isOpaque ? [firstName] : []);
  if (places.length === 0 || places.some((place) => code.at(place).kind !== 'word')) return undefined;
  const group = {
    item,
    before: slice(item.start, code.at(head).start),
    after: slice(code.at(tail).end, item.end),
    isOpaque,
  };
  const [prefix, type, value] = [textOf(head, firstName - 1), textOf(colon + 1, equals - 1), textOf(equals + 1, tail)];
  return places.map((place, i) => {
    const { text: name } = code.at(place);
    const own = colon > tail && i === places.length - 1 ? undefined : names?.[i];
    const [written, remark] = own ? [slice(own.start, own.end), own.remark] : [name, ''];
    return { key: foldName(name), name, written, remark, prefix, type, value, group };
  });
}

function readParameters(list: List): Parameter[] | undefined {
  const groups = list.items.map((item) => parametersIn(list.code, item));
  return groups.every((one) => one !== undefined) ? groups.flat() : undefined;
}

/** The last token of the type after a colon. A directive may follow it without a `;`. */
function resultEnd(code: Code, colon: number): number {
  let depth = 0;
  const end = code.next(colon + 1, (token, place) => {
    const before = code.at(codeBeside(code, place, -1));
    const endsType = (before.kind === 'word' && before.key !== 'specialize') || before.key === '>';
    depth += token.key === '<' ? 1 : token.key === '>' ? -1 : 0;
    return depth === 0 && (token.key === ';' || (token.kind === 'word' && endsType && token.branch === before.branch));
  });
  const { branch } = code.at(colon);
  const last = codeBeside(code, end, -1);
  return Math.min(
    end - 1,
    code.next(last, (token) => token.branch === branch),
  );
}

/**
 * The header whose routine or property is named at a token, or that starts there and has no name. Undefined where
 * conditionals or includes hide its parts.
 */
function readHeaderAt(code: Code, name: number, bracket = '('): WrittenHeader | undefined {
  let nameEnd = name;
  if (code.tokens[codeBeside(code, name, 1)]?.key === '<') {
    let depth = 0;
    nameEnd = code.next(name, ({ key }) => {
      depth += key === '<' ? 1 : key === '>' ? -1 : 0;
      return key === '>' && depth === 0;
    });
  }
  const open = codeBeside(code, nameEnd, 1);
  const close = code.tokens[open]?.key === bracket ? closerOf(code, open) : undefined;
  const list = close === undefined ? undefined : readList(code, open, close, ';');
  const parameters = list && readParameters(list);
  const isCut = code.tokens.slice(nameEnd, open).some((token) => isConditional(token) || token.kind === 'include');
  if ((close !== undefined && !parameters) || (isCut && code.tokens[open]?.key !== ';')) return undefined;
  const keyword = code.previous(name + 1, ({ key }) => KEYWORDS.test(key));
  const header = { code, keyword, nameEnd, list, parameters: parameters ?? [], result: undefined };
  const colon = codeBeside(code, close ?? nameEnd, 1);
  if (code.tokens[colon]?.key !== ':') return header;
  const [first, last] = [code.next(colon + 1, ({ kind }) => kind !== 'comment'), resultEnd(code, colon)];
  if (code.at(last).branch !== code.at(colon).branch) return undefined;
  const [typeStart, { end }] = [code.at(first).start, code.at(last)];
  return {
    ...header,
    result: { start: code.at(colon).start, typeStart, end, text: code.source.text.slice(typeStart, end) },
  };
}

/** For text that is in no file. `model` lends its kind of comments. */
export function codeOfText(text: string, model: Code): Code {
  return new Code(new TextFile(model.source.facts, withLineFeeds(text)));
}

/** The text starts with the routine's name. */
export function readHeaderText(text: string, model: Code): WrittenHeader | undefined {
  return readHeaderAt(codeOfText(text, model), 0);
}

export function unreadable(index: Index, place: Location): Error {
  return refused(
    'uncertain-text',
    `Conditional directives or an include shape the header at ${placeText(index, place)}. Use change_plan and edit.`,
  );
}

/** At the name of a routine, a procedural type or a property, or at an anonymous method. Throws QueryError. */
export function headerAt(index: Index, unit: IndexedUnit, place: Location): WrittenHeader {
  const code = codeOf(index, unit, place.file);
  const name = tokenAt(code.tokens, place);
  const isType = code.at(codeBeside(code, name, 1)).key === '=';
  const start = isType ? code.next(name, ({ key }) => key === ';' || KEYWORDS.test(key)) : name;
  const header = readHeaderAt(code, start, code.tokens[codeBeside(code, name, -1)]?.key === 'property' ? '[' : '(');
  if (!header || code.at(start).key === ';') throw unreadable(index, place);
  return header;
}

export function firstHeaderOf(index: Index, { unit, symbol }: Target): WrittenHeader {
  return headerAt(index, unit, index.units.locate(unit, symbol.name.at));
}
