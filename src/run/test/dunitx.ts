// DUnitX: the report of its NUnit logger, or else the summary of its console logger.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { QueryError, unlessRefused } from '../../base/errors.ts';
import { splitLines } from '../../base/lines.ts';
import { isCode, parseXmlWithOffsets, type XmlElement } from '../../indexer/index.ts';
import type { DeclaredTest } from './declared.ts';
import { consoleFlavor } from './delphi-flavor.ts';
import { framesIn } from './frames.ts';
import type { Report, RunFiles, Runner, Task, TestName, TestResult } from './model.ts';
import { matches } from './names.ts';
import { DUNITX_REPORT } from './surroundings.ts';

const OUTCOMES = new Map<string | undefined, TestResult['outcome']>([
  ['Success', 'passed'],
  ['Ignored', 'ignored'],
  ['Error', 'error'],
]);
const COUNT = /^ *Tests (Found|Ignored|Passed) *: (\d+)$/gm;
/** A line that fills the console has no line end. */
const LISTED =
  /^(?: *(?<heading>Failing Tests|Tests With Errors|Tests With Memory Leak)$| +(?<name>\S.*?)\n? +Message: )/gm;
const STARTED = /^ *Test : (.+)$/gm;
const NO_FIXTURES = /^ENoTestsRegistered: /m;

function child(element: XmlElement | undefined, name: string): XmlElement | undefined {
  return element?.children.find((each) => each.name === name);
}

function resultsIn(element: XmlElement, suites: readonly string[], owner: string): TestResult[] {
  const name = element.attributes.get('name') ?? '';
  if (element.name !== 'test-case') {
    const type = element.attributes.get('type');
    const inner = type === 'Namespace' || type === 'Fixture' ? [...suites, name] : suites;
    // A repeated test is a fixture within its class's.
    return element.children.flatMap((each) => resultsIn(each, inner, owner || (type === 'Fixture' ? name : '')));
  }
  const failure = child(element, 'failure');
  const text = child(failure, 'message')?.text.trim() ?? '';
  const frames = framesIn([...splitLines(child(failure, 'stack-trace')?.text ?? ''), text]);
  const outcome = OUTCOMES.get(element.attributes.get('result')) ?? 'failed';
  return [{ test: { unit: '', owner, suite: suites.join('.'), name }, outcome, text, frames }];
}

/** Undefined for a report that is cut short, or of another logger. */
function readNUnit(text: string): Report | undefined {
  if (!text.trimEnd().endsWith('</test-results>')) return undefined;
  const root = child(
    unlessRefused(() => parseXmlWithOffsets(text.trimStart())),
    'test-results',
  );
  const results = root ? resultsIn(root, [], '') : [];
  const counted = ['errors', 'failures'].reduce((sum, name) => sum + Number(root?.attributes.get(name) ?? 0), 0);
  const listed = results.filter(({ outcome }) => outcome === 'failed' || outcome === 'error').length;
  return root && { results, state: listed < counted ? 'cut-short' : 'whole' };
}

/** `Unit.Class.Method.Case`, in which the unit's name and the case's may have dots too. */
function nameOf(whole: string, units: ReadonlySet<string>): TestName {
  const parts = whole.trim().split('.');
  const unitEnd = parts.findLastIndex((_, at) =>
    units.has(
      parts
        .slice(0, at + 1)
        .join('.')
        .toLowerCase(),
    ),
  );
  const at = unitEnd < 0 || unitEnd > parts.length - 3 ? Math.max(0, parts.length - 2) : unitEnd + 1;
  return { unit: parts.slice(0, at).join('.'), owner: parts[at] ?? '', suite: '', name: parts.slice(at + 1).join('.') };
}

function readConsole(output: string, units: ReadonlySet<string>): Report | undefined {
  const summary = output.slice(output.lastIndexOf('Tests Found'));
  const counts = new Map([...summary.matchAll(COUNT)].map(([, name, count]) => [name, Number(count)]));
  const [found, passed, ignored = 0] = ['Found', 'Passed', 'Ignored'].map((name) => counts.get(name));
  if (found === undefined || passed === undefined) return undefined;
  const results: TestResult[] = [];
  let outcome: TestResult['outcome'] = 'failed';
  const entries = [...summary.matchAll(LISTED)];
  for (const [at, entry] of entries.entries()) {
    const { heading, name = '' } = entry.groups ?? {};
    const [text = ''] = summary.slice(entry.index + entry[0].length, entries[at + 1]?.index).split(/\n *\n/);
    if (heading) outcome = heading.endsWith('Errors') ? 'error' : 'failed';
    else results.push({ test: nameOf(name, units), outcome, text, frames: framesIn([text]) });
  }
  return {
    results,
    unnamed: { passed, ignored },
    state: passed + ignored + results.length < found ? 'cut-short' : 'whole',
  };
}

function read({ report, program }: RunFiles, output: string, { index }: Task): Report {
  const units = new Set(index.units.all.map(({ name }) => name.toLowerCase()));
  // A program that does not read its command line writes the second.
  const file = [report, path.join(path.dirname(program), DUNITX_REPORT)].find((each) => existsSync(each));
  const whole = (file && readNUnit(readFileSync(file, 'utf8'))) || readConsole(output, units);
  if (whole) return whole;
  if (NO_FIXTURES.test(output)) return { results: [], state: 'whole' };
  const last = [...output.matchAll(STARTED)].at(-1)?.[1];
  if (last) return { results: [], state: 'cut-short', running: { test: nameOf(last, units), isSure: false } };
  return { results: [], state: file ? 'cut-short' : 'missing' };
}

/** Whether the unit gives a fixture a name of its own: `[TestFixture('Name')]`, `RegisterTestFixture(T, 'Name')`. */
function renamesFixtures({ index }: Task, { symbol }: DeclaredTest): boolean {
  const tokens = index.files.tokens(index.semantics.declarationOf(symbol).file).filter(isCode);
  return tokens.some(
    ({ key }, at) =>
      (key === 'testfixture' && tokens[at + 1]?.key === '(') ||
      (key === 'registertestfixture' && tokens[at + 3]?.key !== ')'),
  );
}

/** DUnitX takes the start of a fixture's full name, a test's full name, or the bare method of test cases. */
function runList(task: Task): string[] {
  const names = task.chosen.flatMap((test) => {
    const { unit, owner, name, method } = test;
    if (method.typeParametersInScope.length > 0 || renamesFixtures(task, test)) return unit;
    if (matches({ ...test, name: '' }, task.filter ?? '')) return `${unit}.${owner}`;
    const hasCases = method.attributes.some(({ key }) => !/^test(attribute)?$/.test(key));
    return [`${unit}.${owner}.${name}`, ...(hasCases ? [name] : [])];
  });
  return [...new Set(names)];
}

/** Throws QueryError. */
export function dUnitXRunner(task: Task): Runner {
  const { index, project, main } = task;
  const spells = (word: string): boolean => index.files.tokens(main.file).some(({ key }) => key === word);
  if (main.uses.some(({ name }) => /^dunitx\.loggers\.(mobile)?gui/i.test(name)) && !spells('createrunner'))
    throw new QueryError(
      'wrong-kind',
      `${project.name} has only DUnitX's GUI runner, which waits for a click. Give it a console runner under CONSOLE_TESTRUNNER.`,
    );
  return {
    flavor: consoleFlavor(),
    notes: [],
    remedy: 'Add TDUnitXXMLNUnitFileLogger.Create(TDUnitX.Options.XMLOutputFile) to its runner.',
    attempts({ report, scratch }) {
      const [all, names, list] = [[`--xmlfile:${report}`], runList(task), path.join(scratch, 'tests.txt')];
      if (names.length === 0) return [all];
      writeFileSync(list, `\ufeff${names.join('\r\n')}\r\n`);
      return [[...all, `--runlist:${list}`], all];
    },
    read: (files, output) => read(files, output, task),
  };
}
