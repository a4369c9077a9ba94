// The `unit_deps` tool.
import path from 'node:path';
import * as v from 'valibot';
import { groupBy } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import { foldName, type Index } from '../../indexer/index.ts';
import {
  type Dependency,
  dependenciesOf,
  type UnitDependencies,
  type UnitNode,
} from '../../query/navigate/unit-deps.ts';
import { merged } from '../../query/targets/instances.ts';
import { fileOfUnit, LOOSE_NOTE, onlyInNote, unitParameters, withNotes, writePacked } from '../answer/lists.ts';
import { type MermaidNode, writeMermaid } from '../answer/mermaid.ts';
import { counted, relativePath, someOf } from '../answer/text.ts';
import { AnswerWriter } from '../answer/writer.ts';
import { depth, limit } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

type End = 'used' | 'user';

const INCLUDERS_NAMED = 10;
const ROLES = { used: 'uses', user: 'user' };
/** Units that have no path worth showing are listed by name, under these words. */
const PATHLESS = new Map([
  ['builtin', 'built-in (partial)'],
  ['missing', 'unresolved'],
  ['refused', 'refused (see status)'],
]);

function keyOf({ file, name }: UnitNode): string {
  return file ?? foldName(name);
}

function countOf(dependencies: readonly Dependency[], end: End): string {
  const distinct = (some: readonly Dependency[]): number => new Set(some.map((one) => keyOf(one[end]))).size;
  const direct = distinct(dependencies.filter(({ level }) => level === 1));
  const all = distinct(dependencies);
  return all > direct ? `${direct} (${all} with deeper levels)` : String(direct);
}

function labelOf(index: Index, dependency: Dependency, end: End): string {
  const { file, name, origin, loose } = dependency[end];
  const { written, guessed, onlyIn, level } = dependency;
  const isAlias = end === 'used' && !`.${foldName(name)}`.endsWith(`.${foldName(written)}`);
  return withNotes(
    file === undefined || PATHLESS.has(origin) ? name : relativePath(index, file),
    level > 1 && `via ${dependency[end === 'used' ? 'user' : 'used'].name}`,
    isAlias && `as ${written}`,
    guessed && 'guessed by name',
    end === 'user' && loose && LOOSE_NOTE,
    onlyInNote(onlyIn),
  );
}

/** Past the first level, each unit is listed once, where it is first reached. */
function writeList(index: Index, writer: AnswerWriter, unit: UnitNode, all: readonly Dependency[], end: End): void {
  const firsts = new Set(merged(all, (one) => keyOf(one[end])).map(([first]) => first));
  const listed = all.filter((one) => one.level === 1 || (firsts.has(one) && one[end].file !== unit.file));
  const placeOf = ({ level, section }: Dependency): string =>
    level > 1 ? `level ${level}` : section === 'main' ? 'program or package' : section;
  if (listed.length > 0 && writer.hasRoom) writer.line(end === 'used' ? 'Uses' : 'Used by');
  for (const [place, inPlace] of groupBy(listed, placeOf)) {
    for (const [kind, some] of groupBy(inPlace, (one) => PATHLESS.get(one[end].origin) ?? '')) {
      const items = some.map((one) => ({ row: { ...one, role: ROLES[end] }, text: labelOf(index, one, end) }));
      writePacked(writer, ` ${place}${kind && `, ${kind}`}:`, items);
    }
  }
}

function nodeOf(node: UnitNode): MermaidNode {
  const isUnresolved = node.origin === 'missing' || node.origin === 'refused';
  return { key: keyOf(node), name: node.name, note: isUnresolved ? 'unresolved' : undefined };
}

function writePicture(writer: AnswerWriter, { unit, uses, users }: UnitDependencies): void {
  const edges = [
    ...uses.map((one) => ({ ...one, role: ROLES.used })),
    ...users.map((one) => ({ ...one, role: ROLES.user })),
  ];
  const arrows = merged(edges, ({ user, used }) => `${keyOf(user)}\0${keyOf(used)}`).map(([edge]) => ({
    row: edge,
    from: nodeOf(edge.user),
    to: nodeOf(edge.used),
    isDotted: edge.section === 'implementation',
    label: edge.guessed ? 'guessed' : undefined,
  }));
  writeMermaid(writer, 'used by the implementation', [nodeOf(unit)], arrows);
}

function refuseInclude(index: Index, file: string): void {
  const units = index.units.of(file);
  if (units.some((unit) => unit.file === file)) return;
  const names = someOf([...new Set(units.map(({ name }) => name))], INCLUDERS_NAMED);
  throw new QueryError(
    'wrong-kind',
    `${path.basename(file)} is an include file. Pass a unit that takes it in: ${names}.`,
  );
}

export const unitDeps = defineTool({
  name: 'unit_deps',
  description:
    'What a unit uses, resolved to files, and what uses it, by section. Unlike grep it follows search paths, ' +
    'aliases, unit scopes and IFDEFs.',
  parameters: { ...unitParameters, depth, format: v.optional(v.picklist(['text', 'mermaid'])), limit },
  run: (input, { workspace, call }) =>
    workspace.ask((index) => {
      const file = fileOfUnit(index, input);
      refuseInclude(index, file);
      const dependencies = dependenciesOf(index, file, input.depth ?? 1);
      const { unit, uses, users, implicitUsers, requires } = dependencies;
      const writer = new AnswerWriter(index, input.limit);
      const counts = `uses ${countOf(uses, 'used')}, is used by ${countOf(users, 'user')}`;
      writer.line(withNotes(`${unit.name} (${relativePath(index, file)}) ${counts}`, unit.loose && LOOSE_NOTE));
      if (input.format === 'mermaid') {
        writePicture(writer, dependencies);
      } else {
        writeList(index, writer, unit, uses, 'used');
        writeList(index, writer, unit, users, 'user');
      }
      if (requires.length > 0) writer.line(`Requires the packages ${requires.join(', ')}.`);
      if (implicitUsers > 0) writer.line(`It is implied in ${counted(implicitUsers, 'unit')}.`);
      if (users.length + implicitUsers === 0 && index.units.of(file)[0]?.kind === 'unit') {
        writer.line('Searched the compiled uses clauses of the indexed projects; references also finds inactive ones.');
      }
      return writer.finish();
    }, call),
});
