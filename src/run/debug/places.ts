// From the way a caller names a breakpoint to the lines of statements.
import { QueryError } from '../../base/errors.ts';
import { foldName, isCode, lineageOf, qualifiedName, typeOfSymbol, wordsIn } from '../../indexer/index.ts';
import { displayPath, resolveFile } from '../../query/targets/files.ts';
import { resolveTarget } from '../../query/targets/resolve.ts';
import type { Target } from '../../query/targets/target.ts';
import type { Code, Site } from './code.ts';
import type { Place } from './model.ts';

/** How far a line without code may lie above the next statement. */
const MAX_GAP = 200;

export function spotOf({ index }: Code, { file, line }: Place): string {
  return `${displayPath(index, file)}:${line}`;
}

export function firstStatementOf(code: Code, site: Site): Place {
  return code.placeOf(site.unit, site.firstStatement);
}

/** The first statements of the user's routines that a line names. */
export function entriesNamedAt(code: Code, place: Place): Place[] {
  const site = code.siteAt(place);
  const keys = new Set([...wordsIn(code.compiledLine(place) ?? '', false)].map(({ text }) => foldName(text)));
  return [...keys].flatMap((key) => {
    const symbol = site?.lookUp(key);
    const isOther = symbol?.kind === 'routine' && symbol.id !== code.holderAt(place);
    const body = isOther && code.isOwnSymbol(symbol) ? code.bodyOf(symbol) : undefined;
    return body ? firstStatementOf(code, body) : [];
  });
}

/** The debug build switches inlining off with a macro `inline`, which a unit's own directives can undo. */
export function mayBeInlined(code: Code, place: Place): boolean {
  const { holder, unit } = code.siteAt(place) ?? {};
  if (typeof holder !== 'object' || !unit || !holder.hasDirective('inline')) return false;
  const undoes = (file: string): boolean =>
    /\{\$((define|undef)\s+inline|macro\s+off|macro-)\s*\}/i.test(code.index.files.text(file).text);
  return !code.isBuiltHere || unit.files.some(undoes);
}

/** A routine's variables have no values yet on its header and its `begin`. */
export function isBeforeStatements(code: Code, place: Place): boolean {
  const site = code.siteAt(place);
  const first = site?.holder && firstStatementOf(code, site);
  return first !== undefined && first.file === place.file && place.line < first.line;
}

/** The first line with a statement from that one on. Throws QueryError. */
export function placeOfLine(code: Code, written: string, wanted: number): Place {
  const { index } = code;
  const file = resolveFile(index, written);
  const [shown, unit] = [displayPath(index, file), code.unitOf(file)];
  if (!unit)
    throw new QueryError('not-compiled', `${shown} is not compiled into ${code.project?.name ?? 'the program'}.`);
  const gap = Array.from({ length: MAX_GAP }, (_, at) => wanted + at);
  const line = gap.find((each) => index.units.spansOfLine(unit, file, each).length > 0);
  if (line === undefined) throw new QueryError('out-of-range', `${shown} has no code from line ${wanted} on.`);
  if (line !== wanted && index.files.tokens(file).some((token) => token.line === wanted && isCode(token)))
    throw new QueryError('not-compiled', `${shown}:${wanted} is in a branch that is not compiled.`);
  const site = code.siteAt({ file, line });
  if (!site?.holder)
    throw new QueryError(
      'wrong-kind',
      `${shown}:${wanted} is in no routine's body. Pass a line with a statement, or a symbol.`,
    );
  return isBeforeStatements(code, { file, line }) ? firstStatementOf(code, site) : { file, line };
}

function placesOfTarget(code: Code, { symbol, unit }: Target): Place[] {
  const end = code.index.units.compiledText(unit).trimEnd().length;
  const site =
    symbol.kind === 'routine'
      ? code.bodyOf(symbol)
      : symbol.kind === 'unit'
        ? code.siteAt(code.placeOf(unit, end - 2))
        : undefined;
  return site?.holder ? [firstStatementOf(code, site)] : [];
}

/** The first statement of each overload; or the folded name of an exception's class. Throws QueryError. */
export async function placesOfSymbol(
  code: Code,
  name: string,
  file: string | undefined,
): Promise<Place[] | { classKey: string }> {
  const inProgram = (targets: Target[]): Target[] =>
    targets.filter(({ unit }) => unit.origin === 'builtin' || code.unitOf(unit.file));
  const all = await resolveTarget(code.index, { symbol: name, file, namesakes: true });
  const targets = inProgram(all);
  const [first] = targets;
  if (!first)
    throw new QueryError('not-compiled', `${name} is not compiled into ${code.project?.name ?? 'the program'}.`);
  const { symbol } = first;
  if (symbol.kind === 'type') {
    const lineage = lineageOf(typeOfSymbol(symbol));
    const isException = lineage.some((each) => each.kind === 'unknown' || each.symbol?.name.key === 'exception');
    if (isException) return { classKey: foldName(typeOfSymbol(symbol).symbol?.name.text ?? name) };
  }
  const places = targets.flatMap((target) => placesOfTarget(code, target));
  if (places.length > 0) return places;
  const hint =
    symbol.kind === 'routine'
      ? 'has no body with source. Name a method that implements it; related lists them'
      : 'is no routine and no exception class. For a variable, pass watch';
  throw new QueryError('wrong-kind', `${qualifiedName(symbol)} ${hint}.`);
}
