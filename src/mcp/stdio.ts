// Serves one client on stdin and stdout, until stdin ends or a signal comes.
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Session } from '../service/index.ts';
import { PasgraphServer } from './server.ts';

export async function serveStdio(session: Session): Promise<void> {
  let stop = (): void => undefined;
  const stopped = new Promise<void>((resolve) => {
    stop = resolve;
  });
  const server = new PasgraphServer(session, session.owner, stop);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, stop);
  // The SDK's transport takes no notice of the end of its input.
  for (const event of ['end', 'error']) process.stdin.once(event, () => server.finishCalls().then(stop));
  await server.connect(new StdioServerTransport());
  await stopped;
  await server.close();
  process.stdin.destroy();
}
