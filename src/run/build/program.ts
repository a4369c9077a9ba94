// Builds a project's program for a tool that starts it.
import { QueryError } from '../../base/errors.ts';
import type { CallOptions, Index, Project, Workspace } from '../../indexer/index.ts';
import { Batch, type Outcome, withTimeout } from './batch.ts';
import type { Flavor } from './flavor.ts';
import { explainWriteFailure } from './folder.ts';
import type { Launch } from './run.ts';

export interface BuildContext {
  workspace: Workspace;
  buildFolder: string;
  call: CallOptions;
}

const BUILD_SECONDS = 600;

/** No other build can replace the program until `use` is done. A failed build gives its outcomes. Throws QueryError. */
export function withBuiltProgram<T>(
  index: Index,
  project: Project,
  flavor: Flavor,
  { workspace: { settings }, buildFolder, call }: BuildContext,
  use: (launch: Launch, stagedFile: string | undefined) => T | Promise<T>,
): Promise<T | { failedBuild: Outcome[] }> {
  const signal = withTimeout(call.signal, BUILD_SECONDS, `The build was stopped after ${BUILD_SECONDS} s.`);
  return new Batch(index, { settings, buildFolder, signal, onProgress: call.onProgress })
    .buildFlavored(project, flavor, async (outcomes) => {
      const { result } = outcomes.at(-1) as Outcome;
      if ('failure' in result) throw result.failure;
      if (!('succeeded' in result && result.succeeded)) return { failedBuild: outcomes };
      if (!result.launch) throw new QueryError('wrong-kind', `The options of ${project.name} say not to link it.`);
      return use(result.launch, result.stagedFile);
    })
    .catch((error) => Promise.reject(explainWriteFailure(error, buildFolder)));
}
