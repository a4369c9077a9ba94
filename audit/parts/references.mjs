// Finds false and missed references: renames symbols by the rows of `references` and `definition`, and compiles.
import { tally } from '../lib/collections.mjs';
import { drawDeclarations, STRUCTURES } from '../lib/declarations.mjs';
import { ALL, isBroken, isFirm, spotKey, spotOf, withPasgraph } from '../lib/pasgraph.mjs';
import { titleOf } from '../lib/report.mjs';
import { offsetOf } from '../lib/source-text.mjs';
import { withTrial } from '../lib/trial.mjs';
import { freshName } from './renames.mjs';

const HEADER = String.raw`\b(?:procedure|function|constructor|destructor|operator)\s+[\w&.<>,\s]*`;
const BEFORE_OWNER = new RegExp(`${HEADER}$`, 'i');
const BEFORE_PARAMETER = new RegExp(String.raw`${HEADER}\([^()]*$`, 'i');
const FORWARD = /^&?\w+(?:<[^=]*>)?\s*=\s*(?:class|interface)\s*;/i;
const CHARACTERS_AROUND = 2000;

/** Why the rows of one symbol cannot be enough. */
function needsMore({ kind }, plan) {
  if (kind === 'unit' || kind === 'operator') return kind;
  if (plan.isError) return 'refused by rename_plan';
  return /^Also renames/m.test(plan.text) ? 'family (virtual, interface)' : undefined;
}

/** Whether it repeats the declaration: `T = class;`, `property P;`, or an owner or parameter in a body's header. */
function isRepetition(sources, { kind }, row) {
  const source = sources.of(row.file);
  const at = offsetOf(source, row);
  const before = source.text.slice(Math.max(0, at - CHARACTERS_AROUND), at);
  if (kind === 'parameter') return BEFORE_PARAMETER.test(before.replace(/\{[^}]*\}|\/\/.*/g, ''));
  if (kind === 'property') return /\bproperty\s+$/i.test(before);
  const isForward = FORWARD.test(source.text.slice(at, at + CHARACTERS_AROUND));
  return STRUCTURES.includes(kind) && (isForward || BEFORE_OWNER.test(before));
}

/** Repetitions are not references, so they alone are taken from the plan. */
function changeFor(sources, declaration, rows, plan, newName) {
  const spelled = rows.filter((row) => isFirm(row) && !row.implicit);
  const repeated = plan.rows.filter((row) => row.role === 'edit' && isRepetition(sources, declaration, row));
  const spots = new Map([...spelled, ...repeated].map((row) => [spotKey(row), row]));
  return {
    title: titleOf(declaration),
    kind: declaration.kind,
    names: [declaration.name.toLowerCase(), newName.toLowerCase()],
    edits: [...spots.values()].map((row) => ({ ...spotOf(row), oldText: sources.nameAt(row), newText: newName })),
  };
}

async function drawChanges(pasgraph, sources, options, report) {
  const changes = [];
  const leftOut = [];
  for (const declaration of await drawDeclarations(pasgraph, sources, options)) {
    if (changes.length === options.count) break;
    const newName = freshName(changes.length);
    const plan = await pasgraph.ask('rename_plan', { ...spotOf(declaration), new_name: newName, limit: ALL });
    if (isBroken(plan)) report.fault('broken', `${titleOf(declaration)}: ${plan.text}`);
    const reason = needsMore(declaration, plan);
    if (reason) {
      leftOut.push(reason);
      report.record({ ...declaration, leftOut: reason, plan: plan.text });
      continue;
    }
    const rows = [];
    for (const tool of ['definition', 'references']) {
      const answer = await pasgraph.ask(tool, { ...spotOf(declaration), limit: ALL });
      if (answer.isError) report.fault('error', `${tool} of ${titleOf(declaration)}: ${answer.text}`);
      rows.push(...answer.rows);
    }
    const change = changeFor(sources, declaration, rows, plan, newName);
    changes.push(change);
    report.record({ ...declaration, edits: change.edits.length });
  }
  return { changes, leftOut };
}

export function auditReferences(corpus, options, report) {
  return withTrial(corpus, async (trial) => {
    const { changes, leftOut } = await withPasgraph(trial.corpus.project, options, (pasgraph) =>
      drawChanges(pasgraph, trial.sources, options, report),
    );
    const failures = trial.failuresOfEach(changes);
    report.compileFaults(failures);
    const places = changes.flatMap(({ edits }) => edits).length;
    return [
      `${changes.length} symbols renamed at ${places} places, ${failures.length} failed (${trial.compiles} compiles)`,
      `Kinds: ${tally(changes.map(({ kind }) => kind))}`,
      leftOut.length > 0 && `Left out ${leftOut.length}: ${tally(leftOut)}`,
    ];
  });
}
