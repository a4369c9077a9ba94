// The changed files that each client has yet to be told of.
import { cached } from '../../base/collections.ts';
import type { Caller, Peers } from './gate.ts';

export interface Unreported {
  files: string[];
  /** The client may have been told of them before. */
  mayRepeat: boolean;
}

export class UnreportedChanges {
  /** A client has an entry from its first answer on. */
  private readonly unreported = new Map<Caller, Set<string>>();
  /** For a token's calls without a handle: when each file was last found changed, oldest first. */
  private readonly recent = new Map<Peers, Map<string, number>>();

  add(changed: readonly string[]): void {
    const now = performance.now();
    for (const file of changed) {
      for (const files of this.unreported.values()) files.add(file);
      for (const times of this.recent.values()) {
        times.delete(file);
        times.set(file, now);
      }
    }
  }

  take(caller: Caller): Unreported {
    const files = this.unreported.get(caller);
    this.unreported.set(caller, new Set());
    if (files || !caller.peers) return { files: [...(files ?? [])], mayRepeat: false };
    return { files: this.takeRecent(caller.peers), mayRepeat: true };
  }

  /** Newest first. It is unknown which agents were told of a change, so it is repeated for the length of a session's timeout. */
  private takeRecent(peers: Peers): string[] {
    const times = cached(this.recent, peers, () => new Map());
    const files = [...times.keys()].reverse();
    for (const [file, time] of times) if (performance.now() - time > peers.idleMs) times.delete(file);
    return files;
  }

  forget(caller: Caller): void {
    this.unreported.delete(caller);
  }
}
