// Whether a new declaration may stand beside the ones of the same name.
import { refused } from '../../edit/change.ts';
import { type Index, type IndexedUnit, isCode, type PascalSymbol, switchesOf, tokensOf } from '../../indexer/index.ts';
import { shapeOf } from '../text/tokens.ts';
import { symbolText } from '../wording.ts';
import { type Header, readHeader } from './fragments.ts';
import { signatureText } from './new-members.ts';

export function usesDelphiSyntax(unit: IndexedUnit): boolean {
  return unit.implementation.compiler.family === 'delphi' || switchesOf(unit).mode?.startsWith('delphi') === true;
}

/** The parameters as written, less names and default values: enough to catch a method that is added twice. */
export function parameterShape(text: string): string {
  const header = readHeader(tokensOf(text, false).filter(isCode));
  const shape = header ? shapeOf(tokensOf(signatureText(text, header), false)) : '';
  return (/\((.*)\)/.exec(shape)?.[1] ?? '').replace(/[^\s,;:]+(?= [,:])/g, '').trim();
}

/** Those of the namesakes that a new routine cannot overload. `header` lies in `text`. */
export function clashesWith(
  index: Index,
  unit: IndexedUnit,
  text: string,
  header: Header,
  namesakes: readonly PascalSymbol[],
): PascalSymbol[] {
  const compiled = index.units.compiledText(unit);
  const overloads = header.directives.includes('overload') || !usesDelphiSyntax(unit);
  const shape = parameterShape(text.slice(header.tokens[0]?.start, header.end));
  return namesakes.filter(
    (other) =>
      other.kind !== 'routine' ||
      !overloads ||
      parameterShape(compiled.slice(other.header.start, other.header.end)) === shape,
  );
}

/** Throws QueryError for the first of them. */
export function refuseTaken(index: Index, [taken]: readonly PascalSymbol[]): void {
  if (!taken) return;
  const hint = taken.kind === 'routine' ? ' An overload needs other parameters, and the directive overload.' : '';
  throw refused('name-collision', `${symbolText(index, taken)} exists already.${hint}`);
}
