// Small FPCUnit projects.
import path from 'node:path';
import { lpi } from '../build/support.ts';
import type { Files } from '../support/folder.ts';
import type { Answer } from '../support/pasgraph.ts';

const CONSOLE_MAIN = `var Runner: TTestRunner;
begin
  Runner := TTestRunner.Create(nil);
  Runner.Initialize;
  Runner.Run;
  Runner.Free;`;

export function runner(name: string, uses: string, main = CONSOLE_MAIN, options = '', packages: string[] = []): Files {
  return {
    [`${name}.lpi`]: lpi(`${path.basename(name)}.lpr`, options, packages),
    [`${name}.lpr`]: `program ${path.basename(name)};\n{$mode objfpc}{$H+}\nuses ${uses};\n${main}\nend.\n`,
  };
}

/** A unit with one registered class, whose tests have these statements. */
export function testUnit(name: string, tests: Record<string, string>, uses = 'SysUtils', end = '') {
  const headers = Object.keys(tests).map((test) => `procedure ${test};`);
  const bodies = Object.entries(tests).map(([test, body]) => `procedure T${name}.${test};\nbegin\n  ${body};\nend;`);
  return `unit ${name};\n{$mode objfpc}{$H+}\ninterface\nuses fpcunit, testregistry, ${uses};
type T${name} = class(TTestCase) published ${headers.join(' ')} end;
implementation\n${bodies.join('\n')}\ninitialization\n  RegisterTest(T${name});\n${end}\nend.\n`;
}

/** `rule: the source line` of each row, without its indentation. */
export function placesIn(files: Files, root: string, { rows }: Answer) {
  return rows.map(({ rule, file, line }) => {
    const text = String(files[path.relative(root, file).replaceAll('\\', '/')]);
    return `${rule}: ${text.split(/\r?\n/)[line - 1].trim()}`;
  });
}
