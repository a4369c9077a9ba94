// What a change broke in code that it did not touch: names that lost or changed their binding, overrides without a
// base, form lines, and new errors. Both states are bound, and compared position by position.

import { distinctBy, flatMapInTurn, groupBy } from '../../base/collections.ts';
import { type Location, placeKey } from '../../base/location.ts';
import { type Diagnostic, diagnostic, diagnosticKey } from '../../base/messages/diagnostics.ts';
import {
  type DeclaredSymbol,
  describeSignature,
  describeType,
  type Index,
  type IndexedUnit,
  isInterface,
  isUnboundId,
  overriddenBy,
  overrideChain,
  type PascalSymbol,
  qualifiedName,
  signatureOf,
  typeOfSymbol,
  type Use,
} from '../../indexer/index.ts';
import { problemsIn } from '../diagnostics/diagnostics.ts';
import { formBindingsIn, formProblems } from '../forms/queries.ts';
import { isPrivate } from '../lint/unnamed-uses.ts';
import { overridersOf } from '../navigate/hierarchy.ts';
import { ownUnits } from '../targets/declarations.ts';
import { preferCompiled } from '../targets/instances.ts';
import { kindOf } from '../targets/kinds.ts';
import { fullNameOf, targetWithId } from '../targets/target.ts';
import { isFirm } from '../uses/mentions.ts';
import { isReference } from '../uses/references.ts';
import { familyOfId, isInRoutineId } from './compare-declarations.ts';
import { slotOf } from './compare-forms.ts';
import { alteredIn, isUnchanged, type UnitChange } from './compare-units.ts';
import { differingUses } from './differing-uses.ts';
import type { LineMap } from './line-map.ts';

export interface Breakage extends Location, Diagnostic {
  /** The routine, type or component that it is in. */
  container: string | undefined;
}

type Placed = Location & Diagnostic & Partial<Breakage>;

/** With its unit, and with its parameters where they may be all that tells it from another. */
function describe(symbol: PascalSymbol): string {
  const isOverload = symbol.kind === 'routine' && symbol.hasDirective('overload');
  return fullNameOf(symbol) + (isOverload ? describeSignature(signatureOf(symbol)) : '');
}

/** Whether a new declaration can affect only code that contains its name. A helper also hides other helpers. */
export function isMetByName(symbol: DeclaredSymbol): boolean {
  if (symbol.kind === 'routine')
    return !symbol.isNameless && !symbol.hasDirective('abstract') && !(symbol.owner && isInterface(symbol.owner));
  return symbol.kind === 'property' ? !symbol.isDefault : kindOf(symbol) !== 'helper';
}

/** For `const A = Other.A`, the last name of `Other`. */
function sourceOfConstant(symbol: PascalSymbol): string | undefined {
  const names = symbol.kind === 'constant' ? symbol.valueNames : [];
  return names.at(-1)?.key === symbol.name.key ? names.at(-2)?.key : undefined;
}

/** Whether one is an alias of the other, or both are aliases of a third. */
function areOneThing(first: PascalSymbol, second: PascalSymbol): boolean {
  if (first.kind === 'type' && second.kind === 'type') {
    const [one, other] = [typeOfSymbol(first), typeOfSymbol(second)];
    return one.kind !== 'unknown' && one.symbol?.id === other.symbol?.id && describeType(one) === describeType(other);
  }
  const homesOf = (symbol: PascalSymbol): string[] => {
    const source = sourceOfConstant(symbol);
    return source ? [source] : fullNameOf(symbol).toLowerCase().split('.').slice(0, -1);
  };
  const isHandedOn = (sourceOfConstant(first) ?? sourceOfConstant(second)) !== undefined;
  return isHandedOn && homesOf(first).some((home) => homesOf(second).includes(home));
}

function containerOf({ containerId }: Use): string {
  return familyOfId(containerId ?? '');
}

function at({ file, line, column }: Location, container: string | undefined, { code, args }: Diagnostic): Breakage {
  return { file, line, column, container, code, args };
}

/** The breakages of `now` that have no counterpart anywhere in the same file in `old`. */
export function newAmong<T extends Placed>(old: readonly Placed[], now: readonly T[], map: LineMap): T[] {
  const keyOf = (one: Placed): string => [map.fileFor(one.file), one.container, diagnosticKey(one)].join('\n');
  const known = groupBy(old, keyOf);
  return [...groupBy(now, keyOf)].flatMap(([key, alike]) => {
    const formers = known.get(key) ?? [];
    const kept = new Set(formers.flatMap((one) => map.follow(one) ?? []).map(placeKey));
    return alike.length > formers.length ? alike.filter((one) => !kept.has(placeKey(one))) : [];
  });
}

export class Comparison {
  private readonly before: Index;
  private readonly after: Index;
  private readonly changes: readonly UnitChange[];
  /** The old declarations that were removed or differ in more than their bodies. */
  private readonly altered: readonly DeclaredSymbol[];
  /** By id, the members that became private, with their unit's file. The binder still binds them, as a last resort. */
  private readonly madePrivate = new Map<string, { member: DeclaredSymbol; file: string }>();

  constructor(
    private readonly map: LineMap,
    changes: readonly UnitChange[],
  ) {
    this.before = map.from;
    this.after = map.to;
    this.changes = changes.filter((change) => !isUnchanged(change));
    this.altered = changes.flatMap(alteredIn);
    for (const { file, declarations } of changes) {
      for (const { before, after } of declarations)
        if (before && after && isPrivate(after) && !isPrivate(before))
          this.madePrivate.set(after.id, { member: after, file });
    }
  }

  /** The files of the changed units, and of all that a changed interface may concern. */
  private affectedFiles(): Set<string> {
    const files = new Set<string>();
    for (const { file, oldFile, state, declarations } of this.changes) {
      const exported = declarations.filter(({ kind, before, after }) =>
        [before, after].some((symbol) => kind !== 'body' && symbol && !symbol.module.interface),
      );
      const added = exported.flatMap(({ kind, after }) =>
        kind === 'added' && after && isMetByName(after) ? after : [],
      );
      const keys = added.map(({ name }) => name.key);
      const concerned =
        added.length < exported.length || state === 'deleted' || file !== oldFile
          ? [...this.before.units.dependentsOf(oldFile), ...this.after.units.dependentsOf(file)]
          : this.after.units.spelling(keys, 'names', this.after.units.dependentsOf(file));
      files.add(file).add(oldFile);
      for (const unit of concerned) files.add(unit.file);
    }
    return files;
  }

  /** The same declaration with another signature or in another unit, or an override that was put in between. */
  private standsFor(old: PascalSymbol, now: PascalSymbol): boolean {
    if (now.kind === 'routine' && overrideChain(now).some(({ id }) => id === old.id)) return true;
    if (areOneThing(targetWithId(this.after, old.id)?.symbol ?? old, now)) return true;
    const isReplaced = !targetWithId(this.after, old.id) && !targetWithId(this.before, now.id);
    return isReplaced && familyOfId(old.id) === familyOfId(now.id);
  }

  private lost(place: Location, container: string | undefined, old: PascalSymbol): Breakage {
    const code = this.stillExists(old) ? 'target-out-of-reach' : 'target-gone';
    return at(place, container, diagnostic(code, describe(old)));
  }

  private rebound(place: Location, container: string | undefined, old: PascalSymbol, now: PascalSymbol): Breakage[] {
    if (old.id === now.id || this.standsFor(old, now)) return [];
    return [at(place, container, diagnostic('rebound', describe(now), describe(old)))];
  }

  /** The names in a unit that lost or changed their meaning. */
  async changedMeanings(oldUnit: IndexedUnit, unit: IndexedUnit): Promise<Breakage[]> {
    const { before: oldUses, after } = differingUses(
      await this.before.uses.bySymbol(oldUnit),
      await this.after.uses.bySymbol(unit),
      (place) => this.map.follow(place),
      ({ target }) => this.madePrivate.has(target),
    );
    const uses = after.filter(isReference);
    const bySpot = groupBy(uses, placeKey);
    const unbound = groupBy(
      uses.filter(({ target }) => isUnboundId(target)),
      (use) => `${use.target.slice(1)} ${containerOf(use)}`,
    );
    const usesChanged = this.changes.some((change) => change.file === unit.file && change.usesChanged);
    const unboundBefore = new Set(
      oldUses.flatMap((use) => (isUnboundId(use.target) && this.map.follow(use)) || []).map(placeKey),
    );
    const wasUnbound = (use: Use): boolean => unboundBefore.has(placeKey(use));
    const found = uses.flatMap((use) => {
      const hidden = use.implicit || !isFirm(use) ? undefined : this.madePrivate.get(use.target);
      return hidden && hidden.file !== unit.file ? this.lost(use, use.containerName, hidden.member) : [];
    });
    for (const use of oldUses) {
      if (!isReference(use) || !isFirm(use) || isUnboundId(use.target)) continue;
      const spot = this.map.follow(use);
      const there = (spot && bySpot.get(placeKey(spot))) ?? [];
      if (there.some(({ target }) => target === use.target)) continue;
      const old = targetWithId(this.before, use.target, oldUnit)?.symbol;
      if (!old) continue;
      const now = there.find((other) => other.implicit === use.implicit && containerOf(other) === containerOf(use));
      if (now && !isUnboundId(now.target)) {
        const isAmongLocals = isInRoutineId(old.id) && isInRoutineId(now.target);
        const meant = isFirm(now) && !isAmongLocals && targetWithId(this.after, now.target, unit)?.symbol;
        if (meant && old.kind !== 'unit') found.push(...this.rebound(now, now.containerName, old, meant));
      } else {
        // On a line that was edited too, the name is looked for in the same routine.
        const left = now ? [now] : (unbound.get(`${old.name.key} ${containerOf(use)}`) ?? []);
        if (left.length === 0) continue;
        const isLost = usesChanged || !this.dependsOnOwner(old);
        for (const one of left) {
          if (wasUnbound(one)) continue;
          const doubt = at(one, one.containerName, diagnostic('target-unknown', describe(old)));
          found.push(isLost ? this.lost(one, one.containerName, old) : doubt);
        }
      }
    }
    return found;
  }

  /** An unchanged member can only become unresolved through the type that it is looked up in. */
  private dependsOnOwner(old: PascalSymbol): boolean {
    if (!('owner' in old) || !old.owner) return false;
    const now = targetWithId(this.after, old.id)?.symbol;
    return now !== undefined && 'visibility' in now && now.visibility === old.visibility;
  }

  private stillExists({ kind, id }: PascalSymbol): boolean {
    return kind === 'builtin' || targetWithId(this.after, id)?.symbol !== undefined;
  }

  private async orphanedOverrides(): Promise<Breakage[]> {
    const found: Breakage[] = [];
    for (const base of this.altered) {
      if (base.kind !== 'routine' || !base.isVirtual) continue;
      for (const { id } of await overridersOf(this.before, base)) {
        const method = targetWithId(this.after, id)?.symbol;
        if (method?.kind !== 'routine' || !method.hasDirective('override') || overriddenBy(method)) continue;
        const problem = diagnostic('overrides-nothing', qualifiedName(base));
        found.push(at(this.after.semantics.declarationOf(method), qualifiedName(method), problem));
      }
    }
    return found;
  }

  private changedHandlers(file: string): Breakage[] {
    const namesIn = (index: Index): ReturnType<typeof formBindingsIn> =>
      formBindingsIn(index, file).filter(({ as }) => as === 'handler' || as === 'link' || as === 'object');
    const bySlot = groupBy(namesIn(this.after), (binding) => `${slotOf(binding)} ${binding.name.key}`);
    return namesIn(this.before).flatMap((binding) => {
      const old = binding.through ? undefined : binding.target;
      const now = bySlot.get(`${slotOf(binding)} ${binding.name.key}`)?.find(({ through }) => !through);
      if (!old || !now) return [];
      const container = [now.component, now.property].filter(Boolean).join('.');
      if (now.target) return this.rebound(now, container, old, now.target);
      return this.stillExists(old) ? [] : this.lost(now, container, old);
    });
  }

  private async inForms(changedForms: readonly string[]): Promise<Breakage[]> {
    const { forms, units } = this.after;
    const keys = new Set(this.altered.filter(({ module }) => !module.interface).map(({ name }) => name.key));
    // A form is loaded on top of its ancestor's, and with its frames'.
    const dependents = changedForms.flatMap((file) => units.dependentsOf(forms.linking(file)?.unit.file ?? ''));
    const edited = this.changes.flatMap(({ file }) => this.after.units.of(file));
    const files = [
      ...new Set([
        ...changedForms,
        ...[...dependents, ...edited].flatMap((unit) => forms.of(unit)).map(({ file }) => file),
        ...[...keys].flatMap((key) => forms.spelling(key)).map(({ file }) => file),
      ]),
    ];
    const wanted = new Set(files);
    const oldFiles = this.before.forms.all().flatMap(({ file }) => (wanted.has(this.map.fileFor(file)) ? file : []));
    const [old, now] = [await formProblems(this.before, oldFiles), await formProblems(this.after, files)];
    return [...newAmong(old, now, this.map), ...files.flatMap((file) => this.changedHandlers(file))];
  }

  private async boundUnits(index: Index, files: ReadonlySet<string>): Promise<IndexedUnit[]> {
    const units = preferCompiled(ownUnits(index).filter(({ file }) => files.has(file)));
    await index.uses.bind(units);
    return units;
  }

  private async inCode(oldUnits: readonly IndexedUnit[], units: readonly IndexedUnit[]): Promise<Breakage[]> {
    const formers = groupBy(oldUnits, ({ file }) => this.map.fileFor(file));
    const found = await flatMapInTurn(units, async (unit) => {
      const instances = formers.get(unit.file) ?? [];
      const old =
        instances.find(({ projects }) => projects.some(({ name }) => name === unit.projects[0]?.name)) ?? instances[0];
      return old ? this.changedMeanings(old, unit) : [];
    });
    return [...found, ...(await this.orphanedOverrides())];
  }

  /** The names in these units, and in the forms that see the change, that lost or changed their meaning. */
  async changedNames(
    unlike: readonly string[],
    alike: readonly string[],
    changedForms: readonly string[],
  ): Promise<Breakage[]> {
    // Those whose names are bound as before can still have lost a member.
    const files = new Set(this.madePrivate.size > 0 ? [...unlike, ...alike] : unlike);
    const units = await this.boundUnits(this.after, files);
    const inCode = await this.inCode(await this.boundUnits(this.before, files), units);
    return distinctBy([...inCode, ...(await this.inForms(changedForms))], placeKey);
  }

  /** At their places in the later state, one for each spot. */
  async breakages(changedForms: readonly string[]): Promise<Breakage[]> {
    const files = this.affectedFiles();
    const units = await this.boundUnits(this.after, files);
    const oldUnits = await this.boundUnits(this.before, files);
    const errorsIn = async (index: Index, some: readonly IndexedUnit[]): Promise<Breakage[]> =>
      (await problemsIn(index, some))
        .filter(({ rule }) => rule !== 'guessed-condition')
        .map((problem) => at(problem, problem.container, problem));
    const all = [
      // Such a name may only have become unresolvable because its qualifier's type now has no source.
      ...(await this.inCode(oldUnits, units)).filter(({ code }) => code !== 'target-unknown'),
      ...newAmong(await errorsIn(this.before, oldUnits), await errorsIn(this.after, units), this.map),
      ...(await this.inForms(changedForms)),
    ];
    return distinctBy(all, placeKey);
  }
}
