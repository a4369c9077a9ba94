// Which code page each kind of file is read in, and what happens where that is a doubtful guess.
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { contents, expectRefused } from '../edit/support.ts';
import { type Answer, linesOf, workspace } from '../support/pasgraph.ts';
import { dproj, unit } from '../support/sources.ts';

const RUSSIAN = 'Показывается, когда на складе нет нужного количества товара';
const JAPANESE = '数え始める前と数え終わった後に、必ず記録を残してください';

const project = (units: string, properties = {}) => ({
  'App.dproj': dproj('App.dpr', properties),
  'App.dpr': `program App; uses ${units}; begin end.`,
});
const holding = (...phrases: string[]) => phrases.map((phrase) => expect.stringContaining(phrase));
const texts = (answers: Answer[]) => answers.map(({ text }) => text);
const ofEncoding = ({ rows }: Answer) => linesOf({ rows: rows.filter(({ rule }) => rule === 'encoding') });

describe('a declared code page', () => {
  test('holds for sources, and not for libraries, project files and other text', () => {
    const space = workspace(
      {
        ...project('Own, Kit', { DCC_Define: 'É' }),
        'Own.pas': unit('Own', "const A = 'é';"),
        'kit/Kit.pas': unit('Kit', "const B = 'é';"),
        'Notes.md': 'é',
      },
      ['--encoding', '1251', '--library', 'kit'],
    );
    const reads = space.askAll(['Own', 'Kit', 'App.dproj', 'Notes.md'].map((file) => ['read', { file }]));
    expect(texts(reads)).toEqual(holding("'Г©'", "'é'", 'É', '1 é'));
    expect(space.ask('diagnostics').text).toContain('read as the declared windows-1251');
  });

  test.each([
    [
      'App.dproj',
      `<?xml version="1.0" encoding="windows-1251"?>${dproj('App.dpr', { DCC_UnitSearchPath: 'Склад' })}`,
      [],
    ],
    ['App.cfg', '-U"Склад"', ['--encoding', '1251']],
  ])('holds for the paths in %s', (file, text, flags) => {
    const files = { 'App.dpr': 'program App; uses Kit; begin end.', 'Склад/Kit.pas': unit('Kit') };
    const space = workspace({ ...files, [file]: iconv.encode(text, 'cp1251') }, flags);
    expect(space.ask('status', { member: 'App' }).text).toContain('Склад');
  });

  test('is not applied twice to the text that a rename is checked on', () => {
    const source = (name: string) => iconv.encode(unit('Own', `var ${name}: Integer;\nconst P = @${name};`), 'cp1251');
    const space = workspace({ ...project('Own', { DCC_CodePage: '1251' }), 'Own.pas': source('Счёт') });
    expect(space.ask('rename', { symbol: 'Счёт', new_name: 'Итог' }).isError).toBe(false);
    expect(contents(space)['Own.pas']).toBe(source('Итог').toString('latin1'));
  });

  test('does not outlast its flag in the cache', () => {
    const space = workspace({ ...project('Own'), 'Own.pas': unit('Own', 'const Größe = 1;') });
    const found = (...flags: string[]) => space.command([...flags, '--call', 'outline', 'file=Own']).stdout;
    expect([found(), found('--encoding', '1252'), found()].map((text) => text.includes('Größe'))).toEqual([
      true,
      false,
      true,
    ]);
  });

  test('{$codepage} counts where it is compiled, beats --encoding, and reaches the includes but not the form', () => {
    const head = (name: string, directive: string) =>
      iconv.encode(`unit ${name};\n${directive}\ninterface\nconst S = 'Я';\nimplementation\nend.`, 'cp1251');
    const space = workspace(
      {
        'app.lpr': 'program app; uses a, b, c, d; begin end.',
        'a.pas': 'unit a;\n{$codepage cp1251}\ninterface\n{$i a.inc}\nimplementation\n{$R *.lfm}\nend.',
        'a.inc': iconv.encode("const S = 'Я';", 'cp1251'),
        'a.lfm': "object A: TA\n  Hint = 'Я'\nend",
        'b.pas': head('b', '{$i options.inc}'),
        'options.inc': '{$codepage cp1251}',
        'c.pas': head('c', '{$ifdef NEVER}{$codepage cp1251}{$endif}'),
        'd.pas': head('d', '// {$codepage cp1251}'),
      },
      ['--encoding', '1252'],
    );
    const reads = space.askAll(['a.inc', 'a.lfm', 'b.pas', 'c.pas', 'd.pas'].map((file) => ['read', { file }]));
    expect(texts(reads)).toEqual(holding("'Я'", "'Я'", "'Я'", "'ß'", "'ß'"));
    expectRefused(space, [
      [{ file: 'd.pas', old: '// {$codepage cp1251}', new: '{$codepage cp850} // é' }, 'encoding-doubt', 'second call'],
    ]);
  });
});

test('UTF-8 without a BOM is reported where Delphi would garble it, which is not in a comment', () => {
  const space = workspace({
    ...project('Strings, Remarks, Marked'),
    'Strings.pas': unit('Strings', "// año\nconst A = 'año';"),
    'Remarks.pas': unit('Remarks', "const B = '{'; // año"),
    'Marked.pas': `\ufeff${unit('Marked', "const C = 'año';")}`,
  });
  expect(ofEncoding(space.ask('diagnostics'))).toEqual(['Strings.pas:4']);
});

test('a unit or a form in UTF-16 without a BOM is refused with its cause', () => {
  const space = workspace({
    ...project('Wide, Main'),
    'Wide.pas': Buffer.from(unit('Wide'), 'utf16le'),
    'Main.pas': 'unit Main; interface type TMain = class end; implementation {$R *.dfm} end.',
    'Main.dfm': Buffer.from('object Main: TMain\r\nend', 'utf16le'),
  });
  expect(space.ask('diagnostics').text.match(/UTF-16 without a BOM/g)).toHaveLength(2);
});

test('references says that it answers without the options of a project file in UTF-16 without a BOM', () => {
  const space = workspace({
    ...project('Own'),
    'App.dproj': Buffer.from(dproj('App.dpr', { DCC_Define: 'FULL' }), 'utf16le'),
    'Own.pas': unit('Own', 'const A = 1; {$IFDEF FULL} B = A; {$ENDIF}'),
  });
  expect(space.ask('references', { symbol: 'A' }).text).toMatch(/App\.dproj cannot be read.*UTF-16 without a BOM/);
});

describe('a guessed code page', () => {
  const saying = (prose: string, codePage: string) =>
    iconv.encode(
      unit('Own', `const Said = '${prose}';\nconst Size = 'todo'; { ${prose.replace(/[{}]/g, '')}}`),
      codePage,
    );

  test.each([
    'Größe ändern',
    'ÄÖÜäöüß',
    'élève à côté, déjà créé',
    'Envío rápido, ¿qué año?',
    'Não é possível, conexão inválida',
    'Le module «{0}» est introuvable',
    'Détails Créé Été',
    'säännöllistä',
    'André, Jörg, Muñoz, Bjørn',
    'Það er þörf',
    'àâêôûãõáéíóúçüÀÂÊÔÛÃÕÁÉÍÓÚÇÜ',
    '»it’s« 5 m³/h ±2 µm, €£¥ ©®™',
    '© 2001',
    '½',
    '°F = °C × 1.8 + 32, °R = °C × 0.8',
  ])('is not doubted for %s', (prose) => {
    const space = workspace({ ...project('Own'), 'Own.pas': saying(prose, 'cp1252') });
    const answers = space.askAll([['edit', { file: 'Own', old: 'todo', new: '5×3' }], ['diagnostics']]);
    expect(texts(answers)).toEqual(holding('Written', '0 errors'));
    expect(texts(answers).join()).not.toContain('--encoding');
    expect(contents(space)['Own.pas']).toContain("'5\xd73'");
  });

  test.each([
    ['cp1251', RUSSIAN],
    ['cp932', JAPANESE],
    ['cp932', 'エラー'],
    ['cp850', 'Tür'],
    ['cp936', '打开文件失败，请检查路径是否正确'],
    ['cp1250', 'Nie można otworzyć pliku, błąd się powtórzył'],
  ])('is doubted for %s, in each answer that shows the text', (codePage, prose) => {
    const space = workspace({ ...project('Own'), 'Own.pas': saying(prose, codePage) });
    const answers = space.askAll([
      ['status'],
      ['diagnostics'],
      ['read', { file: 'Own' }],
      ['source', { symbol: 'Said' }],
      ['definition', { symbol: 'Said' }],
    ]);
    expect(texts(answers).map((text) => text.match(/--encoding/g)?.length)).toEqual([1, 1, 1, 1, 1]);
    expectRefused(space, [[{ file: 'Own', old: 'todo', new: '5°C' }, 'encoding-doubt', '--encoding']]);
  });

  test.each([
    ['cp1252', ['Détails', 'Créé', 'Été'], false],
    ['cp1252', ['Größe ändern', 'Tür öffnen', '¤¦¬'], false],
    ['cp1251', ['Файл', 'Ошибка'], true],
    ['cp1250', ['Megnyitás előtt', 'Az első fájl mentése', 'Nem érvényes műveletek', 'A következő előtt'], true],
  ])('is judged for a write by all the %s text of the project: %s', (codePage, proses, isRefused) => {
    const names = proses.map((_, i) => `U${i}`);
    const sources = names.map((name, i) => [`${name}.pas`, iconv.encode(unit(name, `// ${proses[i]}`), codePage)]);
    const space = workspace({
      ...project(`Plain, ${names}`),
      'Plain.pas': unit('Plain'),
      ...Object.fromEntries(sources),
    });
    const refusal = isRefused ? ['encoding-doubt', expect.stringContaining('--encoding')] : undefined;
    const answers = space.askAll(['U0', 'Plain'].map((file) => ['edit', { file, old: 'end.', new: '{ 5°C } end.' }]));
    expect(answers.map(({ code, text }) => code && [code, text])).toEqual([refusal, refusal]);
  });

  test('that is doubted stops only the writes that depend on it', () => {
    const space = workspace({
      ...project('Own, Plain, Marked'),
      'Own.pas': saying(RUSSIAN, 'cp1251'),
      'Plain.pas': unit('Plain', "const A = 'todo';"),
      'Marked.pas': `\ufeff${unit('Marked', "const B = 'todo';")}`,
    });
    expectRefused(space, [
      [{ file: 'Own', old: 'todo', new: '5×3' }, 'encoding-doubt', '--encoding'],
      [{ file: 'Plain', old: 'todo', new: '5×3' }, 'encoding-doubt', '--encoding'],
      [{ symbol: 'Size', new_name: 'Größe' }, 'encoding-doubt', '--encoding', 'rename'],
    ]);
    const answers = space.askAll([
      ['edit', { file: 'Marked', old: 'todo', new: '5×3' }],
      ['edit', { file: 'Own', old: 'todo', new: 'done' }],
      ['rename', { symbol: 'Size', new_name: 'Width' }],
    ]);
    expect(answers.map(({ isError }) => isError)).toEqual([false, false, false]);
    expect(contents(space)['Own.pas']).toContain("Width = 'done'");
  });

  test('that is doubted lets no anchor split a character', () => {
    const space = workspace({ ...project('Own'), 'Own.pas': iconv.encode(unit('Own', `// ${JAPANESE}本`), 'cp932') });
    expectRefused(space, [[{ file: 'Own', old: '{', new: '(' }, 'encoding-doubt', 'split a character']]);
  });

  test('that may hide a use is named by references, stops a rename, and keeps lint and impact from an all-clear', () => {
    const head = 'unit Audit; interface procedure Note; procedure Idle;';
    const space = workspace({
      'App.dproj': dproj('App.dpr'),
      'App.dpr': 'program App; uses Racks, Audit; begin Count; end.',
      'Audit.pas': `${head}\nimplementation procedure Note; begin end; procedure Idle; begin end; end.`,
      'Racks.pas': iconv.encode(
        'unit Racks;\ninterface procedure Count; implementation uses Audit;\n' +
          'procedure Count; begin\n  Writeln(A本);\n  Note;\n  { end }\nend; end.',
        'cp932',
      ),
    });
    const [references, lint] = texts(space.askAll([['references', { symbol: 'Note' }], ['lint']]));
    expect(references).toMatch(/Racks\.pas.*--encoding/);
    const [certain, withCaveats] = lint.split(/^.*, check first$/m);
    expect(certain).toContain('Idle');
    expect(certain).not.toMatch(/Note|Racks/);
    expect(withCaveats).toContain('--encoding');
    expectRefused(space, [
      [{ file: 'Racks', add_uses: 'System.SysUtils' }, 'uncertain-text', '--encoding'],
      [{ symbol: 'Note', new_name: 'Jot' }, 'unbound-places', '--encoding', 'rename'],
    ]);
    const diff = `--- a/Audit.pas\n+++ b/Audit.pas\n@@ -1 +1 @@\n-${head}\n+${head.replace('Note', 'Note(A: Byte)')}\n`;
    expect(space.ask('impact', { diff }).text).toMatch(/--encoding\s+Racks\.pas 5/);
    expect(space.ask('rename', { symbol: 'Idle', new_name: 'Rest' }).isError).toBe(false);
  });
});
