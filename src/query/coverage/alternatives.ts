// Unconditional code can have two meanings, where a condition chooses a declaration, a `uses` entry or a type. Only one
// is bound, so a rename may break the other, and a symbol that looks dead may be the other's target. This finds the
// conditions that may matter, and reports those that `Forks` cannot settle.

import { cached, flatMapInTurn, groupBy } from '../../base/collections.ts';
import { type Index, type IndexedUnit, isLocal, typeOfSymbol, type Use } from '../../indexer/index.ts';
import { isOrDerivesFrom } from '../navigate/hierarchy.ts';
import { declarationsMatching, ownUnits } from '../targets/declarations.ts';
import { placeText } from '../targets/files.ts';
import { spellingOf } from '../targets/position.ts';
import type { Target } from '../targets/target.ts';
import { isMember, reachOfLocal, staysInItsUnit } from '../uses/use-search.ts';
import { possibleViewersOf } from './branches.ts';
import type { Choice } from './choices.ts';
import { type Dependence, Dependences, isNamed } from './dependence.ts';
import { Forks } from './forks.ts';
import { type Review, reviewAt } from './review.ts';

export class Alternatives {
  readonly dependences: Dependences;
  readonly forks: Forks;
  private readonly usesByLength = new Map<IndexedUnit, Map<string, Use[][]>>();
  private readonly usesByKey = new Map<string, Use[]>();
  private readonly asMember = new Map<Use, Promise<Dependence>>();
  private readonly asOther = new Map<Use, Promise<Dependence>>();
  private readonly namesakes = new Map<string, Promise<Target[]>>();
  private readonly viewers = new Map<string, Set<IndexedUnit>>();
  /** Without conditional code, there is nothing to look for. */
  readonly exist: boolean;

  constructor(private readonly index: Index) {
    this.dependences = new Dependences(index);
    this.forks = new Forks(index);
    this.exist = ownUnits(index).some((unit) => this.dependences.choices.branchesOf(unit).length > 0);
  }

  /** Where a condition could rebind one of a symbol's uses to something else. `newKey` is the symbol's new name. */
  async awayFrom({ symbol, unit: home }: Target, uses: readonly Use[], newKey: string): Promise<Review[]> {
    if (!this.exist) return [];
    const { dependences } = this;
    const places: Review[] = [];
    // Whichever type a condition chooses around a use may have a member of the new name.
    const mayMeetMember =
      !isMember(symbol) && (await declarationsMatching(this.index, newKey)).some((one) => isMember(one.symbol));
    for (const use of uses.filter(isNamed)) {
      const { lookup, receiver, remote, isQualified } = await dependences.of(use, mayMeetMember);
      const hides = (other: IndexedUnit): boolean =>
        isMember(symbol)
          ? [symbol.name.key, newKey].some((key) => dependences.mayHelpWith(other, key))
          : !isQualified && use.unit.file !== home.file && dependences.exports(other, newKey);
      const hiding = dependences.skippedEntriesOf(use.unit).filter(([, other]) => hides(other));
      const choices = [...lookup, ...receiver, ...remote, ...hiding.map(([choice]) => choice)];
      places.push(...(await this.firstOpen(use, choices)));
    }
    return places;
  }

  /**
   * Where a condition could rebind to this symbol a name that now means something else. Uses of `others` do not count.
   */
  async towards(target: Target, key: string, others: ReadonlySet<string>): Promise<Review[]> {
    const places: Review[] = [];
    const uses = this.exist ? await this.usesSpelling(key) : [];
    for (const use of uses.filter((use) => use.target !== target.id && !others.has(use.target))) {
      if (!this.viewersOf(target).has(use.unit) || !reachOfLocal(this.index, target)(use)) continue;
      const choices = await (isMember(target.symbol) ? this.leadingToMember(use, target) : this.leadingTo(use, target));
      places.push(...(await this.firstOpen(use, choices)));
    }
    return places;
  }

  /** The declarations of a folded name in own code, less locals. */
  named(key: string): Promise<Target[]> {
    return cached(this.namesakes, key, () => declarationsMatching(this.index, key, { among: ownUnits(this.index) }));
  }

  /** Whether the other branch of a choice may name a type that has the member. */
  async mayChoose(choice: Choice, { symbol }: Target): Promise<boolean> {
    const words = this.dependences.choices.touching(choice).flatMap(({ skipped }) => skipped ?? []);
    if (words.length === 0 || words.some(({ place }) => place === 'include')) return true;
    const owner = 'owner' in symbol ? symbol.owner?.symbol?.id : undefined;
    const mayLead = ({ symbol: other }: Target): boolean =>
      other.kind === 'type' || other.kind === 'variable'
        ? isOrDerivesFrom(typeOfSymbol(other), owner)
        : other.kind === 'unit' || (other.kind === 'routine' && !other.owner);
    // What the branch names may itself be chosen by another condition.
    const isChosen = async (other: Target): Promise<boolean> =>
      !isMember(other.symbol) && (await this.dependences.ofType(other, owner)).length > 0;
    for (const key of new Set(words.map((word) => word.key)))
      for (const other of await this.named(key)) if (mayLead(other) || (await isChosen(other))) return true;
    return false;
  }

  private async firstOpen(use: Use, choices: readonly Choice[]): Promise<Review[]> {
    const [choice] = await this.forks.open(use, choices);
    const site = placeText(this.index, use);
    return choice ? [reviewAt(choice, `${choice.condition} may change what the name at ${site} means`)] : [];
  }

  private viewersOf(target: Target): ReadonlySet<IndexedUnit> {
    const key = `${target.unit.file} ${staysInItsUnit(target.symbol)} ${isMember(target.symbol)}`;
    return cached(this.viewers, key, () => new Set(possibleViewersOf(this.index, target)));
  }

  private async leadingTo(use: Use, { symbol, unit: home }: Target): Promise<Choice[]> {
    const { dependences } = this;
    const isUsed = use.unit.file === home.file || use.unit.uses.some(({ file }) => file === home.file);
    const entry = dependences.skippedEntriesOf(use.unit).find(([, other]) => other.file === home.file);
    if (!isUsed && !entry) return [];
    const { lookup, receiver, remote, isQualified } = await cached(this.asOther, use, () => dependences.of(use, false));
    const meant = dependences.targetIn(use.target, use.unit);
    if (isQualified && meant && isMember(meant.symbol)) return [];
    // A unit's own declaration hides those of the units that it uses.
    const isHidden = meant !== undefined && (meant.unit.file === use.unit.file || isMember(meant.symbol));
    const isOverload = symbol.kind === 'routine' && meant?.symbol.kind === 'routine';
    return [
      ...lookup,
      ...receiver,
      ...(isOverload ? remote : []),
      ...(entry && !isHidden && !isQualified ? [entry[0]] : []),
    ];
  }

  private async leadingToMember(use: Use, target: Target): Promise<Choice[]> {
    const { dependences } = this;
    const { lookup, receiver, remote, isQualified } = await cached(this.asMember, use, () => dependences.of(use, true));
    const meant = dependences.targetIn(use.target, use.unit)?.symbol;
    const [owner, meantOwner] = [target.symbol, meant].map((one) => (one && 'owner' in one ? one.owner : undefined));
    const mayHide = meantOwner
      ? isOrDerivesFrom(meantOwner, owner?.symbol?.id)
      : !isQualified && meant !== undefined && 'parent' in meant && isLocal(meant);
    const choosing = await flatMapInTurn(receiver, async (one) => ((await this.mayChoose(one, target)) ? [one] : []));
    return [...(mayHide ? lookup : []), ...choosing, ...remote];
  }

  /** The compiled uses of a name in own code. */
  private async usesSpelling(key: string): Promise<Use[]> {
    const { index } = this;
    const known = this.usesByKey.get(key);
    if (known) return known;
    const units = index.units.spelling([key], 'names', ownUnits(index));
    await index.uses.bind(units);
    const groups = await flatMapInTurn(units, async (unit) => (await this.groupsIn(unit)).get(`${key.length}`) ?? []);
    const uses = groups
      .flatMap((group) => (group[0]?.target.includes(key) ? group : []))
      .filter((use) => spellingOf(index, use).toLowerCase() === key);
    this.usesByKey.set(key, uses);
    return uses;
  }

  /** By the length of the written name, the uses of each symbol. */
  private async groupsIn(unit: IndexedUnit): Promise<Map<string, Use[][]>> {
    const known = this.usesByLength.get(unit);
    if (known) return known;
    const byLength = groupBy((await this.index.uses.in(unit)).filter(isNamed), ({ length }) => `${length}`);
    const groups = new Map(
      [...byLength].map(([length, uses]) => [length, [...groupBy(uses, (use) => use.target).values()]]),
    );
    this.usesByLength.set(unit, groups);
    return groups;
  }
}
