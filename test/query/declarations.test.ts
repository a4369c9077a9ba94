// What the cases cannot say about status, diagnostics, source, outline and members: sizes, bytes and a live server.
import { expect, test } from 'vitest';
import { connect } from '../support/client.ts';
import { linesOf, workspace } from '../support/pasgraph.ts';

/** About 8,000 tokens. */
const MAX_LENGTH = 28_000;

const numbered = (count: number, line: (n: number) => string) =>
  Array.from({ length: count }, (_, i) => line(i + 1)).join('\n');
const program = (uses: string) => `program App;\nuses ${uses};\nbegin\nend.\n`;
const unit = (name: string, declarations: string, bodies = '') =>
  `unit ${name};\ninterface\n${declarations}\nimplementation\n${bodies}\nend.\n`;

test('source cuts a long routine, and the lines that it names give the rest', () => {
  const statements = numbered(2000, (n) => `  Writeln('step ${n}');`);
  const { ask } = workspace({
    'App.dpr': program('Long'),
    'Long.pas': unit('Long', '', `procedure March;\nbegin\n${statements}\nend;`),
  });
  const steps: number[] = [];
  let calls = 0;
  for (let input = { symbol: 'March' }; input; calls++) {
    const { text } = ask('source', input);
    expect(text.length).toBeLessThan(MAX_LENGTH);
    steps.push(...[...text.matchAll(/step (\d+)/g)].map((match) => Number(match[1])));
    input = JSON.parse(/go on with (.*)$/.exec(text)?.[1] ?? 'null');
  }
  expect(calls).toBeGreaterThan(1);
  expect(steps).toEqual(Array.from({ length: 2000 }, (_, i) => i + 1));
});

test('source keeps tabs, and lets no control character through', () => {
  const { ask } = workspace({
    'App.dpr': program('Odd'),
    'Odd.pas': unit('Odd', '', "procedure Ring;\nbegin\n\tWriteln('\u001b[2J\u2028x');\nend;"),
  });
  expect(ask('source', { symbol: 'Ring' }).text).toContain("7 \tWriteln('\ufffd[2J\ufffdx');");
});

test('a huge class keeps its public members in the outline, and lines or members give the others', () => {
  const fields = numbered(3000, (n) => `  FSecret${n}: Integer;`);
  const { askAll } = workspace({
    'App.dpr': program('Huge'),
    'Huge.pas': unit('Huge', `type TVault = class\nprivate\n${fields}\npublic\n  Handle: Integer;\nend;`),
  });
  const [whole, part, all, matched] = askAll([
    ['outline', { unit: 'Huge' }],
    ['outline', { unit: 'Huge', lines: '5-6' }],
    ['members', { symbol: 'TVault' }],
    ['members', { symbol: 'TVault', match: 'FSecret3000' }],
  ]);
  expect(whole.text).toContain('1 of 3001 members shown');
  expect(whole.text).toContain('3006 Handle');
  expect(whole.total).toBe(3002);
  expect(linesOf(part)).toEqual(['Huge.pas:3', 'Huge.pas:5', 'Huge.pas:6']);
  expect(all.text.length).toBeLessThan(MAX_LENGTH);
  expect(all.text).toContain(`${all.total - all.rows.length} more cut`);
  expect(matched.text).toContain('3004 FSecret3000: Integer');
});

test('diagnostics names bytes that do not decode, and a file that was refused', () => {
  const text = unit('Menu', "const Dish = 'cr\u00e8me';");
  const { ask } = workspace({
    'App.dpr': program('Menu, Blob'),
    'Menu.pas': Buffer.concat([Buffer.from([0xef, 0xbb, 0xbf]), Buffer.from(text, 'latin1')]),
    'Blob.pas': Buffer.from(Array.from({ length: 600 }, (_, i) => (i % 7) + 1)),
  });
  const { rows, text: answer } = ask('diagnostics');
  expect(rows).toMatchObject([
    { file: 'Blob.pas', line: 1, column: 1, role: 'warning', rule: 'refused' },
    { file: 'Menu.pas', line: 3, column: 17, role: 'warning', rule: 'encoding' },
  ]);
  expect(answer).toContain('not valid utf-8');
  expect(ask('status').text).toContain('Files refused (1): Blob.pas');
});

test('status stays short with many members and missing units, the most used first', () => {
  const programs = Array.from({ length: 60 }, (_, n) => [
    `app${n}/App${n}.dpr`,
    `program App${n};\nuses Absent${n}, Wanted;\nbegin\nend.\n`,
  ]);
  const [short, long] = workspace(Object.fromEntries(programs)).askAll([['status'], ['status', { limit: 100 }]]);
  expect(short.text).toContain('60 members');
  expect(short.text).toMatch(/Missing units \(61\): Wanted ×60, .* and 53 more/);
  expect(short.text.length).toBeLessThan(1500);
  expect(long.text).toContain('Absent59');
});

test('status counts the bound identifiers, and says why there is no project', () => {
  const { ask } = workspace({
    'App.dpr': 'program App;\nuses Absent;\nvar A: Integer;\nbegin\n  A := A + A + Unseen;\nend.\n',
  });
  expect(ask('status').text).toContain('75.0 % of 4 identifiers');
  expect(workspace({}).ask('status').text).toContain('No Pascal project was found');
});

const longUnits = (count: number) => {
  const names = Array.from({ length: count }, (_, n) => `Part${n}`);
  const body = `procedure Run;\nvar A: Integer;\nbegin\n${numbered(2500, (n) => `  A := A + ${n};`)}\nend;`;
  const files = Object.fromEntries(names.map((name) => [`${name}.pas`, unit(name, '', body)]));
  return workspace({ ...files, 'App.dpr': program(names.join(', ')) });
};

test('a single status binds no large workspace and says so, and gives the shares after index', () => {
  const space = longUnits(7);
  space.write({ 'Part0.pas': unit('Part0', '{$IFDEF LOUD}\nconst Tone = 2;\n{$ENDIF}') });
  const before = space.ask('status').text;
  expect(before).toMatch(/Bound so far: 0 of 8 own units.*partial.*not measured.*pasgraph index/);
  expect(before).not.toContain('%');
  expect(space.command(['index']).stdout).toContain('Other configurations are not measured yet');
  expect(space.ask('status').text).toMatch(/100\.0 % of 30000 identifiers.*Some configuration compiles 100\.0 %/s);
});

test('a client gets a status that is whole or says that it is partial, and in the end a whole one', async () => {
  const { ask } = await connect(longUnits(40));
  let { text } = await ask('status');
  while (!text.includes('all own units are bound')) {
    expect(text).toMatch(/Still (loading|binding).*partial/);
    ({ text } = await ask('status'));
  }
  expect(text).toContain('100.0 % of 200000 identifiers');
});
