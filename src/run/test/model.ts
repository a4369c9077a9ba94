// How a framework's program is built and started, and what it reports, whichever framework it is.
import type { Environment } from '../../base/environment.ts';
import type { Index, IndexedUnit, Project } from '../../indexer/index.ts';
import type { Flavor } from '../build/flavor.ts';
import type { DeclaredTest } from './declared.ts';
import type { Frame } from './frames.ts';

/** What a report does not tell is empty. */
export interface TestName {
  unit: string;
  /** The class that ran it, or the name that its fixture was given. */
  owner: string;
  /** The dotted names of the suites around it. */
  suite: string;
  /** Its method, perhaps with the name of a test case after it. */
  name: string;
}

export interface TestResult {
  test: TestName;
  /** `failed` is an assertion, and `error` any other exception. */
  outcome: 'passed' | 'ignored' | 'failed' | 'error' | 'not-chosen';
  /** It is of a decorator around the tests, and so concerns every filter that it ran under. */
  isFixture?: boolean;
  text?: string;
  /** Innermost first. */
  frames?: Frame[];
}

export interface Report {
  results: TestResult[];
  /** Set by a report that names only the failures. */
  unnamed?: { passed: number; ignored: number };
  /** Tests that were due, and never started. */
  notRun?: number;
  /** `missing`: the program left nothing that could be read. */
  state: 'whole' | 'cut-short' | 'missing';
  /** The last test that was started and did not end. Buffered output may lag, so the name is not always `isSure`. */
  running?: { test: TestName; isSure: boolean };
}

export interface Task {
  index: Index;
  project: Project;
  main: IndexedUnit;
  environment: Environment;
  filter: string | undefined;
  /** The tests that the index has for the filter. */
  chosen: readonly DeclaredTest[];
}

/** Nothing of an earlier run is at these paths. */
export interface RunFiles {
  report: string;
  /** An empty folder. */
  scratch: string;
  program: string;
}

export interface Runner {
  flavor: Flavor;
  /** For people: how the run differs from the user's own. */
  notes: string[];
  /** For people: what to do about a missing report. */
  remedy: string;
  /** The command lines to try, until one runs a test. */
  attempts(files: RunFiles): string[][];
  variables?(files: RunFiles): Environment;
  read(files: RunFiles, output: string): Report;
}
