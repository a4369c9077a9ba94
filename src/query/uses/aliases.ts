// Aliases of a type or a constant, as in `TItem = Shop.Items.TItem`. Uses of an alias are bound to the alias.

import type { DeclaredSymbol, Index, PascalSymbol, Use } from '../../indexer/index.ts';
import { distinctTargets, type Target, targetWithId } from '../targets/target.ts';

/** The folded name that the declaration consists of, without its qualifiers. */
function aliasedKey(symbol: PascalSymbol): string | undefined {
  if (symbol.kind === 'constant') return symbol.isTyped ? undefined : symbol.valueNames.at(-1)?.key;
  return symbol.kind === 'type' ? symbol.aliasedName?.key : undefined;
}

/** Units re-export another's declarations under the same name, which does not make the name ambiguous. */
export async function withoutReexports(index: Index, targets: readonly Target[]): Promise<Target[]> {
  const ids = targets.map(({ id }) => id);
  const kept: Target[] = [];
  for (const target of targets) {
    const repeatsName = targets.length > 1 && aliasedKey(target.symbol) === target.symbol.name.key;
    const uses = repeatsName ? await index.uses.of(ids, [target.unit]) : [];
    if (!uses.some((use) => use.containerId === target.id && use.target !== target.id)) kept.push(target);
  }
  return kept.length > 0 ? kept : [...targets];
}

/** The aliases that these uses of a symbol declare. */
export async function aliasesAmong(
  index: Index,
  symbol: DeclaredSymbol,
  uses: readonly Use[],
): Promise<PascalSymbol[]> {
  if (symbol.kind !== 'type' && symbol.kind !== 'constant' && symbol.kind !== 'enumValue') return [];
  // Looking a container up loads its unit's declarations, so cheap tests come first: the line, and whether the id is a
  // routine's.
  const followsEquals = ({ file, line, column }: Use): boolean =>
    /(?:^|(?<![:<>])=)\s*[\w.]*$/.test(
      index.files
        .line(file, line)
        .slice(0, column - 1)
        .replace(/\{[^{}]*\}/g, ''),
    );
  const users = [...new Set(uses.map(({ unit }) => unit))];
  const mayHoldAlias = new Set(
    symbol.kind === 'type' ? await index.semantics.unitsBasedOn(symbol.name.key, users) : users,
  );
  const holders = uses
    .filter(({ unit }) => mayHoldAlias.has(unit))
    .filter(
      (use) => (use.role === 'type' || use.role === 'read') && !use.containerId?.endsWith(')') && followsEquals(use),
    )
    .flatMap(({ unit, containerId }) => (containerId ? (targetWithId(index, containerId, unit)?.symbol ?? []) : []));
  return distinctTargets(holders).filter((holder) => aliasedKey(holder) === symbol.name.key);
}
