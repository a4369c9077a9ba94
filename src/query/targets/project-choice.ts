// Resolves the `member` argument to a project.
import path from 'node:path';
import { QueryError } from '../../base/errors.ts';
import { nearNames } from '../../base/near-names.ts';
import { foldedPath, withSlashes } from '../../base/paths.ts';
import type { Index, Project } from '../../indexer/index.ts';
import { displayPath, foldedWithoutExtension, listCandidates } from './files.ts';

export function isPackage({ projectFile, roots }: Project): boolean {
  return [projectFile, roots[0]?.file ?? ''].some((file) => /\.[dl]pk$/i.test(file));
}

/** By its name, or by the end of the path of its project file or main source, with or without the extension. */
export function projectNamed(index: Index, written: string): Project {
  const { all: projects, root } = index.projects;
  const wanted = foldedPath(written.trim()).replace(/^\.?\//, '');
  const whole = foldedPath(path.resolve(root, withSlashes(written.trim())));
  const spellings = (file: string): string[] => [foldedPath(file), foldedWithoutExtension(file)];
  const isWhole = (file: string): boolean => spellings(file).includes(whole);
  const endsSo = (file: string): boolean => spellings(file).some((each) => each.endsWith(`/${wanted}`));
  const filesOf = ({ projectFile, roots }: Project): string[] => [projectFile, roots[0]?.file ?? projectFile];
  const tests: ((project: Project) => boolean)[] = [
    ({ name }) => foldedPath(name) === wanted,
    (project) => filesOf(project).some(isWhole),
    (project) => filesOf(project).some(endsSo),
  ];
  const found = tests.map((test) => projects.filter(test)).find(({ length }) => length > 0) ?? [];
  const listed = (some: Project[]): string => listCandidates(some.map(({ name }) => name));
  if (found.length > 1)
    throw new QueryError('ambiguous', `${written} fits ${found.length} members. Name one:${listed(found)}`);
  if (found[0]) return found[0];

  const isCopy = (file: string): boolean => isWhole(file) || endsSo(file);
  const newer = projects.find(({ foldedCopies }) => foldedCopies.some(isCopy));
  if (newer) {
    const copy = displayPath(index, newer.foldedCopies.find(isCopy) as string);
    throw new QueryError(
      'not-indexed',
      `${copy} is a copy of ${newer.name} for another Delphi version. Name that, or pass --also ${copy}.`,
    );
  }
  if (projects.length === 0)
    throw new QueryError('not-found', `No member ${written}: no project was found. See status.`);
  const stemOf = ({ projectFile }: Project): string => foldedPath(path.parse(projectFile).name);
  const near = nearNames(wanted, new Set(projects.map(stemOf)));
  const alike = projects.filter(
    (project) => near.includes(stemOf(project)) || foldedPath(project.name).includes(wanted),
  );
  throw new QueryError(
    'not-found',
    `No member ${written}. ${alike.length > 0 ? `Near:${listed(alike)}` : `Members:${listed(projects)}`}`,
  );
}
