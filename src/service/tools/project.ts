// The `project` tool.

import * as v from 'valibot';
import { type Change, refused } from '../../edit/change.ts';
import type { Index, Project } from '../../indexer/index.ts';
import { listCandidates } from '../../query/targets/files.ts';
import { projectNamed } from '../../query/targets/project-choice.ts';
import { createProject, type NewProject, TEMPLATES } from '../../refactor/project/new-project.ts';
import { lostUnits, outcomeFor } from '../../refactor/project/outcome.ts';
import { setProject } from '../../refactor/project/set.ts';
import { effectsOf } from '../../refactor/verify/effects.ts';
import { renderProject } from '../render/project.ts';
import { word } from '../schema/parameters.ts';
import { defineTool, type Input } from '../tool.ts';
import { carryOut } from '../writing.ts';

const list = v.optional(v.array(v.string()));

const parameters = {
  action: v.picklist(['create', 'set']),
  file: word,
  template: v.optional(v.picklist(TEMPLATES)),
  member: word,
  config: word,
  platform: word,
  add_defines: list,
  remove_defines: list,
  add_paths: list,
  remove_paths: list,
  add_files: list,
  remove_files: list,
  add_packages: list,
  remove_packages: list,
  add_platforms: list,
  remove_platforms: list,
  output: word,
  dry_run: v.optional(v.boolean()),
};

function memberOf(index: Index, written: string | undefined): Project {
  const { all } = index.projects;
  if (written !== undefined || all.length === 0) return projectNamed(index, written ?? '');
  if (all.length === 1) return all[0] as Project;
  throw refused('ambiguous', `Pass member, one of:${listCandidates(all.map(({ name }) => name))}`);
}

function plan(index: Index, { action, file, template, dry_run: _, ...request }: Input<typeof parameters>): NewProject {
  if (action === 'create') {
    if (file === undefined || Object.keys(request).length > 0)
      throw refused('bad-argument', 'create takes file and template. For more, call set afterwards.');
    return createProject(index, file, template);
  }
  if (template !== undefined || (file !== undefined && request.member !== undefined))
    throw refused('bad-argument', 'set takes member, and neither file nor template. For files, pass add_files.');
  const project = memberOf(index, request.member ?? file);
  return { ...setProject(index, project, request), projectFile: project.projectFile };
}

export const project = defineTool({
  name: 'project',
  description: 'create: file (.dproj, .lpi, .lpk), template. set: changes a member; config, platform default to all.',
  parameters,
  effect: 'writes',
  run: (input, context, deliver) =>
    carryOut(context, input.dry_run === true, async (index) => {
      const edit = plan(index, input);
      const describe = async (change: Change) => {
        const effects = await effectsOf(index, change);
        effects.problems.unshift(...(await lostUnits(index, effects.after)));
        const outcome = outcomeFor(index, effects.after, edit.projectFile);
        return deliver({ effects, outcome, projectFile: edit.projectFile }, effects.after);
      };
      return { edit, describe };
    }),
  render: renderProject,
});
