// The answers of `files`.
import path from 'node:path';
import { counted } from '../../base/words.ts';
import type { Effects } from '../../refactor/verify/effects.ts';
import type { Chunk } from '../../remote/files/download.ts';
import type { FolderListing, ListedFile } from '../../remote/files/list.ts';
import type { Target } from '../../remote/files/upload.ts';
import type { AnswerWriter } from '../answer/writer.ts';
import { renderEdit } from './edit.ts';

export interface Uploaded extends Target {
  action: 'upload';
  size: number;
  sha256: string;
  received: number;
  isIgnored?: boolean;
  /** For source code and forms. */
  effects?: Effects | undefined;
}

export type FilesResult = FolderListing | Chunk | Uploaded;

const ENTRIES = 200;
const OUTPUTS = 5;

function lineOf(name: string, { size, changed }: ListedFile): string {
  return size === undefined ? ` ${name}/` : ` ${name} ${size} ${changed.toISOString().slice(0, 16)}Z`;
}

function renderListing(writer: AnswerWriter, { folder, entries, outputs }: FolderListing): void {
  const { limit = ENTRIES } = writer;
  const folders = entries.filter(({ size }) => size === undefined).length;
  const counts = `${counted(folders, 'folder')}, ${counted(entries.length - folders, 'file')}`;
  writer.line(`${writer.path(folder) || '.'}: ${counts}${entries.length > folders ? ' (bytes, last change)' : ''}`);
  if (limit === 0) return;
  for (const entry of entries.slice(0, limit)) writer.line(lineOf(path.basename(entry.file), entry));
  if (entries.length > limit) writer.line(`${entries.length - limit} more cut; raise limit to see them.`);
  const shown = outputs.slice(0, writer.limit ?? OUTPUTS);
  if (outputs.length > 0)
    writer.line(`Built${outputs.length > shown.length ? `, the last of ${outputs.length}` : ''}:`);
  for (const output of shown) writer.line(lineOf(output.file, output));
}

function renderChunk(writer: AnswerWriter, { file, size, sha256, offset, bytes }: Chunk, length?: number): void {
  const end = offset + bytes.length;
  const part = bytes.length < size ? `; ${bytes.length} from offset ${offset}` : '';
  writer.line(`${writer.path(file)}: ${counted(size, 'byte')}, sha256 ${sha256}${part}`);
  writer.line(bytes.toString('base64'));
  if (end < size) writer.line(`Go on with ${JSON.stringify({ offset: end, length, sha256 })}`);
}

function renderUpload(writer: AnswerWriter, result: Uploaded, input: { dry_run?: boolean }): void {
  const { size, sha256, received, standing, effects, isIgnored } = result;
  const name = writer.path(result.file);
  const facts = `${counted(size, 'byte')}, sha256 ${sha256}`;
  if (standing === 'same')
    writer.line(`${name} already holds these ${facts}. Nothing was written, and nothing more is needed.`);
  else if (received < size)
    writer.line(`Received ${received} of ${size} bytes; nothing is written yet. Go on with {"offset":${received}}`);
  else if (input.dry_run)
    writer.line(`Dry run, nothing written: would ${standing === 'new' ? 'create' : 'replace'} ${name}`);
  else writer.line(`Uploaded ${name} (${standing}): ${facts}`);
  if (isIgnored) writer.line('git ignores it.');
  if (effects) renderEdit(writer, effects, input);
}

export function renderFiles(
  writer: AnswerWriter,
  result: FilesResult,
  input: { dry_run?: boolean; length?: number },
): void {
  if (result.action === 'list') renderListing(writer, result);
  else if (result.action === 'download') renderChunk(writer, result, input.length);
  else renderUpload(writer, result, input);
}
