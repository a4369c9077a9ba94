// `impact` of a diff's text, in the shapes that it arrives in.
import { createTwoFilesPatch } from 'diff';
import { expect, test } from 'vitest';
import { workspace } from '../support/pasgraph.ts';
import { linesIn, PRICES, repository, SHOP, TILL } from './support.ts';

const OLD_PRICES = PRICES.replace('Gross - Tax', 'Gross + Tax');
const patch = (from: string, to: string, oldText: string, newText: string, context = 3) =>
  createTwoFilesPatch(from, to, oldText, newText, '', '', { context });
const askAbout = (work: ReturnType<typeof workspace>, diffs: string[]) =>
  work.askAll(diffs.map((diff) => ['impact', { diff }]));

test('plain, CRLF, shifted, context-free and miscounted diffs all find the routine', () => {
  const plain = patch('Prices.pas.orig', 'Prices.pas', OLD_PRICES, PRICES);
  const answers = askAbout(workspace({ ...SHOP, 'Prices.pas': PRICES.replaceAll('\n', '\r\n') }), [
    plain,
    plain.replaceAll('\n', '\r\n'),
    patch('old\\prices.pas', 'new\\prices.pas', OLD_PRICES, PRICES),
    patch('a/Prices.pas', 'b/Prices.pas', `\n\n${OLD_PRICES}`, `\n\n${PRICES}`),
    patch('Prices.pas', 'Prices.pas', OLD_PRICES, PRICES, 0),
    plain.replace(/@@ -(\d+),\d+/, '@@ -$1,99'),
  ]);
  for (const answer of answers) {
    expect(answer.text).toContain('already on disk');
    expect([linesIn(answer, 'changed'), linesIn(answer, 'call')]).toEqual([['Prices.pas:13'], ['Till.pas:14']]);
  }
  expect(answers.map(({ text }) => text.includes('counts are off'))).toEqual([false, false, false, false, false, true]);
});

test("a diff that is not applied yet is judged as if it were, at the disk's lines", () => {
  const diff =
    patch('Prices.pas', 'Prices.pas', PRICES, PRICES.replaceAll('Net(Gross', 'Net(Cut, Gross')) +
    patch('Till.pas', 'Till.pas', TILL, `// A note.\n${TILL}`);
  const answer = workspace(SHOP).ask('impact', { diff });
  expect(answer.text).toMatch(/not yet applied[\s\S]*signature: Net:8/);
  expect(linesIn(answer, 'broken')).toEqual(['Till.pas:14']);
});

test('an insertion is told from its reverse, with or without context', () => {
  const longer = TILL.replace('end;', '  Writeln;\nend;');
  const diffs = [3, 0].map((context) => patch('Till.pas', 'Till.pas', TILL, longer, context));
  for (const { text } of askAbout(workspace(SHOP), diffs)) expect(text).toContain('not yet applied');
  for (const { text } of askAbout(workspace({ ...SHOP, 'Till.pas': longer }), diffs))
    expect(text).toContain('already on disk');
});

test("git's quoted, renamed, new and deleted files are followed before and after they are applied", () => {
  const unit = (name: string, code: string) => `unit ${name};\ninterface\n${code}\nimplementation\nend.\n`;
  const repo = repository({ ...SHOP, 'Old.pas': unit('Old', 'type TSack = class end;') });
  repo.commit();
  repo.remove('Old.pas');
  repo.remove('Prices.pas');
  repo.write({ 'größe 2/Prices.pas': OLD_PRICES, 'Füll.pas': unit('Füll', 'var A, B, C, D, E, F, G: Boolean;') });
  repo.git('add', '-A');
  const diff = repo.git('diff', '--cached', '-M80%');
  expect(diff).toContain('\\303');
  const applied = repo.ask('impact', { diff }).text;
  repo.git('reset', '-q', '--hard');
  const pending = repo.ask('impact', { diff }).text;
  expect([applied, pending]).toEqual([
    expect.stringContaining('already on disk'),
    expect.stringContaining('not yet applied'),
  ]);
  for (const text of [applied, pending])
    for (const part of [
      'Old.pas [deleted]\n removed: TSack',
      'Füll.pas [new]',
      'größe 2/Prices.pas [was Prices.pas]\n body: Net',
    ])
      expect(text).toContain(part);
});

test('a diff of a file in a code page fits, though its characters arrive garbled', () => {
  const ansi = (text: string) => Buffer.from(text.replace('begin', 'begin // größer'), 'latin1');
  const repo = repository({ ...SHOP, 'Prices.pas': ansi(OLD_PRICES) });
  repo.commit();
  repo.write({ 'Prices.pas': ansi(PRICES) });
  const diff = repo.git('diff');
  expect(diff).toContain('\ufffd');
  expect(repo.ask('impact', { diff }).text).toMatch(/already on disk[\s\S]*body: Net:13\n/);
});

test('a file that fits neither side is named, and its line numbers serve as a marked guess', () => {
  const diff =
    patch('Prices.pas', 'Prices.pas', PRICES.replace('Gross - ', '1 - '), PRICES.replace('Gross - ', '2 - ')) +
    patch('Lost.pas', 'Lost.pas', 'a\nb\n', 'a\nc\n');
  const answer = workspace(SHOP).ask('impact', { diff });
  expect(answer.text).toContain('guessed from line numbers: Net');
  expect(answer.text).toMatch(/neither side.*Prices.pas\n.*no such file.*Lost.pas/);
  expect(answer.text).not.toContain('nothing found broken');
  expect(linesIn(answer, 'call')).toEqual(['Till.pas:14']);
});

test('what is no diff, or more than one source of change, is refused', () => {
  const diff = patch('Prices.pas', 'Prices.pas', OLD_PRICES, PRICES);
  const inputs = [{ diff: 'HEAD~1' }, { diff: '' }, { diff: diff + diff }, { diff, rev: 'HEAD' }, { targets: [] }];
  const answers = workspace(SHOP).askAll(inputs.map((input) => ['impact', input]));
  expect(
    answers.map(({ code, text }) => code === 'bad-argument' && /unified diff|twice|only one|empty/.exec(text)?.[0]),
  ).toEqual(['unified diff', 'unified diff', 'twice', 'only one', 'empty']);
});
