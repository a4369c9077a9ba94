// A class has every method of the interfaces that it lists: by name, through a resolution clause, or by `implements`.

import { type InterfaceMapping, interfaceMappings } from '../../bind/lookup/dispatch.ts';
import { isReliable } from '../../bind/symbols/completeness.ts';
import { type PropertySymbol, qualifiedName } from '../../bind/symbols/symbols.ts';
import { describeType } from '../../bind/types/describe.ts';
import { lineageOf, listedInterfacesOf } from '../../bind/types/heritage.ts';
import { signatureOf } from '../../bind/types/resolve-types.ts';
import { isClass, isInterface, type StructType } from '../../bind/types/types.ts';
import type { MethodResolution, NamedType } from '../../syntax/tree.ts';
import { isOpen } from '../answers.ts';
import type { Check } from '../context.ts';
import { conventionsDiffer, headerText, parametersDiffer, resultsDiffer, wholeLineage } from './comparisons.ts';
import { type Inherited, methodsNamed } from './overrides.ts';

function fits({ method, signature }: Inherited, wanted: Inherited, check: Check): boolean {
  const differs =
    parametersDiffer(signature.parameters, wanted.signature.parameters) ||
    resultsDiffer(signature, wanted.signature) ||
    method.isClass ||
    (!method.hasDirective('override') && conventionsDiffer(method.node, wanted.method, check));
  return !differs || !isReliable(method);
}

/** Returns whether the method is one of IInterface's, and is lacking. */
function checkMapping(type: StructType, { listed, method, key, delegate }: InterfaceMapping, check: Check): boolean {
  check.site.recorder?.impliedNames.add(method.name.key);
  const wanted = methodsNamed(listed, method.name.key).find((one) => one.method === method);
  if (!type.symbol || !wanted || delegate || !isReliable(method) || !wholeLineage(type, key)) return false;
  const candidates = methodsNamed(type, key);
  if (candidates.some((one) => fits(one, wanted, check))) return false;
  // Delphi ignores a resolution clause that names no method, if an ancestor has the method itself.
  const isInherited = (one: Inherited): boolean => one.method.owner?.body !== type.body && fits(one, wanted, check);
  if (check.isDelphi && methodsNamed(type, method.name.key).some(isInherited)) return false;
  const [own] = candidates;
  const header = headerText(method, wanted.signature);
  const { symbol } = type;
  if (own)
    check.reportIn(
      symbol,
      symbol.name,
      'interface-method-differs',
      qualifiedName(own.method),
      describeType(listed),
      header,
    );
  else if (method.module.isSystem() && method.owner && lineageOf(method.owner).length === 1) return true;
  else check.reportIn(symbol, symbol.name, 'missing-interface-method', symbol.name.text, describeType(listed), header);
  return false;
}

export function checkInterfaces(type: StructType, check: Check): void {
  if (!isClass(type) || !type.symbol) return;
  // For Delphi, an interface in the ancestor's place is a mistake of its own, or a class of that name without source.
  const [ancestor] = type.body.node.heritage;
  if (check.isDelphi && ancestor && isInterface(check.type(ancestor))) return;
  // The methods of a dispinterface are called through IDispatch.
  const mappings = interfaceMappings(type).filter(({ listed }) => listed.structKind === 'interface');
  const uncounted = mappings.filter((mapping) => checkMapping(type, mapping, check));
  if (uncounted.length > 0)
    check.reportIn(type.symbol, type.symbol.name, 'not-reference-counted', type.symbol.name.text);
}

/** Returns the interface, if it is one that the class has. */
function listedBy(owner: StructType, named: NamedType, check: Check): StructType | undefined {
  const type = check.type(named);
  if (type.kind !== 'struct' || !isInterface(type)) return undefined;
  const listed = listedInterfacesOf(owner).flatMap(lineageOf);
  if (listed.some((one) => one.symbol?.id === type.symbol?.id)) return type;
  if (wholeLineage(owner, '') && listed.every(({ kind }) => kind !== 'unknown'))
    check.report(named, 'interface-not-listed', describeType(type), describeType(owner));
  return undefined;
}

export function checkResolution(node: MethodResolution, owner: StructType, check: Check): void {
  const listed = listedBy(owner, node.interface, check);
  const { method } = node;
  if (listed && check.isDelphi && wholeLineage(listed, method.key) && methodsNamed(listed, method.key).length === 0)
    check.report(method, 'undeclared-member', describeType(listed), method.text);
}

export function checkDelegate(property: PropertySymbol, owner: StructType, check: Check): void {
  const { node } = property;
  const { result } = signatureOf(property);
  for (const named of node.implements ?? []) listedBy(owner, named, check);
  const isWrongType = result && !isOpen(result, check) && !isClass(result) && !isInterface(result);
  if (node.type && (isWrongType || !node.read || node.parameters || node.index || (node.write && !check.isDelphi)))
    check.report(node.name, 'bad-delegate');
}
