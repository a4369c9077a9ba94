// The `definition` tool.
import * as v from 'valibot';
import { type Index, isInterface, type Location, qualifiedName } from '../../indexer/index.ts';
import { type Definition, definitionsOf } from '../../query/navigate/definition.ts';
import { headlineOf, kindOf } from '../../query/targets/declarations.ts';
import { originOf } from '../../query/targets/files.ts';
import { fullNameOf } from '../../query/targets/target.ts';
import { counted, relativePath, someOf, sourceLine, spotText } from '../answer/text.ts';
import { AnswerWriter } from '../answer/writer.ts';
import { limit, targetInputs, targetParameters, targets } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

const MAX_CONTEXT = 50;
const MAX_CANDIDATES = 10;
const MAX_TWINS = 3;

function linesAround(index: Index, { file, line }: Location, context: number): string[] {
  if (context === 0) return [];
  const first = Math.max(1, line - context);
  const count = Math.min(index.files.lines(file).length, line + context) - first + 1;
  return Array.from(
    { length: count },
    (_, i) => `  ${first + i}: ${sourceLine(index, { file, line: first + i, column: 1 })}`,
  );
}

function whyNoBody({ symbol, implementations }: Definition): string | undefined {
  if (symbol.kind !== 'routine' || implementations.length > 0 || symbol.module.facts.partial) return undefined;
  if (symbol.owner && isInterface(symbol.owner)) return 'see related implementations';
  if (symbol.hasDirective('abstract')) return 'see related overrides';
  return symbol.hasDirective('external') ? undefined : 'no body found';
}

function twinsNote({ twins }: Definition): string | undefined {
  return twins.length > 0 ? `also declares ${someOf(twins.map(fullNameOf), MAX_TWINS)}` : undefined;
}

function writeDefinition(
  index: Index,
  writer: AnswerWriter,
  definition: Definition,
  context: number,
  namesHolder: boolean,
): void {
  const { symbol, certainty, declarations, implementations } = definition;
  if (symbol.kind === 'builtin') writer.line(`${symbol.name.text} is built into the compiler and has no declaration.`);
  const holder = namesHolder && 'parent' in symbol && symbol.parent ? ` in ${qualifiedName(symbol.parent)}` : '';
  for (const declaration of declarations) {
    const isPartial = originOf(index, declaration.file) === 'builtin';
    const remark = isPartial ? "pasgraph's own partial declaration" : (twinsNote(definition) ?? whyNoBody(definition));
    const text = `${spotText(index, declaration)}${holder}: ${headlineOf(index, declaration.symbol)}`;
    const row = { role: 'declaration', certainty, ...declaration };
    writer.row(row, remark ? `${text} [${remark}]` : text, ...linesAround(index, declaration, context));
  }
  for (const body of implementations) {
    const isDeclaration = declarations.some(({ file, line }) => file === body.file && line === body.line);
    const where = body.file === declarations.at(-1)?.file ? 'line ' : `${relativePath(index, body.file)}:`;
    const text = isDeclaration ? [] : [` body at ${where}${body.line}`, ...linesAround(index, body, context)];
    writer.row({ role: 'implementation', certainty, ...body }, ...text);
  }
}

function headerOf([first, ...others]: readonly Definition[]): string | undefined {
  if (!first || first.symbol.kind === 'builtin') return undefined;
  const doubt = first.cause ? ` (${first.certainty}: ${first.cause})` : '';
  const { symbol } = first;
  if (others.length === 0) return `${kindOf(symbol)} ${qualifiedName(symbol)}${doubt}`;
  return `${others.length + 1} declarations of ${symbol.name.text}${doubt}`;
}

export const definition = defineTool({
  name: 'definition',
  description:
    'Where a name is declared and implemented, with its signature. By file, line and name it gives the very overload, ' +
    'member or local that the compiler binds there, which grep cannot tell.',
  parameters: {
    ...targetParameters,
    targets,
    context: v.optional(
      v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_CONTEXT), v.description('Lines to show around')),
    ),
    limit,
  },
  run: (input, { workspace, call }) =>
    workspace.ask(async (index) => {
      const writer = new AnswerWriter(index, input.limit);
      await writer.each(targetInputs(input), async (target) => {
        const { definitions, unbound } = await definitionsOf(index, target);
        const shown = unbound && input.limit === undefined ? definitions.slice(0, MAX_CANDIDATES) : definitions;
        const candidates = `${counted(definitions.length, 'own declaration')} possible`;
        const cut = shown.length < definitions.length ? `, the first ${shown.length} shown` : '';
        const header = unbound
          ? `${unbound.name} is not bound: ${unbound.cause}.${shown.length > 0 ? ` ${candidates}${cut}:` : ''}`
          : headerOf(definitions);
        if (header) writer.line(header);
        for (const one of shown)
          writeDefinition(index, writer, one, input.context ?? 0, unbound !== undefined || shown.length > 1);
      });
      return writer.finish();
    }, call),
});
