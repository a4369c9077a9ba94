// Writes a property's value into a form's text, through the collections on its path, or takes it out.
import { refused } from '../../edit/change.ts';
import { type FormProperty, literalText, readLiteral } from '../../indexer/index.ts';
import type { FormDraft } from './draft.ts';
import { meaningOf } from './earlier-values.ts';
import { predecessorOf } from './property-order.ts';
import { keyOfStep, type Slot, type Step } from './property-path.ts';

/** An object, or an item of a collection. */
interface Holder {
  start: number;
  headEnd: number;
  end: number;
  properties: readonly FormProperty[];
}

function keyOf({ path }: FormProperty): string {
  return path.map(({ key }) => key).join('.');
}

/** The last, as that is the one that counts. */
export function propertyIn(properties: readonly FormProperty[], step: Step): FormProperty | undefined {
  return properties.findLast((one) => keyOf(one) === keyOfStep(step));
}

function itemOf({ text }: FormDraft, { value }: FormProperty, item: number): Holder | undefined {
  const span = value.kind === 'collection' ? value.spans[item] : undefined;
  if (!span || value.kind !== 'collection') return undefined;
  const head = /^item(\s*\[[^\]]*\])?/i.exec(text.slice(span.start, span.end))?.[0] ?? '';
  return { ...span, headEnd: span.start + head.length, properties: value.items[item] ?? [] };
}

/** What holds the step at this depth. Undefined if the file lacks a part of the way. */
function holderAt(draft: FormDraft, address: string, steps: readonly Step[], depth: number): Holder | undefined {
  let holder: Holder | undefined = draft.objectOf(draft.find(address));
  for (const step of steps.slice(0, depth)) {
    const collection: FormProperty | undefined = holder && propertyIn(holder.properties, step);
    holder = collection && itemOf(draft, collection, step.item ?? 0);
  }
  return holder;
}

function put(draft: FormDraft, holder: Holder, slot: Slot, depth: number, text: string): void {
  const step = slot.steps[depth] as Step;
  const old = propertyIn(holder.properties, step);
  if (!old) {
    const before = predecessorOf(step.names, holder.properties, slot.holders[depth], draft.format);
    draft.insert(before?.end ?? holder.headEnd, holder, `${step.names.join('.')} = ${text}`);
    return;
  }
  const written = draft.text.slice(old.valueStart, old.end);
  if (meaningOf(written) === meaningOf(text)) return;
  const gap = /^[ \t]*/.exec(written)?.[0] ?? '';
  draft.replace({ start: old.valueStart + gap.length, end: old.end }, old, text);
}

/** The loader replaces a whole collection, so one that is inherited is first written out. */
function copyInherited(draft: FormDraft, address: string, slot: Slot): void {
  const setting = draft.find(address).settings.get(keyOfStep(slot.steps[0] as Step));
  if (!setting || setting.file === draft.form.file) return;
  const text = literalText(readLiteral(draft.values.written(setting)), draft.format === 'lfm');
  put(draft, draft.mention(address), slot, 0, text);
}

function ensureItem(draft: FormDraft, address: string, slot: Slot, depth: number): void {
  const step = slot.steps[depth] as Step;
  const holder = (): Holder => holderAt(draft, address, slot.steps, depth) as Holder;
  if (!propertyIn(holder().properties, step)) put(draft, holder(), slot, depth, '<>');
  const property = propertyIn(holder().properties, step) as FormProperty;
  const name = step.names.join('.');
  if (property.value.kind !== 'collection') throw refused('wrong-kind', `${name} is no collection in this form.`);
  const { spans } = property.value;
  if ((step.item ?? 0) > spans.length)
    throw refused('out-of-range', `${name} has ${spans.length} items, so the next is ${name}[${spans.length}].`);
  if (step.item === spans.length)
    draft.insert(spans.at(-1)?.end ?? draft.text.indexOf('<', property.valueStart) + 1, property, 'item\nend');
}

/** The property at the last of the steps, through the items at the others. */
function propertyAt(
  { properties }: Pick<Holder, 'properties'>,
  [step, ...rest]: readonly Step[],
): FormProperty | undefined {
  const property = step && propertyIn(properties, step);
  if (rest.length === 0) return property;
  const item = property?.value.kind === 'collection' ? property.value.items[step?.item ?? 0] : undefined;
  return item && propertyAt({ properties: item }, rest);
}

/** Throws QueryError. */
export function writeValue(draft: FormDraft, address: string, slot: Slot, text: string): void {
  const last = slot.steps.length - 1;
  draft.mention(address);
  if (last > 0) copyInherited(draft, address, slot);
  for (let depth = 0; depth < last; depth++) ensureItem(draft, address, slot, depth);
  const before = draft.text;
  put(draft, holderAt(draft, address, slot.steps, last) as Holder, slot, last, text);
  if (draft.text !== before) draft.restoreSpelling(address, text, (object) => propertyAt(object, slot.steps));
}

/** Takes out a value, all the parts of one (`Font`), or an item. Throws QueryError for an item that is not there. */
export function removeValue(draft: FormDraft, address: string, slot: Slot): void {
  const { steps } = slot;
  const [last, step] = [steps.length - 1, steps.at(-1) as Step];
  if (last > 0 || step.item !== undefined) copyInherited(draft, address, slot);
  const holder = holderAt(draft, address, steps, step.item === undefined ? last : last + 1);
  if (!holder && (last > 0 || step.item !== undefined))
    throw refused('out-of-range', `${steps[0]?.names.join('.')} has no such item. Items count from 0.`);
  const isMeant = (one: FormProperty): boolean => `${keyOf(one)}.`.startsWith(`${keyOfStep(step)}.`);
  const spans = step.item === undefined ? (holder?.properties.filter(isMeant) ?? []) : [holder as Holder];
  for (const span of spans.toReversed()) draft.remove(span);
  if (spans.length > 0) draft.prune(address);
}
