// Which files a search reads: the workspace's Pascal sources and forms, and a library's only where `in` names no others.
import path from 'node:path';
import { QueryError } from '../../base/errors.ts';
import { isFormFile, isKind } from '../../base/file-kinds.ts';
import { extensionOf } from '../../base/paths.ts';
import type { Index } from '../../indexer/index.ts';
import { ownUnits } from '../targets/declarations.ts';
import { fileFilter, foldedWithoutExtension } from '../targets/files.ts';
import { isHidden, unindexedFiles, withheldAmong } from '../targets/withheld.ts';

export interface Scope {
  /** Sorted, those of projects first. */
  files: string[];
  /** The files that `--project` or `include` leave out, or that nothing uses of a library. Their hits are only counted. */
  outside: string[];
}

/** The forms and main sources in these files' folders. The list of Pascal files has neither. */
function besides(index: Index, files: readonly string[]): string[] {
  return [...new Set(files.map((file) => path.dirname(file)))].flatMap((folder) =>
    index.files
      .list(folder)
      .flatMap(({ name, isFolder }) => (!isFolder && isKind(name, 'form', 'main') ? path.join(folder, name) : [])),
  );
}

function workspaceScope(index: Index): Scope {
  const { projects, units } = index;
  const own = ownUnits(index).flatMap(({ files }) => files);
  const refused = units.refused.flatMap(({ file, origin }) => (origin === 'own' ? file : []));
  const indexed = new Set([...own, ...refused, ...index.forms.candidates().keys()]);
  const leftOut = units.leftOut.flatMap(({ scan }) => scan.files);
  const sources = [...leftOut, ...unindexedFiles(index)];
  const strays = besides(index, [...own, ...sources]).filter((file) => !indexed.has(file));
  const ignored = strays.length > 0 ? index.files.ignoredAmong(strays, []) : new Set();
  const found = [...new Set([...sources, ...strays])].filter(
    (file) => !indexed.has(file) && !ignored.has(file) && units.of(file).length === 0 && !isHidden(projects.root, file),
  );
  const withheld = withheldAmong(index, found);
  const others = found.filter((file) => !withheld.has(file)).sort();

  const chosen = new Set([...leftOut, ...(projects.indexesLooseFiles ? projects.looseFiles() : [])]);
  const stems = new Set([...chosen].map(foldedWithoutExtension));
  const folders = new Set(projects.indexesLooseFiles ? [...own, ...chosen].map((file) => path.dirname(file)) : []);
  const belongs = (file: string): boolean =>
    isKind(file, 'form', 'main')
      ? stems.has(foldedWithoutExtension(file)) || folders.has(path.dirname(file))
      : chosen.has(file);
  const isInProject = (file: string): boolean =>
    (index.forms.candidates().get(file) ?? units.of(file)).some((unit) => unit.projects.length > 0);
  const sorted = [...indexed].sort();
  return {
    files: [...sorted.filter(isInProject), ...sorted.filter((file) => !isInProject(file)), ...others.filter(belongs)],
    outside: others.filter((file) => !belongs(file)),
  };
}

/** Lazarus makes a form's `.lrs` from its `.lfm`. It has the same texts among binary data. */
function withoutCopies(files: string[]): string[] {
  const forms = new Set(files.filter(isFormFile).map(foldedWithoutExtension));
  return files.filter((file) => extensionOf(file) !== '.lrs' || !forms.has(foldedWithoutExtension(file)));
}

/** Throws QueryError if `within` fits no file. */
export function scopeOf(index: Index, within: string | undefined): Scope {
  const scope = workspaceScope(index);
  if (within === undefined) return { ...scope, files: withoutCopies(scope.files) };
  const all = [...scope.files, ...scope.outside];
  const written = path.isAbsolute(within) ? path.relative(index.projects.root, within) : within;
  const isWanted = fileFilter(index, written, all);
  // The name of a unit stands for its form too.
  const isUnitName = !/[\\/*]/.test(within) && !isKind(within, 'unit', 'include', 'main');
  const stems = new Set(
    isUnitName ? all.filter((file) => isKind(file, 'unit') && isWanted(file)).map(foldedWithoutExtension) : [],
  );
  const own = all.filter((file) => isWanted(file) || (isFormFile(file) && stems.has(foldedWithoutExtension(file))));
  if (own.length > 0) return { files: withoutCopies(own), outside: [] };
  const library = index.units.all.flatMap(({ origin, files }) => (origin === 'library' ? files.filter(isWanted) : []));
  if (library.length === 0) throw new QueryError('no-source', `${within} has no source here to search.`);
  return { files: [...new Set(library)], outside: [] };
}
