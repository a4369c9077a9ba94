// The tools that follow uses and calls.
import * as v from 'valibot';
import { QueryError } from '../../base/errors.ts';
import { isJsonObject } from '../../base/json.ts';
import { type Chains, chainsBetween } from '../../query/chains/chains.ts';
import { fileFilter } from '../../query/targets/files.ts';
import { forEachOverload, resolveTarget } from '../../query/targets/resolve.ts';
import { calleesOf } from '../../query/uses/callees.ts';
import { type Callers, callersOf } from '../../query/uses/callers.ts';
import { withInterfacesOpened } from '../../query/uses/interface-methods.ts';
import { findReferences } from '../../query/uses/references.ts';
import { expectSearchFor } from '../../query/uses/use-search.ts';
import { renderCallees } from '../render/callees.ts';
import { renderCallers } from '../render/callers.ts';
import { renderChains } from '../render/chains.ts';
import { renderReferences } from '../render/references.ts';
import {
  choice,
  depth,
  described,
  flag,
  forEachTarget,
  format,
  limit,
  targetInputs,
  targetParameters,
  targets,
  text,
} from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';
import { callerTallies, membersMode, referenceTallies, withProjectCounts } from './project-counts.ts';

/** Whether an argument keeps a question to the uses of one name. */
function isNarrow([name, value]: [string, unknown]): boolean {
  if (value === undefined || ['symbol', 'kind', 'namesakes', 'limit'].includes(name)) return true;
  return (name === 'depth' && value === 1) || (name === 'mode' && value !== 'members');
}

function symbolAlone(input: { symbol?: string | undefined }): string | undefined {
  return Object.entries(input).every(isNarrow) ? input.symbol : undefined;
}

export const references = defineTool(
  withProjectCounts(
    {
      name: 'references',
      description:
        'Every use of a symbol, unit or define, without namesakes. Unlike grep it sees with, default properties, ' +
        'operators and forms.',
      parameters: {
        ...targetParameters,
        targets,
        namesakes: flag('Answer for each declaration of an ambiguous name'),
        mode: choice(['lines', 'files', 'members'], 'Counts'),
        in: text('Only this file, folder, unit or path with *'),
        limit,
      },
      query: (index, { namesakes, ...input }) => {
        const isWanted = input.in === undefined ? undefined : fileFilter(index, input.in);
        return forEachTarget(targetInputs(input), (target) =>
          findReferences(index, { ...target, namesakes }, isWanted),
        );
      },
      seesVariants: true,
      about: symbolAlone,
      render: (writer, results, input) =>
        renderReferences(writer, results, { ...input, mode: input.mode === 'files' ? 'files' : 'lines' }),
    },
    referenceTallies,
  ),
);

/** A name, or a target as an object, which may come as JSON text. */
const start = described(
  v.pipe(
    v.custom<string | object>(
      (value) => isJsonObject(value) || (typeof value === 'string' && !value.startsWith('{')),
      'a name or a target',
    ),
    v.metadata({ type: 'string' }),
  ),
  'Chains from it',
);

export const callers = defineTool(
  withProjectCounts(
    {
      name: 'callers',
      description:
        "Who calls this routine or this interface's methods, also through a virtual, a property or a form event. Use " +
        'it instead of grep.',
      parameters: { ...targetParameters, from: start, depth, mode: membersMode, format, limit },
      query: async (index, input): Promise<Callers | Chains> => {
        if (input.from !== undefined) {
          if (input.mode) throw new QueryError('bad-argument', 'A chain has no counts. Pass either from or mode.');
          const [from = {}] = targetInputs({ targets: [input.from] });
          return chainsBetween(index, await resolveTarget(index, from), await resolveTarget(index, input), input.depth);
        }
        expectSearchFor(index, input);
        return callersOf(index, withInterfacesOpened(index, await resolveTarget(index, input)), input.depth ?? 1);
      },
      seesVariants: true,
      about: symbolAlone,
      render: (writer, result, input) =>
        'links' in result ? renderChains(writer, result, input) : renderCallers(writer, result, input),
    },
    (result) => ('links' in result ? [] : callerTallies(result)),
  ),
);

export const callees = defineTool({
  name: 'callees',
  description: 'What a routine calls: the overload of each call, property accessors, and the overrides that may run.',
  parameters: { ...targetParameters, depth, limit },
  query: (index, input) => forEachOverload(index, input, (target) => calleesOf(index, target, input.depth ?? 1)),
  seesVariants: true,
  render: renderCallees,
});
