// Makes a new file. A unit also joins a project: its main source, and its project file.

import fs from 'node:fs';
import path from 'node:path';
import { sameName } from '../../base/collections.ts';
import { isFormFile, isKind, isPascalSource } from '../../base/file-kinds.ts';
import { foldedPath, isInside, withSlashes } from '../../base/paths.ts';
import { refused } from '../../edit/change.ts';
import { factsOf, isFreePascal, unitFor } from '../../edit/text/open.ts';
import { TextFile, withLineFeeds } from '../../edit/text/text-file.ts';
import { insertion, type WorkspaceEdit } from '../../edit/workspace-edit.ts';
import { foldName, type Index, type Project } from '../../indexer/index.ts';
import { displayPath, listCandidates } from '../../query/targets/files.ts';
import { isUnitName } from '../uses/uses.ts';
import { isOfOtherSystem } from './lists.ts';
import { declaredName, joining } from './membership.ts';
import type { ListedForm } from './project-entry.ts';

export interface CreateRequest {
  file: string;
  /** Undefined for an empty unit. */
  text: string | undefined;
  project: string | undefined;
  /** By default, that of a form file which is there already. */
  form?: ListedForm | undefined;
}

const NO_PROJECT = 'none';

/** Folders that exist keep their own letter case. */
export function pathFor(index: Index, written: string): string {
  const { root } = index.projects;
  if (isOfOtherSystem(written)) throw refused('outside-workspace', `${written} is not in the workspace ${root}.`);
  const named = isPascalSource(written) || isFormFile(written) || !isUnitName(written) || /\.[a-z]+$/.test(written);
  const wanted = path.resolve(root, withSlashes(named ? written : `${written}.pas`));
  const spelled = (folder: string): string =>
    isInside(root, folder) && folder !== root
      ? (index.files.findFolder(root, folder) ?? path.join(spelled(path.dirname(folder)), path.basename(folder)))
      : folder;
  return path.join(spelled(path.dirname(wanted)), path.basename(wanted));
}

/** The requested project; else, among those with units in that folder, the one whose own folder is nearest. */
export function projectFor(index: Index, file: string, asked: string | undefined): Project | undefined {
  const projects = index.projects.all;
  const choices = (some: readonly Project[]): string =>
    `Pass as project one of these, or "${NO_PROJECT}":${listCandidates(some.map(({ name }) => name))}`;
  if (asked !== undefined) {
    const wanted = `/${foldedPath(asked)}`;
    const isNamed = ({ name }: Project): boolean => sameName(name, asked);
    const hasFile = ({ projectFile, roots }: Project): boolean =>
      [projectFile, roots[0]?.file ?? ''].some((one) => `/${foldedPath(one)}`.endsWith(wanted));
    const [project, ...others] = projects.some(isNamed) ? projects.filter(isNamed) : projects.filter(hasFile);
    if (project ? others.length === 0 : asked === NO_PROJECT) return project;
    throw refused('not-found', `${asked} is not the name of one project. ${choices(projects)}`);
  }
  if (projects.length <= 1) return projects[0];
  const depthOf = ({ projectFile }: Project): number =>
    isInside(path.dirname(projectFile), file) ? path.dirname(projectFile).length : 0;
  const neighbours = index.units.all.filter((unit) => path.dirname(unit.file) === path.dirname(file));
  const present = projects.filter((project) => neighbours.some((unit) => unit.projects.includes(project)));
  const likely = present.length > 0 ? present : projects;
  const deepest = Math.max(...likely.map(depthOf));
  const nearest = likely.filter((project) => depthOf(project) === deepest);
  if (nearest.length === 1) return nearest[0];
  throw refused('ambiguous', `${nearest.length} projects could take the unit. ${choices(nearest)}`);
}

function emptyUnit(name: string, needsMode: boolean): string {
  const mode = needsMode ? '{$mode objfpc}{$H+}\n\n' : '';
  return `unit ${name};\n\n${mode}interface\n\nimplementation\n\nend.\n`;
}

/** Throws QueryError. */
export function createFile(index: Index, request: CreateRequest): WorkspaceEdit {
  const file = pathFor(index, request.file.trim());
  const shown = displayPath(index, file);
  const isUnit = isKind(file, 'unit');
  if (isInside(index.projects.root, file) && fs.existsSync(file))
    throw refused('name-collision', `${shown} already exists. Use old and new.`);
  if (!isUnit && request.text === undefined)
    throw refused('bad-argument', `${shown} is no unit, so create needs its text.`);
  const stem = path.parse(file).name;
  const name = request.text === undefined ? stem : declaredName(request.text);
  if (isUnit && !isUnitName(stem)) throw refused('bad-name', `${JSON.stringify(stem)} is no name for a unit.`);
  if (isUnit && foldName(name ?? '') !== foldName(stem))
    throw refused(
      'bad-argument',
      `The text of ${shown} must start with "unit ${stem};". Pass create: true for an empty unit.`,
    );

  const project = isUnit ? projectFor(index, file, request.project) : undefined;
  const model = index.units.of(project?.roots[0]?.file ?? '')[0] ?? unitFor(index, file);
  const text = request.text?.replace(/^\ufeff/, '') ?? emptyUnit(stem, isFreePascal(model));
  const { edit } = new TextFile(factsOf(index, file, undefined, model), '').spliced([
    insertion(0, withLineFeeds(text)),
  ]);
  const { files = [], notes = [] } = project ? joining(index, project, file, name ?? stem, request.form) : {};
  return { summary: `creation of ${shown}`, files: [{ ...edit, model: model?.file }, ...files], notes };
}
