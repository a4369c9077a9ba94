// Stands in for csm101's adapter for Delphi, with the capabilities and messages that its documents and manifest give.
// Under the name `c-adapter.mjs`, it is an adapter that knows no Pascal.
// It plays a fixed run of Till.dpr, and writes each request into `requests.jsonl`.
import fs from 'node:fs';
import path from 'node:path';
import { StreamMessageReader, StreamMessageWriter } from 'vscode-jsonrpc/node';

const isDelphi = path.basename(process.argv[1]) !== 'c-adapter.mjs';
const writer = new StreamMessageWriter(process.stdout);
const send = (message) => writer.write({ seq: 0, ...message });
const event = (name, body) => send({ type: 'event', event: name, body });

const TRACE = [
  ...[1, 2, 3].map((Day) => ({ line: 10, Day })),
  { line: 12, Day: 3, raises: ['EConvertError', 'no number'] },
  { line: 13, Day: 3 },
  { line: 14, Day: 3, raises: ['EAccessViolation', 'Access violation at $401000 reading address $8'] },
];
let [root, step, lines, total, isPaused] = ['', -1, [], 40, false];
const now = () => TRACE[step];
const number = (value) => (isDelphi ? `${value}  (0x${value.toString(16)})` : String(value));

function run(stopsAtOnce) {
  for (step++; now(); step++) {
    const text = now().raises?.join(': ');
    const reason = text ? 'exception' : lines.includes(now().line) ? 'breakpoint' : stopsAtOnce && 'step';
    if (reason) return event('stopped', { reason, threadId: 7, allThreadsStopped: true, description: text, text });
  }
  event('output', { category: 'console', output: 'Symbols unloaded\n' });
  event('output', { category: 'stdout', output: `total=${total}\n` });
  event('exited', { exitCode: 217 });
  event('terminated');
}

function evaluate({ expression }) {
  const day = /^Day = (\d+)$/.exec(expression)?.[1];
  if (day && isDelphi) return { result: Number(day) === now().Day ? 'True' : 'False', variablesReference: 0 };
  const value = { day: now().Day, total }[expression.toLowerCase()];
  if (value === undefined) throw new Error(`<${expression}: not found>`);
  return { result: number(value), variablesReference: 0 };
}

const ANSWERS = {
  initialize: () => ({
    supportsConfigurationDoneRequest: true,
    supportsEvaluateForHovers: true,
    supportsExceptionInfoRequest: true,
    supportsSetVariable: true,
    supportsDataBreakpoints: true,
    exceptionBreakpointFilters: (isDelphi ? ['delphi', 'av', 'all', 'unhandled'] : []).map((filter) => ({
      filter,
      label: filter,
    })),
  }),
  launch: ({ sourceRoot }) => {
    root = sourceRoot;
  },
  attach: ({ sourceRoot }) => {
    [root, step, isPaused] = [sourceRoot, 0, true];
  },
  setBreakpoints: ({ breakpoints }) => {
    lines = breakpoints.map(({ line }) => line);
    return { breakpoints: lines.map((line, id) => ({ id, line, verified: true })) };
  },
  threads: () => ({ threads: [{ id: 7, name: 'Main' }] }),
  stackTrace: () => ({
    stackFrames: [
      {
        id: 0,
        name: 'Till.Sell',
        line: now().line,
        column: 1,
        source: { name: 'Till.dpr', path: 'C:\\Work\\TILL.DPR' },
      },
      { id: 1, name: 'Till', line: 17, column: 1, source: { name: 'Till.dpr', path: path.join(root, 'Till.dpr') } },
    ],
  }),
  scopes: () => ({
    scopes: ['Locals', 'Registers'].map((name, at) => ({ name, variablesReference: at + 1, expensive: false })),
  }),
  variables: ({ variablesReference }) => ({
    variables: Object.entries(variablesReference === 1 ? { DAY: now().Day, TOTAL: total } : { RIP: 4096 }).map(
      ([name, value]) => ({ name, value: number(value), variablesReference: 0 }),
    ),
  }),
  evaluate,
  setVariable: ({ value }) => {
    total = Number(value);
    return { value };
  },
  exceptionInfo: () => {
    const [typeName, message] = now().raises;
    return { exceptionId: typeName, description: message, breakMode: 'always', details: { typeName, message } };
  },
  dataBreakpointInfo: ({ name }) => ({ dataId: name, description: name }),
  setDataBreakpoints: ({ breakpoints }) => ({ breakpoints: breakpoints.map(() => ({ verified: true })) }),
};
const AFTERWARDS = {
  initialize: () => event('initialized'),
  configurationDone: () => isPaused || run(false),
  continue: () => run(false),
  next: () => run(true),
  pause: () => event('stopped', { reason: 'pause', threadId: 7 }),
  disconnect: () => process.exit(),
};

new StreamMessageReader(process.stdin).listen(async ({ seq, command, arguments: args }) => {
  const response = { type: 'response', request_seq: seq, command };
  try {
    const body = ANSWERS[command]?.(args);
    if (root)
      fs.appendFileSync(
        path.join(root, '..', 'requests.jsonl'),
        `${JSON.stringify({ command, pid: process.pid, args })}\n`,
      );
    await send({ ...response, success: true, body });
  } catch ({ message }) {
    await send({ ...response, success: false, message });
  }
  AFTERWARDS[command]?.();
});
