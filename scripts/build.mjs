// Bundles the sources into dist/. A few files start faster than a hundred modules; dependencies stay outside.
import { createHash } from 'node:crypto';
import { chmodSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = path.dirname(path.dirname(fileURLToPath(import.meta.url)));

/** Any change to what makes the index gives it another file name, so no stored result outlives its code. */
function indexFormat() {
  const indexer = path.join(root, 'src', 'indexer');
  const sources = readdirSync(indexer, { recursive: true }).filter((name) => name.endsWith('.ts'));
  const hash = createHash('sha1');
  for (const name of sources.sort()) hash.update(readFileSync(path.join(indexer, name)));
  return hash
    .update(readFileSync(path.join(root, 'grammar', 'pascal.wasm')))
    .digest('hex')
    .slice(0, 10);
}

const outdir = path.join(root, process.env.PASGRAPH_DIST ?? 'dist');
rmSync(outdir, { recursive: true, force: true });
await build({
  absWorkingDir: root,
  entryPoints: { pasgraph: 'src/cli/main.ts', worker: 'src/indexer/workspace/worker.ts' },
  outdir,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
  define: { INDEX_FORMAT: JSON.stringify(indexFormat()) },
  logLevel: 'warning',
});
chmodSync(path.join(outdir, 'pasgraph.js'), 0o755);
