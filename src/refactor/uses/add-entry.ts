// Puts an entry at the end of a uses clause, so that it holds under every condition.

import { refused } from '../../edit/change.ts';
import type { TextFile } from '../../edit/text/text-file.ts';
import { insertion, type TextEdit } from '../../edit/workspace-edit.ts';
import { type Clause, type ClauseItem, isCode, isDirective } from '../../indexer/index.ts';
import type { Code } from '../text/code.ts';
import { branchesOf } from '../text/tokens.ts';

const MAX_LINE_LENGTH = 100;

function beforeSemicolon(code: Code, { items }: Clause, semicolon: ClauseItem, entry: string): TextEdit[] {
  const { source } = code;
  const { start, end } = code.at(semicolon.first);
  const entries = items.filter(({ kind, first }) => kind === 'entry' && first < semicolon.first);
  const starts = entries.map(({ first }) => code.at(first).start);
  const last = starts.at(-1) ?? start;
  const above = entries.at(-1);
  // A `;` on a line of its own stays there.
  if (above?.last === semicolon.first - 1 && source.startsLine(start) && source.startsLine(last))
    return [insertion(code.at(above.last).end, ','), code.linesAfter(above.last, source.indentAt(last) + entry)];
  // The last entry of a clause that was wrapped starts a line too.
  const previous = starts.at(-2);
  const followsSuit = previous !== undefined && (source.startsLine(previous) || starts.length === 2);
  const isOneToALine = source.startsLine(last) && (followsSuit || entry.includes("'"));
  const fits = start - source.lineStart(start) + entry.length + ', ;'.length <= MAX_LINE_LENGTH;
  if (!isOneToALine && fits) return [insertion(start, `, ${entry}`)];
  const leading = starts.findLast((offset) => source.startsLine(offset));
  const indent = leading === undefined ? source.indentAt(last) + code.step : source.indentAt(leading);
  const remark = code.tokens[semicolon.last + 1];
  if (remark?.kind !== 'comment' || source.startsLine(remark.start)) return [insertion(start, `,\n${indent}${entry}`)];
  return [{ start, end, text: ',' }, code.linesAfter(semicolon.last, `${indent}${entry};`)];
}

/** `{$IFDEF X} uses A; {$ENDIF}` becomes `uses {$IFDEF X} A, {$ENDIF} New;`. */
function aroundBranches(code: Code, { items }: Clause, entry: string, keyword: string): TextEdit[] {
  const { source } = code;
  const firstKeyword = items.findIndex(({ kind }) => kind === 'uses');
  const lastSemicolon = items.findLastIndex(({ kind }) => kind === ';');
  const outer = code.at((items.at(-1) as ClauseItem).last).branch;
  const opening = items
    .slice(0, firstKeyword)
    .findLast(({ first }) => code.at(first - 1).branch === outer) as ClauseItem;
  const closing = items.slice(lastSemicolon).find(({ last }) => code.at(last).branch === outer) as ClauseItem;
  const inner = items.flatMap(({ kind, first }): TextEdit[] => {
    const { start, end } = code.at(first);
    if (kind === ';') return [{ start, end, text: ',' }];
    if (kind !== 'uses') return [];
    const following = code.at(first + 1).start;
    const isAlone = source.startsLine(start) && source.startsLine(following);
    return [
      isAlone
        ? { start: source.lineStart(start), end: source.lineStart(following), text: '' }
        : { start, end: following, text: '' },
    ];
  });
  const { start } = code.at(opening.first);
  const above = source.startsLine(start)
    ? insertion(source.lineStart(start), `${keyword}\n`)
    : insertion(start, `${keyword} `);
  return [above, ...inner, code.linesAfter(closing.last, `${code.step}${entry};`)];
}

/** Below directives such as `{$mode}`, which must come first, and above all code. */
function newClause(code: Code, after: number, entry: string, keyword: string, firstCompiled: number): TextEdit {
  const end = code.next(
    after + 1,
    (token) => isCode(token) || (isDirective(token, 'r', 'resource') && !!token.directive?.operand),
    firstCompiled,
  );
  const branches = [undefined, ...branchesOf(code.at(after).branch)];
  // The header may be in a conditional that has closed by now.
  const place = Math.max(...branches.map((branch) => code.lastIn(branch, end)));
  const { source } = code;
  const isSpaced = source.hasBlankLine(code.at(place).end, code.tokens[place + 1]?.start ?? source.text.length);
  return code.linesAfter(place, `${isSpaced ? '\n' : ''}${keyword}\n${code.step}${entry};`);
}

export interface ClauseSite {
  /** The token that the clause follows. */
  after: number;
  keyword: string;
  /** An include that brings in the section's first declarations. A new clause goes above it. */
  firstInclude?: number | undefined;
}

/** Throws QueryError. */
export function withEntry(
  code: Code,
  clause: Clause,
  { after, keyword, firstInclude }: ClauseSite,
  entry: string,
): TextFile {
  const { items, mayLack, runsOn } = clause;
  if (items.length === 0)
    return code.source.spliced([newClause(code, after, entry, keyword, firstInclude ?? code.tokens.length)]);
  const semicolons = items.filter(({ kind }) => kind === ';');
  if (semicolons.length === 0)
    throw refused(
      'uncertain-text',
      `The ${keyword} clause of ${code.source.facts.shown} does not end there. Use old and new.`,
    );
  if (mayLack && !runsOn) return code.source.spliced(aroundBranches(code, clause, entry, keyword));
  return code.source.spliced(semicolons.flatMap((semicolon) => beforeSemicolon(code, clause, semicolon, entry)));
}

/** Inserts the entry before each of `nexts`, which are in different branches, so that it shares their conditions. */
export function withEntryBefore(code: Code, { items }: Clause, nexts: readonly ClauseItem[], entry: string): TextFile {
  const { source } = code;
  const entries = items.filter(({ kind }) => kind === 'entry');
  const isOneToALine = entries.every(({ first }) => source.startsLine(code.at(first).start));
  const isAlone = isOneToALine && (entries.length > 1 || entry.includes("'"));
  const starts = nexts.map(({ first }) => code.at(first).start);
  return source.spliced(starts.map((at) => insertion(at, `${entry},${isAlone ? `\n${source.indentAt(at)}` : ' '}`)));
}

/** `guarded` puts a text under the entry's conditions. Throws QueryError. */
export function withConditionalEntry(
  code: Code,
  { items, mayLack }: Clause,
  { after, keyword, firstInclude }: ClauseSite,
  entry: string,
  guarded: (text: string) => string,
): TextFile {
  const { source } = code;
  if (items.length === 0) {
    const clause = newClause(code, after, entry, keyword, firstInclude ?? code.tokens.length);
    return source.spliced([{ ...clause, text: clause.text.replace(/\S.*;/s, guarded) }]);
  }
  if (mayLack)
    throw refused(
      'uncertain-text',
      `${source.facts.shown} needs ${entry} under a condition, and its ${keyword} clause is under another. Add it with edit first.`,
    );
  const semicolons = items.filter(({ kind }) => kind === ';');
  return source.spliced(
    semicolons.map(({ first }) => insertion(code.at(first).start, ` ${guarded(`, ${entry}`).replaceAll('\n', '')}`)),
  );
}
