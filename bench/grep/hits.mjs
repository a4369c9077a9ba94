// Sorts the lines that ripgrep found for one question, and finds the rows that it missed.
import path from 'node:path';
import { jsonLines } from '../support/measure.mjs';
import { codeLines } from './prose.mjs';

const KINDS = ['Right', 'Comment or string', 'Namesake', 'Declaration', 'Other use', 'Inactive', 'Undecided'];

const placeOf = (folder, file, line) => `${path.relative(folder, file).replaceAll(path.sep, '/')}:${line}`;

/** From `rg --json`. A line that several searches found is one hit, in code if any of its matches is. */
export function hitsIn(output, folder) {
  const files = new Map();
  const hits = new Map();
  for (const { data } of jsonLines(output).filter(({ type }) => type === 'match')) {
    const file = path.resolve(folder, data.path.text);
    if (!files.has(file)) files.set(file, codeLines(file));
    const code = files.get(file)[data.line_number - 1];
    const place = placeOf(folder, file, data.line_number);
    const inCode = data.submatches.some(({ start, end }) => code.slice(start, end).trim() !== '');
    hits.set(place, { place, inCode: inCode || hits.get(place)?.inCode === true });
  }
  return [...hits.values()];
}

/** Each of the rows is a list from `--json`: the question's answer, and its symbol's declarations and uses. */
export function sortHits(hits, { answer, declarations, uses }, folder) {
  const placesOf = (rows) => new Set(rows.map(({ file, line }) => placeOf(folder, file, line)));
  const isInactive = ({ role }) => role === 'inactive';
  const isUndecided = ({ certainty }) => certainty === 'possible';
  const right = placesOf(answer.filter((row) => !isInactive(row) && !isUndecided(row)));
  const known = Object.entries({
    Right: right,
    Declaration: placesOf(declarations),
    Inactive: placesOf([...answer, ...uses].filter(isInactive)),
    Undecided: placesOf([...answer, ...uses].filter(isUndecided)),
    'Other use': placesOf(uses),
  });
  const counts = Object.fromEntries(KINDS.map((kind) => [kind, 0]));
  for (const { place, inCode } of hits) {
    const [kind] = known.find(([, places]) => places.has(place)) ?? [inCode ? 'Namesake' : 'Comment or string'];
    counts[kind]++;
  }
  const found = new Set(hits.map(({ place }) => place));
  return { counts, right: [...right], missed: [...right].filter((place) => !found.has(place)) };
}
