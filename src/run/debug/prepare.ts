// From the arguments of `start` to a program or a process, and the adapter for it. A member is built first.
import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { sameName } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import { ifPossible } from '../../base/if-possible.ts';
import { stemOf } from '../../base/paths.ts';
import { someNames } from '../../base/words.ts';
import type { Index, Project, Recipe } from '../../indexer/index.ts';
import { projectNamed } from '../../query/targets/project-choice.ts';
import type { Outcome } from '../build/batch.ts';
import { type Flavor, withDelphiProperties, withFpcArguments } from '../build/flavor.ts';
import { type BuildContext, withBuiltProgram } from '../build/program.ts';
import { subjectOfProject } from '../build/subject.ts';
import { placeProgram } from '../test/surroundings.ts';
import { type AdapterCommand, adapterFor, type Family } from './adapters.ts';
import { Code } from './code.ts';
import { type Configuration, readConfiguration } from './launch-file.ts';
import type { Target } from './model.ts';

export interface StartRequest {
  member?: string | undefined;
  args?: string[] | undefined;
  stdin?: string | undefined;
  pid?: number | undefined;
  launch?: string | undefined;
}

/** What the service lends to a call. */
export interface Host extends BuildContext {
  /** The option `--debugger`. */
  debuggerPath: string | undefined;
  withLock<T>(kind: 'asks' | 'builds', work: () => Promise<T>): Promise<T>;
}

export interface Prepared {
  command: AdapterCommand;
  target: Target;
  code: Code;
  stopsAtEntry: boolean;
  /** The own sources that are not as the program was built from them. */
  changedFiles(now: Index): string[];
  notes: string[];
}

type Preparing = Prepared | { failedBuild: Outcome[] };

/**
 * A breakpoint in an inlined routine is never hit, and `{$mode}` overrules the option against inlining. So a macro switches
 * it off wherever the word stands, and leaves the word.
 */
const NO_INLINING = ['-Sm', '-dinline:={$inline off}{$macro off}inline{$macro on}'];
/** DWARF 3 hides where a string's pointer is, and the capacity of a short one. */
const FPC_ARGUMENTS = ['-gw2', '-godwarfsets', '-O-', '-Xs-', '-Xg-', ...NO_INLINING];
const DELPHI_PROPERTIES = {
  DCC_Optimize: 'false',
  DCC_GenerateStackFrames: 'true',
  DCC_DebugInformation: '2',
  DCC_LocalDebugSymbols: 'true',
  DCC_DebugInfoInExe: 'true',
  DCC_RemoteDebug: 'true',
  DCC_MapFile: '3',
};
const FLAVOR: Flavor = {
  name: 'debug',
  // The developer's own compiled units may be optimized.
  recipe: (own: Recipe) =>
    own.compiler === 'fpc'
      ? withFpcArguments(own, FPC_ARGUMENTS)
      : { ...withDelphiProperties(own, DELPHI_PROPERTIES), dcuFolders: [] },
};

function familyOf({ roots }: Project): Family {
  return roots[0]?.context.compiler.family ?? 'fpc';
}

function programsOf(index: Index): Project[] {
  return index.projects.all.filter((project) => subjectOfProject(index, project).kind === 'program');
}

function programNamed(index: Index, member: string | undefined): Project {
  const programs = programsOf(index);
  const project = member === undefined ? programs[0] : projectNamed(index, member);
  if (!project)
    throw new QueryError(
      'nothing-to-do',
      'The workspace has no program to debug; status says why. Pass pid or launch.',
    );
  if (member === undefined && programs.length > 1)
    throw new QueryError('ambiguous', `Pass member: ${someNames(programs, 10)}.`);
  if (programs.includes(project)) return project;
  throw new QueryError('wrong-kind', `${project.name} is no program. Start one that loads it, or attach with pid.`);
}

function checkRequest({ args, stdin, pid }: StartRequest, isAttached: boolean): void {
  if (isAttached && (args ?? stdin) !== undefined)
    throw new QueryError('bad-argument', 'A process that runs already takes no args or stdin.');
  if (args?.some((each) => each.includes('\0')))
    throw new QueryError('bad-argument', 'An argument cannot hold the character #0.');
  if (pid === undefined) return;
  if ([process.pid, process.ppid].includes(pid))
    throw new QueryError('not-allowed', `Process ${pid} is pasgraph or has started it, and must not be stopped.`);
  try {
    process.kill(pid, 0);
  } catch (error) {
    const isAbsent = (error as NodeJS.ErrnoException).code !== 'EPERM';
    throw new QueryError(
      isAbsent ? 'not-found' : 'not-allowed',
      isAbsent ? `There is no process ${pid}.` : `Process ${pid} is another user's.`,
    );
  }
}

/** For a program that was built here, by content; for another, also by the time of its file. */
function changeDetector(code: Code, foreignProgram: string | undefined): Prepared['changedFiles'] {
  const timeOf = (file: string): number | undefined => ifPossible(() => statSync(file).mtimeMs);
  const builtAt = (foreignProgram && timeOf(foreignProgram)) || Number.POSITIVE_INFINITY;
  const files = [...new Set(code.ownUnits.flatMap((unit) => unit.files))];
  const hashes = files.map((file) =>
    foreignProgram && (timeOf(file) ?? 0) > builtAt ? 'newer' : code.index.files.hashOf(file),
  );
  return (now) => files.filter((file, at) => now.files.hashOf(file) !== hashes[at]);
}

class Preparation {
  constructor(
    private readonly request: StartRequest,
    private readonly host: Host,
    private readonly folder: string,
    private readonly index: Index,
    private readonly configuration: Configuration | undefined,
  ) {}

  private prepared(
    command: AdapterCommand,
    code: Code,
    own: Pick<Target, 'program' | 'cwd' | 'environment' | 'isAttached' | 'pid'>,
    isForeign: boolean,
  ): Prepared {
    const { request, configuration } = this;
    const target = {
      ...own,
      args: request.args ?? configuration?.args ?? [],
      stdin: request.stdin,
      cwd: configuration?.cwd ?? own.cwd,
      environment: { ...own.environment, ...configuration?.variables },
      configuration: configuration?.fields,
    };
    if (!existsSync(target.cwd)) throw new QueryError('not-found', `The working folder ${target.cwd} does not exist.`);
    const task = isForeign ? configuration?.fields.preLaunchTask : undefined;
    const foreignProgram = own.program ?? `/proc/${own.pid}/exe`;
    return {
      command,
      target,
      code,
      stopsAtEntry: configuration?.stopsAtEntry ?? false,
      changedFiles: changeDetector(code, isForeign ? foreignProgram : undefined),
      notes: task
        ? [`The task ${task} was not run, so the program is as it was last built. Pass member too, to build it.`]
        : [],
    };
  }

  /** A program that pasgraph has not built. */
  foreign(project: Project | undefined, isAttached: boolean, pid: number | undefined): Prepared {
    const { index, configuration, host } = this;
    const { environment } = host.workspace.settings;
    const families = (project ? [project] : index.projects.all).map(familyOf);
    const isDelphi =
      configuration?.isForDelphi || (process.platform === 'win32' && families.length > 0 && !families.includes('fpc'));
    const command = adapterFor(isDelphi ? 'delphi' : 'fpc', host.debuggerPath, environment);
    const own = { program: configuration?.program, cwd: index.projects.root, environment, isAttached, pid };
    return this.prepared(command, new Code(index, project, false), own, true);
  }

  built(project: Project): Promise<Preparing> {
    const { index, folder, host } = this;
    const command = adapterFor(familyOf(project), host.debuggerPath, host.workspace.settings.environment);
    return withBuiltProgram(index, project, FLAVOR, host, (launch, stagedFile) => {
      // A copy, as the next build empties the folder.
      const placed = placeProgram(launch, index, project, path.join(folder, 'image'));
      const own = { ...placed, environment: launch.environment, isAttached: false };
      return this.prepared(command, new Code(index, project, true, stagedFile), own, false);
    });
  }
}

/** An index that outlasts the call, and so has neither its signal nor its progress. */
export function lastingIndex({ workspace, call }: Host): Promise<Index> {
  return workspace.ask((index) => index, { view: call.view });
}

/**  `folder` is the run's own. Throws QueryError. */
export function prepare(request: StartRequest, host: Host, folder: string): Promise<Preparing> {
  return host.withLock('builds', async () => {
    // This one reports its progress, and can be cancelled.
    await host.workspace.ask(() => undefined, host.call);
    const index = await lastingIndex(host);
    const { member, launch } = request;
    const configuration =
      launch === undefined
        ? undefined
        : readConfiguration(index.projects.root, launch, host.workspace.settings.environment, request.pid);
    const isAttached = configuration?.isAttach ?? request.pid !== undefined;
    const pid = configuration ? configuration.pid : request.pid;
    checkRequest({ ...request, pid }, isAttached);
    const preparation = new Preparation(request, host, folder, index, configuration);
    const program = configuration?.program;
    const namesake = programsOf(index).find(({ name }) => sameName(name, stemOf(program ?? '')));
    if (isAttached)
      return preparation.foreign(member === undefined ? namesake : projectNamed(index, member), true, pid);
    if (!configuration || member !== undefined) return preparation.built(programNamed(index, member));
    if (program && existsSync(program)) return preparation.foreign(namesake, false, undefined);
    if (namesake) return preparation.built(namesake);
    throw new QueryError(
      'not-found',
      `${program ? `${program} does not exist` : 'The configuration names no program'}. Pass member too, to build one.`,
    );
  });
}
