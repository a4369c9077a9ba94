// How far a walk reads a unit. The whole index has every unit at full depth; a first answer has only what it needs.
import type { UnitSource } from '../project/model.ts';
import type { SectionRef } from '../store/records.ts';
import type { Edge } from './nodes.ts';

export enum Depth {
  /** It is not in the graph. */
  None,
  /** It has its scan and its `uses` entries, and neither section can be bound. */
  Scanned,
  /** Its interface can be bound. */
  Interface,
  /** Both sections can be bound. */
  Bindable,
  /** So can those of all that it uses, however indirectly. */
  Full,
}

/** The depth that a unit needs for its own sake. */
export type Depths = (source: UnitSource) => Depth;

/** The depth that a unit needs of one that it uses. */
export function depthBelow(user: Depth, { section }: Edge): Depth {
  if (user === Depth.Full) return user;
  const isSeen = user === Depth.Bindable || (user === Depth.Interface && section !== 'implementation');
  return isSeen ? Depth.Interface : Depth.None;
}

/** Thrown when sections are to be declared or bound, and the graph lacks their imports. Without keys, any may. */
export class TooShallow {
  constructor(readonly keys: readonly string[]) {}
}

export function isShallow(section: SectionRef): boolean {
  return 'isShallow' in section;
}

/** Throws TooShallow. */
export function expectImports(sections: readonly SectionRef[]): void {
  const shallow = sections.filter(isShallow);
  if (shallow.length > 0) throw new TooShallow(shallow.map(({ key }) => key));
}
