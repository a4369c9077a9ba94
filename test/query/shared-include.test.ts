// One text that is compiled into several units.
import { expect, test } from 'vitest';
import { linesOf, workspace } from '../support/pasgraph.ts';
import { unit } from '../support/sources.ts';

test('a call inside it has one definition, which names its twin', () => {
  const { ask } = workspace({
    'Both.dpr': 'program Both;\nuses Left, Right;\nbegin end.\n',
    'Left.pas': unit('Left', '', '{$I Steps.inc}'),
    'Right.pas': unit('Right', '', '{$I Steps.inc}'),
    'Steps.inc': 'procedure Step; begin end;\nprocedure Walk; begin Step; end;\n',
  });
  const answer = ask('definition', { file: 'Steps.inc', line: 2, name: 'Step' });
  expect(answer.rows.map(({ role }) => role)).toEqual(['declaration', 'implementation']);
  expect(linesOf(answer)).toEqual(['Steps.inc:1', 'Steps.inc:1']);
  expect(answer.text).toContain('also declares Right.Step');
});
