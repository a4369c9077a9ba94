// What a file held before pasgraph changed it, as far as the undo journal reaches.
import { ifPossible } from '../../base/if-possible.ts';
import { type Site, shownPath } from './bounds.ts';
import { Journal } from './journal.ts';
import { bytesBefore } from './transaction.ts';

/** Latest first. It takes no lock, and passes over an entry that is damaged or has just been dropped. */
export function earlierContents({ workspace: { root }, dataFolder }: Site, file: string): Buffer[] {
  const journal = new Journal(dataFolder, root);
  const path = shownPath(root, file);
  const entries = (ifPossible(() => journal.entryNames()) ?? []).reverse();
  return entries.flatMap((name) => {
    const record = ifPossible(() => journal.read(name))?.files.find((one) => one.path === path);
    return (record && bytesBefore(record)) ?? [];
  });
}
