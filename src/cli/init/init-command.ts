// `pasgraph init`: registers the server and the hook, and shows what the server will find.

import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { REPOSITORY_MARKS } from '../../base/file-kinds.ts';
import { foldersUpFrom, isInside } from '../../base/paths.ts';
import { type ClientFile, describeDiscovery, openClientFile, Session } from '../../service/index.ts';
import type { Options } from '../../service/options.ts';
import { printOutcome } from '../calls.ts';
import { readCommandLine } from '../command-line.ts';
import { SUCCESS } from '../exit-codes.ts';
import { withProgressBar } from '../progress-bar.ts';
import { paint, print } from '../terminal.ts';
import { CLIENTS, type Client, type ClientName } from './clients.ts';
import { type Registration, registerHook, registerServer, serverWords } from './registration.ts';

/** The repository's root, or a folder on the way there that has servers of its own. */
function folderToRegisterIn(start: string, serverFiles: string[]): string {
  const has = (names: string[]) => (folder: string) => names.some((name) => existsSync(path.join(folder, name)));
  // What the home folder holds is for all of the user's projects.
  const upwards = foldersUpFrom(start).filter((folder) => !isInside(folder, homedir()));
  const repository = upwards.findIndex(has(REPOSITORY_MARKS));
  return upwards.slice(0, repository + 1).find(has(serverFiles)) ?? upwards[repository] ?? start;
}

function registrationLines(
  file: ClientFile,
  what: string,
  { state, entry }: Registration,
  isDryRun: boolean,
  keys: string[] = [],
): string[] {
  const done = {
    added: isDryRun ? `would add ${what}` : `added ${what}`,
    updated: isDryRun ? `would update ${what}` : `updated ${what}`,
    current: `has ${what} already`,
    custom: `starts ${what} in a way of its own, which is kept. To have it written anew, remove it`,
  }[state];
  return [
    `${paint('cyan', file.file)}: ${done}`,
    ...(state === 'custom' || !file.isChanged || !isDryRun ? [] : [` ${file.shown(keys, entry)}`]),
    ...(file.encoding === 'utf-8' ? [] : [' It is not in UTF-8, which the client expects. Its encoding is kept.']),
  ];
}

function adviceOn(root: string, script: string): string[] {
  if (script.split(path.sep).includes('_npx'))
    return ["This copy of pasgraph is in npx's cache, which may be cleared. Install it, and run init again."];
  return isInside(root, script) ? [] : [`What is registered names ${script}; on another machine, run init there.`];
}

/** Nothing is written unless all files and the options are valid. Throws UsageError or SettingsError. */
export async function runInit(options: Options, names: ClientName[], isDryRun: boolean): Promise<number> {
  const clients = names.map((name): Client => CLIENTS[name]);
  const root = folderToRegisterIn(
    process.cwd(),
    clients.map(({ file }) => file),
  );
  const script = realpathSync(process.argv[1] ?? '');
  const files: ClientFile[] = [];
  const report: string[] = [];
  const commandLines = new Map<string, string[]>();
  for (const client of clients) {
    const servers = await openClientFile(path.join(root, client.file), client.format);
    const server = registerServer(servers, client, root, script, options);
    const words = serverWords(server, root, options);
    commandLines.set(JSON.stringify(words), words);
    files.push(servers);
    report.push(...registrationLines(servers, 'the server', server, isDryRun, [client.servers, 'pasgraph']));
    if (!client.hooksFile) continue;
    const hooks = await openClientFile(path.join(root, client.hooksFile), client.format);
    files.push(hooks);
    report.push(...registrationLines(hooks, 'the hook', registerHook(hooks, root, script), isDryRun));
  }
  const changed = files.filter(({ isChanged }) => isChanged);
  for (const file of changed) file.checkWritable();

  const found = new Set<string>();
  for (const words of commandLines.values()) {
    const session = new Session(readCommandLine(words)?.options ?? {}, root, false);
    const discovery = await withProgressBar((call) => describeDiscovery(session, call)).finally(() => session.close());
    if (discovery.failure) return printOutcome(discovery);
    found.add(discovery.text);
  }
  if (!isDryRun) for (const file of changed) file.save();
  const titles = clients.map(({ title }) => title).join(' or ');
  const next = isDryRun
    ? 'Dry run: nothing was written.'
    : `Start ${titles} in ${root}, and approve the server or trust the folder.`;
  await print([...report, ...adviceOn(root, script), next, '', ...found].join('\n'));
  return SUCCESS;
}
