// The entry to testing: from what a caller asks for to the verdict on each test project.
import { FileRefused, QueryError } from '../../base/errors.ts';
import { someNames, someOf } from '../../base/words.ts';
import type { CallOptions, Index, IndexedUnit, Project, Workspace, WorkspaceSettings } from '../../indexer/index.ts';
import { mainUnitOf, type TestProject } from '../../query/impact/tests.ts';
import { Batch, type Outcome } from '../build/batch.ts';
import { explained } from '../build/compile.ts';
import { pruneBuildFolders } from '../build/prune.ts';
import { type Choice, chooseProjects } from './choice.ts';
import { Declared, type DeclaredTest } from './declared.ts';
import { type Execution, execute } from './execute.ts';
import type { Runner, Task, TestName } from './model.ts';
import { matches, namesNear } from './names.ts';
import { RUNNERS } from './runners.ts';
import { judge, type Verdict } from './verdict.ts';

export interface TestRequest {
  member?: string | undefined;
  filter?: string | undefined;
  /** In seconds, for each program's run. */
  timeout?: number | undefined;
}

export interface Ran extends Verdict, Pick<Runner, 'notes' | 'remedy'> {
  execution: Execution;
  /** The tests that the sources declare. */
  declared: DeclaredTest[];
}

export interface ProjectRun extends TestProject {
  result: Ran | { failedBuild: Outcome[]; notes: string[] } | { refusal: QueryError };
}

export interface TestReport extends Omit<Choice, 'chosen'> {
  runs: ProjectRun[];
  /** Chosen too, but beyond the limit of one call. */
  leftOut: Project[];
  timeout: number;
}

interface Context {
  buildFolder: string;
  call: CallOptions;
}

const DEFAULT_TIMEOUT = 120;
const BUILD_SECONDS = 600;
const MAX_PROJECTS = 10;

async function runProject(
  index: Index,
  { project, framework }: TestProject,
  { filter, timeout }: { filter: string | undefined; timeout: number },
  { settings, buildFolder, call }: Context & { settings: WorkspaceSettings },
): Promise<ProjectRun['result']> {
  const declared = await Declared.in(index, project);
  const chosen = filter === undefined ? [] : declared.tests.filter((test) => matches(test, filter));
  const main = mainUnitOf(index, project) as IndexedUnit;
  const task: Task = { index, project, main, environment: settings.environment, filter, chosen };
  const runner = RUNNERS.get(framework)?.(task) as Runner;
  const { flavor, notes, remedy } = runner;
  const clock = new AbortController();
  const late = `The build timed out after ${BUILD_SECONDS} s, and was stopped.`;
  const timer = setTimeout(() => clock.abort(new QueryError('timed-out', late)), BUILD_SECONDS * 1000);
  const signal = call.signal ? AbortSignal.any([call.signal, clock.signal]) : clock.signal;
  const options = { settings, buildFolder, run: false, compare: false, signal, onProgress: call.onProgress };
  const run = async (outcomes: Outcome[]): Promise<ProjectRun['result']> => {
    const { result } = outcomes.at(-1) as Outcome;
    if ('failure' in result) throw result.failure;
    if (!('succeeded' in result && result.succeeded)) return { failedBuild: outcomes, notes };
    if (!result.launch) throw new QueryError('wrong-kind', `The options of ${project.name} say not to link it.`);
    const execution = await execute(task, runner, result.launch, { limitMs: timeout * 1000, signal: call.signal });
    return { ...judge(task, declared, execution), execution, notes, remedy, declared: declared.tests };
  };
  try {
    return await new Batch(index, options).buildFlavored(project, flavor, run);
  } finally {
    clearTimeout(timer);
  }
}

function adviceOn(filter: string, known: readonly TestName[], declared: readonly DeclaredTest[]): string {
  const inherited = declared.filter((test) => matches({ ...test, owner: test.method.parent?.name.text ?? '' }, filter));
  const heirs = new Set(
    inherited.map(({ owner }) => owner).filter((owner) => known.some((one) => one.owner === owner)),
  );
  if (heirs.size > 0) return `It runs only in the classes that inherit it: ${someOf([...heirs], MAX_PROJECTS)}.`;
  if (declared.some((test) => matches(test, filter))) return 'The sources declare it, but do not register its class.';
  const near = namesNear(filter, known);
  return near.length > 0 ? `Near: ${near.join(', ')}.` : "Pass a test's or a class's whole name.";
}

/** Throws QueryError if no program could be started, or if the filter matches in none. */
function refuseIfInVain(runs: readonly ProjectRun[], filter: string | undefined): void {
  const refusals = runs.flatMap(({ result }) => ('refusal' in result ? result.refusal : []));
  if (refusals[0] && refusals.length === runs.length)
    throw new QueryError(refusals[0].code, [...new Set(refusals.map(({ message }) => message))].join('\n'));
  const unmatched = runs.flatMap(({ result }) => ('isUnmatched' in result && result.isUnmatched ? result : []));
  if (filter === undefined || unmatched.length < runs.length) return;
  const where = someNames(
    runs.map(({ project }) => project),
    MAX_PROJECTS,
  );
  const known = unmatched.flatMap(({ others, countsOthers, declared }) => (countsOthers ? declared : others));
  const declared = unmatched.flatMap((each) => each.declared);
  throw new QueryError('not-found', `No test of ${where} matches ${filter}. ${adviceOn(filter, known, declared)}`);
}

/** `deliver` is called with the index that the places belong to. Throws QueryError. */
export async function runTests<T>(
  workspace: Workspace,
  { member, filter: written, timeout = DEFAULT_TIMEOUT }: TestRequest,
  { buildFolder, call }: Context,
  deliver: (report: TestReport, index: Index) => T,
): Promise<T> {
  const filter = written?.trim() || undefined;
  if (filter && /\p{Cc}/u.test(filter)) throw new QueryError('bad-argument', 'filter is one name, on one line.');
  const context = { settings: workspace.settings, buildFolder, call };
  const refused = (error: unknown): ProjectRun['result'] => {
    if (error instanceof FileRefused) return { refusal: new QueryError(error.code, error.message) };
    if (error instanceof QueryError && !call.signal?.aborted) return { refusal: error };
    throw error;
  };
  const answer = async (index: Index): Promise<T> => {
    const { chosen, ...choice } = await chooseProjects(index, { member, filter }, call.signal);
    const runs: ProjectRun[] = [];
    for (const each of chosen.slice(0, MAX_PROJECTS))
      runs.push({ ...each, result: await runProject(index, each, { filter, timeout }, context).catch(refused) });
    refuseIfInVain(runs, filter);
    const leftOut = chosen.slice(MAX_PROJECTS).map(({ project }) => project);
    return deliver({ ...choice, runs, leftOut, timeout }, index);
  };
  try {
    return await workspace.ask(answer, call);
  } catch (error) {
    throw explained(error, buildFolder);
  } finally {
    pruneBuildFolders(buildFolder);
  }
}
