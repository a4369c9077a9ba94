// What a client is told about the tools: only those that it may call, with what each can do.
import type { Tool as ListedTool, ToolAnnotations } from '@modelcontextprotocol/sdk/types.js';
import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { type Access, isOffered } from '../service/gate.ts';
import type { Tool } from '../service/tool.ts';
import { TOOLS } from '../service/tools.ts';
import { INSTRUCTIONS } from './instructions.ts';

/** A line of the instructions that is about one tool. */
const TOOL_LINE = /^- (\w+):.*\n/gm;

export function instructionsFor(access: Access): string {
  return INSTRUCTIONS.replace(TOOL_LINE, (line, name: string) =>
    TOOLS.some((tool) => tool.name === name && isOffered(tool, access)) ? line : '',
  );
}

export function toolsFor(access: Access): ListedTool[] {
  return TOOLS.filter((tool) => isOffered(tool, access)).map((tool) => toListed(tool, access));
}

function toListed({ name, description, parameters, effect }: Tool, { mayRun }: Access): ListedTool {
  // A check that JSON Schema cannot express is still made on each call.
  const { properties, required } = toJsonSchema(v.object(parameters), { typeMode: 'input', errorMode: 'ignore' });
  return {
    name,
    description,
    inputSchema: {
      type: 'object',
      properties: properties as Record<string, object>,
      ...(required?.length ? { required } : {}),
    },
    annotations: annotationsOf(effect, mayRun),
  };
}

function annotationsOf(effect: Tool['effect'], mayRun: boolean): ToolAnnotations {
  if (effect === undefined) return { readOnlyHint: true, openWorldHint: false };
  if (effect === 'writes') return { readOnlyHint: false, destructiveHint: true, openWorldHint: false };
  // A build writes only into the build folder, but a program that is run can do anything.
  return { readOnlyHint: false, destructiveHint: mayRun, openWorldHint: mayRun };
}
