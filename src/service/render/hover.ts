// The answer of `hover`.
import { causeText } from '../../base/messages/causes.ts';
import { counted } from '../../base/words.ts';
import type { Hover, Hovers } from '../../query/assist/hover.ts';
import { BUILTIN_NOTE, onlyInNote, withNotes } from '../answer/lists.ts';
import type { AnswerWriter } from '../answer/writer.ts';
import type { EachTarget } from '../schema/parameters.ts';

const MAX_DOCUMENTATION = 1200;

function documentationLines({ documentation }: Hover): string[] {
  if (!documentation) return [];
  const text = (documentation.from ? `(from ${documentation.from}) ` : '') + documentation.lines.join('\n');
  const kept = text.length > MAX_DOCUMENTATION ? `${text.slice(0, MAX_DOCUMENTATION)}… (source has the rest)` : text;
  return kept.split('\n').map((line) => ` // ${line}`);
}

/** The kinds whose headlines do not already start with the kind. */
const KINDS_TO_SAY = ['field', 'variable', 'parameter', 'constant', 'value', 'label', 'built-in', 'type parameter'];

/** An overload that is declared beside the one before it needs only its line. */
function placeOf(writer: AnswerWriter, { holder, declaration }: Hover, before: Hover | undefined): string {
  if (declaration && before?.declaration?.file === declaration.file && before.holder === holder)
    return `line ${declaration.line}`;
  return [holder && `in ${holder}`, declaration && writer.spot(declaration)].filter(Boolean).join(', ');
}

function hoverLines(writer: AnswerWriter, hover: Hover, before: Hover | undefined): string[] {
  const { symbol, kind, declaration, headline, facts, certainty, cause, overloads } = hover;
  const lead = KINDS_TO_SAY.includes(kind) ? `${kind} ` : '';
  const visibility = 'owner' in symbol && symbol.owner && !/^publi/.test(symbol.visibility) && symbol.visibility;
  const where = withNotes(
    placeOf(writer, hover, before),
    visibility,
    overloads !== undefined && `one of ${overloads} overloads`,
    declaration && writer.isBuiltin(declaration.file) && BUILTIN_NOTE,
    onlyInNote(hover.onlyIn),
    cause && `${certainty}: ${causeText(cause)}`,
  ).trim();
  return [withNotes(lead + headline, ...facts), ...(where ? [` ${where}`] : []), ...documentationLines(hover)];
}

export function renderHover(writer: AnswerWriter, results: EachTarget<Hovers>): void {
  writer.each(results, ({ hovers, unbound }) => {
    if (unbound)
      writer.line(`${unbound.name} is not bound: ${causeText(unbound.cause)}. definition lists what it may be.`);
    if (hovers.length > 1 || (writer.limit === 0 && !unbound))
      writer.line(`${counted(hovers.length, 'meaning')} of ${hovers[0]?.symbol.name.text}`);
    for (const [i, one] of hovers.entries()) {
      const lines = hoverLines(writer, one, hovers[i - 1]);
      if (one.declaration) writer.row({ role: 'declaration', certainty: one.certainty, ...one.declaration }, ...lines);
      else for (const line of lines) writer.line(line);
    }
  });
}
