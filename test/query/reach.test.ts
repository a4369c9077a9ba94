// What `status` says of other configurations is stored, and must follow the files.
import { expect, test } from 'vitest';
import { workspace } from '../support/pasgraph.ts';
import { unit } from '../support/sources.ts';

test('the share of lines that other configurations compile follows an edit of an include', () => {
  const space = workspace({
    'App.dpr': 'program App; uses Bell; begin end.',
    'Bell.pas': unit('Bell', '{$I Tones.inc}'),
    'Tones.inc': '{$IFDEF LOUD}\nconst Tone = 2;\n{$ENDIF}\n',
  });
  const reach = () => /^Some configuration.*/m.exec(space.command(['--call', 'status']).stdout)?.[0];
  const first = reach();
  expect(first).toMatch(/1 of them only another than the chosen one$/);
  expect(reach()).toBe(first);
  space.write({ 'Tones.inc': '{$IF False}\nconst Tone = 2;\n{$IFEND}\n' });
  expect(reach()).toContain('1 where no setting reaches it (Tones.inc:2)');
});
