// The `read` tool. It keeps tabs and trailing blanks, so that its text can anchor an edit.
import * as v from 'valibot';
import { QueryError } from '../../base/errors.ts';
import { noteShown } from '../../edit/seen.ts';
import { doubtText, type Index } from '../../indexer/index.ts';
import { doubtAbout } from '../../query/diagnostics/doubtful-text.ts';
import { type FileText, readFile } from '../../query/navigate/read.ts';
import { type LineRange, parseLineRange } from '../../query/navigate/spans.ts';
import { originOf } from '../../query/targets/files.ts';
import { PARTIAL_NOTE, withNotes } from '../answer/lists.ts';
import { counted, printable, relativePath } from '../answer/text.ts';
import { MAX_ANSWER_LENGTH } from '../answer/writer.ts';
import { limit } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

const MAX_LINE_LENGTH = 2000;

function formatNotes(index: Index, { file, format }: FileText): string[] {
  if (!format) return ['binary form, shown as text'];
  const { encoding, bom, lineEnds, damagedLine } = format;
  const doubt = doubtAbout(index, file);
  if (doubt) return [lineEnds.join(' and '), doubtText(doubt.likelier)];
  const damage = `line ${damagedLine} is the first with bytes that are not ${encoding}; --encoding sets the code page`;
  return [bom ? `${encoding} with BOM` : encoding, lineEnds.join(' and '), damagedLine ? damage : ''];
}

/** A `limit` lifts the caps on the answer and on each line. */
function numberedLines(lines: readonly string[], { first, last }: LineRange, most: number | undefined): string[] {
  const numbered: string[] = [];
  let room = most === undefined ? MAX_ANSWER_LENGTH : Number.POSITIVE_INFINITY;
  for (const text of lines.slice(first - 1, Math.min(last, first - 1 + (most ?? last)))) {
    if (room <= 0) break;
    const kept = most === undefined ? text.slice(0, MAX_LINE_LENGTH) : text;
    const rest = kept === text ? '' : `… (${text.length - kept.length} more characters; pass limit for whole lines)`;
    const line = `${first + numbered.length}${kept && ' '}${kept.split('\t').map(printable).join('\t')}${rest}`;
    numbered.push(line);
    room -= line.length + 1;
  }
  return numbered;
}

export const read = defineTool({
  name: 'read',
  description:
    "A file's numbered lines, decoded from its real encoding (ANSI, UTF-16); a binary form as text. Use it where a " +
    'plain read garbles the text or the files are on another machine. For one declaration, use source.',
  parameters: {
    file: v.pipe(v.string(), v.description('Path, a unique end of it, or a unit name')),
    lines: v.optional(v.pipe(v.string(), v.description('Only these: 40-80'))),
    limit,
  },
  run: (input, { workspace, call, caller }) =>
    workspace.ask(async (index) => {
      const range = parseLineRange(input.lines ?? '1-');
      const text = readFile(index, input.file);
      const { file, lines } = text;
      const path = relativePath(index, file);
      const size = counted(lines.length, 'line');
      if (range.first > Math.max(lines.length, 1)) throw new QueryError('out-of-range', `${path} has only ${size}.`);
      const shown = numberedLines(lines, range, input.limit);
      const next = range.first + shown.length;
      noteShown(caller, index, [{ file, first: range.first, last: next - 1 }]);
      const last = Math.min(range.last, lines.length);
      const isPart = shown.length > 0 && shown.length < lines.length;
      const header = withNotes(
        isPart ? `${path}:${range.first}-${next - 1} of ${size}` : `${path}, ${size}`,
        ...formatNotes(index, text),
        originOf(index, file) === 'builtin' && PARTIAL_NOTE,
      );
      const cut = isPart && next <= last ? [`Cut; go on with ${JSON.stringify({ lines: `${next}-${last}` })}`] : [];
      const rows = input.limit === 0 ? [] : [{ file, line: range.first, column: 1, role: 'text' }];
      return { text: [header, ...shown, ...cut].join('\n'), rows, total: 1 };
    }, call),
});
