// What a change of project files does to the workspace's projects, beside the errors that it causes in their code.
import { distinctBy } from '../../base/collections.ts';
import { placeKey } from '../../base/location.ts';
import { diagnostic } from '../../base/messages/diagnostics.ts';
import { foldName, type Index, type Project } from '../../indexer/index.ts';
import { type Problem, problemOf } from '../../query/diagnostics/diagnostics.ts';
import { type Explanation, explained } from '../../query/diagnostics/remedies.ts';
import { ownUnits } from '../../query/targets/declarations.ts';
import { isLoose, writtenUses } from '../../query/targets/instances.ts';
import { withScreenedVariants } from '../../query/targets/withheld.ts';

export interface ProjectOutcome {
  /** Undefined if the workspace's settings leave the project out. */
  project: Project | undefined;
  /** The members that are members no longer. */
  lost: Project[];
  /** Such as a package that is not found. */
  problems: Index['projects']['problems'];
}

function entriesIn(index: Index) {
  return ownUnits(index).flatMap((unit) =>
    (isLoose(index, unit.file) ? [] : writtenUses(unit)).map((use) => ({
      unit,
      use,
      key: `${unit.file}\n${foldName(use.name)}`,
      isFound: !!use.file && !use.guessed,
    })),
  );
}

/** The `uses` entries that a compiler found before, and finds no more. The index may still find their units by name. */
export async function lostUnits(before: Index, after: Index): Promise<(Problem & Explanation)[]> {
  const old = entriesIn(await withScreenedVariants(before, after.variants.requests));
  const keysOf = (isFound: boolean): Set<string> =>
    new Set(old.flatMap((entry) => (entry.isFound === isFound ? entry.key : [])));
  const [found, missed] = [keysOf(true), keysOf(false)];
  const lost = entriesIn(after).filter(({ key, isFound }) => !isFound && found.has(key) && !missed.has(key));
  const problems = lost.map(({ unit, use }) =>
    problemOf({ ...after.units.locate(unit, use.at), ...diagnostic('unit-off-path', use.name) }),
  );
  return explained(after, distinctBy(problems, placeKey));
}

export function outcomeFor(before: Index, after: Index, projectFile: string): ProjectOutcome {
  const memberIn = ({ projects }: Index, file: string): Project | undefined =>
    projects.all.find((one) => one.projectFile === file);
  const known = new Set(before.projects.problems.map(({ message }) => message));
  return {
    project: memberIn(after, projectFile),
    lost: before.projects.all.filter((one) => !memberIn(after, one.projectFile)),
    problems: after.projects.problems.filter(({ message }) => !known.has(message)),
  };
}
