// The `refactor` tool: a table of actions, each a planner, on one path that verifies strictly and then writes.

import * as v from 'valibot';
import { flatMapInTurn } from '../../base/collections.ts';
import { type Change, refused } from '../../edit/change.ts';
import type { Index } from '../../indexer/index.ts';
import { resolveTarget } from '../../query/targets/resolve.ts';
import type { Target } from '../../query/targets/target.ts';
import { planComplete } from '../../refactor/complete/complete.ts';
import { planDelete } from '../../refactor/delete/delete.ts';
import { planExtract } from '../../refactor/extract/extract.ts';
import { planFix } from '../../refactor/fix/fix.ts';
import { planFormat } from '../../refactor/format/format.ts';
import { planMove } from '../../refactor/move/move.ts';
import type { Refactoring } from '../../refactor/refactoring.ts';
import { planSignature } from '../../refactor/signature/signature.ts';
import { verifyStrictly } from '../../refactor/verify/strict.ts';
import { runFormatter } from '../../run/format/formatter.ts';
import { renderRefactor } from '../render/refactor.ts';
import { checkTakes } from '../schema/actions.ts';
import {
  fromZero,
  lineRange,
  objectLike,
  TARGET_NAMES,
  targetInputs,
  targetParameters,
  targets,
  word,
} from '../schema/parameters.ts';
import { defineTool, type Input, type ToolContext } from '../tool.ts';
import { carryOut } from '../writing.ts';
import { refusalForPlaces, refusalOf } from './refactor-refusals.ts';

const yesOrNo = v.optional(v.boolean());

// The tool's description explains the arguments, which takes fewer tokens than a description of each.
const parameters = {
  action: v.picklist(['signature', 'move', 'extract', 'delete', 'complete', 'fix', 'format']),
  symbol: word,
  file: word,
  line: targetParameters.line,
  column: targetParameters.column,
  name: word,
  kind: word,
  targets,
  parameters: word,
  values: v.optional(objectLike(v.record(v.string(), v.string()))),
  result: word,
  to: word,
  lines: lineRange,
  new_name: word,
  rules: v.optional(v.array(v.string())),
  in: word,
  force: yesOrNo,
  dry_run: yesOrNo,
  limit: v.optional(fromZero),
};

export type RefactorInput = Input<typeof parameters>;
type Name = keyof RefactorInput;

interface Action {
  takes: Name[];
  /** It runs again with each variant that it says it needs. Throws QueryError. */
  plan(index: Index, input: RefactorInput, context: ToolContext): Promise<Refactoring> | Refactoring;
}

const COMMON: Name[] = ['force', 'dry_run', 'limit'];

/** Those of the call's own target and of `targets`. A name stands for all its overloads. */
function allTargets(index: Index, input: RefactorInput): Promise<Target[]> {
  return flatMapInTurn(targetInputs(input), (one) => resolveTarget(index, one));
}

const ACTIONS: Record<RefactorInput['action'], Action> = {
  signature: {
    takes: [...TARGET_NAMES, 'parameters', 'values', 'result'],
    plan: async (index, input) => planSignature(index, await resolveTarget(index, input), input),
  },
  move: {
    takes: [...TARGET_NAMES, 'targets', 'to'],
    plan: async (index, input) => {
      if (!input.to) throw refused('bad-argument', 'move needs to, the unit that is to have the declarations.');
      return planMove(index, await allTargets(index, input), input.to);
    },
  },
  complete: {
    takes: TARGET_NAMES,
    plan: async (index, input) => planComplete(index, await allTargets(index, input)),
  },
  extract: {
    takes: ['file', 'lines', 'new_name'],
    plan: (index, { file, lines, new_name: newName }) => {
      if (!file || !lines || !newName) throw refused('bad-argument', 'extract needs file, lines and new_name.');
      return planExtract(index, { file, lines, newName });
    },
  },
  delete: {
    takes: [...TARGET_NAMES, 'targets'],
    plan: async (index, input) => planDelete(index, await allTargets(index, input)),
  },
  fix: { takes: ['rules', 'file', 'in'], plan: (index, input) => planFix(index, input) },
  format: {
    takes: ['file', 'lines'],
    plan: (index, input, { workspace, call }) => {
      const options = { environment: workspace.settings.environment, signal: call.signal };
      return planFormat(index, input, (file, text) => runFormatter(index, file, text, options));
    },
  },
};

export const refactor = defineTool({
  name: 'refactor',
  description:
    'Refactors in one call; refuses if an error would appear or a name change meaning. signature: target, parameters ' +
    '(new Pascal list, ... for the rest), values {NewParam: expression}, result. move: targets, to (unit). extract: file, lines, ' +
    'new_name. delete: targets. complete: a type. fix: rules (of lint, or missing-uses), file or in. format: file, lines.',
  parameters,
  effect: 'writes',
  run: (input, context, deliver) => {
    const action = ACTIONS[input.action];
    checkTakes('refactor', input, [...action.takes, ...COMMON]);
    return carryOut(context, input.dry_run === true, async (given) => {
      const plan = await action.plan(given, input, context);
      const { index = given, summary } = plan;
      // The verifier would take long to find what follows from these.
      if (!input.force && plan.unbound?.length) throw refusalForPlaces(index, plan.unbound, plan.advice);
      const describe = async (change: Change) => {
        const verdict = await verifyStrictly(index, plan, change);
        const refusal = input.force ? undefined : refusalOf(verdict, plan.advice);
        if (refusal) throw refusal;
        return deliver({ ...verdict, summary }, verdict.after);
      };
      return { edit: plan, index, describe };
    });
  },
  render: renderRefactor,
});
