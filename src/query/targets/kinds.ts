// The word for each kind of symbol, as answers show it and as `kind` takes it.

import { QueryError } from '../../base/errors.ts';
import type { PascalSymbol } from '../../indexer/index.ts';

const TYPES = ['class', 'record', 'object', 'interface', 'helper', 'enum', 'type'];
const ROUTINES = ['procedure', 'function', 'constructor', 'destructor', 'operator'];
const OTHERS = ['property', 'field', 'variable', 'parameter', 'constant', 'value', 'label', 'unit', 'built-in'];

const SYNONYMS = new Map([
  ['const', 'constant'],
  ['var', 'variable'],
  ['param', 'parameter'],
  ['enumvalue', 'value'],
  ['enummember', 'value'],
  ['builtin', 'built-in'],
  ['program', 'unit'],
]);

export function kindOf(symbol: PascalSymbol): string {
  switch (symbol.kind) {
    case 'type': {
      const structKind = symbol.struct?.structKind;
      if (structKind) return structKind === 'dispinterface' ? 'interface' : structKind;
      return symbol.form === 'enum' ? 'enum' : 'type';
    }
    case 'routine':
      return symbol.routineKind;
    case 'typeParameter':
      return 'type';
    case 'enumValue':
      return 'value';
    case 'builtin':
      return 'built-in';
    default:
      return symbol.kind;
  }
}

/** Takes the words of `kindOf`; `type`, `routine` and `method` cover several. Throws QueryError for another word. */
export function kindFilter(written: string | undefined): (symbol: PascalSymbol) => boolean {
  if (written === undefined) return () => true;
  const folded = written.toLowerCase().replace(/[\s_-]/g, '');
  const kind = SYNONYMS.get(folded) ?? folded;
  if (kind === 'type') return (symbol) => TYPES.includes(kindOf(symbol));
  if (kind === 'routine') return (symbol) => symbol.kind === 'routine';
  if (kind === 'method') return (symbol) => symbol.kind === 'routine' && symbol.owner !== undefined;
  const known = [...TYPES, 'routine', 'method', ...ROUTINES, ...OTHERS];
  if (!known.includes(kind))
    throw new QueryError('bad-argument', `Unknown kind ${written}. Kinds: ${known.join(', ')}.`);
  return (symbol) => kindOf(symbol) === kind;
}
