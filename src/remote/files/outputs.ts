// What the workspace's projects have built. Other workspaces share the build folder, and their outputs stay closed.
import path from 'node:path';
import { liesWithin } from '../../base/containment.ts';
import { QueryError } from '../../base/errors.ts';
import { isInside } from '../../base/paths.ts';
import type { Index } from '../../indexer/index.ts';
import { isReadonlyView } from '../../query/targets/withheld.ts';
import { BuildFolder, namesIn } from '../../run/build/folder.ts';
import { placeOf, readablePlaces } from '../paths.ts';

/** One for each configuration and purpose that a project was built for. */
export function outputFolders(index: Index, buildFolder: string): string[] {
  // A build can hold any file, also one that is withheld.
  if (isReadonlyView(index)) return [];
  return index.projects.all.flatMap((project) => {
    const { top, bin } = new BuildFolder(buildFolder, project);
    const builds = path.dirname(top);
    return namesIn(builds).map((name) => path.join(builds, name, path.basename(bin)));
  });
}

export function isOutput(folders: readonly string[], file: string): boolean {
  return folders.some((folder) => isInside(folder, file) && liesWithin(folder, file));
}

/** A file or folder of the workspace that the client may read, or a build's output. Throws QueryError. */
export function offeredPlace(index: Index, buildFolder: string, written: string): string {
  const place = placeOf(index, written);
  if (isOutput(outputFolders(index, buildFolder), place)) return place;
  if (isInside(buildFolder, place) && !isInside(buildFolder, index.projects.root))
    throw new QueryError(
      'withheld',
      isReadonlyView(index)
        ? `${written} is in the build folder, which a read-only client does not see.`
        : `${written} is no output of one of this workspace's projects. Pass the path that compile gives as Output.`,
    );
  return readablePlaces(index, [written])[0] as string;
}
