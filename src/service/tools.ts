// The one table of tools, in the order that clients list them.
import type { Tool } from './tool.ts';
import { completion, hover } from './tools/assist.ts';
import { defines, diagnostics, impact, lint, metrics } from './tools/checks.ts';
import { compile } from './tools/compile.ts';
import { debug } from './tools/debug.ts';
import { edit } from './tools/edit.ts';
import { files } from './tools/files.ts';
import { form, formEdit } from './tools/forms.ts';
import { git } from './tools/git.ts';
import { definition, find, members, outline, read, related, source, unitDeps } from './tools/navigate.ts';
import { changePlan, renamePlan } from './tools/plans.ts';
import { project } from './tools/project.ts';
import { refactor } from './tools/refactor.ts';
import { rename } from './tools/rename.ts';
import { search } from './tools/search.ts';
import { status } from './tools/status.ts';
import { test } from './tools/test.ts';
import { undo } from './tools/undo.ts';
import { callees, callers, references } from './tools/uses.ts';

export const TOOLS: readonly Tool[] = [
  status,
  find,
  search,
  definition,
  hover,
  source,
  read,
  outline,
  members,
  completion,
  references,
  callers,
  callees,
  related,
  unitDeps,
  defines,
  diagnostics,
  form,
  impact,
  renamePlan,
  changePlan,
  lint,
  metrics,
  compile,
  test,
  debug,
  edit,
  formEdit,
  rename,
  refactor,
  project,
  undo,
  git,
  files,
];
