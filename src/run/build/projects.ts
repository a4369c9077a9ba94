// Which projects to build, and in which order.
import path from 'node:path';
import { QueryError } from '../../base/errors.ts';
import { stemOf } from '../../base/paths.ts';
import type { Index, Project } from '../../indexer/index.ts';
import { indexAt, roleOfFile } from '../../query/impact/change-set.ts';
import { changesInGit } from '../../query/impact/git.ts';
import { unitsOf } from './build.ts';
import { BuildFolder } from './folder.ts';
import { BuildMemory, stampsOf } from './memory.ts';

async function projectsOfUncommitted(index: Index, signal: AbortSignal | undefined): Promise<Set<string>> {
  const { files, unread } = await changesInGit(index, undefined, signal);
  const changed = [...files.flatMap(({ before, after }) => [before ?? [], after ?? []].flat()), ...unread].map(
    ({ file }) => file,
  );
  // Only the index from before the change knows who used a deleted file.
  const hasLoss = files.some(({ before, after }) => before && before.file !== after?.file);
  const states = hasLoss ? [index, await indexAt(index, files, 'before')] : [index];
  const units = states.flatMap((state) =>
    changed.flatMap((file) => state.forms.candidates().get(file) ?? state.units.of(file)),
  );
  const projectFiles = changed.filter((file) => roleOfFile(index, file) === 'project');
  const isShaped = (project: Project): boolean =>
    projectFiles.some(
      (file) =>
        /\.optset$/i.test(file) ||
        (path.dirname(file) === path.dirname(project.projectFile) && stemOf(file) === stemOf(project.projectFile)) ||
        (/\.lpk$/i.test(file) &&
          /\.lp[ik]$/i.test(project.projectFile) &&
          project.recipe().dependencies.includes(file)),
    );
  return new Set(
    [...units.flatMap(({ projects }) => projects), ...index.projects.all.filter(isShaped)].map(({ name }) => name),
  );
}

/** The names of the projects that uncommitted work reaches. Undefined where git cannot tell. */
export function reachedByUncommitted(index: Index, signal: AbortSignal | undefined): Promise<Set<string> | undefined> {
  return projectsOfUncommitted(index, signal).catch((error) =>
    error instanceof QueryError && !signal?.aborted ? undefined : Promise.reject(error),
  );
}

/** The projects that uncommitted changes affect, and those whose last build failed or is stale. Throws QueryError. */
export async function affectedProjects(index: Index, buildFolder: string, signal: AbortSignal): Promise<Project[]> {
  const projects = index.projects.all;
  if (projects.length === 1) return projects;
  const uncommitted = await reachedByUncommitted(index, signal);
  return projects.filter((project) => {
    const memory = new BuildMemory(new BuildFolder(buildFolder, project));
    // Without git, nothing shows that a project which was never built is unchanged.
    const isChanged = uncommitted ? uncommitted.has(project.name) : memory.isFirst;
    return isChanged || memory.isOutOfDate(() => stampsOf(index, unitsOf(index, project)));
  });
}

export function wasAnyBuilt(index: Index, buildFolder: string): boolean {
  return index.projects.all.some((project) => !new BuildMemory(new BuildFolder(buildFolder, project)).isFirst);
}

/** The projects and all that they depend on, each after its dependencies. */
export function dependenciesFirst(
  projects: readonly Project[],
  dependencies: (project: Project) => Project[],
  seen = new Set<Project>(),
): Project[] {
  return projects.flatMap((each) =>
    seen.has(each) ? [] : [...dependenciesFirst(dependencies(each), dependencies, seen.add(each)), each],
  );
}
