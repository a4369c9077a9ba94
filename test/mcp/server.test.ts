// The server, as the SDK's client sees it.
import { expect, test } from 'vitest';
import { INSTRUCTIONS } from '../../src/mcp/instructions.ts';
import { toolsFor } from '../../src/mcp/listing.ts';
import { LOCAL_ACCESS } from '../../src/service/clients/gate.ts';
import { connect } from '../support/client.ts';
import { workspace } from '../support/pasgraph.ts';
import { DOORBELL } from '../support/sources.ts';

const CLIENT_CUT_BYTES = 2048;

test('the instructions name every tool, and neither they nor a description would be cut', async () => {
  const { client } = await connect(workspace(DOORBELL));
  const { tools } = await client.listTools();
  const instructions = client.getInstructions() ?? '';
  const advertised = [...instructions.matchAll(/^- (\w+):/gm)].map(([, name]) => name);
  expect(client.getServerVersion()?.name).toBe('pasgraph');
  expect(tools.map(({ name }) => name).sort()).toEqual(advertised.sort());
  for (const text of [instructions, ...tools.map(({ description }) => description ?? '')]) {
    expect(text).not.toBe('');
    expect(Buffer.byteLength(text)).toBeLessThan(CLIENT_CUT_BYTES);
  }
});

test('the list of tools is short, and says what a target holds', async () => {
  const list = await (await connect(workspace(DOORBELL))).client.listTools();
  expect(Buffer.byteLength(JSON.stringify(list))).toBeLessThanOrEqual(24_000);
  const lists = list.tools.flatMap(({ inputSchema }) => inputSchema.properties?.targets ?? []);
  expect(lists.length).toBeGreaterThan(4);
  for (const targets of lists)
    expect(targets).toMatchObject({
      items: { anyOf: [{ type: 'string' }, { properties: { symbol: { type: 'string' }, line: { type: 'integer' } } }] },
    });
});

test('both limits hold with every tool, whatever this machine has installed', () => {
  const tools = toolsFor(LOCAL_ACCESS).filter(({ name }) => name !== 'git' && name !== 'files');
  expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining(['test', 'debug']));
  expect(Buffer.byteLength(JSON.stringify({ tools }))).toBeLessThanOrEqual(24_000);
  expect(Buffer.byteLength(INSTRUCTIONS)).toBeLessThan(CLIENT_CUT_BYTES);
});

test('tools are listed with their schemas, as read-only', async () => {
  const { tools } = await (await connect(workspace(DOORBELL))).client.listTools();
  expect(tools.find(({ name }) => name === 'related')).toMatchObject({
    annotations: { readOnlyHint: true, openWorldHint: false },
    inputSchema: {
      required: ['relation'],
      properties: { symbol: { type: 'string' }, relation: { enum: expect.arrayContaining(['ancestors']) } },
    },
  });
});

test("a client gets the command line's text, and mistakes as results", async () => {
  const doorbell = workspace(DOORBELL);
  const { ask } = await connect(doorbell);
  const { text } = doorbell.ask('callers', { symbol: 'Ring' });
  expect(text).toContain('Door.pas');
  expect(await ask('callers', { symbol: 'Ring' })).toEqual({ text, isError: false });
  expect(await ask('callers', { symbl: 'Ring' })).toEqual({ text: expect.stringContaining('symbl'), isError: true });
  expect(await ask('grep')).toEqual({ text: expect.stringContaining('callers'), isError: true });
});

test('without a project, status says so and library questions work', async () => {
  const { ask } = await connect(workspace({}));
  expect((await ask('definition', { symbol: 'TStringList' })).text).toContain('System.Classes');
  expect((await ask('status')).text).toContain('No Pascal project');
});

test('wrong settings are told on each call until they are mended, and an edit takes effect at once', async () => {
  const doorbell = workspace({ ...DOORBELL, 'pasgraph.json': '{"define":' });
  const { ask } = await connect(doorbell);
  const callersWith = (settings: string) => {
    doorbell.write({ 'pasgraph.json': settings });
    return ask('callers', { symbol: 'Ring' });
  };
  const refusal = (cause: string) => ({ isError: true, text: expect.stringContaining(cause) });
  expect(await ask('status')).toEqual(refusal('not valid JSON'));
  expect(await callersWith('{"platform":"Amiga500"}')).toEqual(refusal('Amiga500'));
  expect(await ask('status')).toEqual(refusal('Amiga500'));
  const quiet = await callersWith('{}');
  const loud = await callersWith('{"define":"LOUD"}');
  expect(loud.text).toBe(`Changed: pasgraph.json\n${doorbell.ask('callers', { symbol: 'Ring' }).text}`);
  expect(loud.text).not.toBe(quiet.text);
  expect(await callersWith('[]')).toEqual(refusal('must hold an object'));
});

test('calls that overlap each get their own answer', async () => {
  const { ask } = await connect(workspace(DOORBELL));
  const answers = await Promise.all(['Ring', 'Knock', 'Ring'].map((symbol) => ask('definition', { symbol })));
  expect(answers.map(({ text }) => /\w+\.pas/.exec(text)?.[0])).toEqual(['Bell.pas', 'Door.pas', 'Bell.pas']);
});
