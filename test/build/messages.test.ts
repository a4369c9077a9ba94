// The shapes of message that dcc, MSBuild and the IDE print. No RAD Studio is at hand to print them.
import { expect, test } from 'vitest';
import { readMsbuildLog } from '../../src/run/build/messages.ts';

const read = (log: string) =>
  readMsbuildLog(log).messages.map(({ severity, code, file, line, text }) =>
    [severity, code, file, line, text].join('|'),
  );

test.each([
  ["W2.dpr(9) Error: E1036 Variable 'n' is unset", "error|E1036|W2.dpr|9|Variable 'n' is unset"],
  [
    "src\\A.pas(13) Fatal: F2039 Could not create 'dcu\\A.dcu'",
    "error|F2039|src\\A.pas|13|Could not create 'dcu\\A.dcu'",
  ],
  [
    "src\\A.pas(6): error F1026: File not found: 'v.inc' [Unit.dproj]",
    "error|F1026|src\\A.pas|6|File not found: 'v.inc'",
  ],
  ['  1>W.dpr(8): warning W1035: Unset [C:\\a [b]\\W.dproj]', 'warning|W1035|W.dpr|8|Unset'],
  ["W.dpr(11): Hint warning H2164: 's' is unused [W.dproj]", "hint|H2164|W.dpr|11|'s' is unused"],
  ["[DCC Error] Css.pas(578): E2003 Undeclared: 'X'", "error|E2003|Css.pas|578|Undeclared: 'X'"],
  ["[dcc32 Fehler] A.pas(5): E2029 '[' erwartet", "error|E2029|A.pas|5|'[' erwartet"],
  ['A.pas(2) Schwerwiegender Fehler: F2613 Unit fehlt', 'error|F2613|A.pas|2|Unit fehlt'],
  ['A.pas(2) Avertissement : W1000 Symbole déprécié', 'warning|W1000|A.pas|2|Symbole déprécié'],
  ['A.pas(2) ヒント: H2077 使われていません', 'hint|H2077|A.pas|2|使われていません'],
  [
    'C:\\Program Files (x86)\\E2024 (1)\\A.pas(3): error E2010: Types: array [0..1] [C:\\p\\A.dproj]',
    'error|E2010|C:\\Program Files (x86)\\E2024 (1)\\A.pas|3|Types: array [0..1]',
  ],
  ['C:\\bin\\CodeGear.Delphi.Targets(427,5): error : A.pas(4) Fatal: F2613 No unit', 'error|F2613|A.pas|4|No unit'],
  ['1>EXEC : A.pas(7) warning : W1035 Unset [/p/a.dproj]', 'warning|W1035|A.pas|7|Unset'],
  ["Fatal: F1027 Unit not found: 'System'", "error|F1027|||Unit not found: 'System'"],
  ['C:\\p\\A.dproj(80,5): error MSB4019: Das Projekt fehlt.', 'error|MSB4019|||Das Projekt fehlt.'],
  ['MSBUILD : error MSB1009: Project file does not exist.', 'error|MSB1009|||Project file does not exist.'],
])('%s', (line, expected) => {
  expect(read(line)).toEqual([expected]);
});

test('a log gives each message once, without command lines, totals and what only says that others came before', () => {
  const error = "A.pas(3): error E2003: Undeclared identifier: 'X' [C:\\p\\A.dproj]";
  const log = [
    '  c:\\studio\\bin\\dcc32.exe -$O- --no-config -DE2003;W1000 -UC:\\H2164 A.dpr',
    `1>${error}`,
    "1>A.dpr(5): error F2063: Could not compile used unit 'A.pas' [C:\\p\\A.dproj]",
    'Fehler beim Buildvorgang.',
    `  ${error}`,
    '    0 Warnung(en)',
    '    2 Fehler',
  ];
  expect(read(log.join('\r\n'))).toEqual(["error|E2003|A.pas|3|Undeclared identifier: 'X'"]);
});
