// Plans `project set`: reads the request, and hands each part to the editor for the project's format.
import path from 'node:path';
import { sameName } from '../../base/collections.ts';
import { SettingsError } from '../../base/errors.ts';
import { isKind, isLazarusFile } from '../../base/file-kinds.ts';
import { extensionOf, isInside, stemOf, withSlashes } from '../../base/paths.ts';
import { refused } from '../../edit/change.ts';
import type { WorkspaceEdit } from '../../edit/workspace-edit.ts';
import type { Index, Project } from '../../indexer/index.ts';
import { isPackage } from '../../query/targets/project-choice.ts';
import { isUnitName } from '../uses/uses.ts';
import { DprojOptions } from './dproj-options.ts';
import { changeDprojPlatform } from './dproj-platforms.ts';
import { type Copy, ProjectDraft } from './draft.ts';
import { LazarusOptions } from './lazarus-options.ts';
import { isForeignPath, type ListChange, type ListKind, type Scope } from './lists.ts';
import { withClauseEntry, withoutClauseEntry } from './main-source.ts';
import { declaredName, Membership } from './membership.ts';
import { OlderOptions } from './older-options.ts';
import { withDelphiItem, withoutDelphiItem } from './project-entry.ts';
import { XmlFile } from './xml-file.ts';

type Subject = 'defines' | 'paths' | 'files' | 'packages' | 'platforms';

export type SetRequest = Partial<Record<`${'add' | 'remove'}_${Subject}`, string[] | undefined>> & {
  config?: string | undefined;
  platform?: string | undefined;
  output?: string | undefined;
};

const MAX_ITEMS = 100;
/** Only `$(Name)` may have a meaning in a path. */
const NO_PATH = /[;"<>|*?\p{Cc}]|\$\((?![\w-]+\))/u;

function commonEnd(first: string, second: string): number {
  let length = 0;
  while (length < first.length && sameName(first.at(-1 - length) ?? '', second.at(-1 - length) ?? '')) length++;
  return length;
}

class Setter {
  readonly draft: ProjectDraft;
  private readonly scope: Scope;
  private readonly folder: string;
  private readonly isLazarus: boolean;
  private readonly isPackage: boolean;
  readonly membership: Membership;

  constructor(
    private readonly index: Index,
    private readonly project: Project,
    { config, platform }: SetRequest,
  ) {
    this.draft = new ProjectDraft(index);
    this.folder = path.dirname(project.projectFile);
    this.isLazarus = isLazarusFile(project.projectFile);
    this.isPackage = isPackage(project);
    this.scope = { config, platform: platform === undefined ? undefined : this.platformNamed(platform) };
    this.membership = new Membership(this.draft, project);
  }

  private platformNamed(written: string): string {
    try {
      const { delphi } = this.index.projectFiles.platformNamed(written);
      if (this.isLazarus) return written;
      if (!delphi) throw refused('bad-argument', `Delphi has no platform ${written}.`);
      return delphi.name;
    } catch (error) {
      throw error instanceof SettingsError ? refused('bad-argument', error.message) : error;
    }
  }

  /** A path counts from the project's folder or from the root, whichever has it. Throws QueryError. */
  private located(written: string, find: 'findFile' | 'findFolder'): { item: string; exists: boolean } {
    if (written === '' || NO_PATH.test(written))
      throw refused('bad-argument', `${JSON.stringify(written)} is no path.`);
    if (isForeignPath(written)) return { item: written, exists: false };
    const { files, projects } = this.index;
    const bases = /^\.\.?([\\/]|$)/.test(written) ? [this.folder] : [this.folder, projects.root];
    const [found, other] = new Set(bases.flatMap((base) => files[find](base, written) ?? []));
    if (found && other)
      throw refused(
        'ambiguous',
        `${written} is both in the root and beside the project. For the latter pass ./${written}, else an absolute path.`,
      );
    const [start = ''] = withSlashes(written).split('/');
    const base = bases.find((one) => files.findFolder(one, start)) ?? this.folder;
    return { item: found ?? path.resolve(base, withSlashes(written)), exists: found !== undefined };
  }

  private optionsOf(copy: Copy): DprojOptions | LazarusOptions | OlderOptions {
    const { draft, scope } = this;
    if (extensionOf(copy.file) === '.lpr')
      throw refused(
        'wrong-kind',
        `${draft.shown(copy.file)} has no .lpi to keep options in. Only its files can be set.`,
      );
    if (this.isLazarus) return new LazarusOptions(draft, this.project, scope);
    return extensionOf(copy.file) === '.dproj'
      ? new DprojOptions(draft, copy.file, scope)
      : new OlderOptions(draft, copy, scope);
  }

  /** To remove what no copy has is a mistake. */
  private everywhere(shown: string, isAdded: boolean, change: (copy: Copy) => boolean): void {
    let isChanged = false;
    this.draft.inEachCopy(this.project, (copy) => {
      isChanged = change(copy) || isChanged;
    });
    const where = [this.scope.config, this.scope.platform].filter(Boolean).join(' on ');
    if (isChanged) return;
    if (!isAdded)
      throw refused(
        'not-found',
        `${this.project.name} does not have ${shown}${where && ` in ${where}`}. status with member shows what it has.`,
      );
    this.draft.notes.add(`${this.project.name} has ${shown} already.`);
  }

  /** A copy has its own folder for output, and may have its own of the others. */
  private folderFor({ file }: Copy, folder: string, isOutput: boolean): string {
    if (isForeignPath(folder) || !isInside(this.folder, folder)) return folder;
    const own = path.join(path.dirname(file), path.relative(this.folder, folder));
    return isOutput || own.includes('$(') || this.index.files.findFolder(own, '.') ? own : folder;
  }

  private changeList(kind: ListKind, written: string, item: string, isAdded: boolean): void {
    this.everywhere(`the ${kind} ${written}`, isAdded, (copy) =>
      kind === 'package' && this.isPackage && !this.isLazarus
        ? this.changeRequired(copy, { kind, item, isAdded })
        : this.optionsOf(copy).change({
            kind,
            item: kind === 'path' ? this.folderFor(copy, item, false) : item,
            isAdded,
          }),
    );
  }

  defines(name: string, isAdded: boolean): void {
    if (!/^[a-z_]\w*$/i.test(name)) throw refused('bad-name', `${JSON.stringify(name)} is no name for a define.`);
    this.changeList('define', name, name, isAdded);
  }

  paths(written: string, isAdded: boolean): void {
    const { item, exists } = this.located(written, 'findFolder');
    if (isAdded && !exists && !item.includes('$('))
      this.draft.notes.add(`There is no folder ${isForeignPath(item) ? item : this.draft.shown(item)} here.`);
    this.changeList('path', written, item, isAdded);
  }

  packages(written: string, isAdded: boolean): void {
    const name = written.replace(/\.(dcp|bpl|[dl]pk)$/i, '');
    if (!/^[a-z_][\w.]*$/i.test(name))
      throw refused('bad-name', `${JSON.stringify(written)} is no name for a package.`);
    if (this.isPackage && sameName(name, stemOf(this.project.projectFile)))
      throw refused('bad-argument', `${name} cannot require itself.`);
    this.changeList('package', name, name, isAdded);
  }

  /** A package of the workspace may have another name in the copy's Delphi version. */
  private packageFor({ file, isMember }: Copy, name: string): string {
    const own = this.index.projects.all.find(({ projectFile }) => sameName(stemOf(projectFile), name));
    if (isMember || !own) return name;
    const likeness = (other: string): number =>
      Number(path.dirname(other) === path.dirname(file)) * 1000 + commonEnd(stemOf(other), stemOf(file));
    return stemOf(
      [own.projectFile, ...own.foldedCopies].reduce((best, other) => (likeness(other) > likeness(best) ? other : best)),
    );
  }

  private changeRequired(copy: Copy, { item, isAdded }: ListChange): boolean {
    const { draft } = this;
    const [main, name] = [draft.mainSourceOf(this.project, copy), this.packageFor(copy, item)];
    if (!main) throw refused('not-found', `${draft.shown(copy.file)} has no main source.`);
    const source = draft.open(main);
    const edited = (isAdded ? withClauseEntry : withoutClauseEntry)(source, 'requires', name);
    draft.save(edited);
    if (extensionOf(copy.file) === '.dproj') {
      const xml = new XmlFile(draft.open(copy.file));
      draft.save(
        (isAdded ? withDelphiItem(xml, 'DCCReference', `${name}.dcp`) : withoutDelphiItem(xml, `${name}.dcp`)).source,
      );
    }
    return edited !== source;
  }

  platforms(written: string, isAdded: boolean): void {
    const platform = this.platformNamed(written);
    this.everywhere(`the platform ${platform}`, isAdded, (copy) => {
      const options = this.optionsOf(copy);
      if (options instanceof LazarusOptions) return options.changePlatform(platform, isAdded);
      if (options instanceof DprojOptions) return changeDprojPlatform(this.draft, copy, platform, isAdded);
      if ((platform === 'Win32') === isAdded) return false;
      throw refused('wrong-kind', `${this.draft.shown(copy.file)} has no .dproj, and so no platforms.`);
    });
  }

  files(written: string, isAdded: boolean): void {
    const { item: file, exists } = this.located(written, 'findFile');
    const isUnit = isKind(file, 'unit');
    const name = isUnit && exists ? declaredName(this.index.files.text(file).text) : isUnit ? stemOf(file) : undefined;
    if (!isAdded) {
      this.membership.remove(file, name);
      return;
    }
    if (!exists) throw refused('not-found', `There is no file ${written}. For a new unit, use edit with create.`);
    if (isUnit && !isUnitName(name ?? '')) throw refused('wrong-kind', `${written} is no unit.`);
    if (isKind(file, 'form', 'main', 'project', 'group') || /\.(rc|res)$/i.test(file))
      throw refused(
        'wrong-kind',
        `${written} cannot be listed: a form joins with its unit, a package by add_packages, and a resource by {$R}.`,
      );
    this.membership.add(file, name);
  }

  output(written: string): void {
    const { item } = this.located(written, 'findFolder');
    this.draft.inEachCopy(this.project, (copy) =>
      this.optionsOf(copy).setOutput(this.folderFor(copy, item, true), this.isPackage),
    );
  }
}

/** Throws QueryError. */
export function setProject(index: Index, project: Project, request: SetRequest): WorkspaceEdit {
  const setter = new Setter(index, project, request);
  const itemsOf = (key: keyof SetRequest & `${string}_${string}`): string[] =>
    (request[key] ?? []).map((item) => item.trim());
  // Platforms come first, since the call may set options for a new one. Files come before packages, as `Membership` needs.
  const subjects = (['platforms', 'files', 'packages', 'defines', 'paths'] as const).filter(
    (subject) => itemsOf(`add_${subject}`).length + itemsOf(`remove_${subject}`).length > 0,
  );
  const isScoped = request.output !== undefined || subjects.includes('defines') || subjects.includes('paths');
  if (subjects.length === 0 && !isScoped)
    throw refused('bad-argument', 'set needs something to change, such as add_defines.');
  // Only a Delphi program's packages are an option, which a configuration can set.
  const hasOwnList = !isLazarusFile(project.projectFile) && !isPackage(project);
  const common = subjects.filter(
    (subject) =>
      subject === 'files' || (subject === 'packages' && !hasOwnList) || (subject === 'platforms' && !isScoped),
  );
  if ((request.config ?? request.platform) !== undefined && common.length > 0) {
    const cause = `A project's ${common.join(' and ')} hold for all its configurations and platforms.`;
    if (!isScoped) throw refused('bad-argument', `${cause} Leave config and platform out.`);
    setter.draft.notes.add(cause);
  }
  for (const subject of subjects) {
    const [added, removed] = [itemsOf(`add_${subject}`), itemsOf(`remove_${subject}`)];
    if (added.length + removed.length > MAX_ITEMS)
      throw refused('past-limit', `A call changes at most ${MAX_ITEMS} ${subject}.`);
    const both = added.find((item) => removed.some((other) => sameName(item, other)));
    if (both) throw refused('bad-argument', `${both} is both added and removed.`);
    for (const item of added) setter[subject](item, true);
    for (const item of removed) setter[subject](item, false);
  }
  setter.membership.finish();
  if (request.output !== undefined) setter.output(request.output.trim());
  const { files, notes } = setter.draft.edit;
  if (files.length === 0) throw refused('nothing-to-do', notes.join(' ') || `${project.name} is set so already.`);
  return { summary: `change of the project ${project.name}`, files, notes };
}
