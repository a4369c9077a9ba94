// `edit` with `old` and `new`: which bytes it writes, and what it answers.
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { needFreePascalSources } from '../support/free-pascal.ts';
import { type Call, linesOf, workspace } from '../support/pasgraph.ts';
import { DOORBELL, dproj, unit } from '../support/sources.ts';
import { after, before, contents, expectRefused, mapped } from './support.ts';

/** Each character of a marked text is one byte. */
function expectBytes(rows: Record<string, [marked: string, old: string, text: string]>, options: string[] = []) {
  const marked = mapped(rows, ([text]) => text);
  const space = workspace(
    mapped(marked, (text) => Buffer.from(before(text), 'latin1')),
    options,
  );
  const answers = space.askAll(
    Object.entries(rows).map(([file, [, old, text]]): Call => ['edit', { file, old, new: text }]),
  );
  expect(answers.filter(({ isError }) => isError)).toEqual([]);
  expect(contents(space)).toEqual(mapped(marked, after));
  return answers;
}

test('line ends, odd bytes and the end of the file stay', () => {
  const answers = expectBytes({
    'Mixed.inc': ['a\r\n«b¦B»\nc\r«d¦D»\r\ne', 'a\nb\nc\nd\n', 'a\nB\nc\nD\n'],
    'Added.inc': ['a\r\nb\n«¦x\ny\n»c\n', 'b\r\nc', 'b\r\nx\r\ny\r\nc'],
    'Unended.inc': ['a\r\nb«¦\r\nc»', 'b', 'b\nc'],
    'Dos.inc': ['«a¦b»\r\n\x1a\0\0', 'a', 'b'],
    'Damaged.inc': ['\xef\xbb\xbf\xe2\x82 \xff\xc3\xa9«a¦\xc3\xa8»\xf0\x9f', 'a', 'è'],
    'OddLength.inc': ['\xff\xfe«a¦b»\0\x00\xd8z', 'a', 'b'],
    'Astral.inc': ['\xf0\x9f\x98«\x80¦\x81»', '😀', '😁'],
    'Empty.inc': ['«¦a»', '', 'a'],
    'Dollars.inc': ['«a¦$&$1»', 'a', '$&$1'],
    'Plain.pas': ["unit Plain; interface const A = '«a¦\xe9»'; implementation end.", "'a'", "'é'"],
    'Notes.md': ['«a¦\xc3\xa9»', 'a', 'é'],
  });
  expect(answers.at(-2)?.text).toContain('is now windows-1252');
});

test('bytes that the code page does not define stay', () => {
  expectBytes(
    {
      'Undefined.inc': ['\x81«a¦\x80»\x8d«b¦c»\x9d', '\ufffda\ufffdb\ufffd', '\ufffd€\ufffdc\ufffd'],
    },
    ['--encoding', '1252'],
  );
});

test('a double-byte code page keeps characters that have two codes, and trail bytes that look like ASCII', () => {
  expectBytes(
    {
      'Twins.inc': ['\xed\x40«a¦\x95\x5c»\xfa\x5c«b¦c»\x87\x90', '纊a纊b≒', '纊表纊c≒'],
      'Trail.inc': ['\x83\x41\x95\x5c«A¦B»', 'A', 'B'],
    },
    ['--encoding', '932'],
  );
});

test('plain ASCII takes the encoding that its compiler will read', (context) => {
  needFreePascalSources(context);
  const source = (name: string, text: string) => unit(name, `const A = '${text}';`);
  const space = workspace({
    'a/A.dproj': dproj('A.dpr', { DCC_CodePage: '1251' }),
    'a/A.dpr': 'program A; uses UA; begin end.',
    'b/B.dproj': dproj('B.dpr', { DCC_CodePage: '65001' }),
    'b/B.dpr': 'program B; uses UB; begin end.',
    'c/c.lpr': 'program c; uses UC; begin end.',
    'a/UA.pas': source('UA', '?'),
    'b/UB.pas': source('UB', '?'),
    'c/UC.pas': source('UC', '?'),
  });
  space.askAll(['UA', 'UB', 'UC'].map((file) => ['edit', { file, old: '?', new: 'Я' }]));
  expect(contents(space)).toMatchObject({
    'a/UA.pas': source('UA', '\xdf'),
    'b/UB.pas': source('UB', '\xd0\xaf'),
    'c/UC.pas': source('UC', '\xd0\xaf'),
  });
});

test('refusals name the way out', () => {
  const text = "const\n  Alpha = 'é';\n  Beta = 2;\n  Gamma = 2;\n  Zeros = 000;";
  const space = workspace({
    'A.pas': iconv.encode(unit('A', text), 'windows-1252'),
    'A.dfm': Buffer.from('TPF0\x02TA\x01A\0\0'),
    'A.res': Buffer.alloc(64),
  });
  const replace = (old: string, text: string, more = {}) => ({ file: 'A.pas', old, new: text, ...more });
  expectRefused(space, [
    [replace('é', 'Ω😀'), 'cannot-encode', 'Ω as #937, 😀 as #55357#56832'],
    [replace('é', 'Ã©'), 'encoding-doubt', 'would be read as other text'],
    [replace('é', '\ufffd'), 'bad-argument', 'U+FFFD'],
    [replace('é', '\ud800'), 'bad-argument', 'U+D800'],
    [
      replace('= 2', '= 3'),
      'ambiguous',
      '2 times. Add text around it, or pass line or all:\n 5:   Beta = 2;\n 6:   Gamma = 2;',
    ],
    [replace('00', '1'), 'ambiguous', '2 times'],
    [replace('= 2', '= 3', { line: 4 }), 'not-found', 'not at line 4'],
    [replace('gamma=2', ''), 'not-found', 'Near matches:\n 6:   Gamma = 2;'],
    [replace('Beta = 2;\n  Gamma = 3;', ''), 'not-found', 'Near matches:\n 5:   Beta = 2;\n 6:   Gamma = 2;'],
    [replace('quixotic', ''), 'not-found', 'Nothing is like it'],
    [replace('', 'a'), 'bad-argument', 'old is empty'],
    [replace('Beta', 'Beta'), 'nothing-to-do', 'the same'],
    [replace('TA', 'TB', { file: 'A.dfm' }), 'not-text', 'binary form'],
    [replace('a', 'b', { file: 'A.res' }), 'not-text', 'binary file'],
    [replace('Beta', 'B', { add_uses: 'C' }), 'bad-argument', 'pass edits'],
    [{ file: 'A.pas', old: 'Beta' }, 'bad-argument', 'new is missing'],
    [{ file: 'A.pas' }, 'bad-argument', 'Pass file, old and new'],
  ]);
  expect(space.ask('edit', replace('= 2', '= 3', { line: 6 })).text).toContain('6   Gamma = 3;');
});

test('the answer has the problems that the edit caused, also in other units, and no older ones', () => {
  const space = workspace({
    ...DOORBELL,
    'Door.pas': unit('Door', 'uses Bell; procedure Knock;', 'procedure Knock; begin\nGone;\nRing;\nend;'),
  });
  const [moved, repeated, elsewhere] = space.askAll([
    ['edit', { file: 'Door', old: 'Gone;', new: '\n\nGone; // still' }],
    ['edit', { file: 'Door', old: 'begin', new: 'begin Gone;' }],
    ['edit', { file: 'Bell', old: 'interface\nprocedure Ring;', new: 'interface' }],
  ]);
  const errors = ({ rows }: typeof moved) => linesOf({ rows: rows.filter(({ role }) => role === 'error') });
  expect([moved, repeated, elsewhere].map(errors)).toEqual([[], ['Door.pas:5'], ['Door.pas:9', 'App.dpr:5']]);
});

test('a new name that cannot be checked is named', () => {
  const space = workspace({ 'A.pas': unit('A', 'uses Unseen;', 'initialization Known;') });
  const { text } = space.ask('edit', { file: 'A', old: 'Known;', new: 'Known; Halt; Knwon;' });
  expect(text).toMatch(/no new diagnostics.*may be misspelt.*: Knwon\nA.pas\n5 /s);
});

test('a name that comes to mean something else is a warning, and a new signature is not', () => {
  const space = workspace({
    'A.pas': unit('A', 'const Size = 1;'),
    'B.pas': unit('B', 'const Size = 2;'),
    'C.pas': unit('C', 'uses\n  A,\n  System.Classes;', 'procedure P(X: Byte); begin end;\ninitialization\nP(Size);'),
  });
  const [captured, widened] = space.askAll([
    ['edit', { file: 'C', add_uses: 'B' }],
    ['edit', { file: 'C', old: 'Byte', new: 'Word' }],
  ]);
  expect(captured.text).toContain('10: Size now means Size (B.pas:3), not Size (A.pas:3) [warning, rebound]');
  expect(widened.text).toContain('no new diagnostics');
});

test('a dry run shows the diff and the problems, and leaves nothing to undo', () => {
  const space = workspace(DOORBELL);
  const [dry, undone] = space.askAll([
    ['edit', { file: 'App.dpr', old: 'Knock', new: 'Knack', dry_run: true }],
    ['undo'],
  ]);
  expect(dry.text).toContain(
    '[error, undeclared-name]\nChanges:\n--- App.dpr\n+++ App.dpr\n@@ -4 +4 @@\n-  Knock;\n+  Knack;',
  );
  expect(undone.text).toContain('nothing to undo');
  expect(contents(space)).toEqual(DOORBELL);
});
