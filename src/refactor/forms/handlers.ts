// Writes the header of a new event handler, as the event's type declares it.
import { refused } from '../../edit/change.ts';
import {
  type DeclaredSymbol,
  describeType,
  foldName,
  type Index,
  isCode,
  type Module,
  type Signature,
  signatureOf,
  type Type,
  type TypeSymbol,
  tokensOf,
  typeOfSymbol,
} from '../../indexer/index.ts';
import { isOfClass } from '../../query/forms/controls.ts';
import { type Component, componentsBelow, lastMention, pathOf } from '../../query/forms/loader.ts';
import { membersNamed } from '../../query/forms/published.ts';
import type { FormDraft } from './draft.ts';
import type { Reference } from './properties.ts';
import { keyOfStep, type Step } from './property-path.ts';
import { spelledLike } from './units.ts';

export interface NewHandler {
  header: string;
  body?: string | undefined;
  /** Those that declare its parameters' types, and that the form's unit does not use yet. */
  units: string[];
}

/** What the names of a component's handlers start with. */
export function handlerPrefixOf(component: Component): string {
  if (component.parent) return pathOf(component);
  return ['Frame', 'DataModule'].find((kind) => isOfClass(component, foldName(`T${kind}`))) ?? 'Form';
}

/** The IDE's name for it, as in `OkButtonClick` and `FormCreate`. */
export function usualHandlerName(owner: string, event: string): string {
  return (owner + event.trim().replace(/(^|\.)on(?=[^.]+$)/i, '')).replace(/[.[\]\s]/g, '');
}

/** Nearly every class gives these only a sender. */
const PLAIN_EVENT = /^on((dbl)?click|change|enter|exit|execute|timer|show|hide|create|destroy|resize)$/;

function declarationOf(index: Index, symbol: DeclaredSymbol): string {
  const { start, end } = symbol.kind === 'routine' ? symbol.header : symbol.span;
  return index.units.compiledText(index.semantics.unitOf(symbol)).slice(start, end);
}

function typeNamed(module: Module, key: string): TypeSymbol | undefined {
  const symbols = module.visibleModules().flatMap((visible) => visible.named(key));
  return symbols.find((symbol): symbol is TypeSymbol => symbol.kind === 'type');
}

/** The resolved types have lost the names of aliases, so the written text is used where it has no type parameters. */
function writtenSignature(index: Index, event: Type & { kind: 'procedural' }): string {
  const text = event.symbol && !event.generic ? declarationOf(index, event.symbol) : '';
  const written = /=\s*(?:procedure|function)\b(.*?)\s*of\s+object/is.exec(text)?.[1];
  if (written !== undefined)
    return written
      .trim()
      .replace(/\(\s+/, '(')
      .replace(/\s+\)/, ')')
      .replace(/\s*([:;,])\s*/g, '$1 ');
  const { parameters, result } = event.signature();
  const list = parameters.map(({ modifier, name, type }) => {
    const typed = type.kind === 'untyped' ? name : `${name}: ${describeType(type)}`;
    return modifier ? `${modifier} ${typed}` : typed;
  });
  return (list.length > 0 ? `(${list.join('; ')})` : '') + (result ? `: ${describeType(result)}` : '');
}

/** A type that means something else in the form's unit gets its unit's name in front. */
function ofEvent(
  { index, type, form }: FormDraft,
  name: string,
  event: Type & { kind: 'procedural' },
  home: Module,
): NewHandler {
  let signature = writtenSignature(index, event);
  const units: string[] = [];
  const code = tokensOf(signature, false).filter(isCode);
  for (const [at, { key, start }] of [...code.entries()].reverse()) {
    if (!/^(:|of|<)$/.test(code[at - 1]?.key ?? '')) continue;
    const unit = code[at + 1]?.key === '.' ? /^[\w.]+(?=\.)/.exec(signature.slice(start))?.[0] : undefined;
    if (unit && home.unitsByName().has(foldName(unit))) units.push(unit);
    const [meant, seen] = [typeNamed(home, key), typeNamed(type.body.module, key)];
    if (!meant || (seen && typeOfSymbol(seen) === typeOfSymbol(meant)) || seen?.id === meant.id) continue;
    const declaring = spelledLike(index, [form.unit], meant.module.facts.unitName);
    if (!/^(system|objpas)$/i.test(declaring)) units.push(declaring);
    if (seen) signature = `${signature.slice(0, start)}${declaring}.${signature.slice(start)}`;
  }
  return { header: `${event.signature().result ? 'function' : 'procedure'} ${name}${signature};`, units };
}

/** Another component of that class may show what the event takes. */
function ofTwin(draft: FormDraft, name: string, component: Component, key: string): NewHandler | undefined {
  const classOf = (one: Component): string => lastMention(one).object.className.key;
  const [method] = componentsBelow(draft.root)
    .filter((other) => classOf(other) === classOf(component))
    .flatMap((other) => membersNamed(draft.type, draft.values.word(other, key) ?? '', 'routine'));
  const [, keyword, rest] =
    (method && /^(\w+)\s+\w+\s*((?:\(.*\))?[^;]*;)/s.exec(declarationOf(draft.index, method))) ?? [];
  return rest ? { header: `${keyword} ${name}${rest}`, units: [] } : undefined;
}

/** The loader takes any method of the name, and one of another shape reads its arguments wrongly. Throws QueryError. */
export function checkHandlerFits(
  { index }: FormDraft,
  { slot: { type, symbol } }: Reference,
  method: DeclaredSymbol,
): void {
  if (type?.kind !== 'procedural' || method.kind !== 'routine') return;
  const shapeOf = ({ parameters, result }: Signature): string =>
    `${parameters.map(({ modifier }) => modifier === 'var' || modifier === 'out')} ${result === undefined}`;
  const [given, wanted] = [signatureOf(method), type.signature()];
  const differs = ({ type: own }: Signature['parameters'][number], at: number): boolean => {
    const kinds = [own.kind, wanted.parameters[at]?.type.kind];
    return kinds[0] !== kinds[1] && !kinds.some((kind) => kind === 'unknown' || kind === 'typeParameter');
  };
  if (shapeOf(given) !== shapeOf(wanted) || given.parameters.some(differs))
    throw refused(
      'wrong-kind',
      `${method.name.text} does not fit ${symbol?.name.text}, which takes ${writtenSignature(index, type) || 'nothing'}.`,
    );
}

/** Throws QueryError where the event's type is not known. */
export function newHandler(draft: FormDraft, { address, slot, name }: Reference): NewHandler {
  const { type, symbol, steps } = slot;
  if (type?.kind === 'procedural' && symbol) return ofEvent(draft, name, type, (type.symbol ?? symbol).module);
  const step = steps.at(-1) as Step;
  const component = draft.find(address);
  const twin = steps.length === 1 ? ofTwin(draft, name, component, keyOfStep(step)) : undefined;
  if (twin) return twin;
  const event = `${lastMention(component).object.className.text}.${step.names.join('.')}`;
  if (!PLAIN_EVENT.test(keyOfStep(step)))
    throw refused(
      'no-source',
      `The parameters of ${event} are not known. First declare ${name} with edit: add_member, and visibility published.`,
    );
  draft.notes.add(`${event} has no source, so ${name} is assumed to take only a Sender.`);
  return { header: `procedure ${name}(Sender: TObject);`, units: [] };
}
