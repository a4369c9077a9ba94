// Which names a new component, handler or form may have.
import { refused } from '../../edit/change.ts';
import { foldName, type IndexedUnit, isReservedWord } from '../../indexer/index.ts';
import { loaderOf, pathOf } from '../../query/forms/loader.ts';
import { classesOf } from '../../query/forms/published.ts';
import { isIdentifier } from '../rename/names.ts';
import { symbolText } from '../wording.ts';
import type { NewComponent } from './components.ts';
import type { FormDraft } from './draft.ts';

const ALSO_RESERVED =
  /^(automated|private|protected|public|published|strict|self|string|file|inline|library|item|true|false|null)$/;

/** A form file cannot escape a name with `&`. Throws QueryError. */
export function checkName(name: string, model: IndexedUnit | undefined): void {
  if (!isIdentifier(name, model) || name.startsWith('&'))
    throw refused(
      'bad-name',
      `${JSON.stringify(name)} is not a valid name. Use letters, digits and _, and no digit first.`,
    );
  if (isReservedWord(name.toLowerCase()) || ALSO_RESERVED.test(name.toLowerCase()))
    throw refused('bad-name', `${name} is a reserved word. Choose another name.`);
}

/** A new member must neither clash with one of the class's, nor hide one, nor be hidden in a descendant. */
export function checkMemberIsFree({ index, type }: FormDraft, name: string): void {
  const key = foldName(name);
  const inherited = classesOf(type).flatMap(({ body }) =>
    body.named(key).filter(({ visibility }) => body.module === type.body.module || !visibility.endsWith('private')),
  );
  const [taken] = [
    ...inherited,
    ...loaderOf(index)
      .descendantsOf(type)
      .flatMap(({ body }) => body.named(key)),
  ];
  if (taken) throw refused('name-collision', `${symbolText(index, taken)} has that name already.`);
}

/** A published field that is left over from a removed component may be used again. Throws QueryError. */
export function checkComponentName(draft: FormDraft, { name, className }: NewComponent, isFieldFree: boolean): void {
  const { root } = draft;
  const key = foldName(name);
  checkName(name, draft.form.unit);
  if (root.owned.has(key) || foldName(pathOf(root)) === key)
    throw refused('name-collision', `${pathOf(root)} has a component ${name} already. Choose another name.`);
  const isType =
    key === foldName(className) ||
    draft.type.body.members.some((one) => one.kind === 'field' && one.typeName?.key === key);
  if (isType)
    throw refused('name-collision', `A field ${name} would hide the class of that name. Choose another name.`);
  if (!isFieldFree) checkMemberIsFree(draft, name);
}
