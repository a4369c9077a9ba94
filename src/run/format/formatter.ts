// Finds the formatter that a project has set up or that is installed, and runs it on a copy of a text.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { firstOf } from '../../base/collections.ts';
import { liesWithin } from '../../base/containment.ts';
import type { Environment } from '../../base/environment.ts';
import { QueryError } from '../../base/errors.ts';
import { ifPossible } from '../../base/if-possible.ts';
import { extensionOf, foldersUpFrom, isInside } from '../../base/paths.ts';
import { findProgram, runProcess } from '../../base/process.ts';
import { clipped, printable } from '../../base/words.ts';
import type { Index } from '../../indexer/index.ts';
import { displayPath } from '../../query/targets/files.ts';

interface Formatter {
  name: string;
  programs: string[];
  /** The file by which a project sets it up. */
  settings: string;
  /** Without one, it formats the source in place. */
  output?: string;
  args(source: string, hasSettings: boolean): string[];
}

export interface Formatted {
  /** `ptop`, or `pasfmt with pasfmt.toml`. */
  by: string;
  /** Undefined if it left none. */
  text: string | undefined;
  /** Its defaults for letter case are worth following. */
  setsCase: boolean;
  hasFailed: boolean;
  /** Its exit code and what it printed, for a refusal. */
  report: string;
}

const LIMIT_MS = 20_000;
const MAX_GROWTH = 20;
const PRINTED_LENGTH = 300;

const FORMATTERS: readonly Formatter[] = [
  {
    name: 'pasfmt',
    programs: ['pasfmt'],
    settings: 'pasfmt.toml',
    // It would look for settings above the temporary folder, so it always gets a file.
    args: (source) => ['--config-file', 'pasfmt.toml', '-C', 'encoding=utf-8', source],
  },
  {
    name: 'JEDI Code Format',
    programs: ['JCF', 'jcf'],
    settings: 'JCFSettings.cfg',
    args: (source, hasSettings) => [
      '-clarify',
      '-inplace',
      '-y',
      ...(hasSettings ? ['-config=JCFSettings.cfg'] : []),
      '-F',
      source,
    ],
  },
  {
    name: 'ptop',
    programs: ['ptop'],
    settings: 'ptop.cfg',
    output: 'formatted.pas',
    // It counts a whole comment as one line, and adds a blank line above each long one on every run.
    args: (source, hasSettings) => [...(hasSettings ? ['-c', 'ptop.cfg'] : []), '-l', '32000', source, 'formatted.pas'],
  },
];

/** Never one that the repository holds, even if the PATH leads there. */
function programOf({ programs }: Formatter, environment: Environment, top: string): string | undefined {
  const isOutside = (program: string): boolean => !isInside(top, program) && !liesWithin(top, program);
  return firstOf(programs, (name) => findProgram(name, environment, [], isOutside));
}

function choose(
  index: Index,
  file: string,
  environment: Environment,
): { formatter: Formatter; program: string; settings?: string } {
  const { top } = index.repository;
  const folders = foldersUpFrom(path.dirname(file)).filter((folder) => isInside(top, folder));
  const setUp = firstOf(folders, (folder) =>
    firstOf(FORMATTERS, (formatter) => {
      const settings = index.repository.disk.unconfined().findFile(folder, formatter.settings);
      return settings && liesWithin(top, settings) ? { formatter, settings } : undefined;
    }),
  );
  const chosen = firstOf(setUp ? [setUp.formatter] : FORMATTERS, (formatter) => {
    const program = programOf(formatter, environment, top);
    return program === undefined ? undefined : { ...setUp, formatter, program };
  });
  if (chosen) return chosen;
  const cause = setUp
    ? `${displayPath(index, setUp.settings)} sets up ${setUp.formatter.name}, but ${setUp.formatter.programs[0]} is not on the PATH`
    : 'None of pasfmt, JCF (JEDI Code Format) and ptop (of Free Pascal) is on the PATH';
  throw new QueryError('no-program', `${cause} outside the repository. Install it.`);
}

/** `text` is that of `file`, which only chooses the settings. Throws QueryError. */
export async function runFormatter(
  index: Index,
  file: string,
  text: string,
  { environment, signal }: { environment: Environment; signal: AbortSignal | undefined },
): Promise<Formatted> {
  const { formatter, program, settings } = choose(index, file, environment);
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'pasgraph-format-'));
  try {
    const source = `source${/^\.dp[rk]$/.test(extensionOf(file)) ? extensionOf(file) : '.pas'}`;
    fs.writeFileSync(path.join(folder, source), text);
    if (settings || formatter.name === 'pasfmt')
      fs.writeFileSync(
        path.join(folder, formatter.settings),
        settings ? index.repository.disk.unconfined().readBytes(settings) : '',
      );
    const options = { cwd: folder, env: environment, signal, limitMs: LIMIT_MS, keptBytes: PRINTED_LENGTH };
    const { exitCode, endedBy, timedOut, head } = await runProcess(
      program,
      formatter.args(source, !!settings),
      options,
    );
    if (timedOut)
      throw new QueryError(
        'timed-out',
        `${formatter.name} did not end within ${LIMIT_MS / 1000} s. Nothing was changed.`,
      );
    const output = path.join(folder, formatter.output ?? source);
    const isSane =
      (ifPossible(() => fs.statSync(output).size) ?? Infinity) <= MAX_GROWTH * (Buffer.byteLength(text) + 100);
    const printed = clipped(printable(head.toString().trim().replace(/\s+/g, ' ')), PRINTED_LENGTH);
    return {
      by: formatter.name + (settings ? ` with ${displayPath(index, settings)}` : ''),
      text: isSane ? fs.readFileSync(output, 'utf8').replace(/^\ufeff/, '') : undefined,
      // By default, ptop writes Begin and End.
      setsCase: !!settings || formatter.name !== 'ptop',
      hasFailed: exitCode !== 0,
      report: `It ended with ${endedBy ?? `exit code ${exitCode}`}${printed ? `, and printed: ${printed}` : '.'}`,
    };
  } finally {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
