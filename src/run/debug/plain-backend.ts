// Debugs through any adapter, with the protocol's own requests. Delphi's evaluates Pascal itself. Of any other, only the
// values of variables are asked, and the operators are applied here, as its `=` may assign.

import path from 'node:path';
import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import { distinctBy, flatMapInTurn } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import { clipped } from '../../base/words.ts';
import { type Formula, foldName, lineageOf, typeOfSymbol } from '../../indexer/index.ts';
import type { Output } from '../build/output.ts';
import type { Adapter } from './adapter.ts';
import type { Connection } from './connection.ts';
import { namesIn } from './formulas.ts';
import type { Backend, Detail, Filter, Frame, Named, Place, Raised, Stack, StopEvent, Target, Watch } from './model.ts';
import { pascalText } from './values/format.ts';
import { type Operand, operate, operateOnOne, setOf } from './values/operators.ts';
import { literal, truth, type Value } from './values/types.ts';

const LENGTHS: Record<Detail, number> = { brief: 140, full: 1200 };
const MAX_CHILDREN = 50;
/** The protocol's reasons for a stop. */
const WATCH_STOPS = ['data breakpoint'];

/** Of Delphi's adapter: raised exceptions, access violations, and those that nothing handles. */
const DELPHI_FILTERS = ['delphi', 'av', 'unhandled'];

function operandOf({ type, datum }: Value): Operand {
  return { type, datum: datum ?? 0n };
}

/** An adapter may add to a value, as in `7 (0x7)`. Anything but a number, a Boolean or a string stays as it is shown. */
function parsed(shown: string): Operand {
  const [, sign, digits, fraction] =
    /^(-?)(\d+|\$[\da-f]+|0x[\da-f]+)(\.\d+(?:e[-+]?\d+)?)?(?:\s|$)/i.exec(shown) ?? [];
  if (digits)
    return operandOf(
      literal(fraction ? Number(sign + digits + fraction) : BigInt(digits.replace('$', '0x')) * (sign ? -1n : 1n)),
    );
  if (/^(true|false)\b/i.test(shown)) return operandOf(truth(/^t/i.test(shown)));
  const text = /^'(.*)'$/s.exec(shown)?.[1]?.replaceAll("''", "'") ?? /^"(.*)"$/s.exec(shown)?.[1];
  return operandOf(literal(/^nil\b/i.test(shown) ? null : (text ?? shown)));
}

function textOf({ type, datum }: Operand): string {
  if (type.kind === 'boolean') return datum ? 'True' : 'False';
  if (type.kind === 'pointer') return 'nil';
  if (typeof datum === 'string') return pascalText(datum);
  return Array.isArray(datum) ? `[${datum.join(', ')}]` : String(datum);
}

function quotedForWindows(argument: string): string {
  return /^[^\s"]+$/.test(argument)
    ? argument
    : `"${argument.replace(/(\\*)("|$)/g, (_, slashes, quote) => slashes + slashes + (quote && '\\"'))}"`;
}

export class PlainBackend implements Backend {
  private readonly connection: Connection;
  private readonly speaksPascal: boolean;
  private readonly watched = new Set<string>();

  constructor(private readonly adapter: Adapter) {
    this.connection = adapter.connection;
    this.speaksPascal = adapter.filters.includes('delphi');
  }

  async open(target: Target, configure: (thread: undefined) => Promise<void>): Promise<undefined> {
    const { adapter, connection } = this;
    const { pid, program, cwd, isAttached, configuration } = target;
    // Delphi's adapter joins them with blanks.
    const args = this.speaksPascal ? target.args.map(quotedForWindows) : target.args;
    if (target.stdin !== undefined) throw new QueryError('bad-argument', 'Only gdb can give the program stdin.');
    if (!isAttached)
      connection.events.on(
        'process',
        ({ systemProcessId, isLocalProcess = true }) => isLocalProcess && adapter.own(systemProcessId),
      );
    const folders = new Set(adapter.code.ownUnits.flatMap(({ files }) => files.map((file) => path.dirname(file))));
    const sources = { sourceRoot: adapter.code.index.projects.root, sourceSearchPaths: [...folders] };
    const own = isAttached ? pid !== undefined && { pid, processId: pid } : { program, args, cwd };
    const opened = connection.request(isAttached ? 'attach' : 'launch', { ...sources, ...configuration, ...own });
    // It may be answered only once the configuration is done, but it may fail before.
    await Promise.race([adapter.initialized, opened.then(() => adapter.initialized)]);
    await configure(undefined);
    const offered = connection.capabilities.exceptionBreakpointFilters ?? [];
    const filters = offered
      .filter((each) => (this.speaksPascal ? DELPHI_FILTERS.includes(each.filter) : each.default))
      .map(({ filter }) => filter);
    if (offered.length > 0) await connection.request('setExceptionBreakpoints', { filters });
    if (connection.capabilities.supportsConfigurationDoneRequest) await connection.request('configurationDone', {});
    await opened;
    return undefined;
  }

  async raisedAt({ reason, threadId, text, description }: StopEvent, top: Frame): Promise<Raised | undefined> {
    if (reason !== 'exception') return undefined;
    const { code } = this.adapter;
    const info = this.connection.capabilities.supportsExceptionInfoRequest
      ? await this.connection.request('exceptionInfo', { threadId })
      : undefined;
    const [, lead, rest] = /^(\w+): (.*)$/s.exec(text ?? description ?? '') ?? [];
    const name = info?.details?.typeName ?? info?.exceptionId ?? lead ?? 'Exception';
    const symbol = code.typeNamed(name) ?? code.siteAt(top.place)?.lookUp(foldName(name));
    const ancestors = symbol?.kind === 'type' ? lineageOf(typeOfSymbol(symbol)).slice(1) : [];
    const said = info?.details?.message ?? info?.description ?? rest ?? text ?? description ?? '';
    const classes = [name, ...ancestors.flatMap((each) => each.symbol?.name.text ?? [])];
    return {
      classes,
      message: said.startsWith(`${name}: `) ? said.slice(name.length + 2) : said,
      isFatal: info?.breakMode === 'unhandled' || !this.speaksPascal,
    };
  }

  ignores({ reason }: StopEvent): boolean {
    return reason === 'step' || reason === 'pause';
  }

  async depthOf({ thread, id }: Frame): Promise<number> {
    const frames = await this.adapter.frames(thread, 0);
    const level = frames.findIndex((each) => each.id === id);
    return frames.length - Math.max(0, level);
  }

  /** For a hover, an adapter calls no code of the program. */
  private ask(expression: string, [frame]: Stack): Promise<Dap.EvaluateResponse['body']> {
    const context = this.connection.capabilities.supportsEvaluateForHovers ? 'hover' : 'watch';
    return this.connection.request('evaluate', { expression, frameId: frame.id, context });
  }

  /** The text of a variable, a field or an element. Undefined for any other expression. */
  private async designator(formula: Formula, stack: Stack): Promise<string | undefined> {
    if (formula.kind === 'name') return /^(true|false)$/.test(formula.key) ? undefined : formula.text;
    if (formula.kind === 'unary' && formula.operator === '^') {
      const pointer = await this.designator(formula.operand, stack);
      return pointer && `${pointer}^`;
    }
    const owner =
      formula.kind === 'member' || formula.kind === 'index' ? await this.designator(formula.object, stack) : undefined;
    if (owner && formula.kind === 'member') return `${owner}.${formula.text.slice(-formula.key.length)}`;
    if (!owner || formula.kind !== 'index') return undefined;
    return `${owner}[${(await flatMapInTurn(formula.args, async (each) => [textOf(await this.operand(each, stack))])).join('][')}]`;
  }

  private async operand(formula: Formula, stack: Stack): Promise<Operand> {
    if (formula.kind === 'literal') return operandOf(literal(formula.value));
    const expression = this.speaksPascal ? formula.text : await this.designator(formula, stack);
    if (expression) return parsed((await this.ask(expression, stack)).result);
    if (formula.kind === 'name') return parsed(formula.key);
    if (formula.kind === 'unary')
      return operandOf(operateOnOne(formula.operator, await this.operand(formula.operand, stack)));
    if (formula.kind === 'set') {
      const rangeOf = async (each: Formula): Promise<[Operand, Operand][]> => [
        [
          await this.operand(each.kind === 'range' ? each.low : each, stack),
          await this.operand(each.kind === 'range' ? each.high : each, stack),
        ],
      ];
      return operandOf(setOf(await flatMapInTurn(formula.elements, rangeOf)));
    }
    if (formula.kind !== 'binary')
      throw new QueryError('wrong-kind', `${formula.text} might run code, so this debugger is not asked for it`);
    const left = await this.operand(formula.left, stack);
    const decides = left.type.kind === 'boolean' && formula.operator === (left.datum ? 'or' : 'and');
    return decides ? left : operandOf(operate(formula.operator, left, await this.operand(formula.right, stack)));
  }

  private async childrenOf(variablesReference: number): Promise<Dap.Variable[]> {
    return variablesReference > 0 ? (await this.connection.request('variables', { variablesReference })).variables : [];
  }

  async show(formula: Formula, stack: Stack, detail: Detail): Promise<string> {
    const expression = this.speaksPascal ? formula.text : await this.designator(formula, stack);
    if (!expression) return textOf(await this.operand(formula, stack));
    const { result, variablesReference } = await this.ask(expression, stack);
    const children = detail === 'full' ? (await this.childrenOf(variablesReference)).slice(0, MAX_CHILDREN) : [];
    const parts = children.map(({ name, value }) => `${name}: ${clipped(value, LENGTHS.brief)}`);
    return clipped(`${result}${parts.length > 0 ? ` (${parts.join('; ')})` : ''}`.trim(), LENGTHS[detail]);
  }

  private async localScopes([frame]: Stack): Promise<Dap.Scope[]> {
    const { scopes } = await this.connection.request('scopes', { frameId: frame.id });
    return scopes.filter(
      ({ name, expensive, presentationHint }) =>
        !expensive && presentationHint !== 'registers' && !/^(registers|globals?|statics?)$/i.test(name),
    );
  }

  async locals(stack: Stack, detail: Detail): Promise<Named[]> {
    const site = this.adapter.code.siteAt(stack[0].place);
    const variables = await flatMapInTurn(await this.localScopes(stack), (scope) =>
      this.childrenOf(scope.variablesReference),
    );
    const named = variables.map(({ name, value }) => {
      const key = name === 'this' ? 'self' : foldName(name.replace(/^\$(?=result$)/, ''));
      return { name: site?.lookUp(key)?.name.text ?? name, text: clipped(value, LENGTHS[detail]) };
    });
    return distinctBy(named, ({ name }) => foldName(name));
  }

  async holds(condition: Formula, stack: Stack): Promise<boolean> {
    const result = await this.operand(condition, stack);
    if (result.type.kind !== 'boolean') throw new QueryError('wrong-kind', `it is ${textOf(result)}, not a Boolean`);
    return result.datum !== 0n;
  }

  /** The adapter is not given the condition: it might call a getter for it, or pass a hit at which it fails. */
  async filterOf(condition: Formula | undefined, _: number | undefined, place: Place): Promise<Filter | undefined> {
    const { code } = this.adapter;
    const site = code.siteAt(place);
    const lacksSource = site?.unit.uses.some(({ file }) => file === undefined);
    if (!condition || !site || lacksSource) return undefined;
    // A statement may declare the name, which the site does not know.
    const isKnown = (key: string): boolean =>
      site.lookUp(key) !== undefined ||
      code.index.units.spelling([key], 'names', [site.unit]).length > 0 ||
      site.withs.some(({ declares }) => declares(key) !== false);
    const unknown = namesIn(condition).find(({ key }) => !isKnown(key));
    if (unknown) throw new QueryError('not-found', `${unknown.text} is not declared here`);
    return undefined;
  }

  /** The container and the name by which the protocol knows a variable. */
  private async holderOf(
    variable: Formula,
    stack: Stack,
  ): Promise<{ variablesReference: number; name: string } | undefined> {
    const owner = variable.kind === 'member' ? await this.designator(variable.object, stack) : undefined;
    const references = owner
      ? [await this.ask(owner, stack)]
      : variable.kind === 'name'
        ? await this.localScopes(stack)
        : [];
    for (const { variablesReference } of references) {
      const found = (await this.childrenOf(variablesReference)).find(
        ({ name }) => 'key' in variable && foldName(name) === variable.key,
      );
      if (found) return { variablesReference, name: found.name };
    }
    const isField =
      variable.kind === 'name' &&
      variable.key !== 'self' &&
      this.adapter.code.siteAt(stack[0].place)?.lookUp(variable.key)?.kind === 'field';
    const object = { kind: 'name', key: 'self', text: 'Self' } as const;
    return isField ? this.holderOf({ ...variable, kind: 'member', object }, stack) : undefined;
  }

  async assign(variable: Formula, given: Formula, stack: Stack): Promise<void> {
    const { connection } = this;
    const { supportsSetExpression, supportsSetVariable } = connection.capabilities;
    const value = given.kind === 'name' ? given.text : textOf(await this.operand(given, stack));
    const expression = supportsSetExpression && (await this.designator(variable, stack));
    const holder = supportsSetVariable && !expression ? await this.holderOf(variable, stack) : undefined;
    if (expression) await connection.request('setExpression', { expression, value, frameId: stack[0].id });
    else if (holder) await connection.request('setVariable', { ...holder, value });
    else throw new QueryError('wrong-kind', 'this debugger sets only the local variables and the fields that it lists');
  }

  async watch(formula: Formula, stack: Stack): Promise<Watch> {
    const { connection, watched } = this;
    if (!connection.capabilities.supportsDataBreakpoints)
      throw new QueryError('wrong-kind', 'this debugger has no data breakpoints');
    const named = (await this.holderOf(formula, stack)) ?? { name: formula.text, frameId: stack[0].id };
    const { dataId, description } = await connection.request('dataBreakpointInfo', named);
    if (!dataId) throw new QueryError('wrong-kind', description);
    const send = async (): Promise<Dap.Breakpoint | undefined> =>
      (
        await connection.request('setDataBreakpoints', {
          breakpoints: [...watched].map((each) => ({ dataId: each, accessType: 'write' })),
        })
      ).breakpoints.at(-1);
    const remove = async (): Promise<void> => void (watched.delete(dataId) && (await send()));
    watched.add(dataId);
    const set = await send();
    if (!set?.verified) {
      await remove();
      throw new QueryError('wrong-kind', set?.message ?? 'the debugger refuses it');
    }
    // Where the variable is out of scope, the stop itself is all that can be told.
    let writes = 0;
    const read = async (thread: number): Promise<string> => {
      const [top = stack[0]] = await this.adapter.frames(thread, 1);
      return this.show(formula, [top], 'brief').catch(() => `<write ${++writes}>`);
    };
    return { isHit: ({ reason }) => WATCH_STOPS.includes(reason), read, remove };
  }

  async isAlive(): Promise<boolean> {
    return !this.adapter.hasExited;
  }

  async takeOutput(): Promise<Output> {
    return this.adapter.takeOutput();
  }
}
