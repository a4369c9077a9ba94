// What each client last saw of a file, so that an edit does not overwrite work that came after the client's look.
import { hashOfBytes, type Index } from '../indexer/index.ts';
import { displayPath } from '../query/files.ts';
import { changedSinceRead, type FileChange } from './change.ts';

const hashesByClient = new WeakMap<object, Map<string, string | undefined>>();

/** For the tools that show a file's text. */
export function noteRead(client: object, index: Index, files: readonly string[]): void {
  const hashes = hashesByClient.get(client) ?? new Map<string, string | undefined>();
  hashesByClient.set(client, hashes);
  for (const file of files) hashes.set(file, index.snapshot.disk.hashOf(file));
}

/** A client knows of its own changes. */
export function noteWritten(client: object, files: readonly FileChange[]): void {
  const hashes = hashesByClient.get(client);
  for (const { file, before, after } of files) {
    if (!before || !after) hashes?.delete(file);
    else if (hashes?.get(file) === hashOfBytes(before)) hashes.set(file, hashOfBytes(after));
  }
}

/** Throws QueryError, but only once: by then the client has been told. */
export function checkSeen(client: object, index: Index, files: readonly FileChange[]): void {
  const hashes = hashesByClient.get(client);
  const stale = files.filter(
    ({ file, before }) => before && hashes?.has(file) && hashes.get(file) !== hashOfBytes(before),
  );
  for (const { file } of stale) hashes?.delete(file);
  if (stale.length > 0) throw changedSinceRead(stale.map(({ file }) => displayPath(index, file)).join(', '));
}
