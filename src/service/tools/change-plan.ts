// The `change_plan` tool.
import type { Index } from '../../indexer/index.ts';
import { type ChangePlan, planChange } from '../../refactor/signature/change.ts';
import { renderChangePlan } from '../render/change-plan.ts';
import { limit, targetParameters } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

export const changePlan = defineTool({
  name: 'change_plan',
  description:
    "Before changing a routine's parameters or result: the headers that must change together (overrides, interface " +
    'implementers, properties), the calls, and the events, callbacks and overloads to review.',
  parameters: { ...targetParameters, limit },
  query: planChange,
  indexOf: ({ index }: { index: Index; plans: ChangePlan[] }) => index,
  render: renderChangePlan,
});
