// A server's idle work: it follows edits, binds the own units, and prunes the cache.
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Index } from '../api/index.ts';
import type { Projects } from '../project/model.ts';
import { warmUpBinder } from './scheduling/warm-up.ts';
import type { Progress } from './scheduling/work.ts';
import type { Snapshot } from './state/snapshot.ts';
import type { Supervisor } from './supervisor.ts';
import { Watcher } from './watcher.ts';
import type { CallOptions, Workspace } from './workspace.ts';

/** An agent that has just edited or started will soon ask, and upkeep would be in its way. */
const UPKEEP_AFTER_MS = 3000;

type Ask = (question: (index: Index) => unknown, options: CallOptions, background: boolean) => Promise<unknown>;

export class Background {
  private readonly watcher: Watcher;
  /** The work on one snapshot. A newer snapshot cancels it. */
  private round: { snapshot: Snapshot | undefined; stop: AbortController; done: Promise<void> } | undefined;
  private hasAnswered = false;
  private watched: Projects | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly supervisor: Supervisor,
    private readonly ask: Ask,
  ) {
    const onError = (error: unknown): void => {
      workspace.notes.add(
        `Watching files failed (${String(error)}). Answers stay current, but may take longer after an edit.`,
      );
    };
    this.watcher = new Watcher(() => this.refresh(), onError);
    this.refresh();
  }

  afterAnswer(): void {
    this.hasAnswered = true;
    this.resume();
  }

  private refresh(): void {
    this.logFailure(this.ask(() => undefined, {}, false).finally(() => this.resume()));
  }

  private resume(): void {
    setImmediate(() => {
      const { snapshot } = this.supervisor.engine.follower;
      if (this.supervisor.isClosed) return;
      // The first answer should not wait for the watcher's start.
      if (this.hasAnswered && snapshot && snapshot.projects !== this.watched) this.logFailure(this.watch(snapshot));
      if (snapshot === this.round?.snapshot) return;
      this.round?.stop.abort();
      this.workspace.progress = undefined;
      const stop = new AbortController();
      this.round = { snapshot, stop, done: this.logFailure(this.warm(this.round?.done, stop.signal), stop.signal) };
    });
  }

  private async watch({ projects, units }: Snapshot): Promise<void> {
    this.watched = projects;
    await this.supervisor.engine.throttle.untilQuiet();
    if (this.watched !== projects) return;
    const own = units.flatMap(({ origin, scan }) => (origin === 'own' ? scan.files : []));
    const files = [...own, ...projects.all.map(({ projectFile }) => projectFile)];
    await this.watcher.watch(this.workspace.root, new Set(files.map((file) => path.dirname(file))));
  }

  private async warm(earlier: Promise<void> | undefined, signal: AbortSignal): Promise<void> {
    const { workspace, supervisor } = this;
    const onProgress = (progress: Progress): void => {
      if (!signal.aborted) workspace.progress = progress.done === progress.total ? undefined : progress;
    };
    const step = (work: (index: Index) => Promise<void>): Promise<unknown> =>
      this.ask(work, { signal, onProgress, skipCheck: true }, true).finally(() => this.resume());
    // Two rounds at once would do the same work.
    await earlier;
    // Under a stream of edits, cancelled rounds would otherwise queue up for a quiet moment each.
    signal.throwIfAborted();
    await supervisor.engine.throttle.untilQuiet();
    await step((index) => workspace.bindOwnUnits(index));
    await sleep(UPKEEP_AFTER_MS, undefined, { signal, ref: false });
    await step((index) => this.keepUp(index, signal));
  }

  private async keepUp(index: Index, signal: AbortSignal): Promise<void> {
    await this.workspace.bindEverything(index);
    if (this.supervisor.isClosed) return;
    const { engine } = this.supervisor;
    engine.save();
    const withGraph = await engine.follower.addGraph(signal);
    const yieldIfDue = engine.throttle.yielder(true, () => signal.throwIfAborted());
    if (withGraph) await warmUpBinder(withGraph.units, engine.modules.current, yieldIfDue);
  }

  /** Only logged: the failure recurs on the next call, which can report it to the client. */
  private async logFailure(work: Promise<unknown>, signal?: AbortSignal): Promise<void> {
    await work.catch((error) => {
      if (this.supervisor.isClosed || signal?.aborted) return;
      this.workspace.settings.log?.(`background work failed: ${String(error)}`);
    });
  }

  close(): Promise<void> {
    this.round?.stop.abort();
    return this.watcher.close();
  }
}
