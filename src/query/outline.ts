// The structure of a unit or an include: its uses, its declarations with their members, and where the bodies are.
import {
  bodiesOf,
  childrenOf,
  type DeclaredSymbol,
  type Index,
  type IndexedUnit,
  type Location,
} from '../indexer/index.ts';
import { instancesOfFile, merged, onlyIn } from './instances.ts';
import { type FileRange, type LineRange, rangesOf } from './spans.ts';

export type OutlineSection = 'interface' | 'implementation';

export interface OutlineEntry extends Location {
  symbol: DeclaredSymbol;
  section: OutlineSection;
  /** A routine's implementation. */
  body: FileRange | undefined;
  /** Members, enum values and nested routines. */
  children: OutlineEntry[];
  onlyIn: string[] | undefined;
}

export interface Outline {
  kind: 'unit' | 'program' | 'library' | 'package' | 'include';
  /** The unit itself, or those that take the include in. */
  unitNames: string[];
  uses: Record<OutlineSection, string[]>;
  entries: OutlineEntry[];
  blocks: (FileRange & { kind: string })[];
  /** Where text did not parse, and declarations may be missing. */
  syntaxErrors: Location[];
  missingIncludes: string[];
}

interface Sighting {
  unit: IndexedUnit;
  symbol: DeclaredSymbol;
  section: OutlineSection;
}

function entriesOf(index: Index, sightings: readonly Sighting[], nested: Map<string, Sighting[]>): OutlineEntry[] {
  const placed = sightings.map((sighting) => ({
    ...sighting,
    at: index.locate(sighting.unit, sighting.symbol.name.at),
  }));
  const entries = merged(placed, ({ at }) => `${at.line}:${at.column}:${at.file}`).map(
    ([{ unit, symbol, section, at }, all]): OutlineEntry => {
      const body = symbol.kind === 'routine' ? index.bodyIn(unit, symbol) : undefined;
      const members = all.flatMap((one) => childrenOf(one.symbol).map((child) => ({ ...one, symbol: child })));
      const holders = all.map((one) => one.unit);
      return {
        ...at,
        symbol,
        section,
        body: body && rangesOf(index, unit, body.node)[0],
        children: entriesOf(index, [...members, ...(nested.get(symbol.id) ?? [])], nested),
        onlyIn: onlyIn(index, unit.file, holders),
      };
    },
  );
  // What only later instances declare would otherwise come last.
  const files = [...new Set(entries.map(({ section, file }) => `${section}:${file}`))];
  const rank = ({ section, file }: OutlineEntry): number => files.indexOf(`${section}:${file}`);
  return entries.sort((first, second) => rank(first) - rank(second) || first.line - second.line);
}

/** Keeps what is declared or implemented in the range, and whatever holds such a thing. */
function within(entries: readonly OutlineEntry[], { file, first, last }: FileRange): OutlineEntry[] {
  return entries.flatMap((entry) => {
    const children = within(entry.children, { file, first, last });
    const { body } = entry;
    const declared = entry.file === file && first <= entry.line && entry.line <= last;
    const implemented = body?.file === file && body.first <= last && first <= body.last;
    return declared || implemented || children.length > 0 ? [{ ...entry, children }] : [];
  });
}

/** A unit's outline covers its includes. */
export async function outlineOf(index: Index, file: string, lines?: LineRange): Promise<Outline> {
  const all = instancesOfFile(index, file);
  const isInclude = all.every((unit) => unit.file !== file);
  const includeHasCode = (unit: IndexedUnit): boolean =>
    index
      .lines(file)
      .some((_, i) => index.positionsOf(unit).offsetsOfLine(unit.scan.files.indexOf(file), i + 1).length);
  // An include of directives alone is often in every unit, and none of them need be parsed for it.
  const units = isInclude ? all.filter(includeHasCode) : all;
  await index.summarize(units.flatMap((unit) => [unit.interface, unit.implementation]));
  const sections = units.flatMap((unit) =>
    (['interface', 'implementation'] as const).map((section) => ({
      unit,
      section,
      module: index.moduleOf(unit[section]),
    })),
  );
  const nestedRoutines = sections.flatMap(({ module, ...rest }) =>
    bodiesOf(module, true).flatMap(({ routine }) =>
      routine.parent?.kind === 'routine' ? { ...rest, symbol: routine } : [],
    ),
  );
  const nested = new Map(
    merged(nestedRoutines, ({ symbol }) => symbol.parent?.id ?? '').map(([{ symbol }, some]) => [
      symbol.parent?.id ?? '',
      some,
    ]),
  );
  const topLevel = sections.flatMap(({ module, ...rest }) => module.symbols.map((symbol) => ({ ...rest, symbol })));
  const entries = entriesOf(index, topLevel, nested);
  const range = isInclude || lines ? { file, first: 1, last: Number.POSITIVE_INFINITY, ...lines } : undefined;
  const overlaps = (one: FileRange): boolean =>
    !range || (one.file === file && one.first <= range.last && range.first <= one.last);
  const usesOf = (section: OutlineSection): string[] => [
    ...new Set(
      units.flatMap((unit) =>
        unit.uses.flatMap((use) => {
          const { file: where, line } = index.locate(unit, use.at);
          return use.section === section && overlaps({ file: where, first: line, last: line }) ? use.name : [];
        }),
      ),
    ),
  ];
  const blocks = sections.flatMap(({ unit, module }) =>
    module.section.blocks.flatMap((block) =>
      rangesOf(index, unit, block)
        .slice(0, 1)
        .map((one) => ({ ...one, kind: block.kind })),
    ),
  );
  const errors = sections
    .flatMap(({ unit, module }) => module.section.errors.map(({ at }) => index.locate(unit, at)))
    .filter((error) => overlaps({ ...error, first: error.line, last: error.line }));
  const missing = units.flatMap(({ scan }) => scan.problems.filter(({ kind }) => kind === 'missing-include'));
  return {
    kind: isInclude ? 'include' : (all[0]?.scan.header?.kind ?? 'program'),
    unitNames: [...new Set(all.map(({ name }) => name))],
    uses: { interface: usesOf('interface'), implementation: usesOf('implementation') },
    entries: range ? within(entries, range) : entries,
    blocks: merged(blocks.filter(overlaps), (block) => JSON.stringify(block)).map(([block]) => block),
    syntaxErrors: merged(errors, (error) => `${error.line}:${error.file}`).map(([error]) => error),
    missingIncludes: [...new Set(missing.map(({ subject }) => subject))],
  };
}
