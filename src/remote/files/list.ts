// The files in a folder.
import fs from 'node:fs';
import path from 'node:path';
import { QueryError } from '../../base/errors.ts';
import { ifPossible } from '../../base/if-possible.ts';
import type { Index } from '../../indexer/index.ts';
import { namesIn } from '../../run/build/folder.ts';
import { readableAmong } from '../paths.ts';
import { isOutput, offeredPlace, outputFolders } from './outputs.ts';

export interface ListedFile {
  file: string;
  /** Undefined for a folder. */
  size: number | undefined;
  changed: Date;
}

export interface FolderListing {
  action: 'list';
  folder: string;
  /** Folders first. */
  entries: ListedFile[];
  /** At the root: what has been built, newest first. */
  outputs: ListedFile[];
}

function listed(file: string): ListedFile[] {
  const stats = ifPossible(() => fs.statSync(file));
  if (!stats?.isFile() && !stats?.isDirectory()) return [];
  return [{ file, size: stats.isFile() ? stats.size : undefined, changed: stats.mtime }];
}

/** Throws QueryError. */
export function listFolder(index: Index, buildFolder: string, written: string): FolderListing {
  const place = offeredPlace(index, buildFolder, written);
  const [own] = listed(place);
  if (!own) throw new QueryError('not-found', `There is no file or folder ${written}. Pass a path from the root.`);
  if (own.size !== undefined) return { action: 'list', folder: path.dirname(place), entries: [own], outputs: [] };
  const names = ifPossible(() => fs.readdirSync(place));
  if (!names) throw new QueryError('unreadable-file', `The folder ${written} cannot be read.`);
  const files = names.map((name) => path.join(place, name));
  const bins = outputFolders(index, buildFolder);
  const shown = isOutput(bins, place) ? files.filter((file) => isOutput(bins, file)) : [...readableAmong(index, files)];
  const rank = ({ size }: ListedFile): number => Number(size !== undefined);
  const entries = shown.flatMap(listed).sort((a, b) => rank(a) - rank(b) || a.file.localeCompare(b.file, 'en'));
  const built =
    place === index.projects.root ? bins.flatMap((bin) => namesIn(bin).map((name) => path.join(bin, name))) : [];
  const outputs = built.flatMap(listed).sort((first, second) => second.changed.getTime() - first.changed.getTime());
  return { action: 'list', folder: place, entries, outputs };
}
