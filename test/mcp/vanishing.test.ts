// A file that vanishes during a call.
import { expect, test } from 'vitest';
import { environment, workspace } from '../support/pasgraph.ts';
import { unit } from '../support/sources.ts';

const FILES = {
  'App.dpr': 'program App; uses Cart, Till; begin end.',
  'Cart.pas': unit('Cart', 'const Fee = 1;'),
  'Till.pas': unit('Till', 'uses Cart; const Sum = Fee;'),
};
const CALL = ['--call', 'references', 'symbol=Fee'];

function vanishing(times: number) {
  const env = { NODE_OPTIONS: `--import ${new URL('vanish.mjs', import.meta.url)}`, VANISH_TIMES: `${times}` };
  return workspace(FILES).run(CALL, { env: environment(env) });
}

test('the question is asked again, and gets the whole answer', () => {
  const { stdout } = workspace(FILES).run(CALL);
  expect(stdout).toContain('Sum = Fee');
  for (const times of [1, 3]) expect(vanishing(times).stdout.replace(/^Changed: .*\n/, '')).toBe(stdout);
});

test('where it never stays, the call ends with an error that names it', () => {
  const { status, stdout } = vanishing(Number.POSITIVE_INFINITY);
  expect(stdout).toMatch(/Files kept vanishing during this call, last .*Till\.pas/);
  expect(status).not.toBe(0);
});
