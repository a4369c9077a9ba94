// Checks a call's arguments against its tool's schema. Clients and shells often send every value as a string, so
// a value that does not fit is tried in its other readings before it is refused.
import * as v from 'valibot';
import { QueryError } from '../query/errors.ts';
import { isJsonObject, quoted } from './json.ts';
import type { Tool } from './tool.ts';

type Schema = v.ObjectEntries[string];
type Issue = v.BaseIssue<unknown>;

/** Throws QueryError. */
export function parseArguments(tool: Tool, input: unknown): Record<string, unknown> {
  const given = input ?? {};
  const refuse = (problem: string): QueryError =>
    new QueryError(`${problem} ${tool.name} takes: ${Object.keys(tool.parameters).join(', ') || 'no arguments'}.`);
  if (!isJsonObject(given)) throw refuse(`The arguments must be an object, not ${quoted(given)}.`);
  const unknown = Object.keys(given).filter((name) => given[name] !== null && !Object.hasOwn(tool.parameters, name));
  if (unknown.length > 0) throw refuse(`Unknown argument ${unknown.slice(0, 5).map(quoted).join(', ')}.`);

  const parsed: Record<string, unknown> = {};
  for (const [name, schema] of Object.entries(tool.parameters)) {
    const value = given[name] ?? undefined;
    const result = parseLeniently(schema, value);
    if (!result.success) throw refuse(value === undefined ? `${name} is required.` : explain(name, result.issues));
    if (result.output !== undefined) parsed[name] = result.output;
  }
  return parsed;
}

function parseLeniently(schema: Schema, value: unknown): v.SafeParseResult<Schema> {
  const asSent = v.safeParse(schema, value);
  if (asSent.success || value === undefined) return asSent;
  const decoded = typeof value === 'string' ? parseJson(value) : value;
  const asDecoded = decoded === undefined ? asSent : v.safeParse(schema, tidied(decoded));
  if (asDecoded.success) return asDecoded;
  const others = otherReadings(decoded ?? value).map((reading) => v.safeParse(schema, reading));
  return others.find(({ success }) => success) ?? asDecoded;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Inside a list's objects too, null is absent and a number may be a string. */
function tidied(value: unknown): unknown {
  const tidyObject = (item: unknown): unknown => {
    if (!isJsonObject(item)) return item;
    const entries = Object.entries(item).filter(([, field]) => field !== null);
    return Object.fromEntries(
      entries.map(([key, field]) => [key, typeof field === 'string' && /^\d+$/.test(field) ? Number(field) : field]),
    );
  };
  return Array.isArray(value) ? value.map(tidyObject) : tidyObject(value);
}

function otherReadings(value: unknown): unknown[] {
  if (typeof value === 'number') return [String(value)];
  if (isJsonObject(value)) return [[tidied(value)]];
  // Text that opens like JSON and is not is a mistake, not a name.
  if (typeof value === 'string' && !/^\s*[[{]/.test(value)) return [value.split(',').map((item) => item.trim())];
  return [];
}

function explain(name: string, [first]: readonly [Issue, ...Issue[]]): string {
  // Of a union's alternatives, the one that got inside the value is the one that was meant.
  const inner = first.issues?.find(({ path }) => path !== undefined);
  const issue = inner ?? first;
  const keys = [...(first.path ?? []), ...(inner?.path ?? [])].map(({ key }) => key);
  const place =
    name + keys.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, 40)}`)).join('');
  if (issue.expected === 'never') return `Unknown argument ${quoted(place)}.`;
  const expected = issue.expected ?? issue.type.replaceAll('_', ' ');
  const measure = issue.type.endsWith('_length') ? 'a length of ' : '';
  return `${place}: expected ${measure}${expected}, got ${quoted(issue.input)}.`;
}
