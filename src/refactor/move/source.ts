// The unit that declarations leave, in all the instances that the index holds: what it declares and what that uses.

import { cached, distinctBy, flatMapInTurn, groupBy } from '../../base/collections.ts';
import type { Location } from '../../base/location.ts';
import { refused } from '../../edit/change.ts';
import {
  type DeclaredSymbol,
  type Index,
  type IndexedUnit,
  qualifiedName,
  tokenAt,
  type Use,
} from '../../indexer/index.ts';
import { instancesOfFile } from '../../query/targets/instances.ts';
import type { Target } from '../../query/targets/target.ts';
import { isReference } from '../../query/uses/references.ts';
import type { UnitCode } from '../text/code.ts';
import { codeOf, type Extent, extentsOf } from '../text/extent.ts';

/** A top-level declaration with all its text. */
export interface Item {
  id: string;
  symbol: DeclaredSymbol;
  /** Only the implementation declares it. */
  isPrivate: boolean;
  extents: Extent[];
}

export function prefixOf(id: string): string {
  return id.slice(0, id.indexOf(':') + 1);
}

/** The id of the top-level declaration that holds a symbol. */
export function topIdOf(id: string): string {
  const cut = id.indexOf('/', id.indexOf(':'));
  return cut < 0 ? id : id.slice(0, cut);
}

export function instancesOf(index: Index, file: string): IndexedUnit[] {
  return instancesOfFile(index, file).filter((unit) => unit.file === file && !index.variants.isAlone(unit));
}

export class Source {
  readonly instances: IndexedUnit[];
  readonly code: UnitCode;
  /** Without those in its `uses` clauses. */
  uses: Use[] = [];
  private byToken = new Map<string, Use[]>();
  private byTop = new Map<string, Use[]>();
  private readonly items = new Map<string, Promise<Item | undefined>>();

  private constructor(
    readonly index: Index,
    readonly unit: IndexedUnit,
  ) {
    this.instances = instancesOf(index, unit.file);
    this.code = codeOf(index, unit, unit.file);
  }

  static async of(index: Index, unit: IndexedUnit): Promise<Source> {
    const source = new Source(index, unit);
    const all = await flatMapInTurn(source.instances, (one) => index.uses.in(one));
    source.uses = all.filter((use) => (isReference(use) || use.implicit) && use.role !== 'uses');
    source.byToken = groupBy(source.uses, (use) => `${source.placeOf(use)}`);
    source.byTop = groupBy(source.uses, ({ target }) => topIdOf(target));
    return source;
  }

  /** The token at a place; -1 in an include. */
  placeOf(place: Location): number {
    return place.file === this.unit.file ? tokenAt(this.code.tokens, place) : -1;
  }

  usesAmong(first: number, last: number): Use[] {
    return Array.from({ length: last - first + 1 }, (_, i) => this.byToken.get(`${first + i}`) ?? []).flat();
  }

  /** Of it, and of its members. */
  usesOf({ id }: Item): readonly Use[] {
    return this.byTop.get(id) ?? [];
  }

  /** The top-level declaration of this unit that an id is, or lies in. */
  topOf(id: string): Target | undefined {
    const top = topIdOf(id);
    for (const unit of prefixOf(id) === this.unit.interface.idPrefix ? this.instances : []) {
      const symbol = this.index.semantics.symbolIn(unit, top);
      if (symbol && 'parent' in symbol) return { id: top, symbol, unit };
    }
    return undefined;
  }

  /** Throws QueryError. */
  itemOf(id: string): Promise<Item | undefined> {
    return cached(this.items, topIdOf(id), async () => {
      const target = this.topOf(id);
      if (!target || !('parent' in target.symbol)) return undefined;
      const { symbol } = target;
      const extents = distinctBy(await extentsOf(this.index, target), ({ head }) => head);
      const included = extents.find(({ code }) => code.source.facts.file !== this.unit.file);
      if (included)
        throw refused(
          'shared-include',
          `${qualifiedName(symbol)} stands in the include ${included.code.source.facts.shown}. Move it with edit.`,
        );
      return {
        id: target.id,
        symbol,
        extents,
        isPrivate: symbol.module.interface !== undefined || this.unit.kind !== 'unit',
      };
    });
  }
}
