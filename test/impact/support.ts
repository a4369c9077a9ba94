// A small shop, and a git repository around it.
import { execFileSync } from 'node:child_process';
import type { Files } from '../support/folder.ts';
import { workspace } from '../support/pasgraph.ts';

export const PRICES = `unit Prices;

interface

const
  Rate = 20;

function Net(Gross: Integer): Integer;
function Tax(Gross: Integer): Integer;

implementation

function Net(Gross: Integer): Integer;
begin
  Result := Gross - Tax(Gross);
end;

function Tax(Gross: Integer): Integer;
begin
  Result := Gross div Rate;
end;

end.
`;

export const TILL = `unit Till;

interface

procedure Ring;

implementation

uses
  Prices;

procedure Ring;
begin
  Writeln(Net(100));
end;

end.
`;

export const SHOP = {
  'Shop.dpr': 'program Shop;\n\nuses\n  Till;\n\nbegin\n  Ring;\nend.\n',
  'Prices.pas': PRICES,
  'Till.pas': TILL,
};

/** Call it inside a test. Nothing is committed yet. */
export function repository(files: Files, options: string[] = []) {
  const work = workspace(files, options);
  const settings = ['user.name=Test', 'user.email=test@example.com', 'core.autocrlf=false', 'commit.gpgsign=false'];
  const git = (...words: string[]) =>
    execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...words], {
      cwd: work.root,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  git('init', '-q', '-b', 'main');
  const commit = (changed: Files = {}) => {
    work.write(changed);
    git('add', '-A');
    git('commit', '-qm', 'Step');
    return git('rev-parse', 'HEAD').trim();
  };
  return { ...work, git, commit };
}

/** The answer about an edit that is not committed. */
export function impactOfEdit(files: Files, changed: Files, input: object = {}) {
  const repo = repository(files);
  repo.commit();
  repo.write(changed);
  return repo.ask('impact', input);
}

export function linesIn({ rows }: { rows: { file: string; line: number; role: string }[] }, role: string) {
  return rows.filter((row) => row.role === role).map(({ file, line }) => `${file}:${line}`);
}
