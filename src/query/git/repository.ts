// Reads commits, trees and blobs. A caller's revision becomes a hash before git gets it in any other command, and no
// command here runs a diff driver or writes.
import path from 'node:path';
import { QueryError } from '../../base/errors.ts';
import { GitFailed, type GitOptions, git } from '../../base/git.ts';

/** A path in the repository with its blob; without one, it is the working tree's file. */
export interface TreeEntry {
  name: string;
  blob?: string;
  mode?: string | undefined;
}

export interface EntryPair {
  before: TreeEntry | undefined;
  after: TreeEntry | undefined;
}

interface Range {
  from: string;
  dots: string;
  to: string;
}

const SHORT_HASH = 8;
const RAW = '-z --no-abbrev --no-ext-diff --no-textconv'.split(' ');

export function short(hash: string): string {
  return hash.slice(0, SHORT_HASH);
}

/** Undefined for git's hash of nothing. */
export function stored(name: string, blob = '', mode?: string): TreeEntry | undefined {
  return /^0*$/.test(blob) ? undefined : { name, blob, mode };
}

export function rangeIn(revision: string): Range | undefined {
  const [, from = '', dots, to = ''] = /^(.*?)(\.{2,3})(.*)$/s.exec(revision) ?? [];
  return dots ? { from, dots, to } : undefined;
}

export class Repository {
  constructor(
    private readonly folder: string,
    protected readonly options: GitOptions,
  ) {}

  bytes(words: readonly string[], more: GitOptions = {}): Promise<Buffer> {
    const { options } = this;
    return git(this.folder, words, { input: '', ...options, ...more, env: { ...options.env, ...more.env } });
  }

  async text(...words: string[]): Promise<string> {
    return (await this.bytes(words)).toString();
  }

  /** Undefined where git fails. */
  attempt(...words: string[]): Promise<string | undefined> {
    return this.text(...words).catch((error) => (error instanceof GitFailed ? undefined : Promise.reject(error)));
  }

  async top(): Promise<string> {
    return path.resolve(this.folder, (await this.text('rev-parse', '--show-cdup')).trim());
  }

  async lookUp(revision: string): Promise<string | undefined> {
    if (/^[-^]|\p{Cc}/u.test(revision)) return undefined;
    const hashOf = async (name: string): Promise<string | undefined> =>
      (await this.attempt('rev-parse', '--verify', '--quiet', name))?.trim();
    const object = await hashOf(revision);
    return object && hashOf(`${object}^{commit}`);
  }

  /** Throws QueryError. */
  async commitNamed(revision: string): Promise<string> {
    const commit = await this.lookUp(revision || 'HEAD');
    if (commit) return commit;
    throw new QueryError(
      'not-found',
      (await this.lookUp('HEAD'))
        ? `git knows no commit ${JSON.stringify(revision)}. Pass a hash, branch or tag, or a range A..B or A...B.`
        : 'The repository has no commit yet. Leave rev out for the uncommitted work.',
    );
  }

  /** Throws QueryError if the clone lacks its first parent. */
  async commitAt(commit: string): Promise<{ parents: string[]; message: string }> {
    const [head = '', message = ''] = (await this.text('cat-file', 'commit', commit)).split('\n\n');
    const parents = [...head.matchAll(/^parent (\w+)$/gm)].map((match) => match[1] as string);
    if (parents[0] && !(await this.lookUp(parents[0])))
      throw new QueryError(
        'not-found',
        `This clone is shallow and lacks the parent of ${short(commit)}. Run git fetch --deepen=1.`,
      );
    return { parents, message };
  }

  /** The two commits that a range compares. Throws QueryError. */
  async endsOf({ from, dots, to }: Range): Promise<[base: string, last: string]> {
    const [first, last] = [await this.commitNamed(from), await this.commitNamed(to)];
    const base = dots === '..' ? first : (await this.attempt('merge-base', first, last))?.trim();
    if (base) return [base, last];
    throw new QueryError('not-found', `${short(first)} and ${short(last)} have no common ancestor here. Pass A..B.`);
  }

  /** Between two commits, or from the parent of one. */
  treeChanges(...commits: string[]): Promise<EntryPair[]> {
    return this.rawDiff(['diff-tree', '-r', '--root', '--no-commit-id'], commits);
  }

  protected async rawDiff(command: readonly string[], trees: readonly string[]): Promise<EntryPair[]> {
    // Finding renames reads blobs, which a partial clone may lack.
    const raw =
      (await this.attempt(...command, ...RAW, '-M', ...trees, '--')) ??
      (await this.text(...command, ...RAW, ...trees, '--'));
    const records = raw.split('\0').values();
    const pairs: EntryPair[] = [];
    for (const record of records) {
      const [oldMode, newMode, oldBlob, newBlob, status] = record.slice(1).split(' ');
      if (!status) continue;
      const oldName = records.next().value ?? '';
      const newName = status.startsWith('R') ? (records.next().value ?? '') : oldName;
      pairs.push({ before: stored(oldName, oldBlob, oldMode), after: stored(newName, newBlob, newMode) });
    }
    return pairs;
  }

  /** Those that the repository lacks are left out. */
  async blobs(hashes: readonly string[]): Promise<Map<string, Buffer>> {
    const output = await this.bytes(['cat-file', '--batch'], { input: hashes.map((hash) => `${hash}\n`).join('') });
    const blobs = new Map<string, Buffer>();
    for (let at = 0; at < output.length; ) {
      const start = output.indexOf('\n', at) + 1;
      const [hash = '', , size] = output.toString('latin1', at, start - 1).split(' ');
      if (size !== undefined) blobs.set(hash, output.subarray(start, start + Number(size)));
      at = size === undefined ? start : start + Number(size) + 1;
    }
    return blobs;
  }
}
