// What sort of control a component is. The names of its classes tell, so those of other vendors are known without source.
import { lineageOf } from '../../indexer/index.ts';
import { type Component, lastMention } from './loader.ts';
import { classKeysOf, hasAncestorNamed } from './published.ts';

/** The end of a class's name, and the size that the designer gives a new one. The first that fits counts. */
const SORTS = [
  ['check', /checkbox$/, 97, 17],
  ['radio', /radiobutton$/, 113, 17],
  ['toolbutton', /toolbutton$/, 23, 22],
  ['button', /(button|btn)$/, 75, 25],
  ['label', /(label|statictext|^ttext)$/, 65, 15],
  ['list', /(memo|richedit|synedit|list(box|view)|tree(view)?|grid)$/, 185, 89],
  ['combo', /(combo(box|edit)?(ex)?|colorbox|picker)$/, 145, 23],
  ['edit', /(edit|numberbox|spinbox|hotkey)$/, 121, 23],
  ['choices', /(radio|check)group$/, 185, 105],
  ['group', /groupbox$/, 185, 105],
  ['page', /(tabsheet|tabitem|page)$/, 0, 0],
  ['pages', /(pagecontrol|tabcontrol|notebook|pagelist)$/, 289, 193],
  ['toolbar', /toolbar$/, 150, 29],
  ['status', /statusbar$/, 150, 19],
  ['splitter', /splitter$/, 3, 100],
  ['bar', /(progress|track|scroll)bar$/, 150, 17],
  ['decoration', /(bevel|shape|image|paintbox|rectangle)$/, 105, 105],
  ['scroll', /scrollbox$/, 185, 105],
  ['panel', /(panel|layout|frame)$/, 185, 41],
] as const;

export type Sort = (typeof SORTS)[number][0] | 'other';

export interface Shape {
  sort: Sort;
  width: number;
  height: number;
}

/** Whether it descends from a class of this folded name. Undefined where its ancestors are not all known. */
export function isOfClass(component: Component, ...keys: string[]): boolean | undefined {
  const { type } = component;
  if (keys.includes(lastMention(component).object.className.key)) return true;
  if (type && keys.some((key) => hasAncestorNamed(type, key))) return true;
  return type && lineageOf(type).at(-1)?.kind !== 'unknown' ? false : undefined;
}

function shapeByName(component: Component): Shape | undefined {
  const { type, mentions } = component;
  const isFrame = mentions.some(({ object }) => object.keyword === 'inline');
  const known = type ? classKeysOf(type) : [];
  for (const name of isFrame ? ['frame'] : [lastMention(component).object.className.key, ...known]) {
    const found = SORTS.find(([, pattern]) => pattern.test(name));
    if (found) return { sort: found[0], width: found[2], height: found[3] };
  }
  return undefined;
}

/** Undefined for a component that is not visible. */
export function shapeOf(component: Component): Shape | undefined {
  const { settings } = component;
  const named = shapeByName(component);
  const hasSize = settings.has('size.width') || (settings.has('width') && settings.has('height'));
  const isControl = isOfClass(component, 'tcontrol') ?? (named !== undefined || hasSize);
  // A FireMonkey menu's items are controls, but have no place on the form.
  if (!isControl || isOfClass(component, 'tmenuitem')) return undefined;
  return named ?? { sort: 'other', width: 100, height: 41 };
}
