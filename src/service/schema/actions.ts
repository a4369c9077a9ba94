// For a tool whose arguments depend on its action.
import { QueryError } from '../../base/errors.ts';

/** An argument that the action would ignore is a mistake. Clients often send every flag, so false counts as absent. */
export function checkTakes(tool: string, { action, ...given }: { action: string }, takes: readonly string[]): void {
  const stray = Object.entries(given).flatMap(([key, value]) => (value === false || takes.includes(key) ? [] : key));
  if (stray.length > 0)
    throw new QueryError(
      'bad-argument',
      `${tool} ${action} does not take ${stray.join(', ')}. It takes: ${takes.join(', ')}.`,
    );
}
