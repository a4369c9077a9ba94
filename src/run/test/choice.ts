// Which test projects a call runs.
import { QueryError } from '../../base/errors.ts';
import { someNames } from '../../base/words.ts';
import type { Index, Project } from '../../indexer/index.ts';
import { isRunner, type TestProject, testProjectsAmong } from '../../query/impact/tests.ts';
import { projectNamed } from '../../query/targets/project-choice.ts';
import { reachedByUncommitted } from '../build/projects.ts';
import { subjectOfProject } from '../build/subject.ts';
import { Declared } from './declared.ts';
import { matches } from './names.ts';
import { canRun } from './runners.ts';

export interface Choice {
  chosen: TestProject[];
  /** `named`: by member or filter. `unchanged`: no uncommitted work reaches any project. */
  basis: 'named' | 'reached' | 'unchanged' | 'no-git';
  /** The test projects that were not chosen. */
  others: Project[];
  /** Those that would have been, but have no framework that can be read. */
  unreadable: Project[];
}

const NAMES_SHOWN = 8;
const FRAMEWORKS = 'DUnitX, DUnit or FPCUnit';
const INSTEAD = 'compile with run: true runs any console program';

/** Throws QueryError. */
export async function chooseProjects(
  index: Index,
  { member, filter }: { member?: string | undefined; filter?: string | undefined },
  signal: AbortSignal | undefined,
): Promise<Choice> {
  const programs = index.projects.all.filter((project) => subjectOfProject(index, project).kind === 'program');
  const found = testProjectsAmong(index, programs);
  // An application may merely link a framework, and is not started unasked.
  const all = found.filter((each) => canRun(each) && isRunner(index, each.project));
  const projectsOf = (some: readonly TestProject[]): Project[] => some.map(({ project }) => project);
  const choice = (chosen: TestProject[], basis: Choice['basis'], unreadable: TestProject[] = []): Choice => {
    const others = projectsOf(all.filter((each) => !chosen.includes(each)));
    return { chosen, basis, others, unreadable: projectsOf(unreadable) };
  };
  if (member !== undefined) {
    const named = projectNamed(index, member);
    const chosen = found.filter((each) => each.project === named && canRun(each));
    if (chosen.length > 0) return choice(chosen, 'named');
    const next = all.length > 0 ? `Test projects: ${someNames(projectsOf(all), NAMES_SHOWN)}` : INSTEAD;
    throw new QueryError('wrong-kind', `${named.name} is no program that uses ${FRAMEWORKS}. ${next}.`);
  }
  if (all.length === 0) {
    const named = found.length > 0 ? `For ${someNames(projectsOf(found), NAMES_SHOWN)}: ${INSTEAD}` : undefined;
    const next = named ?? 'project with action: create and template: tests makes one';
    throw new QueryError('nothing-to-do', `No test project uses ${FRAMEWORKS}. ${next}.`);
  }
  if (filter !== undefined) {
    const declaring: TestProject[] = [];
    for (const each of all.length > 1 ? all : [])
      if ((await Declared.in(index, each.project)).tests.some((test) => matches(test, filter))) declaring.push(each);
    // Suites and test cases get their names only at run time.
    return choice(declaring.length > 0 ? declaring : all, 'named');
  }
  const unreadable = found.filter((each) => !canRun(each));
  const reached = await reachedByUncommitted(index, signal);
  if (!reached?.size) return choice(all, reached ? 'unchanged' : 'no-git', unreadable);
  const isReached = ({ project }: TestProject): boolean => reached.has(project.name);
  return choice(all.filter(isReached), 'reached', unreadable.filter(isReached));
}
