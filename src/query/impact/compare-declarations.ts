// Compares the declarations of two instances of a unit, by id and by compiled text.
import { groupBy } from '../../base/collections.ts';
import {
  childrenOf,
  type DeclaredSymbol,
  declarationsOf,
  type Index,
  type IndexedUnit,
  isInterface,
} from '../../indexer/index.ts';
import type { Span } from '../navigate/spans.ts';
import { modulesOfUnit } from '../targets/instances.ts';
import { codeOf, foldedTokensOf } from './code-text.ts';

/** The gravest first. `declaration` is `signature` for what is no routine. `touched` is a guess from line numbers. */
export const CHANGE_KINDS = ['removed', 'signature', 'declaration', 'body', 'touched', 'added', 'named'] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

export interface DeclarationChange {
  kind: ChangeKind;
  before: DeclaredSymbol | undefined;
  after: DeclaredSymbol | undefined;
}

/** These only open a section of a type. What they mean is compared with each member. */
const SECTION_WORDS = new Set('strict private protected public published automated var const type class'.split(' '));

export function idInUnit(id: string): string {
  return id.slice(id.indexOf(':') + 1);
}

/** The same for the overloads of a routine, and for its locals whatever its signature. */
export function familyOfId(id: string): string {
  return idInUnit(id).replace(/\([^)]*\)|#\d+/g, '');
}

export function isInRoutineId(id: string): boolean {
  return /\)[^/]*\//.test(id);
}

/** One instance of a unit in one state of the files. */
export class Version {
  readonly text: string;
  /** By `idInUnit`, so that a renamed file keeps them. */
  readonly symbols: ReadonlyMap<string, DeclaredSymbol>;

  constructor(
    readonly index: Index,
    readonly unit: IndexedUnit,
  ) {
    this.text = index.units.compiledText(unit);
    const all = modulesOfUnit(index, unit).flatMap(declarationsOf);
    this.symbols = new Map(all.map((symbol) => [idInUnit(symbol.id), symbol]));
  }

  code({ start, end }: Span): string {
    return codeOf(this.text.slice(start, end));
  }

  private withoutMembers(symbol: DeclaredSymbol): string {
    const pieces: string[] = [];
    let at = symbol.span.start;
    for (const { span } of childrenOf(symbol).filter(({ owner }) => owner)) {
      pieces.push(this.text.slice(at, Math.max(at, span.start)));
      at = Math.max(at, span.end);
    }
    const tokens = foldedTokensOf([...pieces, this.text.slice(at, symbol.span.end)].join(' '));
    const kindAt = tokens.indexOf('=') + 1;
    return tokens.filter((token, i) => i === kindAt || !SECTION_WORDS.has(token)).join(' ');
  }

  private ownText(symbol: DeclaredSymbol): string {
    const { span, name } = symbol;
    if (symbol.kind === 'routine') return this.code(symbol.header);
    if (symbol.kind === 'type' && symbol.form === 'struct') return this.withoutMembers(symbol);
    if (!('typeName' in symbol)) return this.code(span);
    // `A, B: T` is one span, and B is no part of A.
    const attributes = this.code({ start: span.start, end: name.at }).replace(/[^\]]*$/, '');
    return `${symbol.isClass} ${attributes} ${this.code({ start: name.at, end: span.end }).replace(/^[^:]*/, '')}`;
  }

  /** The part of a declaration that its users depend on, apart from its members. */
  headOf(symbol: DeclaredSymbol): string {
    return `${symbol.module.interface ? 'hidden' : 'exported'} ${symbol.visibility} ${this.ownText(symbol)}`;
  }

  /** All that `headOf` is made of, as it is written. */
  writtenHeadOf(symbol: DeclaredSymbol): string {
    const { start, end } = symbol.kind === 'routine' ? symbol.header : symbol.span;
    const isClass = 'typeName' in symbol && symbol.isClass;
    return `${!symbol.module.interface} ${symbol.visibility} ${isClass} ${this.text.slice(start, end)}`;
  }

  writtenBodyOf(symbol: DeclaredSymbol): string {
    const body = symbol.kind === 'routine' ? this.index.semantics.bodyIn(this.unit, symbol) : undefined;
    return body ? this.text.slice(body.span.start, body.span.end) : '';
  }
}

/** The members whose order is part of a type's layout, as far as the other version has them too. */
function layoutOf(symbol: DeclaredSymbol, other: Version): string {
  return childrenOf(symbol)
    .filter(({ kind, owner }) => kind === 'field' || (kind === 'routine' && owner && isInterface(owner)))
    .map(({ id }) => idInUnit(id))
    .filter((id) => other.symbols.has(id))
    .join();
}

function kindOfChange(
  old: Version,
  before: DeclaredSymbol,
  now: Version,
  after: DeclaredSymbol,
): ChangeKind | undefined {
  // Nearly all are written the same, which is quicker to tell than whether their tokens are.
  const isHeadSame = old.writtenHeadOf(before) === now.writtenHeadOf(after) || old.headOf(before) === now.headOf(after);
  if (!isHeadSame || layoutOf(before, now) !== layoutOf(after, old))
    return after.kind === 'routine' ? 'signature' : 'declaration';
  const [oldBody, body] = [old.writtenBodyOf(before), now.writtenBodyOf(after)];
  return oldBody === body || codeOf(oldBody) === codeOf(body) ? undefined : 'body';
}

/**
 * A routine whose parameters changed has a new id. Old and new are paired if equally many of that name were removed and
 * added.
 */
function pairedByName(gone: readonly DeclaredSymbol[], come: readonly DeclaredSymbol[]): DeclarationChange[] {
  const wasThere = new Set(gone);
  return [...groupBy([...gone, ...come], ({ id }) => familyOfId(id)).values()].flatMap(
    (family): DeclarationChange[] => {
      const [old, fresh] = [family.filter((one) => wasThere.has(one)), family.filter((one) => !wasThere.has(one))];
      if (old.length === fresh.length) return old.map((before, i) => ({ kind: 'signature', before, after: fresh[i] }));
      return [
        ...old.map((before): DeclarationChange => ({ kind: 'removed', before, after: undefined })),
        ...fresh.map((after): DeclarationChange => ({ kind: 'added', before: undefined, after })),
      ];
    },
  );
}

export function compareDeclarations(old: Version | undefined, now: Version | undefined): DeclarationChange[] {
  const onlyIn = (first: Version | undefined, second: Version | undefined): DeclaredSymbol[] =>
    [...(first?.symbols ?? [])].flatMap(([id, symbol]) => (second?.symbols.has(id) ? [] : symbol));
  const changed = [...(now?.symbols ?? [])].flatMap(([id, after]) => {
    const before = old?.symbols.get(id);
    const kind = old && now && before && kindOfChange(old, before, now, after);
    return kind ? { kind, before, after } : [];
  });
  return [...changed, ...pairedByName(onlyIn(old, now), onlyIn(now, old))];
}
