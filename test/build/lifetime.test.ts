// Builds that are cancelled, time out, or come at the same time.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { isLocked } from '../../src/base/lock.ts';
import { connect } from '../support/client.ts';
import { tempFolder } from '../support/folder.ts';
import { ENTRY, environment } from '../support/pasgraph.ts';
import { lpi, needFpc, needPosix, project } from './support.ts';

beforeEach(needPosix);

const APP = { 'app.lpi': lpi('app.lpr'), 'app.lpr': 'program app; begin end.' };
const PATIENCE = { timeout: 100_000, interval: 50 };

/** A compiler that tells its version, and otherwise does this. */
function scriptedCompiler(script: string) {
  const folder = tempFolder();
  const text = `#!/bin/sh\ncase "$*" in *-iV) echo 3.2.2; exit;; esac\ncd "${folder}"\n${script}\n`;
  fs.writeFileSync(path.join(folder, 'fpc'), text, { mode: 0o755 });
  return { folder, env: { PATH: `${folder}${path.delimiter}${process.env.PATH}` } };
}

function hangingCompiler() {
  const { folder, env } = scriptedCompiler('sleep 280 &\necho $! > new; mv new pid\nwait');
  const grandchild = () => vi.waitFor(() => Number(fs.readFileSync(path.join(folder, 'pid'), 'utf8')), PATIENCE);
  return { env, grandchild };
}

/** A process that nobody has collected yet has ended too. */
function ends(pid: number) {
  const state = () => spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout.trim();
  return vi.waitFor(() => expect(state()).toMatch(/^(Z|$)/), PATIENCE);
}

test('cancelling ends the whole process tree, and frees the folder', async () => {
  const { env, grandchild } = hangingCompiler();
  const app = project(APP);
  const { ask } = await connect(app, { env });
  const controller = new AbortController();
  const call = ask('compile', {}, { signal: controller.signal });
  const pid = await grandchild();
  expect(app.built(/\.lock$/).map(isLocked)).toEqual([true]);
  controller.abort();
  await expect(call).rejects.toThrow();
  await ends(pid);
  await vi.waitFor(() => expect(app.built(/\.lock$/).map(isLocked)).toEqual([false]), PATIENCE);
});

test('so does a time-out, which says what it was', async () => {
  const { env, grandchild } = hangingCompiler();
  const answer = project(APP, { env }).compile({ timeout: 3 });
  expect(answer).toMatchObject({ code: 'timed-out', text: expect.stringContaining('Timed out after 3 s') });
  await ends(await grandchild());
});

test('so does Ctrl+C, and the lock that it leaves holds up nobody', async (context) => {
  needFpc(context);
  const { env, grandchild } = hangingCompiler();
  const app = project(APP);
  const child = spawn(process.execPath, [ENTRY, ...app.words, '--call', 'compile'], {
    cwd: app.root,
    env: environment(env),
  });
  const pid = await grandchild();
  child.kill('SIGINT');
  await once(child, 'exit');
  await ends(pid);
  expect(app.compile({ timeout: 60 }).text).toContain('built, 0 errors');
});

test('builds of one member take turns, in one process and in several', async () => {
  const { folder, env } = scriptedCompiler('echo in >> turns; sleep 0.3; echo out >> turns');
  const app = project(APP);
  const clients = await Promise.all([connect(app, { env }), connect(app, { env })]);
  await Promise.all([...clients, ...clients].map(({ ask }) => ask('compile')));
  expect(fs.readFileSync(path.join(folder, 'turns'), 'utf8')).toBe('in\nout\n'.repeat(4));
});

test('pieces of code that come together each get their own answer', async (context) => {
  needFpc(context);
  const { ask } = await connect(project(APP));
  const answers = await Promise.all([1, 2, 3].map((number) => ask('compile', { code: `Halt(${number})`, run: true })));
  expect(answers.map(({ text }) => /exit code (\d)/.exec(text)?.[1])).toEqual(['1', '2', '3']);
});

test('a build folder that cannot be written is named', () => {
  const app = project(APP);
  fs.writeFileSync(app.builds, '');
  expect(app.compile()).toMatchObject({
    code: 'write-failed',
    text: expect.stringMatching(/build folder cannot be written.*--build-dir/),
  });
});
