// FPCUnit: the user's own runner starts the tests, and a unit that is added to the program logs them.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { QueryError } from '../../base/errors.ts';
import { lineStartsOf } from '../../base/lines.ts';
import { unitsOf } from '../build/build.ts';
import { withFpcArguments } from '../build/flavor.ts';
import { decodeOutput } from '../build/output.ts';
import type { Edit } from '../build/staged-source.ts';
import { headlessUnits } from './fpcunit-headless.ts';
import { FILTER_VARIABLE, LINES_SOURCE, LINES_UNIT, LOG_VARIABLE, PROBE_SOURCE, PROBE_UNIT } from './fpcunit-probe.ts';
import { framesIn } from './frames.ts';
import type { Report, Runner, Task, TestName, TestResult } from './model.ts';

/** Line numbers in the program itself, and a stack frame for each routine. */
const TRACEABLE = ['-gl', '-Xs-', '-Xg-', '-OoNOSTACKFRAME'];

/** The probe comes last, as a thread or memory manager must come before the units that it uses. Throws QueryError. */
function addedEntries({ index, project, main }: Task): Edit[] {
  const lineStarts = lineStartsOf(index.files.text(main.file).text);
  const insertion = (offset: number, text: string): Edit[] => {
    const { file, line, column } = index.units.locate(main, offset);
    const start = (lineStarts[line - 1] ?? 0) + column - 1;
    return file === main.file ? [{ start, end: start, text }] : [];
  };
  const written = main.uses.filter(({ section }) => section !== 'implicit');
  const [first = 0, last = 0] = [written[0]?.at, written.at(-1)?.at];
  const rest = /^(?:[^';]|'[^']*')*/.exec(index.units.compiledText(main).slice(last))?.[0] ?? '';
  const probe = insertion(last + rest.length, `, ${PROBE_UNIT}`);
  if (probe.length > 0) return [...insertion(first, `${LINES_UNIT}, `), ...probe];
  throw new QueryError(
    'shared-include',
    `The uses clause of ${project.name} must end in its main source, as test adds a unit to a copy of that. Move the semicolon there.`,
  );
}

function readLog(text: string): Report {
  const results: TestResult[] = [];
  const open = new Map<string, { test: TestName; hasResult: boolean }>();
  const count = { due: 0, started: 0, suites: 0 };
  const lines = text.split('\n');
  const unfinishedLine = lines.pop();
  for (const line of lines) {
    const [kind, ...fields] = line.split('\t');
    const [unit = '', owner = '', suite = '', name = '', exception = '', said = '', ...trace] = fields;
    const test = { unit, owner, suite, name };
    // A test may rename itself.
    const key = `${unit} ${owner} ${suite}`;
    const running = open.get(key);
    if (kind === 'due') count.due += Number(fields[0]);
    else if (kind === 'enter' || kind === 'leave') count.suites += kind === 'enter' ? 1 : -1;
    else if (kind === 'start') {
      open.set(key, { test, hasResult: false });
      if (count.suites > 0) count.started++;
    } else if (kind === 'end') {
      if (!running?.hasResult) results.push({ test, outcome: 'passed' });
      open.delete(key);
    } else if (kind === 'not-chosen') results.push({ test, outcome: kind });
    else if (kind === 'ignored' || kind === 'failed' || kind === 'error') {
      if (running) running.hasResult = true;
      const words = kind === 'error' ? `${exception}: ${said}` : said;
      results.push({ test, outcome: kind, isFixture: !running, text: words, frames: framesIn([...trace, said]) });
    }
  }
  const last = [...open.values()].at(-1);
  return {
    results,
    notRun: Math.max(0, count.due - count.started),
    state: last || count.suites > 0 || unfinishedLine ? 'cut-short' : 'whole',
    ...(last && { running: { test: last.test, isSure: true } }),
  };
}

/** Throws QueryError. */
export function fpcUnitRunner(task: Task): Runner {
  const { index, project, filter = '' } = task;
  const headless = headlessUnits(task);
  const hasConsoleRunner = unitsOf(index, project).some(({ uses }) =>
    uses.some(({ name }) => /^consoletestrunner$/i.test(name)),
  );
  return {
    flavor: {
      name: 'test',
      recipe: (own) => (own.compiler === 'fpc' ? withFpcArguments(own, TRACEABLE) : own),
      edits: addedEntries(task),
      addedUnits: { [`${PROBE_UNIT}.pas`]: PROBE_SOURCE, [`${LINES_UNIT}.pas`]: LINES_SOURCE, ...headless },
    },
    notes: headless ? ['A runner without a window stood in for the GUI runner.'] : [],
    remedy: 'It ended before its main block.',
    // These overrule testdefaults.ini, and keep the runner's own report out of the output and of the project.
    attempts: ({ scratch }) =>
      hasConsoleRunner
        ? [['--all', '--format=plain', `--file=${path.join(scratch, 'plain.txt')}`], ['--all'], []]
        : [[], ['--all']],
    variables: ({ report }) => ({ [LOG_VARIABLE]: report, [FILTER_VARIABLE]: filter }),
    read: ({ report }) =>
      existsSync(report) ? readLog(decodeOutput(readFileSync(report))) : { results: [], state: 'missing' },
  };
}
