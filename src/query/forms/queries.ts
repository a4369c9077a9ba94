// The form queries that other tools need: the lines that use a symbol, what a file binds, and what is wrong in it.

import path from 'node:path';
import { cached, remembered } from '../../base/collections.ts';
import { FileRefused, QueryError } from '../../base/errors.ts';
import { because } from '../../base/messages/causes.ts';
import { diagnosticText } from '../../base/messages/diagnostics.ts';
import {
  type DeclaredSymbol,
  type FormFile,
  type FormObject,
  type Index,
  type IndexedUnit,
  isLocal,
  type PascalSymbol,
  redeclarationChain,
} from '../../indexer/index.ts';
import { idOfType, isOrDerivesFrom } from '../navigate/hierarchy.ts';
import { displayPath } from '../targets/files.ts';
import { bindForm } from './bind.ts';
import { loaderOf } from './loader.ts';
import type { BoundForm, FormBinding, FormProblem, UnreadForm } from './model.ts';
import { asClass, classesOf, isPublished } from './published.ts';
import { StoredFormUses } from './stored-uses.ts';
import { identifiersIn } from './values.ts';

export interface FormUse extends FormBinding {
  target: DeclaredSymbol;
}

export interface FormUses {
  /** By file and position. */
  uses: FormUse[];
  /** The forms that may use it, but are damaged. */
  unread: UnreadForm[];
}

const boundForms = new WeakMap<Index['epoch'], Map<FormFile, Map<string | undefined, BoundForm>>>();

export function boundForm(index: Index, form: FormFile, focus?: string): BoundForm {
  const forms = remembered(boundForms, index.epoch, () => new Map());
  const known = cached(forms, form, () => new Map<string | undefined, BoundForm>());
  return known.get(undefined) ?? cached(known, focus, () => bindForm(loaderOf(index), form, focus));
}

/** Has workers parse the units, which binding would otherwise do one by one. */
async function prepare(index: Index, forms: readonly FormFile[]): Promise<void> {
  await index.semantics.parse(forms.map(({ unit }) => unit));
}

export function canBeInForm(symbol: PascalSymbol): symbol is DeclaredSymbol {
  if (!('parent' in symbol) || isLocal(symbol)) return false;
  if (symbol.kind === 'type' || symbol.kind === 'enumValue') return true;
  return asClass(symbol.owner) !== undefined && ['routine', 'field', 'property'].includes(symbol.kind);
}

function linksTo({ properties, children }: FormObject, key: string): boolean {
  const members = properties.flatMap(({ value }) => identifiersIn(value)).flatMap((names) => names.slice(1));
  return members.some((name) => name.key === key) || children.some((child) => linksTo(child, key));
}

/** The forms of the units that see it and of its class's ancestors; for a field, also any that links to its name. */
function formsThatMayUse(index: Index, symbol: DeclaredSymbol): FormFile[] {
  const { key } = symbol.name;
  const fileOf = ({ id }: DeclaredSymbol): string => index.units.declaring(id)[0]?.file ?? '';
  let near: Set<string> | undefined;
  const isNear = ({ file }: IndexedUnit): boolean => {
    near ??= new Set([
      ...index.units.dependentsOf(fileOf(symbol)).map((unit) => unit.file),
      ...(symbol.owner ? classesOf(symbol.owner) : []).flatMap((step) => (step.symbol ? fileOf(step.symbol) : [])),
    ]);
    return near.has(file);
  };
  if (symbol.kind === 'type') {
    // A device view spells its form's class with a suffix.
    const views = index.units
      .declaring(symbol.id)
      .flatMap((unit) => index.forms.of(unit))
      .flatMap(({ file, isView }) => (isView && index.forms.linking(file)) || []);
    return [...new Set([...index.forms.spelling(key, isNear), ...views])];
  }
  if (symbol.kind !== 'field' || !isPublished(symbol)) return index.forms.spelling(key, isNear);
  index.units.expectAll();
  return index.forms.spelling(key).filter((form) => {
    const root = isNear(form.unit) ? undefined : loaderOf(index).rootOf(form);
    return isNear(form.unit) || (root !== undefined && linksTo(root, key));
  });
}

function asUse(binding: FormBinding, symbol: DeclaredSymbol): FormUse | undefined {
  const { target, within, name } = binding;
  if (target) return target.id === symbol.id ? (binding as FormUse) : undefined;
  if (!within || symbol.kind !== 'property' || name.key !== symbol.name.key) return undefined;
  if (!symbol.owner || !isOrDerivesFrom(symbol.owner, idOfType(within))) return undefined;
  return { ...binding, target: symbol, cause: because('property-owner-unknown', within.symbol?.name.text ?? '') };
}

/** The lines of own forms that name a handler, field, class, published property or enum value. */
export async function formUsesOf(index: Index, given: PascalSymbol): Promise<FormUses> {
  if (!canBeInForm(given)) return { uses: [], unread: [] };
  const symbol = (given.kind === 'property' && redeclarationChain(given, given.owner).at(-1)?.symbol) || given;
  const forms = formsThatMayUse(index, symbol);
  const stored = new StoredFormUses(index, symbol);
  const known = forms.map((form) => stored.in(form));
  const fresh = forms.filter((_, i) => !known[i]);
  await prepare(index, fresh);
  const usesIn = (form: FormFile): FormUse[] =>
    boundForm(index, form, symbol.name.key).bindings.flatMap((binding) => asUse(binding, symbol) ?? []);
  const bound = new Map(fresh.map((form) => [form, usesIn(form)]));
  stored.save(bound);
  const uses = forms.flatMap(
    (form, i) => bound.get(form) ?? (known[i] ?? []).map((use) => ({ target: symbol, ...use })),
  );
  return { uses, unread: unreadForms(index, fresh) };
}

/** Every name of a form file, in order, with or without a target. None for a file that no own unit links. */
export function formBindingsIn(index: Index, file: string): FormBinding[] {
  const form = index.forms.linking(file);
  return form ? boundForm(index, form).bindings : [];
}

/** Of every own form, or of these files: form files, or units for the forms that they link. */
export async function formProblems(index: Index, files?: readonly string[]): Promise<FormProblem[]> {
  const wanted = files && new Set(files);
  const forms = [...index.forms.candidates()]
    .filter(([file, units]) => !wanted || wanted.has(file) || units.some((unit) => wanted.has(unit.file)))
    .flatMap(([file]) => index.forms.linking(file) ?? []);
  await prepare(index, forms);
  return forms.flatMap((form) => boundForm(index, form).problems);
}

export function unreadForms(index: Index, forms: readonly FormFile[]): UnreadForm[] {
  return forms
    .filter(({ file }) => loaderOf(index).read(file) instanceof FileRefused)
    .flatMap((form) => boundForm(index, form).problems)
    .map((problem) => ({ file: problem.file, reason: diagnosticText(problem) }));
}

/** For a form file that lies beside a unit, but is not compiled into it. */
export function unlinked(index: Index, file: string): QueryError {
  const directive = `{$R *${path.extname(file).toLowerCase()}}`;
  return new QueryError(
    'not-compiled',
    `${displayPath(index, file)} is not in use: its unit compiles no ${directive}.`,
  );
}
