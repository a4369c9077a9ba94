// Who must free an object. Whatever could give it another owner counts as if it did.

import { lineageOf } from '../../bind/types/heritage.ts';
import { signatureOf } from '../../bind/types/resolve-types.ts';
import { isClass, isInterface, type Type } from '../../bind/types/types.ts';
import { type Code, descendantsOf, lastKeyOf } from '../../syntax/children.ts';
import type { Expression } from '../../syntax/tree.ts';
import type { Call } from '../flow/meanings.ts';
import type { Access } from '../flow/steps.ts';
import type { Body } from './body.ts';
import { borrowsArgument, givesSelfAway, isBorrower, LETS_GO } from './callees.ts';
import { creationOf, descendsFrom, hasKnownAncestors, isOfLibrary, mayBeNextGen } from './classes.ts';

const FILLS_OR_READS = /^(get|fill|load|read|list|split|parse|print|write|save|dump|collect|enum)/;
const NO_OWNERS = [
  'tstream',
  'tstrings',
  'tencoding',
  'tgraphic',
  'tcanvas',
  'tcustominifile',
  'icomparer',
  'iequalitycomparer',
];

function mayOwn(node: Expression, { meanings }: Body): boolean {
  const type = meanings.type(node);
  if (type.kind === 'struct') return type.structKind !== 'record' && !descendsFrom(type, ...NO_OWNERS);
  return ['unknown', 'pointer', 'typeParameter', 'untyped'].includes(type.kind);
}

/** A component's constructor that asks for no owner may well take one itself, such as `Application`. */
function choosesOwner({ routine, candidates }: Call, type: Type): boolean {
  const isAsked = candidates[0]?.signature.parameters.some((one) => descendsFrom(one.type, 'tcomponent'));
  return !isAsked && !isOfLibrary(routine) && descendsFrom(type, 'tcomponent');
}

/** The class of an object that the expression makes, and that nothing else frees. */
export function unownedCreationOf(node: Expression | undefined, body: Body): Type | undefined {
  const { call, type } = (node && creationOf(node, body.meanings)) ?? {};
  if (!call || !type || !hasKnownAncestors(type) || descendsFrom(type, 'tthread')) return undefined;
  if (mayBeNextGen(body.module)) return undefined;
  const isContainer = isOfLibrary(call.routine) && !descendsFrom(type, 'tcomponent', 'tpersistent');
  const hasOwner = !isContainer && call.args.some((argument) => mayOwn(argument, body));
  return hasOwner || choosesOwner(call, type) || givesSelfAway(call.routine, body.module) ? undefined : type;
}

/** Whether a form has a handler that could answer `caFree`. */
function mayFreeOnClose(form: Type): boolean {
  const members = lineageOf(form).flatMap((step) =>
    step.kind === 'struct' && !isOfLibrary(step.symbol) ? step.body.members : [],
  );
  return members.some(
    (one) =>
      one.kind === 'routine' && signatureOf(one).parameters.some(({ type }) => descendsFrom(type, 'tcloseaction')),
  );
}

/** Whether using a member may let the object go. `node` is the member, or the call of it. */
export function letsGo(node: Expression, type: Type, body: Body): boolean {
  const { meanings, module } = body;
  const call = meanings.call(node);
  const symbol = meanings.found(call?.callee ?? node)?.symbol;
  const key = lastKeyOf(node);
  const parent = body.parents().get(node);
  const isSet = parent?.kind === 'assign' && parent.target === node;
  if (!symbol || (LETS_GO.test(key) && (call || isSet))) return true;
  if (key === 'close' && descendsFrom(type, 'tcustomform', 'tcommoncustomform')) return true;
  if (key === 'showmodal' && mayFreeOnClose(type)) return true;
  if (isOfLibrary(symbol)) return false;
  const given = call?.args ?? (isSet && symbol.kind === 'property' ? [parent.value] : []);
  // A fluent method gives the object itself back.
  const result = meanings.type(node);
  const isFluent = call !== undefined && (isClass(result) || isInterface(result)) && parent?.kind !== 'expression';
  return isFluent || given.some((one) => mayOwn(one, body)) || givesSelfAway(call?.routine, module);
}

/** Whether the body of a `with` may let go of its target. */
export function letsGoWithin(statement: Code | undefined, type: Type, body: Body): boolean {
  return [...descendantsOf([statement])].some(([node, parent]) => {
    if (node.kind !== 'name') return false;
    const found = body.meanings.found(node);
    if (found && found.receiver !== type) return found.owner !== undefined && LETS_GO.test(node.name.key);
    return letsGo(parent?.kind === 'call' && parent.callee === node ? parent : node, type, body);
  });
}

function borrows({ routine, callee, candidates }: Call, index: number, { module }: Body): boolean {
  if (routine?.routineKind === 'constructor') return false;
  const key = lastKeyOf(callee);
  const isOfStrings = candidates[0]?.signature.parameters[index]?.type.symbol?.name.key === 'tstrings';
  const known = candidates.length === 1 ? borrowsArgument(routine, index, module) : undefined;
  return known ?? (isBorrower(key) || (isOfStrings && FILLS_OR_READS.test(key)));
}

/** Whether it frees the object or may hand it over. */
export function releases({ use, node }: Access, body: Body): boolean {
  switch (use.how) {
    case 'compared':
    case 'assigned':
      return false;
    case 'passed':
      return !borrows(use.call, use.index, body);
    case 'entered': {
      const [{ through }, type] = [use, body.meanings.type(node)];
      if (through.kind === 'with') return letsGoWithin(through.body, type, body);
      return (through.kind === 'member' || through.kind === 'call') && letsGo(through, type, body);
    }
    default:
      return true;
  }
}
