// Types and signatures as text for people.
import type { Signature, Type } from './types.ts';

export function describeType(type: Type): string {
  if (type.name) return type.name;
  if (type.symbol) {
    const count = type.symbol.typeParameters.length;
    const args = count > 0 ? type.generic?.args.slice(-count) : undefined;
    return type.symbol.name.text + (args ? `<${args.map(describeType).join(', ')}>` : '');
  }
  switch (type.kind) {
    case 'typeParameter':
      return type.declaration.name.text;
    case 'pointer':
      return `^${describeType(type.target())}`;
    case 'classReference':
      return `class of ${describeType(type.target())}`;
    case 'array':
      return type.flavor === 'ofConst' ? 'array of const' : `array of ${describeType(type.element())}`;
    case 'set':
      return `set of ${describeType(type.element())}`;
    case 'procedural':
      return `${type.signature().result ? 'function' : 'procedure'}${describeSignature(type.signature())}`;
    case 'integer':
      return `${type.min}..${type.max}`;
    case 'struct':
      return type.structKind;
    default:
      return type.kind;
  }
}

/** `(Integer, string): Boolean` */
export function describeSignature({ parameters, result }: Signature): string {
  const list = parameters.length > 0 ? `(${parameters.map(({ type }) => describeType(type)).join(', ')})` : '';
  return result ? `${list}: ${describeType(result)}` : list;
}
