// The direct calls of a corpus, as Free Pascal binds them. Only calls whose place and target are certain are kept.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { groupBy } from '../lib/collections.mjs';
import { compilerArguments, FPC } from '../lib/corpora.mjs';
import { withScratchFolder } from '../lib/pasgraph.mjs';
import { demangle, readAssembler } from './assembler.mjs';
import { findHeader, findSite } from './tokens.mjs';

// {$mode objfpc} and {$mode delphi} undo -Si-, and an inlined body would lend its calls to the caller's line. This
// macro switches inlining off at every `inline` directive; fpc stops expanding it at its nesting limit.
const NO_INLINE = ['-Sm', '-dinline:={$inline off}inline'];

function compileToAssembler(corpus, folder) {
  const flags = ['-O-', '-gw2', '-a', '-s', '-B', '-v0e', '-l-', ...NO_INLINE, `-FU${folder}`, `-FE${folder}`];
  const run = spawnSync(FPC, [...compilerArguments(corpus), ...flags], { encoding: 'utf8', maxBuffer: 1 << 28 });
  if (run.status !== 0) throw new Error(`fpc failed: ${run.error?.message ?? run.stdout.slice(-2000) + run.stderr}`);
}

/** By symbol. A header that two different bodies claim is left out. */
function findTargets(routines) {
  const all = [...routines].flatMap(([symbol, body]) => {
    const { scope, name } = demangle(symbol) ?? {};
    if (!name) return [];
    return {
      symbol,
      scope,
      name,
      file: body.file,
      body: `${body.line}:${body.column}`,
      header: findHeader(body, name),
    };
  });
  const differ = (same) => same.some(({ body }) => body !== same[0].body);
  for (const same of groupBy(all, ({ scope, name }) => `${scope} ${name}`).values())
    for (const routine of same) routine.overloaded = differ(same);
  const certain = [...groupBy(all, ({ header }) => header)].filter(([header, same]) => header && !differ(same));
  return new Map(certain.flatMap(([, same]) => same.map((routine) => [routine.symbol, routine])));
}

function bind(routines, calls) {
  const targets = findTargets(routines);
  const rows = [];
  const named = calls.map((call) => ({ name: demangle(call.symbol)?.name, ...call })).filter(({ name }) => name);
  for (const same of groupBy(named, ({ file, line, name }) => `${file}:${line}:${name}`).values()) {
    const { file, line, name, symbol } = same[0];
    const target = targets.get(symbol);
    // A line that is compiled several times (generics, includes) must bind the same way each time.
    if (!target || same.some((call) => targets.get(call.symbol)?.header !== target.header)) continue;
    const site = findSite(file, line, name);
    if (!site) continue;
    rows.push({
      file,
      line,
      column: site.column,
      name: site.text,
      targetFile: target.file,
      targetLine: target.header.line,
      overloaded: target.overloaded,
      generic: same.some(({ caller }) => /\$\d+\$CRC/.test(caller.split('_$$_')[0])),
    });
  }
  return rows.sort((a, b) => (a.file < b.file ? -1 : a.file > b.file ? 1 : a.line - b.line || a.column - b.column));
}

function callsByCompiling(corpus) {
  return withScratchFolder((folder) => {
    compileToAssembler(corpus, folder);
    const routines = new Map();
    const calls = [];
    for (const name of fs.readdirSync(folder).filter((one) => one.endsWith('.s')))
      readAssembler(fs.readFileSync(path.join(folder, name), 'utf8'), routines, calls);
    return bind(routines, calls);
  });
}

/**
 * `file`, `line`, `column` (in bytes) and `name` are the callee's name at the call; `targetFile` and `targetLine` its
 * body's header. They are kept in the corpus's folder, as calls.jsonl.
 */
export async function compilerCalls(corpus) {
  const file = path.join(corpus.folder, 'calls.jsonl');
  if (!fs.existsSync(file)) {
    const calls = await callsByCompiling(corpus);
    if (calls.length === 0) throw new Error(`The compiler's output for ${corpus.name} shows no calls.`);
    fs.writeFileSync(file, calls.map((call) => `${JSON.stringify(call)}\n`).join(''));
  }
  const lines = fs.readFileSync(file, 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}
