// The `references` tool.
import { isAbsolute } from 'node:path';
import * as v from 'valibot';
import { groupBy } from '../../base/collections.ts';
import type { Index } from '../../indexer/index.ts';
import { fileFilter } from '../../query/targets/files.ts';
import { inFileOrder } from '../../query/uses/mentions.ts';
import { type DefineReferences, type References, referencesTo, resolveReferent } from '../../query/uses/references.ts';
import { expectSearchFor } from '../../query/uses/use-search.ts';
import { entryOf, subjectOf, writeAssumed, writeDoubtful, writeGaps, writeOtherWays } from '../answer/mentions.ts';
import { counted, relativePath } from '../answer/text.ts';
import { AnswerWriter, type ListedRow } from '../answer/writer.ts';
import { limit, targetInputs, targetParameters, targets } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

interface Layout {
  index: Index;
  writer: AnswerWriter;
  filesOnly: boolean;
  /** What the header says of the `in` filter. */
  scope: string;
}

/** One row for each file: its first. */
function writeFiles({ index, writer }: Layout, entries: readonly ListedRow[], title?: string): void {
  if (title && entries.length > 0) writer.line(`${entries.length} ${title}:`);
  for (const [file, rows] of groupBy(inFileOrder(index, entries), (entry) => entry.file))
    writer.row(rows[0] as ListedRow, `${relativePath(index, file)} ${rows.length}`);
}

function writeSection(layout: Layout, subject: string, entries: readonly ListedRow[]): void {
  const files = new Set(entries.map(({ file }) => file)).size;
  const spread = files > 1 ? ` in ${files} files` : '';
  layout.writer.line(`${counted(entries.length, 'reference')} to ${subject}${spread}${layout.scope}`);
  if (layout.filesOnly) writeFiles(layout, entries);
  else layout.writer.rows(entries);
}

function writeDefine(layout: Layout, { define, sites }: DefineReferences): void {
  const entries = sites.map(({ file, line, column, action, active }): ListedRow => {
    if (!active) return { file, line, column, role: 'inactive', tag: 'inactive' };
    return { file, line, column, role: action === 'test' ? 'read' : 'write', certainty: 'exact' };
  });
  writeSection(layout, `define ${define}`, entries);
  if (sites.length === 0) layout.writer.line('No directive in the indexed files spells it. For projects, use defines.');
}

function writeReferences(layout: Layout, references: References): void {
  const { index, writer } = layout;
  const { groups, possible, inactive } = references;
  for (const { target, mentions, otherWays } of groups) {
    const entries = mentions.map((one) =>
      entryOf(one, (one.role === 'write' || one.role === 'address') && one.role, one.way),
    );
    writeSection(layout, subjectOf(index, target, groups.length > 1), entries);
    writeAssumed(writer, mentions);
    writeOtherWays(writer, otherWays, mentions, false);
  }
  const isEmpty = groups.every(({ mentions }) => mentions.length === 0);
  if (!layout.filesOnly || isEmpty) {
    writeDoubtful(index, writer, references, isEmpty);
    return;
  }
  writeFiles(
    layout,
    possible.map((one) => entryOf(one)),
    'possible',
  );
  writeFiles(
    layout,
    inactive.map(({ file, line, column }) => ({ file, line, column, role: 'inactive' })),
    'in inactive code',
  );
  writeGaps(writer, references.unseen.gaps);
}

export const references = defineTool({
  name: 'references',
  description:
    'Every use of one symbol, unit, built-in or define, without namesakes, comments or strings. Unlike grep it finds ' +
    'uses through with, default properties, for..in, operators, bare inherited and forms, and marks writes.',
  parameters: {
    ...targetParameters,
    targets,
    namesakes: v.optional(v.pipe(v.boolean(), v.description('Answer for each declaration of an ambiguous name'))),
    mode: v.optional(v.pipe(v.picklist(['lines', 'files']), v.description('files: a count for each file'))),
    in: v.optional(v.pipe(v.string(), v.description('Only this file, folder, unit or path with *'))),
    limit,
  },
  run: (input, { workspace, call }) =>
    workspace.ask(async (index) => {
      const writer = new AnswerWriter(index, input.limit);
      const isWanted = input.in === undefined ? undefined : fileFilter(index, input.in);
      const within = input.in && isAbsolute(input.in) ? relativePath(index, input.in) || '.' : input.in;
      const layout = { index, writer, filesOnly: input.mode === 'files', scope: isWanted ? ` within ${within}` : '' };
      await writer.each(targetInputs(input), async (target) => {
        if (!isWanted) expectSearchFor(index, target);
        const referent = await resolveReferent(index, { ...target, namesakes: input.namesakes });
        if (Array.isArray(referent)) writeReferences(layout, await referencesTo(index, referent, isWanted));
        else writeDefine(layout, { ...referent, sites: referent.sites.filter(({ file }) => isWanted?.(file) ?? true) });
      });
      return writer.finish();
    }, call),
});
