// The `hover` tool.
import type { Index } from '../../indexer/index.ts';
import { type Hover, hoverOf } from '../../query/assist/hover.ts';
import { originOf } from '../../query/targets/files.ts';

import { onlyInNote, PARTIAL_NOTE, withNotes } from '../answer/lists.ts';
import { counted, spotText } from '../answer/text.ts';
import { AnswerWriter } from '../answer/writer.ts';
import { limit, targetInputs, targetParameters, targets } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

const MAX_DOCUMENTATION = 1200;

function documentationLines({ documentation }: Hover): string[] {
  if (!documentation) return [];
  const text = (documentation.from ? `(from ${documentation.from}) ` : '') + documentation.lines.join('\n');
  const kept = text.length > MAX_DOCUMENTATION ? `${text.slice(0, MAX_DOCUMENTATION)}… (source has the rest)` : text;
  return kept.split('\n').map((line) => ` // ${line}`);
}

/** The headlines of the others start with their kind. */
const KINDS_TO_SAY = new Set([
  'field',
  'variable',
  'parameter',
  'constant',
  'value',
  'label',
  'built-in',
  'type parameter',
]);

function hoverLines(index: Index, hover: Hover): string[] {
  const { symbol, kind, declaration, holder, headline, facts, certainty, cause, overloads } = hover;
  const lead = KINDS_TO_SAY.has(kind) ? `${kind} ` : '';
  const visibility = 'owner' in symbol && symbol.owner && !/^publi/.test(symbol.visibility) && symbol.visibility;
  const where = withNotes(
    [holder && `in ${holder}`, declaration && spotText(index, declaration)].filter(Boolean).join(', '),
    visibility,
    overloads !== undefined && `one of ${overloads} overloads`,
    declaration && originOf(index, declaration.file) === 'builtin' && PARTIAL_NOTE,
    onlyInNote(hover.onlyIn),
    cause && `${certainty}: ${cause}`,
  ).trim();
  return [withNotes(lead + headline, ...facts), ...(where ? [` ${where}`] : []), ...documentationLines(hover)];
}

export const hover = defineTool({
  name: 'hover',
  description:
    'The type, signature, constant value and doc comment of a name. By position it fills in generic arguments, infers ' +
    'inline variables and picks the overload, which the text alone does not show.',
  parameters: { ...targetParameters, targets, limit },
  run: (input, { workspace, call }) =>
    workspace.ask(async (index) => {
      const writer = new AnswerWriter(index, input.limit);
      await writer.each(targetInputs(input), async (target) => {
        const { hovers, unbound } = await hoverOf(index, target);
        if (unbound) writer.line(`${unbound.name} is not bound: ${unbound.cause}. definition lists what it may be.`);
        if (hovers.length > 1 || (input.limit === 0 && !unbound))
          writer.line(`${counted(hovers.length, 'meaning')} of ${hovers[0]?.symbol.name.text}`);
        for (const one of hovers) {
          const lines = hoverLines(index, one);
          if (one.declaration)
            writer.row({ role: 'declaration', certainty: one.certainty, ...one.declaration }, ...lines);
          else for (const line of lines) writer.line(line);
        }
      });
      return writer.finish();
    }, call),
});
