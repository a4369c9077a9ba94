// `read`: which files it reaches, how it decodes them, and where it cuts.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/folder.ts';
import { workspace } from '../support/pasgraph.ts';
import { DOORBELL, unit } from '../support/sources.ts';

const reads = (...inputs: object[]) => inputs.map((input): [string, object] => ['read', input]);

test('text comes decoded, with its tabs and trailing blanks, under a header that says how it is saved', () => {
  const text = 'für\t€ \r\n\r\nend\r\n';
  const app = workspace({
    ...DOORBELL,
    'sql/ansi.sql': Buffer.from(text.replace('€', '\x80'), 'latin1'),
    'wide.txt': Buffer.from(`\ufeff${text}`, 'utf16le'),
    'mixed.txt': 'a\r\nb\nc\x1b',
    'damaged.txt': Buffer.from([0xef, 0xbb, 0xbf, 0x61, 0x0a, 0xff]),
    'empty.txt': '',
  });
  const files = ['SQL\\Ansi.sql', 'wide.txt', 'mixed.txt', 'damaged.txt', 'empty.txt'];
  expect(app.askAll(reads(...files.map((file) => ({ file })))).map((answer) => answer.text)).toEqual([
    'sql/ansi.sql, 3 lines [windows-1252, CRLF]\n1 für\t€ \n2\n3 end',
    'wide.txt, 3 lines [utf-16le with BOM, CRLF]\n1 für\t€ \n2\n3 end',
    'mixed.txt, 3 lines [utf-8, CRLF and LF]\n1 a\n2 b\n3 c\ufffd',
    expect.stringContaining('line 2 is the first with bytes that are not utf-8'),
    'empty.txt, 0 lines [utf-8]',
  ]);
});

test('a file is named by its path, the end of it, or its unit', () => {
  const library = tempFolder({ 'Knob.pas': unit('Knob'), 'Knob.dfm': 'object Knob: TKnob\nend\n' });
  const files = { ...DOORBELL, 'App.dpr': 'program App; uses Bell, Knob; begin end.', 'old/Spare.pas': unit('Spare') };
  const app = workspace(files, ['--project', 'App.dproj', '--library', library]);
  const names = [
    path.join(app.root, 'lib', 'Bell.pas'),
    'bell.pas',
    'Bell',
    'app.dproj',
    'Spare.pas',
    'Knob',
    'Knob.dfm',
  ];
  expect(app.askAll(reads(...names.map((file) => ({ file })))).map(({ rows }) => path.basename(rows[0].file))).toEqual([
    ...['Bell.pas', 'Bell.pas', 'Bell.pas'],
    ...['App.dproj', 'Spare.pas', 'Knob.pas', 'Knob.dfm'],
  ]);
});

test('a long file is cut with the way on, and a limit lifts the cap', () => {
  const lines = Array.from({ length: 3000 }, (_, i) => `line number ${i + 1}`);
  const app = workspace({ ...DOORBELL, 'long.txt': lines.join('\n'), 'wide.txt': 'x'.repeat(5000) });
  const [capped, whole, part, counted, beyond, wide, wideWhole] = app.askAll(
    reads(
      { file: 'long.txt' },
      { file: 'long.txt', limit: 3000 },
      { file: 'long.txt', lines: '2999-4000' },
      { file: 'long.txt', limit: 0 },
      { file: 'long.txt', lines: '3001' },
      { file: 'wide.txt' },
      { file: 'wide.txt', limit: 1 },
    ),
  );
  expect(capped.text.length).toBeLessThan(25_000);
  const shown = capped.text.split('\n').length - 2;
  expect(capped.text).toContain(`\n${shown} line number ${shown}\nCut; go on with {"lines":"${shown + 1}-3000"}`);
  expect(whole.text.split('\n')).toHaveLength(3001);
  expect(part.text).toBe('long.txt:2999-3000 of 3000 lines [utf-8, LF]\n2999 line number 2999\n3000 line number 3000');
  expect(counted.text).toBe('long.txt, 3000 lines [utf-8, LF]');
  expect(beyond).toMatchObject({ code: 'out-of-range', text: 'long.txt has only 3000 lines.' });
  expect(wide.text).toContain('3000 more characters');
  expect(wideWhole.text).toContain('x'.repeat(5000));
});

test('binary, hidden and outside files are refused', () => {
  const app = workspace({
    ...DOORBELL,
    '.env': 'PRIVATE',
    '.git/config': 'PRIVATE',
    'App.res': Buffer.alloc(100, 1),
    '../work-other/notes.txt': 'PRIVATE',
  });
  const other = path.join(app.root, '..', 'work-other');
  fs.symlinkSync(other, path.join(app.root, 'linked'), 'junction');
  const files = ['.env', '.git/config', 'App.res', '../work-other/notes.txt', path.join(other, 'notes.txt')];
  const answers = app.askAll(
    reads(...[...files, 'linked/notes.txt', 'LINKED/notes.txt', 'lib', 'gone.txt'].map((file) => ({ file }))),
  );
  expect(answers.map(({ code }) => code)).toEqual(['withheld', 'withheld', 'not-text', ...Array(6).fill('not-found')]);
  expect(answers.filter(({ text }) => text.includes('PRIVATE'))).toEqual([]);
  expect(answers[2].text).toContain('is a binary file');
});
