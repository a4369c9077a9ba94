// The answer of `defines`.

import { isDeepStrictEqual } from 'node:util';
import type { Location } from '../../base/location.ts';
import { counted, someNames, someOf } from '../../base/words.ts';
import type { Conditionals, DefineReport, LineReport } from '../../query/status/conditionals.ts';
import type { Audience, DefineSite, Switch } from '../../query/status/defines.ts';
import type { LineVariants, Nearest } from '../../query/status/line-variants.ts';
import { merged } from '../../query/targets/instances.ts';
import { LOOSE_NOTE, onlyInNote, withNotes } from '../answer/lists.ts';
import type { AnswerWriter, ListedRow } from '../answer/writer.ts';
import { UNBOUND_CODE } from './status.ts';

const MOST_NAMED = 5;
const MEMBERS_NAMED = 3;
const MAX_GROUPS = 8;
const MAX_TESTS = 40;
const VERDICTS = { yes: 'compiled', no: 'not compiled', partly: 'partly compiled' };

function membersText(names: readonly string[]): string {
  return names.length > MEMBERS_NAMED ? `${names.length} members, such as ${names[0]}` : names.join(', ');
}

function nearestText(nearest: Nearest | undefined): string | undefined {
  if (typeof nearest === 'object') return nearest.name ? `compiled with ${nearest.name}` : undefined;
  return nearest && UNBOUND_CODE[nearest];
}

function writeVariants(writer: AnswerWriter, { compiling, skipping, nearest }: LineVariants): void {
  const parts = [
    compiling.length > 0 &&
      `compiled in ${skipping.length > 0 ? someOf(compiling, MOST_NAMED) : 'all that are declared'}`,
    skipping.length > 0 && `not in ${compiling.length > 0 ? someOf(skipping, MOST_NAMED) : 'any that is declared'}`,
    nearestText(nearest),
  ].filter(Boolean);
  if (parts.length > 0) writer.line(`Other configurations: ${parts.join('; ')}.`);
}

function audienceText({ projects, units }: Audience, namesUnits: boolean): string {
  const who = projects.length > 0 ? membersText(projects) : `${LOOSE_NOTE}, with guessed options`;
  return namesUnits ? `${who}; through ${someOf(units, MOST_NAMED)}` : who;
}

/** As a directive would set it: `R+`, `A8`, `MODE OBJFPC`. */
function switchText({ name, value }: Switch): string {
  const sign = value === 'on' ? '+' : value === 'off' ? '-' : value;
  return (name.length === 1 ? name + sign : `${name.replace(':', ' ')} ${value}`).toUpperCase();
}

function placeText(writer: AnswerWriter, spot: Location, file: string): string {
  return spot.file === file ? `line ${spot.line}` : writer.spot(spot);
}

/** Only what differs from the base, if that is given. */
function switchesText(
  writer: AnswerWriter,
  file: string,
  switches: readonly Switch[],
  base: readonly Switch[] = [],
): string {
  const origin = ({ setAt }: Switch): string => (setAt ? placeText(writer, setAt, file) : 'project or default');
  const differing = switches.filter((one) => !base.some((other) => isDeepStrictEqual(one, other)));
  const unset = base.filter(({ name }) => !switches.some((one) => one.name === name));
  return [
    ...merged(differing, origin).map(([first, all]) => `${all.map(switchText).join(' ')} by ${origin(first)}`),
    ...(unset.length > 0 ? [`not ${unset.map(switchText).join(' ')}`] : []),
  ].join('; ');
}

function writeLine(
  writer: AnswerWriter,
  { file, line, isInclude: namesUnits, verdicts, variants }: LineReport,
  most: number,
): void {
  const outcomes = [...new Set(verdicts.map(({ compiled }) => VERDICTS[compiled]))];
  writer.line(`${writer.spot({ file, line })}: ${outcomes.length === 1 ? outcomes[0] : 'it depends'}`);
  const base = verdicts[0]?.switchSets[0];
  for (const verdict of verdicts.slice(0, most)) {
    const { compiled, conditions, switchSets } = verdict;
    const audience = audienceText(verdict, namesUnits && verdicts.length > 1);
    writer.line(`${audience}: ${VERDICTS[compiled]}${conditions.length === 0 ? ', under no condition' : ''}`);
    for (const one of conditions) {
      const outcome = `${one.active ? 'taken' : 'not taken'}, ${one.reason}`;
      const text = ` ${placeText(writer, one, file)} ${one.condition}: ${outcome}`;
      writer.row({ ...one, role: one.active ? 'condition' : 'inactive' }, text);
    }
    const shown = switchSets.slice(0, Math.ceil(most / 2));
    for (const set of shown) {
      const lead = switchSets.length > 1 ? ` Switches in ${audienceText(set, namesUnits)}` : ' Switches';
      const text = switchesText(writer, file, set.switches, set === base ? [] : base?.switches);
      writer.line(`${lead}: ${set === base ? text || 'the defaults' : `as the first${text && `, but ${text}`}`}`);
    }
    const cut = switchSets.length - shown.length;
    if (cut > 0) writer.line(` ${counted(cut, 'more set')} of switches cut; raise limit.`);
  }
  if (verdicts.length > most) writer.line(`${counted(verdicts.length - most, 'more reading')} cut; raise limit.`);
  if (variants) writeVariants(writer, variants);
}

function writeFile(writer: AnswerWriter, { file, ranges, audience }: Required<Conditionals>['ofFile']): void {
  const count = ranges.length > 0 ? `${counted(ranges.length, 'range')} not compiled` : 'every line is compiled';
  writer.line(`${writer.path(file)}: ${count} (${audienceText(audience, false)})`);
  for (const range of ranges) {
    const { line, lastLine, condition, reason, everywhere, projects, units } = range;
    const byProjects = projects.length > 0 && projects.length < audience.projects.length;
    const who = byProjects ? projects : units.length < audience.units.length ? units : ['a later inclusion'];
    const text = ` ${line}${lastLine > line ? `-${lastLine}` : ''} ${condition}: ${reason}`;
    const note = !everywhere && `skipped only by ${who === projects ? membersText(who) : someOf(who, MEMBERS_NAMED)}`;
    writer.row({ ...range, role: 'inactive' }, withNotes(text, note, nearestText(range.nearest)));
  }
}

function siteEntry(site: DefineSite): ListedRow {
  const { active, action, onlyIn } = site;
  return { ...site, role: active ? action : 'inactive', tag: active ? onlyInNote(onlyIn) : 'not compiled' };
}

function writeName(writer: AnswerWriter, { name, file, sites, given, near }: DefineReport): void {
  const tests = sites.filter(({ action }) => action === 'test');
  const settings = sites.filter(({ action }) => action !== 'test');
  const projects = writer.projects.all;
  const counts = `set by ${counted(settings.length, 'directive')}, tested by ${tests.length}`;
  writer.line(`${name}: ${counts}${file === undefined ? '' : ` in ${writer.path(file)}`}`);
  const files = given.map(({ projectFile }) => writer.path(projectFile));
  const who = given.length > MOST_NAMED && given.length === projects.length ? 'every member' : undefined;
  const others = projects.filter((project) => !given.includes(project));
  writer.line(
    given.length === 0
      ? 'No project or compiler defines it, in the configurations in use.'
      : `Defined by the project, the compiler or --define for ${who ?? someOf(files, MOST_NAMED)}` +
          (others.length > 0 ? `; not for ${someNames(others, MOST_NAMED)}` : ''),
  );
  writer.rows(settings.map(siteEntry), { title: 'Set:' });
  writer.rows(tests.map(siteEntry), { title: 'Tested:', most: MAX_TESTS });
  if (near.length > 0) writer.line(`Near: ${near.join(', ')}`);
}

function writeProjects(writer: AnswerWriter, projects: Required<Conditionals>['ofProjects'], most: number): void {
  const lists = projects.map(({ project, defines }) => ({
    project,
    names: [...defines].map(([name, value]) => (value ? `${name}=${value}` : name)).sort(),
  }));
  const common = lists[0]?.names.filter((name) => lists.every(({ names }) => names.includes(name))) ?? [];
  const groups = merged(lists, ({ names }) => names.join()).sort(([, one], [, other]) => other.length - one.length);
  writer.line(`Defines of ${counted(projects.length, 'member')}, from the project, the compiler and --define`);
  if (groups.length > 1) writer.line(`All: ${common.join(' ')}`);
  for (const [{ names }, all] of groups.slice(0, most)) {
    const own = groups.length > 1 ? names.filter((name) => !common.includes(name)) : names;
    const who = all.map(({ project }) => project.name);
    writer.line(`${membersText(who)}: ${own.join(' ') || 'no others'}`);
  }
  if (groups.length > most) writer.line(`${counted(groups.length - most, 'more set')} cut; raise limit.`);
}

export function renderDefines(writer: AnswerWriter, found: Conditionals): void {
  const { ofLine, ofFile, ofProjects, ofDefine, missingIncludes: missing } = found;
  const most = writer.limit ?? MAX_GROUPS;
  if (ofLine) writeLine(writer, ofLine, most);
  if (ofFile) writeFile(writer, ofFile);
  if (ofProjects) writeProjects(writer, ofProjects, most);
  if (ofDefine) writeName(writer, ofDefine);
  if (missing.length > 0) writer.line(`Missing includes may set defines: ${someOf(missing, MOST_NAMED)}.`);
}
