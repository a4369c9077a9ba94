// The entry to testing: from what a caller asks for to the verdict on each test project.
import { asOneRefusal, FileRefused, QueryError } from '../../base/errors.ts';
import { someNames, someOf } from '../../base/words.ts';
import type { Index, IndexedUnit, Project } from '../../indexer/index.ts';
import { mainUnitOf, type TestProject } from '../../query/impact/tests.ts';
import type { Outcome } from '../build/batch.ts';
import { type BuildContext, withBuiltProgram } from '../build/program.ts';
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

const DEFAULT_TIMEOUT = 120;

const MAX_PROJECTS = 10;

async function runProject(
  index: Index,
  { project, framework }: TestProject,
  { filter, timeout }: { filter: string | undefined; timeout: number },
  context: BuildContext,
): Promise<ProjectRun['result']> {
  const declared = await Declared.in(index, project);
  const chosen = filter === undefined ? [] : declared.tests.filter((test) => matches(test, filter));
  const main = mainUnitOf(index, project) as IndexedUnit;
  const task: Task = { index, project, main, environment: context.workspace.settings.environment, filter, chosen };
  const runner = RUNNERS.get(framework)?.(task) as Runner;
  const { flavor, notes, remedy } = runner;
  const result = await withBuiltProgram(index, project, flavor, context, async (launch) => {
    const execution = await execute(task, runner, launch, { limitMs: timeout * 1000, signal: context.call.signal });
    return { ...judge(task, declared, execution), execution, remedy, declared: declared.tests };
  });
  return { ...result, notes };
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
function refuseIfNoneRan(runs: readonly ProjectRun[], filter: string | undefined): void {
  const refusals = runs.flatMap(({ result }) => ('refusal' in result ? result.refusal : []));
  if (refusals.length > 0 && refusals.length === runs.length) throw asOneRefusal(refusals);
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
  { member, filter: written, timeout = DEFAULT_TIMEOUT }: TestRequest,
  context: BuildContext,
  deliver: (report: TestReport, index: Index) => T,
): Promise<T> {
  const filter = written?.trim() || undefined;
  if (filter && /\p{Cc}/u.test(filter)) throw new QueryError('bad-argument', 'filter is one name, on one line.');
  const { workspace, buildFolder, call } = context;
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
    refuseIfNoneRan(runs, filter);
    const leftOut = chosen.slice(MAX_PROJECTS).map(({ project }) => project);
    return deliver({ ...choice, runs, leftOut, timeout }, index);
  };
  return workspace.ask(answer, call).finally(() => pruneBuildFolders(buildFolder));
}
