// The `find` tool.
import * as v from 'valibot';
import { type Index, qualifiedName } from '../../indexer/index.ts';
import { findDeclarations, type Miss } from '../../query/navigate/find.ts';
import { declarationOf, headlineOf, type Target } from '../../query/targets/declarations.ts';
import { isLoose } from '../../query/targets/instances.ts';
import { LOOSE_NOTE, PARTIAL_NOTE } from '../answer/lists.ts';
import { counted, someOf, spotText } from '../answer/text.ts';
import { AnswerWriter, type ListedRow } from '../answer/writer.ts';
import { limit, targetParameters } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

const MAX_ROWS = 60;
const SPOTS_NAMED = 5;

function entriesOf(index: Index, targets: readonly Target[]): ListedRow[] {
  const entries = targets.map(({ symbol }): ListedRow => {
    const spot = declarationOf(index, symbol);
    return {
      ...spot,
      role: 'declaration',
      container: 'parent' in symbol && symbol.parent ? qualifiedName(symbol.parent) : undefined,
      // Read back from the files, so only for the rows that are shown.
      get text() {
        return headlineOf(index, symbol);
      },
      tag: isLoose(index, spot.file) ? LOOSE_NOTE : undefined,
    };
  });
  const ranks = new Map([...new Set(entries.map(({ file }) => file))].map((file, i) => [file, i]));
  const rank = ({ file, tag }: ListedRow): number => (ranks.get(file) ?? 0) + (tag ? ranks.size : 0);
  return entries.sort((first, second) => rank(first) - rank(second) || first.line - second.line);
}

function writeTargets(index: Index, writer: AnswerWriter, targets: readonly Target[]): void {
  const from = (origin: string): ListedRow[] =>
    entriesOf(
      index,
      targets.filter(({ unit }) => unit.origin === origin),
    );
  const builtin = from('builtin');
  writer.rows([...from('own'), ...from('library')], { most: MAX_ROWS });
  writer.rows(builtin, { title: `From ${PARTIAL_NOTE}:`, most: MAX_ROWS });
}

function writeMiss(index: Index, writer: AnswerWriter, query: string, miss: Miss): void {
  const { namesakes, near, inactive, outside, outsideCount } = miss;
  const searched = counted(new Set(index.units.all.map(({ file }) => file)).size, 'unit');
  writer.line(`No declaration of ${query} in ${searched}, own and library; locals are not searched.`);
  const list = (lead: string, items: string[]): void => {
    if (items.length > 0) writer.line(`${lead}: ${someOf(items, SPOTS_NAMED)}`);
  };
  list('Near', near);
  list('With another qualifier or kind', [...new Set(namesakes.map(({ symbol }) => qualifiedName(symbol)))]);
  list(
    'Spelled in branches that are not compiled',
    inactive.map((spot) => `${spotText(index, spot)} (${spot.condition})`),
  );
  list(
    'Spelled in files outside every project, which are not indexed',
    outside.map((spot) => spotText(index, spot)),
  );
  if (outside.length === 0 && outsideCount > 0) {
    writer.line(`Not spelled in the ${counted(outsideCount, 'Pascal file')} outside every project.`);
  }
  const hasGaps = index.units.all.some(
    ({ origin, uses }) => origin === 'builtin' || (origin === 'own' && uses.some(({ file }) => file === undefined)),
  );
  if (hasGaps && near.length + namesakes.length + inactive.length + outside.length === 0) {
    writer.line('It may be in a library that is missing or only partly declared: see status.');
  }
}

export const find = defineTool({
  name: 'find',
  description:
    'Declarations by name, with signatures: types, routines, members, enum values, units. Unlike grep it gives no ' +
    'uses, and finds inherited members through a descendant. On a miss it suggests near names.',
  parameters: {
    query: v.pipe(v.string(), v.trim(), v.minLength(1), v.description('Name; * in any segment: TOrder*.Save*')),
    kind: targetParameters.kind,
    scope: v.optional(v.pipe(v.picklist(['project', 'all']), v.description('Default: project, else libraries'))),
    limit,
  },
  run: (input, { workspace, call }) =>
    workspace.ask(async (index) => {
      const { query, kind, scope = 'project' } = input;
      const { targets, fellBack, miss } = await findDeclarations(index, query, kind, scope);
      const writer = new AnswerWriter(index, input.limit);
      const count = `${counted(targets.length, 'declaration')} of ${query}`;
      if (fellBack && input.scope === 'project') {
        writer.line(`No declaration of ${query} in own code; scope all finds ${targets.length} in libraries.`);
        return writer.finish();
      }
      if (miss) writeMiss(index, writer, kind === undefined ? query : `${kind} ${query}`, miss);
      else writer.line(fellBack ? `${count} in libraries, none in own code` : count);
      writeTargets(index, writer, targets);
      return writer.finish();
    }, call),
});
