// The repository around a workspace, with git set up to run nothing that the repository's content could choose.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { QueryError } from '../../base/errors.ts';
import type { GitOptions } from '../../base/git.ts';
import { partsBelow } from '../../base/paths.ts';
import { type EntryPair, Repository } from '../../query/git/repository.ts';
import { programsOff, type Setting, settingsOf } from '../../query/git/settings.ts';

const READ_LIMIT_MS = 120_000;
const WRITE_LIMIT_MS = 600_000;
const ENVIRONMENT = {
  GIT_LITERAL_PATHSPECS: '1',
  GIT_EDITOR: ':',
  GIT_ASKPASS: '',
  SSH_ASKPASS_REQUIRE: 'never',
  GCM_INTERACTIVE: 'never',
  LANGUAGE: 'en',
};
const SETTINGS = [
  'submodule.recurse=false',
  'diff.ignoreSubmodules=dirty',
  'status.submoduleSummary=false',
  'log.showSignature=false',
  'commit.gpgSign=false',
  'gc.auto=0',
  'maintenance.auto=false',
  'rerere.enabled=false',
  'merge.directoryRenames=false',
  'apply.whitespace=nowarn',
  'credential.interactive=false',
  'protocol.ext.allow=never',
  'color.ui=false',
  'i18n.commitEncoding=UTF-8',
  'i18n.logOutputEncoding=UTF-8',
];
/** Settings that git needs in order to reach a remote or to check a signature, and that lead to a program. */
const LEADS_TO_PROGRAM = /(command|proxy|helper|pack|program|vcs|url|insteadof)$/;

export function nulEnded(names: readonly string[]): string {
  return names.map((name) => `${name}\0`).join('');
}

export class Checkout extends Repository {
  private constructor(
    /** The top of the working tree. Git's names start there. */
    readonly base: string,
    private readonly settings: readonly Setting[],
    signal: AbortSignal | undefined,
  ) {
    const all = [...SETTINGS, ...programsOff(settings)];
    super(base, { signal, settings: all, env: ENVIRONMENT, limitMs: READ_LIMIT_MS });
  }

  /** Rejects with GitFailed where there is no repository. */
  static async around(root: string, signal: AbortSignal | undefined): Promise<Checkout> {
    const top = await new Repository(root, { signal }).top();
    return new Checkout(top, await settingsOf(top, signal), signal);
  }

  /** The values of a setting, of which the last counts. Its section and its last part must be in lower case. */
  valuesOf(key: string): string[] {
    return this.settings.filter((one) => one.key === key).map(({ value }) => value);
  }

  get remotes(): string[] {
    return [...new Set(this.settings.flatMap(({ key }) => /^remote\.(.+)\.url$/.exec(key)?.[1] ?? []))];
  }

  /** Every setting's name and value, since a URL may stand in either. */
  get settingTexts(): string[] {
    return this.settings.flatMap(({ key, value }) => [key, value]);
  }

  /** The files that git's settings bring in. They need not exist. */
  get includedFiles(): string[] {
    return this.settings
      .filter(({ key }) => /^include(if\..+)?\.path$/s.test(key))
      .map(({ file, value }) => path.resolve(path.dirname(file), value.replace(/^~(?=\/)/, os.homedir)));
  }

  private get unsafeSetting(): Setting | undefined {
    return this.settings.find(({ key, isContent }) => isContent && LEADS_TO_PROGRAM.test(key));
  }

  /** Throws QueryError if whoever can change the working tree could choose what a pull or a push runs. */
  checkSettingsAreOwners(): void {
    const setting = this.unsafeSetting;
    if (!setting) return;
    throw new QueryError(
      'not-allowed',
      `git's settings include ${path.basename(setting.file)} of the working tree, which sets ` +
        `${setting.key.replace(/\..*\./s, '.*.')} and so could run a program. Have that setting moved to .git/config.`,
    );
  }

  fileOf(name: string): string {
    return path.resolve(this.base, name);
  }

  nameOf(file: string): string {
    return partsBelow(this.base, file).join('/') || '.';
  }

  /** For a command that writes. It is not cancelled, as git would leave its locks and half of the files. */
  async change(words: readonly string[], more: GitOptions = {}): Promise<string> {
    // A partial clone fetches the files that it checks out.
    const env = { GIT_NO_LAZY_FETCH: this.unsafeSetting ? '1' : '0', ...more.env };
    const options = { ...more, env, signal: undefined, finishes: true, limitMs: WRITE_LIMIT_MS };
    return (await this.bytes(words, options)).toString().trim();
  }

  /** Gives the environment in which git uses a new index, which holds that commit or nothing. */
  async withOwnIndex<T>(commit: string | undefined, work: (env: Record<string, string>) => Promise<T>): Promise<T> {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'pasgraph-git-'));
    try {
      const env = { GIT_INDEX_FILE: path.join(folder, 'index') };
      await this.change(['read-tree', commit ?? '--empty'], { env });
      return await work(env);
    } finally {
      fs.rmSync(folder, { recursive: true, force: true });
    }
  }

  async emptyTree(): Promise<string> {
    return (await this.text('hash-object', '-t', 'tree', '--stdin')).trim();
  }

  /** The commit of just this ref. */
  async tipOf(ref: string): Promise<string | undefined> {
    return (await this.attempt('show-ref', '--verify', '--hash', ref))?.trim();
  }

  /** From a commit, or from nothing, to what is staged. Files with conflicts are left out. */
  async stagedSince(commit: string | undefined): Promise<EntryPair[]> {
    const tree = commit ?? (await this.emptyTree());
    return this.rawDiff(['diff-index', '--cached', '--ita-invisible-in-index', '--diff-filter=u'], [tree]);
  }

  /** The filter that git would pass each of these files through, by the attributes on the disk or in a commit. */
  async filtersOf(names: readonly string[], commit?: string): Promise<Map<string, string>> {
    const defined = new Set(this.settings.flatMap(({ key }) => /^filter\.(.+)\.\w+$/s.exec(key)?.[1] ?? []));
    if (defined.size === 0 || names.length === 0) return new Map();
    const words = ['check-attr', '-z', '--stdin', ...(commit ? ['--cached'] : []), 'filter'];
    const ask = (env = {}): Promise<Buffer> => this.bytes(words, { env, input: nulEnded(names) });
    const answer = (await (commit ? this.withOwnIndex(commit, ask) : ask())).toString();
    const all = Array.from(answer.matchAll(/([^\0]*)\0filter\0([^\0]*)\0/g), ([, name = '', one = '']) => [name, one]);
    return new Map(all.filter((pair): pair is [string, string] => defined.has(pair[1] ?? '')));
  }

  /** Undefined on a detached HEAD. */
  async branch(): Promise<string | undefined> {
    return (await this.attempt('symbolic-ref', '--quiet', 'HEAD'))?.trim().replace(/^refs\/heads\//, '');
  }

  /** Throws QueryError unless it can only be a branch's name. */
  async checkBranchName(name: string): Promise<void> {
    const isPlain = !/^-|^(HEAD|@)$|\p{Cc}/u.test(name);
    if (isPlain && (await this.attempt('check-ref-format', `refs/heads/${name}`)) !== undefined) return;
    throw new QueryError('bad-name', `${JSON.stringify(name)} is no valid name for a branch.`);
  }

  async count(...revisions: string[]): Promise<number> {
    return Number(await this.text('rev-list', '--count', ...revisions, '--'));
  }

  /** Whether git can tell who commits. */
  async hasIdentity(): Promise<boolean> {
    return (await this.attempt('var', 'GIT_COMMITTER_IDENT')) !== undefined;
  }
}
