// The unit names before names: the old unit's gives way to the new one's, and a name that would be hidden gets one.

import { distinctBy } from '../../base/collections.ts';
import type { Location } from '../../base/location.ts';
import { insertion, type TextEdit } from '../../edit/workspace-edit.ts';
import { foldName, type IndexedUnit, isLocal, tokenAt, type Use } from '../../indexer/index.ts';
import { type Target, targetWithId } from '../../query/targets/target.ts';
import { surelyBinds } from '../rename/sites.ts';
import type { Code } from '../text/code.ts';
import { codeBeside } from '../text/extent.ts';
import type { Cargo } from './cargo.ts';
import { topIdOf } from './source.ts';

/** Replaces the old unit's name before a name, if it stands there. */
export function requalified(code: Code, place: Location, from: IndexedUnit, to: IndexedUnit): TextEdit[] {
  const parts: number[] = [];
  for (let dot = codeBeside(code, tokenAt(code.tokens, place), -1); code.tokens[dot]?.key === '.'; ) {
    const word = codeBeside(code, dot, -1);
    if (code.tokens[word]?.kind !== 'word') break;
    parts.unshift(word);
    dot = codeBeside(code, word, -1);
  }
  const written = parts.map((part) => foldName(code.at(part).text)).join('.');
  if (!written || !`.${foldName(from.name)}`.endsWith(`.${written}`)) return [];
  return [{ start: code.at(parts[0] as number).start, end: code.at(parts.at(-1) as number).end, text: to.name }];
}

/** What a unit writes before a name of another unit. Undefined for a member or a local. */
export function qualifierIn(user: IndexedUnit, { symbol, unit }: Target): string | undefined {
  if (symbol.kind === 'builtin') return 'System';
  if (symbol.kind === 'unit' || symbol.owner || isLocal(symbol) || symbol.kind === 'typeParameter') return undefined;
  return unit.file === user.file ? user.name : user.uses.find(({ file }) => file === unit.file)?.name;
}

/** For the names in the moving text that the new unit, or a unit that only it uses, declares too. */
export function qualifiedAgainst(cargo: Cargo, to: IndexedUnit): TextEdit[] {
  const { source } = cargo;
  const { index, code, unit: from } = source;
  const known = new Set([from.file, ...from.uses.map(({ file }) => file)]);
  const strangers = to.uses.flatMap(({ file = '' }) => (known.has(file) ? [] : index.units.of(file).slice(0, 1)));
  const rivals = [to.implementation, ...[to, ...strangers].map((unit) => unit.interface)].map((one) =>
    index.semantics.moduleOf(one),
  );
  const leaving = new Set(cargo.leaving.map(({ id }) => id));
  const qualifierFor = (use: Use): string | undefined => {
    const target = targetWithId(index, use.target, use.unit);
    if (!target || leaving.has(topIdOf(use.target)) || target.unit.file === to.file) return undefined;
    return qualifierIn(use.unit, target);
  };
  const uses = cargo.pieces.flatMap(({ first, last, staysInUnit }) =>
    staysInUnit ? [] : source.usesAmong(first, last),
  );
  const spelled = uses.filter((use) => !use.implicit && surelyBinds(use));
  return distinctBy(spelled, (use) => source.placeOf(use)).flatMap((use) => {
    const place = source.placeOf(use);
    const { text, start } = code.at(place);
    const isHidden =
      code.tokens[codeBeside(code, place, -1)]?.key !== '.' && rivals.some((one) => one.declares(foldName(text)));
    const qualifier = isHidden ? qualifierFor(use) : undefined;
    return qualifier ? insertion(start, `${qualifier}.`) : [];
  });
}
