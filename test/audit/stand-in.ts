// Stands in for the built program in an audit. The process that the audit starts only relays its script to this one,
// which asks the warm service and spoils the answers.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { onTestFinished } from 'vitest';
import { tempFolder } from '../support/folder.ts';
import { environment, PROJECT_ROOT } from '../support/pasgraph.ts';
import { seedCache } from '../support/seeded-cache.ts';
import { inService } from '../support/warm-service.ts';
import { CRASH, spoilerFor } from './faults.ts';

const relayTo = (port: number) => `const socket = require('node:net').connect(${port}, '127.0.0.1');
socket.write(JSON.stringify(process.argv.slice(2)) + '\\n');
process.stdin.pipe(socket).on('close', () => process.exit(1)).pipe(process.stdout);`;

async function answerScript(socket: net.Socket, spoil: ReturnType<typeof spoilerFor>) {
  // The audit ends its pasgraph by killing it, which may reset the connection.
  const input = socket.pipe(new PassThrough());
  socket.on('error', () => input.end());
  const lines = createInterface({ input })[Symbol.asyncIterator]();
  const words: string[] = JSON.parse((await lines.next()).value);
  const flag = (name: string) => words[words.indexOf(name) + 1];
  const [project, cache] = [flag('--project'), flag('--cache-dir')];
  const [root, names] = [path.dirname(project), [path.basename(project)]];
  // After a crash, the index is there already.
  if (fs.readdirSync(cache).length === 0) seedCache({ root, cache }, names);
  const session = inService('openSession', root, words);
  let isLoaded = false;
  try {
    for await (const line of lines) {
      const [, tool, json] = /^(\w+) (.*)/.exec(line);
      const answer = spoil(() => inService('askSession', session, [tool, JSON.parse(json)], isLoaded));
      isLoaded = true;
      if (answer === CRASH) break;
      if (answer) socket.write(`${JSON.stringify(answer)}\n`);
    }
  } finally {
    inService('discardSession', session);
    socket.destroy();
  }
}

/** Gives the folder for PASGRAPH_DIST. */
async function standIn(faults: string) {
  const spoil = spoilerFor(faults);
  const scripts: Promise<void>[] = [];
  const server = net.createServer({ noDelay: true }, (socket) => scripts.push(answerScript(socket, spoil)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(async () => {
    server.close();
    await Promise.all(scripts);
  });
  return tempFolder({ 'pasgraph.js': relayTo((server.address() as net.AddressInfo).port), 'package.json': '{}' });
}

interface AuditOptions {
  /** Names from faults.ts, with commas between. Without them, the audit asks the built program itself. */
  faults?: string;
  cwd?: string;
  env?: Record<string, string>;
}

/** Call it inside a test. */
export async function runAudit(words: string[], { faults, cwd, env }: AuditOptions) {
  const options = { cwd, env: environment({ ...env, ...(faults && { PASGRAPH_DIST: await standIn(faults) }) }) };
  return new Promise<{ status: number | string; stdout: string; stderr: string }>((resolve) =>
    execFile(
      process.execPath,
      [path.join(PROJECT_ROOT, 'audit/main.mjs'), ...words],
      options,
      (error, stdout, stderr) => resolve({ status: error ? (error.code ?? 'killed') : 0, stdout, stderr }),
    ),
  );
}
