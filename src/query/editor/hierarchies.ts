// Call and type hierarchies, one level at a time.

import { type Location, placeKey } from '../../base/location.ts';
import { heritageOf, type Index, type StructType } from '../../indexer/index.ts';
import { directSubtypesOf, idOfType } from '../navigate/hierarchy.ts';
import { relatedTo } from '../navigate/related.ts';
import { typeBehind } from '../targets/declarations.ts';
import { merged } from '../targets/instances.ts';
import { distinctTargets, type Target, targetOf, targetWithId } from '../targets/target.ts';
import { calleesOf } from '../uses/callees.ts';
import { callersOf } from '../uses/callers.ts';
import { isFirm, type Mention } from '../uses/mentions.ts';
import { type Extent, nameExtent, onePerStart } from './extents.ts';
import { mentionExtent, targetsAt } from './navigation.ts';
import { type Entry, entryOf, holderOf } from './symbols.ts';

/** An item that the editor hands back. Its id outlasts edits that move it. */
export interface ItemPlace extends Location {
  id?: string | undefined;
}

export interface CallsOfItem {
  item: Entry;
  calls: Extent[];
}

function itemOf(index: Index, target: Target): Entry {
  const { symbol, unit } = target;
  const body = symbol.kind === 'routine' ? index.semantics.bodyIn(unit, symbol) : undefined;
  return { ...entryOf(index, target, body), detail: holderOf(target) };
}

async function targetsOf(index: Index, item: ItemPlace): Promise<Target[]> {
  const known = item.id === undefined ? undefined : targetWithId(index, item.id);
  return known ? [known] : targetsAt(index, item);
}

function structOf({ symbol }: Target): StructType | undefined {
  const type = symbol.kind === 'routine' ? undefined : typeBehind(symbol);
  return type?.kind === 'struct' ? type : undefined;
}

export async function routinesAt(index: Index, cursor: Location): Promise<Entry[]> {
  const targets = await targetsAt(index, cursor);
  return targets.filter(({ symbol }) => symbol.kind === 'routine').map((target) => itemOf(index, target));
}

/** The routine around a call, its unit for a main block, or the component for an event. */
function callerOf(index: Index, mention: Mention): Entry | undefined {
  const { use, container = 'form' } = mention;
  if (!use) {
    const whole = nameExtent(index, mention);
    return { ...whole, name: container, kind: 'component', detail: mention.text, whole };
  }
  const ids = [use.containerId, use.unit.interface.idPrefix];
  const [holder] = ids.flatMap((id) => (id && targetWithId(index, id, use.unit)) || []);
  return holder && itemOf(index, holder);
}

/** A call outside its item's file, as in an include, has no place in the answer. */
function grouped(index: Index, calls: readonly { item: Entry; mention: Mention; file: string }[]): CallsOfItem[] {
  return merged(calls, ({ item }) => placeKey(item)).map(([{ item }, alike]) => {
    const extents = alike.flatMap(({ mention, file }) => (mention.file === file ? mentionExtent(index, mention) : []));
    return { item, calls: onePerStart(extents) };
  });
}

export async function callsTo(index: Index, place: ItemPlace): Promise<CallsOfItem[]> {
  const targets = (await targetsOf(index, place)).filter(({ symbol }) => symbol.kind === 'routine');
  if (targets.length === 0) return [];
  const { groups, elsewhere } = await callersOf(index, targets, 1);
  const calls = [...groups.flatMap(({ mentions }) => mentions), ...elsewhere.filter(isFirm)].flatMap((mention) => {
    const item = callerOf(index, mention);
    return item ? { item, mention, file: item.file } : [];
  });
  return grouped(index, calls);
}

export async function callsFrom(index: Index, place: ItemPlace): Promise<CallsOfItem[]> {
  const [target] = await targetsOf(index, place);
  const [level = []] = target ? (await calleesOf(index, target, 1)).levels : [];
  const calls = level.filter(isFirm).flatMap((mention) => {
    const { callee, mayRun } = mention;
    const callees = [...(callee ? [callee] : []), ...mayRun.map((symbol) => targetOf(index, symbol))];
    const declared = callees.filter(({ symbol }) => symbol.kind !== 'builtin');
    return declared.map((one) => ({ item: itemOf(index, one), mention, file: place.file }));
  });
  return grouped(index, calls);
}

function typeItems(index: Index, ids: readonly (string | undefined)[]): Entry[] {
  const targets = ids.flatMap((id) => (id && targetWithId(index, id)) || []);
  return distinctTargets(targets).map((target) => itemOf(index, target));
}

/** For a variable or an alias, its class. */
export async function typesAt(index: Index, cursor: Location): Promise<Entry[]> {
  return typeItems(index, (await targetsAt(index, cursor)).map(structOf).map(idOfType));
}

export async function typesAbove(index: Index, place: ItemPlace): Promise<Entry[]> {
  const heritages = (await targetsOf(index, place)).flatMap((target) => structOf(target) ?? []).map(heritageOf);
  return typeItems(index, heritages.flatMap(({ ancestor, interfaces }) => [ancestor, ...interfaces]).map(idOfType));
}

export async function typesBelow(index: Index, place: ItemPlace): Promise<Entry[]> {
  const [target] = await targetsOf(index, place);
  if (target?.symbol.kind !== 'type') return [];
  // It asks for the configurations that have further descendants.
  await relatedTo(index, target, 'descendants');
  const ids = (await directSubtypesOf(index, target.symbol)).map(({ symbol }) => symbol.id);
  return typeItems(index, ids);
}
