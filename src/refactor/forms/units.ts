// Finds the unit that a form's unit must use to see a class, and spells it as its neighbours do.
import { refused } from '../../edit/change.ts';
import type { Index, IndexedUnit, Token } from '../../indexer/index.ts';
import { unitsOffering } from '../../query/diagnostics/remedies.ts';
import type { FormFormat } from '../../query/forms/layout.ts';
import { displayPath } from '../../query/targets/files.ts';
import { writtenUses } from '../../query/targets/instances.ts';
import { fileOfUnit, unindexedUnitsWith } from '../uses/unindexed-units.ts';

const SCOPE = /^(System|Vcl|Winapi|Data|Datasnap|Xml|Web)\./i;

/** Code that writes `Forms` for `Vcl.Forms` may be for a compiler that knows no other name. */
export function spelledLike(index: Index, models: readonly IndexedUnit[], name: string): string {
  const uses = models.flatMap(writtenUses);
  const isScoped = uses.some((use) => SCOPE.test(use.name));
  const isShort = uses.some(({ file }) => SCOPE.test(index.units.of(file ?? '')[0]?.name ?? ''));
  return isShort && !isScoped ? name.replace(SCOPE, '') : name;
}

function declaresClass(code: readonly Token[], at: number): boolean {
  return code[at + 1]?.key === '=' && code[at + 2]?.key === 'class';
}

/** Undefined if no unit is known to declare it. Throws QueryError where that unit is not certain, or out of reach. */
export async function unitOfClass(
  index: Index,
  user: IndexedUnit,
  format: FormFormat,
  name: string,
): Promise<string | undefined> {
  const key = name.toLowerCase();
  const foreign = format === 'fmx' ? /^vcl\./i : /^fmx\./i;
  const all = (await unitsOffering(index, user, key)).filter((unit) => !foreign.test(unit.name));
  const [project] = user.projects;
  const isInReach = (unit: IndexedUnit): boolean =>
    !project ||
    unit.origin === 'builtin' ||
    index.units.of(unit.file).some(({ projects }) => projects.includes(project)) ||
    fileOfUnit(project, unit.name, user.file) === unit.file;
  const reached = all.filter(isInReach);
  // An own class of a library's name is mostly an interposer, which a form gets only by using its unit.
  const foreignFirst = reached.filter(({ origin }) => origin !== 'own');
  const [unit, rival] = foreignFirst.length > 0 ? foreignFirst : reached;
  if (unit?.origin === 'own' && rival)
    throw refused(
      'ambiguous',
      `${unit.name} and ${rival.name} both declare ${name}. Write it as ${unit.name}.${name}.`,
    );
  if (unit) return spelledLike(index, [user], unit.name);
  const [unindexed] = unindexedUnitsWith(index, user, key, declaresClass);
  if (unindexed || !all[0]) return unindexed;
  const home = displayPath(index, all[0].file);
  throw refused(
    'not-compiled',
    `${name} is in ${home}, which ${project?.name} cannot find. Add it to that project first.`,
  );
}
