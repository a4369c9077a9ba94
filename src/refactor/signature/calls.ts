// Gives one call the arguments of the new signature.

import { isConditional, type RoutineSymbol, signatureOf } from '../../indexer/index.ts';
import type { Code } from '../text/code.ts';
import { closerOf, codeBeside } from '../text/extent.ts';
import { placedIn } from './headers.ts';
import {
  type Entry,
  entryOf,
  type Item,
  type List,
  listRewrite,
  type Rewrite,
  readList,
  typeArgumentsEnd,
} from './lists.ts';
import { shapeOfText, type WrittenHeader } from './parameters.ts';
import type { SignatureChange } from './request.ts';

export interface WrittenCall {
  code: Code;
  /** The last token of the routine's name and its type arguments. */
  nameEnd: number;
  /** Undefined without parentheses. */
  list: List | undefined;
}

/** What a call passes in one position: one of its own arguments, or new text. */
export type Argument =
  | { from: number }
  /** `isDefault` for a copy of a default value, which was written for another scope. */
  | { text: string; isDefault?: true };

export interface Arguments {
  passed: Argument[];
  /** The new parameters for which nothing gives a value. */
  lacking: string[];
  /** The parameters that it leaves out, and whose default value changes. */
  redefaulted: string[];
  /** The values of the dropped parameters that it leaves out, and that had another default value. */
  revalued: string[];
}

/** The call of a routine that is named at a token. Undefined where its arguments cannot be told apart. */
export function readCallAt(code: Code, name: number, callee: RoutineSymbol): WrittenCall | undefined {
  const { parameters } = signatureOf(callee);
  const nameEnd = (callee.typeParameters.length > 0 && typeArgumentsEnd(code, codeBeside(code, name, 1))) || name;
  const open = codeBeside(code, nameEnd, 1);
  if (code.tokens[open]?.key !== '(') return { code, nameEnd, list: undefined };
  // Each branch may name another routine for the same arguments.
  if (code.tokens.slice(nameEnd, open).some(isConditional)) return undefined;
  const list = readList(code, open, closerOf(code, open), ',');
  if (!list) return undefined;
  // Then the arguments are those of the procedural value that it returns.
  if (parameters.length === 0 && list.items.length > 0) return { code, nameEnd, list: undefined };
  const { length } = list.items;
  return length <= parameters.length && parameters[length]?.optional !== false ? { code, nameEnd, list } : undefined;
}

/** The arguments in the brackets that open at a token. Undefined where they cannot be told apart. */
export function readBracketsAt(code: Code, open: number): WrittenCall | undefined {
  const list = /^[([]$/.test(code.at(open).key) ? readList(code, open, closerOf(code, open), ',') : undefined;
  return list && { code, nameEnd: codeBeside(code, open, -1), list };
}

/**
 * For a call with `count` arguments of the routine that `callee` declares. With `forwards`, it is an `inherited` in a
 * method that gets the new parameters too, and hands them on.
 */
export function argumentsFor(
  count: number,
  callee: WrittenHeader,
  change: SignatureChange,
  forwards: boolean,
): Arguments {
  const placed = placedIn(callee, change);
  const given = change.slots.map(({ from, argument, wanted }): Argument | undefined => {
    if (from !== undefined && from < count) return { from };
    const text = from === undefined && forwards ? wanted.name : argument;
    return text === undefined ? undefined : { text };
  });
  const needed = placed.findLastIndex(({ value }, i) => !value || given[i]) + 1;
  const defaults = placed.map(({ value, origin }) => value || origin.value);
  return {
    passed: given.slice(0, needed).map((one, i) => one ?? { text: defaults[i] ?? '', isDefault: true }),
    lacking: placed.flatMap(({ origin }, i) => (given[i] || defaults[i] ? [] : origin.name)),
    redefaulted: placed.flatMap(({ origin }, i) => (given[i] || defaults[i] === origin.value ? [] : origin.name)),
    revalued: change.dropped.flatMap(({ from, value }) =>
      value && from >= count && shapeOfText(value) !== shapeOfText(callee.parameters[from]?.value ?? '') ? value : [],
    ),
  };
}

/** `keepsParentheses` where the bare name would mean something else. */
export function callRewrite(call: WrittenCall, passed: readonly Argument[], keepsParentheses: boolean): Rewrite {
  const { code, list } = call;
  const entries = passed.map(
    (one): Entry => ('from' in one ? entryOf(list?.items[one.from] as Item) : { pieces: [one.text], remark: '' }),
  );
  const isCalledAgain = !!list && code.tokens[codeBeside(code, list.close, 1)]?.key === '(';
  return listRewrite(call, entries, ',', keepsParentheses || isCalledAgain);
}
