// What else a unit's new name changes: its files, `in` paths, resource directives and project files.

import path from 'node:path';
import { sameName } from '../../base/collections.ts';
import { isPascalSource } from '../../base/file-kinds.ts';
import { locationAt } from '../../base/location.ts';
import { factsOf } from '../../edit/text/open.ts';
import { TextFile } from '../../edit/text/text-file.ts';
import {
  entryAt,
  foldName,
  type Index,
  type IndexedUnit,
  isDirective,
  type Operand,
  type Project,
  tokenAt,
} from '../../indexer/index.ts';
import { displayPath } from '../../query/targets/files.ts';
import { shareProject } from '../../query/targets/instances.ts';
import { entriesOf } from '../project/project-entry.ts';
import { refusal, unescaped } from './names.ts';
import { newKeyOf, type RenameSite, type Renaming } from './sites.ts';

export interface UnitFiles {
  /** From each file that is renamed to its new path. */
  moves: Map<string, string>;
  sites: RenameSite[];
}

function checkFreeName(index: Index, renaming: Renaming, projects: readonly Project[]): void {
  const { file } = renaming.target.unit;
  const rival = index.units.all.find(
    (other) =>
      other.file !== file &&
      foldName(other.name) === newKeyOf(renaming) &&
      (other.origin !== 'own' || path.dirname(other.file) === path.dirname(file) || shareProject(other, { projects })),
  );
  if (rival) throw refusal('name-collision', `${displayPath(index, rival.file)} is already called ${rival.name}`);
}

/** What `{$R}` and `{$I}` name, in any branch. */
function namedByDirectives(index: Index, unit: IndexedUnit): { file: string; written: Operand }[] {
  return unit.files.flatMap((file) =>
    index.files.tokens(file, ['directive']).flatMap((token) => {
      const written = token.directive?.operand;
      return written && (token.kind === 'include' || isDirective(token, 'r', 'resource')) ? { file, written } : [];
    }),
  );
}

/** The name that a file which is called after the unit gets. */
function newBaseOf({ target: { unit }, newName }: Renaming, file: string): string {
  const stem = path.parse(unit.file).name;
  const keepsLowerCase = unit.implementation.compiler.family === 'fpc' && stem === stem.toLowerCase();
  return (
    (keepsLowerCase ? unescaped(newName).toLowerCase() : unescaped(newName)) + path.basename(file).slice(stem.length)
  );
}

/** Lazarus makes it from the form when it builds, so a repository often lacks it. */
function resourceIncludeOf({ file }: IndexedUnit): string {
  return path.format({ ...path.parse(file), base: undefined, ext: '.lrs' });
}

function movesOf(index: Index, renaming: Renaming): Map<string, string> {
  const { unit } = renaming.target;
  const { dir, name: stem } = path.parse(unit.file);
  const namedAfterUnit = namedByDirectives(index, unit)
    .map(({ written }) => written.value)
    .filter((name) => name.startsWith('*.') || sameName(name, path.basename(resourceIncludeOf(unit))))
    .flatMap((name) => index.files.findFile(dir, name.startsWith('*') ? stem + name.slice(1) : name) ?? []);
  const moves = new Map<string, string>();
  for (const file of [unit.file, ...index.forms.beside(unit), ...namedAfterUnit]) {
    const newBase = newBaseOf(renaming, file);
    const existing = index.files.findFile(dir, newBase);
    if (existing && existing !== file)
      throw refusal('name-collision', `${displayPath(index, existing)} already exists`);
    const [link] = index.repository.linksTo(file);
    if (link)
      throw refusal('changes-meaning', `the link ${displayPath(index, link)} would lead nowhere; remove it first`);
    if (newBase !== path.basename(file)) moves.set(file, path.join(dir, newBase));
  }
  return moves;
}

class PathSites {
  constructor(
    private readonly index: Index,
    private readonly renaming: Renaming,
    private readonly moves: ReadonlyMap<string, string>,
  ) {}

  /**
   * The moved file that a path in `file` refers to. A path with a variable, or on a search path, is matched by file
   * name.
   */
  private movedFile(file: string, written: string): string | undefined {
    const reached = this.index.files.findFile(path.dirname(file), written);
    const found = reached && this.index.repository.canonical(reached);
    if (found) return this.moves.has(found) ? found : undefined;
    const name = path.win32.basename(written.replace(/.*\)/, '')).toLowerCase();
    return [...this.moves.keys()].find((moved) => path.basename(moved).toLowerCase() === name);
  }

  /** Replaces the file's name at the end of a path, if that file moves. */
  at(file: string, { value, start, end }: Operand): RenameSite[] {
    const newFile = this.moves.get(this.movedFile(file, value) ?? '');
    if (!newFile) return [];
    const { text } = this.index.files.text(file);
    const [written, name] = [text.slice(start, end), path.win32.basename(value)];
    // XML may spell a letter of the name as an entity.
    const oldText = written.includes(name) ? name : path.win32.basename(written);
    const place = locationAt(file, text, start + written.lastIndexOf(oldText));
    return [{ ...place, oldText, newText: path.basename(newFile) }];
  }

  afterUsesEntry(entry: RenameSite): RenameSite[] {
    const tokens = this.index.files.tokens(entry.file);
    return entryAt(tokens, tokenAt(tokens, entry)).paths.flatMap((written) => this.at(entry.file, written));
  }

  inProjectFile(file: string): RenameSite[] {
    const source = new TextFile(factsOf(this.index, file, undefined), this.index.files.text(file).text);
    const { paths, units } = entriesOf(source);
    const { target, newName } = this.renaming;
    const names = units.filter((entry) => this.movedFile(file, entry.path.value) === target.unit.file);
    return [
      ...paths.flatMap((written) => this.at(file, written)),
      ...names.map(({ name: { start, end } }) => ({
        ...locationAt(file, source.text, start),
        oldText: source.text.slice(start, end),
        newText: unescaped(newName),
      })),
    ];
  }
}

/** `entries` are the sites of the unit's name in `uses` and `contains` clauses. */
export function unitFiles(index: Index, renaming: Renaming, entries: readonly RenameSite[]): UnitFiles {
  const { unit } = renaming.target;
  const projects = index.units.of(unit.file).flatMap((instance) => instance.projects);
  checkFreeName(index, renaming, projects);
  const moves = movesOf(index, renaming);
  const include = resourceIncludeOf(unit);
  const isMade = index.files.findFile(path.dirname(include), path.basename(include)) !== undefined;
  const unmade = isMade ? [] : [[include, newBaseOf(renaming, include)] as const];
  const paths = new PathSites(index, renaming, new Map([...moves, ...unmade]));
  const projectFiles = projects.flatMap(({ projectFile, foldedCopies }) => [projectFile, ...foldedCopies]);
  const sites = [
    ...entries.flatMap((entry) => paths.afterUsesEntry(entry)),
    ...namedByDirectives(index, unit).flatMap(({ file, written }) => paths.at(file, written)),
    ...projectFiles.filter((file) => !isPascalSource(file)).flatMap((file) => paths.inProjectFile(file)),
  ];
  return { moves, sites };
}
