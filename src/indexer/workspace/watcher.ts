// Starts work early when files change. Answers never rely on it: the check before each call makes them right.
import path from 'node:path';
import type { FSWatcher } from 'chokidar';
import { sameItems } from '../../base/collections.ts';
import { type FileKind, isKind } from '../../base/file-kinds.ts';
import { foldersUpFrom, isInside } from '../../base/paths.ts';

const QUIET_MS = 150;
/** Where CHOKIDAR_USEPOLLING asks for polling. CHOKIDAR_INTERVAL overrides it. */
const POLL_EVERY_MS = 2000;
const WATCHED: FileKind[] = ['unit', 'include', 'main', 'project', 'group', 'options'];

function topsOf(folders: readonly string[]): string[] {
  const tops: string[] = [];
  for (const folder of folders.toSorted((first, second) => first.length - second.length))
    if (!tops.some((top) => isInside(top, folder))) tops.push(folder);
  return tops;
}

export class Watcher {
  private folders: readonly string[] = [];
  private watcher: FSWatcher | undefined;
  private timer: NodeJS.Timeout | undefined;
  private hasFailed = false;
  private isClosed = false;

  /** `onError` is called at most once. */
  constructor(
    private readonly onChange: () => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** The sources and project files directly in these folders, in place of those watched so far. */
  async watch(root: string, folders: ReadonlySet<string>): Promise<void> {
    const { watch } = await import('chokidar');
    const sorted = [...folders].sort();
    if (this.isClosed || sameItems(sorted, this.folders)) return;
    this.folders = sorted;
    const onTheWay = new Set(sorted.flatMap(foldersUpFrom));
    const isWanted = (entry: string): boolean =>
      onTheWay.has(entry) || (folders.has(path.dirname(entry)) && isKind(entry, ...WATCHED));
    const earlier = this.watcher;
    // Whole trees, since Windows cannot rename a folder while one below it has a watch of its own.
    this.watcher = watch(topsOf([root, ...sorted]), {
      ignored: (entry) => !isWanted(path.normalize(entry)),
      ignoreInitial: true,
      ignorePermissionErrors: true,
      pollingInterval: POLL_EVERY_MS,
    })
      .on('all', () => this.changeSoon())
      // A file may have changed before it was watched.
      .on('ready', () => this.changeSoon())
      .on('error', (error) => {
        if (!this.hasFailed) this.onError(error);
        this.hasFailed = true;
      });
    await earlier?.close();
  }

  private changeSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.onChange, QUIET_MS);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    await this.watcher?.close();
  }
}
