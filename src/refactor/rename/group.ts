// Gathers the symbols that must be renamed together, with their occurrences in code and in forms.

import { groupBy } from '../../base/collections.ts';
import { onePerPlace } from '../../base/location.ts';
import { type Index, type IndexedUnit, qualifiedName, type Use } from '../../indexer/index.ts';
import { widestSeen } from '../../query/coverage/branches.ts';
import { type Review, reviewAt } from '../../query/coverage/review.ts';
import { type FormUses, formUsesOf } from '../../query/forms/queries.ts';
import { placeText } from '../../query/targets/files.ts';
import { isVariant } from '../../query/targets/instances.ts';
import { type Target, targetWithId } from '../../query/targets/target.ts';
import { isDoubtOfVariant, isFirm } from '../../query/uses/mentions.ts';
import { ENUMERATOR_NAMES } from '../../query/uses/use-search.ts';
import { twinsOf } from '../../query/variants/twins.ts';
import { familyOf } from '../family.ts';
import { symbolText } from '../wording.ts';
import { defaultHandlers, targetsAt } from './form-sites.ts';
import { refusal, whyNameIsFixed } from './names.ts';
import { newKeyOf, type Renaming, surelyBinds, unitsSpelling } from './sites.ts';

export interface Gathered extends Renaming {
  /** The occurrences in code that certainly refer to the symbol, and those that may. */
  certain: Use[];
  possible: Use[];
  /** Where another configuration has one of them mean a symbol that cannot be renamed. */
  shared: Review[];
  forms: FormUses;
}

function isSpelled({ implicit, role, length }: Use): boolean {
  return !implicit && length > 0 && role !== 'creation' && role !== 'destruction';
}

/** Only the choice among overloads is open. */
function isUndecidedOverload({ cause, way }: Use): boolean {
  return way !== 'asm' && cause?.code === 'overload-undecided';
}

function sharedWith(index: Index, { symbol }: Target, use: Use): Review {
  const [variant] = isVariant(use.unit) ? index.variants.of(use.unit) : [];
  const where = variant ? `with ${index.variants.nameOf(variant)}` : 'in the chosen configuration';
  return reviewAt(use, `${where} it means ${symbolText(index, symbol)}`);
}

class Group {
  /** By id. A worklist: it grows while it is iterated. */
  readonly renamings = new Map<string, Renaming>();
  /** The places where a variant means a symbol that cannot be renamed. */
  shared: Review[] = [];
  private readonly usesByLine = new Map<IndexedUnit, Map<string, Use[]>>();

  constructor(private readonly index: Index) {}

  /** Adds the targets with their override and interface families. */
  async add(targets: readonly Target[], newName: string, link?: string): Promise<void> {
    const { index } = this;
    const fresh = targets.filter(({ id }) => !this.renamings.has(id));
    const { relatives, unseen } = await familyOf(index, fresh, true);
    for (const relative of relatives) {
      const { target } = relative;
      const how = relative.link ?? link;
      const fixed = whyNameIsFixed(target);
      if (fixed)
        throw refusal(
          target.unit.origin === 'own' ? 'wrong-kind' : 'library-code',
          `${symbolText(index, target.symbol)}${how ? `, which ${how},` : ''} ${fixed}`,
        );
      if (!this.renamings.has(target.id)) this.renamings.set(target.id, { target, newName, link: how });
    }
    const twins = relatives.flatMap(({ target }) => twinsOf(index, target)).filter(({ id }) => !this.renamings.has(id));
    if (twins.length > 0) await this.add(twins, newName, 'takes its place in another configuration');
    const [{ lister, upper } = {}] = unseen;
    if (lister && upper)
      throw refusal(
        'library-code',
        `${symbolText(index, lister)} implements ${qualifiedName(upper)} in code that is not indexed`,
      );
  }

  /** Every binding of the name at a use's position: instances, inclusions and overloads may differ. */
  async meaningsAt({ file, line, column }: Use): Promise<Use[]> {
    const meanings: Use[] = [];
    for (const unit of this.index.units.of(file)) {
      const byLine = this.usesByLine.get(unit) ?? groupBy(await this.index.uses.in(unit), (use) => `${use.line}`);
      this.usesByLine.set(unit, byLine);
      const onLine = byLine.get(`${line}`) ?? [];
      meanings.push(...onLine.filter((use) => isSpelled(use) && use.column === column && use.file === file));
    }
    return meanings;
  }

  /** By id, in one search: a method may have thousands of overrides. */
  async usesOf(renamings: readonly Renaming[]): Promise<Map<string, Use[]>> {
    const { index } = this;
    const units = widestSeen(renamings).flatMap(({ target }) => unitsSpelling(index, target, target.symbol.name.key));
    const ids = renamings.map(({ target }) => target.id);
    return groupBy(await index.uses.of(ids, [...new Set(units)]), ({ target }) => target);
  }

  /** Adds each further symbol that one of the renamed symbol's occurrences also refers to. */
  async searchCode(renaming: Renaming, uses: readonly Use[]): Promise<Use[]> {
    const { index } = this;
    const { target, newName } = renaming;
    const { key } = target.symbol.name;
    const loop = ENUMERATOR_NAMES.includes(key) && uses.find(({ way }) => way === 'for..in');
    if (loop && newKeyOf(renaming) !== key)
      throw refusal(
        'changes-meaning',
        `the for..in loop at ${placeText(index, loop)} needs ${qualifiedName(target.symbol)} by that name`,
      );
    const spelled = uses.filter(isSpelled);
    for (const use of onePerPlace(spelled.filter(surelyBinds))) {
      for (const other of await this.meaningsAt(use)) {
        if (!surelyBinds(other) || this.renamings.has(other.target)) continue;
        const sharing = targetWithId(index, other.target, other.unit);
        if (sharing?.symbol.name.key !== key) continue;
        // The user may know that nobody builds that variant.
        if (whyNameIsFixed(sharing) && [use, other].some(({ unit }) => isVariant(unit)))
          this.shared.push(sharedWith(index, sharing, other));
        else await this.add([sharing], newName, `is meant at ${placeText(index, use)} too`);
      }
    }
    return spelled;
  }

  /** The same for forms. Also adds the handlers that are named after a component. */
  async searchForms(renaming: Renaming): Promise<FormUses> {
    const { index } = this;
    const forms = await formUsesOf(index, renaming.target.symbol);
    for (const use of forms.uses.filter(isFirm)) {
      await this.add(targetsAt(index, use), renaming.newName, `is meant at ${placeText(index, use)} too`);
      for (const { target, newName, link } of use.as === 'object' ? defaultHandlers(index, use, renaming) : [])
        await this.add([target], newName, link);
    }
    return forms;
  }
}

/** The targets come first. Throws QueryError if one of the symbols cannot have another name. */
export async function gather(index: Index, targets: readonly Target[], newName: string): Promise<Gathered[]> {
  const group = new Group(index);
  await group.add(targets, newName);
  const gathered: Gathered[] = [];
  while (gathered.length < group.renamings.size) {
    const waiting = [...group.renamings.values()].slice(gathered.length);
    const usesById = await group.usesOf(waiting);
    for (const renaming of waiting) {
      group.shared = [];
      const uses = await group.searchCode(renaming, usesById.get(renaming.target.id) ?? []);
      const forms = await group.searchForms(renaming);
      gathered.push({
        certain: uses.filter(surelyBinds),
        possible: uses.filter((use) => !surelyBinds(use) && !isDoubtOfVariant(index, use)),
        shared: group.shared,
        forms,
        ...renaming,
      });
    }
  }
  for (const { certain, possible } of gathered) {
    for (const use of possible.filter(isUndecidedOverload))
      if ((await group.meaningsAt(use)).every(({ target }) => group.renamings.has(target))) certain.push(use);
  }
  return gathered;
}
