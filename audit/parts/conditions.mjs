// Renames names that have to do with conditional code, without `force`. What is not refused must compile under every
// set of defines that compiled before.
import path from 'node:path';
import { groupBy, interleaved, shuffled, tally } from '../lib/collections.mjs';
import { drawDeclarations } from '../lib/declarations.mjs';
import { ALL, isBroken, spotOf, withPasgraph } from '../lib/pasgraph.mjs';
import { WORD } from '../lib/source-text.mjs';
import { withTrial } from '../lib/trial.mjs';
import { changeFor, freshName } from './renames.mjs';

/** A branch up to the next conditional directive. The rest of one that nests others is left out. */
const BRANCH = /\{\$(?:IFN?DEF\s+(\w+)|ELSE)[^}]*\}(.*?)(?=\{\$(?:IF|ELSE|ENDIF))/gis;
const DEFINES_TRIED = 24;
/** Each costs a compile for every batch of renames. */
const SINGLE_DEFINES_KEPT = 5;

function branchesIn(sources, declarations) {
  const files = new Set(declarations.map(({ file }) => file));
  return [...files].flatMap((file) =>
    Array.from(sources.of(file).text.matchAll(BRANCH), ([, define, text]) => ({ define: define?.toUpperCase(), text })),
  );
}

/** None, the defines that guard the most code one by one, and as many of them as compile together. */
function defineSetsOf(trial, branches) {
  const sizeOf = (some) => some.reduce((size, { text }) => size + text.length, 0);
  const byDefine = groupBy(
    branches.filter(({ define }) => define),
    ({ define }) => define,
  );
  const largest = [...byDefine].sort(([, first], [, second]) => sizeOf(second) - sizeOf(first)).slice(0, DEFINES_TRIED);
  const together = [];
  for (const [define] of largest)
    if (trial.withDefines([...together, define]).compilesUnchanged()) together.push(define);
  const singles = together.slice(0, SINGLE_DEFINES_KEPT).map((define) => [define]);
  const compiling = singles.filter((defines) => trial.withDefines(defines).compilesUnchanged());
  return [[], ...compiling, ...(together.length > 1 ? [together] : [])];
}

/** Names that a branch spells take turns with the others, which may still be declared or hidden under a condition. */
function drawn(declarations, branches, { count }) {
  const conditional = new Set(branches.flatMap(({ text }) => text.toLowerCase().match(WORD) ?? []));
  const named = declarations.filter(({ kind }) => kind !== 'operator');
  return interleaved([...groupBy(named, ({ name }) => conditional.has(name.toLowerCase())).values()]).slice(0, count);
}

async function renameEach(pasgraph, declarations, names, report) {
  const outcome = { made: [], refused: [] };
  for (const [i, declaration] of declarations.entries()) {
    // Every third gets a name that a branch spells.
    const newName = i % 3 === 2 ? names[i % names.length] : freshName(i);
    const answer = await pasgraph.ask('rename', { ...spotOf(declaration), new_name: newName, limit: ALL });
    const change = changeFor(declaration, newName, answer);
    report.record({ ...declaration, newName, refused: answer.isError, text: answer.text.slice(0, 600) });
    if (isBroken(answer)) report.fault('broken', `${change.title}: ${answer.text}`);
    else if (answer.isError) outcome.refused.push(answer.text.includes('force: true') ? 'unbound text' : 'outright');
    else if (change.edits.length > 0) {
      outcome.made.push(change);
      const undone = await pasgraph.ask('undo', {});
      if (undone.isError) throw new Error(`${change.title} could not be undone: ${undone.text}`);
    }
  }
  return outcome;
}

export function auditConditions(corpus, options, report) {
  return withTrial(corpus, async (trial) => {
    const { project, folder } = trial.corpus;
    const words = ['--data-dir', path.join(folder, '.data')];
    const { made, refused, branches } = await withPasgraph(project, { ...options, words }, async (pasgraph) => {
      const declarations = await drawDeclarations(pasgraph, trial.sources, options);
      const found = branchesIn(trial.sources, declarations);
      const spelled = new Set(found.flatMap(({ text }) => text.match(WORD) ?? []));
      const names = [...new Set(declarations.map(({ name }) => name))].filter((name) => spelled.has(name));
      if (names.length === 0) throw new Error(`${corpus.name} has no conditional code.`);
      const chosen = drawn(declarations, found, options);
      return {
        ...(await renameEach(pasgraph, chosen, shuffled(names, options.seed, String), report)),
        branches: found,
      };
    });
    if (made.length === 0) report.fault('nothing planned', 'every rename was refused');
    const sets = defineSetsOf(trial, branches);
    const failures = sets.flatMap((defines) =>
      trial
        .withDefines(defines)
        .failuresOfEach(made)
        .map(({ changes, errors }) => ({ changes, errors: `With [${defines.join(', ')}]: ${errors}` })),
    );
    report.compileFaults(failures);
    const failed = new Set(failures.flatMap(({ changes }) => changes)).size;
    return [
      `${made.length} made, ${failed} failed, ${refused.length} refused, under ${sets.length} sets of defines`,
      `Sets: ${sets.map((defines) => `[${defines.join(', ')}]`).join(' ')}`,
      refused.length > 0 && `Refused: ${tally(refused)}`,
    ];
  });
}
