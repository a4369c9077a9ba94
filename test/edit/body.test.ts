// `edit` with `body`.
import { expect, test } from 'vitest';
import { workspace } from '../support/pasgraph.ts';
import { dproj, unit } from '../support/sources.ts';
import { expectEdited, expectRefused, expectUnitsEdited } from './support.ts';

const bodies = (text: string) => `interface\nimplementation\n${text}\nend.\n`;
const body = (text: string, symbol = 'P') => ({ symbol, body: text });

test('takes statements, a block, declarations with a block, or the whole routine', () => {
  const { answers } = expectUnitsEdited({
    Statements: [
      bodies('procedure P;\nbegin\n  «Exit;¦if True then\n    Halt;»\nend; // P'),
      body('    if True then\r\n      Halt;\n'),
    ],
    Emptied: [bodies('procedure P;\nbegin\n«  Exit;\n¦»end;'), body('')],
    Block: [bodies('procedure P; «begin end¦begin Halt; end»;'), body('begin Halt; end')],
    Declarations: [
      bodies('procedure P;\n// why\n«var A: Byte;¦const B = 1;»\nbegin\nend;'),
      body('const B = 1;\nbegin\nend;'),
    ],
    Whole: [
      bodies('// why\nprocedure P«¦(A: Byte)»;\nbegin\nend;'),
      body('// why\nprocedure P(A: Byte);\nbegin\nend;'),
    ],
    Inner: [
      bodies('procedure P;\n«¦procedure Q; begin end;\n»begin\nend;'),
      body('procedure Q; begin end;\nbegin\nend;'),
    ],
    Inlined: [
      bodies('procedure P;\nbegin\n«¦  var A := 1;\n  if A > 0 then begin Halt; end;\n»end;'),
      body('var A := 1;\nif A > 0 then begin Halt; end;'),
    ],
    Nested: [bodies('procedure P;\n  procedure Q;\n  begin\n«¦    Halt;\n»  end;\nbegin\nend;'), body('Halt;', 'P.Q')],
    Tabs: [bodies('procedure P;\nbegin\n\t«Exit¦Halt»;\nend;'), body('Halt;')],
    Assembler: [bodies('procedure P;\n«asm\n  nop¦begin\n  Halt;»\nend;'), body('Halt;')],
    Generic: [
      bodies('type T<A> = class type I = class procedure P; end; end;\nprocedure T<A>.I.P;\nbegin\n«¦  Halt;\n»end;'),
      body('Halt;', 'T.I.P'),
    ],
  });
  expect(answers.filter(({ text }) => !text.includes('no new diagnostics'))).toEqual([]);
});

test('local declarations stay under a new block only if it names one', () => {
  const { answers } = expectUnitsEdited({
    Named: [bodies('procedure P;\nvar A, B: Byte;\nbegin\n  «A¦b» := 1;\nend;'), body('b := 1;')],
    Unnamed: [bodies('procedure P;\n«var A: Byte;\n¦»begin\n  «A := 1¦Halt»;\nend;'), body('Halt;')],
    Helper: [bodies('procedure P;\n  procedure Q; begin end;\nbegin\n«¦  Q;\n»end;'), body('Q;')],
    Hidden: [bodies('procedure P;\n{$IFDEF X}var A: Byte;{$ENDIF}\nbegin\n«¦  Halt;\n»end;'), body('Halt;')],
  });
  expect(answers.map(({ text }) => /declarations (\w+)/.exec(text)?.[1])).toEqual(['stay', 'went', 'stay', 'stay']);
});

test('conditionals stay whole', () => {
  const { answers } = expectUnitsEdited({
    Second: [bodies('procedure P;\n{$IFDEF X}\nasm\nend;\n{$ELSE}\nbegin\n«¦  Halt;\n»end;\n{$ENDIF}'), body('Halt;')],
    Locals: [
      bodies('procedure P; {$IFDEF X}inline;{$ENDIF}\n«{$IFDEF X}var A: Byte;{$ENDIF}¦var B: Byte;»\nbegin\nend;'),
      body('var B: Byte;\nbegin\nend;'),
    ],
    Inside: [bodies('procedure P;\nbegin\n  «{$IFDEF X} end; {$ELSE} Exit; {$ENDIF}¦Halt;»\nend;'), body('Halt;')],
  });
  expect(answers[0].text).toContain('Only the compiled branch');
});

test('a body in an include is edited there, and an overload is chosen by its position', () => {
  expectEdited(
    {
      'A.pas': unit(
        'A',
        'procedure P;',
        '{$I P.inc}\nprocedure Q(A: Byte); overload; begin end;\nprocedure Q; overload; begin «¦Halt »end;',
      ),
      'P.inc': 'procedure P;\nbegin\n«¦  Halt;\n»end;',
    },
    [
      ['edit', body('Halt;')],
      ['edit', { file: 'A.pas', line: 7, name: 'Q', body: 'begin Halt end' }],
    ],
  );
});

test('refusals', () => {
  const space = workspace({
    'A.pas': unit(
      'A',
      'const C = 1; type T = class procedure Gone; virtual; abstract; end;',
      `procedure Q(A: Byte); overload; begin end; procedure Q; overload; begin end;
      procedure Cut; {$IFDEF X} begin Exit; {$ELSE} begin Halt; {$ENDIF} Halt; {$IFNDEF X} end; {$ELSE} end; {$ENDIF}
      {$IFDEF ONE} procedure Twice; begin end; {$ELSE} procedure Twice; begin end; {$ENDIF}
      procedure Fine; begin end;
      procedure Broken; begin if then; end;`,
    ),
    'One.dproj': dproj('One.dpr', { DCC_Define: 'ONE' }),
    'One.dpr': 'program One; uses A; begin end.',
    'Two.dpr': 'program Two; uses A; begin end.',
  });
  expectRefused(space, [
    [body('Halt;', 'C'), 'wrong-kind', 'no routine'],
    [body('Halt;', 'Gone'), 'wrong-kind', 'has no implementation'],
    [body('Halt;', 'Q'), 'ambiguous', 'procedure Q(A: Byte)'],
    [body('Halt;', 'Twice'), 'ambiguous', '2 implementations'],
    [body('Halt;', 'Cut'), 'uncertain-text', 'conditional directive'],
    [body('Halt;', 'Broken'), 'uncertain-text', 'syntax error'],
    [body('{$IFDEF X} Halt;', 'Fine'), 'bad-argument', 'does not close'],
    [body('begin end;', 'Fine'), 'nothing-to-do', 'already has that body'],
    [body('procedure T.Other; begin end;', 'Fine'), 'bad-argument', 'use rename'],
    [body('Halt;', 'TObject.Free'), 'wrong-kind', 'Nothing was changed'],
  ]);
});
