// Reads a change from git: uncommitted work, one commit, or a range. Git is given only hashes, never a caller's
// words as options, and only commands that run no diff driver or filter and write nothing.
import path from 'node:path';
import { QueryError } from '../../base/errors.ts';
import { GitFailed, GitMissing } from '../../base/git.ts';
import { type Index, OUTSIDE_ROOTS } from '../../indexer/index.ts';
import { type EntryPair, Repository, rangeIn, short, stored, type TreeEntry } from '../git/repository.ts';
import { programsOff, settingsWithin } from '../git/settings.ts';
import { withheldAmong } from '../targets/withheld.ts';
import { type ChangeSet, emptyChangeSet, existsIn, type FileState, roleOfFile } from './change-set.ts';

interface Listing {
  title: string;
  pairs: EntryPair[];
}

const MAX_SUBJECT_LENGTH = 72;
/** How many fields precede the path in each kind of record of `status --porcelain=v2`. */
const STATUS_FIELDS = new Map([
  ['1', 8],
  ['2', 9],
  ['u', 10],
  ['?', 1],
]);

class History extends Repository {
  async uncommitted(): Promise<Listing> {
    // Git would pass each file with a new time through its filter. Without that, such a file may only seem changed.
    const settings = programsOff(await settingsWithin(await this.top(), this.options.signal));
    const words = ['status', '--porcelain=v2', '-z', '--untracked-files=all', '--find-renames'];
    const status = (await this.bytes(words, { settings })).toString();
    const records = status.split('\0').values();
    const pairs = new Map<string, EntryPair>();
    for (const record of records) {
      const fields = record.split(' ');
      const count = STATUS_FIELDS.get(fields[0] ?? '');
      if (count === undefined) continue;
      const name = fields.slice(count).join(' ');
      const oldName = fields[0] === '2' ? (records.next().value ?? name) : name;
      const blob = fields[0] === '?' ? undefined : fields[fields[0] === 'u' ? 8 : 6];
      // A file that was only taken out of the index is listed twice.
      pairs.set(name, { before: pairs.get(name)?.before ?? stored(oldName, blob), after: { name } });
    }
    const title = (await this.lookUp('HEAD')) ? 'uncommitted work' : 'uncommitted work (no commit yet, so all is new)';
    return { title, pairs: [...pairs.values()] };
  }

  async commit(revision: string): Promise<Listing> {
    const commit = await this.commitNamed(revision);
    const { parents, message } = await this.commitAt(commit);
    const [parent] = parents;
    const ofMerge = parents.length > 1 ? ' (a merge, against its first parent)' : '';
    const note = parent ? ofMerge : ' (the first, so all is new)';
    const subject = JSON.stringify(message.split('\n')[0]?.slice(0, MAX_SUBJECT_LENGTH));
    const pairs = await this.treeChanges(...(parent ? [parent, commit] : [commit]));
    return { title: `commit ${short(commit)} ${subject}${note}`, pairs };
  }

  async range(from: string, dots: string, to: string): Promise<Listing> {
    const [base, last] = await this.endsOf({ from, dots, to });
    return { title: `${short(base)}..${short(last)}`, pairs: await this.treeChanges(base, last) };
  }

  /** From a commit to the files as they are now. Of a range up to HEAD, only the start counts. */
  async since(revision: string): Promise<Listing> {
    const { from, dots, to } = rangeIn(revision) ?? { from: revision, dots: '..', to: '' };
    if ((await this.commitNamed(to)) !== (await this.commitNamed('HEAD')))
      throw new QueryError(
        'bad-argument',
        'rev is compared with the files as they are now, so a range must end at HEAD.',
      );
    const committed = await this.range(from, dots, 'HEAD');
    const pairs = new Map(committed.pairs.map((pair) => [(pair.after ?? pair.before)?.name, pair]));
    for (const { before, after } of (await this.uncommitted()).pairs) {
      const name = (before ?? after)?.name;
      const earlier = pairs.get(name);
      pairs.delete(name);
      pairs.set(after?.name, { before: earlier ? earlier.before : before, after });
    }
    const current = [...pairs.values()].map(({ before, after }) => ({ before, after: after && { name: after.name } }));
    return { title: short(committed.title), pairs: current };
  }
}

function listingOf(repository: History, rev: string | undefined): Promise<Listing> {
  if (!rev) return repository.uncommitted();
  const range = rangeIn(rev);
  return range ? repository.range(range.from, range.dots, range.to) : repository.commit(rev);
}

type Lister = (repository: History) => Promise<Listing>;

async function readChanges(index: Index, list: Lister, signal?: AbortSignal): Promise<ChangeSet> {
  const repository = new History(index.projects.root, { signal });
  const top = await repository.top();
  const { title, pairs: listed } = await list(repository);
  const changes = emptyChangeSet(title);
  const fileNamed = ({ name }: TreeEntry): string => path.join(top, name);
  const entriesOf = ({ before, after }: EntryPair): TreeEntry[] => [after ?? [], before ?? []].flat();
  const withheld = withheldAmong(index, listed.flatMap(entriesOf).map(fileNamed));
  const pairs = listed.flatMap(({ before, after }): EntryPair[] => {
    // A file that moves out of sight counts as deleted, and one that moves into sight as new.
    const [first, second] = [before, after].map((entry) =>
      entry && !withheld.has(fileNamed(entry)) ? entry : undefined,
    );
    return first || second ? [{ before: first, after: second }] : [];
  });
  const isRelevant = (pair: EntryPair): boolean => entriesOf(pair).some((one) => roleOfFile(index, fileNamed(one)));
  // The repository can be a home folder, of which the workspace is a small part.
  const isHeld = (pair: EntryPair): boolean =>
    entriesOf(pair).every((one) => index.projects.roots.holds(fileNamed(one)));
  const wanted = pairs.filter((pair) => isRelevant(pair) && isHeld(pair)).flatMap(entriesOf);
  const blobs = await repository.blobs(wanted.flatMap(({ blob }) => blob ?? []));
  const stateOf = (entry: TreeEntry | undefined): FileState | undefined => {
    if (!entry) return undefined;
    const file = fileNamed(entry);
    const content = blobs.get(entry.blob ?? '');
    if (!existsIn(index, file)) return content && { file, content };
    return !content || content.equals(index.files.bytes(file)) ? { file } : { file, content };
  };
  for (const pair of pairs) {
    const file = fileNamed(entriesOf(pair)[0] as TreeEntry);
    if (!isRelevant(pair)) {
      changes.others.push(file);
    } else if (!isHeld(pair)) {
      changes.unread.push({ file, reason: OUTSIDE_ROOTS });
    } else if (entriesOf(pair).some(({ blob }) => blob && !blobs.has(blob))) {
      changes.unread.push({ file, reason: 'this clone lacks its content' });
    } else {
      const [before, after] = [stateOf(pair.before), stateOf(pair.after)];
      const isSame = before?.file === after?.file && !before?.content && !after?.content;
      if (!isSame) changes.files.push({ before, after });
    }
  }
  return changes;
}

async function readOrRefuse(index: Index, list: Lister, advice: string, signal?: AbortSignal): Promise<ChangeSet> {
  try {
    return await readChanges(index, list, signal);
  } catch (error) {
    if (!(error instanceof GitFailed || error instanceof GitMissing)) throw error;
    const code = error instanceof GitMissing ? 'no-program' : 'program-failed';
    throw new QueryError(code, `${error.message}. ${advice}`);
  }
}

/** Throws QueryError where git is missing, fails, or does not know the revision. */
export function changesInGit(index: Index, rev: string | undefined, signal?: AbortSignal): Promise<ChangeSet> {
  return readOrRefuse(
    index,
    (repository) => listingOf(repository, rev?.trim()),
    'Pass diff or targets instead.',
    signal,
  );
}

/** All that differs between a commit and the disk. It throws as `changesInGit` does. */
export function changesSince(index: Index, rev: string, signal?: AbortSignal): Promise<ChangeSet> {
  return readOrRefuse(index, (repository) => repository.since(rev.trim()), 'Leave rev out.', signal);
}
