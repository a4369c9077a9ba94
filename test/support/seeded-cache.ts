// Reading the run-time library is most of a small workspace's first load, so tests start from an index that holds it.
import fs from 'node:fs';
import path from 'node:path';
import { DIST } from './build.ts';
import { tempFolder } from './folder.ts';
import { inService } from './warm-service.ts';

const PROGRAMS = {
  delphi: { 'Seed.dpr': 'program Seed; begin end.' },
  lazarus: { 'seed.lpr': 'program seed; uses Classes, SysUtils; begin end.' },
};

/** The index of a small program. It is made when it is first needed, and the next build removes it. */
export function seedFor(toolchain: keyof typeof PROGRAMS) {
  const seed = path.join(DIST, `test-seed-${toolchain}.sqlite`);
  if (fs.existsSync(seed)) return seed;
  const [root, cache] = [tempFolder(PROGRAMS[toolchain]), tempFolder()];
  inService(
    'answer',
    ['--project', root, '--cache-dir', cache, '--data-dir', cache],
    [['find', { query: 'TObject', scope: 'all' }]],
  );
  // Another worker may be making it too.
  const whole = `${seed}.${process.pid}`;
  fs.copyFileSync(inService('cacheFileOf', cache, root), whole);
  fs.renameSync(whole, seed);
  return seed;
}

/** Call it inside a test. `names` are the workspace's files. */
export function seedCache({ cache, root }: { cache: string; root: string }, names: string[]) {
  const isLazarus = names.some((name) => /\.lp[gikr]$/i.test(name));
  fs.mkdirSync(cache, { recursive: true });
  fs.copyFileSync(seedFor(isLazarus ? 'lazarus' : 'delphi'), inService('cacheFileOf', cache, root));
}
