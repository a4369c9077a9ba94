// Judges a run. It has passed only if its report is whole, names no failure, and the program then ended well.
import { splitLines } from '../../base/lines.ts';
import type { Declared } from './declared.ts';
import type { Execution } from './execute.ts';
import { framesIn } from './frames.ts';
import type { Task, TestName, TestResult } from './model.ts';
import { matches } from './names.ts';
import { FailurePlacer, type Place } from './place.ts';

export interface Failure {
  kind: 'failed' | 'error';
  test: TestName;
  text: string;
  place: Place;
}

/** What went wrong with the run as a whole. */
export interface Trouble {
  kind: 'hang' | 'crash' | 'no-tests' | 'no-report';
  stage: 'before' | 'in' | 'in-or-after' | 'between' | 'after' | 'unknown';
  test: TestName | undefined;
  place: Place;
}

export interface Verdict {
  passed: number;
  ignored: number;
  notRun: number;
  failures: Failure[];
  trouble: Trouble | undefined;
  /** The tests outside the filter, and how many of them ran all the same, and failed. */
  others: TestName[];
  othersFailed: number;
  /** The report names no test that passed, so the counts take in whatever else the runner ran. */
  countsOthers: boolean;
  /** The test classes of the sources that a complete run has not met. */
  unregistered: string[];
  /** The filter matches none of the program's tests. */
  isUnmatched: boolean;
}

/** What the run-time libraries print for an exception that nobody handles, or for a run-time error. */
const FATAL_MESSAGE = /^(An unhandled exception occurred at |Runtime error \d+ at |Exception \w+ in module )/;
const FIRST_FATAL_ERROR = 200;

function hasFailed({ outcome }: TestResult): boolean {
  return outcome === 'failed' || outcome === 'error';
}

function stageOf({ report: { running, state, results, unnamed } }: Execution): Trouble['stage'] {
  if (running) return running.isSure ? 'in' : 'in-or-after';
  const hasRun = unnamed !== undefined || results.some(({ outcome }) => outcome !== 'not-chosen');
  if (state === 'whole') return hasRun ? 'after' : 'before';
  return hasRun && !unnamed ? 'between' : 'unknown';
}

function troubleOf(execution: Execution, hasFatalMessage: boolean, hasTests: boolean): Trouble['kind'] | undefined {
  const { report, timedOut, exitCode } = execution;
  if (timedOut) return 'hang';
  // A runner tells of failures by its exit code.
  const hasDied = exitCode === undefined || (hasFatalMessage && exitCode >= FIRST_FATAL_ERROR);
  const isExplained = exitCode === 0 || (report.results.some(hasFailed) && !hasDied);
  if (!isExplained || report.state === 'cut-short') return 'crash';
  if (report.state === 'missing') return 'no-report';
  return hasTests ? undefined : 'no-tests';
}

export function judge(task: Task, declared: Declared, execution: Execution): Verdict {
  const { filter, chosen } = task;
  const { results, unnamed, notRun = 0, running } = execution.report;
  // A report may lack a test's unit or class, or give the class another name.
  const namesOf = (test: TestName): TestName[] => [
    test,
    ...declared.meantBy(test).map(({ unit, owner }) => ({ ...test, unit, owner })),
  ];
  const isChosen = ({ test, outcome, isFixture }: TestResult): boolean =>
    outcome !== 'not-chosen' &&
    (filter === undefined || isFixture === true || namesOf(test).some((name) => matches(name, filter)));
  const inside = results.filter(isChosen);
  const outside = results.filter((result) => !isChosen(result));
  const count = (outcome: 'passed' | 'ignored'): number =>
    unnamed?.[outcome] ?? inside.filter((result) => result.outcome === outcome).length;
  const [passed, ignored] = [count('passed'), count('ignored')];
  const placer = new FailurePlacer(task, declared);
  const failures = inside.flatMap(({ outcome: kind, test, text = '', frames = [] }) =>
    kind === 'failed' || kind === 'error' ? { kind, test, text, place: placer.place(test, frames) } : [],
  );

  const lines = splitLines(execution.output);
  const fatalLine = lines.findLastIndex((line) => FATAL_MESSAGE.test(line));
  const kind = troubleOf(execution, fatalLine >= 0, passed + ignored + failures.length + outside.length > 0);
  const frames = kind === 'crash' && fatalLine >= 0 ? framesIn(lines.slice(fatalLine)) : [];
  const test = running?.test;
  const hasMatch = inside.length + notRun > 0 || (unnamed !== undefined && chosen.length > 0);
  const namesAll = filter === undefined && !kind && !unnamed && notRun === 0;
  return {
    passed,
    ignored,
    notRun,
    failures,
    trouble: kind && { kind, stage: stageOf(execution), test, place: placer.place(test, frames) },
    others: outside.map((result) => result.test),
    othersFailed: outside.filter(hasFailed).length,
    countsOthers: filter !== undefined && unnamed !== undefined,
    unregistered: namesAll ? declared.absentFrom(results.map((result) => result.test)) : [],
    isUnmatched: filter !== undefined && !kind && !hasMatch,
  };
}
