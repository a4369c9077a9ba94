// The lock that journals, clients and build folders share.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { isLocked, LockTimeout, lock, tryLock } from '../../src/base/lock.ts';
import { tempFolder } from '../support/folder.ts';

const HOLDER = `
  globalThis.held = new (require('better-sqlite3'))(process.argv[1]).exec('BEGIN EXCLUSIVE');
  console.log('held');
  process.stdin.resume();`;

const newFile = () => path.join(tempFolder(), 'lock');

test('it has one holder, also within a process, and leaves only its empty file', async () => {
  const file = newFile();
  expect(isLocked(file)).toBe(false);
  const release = await lock(file, undefined);
  expect([isLocked(file), tryLock(file), isLocked(file)]).toEqual([true, undefined, true]);
  const next = lock(file, undefined);
  release();
  (await next)();
  expect([isLocked(file), fs.readdirSync(path.dirname(file)), fs.statSync(file).size]).toEqual([false, ['lock'], 0]);
});

test('a wait is bounded, and can be cancelled', async () => {
  const file = newFile();
  onTestFinished(await lock(file, undefined));
  await expect(lock(file, undefined, 50)).rejects.toThrow(LockTimeout);
  const controller = new AbortController();
  const waiting = lock(file, controller.signal);
  controller.abort(new Error('cancelled'));
  await expect(waiting).rejects.toThrow('cancelled');
});

test('it ends with a process that is killed', async () => {
  const file = newFile();
  const holder = spawn(process.execPath, ['--input-type=commonjs', '-e', HOLDER, file]);
  await once(holder.stdout, 'data');
  expect(isLocked(file)).toBe(true);
  holder.kill('SIGKILL');
  (await lock(file, undefined, 30_000))();
  expect(isLocked(file)).toBe(false);
});

test('a file that cannot be locked is named', () => {
  const file = newFile();
  fs.writeFileSync(file, 'x'.repeat(4096));
  expect(() => tryLock(file)).toThrow(`not a database, lock '${file}'`);
});
