import { refused } from '../../edit/change.ts';
import { type FormFile, foldName, type Index, lineageOf, type StructType } from '../../indexer/index.ts';
import { namedNearest } from '../../query/diagnostics/remedies.ts';
import { formatOf } from '../../query/forms/layout.ts';
import { loaderOf } from '../../query/forms/loader.ts';
import { classKeysOf, classNamed, hasAncestorNamed } from '../../query/forms/published.ts';
import { idOfType, isOrDerivesFrom } from '../../query/navigate/hierarchy.ts';
import { isUnitName } from '../uses/uses.ts';
import { unitOfClass } from './units.ts';

/** `Vcl.ExtCtrls.TTimer` or `TTimer`. Throws QueryError. */
function partsOfClass(written: string): { unit: string | undefined; name: string } {
  const text = written.trim();
  if (!isUnitName(text)) throw refused('bad-name', `${JSON.stringify(written)} is no name of a class.`);
  const dot = text.lastIndexOf('.');
  return { unit: dot < 0 ? undefined : text.slice(0, dot), name: text.slice(dot + 1) };
}

function unknownClass(holder: StructType, name: string): never {
  const visible = holder.body.module.visibleModules().flatMap(({ symbols }) => symbols);
  const types = visible.filter(({ kind }) => kind === 'type');
  const [near] = namedNearest(foldName(name), types);
  const hint = near ? `Did you mean ${near.name.text}? ` : '';
  throw refused('not-found', `Nothing indexed declares ${name}. ${hint}If its unit has no source, write Unit.${name}.`);
}

/** The unit to add, if the form's class cannot see this one yet. Throws QueryError. */
export async function unitNeededFor(
  index: Index,
  form: FormFile,
  holder: StructType,
  written: string,
): Promise<string | undefined> {
  const { unit, name } = partsOfClass(written);
  const key = foldName(name);
  const hasField = holder.body.members.some((member) => member.kind === 'field' && member.typeName?.key === key);
  if (unit || hasField || classNamed(holder.body.module, key)) return unit;
  const found = await unitOfClass(index, form.unit, formatOf(form.file), name);
  // A unit without source may declare it, which another form can show.
  const lacksSource = form.unit.uses.some(({ file, section }) => section === 'interface' && file === undefined);
  return found || (lacksSource && index.forms.spelling(key).length > 0) ? found : unknownClass(holder, name);
}

/** Once its unit is used. Throws QueryError. */
export function componentClass(
  index: Index,
  holder: StructType,
  written: string,
): { className: string; isFrame: boolean } {
  const { name } = partsOfClass(written);
  const type = classNamed(holder.body.module, foldName(name));
  if (!type) return { className: name, isFrame: false };
  const className = type.symbol?.name.key === foldName(name) ? type.symbol.name.text : name;
  if (!hasAncestorNamed(type, 'tcomponent') && lineageOf(type).at(-1)?.kind !== 'unknown')
    throw refused('wrong-kind', `${className} is no TComponent, so a form cannot hold it.`);
  if (classKeysOf(type).some((key) => /^t(form|customform|commoncustomform|datamodule)$/.test(key)))
    throw refused('wrong-kind', `${className} is a form or a data module. Of these only a frame can be put on a form.`);
  if (isOrDerivesFrom(type, idOfType(holder))) throw refused('wrong-kind', `${className} would hold itself.`);
  return { className, isFrame: loaderOf(index).load(type) !== undefined };
}
