// Reading the run-time library is most of a small workspace's first load, so tests start from an index that holds it.
import fs from 'node:fs';
import path from 'node:path';
import { cacheFileOf } from '../../src/indexer/store/cache-file.ts';
import { DIST } from './build.ts';
import { type Files, tempFolder } from './folder.ts';
import { dproj } from './sources.ts';
import { inService } from './warm-service.ts';

/** The library is read anew for each release of Delphi, which a ProjectVersion such as `20.1` names. */
type Toolchain = 'delphi' | 'lazarus' | `${number}`;

function programFor(toolchain: Toolchain): Files {
  if (toolchain === 'lazarus') return { 'seed.lpr': 'program seed; uses Classes, SysUtils; begin end.' };
  const project = toolchain !== 'delphi' && { 'Seed.dproj': dproj('Seed.dpr', { ProjectVersion: toolchain }) };
  return { 'Seed.dpr': 'program Seed; begin end.', ...project };
}

/** The index of a small program. It is made when it is first needed, and the next build removes it. */
function seedFor(toolchain: Toolchain) {
  const seed = path.join(DIST, `test-seed-${toolchain}.sqlite`);
  if (fs.existsSync(seed)) return seed;
  const [root, cache] = [tempFolder(programFor(toolchain)), tempFolder()];
  if (toolchain !== 'delphi' && toolchain !== 'lazarus') seedCache({ root, cache });
  inService('seed', ['--project', root, '--cache-dir', cache, '--data-dir', cache]);
  // Another worker may be making it too.
  const whole = `${seed}.${process.pid}`;
  fs.copyFileSync(cacheFileOf(cache, root), whole);
  fs.renameSync(whole, seed);
  return seed;
}

function toolchainOf(root: string, names: string[]) {
  if (names.some((name) => /\.lp[gikr]$/i.test(name))) return 'lazarus';
  const projects = names.filter((name) => name.endsWith('.dproj')).map((name) => path.join(root, name));
  const text = projects.filter((file) => fs.existsSync(file)).map((file) => fs.readFileSync(file, 'latin1'));
  return /<ProjectVersion>([\d.]+)</.exec(text.join())?.[1] as Toolchain | undefined;
}

/**
 * Call it inside a test. `names` are the workspace's files, and `otherwise` holds if they show no toolchain. Gives the
 * cache folder, by default a new one.
 */
export function seedCache(
  { root, cache = tempFolder() }: { root: string; cache?: string },
  names: string[] = [],
  otherwise: Toolchain = 'delphi',
) {
  fs.mkdirSync(cache, { recursive: true });
  fs.copyFileSync(seedFor(toolchainOf(root, names) ?? otherwise), cacheFileOf(cache, root));
  return cache;
}
