// Which language constructs a compiler accepts, by the version that brought each.
import type { Compiler } from '../../indexer/index.ts';

const NEVER = Number.POSITIVE_INFINITY;
const FPC_PROVISO = 'objfpc mode needs the modeswitches advancedrecords and typehelpers, and generic and specialize';

/** The first CompilerVersion of Delphi, and the first FPC_FULLVERSION. */
const FIRST_VERSIONS: readonly (readonly [construct: string, delphi: number, fpc: number])[] = [
  ['for..in', 17, 20402],
  ['class helpers', 17, 20600],
  ['record methods', 18, 20600],
  ['generics', 20, 20200],
  ['Exit(value)', 20, 10000],
  ['anonymous methods', 20, 30301],
  ['attributes', 21, 30301],
  ['helpers for simple types', 24, 30000],
  ['inline variables', 33, NEVER],
  ['managed records', 34, 30200],
  ['binary literals', 35, 10000],
  ['digit separators', 35, 30301],
  ['multiline strings', 36, NEVER],
  ['if-expressions', 37, NEVER],
  ['`is not`', 37, NEVER],
  ['`not in`', 37, NEVER],
  ['NameOf', 37, NEVER],
];

export interface Constructs {
  accepted: string[];
  rejected: string[];
  /** What some of the accepted ones need. */
  proviso: string | undefined;
}

export function constructsOf({ family, version }: Compiler): Constructs {
  const proviso = family === 'fpc' ? FPC_PROVISO : undefined;
  const constructs: Constructs = { accepted: [], rejected: [], proviso };
  for (const [construct, delphi, fpc] of FIRST_VERSIONS) {
    constructs[version >= (family === 'delphi' ? delphi : fpc) ? 'accepted' : 'rejected'].push(construct);
  }
  return constructs;
}
