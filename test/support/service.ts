// The harness's only contact with src/. The build for tests bundles it, and service-thread.mjs runs it.
import { readCommandLine } from '../../src/cli/command-line.ts';
import { callTool } from '../../src/service/call.ts';
import { Session } from '../../src/service/session.ts';

export { cacheFileOf } from '../../src/indexer/store/cache-file.ts';

/** Does what `pasgraph <words> --json --script` does in the working folder. */
export async function answer(words: string[], calls: [tool: string, input?: object][]) {
  const session = new Session(readCommandLine(words).options, process.cwd(), false);
  try {
    const answers = [];
    for (const [tool, input = {}] of calls) {
      const { failure, code, text, total, rows } = await callTool(session, tool, input, {
        skipCheck: session.workspace.isLoaded,
      });
      // No test may take a fault for the refusal that it expects, or let a cause through that was not put into words.
      if (failure === 'pasgraph' || text.includes('[object Object]'))
        throw new Error(`${tool} ${JSON.stringify(input)}: ${text}`);
      answers.push({ tool, isError: failure !== undefined, code, text, total, rows });
    }
    return answers;
  } finally {
    await session.close();
  }
}
