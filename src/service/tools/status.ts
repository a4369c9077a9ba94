// The `status` tool.
import { once } from 'node:events';
import * as v from 'valibot';
import { groupBy } from '../../base/collections.ts';
import { type Index, OUTSIDE_ROOTS, type Progress, type Project } from '../../indexer/index.ts';
import type { MissingUnit, Problem } from '../../query/diagnostics/diagnostics.ts';
import { doubtfulSources } from '../../query/diagnostics/doubtful-text.ts';
import { unreadForms } from '../../query/forms/queries.ts';
import { compilersOf, type Overview, overviewOf, type Tally } from '../../query/status/status.ts';
import { ownUnits } from '../../query/targets/declarations.ts';
import { merged } from '../../query/targets/instances.ts';
import { projectNamed } from '../../query/targets/project-choice.ts';
import { counted, printable, relativePath, someOf, spotText } from '../answer/text.ts';
import { projectSettingsLines } from '../render/project-settings.ts';
import { type Answer, defineTool, type ToolContext } from '../tool.ts';

/** A server goes on binding after it has answered. A single call cannot, so it waits longer. */
const MAX_WAIT_MS = { serving: 2000, single: 180_000 };
const DEFAULT_CAP = 8;
const SETTINGS_CAP = 40;
/** How many names take the room of one sentence or path. */
const NAMES_PER_SENTENCE = 3;

/** How many items a list shows. */
interface Caps {
  names: number;
  sentences: number;
}

/** Nothing for an empty list. */
function finding(title: string, items: readonly string[], most: number, remedy: string): string[] {
  if (items.length === 0) return [];
  return [`${title} (${items.length})${most > 0 ? `: ${someOf(items, most)}` : ''}`, ` Remedy: ${remedy}`];
}

function memberLines(index: Index, { projectGroups, compilers }: Overview, caps: Caps): string[] {
  const projects = index.projects.all;
  const describe = ({ name, projectFile }: Project): string =>
    projects.length <= caps.sentences ? `${name} (${relativePath(index, projectFile)})` : name;
  const folded = projects.reduce((sum, { foldedCopies }) => sum + foldedCopies.length, 0);
  const shown = projectGroups.slice(0, caps.names);
  const rest = projectGroups.slice(caps.names).flat().length;
  return [
    `${counted(projects.length, 'member')}${folded > 0 ? `, also standing for ${folded} of other Delphi versions` : ''}`,
    ...shown.flatMap((group) =>
      group.slice(0, 1).map(({ compilerName, platform, configuration }) => {
        const names = someOf(group.map(describe), projectGroups.length > 2 ? caps.sentences : caps.names);
        return ` ${compilerName}, ${platform}, ${configuration}: ${names}`;
      }),
    ),
    ...(rest > 0 && shown.length > 0 ? [` and ${rest} more with other settings`] : []),
    ...constructLines(compilers),
  ];
}

/** Only the newest compiler gets the full lists; each older one is told by what it lacks beyond the one before. */
function constructLines(compilers: Overview['compilers']): string[] {
  const groups = merged(compilers, ({ accepted }) => accepted.join());
  return groups.map(([{ accepted, rejected, proviso }, alike], i) => {
    const names = alike.map(({ name }) => name).join(', ');
    const newer = groups[i - 1]?.[0];
    if (newer && newer.proviso === proviso && newer.rejected.every((construct) => rejected.includes(construct))) {
      const more = rejected.filter((construct) => !newer.rejected.includes(construct));
      return `${names}: as ${newer.name}, but rejects ${more.join(', ')}`;
    }
    const parts = [
      accepted.length > 0 && `accepts ${accepted.join(', ')}`,
      rejected.length > 0 && `rejects ${rejected.join(', ')}`,
      proviso,
    ];
    return `${names}: ${parts.filter(Boolean).join('; ')}`;
  });
}

/** Rounded down, so that 100 % means all. */
function shareOf({ identifiers, bound }: Tally): string {
  return `${(Math.floor((1000 * bound) / identifiers) / 10).toFixed(1)} %`;
}

function countLines({ unitCounts, unboundCount, tally, compiledTally }: Overview): string[] {
  const { own, loose, library, builtin } = unitCounts;
  const counts = [
    `${own} own${loose > 0 ? ` (${loose} in no project)` : ''}`,
    `${library} library`,
    ...(builtin > 0 ? [`${builtin} built-in (partial)`] : []),
  ];
  const differs = compiledTally.identifiers > 0 && shareOf(compiledTally) !== shareOf(tally);
  const share =
    `Bound exact or assumed: ${shareOf(tally)} of ${tally.identifiers} identifiers in own bodies` +
    (differs ? `; ${shareOf(compiledTally)} in those that projects compile` : '');
  return [
    `Units: ${counts.join(', ')}`,
    unboundCount > 0
      ? `Still binding: ${own - unboundCount} of ${own} own units done, so the figures below are partial. Other tools work now; pasgraph index waits for all.`
      : 'Loaded; all own units are bound.',
    ...(tally.identifiers > 0 ? [share] : []),
  ];
}

function projectProblemLines({ projects }: Index, caps: Caps): string[] {
  return [...groupBy(projects.problems, ({ kind }) => kind)].flatMap(([kind, problems]) => {
    const distinct = merged(problems, ({ subject }) => subject).map(([first]) => first);
    const shown = distinct.slice(0, Math.max(1, caps.sentences));
    const others = distinct.slice(shown.length).map(({ subject }) => subject);
    return [
      ...shown.map(({ message }) => message),
      ...(others.length > 0 ? [`Also ${kind.replace('-', ' ')}: ${someOf(others, Math.max(1, caps.sentences))}`] : []),
      ` Remedy: ${shown[0]?.remedy}`,
    ];
  });
}

function blindSpotLines(index: Index, overview: Overview, caps: Caps): string[] {
  const byUse = (units: readonly MissingUnit[]): string[] =>
    units.map(({ name, users }) => (users.length > 1 ? `${name} ×${users.length}` : name));
  const paths = (files: Iterable<string>): string[] => [...files].map((file) => relativePath(index, file));
  const ruled = (rule: string): Problem[] => overview.problems.filter((problem) => problem.rule === rule);
  const isOutside = ({ message }: Problem): boolean => message.includes(OUTSIDE_ROOTS);
  const bySubject = (rule: string, outside = false): string[] =>
    merged(
      ruled(rule).filter((problem) => isOutside(problem) === outside),
      ({ subject = '' }) => subject.toLowerCase(),
    )
      .sort(([, first], [, second]) => second.length - first.length)
      .map(([first, all]) => `${first.subject} at ${spotText(index, first)}${all.length > 1 ? ` ×${all.length}` : ''}`);
  const syntax = merged(ruled('syntax'), ({ file }) => file)
    .map(([first]) => first)
    .sort((first, second) => Number(first.loose) - Number(second.loose))
    .map((first) => spotText(index, first) + (first.loose ? ' (in no project)' : ''));
  const others = overview.problems.filter(({ severity, rule }) => severity === 'error' && rule !== 'syntax');
  const searchPath = "add the folder to the project's search path";
  return [
    ...finding(
      "Missing units of Delphi's libraries",
      byUse(overview.missingFromDelphi),
      caps.names,
      "set $BDS to RAD Studio's folder, or pass a copy of its sources with --library.",
    ),
    ...finding('Missing units', byUse(overview.missingOthers), caps.names, `${searchPath}, or pass it with --library.`),
    ...finding('Missing includes', bySubject('missing-include'), caps.sentences, `restore the file, or ${searchPath}.`),
    ...finding(
      `Includes refused, as they are ${OUTSIDE_ROOTS}`,
      bySubject('missing-include', true),
      caps.sentences,
      `${searchPath}, or pass it with --library.`,
    ),
    ...finding(
      'Files on no search path, taken by their name',
      // A wrong include sways every unit that reads it, so those come first.
      paths([...(index.projects.guessedIncludes ?? []), ...overview.guessedUnits]),
      caps.sentences,
      `${searchPath}; until then bindings into them are assumed.`,
    ),
    ...finding(
      'Folders that share many unit names, which makes targets ambiguous',
      overview.repeatingFolders.map(({ folder, count }) => `${folder} ×${count}`),
      caps.names,
      'list those that are old copies under "exclude" in pasgraph.json.',
    ),
    ...finding(
      'Unknown names in {$IF}, so the branch is a guess',
      bySubject('guessed-condition'),
      caps.sentences,
      'pass the source that declares them with --library.',
    ),
    ...finding(
      'Files refused',
      index.units.refused.map(({ file, reason }) => `${relativePath(index, file)} (${reason})`),
      caps.sentences,
      'mend the file; until then nothing in it is indexed.',
    ),
    ...finding(
      'Files read as windows-1252 that look like another code page',
      [...doubtfulSources(index)].map(([file, likelier]) => `${relativePath(index, file)} (${likelier})`),
      caps.sentences,
      'pass their code page as --encoding; until then their text is garbled, and some edits are refused.',
    ),
    ...finding(
      'Damaged form files',
      unreadForms(index, index.forms.all()).map(({ file, reason }) => `${relativePath(index, file)} (${reason})`),
      caps.sentences,
      'restore the file; until then its handlers and components are not seen.',
    ),
    ...finding(
      'Units that could not be bound',
      ruled('unbindable').map(({ file, message }) => `${relativePath(index, file)} (${message})`),
      caps.sentences,
      'use grep in them; their uses are in no answer.',
    ),
    ...finding(
      'Files with syntax errors',
      syntax,
      caps.names,
      'diagnostics lists them; the code around still answers.',
    ),
    ...(others.length > 0 ? [`${counted(others.length, 'other error')}: see diagnostics.`] : []),
  ];
}

function indexLines(index: Index, cap: number): string[] {
  const caps = { names: cap, sentences: Math.ceil(cap / NAMES_PER_SENTENCE) };
  const overview = overviewOf(index);
  const { chosenBecause, toolchains } = index.projects;
  return [
    chosenBecause,
    ...memberLines(index, overview, caps),
    ...toolchains.slice(0, caps.names),
    ...(toolchains.length > caps.names ? [`and ${counted(toolchains.length - caps.names, 'more toolchain')}`] : []),
    ...countLines(overview),
    ...projectProblemLines(index, caps),
    ...blindSpotLines(index, overview, caps),
  ];
}

function loadingLine(progress: Progress | undefined): string {
  const read = progress?.phase === 'reading' ? `${counted(progress.done, 'file')} read` : 'reading the projects';
  return `Still loading (${read}), so this is partial. Other tools wait for it; ask again for the figures.`;
}

/** A client is answered in time, with whatever is there by then. */
async function stateLines({ workspace, call, serving }: ToolContext, cap: number): Promise<string[]> {
  const deadline = AbortSignal.timeout(serving ? MAX_WAIT_MS.serving : MAX_WAIT_MS.single);
  const signal = call.signal ? AbortSignal.any([call.signal, deadline]) : deadline;
  const unlessLate = (error: unknown): undefined => {
    if (!deadline.aborted || error !== deadline.reason) throw error;
  };
  const question = async (index: Index): Promise<string[]> => {
    // Binding notices the deadline only between units, and a large one takes seconds.
    const binding = index.uses.bind(ownUnits(index)).catch(unlessLate);
    await Promise.race([binding, deadline.aborted || once(deadline, 'abort')]);
    return indexLines(index, cap);
  };
  return (await workspace.ask(question, { ...call, signal }).catch(unlessLate)) ?? [loadingLine(workspace.progress)];
}

function oneProjectLines(index: Index, written: string, most = SETTINGS_CAP): string[] {
  const project = projectNamed(index, written);
  return [...projectSettingsLines(index, project, most), ...constructLines(compilersOf([project]))];
}

function answerOf(lines: string[]): Answer {
  return { text: lines.map(printable).join('\n'), rows: [], total: 0 };
}

export const status = defineTool({
  name: 'status',
  description:
    'The projects with their compiler and the language constructs that it accepts, load progress, and what is ' +
    'unresolved, with remedies. Ask before writing code, or when an answer looks incomplete.',
  parameters: {
    member: v.optional(
      v.pipe(v.string(), v.description('A project, by name or file: gives its defines and paths instead')),
    ),
    limit: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.description('Max names per list'))),
  },
  async run(input, context): Promise<Answer> {
    const { workspace, version, logFile } = context;
    const { member, limit } = input;
    if (member !== undefined)
      return answerOf(await workspace.ask(async (index) => oneProjectLines(index, member, limit), context.call));
    const state = await stateLines(context, limit ?? DEFAULT_CAP);
    const lines = [
      `pasgraph ${version}, pid ${process.pid}, log ${logFile ?? 'none'}`,
      `Root: ${workspace.root}`,
      ...state,
      ...workspace.notes,
    ];
    return answerOf(lines);
  },
});
