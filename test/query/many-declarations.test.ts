// Long lists of overloads and long lines of classes are searched by shortcuts, which must change no answer.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linesOf, workspace } from '../support/pasgraph.ts';

const times = (count: number, make: (i: number) => string) => Array.from({ length: count }, (_, i) => make(i));

const TYPES = `type
  TColor = (Red, Green, Blue); TWarm = Red..Green; TSize = (Small, Large); TColors = set of TColor;
  IShape = interface end; IRound = interface(IShape) end;
  TBase = class end; TLeaf = class(TBase, IRound) end; TOther = class end; TLost = class(TMissing) end;
  TPoint = record X: Integer; end; TOwnPoint = type TPoint; TBox<T> = class end; TMetres = type Integer;
  TMoney = record class operator Implicit(Value: Integer): TMoney; class operator Implicit(Value: TMoney): TPoint; end;`;
const NAMES =
  `TColor TWarm TSize TColors IShape IRound TBase TLeaf TOther TLost TObject TPoint TOwnPoint TBox<TBase> TBox<TLeaf>
TMetres TMoney Integer Byte Double string Variant Pointer TClass TGUID TMissing TArray<Integer>`.split(/\s+/);
const PARAMETERS = [...NAMES.flatMap((name) => [`_: ${name}`, `var _: ${name}`]), 'const _', '_: array of TBase'];
const ARGUMENTS = [...NAMES.map((_, i) => `V${i}`), '1', "'text'", 'nil', 'Blue', 'TLeaf', 'IShape', '[Red]', 'Gone'];

test.for(['delphi', 'fpc'])('overloads that take more arguments do not sway a choice: %s', (compiler) => {
  const parameters = fc.array(fc.constantFrom(...PARAMETERS), { minLength: 1, maxLength: 2 });
  const sets = fc.sample(fc.array(parameters, { minLength: 10, maxLength: 14 }), { seed: 1, numRuns: 12 });
  const pairs = fc.sample(fc.tuple(fc.constantFrom(...ARGUMENTS), fc.constantFrom(...ARGUMENTS)), {
    seed: 2,
    numRuns: 40,
  });
  const calls = [...ARGUMENTS, ...pairs.map((pair) => pair.join(', '))];
  const answerWith = (padding: number) => {
    const headers = (set: number, from: number, to?: number) =>
      sets[set]
        .slice(from, to)
        .map((list) => `procedure Put${set}(${list.map((one, i) => one.replace('_', `P${i}`)).join('; ')}); overload;`);
    const pad = (set: number) =>
      times(padding, (i) => `procedure Put${set}(${times(i + 3, (p) => `P${p}`)}: Integer); overload;`).join(' ');
    const far = sets.flatMap((_, set) => [...headers(set, 0, 8), pad(set)]);
    const near = sets.flatMap((_, set) =>
      [...headers(set, 6), set % 3 ? '' : `procedure Put${set}<T>(P: T); overload;`].slice(-8),
    );
    const source = `unit Many; {$IFDEF FPC}{$MODE DELPHI}{$ENDIF}\ninterface\n${TYPES}
TFar = class\n${far.join('\n')}\nend;\nTNear = class(TFar)\n${near.join('\n')}\nend;
var Near: TNear;\n${NAMES.map((name, i) => `V${i}: ${name};`).join('\n')}
implementation\nprocedure Run;\nbegin\n${sets.flatMap((_, set) => calls.map((call) => `Near.Put${set}(${call});`)).join('\n')}\nend;\nend.`;
    const main = compiler === 'fpc' ? 'App.lpr' : 'App.dpr';
    const { ask } = workspace({ [main]: 'program App; uses Many; begin end.', 'Many.pas': source });
    return ask('callees', { symbol: 'Run', limit: 100_000 });
  };
  const [few, many] = [0, 20].map(answerWith);
  expect(few.rows.filter(({ certainty }) => certainty === 'exact').length).toBeGreaterThan(200);
  expect(many.text).toBe(few.text);
});

test('an overload is seen only below its declaration, however many there are', () => {
  const types = times(40, (i) => `T${i} = (V${i});`).join(' ');
  const routines = times(40, (i) => `procedure Put(P: T${i}); overload; begin Put(V20); end;`);
  const { ask } = workspace({ 'App.dpr': `program App; type ${types}\n${routines.join('\n')}\nbegin end.` });
  const { rows } = ask('references', { file: 'App.dpr', line: 22, name: 'Put', limit: 100 });
  expect(linesOf({ rows })).toEqual(times(20, (i) => `App.dpr:${22 + i}`));
});

test('a member or a helper is found at every height of a long line of classes', () => {
  const count = 530;
  const classes = times(
    count,
    (i) => `T${i} = class${i ? `(T${i - 1})` : ''} procedure Own${i}; virtual; abstract; end;`,
  );
  const helper = 'THelper = class helper for T300 procedure Helped; end;';
  const { ask } = workspace({
    'App.dpr': `program App; type\n${classes.join('\n')}\n${helper}\nprocedure THelper.Helped; begin end;
procedure Run(Last: T${count - 1});\nbegin\n${times(count, (i) => `Last.Own${i};`).join('\n')}\nLast.Helped;\nend;\nbegin end.`,
  });
  const { text } = ask('callees', { symbol: 'Run', limit: 1000 });
  expect(text.match(/T\w+\.(Own\d+|Helped)/g)).toEqual([...times(count, (i) => `T${i}.Own${i}`), 'THelper.Helped']);
});
