// Rebuilds pascal.wasm. README.md lists the tools that it needs.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { HASH_SECTION, hashOfInputs } from './inputs.js';

const { TREE_SITTER = 'tree-sitter', CLANG = 'clang', WASI_SYSROOT = '/usr' } = process.env;
const RUNTIME = 'node_modules/tree-sitter/vendor/tree-sitter/lib';

/** Lengths below 128 take one byte in the module's format. */
function customSection(name, content) {
  const body = Buffer.concat([Buffer.of(name.length), Buffer.from(name + content)]);
  return Buffer.concat([Buffer.of(0, body.length), body]);
}

process.chdir(fileURLToPath(new URL('.', import.meta.url)));
mkdirSync('build', { recursive: true });
execFileSync(TREE_SITTER, ['generate', '--abi', '14'], { stdio: 'inherit' });

const target = ['--target=wasm32-wasi', `--sysroot=${WASI_SYSROOT}`, '-mexec-model=reactor', '-mbulk-memory'];
const options = ['-O3', '-DNDEBUG', '-D_Thread_local=', '-fvisibility=hidden', '-Wl,--strip-all'];
const sources = [`-I${RUNTIME}/include`, `-I${RUNTIME}/src`, 'bridge.c', 'src/parser.c'];
execFileSync(CLANG, [...target, ...options, ...sources, '-o', 'build/pascal.wasm'], { stdio: 'inherit' });

const stamp = customSection(HASH_SECTION, hashOfInputs());
writeFileSync('pascal.wasm', Buffer.concat([readFileSync('build/pascal.wasm'), stamp]));
