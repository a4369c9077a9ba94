// Adds the units that undeclared names need, where only one unit can be meant.

import { distinctBy, flatMapInTurn, groupBy, sameName } from '../../base/collections.ts';
import { type Location, placeKey } from '../../base/location.ts';
import { type Remedy, remedyText } from '../../base/messages/remedies.ts';
import { foldName, type Index, type IndexedUnit, isUnboundId, type Project, tokenAt } from '../../indexer/index.ts';
import type { Review } from '../../query/coverage/review.ts';
import { diagnose, type Problem } from '../../query/diagnostics/diagnostics.ts';
import { explained, unitsOffering } from '../../query/diagnostics/remedies.ts';
import { uncertainNamesIn } from '../../query/diagnostics/unbound-names.ts';
import { ownUnits } from '../../query/targets/declarations.ts';
import { unitsNamed } from '../../query/targets/files.ts';
import { instancesOfFile, shareProject, writtenUses } from '../../query/targets/instances.ts';
import { followsDot, meansNothingIndexed, spellingOf } from '../../query/targets/position.ts';
import { sectionOf, type UsesEditor, type UsesSection } from '../uses/uses.ts';
import type { Fixed } from './fix.ts';
import { type ClauseChange, changeClauses, leftAt } from './uses-entries.ts';

const UNIT_SCOPE = /^(System|Vcl|Winapi|Data|Xml)$/i;

interface Missing {
  problem: Problem;
  name: string;
  section: UsesSection;
  remedy: Remedy | undefined;
  /** Only some configurations need it. */
  isConditional: boolean;
}

/** The first section that a place in a unit's file or includes is compiled into. */
export function sectionNeeding(index: Index, file: string, place: Location): UsesSection {
  const sections = instancesOfFile(index, file).map((unit) => sectionOf(index, unit, place));
  return sections.includes('interface') ? 'interface' : 'implementation';
}

async function missingIn(index: Index, file: string, problems: readonly Problem[]): Promise<Missing[]> {
  const all = problems.flatMap((problem) => {
    const tokens = index.files.tokens(problem.file);
    const token = tokens[tokenAt(tokens, problem)];
    const section = sectionNeeding(index, file, problem);
    const isConditional = problem.when !== undefined || token?.branch !== undefined;
    return token ? { problem, name: token.text, section, isConditional } : [];
  });
  const firsts = distinctBy(
    all.toSorted((a, b) => Number(a.isConditional) - Number(b.isConditional)),
    ({ name, section }) => `${section} ${foldName(name)}`,
  );
  // One at a time, since an answer has only so many remedies.
  return flatMapInTurn(firsts, async (one) => [{ ...one, remedy: (await explained(index, [one.problem]))[0]?.remedy }]);
}

/** Source without an index may declare these, so they are no errors. */
async function doubtfulIn(index: Index, file: string, told: ReadonlySet<string>): Promise<Review[]> {
  const { unbound } = await uncertainNamesIn(index, instancesOfFile(index, file).slice(0, 1));
  const bare = unbound.filter((use) => meansNothingIndexed(use) && !followsDot(index, use));
  return flatMapInTurn(
    distinctBy(bare, ({ target }) => target),
    async (use) => {
      const key = use.target.slice(1);
      const offering = told.has(key) ? [] : await unitsOffering(index, use.unit, key);
      const own = offering.find((unit) => unit.origin === 'own' && shareProject(unit, use.unit));
      return own
        ? [leftAt(use, 'source that is not indexed may declare it', `${spellingOf(index, use)} is also in ${own.name}`)]
        : [];
    },
  );
}

export function unitsOf(remedy: Remedy | undefined): readonly string[] {
  if (remedy?.code === 'move-unit') return [remedy.args[0] as string];
  return remedy?.code === 'add-unit' ? (remedy.args[0] as readonly string[]) : [];
}

function whyLeft(index: Index, { remedy, isConditional }: Missing): string | undefined {
  const [name, other] = unitsOf(remedy);
  if (name === undefined) return 'no unit offers it';
  if (other !== undefined) return 'several units declare it';
  // A library's unit may exist on one platform only.
  const isOwn = unitsNamed(name, index.units.all).every(({ origin }) => origin === 'own');
  return isConditional && !isOwn ? 'only conditional code needs it' : undefined;
}

/** `SysUtils` for `System.SysUtils`, where the unit, or else its project, names library units without their scopes. */
function asSpelledIn(index: Index, file: string, name: string): string {
  const [user] = instancesOfFile(index, file);
  const isLibrary = (used: string | undefined): boolean =>
    index.units.of(used ?? '').some(({ origin }) => origin !== 'own');
  const scope = name.slice(0, Math.max(0, name.lastIndexOf('.')));
  const isScoped = unitsNamed(name, index.units.all).every(({ origin }) => origin !== 'own') && UNIT_SCOPE.test(scope);
  const finds = ({ settings }: Project): boolean =>
    settings.namespaces.length === 0 || settings.namespaces.some((one) => sameName(one, scope));
  if (!user || !isScoped || user.implementation.compiler.family !== 'delphi' || !user.projects.every(finds))
    return name;
  const entriesOf = (units: readonly IndexedUnit[]): IndexedUnit['uses'] =>
    units.flatMap(writtenUses).filter((use) => isLibrary(use.file));
  const kin = ownUnits(index).filter((unit) => shareProject(unit, user));
  const models = entriesOf([user]).length > 0 ? entriesOf([user]) : entriesOf(kin);
  return models.some((use) => use.name.includes('.')) ? name : name.slice(scope.length + 1);
}

/** The entries that give a unit names which the new unit declares too. A later entry would hide them. */
async function entriesHiddenBy(index: Index, file: string, name: string): Promise<IndexedUnit['uses']> {
  const added = unitsNamed(name, index.units.all);
  const modules = added.map((unit) => index.semantics.moduleOf(unit.interface));
  return flatMapInTurn(instancesOfFile(index, file), async (user) => {
    const bound = (await index.uses.in(user)).filter(({ target, implicit }) => !implicit && !isUnboundId(target));
    const shared = distinctBy(bound, ({ target }) => target).filter((use) =>
      modules.some((module) => module.declares(foldName(spellingOf(index, use)))),
    );
    const homes = new Set(shared.flatMap(({ target }) => index.units.declaring(target)).map((unit) => unit.file));
    return writtenUses(user).filter((entry) => homes.has(entry.file ?? ''));
  });
}

/** Makes a section see a unit, at a place where that hides no name which is in use. */
export async function requiring(
  index: Index,
  user: string,
  name: string,
  section: UsesSection,
): Promise<(editor: UsesEditor) => void> {
  const hidden = await entriesHiddenBy(index, user, name);
  const where = hidden.some((entry) => entry.section === 'interface') ? 'interface' : section;
  const before = hidden.map((entry) => entry.name);
  return (editor) => editor.require(asSpelledIn(index, user, name), where, { before });
}

export async function addMissingUnits(index: Index, files: readonly string[]): Promise<Fixed> {
  const [changes, left]: [ClauseChange[], Review[]] = [[], []];
  await index.uses.check(files.flatMap((file) => instancesOfFile(index, file)));
  for (const user of files) {
    const { problems } = await diagnose(index, user);
    const undeclared = problems.filter(({ rule, remedy }) => rule === 'undeclared-name' || unitsOf(remedy).length > 0);
    const missing = await missingIn(index, user, distinctBy(undeclared, placeKey));
    for (const one of missing) {
      const cause = whyLeft(index, one);
      if (cause)
        left.push(leftAt(one.problem, cause, one.remedy ? `${one.name}: ${remedyText(one.remedy)}` : one.name));
    }
    const certain = missing.filter((one) => !whyLeft(index, one));
    for (const [name, needs] of groupBy(certain, ({ remedy }) => unitsOf(remedy).join())) {
      const { problem, section } = needs.find((one) => one.section === 'interface') ?? (needs[0] as Missing);
      changes.push({ ...problem, user, name, apply: await requiring(index, user, name, section) });
    }
    left.push(...(await doubtfulIn(index, user, new Set(missing.map(({ name }) => foldName(name))))));
  }
  return changeClauses(index, changes, left);
}
