// Installs the package outside the checkout, in each way that users do, and makes it do its main job.
// `npm run check-package` tries all ways; name `pack`, `git` or `dependency` to choose. The last two take the last commit.
import assert from 'node:assert/strict';
import { execFileSync, execSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const ROOT = path.dirname(path.dirname(fileURLToPath(import.meta.url)));
const OUTPUT = { encoding: 'utf8', stdio: ['pipe', 'pipe', 'inherit'] };

function npm(words, cwd) {
  assert(process.env.npm_execpath, 'Start this with: npm run check-package');
  // What `npm run` exports would tie the inner npm to this checkout.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_config_\w*prefix$/i.test(name)));
  return execFileSync(process.execPath, [process.env.npm_execpath, ...words], { ...OUTPUT, cwd, env });
}

function gitUrl() {
  const commit = execFileSync('git', ['rev-parse', 'HEAD'], { ...OUTPUT, cwd: ROOT }).trim();
  return `git+${pathToFileURL(ROOT)}#${commit}`;
}

function installGlobally(source, scratch) {
  const prefix = path.join(scratch, 'global');
  npm(['install', '--global', '--prefix', prefix, source], scratch);
  return process.platform === 'win32' ? prefix : path.join(prefix, 'bin');
}

/** Each gives the folder with the `pasgraph` command. */
const WAYS = {
  pack(scratch) {
    npm(['pack', '--pack-destination', scratch], ROOT);
    const archive = fs.readdirSync(scratch).find((name) => name.endsWith('.tgz'));
    return installGlobally(path.join(scratch, archive), scratch);
  },
  git: (scratch) => installGlobally(gitUrl(), scratch),
  dependency(_scratch, work) {
    fs.writeFileSync(path.join(work, 'package.json'), '{ "private": true }');
    npm(['install', gitUrl()], work);
    return path.join(work, 'node_modules', '.bin');
  },
};

/** Enough source for the worker threads to start. */
function writeLargeUnits(folder) {
  for (let unit = 0; unit < 24; unit++) {
    const routines = Array.from({ length: 800 }, (_, step) => `procedure Step${step}; begin TOrder.Create.Free; end;`);
    const text = `unit Bulk${unit};\ninterface\nimplementation\nuses Shop.Orders;\n${routines.join('\n')}\nend.\n`;
    fs.writeFileSync(path.join(folder, `Bulk${unit}.pas`), text);
  }
}

async function checkMainJob(commands, work, home) {
  // Only Node and pasgraph are on the PATH, and nothing is written to the user's folders.
  const PATH = [commands, path.dirname(process.execPath)].join(path.delimiter);
  const env = { PATH, HOME: home, LOCALAPPDATA: home };
  const pasgraph = (words, input) => execSync(`pasgraph ${words}`, { ...OUTPUT, cwd: work, env, input });
  const jsonOf = (name) => JSON.parse(fs.readFileSync(path.join(work, name), 'utf8'));

  assert.match(pasgraph('--call callers symbol=TOrder.Save'), /^4 calls of TOrder\.Save/);
  assert.match(pasgraph('--call definition symbol=TForm'), /Vcl\.Forms/);
  writeLargeUnits(path.join(work, 'shared'));
  assert.match(pasgraph('index'), /30 own.*100\.0 %/s);

  pasgraph('init');
  const [hook] = jsonOf('.claude/settings.json').hooks.PreToolUse[0].hooks;
  const input = JSON.stringify({ session_id: 'check', cwd: work, tool_name: 'Grep', tool_input: { pattern: 'Save' } });
  const words = hook.args.map((word) => word.replace(/\$\{CLAUDE_PROJECT_DIR\}/, () => work));
  const denial = JSON.parse(execFileSync(hook.command, words, { ...OUTPUT, cwd: home, env, input }));
  const [, name, call] = /^(\w+) (\{.*\})$/m.exec(denial.hookSpecificOutput.permissionDecisionReason);

  const client = new Client({ name: 'check', version: '1' });
  await client.connect(new StdioClientTransport({ ...jsonOf('.mcp.json').mcpServers.pasgraph, cwd: work, env }));
  try {
    const { content } = await client.callTool({ name, arguments: JSON.parse(call) });
    assert.match(content[0].text, /3 references to TOrder\.Save/);
  } finally {
    await client.close();
  }
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS);
for (const way of chosen) {
  assert(Object.hasOwn(WAYS, way), `Unknown way ${way}. Ways: ${Object.keys(WAYS).join(', ')}`);
  const scratch = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'pasgraph-package-')));
  const work = path.join(scratch, 'my shop');
  fs.cpSync(path.join(ROOT, 'example'), work, { recursive: true });
  console.log(`${way}: installing in ${scratch}, which is kept if the check fails`);
  await checkMainJob(WAYS[way](scratch, work), work, scratch);
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  console.log(`${way}: the command line, the workers, init, the hook and the server work on Node ${process.version}`);
}
