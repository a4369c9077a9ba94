// Starts work early when files change. Answers never rely on it: the check before each call makes them right.
import type { FSWatcher } from 'chokidar';

const QUIET_MS = 150;
const WATCHED_FILE = /\.(pas|pp|p|inc|dpr|dpk|lpr|dproj|groupproj|bdsproj|optset|dof|cfg|lpi|lpk|lpg)$/i;

export class Watcher {
  private readonly onChange: () => void;
  private readonly onError: (error: unknown) => void;
  private readonly folders = new Set<string>();
  private watcher: Promise<FSWatcher> | undefined;
  private timer: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(onChange: () => void, onError: (error: unknown) => void) {
    this.onChange = onChange;
    this.onError = onError;
  }

  async watch(folders: readonly string[]): Promise<void> {
    const added = folders.filter((folder) => !this.folders.has(folder));
    if (added.length === 0 || this.closed) return;
    for (const folder of added) this.folders.add(folder);
    this.watcher ??= this.start();
    const watcher = await this.watcher;
    if (!this.closed) watcher.add(added);
  }

  private async start(): Promise<FSWatcher> {
    const { FSWatcher } = await import('chokidar');
    const watcher = new FSWatcher({
      depth: 0,
      ignoreInitial: true,
      ignored: (file, stats) => stats?.isFile() === true && !WATCHED_FILE.test(file),
    });
    watcher.on('all', () => {
      clearTimeout(this.timer);
      this.timer = setTimeout(this.onChange, QUIET_MS);
    });
    watcher.once('error', this.onError).on('error', () => undefined);
    return watcher;
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await (await this.watcher)?.close();
  }
}
