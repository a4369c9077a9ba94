// Takes the fields of removed components out of the form's class, unless something still names them.
import { flatMapInTurn } from '../../base/collections.ts';
import { someOf } from '../../base/words.ts';
import { refused } from '../../edit/change.ts';
import type { EditStep } from '../../edit/workspace-edit.ts';
import type { Index } from '../../indexer/index.ts';
import { placeText } from '../../query/targets/files.ts';
import { type Target, targetsIn } from '../../query/targets/target.ts';
import { inVariants } from '../../query/variants/needs.ts';
import { occurrencesOf } from '../occurrences.ts';
import { mentionsOf } from '../rename/review.ts';
import { UnitCode } from '../text/code.ts';
import { extentsOf } from '../text/extent.ts';
import { removalOf } from '../text/removal.ts';
import { placeLines } from '../wording.ts';

const MOST_PLACES = 12;

/** The form no longer has the components. Throws QueryError. */
export async function withoutFields(now: Index, fields: readonly Target[]): Promise<EditStep> {
  const { answer } = await inVariants(now, (one) => occurrencesOf(one, targetsIn(one, fields)));
  const { index, targets, certain, inForms, possible } = answer;
  const uses = [...certain.filter(({ role }) => role !== 'declaration'), ...inForms, ...possible];
  if (uses.length > 0)
    throw refused(
      'still-used',
      `What would be removed is still named. Change these first:\n${placeLines(index, uses)}`,
    );
  const inStrings = targets
    .flatMap((target) => mentionsOf(index, target).reviews)
    .flatMap((review) => (review.isUnlikely ? [] : placeText(index, review)));
  return {
    files: removalOf(await flatMapInTurn(targets, (target) => extentsOf(index, target))),
    notes: inStrings.length > 0 ? [`A removed name is in a string at ${someOf(inStrings, MOST_PLACES)}.`] : [],
  };
}

/** For a component that was removed and added again as another class. Throws QueryError. */
export function withFieldType(index: Index, { symbol, unit }: Target, className: string): EditStep {
  const typeName = symbol.kind === 'field' ? symbol.typeName : undefined;
  const code = new UnitCode(index, unit, index.units.locate(unit, symbol.name.at).file);
  const [name, last] = [code.placeOf(symbol.name.at) ?? 0, code.placeOf(typeName?.at ?? 0) ?? 0];
  if (code.at(name + 1).key !== ':' || code.at(name - 1).key === ',' || last <= name)
    throw refused(
      'uncertain-text',
      `${symbol.name.text} is declared along with other fields. Give it a line of its own.`,
    );
  const edit = { start: code.at(name + 2).start, end: code.at(last).end, text: className };
  return { files: [code.source.spliced([edit]).edit], notes: [] };
}
