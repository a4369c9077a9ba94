// Finds a free place and a tab order for a component, and tells where one is in the way.
import { someOf } from '../../base/words.ts';
import { isOfClass, shapeOf } from '../../query/forms/controls.ts';
import { type Box, bottomOf, holds, type Layout, overlap, rightOf } from '../../query/forms/layout.ts';
import { type Component, pathOf } from '../../query/forms/loader.ts';
import { publishedProperty } from '../../query/forms/published.ts';

/** The designers' grid. */
const GAP = 8;
const ICON = 56;
const MOST_NAMED = 4;

type Corner = Partial<Pick<Box, 'left' | 'top'>>;

function obstaclesOf(layout: Layout, control: Component): { sibling: Component; box: Box }[] {
  return (control.parent?.children ?? []).flatMap((sibling) => {
    const box = sibling === control || shapeOf(sibling)?.sort === 'page' ? undefined : layout.boxOf(sibling);
    return box ? { sibling, box } : [];
  });
}

/** Below `after` if there is room; else the first gap down the leftmost column that has one; else below all. */
function firstGap(size: Box, taken: readonly Box[], area: Box | undefined, fixed: Corner, after: Box | undefined): Box {
  const [left, top] = [(area?.left ?? 0) + GAP, (area?.top ?? 0) + GAP];
  const ascending = (numbers: number[]): number[] => [...new Set(numbers)].sort((first, second) => first - second);
  const lefts =
    fixed.left ?? ascending([left, ...taken.flatMap((box) => [box.left, rightOf(box) + GAP])].filter((x) => x >= left));
  const tops = fixed.top ?? ascending([top, ...taken.map((box) => bottomOf(box) + GAP)].filter((y) => y >= top));
  const below = after && { ...size, left: after.left, top: bottomOf(after) + GAP, ...fixed };
  const beside = after && { ...size, left: rightOf(after) + GAP, top: after.top, ...fixed };
  const isFree = (box: Box): boolean => (!area || holds(area, box)) && !taken.some((other) => overlap(box, other));
  const near = [below, beside].find((box) => box && isFree(box));
  if (near) return near;
  for (const x of [lefts].flat()) {
    const y = [tops].flat().find((one) => isFree({ ...size, left: x, top: one }));
    if (y !== undefined) return { ...size, left: x, top: y };
  }
  return { ...size, left, top: [tops].flat().at(-1) ?? top, ...fixed };
}

/** `fixed` has the coordinates that the caller gave. With `keeps`, the control stays in its place if that is free. */
export function placeFor(
  layout: Layout,
  control: Component,
  fixed: Corner,
  after: Component | undefined,
  keeps: boolean,
): Box {
  const parent = control.parent as Component;
  const box = layout.boxOf(control) as Box;
  if (layout.sideOf(control)) return { ...layout.aligned(control, box), ...fixed };
  const taken = obstaclesOf(layout, control).map((one) => one.box);
  const [area, afterBox] = [layout.areaOf(parent), after && layout.boxOf(after)];
  if (shapeOf(parent)?.sort === 'toolbar' && layout.format !== 'fmx') {
    // A tool bar orders its buttons by their left edges.
    const left = afterBox ? rightOf(afterBox) - 1 : Math.max(0, ...taken.map(rightOf));
    return { ...box, left, top: afterBox?.top ?? taken.at(-1)?.top ?? 0, ...fixed };
  }
  const isFree = (!area || holds(area, box)) && !taken.some((other) => overlap(box, other));
  return keeps && isFree ? box : firstGap(box, taken, area, fixed, afterBox);
}

/** For the designer's icon of a component that is no control. */
export function iconPlaceFor(layout: Layout, component: Component): Box {
  const icon = { left: 0, top: 0, width: ICON, height: ICON - GAP };
  const taken = layout.root.children.flatMap((other) => {
    const [left, top] = ['left', 'top'].map((key) => layout.values.number(other, key));
    return other === component || shapeOf(other) || left === undefined ? [] : { ...icon, left, top: top ?? 0 };
  });
  const area = layout.boxOf(layout.root);
  const inner = area && { left: GAP * 2, top: 0, width: area.width - GAP * 2, height: area.height };
  return firstGap(icon, taken, inner, {}, undefined);
}

export function takesTabOrder(control: Component): boolean {
  const sort = shapeOf(control)?.sort;
  if (!sort || sort === 'page') return false;
  // FireMonkey's built-in declarations are partial.
  if (isOfClass(control, 'tcontrol') !== true || isOfClass(control, 'tfmxobject'))
    return !['label', 'decoration', 'splitter', 'toolbutton', 'other'].includes(sort);
  const found = control.type && publishedProperty(control.type, 'taborder');
  return found !== undefined && (!found.cause || isOfClass(control, 'twincontrol') === true);
}

/** Of the other children of its parent that have one. */
export function tabOrdersBeside(layout: Layout, control: Component): { sibling: Component; order: number }[] {
  return (control.parent?.children ?? []).flatMap((sibling) => {
    const order = sibling === control ? undefined : layout.values.number(sibling, 'taborder');
    return order === undefined || order < 0 ? [] : { sibling, order };
  });
}

function boxText({ left, top, width, height }: Box): string {
  return `${left},${top} ${width}×${height}`;
}

/** One sentence for each way in which a control is badly placed. `told` have had theirs. */
export function layoutWarnings(layout: Layout, control: Component, told: readonly Component[] = []): string[] {
  const { parent } = control;
  const box = layout.boxOf(control);
  const sort = shapeOf(control)?.sort;
  if (!parent || !box || sort === 'page') return [];
  const name = `${pathOf(control)} (${boxText(box)})`;
  const isArranged = (one: Component): boolean =>
    layout.sideOf(one) !== undefined || shapeOf(parent)?.sort === 'toolbar';
  const isBackdrop = (one: Component, outer: Box, inner: Box): boolean =>
    shapeOf(one)?.sort === 'decoration' && holds(outer, inner);
  const covered = obstaclesOf(layout, control)
    .filter((other) => !told.includes(other.sibling))
    .filter((other) => overlap(box, other.box) && !(isArranged(control) && isArranged(other.sibling)))
    .filter((other) => !isBackdrop(other.sibling, other.box, box) && !isBackdrop(control, box, other.box))
    .map(
      (other) => `${pathOf(other.sibling)} (${boxText(other.box)}${layout.isHidden(other.sibling) ? ', hidden' : ''})`,
    );
  const client = shapeOf(parent)?.sort === 'scroll' || layout.sideOf(control) ? undefined : layout.clientOf(parent);
  const leaves = client && !holds(client, box);
  return [
    ...(covered.length > 0 ? [`${name} overlaps ${someOf(covered, MOST_NAMED)}.`] : []),
    ...(leaves
      ? [`${name} leaves its parent ${pathOf(parent)} (${client.width}×${client.height}), and is cut off outside.`]
      : []),
  ];
}

export function tabOrderWarnings(layout: Layout, control: Component): string[] {
  const own = layout.values.number(control, 'taborder');
  const twin = tabOrdersBeside(layout, control).find(({ order }) => order === own)?.sibling;
  const names = twin && [pathOf(control), pathOf(twin)].sort();
  return names ? [`${names.join(' and ')} both have TabOrder ${own}.`] : [];
}
