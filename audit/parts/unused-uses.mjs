// Removes from a copy every `uses` entry that `lint` calls unused without a caveat, and compiles.
import { groupBy } from '../lib/collections.mjs';
import { rowsOf, spotOf, withPasgraph } from '../lib/pasgraph.mjs';
import { titleOf } from '../lib/report.mjs';
import { offsetOf } from '../lib/source-text.mjs';
import { withTrial } from '../lib/trial.mjs';

// Which comma or `uses` goes with an entry depends on the directives around it. So an empty unit takes the entry's
// place, which hides the same names from the compiler.
function removal(trial, row, standIn) {
  const name = trial.sources.nameAt(row, { dotted: true });
  const source = trial.sources.of(row.file);
  const inPath = /^\s+in\s*'[^']*'/i.exec(source.text.slice(offsetOf(source, row) + name.length))?.[0] ?? '';
  trial.addEmptyUnit(standIn);
  return {
    title: titleOf({ kind: 'entry', name, ...row }),
    names: [name.toLowerCase()],
    edits: [{ ...spotOf(row), oldText: name + inPath, newText: standIn }],
  };
}

export function auditUnusedUses(corpus, options, report) {
  return withTrial(corpus, async (trial) => {
    const rows = await withPasgraph(trial.corpus.project, options, (pasgraph) =>
      rowsOf(pasgraph, 'lint', { rules: ['unused-uses'] }),
    );
    for (const row of rows) report.record(row);
    const sure = rows.filter(({ caveat }) => !caveat);
    const byFile = [...groupBy(sure, ({ file }) => file).values()];
    const changes = byFile.flatMap((inFile) => inFile.map((row, i) => removal(trial, row, `audit_empty_${i}`)));
    const failures = trial.failuresAmong(changes);
    report.compileFaults(failures);
    return [
      `${sure.length} entries removed from ${byFile.length} files, ${failures.length} failed (${trial.compiles} compiles)`,
      `Left in for their caveat: ${rows.length - sure.length}`,
    ];
  });
}
