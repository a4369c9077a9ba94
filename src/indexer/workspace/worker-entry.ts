// What a worker thread starts with.
import { loadBundle } from '../../bundle.ts';
import type * as Worker from './worker.ts';

export const { work } = loadBundle('jobs') as typeof Worker;
