// Makes a test of each .case file below this folder. README.md describes the format.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { needGdb } from '../debug/support.ts';
import { faultsOfCase } from '../support/case-checks.ts';
import { needFreePascal, needFreePascalSources } from '../support/free-pascal.ts';

const LAZARUS_FILE = /^-- .+\.lp[gikr]\b.* --$/m;

const CHANGING = /^(change|edit|refactor|run|safety)[\\/]/;

const folder = import.meta.dirname;
const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.case'));

/** Vitest runs a file on one core, so two files take about half of the work each. */
export function testCases({ changing }: { changing: boolean }) {
  for (const name of names.filter((one) => CHANGING.test(one) === changing).sort()) {
    test(name.replaceAll('\\', '/'), (context) => {
      const file = path.join(folder, name);
      const text = fs.readFileSync(file, 'utf8');
      if (LAZARUS_FILE.test(text)) needFreePascalSources(context);
      if (/^(-- builds --$|test \{)/m.test(text)) needFreePascal(context);
      if (/^debug \{/m.test(text)) needGdb(context);
      expect(faultsOfCase(file).join('\n')).toBe('');
    });
  }
}
