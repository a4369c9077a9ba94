// Holds the directions in which the layers may import each other.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = path.join(import.meta.dirname, '..', 'src');
const FACADE = 'indexer/index.ts';
const LEAVES = ['base', 'indexer/language', 'bundle.ts', 'package-root.ts'];

const inIndexer = (names: string) => names.split(' ').map((name) => `indexer/${name}`);
const MAY_IMPORT: Record<string, string[]> = {
  base: [],
  'indexer/language': [],
  'indexer/source': [],
  'indexer/project': inIndexer('source tokens'),
  'indexer/preprocess': inIndexer('source'),
  'indexer/tokens': inIndexer('preprocess'),
  'indexer/syntax': inIndexer('preprocess'),
  'indexer/forms': inIndexer('source'),
  'indexer/bind': inIndexer('syntax forms'),
  'indexer/check': inIndexer('syntax bind'),
  'indexer/assist': inIndexer('syntax bind'),
  'indexer/store': inIndexer('source preprocess syntax bind'),
  'indexer/graph': inIndexer('source project preprocess syntax forms bind check store'),
  'indexer/workspace': inIndexer('source project preprocess tokens syntax forms bind store graph api'),
  'indexer/api': inIndexer('source project preprocess tokens syntax forms bind check assist store graph workspace'),
  [FACADE]: inIndexer('source project preprocess tokens syntax forms bind assist store graph workspace api'),
  query: [FACADE],
  edit: [FACADE, 'query'],
  refactor: [FACADE, 'query', 'edit'],
  run: [FACADE, 'query'],
  remote: [FACADE, 'query', 'edit', 'run'],
  service: [FACADE, 'query', 'edit', 'refactor', 'run', 'remote'],
  mcp: ['service'],
  lsp: ['service'],
  hook: [],
  cli: ['service'],
  'main.ts': [],
  'commands.ts': ['service', 'mcp', 'lsp', 'cli'],
  'questions.ts': ['service', 'cli'],
};

/** What each outside package is for, and so who alone may load it. */
const OWNERS: Record<string, string> = {
  'better-sqlite3': 'base indexer/store',
  piscina: 'indexer/workspace',
  chokidar: 'indexer/workspace',
  'fast-xml-parser': 'indexer/project',
  '@modelcontextprotocol/': 'mcp',
  'vscode-languageserver': 'lsp',
  commander: 'cli',
  'vscode-jsonrpc': 'run',
  '@vscode/debugprotocol': 'run',
  'toml-eslint-parser': 'edit',
};

const layerOf = (file: string) => file.split('/', file.startsWith('indexer/') ? 2 : 1).join('/');

const modules = fs
  .readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => {
    const file = name.replaceAll('\\', '/');
    const text = fs.readFileSync(path.join(SOURCE, file), 'utf8');
    const resolved = (written: string) =>
      written.startsWith('.') ? path.posix.join(path.posix.dirname(file), written) : written;
    const matches = (pattern: RegExp) => [...text.matchAll(pattern)].map((match) => resolved(match[1]));
    const atOnce = matches(/^(?:import|export) (?!type )(?:[^;'=(]*? from )?'([^']+)'/gm);
    const later = matches(/(?:\bimport|createRequire\(import\.meta\.url\))\('([^']+)'\)/g);
    const types = matches(/^(?:import|export) type [^;'=]*? from '([^']+)'/gm);
    return { file, layer: layerOf(file), text, atOnce, imports: [...atOnce, ...later, ...types] };
  });

const layersWith = (pattern: RegExp) => [
  ...new Set(modules.filter(({ text }) => pattern.test(text)).map(({ layer }) => layer)),
];

function loadedWith(entry: string) {
  const loaded = new Set([entry]);
  for (const file of loaded)
    for (const next of modules.find((one) => one.file === file)?.atOnce ?? []) loaded.add(next);
  return [...loaded];
}

test('every source file belongs to a known layer', () => {
  expect(modules.filter(({ layer }) => !(layer in MAY_IMPORT || LEAVES.includes(layer)))).toEqual([]);
});

test('a layer imports only those below it, and the indexer is reached only through its facade', () => {
  const wrong = modules.flatMap(({ file, layer, imports }) => {
    const leaves = LEAVES.filter((leaf) => layer.startsWith('indexer/') || !leaf.startsWith('indexer/'));
    const allowed = [layer, ...(layer in MAY_IMPORT ? [...MAY_IMPORT[layer], ...leaves] : [])];
    const own = imports.filter((target) => target.endsWith('.ts'));
    return own.filter((target) => !allowed.includes(layerOf(target))).map((target) => `${file} -> ${target}`);
  });
  expect(wrong).toEqual([]);
});

test('the facade names each of its exports, and does not grow unnoticed', () => {
  const { text } = modules.find(({ file }) => file === FACADE);
  const names = [...text.matchAll(/^export (?:type )?\{([^}]*)\}/gm)].flatMap(([, list]) =>
    list.split(',').filter((name) => name.trim()),
  );
  expect(text).not.toMatch(/^export (?!(type )?\{)/m);
  // Before you raise it, see whether the logic belongs in the indexer, or the fact on a symbol or a unit.
  expect(names).toHaveLength(137);
});

test('snapshots, syntax nodes and scopes stay inside the indexer', () => {
  const internal =
    /(?<!\.)\.(snapshot|node|typeNode|outerScope|table|writtenTypes|implemented)\b|\b(node|table|scope)\b[^{}\n]*\}: (\w+Symbol|RoutineBody|Module)\b|\['node'\]|\b(symbol|module)\.(scope|outline|section)\b|\)\.section\b/g;
  const found = modules.flatMap(({ file, text }) => (text.match(internal) ?? []).map((match) => `${file}: ${match}`));
  expect(found).toContain('indexer/bind/symbols/symbols.ts: .node');
  expect(found.filter((one) => !one.startsWith('indexer/'))).toEqual([]);
  const exposed = modules.find(({ file }) => file === FACADE).imports;
  expect(exposed.filter((target) => /^indexer\/(syntax\/tree|store\/|workspace\/state\/)/.test(target))).toEqual([]);
});

test('front ends reach the service only through its entry and its table of options', () => {
  const imported = modules.filter(({ layer }) => layer !== 'service').flatMap(({ imports }) => imports);
  const entries = new Set(imported.filter((target) => target.startsWith('service/')));
  expect([...entries].sort()).toEqual(['service/index.ts', 'service/options.ts']);
});

test('a renderer holds no index and waits for nothing, so it cannot search', () => {
  const wording = modules.filter(({ file }) => /^service\/(render|answer)\//.test(file));
  const holders = wording.filter(({ text }) => /\b(Index|Workspace|await)\b/.test(text)).map(({ file }) => file);
  expect(holders.sort()).toEqual(['service/answer/sources.ts', 'service/answer/writer.ts']);
});

test('only a tool that has a deadline, builds or writes asks the workspace itself', () => {
  const tools = modules.filter(({ file }) => file.startsWith('service/tools/'));
  const ownRun = tools.filter(({ text }) => /^ {2}run:/m.test(text) && !/^ {2}effect:/m.test(text));
  expect(ownRun.map(({ file }) => file)).toEqual(['service/tools/status.ts']);
});

test.each(Object.entries(OWNERS))('%s is imported by %s alone', (name, owner) => {
  const users = modules.filter(({ imports }) => imports.some((target) => target.startsWith(name)));
  expect([...new Set(users.map(({ layer }) => layer))].sort().join(' ')).toBe(owner);
});

test('only syntax touches the parser, and only the store has SQL', () => {
  expect(layersWith(/WebAssembly\.|\.wasm'|\/grammar\//)).toEqual(['indexer/syntax']);
  expect(layersWith(/\b(SELECT .+ FROM|INSERT (OR \w+ )?INTO|DELETE FROM|CREATE TABLE)\b/)).toEqual(['indexer/store']);
});

test('one module makes every graph of units, for the disk and for overlays alike', () => {
  const makers = modules.filter(({ layer, text }) => layer !== 'indexer/graph' && /\b(walk|update)Graph\(/.test(text));
  expect(makers.map(({ file }) => file)).toEqual(['indexer/workspace/state/snapshot-builder.ts']);
});

test('source as it is written is lexed by the token layer alone', () => {
  const lexing = modules.filter(({ text }) => /\bnew Lexer\(/.test(text)).map(({ layer }) => layer);
  expect([...new Set(lexing)].sort()).toEqual(['indexer/preprocess', 'indexer/syntax', 'indexer/tokens']);
  // A pattern for `{...}` or `(*...*)` starts another lexer. Lazarus's scripts and a tool's lists are no sources.
  const matching = modules.filter(({ layer, text }) => layer !== 'hook' && /\\\{\[\^\}\]|\\\(\\\*[.[(]/.test(text));
  expect(
    matching
      .map(({ file }) => file)
      .filter((file) => !file.startsWith('indexer/preprocess/'))
      .sort(),
  ).toEqual(['indexer/project/lazarus/conditionals.ts', 'service/tools/edit.ts']);
});

test('refactorings only plan: one path encodes their edits and writes them', () => {
  const planning = modules.filter(({ layer }) => layer === 'refactor');
  const writing = /\bchangeOf\(|edit\/text\/encode|edit\/write\/(?!bounds)|\bfs\.(?!existsSync)/;
  expect(planning.filter(({ text }) => writing.test(text)).map(({ file }) => file)).toEqual([]);
  const callers = modules.filter(({ layer, text }) => layer !== 'edit' && /\b(changeOf|checkChange)\(/.test(text));
  expect(callers.map(({ file }) => file)).toEqual(['service/writing.ts']);
});

test('the binder does no I/O, not even through what it imports', () => {
  const loaded = modules.filter(({ layer }) => layer === 'indexer/bind').flatMap(({ file }) => loadedWith(file));
  expect(loaded).toContain('indexer/language/names.ts');
  expect(loaded.filter((target) => !/\.(ts|json)$/.test(target))).toEqual([]);
});

test('reading the command line does not load the indexer, and --call loads no protocol library', () => {
  expect(loadedWith('commands.ts')).toContain('commander');
  expect(loadedWith('commands.ts').filter((target) => target.startsWith('indexer/'))).toEqual([]);
  expect(loadedWith('cli/calls.ts')).toContain('indexer/store/connection.ts');
  expect(
    loadedWith('cli/calls.ts').filter((target) =>
      /^(@modelcontext|@valibot|vscode|jsonc|piscina|chokidar|better)/.test(target),
    ),
  ).toEqual([]);
});

const SENTENCE = String.raw`(?:\b(?:cause|reason|message|failure|refusal|caveat|gap)|\b(?:cause|diagnostic)Text\([^()]*\))`;
const READS_SENTENCE = new RegExp(
  [
    String.raw`${SENTENCE}\??\.(?:includes|startsWith|endsWith|indexOf|match|matchAll|search|replace|replaceAll)\(`,
    String.raw`\.(?:test|exec)\((?:\w+\??\.)*${SENTENCE}\)`,
    String.raw`${SENTENCE} [!=]== (?:[A-Z_]{2,}\b|['\x60][^'\x60]* )`,
  ].join('|'),
);

test.each([
  "cause?.includes('overload')",
  "error.message.replace(file, 'it')",
  'causeText(use.cause).startsWith(name)',
  '/not found/.test(problem.message)',
  'review.reason === FALLS_TO_OVERLOAD',
  "failure !== 'it is too large'",
])('%s counts as reading a sentence', (code) => {
  expect(code).toMatch(READS_SENTENCE);
});

test('no logic reads the words of a cause, a problem or a refusal', () => {
  const readers = modules.flatMap(({ file, text }) =>
    text.split('\n').flatMap((line) => (READS_SENTENCE.test(line) ? `${file}: ${line.trim()}` : [])),
  );
  // The command line takes commander's own prefix off its messages.
  expect(readers).toEqual([expect.stringMatching(/^cli\/.*\^error: /)]);
});

test('the binder, the parser and the store put nothing into words', () => {
  const wording = layersWith(/\b(cause|diagnostic)Text\(/);
  expect(wording).toContain('service');
  expect(wording.filter((layer) => inIndexer('bind assist syntax store').includes(layer))).toEqual([]);
});
