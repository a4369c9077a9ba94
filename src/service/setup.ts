// The service's part of the commands `index` and `init`.

import { counted } from '../base/words.ts';
import type { ClientFile } from '../edit/client-file.ts';
import type { CallOptions, Index, Workspace } from '../indexer/index.ts';
import { ownUnits } from '../query/targets/declarations.ts';
import { pruneBuildFolders } from '../run/build/prune.ts';
import type { Answer } from './answer/answer.ts';
import { AnswerWriter } from './answer/writer.ts';
import { callTool, explainFailure, type Outcome } from './call.ts';
import type { Session } from './session.ts';

const PROJECTS_SHOWN = 10;
const PROBLEMS_SHOWN = 3;

/** Binds every own unit. The summary is the answer of `status`, so that the two cannot disagree. */
export async function indexEverything(session: Session, call: CallOptions): Promise<Outcome> {
  let bound: number;
  try {
    bound = await session.workspace.use((workspace, { buildFolder }) => {
      pruneBuildFolders(buildFolder);
      return workspace.ask((index) => bindTheRest(workspace, index), call);
    });
  } catch (error) {
    return explainFailure(session, error, 'index');
  }
  const status = await callTool(session, 'status', {}, { skipCheck: true, chosenOnly: true });
  const work = bound === 0 ? 'The index was up to date' : `Bound ${counted(bound, 'unit')}`;
  return { ...status, text: `${status.text}\n${work} (${process.uptime().toFixed(1)} s).` };
}

/** Returns how many files had to be bound. */
async function bindTheRest(workspace: Workspace, index: Index): Promise<number> {
  const unbound = index.units.all.filter((unit) => !index.uses.boundSoFar(unit));
  await workspace.bindEverything(index);
  return new Set(unbound.filter((unit) => index.uses.boundSoFar(unit)).map(({ file }) => file)).size;
}

/** What a server with these settings would find. */
export async function describeDiscovery(session: Session, call: CallOptions): Promise<Outcome> {
  try {
    return await session.workspace.use((workspace) => workspace.ask(discoveryOf, call));
  } catch (error) {
    return explainFailure(session, error, 'init');
  }
}

function discoveryOf(index: Index): Answer {
  const writer = new AnswerWriter(index, undefined);
  const { root, all: projects, problems } = index.projects;
  const units = new Set(ownUnits(index).map(({ file }) => file));
  const more = (all: unknown[], shown: number): string[] =>
    all.length > shown ? [` and ${all.length - shown} more`] : [];
  const lines = [
    `Found ${counted(projects.length, 'project')} and ${counted(units.size, 'unit')} in ${root}`,
    ...projects
      .slice(0, PROJECTS_SHOWN)
      .map((one) => ` ${writer.path(one.projectFile)}: ${one.compilerName}, ${one.platform}, ${one.configuration}`),
    ...more(projects, PROJECTS_SHOWN),
    ...problems.slice(0, PROBLEMS_SHOWN).flatMap(({ message, remedy }) => [message, ` Remedy: ${remedy}`]),
    ...more(problems, PROBLEMS_SHOWN),
  ];
  for (const line of lines) writer.line(line);
  return writer.finish();
}

export type ClientFormat = 'json' | 'jsonc' | 'toml';

/** A client's configuration file, to be edited. Throws SettingsError. */
export async function openClientFile(file: string, format: ClientFormat): Promise<ClientFile> {
  if (format === 'toml') return new (await import('../edit/toml-file.ts')).TomlFile(file);
  return new (await import('../edit/json-file.ts')).JsonFile(file, format === 'jsonc');
}
