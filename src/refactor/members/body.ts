// Replaces the body of a routine.

import { groupBy } from '../../base/collections.ts';
import { placeKey } from '../../base/location.ts';
import { refused } from '../../edit/change.ts';
import { checkSeen } from '../../edit/seen.ts';
import { replaced } from '../../edit/text/replace.ts';
import type { WorkspaceEdit } from '../../edit/workspace-edit.ts';
import {
  foldName,
  type Index,
  type IndexedUnit,
  isCode,
  isConditional,
  qualifiedName,
  type RoutineBody,
  type Token,
} from '../../indexer/index.ts';
import { displayPath, listCandidates } from '../../query/targets/files.ts';
import { kindOf } from '../../query/targets/kinds.ts';
import { inEachInstance, type Target } from '../../query/targets/target.ts';
import { blockOffset, checkParses, indented, UnitCode } from '../text/code.ts';
import { DECLARATION_WORDS, readBody } from './fragments.ts';

interface Implementation extends RoutineBody {
  unit: IndexedUnit;
}

/** Projects may compile different implementations of one routine. A position inside one of them selects it. */
function implementationsOf(index: Index, target: Target): Implementation[] {
  const all = inEachInstance(index, target).flatMap(({ symbol, unit }) => {
    const body = symbol.kind === 'routine' ? index.semantics.bodyIn(unit, symbol) : undefined;
    return body?.localsEnd === undefined ? [] : { ...body, unit };
  });
  const byPlace = groupBy(all, ({ unit, name }) => placeKey(index.units.locate(unit, name.at)));
  const chosen = target.via && byPlace.get(placeKey(target.via));
  return (chosen ? [chosen] : [...byPlace.values()]).flatMap((alike) => alike.slice(0, 1));
}

function onlyImplementation(index: Index, targets: readonly Target[]): Implementation {
  const [only, ...others] = targets.flatMap((target) => implementationsOf(index, target));
  if (!only) {
    const [{ symbol }] = targets as [Target];
    const problem = symbol.kind === 'routine' ? 'has no implementation' : `is no routine, but a ${kindOf(symbol)}`;
    throw refused(
      'wrong-kind',
      `${qualifiedName(symbol)} ${problem}. Use old and new, or add_member for a new method.`,
    );
  }
  if (others.length === 0) return only;
  const candidates = [only, ...others].map(({ unit, name, header: { start, end } }) => {
    const { file, line, column } = index.units.locate(unit, name.at);
    const header = index.units.compiledText(unit).slice(start, end).replaceAll('\n', ' ');
    return `${JSON.stringify({ file: displayPath(index, file), line, column })} ${header}`;
  });
  const name = qualifiedName(only.routine);
  throw refused(
    'ambiguous',
    `${name} has ${candidates.length} implementations. Pass one:${listCandidates(candidates)}`,
  );
}

/** The same place, or the `$IF`s directly above it, so that the text up to `last` holds only whole conditionals. */
function balancedStart(code: UnitCode, first: number, last: number): number | undefined {
  const above = code.previous(first, ({ kind }) => kind !== 'if' && kind !== 'comment');
  for (let place = first; place > above; place--)
    if (code.tokens[place - 1]?.branch === code.at(last).branch) return place;
  return undefined;
}

/** The old local declarations are kept if the new block names one of them, or if it is unclear what they declare. */
function needsDeclarations(
  { localNames }: Implementation,
  written: readonly Token[],
  block: readonly Token[],
): boolean {
  if (written.some((token) => isConditional(token) || token.kind === 'include')) return true;
  const spelled = new Set(block.filter(isCode).map(({ text }) => foldName(text)));
  return localNames().some(({ key }) => spelled.has(key));
}

/** Throws QueryError. */
export async function replaceBody(
  index: Index,
  targets: readonly Target[],
  written: string,
  client: object,
): Promise<WorkspaceEdit> {
  const implementation = onlyImplementation(index, targets);
  const { unit, span, routine } = implementation;
  const name = qualifiedName(routine);
  checkParses(index, unit, span, name);
  checkSeen(client, index, unit, implementation, name);
  const code = new UnitCode(index, unit, index.units.locate(unit, span.end - 1).file);
  const { source } = code;
  const [header, last] = [code.rangeOf(implementation.header), code.placeOf(span.end - 1)];
  const block = code.placeOf(blockOffset(index, unit, implementation.localsEnd ?? span.start));
  if (!header || block === undefined || last === undefined)
    throw refused('uncertain-text', `${name} is spread over several files. Use old and new.`);

  const body = readBody(written, routine.name.key, code);
  // Those of a branch that is not compiled come first.
  const declarations = code.next(
    header.last + 1,
    ({ key, kind }) => DECLARATION_WORDS.has(key) || kind === 'include',
    block,
  );
  const compiled = code.placeOf(implementation.header.end + 1) ?? declarations;
  const keeps =
    body.from === 'block' && needsDeclarations(implementation, code.tokens.slice(declarations, block), body.tokens);
  const wanted = body.from === 'header' ? [header.first] : keeps ? [block] : [declarations, compiled];
  let [first] = wanted.flatMap((place) => balancedStart(code, place, last) ?? []);
  if (first === undefined) {
    const place = source.placeOf(code.at(block).start);
    throw refused(
      'uncertain-text',
      `A conditional directive reaches into or out of the body of ${name} (${place}). Use old and new.`,
    );
  }
  if (body.from === 'header' && !isCode(body.tokens[0] as Token)) {
    // A comment that the new text repeats must not stand twice.
    const above = code.previous(first, ({ kind }) => kind !== 'comment');
    first = code.next(above + 1, ({ text }) => text.split(/[\r\n]/)[0] === body.tokens[0]?.text.split('\n')[0], first);
  }

  const { start } = code.at(first);
  const text = indented(body.text, source.indentAt(code.at(header.first).start)).trimStart();
  const edited = await replaced(source, start, code.at(last).end, text);
  if (edited.text === source.text) throw refused('nothing-to-do', `${name} already has that body.`);
  const notes = [];
  if (body.from === 'block' && declarations < block && code.at(declarations).key !== 'asm')
    notes.push(keeps ? 'Its local declarations stay.' : 'Its local declarations went, as the new block names none.');
  if (code.at(last).branch !== code.at(header.last).branch)
    notes.push('Only the compiled branch was replaced; other branches have bodies of their own.');
  return { summary: `new body of ${name}`, files: [edited.edit], notes };
}
