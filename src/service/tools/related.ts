// The `related` tool.
import * as v from 'valibot';
import { type Index, isInterface, type PascalSymbol, qualifiedName } from '../../indexer/index.ts';
import {
  RELATIONS,
  type RelatedDeclarations,
  type RelatedStatements,
  type Relation,
  relatedTo,
} from '../../query/navigate/related.ts';
import { declarationOf, headlineOf, unitOf } from '../../query/targets/declarations.ts';
import { resolveTarget } from '../../query/targets/target.ts';
import { inFileOrder } from '../../query/uses/mentions.ts';
import {
  entryOf,
  namesOf,
  subjectOf,
  writeAssumed,
  writeDoubtful,
  writeGaps,
  writeInactive,
  writeOtherWays,
} from '../answer/mentions.ts';
import { counted } from '../answer/text.ts';
import { AnswerWriter, type ListedRow } from '../answer/writer.ts';
import { limit, targetParameters } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

function declarationEntry(index: Index, symbol: PascalSymbol): ListedRow {
  const { file, line, column } = declarationOf(index, symbol);
  const isAbstract = symbol.kind === 'routine' && symbol.hasDirective('abstract');
  const body = symbol.kind === 'routine' ? index.semantics.bodyIn(unitOf(index, symbol), symbol) : undefined;
  const bodyAt = body && index.units.locate(unitOf(index, symbol), body.name.at);
  // The methods of one family repeat one signature.
  const text = symbol.kind === 'routine' ? qualifiedName(symbol) : headlineOf(index, symbol);
  const tag = isAbstract ? 'abstract' : bodyAt?.file === file ? `body ${bodyAt.line}` : undefined;
  const container =
    symbol.kind !== 'routine' && 'parent' in symbol && symbol.parent ? qualifiedName(symbol.parent) : undefined;
  return { file, line, column, role: 'declaration', certainty: 'exact', text, tag, container };
}

function whyNone(symbol: PascalSymbol): string {
  const isFinal =
    symbol.kind === 'routine' &&
    symbol.owner &&
    !isInterface(symbol.owner) &&
    !symbol.isVirtual &&
    !symbol.handlesMessage;
  return isFinal ? 'It is not virtual.' : 'Searched the declarations of the indexed units that can see it.';
}

function writeDeclarations(
  index: Index,
  writer: AnswerWriter,
  symbol: PascalSymbol,
  relation: Relation,
  found: RelatedDeclarations,
): void {
  const { declarations, lostBecause, above = [] } = found;
  const entries = declarations.map((declared) => declarationEntry(index, declared));
  writer.rows(relation === 'ancestors' ? entries : inFileOrder(index, entries));
  if (declarations.some(({ module }) => module.facts.partial))
    writer.line("built-in/ holds pasgraph's partial declarations.");
  if (lostBecause) writer.line(`The line of ancestors is lost: ${lostBecause}.`);
  if (above.length > 0) writer.line(`It overrides ${namesOf(above)}.`);
  if (declarations.length === 0 && relation !== 'ancestors') writer.line(whyNone(symbol));
  writeInactive(writer, found.inactive);
  writeGaps(writer, found.gaps);
}

function writeStatements(index: Index, writer: AnswerWriter, relation: Relation, found: RelatedStatements): void {
  const { statements, otherWays, lostBecause } = found;
  writer.rows(statements.map((statement) => entryOf(statement, statement.way)));
  writeAssumed(writer, statements);
  writeOtherWays(writer, otherWays && { ...otherWays, properties: [] }, statements, true);
  writeDoubtful(index, writer, found, statements.length === 0);
  if (lostBecause) writer.line(`Calls of inherited constructors and Free may be missing: ${lostBecause}.`);
  if (relation === 'creations') writer.line("Not counted: descendants, an ancestor's class reference, form loading.");
  if (relation === 'destructions')
    writer.line('Not counted: objects held as another type, or freed by an owner or a reference count.');
}

export const related = defineTool({
  name: 'related',
  description:
    "A type's ancestors or descendants, a method's overrides, the implementations of an interface or its method, " +
    'all transitive; the assignments to a variable, field or property; where a class is created or freed.',
  parameters: { ...targetParameters, relation: v.picklist(RELATIONS), limit },
  run: (input, { workspace, call }) =>
    workspace.ask(async (index) => {
      const { relation } = input;
      const writer = new AnswerWriter(index, input.limit);
      const targets = await resolveTarget(index, input);
      for (const target of targets) {
        const found = await relatedTo(index, target, relation);
        const count = ('statements' in found ? found.statements : found.declarations).length;
        writer.line(`${counted(count, relation.slice(0, -1))} of ${subjectOf(index, target, targets.length > 1)}`);
        if ('statements' in found) writeStatements(index, writer, relation, found);
        else writeDeclarations(index, writer, target.symbol, relation, found);
      }
      return writer.finish();
    }, call),
});
