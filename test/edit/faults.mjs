// Loaded into a process with --import. At the FAULT_AT-th step that alters the workspace or the journal, it does what
// FAULT says: `kill` ends the process, `fail` fails that step, `full` fails every write from then on, and `pause`
// waits until the file FAULT_FILE, which it makes, is gone. FAULT_AT can also be the end of a path that is renamed to.
import fs from 'node:fs';

const { FAULT, FAULT_AT, FAULT_FILE } = process.env;
const { openSync, writeFileSync, existsSync } = fs;
const paths = new Map();
let steps = 0;
let isFull = false;

function failure(code, syscall) {
  return Object.assign(new Error(`${code}: ${syscall}`), { code, syscall });
}

fs.openSync = (file, ...rest) => {
  const descriptor = openSync(file, ...rest);
  paths.set(descriptor, String(file));
  return descriptor;
};

for (const name of ['writeFileSync', 'renameSync', 'unlinkSync']) {
  const original = fs[name];
  fs[name] = (target, ...rest) => {
    const file = paths.get(target) ?? String(target);
    if (!/[\\/](work|data)[\\/]/.test(file)) return original(target, ...rest);
    const isDue =
      `${++steps}` === FAULT_AT || (name === 'renameSync' && /\D/.test(FAULT_AT) && rest[0].endsWith(FAULT_AT));
    isFull ||= isDue && FAULT === 'full';
    const stops = (isDue && FAULT !== 'pause' && FAULT !== 'full') || (isFull && name === 'writeFileSync');
    if (stops && name === 'writeFileSync') original(target, rest[0].subarray(0, 5));
    if (stops && FAULT === 'kill') process.kill(process.pid, 'SIGKILL');
    if (stops) throw failure(isFull ? 'ENOSPC' : 'EIO', name);
    if (isDue && FAULT === 'pause') {
      writeFileSync(FAULT_FILE, '');
      while (existsSync(FAULT_FILE)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    }
    return original(target, ...rest);
  };
}
