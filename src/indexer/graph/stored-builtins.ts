// Every Delphi workspace indexes all built-in units, used or not. They seldom change, so a load takes the unused ones from
// one row of the store, and walks them only if something that they rest on is different.
import { reachableFrom } from '../../base/collections.ts';
import { DEFAULT_ENCODING, type Encoding, sameEncoding } from '../../base/encoding/encoding.ts';
import type { UnitSource } from '../project/model.ts';
import type { Disk } from '../source/disk.ts';
import { parseStored } from '../store/faults.ts';
import type { Store } from '../store/store.ts';
import { isRefused, type Node } from './nodes.ts';
import { type PackedUnits, packUnits, unpackUnits } from './packed-units.ts';
import { encodingOfSource, optionsOf } from './scans.ts';
import { type IndexedUnit, instancesOf, type UnitGraph } from './unit-graph.ts';

export const BUILTINS_KEY = 'built-in units';

interface Inputs {
  /** Their `ScanOptions`, as JSON. */
  options: string;
  defines: Record<string, string | null>;
  /** By file. */
  hashes: Record<string, string | null | undefined>;
}

interface Stored {
  inputs: Inputs;
  /** That of the workspace, which the units report though their text does not depend on it. */
  encoding: Encoding;
  byFile: Map<string, IndexedUnit>;
}

const latest = new WeakMap<Store, Stored | undefined>();

function read(store: Store, encoding: Encoding): Stored | undefined {
  const row = store.snapshot(BUILTINS_KEY);
  if (!row) return undefined;
  const { inputs, units } = parseStored<{ inputs: Inputs; units: PackedUnits }>(row.content);
  const unpacked = unpackUnits(units, row.uses, [], store);
  return { inputs, encoding, byFile: new Map(unpacked.map((unit) => [unit.file, Object.assign(unit, { encoding })])) };
}

/** All that the row holds, though the workspace may have other instances of some for now. */
export function builtinsInStore(store: Store): IndexedUnit[] {
  return [...((latest.get(store) ?? read(store, DEFAULT_ENCODING))?.byFile.values() ?? [])];
}

/** The roots, which share one context, and all that they use. Undefined unless a walk would give the same. */
export function storedBuiltins(store: Store, disk: Disk, roots: readonly UnitSource[]): IndexedUnit[] | undefined {
  const [first] = roots;
  if (!first) return undefined;
  const encoding = encodingOfSource(first);
  if (!sameEncoding(latest.get(store)?.encoding, encoding)) latest.set(store, read(store, encoding));
  const stored = latest.get(store);
  if (!stored) return undefined;
  const { inputs, byFile } = stored;
  const { context } = first;
  if (inputs.options !== JSON.stringify(optionsOf(first))) return undefined;
  if (Object.entries(inputs.defines).some(([name, value]) => (context.defines.get(name) ?? null) !== value))
    return undefined;
  const files = reachableFrom(
    roots.map(({ file }) => file),
    (file) => byFile.get(file)?.uses.flatMap((use) => use.file ?? []) ?? [],
  );
  const holds = (unit: IndexedUnit | undefined): unit is IndexedUnit =>
    unit !== undefined &&
    disk.hashOf(unit.file) === inputs.hashes[unit.file] &&
    unit.uses.every(({ name, file }) => context.findUnit(name, unit.file)?.file === file);
  const units = files.map((file) => byFile.get(file));
  return units.every(holds) ? units : undefined;
}

/** Whether its own file, the options and the units that it names are all that it rests on. */
function isPlain({ source, scan, isVolatile }: Node): boolean {
  return source.origin === 'builtin' && !isVolatile && !isRefused(scan) && scan.includeLookups.length === 0;
}

/** Stores the built-in units, if the graph had to walk them. Their sections must be in the store. */
export function saveBuiltins(store: Store, disk: Disk, graph: UnitGraph, libraryRoots: readonly UnitSource[]): void {
  const roots = libraryRoots.filter((root) => root.origin === 'builtin' && graph.nodes.has(root));
  if (!roots[0] || graph.unwalked.size > 0 || storedBuiltins(store, disk, roots)) return;
  const nodeOf = (source: UnitSource | undefined): Node | [] => (source && graph.nodes.get(source)) ?? [];
  const nodes = reachableFrom(roots.flatMap(nodeOf), ({ edges }) => edges.flatMap(({ target }) => nodeOf(target)));
  if (!nodes.every(isPlain)) return;
  const { units } = instancesOf(nodes.map((node) => ({ ...node, projects: [] })));
  const inputs: Inputs = {
    options: JSON.stringify(optionsOf(roots[0])),
    defines: Object.assign({}, ...units.map(({ scan }) => scan.consultedDefines)),
    hashes: Object.fromEntries(units.map(({ file, scan }) => [file, scan.hashes[0]])),
  };
  const { packed, uses } = packUnits(units, []);
  store.saveSnapshot(BUILTINS_KEY, JSON.stringify({ inputs, units: packed }), uses);
  latest.delete(store);
}
