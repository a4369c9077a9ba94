// Who uses which file. It is stored with the units, as making it reads every `uses` clause.
import type { IndexedUnit, UnitUse } from './unit-graph.ts';

/** Places in a list of units: of all that use the file, and of those that use it in their interface. */
export type Users = [all: number[], handingOn: number[]];

export type UserTable = Map<string, Users>;

export function userTableOf(units: readonly IndexedUnit[]): UserTable {
  const table: UserTable = new Map();
  // This runs before V8 has optimized anything, when iterators and destructuring are slow.
  units.forEach(({ uses }, place) => {
    for (let i = 0; i < uses.length; i++) {
      const { file, section } = uses[i] as UnitUse;
      if (file === undefined) continue;
      let users = table.get(file);
      if (!users) {
        users = [[], []];
        table.set(file, users);
      }
      if (users[0].at(-1) !== place) users[0].push(place);
      if (section !== 'implementation') users[1].push(place);
    }
  });
  return table;
}

/** Whether one table serves both lists. An edit mostly changes neither a unit's place nor what it uses. */
export function haveSameUses(units: readonly IndexedUnit[], others: readonly IndexedUnit[]): boolean {
  return units.length === others.length && units.every((unit, place) => sameUses(unit, others[place] as IndexedUnit));
}

function sameUses(unit: IndexedUnit, other: IndexedUnit): boolean {
  if (unit === other) return true;
  if (unit.file !== other.file || unit.uses.length !== other.uses.length) return false;
  if (unit.uses === other.uses) return true;
  return unit.uses.every(({ file, section }, i) => file === other.uses[i]?.file && section === other.uses[i]?.section);
}

enum Mark {
  Sees = 1,
  HandsOn,
}

export interface UsingUnits {
  units: readonly IndexedUnit[];
  table: UserTable;
}

/** The units that use one of the files, or a unit whose interface leads to one. */
export function seeing(files: readonly string[], layers: readonly UsingUnits[]): Set<IndexedUnit> {
  const handing = new Set(files);
  const marks = layers.map(({ units }) => new Uint8Array(units.length));
  const found = new Set<IndexedUnit>();
  for (const file of handing) {
    layers.forEach(({ units, table }, layer) => {
      const [users, mark] = [table.get(file), marks[layer] as Uint8Array];
      if (!users) return;
      for (let i = 0, places = users[0]; i < places.length; i++) mark[places[i] as number] ||= Mark.Sees;
      for (let i = 0, places = users[1]; i < places.length; i++) {
        const place = places[i] as number;
        if (mark[place] !== Mark.HandsOn) handing.add((units[place] as IndexedUnit).file);
        mark[place] = Mark.HandsOn;
      }
    });
  }
  layers.forEach(({ units }, layer) => {
    for (let place = 0; place < units.length; place++)
      if (marks[layer]?.[place]) found.add(units[place] as IndexedUnit);
  });
  return found;
}
