// Narrows a bundle's bytecode to the functions that common questions run on a stored index. Loading the bytecode of all
// others would take longer than most of those answers do. They are compiled when they are first called.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const RECORDER = new URL('record-bytecode.mjs', import.meta.url).href;
/** About the example project. */
const QUESTIONS = [
  ['references', { symbol: 'Journal' }],
  ['references', { symbol: 'TOrder.Total' }],
  ['references', { symbol: 'TMainForm' }],
  ['references', { symbol: 'TControl.Caption' }],
  ['callers', { symbol: 'TOrder.Save' }],
  ['callers', { symbol: 'TOrder.Add' }],
  ['definition', { symbol: 'SaveAll' }],
  ['source', { symbol: 'TDocument.Save' }],
  ['find', { query: 'Save' }],
  ['outline', { file: 'Shop.Orders' }],
];

export function trainBytecode(root, bundle, bytecodeFile) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'pasgraph-training-'));
  try {
    const [project, cache] = ['project', 'cache'].map((name) => path.join(folder, name));
    fs.cpSync(path.join(root, 'example'), project, { recursive: true });
    const words = [path.join(path.dirname(bundle), 'pasgraph.js'), '--project', project, '--studio', 'none'];
    words.push('--cache-dir', cache, '--data-dir', cache, '--json', '--script', '-');
    const input = QUESTIONS.map(([tool, values]) => `${tool} ${JSON.stringify(values)}\n`).join('');
    execFileSync(process.execPath, words, { input, cwd: folder });
    const env = { ...process.env, RECORDED_BUNDLE: fs.realpathSync(bundle), RECORDED_BYTECODE: bytecodeFile };
    const answers = execFileSync(process.execPath, ['--import', RECORDER, ...words], { input, cwd: folder, env });
    if (answers.includes('"isError":true')) throw new Error(`a training question was refused:\n${answers}`);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
