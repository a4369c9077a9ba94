// The one table of tools, in the order that clients list them.
import type { Tool } from './tool.ts';

export const TOOLS: readonly Tool[] = [];
