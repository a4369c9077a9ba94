// What is used of the MCP SDK. The build makes a bundle of this file, so that only a server loads it, and only these parts.
export type { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
export {
  type CallToolRequestParams,
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  classifyInboundRequest,
  createMcpHandler,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type McpHttpHandler,
  type Root,
  Server,
  type ServerContext,
  type Tool,
  type ToolAnnotations,
} from '@modelcontextprotocol/server';
export { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';

/** It starts Node's HTTP and fetch, which stdio does without. */
export const loadHttpAdapter = () => import('@modelcontextprotocol/node');
