// Takes the text out of the old unit, writes it into the new one, and mends the unit names that qualify it.

import { distinctBy, groupBy } from '../../base/collections.ts';
import { type Location, placeKey } from '../../base/location.ts';
import { refused } from '../../edit/change.ts';
import type { TextEdit } from '../../edit/workspace-edit.ts';
import {
  bodiesOf,
  type IndexedUnit,
  isCode,
  qualifiedName,
  type TokenBranch,
  tokenAt,
  type Use,
} from '../../indexer/index.ts';
import { belowRoutines } from '../members/member.ts';
import type { UnitCode } from '../text/code.ts';
import { copyOf, linesAbove } from '../text/copy.ts';
import { codeOf, SECTION_WORDS, textOfExtent } from '../text/extent.ts';
import { removalEdits } from '../text/removal.ts';
import { Splices } from '../text/splices.ts';
import { branchesOf, conditionsOf, underConditions } from '../text/tokens.ts';
import { sectionOf } from '../uses/uses.ts';
import type { Cargo, Piece } from './cargo.ts';
import { qualifiedAgainst, requalified } from './qualifiers.ts';

/** Undefined for a routine. Throws QueryError. */
function keywordOf({ item: { symbol }, extent: { code, head, part } }: Piece): string | undefined {
  if (part === 'body' || symbol.kind === 'routine') return undefined;
  const keyword = 'sectionWord' in symbol ? symbol.sectionWord : symbol.kind;
  const word = code.previous(head, ({ key }) => key === keyword);
  const { branch } = code.at(word);
  // As in `{$IFDEF X} threadvar {$ELSE} var {$ENDIF}`.
  const isChosen =
    code.tokens[word + 1]?.branch !== branch && !branchesOf(code.at(head).branch).some((one) => one === branch);
  if (branch && isChosen && keyword !== 'type')
    throw refused(
      'uncertain-text',
      `A condition decides whether ${qualifiedName(symbol)} is declared as ${keyword}. Move it with edit.`,
    );
  return keyword;
}

/** The pieces under their keywords and conditions. */
function textOf(
  pieces: readonly Piece[],
  edits: readonly TextEdit[],
  step: string,
  present: TokenBranch | undefined,
): string {
  const runs: { branch: TokenBranch | undefined; lines: string[] }[] = [];
  // The keyword that is open in every configuration, and the one that is in the current run.
  let [certain, open]: (string | undefined)[] = [];
  let previous: { text: string; piece: Piece } | undefined;
  const keyOf = ({ first, extent }: Piece): string => `${first} ${isWhole(extent, pieces) ? '' : extent.listed?.name}`;
  for (const piece of distinctBy(pieces, keyOf)) {
    const { extent, first, last } = piece;
    const { code } = extent;
    const { branch } = code.at(last);
    const keyword = keywordOf(piece);
    const indent = keyword ? step : '';
    const text = isWhole(extent, pieces)
      ? copyOf(code, first, last, indent, edits)
      : indent + textOfExtent(extent).trimStart();
    const isNewRun = !runs.at(-1) || conditionsOf(runs.at(-1)?.branch).join() !== conditionsOf(branch).join();
    if (isNewRun) {
      open = certain;
      runs.push({ branch, lines: [] });
    }
    const opens = keyword !== undefined && keyword !== open;
    const isTight =
      previous && !opens && keyword === keywordOf(previous.piece) && !`${previous.text}${text}`.includes('\n');
    runs.at(-1)?.lines.push(...(previous && !isTight ? [''] : []), ...(opens ? [keyword] : []), text);
    [open, previous] = [keyword, { text, piece }];
    certain = !branch || keyword === certain ? keyword : undefined;
  }
  return runs
    .map(
      ({ branch, lines }) =>
        (lines[0] === '' ? '\n' : '') +
        underConditions(lines.slice(Number(lines[0] === '')).join('\n'), branch, present),
    )
    .join('\n');
}

/** Whether all the variables that share its type go too. */
function isWhole({ listed, head }: Piece['extent'], pieces: readonly Piece[]): boolean {
  return !listed || pieces.filter(({ extent }) => extent.head === head).length === listed.names.length;
}

/** The token to write declarations above: `implementation`, or the section that has the first use of one. */
function interfacePlace(cargo: Cargo, code: UnitCode, unit: IndexedUnit, uses: readonly Use[]): number {
  const { index } = cargo.source;
  const end = code.placeOf(unit.implementation.start);
  const early = uses.filter((use) => use.unit.file === unit.file && sectionOf(index, use.unit, use) === 'interface');
  if (end === undefined || early.some(({ file }) => file !== unit.file))
    throw refused(
      'uncertain-text',
      `A part of the interface of ${unit.name} is in an include. Move the declarations with edit.`,
    );
  if (early.length === 0) return end;
  const limit = Math.min(...early.map((use) => tokenAt(code.tokens, use)));
  const module = index.semantics.moduleOf(unit.interface);
  const ranges = [...module.symbols, ...bodiesOf(module)].flatMap(({ span }) => code.rangeOf(span) ?? []);
  const routines = new Set(
    module.symbols.flatMap(({ kind, span }) => (kind === 'routine' ? code.placeOf(span.start) : [])),
  );
  const start = code.previous(
    limit,
    ({ key }, place) =>
      routines.has(place) ||
      (SECTION_WORDS.has(key) && !ranges.some(({ first, last }) => first <= place && place <= last)),
  );
  const above = code.lastIn(code.at(end).branch, start);
  return code.next(above + 1, (token) => isCode(token) || code.source.startsLine(token.start));
}

/** `uses` are those of the leaving declarations, in all units. Throws QueryError. */
export function relocationOf(
  cargo: Cargo,
  to: IndexedUnit,
  uses: readonly Use[],
  spelled: readonly Location[],
): Splices {
  const { source, pieces } = cargo;
  const { index, unit: from } = source;
  const splices = new Splices();
  const carried = qualifiedAgainst(cargo, to);
  const places = distinctBy([...uses.filter(({ implicit }) => !implicit), ...spelled], placeKey);
  for (const [file, some] of groupBy(places, (place) => place.file)) {
    const [user] = index.units.of(file);
    const isQualified = ({ line, column }: Location): boolean =>
      /(^|\.)\s*$/.test(index.files.line(file, line).slice(0, column - 1));
    const qualified = some.filter(isQualified);
    if (!user || qualified.length === 0) continue;
    const code = codeOf(index, user, file);
    for (const place of qualified) {
      const edits = requalified(code, place, from, to);
      const at = source.placeOf(place);
      if (at >= 0) carried.push(...edits);
      if (!cargo.removed.some(({ first, last }) => first <= at && at <= last)) splices.add(code, ...edits);
    }
  }
  splices.add(source.code, ...removalEdits(cargo.removed));

  const addAbove = (code: UnitCode, place: number, some: readonly Piece[]): void => {
    if (some.length === 0) return;
    const text = textOf(some, carried, code.step, code.tokens[place - 1]?.branch);
    const isSpaced = code.source.hasBlankLine(code.at(place - 1).end, code.at(place).start);
    splices.add(code, linesAbove(code, place, `${isSpaced ? '' : '\n'}${text}\n`));
  };
  const code = codeOf(index, to, to.file);
  const [exported, leaving] = [pieces.filter((one) => one.staysInUnit), pieces.filter((one) => !one.staysInUnit)];
  if (exported.length > 0) addAbove(source.code, interfacePlace(cargo, source.code, from, []), exported);
  const declarations = leaving.filter(({ section }) => section === 'interface');
  addAbove(code, interfacePlace(cargo, code, to, uses), declarations);
  const bodies = leaving.filter(({ section }) => section === 'implementation');
  if (bodies.length > 0) {
    const place = belowRoutines(index, to, code, code.at(code.placeOf(to.implementation.start) ?? 0).branch, 0);
    splices.add(code, code.linesAfter(place, `\n${textOf(bodies, carried, code.step, code.at(place).branch)}`));
  }
  return splices;
}
