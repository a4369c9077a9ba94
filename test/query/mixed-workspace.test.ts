// A repository with projects for both compilers.
import { expect, test } from 'vitest';
import { needFreePascalSources } from '../support/free-pascal.ts';
import { linesOf, workspace } from '../support/pasgraph.ts';
import { unit } from '../support/sources.ts';

test("a library's name means that of the compiler which builds most own units", (context) => {
  needFreePascalSources(context);
  const program = (name: string, uses: string) =>
    `program ${name};\nuses ${uses};\nvar X: TObject;\nbegin FreeAndNil(X); end.\n`;
  const { ask } = workspace({
    'Main.dpr': program('Main', 'System.SysUtils, Parts'),
    'Parts.pas': unit('Parts'),
    'demo/demo.lpr': program('demo', 'SysUtils'),
  });
  expect(linesOf(ask('references', { symbol: 'FreeAndNil' }))).toEqual(['Main.dpr:4']);
});
