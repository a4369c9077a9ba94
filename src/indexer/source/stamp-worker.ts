// The entry of the thread that `StampHelper` starts.
import { parentPort } from 'node:worker_threads';
import { SharedStamps } from './shared-stamps.ts';
import type { StampTask } from './stamp-helper.ts';

const files: string[] = [];

parentPort?.on('message', ({ added, memory }: StampTask) => {
  for (const file of added) files.push(file);
  new SharedStamps(memory).fill(files);
});
