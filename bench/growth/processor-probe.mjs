// Loaded into the measured process with --import: notes the processor time of all its threads at each answer.
import fs from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = (...args) => {
    const { user, system } = process.cpuUsage();
    fs.writeSync(process.stderr.fd, `${JSON.stringify({ processorMs: (user + system) / 1000 })}\n`);
    return write(...args);
  };
}
