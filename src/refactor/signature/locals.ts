// A parameter that goes while a body still uses it becomes a local variable there, if the caller gives it a value.

import { distinctBy, flatMapInTurn } from '../../base/collections.ts';
import { type Location, placeKey } from '../../base/location.ts';
import { refused } from '../../edit/change.ts';
import { insertion } from '../../edit/workspace-edit.ts';
import { foldName, type Index, qualifiedName, type RoutineBody, signatureOf } from '../../indexer/index.ts';
import { merged } from '../../query/targets/instances.ts';
import { isReference } from '../../query/uses/references.ts';
import type { Occurrences } from '../occurrences.ts';
import { blockOffset, type Code } from '../text/code.ts';
import { codeBeside, codeOf } from '../text/extent.ts';
import { bodiesIn, type Routine } from './obstacles.ts';
import { firstHeaderOf, isByReference, type Parameter, shapeOfText } from './parameters.ts';
import type { SignatureChange } from './request.ts';
import { namesIn, type Rewrites } from './rewrites.ts';

export interface StillUsed extends Location {
  routine: Routine;
  parameter: Parameter;
  value: string | undefined;
}

/** For each body and instance, the dropped parameters that it uses other than in arguments that go too. */
export function stillUsed(found: Occurrences, { dropped }: SignatureChange, out: Rewrites): Promise<StillUsed[]> {
  const { index } = found;
  return flatMapInTurn(dropped.length > 0 ? bodiesIn(found) : [], (routine) =>
    flatMapInTurn(dropped, async ({ from, value }) => {
      const key = foldName(signatureOf(routine.symbol).parameters[from]?.name ?? '');
      const uses = await index.uses.of([`${routine.id}/${key}`], [routine.unit]);
      const use = uses.find((one) => isReference(one) && !out.drops(one));
      const parameter = use && firstHeaderOf(index, routine).parameters[from];
      return parameter ? [{ file: use.file, line: use.line, column: use.column, routine, parameter, value }] : [];
    }),
  );
}

function checkCanBeLocal({ routine, parameter }: StillUsed): void {
  const { type, name, group } = parameter;
  const isShared = isByReference(parameter.prefix);
  const why = isShared ? 'its callers read it' : 'a variable cannot have its type';
  if (isShared || group.isOpaque || type === '' || shapeOfText(type).startsWith('array of'))
    throw refused(
      'bad-argument',
      `${name} cannot become a local variable of ${qualifiedName(routine.symbol)}: ${why}.`,
    );
}

/** The value is assigned before the first statement, when no local variable has one. */
function checkValue(index: Index, { routine, parameter, value = '' }: StillUsed, kept: readonly StillUsed[]): void {
  const { id, unit, symbol } = routine;
  const isUnset = (key: string): boolean =>
    kept.some((one) => one.routine.id === id && one.parameter.key === key) ||
    index.semantics.symbolIn(unit, `${id}/${key}`)?.kind === 'variable';
  const unset = namesIn(value).find((key) => key !== 'self' && isUnset(key));
  if (unset)
    throw refused(
      'bad-argument',
      `The value of ${parameter.name} names ${unset}, which is a local variable of ${qualifiedName(symbol)} and not yet ` +
        'assigned. If another is meant, put Self or its unit in front.',
    );
}

function declare(
  out: Rewrites,
  code: Code,
  header: { first: number; last: number },
  locals: readonly StillUsed[],
): void {
  const indent = code.source.indentAt(code.at(header.first).start);
  const lines = locals.map(({ parameter: { name, type } }) => `${indent}${code.step}${name}: ${type};`).join('\n');
  const { branch } = code.at(header.first);
  const last = code.next(header.last, (token) => token.branch === branch);
  const next = codeBeside(code, last, 1);
  const { key, end, line, branch: its } = code.at(next);
  const isJoined = key === 'var' && its === branch && code.at(next + 1).line > line;
  out.add(code, isJoined ? insertion(end, `\n${lines}`) : code.linesAfter(last, `${indent}var\n${lines}`));
}

function assign(out: Rewrites, code: Code, block: number, locals: readonly StillUsed[]): void {
  const { start, end, line } = code.at(block);
  const lead = code.at(block + 1).line > line ? `\n${code.source.indentAt(start)}${code.step}` : ' ';
  out.add(code, insertion(end, locals.map(({ parameter, value }) => `${lead}${parameter.name} := ${value};`).join('')));
}

/** For those that have a value. Throws QueryError. */
export function keepAsLocals(used: readonly StillUsed[], out: Rewrites): void {
  const { index } = out;
  const kept = used.filter(({ value }) => value !== undefined);
  kept.forEach(checkCanBeLocal);
  for (const local of kept) checkValue(index, local, kept);
  out.noteNames(kept.flatMap(({ parameter, value = '' }) => [parameter.type, value]));
  const places = kept.map((local) => {
    const { unit, symbol } = local.routine;
    const body = index.semantics.bodyIn(unit, symbol) as RoutineBody;
    const blockAt = blockOffset(index, unit, body.localsEnd ?? body.span.start);
    const [header, block] = [index.units.locate(unit, body.header.start), index.units.locate(unit, blockAt)];
    const code = codeOf(index, unit, header.file);
    const [range, begin] = [code.rangeOf(body.header), code.placeOf(blockAt)];
    if (!range || begin === undefined || code.at(begin).key !== 'begin')
      throw refused(
        'uncertain-text',
        `The body of ${qualifiedName(symbol)} has no place for a local variable. Use edit.`,
      );
    return { local, code, range, begin, header: placeKey(header), block: placeKey(block) };
  });
  // Configurations may share a header and have a block each.
  const localsOf = (some: typeof places): StillUsed[] =>
    distinctBy(
      some.map(({ local }) => local),
      ({ parameter }) => parameter.key,
    );
  for (const [{ code, range }, alike] of merged(places, ({ header }) => header))
    declare(out, code, range, localsOf(alike));
  for (const [{ code, begin }, alike] of merged(places, ({ block }) => block))
    assign(out, code, begin, localsOf(alike));
}
