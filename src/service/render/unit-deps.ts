// The answer of `unit_deps`.
import { distinctBy, groupBy } from '../../base/collections.ts';
import { counted } from '../../base/words.ts';
import { foldName } from '../../indexer/index.ts';
import type { Dependency, UnitDependencies, UnitNode } from '../../query/navigate/unit-deps.ts';
import { LOOSE_NOTE, onlyInNote, withNotes, writePacked } from '../answer/lists.ts';
import { type Format, type MermaidNode, writeMermaid } from '../answer/mermaid.ts';
import type { AnswerWriter } from '../answer/writer.ts';

type End = 'used' | 'user';

const ROLES = { used: 'uses', user: 'user' };
/** Units that have no path worth showing are listed by name, under these words. */
const PATHLESS = new Map([
  ['builtin', 'built-in'],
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

function labelOf(writer: AnswerWriter, dependency: Dependency, end: End): string {
  const { file, name, origin, loose } = dependency[end];
  const { written, onlyIn, level } = dependency;
  const isAlias = end === 'used' && !`.${foldName(name)}`.endsWith(`.${foldName(written)}`);
  return withNotes(
    file === undefined || PATHLESS.has(origin) ? name : writer.path(file),
    level > 1 && `via ${dependency[end === 'used' ? 'user' : 'used'].name}`,
    isAlias && `as ${written}`,
    end === 'user' && loose && LOOSE_NOTE,
    onlyInNote(onlyIn),
  );
}

/** Past the first level, each unit is listed once, where it is first reached. */
function writeList(writer: AnswerWriter, unit: UnitNode, all: readonly Dependency[], end: End): void {
  const firsts = new Set(distinctBy(all, (one) => keyOf(one[end])));
  const listed = all.filter((one) => one.level === 1 || (firsts.has(one) && one[end].file !== unit.file));
  const placeOf = ({ level, section }: Dependency): string =>
    level > 1 ? `level ${level}` : section === 'main' ? 'program or package' : section;
  const kindOf = (one: Dependency): string =>
    [PATHLESS.get(one[end].origin), one.guessed && 'guessed by name'].filter(Boolean).join(', ');
  if (listed.length > 0 && writer.hasRoom) writer.line(end === 'used' ? 'Uses' : 'Used by');
  for (const [place, inPlace] of groupBy(listed, placeOf)) {
    for (const [kind, some] of groupBy(inPlace, kindOf)) {
      const items = some.map((one) => ({ row: { ...one, role: ROLES[end] }, text: labelOf(writer, one, end) }));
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
  const arrows = distinctBy(edges, ({ user, used }) => `${keyOf(user)}\0${keyOf(used)}`).map((edge) => ({
    row: edge,
    from: nodeOf(edge.user),
    to: nodeOf(edge.used),
    isDotted: edge.section === 'implementation',
    label: edge.guessed ? 'guessed' : undefined,
  }));
  writeMermaid(writer, 'used by the implementation', [nodeOf(unit)], arrows);
}

export function renderUnitDeps(writer: AnswerWriter, dependencies: UnitDependencies, { format }: Format): void {
  const { file, isUnit, unit, uses, users, implicitUsers, requires } = dependencies;
  const counts = `uses ${countOf(uses, 'used')}, is used by ${countOf(users, 'user')}`;
  writer.line(withNotes(`${unit.name} (${writer.path(file)}) ${counts}`, unit.loose && LOOSE_NOTE));
  if (format === 'mermaid') {
    writePicture(writer, dependencies);
  } else {
    writeList(writer, unit, uses, 'used');
    writeList(writer, unit, users, 'user');
  }
  if (requires.length > 0) writer.line(`Requires the packages ${requires.join(', ')}.`);
  if (implicitUsers > 0) writer.line(`It is implied in ${counted(implicitUsers, 'unit')}.`);
  if (users.length + implicitUsers === 0 && isUnit) {
    writer.line('Searched the compiled uses clauses of the indexed projects; references also finds inactive ones.');
  }
}
