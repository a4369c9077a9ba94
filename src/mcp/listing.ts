// What a client is told about the tools: only those that it may call, with what each can do.
import { type Access, HANDLE, type ListedTool, listTools, offeredTools } from '../service/index.ts';
import { INSTRUCTIONS } from './instructions.ts';
import type { Tool, ToolAnnotations } from './sdk.ts';

type Properties = Tool['inputSchema']['properties'];

/** A line of the instructions that is about one tool. */
const TOOL_LINE = /^- (\w+):.*\n/gm;

export function instructionsFor(access: Access): string {
  return INSTRUCTIONS.replace(TOOL_LINE, (line, name: string) =>
    offeredTools(access).some((tool) => tool.name === name) ? line : '',
  );
}

/** A call that passes a bound gets an error that names it. */
const BOUNDS = new Set(['minimum', 'maximum', 'exclusiveMinimum', 'minLength', 'maxLength', 'minItems', 'maxItems']);

/** The schema without bounds, empty lists and descriptions. */
function bare(schema: object): object {
  const isIdle = (key: string, value: unknown): boolean =>
    BOUNDS.has(key) ||
    key === 'propertyNames' ||
    (key === 'description' && typeof value === 'string') ||
    (Array.isArray(value) && value.length === 0);
  return JSON.parse(JSON.stringify(schema, (key, value) => (isIdle(key, value) ? undefined : value)));
}

/** The list costs tokens on every turn, so an argument that tools share is described only by the first of them. */
export function toolsFor(access: Access): Tool[] {
  const described = new Set<string>();
  const compact = ([name, schema]: [string, { description?: string }]): [string, object] => {
    const key = `${name} ${schema.description}`;
    const description = described.has(key) ? undefined : schema.description;
    described.add(key);
    return [name, { ...bare(schema), description }];
  };
  return listTools(access).map(({ name, description, inputSchema, ...traits }) => ({
    name,
    description,
    inputSchema: {
      ...inputSchema,
      properties: Object.fromEntries(Object.entries(inputSchema.properties).map(compact)) as Properties,
    },
    annotations: annotationsOf(traits, access.mayRun),
  }));
}

/** The list for a client without a session. */
export function withHandle(tools: readonly Tool[]): Tool[] {
  return tools.map((tool, number) => {
    const described = number === 0 && { description: 'Your handle, once an answer has given one' };
    const properties = { ...tool.inputSchema.properties, [HANDLE]: { type: 'string', ...described } };
    return { ...tool, inputSchema: { ...tool.inputSchema, properties } };
  });
}

function annotationsOf(
  { effect, usesNetwork }: Pick<ListedTool, 'effect' | 'usesNetwork'>,
  mayRun: boolean,
): ToolAnnotations {
  if (effect === undefined) return { readOnlyHint: true, openWorldHint: false };
  if (effect === 'writes') return { readOnlyHint: false, destructiveHint: true, openWorldHint: usesNetwork === true };
  // A build writes only into the build folder, but a program that is run can do anything.
  return { readOnlyHint: false, destructiveHint: mayRun, openWorldHint: mayRun };
}
