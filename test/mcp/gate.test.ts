// What a caller may do is the same on every transport, and clients are told the truth about it.
import fs from 'node:fs';
import path from 'node:path';
import type { Client } from '@modelcontextprotocol/client';
import { expect, test } from 'vitest';
import { needFpc } from '../build/support.ts';
import { connect } from '../support/client.ts';
import { writeFiles } from '../support/folder.ts';
import { type Call, environment, type TestWorkspace, workspace } from '../support/pasgraph.ts';
import { DOORBELL, unit } from '../support/sources.ts';
import { FULL, READONLY, serve, TOKENS } from './http-server.ts';

const EFFECTS: [string, Record<string, unknown>][] = [
  ['edit', { file: 'Door.pas', old: 'begin Ring;', new: 'begin' }],
  ['rename', { symbol: 'Ring', new_name: 'Chime' }],
  ['refactor', { action: 'signature', symbol: 'Ring', parameters: 'Times: Byte = 1' }],
  ['form_edit', { create: 'datamodule', file: 'Wires.pas', symbol: 'TWires' }],
  ['project', { action: 'set', add_defines: ['LOUD'] }],
  ['undo', {}],
  ['compile', {}],
];
const NAMES = EFFECTS.map(([name]) => name);

const doorOf = ({ root }: TestWorkspace) => fs.readFileSync(path.join(root, 'Door.pas'), 'utf8');
const namesIn = async (client: Client) => (await client.listTools()).tools.map(({ name }) => name);
const annotationsOf = async (client: Client) =>
  Object.fromEntries((await client.listTools()).tools.map(({ name, annotations }) => [name, annotations]));

async function expectReadonly({ client, ask }: Awaited<ReturnType<typeof connect>>, cause: string) {
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toContain('rename_plan');
  expect(tools.filter(({ name, annotations }) => NAMES.includes(name) || !annotations?.readOnlyHint)).toEqual([]);
  // As a plain word, "project" names no tool.
  const named = new RegExp(`\\b(${NAMES.join('|').replace('project', '(?<=- )project')})\\b`);
  expect(client.getInstructions()).toContain('- rename_plan:');
  expect(client.getInstructions()).not.toMatch(named);
  const { text: offered } = await ask('grep');
  expect(offered).toContain('rename_plan');
  expect(offered).not.toMatch(named);
  for (const [name, input] of EFFECTS)
    expect(await ask(name, input)).toEqual({ isError: true, text: expect.stringContaining(cause) });
  expect((await ask('rename_plan', EFFECTS[1][1])).isError).toBe(false);
}

test('--readonly holds on stdio, for --call and --script, and over a full token', async () => {
  const doorbell = workspace({ ...DOORBELL, 'pasgraph.json': '{"readonly":false}' }, ['--readonly']);
  await expectReadonly(await connect(doorbell), '--readonly');
  await expectReadonly(await (await serve(doorbell, ['--allow-run'], TOKENS)).connect({ token: FULL }), '--readonly');
  for (const { code, text } of doorbell.askAll(EFFECTS))
    expect([code, text]).toEqual(['not-allowed', expect.stringContaining('--readonly')]);
  expect(doorbell.run(['--call', 'edit', JSON.stringify(EFFECTS[0][1])]).status).toBe(1);
  expect(doorOf(doorbell)).toBe(DOORBELL['Door.pas']);
});

test('on one server, the read-only token only reads and the full one writes', async () => {
  const doorbell = workspace(DOORBELL);
  const server = await serve(doorbell, [], TOKENS);
  const full = await server.connect({ token: FULL });
  await expectReadonly(await server.connect({ token: READONLY }), 'token');
  expect(doorOf(doorbell)).toBe(DOORBELL['Door.pas']);
  expect(await namesIn(full.client)).toEqual(expect.arrayContaining(NAMES));
  await full.ask(...EFFECTS[0]);
  expect(doorOf(doorbell)).not.toContain('Ring');
});

test('readonly in pasgraph.json takes effect at once, and the client hears that its tools changed', async () => {
  const doorbell = workspace({ ...DOORBELL, 'pasgraph.json': '{"readonly":true}' });
  const connection = await connect(doorbell);
  const { client, ask } = connection;
  await expectReadonly(connection, 'pasgraph.json');
  const heard = new Promise((resolve) => client.setNotificationHandler('notifications/tools/list_changed', resolve));
  doorbell.write({ 'pasgraph.json': '{}' });
  expect((await ask(...EFFECTS[0])).isError).toBe(false);
  await heard;
  expect(await namesIn(client)).toEqual(expect.arrayContaining(NAMES));
});

test('annotations say which tools write, and whether a program may run', async () => {
  const doorbell = workspace(DOORBELL);
  const local = await annotationsOf((await connect(doorbell)).client);
  const remote = await annotationsOf((await (await serve(doorbell)).connect()).client);
  // These are listed only where their programs are installed.
  const running = ['test', 'debug'].filter((name) => name in local);
  expect(
    Object.keys(local)
      .filter((name) => !local[name]?.readOnlyHint)
      .sort(),
  ).toEqual([...NAMES, ...running].sort());
  for (const name of running) expect([local[name]?.openWorldHint, remote[name]]).toEqual([true, undefined]);
  for (const name of ['edit', 'rename', 'undo'])
    expect(local[name]).toEqual({ readOnlyHint: false, destructiveHint: true, openWorldHint: false });
  expect(local.compile).toEqual({ readOnlyHint: false, destructiveHint: true, openWorldHint: true });
  expect(remote.compile).toEqual({ readOnlyHint: false, destructiveHint: false, openWorldHint: false });
});

test('over HTTP no program runs without --allow-run, however run is spelled', async () => {
  const { ask } = await (await serve(workspace(DOORBELL))).connect();
  for (const run of [true, 'true'])
    expect(await ask('compile', { run })).toEqual({ isError: true, text: expect.stringContaining('--allow-run') });
  expect(await ask('test')).toEqual({ isError: true, text: expect.stringContaining('--allow-run') });
});

test('a program that runs finds no token in its environment', async (context) => {
  needFpc(context);
  const printing = workspace({
    'Printing.lpr': `program Printing;
uses SysUtils;
begin
  WriteLn('<', GetEnvironmentVariable('PASGRAPH_TOKEN'), GetEnvironmentVariable('PASGRAPH_READONLY_TOKEN'),
    GetEnvironmentVariable('OTHER'), '>');
end.`,
  });
  const variables = { ...TOKENS, OTHER: 'kept' };
  const { ask } = await (await serve(printing, ['--allow-run'], variables)).connect({ token: FULL });
  expect((await ask('compile', { member: 'Printing', run: true })).text).toContain('<kept>');
  const { stdout } = printing.run(['--call', 'compile', 'member=Printing', 'run=true'], {
    env: environment(variables),
  });
  expect(stdout).toContain('<kept>');
});

test('nothing is written outside the workspace, even where it may be read', () => {
  const files = { 'Tongs.pas': unit('Tongs', 'procedure Grip;', 'procedure Grip; begin end;') };
  const app = workspace({ 'App.dpr': "program App; uses Tongs in '..\\work-tools\\Tongs.pas'; begin Grip; end." });
  const beside = `${app.root}-tools`;
  writeFiles(beside, files);
  fs.symlinkSync(beside, path.join(app.root, 'linked'), 'junction');
  fs.symlinkSync(path.join(beside, 'later'), path.join(app.root, 'dangling'), 'junction');
  const ways = ['../work-tools', '..\\work-tools', beside, 'linked', 'sub/../../work-tools'];
  const [read, ...writes] = app.askAll([
    ['source', { symbol: 'Grip' }],
    ...ways.map((folder): Call => ['edit', { file: `${folder}/Tongs.pas`, old: 'begin', new: 'begin ;' }]),
    ...[...ways, 'dangling', '.git'].map((folder): Call => ['edit', { file: `${folder}/New.pas`, create: true }]),
    ['edit', { symbol: 'Grip', body: 'Exit;' }],
    ['rename', { symbol: 'Grip', new_name: 'Hold' }],
  ]);
  expect(read.isError).toBe(false);
  expect(writes.map(({ code }) => code)).toEqual([
    ...Array(11).fill('outside-workspace'),
    'protected-file',
    'outside-workspace',
    'unbound-places',
  ]);
  expect(fs.readdirSync(beside)).toEqual(['Tongs.pas']);
  expect(fs.readFileSync(path.join(beside, 'Tongs.pas'), 'utf8')).toBe(files['Tongs.pas']);
  expect(fs.readFileSync(path.join(app.root, 'App.dpr'), 'utf8')).toContain('Grip');
});

test('16 clients that ask while another renames see the whole of one state or the other', async () => {
  const users = Array.from({ length: 8 }, (_, index) => `User${index}`);
  const shared = workspace({
    'App.dpr': `program App; uses ${users.join(', ')}; begin end.`,
    'Hub.pas': unit('Hub', 'procedure Ping;', 'procedure Ping; begin end;'),
    ...Object.fromEntries(users.map((name) => [`${name}.pas`, unit(name, 'uses Hub;', 'initialization Ping;')])),
  });
  const server = await serve(shared, [], TOKENS);
  const editor = await server.connect({ token: FULL });
  const readers = await Promise.all(Array.from({ length: 16 }, () => server.connect({ token: READONLY })));
  const place = { file: 'Hub.pas', line: 3, column: 11 };
  const question = async ({ ask }: typeof editor) =>
    (await ask('references', place)).text.replace(/^Changed: .*\n/, '');
  const before = await question(editor);
  expect(before.match(/Ping;/g)).toHaveLength(users.length);

  let isEditing = true;
  const seen = readers.map(() => new Set<string>());
  const asking = readers.map(async (reader, index) => {
    while (isEditing) seen[index].add(await question(reader));
  });
  const states = new Set([before]);
  try {
    for (const name of ['Pong', 'Pang']) {
      expect((await editor.ask('rename', { ...place, new_name: name })).isError).toBe(false);
      const state = before.replaceAll('Ping', name);
      states.add(state);
      // Whoever asks after the rename's answer gets the new name.
      expect(new Set(await Promise.all(readers.map(question)))).toEqual(new Set([state]));
      expect((await editor.ask('undo')).isError).toBe(false);
    }
  } finally {
    isEditing = false;
    await Promise.all(asking);
  }
  expect(seen.flatMap((answers) => [...answers].filter((answer) => !states.has(answer)))).toEqual([]);
  expect(Math.min(...seen.map(({ size }) => size))).toBeGreaterThan(1);
});
