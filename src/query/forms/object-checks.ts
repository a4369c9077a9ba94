// Checks that a form's object matches its class's field. Each check reports only what is certain.
import { type Diagnostic, diagnostic } from '../../base/messages/diagnostics.ts';
import type { IndexedUnit } from '../../indexer/index.ts';
import {
  type DeclaredSymbol,
  type FormFile,
  type FormObject,
  type Index,
  lineageOf,
  type StructType,
  withoutComments,
} from '../../indexer/index.ts';
import { shareProject } from '../targets/instances.ts';
import { type Component, type Loader, pathOf } from './loader.ts';
import {
  asClass,
  classesOf,
  doubtAboutMember,
  hasAncestorNamed,
  isPublished,
  keyOf,
  membersNamed,
  publishedMember,
  typeOfField,
} from './published.ts';

const REGISTRATION = /\bRegisterClass(?:es|Alias)?\s*\([^)]*/gi;

/** A registered class needs no field to be found. */
function isRegistered(index: Index, key: string, { unit }: FormFile): boolean {
  const { units } = index;
  const registering = units.spelling(['registerclass', 'registerclasses', 'registerclassalias']);
  const isLinked = (other: IndexedUnit): boolean => other.file === unit.file || shareProject(other, unit);
  const wordsOf = (call: string): string[] => call.toLowerCase().split(/[^\p{L}\p{N}_]+/u);
  return units
    .spelling([key], 'names', registering)
    .filter((other) => other.origin === 'own' && isLinked(other))
    .flatMap((other) => other.files)
    .flatMap(
      (file) => withoutComments(index.files.text(file).text, index.files.nestsComments(file)).match(REGISTRATION) ?? [],
    )
    .some((call) => wordsOf(call).includes(key));
}

/** A unit that looks its components up needs no field for each, as long as one field tells the loader their class. */
function isLookedUp(index: Index, type: StructType, { className }: FormObject, { unit }: FormFile): boolean {
  if (index.units.spelling(['findcomponent', 'components'], 'names', [unit]).length === 0) return false;
  const lendsClass = (member: DeclaredSymbol): boolean =>
    member.kind === 'field' && member.typeName?.key === className.key && isPublished(member);
  return classesOf(type).some(({ body }) => body.members.some(lendsClass));
}

/** Some components own their children, which then have no fields. */
function leavesChildrenToOwner(parent: Component): boolean {
  if (!parent.parent || parent.children.some(({ field, owner }) => field && !owner?.parent)) return true;
  const { type, field, gap } = parent;
  if (!type || !field || gap || lineageOf(type).at(-1)?.kind === 'unknown') return false;
  return classesOf(type).every((step) => keyOf(step) === 'tcomponent' || !step.body.declares('getchildowner'));
}

function classMismatch({ field, type }: Component, { className }: FormObject): Diagnostic | undefined {
  const declared = asClass(typeOfField(field));
  if (!declared || !type || lineageOf(type).at(-1)?.kind === 'unknown') return undefined;
  if (hasAncestorNamed(type, keyOf(declared) ?? '') || hasAncestorNamed(declared, className.key)) return undefined;
  return diagnostic('field-of-other-class', className.text, declared.symbol?.name.text ?? '');
}

export function checkObject(
  loader: Loader,
  component: Component,
  object: FormObject,
  form: FormFile,
): Diagnostic | undefined {
  const { name, keyword, className } = object;
  const { owner, parent, field, mentions } = component;
  if (!name || !parent || !owner?.type) return undefined;
  if (field) return classMismatch(component, object);
  const type = owner.type;
  if (doubtAboutMember(type, name.key)) return undefined;
  if (keyword === 'inherited') {
    const isKnown = mentions[0].object !== object || owner.gap || !leavesChildrenToOwner(parent);
    if (isKnown) return undefined;
    return owner.parent
      ? diagnostic('not-in-frame', name.text, pathOf(owner))
      : diagnostic('not-in-ancestor', name.text);
  }
  // Some designers wrote a frame's own components out again, as objects.
  if (parent.owned.has(name.key) && parent !== owner) return undefined;
  if (!leavesChildrenToOwner(parent) || isRegistered(loader.index, className.key, form)) return undefined;
  if (loader.descendantsOf(type).some((heir) => publishedMember(heir, name.key, 'field'))) return undefined;
  const isHidden = membersNamed(type, name.key, 'field').length > 0;
  if (!isHidden && isLookedUp(loader.index, type, object, form)) return undefined;
  const holder = type.symbol?.name.text ?? '';
  return isHidden
    ? diagnostic('field-not-published', holder, name.text)
    : diagnostic('no-field', holder, name.text, className.text);
}
