// The entry of the thread that `ReadAhead` starts.
import { workerData } from 'node:worker_threads';
import { DEFAULT_ENCODING } from '../../base/encoding/encoding.ts';
import { unlessRefused } from '../../base/errors.ts';
import { extensionOf } from '../../base/paths.ts';
import { mentionsIn } from '../preprocess/mentions.ts';
import { Roots } from '../project/roots.ts';
import { ConfinedDisk } from '../source/confined-disk.ts';
import { Disk } from '../source/disk.ts';
import { MOST_KEPT } from '../source/keeping-disk.ts';
import type { ReadFile, ReadTask } from './read-ahead.ts';

const BATCH_FILES = 8;

const { files, roots, port } = workerData as ReadTask;
const disk = new ConfinedDisk(new Disk());
disk.confineTo(Roots.restored(roots));
let length = 0;

function read(file: string): ReadFile | [] {
  const source = unlessRefused(() => disk.readText(file, DEFAULT_ENCODING));
  if (!source) return [];
  const { text, bom } = source;
  length += text.length;
  const mentions = mentionsIn(text, extensionOf(file) === '.dpk');
  return { file, text, isPlain: bom || Buffer.byteLength(text) === text.length, mentions };
}

for (let first = 0; first < files.length && length < MOST_KEPT; first += BATCH_FILES)
  port.postMessage(files.slice(first, first + BATCH_FILES).flatMap(read));
