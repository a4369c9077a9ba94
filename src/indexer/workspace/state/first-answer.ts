// Answers the first question about a name before the workspace is loaded, from the scope of that name alone. What is
// preprocessed and bound on the way is stored, so the load that follows has less to do.
import { Refused } from '../../../base/errors.ts';
import { isProject } from '../../../base/file-kinds.ts';
import { TooShallow } from '../../graph/depth.ts';
import { FileGraph } from '../../graph/file-graph.ts';
import { canFocusOn } from '../../graph/focus.ts';
import { ReadAhead } from '../../graph/read-ahead.ts';
import { Scope, ScopeLeft } from '../../graph/scope.ts';
import { foldName } from '../../language/names.ts';
import type { Projects } from '../../project/model.ts';
import type { Roots } from '../../project/roots.ts';
import { KeepingDisk } from '../../source/keeping-disk.ts';
import { CacheLost } from '../../store/faults.ts';
import { ParseAhead } from '../scheduling/parse-ahead.ts';
import { withRoomyHeap } from '../scheduling/v8-flags.ts';
import type { CallOptions } from '../workspace.ts';
import type { Engine } from './engine.ts';
import type { Snapshot } from './snapshot.ts';
import type { BuildOptions } from './snapshot-builder.ts';

/** A smaller workspace is loaded as quickly as it is searched. */
const FEWEST_FILES = 24;
/** With fewer, the answer is there before a worker would have helped. */
const FEWEST_FILES_FOR_WORKERS = 64;
const MOST_SCOPES = 7;

type Ask<T> = (snapshot: Snapshot) => Promise<T> | T;

function isWorthSearching(projects: Projects): boolean {
  // A macro that a project gives may stand for any name.
  const givesMacros = projects.all.some(({ roots }) =>
    [...(roots[0]?.context.defines.values() ?? [])].some((text) => /[a-z_]/i.test(text)),
  );
  return !givesMacros && projects.pascalFiles().length >= FEWEST_FILES;
}

export class FirstAnswer {
  /** A load that is under way waits for it. */
  running: Promise<unknown> | undefined;

  constructor(private readonly engine: Engine) {}

  /** Undefined if the question has to wait for the whole workspace. */
  answer<T>(
    { about, view, buffers, signal, onProgress }: CallOptions,
    ask: Ask<T>,
  ): Promise<{ answer: T } | undefined> | undefined {
    const { follower, store, settings, snapshotKey } = this.engine;
    const names = about?.split('.').map((part) => foldName(part.trim())) ?? [];
    // In one project, most units lead to the name or are seen by one that spells it.
    const isOneProject = settings.project !== undefined && isProject(settings.project) && settings.also.length === 0;
    if (!follower.isCold || isOneProject || view || buffers || !canFocusOn(names)) return undefined;
    // Whoever asks twice will ask again, and is better served by a stored snapshot.
    const mark = `asked ${snapshotKey}`;
    if (store.result(mark)) return undefined;
    store.saveResult(mark, true);
    const options: BuildOptions = {
      onProgress: (done) => {
        signal?.throwIfAborted();
        onProgress?.({ phase: 'reading', done });
      },
    };
    const answer = withRoomyHeap(() => this.inScope(names, options, ask));
    this.running = answer.catch(() => undefined);
    return answer;
  }

  private build(
    place: Pick<Snapshot, 'projects' | 'disk'> & { scope: Scope },
    earlier: Snapshot | undefined,
    options: BuildOptions,
  ): Promise<Snapshot> {
    const ahead = new ParseAhead(this.engine, place.scope.nearby);
    const onProgress = (done: number): void => {
      options.onProgress?.(done);
      ahead.send();
    };
    return this.engine.builder
      .build({ widening: undefined, ...place }, earlier, { onProgress, onScan: (scan) => ahead.see(scan) })
      .finally(() => ahead.end());
  }

  /** Reads the projects and the graph of their files. Undefined if a scope would not pay. */
  private async outline(
    disk: KeepingDisk,
    options: BuildOptions,
  ): Promise<{ projects: Projects; graph: FileGraph; missed: unknown } | undefined> {
    const { builder, scheduler } = this.engine;
    const ahead = new ReadAhead();
    const onSources = (files: readonly string[], roots: Roots): void => {
      ahead.start(files, roots);
      if (files.length >= FEWEST_FILES_FOR_WORKERS) scheduler.startWorkers();
    };
    try {
      const projects = builder.projectsOn(disk, { onSources });
      if (!isWorthSearching(projects)) return undefined;
      disk.confineTo(projects.roots);
      const { missed } = disk.unconfined();
      const graph = new FileGraph(disk, ahead);
      await graph.read(projects, builder.pauseFor(options));
      return { projects, graph, missed };
    } finally {
      ahead.stop();
    }
  }

  private async inScope<T>(names: string[], options: BuildOptions, ask: Ask<T>): Promise<{ answer: T } | undefined> {
    const { store } = this.engine;
    // Not the follower's: a load that is under way may have listed its folders before the call.
    const disk = new KeepingDisk(this.engine.uncheckedDisk().unconfined());
    const outlined = await this.outline(disk, options);
    if (!outlined) return undefined;
    const { projects, graph, missed } = outlined;
    const isSettled = (): boolean => {
      const changes = disk.unconfined().missed === missed ? undefined : disk.check();
      return !changes || changes.files.length + changes.removed.length === 0;
    };
    let scope: Scope | undefined = new Scope(graph, { names: names.slice(-1), qualifiers: names.slice(0, -1) });
    let snapshot: Snapshot | undefined;
    for (let tries = 0; scope && tries < MOST_SCOPES; tries++) {
      try {
        snapshot = await this.build({ projects, disk, scope }, snapshot, options);
        store.saveStamps(disk.unconfined().takeNewStamps());
        const answer = await ask(snapshot);
        return isSettled() ? { answer } : undefined;
      } catch (error) {
        if (error instanceof CacheLost || (error instanceof Refused && !isSettled())) return undefined;
        const filesOf = (key: string): string[] => snapshot?.unitsByKey(key).map(({ file }) => file) ?? [];
        if (error instanceof TooShallow) scope = scope.deepened(error.keys.flatMap(filesOf));
        else if (error instanceof ScopeLeft) scope = error.wider;
        else throw error;
      }
    }
    return undefined;
  }
}
