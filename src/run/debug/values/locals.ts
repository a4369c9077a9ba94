// The variables that a stop shows: the frame's own, those of the routines around it, or a main block's globals.
import { distinctBy } from '../../../base/collections.ts';
import { declarationsOf, foldName, type RoutineSymbol, wordsIn } from '../../../indexer/index.ts';
import type { Site } from '../code.ts';
import { ifAvailable } from '../formulas.ts';
import type { Detail } from '../model.ts';
import { valueOfSymbol } from './names.ts';
import type { Variable } from './program.ts';
import type { Scope } from './scope.ts';

async function globalsOf({ unit }: Site, scope: Scope): Promise<Variable[]> {
  const { semantics } = scope.program.code.index;
  const variables: Variable[] = [];
  for (const symbol of declarationsOf(semantics.moduleOf(unit.implementation))) {
    const value = symbol.kind === 'variable' && !symbol.parent && (await ifAvailable(valueOfSymbol(symbol, scope)));
    if (value) variables.push({ name: symbol.name.text, value, isHidden: false });
  }
  return variables;
}

/** Those that are in scope in the nested routine. A brief list has only Self and those that it names. */
async function outerLocalsOf(site: Site, nested: RoutineSymbol, scope: Scope, detail: Detail): Promise<Variable[]> {
  const { code, information } = scope.program;
  const span = code.index.semantics.bodyIn(site.unit, nested)?.span;
  const text = code.index.units.compiledText(site.unit).slice(span?.start, span?.end);
  const named = new Set(['self', ...Array.from(wordsIn(text, false), (word) => foldName(word.text))]);
  const variables: Variable[] = [];
  for (let outer = nested.parent; outer?.kind === 'routine'; outer = outer.parent) {
    const { id } = outer;
    const frame = scope.stack?.find(({ place }) => code.holderAt(place) === id);
    for (const variable of frame ? await information.variablesOf(frame) : []) {
      const key = foldName(variable.name);
      const symbol = site.lookUp(key);
      const isInScope = symbol && 'parent' in symbol && symbol.parent?.id === id;
      if (isInScope && (detail === 'full' || named.has(key))) variables.push(variable);
    }
  }
  return variables;
}

export async function localsAt(site: Site | undefined, scope: Scope, detail: Detail): Promise<Variable[]> {
  const holder = site?.holder;
  const variables = [...scope.locals];
  if (site && holder === 'main') variables.push(...(await globalsOf(site, scope)));
  if (site && typeof holder === 'object' && holder.parent?.kind === 'routine')
    variables.push(...(await outerLocalsOf(site, holder, scope, detail)));
  const shown = variables.filter(({ isHidden }) => !isHidden);
  return distinctBy(shown, ({ name }) => foldName(name));
}
