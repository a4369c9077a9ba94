// Runs the functions of service.ts for warm-service.ts, which is blocked until `replies` has been counted up.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { workerData } from 'node:worker_threads';
import './lasting-process.mjs';

const { bundle, port, replies } = workerData;
const require = createRequire(bundle);

// No test cuts the power, and each flush waits for all that other tests have written.
fs.fsyncSync = () => undefined;

function reply(message) {
  port.postMessage(message);
  Atomics.add(replies, 0, 1);
  Atomics.notify(replies, 0);
}

// The blocked thread would not hear of it otherwise.
process.on('uncaughtException', (error) => reply({ error }));

port.on('message', async (request) => {
  const [name, ...args] = JSON.parse(request);
  reply({
    json: JSON.stringify(
      await require(bundle)
        .service()
        [name](...args),
    ),
  });
});
