// The project files that a change has touched so far, and the way through a project's copies for other Delphi versions.
import path from 'node:path';
import { cached, groupBy } from '../../base/collections.ts';
import { Refused } from '../../base/errors.ts';
import { isKind } from '../../base/file-kinds.ts';
import { stemOf } from '../../base/paths.ts';
import { someNames } from '../../base/words.ts';
import { causeOfRefusal } from '../../edit/change.ts';
import { openText } from '../../edit/text/open.ts';
import type { TextFile } from '../../edit/text/text-file.ts';
import type { EditStep } from '../../edit/workspace-edit.ts';
import type { Index, Project } from '../../indexer/index.ts';
import { displayPath } from '../../query/targets/files.ts';
import { XmlFile } from './xml-file.ts';

const COPIES_NAMED = 4;

/** A project's own file, or one of its copies. */
export interface Copy {
  file: string;
  isMember: boolean;
}

export class ProjectDraft {
  readonly notes = new Set<string>();
  private files = new Map<string, TextFile>();

  constructor(readonly index: Index) {}

  /** Throws QueryError. */
  open(file: string): TextFile {
    return cached(this.files, file, () => openText(this.index, file));
  }

  /** Takes an empty text for a new file, unless an earlier step has. */
  create(source: TextFile): void {
    cached(this.files, source.facts.file, () => source);
  }

  save(source: TextFile): void {
    this.files.set(source.facts.file, source);
  }

  shown(file: string): string {
    return displayPath(this.index, file);
  }

  /** The file of the same name with this extension. */
  beside(file: string, extension: string): string | undefined {
    return this.index.files.findFile(path.dirname(file), stemOf(file) + extension);
  }

  mainSourceOf(project: Project, { file, isMember }: Copy): string | undefined {
    if (isMember) return project.roots[0]?.file;
    if (isKind(file, 'main')) return file;
    // A `.bdsproj` has `<Source Name="MainSource">`.
    const written = new XmlFile(this.open(file)).elements
      .filter(({ name, attributes }) => name === 'MainSource' || attributes.get('Name') === 'MainSource')
      .map(({ text }) => text.trim())
      .find((text) => isKind(text, 'main'));
    const named = written && this.index.files.findFile(path.dirname(file), written);
    return named || (this.beside(file, '.dpr') ?? this.beside(file, '.dpk'));
  }

  /** A refusal for the member ends the change. A copy that cannot follow stays as it was, and is named with the cause. */
  inEachCopy(project: Project, change: (copy: Copy) => void): void {
    change({ file: project.projectFile, isMember: true });
    const left: { name: string; error: Refused }[] = [];
    for (const file of project.foldedCopies) {
      const before = new Map(this.files);
      try {
        change({ file, isMember: false });
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        this.files = before;
        left.push({ name: this.shown(file), error });
      }
    }
    for (const alike of groupBy(left, ({ error }) => error.code).values()) {
      const names = someNames(alike, COPIES_NAMED);
      const causes = alike.slice(0, 1).map(({ error }) => causeOfRefusal(error));
      this.notes.add(`Copies for other Delphi versions that could not follow: ${names}. ${causes}`);
    }
  }

  get edit(): EditStep {
    const files = [...this.files.values()].map(({ edit }) => edit).filter(({ edits }) => edits.length > 0);
    return { files, notes: [...this.notes] };
  }
}
