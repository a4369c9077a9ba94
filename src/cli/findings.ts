// --fail-on: whether an answer's findings fail a build.
import type { Answer, Row } from '../service/index.ts';

/** The most severe first. */
export const SEVERITIES = ['error', 'warning', 'hint'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const TOOLS_WITH_FINDINGS = ['diagnostics', 'lint', 'compile', 'test', 'form', 'impact'];
export const TOOLS_WITH_SARIF = ['diagnostics', 'lint', 'compile'];

/** A `limit` that cuts nothing, so that no finding is overlooked. */
export const EVERY_ROW = 1_000_000_000;

export function severityOf({ role, caveat }: Row): Severity | undefined {
  if (role === 'problem' || role === 'broken' || role === 'failure') return 'error';
  if (role === 'finding') return caveat ? 'hint' : 'warning';
  return SEVERITIES.find((severity) => severity === role);
}

/** `unknown` where the caller's own limit has cut rows, and none of the rest is severe enough. */
export function verdictOn({ rows, total }: Answer, least: Severity): 'fails' | 'passes' | 'unknown' {
  const failing: unknown[] = SEVERITIES.slice(0, SEVERITIES.indexOf(least) + 1);
  if (rows.some((row) => failing.includes(severityOf(row)))) return 'fails';
  return rows.length < total ? 'unknown' : 'passes';
}
