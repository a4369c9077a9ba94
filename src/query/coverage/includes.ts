// The include files that a unit reads in other configurations: those that an inactive branch names, and files of the
// same name in another platform's include folder.

import path from 'node:path';
import { cached, groupBy, lazy, reachableFrom, remembered } from '../../base/collections.ts';
import { extensionsOf } from '../../base/file-kinds.ts';
import { type Index, type IndexedUnit, type Token, tokensOf } from '../../indexer/index.ts';

const unreadIncludes = new WeakMap<Index, Map<string, string[]>>();
const writtenByScan = new WeakMap<IndexedUnit['scan'], Map<string, string[]>>();
const meantInRepository = new WeakMap<Index['repository'], Map<string, string[]>>();
const sourcesByName = new WeakMap<Index['repository'], Map<string, string[]>>();

function fileNameOf(written: string): string {
  return path.win32.basename(written).toLowerCase();
}

/** In every branch. */
function includesOf(directives: readonly Token[]): string[] {
  return directives.flatMap(({ kind, directive }) => (kind === 'include' && directive?.operand?.value) || []);
}

/** The includes that one of the unit's files names. Stored, as a change to a much-used unit asks this of thousands. */
function includesWrittenIn(index: Index, { scan }: IndexedUnit, file: string): string[] {
  const { files, results } = index;
  const known = remembered(writtenByScan, scan, () => new Map<string, string[]>());
  return cached(known, file, () => {
    const keyNow = (): string =>
      `includes ${files.hashOf(file)} ${files.nestsComments(file)} ${files.encodingOf(file).name}`;
    const stored = results.result<string[]>(keyNow());
    if (stored) return stored;
    // Copies, since slices would keep the file's whole text in memory.
    const written = structuredClone(includesOf(files.tokens(file, ['directive'])));
    results.saveResult(keyNow(), written);
    return written;
  });
}

function filesMeantBy(index: Index, written: string, includingFile: string): string[] {
  const known = remembered(meantInRepository, index.repository, () => new Map<string, string[]>());
  return cached(known, `${path.dirname(includingFile)}\0${written}`, () => findMeant(index, written, includingFile));
}

function findMeant(index: Index, written: string, includingFile: string): string[] {
  const { repository } = index;
  const byName = remembered(sourcesByName, repository, () => groupBy(repository.sources, fileNameOf));
  const names = path.win32.extname(written)
    ? [written]
    : extensionsOf('include', 'unit').map((ending) => written + ending);
  // An include can have any extension.
  const beside = repository.disk.findFile(path.dirname(includingFile), written);
  return [
    ...(beside ? [repository.canonical(beside)] : []),
    ...names.flatMap((name) => byName.get(fileNameOf(name)) ?? []),
  ];
}

/** The files that the unit may include, though none of its instances does. */
export function unreadIncludesOf(index: Index, unit: IndexedUnit): string[] {
  const includesNothing = (one: IndexedUnit): boolean =>
    one.files.length === 1 && includesWrittenIn(index, one, one.file).length === 0;
  if (index.units.of(unit.file).every(includesNothing)) return [];
  const known = remembered(unreadIncludes, index, () => new Map<string, string[]>());
  return cached(known, unit.file, () => findUnread(index, unit));
}

function findUnread(index: Index, unit: IndexedUnit): string[] {
  const instances = index.units.of(unit.file);
  const read = new Set(instances.flatMap((unit) => unit.files));
  const readNames = lazy(() => new Set([...read].map(fileNameOf)));
  const writtenIn = (file: string): string[] => {
    const reader = instances.find(({ files }) => files.includes(file));
    if (reader) return includesWrittenIn(index, reader, file);
    const text = index.repository.bytesOf(file)?.toString('latin1') ?? '';
    return includesOf(tokensOf(text, index.files.nestsComments(unit.file), ['directive']));
  };
  // Another unit's include of the same name as one of ours belongs to a copy of the tree.
  const isCopy = (file: string): boolean => readNames().has(fileNameOf(file)) && index.units.of(file).length > 0;
  const included = (file: string): string[] =>
    writtenIn(file)
      .flatMap((written) => filesMeantBy(index, written, file))
      .filter((other) => !read.has(other) && !isCopy(other));
  return reachableFrom(read, included).filter((file) => !read.has(file));
}
