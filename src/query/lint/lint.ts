// Runs the chosen rules over the chosen units.

import { QueryError } from '../../base/errors.ts';
import { BUG_RULES, type BugRule } from '../../base/messages/bugs.ts';
import type { Index } from '../../indexer/index.ts';
import { ownUnits } from '../targets/declarations.ts';
import { fileFilter, resolveUnitFile } from '../targets/files.ts';
import { withoutVariants } from '../targets/instances.ts';
import { restartIfNeeded } from '../variants/needs.ts';
import { type BugsResult, bugFindings } from './bugs.ts';
import { type DeadFinding, deadCode } from './dead-code.ts';
import { RULES, type Rule, type RuleResult } from './finding.ts';
import type { AnyFinding, Baseline } from './since.ts';
import { suppressionTest } from './suppression.ts';
import { type UsesResult, usesFindings } from './uses.ts';

interface Results {
  uses: UsesResult | undefined;
  dead: RuleResult<DeadFinding> | undefined;
  bugs: BugsResult | undefined;
}

export interface LintReport extends Results {
  /** Less those of `bugs`. */
  rules: Rule[];
  unitCount: number;
  /** The own files that were asked about, and could not be read. */
  refused: string[];
  /** How many findings a comment suppresses. */
  suppressed: number;
  /** With `rev`. Its old findings are left out. */
  baseline: Baseline | undefined;
}

interface ChosenRules {
  rules: Rule[];
  bugRules: BugRule[];
}

interface LintInput {
  rules?: string[];
  file?: string;
  in?: string;
  rev?: string;
}

function checkedRules(written: readonly string[] = []): ChosenRules {
  const known: string[] = [...RULES, 'bugs', ...BUG_RULES];
  const unknown = written.find((rule) => !known.includes(rule));
  if (unknown !== undefined)
    throw new QueryError(
      'bad-argument',
      `Unknown rule ${unknown}. Rules: ${RULES.join(', ')}, and bugs for ${BUG_RULES.join(', ')}.`,
    );
  return {
    rules: RULES.filter((rule) => written.length === 0 || written.includes(rule)),
    bugRules: BUG_RULES.filter((rule) => written.includes('bugs') || written.includes(rule)),
  };
}

/** The files of the units to judge. */
export function chosenFiles(index: Index, { file, in: within }: { file?: string; in?: string }): string[] {
  const isWithin = within === undefined ? () => true : fileFilter(index, within);
  const units = file === undefined ? ownUnits(index) : index.units.of(resolveUnitFile(index, file));
  if (file !== undefined && units.some(({ origin }) => origin !== 'own'))
    throw new QueryError('library-code', `${file} is library code; lint judges the projects' own.`);
  return [
    ...new Set(
      withoutVariants(units)
        .filter(({ files }) => files.some(isWithin))
        .map((unit) => unit.file),
    ),
  ];
}

function refusedFiles(index: Index, { file, in: within }: LintInput): string[] {
  const isWithin = within === undefined ? () => true : fileFilter(index, within);
  const refused = file === undefined ? index.units.refused.filter(({ origin }) => origin === 'own') : [];
  return refused.map((one) => one.file).filter(isWithin);
}

async function run(index: Index, files: readonly string[], { rules, bugRules }: ChosenRules): Promise<Results> {
  const bugs = bugRules.length > 0 ? await bugFindings(index, files, bugRules) : undefined;
  const dead = rules.includes('dead-code') ? await deadCode(index, files) : undefined;
  // Dead code takes the most rounds to get its variants, and the other rules need not run in each.
  restartIfNeeded(index);
  const uses = rules.some((rule) => rule !== 'dead-code') ? await usesFindings(index, files, rules) : undefined;
  return { uses, dead, bugs };
}

function findingsOf({ uses, dead, bugs }: Results): AnyFinding[] {
  return [uses, dead, bugs].flatMap((result): AnyFinding[] => result?.findings ?? []);
}

function without({ uses, dead, bugs }: Results, isLeftOut: (finding: AnyFinding) => boolean): Results {
  const rest = <T extends { findings: AnyFinding[] }>(result: T | undefined): T | undefined =>
    result && { ...result, findings: result.findings.filter((one) => !isLeftOut(one)) };
  return { uses: rest(uses), dead: rest(dead), bugs: rest(bugs) };
}

export async function lintUnits(
  index: Index,
  input: LintInput,
  { signal }: { signal?: AbortSignal | undefined } = {},
): Promise<LintReport> {
  const chosen = checkedRules(input.rules);
  const files = chosenFiles(index, input);
  const all = await run(index, files, chosen);
  const results = without(all, suppressionTest(index));
  const findings = findingsOf(results);
  const judgeEarlier = async (earlier: Index, wanted: ReadonlySet<string>): Promise<AnyFinding[]> => {
    const units = earlier.units.all.filter(
      (unit) => unit.origin === 'own' && unit.files.some((one) => wanted.has(one)),
    );
    const old = await run(earlier, [...new Set(units.map(({ file }) => file))], chosen);
    return findingsOf(without(old, suppressionTest(earlier)));
  };
  const { rev } = input;
  // Loaded on first use, with the readers of git and the diff library.
  const baseline =
    rev === undefined
      ? undefined
      : await (await import('./since.ts')).baselineAt(index, rev, findings, judgeEarlier, signal);
  return {
    ...without(results, (one) => baseline?.old.has(one) === true),
    rules: chosen.rules,
    unitCount: files.length,
    refused: refusedFiles(index, input),
    suppressed: findingsOf(all).length - findings.length,
    baseline,
  };
}
