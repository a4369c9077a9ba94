// Types into HeidiSQL's largest unit in the language server, and compares the answers' times with a body edit's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { createProtocolConnection } from 'vscode-languageserver-protocol/node';
import { curveOf, probed } from './scale/memory.mjs';
import { inScratchFolder, median, medianMs, repeat } from './support/measure.mjs';
import { referenceCount } from './support/pasgraph.mjs';
import { duration, megabytes, number, printHeading, printTable, progress, verdict } from './support/report.mjs';

const PROJECT = 'packages/Delphi12.3/heidisql.dproj';
const UNIT = 'source/main.pas';
const ROUTINE = 'procedure TMainForm.actCopyOrCutExecute(';
const METHOD = 'ShowStatusMsg';
const STATEMENT = `Self.${METHOD}(SenderName, 1);`;
const TARGET = { times: 2, growth: 1.1 };
/** Long enough for the watcher to have started whatever it will after an edit. */
const PAUSE_MS = 500;
/** For an editor that always gets the whole check. */
const WHOLE_KEYSTROKES = 2 * STATEMENT.length;

/** The number of the body's first line, from 0. */
function bodyStartIn(lines) {
  const header = lines.findIndex((line) => line.startsWith(ROUTINE));
  if (header < 0) throw new Error(`${UNIT} lacks ${ROUTINE}`);
  return lines.findIndex((line, i) => i > header && line.startsWith('begin')) + 1;
}

async function bodyEditMs(server, file, runs) {
  const ask = () => server.call('references', { symbol: `TMainForm.${METHOD}` });
  const before = referenceCount((await ask()).text);
  const answers = await repeat(runs, async (i) => {
    await sleep(PAUSE_MS);
    await server.settle();
    const lines = fs.readFileSync(file, 'utf8').split('\n');
    fs.writeFileSync(file, lines.toSpliced(bodyStartIn(lines), 0, STATEMENT).join('\n'));
    const answer = await ask();
    if (referenceCount(answer.text) !== before + i + 1) throw new Error(`an edit was missed:\n${answer.text}`);
    return answer;
  });
  return medianMs(answers);
}

async function withLanguageServer({ words, env }, { profile, refreshSupport }, work) {
  const profiling = profile ? ['--cpu-prof', '--cpu-prof-dir', profile] : [];
  const server = spawn(process.execPath, [...profiling, ...words, '--lsp'], {
    env,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const connection = createProtocolConnection(server.stdout, server.stdin);
  const exited = once(server, 'exit').finally(() => connection.dispose());
  connection.onRequest('workspace/diagnostic/refresh', () => null);
  connection.listen();
  try {
    const capabilities = { textDocument: { diagnostic: {} }, workspace: { diagnostics: { refreshSupport } } };
    await connection.sendRequest('initialize', { processId: process.pid, rootUri: null, capabilities });
    await connection.sendNotification('initialized', {});
    return await work(connection);
  } finally {
    server.stdin.end();
    await exited;
  }
}

async function type(connection, file, keystrokes, memory, firstTag = 0) {
  const text = fs.readFileSync(file, 'utf8').replace(/^\ufeff/, '');
  const [textDocument, line] = [{ uri: pathToFileURL(file).href }, bodyStartIn(text.split('\n'))];
  const errorCount = async () => {
    const { items } = await connection.sendRequest('textDocument/diagnostic', { textDocument });
    return items.filter(({ range }) => Math.abs(range.start.line - line) <= 1).length;
  };
  await connection.sendNotification('textDocument/didOpen', {
    textDocument: { ...textDocument, languageId: 'pascal', version: 0, text },
  });
  if ((await errorCount()) > 0) throw new Error('the body has a problem before any keystroke');

  return repeat(keystrokes, async (i) => {
    const typed = STATEMENT.slice(0, (i % STATEMENT.length) + 1);
    const written = `Tag := ${firstTag + Math.floor(i / STATEMENT.length)}; ${typed}`;
    const complete = async () => {
      const position = { line, character: written.length };
      const found = await connection.sendRequest('textDocument/completion', { textDocument, position });
      const isAtMethod = typed.length > 'Self.'.length && `Self.${METHOD}`.startsWith(typed);
      if (isAtMethod && !found?.items.some(({ label }) => label === METHOD))
        throw new Error(`no ${METHOD} after ${typed}`);
    };
    const check = async () => {
      const count = await errorCount();
      if (typed === STATEMENT ? count > 0 : typed.includes('(') && count === 0)
        throw new Error(`${count} problems after ${typed}`);
    };
    const isCheckFirst = (i + Math.floor(i / STATEMENT.length) * (STATEMENT.length + 1)) % 2 === 1;
    const [first, second] = isCheckFirst ? [check, complete] : [complete, check];
    const range = { start: { line, character: 0 }, end: { line: line + 1, character: 0 } };
    const start = performance.now();
    await connection.sendNotification('textDocument/didChange', {
      textDocument: { ...textDocument, version: i + 1 },
      contentChanges: [{ range, text: `${written}\n` }],
    });
    await first();
    const ms = performance.now() - start;
    await second();
    return { isCheckFirst, ms, bothMs: performance.now() - start, ...memory() };
  });
}

function report({ bodyMs, steps, wholeSteps, cacheBefore, cacheAfter }) {
  const row = (title, ms) => ({
    'After a keystroke': title,
    Median: duration(ms),
    'Body edit to answer': duration(bodyMs),
    Ratio: `${number(ms / bodyMs, 2)} times`,
    Target: `${TARGET.times} times`,
    Holds: verdict(ms <= TARGET.times * bodyMs),
  });
  printTable([
    row('Completion', medianMs(steps.filter(({ isCheckFirst }) => !isCheckFirst))),
    row('Diagnostics, first answer', medianMs(steps.filter(({ isCheckFirst }) => isCheckFirst))),
    row('Both, one after the other', median(steps.map(({ bothMs }) => bothMs))),
    row('Diagnostics, whole check', medianMs(wholeSteps.filter(({ isCheckFirst }) => isCheckFirst))),
  ]);
  const curve = curveOf(steps.map(({ resident }) => resident));
  const growth = curve.at(-1) / (curve[1] ?? curve[0]);
  printTable([
    {
      'Resident memory, by tenths': curve.map(megabytes).join(', '),
      Growth: `${number(growth, 2)} times`,
      Target: `${TARGET.growth} times`,
      Holds: verdict(growth <= TARGET.growth),
      Cache: `${megabytes(cacheBefore)} to ${megabytes(cacheAfter)}`,
    },
  ]);
}

export function measureEditor(clone, { keystrokes, runs, profile }) {
  if (!fs.existsSync(path.join(clone, PROJECT)))
    throw new Error(`${clone} is no clone of HeidiSQL: it lacks ${PROJECT}`);
  printHeading('Editor', `${number(keystrokes)} keystrokes in HeidiSQL's ${UNIT}; ${runs} body edits.`);
  return inScratchFolder((root) => {
    for (const folder of ['source', 'components', 'packages'])
      fs.cpSync(path.join(clone, folder), path.join(root, folder), { recursive: true });
    fs.mkdirSync(path.join(root, '.git'));
    const file = path.join(root, UNIT);
    return probed(path.join(root, PROJECT), async (pasgraph, memory) => {
      progress('indexing a copy');
      pasgraph.index();
      progress('body edits');
      const bodyMs = await pasgraph.serve((server) => bodyEditMs(server, file, runs));
      const cacheBefore = pasgraph.indexBytes();
      progress('keystrokes');
      const steps = await withLanguageServer(pasgraph, { profile, refreshSupport: true }, (connection) =>
        type(connection, file, keystrokes, memory),
      );
      const cacheAfter = pasgraph.indexBytes();
      progress('whole checks');
      const wholeSteps = await withLanguageServer(pasgraph, { profile, refreshSupport: false }, (connection) =>
        type(connection, file, Math.min(keystrokes, WHOLE_KEYSTROKES), memory, keystrokes),
      );
      report({ bodyMs, steps, wholeSteps, cacheBefore, cacheAfter });
    });
  });
}
