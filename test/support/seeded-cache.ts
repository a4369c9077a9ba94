// Reading the built-in library is most of a small workspace's first load, so tests start from an index that holds it.
import fs from 'node:fs';
import path from 'node:path';
import { DIST } from './build.ts';
import { tempFolder } from './folder.ts';
import { inService } from './warm-service.ts';

/** Each build removes it. */
const SEED = path.join(DIST, 'test-seed.sqlite');

function makeSeed() {
  const root = tempFolder({ 'Seed.dpr': 'program Seed; begin end.' });
  const cache = tempFolder();
  const words = ['--project', root, '--cache-dir', cache, '--data-dir', cache];
  inService('answer', words, [['find', { query: 'TObject', scope: 'all' }]]);
  // Another worker may be making it too.
  const whole = `${SEED}.${process.pid}`;
  fs.copyFileSync(inService('cacheFileOf', cache, root), whole);
  fs.renameSync(whole, SEED);
}

/** Call it inside a test. */
export function seedCache(cache: string, root: string) {
  if (!fs.existsSync(SEED)) makeSeed();
  fs.mkdirSync(cache, { recursive: true });
  fs.copyFileSync(SEED, inService('cacheFileOf', cache, root));
}
