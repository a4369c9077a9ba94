// Tells whether the client that made a change is still connected, to this process or another. While it is, it keeps an
// empty file in the journal's folder.
import fs from 'node:fs';
import path from 'node:path';
import { cached } from '../../base/collections.ts';
import { ifPossible, namesIn } from './files.ts';
import { hasEnded, newTag, tagIn } from './processes.ts';

const PREFIX = 'client-';

const present = new Map<object, { tag: string; files: Set<string> }>();
const departed = new WeakSet<object>();

export function tagOf(client: object): string | undefined {
  return present.get(client)?.tag;
}

export function isConnected(folder: string, tag: string): boolean {
  if ([...present.values()].some((one) => one.tag === tag)) return true;
  return namesIn(folder).includes(PREFIX + tag) && !hasEnded(tag);
}

/** Returns the tag for the client's entries; none if it left while its change was under way. */
export function announce(folder: string, client: object): string | undefined {
  if (departed.has(client)) return undefined;
  for (const name of namesIn(folder)) {
    const tag = tagIn(name, PREFIX);
    // A killed process leaves its file, and its number may be given out again.
    if (tag && !isConnected(folder, tag)) ifPossible(() => fs.rmSync(path.join(folder, name)));
  }
  const { tag, files } = cached(present, client, () => ({ tag: newTag(), files: new Set<string>() }));
  const file = path.join(folder, PREFIX + tag);
  fs.closeSync(fs.openSync(file, 'w'));
  files.add(file);
  return tag;
}

/** A file that cannot be removed is void once this process has ended. */
export function depart(client: object): void {
  for (const file of present.get(client)?.files ?? []) ifPossible(() => fs.rmSync(file));
  present.delete(client);
  departed.add(client);
}
