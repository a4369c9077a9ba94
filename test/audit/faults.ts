// The ways in which the stand-in for pasgraph spoils its answers.
import fs from 'node:fs';
import type { Answer } from '../support/pasgraph.ts';

export const CRASH = Symbol();

const withRows = (answer, rows) => ({ ...answer, rows, total: rows.length });
const lessLast = (answer) => withRows(answer, answer.rows.slice(0, -1));
const shifted = (answer) =>
  withRows(
    answer,
    answer.rows.map((row) => ({ ...row, line: row.line + 1 })),
  );

const isInBranch = ({ file, line }) => fs.readFileSync(file, 'latin1').split('\n')[line - 1].includes('{$IF');

let lastPlan: Answer | undefined;
let answers = 0;
let spoiledFile: [file: string, bytes: Buffer] | undefined;

/** Changes a statement in a file that a refactoring wrote. The next call is `undo`, before which it is put back. */
const withStatement = (statement) => (answer) => {
  const { file } = answer.rows.find((row) => row.file.endsWith('orders.pas'));
  spoiledFile = [file, fs.readFileSync(file)];
  fs.writeFileSync(file, fs.readFileSync(file, 'latin1').replace('Total := Sum', statement), 'latin1');
  return answer;
};

/** The tool, and what becomes of its answer. Without one, the call hangs. */
const FAULTS = {
  none: [],
  'wrong definition': ['definition', shifted],
  'missed reference': ['references', lessLast],
  'stray reference': ['references', shifted],
  'missed caller': ['callers', lessLast],
  'missed callee': ['callees', lessLast],
  'wrong total': ['members', (answer) => ({ ...answer, total: answer.total + 1 })],
  'long answer': ['source', (answer) => ({ ...answer, text: answer.text + ' '.repeat(40_000) })],
  'own fault': ['defines', (answer) => ({ ...answer, isError: true, text: 'failed through a fault in pasgraph' })],
  refusal: ['impact', (answer) => ({ ...answer, isError: true, text: 'No.' })],
  crash: ['members', () => CRASH],
  hang: ['outline', (answer) => (answer.text.startsWith('program') ? undefined : answer)],
  'missed edit': ['rename_plan', lessLast],
  'missed uses entry': [
    'rename_plan',
    (answer) =>
      withRows(
        answer,
        answer.rows.filter(({ oldText, newFile }) => oldText !== 'Orders' || newFile),
      ),
  ],
  'unseen collision': [
    'rename_plan',
    (answer) => {
      if (!answer.isError) lastPlan = answer;
      const taken = lastPlan?.rows.map((row) => ({ ...row, newText: 'Orders' }));
      return answer.isError && taken ? withRows(lastPlan, taken) : answer;
    },
  ],
  'missed branch': [
    'rename',
    (answer) =>
      withRows(
        answer,
        answer.rows.filter(({ file, line }) => !isInBranch({ file, line })),
      ),
  ],
  'refusal for a branch': [
    'rename',
    (answer) => ({ ...answer, isError: true, text: 'Review 1, not compiled (IFDEF TRACE):', rows: [] }),
  ],
  'unbound name': ['definition', (answer) => ({ ...withRows(answer, []), text: 'X is not bound: it is unknown.' })],
  'lost define': ['status', (answer) => ({ ...answer, text: answer.text.replace('TRIAL;', '') })],
  'shifted error': ['diagnostics', shifted],
  'made-up error': [
    'diagnostics',
    (answer) => withRows(answer, [...answer.rows, { role: 'error', rule: `made-up-${answers++}`, line: 1 }]),
  ],
  'needed entry': ['lint', shifted],
  'broken refactoring': ['refactor', withStatement('Total := Nothing')],
  'wrong refactoring': ['refactor', withStatement('Total := -Sum')],
  'refused refactoring': ['refactor', (answer) => ({ ...answer, isError: true, text: 'No.' })],
};

/** Gives a function that makes a call and spoils its answer. */
export function spoilerFor(faults: string) {
  const spoilers = new Map(faults.split(', ').map((fault) => FAULTS[fault]));
  lastPlan = spoiledFile = undefined;
  return (ask) => {
    if (spoiledFile) fs.writeFileSync(...spoiledFile);
    spoiledFile = undefined;
    const answer = ask();
    return spoilers.has(answer.tool) ? spoilers.get(answer.tool)(answer) : answer;
  };
}
