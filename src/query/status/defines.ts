// Conditional compilation: which projects compile a line and why, which lines they skip, and where a define is set.

import { cached } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import { isBefore, type Location, placeKey } from '../../base/location.ts';
import { ruleOf } from '../../base/messages/diagnostics.ts';
import {
  type Branch,
  type DefineEvent,
  type DirectiveLog,
  type FilePoint,
  foldName,
  type Index,
  isConditional,
  type Project,
  tokensOf,
} from '../../indexer/index.ts';
import { ownUnits } from '../targets/declarations.ts';
import {
  instancesOfFile,
  merged,
  type ProjectScan,
  preferCompiled,
  projectNames,
  scansOf,
  withoutVariants,
} from '../targets/instances.ts';

interface Condition extends Location {
  condition: string;
  active: boolean;
  reason: string;
}

export interface Switch {
  /** A letter, or a long name in lower case. */
  name: string;
  value: string;
  /** Undefined where the project or the compiler set it. */
  setAt: Location | undefined;
}

/**
 * The projects and units that see something this way. The units matter for an include, which each may read differently.
 */
export interface Audience {
  projects: string[];
  units: string[];
}

export interface LineVerdict extends Audience {
  compiled: 'yes' | 'no' | 'partly';
  /** Outermost first; also those that start on the line. */
  conditions: Condition[];
  /** The commonest first. */
  switchSets: (Audience & { switches: Switch[] })[];
}

export interface SkippedRange extends Condition, Audience {
  /** The line of the directive that ends the range; `line` is that of the one that opens it. */
  lastLine: number;
  /** No project compiles it. */
  everywhere: boolean;
}

export interface DefineSite extends Location {
  action: DefineEvent['action'];
  /** Some project reaches the directive. */
  active: boolean;
  /** Set where other projects read the file but skip the directive. */
  onlyIn: string[] | undefined;
}

interface LoggedScan extends ProjectScan {
  log: DirectiveLog;
}

/** One pass of the preprocessor over a file. An include that a unit takes in twice has two. */
interface Reading extends LoggedScan {
  fileIndex: number;
  branches: Branch[];
}

/** All that a line holds but comments and conditional directives. */
function codeIn(line: string): string {
  return tokensOf(line, false)
    .flatMap((token) => (token.kind === 'comment' || isConditional(token) ? [] : token.text))
    .join('');
}

function holdsCode(line: string): boolean {
  return codeIn(line) !== '';
}

function passesOver(source: LoggedScan, fileIndex: number): Reading[] {
  const passes: Branch[][] = [[]];
  for (const branch of source.log.branches) {
    if (branch.from.file !== fileIndex) continue;
    const previous = passes.at(-1)?.at(-1);
    if (previous && !isBefore(previous.from, branch.from)) passes.push([]);
    // Free Pascal lets a conditional end in another file.
    const to = branch.to.file === fileIndex ? branch.to : { ...branch.to, line: Number.POSITIVE_INFINITY };
    passes.at(-1)?.push({ ...branch, to });
  }
  return passes.map((branches) => ({ ...source, fileIndex, branches }));
}

/** Text after the final `end.` is skipped like a branch. */
function tailOf(index: Index, { unit }: ProjectScan, file: string): Branch[] {
  const at = unit.implementation.start + unit.implementation.length;
  const end = index.units.locate(unit, at);
  if (file !== unit.file || end.file !== file || !index.files.lines(file).slice(end.line).some(holdsCode)) return [];
  const to = { file: 0, line: index.files.lines(file).length + 1, column: 1 };
  const from = { file: 0, line: end.line, column: end.column };
  return [
    { from, to, at, end: at, active: false, condition: 'after the final end.', reason: 'the compiler stops there' },
  ];
}

function readingsOf(index: Index, file: string): Reading[] {
  return withoutVariants(instancesOfFile(index, file))
    .flatMap(scansOf)
    .filter(({ scan }) => scan.files.includes(file))
    .map((source) => ({ ...source, log: index.units.directivesOf(source.scan) }))
    .flatMap((source) => passesOver(source, source.scan.files.indexOf(file)))
    .map((reading) => ({ ...reading, branches: [...reading.branches, ...tailOf(index, reading, file)] }));
}

function audienceOf(readings: readonly ProjectScan[]): Audience {
  return { projects: projectNames(readings), units: [...new Set(readings.map(({ unit }) => unit.name))] };
}

function locationOf({ scan, unit }: ProjectScan, { file, line, column }: FilePoint): Location {
  return { file: scan.files[file] ?? unit.file, line, column };
}

function conditionOf(source: ProjectScan, { from, condition, active, reason }: Branch): Condition {
  return { ...locationOf(source, from), condition, active, reason };
}

function encloses({ from, to }: Branch, point: FilePoint): boolean {
  return isBefore(from, point) && isBefore(point, to);
}

/** The `{$I}` directives that lead to a file of the scan, outermost first. */
function includeSites(index: Index, source: LoggedScan, fileIndex: number): FilePoint[] {
  const { files, includeLookups } = source.scan;
  const lookup = fileIndex > 0 ? includeLookups.find(({ found }) => found === files[fileIndex]) : undefined;
  const outer = lookup ? files.indexOf(lookup.from) : -1;
  if (!lookup || outer < 0 || outer >= fileIndex) return [];
  const skipped = passesOver(source, outer)[0]?.branches.filter(({ active }) => !active) ?? [];
  for (const { kind, text, line, column } of index.files.tokens(lookup.from, ['directive'])) {
    const site = { file: outer, line, column };
    if (kind === 'include' && text.includes(lookup.written) && !skipped.some((branch) => encloses(branch, site)))
      return [...includeSites(index, source, outer), site];
  }
  return [];
}

function switchesAt(index: Index, source: LoggedScan, way: readonly FilePoint[]): Switch[] {
  const { scan } = source;
  const { switchPoints } = source.log;
  const sites = new Map<number, FilePoint[]>();
  const isAbove = (point: FilePoint): boolean => {
    const outer = sites.get(point.file) ?? includeSites(index, source, point.file);
    sites.set(point.file, outer);
    const steps = [...outer, point];
    const parting = steps.findIndex((step, i) => step.line !== way[i]?.line || step.column !== way[i]?.column);
    const [step, other] = [steps[parting], way[parting]];
    return step !== undefined && other !== undefined && isBefore(step, other);
  };
  const switches = new Map<string, Switch>(
    Object.entries(scan.initialSwitches).map(([name, value]) => [name, { name, value, setAt: undefined }]),
  );
  for (const [i, { name, value }] of scan.switchChanges.entries()) {
    const point = switchPoints[i];
    if (!point || !isAbove(point)) break;
    if (value === null) switches.delete(name);
    else switches.set(name, { name, value, setAt: locationOf(source, point) });
  }
  return [...switches.values()].sort((first, second) => first.name.localeCompare(second.name, 'en'));
}

/** The part of a line that a branch covers, as offsets in it. */
function coverOf({ from, to }: Branch, line: number, text: string): [number, number] {
  return [from.line < line ? 0 : from.column - 1, to.line > line ? text.length : to.column - 1];
}

function verdictOf(
  index: Index,
  reading: Reading,
  line: number,
  text: string,
): Pick<LineVerdict, 'compiled' | 'conditions'> & { switches: Switch[] } {
  const around = reading.branches.filter((branch) => {
    const { from, to } = branch;
    if (from.line > line || to.line < line) return false;
    return from.line === line || to.line > line || holdsCode(text.slice(...coverOf(branch, line, text)));
  });
  let compiledText = text;
  for (const branch of around.filter(({ active }) => !active)) {
    const [start, end] = coverOf(branch, line, text);
    compiledText = compiledText.slice(0, start) + ' '.repeat(Math.max(0, end - start)) + compiledText.slice(end);
  }
  const inside = around.some(({ active, from, to }) => !active && from.line < line && to.line > line);
  const whole = !inside && codeIn(compiledText) === codeIn(text);
  const sites = includeSites(index, reading, reading.fileIndex);
  const outer = sites.flatMap(
    (site) => passesOver(reading, site.file)[0]?.branches.filter((branch) => encloses(branch, site)) ?? [],
  );
  const compiled = whole ? 'yes' : holdsCode(compiledText) ? 'partly' : 'no';
  const lineEnd = { file: reading.fileIndex, line, column: text.length + 1 };
  return {
    compiled,
    conditions: [...outer, ...around].map((branch) => conditionOf(reading, branch)),
    switches: switchesAt(index, reading, [...sites, lineEnd]),
  };
}

/** One verdict for each way that the line is seen; those that compile it first. */
export function verdictsOnLine(index: Index, file: string, line: number): LineVerdict[] {
  const lines = index.files.lines(file);
  const text = lines[line - 1];
  if (text === undefined)
    throw new QueryError('out-of-range', `There is no line ${line}: the file has ${lines.length}.`);
  const seen = readingsOf(index, file).map((reading) => ({ ...reading, ...verdictOf(index, reading, line, text) }));
  return merged(seen, ({ compiled, conditions }) => JSON.stringify([compiled, conditions]))
    .map(([{ compiled, conditions }, all]) => ({
      compiled,
      conditions,
      ...audienceOf(all),
      switchSets: merged(all, ({ switches }) => JSON.stringify(switches))
        .map(([{ switches }, alike]) => ({ switches, ...audienceOf(alike) }))
        .sort((first, second) => second.projects.length - first.projects.length),
    }))
    .sort((first, second) => second.compiled.localeCompare(first.compiled, 'en'));
}

/** The outermost branches that each reading skips, in the file's order. */
export function skippedRanges(index: Index, file: string): { ranges: SkippedRange[]; audience: Audience } {
  const readings = readingsOf(index, file);
  const skipped = readings.flatMap((reading) => {
    let outer: Branch | undefined;
    return reading.branches.flatMap((branch) => {
      if (branch.active || (outer && encloses(outer, branch.from))) return [];
      outer = branch;
      return [{ reading, branch }];
    });
  });
  const spotOf = ({ from }: Branch): string => `${from.line}:${from.column}`;
  const compiled = new Set(readings.flatMap(({ branches }) => branches.filter(({ active }) => active).map(spotOf)));
  const lineCount = index.files.lines(file).length;
  const ranges = merged(skipped, ({ branch }) => spotOf(branch)).map(([{ reading, branch }, all]) => ({
    ...conditionOf(reading, branch),
    ...audienceOf(all.map((one) => one.reading)),
    reason: [...new Set(all.map((one) => one.branch.reason))].join('; or '),
    lastLine: Math.min(branch.to.line, lineCount),
    everywhere: !compiled.has(spotOf(branch)),
  }));
  ranges.sort((first, second) => first.line - second.line || first.column - second.column);
  return { ranges, audience: audienceOf(readings) };
}

/** The defines that the compiler, the project file and `--define` give a project, by upper-case name. */
export function definesOfProject({ roots }: Project): ReadonlyMap<string, string> {
  return roots[0]?.context.defines ?? new Map();
}

/** Where directives set or test a define: in one file, or everywhere with own code first. */
export function sitesOfDefine(index: Index, name: string, file?: string): DefineSite[] {
  const key = foldName(name);
  const among = file === undefined ? preferCompiled(index.units.all) : withoutVariants(instancesOfFile(index, file));
  const seen = new Map<string, { site: Location; action: DefineEvent['action']; by: Map<ProjectScan, boolean> }>();
  for (const source of index.units.spelling([key], 'inactiveNames', among).flatMap(scansOf)) {
    for (const event of index.units.directivesOf(source.scan).defines) {
      if (event.name.length !== key.length || foldName(event.name) !== key) continue;
      const site = locationOf(source, event);
      if (file !== undefined && site.file !== file) continue;
      const entry = cached(seen, placeKey(site), () => ({ site, action: event.action, by: new Map() }));
      entry.by.set(source, event.active || entry.by.get(source) === true);
    }
  }
  return [...seen.values()].map(({ site, action, by }) => {
    const reaching = [...by].flatMap(([source, active]) => (active ? source : []));
    const names = projectNames(reaching);
    const some = names.length > 0 && names.length < projectNames([...by.keys()]).length;
    return { ...site, action, active: reaching.length > 0, onlyIn: some ? names : undefined };
  });
}

/** Every define that own code's directives or a project spell, in upper case. */
export function knownDefines(index: Index): Set<string> {
  const given = index.projects.all.flatMap((project) => [...definesOfProject(project).keys()]);
  return new Set([...given, ...ownUnits(index).flatMap(({ scan }) => Object.keys(scan.consultedDefines))]);
}

/** The includes that were not found, any of which may set a define: of one file's units, or of all own ones. */
export function missingIncludesOf(index: Index, file?: string): string[] {
  const units = file === undefined ? ownUnits(index) : withoutVariants(instancesOfFile(index, file));
  const problems = units.flatMap(({ scan }) =>
    scan.problems.filter((problem) => ruleOf(problem) === 'missing-include'),
  );
  return [...new Set(problems.map(({ subject }) => subject))];
}
