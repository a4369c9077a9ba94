// Reads the value that a caller gives a property, checks it against the property's type, and words it for the file.

import { lazy } from '../../base/collections.ts';
import { quoted } from '../../base/json.ts';
import { someOf } from '../../base/words.ts';
import { refused } from '../../edit/change.ts';
import { withLineFeeds } from '../../edit/text/text-file.ts';
import {
  describeType,
  FormDamaged,
  foldName,
  type Index,
  integerOf,
  type Literal,
  literalText,
  type PascalSymbol,
  readLiteral,
  type Type,
  valueOfConstant,
} from '../../indexer/index.ts';
import { doubtAbout, doubtInProjectOf } from '../../query/diagnostics/doubtful-text.ts';
import { namedNearest } from '../../query/diagnostics/remedies.ts';
import { hasAncestorNamed } from '../../query/forms/published.ts';
import type { FormDraft } from './draft.ts';
import type { Slot } from './property-path.ts';
import { shortCutOf } from './shortcuts.ts';

/** Text as in a form file, or the lines of a string list. */
export type GivenValue = string | readonly string[];

const VALUES_LISTED = 16;
const DELPHI_LINE = 64;
const FMX_DECIMALS = 18;
/** The integer types whose constants the loader knows by name. */
const NAMED_INTEGERS: Record<string, RegExp | undefined> = {
  tcolor: /^cl/,
  tgraphicscolor: /^cl/,
  tcursor: /^cr/,
  tfontcharset: /_charset$/,
};
const ALPHA_COLOR = /^(cla[a-z]+|x[\da-f]{8})$/i;

/** Throws QueryError. */
export function literalOf(given: GivenValue, shown: string): Literal {
  if (typeof given !== 'string') return { kind: 'list', values: given.map((text) => ({ kind: 'string', text })) };
  try {
    return readLiteral(given);
  } catch (error) {
    if (!(error instanceof FormDamaged)) throw error;
    const text = /['\n]/.test(given) ? "'It''s'#13#10'here'" : literalText({ kind: 'string', text: given }, true);
    throw refused(
      'bad-argument',
      `${shown}: ${quoted(given)} is no value of a form file. Text goes in quotes: ${text}.`,
    );
  }
}

/** A shortcut may be given by its keys, with or without quotes. Throws QueryError. */
export function givenLiteral({ type }: Slot, given: GivenValue, shown: string): Literal {
  if (
    type?.symbol?.name.key !== 'tshortcut' ||
    typeof given !== 'string' ||
    /^\s*(\$[\da-f]+|-?\d+|sc\w+)\s*$/i.test(given)
  )
    return literalOf(given, shown);
  const number = shortCutOf(given.trim().replace(/^'(.*)'$/, '$1'));
  if (number !== undefined) return { kind: 'integer', text: `${number}` };
  throw refused(
    'bad-argument',
    `${shown} takes keys such as Ctrl+Shift+S or F5, or their number, not ${quoted(given)}.`,
  );
}

function mismatch(shown: string, wanted: string, literal: Literal): never {
  throw refused('bad-argument', `${shown} takes ${wanted}, not ${quoted(literalText(literal, true))}.`);
}

function enumValue({ index }: FormDraft, type: Type, name: string, shown: string): string {
  if (type.kind !== 'enum') return name;
  const found = type.values.find((value) => value.name.key === foldName(name));
  // A built-in enumeration may lack a value of another version, which the project's forms would show.
  if (found || (type.values[0]?.module.facts.partial && index.forms.spelling(foldName(name)).length > 0))
    return found?.name.text ?? name;
  const names = type.values.map((value) => value.name.text);
  throw refused('bad-argument', `${shown} has no value ${name}. It takes ${someOf(names, VALUES_LISTED)}.`);
}

function hasRegisteredNames({ units }: Index, typeKey: string): boolean {
  const call = `registerintegerconsts(typeinfo(${typeKey})`;
  const spelling = units.spelling([typeKey], 'names', units.spelling(['registerintegerconsts']));
  return spelling.some((unit) => units.compiledText(unit).toLowerCase().replaceAll(' ', '').includes(call));
}

/** The loader knows no other constants, so they are written as numbers, as the designer does with `mrOk`. */
function namedInteger({ index, form }: FormDraft, { type, symbol }: Slot, literal: Literal, shown: string): Literal {
  const key = 'text' in literal ? foldName(literal.text) : '';
  const typeKey = type?.symbol?.name.key ?? '';
  if (typeKey === 'talphacolor')
    return ALPHA_COLOR.test(key) ? literal : mismatch(shown, 'claRed or xFFFF0000', literal);
  const modules = [symbol?.module, index.semantics.moduleOf(form.unit.implementation), type?.symbol?.module];
  const visible = modules.flatMap((module) => module?.visibleModules() ?? []);
  const constant = visible.flatMap((module) => module.named(key)).find(({ kind }: PascalSymbol) => kind === 'constant');
  const isOwn = constant && index.semantics.unitOf(constant).origin === 'own';
  const family = NAMED_INTEGERS[typeKey];
  if (family ? family.test(key) && constant && !isOwn : hasRegisteredNames(index, typeKey)) return literal;
  const value = constant?.kind === 'constant' ? valueOfConstant(constant).constant : undefined;
  if (typeof value === 'bigint') return { kind: 'integer', text: `${value}` };
  const names = family ? visible.flatMap(({ symbols }) => symbols).filter(({ name }) => family.test(name.key)) : [];
  const example = namedNearest(key, names)[0]?.name.text;
  const wanted = family ? `an integer or a name${example ? ` such as ${example}` : ''}` : 'an integer';
  return mismatch(shown, wanted, literal);
}

function integer(draft: FormDraft, slot: Slot, given: Literal, shown: string): Literal {
  const literal = given.kind === 'identifier' ? namedInteger(draft, slot, given, shown) : given;
  if (literal.kind === 'identifier' || slot.type?.kind !== 'integer') return literal;
  if (literal.kind !== 'integer') return mismatch(shown, 'an integer', literal);
  const { min, max, size } = slot.type;
  const value = integerOf(literal.text);
  // Full-width values are stored by their bits, so a Cardinal may be written negative, and a colour above MaxInt.
  const bits = 8 * size;
  const fitsBits = size >= 4 && max - min === 2n ** BigInt(bits) - 1n;
  const isWrapped = literal.text.startsWith('$') || min === 0n;
  const fits = fitsBits && isWrapped && [BigInt.asIntN(bits, value), BigInt.asUintN(bits, value)].includes(value);
  return fits || (min <= value && value <= max) ? literal : mismatch(shown, `${min} to ${max}`, literal);
}

function float({ format }: FormDraft, literal: Literal, shown: string): Literal {
  if (literal.kind !== 'float' && literal.kind !== 'integer') return mismatch(shown, 'a number', literal);
  const [, whole, decimals = ''] = /^(-?\d+)(?:\.(\d*))?$/.exec(literal.text) ?? [];
  return format === 'fmx' && whole
    ? { kind: 'float', text: `${whole}.${decimals.padEnd(FMX_DECIMALS, '0')}` }
    : literal;
}

/** The value as the loader takes it. Throws QueryError. */
export function checkedValue(draft: FormDraft, slot: Slot, literal: Literal, shown: string): Literal {
  const { type } = slot;
  const only = (wanted: string, fits: boolean): Literal => (fits ? literal : mismatch(shown, wanted, literal));
  switch (type?.kind) {
    case 'integer':
      return integer(draft, slot, literal, shown);
    case 'float':
      return float(draft, literal, shown);
    case 'boolean': {
      const word = ['True', 'False'].find(
        (one) => literal.kind === 'identifier' && foldName(one) === foldName(literal.text),
      );
      return word ? { kind: 'identifier', text: word } : mismatch(shown, 'True or False', literal);
    }
    case 'char':
      return only("one character, as '*' or #0", literal.kind === 'string' && literal.text.length === 1);
    case 'string':
      return only("text in quotes, as 'OK'", literal.kind === 'string');
    case 'enum': {
      const name = literal.kind === 'identifier' ? literal.text : literalText(literal, true);
      return { kind: 'identifier', text: enumValue(draft, type, name, shown) };
    }
    case 'set':
      if (literal.kind !== 'set') return mismatch(shown, 'a set in brackets', literal);
      return { kind: 'set', members: literal.members.map((name) => enumValue(draft, type.element(), name, shown)) };
    case 'procedural':
      return only("a method's name", literal.kind === 'identifier' && !literal.text.includes('.'));
    case 'struct': {
      if (hasAncestorNamed(type, 'tcollection')) return only('<item ... end>', literal.kind === 'collection');
      if (type.structKind === 'class' && !hasAncestorNamed(type, 'tcomponent') && hasAncestorNamed(type, 'tpersistent'))
        throw refused('bad-argument', `${shown} is a ${describeType(type)}. Set its parts, as ${shown}.Name.`);
      return only("a component's name", literal.kind === 'identifier' || literal.kind === 'collection');
    }
    default:
      return literal;
  }
}

/** The caller's own spelling stays where a designer could have written it, so that a value can be put back as it was. */
export function valueText({ index, form, format, text }: FormDraft, literal: Literal, given: GivenValue): string {
  const written = typeof given === 'string' ? withLineFeeds(given).trim() : undefined;
  // Some old forms hold characters beyond ASCII as they are, in a code page that #nnn would lose. Where that is
  // in doubt, the characters that it seems to hold are others.
  const isDoubted = lazy(() => doubtAbout(index, form.file) ?? doubtInProjectOf(index, form.unit));
  const isUsual = (character: string): boolean =>
    /[ -~\n\t]/.test(character) || (text.includes(character) && !isDoubted());
  const isKept =
    literal.kind === 'string' && written !== undefined && (format === 'lfm' || [...new Set(written)].every(isUsual));
  if (!isKept || (format !== 'lfm' && !written.includes('\n') && literal.text.length > DELPHI_LINE))
    return literalText(literal, format === 'lfm');
  return written.includes('\n') ? `\n${written}`.replace(/\n\s*/g, '\n  ') : written;
}
