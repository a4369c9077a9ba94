// --fail-on and --sarif: findings for a build.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { ENTRY, environment, workspace } from '../support/pasgraph.ts';
import { DOORBELL, unit } from '../support/sources.ts';

const withDoor = (declarations: string, body: string) =>
  workspace({
    ...DOORBELL,
    'Door.pas': unit('Door', `${declarations} procedure Knock;`, `procedure Knock; begin ${body} end;`),
  });

test('an error fails a build only on request, and the answer is printed all the same', () => {
  const { run } = withDoor('uses Bell;', 'Rang;');
  const plain = run(['--call', 'diagnostics']);
  expect(plain).toMatchObject({ status: 0, stdout: expect.stringContaining('Rang') });
  expect(run(['--call', 'diagnostics', '--fail-on', 'error'])).toEqual({ ...plain, status: 3 });
  expect(run(['--call', 'diagnostics', 'file=Bell.pas', '--fail-on', 'hint']).status).toBe(0);
  expect(run(['--call', 'diagnostics', 'file=Absent.pas', '--fail-on', 'error']).status).toBe(1);
});

test("lint's sure findings are warnings, and those with a caveat are hints", () => {
  const { command, write } = withDoor('uses Bell;', '');
  const codes = () =>
    ['error', 'warning', 'hint'].map(
      (least) => command(['--call', 'lint', 'rules=unused-uses', 'file=Door.pas', '--fail-on', least]).status,
    );
  expect(codes()).toEqual([0, 3, 3]);
  write({ 'lib/Bell.pas': unit('Bell', 'procedure Ring;', 'procedure Ring; begin end;\ninitialization Ring;') });
  expect(codes()).toEqual([0, 0, 3]);
});

test('no finding is overlooked for being cut', () => {
  const { command } = withDoor('', Array.from({ length: 150 }, (_, at) => `Rang${at};\n`).join(''));
  expect(command(['--call', 'diagnostics', '--fail-on', 'error']).stdout).toContain('Rang149');
  const counted = command(['--call', 'diagnostics', 'limit=0', '--fail-on', 'error']);
  expect(counted).toMatchObject({ status: 2, stderr: expect.stringContaining('limit') });
});

test('a compile that builds nothing in a fresh clone does not pass', () => {
  const { root, command } = workspace({ 'a.lpr': 'program a; begin end.', 'b.lpr': 'program b; begin Torn end.' });
  for (const words of ['init -q', 'add .', '-c user.name=t -c user.email=t@example.com commit -qm start'])
    execFileSync('git', words.split(' '), { cwd: root });
  expect(command(['--call', 'compile', '--fail-on', 'error'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('No member has been built'),
  });
});

test('a reader that has left does not turn a failure into a pass', async () => {
  const { root, words } = withDoor('uses Bell;', 'Rang;');
  const options = { cwd: root, env: environment() };
  const child = spawn(process.execPath, [ENTRY, ...words, '--script', '-', '--fail-on', 'error'], options);
  child.stdout.destroy();
  child.stdin.end('find query=Ring\nfind query=Knock\ndiagnostics\n');
  expect(await once(child, 'exit')).toEqual([3, null]);
});

test('a refusal prints no control character of the text that it quotes', () => {
  const { stdout } = withDoor('', '').command(['--call', 'read', 'file=No\x1b[2J.pas']);
  expect(stdout).toContain('No\ufffd[2J.pas');
});

test('a script answers every line, and ends with the code of the worst', () => {
  const { command } = withDoor('uses Bell;', 'Rang;');
  const script = (input: string) => command(['--script', '-', '--fail-on', 'error'], { input });
  expect(script('find query=Ring\ndiagnostics file=Bell.pas').status).toBe(0);
  expect(script('diagnostics\nfind query=Ring')).toMatchObject({
    status: 3,
    stdout: expect.stringContaining('> find'),
  });
  expect(script('diagnostcs\ndiagnostics').status).toBe(1);
});

test('--sarif prints every finding with its code and range, and a failed call as no success', () => {
  const { command } = withDoor('uses Bell; const Unused = 1;', 'Rang;');
  const sarif = (...words: string[]) => {
    const { status, stdout } = command(['--sarif', '--call', ...words]);
    return { status, ...JSON.parse(stdout).runs[0] };
  };
  const { status, results } = sarif('diagnostics', '--fail-on', 'error');
  expect(status).toBe(3);
  expect(results).toMatchObject([
    { ruleId: 'E2003', level: 'error', message: { text: expect.stringContaining('Rang') } },
  ]);
  const { artifactLocation, region } = results[0].locations[0].physicalLocation;
  expect([artifactLocation.uri, region.endColumn - region.startColumn]).toEqual(['Door.pas', 4]);
  expect(sarif('lint', 'rules=dead-code').results).toContainEqual(expect.objectContaining({ ruleId: 'dead-code' }));
  const failed = sarif('diagnostics', 'file=Absent.pas');
  expect([failed.status, failed.results, failed.invocations[0].executionSuccessful]).toEqual([1, undefined, false]);
  expect(command(['--sarif', '--call', 'status'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--sarif'),
  });
});
