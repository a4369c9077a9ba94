// Stops the binder at one name, to show the scope there and the syntax around it. Only the declaration or block that
// holds the name is bound, and ordinary binding knows nothing of this.

import { bindDeclarations } from '../bind/bodies/declarations.ts';
import { bindStatements } from '../bind/bodies/statements.ts';
import { quietSite, type Site } from '../bind/bodies/values.ts';
import { type Occurrence, Recorder } from '../bind/recorder.ts';
import type { Module } from '../bind/symbols/module.ts';
import type { Declaration, MainBlock, Name } from '../syntax/tree.ts';
import { isName, type SyntaxNode, stepsIn } from './walk.ts';

export interface Spot {
  name: Name;
  /** The nodes that hold the name, innermost first. */
  path: readonly SyntaxNode[];
  /** The site has no recorder, so binding there has no side effects. */
  site: Site;
}

class Watcher extends Recorder {
  constructor(private readonly watch: (occurrence: Occurrence, site: Site) => void) {
    super();
  }

  override add(occurrence: Occurrence, site: Site): void {
    super.add(occurrence, site);
    this.watch(occurrence, site);
  }
}

function findName(root: SyntaxNode, at: number): Pick<Spot, 'name' | 'path'> | undefined {
  for (const { value, outer } of stepsIn(root)) {
    if (!isName(value) || value.at !== at) continue;
    const path: SyntaxNode[] = [];
    for (let up = outer; up; up = up.outer) path.push(up.value);
    return { name: value, path };
  }
  return undefined;
}

/**
 * What `look` makes of the name at an offset, at the moment that the binder reaches it. Undefined if no name is there.
 * The module must be a new one, with statements: binding them declares their variables in it.
 */
export function probe<T>(module: Module, at: number, look: (spot: Spot) => T): T | undefined {
  const { declarations, blocks } = module.section;
  const holds = ({ start, end }: Declaration | MainBlock): boolean => start <= at && at < end;
  const holder = blocks.find(holds) ?? declarations.find(holds);
  const found = holder && findName(holder, at);
  if (!holder || !found) return undefined;
  let seen: { result: T } | undefined;
  const recorder = new Watcher((occurrence, { scope, sectionEnd }) => {
    if (occurrence.at === at) seen ??= { result: look({ site: quietSite(scope, sectionEnd), ...found }) };
  });
  const site: Site = { scope: module.scope, container: undefined, recorder };
  if ('body' in holder && holder.kind !== 'routine') bindStatements(holder.body, site);
  else bindDeclarations([holder], module.symbols, site);
  return seen?.result;
}
