// The tools that a caller may use, with their arguments as JSON Schema.
import { createRequire } from 'node:module';
import type * as JsonSchemas from '@valibot/to-json-schema';
import * as v from 'valibot';
import { lazy } from '../../base/collections.ts';
import { type Access, isAllowed, isOffered, LOCAL_ACCESS } from '../clients/gate.ts';
import type { Tool } from '../tool.ts';
import { TOOLS } from '../tools.ts';
import { listedAs } from './parameters.ts';

const library = lazy(() => createRequire(import.meta.url)('@valibot/to-json-schema') as typeof JsonSchemas);

export interface ListedTool extends Pick<Tool, 'name' | 'description' | 'effect' | 'remoteOnly' | 'usesNetwork'> {
  inputSchema: { type: 'object'; properties: Record<string, object>; required?: string[] };
}

export function offeredTools(access: Access): Tool[] {
  return TOOLS.filter((tool) => isOffered(tool, access));
}

/** A check that JSON Schema cannot express is still made on each call. */
function jsonSchemaOf(schema: v.GenericSchema): JsonSchemas.JsonSchema {
  const { $schema: _, ...converted } = library().toJsonSchema(schema, {
    typeMode: 'input',
    errorMode: 'ignore',
    overrideSchema: ({ valibotSchema }) => {
      const shape = listedAs.get(valibotSchema);
      return shape && jsonSchemaOf(shape);
    },
  });
  return converted;
}

/** The tool, or its reading actions alone if the others are closed. */
function allowedPartOf(tool: Tool, access: Access): Pick<Tool, 'name' | 'description' | 'effect' | 'parameters'> {
  const { name, effect, reading } = tool;
  if (!reading || isAllowed(effect, access)) return tool;
  const others = Object.entries(tool.parameters).filter(([key]) => reading.parameters.includes(key));
  const parameters = { action: v.picklist(reading.actions), ...Object.fromEntries(others) };
  return { name, description: reading.description, parameters };
}

/** Without an access: every tool, wherever it can work. */
export function listTools(access: Access = LOCAL_ACCESS): ListedTool[] {
  return offeredTools(access).map((tool) => {
    const { name, description, effect, parameters } = allowedPartOf(tool, access);
    const schema = jsonSchemaOf(v.object(parameters));
    const properties = schema.properties as Record<string, object>;
    const required = schema.required?.length ? { required: schema.required } : {};
    const { remoteOnly, usesNetwork } = tool;
    return {
      name,
      description,
      effect,
      remoteOnly,
      usesNetwork,
      inputSchema: { type: 'object', properties, ...required },
    };
  });
}
