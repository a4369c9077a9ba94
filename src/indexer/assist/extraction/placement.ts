// Where the new routine can stand. Beside the old one is best; nested in it, it sees all that the statements saw.

import { MemberScope } from '../../bind/lookup/members.ts';
import { lookUp, type Scope } from '../../bind/lookup/scopes.ts';
import { type DeclaredSymbol, isLocal, type PascalSymbol } from '../../bind/symbols/symbols.ts';
import { type Access, isLocalVariable } from './accesses.ts';
import { holds, type Mention, meaningOf } from './bound-code.ts';
import { Obstacle } from './model.ts';
import type { Selection } from './selection.ts';
import type { Passing } from './variables.ts';
import type { WrittenType } from './written-types.ts';

export type TypedPassing = Passing & { type: WrittenType };

/** What the new routine will hold: the selection, and the `with` targets that it repeats. */
export interface Content {
  mentions: readonly Mention[];
  accesses: readonly Access[];
  passings: readonly TypedPassing[];
}

function isLocalDeclaration(symbol: PascalSymbol | undefined): symbol is DeclaredSymbol {
  return !!symbol && 'parent' in symbol && isLocal(symbol);
}

/** The local declarations that it uses, other than variables, and whether each can move along. */
export function localDeclarations(selection: Selection, { mentions }: Content): Map<DeclaredSymbol, boolean> {
  const { code, written } = selection;
  const leftOut = written.leftOutWords(code.top);
  const used = mentions
    .map(({ symbol }) => symbol)
    .filter(isLocalDeclaration)
    .filter(
      (symbol) => !isLocalVariable(symbol) && symbol.kind !== 'typeParameter' && !holds(selection, symbol.name.at),
    );
  const canLeave = (symbol: DeclaredSymbol): boolean =>
    (symbol.kind === 'label' || (symbol.kind === 'constant' && !symbol.node.isResource)) &&
    !leftOut.has(symbol.name.key) &&
    !written.isConditional(symbol.span) &&
    code.mentions.every((one) => one.symbol !== symbol || holds(selection, one.name.at)) &&
    !code.mentionsIn(symbol.span).some((one) => isLocalDeclaration(one.symbol));
  return new Map([...new Set(used)].map((symbol) => [symbol, canLeave(symbol)]));
}

/** Whether text that is not compiled declares or uses locals in ways that were not analysed. */
function dependsOnConditions(
  { code, written, scope, start, routine, frame }: Selection,
  { passings }: Content,
): boolean {
  const parts = [frame, ...code.ancestorsOf(frame)].flatMap((node) => {
    if (node.kind !== 'routine' || !node.body) return [];
    const nested = node.body.declarations.filter(({ kind }) => kind === 'routine');
    const ends = [...nested.map((one) => one.start), node.body.statements[0]?.start ?? node.end];
    return ends.map((end, i) => ({ start: nested[i - 1]?.end ?? node.start, end }));
  });
  const declared = new Set(parts.flatMap((part) => [...written.leftOutWords(part)]));
  const isLocalName = (key: string): boolean => {
    const symbol = meaningOf(key, scope, start);
    return symbol ? key !== 'self' && (symbol === routine || isLocalDeclaration(symbol)) : declared.has(key);
  };
  return (
    [...written.leftOutInRange].some(isLocalName) ||
    passings.some(({ variable, type }) => type.isConditional || declared.has(variable.name.key))
  );
}

/** Where the header of a routine that is not nested is first written. */
export function homeOf({ code, routine }: Selection): { scope: Scope; at: number } {
  const owner = routine?.owner;
  if (!owner) return { scope: code.module.scope, at: code.top.start - 1 };
  const { node, outerScope } = owner.body;
  const last = node.members.findLast(({ visibility }) => visibility === 'private');
  return { scope: new MemberScope(outerScope, owner), at: last?.end ?? node.start };
}

function fitsOutside(selection: Selection, { way, type, variable }: TypedPassing): boolean {
  const { code, routine } = selection;
  const { scope, at } = homeOf(selection);
  const inBody = routine?.owner ? new MemberScope(code.module.scope, routine.owner, true) : scope;
  if (way === 'local') return type.isKnownAt(inBody, code.top.start - 1);
  // In Free Pascal's own modes, a method's parameter may not be named after a field or a property.
  const [rival] = lookUp(variable.name, inBody, { at: Number.POSITIVE_INFINITY }).found;
  const clashes = code.module.dialect.isNativeMode && rival?.owner && rival.symbol.kind !== 'routine';
  return !clashes && type.isNamed && type.isKnownAt(scope, at);
}

/** A recursive call without an earlier header needs the old routine, as does a result that `Result` cannot name. */
function needsHolder({ code, routine }: Selection, { accesses }: Content, mention: Mention): boolean {
  if (mention.use?.way !== 'result') return !!routine && mention.symbol === routine && routine.node === code.top;
  const result = accesses.find((access) => access.mention === mention)?.variable;
  return !result || meaningOf('Result', mention.search.from, mention.name.at) !== result;
}

export function needsNesting(selection: Selection, content: Content): boolean {
  const { code, routine } = selection;
  return (
    [...localDeclarations(selection, content).values()].includes(false) ||
    content.mentions.some((mention) => needsHolder(selection, content, mention)) ||
    // Free Pascal's generic routines see nothing that only the implementation declares.
    (code.module.facts.compiler.family === 'fpc' && routine?.node.typeParameters !== undefined) ||
    dependsOnConditions(selection, content) ||
    !content.passings.every((one) => fitsOutside(selection, one))
  );
}

/** Throws Obstacle. */
export function checkPlace(selection: Selection, { accesses, passings }: Content, isNested: boolean): void {
  const { code, frame, routine, scope, start } = selection;
  const isDelphi = code.module.facts.compiler.family === 'delphi';
  const isExported = routine && !routine.owner && routine.module !== code.module;
  if (isDelphi && routine?.hasDirective('inline') && (isExported || isNested))
    throw new Obstacle('inlined', code.top.start, routine.name.text);
  if (!isNested) return;
  const isOuter = ({ variable }: Access): boolean =>
    passings.some((one) => one.variable === variable && one.way !== 'local');
  const captured = accesses.find((access) => access.frame !== frame && isOuter(access));
  if (captured) throw new Obstacle('captured', captured.mention.name.at, captured.variable.name.text);
  const isInAnonymous = [frame, ...code.ancestorsOf(frame)].some(({ kind }) => kind === 'anonymous');
  if (frame.kind !== 'routine' || isInAnonymous) throw new Obstacle('cannot-nest', start, 'anonymous');
  if (isDelphi && routine?.owner && scope.typeParameters.length > 0)
    throw new Obstacle('cannot-nest', start, 'generic');
}
