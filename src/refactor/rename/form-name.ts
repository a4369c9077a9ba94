// Where a form's own name stands: on its root object, in the links that start from it, and in its projects' files.
import path from 'node:path';
import { sameName } from '../../base/collections.ts';
import { isKind, isPascalSource } from '../../base/file-kinds.ts';
import { locationAt } from '../../base/location.ts';
import { factsOf } from '../../edit/text/open.ts';
import { TextFile } from '../../edit/text/text-file.ts';
import { type FormFile, type FormName, type FormObject, foldName, type Index } from '../../indexer/index.ts';
import type { Review } from '../../query/coverage/review.ts';
import { formsNamed } from '../../query/forms/links.ts';
import { loaderOf } from '../../query/forms/loader.ts';
import { membersNamed } from '../../query/forms/published.ts';
import { identifiersIn } from '../../query/forms/values.ts';
import { displayPath } from '../../query/targets/files.ts';
import { shareProject } from '../../query/targets/instances.ts';
import type { Target } from '../../query/targets/target.ts';
import { XmlFile } from '../project/xml-file.ts';
import { refusal } from './names.ts';
import type { RenameSite } from './sites.ts';

export interface FormNameSites {
  sites: RenameSite[];
  /** Links that may mean another form of that name. */
  possible: Review[];
}

export function nameOfForm(index: Index, form: FormFile): FormName | undefined {
  return form.isView ? undefined : loaderOf(index).rootOf(form)?.name;
}

/** The designer keeps a form's variable and the form's own name alike. */
export function formOfVariable(index: Index, { symbol, unit }: Target): FormFile | undefined {
  if (symbol.kind !== 'variable' || symbol.parent) return undefined;
  return index.forms.of(unit).find((form) => nameOfForm(index, form)?.key === symbol.name.key);
}

/** The first name of each value. */
function startsIn({ properties, children }: FormObject): FormName[] {
  return [
    ...properties.flatMap(({ value }) => identifiersIn(value).map(([first]) => first)),
    ...children.flatMap(startsIn),
  ];
}

function siteOf(file: string, { line, column, text, bytes }: FormName, newText: string): RenameSite {
  return { file, line, column, oldText: text, newText, bytes };
}

function inLinks(index: Index, form: FormFile, key: string, newName: string): FormNameSites {
  const loader = loaderOf(index);
  const found: FormNameSites = { sites: [], possible: [] };
  for (const other of index.forms.spelling(key)) {
    const [object, root] = [loader.rootOf(other), loader.loadFile(other)?.root];
    const names = object ? startsIn(object).filter((name) => name.key === key) : [];
    if (names.length === 0 || root?.owned.has(key) || (root?.type && membersNamed(root.type, key, 'routine')[0]))
      continue;
    const own = root?.mentions.filter((mention) => mention.object.name?.key === key) ?? [];
    const meant = own.length > 0 ? own : formsNamed(loader, key, other).forms;
    if (!meant.some(({ file }) => file === form.file)) continue;
    if (root?.owned.has(foldName(newName)))
      throw refusal(
        'name-collision',
        `${displayPath(index, other.file)} links to the form, and has a component ${newName}`,
      );
    for (const name of names) {
      const { line, column, lineText: text } = name;
      if (own.length > 0 || meant.length === 1) found.sites.push(siteOf(other.file, name, newName));
      else found.possible.push({ file: other.file, line, column, text, reason: 'several forms have this name' });
    }
  }
  return found;
}

/** `Main in 'Main.pas' {MainForm}`, `<Form>` in a .dproj, and `ComponentName` in an .lpi. */
function inProjectFile(index: Index, file: string, unitFile: string, old: string, newText: string): RenameSite[] {
  const { text } = index.files.text(file);
  const isUnit = (written = ''): boolean => sameName(path.win32.basename(written), path.basename(unitFile));
  const offsets = (): number[] => {
    if (isPascalSource(file))
      return index.files.tokens(file).flatMap((token, at, all) => {
        const isRemark = token.kind === 'comment' && isUnit(all[at - 1]?.text.slice(1, -1));
        return isRemark ? token.start + token.text.search(/[^\s{]/) : [];
      });
    const xml = new XmlFile(new TextFile(factsOf(index, file, undefined), text));
    return xml.elements.flatMap(({ attributes, children }) => {
      const named = children.find(({ name }) => name === 'Filename')?.attributes.get('Value');
      if (!isUnit(attributes.get('Include') ?? named)) return [];
      const fields = children.filter(({ name }) => name === 'Form' || name === 'ComponentName');
      return fields.flatMap((field) => xml.itemsOf(field).map(({ start }) => start));
    });
  };
  return offsets().flatMap((at) => {
    const oldText = /^[\p{L}\p{N}_]*/u.exec(text.slice(at, at + old.length + 1))?.[0] ?? '';
    return sameName(oldText, old) ? { ...locationAt(file, text, at), oldText, newText } : [];
  });
}

function projectFilesOf(index: Index, { unit }: FormFile): string[] {
  const projects = index.units.of(unit.file).flatMap((instance) => instance.projects);
  const files = projects.flatMap(({ projectFile, foldedCopies, roots }) => [
    projectFile,
    ...foldedCopies,
    roots[0]?.file ?? projectFile,
  ]);
  const mainsOf = (file: string): string[] =>
    ['.dpr', '.dpk'].flatMap(
      (ending) => index.files.findFile(path.dirname(file), path.parse(file).name + ending) ?? [],
    );
  return [...new Set([...files, ...files.flatMap(mainsOf)])].filter((file) => isKind(file, 'main', 'project'));
}

function checkFree(index: Index, form: FormFile, newName: string): void {
  const key = foldName(newName);
  const projects = index.units.of(form.unit.file).flatMap((unit) => unit.projects);
  const rival = index.forms
    .spelling(key, (unit) => shareProject(unit, { projects }))
    .find((other) => other.file !== form.file && nameOfForm(index, other)?.key === key);
  if (rival)
    throw refusal('name-collision', `the form of ${displayPath(index, rival.file)} is called ${newName} already`);
  if (loaderOf(index).loadFile(form)?.root.owned.has(key))
    throw refusal('name-collision', `the form has a component ${newName}`);
}

/** Throws QueryError. */
export function formNameSites(index: Index, form: FormFile, newName: string): FormNameSites {
  const name = nameOfForm(index, form) as FormName;
  checkFree(index, form, newName);
  // A device view is called after its form: `MainForm_iPad`.
  const inViews = index.forms.of(form.unit).flatMap((view) => {
    const own = view.isView ? loaderOf(index).rootOf(view)?.name : undefined;
    return own?.key.startsWith(`${name.key}_`)
      ? siteOf(view.file, own, newName + own.text.slice(name.text.length))
      : [];
  });
  const { sites, possible } = inLinks(index, form, name.key, newName);
  const listed = projectFilesOf(index, form).flatMap((file) =>
    inProjectFile(index, file, form.unit.file, name.text, newName),
  );
  return { sites: [siteOf(form.file, name, newName), ...inViews, ...sites, ...listed], possible };
}

/** The remark after a unit's path in a main source is a comment too, but it is among the sites. */
export function commentsLeft(index: Index, comments: number, sites: readonly RenameSite[]): number {
  return Math.max(0, comments - sites.filter(({ file }) => index.units.of(file).length > 0).length);
}
