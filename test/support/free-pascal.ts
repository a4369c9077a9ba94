// For tests that need Free Pascal's own sources, which not every machine has.
import fs from 'node:fs';
import type { TestContext } from 'vitest';

export function needFreePascalSources({ skip }: TestContext) {
  const isInstalled = [process.env.FPCDIR, '/usr/share/fpcsrc'].some((folder) => folder && fs.existsSync(folder));
  skip(!isInstalled, "Free Pascal's sources are absent: install fpc-source, or set FPCDIR");
}
