// Reads a request's JSON. The SDK's own reader drops the connection after an oversized body, under the next request.
import type { IncomingMessage } from 'node:http';
import { Refusal } from './refusal.ts';

const MAX_MEGABYTES = 4;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;
const JSON_RPC_PARSE_ERROR = -32700;

/** Throws Refusal. */
export async function jsonOf(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    // Reads to the end, as a client that is still sending may not receive the answer.
    for await (const chunk of request as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size <= MAX_BYTES) chunks.push(chunk);
    }
    if (size <= MAX_BYTES) return JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
  } catch {
    throw new Refusal(400, 'The body is cut short, or is not JSON.', {}, JSON_RPC_PARSE_ERROR);
  }
  throw new Refusal(
    413,
    `The body is larger than ${MAX_MEGABYTES} MB. Send less; impact takes rev in place of a diff.`,
  );
}
