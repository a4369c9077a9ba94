// The entry to building: from what a caller asks for to the outcome of each build.

import path from 'node:path';
import { lazy, sameName } from '../../base/collections.ts';
import { asOneRefusal, QueryError, SettingsError } from '../../base/errors.ts';
import {
  type CallOptions,
  findStudios,
  type Index,
  type Project,
  Workspace,
  type WorkspaceSettings,
} from '../../indexer/index.ts';
import { projectNamed } from '../../query/targets/project-choice.ts';
import { Batch, type BatchOptions, type Outcome, withTimeout } from './batch.ts';
import { hasCompiler } from './build.ts';
import { explainWriteFailure, makeIgnoredFolder, writeOnce } from './folder.ts';
import type { Subject } from './model.ts';
import type { BuildContext } from './program.ts';
import { affectedProjects, wasAnyBuilt } from './projects.ts';
import { pruneBuildFolders } from './prune.ts';
import { homesOfCode, homesOfFile, sourceFileNamed, subjectOfCode, subjectOfFile } from './subject.ts';

export interface CompileRequest {
  member?: string | undefined;
  file?: string | undefined;
  code?: string | undefined;
  run?: boolean | undefined;
  compare?: boolean | undefined;
  studio?: string | undefined;
  platform?: string | undefined;
  config?: string | undefined;
  /** In seconds, for the whole call. */
  timeout?: number | undefined;
}

export interface Report {
  outcomes: Outcome[];
  /** It was built without any project's settings. */
  isBare: boolean;
  /** The other affected projects, beyond the limit of one call. */
  leftOut: Project[];
  /** This call has built nothing, and no earlier one has, as in a fresh clone. */
  isNoneBuiltYet?: boolean;
}

const DEFAULT_TIMEOUT = 600;
const MAX_MEMBERS = 10;
const NO_PROJECT = 'none';

/** Projects with default options, for building code that belongs to no project. */
const BARE_PROJECTS = {
  delphi: { 'Bare.dpr': 'program Bare;\nbegin\nend.\n' },
  fpc: { 'Bare.lpr': 'program Bare;\nbegin\nend.\n' },
  'fpc-delphi-mode': {
    'Bare.lpi': `<CONFIG><ProjectOptions><Units><Unit><Filename Value="Bare.lpr"/></Unit></Units></ProjectOptions>
<CompilerOptions><Parsing><SyntaxOptions><SyntaxMode Value="Delphi"/></SyntaxOptions></Parsing></CompilerOptions></CONFIG>\n`,
    'Bare.lpr': 'program Bare;\nbegin\nend.\n',
  },
};

/** `deliver` is called with the index that the outcomes' files belong to. Throws QueryError. */
export async function compile<T>(
  request: CompileRequest,
  { workspace, buildFolder, call }: BuildContext,
  deliver: (report: Report, index: Index) => T,
): Promise<T> {
  if (request.code !== undefined && request.file !== undefined)
    throw new QueryError('bad-argument', 'Pass code or file, not both.');
  const { studio, platform, config, run = false, compare = false, timeout = DEFAULT_TIMEOUT } = request;
  const overrides = Object.fromEntries(Object.entries({ studio, platform, config }).filter(([, value]) => value));
  const settings = { ...workspace.settings, ...overrides };
  const late = `Timed out after ${timeout} s, and all that the call had started was stopped. Pass a larger timeout.`;
  // The time starts once the index is ready.
  const signal = lazy(() => withTimeout(call.signal, timeout, late));
  const answer = async (index: Index): Promise<T> => {
    const options = { settings, buildFolder, run, compare, signal: signal(), onProgress: call.onProgress };
    const report = await buildRequested(index, request, options);
    refuseIfNoneRan(report);
    return deliver(report, index);
  };
  try {
    return await (Object.keys(overrides).length > 0 ? askAnother(settings, answer, call) : workspace.ask(answer, call));
  } catch (error) {
    throw explainWriteFailure(error, buildFolder);
  } finally {
    pruneBuildFolders(buildFolder);
  }
}

function refuseIfNoneRan({ outcomes }: Report): void {
  const failures = outcomes.flatMap(({ result }) => ('failure' in result ? result.failure : []));
  if (failures.length > 0 && !outcomes.some(({ result }) => 'succeeded' in result)) throw asOneRefusal(failures);
}

/** Other settings need another index. They came with the call, so a bad one is the call's error. */
async function askAnother<T>(
  settings: WorkspaceSettings,
  question: (index: Index) => Promise<T>,
  call: CallOptions,
): Promise<T> {
  const workspace = new Workspace(settings);
  try {
    return await workspace.ask(question, call);
  } catch (error) {
    throw error instanceof SettingsError ? new QueryError('bad-setting', error.message) : error;
  } finally {
    await workspace.close();
  }
}

async function buildRequested(index: Index, request: CompileRequest, options: BatchOptions): Promise<Report> {
  const batch = new Batch(index, options);
  const isAlone = request.code !== undefined || request.file !== undefined;
  const wantsNone = isAlone && sameName(request.member ?? '', NO_PROJECT);
  if (!isAlone && index.projects.all.length === 0)
    throw new QueryError(
      'nothing-to-do',
      'The workspace has no project to build; status says why. Pass code or file to build that alone.',
    );
  const named = request.member === undefined || wantsNone ? undefined : projectNamed(index, request.member);
  if (!isAlone) {
    if (named) checkChoices(index, named, options.settings);
    const projects = named
      ? [named]
      : batch.inOrder(await affectedProjects(index, options.buildFolder, options.signal));
    const outcomes = await batch.buildProjects(projects.slice(0, MAX_MEMBERS));
    const isNoneBuiltYet = projects.length === 0 && !wasAnyBuilt(index, options.buildFolder);
    return { outcomes, isBare: false, leftOut: projects.slice(MAX_MEMBERS), isNoneBuiltYet };
  }

  const file = request.file === undefined ? undefined : sourceFileNamed(index, request.file);
  const subjectIn = (folder: string): Subject =>
    file === undefined ? subjectOfCode(index, request.code ?? '', folder) : subjectOfFile(index, file);
  const homes = file === undefined ? homesOfCode(index, request.code ?? '') : homesOfFile(index, file);
  const project = wantsNone ? undefined : (named ?? likeliestProject(index, homes, batch, request, options));
  if (!project) return buildBare(index, subjectIn(index.projects.root), request, options);
  checkChoices(index, project, options.settings);
  const subject = subjectIn(path.dirname(project.projectFile));
  const isMainSource = subject.kind !== 'unit' && project.roots[0]?.file === file;
  const outcomes = await (isMainSource ? batch.buildProjects([project]) : batch.buildAlone(project, subject));
  return { outcomes, isBare: false, leftOut: [] };
}

/** The index lets a project keep its own configuration or platform if it lacks the wanted one. A build must not. */
function checkChoices(index: Index, project: Project, { config, platform }: WorkspaceSettings): void {
  const { name, configuration, settings, roots } = project;
  const known = settings.configurations.join(', ') || 'none';
  if (config !== undefined && !sameName(config, configuration))
    throw new QueryError('bad-argument', `${name} has no configuration ${config}. Known: ${known}.`);
  const isIgnored = index.projects.problems.some(({ subject }) => subject === `--platform ${platform}`);
  if (isIgnored && roots[0]?.context.compiler.family === 'delphi')
    throw new QueryError('bad-argument', `${name} is built with Delphi, which has no platform ${platform}.`);
}

/** Code that needs no workspace unit gets the settings of the only project, unless its compiler is not installed. */
function likeliestProject(
  index: Index,
  homes: Project[] | undefined,
  batch: Batch,
  { studio }: CompileRequest,
  { settings }: BatchOptions,
): Project | undefined {
  const projects = index.projects.all;
  const canBuild = (project: Project): boolean => {
    const recipe = batch.recipeOf(project);
    return (
      recipe !== undefined && hasCompiler(recipe, settings.environment) && (!studio || recipe.compiler === 'delphi')
    );
  };
  return homes ? (homes.find(canBuild) ?? homes[0]) : projects.find((only) => projects.length === 1 && canBuild(only));
}

/** With Delphi if it is asked for, or installed and not foreign to the workspace; else with Free Pascal. */
async function buildBare(
  index: Index,
  subject: Subject,
  request: CompileRequest,
  options: BatchOptions,
): Promise<Report> {
  const { settings, buildFolder, signal } = options;
  const families = index.projects.all.map(({ roots }) => roots[0]?.context.compiler.family);
  const isLazarus = families.length > 0 ? !families.includes('delphi') : /\.(pp|lpr)$/i.test(subject.file ?? '');
  const hasStudio = findStudios(settings.environment, settings.registry ?? []).length > 0;
  const dialect = families.includes('delphi') || /\.dpr$/i.test(subject.file ?? '') ? 'fpc-delphi-mode' : 'fpc';
  const kind = request.studio || (hasStudio && !isLazarus) ? 'delphi' : dialect;
  const folder = path.join(buildFolder, `bare-${kind}`);
  makeIgnoredFolder(folder);
  for (const [name, text] of Object.entries(BARE_PROJECTS[kind])) writeOnce(path.join(folder, name), text);
  const project = path.join(folder, Object.keys(BARE_PROJECTS[kind])[0] as string);
  const bare = { ...settings, project, also: [], config: undefined, light: [] };
  const buildIn = (other: Index): Promise<Outcome[]> =>
    new Batch(index, options, other).buildAlone(other.projects.all[0] as Project, subject);
  return { outcomes: await askAnother(bare, buildIn, { signal }), isBare: true, leftOut: [] };
}
