// A project's ProjectVersion only says which Delphi saved it last.
import { expect, test } from 'vitest';
import { workspace } from '../support/pasgraph.ts';
import { dproj, unit } from '../support/sources.ts';

const FILES = {
  'Old.dproj': dproj('Old.dpr', { ProjectVersion: '18.8' }),
  'Old.dpr': 'program Old;\nuses Kit;\nbegin\n  Writeln(Modern);\n  Writeln(Misspelt);\nend.\n',
  'New.dproj': dproj('New.dpr', { ProjectVersion: '20.1' }),
  'New.dpr': 'program New;\nuses Kit;\nbegin Writeln(Modern); end.\n',
  'Kit.pas': unit('Kit', '{$IF CompilerVersion >= 34} const Modern = 1; {$IFEND}'),
};

function rolesByLine(options: string[]) {
  const { rows } = workspace(FILES, options).ask('diagnostics');
  return Object.fromEntries(rows.map(({ line, role }) => [line, role]));
}

test('a name that a newer Delphi would have is a warning', () => {
  expect(rolesByLine([])).toEqual({ 4: 'warning', 5: 'error' });
});

test('it is an error once the version is given', () => {
  expect(rolesByLine(['--studio', '20.0', '--project', 'Old.dproj'])).toEqual({ 4: 'error', 5: 'error' });
});
