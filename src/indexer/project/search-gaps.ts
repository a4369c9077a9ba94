// Reports what the search for projects and files could not see.

import { isInside } from '../../base/paths.ts';
import type { LoadState } from './load-state.ts';
import { textOrNothing } from './reading.ts';
import type { Selection } from './selection.ts';

const NAME_IT = "Start in the project's folder, or name the project with --project or in pasgraph.json.";

export function reportSearch(state: LoadState, { named, tree }: Selection, projectCount: number): void {
  if (named === undefined) reportWalk(state, tree);
  if (projectCount === 0) {
    const subject = named ?? tree.top;
    const message = `No Pascal project was found in ${subject}; files are read with default options.`;
    state.report({ kind: 'no-project', subject, message, remedy: NAME_IT });
  }
  if (state.repository) reportEmptySubmodules(state, state.repository);
}

function reportWalk(state: LoadState, tree: Selection['tree']): void {
  const { gitFailure } = tree.walked();
  if (tree.isPartial()) {
    const message = `${tree.top} is too large to search in full; projects and files deep inside it are left out.`;
    state.report({ kind: 'partial-search', subject: tree.top, message, remedy: NAME_IT });
  }
  if (gitFailure) {
    const message = `${gitFailure}, so all that .gitignore matches is left out, even if it is tracked.`;
    const remedy = 'Make `git ls-files` work here, or name such projects with --also.';
    state.report({ kind: 'partial-search', subject: 'git', message, remedy });
  }
  for (const subject of tree.linksOut().map((link) => state.shown(link))) {
    const message = `${subject} is a link that leads outside the workspace and its libraries, and is not followed.`;
    const remedy = "Put it on a project's search path, or pass it with --library, or its project with --also.";
    state.report({ kind: 'outside-link', subject, message, remedy });
  }
}

/** A submodule that was never checked out is the commonest reason why a fresh clone lacks units. */
function reportEmptySubmodules(state: LoadState, repository: string): void {
  const { disk } = state;
  const text = textOrNothing(disk, disk.findFile(repository, '.gitmodules'));
  for (const [, written = ''] of text.matchAll(/^[ \t]*path[ \t]*=[ \t]*"?(.*?)"?[ \t]*$/gm)) {
    const folder = disk.findFolder(repository, written);
    if (!folder || !isInside(repository, folder) || disk.list(folder).length > 0 || state.excluded.cover(folder))
      continue;
    const subject = state.shown(folder);
    const message = `The submodule ${subject} is not checked out, so any units and includes in it are missing.`;
    state.report({ kind: 'empty-submodule', subject, message, remedy: 'Run git submodule update --init.' });
  }
}
