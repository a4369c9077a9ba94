// `edit` with `add_uses` and `remove_uses`.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Call, workspace } from '../support/pasgraph.ts';
import { unit } from '../support/sources.ts';
import { contents, expectEdited, expectRefused, expectUnitsEdited } from './support.ts';

const above = (text: string) => `interface\n${text}\nimplementation\nend.\n`;
const ADD = { add_uses: 'N' };
const REMOVE = { remove_uses: 'R' };

test('adding follows the layout', () => {
  expectUnitsEdited({
    OneLine: [above('uses A, B«¦, N, M»;'), { add_uses: ['N', 'M'] }],
    OneToALine: [above('uses\n\tA,\n\tB«¦,\n\tN»;'), ADD],
    Remarked: [above('uses\n  A,\n  B«;¦,» // why«¦\n  N;»'), ADD],
    Long: [above(`uses\n  A, ${'B'.repeat(94)}«¦,\n  N»;`), ADD],
    First: ['\ninterface\n«¦\nuses\n  N;\n»\n// why\nconst C = 1;\n\nimplementation\n\nend.', ADD],
    AfterMode: [above('{$H+}\n«¦uses\n  N;\n»{$IFDEF X}const C = 1;{$ENDIF}'), ADD],
    Below: ['interface\nimplementation\n«¦uses\n  N;\n»{$R *.res}\nend.', { ...ADD, section: 'implementation' }],
    Moved: ['interface\nuses A«¦, N»;\nimplementation\nuses «N, ¦»B;\nend.', { ...ADD, section: 'interface' }],
  });
});

test('an added entry holds under every condition', () => {
  expectUnitsEdited({
    Trailing: [above('uses A{$IFDEF X}, B{$ENDIF}«¦, N»;'), ADD],
    Ends: [above('uses {$IFDEF X}A«¦, N»;{$ELSE}B«¦, N»;{$ENDIF}'), ADD],
    Clause: [above('«¦uses\n»{$IFDEF X}\n«uses\n¦»  A«;¦,»\n{$ENDIF}«¦\n  N;»'), ADD],
    Freed: [above('uses «{$IFDEF X}N, {$ENDIF}A¦{$IFDEF X}{$ENDIF}A, N»;'), { ...ADD, remove_uses: 'N' }],
  });
});

test('removing takes the comma, the line or the clause along', () => {
  expectUnitsEdited({
    Middle: [above('uses A, «r, ¦»B;'), REMOVE],
    Last: [above('uses\n  A«,\n  R¦»;'), REMOVE],
    Line: [above('uses\n  A,\n«  R,\n¦»  B;'), REMOVE],
    LineEnd: [above('uses\n  A,« R,¦»\n  B;'), REMOVE],
    Leading: [above('uses\n    A\n«  , R\n¦»  , B;'), REMOVE],
    Remarked: [above('uses\n  A«,¦;» // why«\n  R;¦»'), REMOVE],
    Only: ['interface\n\n«uses\n  R;\n\n¦»implementation\nend.', REMOVE],
    Dotted: [above('uses A.R, «R, ¦»R.B;'), REMOVE],
    Scoped: [above('uses «System.SysUtils, ¦»A;'), { remove_uses: 'SysUtils' }],
    Branches: [above('uses {$IFDEF X}«R, ¦»{$ELSE}B, «R, ¦»{$ENDIF}A;'), REMOVE],
    Commas: [above('uses A«,¦» {$IFDEF X}«¦, »B«,¦»{$ENDIF} «R¦»;'), REMOVE],
    EitherWay: [above('uses {$IFDEF X}A, B«,¦»{$ELSE}C«,¦»{$ENDIF}{$IFDEF Y}«¦, »D«,¦»{$ENDIF}«R¦»;'), REMOVE],
    Shrunk: [above('«uses ¦»{$IFDEF X}«¦uses »B«,¦;»{$ENDIF}« R;¦»'), REMOVE],
  });
});

test('main sources get paths, and a circle is avoided', () => {
  const { answers } = expectEdited(
    {
      'App.dpr':
        "program App;\nuses\n«  R in 'R.pas' {RForm},\n¦»  A in 'A.pas'«¦,\n  N in 'lib\\N.pas'»;\nbegin\nend.\n",
      'Kit.dpk': "package Kit;\nrequires rtl;\n«¦contains\n  N in 'lib\\N.pas';\n»end.\n",
      'Two.dpr': '{$IFDEF X}library Two;{$ELSE}program Two;{$ENDIF}\n«¦uses\n  A;\n»begin\nend.\n',
      'A.pas': 'unit A;\ninterface\nimplementation\n«¦uses\n  N;\n»end.\n',
      'lib/N.pas': unit('N', 'uses A;'),
      'R.pas': unit('R'),
    },
    [
      ['edit', { file: 'App.dpr', ...ADD, ...REMOVE }],
      ['edit', { file: 'Kit.dpk', add_uses: "N in 'lib\\N.pas'" }],
      ['edit', { file: 'Two.dpr', add_uses: 'A' }],
      ['edit', { file: 'A', ...ADD }],
    ],
  );
  expect(answers[3].text).toContain('went into the implementation');
});

test('includes stay as they are', () => {
  const { space } = expectUnitsEdited(
    {
      List: [above('uses {$I List.inc}«¦, N»;'), ADD],
      Early: [above('{$I Mode.inc}\n«¦uses\n  N;\n»{$I Consts.inc}'), ADD],
    },
    {
      'List.inc': 'A, R',
      'Mode.inc': '{$H+}',
      'Consts.inc': 'const C = 1;',
      'Uses.inc': 'uses A;',
      'Whole.pas': unit('Whole', '{$I Uses.inc}'),
    },
  );
  expectRefused(space, [
    [{ file: 'List', ...REMOVE }, 'shared-include', 'List.inc:1'],
    [{ file: 'List', add_uses: 'A' }, 'nothing-to-do', 'List.inc:1'],
    [{ file: 'Whole', ...ADD }, 'shared-include', 'Uses.inc:1'],
  ]);
});

test('refusals', () => {
  const space = workspace({
    'U.pas': unit(
      'U',
      'uses System.SysUtils, {$IFDEF X}C,{$ENDIF} A;',
      'uses {$IFDEF X}D,{$ENDIF} {$IFDEF Y}E,{$ENDIF} R;',
    ),
  });
  expectRefused(space, [
    [{ file: 'U', add_uses: 'a' }, 'nothing-to-do', 'used already, at U.pas:3'],
    [{ file: 'U', add_uses: 'SysUtils' }, 'nothing-to-do', 'used already'],
    [{ file: 'U', add_uses: 'C' }, 'nothing-to-do', 'under {$IFDEF X}'],
    [{ file: 'U', add_uses: 'U' }, 'bad-argument', 'itself'],
    [{ file: 'U', add_uses: ['N', 'end. //'] }, 'bad-name', "no unit's name"],
    [{ file: 'U', remove_uses: 'Z' }, 'not-found', 'It uses: System.SysUtils, A, R'],
    [{ file: 'U', ...REMOVE }, 'uncertain-text', 'no punctuation fits'],
  ]);
});

/** The units that a text uses with these defines, or undefined if its clause is malformed. */
function unitsWith(text: string, defines: string[]) {
  const innermost = /\{\$IFDEF (\w)\}([^{]*)(?:\{\$ELSE\}([^{]*))?\{\$ENDIF\}/;
  let plain = text.replace(/\/\/.*/g, '');
  while (innermost.test(plain))
    plain = plain.replace(innermost, (_, name, yes, no = '') => ` ${defines.includes(name) ? yes : no} `);
  const clause = /interface\s+(?:uses\s+(\w+(?:\s*,\s*\w+)*)\s*;\s*)?implementation/.exec(plain);
  return clause ? (clause[1]?.split(/\s*,\s*/) ?? []) : undefined;
}

test('in random conditional clauses, just that entry comes or goes under every set of defines', () => {
  const gap = fc.constantFrom(' ', '\n  ', ' // why\n  ');
  const entries = (form: string, depth: number): fc.Arbitrary<string> => {
    const plain = gap.map((space) => form + space);
    if (depth === 0) return plain;
    const inner = entries(form, depth - 1);
    const branch = fc
      .tuple(fc.constantFrom('X', 'Y', 'Z'), inner, fc.option(inner, { freq: 2 }), gap)
      .map(([name, yes, no, space]) => `{$IFDEF ${name}}${yes}${no ? `{$ELSE}${no}` : ''}{$ENDIF}${space}`);
    return fc.array(fc.oneof(plain, branch), { maxLength: 2 }).map((parts) => parts.join(''));
  };
  const list = fc.tuple(entries('#,', 2), entries(', #', 2)).map(([first, last]) => `uses ${first}# ${last};`);
  const clause = fc.oneof(
    list,
    list,
    list.map((text) => `{$IFDEF X}${text}{$ENDIF}`),
  );
  const samples = fc
    .sample(fc.tuple(clause, fc.nat(), fc.nat(2)), { seed: 8, numRuns: 90 })
    .map(([text, pick, kind], i) => {
      let count = 0;
      const source = unit(
        `U${i}`,
        text.replaceAll('#', () => `E${count++}`),
      );
      return { file: `U${i}.pas`, source, removed: kind > 0 ? `E${pick % count}` : undefined };
    });
  const space = workspace(Object.fromEntries(samples.map(({ file, source }) => [file, source])));
  const answers = space.askAll(
    samples.map(({ file, removed }): Call => ['edit', { file, ...(removed ? { remove_uses: removed } : ADD) }]),
  );
  const edited = contents(space);
  for (const [i, { file, source, removed }] of samples.entries()) {
    if (answers[i].isError)
      expect(answers[i]).toMatchObject({
        code: 'uncertain-text',
        text: expect.stringContaining('no punctuation fits'),
      });
    for (const defines of answers[i].isError ? [] : ['', 'X', 'Y', 'Z', 'XY', 'XZ', 'YZ', 'XYZ']) {
      const used = unitsWith(source, [...defines]) as string[];
      const wanted = removed ? used.filter((name) => name !== removed) : [...used, 'N'];
      expect(unitsWith(edited[file], [...defines]), `${source}\n${edited[file]}`).toEqual(wanted);
    }
  }
  expect(answers.filter(({ isError }) => isError).length).toBeLessThan(6);
});
