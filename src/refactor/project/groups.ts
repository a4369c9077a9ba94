// Adds a new project to the project group that is nearest to it.
import path from 'node:path';
import { sameName } from '../../base/collections.ts';
import { unlessRefused } from '../../base/errors.ts';
import { isLazarusFile } from '../../base/file-kinds.ts';
import { extensionOf, foldersUpFrom, isInside, stemOf } from '../../base/paths.ts';
import { someOf } from '../../base/words.ts';
import type { Index } from '../../indexer/index.ts';
import type { ProjectDraft } from './draft.ts';
import { slashOf, withItem } from './lazarus-xml.ts';
import { pathFrom } from './lists.ts';
import { asInclude } from './project-entry.ts';
import { elementAt, escaped, tagged, XmlFile } from './xml-file.ts';

const GROUPS_NAMED = 4;

/** The group that `--project` names; else those in the nearest folder, or of several, those that list a member. */
function groupsFor(index: Index, file: string): string[] {
  const { files, projects, projectFiles } = index;
  const isGroup = (name: string): boolean => extensionOf(name) === (isLazarusFile(file) ? '.lpg' : '.groupproj');
  const { namedGroup } = projectFiles;
  if (namedGroup) return [namedGroup].filter(isGroup);
  const groupsIn = (folder: string): string[] =>
    (files.findFolder(folder, '.') ? files.list(folder) : [])
      .map(({ name }) => path.join(folder, name))
      .filter(isGroup);
  const folders = foldersUpFrom(path.dirname(file)).filter((folder) => isInside(projects.root, folder));
  const nearest = folders.map(groupsIn).find(({ length }) => length > 0) ?? [];
  const members = new Set(projects.all.map(({ projectFile }) => projectFile));
  const listsMember = (group: string): boolean =>
    !!unlessRefused(() => projectFiles.inGroup(group, files.text(group).text))?.some((written) =>
      members.has(files.findFile(path.dirname(group), written) ?? ''),
    );
  return nearest.length > 1 && nearest.some(listsMember) ? nearest.filter(listsMember) : nearest;
}

/** The IDE gives each project three targets, and calls them from the group's own. */
function inDelphiGroup(xml: XmlFile, file: string): XmlFile {
  const written = escaped(asInclude(pathFrom(path.dirname(xml.source.facts.file), file, '\\')));
  const item = tagged(`Projects Include="${written}"`, ['<Dependencies/>']);
  const last = xml.named('Projects').findLast(({ attributes }) => attributes.has('Include'));
  const targets = xml.named('Target');
  const named = (name: string) => targets.find(({ attributes }) => sameName(attributes.get('Name') ?? '', name));
  let name = stemOf(file).replaceAll('.', '_');
  while (named(name)) name += '_';
  const actions = ['Build', 'Clean', 'Make'].map((action) => ({
    action,
    own: action === 'Build' ? name : `${name}:${action}`,
  }));
  const added = actions.flatMap(({ action, own }) =>
    tagged(`Target Name="${own}"`, [`<MSBuild Projects="${written}"${own === name ? '' : ` Targets="${action}"`}/>`]),
  );
  const calls = actions.flatMap(({ action, own }) => {
    const call = elementAt(named(action), 'CallTarget');
    return call
      ? xml.setAttribute(call, 'Targets', [xml.writtenValue(call, 'Targets'), own].filter(Boolean).join(';'))
      : [];
  });
  const above = targets.findLast((target) => elementAt(target, 'MSBuild'));
  // Delphi 2007 may name its projects only in the targets, and one item would then hide them all.
  const listing = last ? [xml.after(last, item)] : above ? [] : [xml.append(xml.root, tagged('ItemGroup', item))];
  return xml.with([...listing, above ? xml.after(above, added) : xml.append(xml.root, added), ...calls]);
}

/** Throws QueryError. */
export function joinGroup(draft: ProjectDraft, file: string): void {
  const [group, ...others] = groupsFor(draft.index, file);
  if (!group) return;
  if (others.length > 0) {
    const names = [group, ...others].map((one) => draft.shown(one));
    draft.notes.add(`It joins no project group, as several could take it: ${someOf(names, GROUPS_NAMED)}.`);
    return;
  }
  const xml = new XmlFile(draft.open(group));
  const targets = {
    locate: ({ root }: XmlFile) => elementAt(root, 'ProjectGroup'),
    names: 'Targets',
    item: 'Target',
    first: 0,
  } as const;
  const written = escaped(pathFrom(path.dirname(group), file, slashOf(xml)));
  draft.save(
    (isLazarusFile(group) ? withItem(xml, targets, ` FileName="${written}"`, []) : inDelphiGroup(xml, file)).source,
  );
}
