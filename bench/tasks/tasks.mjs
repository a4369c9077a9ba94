// Solves whole tasks twice, with pasgraph and with a shell, each on its own copy, and compares the bytes.
import fs from 'node:fs';
import path from 'node:path';
import { inScratchFolder, inTurn, run, sum } from '../support/measure.mjs';
import { Pasgraph } from '../support/pasgraph.mjs';
import { number, printTable, progress, verdict } from '../support/report.mjs';
import { floorOf } from './floor.mjs';
import { changedFiles, faultsOfAnswer, faultsOfChange, stampsOf } from './judge.mjs';

const TARGET = 1 / 3;

function withPasgraph(tasks, folder, cache) {
  const calls = tasks.flatMap((task) => task.calls.map(([tool, input]) => ({ tool, input })));
  const { answers } = new Pasgraph(folder, cache).script(calls);
  return tasks.map((task) =>
    task.calls.map(([tool, input, { isRefused = false } = {}]) => {
      const { text, isError } = answers.shift();
      const fault = isError !== isRefused && `${tool} ${isError ? 'failed' : 'was not refused'}: ${text}`;
      return { command: `${tool} ${JSON.stringify(input)}`, output: text, fault };
    }),
  );
}

function withShell(tasks, folder) {
  // With a pipe as its stdin, ripgrep would search that.
  const options = { cwd: folder, stdio: ['ignore', 'pipe', 'pipe'], env: { PATH: process.env.PATH, LC_ALL: 'C' } };
  return tasks.map((task) =>
    task.shell.map((command) => {
      const { stdout, stderr } = run('bash', ['-c', command], { ...options, goodStatuses: [0, 1] });
      return { command, output: stdout.replaceAll('\r', '').trimEnd(), fault: stderr && `${command}: ${stderr}` };
    }),
  );
}

const SIDES = { pasgraph: withPasgraph, shell: withShell };

/** The steps of each task, and what is wrong with the results. */
function solve(side, tasks, clone) {
  return inScratchFolder((scratch) => {
    progress(`${path.basename(clone)}, with ${side}`);
    const folder = path.join(scratch, 'copy');
    fs.cpSync(clone, folder, { recursive: true, verbatimSymlinks: true });
    const before = stampsOf(folder);
    const steps = SIDES[side](tasks, folder, path.join(scratch, 'cache'));
    const faults = tasks.flatMap((task, i) =>
      [...faultsOfAnswer(task, steps[i]), ...faultsOfChange(task, clone, folder)].map((one) => `${task.title}: ${one}`),
    );
    const expected = tasks.flatMap(({ changes = {} }) => Object.keys(changes));
    const strays = changedFiles(before, stampsOf(folder)).filter((file) => !expected.includes(file));
    faults.push(...strays.map((file) => `no task should change ${file}`));
    return { steps, faults: faults.map((fault) => `${side}: ${fault}`) };
  });
}

/** What a client gives its model before the first call. */
function bytesOfToolList() {
  return inScratchFolder((empty) =>
    Pasgraph.withEmptyCache(empty, (pasgraph) =>
      pasgraph.serve(async ({ client }) => Buffer.byteLength(JSON.stringify(await client.listTools()))),
    ),
  );
}

const bytesOf = (steps) => sum(steps.map(({ command, output }) => Buffer.byteLength(command + output)));

function rowOf(title, results, extra = 0) {
  const [ours, theirs] = ['pasgraph', 'shell'].map((side) => results.flatMap((result) => result[side]));
  const floors = results.map(floorOf);
  const [asked, told] = ['asked', 'told'].map((part) => sum(floors.map((floor) => floor[part])));
  const shareOf = (bytes) => `${number((100 * (bytes + extra)) / bytesOf(theirs))} %`;
  return {
    Task: title,
    Calls: ours.length,
    Commands: theirs.length,
    pasgraph: number(bytesOf(ours) + extra),
    Shell: number(bytesOf(theirs)),
    Share: shareOf(bytesOf(ours)),
    Floor: `${number(asked + extra)} + ${number(told)}`,
    'Its share': shareOf(asked + told),
  };
}

function printResults(results, listBytes) {
  const changes = results.filter(({ task }) => task.changes);
  const questions = results.filter(({ task }) => !task.changes);
  console.log('## Whole tasks\n\nBytes of the commands and their output.\n');
  printTable([
    ...results.map((result) => rowOf(result.task.title, [result])),
    ...Object.entries({ Questions: questions, Changes: changes, All: results })
      .filter(([, some]) => some.length > 0)
      .map(([title, some]) => rowOf(`**${title}**`, some)),
    rowOf(`**All, with the list of tools** (${number(listBytes)})`, results, listBytes),
  ]);
  const total = (side) => bytesOf(results.flatMap((result) => result[side]));
  console.log(`At most a third, without the list: ${verdict(total('pasgraph') <= TARGET * total('shell'))}`);
}

function transcriptOf({ task, pasgraph, shell }) {
  const block = (sign, steps) => steps.map(({ command, output }) => `${sign} ${command}\n${output}`.trim()).join('\n');
  return `## ${task.title}\n\n${task.request}\n\n\`\`\`\n${block('>', pasgraph)}\n\`\`\`\n\n\`\`\`\n${block('$', shell)}\n\`\`\`\n`;
}

/** `sets` pairs a list of tasks with the clone that they are about. */
export async function compareTasks(sets, { only = [''], transcript }) {
  const isWanted = ({ title }) => only.some((start) => title.startsWith(start));
  const wanted = sets.map((set) => ({ ...set, tasks: set.tasks.filter(isWanted) })).filter(({ tasks }) => tasks[0]);
  if (wanted.length === 0) throw new Error(`no task's title starts with ${only.join(' or ')}`);
  const solved = await inTurn(wanted, async ({ tasks, clone }) => {
    const shell = await solve('shell', tasks, clone);
    const ours = await solve('pasgraph', tasks, clone);
    const results = tasks.map((task, i) => ({ task, pasgraph: ours.steps[i], shell: shell.steps[i] }));
    return { results, faults: [...shell.faults, ...ours.faults] };
  });
  const results = solved.flatMap((one) => one.results);
  if (transcript) fs.writeFileSync(transcript, results.map(transcriptOf).join('\n'));
  const faults = solved.flatMap((one) => one.faults);
  if (faults.length > 0) throw new Error(`not every task was solved:\n${faults.join('\n')}`);
  printResults(results, await bytesOfToolList());
}
