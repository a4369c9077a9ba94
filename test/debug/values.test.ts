// `debug` shows and sets the values of a real program under gdb as Pascal has them.
import { expect, test } from 'vitest';
import { KINDS } from './programs.ts';
import { debuggerOf, needGdb } from './support.ts';

const OTHER = "TOrder(FName: 'other'; FPrice: 0; FNext: TRushOrder<cycle>; FSizes: []; FSpot: (X: 0; Y: 0; Tag: ''))";

test('values of every kind are shown, calculated with and set', (context) => {
  needGdb(context);
  const { debug, at, expectStop, expectValues } = debuggerOf(KINDS);
  const breakpoints = [
    { ...at('all'), condition: "(Name <> '') and (Short = 'brief') and (Debt < 0.1) and (Fruit = Medlar)" },
    ...['inner', 'with', 'handler'].map(at),
  ];
  const stop = expectStop('start', { breakpoints }, 'all');
  expect(stop.match(/^(Self|Result|this|work|high\w+) = /gim)).toEqual(['Self = ', 'Result = ']);
  expect(stop).toMatch(/^More locals: .*Folder$/m);
  expect(stop.length).toBeLessThan(1600);

  expectValues({
    Plain: "'It''s'#10",
    Wide: "'Grüße €'",
    Short: "'brief'",
    Chars: "'zero'",
    Letter: "'q'",
    Yes: 'True',
    Fruit: 'Medlar',
    Fruits: '[Quince, Damson]',
    Letters: "['a'..'f', 'x']",
    Teens: '[13, 19]',
    Grid: '[[0, 0, 0], [0, 0, 23]]',
    Jagged: '[[1], [2, 3]]',
    Spots: "[(X: 0; Y: 0; Tag: 'one')]",
    Ref: "^(X: 0; Y: 0; Tag: 'one')",
    Debt: '-0.05',
    Moment: '2024-02-29 13:45:00',
    Day: '1999-12-31',
    Noon: '12:00:00',
    Cash: '12.5',
    Due: '1999-12-31',
    Cursor: "'ero'",
    Folder: "'home'",
    Tenth: '0.1',
    Third: '0.25',
    Huge: '18446744073709551615',
    Any: "'held'",
    Nothing: 'Null',
    None: 'nil',
    Wild: '<freed or invalid object at $3039>',
    Bits: '(IsOn: True; Grade: 5)',
    Kind: 'TRushOrder',
    Total: '4',
    Open: '[10, 20, 30]',
    Given: "(X: 8; Y: 0; Tag: 'mine')",
    Caption: "'old'",
    Mixed: "[1, 'two', 2.5]",
    Result: '77',
    Long: `'${'x'.repeat(1000)}'… (length 5000)`,
    Base: `TRushOrder(FName: 'Zoë'; FPrice: 19.99; FNext: ${OTHER}; FSizes: [7, 9]; FSpot: (X: 6; Y: 0; Tag: ''); FHours: 3)`,
    Lines: "TStringList['ab', 'cd']",
    Raw: 'TFPList[nil]',
    Numbers: 'TFPGList<LongInt>[41, 42]',
    Ages: "TFPGMap<AnsiString,LongInt>['Ida': 27]",
    Stock: "TDictionary<AnsiString,LongInt>['figs': 3]",
  });
  expectValues({
    nAME: "'Zoë'",
    'Base.Fee': '30',
    'Base.Last': '9',
    'Base.Third': '2.3333',
    'Base.Price': '19.99',
    'Priced.Price': '19.99',
    'Priced.ClassName': "'TRushOrder'",
    'Self[1]': '9',
    'Sizes[0]': '7',
    First: '7',
    Across: '6',
    'Given.Left': '8',
    'Base.FHours': '3',
    'TOrder.Made': '5',
    Limit: '12',
    Greeting: "'good day'",
    Stoned: '[Damson]',
    Typed: '5',
    Level: '2',
    'Twin.Level': '1',
    'Bare1.Depth': '1',
    'Bare2.Depth': '2',
    'Twin.RandSeed': '3',
    Secret: "'psst'",
    'Lines.Count': '2',
    'Lines[1]': "'cd'",
    'Lines.Objects[1].Name': "'other'",
    'TOrder(Owned[0]).Name': "'other'",
    'Numbers.Items[0] + Numbers.Last': '83',
    "Ages['Ida'] * Stock['figs']": '81',
    'Orders[0].FNext = Self': 'True',
    'Base is TRushOrder': 'True',
    'Other is TRushOrder': 'False',
    'Fruit in Stoned + [Medlar]': 'True',
    'Length(FName)': '4',
    'Long[4999..5000]': "'xx'",
    'Jagged[1, 1]': '3',
    'Grid[2, Damson] div 2 mod $A': '1',
    'Ref^.Tag + Short + Letter': "'onebriefq'",
    "Moment > '2024-03-01'": 'False',
    'Debt * 3': '-0.15',
    'TFruit(Ord(Fruit) + 1)': 'Damson',
    "Any = 'held'": 'True',
    'High(Open)': '2',
    'Byte(300)': '44',
    "Chars < 'zest'": 'True',
    'Copy(Short, 2, 3)': "'rie'",
    "(None <> nil) and (None.ClassName = 'x')": 'False',
    'not (Total = 5)': 'True',
    '7 / 2': '3.5',
  });
  expectValues({ Count: '4', Title: "'old'" }, { frame: 1 });
  const refusals = {
    Sum: 'wrong-kind',
    'Gone.ClassName': 'out-of-range',
    'None.ClassName': 'out-of-range',
    Unused: 'not-found',
    RandSeed: 'not-found',
    Plian: 'not-found',
    'Base.Nme': 'not-found',
    'Jagged[2]': 'out-of-range',
    'Lines[-1]': 'out-of-range',
    'TRushOrder(Other).FHours': 'out-of-range',
    'Total div 0': 'out-of-range',
    'Total := 1': 'bad-argument',
    'Total == 4': 'bad-argument',
    '1; Halt': 'bad-argument',
    '$_shell("true")': 'bad-argument',
    'Total\nshell true': 'bad-argument',
    "Total = 'x'": 'wrong-kind',
    'Lines.Add(Plain)': 'wrong-kind',
  };
  for (const [expression, code] of Object.entries(refusals))
    expect(debug('inspect', { expressions: [expression] }), expression).toMatchObject({ code });
  // Neither the getter nor a comparison has changed anything.
  expectValues({ Made: '5', Total: '4', 'Lines.Count': '2' });

  const nested = expectStop('continue', {}, 'inner');
  expect(nested).toContain('Stones = [Damson]\nSelf = TRushOrder(');
  expect(nested).toMatch(/^Total = 4\nPlain = .*$(?!\n)/m);
  expectValues({ Step: '1', Raw: '<untyped>', Total: '4', Short: "'brief'", FHours: '3', 'Self.Name': "'Zoë'" });
  const stepped = debug('over').text;
  expect(stepped).toMatch(/^Total = 13\n.*\nAs before: Self$/m);
  expectStop('continue', {}, 'with');
  expectValues({ FName: "'other'", 'Self.FName': "'Zoë'", FHours: '3' });
  expect(expectStop('continue', { expressions: ['Trouble'] }, 'handler')).toMatch(
    /^Trouble = EConvertError\(Message: .*invalid integer'\)$/m,
  );

  const changes = {
    Fruit: 'Damson',
    Debt: '12.5',
    Third: '-1.75',
    'Bits.Grade': '2',
    Short: "'abc'",
    Wide: "'ü'",
    Fruits: '[Medlar]',
    Name: "'Renée'",
    Caption: "'older'",
  };
  for (const [variable, value] of Object.entries(changes))
    expect(debug('set', { variable, value }).text).toContain(`${variable} = ${value} (was `);
  const wrong = [
    ['FHours', '300', 'out-of-range'],
    ['Short', 'Long', 'out-of-range'],
    ['Total', "'x'", 'wrong-kind'],
    ['Limit', '1', 'wrong-kind'],
  ];
  for (const [variable, value, code] of wrong)
    expect(debug('set', { variable, value }), variable).toMatchObject({ code });
  expect(debug('inspect', { show: 'registers' }).text).toMatch(/\b(r?sp|esp)=0x[\da-f]+/);
  expect(debug('inspect', { show: 'disassembly' }).text).toContain(`; line ${at('handler').line}`);
  expect(debug('continue').text).toBe(
    'The program exited with code 0.\nOutput:\nDamson 12.50 -1.75 2 abc 1 TRUE Renée\n13 older 5',
  );
});
