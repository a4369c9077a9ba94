// What the grep hook costs, against a Node that runs an empty file.
import fs from 'node:fs';
import path from 'node:path';
import { inScratchFolder, median, run } from './support/measure.mjs';
import { ENTRY } from './support/pasgraph.mjs';
import { duration, number, printHeading, printTable, verdict } from './support/report.mjs';

const TARGET = 1.3;
/** Extra certificates make every Node start several times slower, which would flatter the ratio. */
const { NODE_EXTRA_CA_CERTS: _certificates, ...env } = process.env;
const bash = (command) => ({ tool_name: 'Bash', tool_input: { command } });
const EVENTS = [
  { label: 'Another command', event: bash('npm test'), denied: false },
  { label: 'A pasgraph call', event: { tool_name: 'mcp__pasgraph__find', tool_input: {} }, denied: false },
  { label: 'A search for a phrase', event: bash('grep -rn "not found" .'), denied: false },
  { label: 'Grep for a name', event: { tool_name: 'Grep', tool_input: { pattern: 'FormCreate' } }, denied: true },
  { label: '`grep -r` for a name', event: bash('grep -rnw --include=*.pas FormCreate . | head'), denied: true },
];

function instructionsOf(words, input) {
  const valgrind = ['--tool=cachegrind', '--cache-sim=no', '--cachegrind-out-file=/dev/null', process.execPath];
  const { stdout, stderr } = run('valgrind', [...valgrind, ...words], { input, env });
  return { stdout, cost: Number(/I\s+refs:\s+([\d,]+)/.exec(stderr)[1].replaceAll(',', '')) };
}

function timeOf(words, input) {
  const { stdout, ms } = run(process.execPath, words, { input, env });
  return { stdout, cost: ms };
}

export function measureHook(folder, { runs, instructions }) {
  const [measure, format] = instructions
    ? [instructionsOf, (count) => `${number(count / 1e6, 1)} M`]
    : [timeOf, duration];
  const what = instructions ? 'Instructions, counted by Valgrind' : 'Wall time of the whole process';
  printHeading('The hook', `${what}; medians of ${runs} runs, taken in turn. Each run is a new session.`);
  return inScratchFolder((scratch) => {
    const empty = path.join(scratch, 'empty.cjs');
    fs.writeFileSync(empty, '');
    const costOf = ({ label, event, denied }, round) => {
      const input = JSON.stringify({ session_id: `${round} ${label}`, cwd: path.resolve(folder), ...event });
      const { stdout, cost } = measure([ENTRY, '--hook', '--cache-dir', scratch], input);
      if (stdout.includes('"deny"') !== denied) throw new Error(`${label} was ${denied ? 'not ' : ''}denied`);
      return cost;
    };
    const rounds = Array.from({ length: runs }, (_, round) => [
      measure([empty], '').cost,
      ...EVENTS.map((one) => costOf(one, round)),
    ]);
    const [bare, ...costs] = rounds[0].map((_, column) => median(rounds.map((round) => round[column])));
    printTable(
      EVENTS.map(({ label, denied }, row) => ({
        Event: `${label}: ${denied ? 'denied' : 'passes'}`,
        Hook: format(costs[row]),
        'Bare Node': format(bare),
        Ratio: number(costs[row] / bare, 2),
        [`At most ${TARGET}`]: verdict(costs[row] <= bare * TARGET),
      })),
    );
  });
}
