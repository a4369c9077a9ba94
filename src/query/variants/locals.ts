// A name in an inactive branch that can only mean a parameter or local of the routine around it needs no variant.
import { groupBy } from '../../base/collections.ts';
import { isBefore, type Location, placeKey } from '../../base/location.ts';
import { bodiesOf, type Index, type IndexedUnit, type Token } from '../../indexer/index.ts';
import { isVariant } from '../targets/instances.ts';
import { inactiveBranchesAround } from '../uses/inactive.ts';

const STARTS_ROUTINE = 'procedure function constructor destructor operator initialization finalization'.split(' ');
/** After `end;`, these show that a routine may be over. */
const FOLLOWS_ROUTINE = 'begin asm const type var threadvar resourcestring exports'.split(' ');

/** The code before a word, in whatever configuration compiles that. Undefined where it depends on a condition. */
function codeBefore(index: Index, place: Location): Token | undefined {
  let otherArm: Token | undefined;
  for (const token of index.files.tokensBeside(place, -1)) {
    if (otherArm && (token.kind !== 'if' || token.branch?.parent !== otherArm.branch?.parent)) continue;
    otherArm = token.kind === 'else' ? token : undefined;
    if (token.kind !== 'if' && token.kind !== 'else') return token.directive ? undefined : token;
  }
  return undefined;
}

/** Whether the word is looked up in the scopes around it, and is no member after a dot or in a record's constant. */
function standsAlone(index: Index, place: Location): boolean {
  const [before, [after, next]] = [codeBefore(index, place), index.files.tokensBeside(place, 1)];
  if (!before || !after || after.directive) return false;
  return before.key !== '.' && before.key !== 'inherited' && (after.key !== ':' || next?.key === '=');
}

/** Whether every configuration that compiles the place has the declaration in scope there, with no `with` between. */
function isAlwaysInScope(index: Index, declaration: Location, place: Location): boolean {
  if (declaration.file !== place.file || !isBefore(declaration, place)) return false;
  const between: Token[] = [];
  for (const token of index.files.tokensBeside(place, -1)) {
    between.push(token);
    if (!isBefore(declaration, token)) break;
  }
  const home = between.at(-1)?.branch;
  let around = between[0]?.branch;
  while (around && around !== home) around = around.parent;
  // They run backwards.
  const code = between.filter(({ directive }) => !directive);
  const leavesRoutine = ({ key }: Token, i: number): boolean =>
    STARTS_ROUTINE.includes(key) || (key === 'end' && FOLLOWS_ROUTINE.includes(code[i - 2]?.key ?? ''));
  return (
    around === home &&
    !between.some(({ kind, key }) => kind === 'include' || key === 'with') &&
    !code.some((token, i) => token.branch !== home && leavesRoutine(token, i))
  );
}

function meansLocal(index: Index, unit: IndexedUnit, key: string, place: Location): boolean {
  const at = inactiveBranchesAround(index, unit, place)[0]?.at ?? 0;
  if (at < unit.implementation.start) return false;
  const names = bodiesOf(index.semantics.moduleOf(unit.implementation)).flatMap((body) => body.variablesAt(at));
  const isMeant = (name: { key: string; at: number }): boolean =>
    name.key === key && isAlwaysInScope(index, index.units.locate(unit, name.at), place);
  return names.some(isMeant) && standsAlone(index, place);
}

/** The places, less those where the folded name certainly means a local. The verdicts are stored, as they take tokens. */
export function withoutLocals<T extends Location>(index: Index, key: string, places: readonly T[]): T[] {
  return [...groupBy(places, ({ file }) => file)].flatMap(([file, inFile]) => {
    const unit = index.units.of(file).find((one) => one.origin === 'own' && !isVariant(one));
    if (!unit) return inFile;
    const resultKey = `locals ${unit.scan.key} ${key}`;
    const verdicts = index.results.result<Record<string, boolean>>(resultKey) ?? {};
    const fresh = inFile.filter((place) => !(placeKey(place) in verdicts));
    for (const place of fresh) verdicts[placeKey(place)] = meansLocal(index, unit, key, place);
    // A read may find newer content than the scan's.
    const isCurrent = (): boolean => index.files.hashOf(file) === unit.scan.hashes[unit.files.indexOf(file)];
    if (fresh.length > 0 && isCurrent()) index.results.saveResult(resultKey, verdicts);
    return inFile.filter((place) => !verdicts[placeKey(place)]);
  });
}
