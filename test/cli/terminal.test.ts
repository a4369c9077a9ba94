// Colour and the progress bar, under a pseudo-terminal.
import { spawnSync } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { expect, type TestContext, test } from 'vitest';
import { ENTRY, environment, workspace } from '../support/pasgraph.ts';
import { DOORBELL } from '../support/sources.ts';

const CALL = ['--call', 'callers', 'symbol=Ring'];
const BAR = /\r\[[# ]{24}\] [^\r]*/g;
const ESCAPE = '\x1b[';

function terminal({ skip }: TestContext) {
  skip(
    !spawnSync('script', ['--version']).stdout?.includes('util-linux'),
    "it needs util-linux's script for a terminal",
  );
  const shop = workspace(DOORBELL);
  const show = (words: string[], variables = {}, redirection = '') => {
    const quoted = [process.execPath, ENTRY, ...shop.words, ...words].map(
      (word) => `'${word.replaceAll("'", "'\\''")}'`,
    );
    const env = environment({ TERM: 'xterm', NO_COLOR: '', SHELL: '/bin/sh', ...variables });
    const command = `${quoted.join(' ')} ${redirection}`;
    return spawnSync('script', ['-qec', command, '/dev/null'], { cwd: shop.root, env, encoding: 'utf8' }).stdout;
  };
  return { ...shop, show };
}

test('a terminal gets a bar that is wiped, and the same answer in colour', (context) => {
  const { show, run } = terminal(context);
  const shown = show(CALL);
  expect(shown).toMatch(BAR);
  expect(shown).toContain(`${ESCAPE}36mDoor.pas${ESCAPE}39m`);
  const text = stripVTControlCharacters(shown)
    .replace(BAR, '')
    .replace(/^\r +\r/, '');
  expect(text.replaceAll('\r\n', '\n')).toBe(run(CALL).stdout);
});

test('index draws the bar, and NO_COLOR leaves out only the colour', (context) => {
  const shown = terminal(context).show(['index'], { NO_COLOR: '1' });
  expect(shown).toMatch(BAR);
  expect(shown).not.toContain(ESCAPE);
});

test('a dumb terminal, a pipe and JSON get no colour', (context) => {
  const { show, run } = terminal(context);
  const plain = run(CALL, { env: environment({ FORCE_COLOR: '1' }) });
  expect(plain.stdout + plain.stderr).not.toContain(ESCAPE);
  expect(show(CALL, { TERM: 'dumb' }).replaceAll('\r\n', '\n')).toBe(plain.stdout);
  for (const shown of [show(CALL, {}, '| cat'), show([...CALL, '--json'])]) {
    expect(shown).toContain('Door.pas');
    expect(shown).not.toContain(ESCAPE);
  }
  expect(show(['--help'])).toContain(ESCAPE);
});
