// The arguments that several tools share.

import * as v from 'valibot';
import { asOneRefusal, QueryError } from '../../base/errors.ts';
import type { Index } from '../../indexer/index.ts';
import { resolveUnitFile } from '../../query/targets/files.ts';
import type { TargetInput } from '../../query/targets/resolve.ts';

const MAX_DEPTH = 10;
export const MAX_TIMEOUT = 86_400;

/** An optional argument. */
export function described<Schema extends v.GenericSchema>(schema: Schema, description: string) {
  return v.optional(v.pipe(schema, v.description<v.InferOutput<Schema>, string>(description)));
}

/** Without a description, which would cost tokens on every turn. */
export const word = v.optional(v.string());
export const text = (description: string) => described(v.string(), description);
export const flag = (description: string) => described(v.boolean(), description);

export function choice<const Options extends v.PicklistOptions>(options: Options, description: string) {
  return described(v.picklist(options), description);
}

export const unitParameters = {
  file: text('Path, or a unique end of it'),
  unit: text('Unit name, instead of file'),
};

export function fileOfUnit(index: Index, { file, unit }: { file?: string; unit?: string }): string {
  const written = file ?? unit;
  if (written === undefined) throw new QueryError('bad-argument', 'Pass file or unit.');
  return resolveUnitFile(index, written);
}

export const fromZero = v.pipe(v.number(), v.integer(), v.minValue(0));
export const fromOne = v.pipe(v.number(), v.integer(), v.minValue(1));

export const targetParameters = {
  symbol: text('Name, qualified as needed: TOrder.Save'),
  file: text('With line and name or column, instead of symbol'),
  line: v.optional(fromOne),
  column: v.optional(fromOne),
  name: text('Identifier on that line'),
  kind: text('Narrows: class, method, field, unit...'),
};

export const TARGET_NAMES = Object.keys(targetParameters) as (keyof typeof targetParameters)[];

/** What the listing shows in the place of a schema. */
export const listedAs = new WeakMap<object, v.GenericSchema>();

/** Any object. The listing shows it as `shape`, and its tool checks it, since that gives a better message. */
export function objectLike(shape: v.GenericSchema): v.LooseObjectSchema<Record<never, never>, undefined> {
  const schema = v.looseObject({});
  listedAs.set(schema, shape);
  return schema;
}

export const targets = described(
  v.array(v.union([v.string(), objectLike(v.object(targetParameters))])),
  'Several names or target objects',
);
export const limit = described(fromZero, 'Max rows; 0 for counts only');
export const depth = described(v.pipe(fromOne, v.maxValue(MAX_DEPTH)), 'Levels to follow; default 1');
export const timeout = (seconds: number) =>
  described(v.pipe(v.number(), v.gtValue(0), v.maxValue(MAX_TIMEOUT)), `Seconds; default ${seconds}`);
export const lineRange = v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(String)));
export const format = v.optional(v.picklist(['text', 'mermaid']));

const targetObject = v.strictObject(targetParameters);
const targetWithLines = v.strictObject({ ...targetParameters, lines: lineRange });

/** Only `source` lets a target have lines of its own. */
type ListedTarget = TargetInput & { lines?: string | undefined };

function checkedTarget(written: string | object, withLines: boolean): ListedTarget {
  if (typeof written === 'string') return { symbol: written };
  const schema = withLines ? targetWithLines : targetObject;
  const parsed = v.safeParse(schema, written);
  if (parsed.success) return parsed.output;
  const keys = Object.keys(schema.entries).join(', ');
  throw new QueryError(
    'bad-argument',
    `Bad ${v.getDotPath(parsed.issues[0]) ?? 'entry'} in targets. A target has: ${keys}.`,
  );
}

/** What a call asks about: its own target, then those of `targets`. Throws QueryError for a malformed one. */
export function targetInputs(
  input: TargetInput & { targets?: (string | object)[] | undefined },
  withLines = false,
): ListedTarget[] {
  const { symbol, file, line, column, name, kind } = input;
  const listed = (input.targets ?? []).map((written) => ({ kind, ...checkedTarget(written, withLines) }));
  const hasOwn = listed.length === 0 || (symbol ?? file ?? name) !== undefined;
  return hasOwn ? [{ symbol, file, line, column, name, kind }, ...listed] : listed;
}

/** The result for each target, or why it was refused. */
export type EachTarget<T> = (T | QueryError)[];

/** Throws QueryError if all are refused. */
export async function forEachTarget<Target, T>(
  inputs: readonly Target[],
  query: (input: Target) => Promise<T>,
): Promise<EachTarget<T>> {
  const results: EachTarget<T> = [];
  for (const input of inputs) {
    try {
      results.push(await query(input));
    } catch (error) {
      if (!(error instanceof QueryError)) throw error;
      results.push(error);
    }
  }
  const refusals = results.filter((result) => result instanceof QueryError);
  if (refusals.length > 0 && refusals.length === results.length) throw asOneRefusal(refusals);
  return results;
}
