// Which files git tracks. It is asked once for each repository, and again when its index file changes.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { GitFailed, GitMissing, gitSync } from '../../base/git.ts';
import { hashOfBytes } from '../../base/hash.ts';
import { isRacy, type Stamp, sameStamp, stampOf, statOf } from './stamps.ts';

/** Paths from the repository's root, with forward slashes; or why git could not tell. */
export type Tracked = { paths: readonly string[] } | { failure: string };

export interface TrackedState {
  repository: string;
  indexFile: string;
  /** Without a stamp, the next check asks git. */
  stamp: Stamp | undefined;
  hash: string;
}

/** In a worktree or a submodule, `.git` is a file that names the folder. */
function indexFileOf(repository: string): string {
  const mark = path.join(repository, '.git');
  const named = statOf(mark)?.isFile() ? /^gitdir: (.+)/.exec(readFileSync(mark, 'utf8'))?.[1] : undefined;
  return path.resolve(repository, named ?? '.git', 'index');
}

function askGit(repository: string): Tracked {
  try {
    return { paths: gitSync(repository, ['ls-files', '-z', '--cached']).toString().split('\0').slice(0, -1) };
  } catch (error) {
    if (!(error instanceof GitFailed || error instanceof GitMissing)) throw error;
    return { failure: error.message };
  }
}

export class TrackedFiles {
  private readonly seen = new Map<string, TrackedState>();
  private readonly answers = new Map<string, Tracked>();
  private readonly changed = new Set<string>();

  /** Incremented for each answer that is worth persisting for a later process. */
  revision = 0;

  in(repository: string): Tracked {
    return this.answers.get(repository) ?? this.ask(repository);
  }

  /** The index files of the repositories that now track other files. */
  check(): string[] {
    for (const { repository, indexFile, stamp } of this.seen.values())
      if (!stamp || !sameStamp(stamp, stampOf(statOf(indexFile)))) this.ask(repository);
    const changed = [...this.changed];
    this.changed.clear();
    return changed;
  }

  /** Undefined while a change is waiting for the next check. */
  state(): TrackedState[] | undefined {
    return this.changed.size > 0 ? undefined : [...this.seen.values()];
  }

  restore(states: readonly TrackedState[]): void {
    for (const state of states) this.seen.set(state.repository, state);
  }

  forget(): void {
    for (const known of [this.seen, this.answers, this.changed]) known.clear();
  }

  private ask(repository: string): Tracked {
    const indexFile = indexFileOf(repository);
    const stats = statOf(indexFile);
    const answer = stats ? askGit(repository) : { paths: [] };
    const hash = hashOfBytes(Buffer.from(JSON.stringify(answer)));
    if ((this.seen.get(repository)?.hash ?? hash) !== hash) this.changed.add(indexFile);
    // The cause of a git failure can be fixed without a change to the index file.
    const isSettled = 'paths' in answer && !isRacy(stats);
    this.seen.set(repository, { repository, indexFile, stamp: isSettled ? stampOf(stats) : undefined, hash });
    if (isSettled) this.revision++;
    this.answers.set(repository, answer);
    return answer;
  }
}
