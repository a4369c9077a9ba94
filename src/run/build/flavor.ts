// A build for a tool that runs the program: with other options, and in a folder of its own.
import path from 'node:path';
import type { DelphiRecipe, FpcRecipe, Index, Project, Recipe } from '../../indexer/index.ts';
import type { Subject } from './model.ts';
import { type Edit, readSource, StagedSource } from './staged-source.ts';
import { subjectOfProject } from './subject.ts';

export interface Flavor extends Pick<Subject, 'addedUnits'> {
  /** It names the build folder. */
  name: string;
  recipe(own: Recipe): Recipe;
  /** They are made in a copy of the main source. */
  edits?: readonly Edit[];
}

export function flavoredSubject(index: Index, project: Project, { edits = [], addedUnits }: Flavor): Subject {
  const subject = subjectOfProject(index, project);
  const file = subject.file as string;
  if (edits.length === 0) return subject;
  return { ...subject, addedUnits, staged: new StagedSource(readSource(index, file), path.dirname(file), edits) };
}

/** For the project, and for each package that is compiled with it. They overrule the project's own. */
export function withFpcArguments(recipe: FpcRecipe, added: readonly string[]): FpcRecipe {
  const packages = recipe.packages.map((each) => ({ ...each, args: [...each.args, ...added] }));
  return { ...recipe, args: [...recipe.args, ...added], packages };
}

/** MSBuild then gets a stand-in project, which has them. */
export function withDelphiProperties(recipe: DelphiRecipe, added: Readonly<Record<string, string>>): DelphiRecipe {
  // Of two that differ only in letter case, MSBuild takes the later.
  return { ...recipe, properties: { ...recipe.properties, ...added }, isPlain: false };
}
