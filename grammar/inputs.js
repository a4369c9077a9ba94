// The hash of everything that pascal.wasm is built from.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

const INPUTS = ['alphabet.js', 'bridge.c', 'build.js', 'grammar.js', 'package.json', 'sound.c', 'tokens.json'];

/** The name of the module's custom section that holds the hash. */
export const HASH_SECTION = 'inputs-sha256';

export function hashOfInputs(read = (name) => readFileSync(new URL(name, import.meta.url), 'utf8')) {
  const texts = INPUTS.map((name) => read(name).replaceAll('\r\n', '\n'));
  return createHash('sha256').update(JSON.stringify(texts)).digest('hex');
}
