// Plans an upload as an edit like any other, so that it is written whole, journalled, and can be undone.
import fs from 'node:fs';
import { liesWithin } from '../../base/containment.ts';
import { looksBinary } from '../../base/encoding/decode.ts';
import { QueryError } from '../../base/errors.ts';
import { hashOfBytes } from '../../base/hash.ts';
import { ifPossible } from '../../base/if-possible.ts';
import { refused } from '../../edit/change.ts';
import type { WorkspaceEdit } from '../../edit/workspace-edit.ts';
import { placeToWrite, type Site, shownPath, withinBounds } from '../../edit/write/bounds.ts';
import { digestOf } from '../../edit/write/journal.ts';
import type { Index } from '../../indexer/index.ts';
import { placeOf } from '../paths.ts';
import { bytesOfBase64, type Part } from './parts.ts';
import { checkContent, checkName, checkNotGitSettings, checkNotInMainSource } from './resources.ts';

export interface UploadInput {
  file: string;
  content?: string | undefined;
  offset?: number | undefined;
  size?: number | undefined;
  sha256?: string | undefined;
  overwrite?: boolean | undefined;
  dry_run?: boolean | undefined;
}

interface Place extends Site {
  buildFolder: string;
  logFile: string | undefined;
  mayRun: boolean;
}

export interface Target {
  /** Absolute, with links resolved. */
  file: string;
  /** `same`: it holds these very bytes. */
  standing: 'new' | 'replaced' | 'same';
}

/** The journal keeps 64 MB, and a replaced file goes there whole. */
const MAX_MEGABYTES = 16;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;

/** Throws QueryError. */
export function partOf({ content, offset = 0, size, sha256, dry_run: isDryRun }: UploadInput): Omit<Part, 'file'> {
  if ((size ?? offset) > MAX_BYTES)
    throw refused('past-limit', `An upload may have ${MAX_MEGABYTES} MB (${MAX_BYTES} bytes) at most.`);
  if (sha256 === undefined || (content === undefined && !isDryRun))
    throw new QueryError('bad-argument', "upload needs content as base64, and the whole file's sha256.");
  if (offset > 0 && size === undefined)
    throw new QueryError('bad-argument', "Pass the whole file's size with each chunk.");
  const bytes = bytesOfBase64(content ?? '');
  const whole = size ?? bytes.length;
  if (offset + bytes.length > whole)
    throw refused('out-of-range', `This chunk ends at byte ${offset + bytes.length}, past the size of ${whole}.`);
  return { size: whole, sha256, offset, bytes };
}

/** Makes every check that needs no content, so that the first chunk is refused. Throws QueryError. */
export function targetOf(place: Place, index: Index, input: UploadInput, { size, sha256 }: Omit<Part, 'file'>): Target {
  const { root } = index.projects;
  const written = placeOf(index, input.file);
  if (written === root || /[\\/]$/.test(input.file))
    throw refused('wrong-kind', 'file must name a file, not a folder.');
  const file = placeToWrite(place, written, index);
  const shown = shownPath(root, written);
  const isOwn = (other: string | undefined): boolean => !!other && liesWithin(other, file) && !liesWithin(other, root);
  if (isOwn(place.buildFolder) || isOwn(place.logFile))
    throw refused('protected-file', `${shown} is one of pasgraph's own files, which its tools never write.`);
  for (const name of new Set([written, file])) {
    checkName(name, shown, place.mayRun);
    checkNotInMainSource(index, name, shown);
  }
  const stats = ifPossible(() => fs.statSync(file));
  if (stats && !stats.isFile()) throw refused('wrong-kind', `${shown} is a folder, or no plain file.`);
  if (stats && stats.size > MAX_BYTES)
    throw refused('past-limit', `${shown} is larger than ${MAX_MEGABYTES} MB, too much to keep for undo.`);
  if (stats?.size === size && digestOf(index.files.bytes(file)) === sha256) return { file, standing: 'same' };
  if (stats && !input.overwrite)
    throw refused('name-collision', `${shown} exists. To replace it, pass overwrite: true.`);
  withinBounds(place, [{ file: written, before: stats && Buffer.alloc(0), after: Buffer.alloc(0) }], index);
  return { file, standing: stats ? 'replaced' : 'new' };
}

/** Throws QueryError. */
export async function planUpload(
  index: Index,
  { file, standing }: Target,
  content: Buffer,
  mayRun: boolean,
): Promise<WorkspaceEdit> {
  const shown = shownPath(index.projects.root, file);
  checkContent(content, shown, mayRun);
  await checkNotGitSettings(index.projects.root, file, shown);
  // A main source may name an include that is still missing.
  if (standing === 'new' && !looksBinary(content))
    checkNotInMainSource(await index.withOverlay(new Map([[file, content]])), file, shown);
  const before = standing === 'new' ? undefined : index.files.bytes(file);
  const patches = [{ start: 0, end: before?.length ?? 0, newBytes: content }];
  return {
    summary: `upload of ${shown}`,
    files: [{ file, hash: before && hashOfBytes(before), edits: [], patches }],
    notes: [],
  };
}
