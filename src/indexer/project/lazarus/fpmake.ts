// Reads from a package's `fpmake.pp` how it is built for one target. That file is a program; this only picks out
// its declarations of paths, options and units, and the sets of systems that they apply to.

import { lastPartOf, stemOf } from '../../../base/paths.ts';
import { withoutComments } from '../../tokens/tokens.ts';
import type { Target } from '../platforms.ts';
import { systemFamily } from './symbols.ts';

export interface PackageRecipe {
  sourcePaths: string[];
  includePaths: string[];
  args: string[];
  /** Each unit's file as written, by folded name. */
  units: Map<string, string>;
}

/** An assignment of a set, or a call whose first argument is a string; either may be the body of an `if`. */
const STATEMENT =
  /\b(then\s+|else\s+)?(?:([\w.]+)\s*:?=\s*([\w\s.,+[\]-]+);|(?:\w+\.)?(SourcePath\.Add|IncludePath\.Add|Options\.Add|Targets\.Add(?:Implicit)?Unit)\s*\(\s*'([^']*)'\s*(?:,([^()]*))?\))/gi;

/** Undefined if the package is not built for the target. */
export function readFpmake(text: string, target: Target): PackageRecipe | undefined {
  const family = systemFamily(target);
  const sets = new Map([
    ['p.oses', true],
    ['alloses', true],
    ['allcpus', true],
    ['allunixoses', family.includes('unix')],
    ['allbsdoses', family.includes('bsd')],
    ['allwindowsoses', !family.includes('unix')],
  ]);
  const holdsTarget = (expression: string): boolean => {
    let holds = false;
    for (const [, sign, members, name = ''] of expression.toLowerCase().matchAll(/(-)?\s*(?:\[([^\]]*)\]|([\w.]+))/g)) {
      const listed = members?.split(',').some((member) => [target.os, target.cpu].includes(member.trim()));
      if (listed ?? sets.get(name)) holds = !sign;
    }
    return holds;
  };

  const recipe: PackageRecipe = { sourcePaths: [], includePaths: [], args: [], units: new Map() };
  const code = withoutComments(text, true);
  for (const [, conditional, variable, value = '', call = '', written = '', limits] of code.matchAll(STATEMENT)) {
    if (variable) {
      if (!conditional) sets.set(variable.toLowerCase(), holdsTarget(value));
      continue;
    }
    if (!(limits?.split(/,(?![^[]*\])/) ?? []).every(holdsTarget)) continue;
    const argument = written.replace(/\$\(OS\)/gi, target.os).replace(/\$\(CPU\)/gi, target.cpu);
    if (/^source/i.test(call)) recipe.sourcePaths.push(argument);
    else if (/^include/i.test(call)) recipe.includePaths.push(argument);
    else if (/unit$/i.test(call)) recipe.units.set(stemOf(lastPartOf(argument)).toLowerCase(), argument);
    else if (!conditional) recipe.args.push(argument);
  }
  return sets.get('p.oses') ? recipe : undefined;
}

/** For a package whose `fpmake.pp` was not installed: the layout that nearly all of them have. */
export function usualRecipe(target: Target): PackageRecipe {
  const paths = ['.', ...systemFamily(target), target.cpu, 'inc', 'common'].map((folder) => `src/${folder}`);
  return { sourcePaths: paths, includePaths: paths, args: [], units: new Map() };
}
