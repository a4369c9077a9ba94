// The one table of tools, in the order that clients list them.
import type { Tool } from './tool.ts';
import { callees } from './tools/callees.ts';
import { callers } from './tools/callers.ts';
import { changePlan } from './tools/change-plan.ts';
import { compile } from './tools/compile.ts';
import { completion } from './tools/completion.ts';
import { defines } from './tools/defines.ts';
import { definition } from './tools/definition.ts';
import { diagnostics } from './tools/diagnostics.ts';
import { edit } from './tools/edit.ts';
import { find } from './tools/find.ts';
import { form } from './tools/form.ts';
import { hover } from './tools/hover.ts';
import { impact } from './tools/impact.ts';
import { lint } from './tools/lint.ts';
import { members } from './tools/members.ts';
import { metrics } from './tools/metrics.ts';
import { outline } from './tools/outline.ts';
import { read } from './tools/read.ts';
import { references } from './tools/references.ts';
import { related } from './tools/related.ts';
import { rename } from './tools/rename.ts';
import { renamePlan } from './tools/rename-plan.ts';
import { source } from './tools/source.ts';
import { status } from './tools/status.ts';
import { undo } from './tools/undo.ts';
import { unitDeps } from './tools/unit-deps.ts';

export const TOOLS: readonly Tool[] = [
  status,
  find,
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
  edit,
  rename,
  undo,
];
