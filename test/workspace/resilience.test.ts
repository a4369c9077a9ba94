// A damaged cache or a bad file costs no other answer.
import fs from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { because, causeText } from '../../src/base/messages/causes.ts';
import { workspace } from '../support/pasgraph.ts';
import { DOORBELL, unit } from '../support/sources.ts';
import { callsOf, open, workOfBinding } from './open.ts';

test.each([
  ['overwritten', (bytes: Buffer) => bytes.fill('not a database')],
  ['cut short', (bytes: Buffer) => bytes.subarray(0, bytes.length / 2)],
  ['damaged behind its schema', (bytes: Buffer) => bytes.fill(0xa5, 2 * bytes.readUInt16BE(16))],
])('a cache file that is %s is rebuilt', async (_, damage) => {
  const files = workspace(DOORBELL);
  const first = open(files);
  await workOfBinding(first);
  await first.close();
  fs.writeFileSync(first.cacheFile, damage(fs.readFileSync(first.cacheFile)));

  const second = open(files);
  expect(await callsOf(second, 'Ring')).toEqual(['Door.pas:5']);
  expect([...second.notes]).toEqual([expect.stringContaining('damaged')]);
  await second.close();
  expect((await workOfBinding(open(files))).bound).toBe(0);
});

test('an include cycle refuses its unit alone, until it is mended', async () => {
  const files = workspace({
    ...DOORBELL,
    'Loop.pas': unit('Loop', 'uses Bell;', 'initialization {$I A.inc}'),
    'A.inc': '{$I B.inc}',
    'B.inc': '{$I A.inc}',
  });
  const opened = open(files);
  expect(await opened.ask(({ units }) => units.refused)).toMatchObject([
    {
      file: path.join(files.root, 'Loop.pas'),
      reason: because('refused', 'malformed-file', '', expect.stringMatching(/cycle.*A\.inc.*B\.inc/)),
    },
  ]);
  expect(await callsOf(opened, 'Ring')).toEqual(['Door.pas:5']);
  files.write({ 'B.inc': 'Ring;' });
  expect(await callsOf(opened, 'Ring')).toEqual(['Door.pas:5', 'B.inc:1']);
});

test('code that nests too deeply fails alone, and says why', async () => {
  const statement = `${'begin '.repeat(20_000)}Ring${' end'.repeat(20_000)};`;
  const opened = open(
    workspace({ ...DOORBELL, 'Deep.pas': unit('Deep', 'uses Bell;', `initialization ${statement}`) }),
  );
  expect(await callsOf(opened, 'Ring')).toEqual(['Door.pas:5']);
  const failures = await opened.ask((index) =>
    index.units.all
      .filter(({ origin }) => origin === 'own')
      .flatMap((one) => index.uses.boundSoFar(one).facts().failure ?? []),
  );
  expect(failures.map(causeText)).toEqual([expect.stringMatching(/nests more than \d+/)]);
});

test.each([
  "UPDATE snapshots SET content = '{'",
  "UPDATE parts SET tree = '{'",
  'UPDATE parts SET tree = substr(tree, 1, 9)',
  "UPDATE texts SET positions = x'0102'",
  'DELETE FROM parts',
])('damage that SQLite does not notice is mended too: %s', (damage) => {
  const files = workspace(DOORBELL);
  files.command(['index']);
  const name = fs.readdirSync(files.cache).find((one) => one.endsWith('.sqlite')) as string;
  new Database(path.join(files.cache, name)).exec(damage).close();
  const [references, status] = files.askAll([['references', { symbol: 'Ring' }], ['status']]);
  expect([references.text, status.text]).toEqual([
    expect.stringMatching(/^1 reference /),
    expect.stringContaining('was damaged'),
  ]);
});
