// The runner must be able to fail: each kind of check is given one wrong expectation.
import path from 'node:path';
import { expect, test } from 'vitest';
import { faultsOfCase } from '../support/case-checks.ts';
import { tempFolder } from '../support/folder.ts';
import { needFreePascal } from '../support/free-pascal.ts';

function faultsOf(statements: string, rest = '') {
  const text = `-- App.dpr --\nprogram App;\n{=head}var {#a}A, {#b+}B: Integer;\nbegin\n${statements}\nend.\n${rest}`;
  return faultsOfCase(path.join(tempFolder({ 'one.case': text }), 'one.case'));
}

test('markers catch a use that is unmarked, marked wrongly, or bound where it must not be', () => {
  expect(faultsOf('{@a}A := B;')).toEqual([]);
  expect(faultsOf('A := 1;')).toEqual([expect.stringMatching(/^references .*extra App.dpr:4:1$/)]);
  expect(faultsOf('{@a}B := 1;')).toEqual([
    expect.stringMatching(/^references .*missing App.dpr:4:5$/),
    expect.stringMatching(/^definition .*missing App.dpr:2:16; extra App.dpr:2:24$/),
  ]);
  expect(faultsOf('{@?}B := 1;')).toEqual([expect.stringMatching(/^definition .*extra/)]);
});

test('each expectation of a call can fail', () => {
  const wrong = [
    ['references {"symbol":"B"} => {"rows":[],"has":["B"]}', 'extra App.dpr:4'],
    ['references {"symbol":"B"} => {"including":["head"]}', 'missing App.dpr:2'],
    ['references {"symbol":"B"} => {"excluding":["App.dpr:4"],"has":["B"]}', 'extra App.dpr:4'],
    ['references {"symbol":"B"} => {"where":{"role":"read"},"rows":["App.dpr:4"]}', 'missing App.dpr:4'],
    ['references {"symbol":"B"} => {"has":["zebra"],"lacks":["APP.dpr"]}', 'does not say zebra; says APP.dpr'],
    ['references {"symbol":"B"} => {"error":"not-found"}', 'no error'],
    ['references {"symbol":"Zebra"} => {"has":["Zebra"]}', 'error not-found: '],
    ['references {"symbol":"Zebra"} => {"error":"ambiguous"}', 'error not-found: '],
    ['references {"symbol":"Zebra"} => {"mayRefuse":"ambiguous","has":["Zebra"]}', 'error not-found: '],
    ['zebra {} => {"error":"bad-argument"}', 'Unknown tool'],
  ];
  const calls = wrong.map(([call]) => call).join('\n');
  expect(faultsOf('B := 1;', `-- calls --\n${calls}\n-- after: App.dpr --\nother\n`)).toEqual(
    [...wrong.map(([, fault]) => fault), 'other bytes'].map((fault) => expect.stringContaining(fault)),
  );
});

test('phrases and builds can fail', (context) => {
  needFreePascal(context);
  const rest = '-- holds: App.dpr --\nWriteln( 1 )\nzebra\n-- lacks: App.dpr --\nWriteln\n-- builds --\nApp.dpr => 2\n';
  expect(faultsOf('Writeln(1);', rest)).toEqual(['App.dpr lacks zebra', 'App.dpr holds Writeln', 'App.dpr gives "1"']);
});

test.each([
  ['{"hass":["x"]}', 'unknown expectation hass'],
  ['{"error":true}', 'by its code'],
  ['{}', 'an empty answer would pass'],
  ['{"rows":[],"excluding":["head"],"lacks":["x"]}', 'an empty answer would pass'],
])('the expectation %s is refused', (expected, cause) => {
  expect(() => faultsOf('', `-- calls --\nstatus {} => ${expected}\n`)).toThrow(cause);
});
