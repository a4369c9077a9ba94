// Collects what the parts of a change of signature write, and what they have to say about it.

import { cached, firstOf } from '../../base/collections.ts';
import type { Location } from '../../base/location.ts';
import { refused } from '../../edit/change.ts';
import type { TextEdit } from '../../edit/workspace-edit.ts';
import {
  type DeclaredSymbol,
  foldName,
  type Index,
  isLocal,
  lineageOf,
  type Spot,
  tokenAt,
  tokensOf,
} from '../../indexer/index.ts';
import { type Review, reviewAt } from '../../query/coverage/review.ts';
import { placeText } from '../../query/targets/files.ts';
import type { Refactoring } from '../refactoring.ts';
import type { Code } from '../text/code.ts';
import { type Argument, type Arguments, callRewrite, type WrittenCall } from './calls.ts';
import { argumentReviews, dependsOnCaller } from './effects.ts';
import { editsOf, type Item, type Rewrite } from './lists.ts';
import { shapeOfText } from './parameters.ts';
import type { SignatureChange } from './request.ts';

/** The folded names in a piece of code, less those after a dot. */
export function namesIn(text: string): string[] {
  const tokens = tokensOf(text, false);
  return tokens.flatMap(({ kind, text }, i) => (kind === 'word' && tokens[i - 1]?.key !== '.' ? foldName(text) : []));
}

export class Rewrites {
  readonly reviews: Review[] = [];
  readonly unbound: Review[] = [];
  readonly newNames = new Map<string, string | undefined>();
  private readonly byFile = new Map<string, { code: Code; list: Rewrite[]; dropped: Item[] }>();

  constructor(readonly index: Index) {}

  get files(): Refactoring['files'] {
    return [...this.byFile.values()]
      .map(({ code: { source }, list }) => source.spliced(editsOf(source.text, list)).edit)
      .filter(({ edits }) => edits.length > 0);
  }

  private of(code: Code): { list: Rewrite[]; dropped: Item[] } {
    return cached(this.byFile, code.source.facts.file, () => ({ code, list: [], dropped: [] }));
  }

  add(code: Code, ...rewrites: (Rewrite | TextEdit)[]): void {
    this.of(code).list.push(...rewrites.map((one) => ('text' in one ? { ...one, pieces: [one.text] } : one)));
  }

  /** Whether a place is in an argument that goes. */
  drops(place: Location): boolean {
    const { code, dropped = [] } = this.byFile.get(place.file) ?? {};
    const token = code ? tokenAt(code.tokens, place) : -1;
    return dropped.some(({ first, last }) => first <= token && token <= last);
  }

  noteNames(texts: readonly string[]): void {
    for (const { kind, text } of texts.flatMap((one) => tokensOf(one, false)))
      if (kind === 'word') cached(this.newNames, foldName(text), () => undefined);
  }

  /** A copy of a default value must mean at the call what it means in the header. */
  private noteCopy(text: string, callee: DeclaredSymbol): void {
    const types = callee.owner ? lineageOf(callee.owner) : [];
    const bodies = types.flatMap((step) => (step.kind === 'struct' ? step.body : []));
    const scopes = isLocal(callee) ? [] : [...bodies, ...callee.module.visibleModules()];
    for (const key of namesIn(text)) this.newNames.set(key, firstOf(scopes, (scope) => scope.named(key)[0])?.id);
  }

  /** Takes note of what a call is going to pass. Throws QueryError if a value is lacking. */
  passing(place: Location, { passed, lacking, redefaulted, revalued }: Arguments, callee: DeclaredSymbol): Argument[] {
    if (lacking.length > 0)
      throw refused(
        'bad-argument',
        `${placeText(this.index, place)} calls it, so values needs an expression for ${lacking.join(', ')}, or the ` +
          'parameter a default value. To rename a parameter, use rename.',
      );
    for (const name of redefaulted) this.reviews.push(reviewAt(place, `now takes the new default value of ${name}`));
    for (const value of revalued) this.passedOtherThan(place, value);
    this.noteNames(passed.flatMap((one) => ('text' in one ? one.text : [])));
    for (const one of passed) if ('isDefault' in one) this.noteCopy(one.text, callee);
    return passed;
  }

  async call(
    spot: Spot,
    call: WrittenCall,
    passed: readonly Argument[],
    { dropped }: SignatureChange,
    keepsParentheses: boolean,
  ): Promise<void> {
    const { code, list } = call;
    this.add(code, callRewrite(call, passed, keepsParentheses));
    this.reviews.push(...(await argumentReviews(this.index, spot, call, passed)));
    for (const { from, value } of dropped) {
      const item = list?.items[from];
      if (!item) continue;
      this.of(code).dropped.push(item);
      if (value === undefined) continue;
      const isSameText = shapeOfText(code.source.text.slice(item.start, item.end)) === shapeOfText(value);
      if (!isSameText || (await dependsOnCaller(this.index, spot, code, item))) this.passedOtherThan(spot, value);
    }
  }

  passedOtherThan(call: Location, value: string): void {
    this.reviews.push(reviewAt(call, `may have passed something else than ${value} for a parameter that goes`));
  }

  unreadableCall(place: Location): void {
    this.unbound.push(
      reviewAt(place, 'the arguments of this call cannot be told apart, as with a conditional among them'),
    );
  }
}
