// The members that a type must declare and does not: for its interfaces, its abstract ancestors and its properties.

import { distinctBy } from '../../base/collections.ts';
import { interfaceMappings, overrideChain } from '../bind/lookup/dispatch.ts';
import { accessorScopeOf, redeclarationChain } from '../bind/lookup/properties.ts';
import { lookUp } from '../bind/lookup/scopes.ts';
import type { DeclaredSymbol, PropertySymbol, RoutineSymbol } from '../bind/symbols/symbols.ts';
import { heritageOf, knownLineageOf, lineageOf } from '../bind/types/heritage.ts';
import { signatureOf } from '../bind/types/resolve-types.ts';
import { isClass, isInterface, type StructType } from '../bind/types/types.ts';
import { CALLING_CONVENTIONS } from '../language/conventions.ts';
import { foldName } from '../language/names.ts';
import { parameterNamesOf } from '../syntax/children.ts';
import type { Span } from '../syntax/tree.ts';
import { HeaderWriter, type TextOf } from './inherited-headers.ts';
import { typeAsWritten } from './written-names.ts';

export interface LackedMember {
  name: string;
  /** With its directives. */
  declaration: string;
  isField: boolean;
  visibility: string;
  statements: string[];
  /** The first property that names it. It must be declared above that. */
  property?: PropertySymbol | undefined;
}

export interface Lacked {
  members: LackedMember[];
  /** What `property X: T;` gets after its type. */
  clauses: { at: number; text: string }[];
  units: string[];
  /** The ancestors and interfaces without source, as they are written. */
  unseen: string[];
  /** Members that have the name of a lacked method, and allow no overload. */
  rivals: DeclaredSymbol[];
}

const FIELD_NAME = /^([Ffm][A-Z_\d]|_)/;

/** The statements for a method of IInterface, in a class that does not count references. None for any other method. */
function uncountedBody(method: RoutineSymbol): string[] {
  const [id, object] = parameterNamesOf(method.node).map(({ text }) => text);
  if (!method.module.isSystem() || !method.owner || lineageOf(method.owner).length > 1) return [];
  return id ? [`if GetInterface(${id}, ${object}) then Result := 0 else Result := E_NOINTERFACE;`] : ['Result := -1;'];
}

function inheritedMethods(type: StructType, writer: HeaderWriter): LackedMember[] {
  const lacked = (
    method: RoutineSymbol,
    owner: StructType | undefined,
    name: string,
    extra: string[],
  ): LackedMember => {
    const directives = [...extra, ...method.node.directives.filter((word) => CALLING_CONVENTIONS.has(word))];
    const keyword = `${method.isClass ? 'class ' : ''}${method.routineKind}`;
    return {
      name,
      declaration: [`${keyword} ${name}${writer.signatureOf(method, owner?.generic)}`, ...directives, '']
        .join('; ')
        .trimEnd(),
      isField: false,
      visibility: method.visibility === 'published' || !method.hasVisibilityWord ? 'public' : method.visibility,
      statements: uncountedBody(method),
    };
  };
  const steps = knownLineageOf(type);
  const methodsOf = ({ body }: StructType): RoutineSymbol[] =>
    body.members.filter((member) => member.kind === 'routine');
  const overridden = new Set(steps.flatMap(methodsOf).flatMap(overrideChain));
  const overriding = type.structKind === 'object' ? 'virtual' : 'override';
  const abstract = steps.slice(1).flatMap((step) =>
    methodsOf(step)
      .filter((method) => method.hasDirective('abstract') && !overridden.has(method))
      .map((method) =>
        lacked(method, step, method.name.text, [...(method.hasDirective('overload') ? ['overload'] : []), overriding]),
      ),
  );
  const mappings = isClass(type) ? interfaceMappings(type) : [];
  const unmet = mappings.flatMap(({ listed, method, key, implementation, delegate, doubt }) => {
    const handedTo = delegate && signatureOf(delegate).result;
    // An ancestor that is not wholly known is sure to count references, if the class compiled before.
    const isInherited = doubt && method.module.isSystem();
    if (implementation || (handedTo && !isClass(handedTo)) || isInherited || listed.structKind !== 'interface')
      return [];
    const owner = knownLineageOf(listed).find((step) => step.body === method.owner?.body);
    const clause = type.body.node.members.find((one) => one.kind === 'resolution' && one.implementation.key === key);
    const name = clause?.kind === 'resolution' ? clause.implementation.text : method.name.text;
    return lacked(method, owner, name, []);
  });
  // Two interfaces can ask for one method, with other names for its parameters.
  const shapeOf = ({ declaration }: LackedMember): string =>
    declaration.toLowerCase().replace(/\w+(?=(?:\s*,\s*\w+)*\s*:)|\s/g, '');
  return [...abstract, ...distinctBy(unmet, (one) => `${foldName(one.name)} ${shapeOf(one)}`)];
}

function accessorsOf(
  property: PropertySymbol,
  text: string,
  writer: HeaderWriter,
): Pick<Lacked, 'members' | 'clauses'> {
  const { node, name, owner } = property;
  const root = redeclarationChain(property, owner).at(-1)?.symbol;
  if (!root?.node.type || !owner || root.module.unitSymbol !== property.module.unitSymbol)
    return { members: [], clauses: [] };
  const slice = ({ start, end }: Span): string => text.slice(start, end).replaceAll('\n', ' ');
  const type = typeAsWritten(root.node.type, text);
  const indexes = [
    ...(root.node.parameters ?? []).map(slice),
    ...(node.index || root.node.index ? [`${writer.parameterName('Index')}: Integer`] : []),
  ];
  const canBeField = indexes.length === 0 && !isInterface(owner);
  const isBare =
    root === property && !node.read && !node.write && !node.implements && owner.structKind !== 'dispinterface';
  const written = (clause: 'read' | 'write' | 'stored'): string | undefined => {
    const named = node[clause];
    return named?.kind === 'name' ? named.name.text : undefined;
  };
  const [read, write] = isBare
    ? [`${canBeField ? 'F' : 'Get'}${name.text}`, `Set${name.text}`]
    : [written('read'), written('write')];
  const meaningOf = (word: string) =>
    lookUp({ text: word, key: foldName(word), at: 0 }, accessorScopeOf(property), { at: Number.POSITIVE_INFINITY })
      .found[0];
  const isField = (word: string | undefined): word is string =>
    !!word &&
    canBeField &&
    (meaningOf(word)?.owner
      ? meaningOf(word)?.symbol.kind === 'field'
      : read === write || FIELD_NAME.test(word) || foldName(word) === `f${name.key}`);
  const usual = `F${name.text}`;
  const field =
    [read, write].find(isField) ?? (canBeField && meaningOf(usual)?.symbol.kind === 'field' ? usual : undefined);
  const value = writer.parameterName('Value');
  const member = (
    word: string,
    keyword: string,
    parameters: string[],
    result: string,
    statement?: string,
  ): LackedMember => {
    const list = parameters.length > 0 ? `(${parameters.join('; ')})` : '';
    const method = `${keyword} ${word}${list}${result && `: ${result}`};`;
    const isStored = keyword === 'function' && word === written('stored');
    const asField = !isStored && isField(word);
    const declaration = asField
      ? `${node.isClass ? 'class var ' : ''}${word}: ${type};`
      : node.isClass
        ? `class ${method} static;`
        : method;
    return {
      name: word,
      declaration,
      isField: asField,
      visibility: 'private',
      statements: statement ? [statement] : [],
      property,
    };
  };
  const stored = written('stored');
  const members = [
    ...(read ? [member(read, 'function', indexes, type, field && `Result := ${field};`)] : []),
    ...(write
      ? [member(write, 'procedure', [...indexes, `const ${value}: ${type}`], '', field && `${field} := ${value};`)]
      : []),
    ...(stored && !meaningOf(stored) ? [member(stored, 'function', indexes, 'Boolean', 'Result := True;')] : []),
  ];
  const clauses = isBare ? [{ at: (node.index ?? root.node.type).end, text: ` read ${read} write ${write}` }] : [];
  return { members: members.filter((one) => !meaningOf(one.name)?.owner), clauses };
}

export function lackedBy(type: StructType, textOf: TextOf): Lacked {
  const { body } = type;
  const writer = new HeaderWriter(type, textOf);
  const inherited = isInterface(type) ? [] : inheritedMethods(type, writer);
  const properties = body.members.filter((member) => member.kind === 'property');
  const text = properties[0] ? textOf(properties[0]) : '';
  const accessors = properties.map((property) => accessorsOf(property, text, writer));
  const keyOf = ({ name }: LackedMember): string => foldName(name);
  // An interface decides the header of a method that serves a property too.
  const served = distinctBy(
    accessors.flatMap(({ members }) => members),
    keyOf,
  ).map((accessor) => {
    const [same] = inherited.filter((method) => keyOf(method) === keyOf(accessor));
    if (!same) return accessor;
    inherited.splice(inherited.indexOf(same), 1);
    const value = /(\w+)\s*:[^:]*$/.exec(same.declaration.slice(0, same.declaration.lastIndexOf(')')))?.[1] ?? '';
    const statements = accessor.statements.map((one) =>
      one.startsWith('Result') ? one : one.replace(/:= .*/, `:= ${value};`),
    );
    return { ...same, statements, property: accessor.property };
  });
  const isOverloaded = (one: LackedMember): boolean =>
    body.declares(keyOf(one)) || inherited.some((other) => other !== one && keyOf(other) === keyOf(one));
  const marked = inherited.map((one) =>
    isOverloaded(one) && !/; overload;/.test(one.declaration)
      ? { ...one, declaration: one.declaration.replace(/;( \w+;)*$/, '; overload$&') }
      : one,
  );
  const allowsOverload = (member: DeclaredSymbol): boolean =>
    member.kind === 'routine' && (member.hasDirective('overload') || body.module.dialect.overloadsNeedNoDirective);
  const { ancestor, interfaces } = heritageOf(type);
  const bases = [...(ancestor && body.baseNames.length > interfaces.length ? [ancestor] : []), ...interfaces];
  return {
    members: [...served, ...marked],
    clauses: accessors.flatMap(({ clauses }) => clauses),
    units: [...writer.units],
    unseen: bases.flatMap((base, i) =>
      lineageOf(base).at(-1)?.kind === 'unknown' ? (body.baseNames[i]?.text ?? []) : [],
    ),
    rivals: inherited.flatMap((one) => body.named(keyOf(one)).filter((member) => !allowsOverload(member))),
  };
}
