// Draws a project's declarations in a seeded order that is stratified by kind, and by how common the name is.
import path from 'node:path';
import { groupBy, interleaved, shuffled } from './collections.mjs';
import { rowsOf, spotKey, spotOf } from './pasgraph.mjs';
import { offsetOf, WORD } from './source-text.mjs';

export const STRUCTURES = ['class', 'record', 'object', 'interface', 'helper'];
export const ROUTINES = ['constructor', 'destructor', 'operator', 'method', 'procedure', 'function'];

/** A declaration that two of these find belongs to the first. */
const KINDS = [
  ...STRUCTURES,
  'enum',
  'type',
  ...ROUTINES,
  'property',
  'field',
  'variable',
  'constant',
  'value',
  'unit',
];
const RARE_UP_TO = 5;
const USUAL_UP_TO = 50;
/** Locals are looked for in this many lines from a body's header. */
const HEAD_LINES = 12;

/** The same wherever the project is copied to. */
export function stableKey({ file, line, column }) {
  return `${path.basename(file)}:${line}:${column}`;
}

/** `property P;` has no type, and is no new property: its uses are those of the one that it redeclares. */
function isRedeclaration(sources, row, name) {
  const source = sources.of(row.file);
  const typed = /\s*[:[]/y;
  typed.lastIndex = offsetOf(source, row) + name.length;
  return !typed.test(source.text);
}

async function listedDeclarations(pasgraph, sources) {
  const bySpot = new Map();
  for (const kind of KINDS) {
    for (const row of await rowsOf(pasgraph, 'find', { query: '*', kind, scope: 'project' })) {
      if (bySpot.has(spotKey(row))) continue;
      const name = sources.nameAt(row, { dotted: kind === 'unit' });
      if (name && !(kind === 'property' && isRedeclaration(sources, row, name)))
        bySpot.set(spotKey(row), { kind, name, ...spotOf(row) });
    }
  }
  return bySpot;
}

/** `find` lists no locals, so the words at the head of a body are asked about one by one. */
async function localsOf(pasgraph, sources, routine, listed) {
  const { rows } = await pasgraph.ask('definition', spotOf(routine));
  const body = rows.find(({ role }) => role === 'implementation');
  if (!body) return [];
  const words = sources.wordsIn(body.file, body.line, body.line + HEAD_LINES);
  const begin = words.findIndex(({ name }) => name.toLowerCase() === 'begin');
  const locals = [];
  for (const word of begin < 0 ? words : words.slice(0, begin)) {
    const { text, rows: found } = await pasgraph.ask('definition', spotOf(word));
    const [declared] = found;
    const isNear =
      declared && [body, routine].some(({ file, line }) => declared.file === file && declared.line >= line);
    const kind = /^\w+/.exec(text)?.[0];
    if (!isNear || listed.has(spotKey(declared)) || declared.certainty === 'possible') continue;
    if (kind === 'parameter') locals.push({ kind, name: word.name, ...spotOf(declared) });
    else if (spotKey(declared) === spotKey(word)) locals.push({ kind: `local ${kind}`, ...word });
  }
  return locals;
}

function wordCounts(sources, files) {
  const counts = new Map();
  for (const file of files)
    for (const word of sources.of(file).text.toLowerCase().match(WORD) ?? [])
      counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/**
 * All listed declarations, and the parameters and locals of `count` routines, as `{kind, band, name, file, line,
 * column}`. Kinds take turns, and so do the bands within a kind: any number from the front is a stratified sample.
 */
export async function drawDeclarations(pasgraph, sources, { seed, count }) {
  const listed = await listedDeclarations(pasgraph, sources);
  if (listed.size === 0) throw new Error('The project has no declarations of its own.');
  const all = new Map(listed);
  const routines = [...listed.values()].filter(({ kind }) => ROUTINES.includes(kind));
  for (const routine of shuffled(routines, `${seed} bodies`, stableKey).slice(0, count))
    for (const local of await localsOf(pasgraph, sources, routine, listed)) all.set(spotKey(local), local);

  const counts = wordCounts(sources, new Set([...all.values()].map(({ file }) => file)));
  const banded = [...all.values()].map((declaration) => {
    const spelled = counts.get(declaration.name.toLowerCase().match(WORD)?.at(-1)) ?? 0;
    return { ...declaration, band: spelled <= RARE_UP_TO ? 'rare' : spelled <= USUAL_UP_TO ? 'usual' : 'common' };
  });
  const byKind = groupBy(shuffled(banded, seed, stableKey), ({ kind }) => kind);
  const kinds = shuffled([...byKind.keys()], seed, (kind) => kind);
  return interleaved(kinds.map((kind) => interleaved([...groupBy(byKind.get(kind), ({ band }) => band).values()])));
}
