// Bundles the sources into dist/, as CommonJS with ready bytecode, which is what Node starts fastest.
import { isAscii } from 'node:buffer';
import { createHash } from 'node:crypto';
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import v8 from 'node:v8';
import { build } from 'esbuild';
import { writeLibraryIndex } from './library-index.mjs';
import { buildForTests } from './test-bundle.mjs';
import { trainBytecode, trainForTests } from './train-bytecode.mjs';

const root = path.dirname(path.dirname(fileURLToPath(import.meta.url)));
const outdir = path.join(root, process.env.PASGRAPH_DIST ?? 'dist');
const { dependencies } = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));

const ENTRIES = {
  pasgraph: 'src/main.ts',
  worker: 'src/indexer/workspace/scheduling/worker.ts',
  'stamp-worker': 'src/indexer/source/stamp-worker.ts',
  'read-worker': 'src/indexer/graph/read-worker.ts',
};
/** What the command's entry loads through src/bundle.ts. */
const BUNDLES = { commands: 'src/commands.ts', hook: 'src/hook/main.ts' };
/** A part of the main bundle, for the quickest calls. */
const QUESTIONS_BUNDLE = 'questions';
/** Loading the MCP SDK's many files is half of a server's start. In a bundle of its own, it costs other commands nothing. */
const SDK_BUNDLE = 'mcp-sdk';
const SDK_ENTRY = 'src/mcp/sdk.ts';
/** Every run needs these, so they go into the bundles. The other dependencies are loaded when they are needed. */
const BUNDLED_DEPENDENCIES = ['commander', 'diff', 'env-paths', 'fastest-levenshtein', 'valibot'];

/** Any change to what makes the index gives it another file name, so no stored result outlives its code. */
function indexFormat() {
  const hash = createHash('sha1');
  for (const folder of ['base', 'indexer', 'query'].map((name) => path.join(root, 'src', name))) {
    const sources = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.ts'));
    for (const name of sources.sort()) hash.update(readFileSync(path.join(folder, name)));
  }
  return hash
    .update(readFileSync(path.join(root, 'grammar', 'pascal.wasm')))
    .digest('hex')
    .slice(0, 10);
}

const common = { absWorkingDir: root, bundle: true, platform: 'node', target: 'node20', logLevel: 'warning' };

/** Puts the SDK's bundle in the place of its entry. */
const sdkFromBundle = {
  name: SDK_BUNDLE,
  setup(plugin) {
    const contents = `module.exports = require('./src/bundle.ts').loadBundle('${SDK_BUNDLE}');`;
    plugin.onResolve({ filter: /\/sdk\.ts$/ }, (imported) =>
      path.join(imported.resolveDir, imported.path) === path.join(root, SDK_ENTRY)
        ? { path: SDK_BUNDLE, namespace: SDK_BUNDLE }
        : undefined,
    );
    plugin.onLoad({ filter: /./, namespace: SDK_BUNDLE }, () => ({ contents, resolveDir: root }));
  },
};

/** esbuild would wrap it anew for each of the many modules that import it, which takes milliseconds of every start. */
const pathOnce = {
  name: 'path-once',
  setup(plugin) {
    const names = Object.keys(path).filter((name) => !name.startsWith('_'));
    const contents = `const path = require('node:path'); export default path; export const { ${names} } = path;`;
    plugin.onResolve({ filter: /^node:path$/ }, ({ kind }) =>
      kind === 'import-statement' ? { path: 'path', namespace: 'path-once' } : undefined,
    );
    plugin.onLoad({ filter: /./, namespace: 'path-once' }, () => ({ contents }));
  },
};

/** Narrows the table of tools, and drops each module of which nothing is then used. */
const onlyQuestions = {
  name: QUESTIONS_BUNDLE,
  setup(plugin) {
    const contents = "export { QUESTION_TOOLS as TOOLS } from './question-tools.ts';";
    plugin.onLoad({ filter: /[\\/]service[\\/]tools\.ts$/ }, () => ({ contents }));
    plugin.onResolve({ filter: /^\..*\.ts$/ }, (imported) => ({
      path: path.join(imported.resolveDir, imported.path),
      sideEffects: false,
    }));
  },
};

async function importLoader() {
  const { outputFiles } = await build({ ...common, entryPoints: ['src/bundle.ts'], format: 'esm', write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

function writeBytecode({ bytecodeFileOf, scriptOf }, lazy = []) {
  for (const bundle of [...Object.keys(BUNDLES), QUESTIONS_BUNDLE, SDK_BUNDLE].map((name) =>
    path.join(outdir, `${name}.js`),
  )) {
    if (!isAscii(readFileSync(bundle))) throw new Error(`${bundle} is not ASCII: use escapes in regular expressions`);
    // Otherwise a function is compiled only when it is first called, which does for the start of a training run.
    if (!lazy.includes(bundle)) v8.setFlagsFromString('--no-lazy');
    const script = scriptOf(bundle);
    v8.setFlagsFromString('--lazy');
    writeFileSync(bytecodeFileOf(bundle), script.createCachedData());
  }
}

function writeNotices(inputs) {
  const folders = new Set(
    Object.keys(inputs).flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []),
  );
  const notices = [...folders].sort().map((folder) => {
    const licence = readdirSync(path.join(root, folder)).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(path.join(root, folder, licence), 'utf8')}`;
  });
  writeFileSync(path.join(outdir, 'NOTICE'), ['The bundles contain these packages.\n', ...notices].join('\n'));
}

rmSync(outdir, { recursive: true, force: true });
const asCommonJs = {
  ...common,
  format: 'cjs',
  metafile: true,
  // Less to read at each start. The names stay, for stack traces.
  minifyWhitespace: true,
  lineLimit: 200,
  // A precompiled script cannot use import(), and require() takes ES modules too.
  supported: { 'dynamic-import': false },
};
const fromSources = {
  ...asCommonJs,
  external: Object.keys(dependencies).filter((name) => !BUNDLED_DEPENDENCIES.includes(name)),
  plugins: [sdkFromBundle, pathOnce],
  define: { INDEX_FORMAT: JSON.stringify(indexFormat()), 'import.meta.url': 'bundleUrl' },
  inject: ['scripts/bundle-url.mjs'],
};
const own = await build({ ...fromSources, entryPoints: { ...ENTRIES, ...BUNDLES }, outdir });
await build({
  ...fromSources,
  entryPoints: [`src/${QUESTIONS_BUNDLE}.ts`],
  plugins: [onlyQuestions, pathOnce],
  outdir,
});
if (process.argv.includes('--for-tests')) await buildForTests(root, outdir, fromSources);
// The SDK's validator for Node is a third of its code, and checks only forms that a server has the user fill in. This one
// has none, so it takes the small validator that the SDK has for browsers.
const sdk = await build({
  ...asCommonJs,
  entryPoints: { [SDK_BUNDLE]: SDK_ENTRY },
  outdir,
  conditions: ['browser', 'module'],
});
writeFileSync(path.join(outdir, 'package.json'), '{ "type": "commonjs" }\n');
chmodSync(path.join(outdir, 'pasgraph.js'), 0o755);
writeNotices({ ...own.metafile.inputs, ...sdk.metafile.inputs });
const loader = await importLoader();
const commands = path.join(outdir, 'commands.js');
if (process.argv.includes('--for-tests')) {
  writeBytecode(loader, [commands, path.join(outdir, `${QUESTIONS_BUNDLE}.js`)]);
  trainForTests(root, commands, loader.bytecodeFileOf(commands));
} else {
  writeBytecode(loader);
  if (writeLibraryIndex(outdir)) trainBytecode(root, outdir, loader.bytecodeFileOf);
}
