// The changed files that each client has yet to be told of.
import { cached } from '../../base/collections.ts';
import type { Caller, Peers } from './gate.ts';

export interface Untold {
  files: string[];
  /** The client may have been told of them before. */
  mayRepeat: boolean;
}

export class UntoldChanges {
  /** From a client's first answer on. */
  private readonly untold = new Map<Caller, Set<string>>();
  /** For a token's calls without a handle: when each file was last found changed, oldest first. */
  private readonly recent = new Map<Peers, Map<string, number>>();

  add(changed: readonly string[]): void {
    const now = performance.now();
    for (const file of changed) {
      for (const files of this.untold.values()) files.add(file);
      for (const times of this.recent.values()) {
        times.delete(file);
        times.set(file, now);
      }
    }
  }

  take(caller: Caller): Untold {
    const files = this.untold.get(caller);
    this.untold.set(caller, new Set());
    if (files || !caller.peers) return { files: [...(files ?? [])], mayRepeat: false };
    return { files: this.takeRecent(caller.peers), mayRepeat: true };
  }

  /** Newest first. Nothing tells which agents have heard of a change, so it is named until their sessions would have expired. */
  private takeRecent(peers: Peers): string[] {
    const times = cached(this.recent, peers, () => new Map());
    const files = [...times.keys()].reverse();
    for (const [file, time] of times) if (performance.now() - time > peers.idleMs) times.delete(file);
    return files;
  }

  forget(caller: Caller): void {
    this.untold.delete(caller);
  }
}
