// Calls service.ts on a thread that lasts as long as vitest's worker, so that its code is compiled once for all tests.
// A call blocks, like a run of the program, and what goes in and out passes through JSON.
import path from 'node:path';
import { MessageChannel, receiveMessageOnPort, SHARE_ENV, Worker } from 'node:worker_threads';
import { CALL_LIMIT_MS, DIST } from './build.ts';
import type * as Service from './service.ts';

/** That of a main thread, so that code which nests too deeply for the program does here too. */
const STACK_MB = 1;

let thread: ReturnType<typeof start> | undefined;

function start() {
  const { port1, port2: port } = new MessageChannel();
  const replies = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(path.join(import.meta.dirname, 'service-thread.mjs'), {
    workerData: { bundle: path.join(DIST, 'test-service.js'), port, replies },
    transferList: [port],
    env: SHARE_ENV,
    execArgv: [],
    resourceLimits: { stackSizeMb: STACK_MB },
  });
  worker.unref();
  return { worker, port: port1, replies };
}

export function inService<Name extends keyof typeof Service>(
  name: Name,
  ...args: Parameters<(typeof Service)[Name]>
): Awaited<ReturnType<(typeof Service)[Name]>> {
  thread ??= start();
  const { worker, port, replies } = thread;
  port.postMessage(JSON.stringify([name, ...args]));
  // The notice of the reply before may come late, and wake this wait.
  while (Atomics.wait(replies, 0, 0, CALL_LIMIT_MS) === 'ok');
  Atomics.sub(replies, 0, 1);
  const { json, error = new Error('the service hangs') } = receiveMessageOnPort(port)?.message ?? {};
  if (json !== undefined) return JSON.parse(json);
  void worker.terminate();
  thread = undefined;
  throw error;
}
