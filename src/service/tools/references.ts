// The `references` tool.
import { fileFilter } from '../../query/targets/files.ts';
import { findReferences } from '../../query/uses/references.ts';
import { renderReferences } from '../render/references.ts';
import {
  choice,
  flag,
  forEachTarget,
  limit,
  targetInputs,
  targetParameters,
  targets,
  text,
} from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

export const references = defineTool({
  name: 'references',
  description:
    'Every use of one symbol, unit, built-in or define, without namesakes, comments or strings. Unlike grep it finds ' +
    'uses through with, default properties, for..in, operators, bare inherited and forms, and marks writes.',
  parameters: {
    ...targetParameters,
    targets,
    namesakes: flag('Answer for each declaration of an ambiguous name'),
    mode: choice(['lines', 'files'], 'files: a count for each file'),
    in: text('Only this file, folder, unit or path with *'),
    limit,
  },
  query: (index, { namesakes, ...input }) => {
    const isWanted = input.in === undefined ? undefined : fileFilter(index, input.in);
    return forEachTarget(targetInputs(input), (target) => findReferences(index, { ...target, namesakes }, isWanted));
  },
  render: renderReferences,
});
