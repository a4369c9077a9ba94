// Removes unused `uses` entries, or moves them to the implementation.

import { groupBy } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import type { Location } from '../../base/location.ts';
import type { Index } from '../../indexer/index.ts';
import { type Review, reviewAt } from '../../query/coverage/review.ts';
import type { RuleResult } from '../../query/lint/finding.ts';
import { usesFindings } from '../../query/lint/uses.ts';
import { merged } from '../../query/targets/instances.ts';
import { UsesEditor } from '../uses/uses.ts';
import type { Fixed } from './fix.ts';

export interface ClauseChange extends Location {
  /** The file of the unit whose clause changes. */
  user: string;
  /** The unit that it is about. */
  name: string;
  apply(editor: UsesEditor): void;
}

export function leftAt(place: Location, cause: string, text: string): Review {
  return { ...reviewAt(place, `not fixed (${cause})`), text };
}

/** What a rule of `lint` leaves to the user: the findings with a caveat, and the units that could not be bound. */
export function leftBy({ findings, unbound }: RuleResult): Review[] {
  return [
    ...findings.flatMap((one) =>
      one.caveats[0]
        ? { ...leftAt(one, 'has a caveat', `${one.name}: ${one.caveats[0]}`), isUnlikely: true as const }
        : [],
    ),
    ...unbound.map((file) => leftAt({ file, line: 1, column: 1 }, 'could not be bound', 'the whole unit')),
  ];
}

/** A change that the editor refuses is left, and the others are made. */
export function changeClauses(index: Index, changes: readonly ClauseChange[], left: readonly Review[] = []): Fixed {
  const refused: Review[] = [];
  const isPossible = (change: ClauseChange): boolean => {
    try {
      const editor = new UsesEditor(index, change.user);
      change.apply(editor);
      if (editor.edited.text !== editor.original.text) return true;
    } catch (error) {
      if (!(error instanceof QueryError)) throw error;
    }
    refused.push(leftAt(change, 'an include or a condition shapes the clause; use edit', change.name));
    return false;
  };
  const possible = changes.filter(isPossible);
  const files = [...groupBy(possible, ({ user }) => user)].map(([user, inUnit]) => {
    const editor = new UsesEditor(index, user);
    for (const change of inUnit) change.apply(editor);
    return editor.edited.edit;
  });
  return { files, notes: [], count: possible.length, left: [...left, ...refused] };
}

export async function fixEntries(
  index: Index,
  files: readonly string[],
  rule: 'unused-uses' | 'uses-to-implementation',
): Promise<Fixed> {
  const result = await usesFindings(index, files, [rule]);
  // Each branch may have an entry of its own for one unit, and the editor takes them all.
  const changes = merged(result.findings, ({ file, name }) => `${name.toLowerCase()} ${file}`).flatMap(
    ([first, alike]) => {
      if (alike.some(({ caveats }) => caveats.length > 0)) return [];
      const { name, file: user } = first;
      const apply = (editor: UsesEditor): void =>
        rule === 'unused-uses' ? editor.remove(name) : editor.add(name, 'implementation');
      return { ...first, user, apply };
    },
  );
  return changeClauses(index, changes, leftBy(result));
}
