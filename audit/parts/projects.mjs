// Compares what `status` says of a .dproj with what MSBuild evaluates it to, for drawn configurations and platforms.
import fs from 'node:fs';
import path from 'node:path';
import { groupBy, interleaved, shuffled, tally } from '../lib/collections.mjs';
import { ALL, withPasgraph, withScratchFolder } from '../lib/pasgraph.mjs';
import { evaluate, msbuildVersion, standInStudio } from '../oracle/msbuild.mjs';

/** Each property with the title of its line in the answer. */
const LISTS = {
  DCC_Define: 'Defines',
  DCC_UnitSearchPath: 'Search path',
  DCC_IncludePath: 'Include path',
  DCC_Namespace: 'Unit scopes',
  DCC_UnitAlias: 'Unit aliases',
};
const CONFIGURATION = /<BuildConfiguration Include="([^"]+)"|'\$\(Configuration\)\|\$\(Platform\)'\s*==\s*'([^'|]+)/g;
const PLATFORM =
  /'\$\(Platform\)'\s*==\s*'(Win32|Win64x?|Linux64|OSX32|OSX64|OSXARM64|Android|Android64|iOSDevice64)'/g;

/** `undefined` leaves the choice to the file. */
function combinationsOf({ name, text }) {
  const named = (pattern) => [...text.matchAll(pattern)].map((match) => match[1] ?? match[2]);
  const is2007 = text.includes('AnyCPU</Platform>');
  const platforms = new Set([undefined, ...(is2007 ? [] : ['Win32', 'Win64', ...named(PLATFORM)])]);
  const configurations = new Set([undefined, ...named(CONFIGURATION)]);
  const property = text.includes("'$(Config)'") ? 'Config' : 'Configuration';
  return [...configurations].flatMap((config) =>
    [...platforms].map((platform) => ({ name, property, config, platform })),
  );
}

const titleOf = ({ name, config = 'default', platform = 'default' }) => `${name} (${config}, ${platform})`;

/** File formats take turns, and within one the projects do, so that a thousand generated files do not fill the sample. */
function drawn(folder, seed) {
  const files = fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.dproj$/i.test(name))
    .map((name) => ({ name: name.replaceAll('\\', '/'), text: fs.readFileSync(path.join(folder, name), 'latin1') }));
  const byFormat = groupBy(
    shuffled(files, seed, ({ name }) => name),
    ({ text }) => /<ProjectVersion>(\d+)/.exec(text)?.[1],
  );
  const inTurns = (same) => interleaved(same.map((file) => shuffled(combinationsOf(file), seed, titleOf)));
  return interleaved([...byFormat.values()].map(inTurns));
}

/** MSBuild turns backslashes into slashes off Windows. Blanks, quotes and empty entries mean nothing to the compiler. */
function entriesOf(list) {
  const entries = list.split(';').map((entry) => entry.trim().replace(/^"(.*)"$/s, '$1'));
  return entries.filter(Boolean).map((entry) => entry.replace(/[\\/]+/g, '/'));
}

function askPasgraph(file, { config, platform }, { timeout, environment }) {
  const words = [...(config ? ['--config', config] : []), ...(platform ? ['--platform', platform] : [])];
  return withPasgraph(file, { timeout, words, environment }, (pasgraph) =>
    pasgraph.ask('status', { member: file, limit: ALL }),
  );
}

function differences(values, text) {
  return Object.entries(LISTS).flatMap(([property, title]) => {
    const theirs = entriesOf(values[property]).join(';');
    const ours = entriesOf(new RegExp(`^${title}: (.*)`, 'm').exec(text)?.[1] ?? '').join(';');
    return ours === theirs ? [] : [{ property, ours, theirs }];
  });
}

export function auditProjects({ project: folder }, { seed, count, timeout }, report) {
  const version = msbuildVersion();
  return withScratchFolder(async (scratch) => {
    const setting = { scratch, timeout, environment: standInStudio(scratch) };
    const [compared, skipped] = [[], []];
    for (const combination of drawn(folder, seed)) {
      if (compared.length === count) break;
      const { name, property, config, platform } = combination;
      const file = path.join(folder, name);
      const globals = { ...(config && { [property]: config }), ...(platform && { Platform: platform }) };
      const { values, refusal, output } = evaluate(file, globals, [...Object.keys(LISTS), 'MainSource'], setting);
      const answer = values && (await askPasgraph(file, combination, setting));
      // A project with nothing to build is no member.
      const excuse = refusal ?? (answer.isError && !hasMainSource(file, values.MainSource) && 'no main source');
      if (excuse) {
        skipped.push(excuse);
        report.record({ ...combination, skipped: excuse, output });
        continue;
      }
      const found = answer.isError ? [] : differences(values, answer.text);
      if (answer.isError) report.fault('refused', `${titleOf(combination)}: ${answer.text}`);
      for (const { property: list, ours, theirs } of found) {
        report.fault(list, `${titleOf(combination)}: pasgraph has "${ours}", MSBuild "${theirs}"`);
      }
      compared.push({ name, values, agrees: !answer.isError && found.length === 0 });
      report.record({ ...combination, ...compared.at(-1) });
    }
    if (compared.length === 0)
      throw new Error(`${folder} holds no .dproj that MSBuild can evaluate. See ${report.file}.`);
    const filled = compared.flatMap(({ values }) =>
      Object.keys(LISTS).filter((list) => entriesOf(values[list]).length > 0),
    );
    const projects = new Set(compared.map(({ name }) => name)).size;
    return [
      `${compared.filter(({ agrees }) => agrees).length} of ${compared.length} combinations agree, from ${projects} projects (MSBuild ${version})`,
      `Not empty: ${tally(filled)}`,
      skipped.length > 0 && `Left out: ${tally(skipped)}`,
    ];
  });
}

function hasMainSource(file, written) {
  const wanted = path.resolve(path.dirname(file), written.replaceAll('\\', '/'));
  const names = fs.existsSync(path.dirname(wanted)) ? fs.readdirSync(path.dirname(wanted)) : [];
  return names.some((name) => name.toLowerCase() === path.basename(wanted).toLowerCase());
}
