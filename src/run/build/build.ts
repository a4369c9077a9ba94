// One build in one folder: clears what is stale, runs the compiler, and tells what is new.

import { randomUUID } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Environment } from '../../base/environment.ts';
import { QueryError } from '../../base/errors.ts';
import { isKind } from '../../base/file-kinds.ts';
import { isInside } from '../../base/paths.ts';
import type { Index, IndexedUnit, Project, Recipe, WorkspaceSettings } from '../../indexer/index.ts';
import { emptyFolder, namesIn } from './folder.ts';
import { findFpc, openFpc } from './fpc.ts';
import { BuildMemory, type Stamps, stampsOf } from './memory.ts';
import { isSummary } from './messages.ts';
import type { Compiler, Job, RawMessage, Subject } from './model.ts';
import { openMsbuild } from './msbuild.ts';
import { PathAliases } from './path-aliases.ts';
import { type Message, MessagePlacer } from './place.ts';

export interface Verdict {
  compilerName: string;
  succeeded: boolean;
  errors: Message[];
  /** For a project, the new ones; for code that is built alone, all of its own. Warnings come before hints. */
  warnings: Message[];
  knownWarnings: number;
  /** What else was printed, where the errors don't explain the failure. */
  output: string[];
  notes: string[];
  product: string | undefined;
  /** The file that was compiled for `code`. */
  stagedFile: string | undefined;
}

const INSTEAD = 'diagnostics checks syntax, names, arguments and forms without a compiler.';
const LINKER_ERRORS = ['9013', '9029'];
const MAX_OUTPUT_LINES = 12;
const UNEXPLAINED: RawMessage = { severity: 'error', text: 'The build failed without a message.' };

export function hasCompiler(recipe: Recipe, environment: Environment): boolean {
  return recipe.compiler === 'fpc' ? findFpc(recipe, environment) !== undefined : recipe.studio !== undefined;
}

/** Throws QueryError if there is no compiler. */
export async function compilerFor(
  recipe: Recipe,
  { environment, studio }: WorkspaceSettings,
  signal: AbortSignal,
): Promise<Compiler> {
  if (recipe.compiler === 'fpc') {
    const program = findFpc(recipe, environment);
    if (program) return openFpc(program, recipe, environment, signal);
    throw new QueryError(
      'no-program',
      `No compiler is installed: fpc is neither on the PATH nor beside Lazarus. ${INSTEAD}`,
    );
  }
  if (recipe.studio) return openMsbuild(recipe.studio, recipe);
  const others = recipe.otherStudios.map(({ name }) => name).join(', ');
  throw new QueryError(
    'no-program',
    others
      ? `RAD Studio ${studio} is not installed. Installed: ${others}. Pass one as studio.`
      : `No compiler is installed: no RAD Studio was found, in the registry or through BDS. ${INSTEAD}`,
  );
}

export function unitsOf(index: Index, project: Project): IndexedUnit[] {
  return index.units.all.filter(({ origin, projects }) => origin !== 'builtin' && projects.includes(project));
}

/**
 * Code that is built alone is always recompiled, and so are the units beside it, whose names may clash with a
 * project's.
 */
function unrepeatableStamps({ name, file }: Subject, known: Stamps): Stamps {
  const folder = path.dirname(file ?? '');
  const beside = file ? namesIn(folder).map((each) => path.join(folder, each)) : [];
  const files = [file ?? `${name}.pas`, ...beside.filter((each) => isKind(each, 'unit') && !known[each])];
  return Object.fromEntries(files.map((each) => [each, randomUUID()]));
}

/** What the index found wrong with the project's settings, since the build takes them from there. */
function doubtsAbout(index: Index, { projectFile }: Project, succeeded: boolean): string[] {
  const mayMatter = ({ kind }: { kind: string }): boolean =>
    kind === 'ignored-setting' || (!succeeded && kind === 'unset-variable');
  return index.projects.problems.flatMap((each) => (each.file === projectFile && mayMatter(each) ? each.message : []));
}

/** The folder must be locked. Throws QueryError for a failure that is not the code's. */
export async function build(
  compiler: Compiler,
  task: Omit<Job, 'units' | 'isFirst' | 'aliases'>,
  events: readonly string[],
): Promise<Verdict> {
  const { index, project, subject, folder } = task;
  const memory = new BuildMemory(folder);
  const job = { ...task, units: unitsOf(index, project), isFirst: memory.isFirst, aliases: new PathAliases() };
  const stamps = stampsOf(index, job.units);
  if (subject.isAlone) Object.assign(stamps, unrepeatableStamps(subject, stamps));
  const added = Object.entries(subject.addedUnits ?? {});
  memory.start(index, job.units, stamps, compiler.fingerprint + added.join());
  for (const each of [folder.bin, folder.source]) emptyFolder(each);
  for (const [name, text] of added) writeFileSync(path.join(folder.source, name), text);

  const compilation = await compiler.compile(job).finally(() => job.aliases.remove());
  const { succeeded, product, staged } = compilation;
  if (subject.isAlone) memory.keepOnly(job.units);
  const placer = new MessagePlacer(job, compilation);
  const raised = compilation.messages.filter(({ severity }) => severity === 'error');
  const errors = (succeeded || raised.length > 0 ? raised : [UNEXPLAINED]).flatMap((raw) => placer.place(raw) ?? []);
  const warnings = compilation.messages.flatMap((raw) => (raw.severity !== 'error' && placer.place(raw)) || []);
  const isOwn = ({ file }: Message): boolean => {
    const [unit] = index.units.of(file);
    return unit ? unit.origin === 'own' : isInside(index.projects.root, file) && existsSync(file);
  };
  const subjectFiles = [subject.file, ...index.units.of(subject.file ?? '').flatMap((unit) => unit.files)];
  const { fresh, known } = memory.finish(index, subject.isAlone ? [] : warnings.filter(isOwn), succeeded);
  const shown = subject.isAlone
    ? warnings.filter(({ file, isInCode }) => isInCode || subjectFiles.includes(file))
    : fresh;

  const isUnexplained =
    !succeeded && raised.every((each) => isSummary(each) || LINKER_ERRORS.includes(each.code ?? ''));
  const skipped =
    !succeeded && events.length > 0 ? [`Not run, in case the build needs them: ${events.join(', ')}.`] : [];
  return {
    compilerName: compiler.name,
    succeeded,
    errors,
    warnings: ['warning', 'hint'].flatMap((severity) => shown.filter((each) => each.severity === severity)),
    knownWarnings: known,
    output: isUnexplained ? compilation.output.slice(-MAX_OUTPUT_LINES) : [],
    notes: [...compilation.notes, ...doubtsAbout(index, project, succeeded), ...skipped],
    product,
    stagedFile: staged?.file,
  };
}
