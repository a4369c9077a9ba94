// pasgraph init: what it registers must start, and what was in the files must stay.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { parse } from 'jsonc-parser';
import { getStaticTOMLValue, parseTOML } from 'toml-eslint-parser';
import { expect, onTestFinished, test } from 'vitest';
import { type Files, tempFolder, writeFiles } from '../support/folder.ts';
import { coldWorkspace, command, ENTRY, environment, pasgraph } from '../support/pasgraph.ts';
import { seedCache } from '../support/seeded-cache.ts';
import { DOORBELL } from '../support/sources.ts';

const SERVERS = '.mcp.json';
const HOOKS = '.claude/settings.json';
const SCRIPT = fs.realpathSync(ENTRY).replaceAll('\\', '/');

function repository(files: Files = {}) {
  const { root } = coldWorkspace({ ...DOORBELL, ...files });
  const home = tempFolder();
  seedCache({ root, cache: path.join(home, 'pasgraph') });
  const env = environment({ HOME: home, XDG_CACHE_HOME: home, LOCALAPPDATA: home });
  const bytesOf = (name: string) => fs.readFileSync(path.join(root, name));
  return {
    root,
    env,
    bytesOf,
    init: (words: string[] = [], folder = '.') => command(['init', ...words], { cwd: path.join(root, folder), env }),
    jsonOf: (name: string) => JSON.parse(bytesOf(name).toString().trim()),
    has: (name: string) => fs.existsSync(path.join(root, name)),
  };
}

test('the server and the hook start as they are registered, and the denied search gets its answer', async () => {
  const { root, env, jsonOf } = repository();
  const { status, stdout } = pasgraph(['init'], { cwd: path.join(root, 'lib'), env });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/added the server.*1 project and 3 units.*App\.dproj/s)]);

  const [{ matcher, hooks }] = jsonOf(HOOKS).hooks.PreToolUse;
  const tools = ['Grep', 'Bash', 'PowerShell', 'mcp__pasgraph__find', 'Edit', 'Write', 'BashOutput', 'TodoWrite'];
  expect(tools.filter((tool) => new RegExp(matcher).test(tool))).toEqual(tools.slice(0, 6));
  const input = JSON.stringify({ session_id: 'one', cwd: root, tool_name: 'Grep', tool_input: { pattern: 'Ring' } });
  const denial = JSON.parse(spawnSync(hooks[0].command, hooks[0].args, { input, env, encoding: 'utf8' }).stdout);
  const [, name, call] = /^(\w+) (\{.*\})$/m.exec(denial.hookSpecificOutput.permissionDecisionReason) ?? [];

  const client = new Client({ name: 'test', version: '1' });
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport({ ...jsonOf(SERVERS).mcpServers.pasgraph, cwd: root, env }));
  expect(JSON.stringify(await client.callTool({ name, arguments: JSON.parse(call) }))).toContain('Door.pas');
});

test('--dry-run writes nothing, and a second run changes nothing', () => {
  const { init, has, bytesOf } = repository();
  expect(init(['--dry-run']).stdout).toMatch(/would add the server.*"--hook".*App\.dproj/s);
  expect([has(SERVERS), has('.claude')]).toEqual([false, false]);
  init();
  const before = [SERVERS, HOOKS].map(bytesOf);
  expect(init()).toMatchObject({ status: 0, stdout: expect.stringMatching(/server already.*hook already/s) });
  expect([SERVERS, HOOKS].map(bytesOf)).toEqual(before);
});

test('the new entry takes the indentation and the line ends of the file, and the rest keeps its bytes', () => {
  const start = '\uFEFF{\r\n\t"big": 12345678901234567890, "mcpServers": {\r\n\t\t"caf\\u00e9":  {"args": [1.0]}';
  const end = '\r\n\t},\r\n\t"2": null\r\n}';
  const { init, bytesOf } = repository({ [SERVERS]: start + end });
  init();
  const added = `,\n\t\t"pasgraph": {\n\t\t\t"command": "node",\n\t\t\t"args": [\n\t\t\t\t"${SCRIPT}"\n\t\t\t]\n\t\t}`;
  expect(bytesOf(SERVERS).toString()).toBe(start + added.replaceAll('\n', '\r\n') + end);
});

const OTHER_HOOK = { matcher: 'Bash', hooks: [{ type: 'command', command: 'prüfen' }] };
const SETTINGS = { model: 'x', hooks: { Stop: [], PreToolUse: [OTHER_HOOK] } };

test.each([
  ['on one line', JSON.stringify(SETTINGS), 'utf8'],
  ['with a key twice', `{"hooks": 1,\n${JSON.stringify(SETTINGS, null, 4).slice(1)}`, 'utf8'],
  ['in ANSI', JSON.stringify(SETTINGS, null, 2), 'latin1'],
  ['in UTF-16', `\uFEFF${JSON.stringify(SETTINGS, null, 2)}`, 'utf16le'],
] as const)('settings %s keep their other hooks and keys', (_, text, encoding) => {
  const { init, bytesOf } = repository({ [HOOKS]: Buffer.from(text, encoding) });
  expect(init().status).toBe(0);
  const after = bytesOf(HOOKS).toString(encoding);
  const ours = { matcher: expect.any(String), hooks: [expect.objectContaining({ args: [SCRIPT, '--hook'] })] };
  expect(JSON.parse(after.trim())).toEqual({ model: 'x', hooks: { Stop: [], PreToolUse: [OTHER_HOOK, ours] } });
  expect([after[0], after.includes('\n')]).toEqual([text[0], text.includes('\n')]);
});

test.each(['', ' \n', '{}', '{"mcpServers": null}', '{"mcpServers": {"pasgraph": {}}}'])('%j is filled in', (text) => {
  const { init, jsonOf } = repository({ [SERVERS]: text });
  init();
  expect(jsonOf(SERVERS)).toEqual({ mcpServers: { pasgraph: { command: 'node', args: [SCRIPT] } } });
});

test('a moved installation gets its new path, and options replace only their namesakes', () => {
  const old = 'C:\\old\\dist\\pasgraph.js';
  const args = ['--max-old-space-size=8000', old, '--define', 'A', '--platform=Win64', '--define', 'B'];
  const { init, jsonOf } = repository({
    [SERVERS]: JSON.stringify({ mcpServers: { pasgraph: { command: 'node', args, env: { A: '1' } } } }),
    [HOOKS]: JSON.stringify({ hooks: { PreToolUse: [{ hooks: [{ command: 'node', args: [old, '--hook'] }] }] } }),
  });
  const { stdout } = init(['--project', '../App.dproj', '--define', 'LOUD', '--readonly', '--log', 'none'], 'lib');
  expect(stdout).toMatch(/updated the server.*updated the hook.*Win64/s);
  const options = '--define LOUD --platform=Win64 --project App.dproj --log none --readonly'.split(' ');
  expect(jsonOf(SERVERS).mcpServers.pasgraph).toEqual({
    command: 'node',
    args: [args[0], SCRIPT, ...options],
    env: { A: '1' },
  });
  expect(jsonOf(HOOKS).hooks.PreToolUse).toEqual([{ hooks: [{ command: 'node', args: [SCRIPT, '--hook'] }] }]);
});

test('an earlier hook comes to guard edits, and no other hook gets more tools', () => {
  const matcher = '^(Grep|Bash|PowerShell|mcp__pasgraph__.*)$';
  const ours = { type: 'command', command: 'node', args: [SCRIPT, '--hook'] };
  const { root, init, jsonOf } = repository();
  const updated = (group: object) => {
    writeFiles(root, { [HOOKS]: JSON.stringify({ hooks: { PreToolUse: [group] } }) });
    expect(init().stdout).toContain('updated the hook');
    return jsonOf(HOOKS).hooks.PreToolUse;
  };
  expect(updated({ matcher, hooks: [ours] })).toEqual([
    { matcher: expect.stringContaining('|Edit|MultiEdit|Write|'), hooks: [ours] },
  ]);
  const shared = { matcher, hooks: [...OTHER_HOOK.hooks, ours] };
  expect(updated(shared)).toEqual([shared, { matcher: '^(Edit|MultiEdit|Write)$', hooks: [ours] }]);
  const own = { matcher: 'Grep|Edit', hooks: [ours] };
  expect(updated(own)).toEqual([own, { matcher: '^(MultiEdit|Write)$', hooks: [ours] }]);
  expect(init().stdout).toContain('hook already');
});

test("entries of the user's own making stay", () => {
  const files = {
    [SERVERS]: '{"mcpServers":{"pasgraph":{"type":"http","url":"http://127.0.0.1:7437/mcp"}}}',
    [HOOKS]: '{"hooks":{"PreToolUse":[{"hooks":[{"command":"npx pasgraph --hook"}]}]}}',
  };
  const { init, bytesOf } = repository(files);
  expect(init()).toMatchObject({ status: 0, stdout: expect.stringMatching(/server.*kept.*hook.*kept/s) });
  expect([SERVERS, HOOKS].map((name) => bytesOf(name).toString())).toEqual(Object.values(files));
});

test.each([
  ['{\n"hooks": {', 'line 2'],
  ['{\n\n// none\n}', 'line 3: invalid comment'],
  ['{"a": 1,}', 'not valid JSON'],
  ['[]', 'no JSON object'],
  ['{"hooks": []}', 'an object as "hooks"'],
  ['{"hooks": {"PreToolUse": {}}}', 'a list as "PreToolUse"'],
])('%j is refused, and neither file is written', (text, cause) => {
  const { init, has, bytesOf } = repository({ [HOOKS]: text });
  const { status, stderr } = init();
  expect([status, stderr]).toEqual([2, expect.stringMatching(new RegExp(`settings\\.json.*${cause}`))]);
  expect([has(SERVERS), bytesOf(HOOKS).toString()]).toEqual([false, text]);
});

test('an option that the server would refuse is not registered', () => {
  const { init, has } = repository();
  expect(init(['--platform', 'Amiga500'])).toMatchObject({ status: 2, stderr: expect.stringContaining('Win64') });
  expect(has(SERVERS)).toBe(false);
});

test('a link stays a link, and its file keeps its permissions', ({ skip }) => {
  skip(process.platform === 'win32', 'Windows has no modes, and few users may make links');
  const { root, init, jsonOf } = repository({ 'shared.json': '{}' });
  fs.chmodSync(path.join(root, 'shared.json'), 0o600);
  fs.symlinkSync('shared.json', path.join(root, SERVERS));
  init();
  expect(jsonOf('shared.json')).toHaveProperty('mcpServers.pasgraph');
  expect(fs.statSync(path.join(root, 'shared.json')).mode & 0o777).toBe(0o600);
});

const CURSOR = '.cursor/mcp.json';
const VS_CODE = '.vscode/mcp.json';
const GEMINI = '.gemini/settings.json';
const CODEX = '.codex/config.toml';
const OTHER_CLIENTS = ['cursor', 'vscode', 'gemini', 'codex'].flatMap((name) => ['--client', name]);

function keepsInOrder(after: string, before: string): boolean {
  let kept = 0;
  for (const character of after) if (character === before[kept]) kept++;
  return kept === before.length;
}

test('other clients get their own shape of entry, and comments stay where they are', () => {
  const files = {
    [CURSOR]: '{\r\n\t"mcpServers": { // none yet\r\n\t}\r\n}',
    [VS_CODE]: '{\n  /* ours */ "servers": {\n    "a": { "url": "http://a" }, // first\n  },\n}\n',
    [GEMINI]: '{\n  "ui": {} // dark\n}\n',
    [CODEX]: '# grün\r\nnotes = """\r\n[mcp_servers.pasgraph]\r\n"""\r\n[mcp_servers.a]\r\ncommand = \'a\' # first',
  };
  const { root, init, has, bytesOf } = repository(files);
  const textOf = (name: string) => bytesOf(name).toString();
  expect(init([...OTHER_CLIENTS, '--project', '../App.dproj'], 'lib')).toMatchObject({ status: 0, stderr: '' });
  const entry = (folder: string) => ({ command: 'node', args: [SCRIPT, '--project', `${folder}App.dproj`] });
  const inEditor = { type: 'stdio', ...entry(`\${workspaceFolder}/`) };
  const errors = [];
  const read = (name: string) => parse(textOf(name), errors, { allowTrailingComma: name === VS_CODE });
  expect([CURSOR, VS_CODE, GEMINI].map(read)).toEqual([
    { mcpServers: { pasgraph: inEditor } },
    { servers: { a: { url: 'http://a' }, pasgraph: inEditor } },
    { ui: {}, mcpServers: { pasgraph: entry('') } },
  ]);
  expect(getStaticTOMLValue(parseTOML(textOf(CODEX))).mcp_servers).toEqual({
    a: { command: 'a' },
    pasgraph: { ...entry(`${root.replaceAll('\\', '/')}/`), tool_timeout_sec: 600 },
  });
  expect([errors, has(SERVERS), has(HOOKS)]).toEqual([[], false, false]);
  for (const [name, text] of Object.entries(files)) expect(keepsInOrder(textOf(name), text), name).toBe(true);
  expect(textOf(GEMINI)).toContain('"ui": {}, // dark\n');
  expect(textOf(CURSOR) + textOf(CODEX)).not.toMatch(/[^\r]\n/);
  expect(init(OTHER_CLIENTS).stdout.match(/has the server already/g)).toHaveLength(4);
});

test("a moved installation changes only its path in Codex's file, and nothing is written at a comment's cost", () => {
  const toml = (script: string) =>
    `[mcp_servers]\n"pasgraph".command = 'node'\npasgraph.args = [\n  ${script}, # ours\n]\n`;
  const { root, init, has, bytesOf } = repository({ [CODEX]: toml(String.raw`'C:\old\pasgraph.js'`) });
  expect(init(['--client', 'codex']).stdout).toContain('updated the server');
  expect(bytesOf(CODEX).toString()).toBe(toml(`"${SCRIPT}"`));
  for (const [text, cause] of [
    [toml('"pasgraph.js"'), 'a comment inside mcp_servers.pasgraph.args'],
    ['a = 1\nb = ?\n', 'not valid TOML at line 2'],
    ['mcp_servers = { a = {} }', 'cannot take the entry'],
  ]) {
    writeFiles(root, { [CODEX]: text });
    expect(init([...OTHER_CLIENTS, '--readonly'])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    expect([has(CURSOR), bytesOf(CODEX).toString()]).toEqual([false, text]);
  }
  expect(init(['--client', 'emacs'])).toMatchObject({ status: 2, stderr: expect.stringContaining('cursor, vscode') });
});
