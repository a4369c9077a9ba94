// Makes files part of a project, or takes them out: in its main source, its project file, and its copies.
import path from 'node:path';
import { sameName } from '../../base/collections.ts';
import { FileRefused } from '../../base/errors.ts';
import { isKind, isLazarusFile } from '../../base/file-kinds.ts';
import { extensionOf, stemOf } from '../../base/paths.ts';
import { refused } from '../../edit/change.ts';
import type { EditStep } from '../../edit/workspace-edit.ts';
import { foldName, type Index, isCode, type Project, tokensOf } from '../../indexer/index.ts';
import { classKeysOf } from '../../query/forms/published.ts';
import { UsesEditor } from '../uses/uses.ts';
import { type Copy, ProjectDraft } from './draft.ts';
import { LazarusOptions } from './lazarus-options.ts';
import {
  entryWithPath,
  unitsKeywordOf,
  withClauseEntry,
  withoutClauseEntry,
  withoutCreationOf,
} from './main-source.ts';
import { DESIGN_CLASSES, type ListedFile, type ListedForm, withFileListed, withFileUnlisted } from './project-entry.ts';

const LISTS_FILES = /\.(dproj|lpi|lpk)$/i;
const FORM_FORMATS = ['dfm', 'fmx', 'lfm'] as const;

export function declaredName(text: string): string | undefined {
  const [keyword, ...rest] = tokensOf(text, false).filter(isCode);
  const end = rest.findIndex(({ kind, key }, at) => (at % 2 === 0 ? kind !== 'word' : key !== '.'));
  const parts = rest.slice(0, end).map((token) => token.text);
  return keyword?.key === 'unit' ? parts.join('') : undefined;
}

/** The form whose file lies beside a unit. */
function formOf(index: Index, project: Project, file: string): ListedForm | undefined {
  const formats = isLazarusFile(project.projectFile) ? FORM_FORMATS.toReversed() : FORM_FORMATS.slice(0, -1);
  for (const format of formats) {
    const found = index.files.findFile(path.dirname(file), `${stemOf(file)}.${format}`);
    const tree = found && index.forms.read(found);
    if (!tree || tree instanceof FileRefused || !tree.root.name) continue;
    const [unit] = index.units.of(file);
    const [type] = unit ? index.semantics.moduleOf(unit.interface).named(foldName(tree.root.className.text)) : [];
    const names = type?.kind === 'type' && type.struct ? classKeysOf(type.struct) : [];
    const kind = names.includes('tdatamodule') ? 'datamodule' : names.includes('tframe') ? 'frame' : 'form';
    return { name: tree.root.name.text, kind, format };
  }
  return undefined;
}

/** The IDE notes a unit's form beside its path. */
function remarkOf(form: ListedForm | undefined): string {
  const designClass = form && DESIGN_CLASSES[form.kind];
  return form ? ` {${form.name}${designClass ? `: ${designClass}` : ''}}` : '';
}

/** Call it before anything else changes the main source. */
export class Membership {
  private editor: UsesEditor | undefined;
  /** The forms of the removed units. */
  private readonly removedForms: string[] = [];

  constructor(
    private readonly draft: ProjectDraft,
    private readonly project: Project,
  ) {}

  /** For the main source that the index holds, as only the index knows what its includes bring in. */
  private editorOf(main: string): UsesEditor | undefined {
    const [unit] = this.draft.index.units.of(main);
    if (!unit || unit.kind === 'unit' || main !== this.project.roots[0]?.file) return undefined;
    this.editor ??= new UsesEditor(this.draft.index, main);
    return this.editor;
  }

  /** `name` is undefined for a file that is no unit. Throws QueryError. */
  add(file: string, name: string | undefined, given?: ListedForm): void {
    const { draft, project } = this;
    const rival = draft.index.units.all.find(
      (unit) => unit.projects.includes(project) && foldName(unit.name) === foldName(name ?? '') && unit.file !== file,
    );
    if (rival)
      throw refused('name-collision', `${project.name} already has a unit ${rival.name}: ${draft.shown(rival.file)}.`);
    const listed = { file, unit: name, form: name ? (given ?? formOf(draft.index, project, file)) : undefined };
    draft.inEachCopy(project, (copy) => {
      if (name) this.addToMainSource(copy, name, listed);
      if (LISTS_FILES.test(copy.file)) draft.save(withFileListed(draft.open(copy.file), listed));
    });
    // A package has no other way to its files, and a program's other units may need this one first.
    const isElsewhere = path.dirname(file) !== path.dirname(project.projectFile);
    if (isElsewhere && /\.lp[ik]$/i.test(project.projectFile) && isKind(file, 'unit', 'include')) {
      const options = new LazarusOptions(draft, project, { config: undefined, platform: undefined });
      options.addFolderOf(file);
    }
  }

  private addToMainSource(copy: Copy, name: string, { file, form }: ListedFile): void {
    const { draft, project } = this;
    const main = draft.mainSourceOf(project, copy);
    if (!main) throw refused('not-found', `${draft.shown(copy.file)} has no main source.`);
    const editor = this.editorOf(main);
    if (editor) {
      const isLazarus = isLazarusFile(project.projectFile);
      const isBeside = isLazarus && path.dirname(file) === path.dirname(main);
      if (!editor.has(name))
        editor.add(isBeside ? name : editor.entryWithPath(name, file) + (isLazarus ? '' : remarkOf(form)));
      draft.save(editor.edited);
    } else if (!copy.isMember) {
      const source = draft.open(main);
      draft.save(
        withClauseEntry(source, unitsKeywordOf(source), name, entryWithPath(source, name, file) + remarkOf(form)),
      );
    }
  }

  /** The file itself stays. Throws QueryError. */
  remove(file: string, name: string | undefined): void {
    const { draft, project } = this;
    if (file === project.roots[0]?.file && (extensionOf(project.projectFile) !== '.lpk' || project.roots.length === 1))
      throw refused('bad-argument', `${project.name} would be left without a source.`);
    const before = JSON.stringify(draft.edit.files);
    draft.inEachCopy(project, (copy) => {
      const main = draft.mainSourceOf(project, copy);
      const editor = main === undefined ? undefined : this.editorOf(main);
      // Lazarus writes a package's main source itself, and no other file of a package names its units.
      const isOwnSource = extensionOf(copy.file) !== '.lpk' || sameName(stemOf(main ?? ''), stemOf(copy.file));
      if (name && editor) {
        if (editor.has(name)) editor.remove(name);
        draft.save(editor.edited);
      } else if (name && main && isOwnSource)
        draft.save(withoutClauseEntry(draft.open(main), unitsKeywordOf(draft.open(main)), name));
      if (LISTS_FILES.test(copy.file)) draft.save(withFileUnlisted(draft.open(copy.file), file));
    });
    if (JSON.stringify(draft.edit.files) === before)
      throw refused('not-found', `${project.name} does not list ${draft.shown(file)}.`);
    const form = name ? formOf(draft.index, project, file) : undefined;
    if (form) this.removedForms.push(form.name);
  }

  /** After the last removal. As in the IDE, the program no longer creates the forms that left it. */
  finish(): void {
    const { draft, project, removedForms } = this;
    if (removedForms.length === 0) return;
    draft.inEachCopy(project, (copy) => {
      const main = draft.mainSourceOf(project, copy);
      if (main) draft.save(removedForms.reduce(withoutCreationOf, draft.open(main)));
    });
  }
}

/** What makes a new unit part of a project. Throws QueryError. */
export function joining(index: Index, project: Project, file: string, name: string, form?: ListedForm): EditStep {
  const draft = new ProjectDraft(index);
  new Membership(draft, project).add(file, name, form);
  return draft.edit;
}
