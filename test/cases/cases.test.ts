// Runs every .case file below this folder through the service. README.md describes the format.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { needGdb } from '../debug/support.ts';
import { faultsOfCase } from '../support/case-checks.ts';
import { needFreePascal, needFreePascalSources } from '../support/free-pascal.ts';

const LAZARUS_FILE = /^-- .+\.lp[gikr]\b.* --$/m;

const folder = import.meta.dirname;
const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.case'));

for (const name of names.sort()) {
  test(name.replaceAll('\\', '/'), (context) => {
    const file = path.join(folder, name);
    const text = fs.readFileSync(file, 'utf8');
    if (LAZARUS_FILE.test(text)) needFreePascalSources(context);
    if (/^(-- builds --$|test \{)/m.test(text)) needFreePascal(context);
    if (/^debug \{/m.test(text)) needGdb(context);
    expect(faultsOfCase(file).join('\n')).toBe('');
  });
}
