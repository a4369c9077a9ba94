// Scores `definition` against the calls that the compiler bound.
import fs from 'node:fs';
import { isBroken, withPasgraph } from '../lib/pasgraph.mjs';
import { compilerCalls } from '../oracle/compiler-calls.mjs';

const LEAST_PERCENT = { calls: 99.9, 'overloaded calls': 99.5 };

function agrees({ targetFile, targetLine }, { rows }) {
  const [body, ...others] = rows.filter(({ role }) => role === 'implementation');
  return others.length === 0 && body?.line === targetLine && fs.realpathSync(body.file) === fs.realpathSync(targetFile);
}

export async function auditCalls(corpus, options, report) {
  const all = await compilerCalls(corpus);
  const step = Math.ceil(all.length / (options.count ?? all.length));
  const calls = all.filter((_, i) => i % step === 0);
  const missed = new Set();
  await withPasgraph(corpus.project, options, async (pasgraph) => {
    for (const call of calls) {
      // The oracle keeps only names that occur once on their line, so no column is needed.
      const answer = await pasgraph.ask('definition', { file: call.file, line: call.line, name: call.name });
      if (agrees(call, answer)) continue;
      missed.add(call);
      if (isBroken(answer)) report.fault('broken', answer.text, { call });
      else report.record({ call, answer: answer.text });
    }
  });
  const groups = { calls, 'overloaded calls': calls.filter(({ overloaded }) => overloaded) };
  const scores = Object.entries(groups).flatMap(([label, some]) => {
    if (some.length === 0) return [];
    const misses = some.filter((call) => missed.has(call)).length;
    const percent = (100 * (some.length - misses)) / some.length;
    if (percent < LEAST_PERCENT[label]) report.fault('threshold', `under ${LEAST_PERCENT[label]} % of ${label} agree`);
    return `${percent.toFixed(2)} % of ${some.length} ${label} (${misses} missed)`;
  });
  return [scores.join(', ')];
}
