// Writes an ancestor's or an interface's method as a type must declare it: with the type arguments put in, and with
// names that mean the same there.

import { MemberScope } from '../bind/lookup/members.ts';
import { lookUp, type Scope } from '../bind/lookup/scopes.ts';
import { stringTypeOf } from '../bind/symbols/builtins.ts';
import type { DeclaredSymbol, RoutineSymbol } from '../bind/symbols/symbols.ts';
import { describeType } from '../bind/types/describe.ts';
import { type StructType, type Substitution, substitute, type Type } from '../bind/types/types.ts';
import { parameterNamesOf } from '../syntax/children.ts';
import type { Name, Span } from '../syntax/tree.ts';
import { leadingNamesIn, namedTypesIn } from './written-names.ts';

export type TextOf = (symbol: DeclaredSymbol) => string;

export class HeaderWriter {
  /** The units that the headers need, and that the type's section does not use. */
  readonly units = new Set<string>();
  private readonly scope: Scope;
  private readonly isNative: boolean;

  constructor(
    private readonly type: StructType,
    private readonly textOf: TextOf,
  ) {
    this.scope = new MemberScope(type.body.outerScope, type);
    this.isNative = type.body.module.dialect.isNativeMode;
  }

  private meaningOf(name: Name, arity?: number, typesOnly = false) {
    return lookUp(name, this.scope, { arity, typesOnly, at: this.type.body.node.end }).found[0]?.symbol;
  }

  private nameFor(symbol: DeclaredSymbol): string {
    const { name, parent, module } = symbol;
    const isType = symbol.kind === 'type';
    const seen = this.meaningOf(name, isType ? symbol.typeParameters.length : 0, isType);
    if (seen?.id === symbol.id) return name.text;
    if (parent && symbol.kind !== 'enumValue') return `${this.nameFor(parent)}.${name.text}`;
    const own = this.type.body.module;
    const entry = [own, own.interface].flatMap((one) => one?.imports() ?? []).find((one) => one.module === module);
    if (!entry && module.unitSymbol !== own.unitSymbol) this.units.add(module.facts.unitName);
    return seen ? `${entry?.entry.name ?? module.facts.unitName}.${name.text}` : name.text;
  }

  private typeText(type: Type): string {
    if (type === stringTypeOf(this.type.body.module.dialect)) return 'string';
    if (type.name || !type.symbol) return describeType(type);
    const count = type.symbol.typeParameters.length;
    const args = count > 0 ? (type.generic?.args.slice(-count) ?? []) : [];
    const name = this.nameFor(type.symbol);
    return args.length > 0
      ? `${this.isNative ? 'specialize ' : ''}${name}<${args.map((one) => this.typeText(one)).join(', ')}>`
      : name;
  }

  /** In Free Pascal's own modes, a parameter may not be named after a field or a property. */
  parameterName(text: string): string {
    const rival = this.isNative ? this.meaningOf({ text, key: text.toLowerCase(), at: 0 }) : undefined;
    return rival?.kind === 'field' || rival?.kind === 'property' ? this.parameterName(`A${text}`) : text;
  }

  /** What follows its name, up to the `;`. While it is built, a NUL marks each place that needs `specialize`. */
  signatureOf(method: RoutineSymbol, substitution: Substitution | undefined): string {
    const { node, scope } = method;
    const text = this.textOf(method);
    const parameters = node.parameters ?? [];
    const parts = [...parameters.flatMap(({ type, value }) => [type, value]), node.result].flatMap(
      (part) => part ?? [],
    );
    const at = ({ at: start, text: { length } }: Name): Span => ({
      start,
      end: start + length + Number(text[start] === '&'),
    });
    const edits = [
      ...parts.flatMap(namedTypesIn).flatMap(({ parts: names }) => {
        const start = names[0]?.name.at ?? 0;
        return this.isNative && names.some((one) => one.typeArguments) ? { start, end: start, text: '\0' } : [];
      }),
      ...parts.flatMap(leadingNamesIn).flatMap(({ name, arity, typesOnly }) => {
        const symbol = lookUp(name, scope, { arity, typesOnly }).found[0]?.symbol;
        if (!symbol || !('parent' in symbol)) return [];
        const written =
          symbol.kind === 'typeParameter' ? this.typeText(substitute(symbol.type, substitution)) : this.nameFor(symbol);
        return written.toLowerCase() === name.key ? [] : { ...at(name), text: written.replace('specialize ', '\0') };
      }),
      ...parameterNamesOf(node).flatMap((name) => {
        const written = this.parameterName(name.text);
        return written === name.text ? [] : { ...at(name), text: written };
      }),
    ].sort((first, second) => first.start - second.start || first.end - second.end);
    const start = at(node.name).end;
    const end = node.result?.end ?? (node.parameters ? text.indexOf(')', parameters.at(-1)?.end ?? start) + 1 : start);
    const pieces = edits.map((edit, i) => text.slice(edits[i - 1]?.end ?? start, edit.start) + edit.text);
    return (pieces.join('') + text.slice(edits.at(-1)?.end ?? start, end))
      .replace(/\bspecialize\s(?=\0)/gi, '')
      .replace(/\bspecialize\s/gi, (word) => (this.isNative ? word : ''))
      .replaceAll('\0', 'specialize ')
      .replaceAll('\n', ' ')
      .trim();
  }
}
