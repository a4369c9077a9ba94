// Removes the dead declarations that have no caveat, as far as nothing that stays needs them.

import { flatMapInTurn, groupBy } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import type { Location } from '../../base/location.ts';
import type { Index } from '../../indexer/index.ts';
import { type DeadFinding, deadCode } from '../../query/lint/dead-code.ts';
import { ownUnits } from '../../query/targets/declarations.ts';
import { resolveTarget } from '../../query/targets/resolve.ts';
import type { Target } from '../../query/targets/target.ts';
import { restartIfNeeded } from '../../query/variants/needs.ts';
import { checkDeletable, coverageOf, withNamedParts } from '../delete/delete.ts';
import { silentEffects } from '../delete/effects.ts';
import { familyOf } from '../family.ts';
import { type Extent, extentsOf } from '../text/extent.ts';
import { removalOf } from '../text/removal.ts';
import type { Fixed } from './fix.ts';
import { leftAt, leftBy } from './uses-entries.ts';

interface Dead {
  finding: DeadFinding;
  targets: Target[];
  extents: Extent[];
  /** The places that must go with it: its uses, and the methods that overriding or an interface ties to it. */
  ties: Location[];
}

/** Undefined where it cannot be cut out. */
async function deadAt(index: Index, finding: DeadFinding): Promise<Dead | undefined> {
  try {
    const { file, line, column } = finding;
    const targets = await resolveTarget(index, { file, line, column });
    for (const target of targets) checkDeletable(index, target);
    const extents = await flatMapInTurn(targets, (target) => extentsOf(index, target));
    const { relatives } = await familyOf(index, targets, false, true);
    const ties = relatives.map(({ target }) => index.semantics.declarationOf(target.symbol));
    return { finding, targets, extents, ties };
  } catch (error) {
    if (error instanceof QueryError) return undefined;
    throw error;
  }
}

export async function removeDeadCode(index: Index, files: readonly string[]): Promise<Fixed> {
  const result = await deadCode(index, files);
  restartIfNeeded(index);
  const left = leftBy(result);
  let dead: Dead[] = [];
  for (const finding of result.findings.filter(({ caveats }) => caveats.length === 0)) {
    const { name, kind } = finding;
    const one = kind !== 'unit' ? await deadAt(index, finding) : undefined;
    if (one && silentEffects(index, one.targets).length === 0) dead.push(one);
    else left.push(leftAt(finding, one ? 'removing it may have an effect; use delete' : 'it cannot be cut out', name));
  }

  const idsOf = ({ targets }: Dead): string[] => withNamedParts(index, targets).map(({ id }) => id);
  const uses = groupBy(await index.uses.of(dead.flatMap(idsOf), ownUnits(index)), ({ target }) => target);
  for (const one of dead) one.ties.push(...idsOf(one).flatMap((id) => uses.get(id) ?? []));
  for (;;) {
    const goes = coverageOf(dead.flatMap(({ extents }) => extents));
    const held = new Set(dead.filter(({ ties }) => !ties.every(goes)));
    if (held.size === 0) break;
    for (const { finding } of held) left.push(leftAt(finding, 'code that stays needs it', finding.name));
    dead = dead.filter((one) => !held.has(one));
  }
  return { files: removalOf(dead.flatMap(({ extents }) => extents)), notes: [], count: dead.length, left };
}
