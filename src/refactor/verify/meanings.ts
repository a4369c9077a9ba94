// Finds the names whose meaning an edit changes, by binding both states. Unlike `impact`, it knows the edit, so it
// also judges the names on edited lines, and locals.

import { cached, distinctBy, flatMapInTurn, groupBy } from '../../base/collections.ts';
import { byPlace, type Location, placeKey } from '../../base/location.ts';
import {
  foldName,
  type Index,
  type IndexedUnit,
  isUnboundId,
  overrideChain,
  type PascalSymbol,
  qualifiedName,
  type Use,
} from '../../indexer/index.ts';
import { idInUnit } from '../../query/impact/compare-declarations.ts';
import { differingUses } from '../../query/impact/differing-uses.ts';
import { ownUnits } from '../../query/targets/declarations.ts';
import { isVariant, preferCompiled } from '../../query/targets/instances.ts';
import { followsDot, spellingOf } from '../../query/targets/position.ts';
import { targetWithId } from '../../query/targets/target.ts';
import { isFirm } from '../../query/uses/mentions.ts';
import { isReference } from '../../query/uses/references.ts';
import { dispatchLinks, type Link } from '../family.ts';
import type { Refactoring } from '../refactoring.ts';
import { symbolText, variantNote } from '../wording.ts';
import type { EditMap } from './edit-map.ts';

/** At a place in the later state. */
export interface ChangeOfMeaning extends Location {
  /** As a clause. */
  what: string;
  /** `possible` where one of the two meanings is no more than that; `odd` for new text, which had no meaning before. */
  kind: 'certain' | 'possible' | 'odd';
}

type Meaning = Pick<Use, 'target' | 'unit' | 'role' | 'certainty'>;

/** The declarations of two instances, and their other uses on the lines where those differ. */
interface Pair {
  unit: IndexedUnit;
  isNew?: true;
  before: Use[];
  after: Use[];
}

const isDeclaration = ({ role }: Use): boolean => role === 'declaration' || role === 'implementation';
const isBound = ({ target }: Meaning): boolean => !isUnboundId(target);

export class Meanings {
  private readonly back: EditMap;
  private pairs: Pair[] = [];
  /** For an id of the later state, those that its declaration had. */
  private readonly formerIds = new Map<string, Set<string>>();
  /** The ids that the new text declares. */
  private readonly written = new Set<string>();

  private constructor(
    private readonly now: Index,
    private readonly then: Index,
    private readonly map: EditMap,
    private readonly plan: Refactoring,
  ) {
    this.back = map.reversed();
  }

  /** `files` are the units of the later state whose chosen instances may bind otherwise. */
  static async compare(
    now: Index,
    then: Index,
    files: readonly string[],
    map: EditMap,
    plan: Refactoring,
  ): Promise<ChangeOfMeaning[]> {
    const meanings = new Meanings(now, then, map, plan);
    await meanings.load(files);
    const inPlace = meanings.pairs.flatMap((pair) => meanings.inKeptText(pair));
    const all = [
      ...inPlace,
      ...(plan.carriesText ? meanings.inCarriedText() : []),
      ...meanings.inNewText(),
      ...meanings.pairs.flatMap((pair) => meanings.inForwarders(pair)),
      ...(await meanings.inDispatch()),
    ];
    return distinctBy(all, (change) => `${change.kind} ${placeKey(change)}`);
  }

  /** The instances of the earlier state that stand for the same projects and variants. */
  private formersOf(unit: IndexedUnit): IndexedUnit[] {
    const { now, then } = this;
    const file = this.back.fileFor(unit.file);
    const chosen = preferCompiled(now.units.of(file).filter((one) => one.file === file && !isVariant(one)));
    const names = unit.projects.map(({ name }) => name);
    const sharing = chosen.filter(({ projects }) => projects.some(({ name }) => names.includes(name)));
    const ofVariants = then.variants.of(unit).flatMap((one) => now.variants.instanceFor({ ...one, file }) ?? []);
    const ofProjects = isVariant(unit) ? [] : sharing.length > 0 ? sharing : chosen.slice(0, 1);
    return [...new Set([...ofProjects, ...ofVariants])];
  }

  private async load(files: readonly string[]): Promise<void> {
    const { now, then } = this;
    const known = new Set(now.units.all.map(({ implementation }) => implementation.key));
    const edited = this.plan.files.map(({ file, newFile }) => newFile ?? file);
    const wanted = new Set([...files, ...edited].flatMap((file) => then.units.of(file)));
    const units = preferCompiled(ownUnits(then)).filter(
      (unit) =>
        wanted.has(unit) || (isVariant(unit) && !known.has(unit.implementation.key) && !then.variants.isAlone(unit)),
    );
    await then.uses.bind(units);
    await now.uses.bind([...new Set(units.flatMap((unit) => this.formersOf(unit)))]);
    this.pairs = await flatMapInTurn(units, async (unit): Promise<Pair[]> => {
      const formers = this.formersOf(unit);
      if (formers.length === 0) return [{ unit, isNew: true, before: [], after: await then.uses.in(unit) }];
      const after = await then.uses.bySymbol(unit);
      return flatMapInTurn(formers, async (former) => [
        {
          unit,
          ...differingUses(await now.uses.bySymbol(former), after, (place) => this.map.follow(place), isDeclaration),
        },
      ]);
    });

    const declared = this.pairs.flatMap(({ before }) => before.filter(isDeclaration));
    const declaredAt = groupBy(declared, placeKey);
    const removed = groupBy(
      declared.filter((use) => !this.map.follow(use)),
      ({ target }) => idInUnit(target),
    );
    for (const use of this.pairs.flatMap(({ after }) => after.filter(isDeclaration))) {
      const place = this.back.follow(use);
      if (!place && use.role === 'declaration') this.written.add(use.target);
      const formers = (place ? declaredAt.get(placeKey(place)) : removed.get(idInUnit(use.target))) ?? [];
      for (const { target } of formers) cached(this.formerIds, use.target, () => new Set()).add(target);
    }
  }

  /** Whether two ids, one of each state, stand for one declaration. */
  private isSame(old: string, id: string): boolean {
    if (this.formerIds.get(id)?.has(old)) return true;
    const [oldCut, cut] = [old.lastIndexOf('/'), id.lastIndexOf('/')];
    // `Result` has no declaration, and a parameter's is rewritten with its list.
    if (oldCut < 0 || cut < 0) return old === id;
    return old.slice(oldCut) === id.slice(cut) && this.isSame(old.slice(0, oldCut), id.slice(0, cut));
  }

  private symbolOf(index: Index, use: Meaning | undefined): PascalSymbol | undefined {
    return use && isBound(use) ? targetWithId(index, use.target, use.unit)?.symbol : undefined;
  }

  private standsFor(old: PascalSymbol | undefined, symbol: PascalSymbol | undefined): boolean {
    const chain = symbol?.kind === 'routine' && this.written.has(symbol.id) ? overrideChain(symbol) : [];
    const ids = [symbol, ...chain].flatMap((one) => one?.id ?? []);
    return (old && ids.some((id) => this.isSame(old.id, id))) || this.plan.mayRebind?.(old, symbol) === true;
  }

  private agree(old: Meaning | undefined, use: Use | undefined): boolean {
    const [was, is] = [old && isBound(old), use && isBound(use)];
    if (!was && !is) return true;
    if (old && use && this.isSame(old.target, use.target)) return (old.role === 'call') === (use.role === 'call');
    const symbol = this.symbolOf(this.then, use);
    // A possible use had no known meaning.
    if (old && !isFirm(old) && this.standsFor(undefined, symbol)) return true;
    return this.standsFor(this.symbolOf(this.now, old), symbol);
  }

  private change(unit: IndexedUnit, place: Location, old: Meaning | undefined, use: Use | undefined): ChangeOfMeaning {
    const { now, then } = this;
    const [meant, means] = [this.symbolOf(now, old), this.symbolOf(then, use)];
    const when = variantNote(then, unit);
    const name = use && !use.implicit ? spellingOf(then, use) : 'what stands there';
    const before = meant ? symbolText(now, meant) : 'something that is not indexed';
    const isOtherUse = old && use && this.isSame(old.target, use.target);
    const effect = isOtherUse
      ? `would ${use.role === 'call' ? 'be called' : 'no longer be called'}`
      : means
        ? `would mean ${symbolText(then, means)} instead of ${before}`
        : `would no longer mean ${before}`;
    const kind = [old, use].every((one) => !one || !isBound(one) || isFirm(one)) ? 'certain' : 'possible';
    return { file: place.file, line: place.line, column: place.column, what: `${when}${name} ${effect}`, kind };
  }

  private inKeptText({ unit, isNew, before, after }: Pair): ChangeOfMeaning[] {
    if (isNew) return [];
    const places = new Map<string, { place: Location; olds: Use[]; uses: Use[] }>();
    const at = (place: Location, implicit: boolean) =>
      cached(places, `${implicit} ${placeKey(place)}`, () => ({ place, olds: [], uses: [] }));
    for (const old of before.filter(isReference)) {
      const place = this.map.follow(old);
      if (place) at(place, old.implicit).olds.push(old);
    }
    for (const use of after.filter(isReference)) {
      if (this.back.follow(use)) at(use, use.implicit).uses.push(use);
      else if (use.way === 'inherited' && !use.implicit) {
        // A bare `inherited` that was spelled out.
        const [word] = this.then.files.tokensBeside(use, -1);
        const place = word && { file: use.file, line: word.line, column: word.column };
        if (place) places.get(`true ${placeKey(place)}`)?.uses.push(use);
      }
    }
    return [...places.values()].flatMap(({ place, olds, uses }) => {
      // An edit may bring text into a unit or a branch, or take it out, and then one state has nothing there.
      if ((olds.length === 0 || uses.length === 0) && !(olds[0] ?? uses[0])?.implicit) return [];
      const orNone = (some: Use[]): (Use | undefined)[] => (some.length > 0 ? some : [undefined]);
      const lost = olds.find((old) => isBound(old) && !orNone(uses).some((use) => this.agree(old, use)));
      const gained = uses.find((use) => isBound(use) && !orNone(olds).some((old) => this.agree(old, use)));
      return lost || gained ? this.change(unit, place, lost ?? olds[0], gained ?? uses[0]) : [];
    });
  }

  private inCarriedText(): ChangeOfMeaning[] {
    const isSpelled = (use: Use): boolean => isReference(use) && !use.implicit && use.role !== 'uses';
    const removed = groupBy(
      this.pairs.flatMap(({ before }) => before.filter((use) => isSpelled(use) && !this.map.follow(use))),
      (use) => foldName(spellingOf(this.now, use)),
    );
    return this.pairs.flatMap(({ unit, after }) =>
      after.flatMap((use) => {
        if (!isSpelled(use) || this.back.follow(use) || this.isInNewText(use.target)) return [];
        const key = foldName(spellingOf(this.then, use));
        const wanted = this.plan.newNames?.get(key);
        if (!wanted && this.forwardedBy(use)) return [];
        const isFree = this.plan.newNames?.has(key) && (!wanted || followsDot(this.then, use));
        const olds: Meaning[] = wanted ? [{ ...use, target: wanted }] : (removed.get(key) ?? []);
        const isKept = isFree || olds.length === 0 || olds.some((old) => this.agree(old, use));
        return isKept ? [] : this.change(unit, use, olds[0], use);
      }),
    );
  }

  /** The former ids of the routine that is to be called by the new one in which a use stands. */
  private forwardedBy(use: Use): readonly string[] | undefined {
    return this.plan.forwarders?.get(use.containerName?.toLowerCase() ?? '');
  }

  private inForwarders({ unit, after }: Pair): ChangeOfMeaning[] {
    const isCall = (use: Use): boolean => use.role === 'call' && !use.implicit && !this.back.follow(use);
    const calls = after.filter((use) => isCall(use) && this.forwardedBy(use)).sort(byPlace);
    return [...groupBy(calls, ({ containerId }) => containerId ?? '').values()].flatMap((inOne) => {
      const [first] = inOne as [Use];
      const ids = this.forwardedBy(first) ?? [];
      const isOther = (use: Use): boolean => !ids.some((id) => this.isSame(id, use.target));
      const other = inOne.find((use) => placeKey(use) === placeKey(first) && isOther(use));
      return other ? this.change(unit, other, { ...other, target: ids[0] ?? '' }, other) : [];
    });
  }

  /** Finds a new name, such as a value for calls, that means a global at some places and a local or member at others. */
  private inNewText(): ChangeOfMeaning[] {
    const { then, plan } = this;
    const isWritten = (use: Use): boolean =>
      isReference(use) && isBound(use) && !use.implicit && !this.back.follow(use) && !followsDot(then, use);
    const written = plan.newNames ? this.pairs.flatMap(({ after }) => after.filter(isWritten)) : [];
    return [...groupBy(written, (use) => foldName(spellingOf(then, use)))].flatMap(([key, uses]) => {
      const isGlobal = ({ target }: Use): boolean => !idInUnit(target).includes('/');
      const usual = plan.newNames?.has(key) ? uses.find(isGlobal) : undefined;
      if (!usual) return [];
      // Each compiler has a library of its own, and each configuration may have another unit for one place.
      const alike = new Set(uses.flatMap((use) => (placeKey(use) === placeKey(usual) ? use.target : [])));
      const isOfOtherLibrary = (use: Use): boolean =>
        isGlobal(use) && use.unit.implementation.compiler.family !== usual.unit.implementation.compiler.family;
      // A forwarder's parameters are new text too, but hide a global as any other would.
      const isOwn = (use: Use): boolean => this.isInNewText(use.target) && !this.forwardedBy(use);
      const others = uses.filter(
        (use) => !(isGlobal(use) && alike.has(use.target)) && !isOfOtherLibrary(use) && !isOwn(use),
      );
      return others.flatMap((use): ChangeOfMeaning | [] => {
        const [meant, means] = [this.symbolOf(then, usual), this.symbolOf(then, use)];
        if (!meant || !means || (meant.kind === 'routine' && means.kind === 'routine' && isGlobal(use))) return [];
        const what = `${means.name.text} means ${symbolText(then, means)} here, and ${symbolText(then, meant)} elsewhere`;
        return { file: use.file, line: use.line, column: use.column, what, kind: 'odd' };
      });
    });
  }

  private isInNewText(id: string): boolean {
    const cut = id.lastIndexOf('/');
    return this.written.has(id) || (cut >= 0 && this.isInNewText(id.slice(0, cut)));
  }

  /** The folded names of the methods that come, go or change their ids. */
  private changedMethods(): Set<string> {
    const methodsOf = (index: Index, uses: readonly Use[], others: readonly Use[]): string[] => {
      const kept = new Set(others.filter(isDeclaration).map(({ target }) => target));
      return uses.flatMap((use) => {
        const symbol = use.role === 'declaration' && !kept.has(use.target) ? this.symbolOf(index, use) : undefined;
        return symbol?.kind === 'routine' && symbol.owner ? symbol.name.key : [];
      });
    };
    return new Set(
      this.pairs.flatMap(({ before, after }) => [
        ...methodsOf(this.now, before, after),
        ...methodsOf(this.then, after, before),
      ]),
    );
  }

  /** No name shows it when a method comes to override or to implement another. */
  private async inDispatch(): Promise<ChangeOfMeaning[]> {
    const { now, then } = this;
    const [before, after] = [now.withoutVariants(), then.withoutVariants()];
    return flatMapInTurn(this.changedMethods(), async (key) => {
      const olds = groupBy(
        await dispatchLinks(before, key),
        ({ lister, lower }) => (lister ?? lower?.parent)?.name.key ?? '',
      );
      return (await dispatchLinks(after, key)).flatMap((link) => {
        const { lister, lower, upper, verb } = link;
        // An override is known by itself, and an interface's method by the class that lists the interface.
        const isSameSlot = (old: Link): boolean =>
          lister
            ? this.isSame(old.lister?.id ?? '', lister.id) && this.isSame(old.upper.id, upper.id)
            : !old.lister && this.isSame(old.lower?.id ?? '', lower?.id ?? '');
        const old = olds.get((lister ?? lower?.parent)?.name.key ?? '')?.find(isSameSlot);
        const [was, is] = lister ? [old?.lower, lower] : [old?.upper, upper];
        if (!lower || !was || this.standsFor(was, is)) return [];
        const what = `${qualifiedName(lower)} ${verb} ${qualifiedName(upper)} then, in the place of ${symbolText(now, was)}`;
        return { ...after.semantics.declarationOf(lister ?? lower), what, kind: 'certain' as const };
      });
    });
  }
}
