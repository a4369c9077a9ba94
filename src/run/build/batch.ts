// Builds several projects in dependency order, each in a locked build folder.

import { cached, reachableFrom } from '../../base/collections.ts';
import { FileRefused, orRefusal, QueryError } from '../../base/errors.ts';
import type { Index, Progress, Project, Recipe, WorkspaceSettings } from '../../indexer/index.ts';
import { displayPath } from '../../query/targets/files.ts';
import { build, compilerFor, type Verdict } from './build.ts';
import { type Comparison, compare } from './compare.ts';
import { type Flavor, flavoredSubject } from './flavor.ts';
import { BuildFolder } from './folder.ts';
import type { Subject } from './model.ts';
import { dependenciesFirst } from './projects.ts';
import { type Launch, launchOf, type RunOutcome, runProduct } from './run.ts';
import { subjectOfProject } from './subject.ts';

export interface BatchOptions {
  settings: WorkspaceSettings;
  buildFolder: string;
  run?: boolean;
  compare?: boolean;
  signal: AbortSignal;
  onProgress: ((progress: Progress) => void) | undefined;
}

export interface Built extends Verdict {
  seconds: number;
  /** For a program that was linked. */
  launch: Launch | undefined;
  run: RunOutcome | undefined;
  comparison: Comparison | undefined;
}

export interface Outcome {
  project: Project;
  subject: Subject;
  /**
   * The build, or why there was none: `failure` if this project could not be built, `skipped` if another is the cause.
   */
  result: Built | { failure: QueryError } | { skipped: string };
}

interface Step {
  project: Project;
  subject: Subject;
  folder: BuildFolder;
  /** Whether it was asked for, and is not just a dependency. */
  isWanted: boolean;
  /** Why it is not to be run, if it is a program. */
  refusal?: string | undefined;
  flavor?: Flavor;
}

const PROGRESS_MS = 2000;

/** A signal that also fires after that time, with a refusal as its reason. */
export function withTimeout(signal: AbortSignal | undefined, seconds: number, message: string): AbortSignal {
  const clock = new AbortController();
  setTimeout(() => clock.abort(new QueryError('timed-out', message)), seconds * 1000).unref();
  return AbortSignal.any([clock.signal, signal ?? []].flat());
}

export class Batch {
  private readonly recipes = new Map<Project, Recipe | FileRefused>();

  constructor(
    private readonly index: Index,
    private readonly options: BatchOptions,
    /** The index that holds the projects, if that is not the index of the user's files. */
    private readonly projectIndex = index,
  ) {}

  private readRecipe(project: Project): Recipe | FileRefused {
    return cached(this.recipes, project, () => orRefusal(() => project.recipe()));
  }

  /** Undefined for a malformed project, which fails when it is built. */
  recipeOf(project: Project): Recipe | undefined {
    const recipe = this.readRecipe(project);
    return recipe instanceof FileRefused ? undefined : recipe;
  }

  /**
   * The projects and what they need: Free Pascal builds a project's packages with it, and Delphi needs them built
   * first.
   */
  inOrder(projects: readonly Project[]): Project[] {
    const needed = reachableFrom(projects, (project) => this.prerequisitesOf(project));
    return dependenciesFirst(projects, (project) => this.dependenciesOf(project)).filter((each) =>
      needed.includes(each),
    );
  }

  buildProjects(projects: readonly Project[]): Promise<Outcome[]> {
    const steps = this.inOrder(projects).map((project) => this.stepOf(project, projects.includes(project)));
    const programs = steps.filter(({ isWanted, subject }) => isWanted && subject.kind === 'program');
    // Running them all is unsafe: one may be a server, or a tool that changes a database.
    const refusal = programs.length > 1 ? 'several programs were built; pass the one to run as member.' : undefined;
    const marked = steps.map((step) => ({ ...step, refusal }));
    return this.buildAll(marked, (outcomes) => outcomes);
  }

  /** The project's outcome is the last. The folders stay locked until `use` is done. */
  buildFlavored<T>(project: Project, flavor: Flavor, use: (outcomes: Outcome[]) => T | Promise<T>): Promise<T> {
    const needed = this.inOrder([project]).filter((each) => each !== project);
    const subject = flavoredSubject(this.index, project, flavor);
    const folder = new BuildFolder(this.options.buildFolder, project, flavor.name);
    const last = { project, subject, folder, flavor, isWanted: true };
    return this.buildAll([...needed.map((each) => this.stepOf(each, false)), last], use);
  }

  buildAlone(project: Project, subject: Subject): Promise<Outcome[]> {
    const packages = this.inOrder([project]).filter(
      (each) => each !== project && subjectOfProject(this.index, each).kind === 'package',
    );
    const folder = new BuildFolder(this.options.buildFolder, project, 'alone');
    const last = { project, subject, folder, isWanted: true };
    return this.buildAll([...packages.map((each) => this.stepOf(each, false)), last], (outcomes) => outcomes);
  }

  private stepOf(project: Project, isWanted: boolean): Step {
    const folder = new BuildFolder(this.options.buildFolder, project);
    return { project, subject: subjectOfProject(this.index, project), folder, isWanted };
  }

  private dependenciesOf(project: Project): Project[] {
    const projects = this.index.projects.all;
    return (this.recipeOf(project)?.dependencies ?? []).flatMap(
      (file) =>
        projects.find(({ projectFile, foldedCopies }) => projectFile === file || foldedCopies.includes(file)) ?? [],
    );
  }

  private prerequisitesOf(project: Project): Project[] {
    return this.recipeOf(project)?.compiler === 'delphi' ? this.dependenciesOf(project) : [];
  }

  private async buildAll<T>(steps: readonly Step[], use: (outcomes: Outcome[]) => T | Promise<T>): Promise<T> {
    const { signal, onProgress } = this.options;
    const outcomes: Outcome[] = [];
    const releases: (() => void)[] = [];
    // A heartbeat, since a client times out on a call without progress.
    const report = (): void => onProgress?.({ phase: 'building', done: outcomes.length, total: steps.length });
    const heartbeat = setInterval(report, PROGRESS_MS);
    try {
      report();
      // Locks are always taken in the same order, or two batches could deadlock.
      const folders = steps.map(({ folder }) => folder).sort((first, second) => (first.top < second.top ? -1 : 1));
      for (const folder of folders) releases.push(await folder.lock(signal));
      for (const step of steps) outcomes.push({ ...step, result: await this.attempt(step, steps, outcomes) });
      return await use(outcomes);
    } finally {
      clearInterval(heartbeat);
      for (const release of releases) release();
    }
  }

  private async attempt(step: Step, steps: readonly Step[], before: readonly Outcome[]): Promise<Outcome['result']> {
    const { signal } = this.options;
    if (signal.reason instanceof QueryError && before.length > 0) return { skipped: 'the time ran out' };
    const needed = reachableFrom(this.dependenciesOf(step.project), (each) => this.dependenciesOf(each));
    const broken = before.find(
      ({ project, result }) => needed.includes(project) && !('succeeded' in result && result.succeeded),
    );
    if (broken) return { skipped: `it needs ${broken.project.name}` };
    try {
      const dependencies = steps.filter((each) => each !== step && needed.includes(each.project));
      const folders = dependencies.map(({ folder }) => folder);
      return await this.buildOne(step, folders);
    } catch (error) {
      if (error instanceof QueryError) return { failure: error };
      throw error;
    }
  }

  private async buildOne(
    { project, subject, folder, isWanted, refusal, flavor }: Step,
    dependencies: BuildFolder[],
  ): Promise<Built> {
    const { index, options } = this;
    const { settings, signal } = options;
    const start = performance.now();
    const recipe = this.readRecipe(project);
    if (recipe instanceof FileRefused) {
      const shown = displayPath(index, project.projectFile);
      throw new QueryError('malformed-file', `${shown} cannot be read: ${recipe.message}. Correct it first.`);
    }
    const compiler = await compilerFor(flavor?.recipe(recipe) ?? recipe, settings, signal);
    const task = { index, project, subject, folder, dependencies, signal };
    const verdict = await build(compiler, task, subject.isAlone ? [] : recipe.events);
    const seconds = (performance.now() - start) / 1000;
    const launch = launchOf(verdict.product, task, compiler.environment, recipe);
    const run = async (): Promise<RunOutcome> => (refusal ? { refusal } : runProduct(launch, task));
    const mayRun = isWanted && options.run && verdict.succeeded;
    return {
      ...verdict,
      seconds,
      launch,
      run: mayRun ? await run() : undefined,
      comparison:
        isWanted && options.compare ? await compare({ ...task, index: this.projectIndex }, verdict) : undefined,
    };
  }
}
