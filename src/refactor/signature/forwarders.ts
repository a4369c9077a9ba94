// Where a routine must keep its old signature, as a value or as an accessor, a new routine takes its place and calls it:
//
//     List.Sort(@Compare);    →    List.Sort(@CompareAdapter);    whose body is    Result := Compare(A, B, False);
//
// All such places get the same routine, so that addresses which were equal stay equal.

import { cached, flatMapInTurn, groupBy } from '../../base/collections.ts';
import { onePerPlace, placeKey } from '../../base/location.ts';
import { insertion } from '../../edit/workspace-edit.ts';
import {
  foldName,
  type Index,
  isInterface,
  overrideChain,
  qualifiedName,
  tokenAt,
  type Use,
} from '../../indexer/index.ts';
import { reviewAt } from '../../query/coverage/review.ts';
import { targetOf, targetWithId } from '../../query/targets/target.ts';
import type { Occurrences } from '../occurrences.ts';
import type { Code } from '../text/code.ts';
import { codeBeside, codeOf } from '../text/extent.ts';
import { argumentsFor } from './calls.ts';
import { writeForwarder } from './forwarder-text.ts';
import { isKnownToRtti, isRoutine, isValue, type Routine, servedAt, whyRoutineIsFixed } from './obstacles.ts';
import { firstHeaderOf, isByReference } from './parameters.ts';
import type { SignatureChange } from './request.ts';
import type { Rewrites } from './rewrites.ts';

const SUFFIX = 'Adapter';

export interface Forwarding {
  /** The ids of each new routine's callee, by the new one's folded qualified name. */
  forwarders: Map<string, string[]>;
  /** By `placeKey`, the places that have one. */
  served: Set<string>;
  /** By `placeKey`, why the others have none. */
  whyNot: Map<string, string>;
}

/** A suffix with which no routine's name occurs in any code. */
function freeSuffix({ index, targets }: Occurrences): string {
  for (let count = 1; ; count++) {
    const suffix = count === 1 ? SUFFIX : `${SUFFIX}${count}`;
    const keys = targets.map(({ symbol }) => symbol.name.key + foldName(suffix));
    const spelling = [...index.units.spelling(keys), ...index.units.spelling(keys, 'inactiveNames')];
    if (spelling.length === 0) return suffix;
  }
}

/** Whether the address at a name is used in arithmetic or dereferenced, as code that patches a routine does. */
function isUsedAsPointer(code: Code, name: number): boolean {
  const after = code.next(codeBeside(code, name, 1), ({ key }) => key !== ')' && key !== '');
  const before = code.previous(name, ({ key, kind }) => kind === 'symbol' && !/^[(@.]$/.test(key));
  return /^[-+^[]$/.test(code.tokens[after]?.key ?? '') || /^[-+]$/.test(code.tokens[before]?.key ?? '');
}

/** `@TShape.Draw` and `inherited Draw` are not dispatched. */
async function namesOneClass(index: Index, use: Use): Promise<boolean> {
  const [dot, last] = index.files.tokensBeside(use, -1);
  const beside = dot?.key === '.' && last ? await index.uses.onLine(use.unit, use.file, last.line) : [];
  const isType = ({ column, role }: Use): boolean => role === 'type' && (column === last?.column || last?.key === '>');
  return use.way === 'inherited' || beside.some(isType);
}

async function whyNotAt(index: Index, use: Use, { symbol }: Routine): Promise<string[]> {
  const code = codeOf(index, use.unit, use.file);
  const name = tokenAt(code.tokens, use);
  if (foldName(code.at(name).text) !== symbol.name.key) return ['a macro names it'];
  if (!isValue(use)) return [];
  const isOwnCode = isUsedAsPointer(code, name) || (symbol.isVirtual && (await namesOneClass(index, use)));
  return isOwnCode ? ['the address of its own code is needed'] : [];
}

function whyNotFor(index: Index, callee: Routine, change: SignatureChange): string | undefined {
  const { symbol } = callee;
  const header = firstHeaderOf(index, callee);
  const isRetyped = change.slots.some(
    ({ from = -1, changes: { type, prefix } }) =>
      type !== undefined || (prefix !== undefined && [prefix, header.parameters[from]?.prefix].some(isByReference)),
  );
  const { lacking } = argumentsFor(change.oldCount, header, change, false);
  if (isRetyped || (change.result !== undefined && symbol.hasResult)) return 'a type or a modifier changes';
  if (lacking.length > 0) return `values lacks ${lacking.join(', ')}`;
  if (isKnownToRtti(symbol)) return 'it is published, so streams and RTTI know its address by its name';
  if (symbol.owner && isInterface(symbol.owner)) return 'an interface can have none';
  const isPlain = /^(procedure|function)$/.test(symbol.routineKind) && symbol.typeParameters.length === 0;
  const isOpaque = header.parameters.some(({ group }) => group.isOpaque);
  return isPlain && !isOpaque && !whyRoutineIsFixed(index, callee) ? undefined : 'its header cannot be copied';
}

/** The overrides of one method share a forwarder, in the highest class that is named. */
function calleesOf(index: Index, uses: readonly Use[]): { callee: Routine; uses: Use[] }[] {
  const named = uses.flatMap((use) => {
    const routine = targetWithId(index, use.target, use.unit);
    return routine && isRoutine(routine) ? { use, chain: [routine.symbol, ...overrideChain(routine.symbol)] } : [];
  });
  return [...groupBy(named, ({ chain }) => chain.at(-1)?.id ?? '').values()].flatMap((alike) => {
    const shared = alike[0]?.chain.find(({ id }) => alike.every(({ chain }) => chain.some((one) => one.id === id)));
    return shared ? { callee: { ...targetOf(index, shared), symbol: shared }, uses: alike.map(({ use }) => use) } : [];
  });
}

function isBelowBody(index: Index, use: Use): boolean {
  const routine =
    index.units.declaring(use.target).includes(use.unit) && index.semantics.symbolIn(use.unit, use.target);
  const body = routine && routine.kind === 'routine' ? index.semantics.bodyIn(use.unit, routine) : undefined;
  return !!body && index.units.offsetsOf(use.unit, use).every((at) => at >= body.span.end);
}

/** Throws QueryError. */
export async function addForwarders(found: Occurrences, change: SignatureChange, out: Rewrites): Promise<Forwarding> {
  const { index } = found;
  const result: Forwarding = { forwarders: new Map(), served: new Set(), whyNot: new Map() };
  const groups = calleesOf(
    index,
    found.certain.filter((use) => isValue(use) || servedAt(index, use)),
  );
  const suffix = groups.length > 0 ? freeSuffix(found) : '';
  const written = new Set<string>();
  for (const { callee, uses } of groups) {
    const why =
      whyNotFor(index, callee, change) ?? (await flatMapInTurn(uses, (use) => whyNotAt(index, use, callee)))[0];
    if (why) {
      for (const use of uses) result.whyNot.set(placeKey(use), why);
      continue;
    }
    const [header, home] = [firstHeaderOf(index, callee), index.semantics.declarationOf(callee.symbol)];
    const passed = out.passing(home, argumentsFor(change.oldCount, header, change, false), callee.symbol);
    const texts = passed.map((one) => ('text' in one ? one.text : (header.parameters[one.from]?.name ?? '')));
    const name = qualifiedName(callee.symbol) + suffix;
    cached(result.forwarders, name.toLowerCase(), () => []).push(callee.id);
    // Twins may share a header, in which a conditional chooses a type.
    if (!written.has(placeKey(home)))
      await writeForwarder({ callee, suffix, texts, isNamedEarly: !uses.every((use) => isBelowBody(index, use)) }, out);
    written.add(placeKey(home));
    const reason = `now has the new ${name}, which keeps the old signature and calls ${callee.symbol.name.text}(${texts.join(', ')})`;
    for (const use of onePerPlace(uses).filter((one) => !result.served.has(placeKey(one)))) {
      const code = codeOf(index, use.unit, use.file);
      out.add(code, insertion(code.at(tokenAt(code.tokens, use)).end, suffix));
      out.reviews.push(reviewAt(use, reason));
      result.served.add(placeKey(use));
    }
  }
  return result;
}
