// Follows a link from a property to a component: of the same form, of a frame on it, or of another form by its name.

import { because, type Cause } from '../../base/messages/causes.ts';
import { type Diagnostic, diagnostic } from '../../base/messages/diagnostics.ts';
import type { DeclaredSymbol, DottedName, FormFile, FormName } from '../../indexer/index.ts';
import { shareProject } from '../targets/instances.ts';
import { type Component, type Loader, lastMention, pathOf } from './loader.ts';
import { doubtAboutMember, publishedMember } from './published.ts';

export interface Link {
  /** The parts that name a field. */
  fields: { name: FormName; field: DeclaredSymbol }[];
  /** Whether its first part is a known component or form. */
  starts: boolean;
  /** Why another form may be meant. */
  cause?: Cause | undefined;
  /** The part that surely does not exist. */
  broken?: { name: FormName; problem: Diagnostic };
}

function holdsComponents({ parent, mentions }: Component): boolean {
  return !parent || mentions.some(({ object }) => object.keyword === 'inline');
}

function follow(loader: Loader, start: Component, path: readonly FormName[]): Link {
  const link: Link = { fields: [], starts: false };
  let holder = start;
  for (const name of path) {
    const next = holder.owned.get(name.key);
    // A component that is made in code has a field, but is in no form.
    const field = next ? next.field : holder.type && publishedMember(holder.type, name.key, 'field');
    if (field) link.fields.push({ name, field });
    link.starts ||= next !== undefined || field !== undefined;
    if (next) {
      holder = next;
      continue;
    }
    const { type, gap } = holder;
    if (field || name.key === 'owner' || gap || !type || !holdsComponents(holder)) break;
    const heirs = loader.descendantsOf(type);
    if (doubtAboutMember(type, name.key) || heirs.some((heir) => publishedMember(heir, name.key, 'field'))) break;
    return { ...link, broken: { name, problem: diagnostic('no-component', pathOf(holder), name.text) } };
  }
  return link;
}

/** The forms that go by this name at run time: those of the units used, else of the same programs, else any. */
export function formsNamed(loader: Loader, key: string, { unit }: FormFile): { forms: FormFile[]; areUsed: boolean } {
  const { forms } = loader.index;
  const isNamed = (form: FormFile): boolean => !form.isView && loader.rootOf(form)?.name?.key === key;
  const usedUnits = unit.uses.flatMap(({ file }) => loader.index.units.of(file ?? '').slice(0, 1));
  const used = loader.index.units
    .spelling([key, `t${key}`], 'names', usedUnits)
    .flatMap((one) => forms.of(one))
    .filter(isNamed);
  if (used.length > 0) return { forms: used, areUsed: true };
  const all = forms.spelling(key).filter(isNamed);
  const sharing = all.filter((form) => loader.index.units.of(form.unit.file).some((one) => shareProject(one, unit)));
  return sharing.length > 0 ? { forms: sharing, areUsed: true } : { forms: all, areUsed: false };
}

function followElsewhere(loader: Loader, [first, ...rest]: DottedName, form: FormFile): Link | undefined {
  const { forms, areUsed } = formsNamed(loader, first.key, form);
  const links = forms.map((other): Link => {
    const root = loader.loadFile(other)?.root;
    return root ? follow(loader, root, rest) : { fields: [], starts: false };
  });
  const link = links.find(({ broken }) => !broken) ?? links[0];
  if (!link) return undefined;
  if (!areUsed)
    return { fields: link.fields, starts: true, cause: because('form-not-used', form.unit.name, first.text) };
  return { ...link, starts: true, cause: links.length > 1 ? because('form-ambiguous', first.text) : undefined };
}

/** Whether no form of that name can exist. Code would spell even one that is not indexed, or is named at run time. */
function isUnheardOf({ index }: Loader, { key }: FormName, { unit, file }: FormFile): boolean {
  if (unit.projects.length === 0 || unit.uses.some((use) => use.file === undefined)) return false;
  const isUnreadable = (form: FormFile): boolean => form.file !== file && !('root' in index.forms.read(form.file));
  return index.units.spelling([key, `t${key}`]).length === 0 && !index.forms.spelling(key).some(isUnreadable);
}

export function resolveLink(loader: Loader, path: DottedName, from: Component, root: Component, form: FormFile): Link {
  const [first, ...rest] = path;
  const own = follow(loader, root, path);
  if (own.starts) return own;
  for (let frame: Component | undefined = from; frame?.owner; frame = frame.owner) {
    if (frame.owned.has(first.key)) return follow(loader, frame, path);
  }
  const namesRoot = first.key === 'owner' || root.mentions.some(({ object }) => object.name?.key === first.key);
  if (namesRoot) return { ...follow(loader, root, rest), starts: true };
  // On a frame whose contents are unknown, it may be one of the frame's components.
  const mayBeInFrame = from.owner?.owner && from.owner.gap;
  const elsewhere = followElsewhere(loader, path, form);
  if (elsewhere && (rest.length > 0 || !elsewhere.cause)) return elsewhere;
  if (mayBeInFrame || !own.broken) return { fields: [], starts: false };
  if (rest.length === 0) return own;
  if (!isUnheardOf(loader, first, form)) return { fields: [], starts: false };
  const { name, className } = lastMention(root).object;
  const problem = diagnostic('no-form-or-component', first.text, (name ?? className).text);
  return { ...own, broken: { name: first, problem } };
}
