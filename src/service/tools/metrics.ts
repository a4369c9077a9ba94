// The `metrics` tool.
import * as v from 'valibot';
import { groupBy } from '../../base/collections.ts';
import { type Index, type IndexedUnit, qualifiedName } from '../../indexer/index.ts';
import { type Cycle, cyclesOf, type Edge } from '../../query/metrics/cycles.ts';
import {
  interfaceOf,
  type ProjectRecompile,
  rankByRecompile,
  recompiledBy,
  unjudgedFiles,
} from '../../query/metrics/recompile.ts';
import { ownUnits, type Target, unitOf } from '../../query/targets/declarations.ts';
import { resolveUnitFile } from '../../query/targets/files.ts';
import { merged } from '../../query/targets/instances.ts';
import { resolveTarget, type TargetInput } from '../../query/targets/target.ts';
import { spotKey } from '../../query/uses/mentions.ts';
import { LOOSE_NOTE, withNotes, writePacked } from '../answer/lists.ts';
import { type MermaidNode, writeMermaid } from '../answer/mermaid.ts';
import { counted, relativePath, someOf, spotText } from '../answer/text.ts';
import { AnswerWriter } from '../answer/writer.ts';
import { limit, targetParameters } from '../schema/parameters.ts';
import { defineTool, type Row } from '../tool.ts';

const MOST_NAMED = 4;
const MOST_RANKED = 25;
const MOST_UNITS_OF_CYCLE = 40;
const MOST_UNUSED = 10;

interface Output {
  index: Index;
  writer: AnswerWriter;
  isPicture: boolean;
  /** Without a limit, long lists are cut to what is usually wanted. */
  hasLimit: boolean;
}

function nodeOf({ file, name }: IndexedUnit): MermaidNode {
  return { key: file, name };
}

function unitRow(index: Index, unit: IndexedUnit, role: string): Row {
  return { ...index.units.locate(unit, 0), role };
}

/** Counts the rest as cut. */
function firstOf<T>({ writer, hasLimit }: Output, items: readonly T[], most: number, rowOf: (item: T) => Row): T[] {
  const count = hasLimit ? items.length : most;
  for (const item of items.slice(count)) writer.cutRow(rowOf(item));
  return items.slice(0, count);
}

async function writeRanking(output: Output): Promise<void> {
  const { index, writer } = output;
  const ranked = await rankByRecompile(index);
  const rowOf = ({ unit }: { unit: IndexedUnit }): Row => unitRow(index, unit, 'unit');
  const total = new Set(ownUnits(index).map(({ file }) => file)).size;
  writer.line(
    `Others bind ${ranked.length} of ${counted(total, 'own unit')}. Units that recompile with each (directly):`,
  );
  const shown = firstOf(output, ranked, MOST_RANKED, rowOf);
  if (output.isPicture) {
    const nodes = new Map(shown.map((one) => [one.unit.file, { ...nodeOf(one.unit), note: `${one.total}` }]));
    const edges = shown.flatMap(({ unit }) =>
      unit.uses.flatMap(({ file, at, section }) => {
        const to = nodes.get(file ?? '');
        const row = { ...index.units.locate(unit, at), role: 'uses' };
        return to ? { row, from: nodeOf(unit), to, isDotted: section === 'implementation' } : [];
      }),
    );
    writeMermaid(writer, 'used by the implementation', [...nodes.values()], edges);
  } else {
    for (const one of shown)
      writer.row(rowOf(one), `${one.total} (${one.direct}) ${relativePath(index, one.unit.file)}`);
  }
}

function writeRecompiles({ index, writer }: Output, recompiles: readonly ProjectRecompile[]): void {
  const keyOf = ({ units }: ProjectRecompile): string =>
    units.map(({ unit, through }) => unit.file + through?.id).join();
  for (const [{ units }, alike] of merged(recompiles, keyOf)) {
    const names = alike.map(({ project }) => project?.name ?? LOOSE_NOTE);
    writer.line(`${someOf(names, MOST_NAMED)}: ${units.length}`);
    for (const [through, some] of groupBy(units, (one) => (one.through ? qualifiedName(one.through) : ''))) {
      const items = some.map(({ unit }) => ({ row: unitRow(index, unit, 'recompile'), text: unit.name }));
      writePacked(writer, through ? ` through ${through}:` : ' directly:', items);
    }
  }
}

async function writeRecompile(output: Output, input: TargetInput): Promise<void> {
  const { index, writer } = output;
  const isFile = input.file !== undefined && (input.symbol ?? input.name ?? input.line) === undefined;
  const targets = isFile ? [] : await resolveTarget(index, input);
  const [first] = targets as [Target?];
  const file = first ? first.unit.file : resolveUnitFile(index, input.file ?? '');
  const isWhole = !first || first.symbol.kind === 'unit';
  const symbols = isWhole ? interfaceOf(index, file) : targets.map(({ symbol }) => symbol);
  const edited = new Set(first?.symbol.kind === 'builtin' ? [] : [file]);
  const recompiles = await recompiledBy(index, symbols, edited);
  const all = merged(
    recompiles.flatMap(({ units }) => units),
    ({ unit }) => unit.file,
  ).map(([one]) => one);
  const subject = isWhole ? `the interface of ${relativePath(index, file)}` : qualifiedName(first.symbol);
  writer.line(`A change to ${subject} recompiles ${counted(all.length, 'other own unit')}`);
  if (!output.isPicture) {
    writeRecompiles(output, recompiles);
  } else {
    const root = { key: file, name: isWhole ? (index.units.of(file)[0]?.name ?? '') : subject };
    const edges = all.map(({ unit, through }) => ({
      row: unitRow(index, unit, 'recompile'),
      from: nodeOf(unit),
      to: through ? nodeOf(unitOf(index, through)) : root,
      isDotted: through !== undefined,
    }));
    writeMermaid(writer, 'binds a declaration that takes it in', [root], edges);
  }
  if (all.length === 0)
    writer.line('No compiled code of another own unit binds it, or a declaration that takes it in.');
}

function writeCycle(output: Output, { units, projects, shortest, unused, remaining }: Cycle): void {
  const { index, writer } = output;
  const names = projects.map(({ name }) => name);
  const where = names.length === 0 ? LOOSE_NOTE : index.projects.all.length > 1 && someOf(names, MOST_NAMED);
  const rowOf = (role: string) => (edge: Edge) => ({ ...edge, role });
  const unitNames = units.map(({ name }) => name);
  const listed = someOf(unitNames, output.hasLimit ? units.length : MOST_UNITS_OF_CYCLE);
  if (writer.hasRoom) writer.line(`${withNotes(counted(units.length, 'unit'), where)}: ${listed}`);
  const steps = shortest.filter((edge) => writer.row(rowOf('cycle')(edge)));
  const way = steps.map(
    ({ from, line, section }) => `${from.name}:${line}${section === 'interface' ? ' (interface)' : ''}`,
  );
  if (way.length > 0) writer.line(` shortest: ${way.join(' -> ')} -> ${steps.at(-1)?.to.name}`);
  if (remaining === units.length) {
    const idle = unused.length > 0 ? ` (${unused.length} unused on it)` : '';
    if (writer.hasRoom) writer.line(` no unused entry breaks it${idle}`);
    return;
  }
  for (const edge of firstOf(output, unused, MOST_UNUSED, rowOf('unused'))) {
    const effect =
      edge.frees === units.length ? 'breaks it' : edge.frees > 0 ? `frees ${edge.frees}` : 'frees none alone';
    const text = ` unused ${edge.to.name} at ${spotText(index, edge)}: ${effect}`;
    writer.row(rowOf('unused')(edge), withNotes(text, ...edge.caveats));
  }
  if (writer.hasRoom && unused.length > 1)
    writer.line(` without all ${unused.length} unused entries, ${remaining} stay in a cycle`);
}

async function writeCycles(output: Output, input: TargetInput): Promise<void> {
  const { index, writer } = output;
  const hasTarget = (input.symbol ?? input.name ?? input.file) !== undefined;
  const unit = hasTarget ? (await resolveTarget(index, input))[0]?.unit : undefined;
  const cycles = await cyclesOf(index, unit?.file);
  writer.line(`${counted(cycles.length, 'uses cycle')} ${unit ? `through ${unit.name}` : 'among own units'}`);
  if (cycles.length === 0) {
    writer.line("Searched each member's compiled uses clauses, in both sections.");
  } else if (!output.isPicture) {
    for (const cycle of cycles) writeCycle(output, cycle);
  } else {
    const unused = new Set(cycles.flatMap((cycle) => cycle.unused.map(spotKey)));
    const edges = merged(
      cycles.flatMap((cycle) => cycle.edges),
      (edge) => `${spotKey(edge)} ${edge.from.file}`,
    ).map(([edge]) => ({
      row: { ...edge, role: 'cycle' },
      from: nodeOf(edge.from),
      to: nodeOf(edge.to),
      isDotted: edge.section === 'implementation',
      label: unused.has(spotKey(edge)) ? 'unused' : undefined,
    }));
    writeMermaid(writer, 'used by the implementation', [], edges);
  }
}

export const metrics = defineTool({
  name: 'metrics',
  description:
    'recompile: the units that a change to a declaration or file recompiles, per program; with no target, own units ' +
    'ranked by that. cycles: uses cycles, the shortest way round, and unused entries that would break them.',
  parameters: {
    metric: v.picklist(['recompile', 'cycles']),
    ...targetParameters,
    format: v.optional(v.picklist(['text', 'mermaid'])),
    limit,
  },
  run: (input, { workspace, call }) =>
    workspace.ask(async (index) => {
      const writer = new AnswerWriter(index, input.limit);
      const output = { index, writer, isPicture: input.format === 'mermaid', hasLimit: input.limit !== undefined };
      if (input.metric === 'cycles') await writeCycles(output, input);
      else if ((input.symbol ?? input.name ?? input.file ?? input.line) !== undefined)
        await writeRecompile(output, input);
      else await writeRanking(output);
      const unjudged = unjudgedFiles(index).map((file) => relativePath(index, file));
      if (unjudged.length > 0) writer.line(`Not counted, as they cannot be read: ${someOf(unjudged, MOST_NAMED)}.`);
      return writer.finish();
    }, call),
});
