// Temporary folders of real files, removed when the test ends.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

export type Files = Record<string, string | Buffer>;

export function writeFiles(root: string, files: Files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), content);
  }
}

/** Call it inside a test. */
export function tempFolder(files: Files = {}) {
  const root = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'pasgraph-test-')));
  // Windows keeps a folder until the process that was killed in it has gone.
  onTestFinished(() => fs.promises.rm(root, { recursive: true, force: true, maxRetries: 10 }));
  writeFiles(root, files);
  return root;
}
