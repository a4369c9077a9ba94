// Writes to stdout, with backpressure.
import { once } from 'node:events';
import { paint } from './terminal.ts';

export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}

export function printError(text: string): void {
  process.stderr.write(`${paint('red', 'pasgraph:', process.stderr)} ${text}\n`);
}
