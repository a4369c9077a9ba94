// What goes into the clients' files. All entries start `node` itself: Windows cannot start npm's .cmd shims so.

import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { EDITING_TOOLS } from '../../base/editing-tools.ts';
import { ifPossible } from '../../base/if-possible.ts';
import { isJsonObject } from '../../base/json.ts';
import { isInside, portablePath, withSlashes } from '../../base/paths.ts';
import type { ClientFile } from '../../service/index.ts';
import { NO_LOG, OPTIONS, type Options } from '../../service/options.ts';
import { type Client, WORKSPACE_FOLDER } from './clients.ts';

const MATCHER = `^(Grep|Bash|PowerShell|${EDITING_TOOLS.join('|')}|mcp__pasgraph__.*)$`;
/** What release 0.1 registered. */
const SEARCH_MATCHER = '^(Grep|Bash|PowerShell|mcp__pasgraph__.*)$';
const HOOK_TIMEOUT_SECONDS = 10;
const ENTRY = /(^|[\\/])pasgraph\.js$/;

/** What is now in the file, and how it came to be there. */
export interface Registration {
  state: 'added' | 'updated' | 'current' | 'custom';
  entry: unknown;
}

/** Relative where it is in the repository, so that it holds in every clone. */
function portable(root: string, file: string, anchor?: string): string {
  const steps = isInside(root, file) ? [anchor, path.relative(root, file)] : [file];
  return portablePath(steps.filter(Boolean).join('/')) || '.';
}

/** The server's arguments: the earlier ones, with these options replacing those of the same flag. */
function withOptions(earlier: string[], options: Options, root: string, anchor?: string): string[] {
  let words = earlier;
  for (const { key, flag, value, isPath } of OPTIONS) {
    const given = options[key];
    if (given === undefined) continue;
    const name = `--${flag}`;
    const isOld = (word: string, at: number, all: string[]): boolean =>
      word.split('=')[0] === name || (value !== undefined && all[at - 1] === name);
    const written = (text: string): string =>
      isPath && !(key === 'log' && text === NO_LOG) ? portable(root, path.resolve(withSlashes(text)), anchor) : text;
    const added = typeof given === 'boolean' ? [name] : [given].flat().flatMap((text) => [name, written(text)]);
    const kept = words.filter((word, at, all) => !isOld(word, at, all));
    words = kept.toSpliced(words.some(isOld) ? words.findIndex(isOld) : kept.length, 0, ...added);
  }
  return words;
}

/** An entry that runs pasgraph's script gets the new path. One of another form is the user's own, and stays. */
function update(
  file: ClientFile,
  keys: (string | number)[],
  script: string,
  revise = (words: string[]) => words,
): Registration {
  const args = file.get([...keys, 'args']);
  const words = Array.isArray(args) ? args.map(String) : [];
  const at = words.findIndex((word) => ENTRY.test(word));
  const isNode = /(^|[\\/])node(\.exe)?$/i.test(String(file.get([...keys, 'command'])));
  if (at < 0 || !isNode) return { state: 'custom', entry: file.get(keys) };
  const wanted = [...words.slice(0, at), script, ...revise(words.slice(at + 1))];
  const isCurrent = isDeepStrictEqual(wanted, words);
  if (wanted.length !== words.length) file.set([...keys, 'args'], wanted);
  else for (const [i, word] of wanted.entries()) if (word !== words[i]) file.set([...keys, 'args', i], word);
  return { state: isCurrent ? 'current' : 'updated', entry: file.get(keys) };
}

/** Throws SettingsError. */
export function registerServer(
  file: ClientFile,
  client: Client,
  root: string,
  script: string,
  options: Options,
): Registration {
  const keys = [client.servers, 'pasgraph'];
  const anchor = client.anchor?.(root);
  const start = portable(root, script, anchor);
  const revise = (words: string[]): string[] => withOptions(words, options, root, anchor);
  const earlier = file.get(keys);
  if (isJsonObject(earlier) && Object.keys(earlier).length > 0) return update(file, keys, start, revise);
  const entry = { command: 'node', args: [start, ...revise([])], ...client.fields };
  file.set(keys, entry);
  return { state: 'added', entry };
}

/** What the registered server will be started with, as far as that can be told here. */
export function serverWords({ state, entry }: Registration, root: string, options: Options): string[] {
  const args =
    state !== 'custom' && isJsonObject(entry)
      ? [entry.args].flat().map((word) => String(word).replace(WORKSPACE_FOLDER, () => root))
      : [];
  // Clients expand other variables from their own environment.
  if (args.length === 0 || args.some((word) => word.includes('${'))) return withOptions([], options, root);
  return args.slice(args.findIndex((word) => ENTRY.test(word)) + 1);
}

const listAt = (file: ClientFile, keys: (string | number)[]): unknown[] =>
  [file.get(keys)].filter(Array.isArray).flat();

/** As Claude Code reads a matcher: none or `*` takes every tool, and plain names are whole names. */
function matches(matcher: unknown, tool: string): boolean {
  if (typeof matcher !== 'string' || matcher === '' || matcher === '*') return true;
  if (/^[\w|, -]+$/.test(matcher)) return matcher.split(/ *[|,] */).includes(tool);
  return ifPossible(() => new RegExp(matcher).test(tool)) ?? false;
}

/** Throws SettingsError. */
export function registerHook(file: ClientFile, root: string, script: string): Registration {
  // A hook runs in the agent's current folder, so its path must not be relative.
  const anchored = portable(root, script, `\${CLAUDE_PROJECT_DIR}`);
  const keys = ['hooks', 'PreToolUse'];
  const groups = listAt(file, keys);
  const earlier = [...groups.keys()].flatMap((number) => {
    const group = [...keys, number];
    const hooks = listAt(file, [...group, 'hooks']);
    const at = hooks.findIndex((hook) => /pasgraph.*--hook\b/.test(JSON.stringify(hook)));
    if (at < 0) return [];
    const matcher = file.get([...group, 'matcher']);
    return [{ ...update(file, [...group, 'hooks', at], anchored), group, matcher, isAlone: hooks.length === 1 }];
  });
  const addGroup = (matcher: string, hook: unknown): unknown => {
    file.set([...keys, groups.length], { matcher, hooks: [hook] });
    return file.get([...keys, groups.length]);
  };
  const [first] = earlier;
  if (!first) {
    const hook = { type: 'command', command: 'node', args: [anchored, '--hook'], timeout: HOOK_TIMEOUT_SECONDS };
    return { state: 'added', entry: addGroup(MATCHER, hook) };
  }
  const unguarded = EDITING_TOOLS.filter((tool) => !earlier.some(({ matcher }) => matches(matcher, tool)));
  if (unguarded.length === 0) return earlier.find(({ state }) => state === 'updated') ?? first;
  // A matcher that the user wrote, or that other hooks share, stays.
  if (first.matcher !== SEARCH_MATCHER || !first.isAlone)
    return { state: 'updated', entry: addGroup(`^(${unguarded.join('|')})$`, first.entry) };
  file.set([...first.group, 'matcher'], MATCHER);
  return { state: 'updated', entry: file.get(first.group) };
}
