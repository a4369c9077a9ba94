// Finds the sites of a rename in code, forms and project files, and makes the edit of each file from them.
import { groupBy } from '../../base/collections.ts';
import { isReadOnly } from '../../base/containment.ts';
import { lineStartsOf } from '../../base/lines.ts';
import { type Location, offsetOf, onePerPlace } from '../../base/location.ts';
import { changedSinceRead } from '../../edit/change.ts';
import { openText } from '../../edit/text/open.ts';
import type { FileEdit, TextEdit } from '../../edit/workspace-edit.ts';
import type { Index, Project } from '../../indexer/index.ts';
import { displayPath, originOf, placeText } from '../../query/targets/files.ts';
import { formSite, patchesOf } from './form-sites.ts';
import { refusal } from './names.ts';
import type { Family } from './rename.ts';
import { type RenameSite, siteAt } from './sites.ts';
import { unitFiles } from './unit-files.ts';

export interface RenamedFile extends FileEdit {
  hash: string;
  /** Its edits or patches by line and column. */
  sites: RenameSite[];
}

/** `moves` maps each renamed file to its new path. Throws QueryError. */
export function findSites({ index, renamings, names }: Family): { sites: RenameSite[]; moves: Map<string, string> } {
  const moves = new Map<string, string>();
  const sites = renamings.flatMap((renaming) => {
    const inCode = renaming.certain.flatMap((use) => siteAt(index, use, renaming) ?? []);
    const inForms = renaming.forms.uses.flatMap((use) => (use.certainty === 'possible' ? [] : formSite(use, renaming)));
    const ofUnit = renaming.target.symbol.kind === 'unit' ? unitFiles(index, renaming, inCode) : undefined;
    for (const [file, newFile] of ofUnit?.moves ?? []) moves.set(file, newFile);
    return [...inCode, ...inForms, ...(ofUnit?.sites ?? [])];
  });
  return { sites: [...sites, ...names.flatMap(({ mentions }) => mentions.sites)], moves };
}

/** Whether it is a source, a form or a project file of the index. */
export function isIndexed(index: Index, file: string): boolean {
  const isProject = ({ projectFile, foldedCopies }: Project): boolean =>
    projectFile === file || foldedCopies.includes(file);
  return index.units.of(file).length > 0 || index.forms.candidates().has(file) || index.projects.all.some(isProject);
}

function textEdits(index: Index, file: string, sites: readonly RenameSite[]): TextEdit[] {
  const { text, facts } = openText(index, file);
  const starts = lineStartsOf(text);
  return sites.map((site) => {
    const start = offsetOf(starts, site);
    if (!text.startsWith(site.oldText, start)) throw changedSinceRead(facts.shown);
    return { start, end: start + site.oldText.length, text: site.newText, isName: true };
  });
}

/** A read-only file is refused only if `narrow` has it; `withinReach` deals with the others. Throws QueryError. */
export function renamedFiles(
  index: Index,
  narrow: Index,
  all: readonly RenameSite[],
  moves: ReadonlyMap<string, string>,
): RenamedFile[] {
  const changing = onePerPlace(all).filter(({ oldText, newText }) => oldText !== newText);
  const byFile = groupBy(changing, ({ file }) => file);
  return [...new Set([...byFile.keys(), ...moves.keys()])].sort().map((file) => {
    const sites = byFile.get(file) ?? [];
    const place = sites[0] ? placeText(index, sites[0]) : displayPath(index, file);
    if (originOf(index, file) !== 'own') throw refusal('library-code', `${place} would change, and is library code`);
    if (isReadOnly(file) && isIndexed(narrow, file))
      throw refusal('read-only', `${place} would change, and its file is read-only`);
    const patches = patchesOf(index, file, sites);
    const edits = patches || sites.length === 0 ? [] : textEdits(index, file, sites);
    return { file, hash: index.files.hashOf(file) ?? '', edits, patches, newFile: moves.get(file), sites };
  });
}

/** The places that no site covers. */
export function withoutEdited<T extends Location>(places: readonly T[], sites: readonly RenameSite[]): T[] {
  const byLine = groupBy(sites, ({ file, line }) => `${line}:${file}`);
  return places.filter(({ file, line, column }) => {
    const onLine = byLine.get(`${line}:${file}`) ?? [];
    return !onLine.some((site) => site.column <= column && column < site.column + site.oldText.length);
  });
}

/** Maps a position in the files after the rename back to its position now. */
export function placesBefore(files: readonly RenamedFile[]): (place: Location) => Location {
  const byNewPath = new Map(
    files.map(({ file, newFile, sites }) => [
      newFile ?? file,
      { file, byLine: groupBy(sites, ({ line }) => `${line}`) },
    ]),
  );
  return (place) => {
    const renamed = byNewPath.get(place.file);
    if (!renamed) return place;
    let { column } = place;
    for (const site of renamed.byLine.get(`${place.line}`) ?? []) {
      if (site.column < column) column = Math.max(site.column, column - site.newText.length + site.oldText.length);
    }
    return { file: renamed.file, line: place.line, column };
  };
}
