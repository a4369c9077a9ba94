// Merges the command line's options with pasgraph.json. A flag replaces the file's value, a list included.

import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import envPaths from 'env-paths';
import { decode, looksBinary, NOT_TEXT } from '../../base/encoding/decode.ts';
import { DEFAULT_ENCODING } from '../../base/encoding/encoding.ts';
import { SettingsError } from '../../base/errors.ts';
import { SETTINGS_FILE } from '../../base/file-kinds.ts';
import { isJsonObject, messageOf, quoted } from '../../base/json.ts';
import { withSlashes } from '../../base/paths.ts';
import {
  findWorkspaceRoot,
  rememberedAnsiCodePage,
  rememberedStudioRegistry,
  type WorkspaceSettings,
} from '../../indexer/index.ts';
import { NO_LOG, OPTIONS, type OptionSpec, type Options } from '../options.ts';

export interface Settings {
  root: string;
  /** What pasgraph.json holds. */
  stored: Options;
  workspace: Omit<WorkspaceSettings, 'environment' | 'log'>;
  logFile: string | undefined;
  buildFolder: string;
  dataFolder: string;
  debuggerPath: string | undefined;
  readonly: boolean;
}

function cacheFolderOf({ cacheDir }: Options, startFolder: string): string {
  return path.resolve(startFolder, cacheDir ?? envPaths('pasgraph', { suffix: '' }).cache);
}

export function logFileOf(options: Options, startFolder: string): string | undefined {
  if (options.log === NO_LOG) return undefined;
  return path.resolve(startFolder, options.log ?? path.join(cacheFolderOf(options, startFolder), 'pasgraph.log'));
}

/** Throws SettingsError. */
export function resolveSettings(flags: Options, startFolder: string, clientRoot: string | undefined): Settings {
  const workingFolder = clientRoot ?? startFolder;
  const root = findWorkspaceRoot({ workingFolder, project: flags.project });
  const stored = readSettingsFile(path.join(root, SETTINGS_FILE));
  const options = { ...stored, ...flags };
  const { project, platform, config, studio, encoding } = options;
  const cacheFolder = cacheFolderOf(options, startFolder);
  // A relative source path follows the client into a worktree, unless it only exists where the server started.
  const located = (paths: string[] = []): string[] =>
    paths.map((written) => {
      const original = path.resolve(startFolder, written);
      return existsSync(original) && !existsSync(path.resolve(workingFolder, written)) ? original : written;
    });
  return {
    root,
    stored,
    logFile: logFileOf(options, startFolder),
    buildFolder: path.resolve(startFolder, options.buildDir ?? path.join(cacheFolder, 'build')),
    dataFolder: path.resolve(startFolder, options.dataDir ?? envPaths('pasgraph', { suffix: '' }).data),
    debuggerPath: options.debugger && path.resolve(startFolder, options.debugger),
    readonly: options.readonly ?? false,
    workspace: {
      workingFolder,
      project,
      platform,
      config,
      studio,
      encoding,
      also: located(options.also),
      include: options.include,
      exclude: options.exclude,
      registry: rememberedStudioRegistry(process.env, cacheFolder),
      ansiCodePage: rememberedAnsiCodePage(process.env, cacheFolder),
      defines: (options.define ?? []).flatMap((name) => name.trim() || []),
      libraries: located(options.library),
      light: located(options.light),
      noLight: options.noLight ?? false,
      cacheFolder,
    },
  };
}

/** The indexer names a wrong value, but cannot know that it came from the file and not from a flag. */
export function withSettingsKey(error: SettingsError, { root, stored }: Settings, flags: Options): SettingsError {
  const isWrong = (value: unknown): boolean => String(value) === error.value;
  const spec = OPTIONS.find(({ key }) => flags[key] === undefined && [stored[key]].flat().some(isWrong));
  return spec ? new SettingsError(`${path.join(root, SETTINGS_FILE)}, key "${spec.flag}": ${error.message}`) : error;
}

function readSettingsFile(file: string): Options {
  try {
    const bytes = readFileSync(file);
    if (looksBinary(bytes)) throw new SettingsError(`it ${NOT_TEXT}.`);
    const { text } = decode(bytes, DEFAULT_ENCODING);
    return text.trim() === '' ? {} : toOptions(JSON.parse(text), path.dirname(file));
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return {};
    const cause = error instanceof SyntaxError ? `not valid JSON (${error.message}).` : messageOf(error);
    throw new SettingsError(`${file}: ${cause}`);
  }
}

function toOptions(json: unknown, folder: string): Options {
  if (!isJsonObject(json)) throw new SettingsError('it must hold an object, such as {"project": "App.dproj"}.');
  const options = new Map<string, unknown>();
  for (const [name, value] of Object.entries(json)) {
    if (name === '$schema') continue;
    const spec = OPTIONS.find(({ key, flag, plural }) => name === key || name === flag || name === plural);
    if (!spec)
      throw new SettingsError(
        `unknown key ${quoted(name)}. Keys: ${OPTIONS.flatMap(({ flag, isFlagOnly }) => (isFlagOnly ? [] : flag)).join(', ')}.`,
      );
    if (value === null) continue;
    if (spec.isFlagOnly)
      throw new SettingsError(`"${name}" names a program to run, so only the flag --${spec.flag} can set it.`);
    if (options.has(spec.key)) throw new SettingsError(`"${name}" sets ${spec.flag} a second time. Keep one key.`);
    options.set(spec.key, toValue(spec, name, value, folder));
  }
  return Object.fromEntries(options);
}

function toValue(spec: OptionSpec, name: string, value: unknown, folder: string): boolean | string | string[] {
  const wrong = (expected: string): SettingsError =>
    new SettingsError(`"${name}" must be ${expected}, not ${quoted(value)}.`);
  if (spec.value === undefined) {
    if (typeof value !== 'boolean') throw wrong('true or false');
    return value;
  }
  const toText = (item: unknown): string => {
    if (typeof item !== 'string' || item === '')
      throw wrong(spec.repeats ? 'a string or a list of strings' : 'a string');
    // In JSON, "src\new" holds a line break.
    if (/\p{Cc}/u.test(item)) throw wrong('written with / or \\\\ for each backslash');
    if (spec.choices && !spec.choices.includes(item)) throw wrong(spec.choices.join(' or '));
    const isPath = spec.isPath && !(spec.key === 'log' && item === NO_LOG);
    return isPath ? path.resolve(folder, withSlashes(item)) : item;
  };
  return spec.repeats ? [value].flat().map(toText) : toText(value);
}
