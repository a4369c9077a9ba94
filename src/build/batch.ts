// Builds several members in the order of their dependencies, each in a folder that no other build has meanwhile.
import {
  FileRefused,
  type Index,
  type Member,
  type Progress,
  type Recipe,
  reachableFrom,
  type WorkspaceSettings,
} from '../indexer/index.ts';
import { QueryError } from '../query/errors.ts';
import { displayPath } from '../query/files.ts';
import { build, compilerFor, type Verdict } from './build.ts';
import { type Comparison, compare } from './compare.ts';
import { BuildFolder } from './folder.ts';
import { dependenciesFirst } from './members.ts';
import type { Subject } from './model.ts';
import { type RunOutcome, runProduct } from './run.ts';
import { subjectOfMember } from './subject.ts';

export interface BatchOptions {
  settings: WorkspaceSettings;
  buildFolder: string;
  run: boolean;
  compare: boolean;
  signal: AbortSignal;
  onProgress: ((progress: Progress) => void) | undefined;
}

export interface Built extends Verdict {
  seconds: number;
  run: RunOutcome | undefined;
  comparison: Comparison | undefined;
}

export interface Outcome {
  member: Member;
  subject: Subject;
  /** Or why there was no build: `failure` is its own, and `skipped` another's. */
  result: Built | { failure: string } | { skipped: string };
}

interface Step {
  member: Member;
  subject: Subject;
  folder: BuildFolder;
  /** It is not only a dependency of what was asked for. */
  isWanted: boolean;
  /** Why it is not to be run, if it is a program. */
  refusal?: string | undefined;
}

const PROGRESS_MS = 2000;

export class Batch {
  private readonly recipes = new Map<Member, Recipe | FileRefused>();

  constructor(
    private readonly index: Index,
    private readonly options: BatchOptions,
    /** The index that has the members, where that is not the one of the user's files. */
    private readonly memberIndex = index,
  ) {}

  /** Undefined for a malformed project, which fails when its turn comes. */
  recipeOf(member: Member): Recipe | undefined {
    if (!this.recipes.has(member)) {
      try {
        this.recipes.set(member, member.recipe());
      } catch (error) {
        if (!(error instanceof FileRefused)) throw error;
        this.recipes.set(member, error);
      }
    }
    const recipe = this.recipes.get(member);
    return recipe instanceof FileRefused ? undefined : recipe;
  }

  /** The members and what they need: Free Pascal builds a member's packages with it, and Delphi takes them built. */
  inOrder(members: readonly Member[]): Member[] {
    const needed = reachableFrom(members, (member) => this.prerequisitesOf(member));
    return dependenciesFirst(members, (member) => this.dependenciesOf(member)).filter((each) => needed.includes(each));
  }

  buildMembers(members: readonly Member[]): Promise<Outcome[]> {
    const steps = this.inOrder(members).map((member) => this.stepOf(member, members.includes(member)));
    const programs = steps.filter(({ isWanted, subject }) => isWanted && subject.kind === 'program');
    // One of them may well be a server, or a tool that changes a database.
    const refusal = programs.length > 1 ? 'several programs were built; pass the one to run as member' : undefined;
    return this.buildAll(steps.map((step) => ({ ...step, refusal })));
  }

  buildAlone(member: Member, subject: Subject): Promise<Outcome[]> {
    const packages = this.inOrder([member]).filter(
      (each) => each !== member && subjectOfMember(this.index, each).kind === 'package',
    );
    const last = { member, subject, folder: new BuildFolder(this.options.buildFolder, member, true), isWanted: true };
    return this.buildAll([...packages.map((each) => this.stepOf(each, false)), last]);
  }

  private stepOf(member: Member, isWanted: boolean): Step {
    const folder = new BuildFolder(this.options.buildFolder, member);
    return { member, subject: subjectOfMember(this.index, member), folder, isWanted };
  }

  private dependenciesOf(member: Member): Member[] {
    const { members } = this.index.projects;
    return (this.recipeOf(member)?.dependencies ?? []).flatMap(
      (file) =>
        members.find(({ projectFile, foldedCopies }) => projectFile === file || foldedCopies.includes(file)) ?? [],
    );
  }

  private prerequisitesOf(member: Member): Member[] {
    return this.recipeOf(member)?.compiler === 'delphi' ? this.dependenciesOf(member) : [];
  }

  private async buildAll(steps: readonly Step[]): Promise<Outcome[]> {
    const { signal, onProgress } = this.options;
    const outcomes: Outcome[] = [];
    const releases: (() => void)[] = [];
    // A client gives up on a call that shows no sign of life.
    const report = (): void => onProgress?.({ phase: 'building', done: outcomes.length, total: steps.length });
    const heartbeat = setInterval(report, PROGRESS_MS);
    try {
      report();
      // Always in one order, or two batches could wait for each other.
      const folders = steps.map(({ folder }) => folder).sort((first, second) => (first.top < second.top ? -1 : 1));
      for (const folder of folders) releases.push(await folder.lock(signal));
      for (const step of steps) outcomes.push({ ...step, result: await this.attempt(step, steps, outcomes) });
      return outcomes;
    } finally {
      clearInterval(heartbeat);
      for (const release of releases) release();
    }
  }

  private async attempt(step: Step, steps: readonly Step[], before: readonly Outcome[]): Promise<Outcome['result']> {
    const { signal } = this.options;
    if (signal.reason instanceof QueryError && before.length > 0) return { skipped: 'the time ran out' };
    const needed = reachableFrom(this.dependenciesOf(step.member), (each) => this.dependenciesOf(each));
    const broken = before.find(
      ({ member, result }) => needed.includes(member) && !('succeeded' in result && result.succeeded),
    );
    if (broken) return { skipped: `it needs ${broken.member.name}` };
    try {
      const dependencies = steps.filter((each) => each !== step && needed.includes(each.member));
      return await this.buildOne(
        step,
        dependencies.map(({ folder }) => folder),
      );
    } catch (error) {
      if (error instanceof QueryError) return { failure: error.message };
      throw error;
    }
  }

  private async buildOne(
    { member, subject, folder, isWanted, refusal }: Step,
    dependencies: BuildFolder[],
  ): Promise<Built> {
    const { index, options } = this;
    const { settings, signal } = options;
    const start = performance.now();
    const recipe = this.recipeOf(member);
    if (!recipe) {
      const { message } = this.recipes.get(member) as FileRefused;
      throw new QueryError(`${displayPath(index, member.projectFile)} cannot be read: ${message}. Correct it first.`);
    }
    const compiler = await compilerFor(recipe, settings, signal);
    const task = { index, member, subject, folder, dependencies, signal };
    const verdict = await build(compiler, task, subject.isAlone ? [] : recipe.events);
    const seconds = (performance.now() - start) / 1000;
    const run = async (): Promise<RunOutcome> =>
      refusal ? { refusal } : runProduct(verdict.product, task, compiler.environment);
    const mayRun = isWanted && options.run && verdict.succeeded;
    return {
      ...verdict,
      seconds,
      run: mayRun ? await run() : undefined,
      comparison:
        isWanted && options.compare ? await compare({ ...task, index: this.memberIndex }, verdict) : undefined,
    };
  }
}
