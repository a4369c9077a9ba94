// `pasgraph --http`.
import { SettingsError } from '../base/errors.ts';
import { type HttpOptions, serveHttp } from '../mcp/http/serve.ts';
import type { Session } from '../service/session.ts';
import { SUCCESS, UsageError } from './exit-codes.ts';
import { printError } from './output.ts';

export async function runHttp(session: Session, options: HttpOptions): Promise<number> {
  try {
    await serveHttp(session, options, printError);
    return SUCCESS;
  } catch (error) {
    throw error instanceof SettingsError ? new UsageError(error.message) : error;
  }
}
