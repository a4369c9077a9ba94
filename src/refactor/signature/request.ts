// Compares the signature that is asked for with the one that the target has.

import { refused } from '../../edit/change.ts';
import { foldName, isCode, isReservedWord, tokensOf } from '../../indexer/index.ts';
import { closerOf } from '../text/extent.ts';
import { signsBetween } from './lists.ts';
import {
  attributesOf,
  codeOfText,
  modifierOf,
  type Parameter,
  readHeaderText,
  shapeOfText,
  type Traits,
  type WrittenHeader,
} from './parameters.ts';

export interface SignatureRequest {
  /** Undefined keeps them. */
  parameters?: string | undefined;
  values?: Readonly<Record<string, unknown>> | undefined;
  /** Undefined keeps it, and an empty one makes a procedure. */
  result?: string | undefined;
}

/** One position of the new list. */
interface Slot {
  /** As it was asked for. */
  wanted: Parameter;
  /** Its old position, unless it is new. */
  from: number | undefined;
  /** What differs from the target's old header. A related header keeps all else. */
  changes: Partial<Traits>;
  /** Whether it shares its type with the one before it. Undefined leaves that to each header. */
  isGrouped: boolean | undefined;
  /** What a call passes that has no argument for it. */
  argument: string | undefined;
}

export interface SignatureChange {
  oldCount: number;
  slots: Slot[];
  /** The old positions that go, each with the value that it has where a body keeps it as a local variable. */
  dropped: { from: number; value: string | undefined }[];
  /** Undefined where it stays. */
  result: string | undefined;
  /** Parameters come, go or change their places. */
  movesParameters: boolean;
  /** The same, or a type or a modifier changes: the routine no longer fits its old procedural type. */
  changesType: boolean;
}

const EXAMPLE = `Write it as in a header, with ... for those that stay: const Name: string; ...; Count: Integer = 1`;

/** A `//` comment at its end would swallow what follows. */
function closed(text: string): string {
  return tokensOf(text, false).at(-1)?.isOpen ? `${text}\n` : text;
}

function readList(written: string, model: WrittenHeader): Parameter[] {
  const bare = written.trim().replace(/;$/, '');
  const header = readHeaderText(`F(${closed(bare)});`, model.code);
  const isWhole = header?.list?.close === (header?.code.tokens.length ?? 0) - 2;
  const isSound = ({ name, prefix, type, value, group, written }: Parameter): boolean =>
    !isReservedWord(name.toLowerCase()) &&
    shapeOfText(written) === name.toLowerCase() &&
    (group.isOpaque || /^(\[.*\] ?)?(const|var|out|constref)?( \[.*\])?$/.test(shapeOfText(prefix))) &&
    (group.isOpaque || !/[,:]/.test(shapeOfText(type).replace(/<.*>/, ''))) &&
    (type !== '' || (prefix !== '' && value === ''));
  if (!header || !isWhole || !header.parameters.every(isSound))
    throw refused('bad-argument', `parameters is no list of parameters. ${EXAMPLE}`);
  return header.parameters;
}

/** `...` stands for the present parameters that the list does not name, in their order. */
function readWanted(written: string, model: WrittenHeader): Parameter[] {
  const list = written.trim().replace(/^\((?!\*)(.*)\)$/s, '$1');
  const dots = tokensOf(list, false).find(({ kind, start }) => kind === 'symbol' && list.startsWith('...', start));
  const before = readList(dots ? list.slice(0, dots.start).replace(/,\s*$/, '') : list, model);
  const after = dots ? readList(list.slice(dots.start + 3).replace(/^\s*[;,]/, ''), model) : [];
  const named = new Set([...before, ...after].map(({ key }) => key));
  const parameters = [...before, ...(dots ? model.parameters.filter(({ key }) => !named.has(key)) : []), ...after];
  const twice = parameters.find(({ key }, i) => parameters.findIndex((other) => other.key === key) < i);
  if (twice) throw refused('bad-argument', `parameters has ${twice.name} twice.`);
  const lacking = parameters.find(({ value }, i) => !value && parameters[i - 1]?.value);
  if (lacking)
    throw refused('bad-argument', `${lacking.name} follows a parameter with a default value, so it needs one too.`);
  return parameters;
}

function readValue(name: string, given: unknown, model: WrittenHeader): string {
  const text = typeof given === 'boolean' ? (given ? 'True' : 'False') : typeof given === 'number' ? `${given}` : given;
  const call = typeof text === 'string' ? `F(${text.trim()});` : '';
  const code = codeOfText(call, model.code);
  const close = code.tokens.length - 2;
  const isOne = close > 2 && closerOf(code, 1) === close && code.tokens.slice(2, close).some(isCode);
  if (!isOne || [',', ';'].some((sign) => signsBetween(code, 1, close, sign).length > 0))
    throw refused('bad-argument', `The value of ${name} must be one Pascal expression, such as "0" or "'text'".`);
  return call.slice(2, -2);
}

/** `olds` are the parameter as it is written and as it is compiled, which differ if it holds a conditional. */
function changesOf(wanted: Parameter, olds: readonly Parameter[]): Partial<Traits> {
  const differs = (read: (traits: Traits) => string): boolean =>
    olds.every((old) => shapeOfText(read(old)) !== shapeOfText(read(wanted)));
  const hasOtherPrefix = differs(modifierOf) || (attributesOf(wanted) !== '' && differs(attributesOf));
  return {
    ...(hasOtherPrefix && { prefix: wanted.prefix }),
    ...(differs(({ type }) => type) && { type: wanted.type }),
    ...(differs(({ value }) => value) && { value: wanted.value }),
  };
}

function readResult(written: string | undefined, headers: readonly WrittenHeader[]): string | undefined {
  const result = written?.trim().replace(/^:\s*|\s*;$/g, '');
  if (result === undefined || headers.some((old) => shapeOfText(old.result?.text ?? '') === shapeOfText(result)))
    return undefined;
  const [model] = headers;
  if (result && model && readHeaderText(`F: ${result};`, model.code)?.result?.text !== result)
    throw refused('bad-argument', 'result must be the name of a type, or empty for a procedure.');
  return result;
}

/** Throws QueryError. */
export function readRequest(
  request: SignatureRequest,
  written: WrittenHeader,
  compiled: WrittenHeader,
): SignatureChange {
  if (request.parameters === undefined && request.result === undefined)
    throw refused('bad-argument', `Pass parameters, result or both. ${EXAMPLE}`);
  const olds = written.parameters;
  const wanted = request.parameters === undefined ? olds : readWanted(request.parameters, written);
  const values = new Map(
    Object.entries(request.values ?? {}).map(([name, value]) => [foldName(name), readValue(name, value, written)]),
  );
  const positions = wanted.map(({ key }) => olds.findIndex((old) => old.key === key));
  const slots = wanted.map((one, i): Slot => {
    const [from = -1, before = -1] = [positions[i], positions[i - 1]];
    const [old, argument] = [olds[from], values.get(one.key)];
    const isGrouped = one.group === wanted[i - 1]?.group;
    if (!old) return { wanted: one, from: undefined, changes: {}, isGrouped, argument };
    const changes = changesOf(one, [old, compiled.parameters[from] ?? old]);
    const isAsBefore = before >= 0 && isGrouped === (old.group === olds[before]?.group);
    return { wanted: one, from, changes, isGrouped: isAsBefore ? undefined : isGrouped, argument };
  });
  const gone = olds.filter((_, from) => !positions.includes(from));
  const takesValue = ({ wanted, from }: Slot, key: string): boolean =>
    wanted.key === key && (from === undefined || olds[from]?.value !== '');
  const stray = Object.keys(request.values ?? {}).find(
    (name) =>
      !slots.some((slot) => takesValue(slot, foldName(name))) && !gone.some(({ key }) => key === foldName(name)),
  );
  if (stray) throw refused('bad-argument', `values has ${stray}, which is no new parameter, nor one that goes.`);

  const result = readResult(request.result, [written, compiled]);
  const movesParameters = slots.length !== olds.length || slots.some(({ from }, i) => from !== i);
  const retypes = slots.some(({ changes }) => 'type' in changes || 'prefix' in changes);
  return {
    oldCount: olds.length,
    slots,
    dropped: gone.map((one) => ({ from: olds.indexOf(one), value: values.get(one.key) })),
    result,
    movesParameters,
    changesType: movesParameters || retypes || result !== undefined,
  };
}

/** It only appends parameters that calls may leave out. */
export function keepsCalls({ slots, dropped }: SignatureChange): boolean {
  const isKept = ({ from, wanted, changes, argument }: Slot, i: number): boolean =>
    argument === undefined && (from === undefined ? wanted.value !== '' : from === i && !('value' in changes));
  return dropped.length === 0 && slots.every(isKept);
}
