// Builds on installation, and mends `npm install --global` of a git URL. For that, npm runs this script twice in a
// temporary clone. The first time comes from an inner install, which wrongly is global too: it gives the clone no
// dependencies, and replaces the package's folder, with the dependencies unpacked so far, by a link to the clone.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const { env } = process;
const root = path.dirname(path.dirname(fileURLToPath(import.meta.url)));
const realPathOf = (file) => (file && fs.existsSync(file) ? fs.realpathSync.native(file) : undefined);

function npm(cwd, ...words) {
  const locally = ['--global=false', '--location=project', `--prefix=${cwd}`, '--ignore-scripts', '--no-audit'];
  execFileSync(process.execPath, [env.npm_execpath, ...words, ...locally], { cwd, stdio: 'inherit' });
}

/** False where the build is left to the second run. */
function mendGlobalInstall() {
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const installed = path.join(env.npm_config_global_prefix, modules, 'pasgraph');
  const wasLinked = path.join(root, '.was-linked');
  if (realPathOf(installed) === realPathOf(root)) {
    fs.unlinkSync(installed);
    fs.mkdirSync(installed);
    fs.writeFileSync(wasLinked, '');
    return false;
  }
  npm(root, 'ci', '--include=dev');
  if (fs.existsSync(wasLinked)) {
    // npm goes on to unpack the package here, and to run the dependencies' scripts.
    fs.rmSync(path.join(installed, 'node_modules'), { recursive: true, force: true });
    fs.copyFileSync(path.join(root, 'package.json'), path.join(installed, 'package.json'));
    npm(installed, 'install', '--omit=dev', '--no-package-lock');
  }
  return true;
}

const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global';
const isTemporaryClone = realPathOf(root).startsWith(realPathOf(env.npm_config_cache) + path.sep);
if (!(isGlobal && isTemporaryClone) || mendGlobalInstall()) await import('./build.mjs');
