// Why a declaration that nothing reaches may be needed all the same.

import { cached, distinctBy, groupBy } from '../../base/collections.ts';
import { causeText } from '../../base/messages/causes.ts';
import {
  type DeclaredSymbol,
  foldName,
  type Index,
  type IndexedUnit,
  isClass,
  isInterface,
  lineageOf,
} from '../../indexer/index.ts';
import type { LeftOutNames } from '../coverage/left-out-names.ts';
import { misreadPlaces } from '../diagnostics/doubtful-text.ts';
import { displayPath, placeText } from '../targets/files.ts';
import { lastNameOf, writtenUses } from '../targets/instances.ts';
import { linkedObjectCaveat } from '../uses/run-time-names.ts';
import { needLeftOutUnits, needPlaces } from '../variants/places.ts';
import { isInactive, stillUnboundWordsOf, type UnboundWord } from './unbound-text.ts';
import { hasAttributes, isExposed, isPrivate, unseenInterfaceOf } from './unnamed-uses.ts';
import { type Declared, structOf, type UseGraph } from './use-graph.ts';

/** A string that holds one name, qualified or not. Prose does not count. */
const NAME_IN_STRING = /'([\p{L}\p{N}_.]+)'/gu;

interface Spelled {
  key: string;
  text: string;
  unit: IndexedUnit;
  file: string;
  line: number;
}

function overloadKeyOf({ parent, module, name }: DeclaredSymbol): string {
  return `${parent?.id ?? module.facts.idPrefix}/${name.key}`;
}

export class Doubts {
  private readonly words: Map<string, UnboundWord[]>;
  private readonly strings: Map<string, Spelled[]>;
  private readonly namesakes: Map<string, DeclaredSymbol[]>;
  private readonly unread = new Map<string, string>();
  private readonly unseenInterfaces = new Map<string, string>();
  private readonly rttiWalks: UseGraph['rttiWalks'];
  private readonly viewers = new Map<string, Set<IndexedUnit>>();

  constructor(
    private readonly index: Index,
    private readonly graph: UseGraph,
    isAlive: (key: string) => boolean,
    compiled: readonly IndexedUnit[],
    private readonly loose: readonly IndexedUnit[],
    private readonly leftOut: LeftOutNames,
  ) {
    const words = compiled.flatMap((unit) => stillUnboundWordsOf(index, unit));
    this.words = groupBy(words, ({ key, place }) => (place === 'include' ? '' : key));
    for (const { unit, branch } of this.words.get('') ?? [])
      if (branch.at > (writtenUses(unit)[0]?.at ?? unit.implementation.start))
        this.unread.set(unit.file, `${branch.condition} includes a file that was not read`);
    // A unit that only a branch names is loose until that branch is compiled.
    for (const unit of loose) needPlaces(index, this.words.get(lastNameOf(unit))?.filter(isInactive) ?? []);
    const strings = distinctBy(compiled, ({ file }) => file).flatMap((unit) => this.namesInStrings(unit));
    this.strings = groupBy(strings, ({ key }) => key);
    this.rttiWalks = graph.rttiWalks.filter(({ user }) => isAlive(user));
    const symbols = [...graph.declared.values()].map(({ symbol }) => symbol);
    this.namesakes = groupBy(symbols, overloadKeyOf);
    for (const symbol of symbols) this.noteUnseenInterface(symbol);
  }

  private namesInStrings(unit: IndexedUnit): Spelled[] {
    return unit.files.flatMap((file) =>
      this.index.files
        .tokens(file, ['string'])
        .flatMap(({ text: string, line }) =>
          [...string.matchAll(NAME_IN_STRING)].flatMap(([, dotted = '']) =>
            dotted.split('.').map((text) => ({ key: foldName(text), text, unit, file, line })),
          ),
        ),
    );
  }

  /** An ancestor's method can implement a descendant's interface. */
  private noteUnseenInterface(symbol: DeclaredSymbol): void {
    const type = structOf(symbol);
    const name = type && isClass(type) ? unseenInterfaceOf(type) : undefined;
    if (!type || name === undefined) return;
    for (const step of lineageOf(type)) if (step.symbol) this.unseenInterfaces.set(step.symbol.id, name);
  }

  of(declared: Declared): string | undefined {
    const { symbol } = declared;
    return (
      this.fromLayout(symbol) ??
      this.fromUnseenCode(declared) ??
      linkedObjectCaveat(this.index, symbol, declared.unit) ??
      this.fromOverloads(symbol) ??
      this.fromStrings(declared) ??
      this.fromItsType(symbol)
    );
  }

  /** Whether a word in one unit could mean a declaration of another. */
  private sees(user: IndexedUnit, { symbol, unit }: Declared): boolean {
    if (user.file === unit.file) return true;
    if (!isExposed(symbol)) return false;
    const viewers = cached(this.viewers, unit.file, () => {
      const dependents = this.index.units.dependentsOf(unit.file);
      return new Set([...dependents, ...this.index.units.spelling(dependents.map(lastNameOf), 'inactiveNames')]);
    });
    return viewers.has(user);
  }

  private fromUnseenCode(declared: Declared): string | undefined {
    const { symbol, unit } = declared;
    const { key } = symbol.name;
    const sees = (user: IndexedUnit): boolean => this.sees(user, declared);
    const spelling = (among: readonly IndexedUnit[]): IndexedUnit | undefined =>
      this.index.units.spelling([key], 'names', among).find(sees);
    const words = this.words.get(key)?.filter((one) => sees(one.unit)) ?? [];
    needPlaces(this.index, words.filter(isInactive));
    if (isExposed(symbol)) needLeftOutUnits(this.index, [key]);
    const [word] = words;
    if (word?.place === 'condition') return `{$IF} asks about it at ${placeText(this.index, word)}`;
    if (word) return `inactive code spells it at ${placeText(this.index, word)}`;
    const misread = misreadPlaces(this.index, key).find(({ file }) => file === unit.file || isExposed(symbol));
    if (misread) return `${displayPath(this.index, misread.file)} may use it, and is ${misread.cause}`;
    const unbound = this.graph.undeclared.get(key)?.find(sees) ?? spelling(this.graph.failed);
    if (unbound) return `${unbound.name} has an unbound use of its name`;
    const loose = spelling(this.loose);
    if (loose) return `${loose.name}, which no project compiles, spells it`;
    return (
      this.leftOut.caveatFor({ id: symbol.id, symbol, unit }) ??
      (unit.implementation.gap && causeText(unit.implementation.gap)) ??
      this.unread.get(unit.file)
    );
  }

  /** If an overload were wrongly removed, the call might still compile. */
  private fromOverloads(symbol: DeclaredSymbol): string | undefined {
    if (symbol.kind !== 'routine') return undefined;
    const isRival = (other: DeclaredSymbol): boolean =>
      other.id !== symbol.id && this.graph.usedInexactly.has(other.id);
    return this.namesakes.get(overloadKeyOf(symbol))?.some(isRival)
      ? 'a call of another overload is not bound for certain'
      : undefined;
  }

  private fromStrings(declared: Declared): string | undefined {
    const { symbol } = declared;
    const hasTypeInfo = symbol.owner ? symbol.kind === 'field' || !isPrivate(symbol) : structOf(symbol) !== undefined;
    const strings = hasTypeInfo ? this.strings.get(symbol.name.key) : undefined;
    const spelled = strings?.find(({ text, unit }) => text === symbol.name.text || this.sees(unit, declared));
    return spelled && `a string spells it at ${placeText(this.index, spelled)}`;
  }

  private fromLayout(symbol: DeclaredSymbol): string | undefined {
    const { owner, parent } = symbol;
    if (!owner || !parent) return undefined;
    if (isInterface(owner) && symbol.kind === 'routine') return "it is part of its interface's layout";
    if (symbol.kind !== 'field' || symbol.isClass) return undefined;
    // A "cracker" class: objects are cast to a class of bare fields to reach another class's private ones.
    const isCracker = !this.graph.created.has(parent.id) && !owner.body.members.some(({ kind }) => kind === 'routine');
    return !isClass(owner) || isCracker ? "it is part of its type's layout" : undefined;
  }

  private fromItsType(symbol: DeclaredSymbol): string | undefined {
    const { owner, parent, kind, visibility } = symbol;
    if (!owner || !parent || isInterface(owner) || kind === 'type' || kind === 'constant') return undefined;
    if (this.graph.handlers.has(symbol.id)) return 'published, though no form binds it';
    const unseen = kind === 'routine' && this.unseenInterfaces.get(parent.id);
    if (unseen) return `it may implement ${unseen}, which is not all declared`;
    if (symbol.kind === 'routine' && symbol.routineKind === 'constructor' && !symbol.hasParameters)
      return 'generic code may call a constructor without parameters';
    if (owner.structKind === 'helper' || (visibility !== 'public' && kind !== 'field')) return undefined;
    if (hasAttributes(parent) || owner.body.members.some(hasAttributes))
      return 'its type has attributes, so RTTI may reach it';
    const walk = this.rttiWalks.find((one) => one.kind === kind);
    return walk && `RTTI may reach it from ${walk.unit.name}`;
  }
}
