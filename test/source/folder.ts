// A temporary folder of real files for one test.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export function folderWith(files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'pasgraph-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const at = (name) => join(root, name);
  const write = (name, content) => {
    mkdirSync(dirname(at(name)), { recursive: true });
    writeFileSync(at(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return { root, at, write };
}
