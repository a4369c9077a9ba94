// Makes a routine of statements:
//
//     Sum := 0;                              Sum := 0;
//     for I := 1 to Count do        →        AddUp(Count, Sum);
//       Sum := Sum + I;                      Writeln(Sum);
//     Writeln(Sum);

import { flatMapInTurn } from '../../base/collections.ts';
import { refused } from '../../edit/change.ts';
import { insertion, type TextEdit } from '../../edit/workspace-edit.ts';
import { type Extraction, foldName, type Index, isCode, isConditional, qualifiedName } from '../../indexer/index.ts';
import { usesDelphiSyntax } from '../members/collisions.ts';
import { belowRoutines } from '../members/member.ts';
import { readMembers } from '../members/new-members.ts';
import { TypeText } from '../members/type-sections.ts';
import type { Refactoring } from '../refactoring.ts';
import { isRoutineName } from '../rename/names.ts';
import { blockOffset } from '../text/code.ts';
import { linesAbove } from '../text/copy.ts';
import { extentsOf, openType } from '../text/extent.ts';
import { removalEdits } from '../text/removal.ts';
import { Splices } from '../text/splices.ts';
import { branchesOf, underConditions } from '../text/tokens.ts';
import { Lines } from './lines.ts';
import { refusalFor } from './obstacles.ts';
import { RoutineText } from './routine-text.ts';
import { switchingOf } from './switches.ts';

export interface ExtractRequest {
  file: string;
  lines: string;
  newName: string;
}

const spread = (what: string) => refused('uncertain-text', `${what} is spread over several files. Use edit.`);

/** The `begin` of the routine right around the statements. */
function blockOf(index: Index, { code, unit }: Lines, { frame }: Extraction): number {
  const place = code.placeOf(blockOffset(index, unit, frame.localsEnd));
  if (place === undefined) throw spread('The routine');
  return place;
}

/** The token that the new routine is put above. */
async function placeFor(index: Index, lines: Lines, extraction: Extraction): Promise<number> {
  const { code, unit, first, branch } = lines;
  const { routine, isNested } = extraction;
  if (isNested) return blockOf(index, lines, extraction);
  if (!routine) {
    const above = belowRoutines(index, unit, code, branch, 0);
    return code.next(above + 1, ({ kind, start }) => kind !== 'comment' || code.source.startsLine(start));
  }
  const extents = await extentsOf(index, { id: routine.id, symbol: routine, unit });
  const holder = extents.find(
    (one) => one.code.source.facts.file === code.source.facts.file && one.head < first && first < one.tail,
  );
  if (!holder) throw spread(qualifiedName(routine));
  return holder.first;
}

function declare(index: Index, lines: Lines, { routine }: Extraction, text: RoutineText, splices: Splices): void {
  const [struct, type] = [routine?.owner, routine?.parent];
  if (!struct || !type) return;
  const { unit, branch } = lines;
  const { code, range } = openType(index, unit, type);
  const header = underConditions(text.header('', true), branch, code.at(range.last).branch);
  const members = readMembers(header, code.source.facts.nestedComments);
  splices.add(code, ...new TypeText(code, struct, range.first, range.last).splicesAdding(members, 'private'));
}

/** `with Make do` becomes `TheItem := Make; with TheItem do`, so that the object can be passed. */
function storingEdits(index: Index, lines: Lines, extraction: Extraction): TextEdit[] {
  const { code } = lines;
  const { source, step } = code;
  const stored = extraction.withs.flatMap(({ variable, ...spans }) => (variable ? { ...variable, ...spans } : []));
  if (stored.length === 0) return [];
  const block = blockOf(index, lines, extraction);
  const outer = source.indentAt(code.at(block).start);
  const continues =
    extraction.frame.endsWithVariables && extraction.leaving.length === 0 && code.at(block - 1).key === ';';
  const declarations = [
    ...(continues ? [] : [`${outer}var`]),
    ...stored.map(({ name, type }) => `${outer}${step}${name}: ${type};`),
  ];
  const edits = stored.flatMap(({ name, target, statement }): TextEdit[] => {
    const [whole, part] = [code.rangeOf(statement), code.rangeOf(target)];
    if (!whole || !part) throw spread('The with statement');
    const [{ start }, from, to] = [code.at(whole.first), code.at(part.first).start, code.at(part.last).end];
    const indent = source.indentAt(start);
    const isAlone = /^(then|else|do|:)$/.test(code.at(code.previous(whole.first, isCode)).key);
    const closing = insertion(code.at(whole.last).end, `;\n${indent}end`);
    return [
      insertion(start, `${isAlone ? `begin\n${indent}` : ''}${name} := ${source.text.slice(from, to)};\n${indent}`),
      { start: from, end: to, text: name },
      ...(isAlone ? [closing] : []),
    ];
  });
  return [linesAbove(code, block, declarations.join('\n')), ...edits];
}

/** In another configuration, the body of an `if` or a loop could be another part of the lines. */
function checkShape({ code, first, last }: Lines, { statements, isInSequence, block }: Extraction): void {
  const range = code.rangeOf(block ?? statements);
  if (!range) throw spread('The range');
  const around = [...code.tokens.slice(first, range.first), ...code.tokens.slice(range.last + 1, last + 1)];
  const directive = isInSequence || block ? undefined : around.find(isConditional);
  if (directive)
    throw refused(
      'uncertain-text',
      `${directive.text} at ${code.source.placeOf(directive.start)} decides where the statement ends. Take the statement around it.`,
    );
}

/** Throws QueryError. */
export async function planExtract(index: Index, request: ExtractRequest): Promise<Refactoring> {
  const lines = new Lines(index, request.file, request.lines);
  const { code, unit, branch } = lines;
  const name = request.newName.trim();
  if (!isRoutineName(name, unit))
    throw refused(
      'bad-name',
      `${JSON.stringify(name)} is no name for a routine. Use letters, digits and _, and no reserved word.`,
    );
  const extraction = index.semantics.extractionOf(unit, lines.span, name, lines);
  if ('code' in extraction) throw refusalFor(index, unit, extraction);
  checkShape(lines, extraction);
  const { routine, isNested } = extraction;
  const leaving = await flatMapInTurn(extraction.leaving, (symbol) =>
    extentsOf(index, { id: symbol.id, symbol, unit }),
  );
  const text = new RoutineText(lines, extraction, name, leaving);
  const place = await placeFor(index, lines, extraction);
  const present = code.tokens[place - 1]?.branch;
  if (present && !branchesOf(branch).includes(present))
    throw refused(
      'uncertain-text',
      `Conditional directives cut through the routine at ${code.source.placeOf(code.at(place).start)}. Use edit.`,
    );

  const checksInput =
    index.semantics
      .moduleOf(unit.implementation)
      .switchesAt(isNested ? extraction.frame.localsEnd : extraction.top.start).i !== 'off';
  const { above, below, kept } = switchingOf(lines, place, name, checksInput, !usesDelphiSyntax(unit));
  const indent = code.source.indentAt(code.at(code.next(place, isCode)).start) + (isNested ? code.step : '');
  const whole = underConditions([...above, text.routine(indent), ...below].join('\n'), branch, present);
  const splices = new Splices();
  splices.add(code, ...storingEdits(index, lines, extraction), ...removalEdits(leaving));
  splices.add(code, linesAbove(code, place, isNested ? `\n${whole}\n` : `${whole}\n`), text.call(kept));
  if (text.isMethod) declare(index, lines, extraction, text, splices);
  const holder = routine ? qualifiedName(routine) : unit.name;
  return {
    summary: `extraction of ${name} from ${holder}`,
    files: splices.files(),
    notes: isNested ? [`${name} is nested, as it needs what only the routine around it declares or sees.`] : [],
    carriesText: true,
    // The call passes a procedural variable that the statements may only have called.
    newNames: new Map(extraction.parameters.map((one) => [foldName(one.name), undefined])),
  };
}
