// Notices git submodules that were never checked out: the commonest reason why a fresh clone lacks units.

import { isInside } from '../../base/paths.ts';
import type { LoadState } from './load-state.ts';
import { textOrNothing } from './xml.ts';

export function reportEmptySubmodules(state: LoadState, repository: string): void {
  const { disk } = state;
  const text = textOrNothing(disk, disk.findFile(repository, '.gitmodules'));
  for (const [, written = ''] of text.matchAll(/^[ \t]*path[ \t]*=[ \t]*"?(.*?)"?[ \t]*$/gm)) {
    const folder = disk.findFolder(repository, written);
    if (!folder || !isInside(repository, folder) || disk.list(folder).length > 0 || state.excluded.cover(folder))
      continue;
    state.report({
      kind: 'empty-submodule',
      subject: state.shown(folder),
      message: `The submodule ${state.shown(folder)} is not checked out, so any units and includes in it are missing.`,
      remedy: 'Run git submodule update --init.',
    });
  }
}
