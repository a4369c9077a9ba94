// Opens a Workspace in this process, and asks it the simplest question that needs every layer.
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { declarationsOf, Workspace, type WorkspaceSettings } from '../../src/indexer/index.ts';
import type { TestWorkspace } from '../support/pasgraph.ts';

export function open({ root, cache }: TestWorkspace, settings: Partial<WorkspaceSettings> = {}) {
  const lists = { also: [], defines: [], libraries: [], light: [] };
  const workspace = new Workspace({
    ...lists,
    workingFolder: root,
    cacheFolder: cache,
    noLight: false,
    environment: {},
    ...settings,
  });
  onTestFinished(() => workspace.close());
  return workspace;
}

/** Binds every own unit, and says how much had to be done for it. */
export async function workOfBinding(workspace: Workspace) {
  const before = workspace.work;
  await workspace.ask((index) => workspace.bindEverything(index));
  const { preprocessed, bound } = workspace.work;
  return { preprocessed: preprocessed - before.preprocessed, bound: bound - before.bound };
}

/** `file:line` of each call of a routine that an own unit exports. */
export function callsOf(workspace: Workspace, name: string) {
  return workspace.ask(async (index) => {
    const own = index.units.all.filter(({ origin }) => origin === 'own');
    const symbols = (await index.semantics.sectionsDeclaring(name.toLowerCase(), own)).flatMap((one) =>
      declarationsOf(one),
    );
    const ids = symbols.filter((symbol) => symbol.name.text === name).map(({ id }) => id);
    const calls = (await index.uses.of([...new Set(ids)], own)).filter(({ role }) => role === 'call');
    return calls.map(({ file, line }) => `${path.basename(file)}:${line}`);
  });
}
