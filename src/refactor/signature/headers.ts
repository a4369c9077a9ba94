// Gives one header the new signature. It keeps its own names, and whatever the change does not touch.

import { type Entry, entryOf, listRewrite, type Rewrite } from './lists.ts';
import {
  attributesOf,
  modifierOf,
  type Parameter,
  shapeOfText,
  type Traits,
  type WrittenHeader,
} from './parameters.ts';
import type { SignatureChange } from './request.ts';

/** A parameter of the new list, and the one that it is made from: the header's own, or a new one as it was asked for. */
export interface Placed extends Traits {
  origin: Parameter;
  from: number | undefined;
}

const TRAITS = ['prefix', 'type', 'value'] as const;

/** An attribute stays when only the modifier changes. */
function prefixWith(old: Traits, prefix: string): string {
  const wanted = { ...old, prefix };
  return attributesOf(wanted) ? prefix : [attributesOf(old), modifierOf(wanted)].filter(Boolean).join(' ');
}

/** `repeatsValues` is false for an implementation that leaves default values to the declaration. */
export function placedIn(header: WrittenHeader, { slots }: SignatureChange, repeatsValues = true): Placed[] {
  const placed = slots.map(({ wanted, from, changes }): Placed => {
    const origin = header.parameters[from ?? -1] ?? wanted;
    const { type = origin.type, value = origin.value } = changes;
    const prefix = changes.prefix === undefined ? origin.prefix : prefixWith(origin, changes.prefix);
    return { origin, from, prefix, type, value };
  });
  // An override may have a default value that the target lacks.
  const lastNeeded = repeatsValues ? placed.findLastIndex(({ value }) => !value) : placed.length;
  return placed.map((one, i) => (i < lastNeeded ? { ...one, value: '' } : one));
}

function groupsOf(placed: readonly Placed[], { slots }: SignatureChange): Placed[][] {
  const groups: Placed[][] = [];
  for (const [i, one] of placed.entries()) {
    const before = placed[i - 1];
    const isAlike =
      before && !one.value && TRAITS.every((trait) => shapeOfText(one[trait]) === shapeOfText(before[trait]));
    if (isAlike && (slots[i]?.isGrouped ?? one.origin.group === before.origin.group)) groups.at(-1)?.push(one);
    else groups.push([one]);
  }
  return groups;
}

/** Undefined for a group that can only be kept as it is, and is not. */
function entryFor(members: readonly Placed[], all: readonly Placed[], header: WrittenHeader): Entry | undefined {
  const [first] = members as [Placed];
  const { group } = first.origin;
  const own = header.parameters.filter((one) => one.group === group);
  const isKept = (one: Placed, i: number): boolean =>
    one.origin === own[i] && TRAITS.every((trait) => one[trait] === one.origin[trait]);
  if (members.length === own.length && members.every(isKept)) return entryOf(group.item);
  if (members.some(({ origin }) => origin.group.isOpaque)) return undefined;

  // The comments around a group go with the first and the last of its names.
  const ofGroup = ({ origin }: Placed): Placed[] => all.filter((other) => other.origin.group === origin.group);
  const opening = members.filter((one) => ofGroup(one)[0] === one).map(({ origin }) => origin.group);
  const closing = members.filter((one) => ofGroup(one).at(-1) === one).map(({ origin }) => origin.group);
  const indent = header.code.source.indentAt(own[0]?.group.item.start ?? header.code.at(header.nameEnd).start);
  const names = members.map(({ origin: { written, remark } }, i) =>
    i === members.length - 1 ? written : `${written},${remark ? `${remark}\n${indent}` : ' '}`,
  );
  const text = [
    ...opening.map(({ before }) => before),
    first.prefix && `${first.prefix} `,
    ...names,
    first.type && `: ${first.type}`,
    first.value && ` = ${first.value}`,
    ...closing.map(({ after }) => after),
  ];
  const remarks = [members.at(-1)?.origin.remark, ...closing.map(({ item }) => item.remark)];
  return { pieces: [text.join('')], remark: remarks.join('') };
}

function parametersRewrite(
  header: WrittenHeader,
  placed: readonly Placed[],
  change: SignatureChange,
): Rewrite | undefined {
  const entries = groupsOf(placed, change).map((members) => entryFor(members, placed, header));
  return entries.every((entry) => entry !== undefined) ? listRewrite(header, entries, ';') : undefined;
}

/** `function` for `procedure` or the other way round, in the same letter case. */
export function otherKeyword(written: string): string {
  const other = written.toLowerCase() === 'function' ? 'procedure' : 'function';
  if (written === written.toUpperCase()) return other.toUpperCase();
  return written === written.toLowerCase() ? other : other.charAt(0).toUpperCase() + other.slice(1);
}

function resultRewrites(header: WrittenHeader, result: string, isAbridged: boolean): Rewrite[] {
  const { code, list, nameEnd, result: old } = header;
  const keyword = code.at(header.keyword);
  const isFunction = keyword.key === 'function';
  if (isFunction && result) return old ? [{ start: old.typeStart, end: old.end, pieces: [result] }] : [];
  const { end } = code.at(list?.close ?? nameEnd);
  const added = isAbridged || !result ? [] : [{ start: end, end, pieces: [`: ${result}`] }];
  const from = old && code.source.text.slice(end, old.start).trim() ? old.start : end;
  return [
    { start: keyword.start, end: keyword.end, pieces: [otherKeyword(keyword.text)] },
    ...(old ? [{ start: from, end: old.end, pieces: [] }] : added),
  ];
}

/** `isFirst` is false for the header of a body that was declared earlier. Undefined where it cannot be rewritten. */
export function headerRewrites(
  header: WrittenHeader,
  change: SignatureChange,
  isFirst: boolean,
): Rewrite[] | undefined {
  const { parameters, code, keyword } = header;
  const lacksResult = code.at(keyword).key === 'function' && !header.result;
  const isAbridged = !isFirst && !header.list && (change.oldCount > 0 || lacksResult);
  const results = change.result === undefined ? [] : resultRewrites(header, change.result, isAbridged);
  if (isAbridged) return results;
  if (parameters.length !== change.oldCount) return undefined;
  const list = parametersRewrite(
    header,
    placedIn(header, change, isFirst || parameters.some(({ value }) => value)),
    change,
  );
  if (!list) return undefined;
  // Two insertions at one place would have no order.
  const adjacent = results.find(({ start }) => start === list.end && list.start === list.end);
  if (!adjacent) return [list, ...results];
  return [{ ...adjacent, pieces: [...list.pieces, ...adjacent.pieces] }, ...results.filter((one) => one !== adjacent)];
}
