// Asks the binder about one spot of a unit. The section is parsed again, less the bodies of the other routines, into a
// module that is thrown away. Offsets stay as they are, so its symbols have their real places.

import { firstOf } from '../../base/collections.ts';
import { because } from '../../base/messages/causes.ts';
import { type Choices, choicesAt } from '../assist/choices.ts';
import { type CodeSite, codeSiteIn } from '../assist/code-site.ts';
import { substitutionAt } from '../assist/context.ts';
import { extractionIn } from '../assist/extraction/extraction.ts';
import type { Extraction, Obstacle, WrittenFacts } from '../assist/extraction/model.ts';
import { probe } from '../assist/probe.ts';
import type { Found } from '../bind/lookup/scopes.ts';
import type { Substitution } from '../bind/types/types.ts';
import type { Modules } from '../graph/modules.ts';
import type { IndexedUnit } from '../graph/unit-graph.ts';
import type { SectionRef } from '../store/records.ts';
import type { Cut } from '../syntax/cut.ts';
import { parseSection } from '../syntax/parse.ts';
import type { Section, Span } from '../syntax/tree.ts';
import type { Units } from './units.ts';

/** The placeholder name that is inserted at the cursor. */
const MARK = 'pasgraph_cursor__';
const EMPTY_BODY = ' begin end;';
/** What is tried after the mark. `<` reads as a comparison until its `>` has come. */
const ENDINGS = ['', '>', '>>', '>>>'];
const CUTS: readonly Cut[] = ['routine', 'main block'];

export type Offer =
  | ({ kind: 'names' } & Choices)
  /** An operand has just ended, so no name can follow and only the enclosing call is given. */
  | { kind: 'operator'; call: Choices['call'] }
  /** `written` is the part of the dotted name that is already there. */
  | { kind: 'uses'; section: 'interface' | 'implementation'; written: string[]; used: string[] }
  | { kind: 'nothing'; errorAt: number | undefined };

interface Reader {
  units: Units;
  modules: Modules;
}

export function sectionAt(unit: IndexedUnit, offset: number): SectionRef {
  return offset < unit.implementation.start ? unit.interface : unit.implementation;
}

/** The unit's text, with the routines that are well away from the offset emptied. */
function textAround(reader: Reader, unit: IndexedUnit, offset: number): string {
  const text = reader.units.compiledText(unit);
  const { declarations } = reader.modules.declarations(sectionAt(unit, offset)).section;
  const near = declarations.findLastIndex(({ start }) => start <= offset);
  const pieces: string[] = [];
  let from = 0;
  for (const [i, node] of declarations.entries()) {
    // A half-typed routine may have been taken to end early, so the one before stays too.
    if (i === near || i === near - 1 || node.kind !== 'routine' || !node.body) continue;
    // A method's implementation brings no name into scope, so its header can go too.
    const [start, filler] = node.owner ? [node.start, ''] : [node.headerEnd, EMPTY_BODY];
    if (node.end - start < filler.length) continue;
    pieces.push(text.slice(from, start), filler.padEnd(node.end - start));
    from = node.end;
  }
  return pieces.join('') + text.slice(from);
}

function parse(reader: Reader, unit: IndexedUnit, record: SectionRef, text: string, cut?: Cut): Section {
  const { start, length } = record;
  const end = cut ? text.length : start + length;
  if (record === unit.interface) return parseSection(text, 'interface', { start, end, cut });
  const columnOf = (offset: number): number => reader.units.locate(unit, offset).column;
  return parseSection(text, 'implementation', { start, end, cut, columnOf });
}

export function substitutionIn(
  reader: Reader,
  unit: IndexedUnit,
  offset: number,
  id: string,
): Substitution | undefined {
  const record = sectionAt(unit, offset);
  const module = reader.modules.create(record, parse(reader, unit, record, textAround(reader, unit, offset)));
  return probe(module, offset, (spot) => substitutionAt(spot, id));
}

export function extractionOf(
  reader: Reader,
  unit: IndexedUnit,
  span: Span,
  newName: string,
  written: WrittenFacts,
): Extraction | Obstacle {
  const record = unit.implementation;
  const module = reader.modules.create(record, parse(reader, unit, record, textAround(reader, unit, span.start)));
  return extractionIn(module, reader.units.compiledText(unit), span, newName, written);
}

export function codeSiteOf(reader: Reader, unit: IndexedUnit, span: Span): CodeSite {
  const record = unit.implementation;
  const text = textAround(reader, unit, span.start);
  return codeSiteIn(reader.modules.create(record, parse(reader, unit, record, text)), text, span);
}

function typesAhead(reader: Reader, record: SectionRef, offset: number): Found[] {
  const { symbols } = reader.modules.declarations(record);
  const later = symbols.filter(({ name }) => name.at > offset);
  const sectionEnd = later[0]?.kind === 'type' ? later[0].node.sectionEnd : 0;
  return later
    .filter(({ kind, name }) => kind === 'type' && name.at < sectionEnd)
    .map((symbol) => ({ symbol, owner: undefined, receiver: undefined, distance: 0 }));
}

/** The text below the offset plays no part: it is cut off and what is open is closed. */
export function offerAt(
  reader: Reader,
  unit: IndexedUnit,
  offset: number,
  typed: string,
  accepts: (key: string) => boolean,
): Offer {
  const record = sectionAt(unit, Math.max(0, offset - 1));
  const above = textAround(reader, unit, Math.max(0, offset - 1)).slice(0, offset) + typed;
  let errorAt: number | undefined;

  const attempt = (before: string, ending: string, cut: Cut): Offer | undefined => {
    const at = before.length;
    const section = parse(reader, unit, record, before + MARK + ending, cut);
    const entry = section.uses.find(({ parts }) => parts.at(-1)?.at === at);
    if (entry) {
      const used = section.uses.map(({ parts }) => parts.map(({ text }) => text).join('.'));
      const written = entry.parts.slice(0, -1).map(({ text }) => text);
      return { kind: 'uses', section: record === unit.interface ? 'interface' : 'implementation', written, used };
    }
    errorAt ??= section.errors.findLast((error) => error.at < offset)?.at;
    if (section.skipped.some((name) => name.at === at)) return undefined;
    const choices = probe(reader.modules.create(record, section), at, (spot) => choicesAt(spot, accepts));
    if (!choices) return undefined;
    const ahead = choices.looksAhead && !choices.qualifier ? typesAhead(reader, record, offset) : [];
    const known = new Set(choices.found.map(({ symbol }) => symbol.id));
    const unknown = ahead.filter(({ symbol }) => accepts(symbol.name.key) && !known.has(symbol.id));
    const lostNames = section.skipped.some((name) => name.at < offset);
    const gaps = lostNames ? [...choices.gaps, because('broken-text-above')] : choices.gaps;
    return { ...choices, kind: 'names', found: [...unknown, ...choices.found], gaps };
  };
  const firstOffer = (before: string, endings: readonly string[]): Offer | undefined =>
    firstOf(endings, (ending) => firstOf(CUTS, (cut) => attempt(before, ending, cut)));

  const offer = firstOffer(above, above.lastIndexOf('<') > above.lastIndexOf(';') ? ENDINGS : ['']);
  const afterOperand = offer ? undefined : firstOffer(`${above} + `, ['']);
  if (afterOperand?.kind === 'names') return { kind: 'operator', call: afterOperand.call };
  return offer ?? { kind: 'nothing', errorAt };
}
