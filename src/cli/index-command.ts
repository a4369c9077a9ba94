// `pasgraph index`: binds every own unit. Its summary is the answer of `status`, so that the two cannot disagree.
import type { Index, Workspace } from '../indexer/index.ts';
import { callTool, explainFailure, type Outcome } from '../service/call.ts';
import type { Session } from '../service/session.ts';
import { printOutcome } from './calls.ts';
import { withProgressBar } from './terminal.ts';

export async function runIndex(session: Session): Promise<number> {
  return printOutcome(await bindAndSummarize(session));
}

async function bindAndSummarize(session: Session): Promise<Outcome> {
  let bound: number;
  try {
    bound = await withProgressBar((call) =>
      session.use((workspace) => workspace.ask((index) => bindTheRest(workspace, index), call)),
    );
  } catch (error) {
    return explainFailure(session, error, 'index');
  }
  const status = await callTool(session, 'status', {}, { skipCheck: true });
  const work = bound === 0 ? 'The index was up to date' : `Bound ${bound} ${bound === 1 ? 'unit' : 'units'}`;
  return { ...status, text: `${status.text}\n${work} (${process.uptime().toFixed(1)} s).` };
}

/** Returns how many files that took. */
async function bindTheRest(workspace: Workspace, index: Index): Promise<number> {
  const unbound = index.units.all.filter((unit) => !index.uses.isBound(unit));
  await workspace.bindEverything(index);
  return new Set(unbound.filter((unit) => index.uses.isBound(unit)).map(({ file }) => file)).size;
}
