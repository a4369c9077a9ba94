// Tells whether the client that made a change is still connected, to this process or another. While it is, it holds a
// lock in the journal's folder. A client without a session never says that it has gone, so its changes stay its own.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { cached, remembered } from '../../base/collections.ts';
import { ifPossible } from '../../base/if-possible.ts';
import { isLocked, type Release, tryLock } from '../../base/lock.ts';
import type { Client } from '../client.ts';
import { namesIn } from './files.ts';

const PREFIX = 'client-';
const SESSIONLESS = 'sessionless-';

const present = new Map<object, { tag: string; locks: { file: string; release: Release }[] }>();
const departed = new WeakSet<object>();
const sessionlessTags = new WeakMap<object, string>();

const randomTag = (): string => randomBytes(8).toString('hex');

export function tagOf(client: Client): string | undefined {
  return client.peers ? remembered(sessionlessTags, client, () => SESSIONLESS + randomTag()) : present.get(client)?.tag;
}

export function isSessionless(tag: string): boolean {
  return tag.startsWith(SESSIONLESS);
}

export function isConnected(folder: string, tag: string): boolean {
  return isSessionless(tag) || (namesIn(folder).includes(PREFIX + tag) && isLocked(path.join(folder, PREFIX + tag)));
}

/** Returns the tag for the client's entries; none if it left meanwhile. The caller must hold the journal's lock. */
export function announce(folder: string, client: Client): string | undefined {
  if (client.peers) return tagOf(client);
  if (departed.has(client)) return undefined;
  // A killed process leaves its files.
  for (const name of namesIn(folder).filter((one) => one.startsWith(PREFIX)))
    ifPossible(() => isLocked(path.join(folder, name)) || fs.rmSync(path.join(folder, name)));
  const { tag, locks } = cached(present, client, () => ({ tag: randomTag(), locks: [] }));
  const file = path.join(folder, PREFIX + tag);
  const release = tryLock(file);
  if (release) locks.push({ file, release });
  return tag;
}

export function depart(client: object): void {
  for (const { file, release } of present.get(client)?.locks ?? []) {
    release();
    // A leftover file that is not locked is harmless.
    ifPossible(() => fs.rmSync(file));
  }
  present.delete(client);
  departed.add(client);
}
