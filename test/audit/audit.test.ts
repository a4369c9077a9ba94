// Each part of the audit passes a sound pasgraph, and each of its checks fails one that is made faulty.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../support/folder.ts';
import { jsonLines } from '../support/pasgraph.ts';
import { runAudit } from './stand-in.ts';

const hasCompiler = spawnSync('fpc', ['-iTP', '-iTO'], { encoding: 'utf8' }).stdout?.trim() === 'x86_64 linux';

// Columns differ from bytes in both files: one is UTF-8 with a BOM, the other in a code page.
const SHOP = {
  'shop/args.txt': 'shop.lpr\n-MObjFPC\n-Fusrc\n',
  'shop/shop.lpr': `\ufeffprogram shop;
uses Spare, Orders;
var Order: TOrder;
begin
  { 🛒 é } Order := TOrder.Create;
  Order.Add(2);
  Order.Add('two');
end.
`,
  'shop/src/spare.pas': 'unit Spare;\ninterface\nimplementation\nend.\n',
  'shop/src/money.pas': 'unit Money;\ninterface\ntype TMoney = Integer;\nimplementation\nend.\n',
  'shop/src/orders.pas': Buffer.from(
    `unit Orders;
interface
uses
  Spare,
  Money;
type
  TOrder = class;
  TOrder = class
    Total: TMoney;
    procedure Add(Amount: Integer);
    procedure Add(const Text: string);
    property Due: TMoney read Total;
  end;
  TRushOrder = class(TOrder)
    property Due;
  end;
implementation
procedure TOrder.Add(Amount: Integer);
var Sum, Old: Integer;
begin
  { é } Old := Total; Sum := Old + Amount;
  Total := Sum;
end;
procedure TOrder.Add(const Text: string);
begin
  Add(Length(Text));
end;
end.
`.replaceAll('\n', '\r\n'),
    'latin1',
  ),
};

async function audit(part: string, faults?: string, words: string[] = [], files = {}) {
  const lab = tempFolder({ ...SHOP, ...files });
  const cwd = part === 'branches' ? lab : undefined;
  const { status, stdout, stderr } = await runAudit([part, 'shop', '--lab', lab, ...words], { faults, cwd });
  const report = path.join(lab, 'reports', `${part}-shop.jsonl`);
  const records = fs.existsSync(report) ? jsonLines(fs.readFileSync(report, 'utf8')) : [];
  return { status, output: stdout + stderr, records, faults: records.flatMap((record) => record.fault ?? []) };
}

describe.skipIf(!hasCompiler)('with Free Pascal for x86_64 Linux', () => {
  test.for([
    ['calls', /100.00 % of 3 calls/],
    ['sample', /Faults: 0/],
    ['references', /[1-9]\d* symbols renamed .* 0 failed/],
    ['renames', /to a fresh name [1-9]\d* planned, 0 failed/],
    ['unused-uses', /1 entries removed from 1 files, 0 failed/],
  ] as const)('%s passes a sound pasgraph', async ([part, summary]) => {
    // One goes without the stand-in, and so starts the built program.
    const { status, output } = await audit(part, part === 'calls' ? undefined : 'none');
    expect(output).toMatch(summary);
    expect(status, output).toBe(0);
  });

  test.for([
    ['calls', 'wrong definition', ['threshold']],
    [
      'sample',
      'stray reference, wrong total, long answer, own fault, refusal',
      ['definition', 'callers', 'callees', 'total', 'cap', 'broken', 'accepted'],
    ],
    ['sample', 'missed caller, missed callee', ['header', 'callers', 'callees']],
    ['references', 'missed reference', ['compile']],
    ['renames', 'missed edit', ['compile', 'empty plan']],
    ['renames', 'unseen collision', ['compile']],
    ['unused-uses', 'needed entry', ['compile']],
  ] as const)('%s finds: %s', async ([part, fault, checks]) => {
    const { status, faults } = await audit(part, fault);
    expect(new Set(faults)).toEqual(new Set(checks));
    expect(status).toBe(1);
  });

  describe('with conditional code', () => {
    const files = {
      'shop/src/money.pas': `unit Money;
interface
type TMoney = Integer; TRate = Integer;
{$IFDEF TRACE} var Last: TMoney; {$ENDIF}
{$IFDEF WINDOWS} var Rate: TRate; {$ENDIF}
{$IFDEF OUTDATED} var Lost: TGone; {$ENDIF}
implementation
end.
`,
    };

    test('conditions passes a sound pasgraph', async () => {
      const { status, output, records } = await audit('conditions', 'none', [], files);
      expect(output).toMatch(/[2-9] made, 0 failed, 0 refused because of a branch/);
      expect(records.flatMap(({ configuration }) => configuration?.defines.join() ?? [])).toEqual([
        '',
        'TRACE',
        '',
        'TRACE',
      ]);
      expect(status, output).toBe(0);
    });

    test('conditions finds a rename that passes over a branch, of a define or of Win64', async () => {
      // With this seed both types get a fresh name.
      const { records } = await audit('conditions', 'missed branch', ['--seed', 'b'], files);
      expect(records.flatMap(({ message }) => message ?? [])).toEqual(
        expect.arrayContaining([
          expect.stringMatching(/^type TMoney.*\nLinux with 1 defines/),
          expect.stringMatching(/^type TRate.*\nWin64/),
        ]),
      );
    });

    test('conditions finds too many refusals because of a branch', async () => {
      const { status, faults } = await audit('conditions', 'refusal for a branch', [], files);
      expect([status, faults]).toEqual([1, ['nothing planned', 'threshold']]);
    });

    test.for([
      ['none', '83.3 % of 6 identifiers', 'is not declared 1'],
      ['unbound name', '0.0 % of 6 identifiers', 'it is unknown 6'],
    ])('branches sorts the identifiers, with the fault: %s', async ([fault, share, rest]) => {
      const { output, faults } = await audit('branches', fault, [], files);
      expect(output).toContain(share);
      expect(output).toContain(rest);
      expect(faults).toEqual(['threshold']);
    });
  });

  describe('refactorings', () => {
    const words = ['--kinds', 'signature,delete', '--count', '2'];
    const files = {
      'shop/src/money.pas':
        'unit Money;\ninterface\ntype TMoney = Integer;\nconst Tax = 1; Tip = 2;\nimplementation\nend.\n',
    };
    const runner = `program testrunner;
uses Orders;
var Order: TOrder;
begin
  Order := TOrder.Create;
  Order.Add(2);
  Writeln('Number of run tests: 1', LineEnding, 'Number of errors: 0');
  Writeln('Number of failures: ', Ord(Order.Total <> 2));
end.
`;
    const tested = { ...files, 'shop/src/testrunner.pp': runner };

    test('passes a sound pasgraph, and runs the tests', async () => {
      const { status, output } = await audit('refactorings', 'none', words, tested);
      expect(output).toMatch(/signature: 2 of 2 carried out .*delete: [12] of 2 .* 0 failed.*each with its 1 tests/s);
      expect(status, output).toBe(0);
    });

    test.for([
      ['broken refactoring', /Identifier not found/],
      ['wrong refactoring', /The tests fail/],
    ] as const)('finds: %s', async ([fault, message]) => {
      const { status, records } = await audit('refactorings', fault, ['--kinds', 'signature', '--count', '1'], tested);
      expect([status, records.flatMap((one) => one.message ?? [])]).toEqual([1, [expect.stringMatching(message)]]);
    });

    test('finds a refusal that writes, and too many refusals', async () => {
      const { faults } = await audit(
        'refactorings',
        'refused refactoring',
        ['--kinds', 'signature', '--count', '1'],
        files,
      );
      expect(faults).toEqual(['written', 'threshold']);
    });
  });

  describe('mistakes', () => {
    const words = ['--kinds', 'misspelt name,missing body,assigned parameter', '--count', '9'];

    test('passes a sound pasgraph, and records what fpc and pasgraph said', async () => {
      const { status, output, records } = await audit('mistakes', 'none', words);
      expect(output).toMatch(/([1-9]) of \1 that fpc rejects are reported .* 0 of [1-9] that it accepts/);
      expect(output).toMatch(/\| missing body +\| +2 \| +2 \|/);
      expect(records).toContainEqual(
        expect.objectContaining({
          kind: 'misspelt name',
          fpc: expect.objectContaining({ message: expect.stringContaining('not found') }),
          pasgraph: expect.stringContaining('undeclared-name'),
        }),
      );
      expect(status, output).toBe(0);
    });

    test.for([
      ['shifted error', 'other line', ['threshold']],
      ['made-up error', 'false error', ['false error']],
    ] as const)('finds: %s', async ([fault, result, checks]) => {
      const { status, faults, records } = await audit('mistakes', fault, words);
      expect(records).toContainEqual(expect.objectContaining({ result }));
      expect([status, new Set(faults)]).toEqual([1, new Set(checks)]);
    });

    test('names the kinds when it is given an unknown one', async () => {
      const { status, output } = await audit('mistakes', 'none', ['--kinds', 'typo']);
      expect([status, output]).toEqual([2, expect.stringMatching(/Unknown kind typo.*misspelt name/)]);
    });
  });

  test('a rename that fails is told from those that share its compile', async () => {
    const { records } = await audit('renames', 'missed uses entry');
    const messages = records.flatMap(({ message }) => message ?? []);
    expect(messages).not.toEqual([]);
    for (const message of messages) expect(message).toMatch(/^unit Orders [^;]*\n.*has been renamed/);
  });

  test.for(['crash', 'hang'])('sample records a %s and goes on', async (fault) => {
    const { status, records, faults } = await audit('sample', fault, fault === 'hang' ? ['--timeout', '3'] : []);
    const after = records.slice(records.findIndex(({ died }) => died === fault));
    expect(faults).toContain(fault);
    expect(after.some(({ isError }) => isError === false)).toBe(true);
    expect(status).toBe(1);
  });

  test('a corpus that does not compile is not held against pasgraph', async () => {
    const broken = { 'shop/src/orders.pas': 'unit Orders;\ninterface\nimplementation\nend.\n' };
    const { status, output } = await audit('renames', 'none', [], broken);
    expect(output).toContain('does not compile even unchanged');
    expect(status).toBe(2);
  });
});
