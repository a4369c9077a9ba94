// --fail-on: whether an answer's findings fail a build.
import { counted } from '../base/words.ts';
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

export function hasFinding({ rows }: Answer, least: Severity): boolean {
  const failing: unknown[] = SEVERITIES.slice(0, SEVERITIES.indexOf(least) + 1);
  return rows.some((row) => failing.includes(severityOf(row)));
}

/** Why the rows may lack a finding, if they may. */
export function gapIn({ rows, total, incomplete }: Answer): string | undefined {
  return rows.length < total ? `limit has cut ${counted(total - rows.length, 'row')}. Leave it out.` : incomplete;
}
