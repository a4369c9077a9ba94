// Starts work early when files change. Answers never rely on it: the check before each call makes them right.
// It watches folders alone. chokidar keeps a watch and a record for every file, which a large group cannot afford.
import { type FSWatcher, watch } from 'node:fs';
import { isInside } from '../../../base/paths.ts';

const QUIET_MS = 150;
const WATCHED_FILE = /\.(pas|pp|p|inc|dpr|dpk|lpr|dproj|groupproj|bdsproj|optset|dof|cfg|lpi|lpk|lpg)$/i;
/** A folder may go at any time, and Windows reports that as a lack of permission. */
const FOLDER_GONE = ['ENOENT', 'ENOTDIR', 'EPERM'];
/** Windows cannot rename a folder while anything below it is watched, but there one watch can cover a whole tree. */
const BY_TREES = process.platform === 'win32';

function topsOf(folders: readonly string[]): string[] {
  const tops: string[] = [];
  for (const folder of folders.toSorted((first, second) => first.length - second.length))
    if (!tops.some((top) => isInside(top, folder))) tops.push(folder);
  return tops;
}

export class Watcher {
  private readonly onChange: () => void;
  private readonly onError: (error: unknown) => void;
  private watchers: FSWatcher[] = [];
  private timer: NodeJS.Timeout | undefined;
  private failed = false;
  private closed = false;

  /** `onError` is called at most once. */
  constructor(onChange: () => void, onError: (error: unknown) => void) {
    this.onChange = onChange;
    this.onError = onError;
  }

  /** These take the place of those watched so far, as a folder that was removed and made again is another one. */
  watch(root: string, folders: readonly string[]): void {
    if (this.closed) return;
    const earlier = this.watchers;
    this.watchers = (BY_TREES ? topsOf([root, ...folders]) : folders).flatMap(
      (folder) => this.watchFolder(folder) ?? [],
    );
    for (const watcher of earlier) watcher.close();
  }

  private watchFolder(folder: string): FSWatcher | undefined {
    const onEvent = (_event: string, name: string | null): void => {
      if (name !== null && !WATCHED_FILE.test(name)) return;
      clearTimeout(this.timer);
      this.timer = setTimeout(this.onChange, QUIET_MS);
    };
    try {
      return watch(folder, { recursive: BY_TREES }, onEvent).on('error', (error) => this.fail(error));
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  private fail(error: unknown): void {
    if (this.failed || FOLDER_GONE.includes((error as NodeJS.ErrnoException).code ?? '')) return;
    this.failed = true;
    this.onError(error);
  }

  close(): void {
    for (const watcher of this.watchers) watcher.close();
    this.closed = true;
    clearTimeout(this.timer);
  }
}
