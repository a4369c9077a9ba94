// A property's path, such as `Columns[0].Title.Caption`, and what the component's class says of it.
import { nearNames } from '../../base/near-names.ts';
import { extensionOf } from '../../base/paths.ts';
import { someOf } from '../../base/words.ts';
import { refused } from '../../edit/change.ts';
import {
  accessorOf,
  type FormObject,
  foldName,
  type Index,
  lineageOf,
  type PropertySymbol,
  redeclarationChain,
  type StructType,
  type Type,
  unseenMembersOf,
} from '../../indexer/index.ts';
import { loaderOf } from '../../query/forms/loader.ts';
import {
  asClass,
  classesDeclaredIn,
  classesOf,
  declaredItemClass,
  hasAncestorNamed,
  isPublished,
  keyOf,
  likelyItemClass,
  publishedProperty,
} from '../../query/forms/published.ts';

/** `Columns[0]` and `Title.Caption`: what one line of a form file names, and the item of it that is meant. */
export interface Step {
  names: string[];
  item: number | undefined;
}

export interface Slot {
  /** With the names as they are declared. */
  steps: Step[];
  /** The class that each step starts from. */
  holders: (Type | undefined)[];
  /** Undefined where the class is not known, and for data that a class reads by itself. */
  type: Type | undefined;
  symbol: PropertySymbol | undefined;
  isChecked: boolean;
}

const NAMES_LISTED = 12;
const PART = /^([\p{L}_][\p{L}\p{N}_]*)(?:\[(\d{1,6})\])?$/u;
/** What the built-in classes read in `DefineProperties`, which their declarations cannot show. */
const UNDECLARED: Record<string, RegExp | undefined> = {
  tcomponent: /^(left|top)$/,
  tcontrol: /^(explicit(left|top|width|height|size)|iscontrol|designvisible)$/,
  twincontrol: /^designsize$/,
  tcustomform: /^(textheight|pixelsperinch|oldcreateorder|ignorefontproperty)$/,
  tcommoncustomform: /^designer\w+$/,
  tdatamodule: /^(height|width|(horizontal|vertical)offset|pixelsperinch|oldcreateorder)$/,
  tstrings: /^strings$/,
  tpicture: /^data$/,
  tgraphic: /^data$/,
  tcustomimagelist: /^bitmap$/,
  tcustomgrid: /^(colwidths|rowheights)$/,
  tlistitems: /^(item)?data$/,
  ttreenodes: /^(node)?data$/,
  tcustomtabcontrol: /^sizes$/,
};

export function keyOfStep({ names }: Step): string {
  return names.map(foldName).join('.');
}

/** Throws QueryError. */
export function stepsOf(written: string): Step[] {
  const steps: Step[] = [];
  for (const part of written.split('.')) {
    const [, name, item] = PART.exec(part.trim()) ?? [];
    if (!name)
      throw refused('bad-name', `${JSON.stringify(written)} is no property. Write Font.Style or Columns[0].Caption.`);
    const open = steps.at(-1)?.item === undefined ? steps.pop() : undefined;
    steps.push({ names: [...(open?.names ?? []), name], item: item === undefined ? undefined : Number(item) });
  }
  return steps;
}

export function publishedPropertiesOf(type: Type): PropertySymbol[] {
  const members = classesOf(type)
    .reverse()
    .flatMap(({ body }) => body.members);
  return members.filter((member): member is PropertySymbol => member.kind === 'property' && isPublished(member));
}

/** A class with source that reads data by itself names that in a string. */
function readsUndeclared(index: Index, type: Type, key: string): boolean {
  return classesOf(type).some((step) => {
    const { body } = step;
    if (UNDECLARED[keyOf(step) ?? '']?.test(key)) return true;
    const [unit] = body.declares('defineproperties') ? index.semantics.instancesOf(body.module) : [];
    return unit !== undefined && index.units.compiledText(unit).toLowerCase().includes(`'${key}'`);
  });
}

/** Whether a form of the workspace sets the property on a component of this class. */
function isSetElsewhere(index: Index, type: Type, key: string): boolean {
  const sets = ({ className, properties, children }: FormObject): boolean =>
    (className.key === keyOf(type) && properties.some(({ path }) => path[0].key === key)) || children.some(sets);
  const roots = index.forms.spelling(key).flatMap((form) => loaderOf(index).rootOf(form) ?? []);
  return roots.some(sets);
}

/** Whether it is a property of another class of that unit, as `Checked` is for a button. */
function belongsToNeighbour({ body }: StructType, key: string): boolean {
  return classesDeclaredIn(body.module).some((other) => other.body.named(key).some(isPublished));
}

/** If the class is declared only in part, or for another Delphi version, only a likely typo counts as missing. */
function isKnownToLack(index: Index, type: StructType, key: string, near: readonly string[]): boolean {
  if (lineageOf(type).at(-1)?.kind === 'unknown') return false;
  const doubts = classesOf(type).flatMap((step) => unseenMembersOf(step, key)?.cause.code ?? []);
  if (doubts.length === 0) return true;
  if (doubts.some((code) => code !== 'declared-for-other-compiler'))
    return near.length > 0 && index.forms.spelling(key).length === 0;
  // Without a .dproj the newest Delphi is only assumed, so nothing speaks for a property that came with it.
  const isVersionAssumed = !index.projects.all.some(({ projectFile }) => extensionOf(projectFile) === '.dproj');
  return (near.length > 0 || isVersionAssumed || belongsToNeighbour(type, key)) && !isSetElsewhere(index, type, key);
}

/** Throws QueryError if the loader would not find the name. Returns whether it is sure to find it. */
function checkUndeclared(index: Index, holder: StructType, name: string, isExact: boolean): boolean {
  const key = foldName(name);
  if (readsUndeclared(index, holder, key)) return true;
  const known = new Map(publishedPropertiesOf(holder).map((one) => [one.name.key, one.name.text]));
  const near = nearNames(key, known.keys());
  // A property's object may be of a descendant of its declared class.
  const mayBeHeir = (): boolean =>
    (known.size === 0 && !hasAncestorNamed(holder, 'tstrings')) ||
    loaderOf(index)
      .descendantsOf(holder)
      .some((heir) => publishedProperty(heir, key));
  const twin = { caption: 'text', text: 'caption' }[key as 'text'];
  const isMixedUp = key === 'caption' && known.has(twin);
  if (!(isMixedUp || isKnownToLack(index, holder, key, near)) || (!isExact && mayBeHeir())) return false;
  const meant = [...near, ...(known.has(twin) ? [twin] : [])].map((one) => known.get(one));
  const hint =
    meant.length > 0
      ? `Did you mean ${meant.join(' or ')}?`
      : `It has ${someOf([...known.values()], NAMES_LISTED) || 'none'}.`;
  throw refused('not-found', `${holder.symbol?.name.text} publishes no property ${name}. ${hint}`);
}

function itemClassOf({ type, symbol }: Slot, siblings: readonly string[]): StructType | undefined {
  const declared = type && declaredItemClass(type);
  if (declared || !symbol) return declared;
  const beside = classesDeclaredIn(symbol.module).filter((one) => hasAncestorNamed(one, 'tcollectionitem'));
  return siblings.length > 0 || beside.length === 1 ? likelyItemClass(symbol, siblings) : undefined;
}

function checkWritable({ type, symbol }: Slot, holder: StructType): void {
  if (!symbol || symbol.module.facts.partial || !type || ['struct', 'unknown'].includes(type.kind)) return;
  const [nearest = symbol] = publishedPropertiesOf(holder)
    .filter(({ name }) => name.key === symbol.name.key)
    .slice(-1);
  const chain = redeclarationChain(nearest, nearest.owner).map((link) => link.symbol);
  if (chain.some((one) => accessorOf(one, 'read')) && !chain.some((one) => one.isWritable))
    throw refused('wrong-kind', `${holder.symbol?.name.text}.${symbol.name.text} is read-only, so no form can set it.`);
}

export interface SlotOptions {
  /** The form sets it already, so the loader finds it whatever the declarations say. */
  isPresent: boolean;
  /** The folded names that the items of the first collection set. */
  itemKeys: readonly string[];
}

/** Throws QueryError. */
export function slotOf(index: Index, root: Type | undefined, steps: readonly Step[], options: SlotOptions): Slot {
  const slot: Slot = { steps: [], holders: [], type: root, symbol: undefined, isChecked: true };
  for (const [depth, step] of steps.entries()) {
    if (depth > 0) slot.type = itemClassOf(slot, depth === 1 ? options.itemKeys : []);
    slot.holders.push(slot.type);
    const names = step.names.map((name, at) => {
      const holder = asClass(slot.type);
      const isSimple = slot.type && !holder && !['unknown', 'struct'].includes(slot.type.kind);
      if (isSimple) throw refused('not-found', `${slot.symbol?.name.text} is a plain value, and has no ${name}.`);
      const found = holder && publishedProperty(holder, foldName(name));
      if (!holder) slot.isChecked &&= at > 0 && !slot.symbol;
      else if ((!found || found.cause) && !options.isPresent)
        slot.isChecked = checkUndeclared(index, holder, name, depth + at === 0) && slot.isChecked;
      [slot.type, slot.symbol] = [found?.type, found?.symbol];
      if (holder && !options.isPresent) checkWritable(slot, holder);
      return found?.symbol.name.text ?? name;
    });
    const { type, symbol } = slot;
    const mayHaveItems = ['tcollection', 'tstrings'].some((key) => type && hasAncestorNamed(type, key));
    if (step.item !== undefined && type && !mayHaveItems && lineageOf(type).at(-1)?.kind !== 'unknown')
      throw refused('wrong-kind', `${symbol?.name.text} is no collection, so it has no item ${step.item}.`);
    slot.steps.push({ names, item: step.item });
  }
  if (slot.type?.kind === 'unknown') [slot.type, slot.isChecked] = [undefined, false];
  return slot;
}
