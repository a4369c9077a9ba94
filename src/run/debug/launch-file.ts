// Reads a configuration of VS Code's launch.json.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { sameName } from '../../base/collections.ts';
import { decode } from '../../base/encoding/decode.ts';
import { DEFAULT_ENCODING } from '../../base/encoding/encoding.ts';
import { type Environment, variableIn } from '../../base/environment.ts';
import { QueryError } from '../../base/errors.ts';
import { ifPossible } from '../../base/if-possible.ts';
import { isJsonObject, quoted } from '../../base/json.ts';
import { lineStartsOf, pointAt } from '../../base/lines.ts';
import { withSlashes } from '../../base/paths.ts';
import { splitArguments } from '../../indexer/index.ts';

export interface Configuration {
  /** All its fields, with the variables replaced. */
  fields: Record<string, unknown>;
  isAttach: boolean;
  isForDelphi: boolean;
  pid: number | undefined;
  program: string | undefined;
  args: string[] | undefined;
  cwd: string | undefined;
  variables: Record<string, string | undefined>;
  stopsAtEntry: boolean;
}

const PLACES = ['.vscode/launch.json', 'launch.json'];

function configurationsIn(root: string): Record<string, unknown>[] {
  const name = PLACES.find((each) => existsSync(path.join(root, each)));
  if (!name) throw new QueryError('not-found', `The workspace has no ${PLACES[0]}. Pass member instead.`);
  const text = ifPossible(() => decode(readFileSync(path.join(root, name)), DEFAULT_ENCODING).text);
  if (text === undefined) throw new QueryError('unreadable-file', `${name} cannot be read.`);
  const errors: ParseError[] = [];
  const json: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors[0])
    throw new QueryError(
      'malformed-file',
      `${name}:${pointAt(lineStartsOf(text), errors[0].offset).line} is not valid JSON (${printParseErrorCode(errors[0].error)}).`,
    );
  return isJsonObject(json) && Array.isArray(json.configurations) ? json.configurations.filter(isJsonObject) : [];
}

function expanded(value: unknown, lookUp: (name: string) => string): unknown {
  if (typeof value === 'string') return value.replace(/\$\{([^}]*)\}/g, (_, name: string) => lookUp(name));
  if (Array.isArray(value)) return value.map((each) => expanded(each, lookUp));
  return isJsonObject(value)
    ? Object.fromEntries(Object.entries(value).map(([key, each]) => [key, expanded(each, lookUp)]))
    : value;
}

/** `env` is an object, and `environment` a list of names with values. */
function variablesOf({ env, environment }: Record<string, unknown>): Configuration['variables'] {
  const listed = Array.isArray(environment)
    ? environment.filter(isJsonObject).map(({ name, value }) => [name, value])
    : [];
  const entries = [...listed, ...Object.entries(isJsonObject(env) ? env : {})];
  return Object.fromEntries(entries.map(([name, value]) => [String(name), value === null ? undefined : String(value)]));
}

/** `pid` stands in for the editor's picker of processes. Throws QueryError. */
export function readConfiguration(
  root: string,
  wanted: string,
  environment: Environment,
  pid: number | undefined,
): Configuration {
  const all = configurationsIn(root);
  const found = all.find(({ name }) => name === wanted) ?? all.find(({ name }) => sameName(String(name), wanted));
  if (!found)
    throw new QueryError(
      'not-found',
      `launch.json has no configuration ${quoted(wanted)}. It has: ${all.map(({ name }) => quoted(name)).join(', ') || 'none'}.`,
    );
  const known = new Map([
    ['workspaceFolder', root],
    ['workspaceRoot', root],
    ['cwd', root],
    ['workspaceFolderBasename', path.basename(root)],
    ['pathSeparator', path.sep],
    ['/', path.sep],
  ]);
  const lookUp = (name: string): string => {
    const value = name.startsWith('env:')
      ? (variableIn(environment, name.slice(4)) ?? '')
      : /^command:.*pick.*process/i.test(name)
        ? pid?.toString()
        : known.get(name);
    if (value === undefined)
      throw new QueryError(
        'bad-argument',
        `${quoted(wanted)} uses \${${name}}, which only an editor knows. Write its value, or pass member or pid.`,
      );
    return value;
  };
  const system = found[{ win32: 'windows', darwin: 'osx' }[process.platform as string] ?? 'linux'];
  const { windows: _, osx: __, linux: ___, ...common } = found;
  const fields = expanded({ ...common, ...(isJsonObject(system) && system) }, lookUp) as Record<string, unknown>;
  const pathOf = (value: unknown): string | undefined =>
    typeof value === 'string' && value ? path.resolve(root, withSlashes(value)) : undefined;
  const args = fields.args ?? fields.arguments ?? fields.parameters;
  return {
    fields,
    isAttach: fields.request === 'attach',
    isForDelphi: /^delphi/i.test(String(fields.type)),
    pid: pid ?? (Number(fields.processId ?? fields.pid) || undefined),
    program: pathOf(fields.program ?? fields.executable ?? fields.target),
    args: Array.isArray(args) ? args.map(String) : typeof args === 'string' ? splitArguments(args) : undefined,
    cwd: pathOf(fields.cwd ?? fields.workingdirectory),
    variables: variablesOf(fields),
    stopsAtEntry: [fields.stopAtEntry, fields.stopOnEntry, fields.stopAtBeginningOfMainSubprogram].includes(true),
  };
}
