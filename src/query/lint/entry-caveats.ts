// Why removing or moving a `uses` entry could be wrong, as far as the unit that holds it shows.

import { distinctBy, remembered } from '../../base/collections.ts';
import { isBefore, type Location } from '../../base/location.ts';
import { causeText } from '../../base/messages/causes.ts';
import {
  type Branch,
  heritageOf,
  type Index,
  type IndexedUnit,
  isLocal,
  type Module,
  type PascalSymbol,
} from '../../indexer/index.ts';
import { misreadCause } from '../diagnostics/doubtful-text.ts';
import { isVariant, lastNameOf } from '../targets/instances.ts';
import { followsDot } from '../targets/position.ts';
import { targetWithId } from '../targets/target.ts';
import { mayDeclare } from '../variants/declarations.ts';
import { needPlaces } from '../variants/places.ts';
import { needUsersAt } from '../variants/users.ts';
import { designerCaveat } from './designer.ts';
import { type Change, helpersOf, type Usage, type UsesEntry } from './entry-usage.ts';
import { isInactive, stillUnboundWordsOf, type UnboundWord, unboundWordsOf } from './unbound-text.ts';

function offers(module: Module, key: string, isMember: boolean): boolean {
  if (helpersOf(module).some(({ body }) => body.declares(key))) return true;
  return module.skippedKeys.has(key) || (!isMember && module.declares(key));
}

const inactiveExports = new WeakMap<IndexedUnit, UnboundWord[]>();

/** The words in inactive branches of a unit's interface that may declare a name which it otherwise lacks. */
function inactiveExportsOf(index: Index, unit: IndexedUnit, module: Module): UnboundWord[] {
  const isNew = ({ place, branch, key }: UnboundWord): boolean =>
    place === 'inactive' && branch.at <= unit.implementation.start && !module.declares(key);
  return remembered(inactiveExports, unit, () =>
    index.units.inactiveCodeIn(unit).length === 0
      ? []
      : unboundWordsOf(index, unit).filter((word) => isNew(word) && mayDeclare(index, word)),
  );
}

export class EntryCaveats {
  private readonly implementation: Module;
  private readonly words: UnboundWord[];
  /** The symbols that the unit uses from other units. */
  private readonly taken: { symbol: PascalSymbol; inImplementation: boolean }[];

  constructor(
    private readonly index: Index,
    private readonly usage: Usage,
  ) {
    this.implementation = index.semantics.moduleOf(usage.unit.implementation);
    this.words = stillUnboundWordsOf(index, usage.unit);
    this.taken = [...usage.foreign].flatMap(([id, inImplementation]) => {
      const symbol = targetWithId(index, id, usage.unit)?.symbol;
      return symbol ? { symbol, inImplementation } : [];
    });
  }

  async of(entry: UsesEntry, change: Change): Promise<string[]> {
    const { module, use } = entry;
    const gap = this.implementation.facts.gap ?? this.implementation.interface?.facts.gap;
    const caveats = [
      this.placement(entry),
      change === 'move' && this.conditionalClause(),
      gap && causeText(gap),
      misreadCause(this.index, this.usage.unit.files),
      use.guessed && 'on no search path, so it was found by name alone',
      this.unboundText(entry, change),
      module && this.inactiveExport(module),
      module && this.unboundName(module, change),
      module && designerCaveat(this.index, this.usage.unit, module, change),
      module && (change === 'move' ? this.captured(module) : this.rivalOverload(module)),
      module && this.rivalHelper(module),
      module && change === 'remove' && (await this.inlining(module)),
    ];
    return caveats.filter((caveat) => typeof caveat === 'string');
  }

  /** In another configuration, the used unit may declare a name that this one spells. */
  private inactiveExport(module: Module): string | undefined {
    const { index, usage } = this;
    const [unit] = index.semantics.instancesOf(module);
    if (unit?.origin !== 'own' || isVariant(usage.unit)) return undefined;
    const spelled = inactiveExportsOf(index, unit, module).filter(({ key }) => this.isKnown(key));
    const [word] = distinctBy(spelled, (one) => index.variants.branchKeyOf(one)).filter((one) =>
      needUsersAt(index, one, [usage.unit]),
    );
    return word && `it may declare ${word.text} under ${word.branch.condition}`;
  }

  private conditionAround(spot: Location): string | undefined {
    const { scan } = this.usage.unit;
    const isAround = ({ from, to }: Branch): boolean =>
      scan.files[from.file] === spot.file && isBefore(from, spot) && isBefore(spot, to);
    return this.index.units.directivesOf(scan).branches.findLast(isAround)?.condition;
  }

  private placement(entry: UsesEntry): string | undefined {
    if (entry.file !== this.usage.unit.file) return 'the entry is in an include file';
    const condition = this.conditionAround(entry);
    return condition && `the entry is under ${condition}`;
  }

  /** An entry that joins such a clause would be lost in some builds, and a second clause would break the others. */
  private conditionalClause(): string | undefined {
    const { unit } = this.usage;
    const { implementationAt, implementationUses } = unit.scan;
    const [first] = implementationUses;
    const inactive = this.words.find(({ key, branch }) => key === 'uses' && branch.at > implementationAt);
    // The word `uses` and one space stand before the first entry.
    const active = first && this.conditionAround(this.index.units.locate(unit, first.at - 'uses '.length));
    const condition = inactive?.branch.condition ?? active;
    return condition && `the implementation's uses clause is under ${condition}`;
  }

  private unboundText({ module, use, isWhole }: UsesEntry, change: Change): string | undefined {
    const { implementationAt, interfaceUses, implementationUses } = this.usage.unit.scan;
    const clauseAt = (use.section === 'interface' ? interfaceUses : implementationUses).at(-1)?.at ?? 0;
    const qualifier = lastNameOf(use);
    const concerns = (word: UnboundWord): boolean => {
      const { at } = word.branch;
      if (at <= use.at || (change === 'move' && at > implementationAt)) return false;
      if (word.place === 'include') return true;
      const precedesDot = (): boolean => this.index.files.tokensBeside(word, 1).next().value?.key === '.';
      if (word.key === qualifier && (word.place === 'condition' || precedesDot())) return true;
      return (
        module !== undefined && offers(module, word.key, word.place === 'inactive' && followsDot(this.index, word))
      );
    };
    const concerning = this.words.filter(concerns);
    needPlaces(this.index, concerning.filter(isInactive));
    const [word] = concerning;
    if (word?.place === 'include') return `${word.branch.condition} includes a file that was not read`;
    if (word?.place === 'condition') return `{$IF} asks about ${word.text}`;
    if (word) return `inactive code uses ${word.text} (line ${word.line}, ${word.branch.condition})`;
    const mayUse = ({ place, branch: { at }, key }: UnboundWord): boolean =>
      place === 'inactive' && at > clauseAt && (change === 'remove' || at <= implementationAt) && !this.isKnown(key);
    const using = isWhole ? [] : this.words.filter(mayUse);
    needPlaces(this.index, using);
    return using.length > 0 ? 'inactive code may use what is not declared of it' : undefined;
  }

  /** Whether compiled code spells the word too, which then is a keyword or was bound. */
  private isKnown(key: string): boolean {
    return this.index.units.spelling([key], 'names', [this.usage.unit]).length > 0;
  }

  private unboundName(module: Module, change: Change): string | undefined {
    const unbound = this.usage.unbound.filter(({ inInterface }) => change === 'remove' || inInterface);
    const named = unbound.find(({ key, isMember }) => offers(module, key, isMember));
    if (named) return `the unbound name ${named.key} may be its`;
    if (unbound.length === 0) return undefined;
    if (module.facts.gap) return causeText(module.facts.gap);
    return module.operators.length > 0 ? 'its operators may apply to unbound names' : undefined;
  }

  /** The names that the unit takes from other units' top level, and that this one declares too. */
  private namesakesIn(module: Module): typeof this.taken {
    return this.taken.filter(
      ({ symbol }) =>
        'owner' in symbol &&
        !symbol.owner &&
        !isLocal(symbol) &&
        !symbol.id.startsWith(module.facts.idPrefix) &&
        (module.declares(symbol.name.key) || module.operators.some(({ name }) => name.key === symbol.name.key)),
    );
  }

  private captured(module: Module): string | undefined {
    const symbol = this.namesakesIn(module).find(({ inImplementation }) => inImplementation)?.symbol;
    return symbol && 'module' in symbol
      ? `its ${symbol.name.text} could then hide that of ${symbol.module.facts.unitName}`
      : undefined;
  }

  /** A routine without `overload` ends the search, so without it a call could reach further ones. */
  private rivalOverload(module: Module): string | undefined {
    const endsSearch = (rival: PascalSymbol): boolean => rival.kind === 'routine' && !rival.hasDirective('overload');
    const found = this.namesakesIn(module).find(
      ({ symbol }) =>
        symbol.kind === 'routine' && symbol.hasDirective('overload') && module.named(symbol.name.key).some(endsSearch),
    );
    return found && `calls of ${found.symbol.name.text} could then reach another overload`;
  }

  /** Only the nearest helper of a type applies. */
  private rivalHelper(module: Module): string | undefined {
    const others = this.implementation.visibleModules().filter((other) => other !== module);
    for (const helper of module.helpers) {
      const rival = others
        .flatMap(({ helpers }) => helpers)
        .find(
          (other) =>
            heritageOf(other).helperFor === heritageOf(helper).helperFor &&
            other.body.members.some(({ name }) => this.isKnown(name.key)),
        );
      if (rival) return `its helper ${helper.symbol?.name.text} competes with ${rival.symbol?.name.text}`;
    }
    return undefined;
  }

  /** Delphi expands an inline routine only where the units that its body needs are used. */
  private async inlining(module: Module): Promise<string | undefined> {
    if (this.usage.unit.implementation.compiler.family === 'fpc') return undefined;
    const { idPrefix, partial } = module.facts;
    const file = this.index.semantics.instancesOf(module)[0]?.file;
    for (const { symbol } of this.taken) {
      if (symbol.kind !== 'routine') continue;
      // The built-in declarations do not say which routines are inline.
      if (partial && symbol.id.startsWith(idPrefix) && !symbol.isVirtual) return 'its methods may no longer be inlined';
      if (!symbol.hasDirective('inline')) continue;
      const [declaring] = this.index.semantics.instancesOf(symbol.module);
      const uses = declaring?.uses.some((use) => use.file === file) ? await this.index.uses.in(declaring) : [];
      const needs = uses.some(({ target, containerId }) => containerId === symbol.id && target.startsWith(idPrefix));
      if (needs || symbol.id.startsWith(idPrefix)) return `${symbol.name.text} would no longer be inlined`;
    }
    return undefined;
  }
}
