// DUnit: its text runner's report. That is translated with the IDE, so it is read by its shape.
import type { Edit } from '../build/staged-source.ts';
import { consoleFlavor } from './delphi-flavor.ts';
import { framesIn } from './frames.ts';
import type { Report, Runner, Task, TestResult } from './model.ts';

const CONSOLE_WORDS = ['texttestrunner', 'dunittestrunner'];
const INSTEAD_OF_GUI = new Map([
  ['guitestrunner', 'TextTestRunner'],
  ['tguitestrunner', 'TTextTestListener'],
  ['runregisteredtestsmodeless', 'RunRegisteredTests'],
]);
const TITLE = /^DUnit \/ /m;
/** The time that the run took comes first. */
const SUMMARY =
  /\d:\d\d:\d\d\.\d+\n+(?:OK ?: (?<passed>\d+) |.*!!!\n.*\n.*: +(?<run>\d+)\n.*: +(?<failures>\d+)\n.*: +(?<errors>\d+)\n)/g;
const ITEM =
  /^ {0,2}\d+\) (?:\[(?<unit>.*?)\] (?<owner>[^\s.]+)\.)?(?<name>.*): (?<exception>\S*)\n {5}at (?<place>.*)\n {6}"/gm;

/** A program that knows only the GUI runner gets the text runner, which is called in the same way. */
function withoutGui({ index, main }: Task): Edit[] {
  const tokens = index.files.tokens(main.file);
  if (tokens.some(({ key }) => CONSOLE_WORDS.includes(key))) return [];
  return tokens.flatMap(({ key, start, end }) => {
    const text = INSTEAD_OF_GUI.get(key);
    return text ? { start, end, text } : [];
  });
}

function readText(output: string): Report {
  // Tests print before the report, so the last one is the runner's.
  const summary = [...output.matchAll(SUMMARY)].at(-1);
  if (!summary?.groups) return { results: [], state: TITLE.test(output) ? 'cut-short' : 'missing' };
  const { passed, run = passed, failures = 0, errors = 0 } = summary.groups;
  const rest = output.slice(summary.index);
  const items = [...rest.matchAll(ITEM)];
  const results = items.map((item, at): TestResult => {
    const { unit = '', owner = '', name = '', exception, place = '' } = item.groups ?? {};
    const quoted = rest.slice(item.index + item[0].length, items[at + 1]?.index);
    const said = quoted.slice(0, quoted.lastIndexOf('"'));
    const isError = at < Number(errors);
    return {
      test: { unit, owner, suite: '', name },
      outcome: isError ? 'error' : 'failed',
      text: isError ? `${exception}: ${said}` : said,
      frames: framesIn([place, said]),
    };
  });
  const failed = Number(failures) + Number(errors);
  const unnamed = { passed: Math.max(0, Number(run) - failed), ignored: 0 };
  return { results, unnamed, state: results.length < failed ? 'cut-short' : 'whole' };
}

export function dUnitRunner(task: Task): Runner {
  const edits = withoutGui(task);
  return {
    flavor: consoleFlavor(edits),
    notes: edits.length > 0 ? ['The text runner stood in for the GUI runner.'] : [],
    remedy: 'It must call TextTestRunner.RunRegisteredTests, at least under CONSOLE_TESTRUNNER.',
    attempts: () => [[]],
    read: (_, output) => readText(output),
  };
}
