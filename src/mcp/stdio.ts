// Serves one client on stdin and stdout, until stdin ends or a signal comes. Its first messages choose the version.

import { PassThrough } from 'node:stream';
import { untilStopSignal } from '../base/process.ts';
import type { Session } from '../service/index.ts';
import { StdioServerTransport, serveStdio as serveEitherVersion } from './sdk.ts';
import { PasgraphServer } from './server.ts';

export async function serveStdio(session: Session): Promise<void> {
  const server = new PasgraphServer(session, session.owner);
  // The SDK drops the calls under way when its input ends, so it is not shown the end.
  const transport = new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false }), process.stdout);
  const onerror = (error: Error): void => session.log(`protocol error: ${error.message}`);
  const connection = serveEitherVersion(() => server.open(), { transport, onerror });
  await new Promise<void>((stop) => {
    void untilStopSignal().then(stop);
    for (const event of ['end', 'error']) process.stdin.once(event, () => server.finishCalls().then(stop));
    const { onclose } = transport;
    transport.onclose = () => {
      onclose?.();
      stop();
    };
  });
  server.stop();
  // Cancels the calls under way.
  await connection.close();
  session.forget(session.owner);
  process.stdin.destroy();
}
