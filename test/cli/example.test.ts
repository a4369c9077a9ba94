// The example project group, which the README asks its first question about.
import path from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/folder.ts';
import { jsonLines, PROJECT_ROOT, pasgraph, type Row } from '../support/pasgraph.ts';

function ask(...words: string[]) {
  const options = ['--cache-dir', tempFolder(), '--project', 'example', '--json'];
  return jsonLines(pasgraph([...options, '--call', ...words], { cwd: PROJECT_ROOT }).stdout)[0];
}

test('the callers of TOrder.Save are found through with, inherited and an interface, and no namesake is', () => {
  const { rows, total } = ask('callers', 'symbol=TOrder.Save');
  expect(rows.map(({ file, line }: Row) => `${path.basename(file)}:${line}`)).toEqual([
    'Till.Main.pas:62',
    'Shop.Orders.pas:62',
    'Shop.Storage.pas:44',
    'ShopTests.dpr:17',
  ]);
  expect(total).toBe(4);
});

test('it has no errors or warnings', () => {
  expect(ask('diagnostics')).toMatchObject({ isError: false, rows: [] });
});
