// A first question binds only what spells its name, and must answer as the whole index does.
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { callTool } from '../../src/service/call.ts';
import { Session } from '../../src/service/session.ts';
import { bytesOf, readCase } from '../support/case-file.ts';
import { coldWorkspace, workspace } from '../support/pasgraph.ts';
import { seedCache } from '../support/seeded-cache.ts';
import { DOORBELL, unit } from '../support/sources.ts';

const CASES = path.join(import.meta.dirname, '..', 'cases');
const NAMES_PER_CASE = 3;
/** A smaller workspace is loaded whole. */
const PADDING = Array.from({ length: 24 }, (_, i) => [`padding/${i}.inc`, '']);

async function inNewSession(root: string, work) {
  const cacheDir = seedCache({ root });
  const session = new Session({ cacheDir, dataDir: cacheDir }, root, false);
  try {
    return await work(session);
  } finally {
    await session.close();
  }
}

const bindEverything = (session: Session) =>
  session.workspace.use((opened) => opened.ask((index) => opened.bindEverything(index)));

const delphiCases = ['binding', 'uses']
  .flatMap((folder) => fs.readdirSync(path.join(CASES, folder)).map((name) => `${folder}/${name}`))
  .filter((name) => !/^-- .+\.lp[ir]\b/m.test(fs.readFileSync(path.join(CASES, name), 'utf8')));

test.each(delphiCases)('it answers as the whole index does: %s', async (name) => {
  const { files } = readCase(path.join(CASES, name));
  const sources = files.map((section) => [section.name, bytesOf(section)]);
  const { root } = coldWorkspace(Object.fromEntries([...sources, ...PADDING]));
  const declared = files.flatMap(({ text }) => [
    ...text.matchAll(/\b(?:procedure|function|property) (?:\{[^}]*\})?(\w+)\b(?!\.)/g),
  ]);
  const symbols = fc.sample(fc.constantFrom(...declared.map(([, symbol]) => symbol)), {
    seed: 5,
    numRuns: NAMES_PER_CASE,
  });
  await inNewSession(root, async (whole) => {
    await bindEverything(whole);
    for (const symbol of symbols) {
      const ask = (session) => callTool(session, 'references', { symbol, namesakes: true }, {});
      expect(await inNewSession(root, ask)).toEqual(await ask(whole));
    }
  });
});

test('it binds no unit whole, and none that does not spell the name', async () => {
  const { root } = coldWorkspace({ ...DOORBELL, 'Mat.pas': unit('Mat', 'uses Bell;') });
  await inNewSession(root, async (session) => {
    const { rows } = await callTool(session, 'callers', { symbol: 'Ring' }, {});
    expect(rows).toMatchObject([{ role: 'call' }, { role: 'inactive' }]);
    await session.workspace.use(async (opened) => {
      // The third is the configuration that compiles the other call.
      expect(opened.work.bound).toBe(3);
      expect(await opened.ask((index) => index.units.all.filter((one) => index.uses.boundSoFar(one)))).toEqual([]);
    });
  });
});

test.each([false, true])('a fault that only lowering finds is reported; first question: %s', (isFirst) => {
  const bodies = 'procedure Knock;\nbegin\n  Ring + 1;\n  Ring;\nend;';
  const files = workspace({ ...DOORBELL, 'Door.pas': unit('Door', 'uses Bell; procedure Knock;', bodies) });
  if (!isFirst) files.command(['index']);
  const [references, diagnostics] = files.askAll([['references', { symbol: 'Ring' }], ['diagnostics']]);
  expect(references.rows).toMatchObject([
    { line: 8, certainty: 'assumed' },
    { line: 5, certainty: 'exact' },
    { line: 7, certainty: 'possible' },
  ]);
  expect(diagnostics.text).toContain('the expression at "Ring" is not a statement');
});
