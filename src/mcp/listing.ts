// What a client is told about the tools: only those that it may call, with what each can do.
import type { Tool, ToolAnnotations } from '@modelcontextprotocol/sdk/types.js';
import { type Access, type ListedTool, listTools, offeredTools } from '../service/index.ts';
import { INSTRUCTIONS } from './instructions.ts';

/** A line of the instructions that is about one tool. */
const TOOL_LINE = /^- (\w+):.*\n/gm;

export function instructionsFor(access: Access): string {
  return INSTRUCTIONS.replace(TOOL_LINE, (line, name: string) =>
    offeredTools(access).some((tool) => tool.name === name) ? line : '',
  );
}

export function toolsFor(access: Access): Tool[] {
  return listTools(access).map(({ effect, ...tool }) => ({
    ...tool,
    annotations: annotationsOf(effect, access.mayRun),
  }));
}

function annotationsOf(effect: ListedTool['effect'], mayRun: boolean): ToolAnnotations {
  if (effect === undefined) return { readOnlyHint: true, openWorldHint: false };
  if (effect === 'writes') return { readOnlyHint: false, destructiveHint: true, openWorldHint: false };
  // A build writes only into the build folder, but a program that is run can do anything.
  return { readOnlyHint: false, destructiveHint: mayRun, openWorldHint: mayRun };
}
