// Drives the built program as its users do: by command line, and as an MCP server.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { inScratchFolder, jsonLines, run, sum } from './measure.mjs';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const ENTRY = path.resolve(ROOT, process.env.PASGRAPH_DIST ?? 'dist', 'pasgraph.js');
const PATIENCE_MS = 30 * 60_000;
const POLL_MS = 500;
/** A `limit` that cuts nothing. */
export const EVERY_ROW = 1_000_000;

/** The count in the headers of a `references` answer, which has one for each overload. */
export function referenceCount(text) {
  const headers = [...text.matchAll(/^([\d,]+) references? to /gm)];
  if (headers.length === 0) throw new Error(`this answer has no count of references: ${text.slice(0, 300)}`);
  return sum(headers.map(([, digits]) => Number(digits.replaceAll(',', ''))));
}

/** One project with one cache. `node` holds options for Node itself, and `entry` names another build. */
export class Pasgraph {
  constructor(project, cache, { node = [], env = {}, entry = ENTRY } = {}) {
    if (!fs.existsSync(entry)) throw new Error(`${entry} is missing: run npm run build`);
    this.cache = cache;
    this.words = [...node, entry, '--project', project, '--cache-dir', cache, '--data-dir', path.join(cache, 'data')];
    this.env = { ...process.env, ...env };
  }

  static withEmptyCache(project, work, options) {
    return inScratchFolder((cache) => work(new Pasgraph(project, cache, options)));
  }

  index() {
    return run(process.execPath, [...this.words, 'index'], { env: this.env });
  }

  /** With its log, if a process has left one. */
  indexBytes() {
    const names = fs.readdirSync(this.cache).filter((name) => name.includes('.sqlite'));
    return sum(names.map((name) => fs.statSync(path.join(this.cache, name)).size));
  }

  /** One call in a process of its own; `ms` is the whole process's. */
  call(tool, input) {
    const words = [...this.words, '--json', '--call', tool, JSON.stringify(input)];
    const { ms, stdout } = run(process.execPath, words, { env: this.env });
    return { ...jsonLines(stdout)[0], ms };
  }

  /** Several calls in one process; each answer's `ms` is its own. */
  script(calls, flags = []) {
    const input = calls.map((call) => `${call.tool} ${JSON.stringify(call.input)}\n`).join('');
    const words = [...this.words, ...flags, '--json', '--script', '-'];
    const { stdout, stderr, ms } = run(process.execPath, words, { env: this.env, input });
    return { answers: jsonLines(stdout), stderr, ms };
  }

  async serve(work) {
    const client = new Client({ name: 'bench', version: '1' });
    await client.connect(new StdioClientTransport({ command: process.execPath, args: this.words, env: this.env }));
    try {
      return await work(new Server(client));
    } finally {
      await client.close();
    }
  }
}

class Server {
  constructor(client) {
    this.client = client;
  }

  /** `ms` is the round trip that a client sees. */
  async call(tool, input) {
    const start = performance.now();
    const result = await this.client.callTool({ name: tool, arguments: input }, { timeout: PATIENCE_MS });
    const ms = performance.now() - start;
    const text = result.content.map((part) => part.text).join('\n');
    if (result.isError) throw new Error(`${tool} ${JSON.stringify(input)} failed: ${text}`);
    return { ms, text };
  }

  /** Waits until the background has nothing left to bind. */
  async settle() {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      const { text } = await this.call('status', {});
      if (text.includes('all own units are bound')) return;
      if (Date.now() > deadline) throw new Error(`the server does not finish binding:\n${text}`);
      await sleep(POLL_MS);
    }
  }
}
