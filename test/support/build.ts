// Builds the program before each run of the tests, so that none meets stale code.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { TestProject } from 'vitest/node';
import { isolate } from './isolation.ts';

export const PROJECT_ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const DIST = path.join(PROJECT_ROOT, process.env.PASGRAPH_DIST ?? 'dist');
/** It only catches a hang. */
export const CALL_LIMIT_MS = 110_000;

function build() {
  execFileSync(process.execPath, ['scripts/build.mjs', '--for-tests'], { cwd: PROJECT_ROOT, stdio: 'inherit' });
}

/** Linux's folder in memory, where files come and go at half the cost. Containers keep it small, and often forbid programs. */
function folderInMemory() {
  const folder = '/dev/shm';
  const mounts = fs.existsSync('/proc/mounts') ? fs.readFileSync('/proc/mounts', 'utf8') : '';
  const mount = mounts.match(/^\S+ \/dev\/shm tmpfs rw.*/gm)?.at(-1);
  if (!mount || mount.includes('noexec')) return undefined;
  const { bavail, bsize } = fs.statfsSync(folder);
  return bavail * bsize > 2 ** 31 ? folder : undefined;
}

/** MSBuild, and a test that is cut off, leave folders behind. In this one they last no longer than the run. */
function useOwnTemporaryFolder() {
  const folder = fs.realpathSync.native(fs.mkdtempSync(path.join(folderInMemory() ?? os.tmpdir(), 'pasgraph-tests-')));
  Object.assign(process.env, { TMPDIR: folder, TEMP: folder, TMP: folder });
  process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
}

export function setup(project: TestProject) {
  // No test speaks TLS, and reading these certificates makes each start of Node take three times as long.
  delete process.env.NODE_EXTRA_CA_CERTS;
  // The workers, and the programs that they start, inherit this environment.
  isolate(process.env);
  useOwnTemporaryFolder();
  build();
  project.onTestsRerun(build);
}
