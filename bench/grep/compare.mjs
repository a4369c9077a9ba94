// Puts each question of a file to a running server and to ripgrep, and compares cost and result.
import fs from 'node:fs';
import path from 'node:path';
import { inTurn, medianMs, repeat, sum } from '../support/measure.mjs';
import { EVERY_ROW, Pasgraph } from '../support/pasgraph.mjs';
import { duration, number, printHeading, printTable, progress } from '../support/report.mjs';
import { ripgrep } from '../support/ripgrep.mjs';
import { hitsIn, sortHits } from './hits.mjs';

const CHARACTERS_PER_TOKEN = 4;
const PASCAL_FILES = ['--iglob', '*.{pas,pp,inc,dpr,dpk,lpr,dfm,fmx,lfm}'];
const LISTED_MISSES = 10;

const tokensOf = (text) => Math.ceil(text.length / CHARACTERS_PER_TOKEN);

/** Pascal ignores case, so every search does. */
function search(searches, folder, more = []) {
  const results = searches.map((words) => ripgrep(['-i', ...PASCAL_FILES, ...more, ...words, '.'], folder));
  // An agent would name no folder, and get no "./".
  const text = results.map(({ stdout }) => stdout.replace(/^\.[\\/]/gm, '')).join('');
  return { text, ms: sum(results.map(({ ms }) => ms)) };
}

async function costOf(runs, work) {
  await work();
  const results = await repeat(runs, work);
  return { text: results[0].text, tokens: tokensOf(results[0].text), ms: medianMs(results) };
}

function judge({ question, tool, input, searches, expected }, pasgraph, folder) {
  const { symbol } = input;
  const everyRow = (name, given) => pasgraph.call(name, { ...given, limit: EVERY_ROW }).rows;
  const declarations = pasgraph.call('definition', { symbol }).rows;
  const answer = tool === 'definition' ? declarations : everyRow(tool, input);
  const uses = tool === 'references' ? answer : everyRow('references', { symbol });
  const hits = hitsIn(search(searches, folder, ['--json']).text, folder);
  const sorted = sortHits(hits, { answer, declarations, uses }, folder);
  if (expected && String(expected.toSorted()) !== String(sorted.right.toSorted())) {
    throw new Error(`"${question}" was answered with ${sorted.right.join(' ')}, not ${expected.join(' ')}`);
  }
  // An answer may only count its inactive rows without being cut.
  const countOf = (rows) => rows.filter(({ role }) => role !== 'inactive').length;
  return { ...sorted, rowCount: countOf(answer), shownCount: countOf(pasgraph.call(tool, input).rows) };
}

function printResults(results) {
  const costs = (title, some) => {
    const total = (pick) => sum(some.map(pick));
    return {
      Question: title,
      'Rows shown': `${total((one) => one.shownCount)} of ${total((one) => one.rowCount)}`,
      'pasgraph tokens': number(total(({ ours }) => ours.tokens)),
      'rg tokens': number(total(({ grep }) => grep.tokens)),
      'pasgraph time': duration(total(({ ours }) => ours.ms)),
      'rg time': duration(total(({ grep }) => grep.ms)),
    };
  };
  printTable([...results.map((one) => costs(one.question, [one])), costs('**All**', results)]);
  printTable(
    results.map(({ question, counts, missed }) => ({ 'rg hits': question, ...counts, Missed: missed.length })),
  );
  const incomplete = results.filter(({ missed }) => missed.length > 0);
  if (incomplete.length > 0) console.log('What ripgrep missed:\n');
  for (const { question, missed } of incomplete) {
    const rest = missed.length > LISTED_MISSES ? `, and ${missed.length - LISTED_MISSES} more` : '';
    console.log(`- ${question} ${missed.slice(0, LISTED_MISSES).join(', ')}${rest}`);
  }
  if (incomplete.length > 0) console.log();
}

export async function compareWithGrep(questionFile, writtenFolder, runs) {
  const { title, project = '.', questions } = JSON.parse(fs.readFileSync(questionFile, 'utf8'));
  const folder = fs.realpathSync.native(writtenFolder);
  await Pasgraph.withEmptyCache(path.join(folder, project), async (pasgraph) => {
    progress(`indexing ${title}`);
    const indexing = pasgraph.index();
    const timed = await pasgraph.serve(async (server) => {
      await server.settle();
      return inTurn(questions, async (one) => ({
        ...one,
        ours: await costOf(runs, () => server.call(one.tool, one.input)),
        grep: await costOf(runs, () => search(one.searches, folder)),
      }));
    });
    progress('sorting the hits');
    const results = timed.map((one) => ({ ...one, ...judge(one, pasgraph, folder) }));
    printHeading(
      `Against grep: ${title}`,
      `Medians of ${runs}, on a running server whose index took ${duration(indexing.ms)} to build. ` +
        `A token is ${CHARACTERS_PER_TOKEN} characters.`,
    );
    printResults(results);
  });
}
