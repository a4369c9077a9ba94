// The `uses` entries that a unit's form needs although no code does, and that the form designer would put back.

import { cached, remembered } from '../../base/collections.ts';
import { FileRefused } from '../../base/errors.ts';
import {
  type FormFile,
  type FormObject,
  foldName,
  type Index,
  type IndexedUnit,
  lineageOf,
  type Module,
  type PascalSymbol,
  typeOfSymbol,
} from '../../indexer/index.ts';
import { formBindingsIn } from '../forms/queries.ts';
import type { Change } from './entry-usage.ts';

/** Enough of a picture's data to hold its class name: up to 63 bytes, as hex digits on indented lines. */
const HEAD_OF_DATA = 400;

const classesByForm = new WeakMap<Index, Map<FormFile, PascalSymbol[] | undefined>>();

/** A picture's data starts with the name of its graphic's class, after a byte that holds the length. */
function graphicKeyIn(data: string): string | undefined {
  const bytes = Buffer.from(data.replace(/[\s{]/g, ''), 'hex');
  const name = bytes.toString('latin1', 1, 1 + (bytes[0] ?? 0));
  return /^T\w+$/.test(name) ? foldName(name) : undefined;
}

function classKeysIn(text: string, { className, properties, children }: FormObject): string[] {
  const graphics = properties
    .filter(({ path, value }) => value.kind === 'data' && path.at(-1)?.key === 'data')
    .flatMap(({ valueStart }) => graphicKeyIn(text.slice(valueStart, valueStart + HEAD_OF_DATA)) ?? []);
  return [className.key, ...graphics, ...children.flatMap((child) => classKeysIn(text, child))];
}

/** The classes of the components and pictures of a form, each with its ancestors. Undefined if it cannot be read. */
function classesIn(index: Index, unit: IndexedUnit, file: string): PascalSymbol[] | undefined {
  const form = index.forms.read(file);
  if (form instanceof FileRefused) return undefined;
  const visible = index.semantics.moduleOf(unit.implementation).visibleModules();
  return [...new Set(classKeysIn(index.forms.text(file), form.root))].flatMap((key) => {
    const symbol = visible.flatMap((one) => one.named(key)).find(({ kind }) => kind === 'type');
    return symbol?.kind === 'type'
      ? [symbol, ...lineageOf(typeOfSymbol(symbol)).flatMap((type) => type.symbol ?? [])]
      : [];
  });
}

/** The designer lists the units of all those classes. */
function neededClass(index: Index, unit: IndexedUnit, module: Module): string | undefined {
  const known = remembered(classesByForm, index, () => new Map<FormFile, PascalSymbol[] | undefined>());
  for (const form of index.forms.of(unit)) {
    const classes = cached(known, form, () => classesIn(index, unit, form.file));
    if (!classes) return 'the form could not be read';
    const needed = classes.find(({ id }) => id.startsWith(module.facts.idPrefix));
    if (needed) return `the form needs ${needed.name.text}, so the IDE adds it back`;
  }
  return undefined;
}

/** The designer resolves a link to another form only through the uses clauses. */
function neededLink(index: Index, unit: IndexedUnit, module: Module): string | undefined {
  const names = index.semantics
    .instancesOf(module)
    .slice(0, 1)
    .flatMap((used) => index.forms.of(used))
    .map(({ file }) => {
      const form = index.forms.read(file);
      return form instanceof FileRefused ? undefined : form.root.name?.key;
    });
  if (names.length === 0) return undefined;
  const link = index.forms
    .of(unit)
    .flatMap(({ file }) => formBindingsIn(index, file))
    .find(({ as, name }) => as === 'link' && names.includes(name.key));
  return link && `the form links to ${link.name.text}, and the IDE may drop the link without it`;
}

/** Why the unit's form needs its entry for `module` where it is. */
export function designerCaveat(index: Index, unit: IndexedUnit, module: Module, change: Change): string | undefined {
  return neededClass(index, unit, module) ?? (change === 'remove' ? neededLink(index, unit, module) : undefined);
}
