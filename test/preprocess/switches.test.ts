import { expect, test } from 'vitest';
import { problemsOf, run, runFpc } from './run.ts';

const changesOf = ({ switchChanges }) => switchChanges.map(({ name, value }) => `${name}=${value}`).join(' ');
const LETTERS_ON = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `{$IFOPT ${letter}+}${letter}{$ENDIF}`).join('');

test.each([
  ['{$R+,Q-, I+}{$R+}', 'r=on q=off i=on'],
  ['{$RANGECHECKS ON}{$LongStrings Off}{$SCOPEDENUMS ON}', 'r=on h=off scopedenums=on'],
  ['{$Z4}{$Z-}{$MINENUMSIZE 2}{$Z+}', 'z=4 z=1 z=2 z=4'],
  ['{$A-}{$ALIGN 16}{$ALIGN ON}{$A2,B+}', 'a=1 a=16 a=8 a=2 b=on'],
  ['{$R *.res}{$L a.obj}{$M 1,2}{$WARN X OFF}{$HINTS OFF}{$REGION}{$EXTERNALSYM A}{$MODE objfpc}', ''],
])('Delphi: %s', (source, changes) => {
  expect(changesOf(run(source))).toBe(changes);
});

test.each([
  ['{$PACKRECORDS C}{$PACKENUM DEFAULT}{$INTERFACES CORBA}', 'a=c z=4 interfaces=corba'],
  ['{$Q+}{$push}{$Q-,R+}{$macro on}{$pop}', 'q=on q=off r=on macro=on q=on r=null'],
  ['{$H+}{$modeswitch Result-}{$mode ObjFPC}', 'h=on modeswitch:result=off mode=objfpc modeswitch:result=null h=off'],
  ['{$mode delphi}', 'mode=delphi h=on z=1'],
])('Free Pascal: %s', (source, changes) => {
  expect(changesOf(runFpc(source))).toBe(changes);
});

test('a change holds from where it stands', () => {
  const result = run('a;\n {$T+} b');
  expect(result.switchChanges).toEqual([{ at: 2, name: 't', value: 'on' }]);
  expect(result.directives.switchPoints).toEqual([{ file: 0, line: 2, column: 2 }]);
});

test("IFOPT sees the compiler's defaults, then the project's, then the text's", () => {
  expect(runFpc(LETTERS_ON).text).toBe('G I J X Z');
  expect(run(`{$C-,Z4}${LETTERS_ON}`, { switches: { r: 'on', d: 'off' } }).text).toBe('A G H I L N O P R V X Y Z');
  expect(run('{$IFOPT R-}a{$ENDIF}').text).toBe('a');
});

test('the mode defines its symbol', () => {
  const source = '{$IFDEF FPC_OBJFPC}o{$ENDIF}{$IFDEF FPC_DELPHI}d{$ENDIF}';
  expect(runFpc(`${source}{$mode delphi}${source}`, { switches: { mode: 'objfpc' } }).text).toBe('o d');
});

test('a stray POP and an unknown mode are problems', () => {
  expect(problemsOf(runFpc('{$pop}{$mode x}'))).toEqual([
    'bad-directive Main.pas:1:1 $POP',
    'bad-directive Main.pas:1:7 $MODE',
  ]);
});
