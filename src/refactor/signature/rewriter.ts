// Rewrites the headers and the calls of the routines that get a new signature.

import { cached, distinctBy, flatMapInTurn, groupBy } from '../../base/collections.ts';
import { onePerPlace, placeKey } from '../../base/location.ts';
import { foldName, type Index, signatureOf, tokenAt, type Use } from '../../indexer/index.ts';
import { reviewAt } from '../../query/coverage/review.ts';
import { targetWithId } from '../../query/targets/target.ts';
import { methodAround } from '../family.ts';
import type { Occurrences } from '../occurrences.ts';
import { surelyBinds } from '../rename/sites.ts';
import { codeBeside, codeOf } from '../text/extent.ts';
import { type Argument, argumentsFor, readCallAt } from './calls.ts';
import { headerRewrites, otherKeyword } from './headers.ts';
import { bodiesIn, isRoutine, type Routine } from './obstacles.ts';
import { firstHeaderOf, headerAt, unreadable, type WrittenHeader } from './parameters.ts';
import { keepsCalls, type SignatureChange } from './request.ts';
import type { Rewrites } from './rewrites.ts';

export class Rewriter {
  /** The `placeKey` of each bare `inherited` that is bound. */
  readonly bareWords = new Set<string>();
  /** Those that stay bare, since both methods change. */
  readonly handingOn: Use[] = [];
  private readonly index: Index;
  private readonly ids: ReadonlySet<string>;
  private readonly callees = new Map<string, { callee: Routine; header: WrittenHeader } | undefined>();

  constructor(
    private readonly found: Occurrences,
    private readonly change: SignatureChange,
    private readonly out: Rewrites,
  ) {
    this.index = found.index;
    this.ids = new Set(found.targets.map(({ id }) => id));
    const texts = change.slots.flatMap(({ wanted, from, changes }) =>
      from === undefined ? [wanted.prefix, wanted.type, wanted.value] : Object.values(changes),
    );
    out.noteNames([...texts, change.result ?? '']);
  }

  headers(): void {
    const { index } = this;
    const all = this.found.certain.filter(({ role }) => role === 'declaration' || role === 'implementation');
    for (const alike of groupBy(all, placeKey).values()) {
      const [use] = alike as [Use];
      const header = headerAt(index, use.unit, use);
      const rewrites = headerRewrites(
        header,
        this.change,
        alike.some(({ role }) => role === 'declaration'),
      );
      if (!rewrites) throw unreadable(index, use);
      this.out.add(header.code, ...rewrites);
      const getsResult = this.change.result && header.code.at(header.keyword).key === 'procedure';
      if (getsResult && alike.some(({ role }) => role === 'implementation'))
        this.out.reviews.push(reviewAt(use, 'its Result is not assigned yet'));
    }
  }

  /** `procedure IFoo.Bar = Baz;` names the kind of routine too. */
  resolutions(): void {
    const { index, change } = this;
    const clauses = change.result === undefined ? [] : this.found.certain.filter(({ way }) => way === 'clause');
    for (const use of onePerPlace(clauses)) {
      const code = codeOf(index, use.unit, use.file);
      const name = tokenAt(code.tokens, use);
      if (code.at(codeBeside(code, name, -1)).key !== '=') continue;
      const { key, text, start, end } = code.at(code.previous(name, (one) => /^(procedure|function)$/.test(one.key)));
      if ((key === 'function') !== (change.result !== ''))
        this.out.add(code, { start, end, pieces: [otherKeyword(text)] });
    }
  }

  private calleeOf({ target, unit }: Use): { callee: Routine; header: WrittenHeader } | undefined {
    return cached(this.callees, `${target} ${unit.implementation.key}`, () => {
      const callee = targetWithId(this.index, target, unit);
      return callee && isRoutine(callee) ? { callee, header: firstHeaderOf(this.index, callee) } : undefined;
    });
  }

  /** Undefined where the configurations that compile the call would need different arguments. */
  private passedAt(uses: readonly Use[], count: number): Argument[] | undefined {
    const options = uses.flatMap((use) => {
      const { callee, header } = this.calleeOf(use) ?? {};
      if (!callee || !header) return [];
      const forwards = use.way === 'inherited' && this.ids.has(methodAround(this.index, use)?.id ?? '');
      return [this.out.passing(use, argumentsFor(count, header, this.change, forwards), callee.symbol)];
    });
    return distinctBy(options, (one) => JSON.stringify(one)).length === 1 ? options[0] : undefined;
  }

  /** Inside a function its bare name may be its result, and that of one which returns a routine is no call. */
  private keepsParentheses(use: Use): boolean {
    const symbol = this.calleeOf(use)?.callee.symbol;
    const { result } = symbol ? signatureOf(symbol) : {};
    if (!result) return !!this.change.result;
    const isInside = [...this.ids].some((id) => `${use.containerId}/`.startsWith(`${id}/`));
    return isInside || this.change.result !== undefined || ['procedural', 'unknown'].includes(result.kind);
  }

  private async call(uses: readonly Use[]): Promise<void> {
    const { index, change } = this;
    const [use] = uses as [Use];
    const code = codeOf(index, use.unit, use.file);
    const name = tokenAt(code.tokens, use);
    const callee = this.calleeOf(use)?.callee.symbol;
    const isSpelled = callee && (use.implicit || foldName(code.at(name).text) === callee.name.key);
    const call = isSpelled ? readCallAt(code, name, callee) : undefined;
    const passed = call && this.passedAt(uses, call.list?.items.length ?? 0);
    if (call && passed) await this.out.call(use, call, passed, change, this.keepsParentheses(use));
    else if (change.movesParameters && !keepsCalls(change)) this.out.unreadableCall(use);
  }

  /** A bare `inherited` between two methods of which only one changes gets the name and the arguments. */
  private bareInherited(use: Use): void {
    const { index } = this;
    this.bareWords.add(placeKey(use));
    const [caller, callee] = [methodAround(index, use), targetWithId(index, use.target, use.unit)?.symbol];
    if (!caller || !callee) return;
    if (this.ids.has(caller.id) && this.ids.has(callee.id)) return void this.handingOn.push(use);
    const names = signatureOf(caller).parameters.map(({ name }) => name);
    const passed = this.ids.has(callee.id) ? this.passedAt([use], names.length) : names.map((text) => ({ text }));
    const texts = (passed ?? []).map((one) => ('text' in one ? one.text : (names[one.from] ?? '')));
    const code = codeOf(index, use.unit, use.file);
    const { end } = code.at(tokenAt(code.tokens, use));
    this.out.noteNames([callee.name.text, ...texts]);
    this.out.add(code, {
      start: end,
      end,
      pieces: [` ${callee.name.text}${texts.length > 0 ? `(${texts.join(', ')})` : ''}`],
    });
  }

  async calls(): Promise<void> {
    const { index, found } = this;
    const isBare = ({ implicit, way }: Use): boolean => implicit && way === 'inherited';
    const written = found.certain.filter(
      ({ role, implicit, way }) => role === 'call' && (!implicit || way === 'attribute'),
    );
    for (const uses of groupBy(written, placeKey).values()) await this.call(uses);
    if (!this.change.changesType) return;
    const units = new Set(bodiesIn(found).flatMap(({ unit, symbol }) => (symbol.owner ? unit : [])));
    await index.uses.bind([...units]);
    const bare = await flatMapInTurn(units, async (unit) => (await index.uses.in(unit)).filter(isBare));
    const outgoing = bare.filter((use) => surelyBinds(use) && this.ids.has(methodAround(index, use)?.id ?? ''));
    for (const use of onePerPlace([...found.certain.filter(isBare), ...outgoing])) this.bareInherited(use);
  }
}
