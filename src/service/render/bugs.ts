// The part of `lint`'s answer for the rules of `bugs`.
import { BUG_RULES, bugText } from '../../base/messages/bugs.ts';
import { counted } from '../../base/words.ts';
import type { BugFinding, BugsResult } from '../../query/lint/bugs.ts';
import { LOOSE_NOTE, onlyInNote } from '../answer/lists.ts';
import type { AnswerWriter, ListedRow } from '../answer/writer.ts';

const FILES_NAMED = 5;
const MOST_ROWS = 150;
const HARMLESS = 'harmless while the ancestor is TObject';

const isHarmless = ({ bug }: BugFinding): boolean => bug.code === 'empty-inherited-not-called';

function rowOf(finding: BugFinding): ListedRow {
  const { rule, bug, onlyIn, when, loose } = finding;
  const message = bugText(bug);
  const tag = [rule, onlyInNote(onlyIn), when && `only in ${when}`, loose && LOOSE_NOTE].filter(Boolean).join(', ');
  return {
    ...finding,
    role: 'finding',
    message,
    text: message,
    tag,
    caveat: isHarmless(finding) ? HARMLESS : undefined,
  };
}

/** For the heading. Of the whole set of rules, only those with findings are named. */
export function bugCounts({ rules, findings }: BugsResult): string[] {
  const counts = rules.map((rule) => [rule, findings.filter((one) => one.rule === rule).length] as const);
  if (rules.length < BUG_RULES.length) return counts.map((count) => count.join(' '));
  const found = counts.filter(([, count]) => count > 0).map((count) => count.join(' '));
  return [`bugs ${findings.length}${found.length > 0 ? ` (${found.join(', ')})` : ''}`];
}

export function writeBugs(writer: AnswerWriter, { rules, findings, partlyJudged, names, has64Bits }: BugsResult): void {
  const options = { most: MOST_ROWS };
  writer.rows(findings.filter((one) => !isHarmless(one)).map(rowOf), options);
  writer.rows(findings.filter(isHarmless).map(rowOf), { ...options, title: `Check first, ${HARMLESS}:` });
  if (partlyJudged.length > 0)
    writer.line(
      `Not judged: routines with a syntax error, a missing include or too many paths, in ${writer.paths(partlyJudged, FILES_NAMED)}.`,
    );
  if (names.unbound > 0)
    writer.line(
      `Not judged: ${names.unbound} of ${counted(names.all, 'name')} in statements, which are not bound; see status.`,
    );
  if (!has64Bits && rules.includes('pointer-truncation') && rules.length < BUG_RULES.length)
    writer.line('Not judged: pointer-truncation, as no configuration has 64 bits.');
}
