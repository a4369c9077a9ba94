// Values as a Pascal programmer would write them, within a budget.

import { foldName } from '../../../indexer/index.ts';
import { isRecoverable } from '../formulas.ts';
import type { Detail } from '../model.ts';
import type { Instance, Level } from './classes.ts';
import { dateText } from './dates.ts';
import { type List, listOf } from './lists.ts';
import { decodeText } from './memory.ts';
import type { Program } from './program.ts';
import { type DataType, type Field, hex, isText, partOf, type Value } from './types.ts';
import { unwrapped } from './variants.ts';

/** `length` is for the whole value, `text` for a string that is the whole value, and `depth` counts objects. */
const BUDGETS: Record<Detail, { length: number; text: number; depth: number }> = {
  brief: { length: 140, text: 100, depth: 1 },
  full: { length: 1200, text: 1000, depth: 3 },
};
const NESTED_TEXT = 100;
const MAX_NESTING = 12;

/** `'It''s'#13#10` */
export function pascalText(text: string): string {
  const coded = text
    .replaceAll("'", "''")
    .replace(
      /[\p{Cc}\p{Zl}\p{Zp}\p{Cs}]+/gu,
      (run) => `'${[...run].map((char) => `#${char.charCodeAt(0)}`).join('')}'`,
    );
  const [starts, ends] = [/^[\p{Cc}\p{Zl}\p{Zp}\p{Cs}]/u.test(text), /[\p{Cc}\p{Zl}\p{Zp}\p{Cs}]$/u.test(text)];
  return `'${coded}'`.slice(starts ? 2 : 0, ends ? -2 : undefined);
}

function realText(number: number, size: number): string {
  if (!Number.isFinite(number)) return Number.isNaN(number) ? 'NaN' : number > 0 ? '+Inf' : '-Inf';
  const digits =
    size === 4 ? [6, 7, 8, 9].find((count) => Math.fround(Number(number.toPrecision(count))) === number) : undefined;
  return String(digits ? Number(number.toPrecision(digits)) : number);
}

function currencyText(scaled: bigint): string {
  const digits = (scaled < 0n ? -scaled : scaled).toString().padStart(5, '0');
  return `${scaled < 0n ? '-' : ''}${digits.slice(0, -4)}${`.${digits.slice(-4)}`.replace(/\.?0*$/, '')}`;
}

/** `TFPGList<System.LongInt>` without its units. */
function className(name: string): string {
  return name.replace(/(?<=[<,])[\w.]+\./g, '');
}

class Formatter {
  private left: number;
  /** The objects and pointers that lead to the value at hand. */
  private readonly path: bigint[] = [];
  private nesting = 0;
  /** How many of them count against the budget's depth. */
  private depth = 0;

  constructor(
    private readonly program: Program,
    private readonly budget: (typeof BUDGETS)[Detail],
  ) {
    this.left = budget.length;
  }

  /** What cannot be read is said in its place, so that the rest is still shown. */
  async format(value: Value): Promise<string> {
    const { left } = this;
    this.nesting++;
    const text = await this.textOf(value).catch((error) =>
      isRecoverable(error) ? `<${error.message}>` : Promise.reject(error),
    );
    this.nesting--;
    this.left = left - text.length;
    return text;
  }

  private async textOf(given: Value): Promise<string> {
    const { memory, classes, code } = this.program;
    const value = await unwrapped(memory, given);
    const { type } = value;
    if (value.isType) return code.spelled(type.name);
    if (this.nesting > MAX_NESTING) return '…';
    if (type.kind === 'pointer' && (await memory.number(value)) === 0n) return 'nil';
    if (isText(type) && type.kind !== 'char') return this.text(value);
    switch (type.kind) {
      case 'integer':
      case 'enum':
      case 'char':
      case 'boolean':
        return this.ordinal(await memory.number(value), type);
      case 'float':
        return realText(await memory.real(value), type.size);
      case 'currency':
        return currencyText(
          typeof value.datum === 'number' ? BigInt(Math.round(value.datum * 10_000)) : await memory.number(value),
        );
      case 'date':
        return dateText(await memory.real(value), type.name) ?? realText(await memory.real(value), 8);
      case 'set':
        return this.set(await memory.members(value, type), type.element);
      case 'array':
        return this.elements(value.address ?? 0n, type.element, type.length);
      case 'dynamicArray': {
        const { address, length } = await memory.elementsOf(value);
        return this.elements(address, type.element, length);
      }
      case 'record':
        return this.record(value);
      case 'class':
      case 'interface': {
        const instance = await classes.instanceOf(value);
        return instance ? this.object(instance) : 'nil';
      }
      case 'pointer':
        return this.pointer(await memory.number(value), type.target);
      case 'classReference': {
        const table = await memory.number(value);
        return table === 0n
          ? 'nil'
          : className((await classes.classAt(table))?.name ?? `<invalid class ${hex(table)}>`);
      }
      case 'routine':
      case 'method':
        return this.routine(await memory.number(value));
      default:
        return `<${code.spelled(type.name) || 'untyped'}>`;
    }
  }

  private ordinal(ordinal: bigint, type: DataType): string {
    const { code } = this.program;
    if (type.kind === 'boolean') return ordinal === 0n ? 'False' : 'True';
    if (type.kind === 'char')
      return ordinal > 127n && type.size === 1 ? `#${ordinal}` : pascalText(String.fromCharCode(Number(ordinal)));
    if (type.kind !== 'enum') return String(ordinal);
    const name = type.values.find(([, each]) => each === ordinal)?.[0];
    return name ? code.spelled(name) : `${code.spelled(type.name)}(${ordinal})`;
  }

  private async text(value: Value): Promise<string> {
    const { memory } = this.program;
    const most = this.nesting > 1 ? Math.min(NESTED_TEXT, this.budget.text) : this.budget.text;
    const { datum } = value;
    if (typeof datum === 'string') return pascalText(datum.slice(0, most)) + (datum.length > most ? '…' : '');
    const characters = await memory.charactersOf(value);
    const bytes = await memory.raw(characters, most + 1);
    const isCut = bytes.length > most * characters.unit;
    const text = pascalText(decodeText(bytes.subarray(0, most * characters.unit), characters, isCut));
    return isCut ? `${text}…${characters.length === undefined ? '' : ` (length ${characters.length})`}` : text;
  }

  /** Long runs of numbers and characters are ranges. */
  private set(members: readonly bigint[], element: DataType): string {
    const runs: bigint[][] = [];
    for (const member of members) {
      const run = runs.at(-1);
      if (element.kind !== 'enum' && run?.at(-1) === member - 1n) run.push(member);
      else runs.push([member]);
    }
    const texts = runs.map((run) => run.map((member) => this.ordinal(member, element)));
    return `[${texts.map((run) => (run.length > 3 ? `${run[0]}..${run.at(-1)}` : run.join(', '))).join(', ')}]`;
  }

  /** As many of the parts as the budget allows. */
  private async several(
    count: number,
    separator: string,
    partAt: (position: number) => Promise<string>,
  ): Promise<string> {
    const parts: string[] = [];
    while (parts.length < count && this.left > 0) {
      const { left } = this;
      const part = await partAt(parts.length);
      this.left = left - part.length - separator.length;
      parts.push(part);
    }
    return [...parts, ...(parts.length < count ? [`… ${count - parts.length} more`] : [])].join(separator);
  }

  private async elements(address: bigint, type: DataType, count: number): Promise<string> {
    if (type.size === 0 && count > 1) return `<${count} elements of unknown size>`;
    return `[${await this.several(count, ', ', (position) => this.format({ type, address: address + BigInt(position * type.size) }))}]`;
  }

  private fields(owner: Value, levels: readonly Level[], isRecord: boolean): Promise<string> {
    const all = levels.toReversed().flatMap((level) => level.fields.map((field) => ({ field, level })));
    // The debug information lists a property after the field that it reads. The variants of a record share places too.
    const isProperty = (field: Field, { symbol }: Level, at: number): boolean => {
      const declared = symbol?.struct?.body.named(foldName(field.name))[0];
      const twin = all.slice(0, at).find((other) => other.field.offset === field.offset && !other.field.bits)?.field;
      return declared
        ? declared.kind === 'property'
        : twin !== undefined && (!isRecord || foldName(twin.name) === foldName(`F${field.name}`));
    };
    const shown = all.filter(({ field, level }, at) => !isProperty(field, level, at));
    return this.several(shown.length, '; ', async (position) => {
      const { field, level } = shown[position] as (typeof shown)[number];
      const name =
        level.symbol?.struct?.body.named(foldName(field.name))[0]?.name.text ?? this.program.code.spelled(field.name);
      return `${name}: ${await this.format(partOf(owner, field.offset, field.type, field.bits))}`;
    });
  }

  private async record(value: Value): Promise<string> {
    const levels = await this.program.classes.levelsOfType(value.type);
    const isMethod = levels[0]?.fields.map(({ name }) => name).join() === 'Proc,Self';
    if (isMethod) return this.routine(await this.program.memory.word(value.address ?? 0n, 0));
    // In a brief value, one object's fields would crowd out the record's own.
    const { depth } = this;
    if (this.budget === BUDGETS.brief) this.depth++;
    const fields = await this.fields(value, levels, true).finally(() => {
      this.depth = depth;
    });
    return `(${fields})`;
  }

  private async inside(address: bigint, describe: () => Promise<string>, cost = 1): Promise<string> {
    this.path.push(address);
    this.depth += cost;
    return describe().finally(() => {
      this.path.pop();
      this.depth -= cost;
    });
  }

  private async object(instance: Instance): Promise<string> {
    const { classes, code } = this.program;
    const name = className(instance.lineage[0].name);
    if (this.path.includes(instance.address)) return `${name}<cycle>`;
    const list = await listOf(this.program, instance);
    if (this.depth >= this.budget.depth) return list ? `${name}[${list.count > 0 ? `… ${list.count}` : ''}]` : name;
    const levels = await classes.levelsOf(instance);
    // A form has hundreds of the library's fields. They can be asked for by name.
    const own = levels.filter(({ symbol }) => symbol && code.isOwnSymbol(symbol));
    const message = levels
      .filter((level) => foldName(level.name) === 'exception')
      .map((level) => ({
        ...level,
        symbol: undefined,
        fields: level.fields.slice(0, 1).map((field) => ({ ...field, name: 'Message' })),
      }));
    const isWhole = !list && own.length + message.length === 0 && this.nesting === 1 && this.budget === BUDGETS.full;
    const describe = async (): Promise<string> => {
      const fields = await this.fields(
        { type: { kind: 'opaque', name, size: 0 }, address: instance.address },
        isWhole ? levels : [...own, ...message],
        false,
      );
      return `${name}${fields && `(${fields})`}${list ? `[${await this.items(list)}]` : ''}`;
    };
    // A list stands for its items, as an array does.
    return this.inside(instance.address, describe, list && own.length === 0 ? 0 : 1);
  }

  private items(list: List): Promise<string> {
    return this.several(list.count, ', ', async (position) => {
      const { key, value } = await list.at(position);
      return `${key ? `${await this.format(key)}: ` : ''}${await this.format(value)}`;
    });
  }

  private async pointer(address: bigint, target: DataType | undefined): Promise<string> {
    const instance = target ? undefined : await this.program.classes.instanceAt(address);
    if (instance) return this.object(instance);
    if (!target || this.depth >= this.budget.depth) return hex(address);
    if (this.path.includes(address)) return `${hex(address)}<cycle>`;
    await this.program.memory.bytes(address, 1);
    return this.inside(address, async () => `^${await this.format({ type: target, address })}`);
  }

  private async routine(address: bigint): Promise<string> {
    const name = address === 0n ? undefined : await this.program.information.symbolAt(address);
    return address === 0n ? 'nil' : name ? `@${this.program.code.demangled(name)}` : hex(address);
  }
}

export function formatValue(program: Program, value: Value, detail: Detail): Promise<string> {
  return new Formatter(program, BUDGETS[detail]).format(value);
}
