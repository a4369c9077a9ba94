// The `defines` tool.
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { QueryError } from '../../base/errors.ts';
import type { Index, Location } from '../../indexer/index.ts';
import {
  type Audience,
  type DefineSite,
  definesOfProject,
  knownDefines,
  missingIncludesOf,
  type Switch,
  sitesOfDefine,
  skippedRanges,
  verdictsOnLine,
} from '../../query/status/defines.ts';
import { resolveUnitFile } from '../../query/targets/files.ts';
import { merged } from '../../query/targets/instances.ts';
import { nearNames } from '../../query/targets/near-names.ts';
import { LOOSE_NOTE, onlyInNote, withNotes } from '../answer/lists.ts';
import { counted, relativePath, someOf, spotText } from '../answer/text.ts';
import { AnswerWriter, type ListedRow } from '../answer/writer.ts';
import { limit, targetParameters } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

const MOST_NAMED = 5;
const MAX_GROUPS = 8;
const MAX_TESTS = 40;
const VERDICTS = { yes: 'compiled', no: 'not compiled', partly: 'partly compiled' };

function audienceText({ members, units }: Audience, namesUnits: boolean): string {
  const who = members.length > 0 ? someOf(members, MOST_NAMED) : `${LOOSE_NOTE}, with guessed options`;
  return namesUnits ? `${who}; through ${someOf(units, MOST_NAMED)}` : who;
}

function isInclude(index: Index, file: string): boolean {
  return index.units.of(file).every((unit) => unit.file !== file);
}

/** As a directive would set it: `R+`, `A8`, `MODE OBJFPC`. */
function switchText({ name, value }: Switch): string {
  const sign = value === 'on' ? '+' : value === 'off' ? '-' : value;
  return (name.length === 1 ? name + sign : `${name.replace(':', ' ')} ${value}`).toUpperCase();
}

function placeText(index: Index, spot: Location, file: string): string {
  return spot.file === file ? `line ${spot.line}` : spotText(index, spot);
}

/** Only what differs from the base, if that is given. */
function switchesText(index: Index, file: string, switches: readonly Switch[], base: readonly Switch[] = []): string {
  const origin = ({ setAt }: Switch): string => (setAt ? placeText(index, setAt, file) : 'project or default');
  const differing = switches.filter((one) => !base.some((other) => isDeepStrictEqual(one, other)));
  const unset = base.filter(({ name }) => !switches.some((one) => one.name === name));
  return [
    ...merged(differing, origin).map(([first, all]) => `${all.map(switchText).join(' ')} by ${origin(first)}`),
    ...(unset.length > 0 ? [`not ${unset.map(switchText).join(' ')}`] : []),
  ].join('; ');
}

function writeLine(index: Index, writer: AnswerWriter, file: string, line: number, most: number): void {
  const verdicts = verdictsOnLine(index, file, line);
  const outcomes = [...new Set(verdicts.map(({ compiled }) => VERDICTS[compiled]))];
  writer.line(`${spotText(index, { file, line })}: ${outcomes.length === 1 ? outcomes[0] : 'it depends'}`);
  const base = verdicts[0]?.switchSets[0];
  const namesUnits = isInclude(index, file);
  for (const verdict of verdicts.slice(0, most)) {
    const { compiled, conditions, switchSets } = verdict;
    const audience = audienceText(verdict, namesUnits && verdicts.length > 1);
    writer.line(`${audience}: ${VERDICTS[compiled]}${conditions.length === 0 ? ', under no condition' : ''}`);
    for (const one of conditions) {
      const outcome = `${one.active ? 'taken' : 'not taken'}, ${one.reason}`;
      const text = ` ${placeText(index, one, file)} ${one.condition}: ${outcome}`;
      writer.row({ ...one, role: one.active ? 'condition' : 'inactive' }, text);
    }
    const shown = switchSets.slice(0, Math.ceil(most / 2));
    for (const set of shown) {
      const lead = switchSets.length > 1 ? ` Switches in ${audienceText(set, namesUnits)}` : ' Switches';
      const text = switchesText(index, file, set.switches, set === base ? [] : base?.switches);
      writer.line(`${lead}: ${set === base ? text || 'the defaults' : `as the first${text && `, but ${text}`}`}`);
    }
    const cut = switchSets.length - shown.length;
    if (cut > 0) writer.line(` ${counted(cut, 'more set')} of switches cut; raise limit.`);
  }
  if (verdicts.length > most) writer.line(`${counted(verdicts.length - most, 'more reading')} cut; raise limit.`);
}

function writeFile(index: Index, writer: AnswerWriter, file: string): void {
  const { ranges, audience } = skippedRanges(index, file);
  const count = ranges.length > 0 ? `${counted(ranges.length, 'range')} not compiled` : 'every line is compiled';
  writer.line(`${relativePath(index, file)}: ${count} (${audienceText(audience, false)})`);
  for (const range of ranges) {
    const { line, lastLine, condition, reason, everywhere, members, units } = range;
    const byMembers = members.length > 0 && members.length < audience.members.length;
    const who = byMembers ? members : units.length < audience.units.length ? units : ['a later inclusion'];
    const text = ` ${line}${lastLine > line ? `-${lastLine}` : ''} ${condition}: ${reason}`;
    const note = !everywhere && `skipped only by ${someOf(who, MOST_NAMED)}`;
    writer.row({ ...range, role: 'inactive' }, withNotes(text, note));
  }
}

function siteEntry(site: DefineSite): ListedRow {
  const { active, action, onlyIn } = site;
  return { ...site, role: active ? action : 'inactive', tag: active ? onlyInNote(onlyIn) : 'not compiled' };
}

function writeName(index: Index, writer: AnswerWriter, name: string, file: string | undefined): void {
  const sites = sitesOfDefine(index, name, file);
  const tests = sites.filter(({ action }) => action === 'test');
  const settings = sites.filter(({ action }) => action !== 'test');
  const projects = index.projects.all;
  const given = projects.filter((project) => definesOfProject(project).has(name.toUpperCase()));
  const counts = `set by ${counted(settings.length, 'directive')}, tested by ${tests.length}`;
  writer.line(`${name}: ${counts}${file === undefined ? '' : ` in ${relativePath(index, file)}`}`);
  const files = given.map(({ projectFile }) => relativePath(index, projectFile));
  const who = given.length > MOST_NAMED && given.length === projects.length ? 'every member' : undefined;
  const others = projects.filter((project) => !given.includes(project)).map((project) => project.name);
  writer.line(
    given.length === 0
      ? 'No project or compiler defines it, in the configurations in use.'
      : `Defined by the project, the compiler or --define for ${who ?? someOf(files, MOST_NAMED)}` +
          (others.length > 0 ? `; not for ${someOf(others, MOST_NAMED)}` : ''),
  );
  writer.rows(settings.map(siteEntry), { title: 'Set:', mergeAlike: true });
  writer.rows(tests.map(siteEntry), { title: 'Tested:', most: MAX_TESTS, mergeAlike: true });
  const near = sites.length + given.length === 0 ? nearNames(name.toUpperCase(), knownDefines(index)) : [];
  if (near.length > 0) writer.line(`Near: ${near.join(', ')}`);
}

function writeProjects({ projects: { all: projects } }: Index, writer: AnswerWriter, most: number): void {
  const lists = projects.map((project) => ({
    project,
    names: [...definesOfProject(project)].map(([name, value]) => (value ? `${name}=${value}` : name)).sort(),
  }));
  const common = lists[0]?.names.filter((name) => lists.every(({ names }) => names.includes(name))) ?? [];
  const groups = merged(lists, ({ names }) => names.join()).sort(([, one], [, other]) => other.length - one.length);
  writer.line(`Defines of ${counted(projects.length, 'member')}, from the project, the compiler and --define`);
  if (groups.length > 1) writer.line(`All: ${common.join(' ')}`);
  for (const [{ names }, all] of groups.slice(0, most)) {
    const own = groups.length > 1 ? names.filter((name) => !common.includes(name)) : names;
    const who = all.map(({ project }) => project.name);
    writer.line(`${someOf(who, MOST_NAMED)}: ${own.join(' ') || 'no others'}`);
  }
  if (groups.length > most) writer.line(`${counted(groups.length - most, 'more set')} cut; raise limit.`);
}

export const defines = defineTool({
  name: 'defines',
  description:
    'Conditional compilation, which grep cannot evaluate. file + line: is it compiled, why, and the switches in ' +
    "force. file: its lines that are not compiled. name: where a define is set and tested. Nothing: each project's defines.",
  parameters: {
    file: v.optional(v.pipe(v.string(), v.description('A unit or include'))),
    line: targetParameters.line,
    name: v.optional(v.pipe(v.string(), v.trim(), v.description('A conditional symbol'))),
    limit,
  },
  run: (input, { workspace, call }) =>
    workspace.ask((index) => {
      const { line, name } = input;
      const file = input.file === undefined ? undefined : resolveUnitFile(index, input.file);
      if (line !== undefined && file === undefined) throw new QueryError('bad-argument', 'line needs file.');
      const writer = new AnswerWriter(index, input.limit);
      const most = input.limit ?? MAX_GROUPS;
      if (file !== undefined && line !== undefined) writeLine(index, writer, file, line, most);
      else if (!name && file !== undefined) writeFile(index, writer, file);
      else if (!name) writeProjects(index, writer, most);
      if (name) writeName(index, writer, name, line === undefined ? file : undefined);
      const missing = name || file !== undefined ? missingIncludesOf(index, file) : [];
      if (missing.length > 0) writer.line(`Missing includes may set defines: ${someOf(missing, MOST_NAMED)}.`);
      return writer.finish();
    }, call),
});
