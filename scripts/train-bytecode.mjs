// Narrows a bundle's bytecode to the functions that common questions run on a stored index. Loading the bytecode of all
// others would take longer than most of those answers do. They are compiled when they are first called.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { keepLibraryOf } from './library-index.mjs';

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

/** A test's process mostly loads a new workspace, and often changes it. */
const CALLS_OF_TESTS = [
  ['status', {}],
  ['callers', { symbol: 'TOrder.Save' }],
  ['source', { symbol: 'TDocument.Save' }],
  ['find', { query: 'TObjec*', scope: 'all' }],
  ['rename', { symbol: 'SaveAll', new_name: 'StoreAll' }],
  ['undo', {}],
];

export function trainBytecode(root, outdir, bytecodeFileOf) {
  const [bundle, small] = ['commands.js', 'questions.js'].map((name) => path.join(outdir, name));
  // The small bundle takes one call in a process, so each run adds to the bytecode of those before.
  const after = (_, flags) => {
    for (const [i, [tool, values]] of QUESTIONS.entries()) {
      const env = { ...recording(small, bytecodeFileOf(small)), RECORDED_ADDS: i > 0 ? 'yes' : '' };
      execFileSync(process.execPath, ['--import', RECORDER, ...flags, '--call', tool, JSON.stringify(values)], { env });
    }
  };
  train(root, bundle, bytecodeFileOf(bundle), QUESTIONS, { isStored: true, after });
}

function recording(bundle, bytecodeFile) {
  return { ...process.env, RECORDED_BUNDLE: fs.realpathSync(bundle), RECORDED_BYTECODE: bytecodeFile };
}

/** A VCL workspace has only a part of the library. */
function withFireMonkey(project) {
  const file = path.join(project, 'app', 'Till.dproj');
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('>VCL<', '>FMX<'));
}

/** The run parses the whole library, so its index also serves as `library.sqlite`. */
export function trainForTests(root, bundle, bytecodeFile) {
  train(root, bundle, bytecodeFile, CALLS_OF_TESTS, {
    before: withFireMonkey,
    after: (cache) => keepLibraryOf(cache, path.dirname(bundle)),
  });
}

function train(root, bundle, bytecodeFile, calls, { isStored, before, after }) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'pasgraph-training-'));
  try {
    const [project, cache] = ['project', 'cache'].map((name) => path.join(folder, name));
    fs.cpSync(path.join(root, 'example'), project, { recursive: true });
    before?.(project);
    const flags = [path.join(path.dirname(bundle), 'pasgraph.js'), '--project', project, '--studio', 'none'];
    flags.push('--cache-dir', cache, '--data-dir', cache, '--json');
    const words = [...flags, '--script', '-'];
    const input = calls.map(([tool, values]) => `${tool} ${JSON.stringify(values)}\n`).join('');
    if (isStored) execFileSync(process.execPath, words, { input, cwd: folder });
    const env = recording(bundle, bytecodeFile);
    const answers = execFileSync(process.execPath, ['--import', RECORDER, ...words], { input, cwd: folder, env });
    if (answers.includes('"isError":true')) throw new Error(`a training question was refused:\n${answers}`);
    after?.(cache, flags);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
