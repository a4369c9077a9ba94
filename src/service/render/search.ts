// The answer of `search`.
import { clipped, counted, someOf } from '../../base/words.ts';
import type { Hit } from '../../query/search/hits.ts';
import { type Search, USUAL_HITS } from '../../query/search/search.ts';
import { writeGaps } from '../answer/mentions.ts';
import type { AnswerWriter, ListedRow } from '../answer/writer.ts';

const FILES_NAMED = 3;
const EVENTS_NAMED = 3;
const CONDITION_LENGTH = 80;

function entryOf({
  file,
  line,
  column,
  role,
  excerpt,
  matchLine,
  container,
  when,
  guard,
  events = [],
}: Hit): ListedRow {
  const isGuardShown = guard?.line === line && excerpt.includes(guard.condition);
  const tags = [
    when,
    matchLine && `at line ${matchLine}`,
    guard && !isGuardShown && `${guard.isElse ? 'unless' : 'if'} ${clipped(guard.condition, CONDITION_LENGTH)}`,
    events.length > 0 && `handles ${someOf(events, EVENTS_NAMED)}`,
  ];
  const tag = tags.filter(Boolean).join(', ') || undefined;
  return { file, line, column, role, text: excerpt, container, when, tag };
}

const filesOf = (hits: readonly Hit[]): string[] => [...new Set(hits.map(({ file }) => file))];

export function renderSearch(writer: AnswerWriter, search: Search): void {
  const { hits, where, searched, outside, inCode, damaged, misread } = search;
  const files = filesOf(hits).length;
  if (files > 0) writer.line(`${counted(hits.length, 'hit')}${files > 1 ? ` in ${files} files` : ''}`);
  else writer.line(`0 hits in the ${where.join(', ')} of ${counted(searched, 'Pascal or form file')}`);
  writer.rows(hits.map(entryOf), { most: USUAL_HITS });
  if (inCode > 0) writer.line(`${inCode} in code or in the names of forms: pass where ["forms","code"].`);
  if (outside.length > 0)
    writer.line(
      `${outside.length} outside the chosen projects (${writer.paths(filesOf(outside), FILES_NAMED)}): pass in.`,
    );
  writeGaps(writer, search.unread);
  const faults = damaged.map(({ name, cause }) => `${name} (${cause})`);
  if (faults.length > 0) writer.line(`Searched only as plain lines: ${someOf(faults, 2)}.`);
  const doubt = writer.encodingDoubt(misread);
  if (doubt) writer.line(`Hits may be missing: ${doubt}`);
}
