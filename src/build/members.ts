// Which members to build, and in which order.
import path from 'node:path';
import { type Index, type Member, sameName, stemOf } from '../indexer/index.ts';
import { QueryError } from '../query/errors.ts';
import { listCandidates } from '../query/files.ts';
import { indexAt, roleOfFile } from '../query/impact/change-set.ts';
import { changesInGit } from '../query/impact/git.ts';
import { unitsOf } from './build.ts';
import { BuildFolder } from './folder.ts';
import { BuildMemory, stampsOf } from './memory.ts';

function listed(members: readonly Member[]): string {
  return listCandidates(members.map(({ name }) => name));
}

/** By its name, or by the end of the path of its project file or main source. Throws QueryError. */
export function memberNamed(index: Index, written: string): Member {
  const { members } = index.projects;
  const ending = `/${written
    .trim()
    .replaceAll('\\', '/')
    .replace(/^\.?\//, '')}`.toLowerCase();
  const spellings = ({ projectFile, roots }: Member): string[] =>
    [projectFile, projectFile.replace(/\.\w+$/, ''), roots[0]?.file ?? ''].map((file) =>
      `/${file.replaceAll('\\', '/')}`.toLowerCase(),
    );
  const named = members.filter(({ name }) => sameName(name, written.trim()));
  const matching =
    named.length > 0 ? named : members.filter((each) => spellings(each).some((file) => file.endsWith(ending)));
  if (matching.length === 1) return matching[0] as Member;
  if (matching.length > 1)
    throw new QueryError(`${written} matches ${matching.length} members. Pass one of:${listed(matching)}`);
  throw members.length === 0
    ? noMembers()
    : new QueryError(`No member is called ${written}. Members:${listed(members)}`);
}

function noMembers(): QueryError {
  return new QueryError(
    'The workspace has no project to build; status says why. Pass code or file to build that alone.',
  );
}

async function reachedByUncommitted(index: Index, signal: AbortSignal): Promise<Set<string>> {
  const { files, unread } = await changesInGit(index, undefined, signal);
  const changed = [...files.flatMap(({ before, after }) => [before ?? [], after ?? []].flat()), ...unread].map(
    ({ file }) => file,
  );
  // Only the state before tells who used a file that has gone.
  const hasLoss = files.some(({ before, after }) => before && before.file !== after?.file);
  const states = hasLoss ? [index, await indexAt(index, files, 'before')] : [index];
  const units = states.flatMap((state) =>
    changed.flatMap((file) => state.forms.candidates().get(file) ?? state.unitsOf(file)),
  );
  const projectFiles = changed.filter((file) => roleOfFile(index, file) === 'project');
  const isShaped = (member: Member): boolean =>
    projectFiles.some(
      (file) =>
        /\.optset$/i.test(file) ||
        (path.dirname(file) === path.dirname(member.projectFile) && stemOf(file) === stemOf(member.projectFile)) ||
        (/\.lpk$/i.test(file) && /\.lp[ik]$/i.test(member.projectFile) && member.recipe().dependencies.includes(file)),
    );
  return new Set(
    [...units.flatMap(({ members }) => members), ...index.projects.members.filter(isShaped)].map(({ name }) => name),
  );
}

/** Those that uncommitted work reaches, and those whose last build failed or is out of date. Throws QueryError. */
export async function membersReached(index: Index, buildFolder: string, signal: AbortSignal): Promise<Member[]> {
  const { members } = index.projects;
  if (members.length === 0) throw noMembers();
  if (members.length === 1) return members;
  const uncommitted = await reachedByUncommitted(index, signal).catch((error) =>
    error instanceof QueryError && !signal.aborted ? undefined : Promise.reject(error),
  );
  return members.filter((member) => {
    const memory = new BuildMemory(new BuildFolder(buildFolder, member));
    // Without git, nothing shows that a member which was never built is unchanged.
    const isChanged = uncommitted ? uncommitted.has(member.name) : memory.isFirst;
    return isChanged || memory.isOutOfDate(() => stampsOf(index, unitsOf(index, member)));
  });
}

/** The members and all that they depend on, each after its dependencies. */
export function dependenciesFirst(
  members: readonly Member[],
  dependencies: (member: Member) => Member[],
  seen = new Set<Member>(),
): Member[] {
  return members.flatMap((each) =>
    seen.has(each) ? [] : [...dependenciesFirst(dependencies(each), dependencies, seen.add(each)), each],
  );
}
