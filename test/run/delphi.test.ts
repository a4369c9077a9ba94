// `test` on DUnitX and DUnit projects. Neither framework runs here: stand-in programs give reports in their shapes.
import fs from 'node:fs';
import path from 'node:path';
import { expect, type TestContext, test } from 'vitest';
import { delphiProject, needFpc, project, standInStudio } from '../build/support.ts';
import { type Files, tempFolder } from '../support/folder.ts';
import { unit } from '../support/sources.ts';
import { placesIn } from './support.ts';

/** A workspace whose build makes a shell script, which is given anew with each call. */
function scripted(context: TestContext, files: Files) {
  const folder = tempFolder();
  const [builder, program] = [path.join(folder, 'build'), path.join(folder, 'program')];
  const copy = `for a; do case $a in /p:DCC_ExeOutput=*) cp "${program}" "\${a#*=}/Tests.exe";; esac; done`;
  fs.writeFileSync(builder, `#!/bin/sh\n${copy}\n`, { mode: 0o755 });
  const space = project(files, { env: standInStudio(context, '', builder) });
  const run = (script: string, input: object = {}) => {
    fs.writeFileSync(program, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    const [answer] = space.askAll('test', [input]);
    return { ...answer, places: placesIn(files, space.root, answer) };
  };
  return { folder, run };
}

const print = (text: string, where = '') => `cat ${where} <<'END'\n${text.replaceAll('\n', '\r\n')}\r\nEND\n`;

const ORDERS = unit(
  'Shop.OrderTests',
  `uses DUnitX.TestFramework;
type
  TBase = class
    [Test] procedure Saves;
  end;
  [TestFixture] TOrderTests = class(TBase)
    [Test] procedure Totals;
    [TestCase('Big', '1,2')] procedure Adds(A, B: Integer);
    [Test] [Ignore] procedure Later;
  end;`,
  `procedure TBase.Saves;\nbegin\nend;\nprocedure TOrderTests.Totals;\nbegin\n  Assert.Fail;\nend;
procedure TOrderTests.Adds(A, B: Integer);\nbegin\nend;\nprocedure TOrderTests.Later;\nbegin\nend;`,
);
const DUNITX = {
  'Tests.dproj': delphiProject('Tests.dpr'),
  'Tests.dpr':
    'program Tests;\nuses DUnitX.TestFramework, Shop.OrderTests, Taxes;\nbegin\n  TDUnitX.CreateRunner.Execute;\nend.\n',
  'Shop.OrderTests.pas': ORDERS,
  'Taxes.pas': unit(
    'Taxes',
    "uses DUnitX.TestFramework;\ntype [TestFixture('Duties')] TTaxTests = class [Test] procedure Rounds; end;",
    'procedure TTaxTests.Rounds;\nbegin\nend;',
  ),
  'bin/dunitx-results.xml': '<test-results><test-case name="Stale" result="Success"/></test-results>',
};
const TRACE_LINE = ORDERS.split('\n').indexOf('  Assert.Fail;') + 1;

const suite = (type: string, name: string, ...inside: string[]) =>
  `<test-suite type="${type}" name="${name}" executed="true">\n<results>\n${inside.join('\n')}\n</results>\n</test-suite>`;
const failed = (name: string, result: string, text: string, trace = '') =>
  `<test-case name="${name}" result="${result}" success="False" >\n<failure>\n<message>\n<![CDATA[ ${text} ]]>\n</message>
<stack-trace>\n<![CDATA[ ${trace} ]]>\n</stack-trace>\n</failure>\n</test-case>`;
const nunit = (failures: number, ...inside: string[]) =>
  `\ufeff<?xml version="1.0" encoding="UTF-8" standalone="yes" ?>
<test-results name="C:\\R&D\\Tests.exe" errors="0" failures="${failures}">\n${suite('Assembly', 'Tests.exe', ...inside)}\n</test-results>`;
const PASSED = '<test-case name="Adds.Small" executed="True" result="Success" success="True" />';
const REPORT = nunit(
  3,
  suite(
    'Namespace',
    'OrderTests',
    suite(
      'Fixture',
      'TOrderTests',
      PASSED,
      failed('Adds.Big', 'Failure', 'Expected [3] but got [<4 & größer>]'),
      failed('Saves', 'Error', 'Disk full'),
      failed(
        'Totals',
        'Failure',
        'Off',
        `[00401000] Tests.Tests (Line 4, "Tests.dpr")\n[0054F0A3] Totals (Line ${TRACE_LINE}, "Shop.OrderTests.pas" + 1) + $C`,
      ),
      '<test-case name="Later" executed="False" result="Ignored"><reason><message>later</message></reason></test-case>',
    ),
  ),
  suite('Fixture', 'Duties', failed('Rounds', 'Failure', 'Half')),
);
const writes = (report: string) => print(report, `>"\${1#--xmlfile:}"`);

test("DUnitX: the NUnit logger's report", (context) => {
  const { folder, run } = scripted(context, DUNITX);
  const all = run(`${writes(REPORT)}echo 'Tests Found   : 9'; read pause; exit 1`);
  expect(all.text).toMatch(
    /^Tests \(DUnitX\): 1 passed, 4 failed, 1 ignored;.*Adds.Big \d+: Expected \[3\] but got \[<4 & größer>\]/s,
  );
  expect(all.places).toEqual([
    'failed: procedure TOrderTests.Adds(A, B: Integer);',
    'error: procedure TBase.Saves;',
    'failed: Assert.Fail;',
    'failed: procedure TTaxTests.Rounds;',
  ]);

  const list = path.join(folder, 'list');
  const narrowed = (filter: string) => {
    const { places } = run(`cp "\${2#--runlist:}" "${list}"\n${writes(REPORT)}`, { filter });
    return [fs.readFileSync(list, 'utf8').trim().split('\r\n'), places.length];
  };
  expect(['adds', 'TOrderTests', 'TTaxTests.Rounds'].map(narrowed)).toEqual([
    [['Shop.OrderTests.TOrderTests.Adds', 'Adds'], 1],
    [['Shop.OrderTests.TOrderTests'], 3],
    [['Taxes'], 1],
  ]);
  expect(run(writes(REPORT), { filter: 'Adds.Small' }).text).toMatch(
    /1 passed, 0 failed.*outside the filter, and 4 failed/s,
  );
  expect(run(writes(REPORT), { filter: 'Totls' })).toMatchObject({
    code: 'not-found',
    text: expect.stringContaining('Totals'),
  });
  const beside = print(nunit(0, suite('Fixture', 'TOrderTests', PASSED)), '>"$(dirname "$0")/dunitx-results.xml"');
  expect(run(beside).text).toContain('1 passed, 0 failed');
});

test('DUnitX: without a whole report nothing has passed', (context) => {
  const { run } = scripted(context, DUNITX);
  const started = print('   Test : Shop.OrderTests.TOrderTests.Totals\n   Test : Shop.OrderTests.TOrderTests.Adds.Big');
  const answers = [
    run('exit 0'),
    run(writes(REPORT.slice(0, 700))),
    run(writes(nunit(1, suite('Fixture', 'TOrderTests', PASSED)))),
    run(`${writes(nunit(0, suite('Fixture', 'TOrderTests', PASSED)))}exit 217`),
    run(`${started}exit 3`),
    run(`${started}sleep 280`, { timeout: 2 }),
    run(writes(nunit(0))),
    run(`${writes('')}echo 'ENoTestsRegistered: No Test Fixtures found'`),
  ];
  expect(answers.flatMap(({ places }) => places)).toEqual([
    'no-report: program Tests;',
    ...Array(3).fill('crash: program Tests;'),
    'crash: procedure TOrderTests.Adds(A, B: Integer);',
    'hang: procedure TOrderTests.Adds(A, B: Integer);',
    ...Array(2).fill('no-tests: program Tests;'),
  ]);
  expect(answers[0].text).toContain('Add TDUnitXXMLNUnitFileLogger');
});

test("DUnitX: the console logger's summary, where there is no other", (context) => {
  const counts =
    'Tests Found   : 4\nTests Ignored : 1\nTests Passed  : 1\nTests Leaked  : 0\nTests Failed  : 1\nTests Errored : 1';
  const lists = `Failing Tests\n\n  Shop.OrderTests.TOrderTests.Adds.Big\n  Message: Expected 3\nbut got 4\n\n
Tests With Errors\n\n  Taxes.Duties.Rounds  Message: Division by zero\n`;
  const { text, places } = scripted(context, DUNITX).run(print(`.F.E\n\n\x1b[1;37m${counts}\n\n${lists}`));
  expect(text).toMatch(/1 passed, 2 failed, 1 ignored;.*Expected 3 but got 4/s);
  expect(places).toEqual(['failed: procedure TOrderTests.Adds(A, B: Integer);', 'error: procedure TTaxTests.Rounds;']);
});

const SUMS = unit(
  'Sums',
  `uses TestFramework;
type
  TSums = class(TTestCase) published procedure Adds; procedure Empty; end;
  TLists = class(TTestCase) published procedure Empty; procedure Grows; end;`,
  ['TSums.Adds', 'TSums.Empty', 'TLists.Empty', 'TLists.Grows']
    .map((name) => `procedure ${name};\nbegin\nend;`)
    .join('\n'),
);
const item = (number: number, name: string, exception: string, text: string) =>
  `  ${number}) ${name}: ${exception}\n     at $0051A2B0\n      "${text}"`;

test("DUnit: the text runner's report, in English and translated", (context) => {
  const { run } = scripted(context, {
    'Tests.dproj': delphiProject('Tests.dpr'),
    'Tests.dpr': 'program Tests;\nuses DUnitTestRunner, Sums;\nbegin\n  RunRegisteredTests;\nend.\n',
    'Sums.pas': SUMS,
  });
  const english = print(`\nDUnit / Testing\n.F.E..\nTime: 0:00:00.15\n\nFAILURES!!!\nTest Results:
Run:             4\nFailures:        1\nErrors:          1\nThere was 1 error:\n${item(1, 'Empty', 'EListError', 'No "item"')}\n
There was 1 failure:\n${item(1, 'Adds', 'ETestFailure', 'expected: <3>\nbut was: <2>')}\n\nPress <RETURN> to continue.`);
  const all = run(`${english}exit 2`);
  expect(all.text).toMatch(
    /^Tests \(DUnit\): 2 passed, 2 failed;.*EListError: No "item" \[or the 1 test of that name at line \d+\]/s,
  );
  expect(all.text).toContain('expected: <3> but was: <2>\n');
  expect(all.places).toEqual(['error: procedure TSums.Empty;', 'failed: procedure TSums.Adds;']);
  expect(run(english, { filter: 'TSums.Adds' }).places).toEqual(['failed: procedure TSums.Adds;']);
  expect(run(english, { filter: 'Grws' })).toMatchObject({ code: 'not-found', text: expect.stringContaining('Grows') });

  const german = print(`DUnit / Testen\nZeit: 0:00:00.3\n\nFEHLSCHLÄGE!!!\nTestergebnisse:\nLauf:             4
Fehlschläge:        1\nFehler:          0\n1 Fehlschlag aufgetreten:\n${item(1, '[Sums] TLists.Empty', 'ETestFailure', 'leer')}`);
  expect(run(german).places).toEqual(['failed: procedure TLists.Empty;']);
  const passed = (count: number) => print(`DUnit / Testing\n....\nTime: 0:00:00.0\n\nOK: ${count} tests`);
  expect(run(passed(4))).toMatchObject({ rows: [], text: expect.stringContaining('4 passed, 0 failed') });
  expect([passed(0), print('DUnit / Testing\n..'), 'echo OK: 4 tests'].flatMap((script) => run(script).places)).toEqual(
    ['no-tests: program Tests;', 'crash: program Tests;', 'no-report: program Tests;'],
  );
});

test('DUnit: MSBuild builds a console program, with the text runner in the place of the GUI runner', (context) => {
  needFpc(context);
  const runner = (name: string, body: string) =>
    unit(name, 'procedure RunRegisteredTests;', `procedure RunRegisteredTests;\nbegin\n${body}\nend;`);
  const count = '{$IFDEF CONSOLE_TESTRUNNER}1 +{$ENDIF} {$IFDEF TESTINSIGHT}10 +{$ENDIF} {$IFDEF CHECKED}100{$ENDIF}';
  const files = {
    'Tests.dproj': delphiProject(
      'Tests.dpr',
      '<DCC_Define>TESTINSIGHT</DCC_Define><DCC_UnitSearchPath>dunit</DCC_UnitSearchPath>',
    ),
    'Tests.dpr': 'program Tests;\nuses GuiTestRunner;\nbegin\n  GUITestRunner.RunRegisteredTests;\nend.\n',
    'dunit/GuiTestRunner.pas': runner('GuiTestRunner', 'Halt(9);'),
    'dunit/TextTestRunner.pas': runner('TextTestRunner', `Writeln('Time: 0:00:00.0'#10#10'OK: ', ${count}, ' tests');`),
  };
  const [{ text }] = project(files, { env: standInStudio(context) }).askAll('test', [{}]);
  expect(text).toMatch(/101 passed.*text runner stood in/s);
});
