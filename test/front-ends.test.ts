// Most tests ask the service. Here each tool is also asked through the built command line and through MCP.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { lackedCompiler } from '../src/run/build/installed.ts';
import { TOOLS } from '../src/service/tools.ts';
import { MOCK_ADAPTER } from './debug/support.ts';
import { connect } from './support/client.ts';
import { type Answer, type Call, jsonLines, PROJECT_ROOT, workspace } from './support/pasgraph.ts';

const SAVE = { symbol: 'TOrder.Save' };
const RENAME = { symbol: 'TMainForm.SaveButtonClick', new_name: 'SaveClick' };
const NO_SYMBOL = { symbol: 'Nowhere' };
const NO_FILE = { file: 'Nowhere.pas' };
const PAST_THE_END = { file: 'Till.Main.pas', line: 999, column: 1 };

/** On the example project, in this order: a call and words of its answer, then a call and the code of its refusal. */
const CALLS: Record<string, [input: object, words: string, refused: object, code: string]> = {
  find: [{ query: 'TOrder.S*' }, '1 declaration of', { query: ' ' }, 'bad-argument'],
  search: [{ text: 'save' }, "Caption = 'Save'", { regex: '(' }, 'bad-argument'],
  definition: [{ file: 'Till.Main.pas', line: 62, name: 'Save' }, 'body at line 52', NO_SYMBOL, 'not-found'],
  hover: [{ file: 'Till.Main.pas', line: 59, name: 'NewOrder' }, 'NewOrder: TOrder', PAST_THE_END, 'out-of-range'],
  source: [{ targets: ['TOrder.Save', 'TRushOrder.Save'] }, 'Add(RushFee);', NO_SYMBOL, 'not-found'],
  read: [{ file: 'Till.Main.dfm', lines: '1-3' }, '3   Top = 0', NO_FILE, 'not-found'],
  outline: [{ unit: 'Shop.Orders' }, '11 declarations', NO_FILE, 'not-found'],
  members: [{ symbol: 'TRushOrder' }, '6 members', NO_SYMBOL, 'not-found'],
  completion: [{ file: 'Till.Main.pas', line: 62, column: 9 }, 'TOrder: Save', PAST_THE_END, 'out-of-range'],
  references: [{ symbol: 'TOrder', limit: 2 }, '4 more cut', { symbol: 'Save' }, 'ambiguous'],
  callers: [{ ...SAVE, depth: 2 }, '4 calls of', NO_SYMBOL, 'not-found'],
  callees: [SAVE, '2 calls in', NO_SYMBOL, 'not-found'],
  related: [{ symbol: 'TDocument', relation: 'descendants' }, '2 descendants', SAVE, 'bad-argument'],
  unit_deps: [{ unit: 'Shop.Orders' }, 'uses 2, is used by 2', { unit: 'Nowhere' }, 'not-found'],
  defines: [{ file: 'Shop.Storage.pas' }, 'IFDEF AUDIT', NO_FILE, 'not-found'],
  diagnostics: [{}, '0 errors, 0 warnings in 6 own units', NO_FILE, 'not-found'],
  status: [{}, '2 members', { member: 'Nowhere' }, 'not-found'],
  form: [{ symbol: 'TMainForm' }, '4 components', NO_SYMBOL, 'not-found'],
  impact: [{ targets: ['TOrder.Save'] }, 'Build: Till, ShopTests', { diff: 'no diff' }, 'bad-argument'],
  rename_plan: [RENAME, '3 edits in 2 files', { ...RENAME, new_name: 'begin' }, 'bad-name'],
  change_plan: [SAVE, '7 signatures, 5 calls', NO_SYMBOL, 'not-found'],
  lint: [{ rules: ['unused-uses'] }, 'unused-uses 2', { rules: ['nowhere'] }, 'bad-argument'],
  metrics: [{ metric: 'recompile', symbol: 'TOrder' }, 'recompiles 2', { metric: 'nowhere' }, 'bad-argument'],
  // The example needs Delphi. test/build runs real compilers, also through both front ends.
  compile: [{ member: 'ShopTests' }, 'No compiler is installed', { member: 'Nowhere' }, 'not-found'],
  test: [{}, 'No test project uses DUnitX', { member: 'Till' }, 'wrong-kind'],
  debug: [{ action: 'stop' }, 'No program is being debugged', { action: 'over' }, 'nothing-to-do'],
  edit: [{ file: 'Till.Main.pas', add_uses: 'System.Math' }, 'Written', { ...NO_SYMBOL, body: '' }, 'not-found'],
  form_edit: [{ symbol: 'TMainForm', changes: [{ add: 'Rush', class: 'TCheckBox' }] }, 'Written', {}, 'bad-argument'],
  refactor: [
    { action: 'signature', symbol: 'NewOrder', parameters: 'Rush: Boolean = False' },
    'Written',
    { action: 'delete', ...SAVE },
    'still-used',
  ],
  project: [{ action: 'set', member: 'Till', add_defines: ['TRACE'] }, 'TRACE', { action: 'set' }, 'ambiguous'],
  rename: [RENAME, 'Renamed procedure', { symbol: 'NewOrder', new_name: 'SaveClick' }, 'name-collision'],
  undo: [{}, 'Undid the rename', { redo: 'perhaps' }, 'bad-argument'],
};

function example() {
  const space = workspace({}, ['--studio', 'none', '--log', 'none', '--debugger', MOCK_ADAPTER]);
  fs.cpSync(path.join(PROJECT_ROOT, 'example'), space.root, { recursive: true });
  // Each front end has a folder and a process of its own, and only a server works in the background.
  const portable = (text: string) => text.replaceAll(space.root, '<root>').replace(/pid \d+|^Loaded.*/gm, '');
  return { ...space, portable };
}

test('every tool is in the table, but those for HTTP alone', () => {
  expect(Object.keys(CALLS).sort()).toEqual(TOOLS.flatMap(({ name, remoteOnly }) => (remoteOnly ? [] : name)).sort());
});

test("the command line and MCP give each tool's answers and refusals as the service does", async () => {
  const table = Object.entries(CALLS).filter(([tool]) => tool !== 'test' || !lackedCompiler({}));
  const calls = table.flatMap(([tool, [input, , refused]]): Call[] => [
    [tool, input],
    [tool, refused],
  ]);
  const [service, commandLine, mcp] = [example(), example(), example()];

  const answers = service.askAll(calls);
  expect(answers).toMatchObject(
    table.flatMap(([tool, [, words, , code]]) => [
      { tool, text: expect.stringContaining(words) },
      { tool, code },
    ]),
  );
  const expected = answers.map(({ code: _, text, ...rest }) => ({ ...rest, text: service.portable(text) }));

  const input = calls.map(([tool, given]) => `${tool} ${JSON.stringify(given)}`).join('\n');
  const printed: Answer[] = jsonLines(commandLine.run(['--json', '--script', '-'], { input }).stdout);
  expect(
    printed.map(commandLine.relative).map((answer) => ({ ...answer, text: commandLine.portable(answer.text) })),
  ).toEqual(expected.map((answer) => ({ ...answer, ms: expect.any(Number) })));

  const { ask } = await connect(mcp);
  for (const [index, [tool, given]] of calls.entries()) {
    const { isError, text } = await ask(tool, { ...given });
    expect(expected[index]).toMatchObject({ isError, text: mcp.portable(text) });
  }
});
