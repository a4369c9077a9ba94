// Works out the routine that some statements would make: where it stands, and what it must be given.

import { groupBy } from '../../../base/collections.ts';
import { parametersOf } from '../../bind/symbols/headers.ts';
import type { Module } from '../../bind/symbols/module.ts';
import type { VariableSymbol } from '../../bind/symbols/symbols.ts';
import { typeOfSymbol } from '../../bind/types/resolve-types.ts';
import { isOpenArray } from '../../bind/types/types.ts';
import { foldName } from '../../language/names.ts';
import type { Span } from '../../syntax/tree.ts';
import { type Access, accessesIn, hasLifetime, isSelf } from './accesses.ts';
import { BoundCode, holds, meaningOf } from './bound-code.ts';
import { type Extraction, Obstacle, type Parameter, type Variable, type WrittenFacts } from './model.ts';
import { type Content, checkPlace, homeOf, localDeclarations, needsNesting, type TypedPassing } from './placement.ts';
import { checkMovable, type Selection, select, spelledOutInherited } from './selection.ts';
import { byReference, Variables } from './variables.ts';
import { withTargetsOf } from './with-targets.ts';
import { inferredType, writtenTypeOf } from './written-types.ts';

function checkName({ code, scope, start, text }: Selection, newName: string): void {
  const key = foldName(newName);
  const rival = meaningOf(newName, scope, Number.POSITIVE_INFINITY);
  // A used unit's name may be hidden, unless something here means it. The verifier finds that.
  const isNear = rival && 'owner' in rival && (rival.owner || rival.module.unitSymbol === code.module.unitSymbol);
  if (isNear) throw new Obstacle('name-taken', start, newName, rival);
  const spelled = code.occurrences.find(
    ({ at, length }) => text[at - 1] !== '.' && foldName(text.slice(at, at + length)) === key,
  );
  if (spelled) throw new Obstacle('name-taken', spelled.at, newName);
}

/** An inline variable that outlives the selection is declared before the call, and assigned in the new routine. */
function outlivingInlines(
  selection: Selection,
  accesses: readonly Access[],
): Map<VariableSymbol, Span & { text: string }> {
  const { code, statements, last, text, written } = selection;
  const endsScope = (code.listOf(last) ?? [last]).at(-1) === last && code.parentOf(last)?.kind !== 'repeat';
  const outlives = (variable: VariableSymbol): boolean =>
    written.leftOutWords({ start: selection.end, end: code.top.end }).has(variable.name.key) ||
    (!endsScope && hasLifetime(typeOfSymbol(variable))) ||
    accesses.some(
      (one) =>
        one.variable === variable && (one.mention.name.at >= selection.end || (one.effect === 'escape' && !endsScope)),
    );
  return new Map(
    statements.flatMap((node) => {
      if (node.kind !== 'inlineVar') return [];
      const variable = code.inlineVariables.find(
        (one) => node.names.some(({ at }) => at === one.name.at) && outlives(one),
      );
      if (!variable) return [];
      if (node.names.length > 1 || node.isConst || !node.value)
        throw new Obstacle('inline-outlives', node.start, variable.name.text);
      const end = text.lastIndexOf(':=', node.value.start);
      return [[variable, { start: node.start, end, text: `${variable.name.text} ` }] as const];
    }),
  );
}

/** The one variable that a function can give back in place of a parameter. Throws Obstacle. */
function resultAmong(
  selection: Selection,
  { passings, mentions }: Content,
  isNested: boolean,
): TypedPassing | undefined {
  const [counted, other] = passings.filter(({ way }) => way === 'counted');
  const outputs = passings.filter(({ way }) => way === 'out');
  const candidate = counted ?? (outputs.length === 1 && !isNested ? outputs[0] : undefined);
  if (!candidate) return undefined;
  const { variable, type } = candidate;
  const shape = typeOfSymbol(variable);

  const spellsResult =
    selection.written.leftOutInRange.has('result') ||
    mentions.some(({ name, use }) => name.key === 'result' || use?.way === 'result');
  const fits =
    type.isNamed && shape.kind !== 'procedural' && !isOpenArray(shape) && (variable.implied ? !counted : !spellsResult);
  const lost = other ?? (fits ? undefined : counted);
  if (lost) throw new Obstacle('counter-outlives', selection.start, lost.variable.name.text);
  return fits ? candidate : undefined;
}

function declared({ text }: Selection, { variable: { name, implied }, type }: TypedPassing): Variable {
  return { name: !implied && text[name.at] === '&' ? `&${name.text}` : name.text, type: type.text };
}

/** Throws Obstacle. */
function parameterFor(selection: Selection, passing: TypedPassing): Parameter {
  const { code, scope, start } = selection;
  const { variable, type, way } = passing;
  if (!type.isNamed) throw new Obstacle('type-unwritable', variable.name.at, variable.name.text);
  const seen = meaningOf(variable.name.text, scope, start);
  if (seen && seen !== variable && !holds(selection, variable.name.at))
    throw new Obstacle('hidden-by-with', start, variable.name.text);
  // The modes that lack `Result` lack `out` too.
  const mode = way === 'out' && !code.module.dialect.hasResultVariable ? 'var' : way;
  return { ...declared(selection, passing), mode: mode === 'counted' || mode === 'local' ? '' : mode };
}

function variablesOf(
  selection: Selection,
  content: Content,
  isNested: boolean,
): Pick<Extraction, 'parameters' | 'locals' | 'result' | 'leaving' | 'hoisted'> {
  const { passings } = content;
  const result = resultAmong(selection, content, isNested);
  const isMovable = ({ variable, isOnlyInside, type }: TypedPassing): boolean =>
    isOnlyInside && variable.kind === 'variable' && !variable.inline && !type.isConditional;
  // A nested routine sees the other variables as they are.
  const isOutOfReach = ({ counts, variable }: TypedPassing): boolean => !isNested || counts || variable.inline === true;
  const given = passings.filter(
    (one) => one.way !== 'local' && (one !== result || one.way === 'counted') && isOutOfReach(one),
  );
  const own = passings.filter((one) =>
    one === result
      ? one.way === 'out' && !one.variable.implied
      : one.way === 'local' && (isOutOfReach(one) || isMovable(one)),
  );
  const together = groupBy(own, ({ variable }) => `${variable.typeNode?.start ?? variable.name.at}`);
  const declarations = [...localDeclarations(selection, content)];
  return {
    parameters: given.map((one) => parameterFor(selection, one)),
    locals: [...together.values()].map((group) => ({
      names: group.map((one) => declared(selection, one).name),
      type: group[0]?.type.text ?? '',
    })),
    result: result && {
      ...declared(selection, result),
      isImplied: result.variable.implied === true && result.variable.name.key === 'result',
      hasResultVariable: selection.code.module.dialect.hasResultVariable,
    },
    leaving: [
      ...declarations.flatMap(([symbol, canLeave]) =>
        canLeave && (symbol.kind === 'label' || !isNested) ? symbol : [],
      ),
      ...own.flatMap((one) => (one.way === 'local' && isMovable(one) ? one.variable : [])),
    ],
    hoisted: passings.flatMap((one) => (holds(selection, one.variable.name.at) ? declared(selection, one) : [])),
  };
}

function typeParametersOf({ routine, text }: Selection): Extraction['typeParameters'] {
  const node = routine?.node;
  if (!node?.typeParameters) return { declared: '', passed: '' };
  const header = text.slice(node.name.at, node.parameters?.[0]?.start ?? node.result?.start ?? node.headerEnd);
  const declared = header.slice(header.indexOf('<'), header.lastIndexOf('>') + 1);
  return { declared, passed: `<${node.typeParameters.map(({ name }) => name.text).join(', ')}>` };
}

function placeOf({ code, frame, routine, block, start, end, first }: Selection) {
  const { top, module } = code;
  const last = frame.kind === 'routine' ? frame.body?.declarations.at(-1) : undefined;
  const owner = top.kind === 'routine' && top.owner?.[0];
  return {
    block,
    routine,
    statements: { start, end },
    isInSequence: code.listOf(first) !== undefined,
    top: top.kind === 'routine' ? top : (module.blocks[0] ?? top),
    qualifier: owner ? { start: owner.name.at, end: top.name.at } : undefined,
    frame: {
      localsEnd: last?.end ?? (frame.kind === 'routine' ? frame.headerEnd : frame.start),
      endsWithVariables: last?.kind === 'var',
    },
  };
}

function analyse(selection: Selection, newName: string): Extraction {
  const { code, routine } = selection;
  checkMovable(selection);
  checkName(selection, newName);
  const inherited = spelledOutInherited(selection);
  const everywhere = accessesIn(code);
  const withs = withTargetsOf(selection, everywhere);
  const spans = [selection, ...withs.flatMap(({ target, stored }) => (stored ? [] : target))];
  const accesses = everywhere.filter(({ mention }) => spans.some((span) => holds(span, mention.name.at)));
  const inlines = outlivingInlines(selection, everywhere);
  const variables = new Variables(selection, everywhere, accesses);
  const handedOn = routine && inherited.length > 0 ? parametersOf(routine) : [];
  const used = [...new Set([...accesses.map(({ variable }) => variable), ...handedOn])]
    .filter((variable) => !holds(selection, variable.name.at))
    .sort((first, second) => Number(!!first.implied) - Number(!!second.implied) || first.name.at - second.name.at);
  const all = [
    ...used.map((variable) => variables.passingOf(variable, handedOn.includes(variable))),
    ...[...inlines.keys()].map(byReference),
  ];
  const passings = all.flatMap((one) =>
    isSelf(one.variable) ? [] : { ...one, type: writtenTypeOf(selection, one.variable) },
  );
  const content = { mentions: spans.flatMap((span) => code.mentionsIn(span)), accesses, passings };
  const home = homeOf(selection);
  const stores = withs.map(({ stored, target, statement }) => {
    const type = stored && inferredType(selection, stored.type, { text: stored.name, at: target.start });
    const variable = type && { name: stored.name, type: type.text };
    return { target, statement, variable, fits: !type || type.isKnownAt(home.scope, home.at) };
  });
  const isNested =
    all.some(({ isPinned }) => isPinned) || stores.some(({ fits }) => !fits) || needsNesting(selection, content);
  checkPlace(selection, content, isNested);
  const { parameters, ...others } = variablesOf(selection, content, isNested);
  const results = isNested ? [] : accesses.filter(({ mention }) => mention.use?.way === 'result');
  return {
    ...placeOf(selection),
    ...others,
    isNested,
    typeParameters: isNested ? { declared: '', passed: '' } : typeParametersOf(selection),
    parameters: [
      ...stores.flatMap(({ variable }): Parameter[] => (variable ? [{ ...variable, mode: '' }] : [])),
      ...parameters,
    ],
    withs: stores,
    rewrites: [
      ...inherited,
      ...inlines.values(),
      ...results.map(({ mention: { node } }) => ({ start: node.start, end: node.end, text: 'Result' })),
    ],
  };
}

/** The module must be a new one, with statements. `text` is the unit's. */
export function extractionIn(
  module: Module,
  text: string,
  span: Span,
  newName: string,
  written: WrittenFacts,
): Extraction | Obstacle {
  const { declarations, blocks, errors } = module.section;
  const top = [...declarations.filter((node) => node.kind === 'routine'), ...blocks].find((node) =>
    holds(node, span.start),
  );
  if (!top) return new Obstacle('no-statements', span.start);
  const error = errors.find(({ at }) => top.start <= at && at <= top.end);
  if (error) return new Obstacle('syntax-error', error.at);
  try {
    return analyse(select(new BoundCode(module, top), text, span, written), newName);
  } catch (thrown) {
    if (thrown instanceof Obstacle) return thrown;
    throw thrown;
  }
}
