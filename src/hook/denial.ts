// The text of a denial: the pasgraph calls that answer what the agent was looking for.

import { basename, dirname, extname, relative } from 'node:path';
import { isFormFile, isPascalSource } from '../base/file-kinds.ts';
import { portablePath } from '../base/paths.ts';
import { formSearches, withoutBraces } from './forms.ts';
import { namesAskedFor } from './names.ts';
import type { TextSearch } from './programs.ts';
import type { Repository } from './repository.ts';
import type { Intent } from './searches.ts';

/** Claude Code cuts a hook's output at 10,000 characters, and escaping it for JSON may double it. */
export const MAX_LENGTH = 4500;
const WILDCARD = /[*?[]/;

export const callOf = (tool: string, input: object): string => `${tool} ${JSON.stringify(input)}`;

/** Whether these wildcards leave the Pascal sources in, and pick no other kind of file and no single one. */
function fitsPascal(wildcards: string[]): boolean {
  const all = wildcards.flatMap(withoutBraces);
  if (all.some((one) => ['!*.pas', '!**/*.pas'].includes(one))) return false;
  const names = all.filter((one) => one[0] !== '!').map((one) => basename(one));
  const narrowing = names.filter((name) => !['*', '**', '*.*'].includes(name));
  const sources = narrowing.filter((name) => isPascalSource(name) && WILDCARD.test(name));
  return (
    narrowing.length === 0 ||
    (sources.length > 0 && narrowing.every((name) => isPascalSource(name) || isFormFile(name)))
  );
}

/** The folders with Pascal sources that a search goes through. None if it is not for pasgraph to answer. */
function foldersSearched({ paths, filters, recursive }: TextSearch, repository: Repository): string[] {
  const wildcards = paths.filter((one) => WILDCARD.test(relative(repository.root, one)));
  const fileWildcards = wildcards.filter((one) => WILDCARD.test(basename(one)) || extname(one) !== '');
  const narrowing = [...filters, ...fileWildcards];
  const namesPascal = narrowing.flatMap(withoutBraces).some((one) => isPascalSource(one));
  if (!fitsPascal(narrowing) || !(recursive || namesPascal)) return [];
  const folders = paths.map((one) => {
    let folder = one;
    while (wildcards.includes(one) && WILDCARD.test(relative(repository.root, folder))) folder = dirname(folder);
    return folder;
  });
  return [...new Set(folders)].flatMap((folder) => repository.sourceFolder(folder) ?? []);
}

function callsForSearch(search: TextSearch, repository: Repository): string[] {
  const questions = namesAskedFor(search.patterns);
  const [folder, ...otherFolders] = questions.length > 0 ? foldersSearched(search, repository) : [];
  if (folder === undefined) return [];
  const named = (wantsDeclaration: boolean): string[] => [
    ...new Set(questions.filter((one) => one.wantsDeclaration === wantsDeclaration).map(({ name }) => name)),
  ];
  const used = named(false);
  const scope = otherFolders.length === 0 && folder !== repository.root ? { in: portablePath(folder) } : {};
  const target = used.length === 1 ? { symbol: used[0] } : { targets: used };
  return [
    ...(used.length > 0 ? [callOf('references', { ...target, namesakes: true, ...scope })] : []),
    ...named(true).map((query) => callOf('find', { query })),
  ];
}

/** Undefined where pasgraph has nothing better to offer. */
export function denialFor(intents: Intent[], repository: Repository): string | undefined {
  const searches = intents.flatMap((intent) => (intent.kind === 'search' ? callsForSearch(intent, repository) : []));
  const targets = intents.flatMap((intent) => {
    const file = intent.kind === 'lines' && repository.sourceFile(intent.file);
    return file ? [{ file: portablePath(file), lines: intent.lines }] : [];
  });
  const inForms = intents.flatMap((intent) => (intent.kind === 'search' ? formSearches(intent, repository) : []));
  const calls = [
    ...new Set([...searches, ...inForms.map((input) => callOf('search', input))]),
    ...(targets.length > 0 ? [callOf('source', { targets })] : []),
  ];
  const reason = [
    'Not run. The pasgraph MCP server answers this from its Pascal index. Call:',
    ...calls,
    ...(searches.length > 0
      ? ['For declarations or part of a name use find, with * as wildcard; for strings and comments, search.']
      : []),
    ...(inForms.length > 0 ? ['It also reads binary forms, #nnn and split strings, and names the component.'] : []),
    ...(searches.length + targets.length > 0 ? ['source with a symbol gives a whole routine or type.'] : []),
    `${searches.length > 0 ? 'For locals, or if' : 'If'} pasgraph is not connected, repeat the command: it will run.`,
  ].join('\n');
  return calls.length > 0 && reason.length <= MAX_LENGTH ? reason : undefined;
}
