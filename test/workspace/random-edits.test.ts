// However an index got to where it is, it says what a new one says.
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILTIN_ID_PREFIX, type Index, isUnboundId } from '../../src/indexer/index.ts';
import { type TestWorkspace, workspace } from '../support/pasgraph.ts';
import { seedCache } from '../support/seeded-cache.ts';
import { type Choices, FIRST_CHOICES, programOf, SLOTS, type Slot } from './edited-program.ts';
import { open, workOfBinding } from './open.ts';

/** Ids start with a number that each cache gives its files for itself. */
function portable(index: Index, id = '') {
  if (id === '' || isUnboundId(id) || id.startsWith(BUILTIN_ID_PREFIX)) return id;
  return `${index.units.declaring(id)[0]?.file}${id.slice(id.indexOf(':'))}`;
}

async function everythingKnown(index: Index) {
  const known: string[] = [];
  for (const unit of index.units.all.filter(({ origin }) => origin === 'own')) {
    for (const use of await index.uses.in(unit)) {
      const { file, line, column, role, certainty, way, cause } = use;
      const ids = [use.target, use.containerId, use.receiverId].map((id) => portable(index, id));
      known.push([file, line, column, role, certainty, way, cause, ...ids].join(' '));
    }
    known.push(
      ...index.uses
        .boundSoFar(unit)
        .facts()
        .findings.map((finding) => `${unit.file} ${JSON.stringify(finding)}`),
    );
  }
  return known.sort();
}

/** Lets the units that come out alike take over their bindings. A whole check must find in them what it found before. */
async function countAlike(before: Index, after: Index) {
  const own = after.units.all.filter(({ origin }) => origin === 'own');
  const { alike } = await after.uses.reachedSince(before, own);
  const findingsIn = async (index: Index) => {
    const checked = await index.uses.check(alike.map(({ file }) => index.units.of(file)[0]));
    return checked.map(({ facts }) => facts().findings);
  };
  expect(await findingsIn(after)).toEqual(await findingsIn(before));
  return alike.length;
}

/** The new text of each file that differs; null for one that goes. */
function differences(before: Choices, after: Choices) {
  const [old, now] = [programOf(before), programOf(after)];
  const names = Object.keys({ ...old, ...now }).filter((name) => old[name] !== now[name]);
  return names.map((name): [string, string | null] => [name, now[name] ?? null]);
}

function change(files: TestWorkspace, before: Choices, after: Choices) {
  for (const [name, text] of differences(before, after)) {
    if (text === null) fs.rmSync(path.join(files.root, name));
    else files.write({ [name]: text });
  }
}

async function knownToNewIndex(files: TestWorkspace) {
  const cache = seedCache({ root: files.root });
  const fresh = open({ ...files, cache });
  const known = await fresh.ask(everythingKnown);
  await fresh.close();
  fs.rmSync(cache, { recursive: true });
  return known;
}

/** These edit a project file, or move a unit. */
const RESHAPING = ['define', 'extra', 'shadow'];

async function follow(steps: Partial<Choices>[], restartEvery = Number.POSITIVE_INFINITY) {
  let choices = FIRST_CHOICES;
  const files = workspace(programOf(choices));
  let edited = open(files);
  let known = await edited.ask(everythingKnown);
  let alike = 0;
  for (const [i, step] of steps.entries()) {
    const story = JSON.stringify(steps.slice(0, i + 1));
    const next = { ...choices, ...step };
    const [older, { graphs }] = [await edited.ask((index) => index), edited.work];
    // An overlay leaves its bindings in the cache, so every other edit meets the disk without one before it.
    const overlay = new Map(differences(choices, next).map(([name, text]) => [path.join(files.root, name), text]));
    const tried = i % 2 === 0 ? await older.withOverlay(overlay) : undefined;
    if (tried) alike += await countAlike(older, tried);
    const overlaid = tried && (await everythingKnown(tried));
    change(files, choices, next);
    choices = next;
    const restarts = i % restartEvery === restartEvery - 1;
    if (restarts) {
      await edited.close();
      edited = open(files);
    }
    const expected = await knownToNewIndex(files);
    expect(await edited.ask(everythingKnown), story).toEqual(expected);
    if (overlaid) expect(overlaid, story).toEqual(expected);
    if (!restarts) expect(await everythingKnown(older), story).toEqual(known);
    // Restored units come without a graph, so the first edit has to build one.
    const keepsGraph = !restarts && graphs > 0 && !RESHAPING.some((slot) => slot in step);
    if (keepsGraph) expect(edited.work.graphs, story).toBe(graphs);
    known = expected;
  }
  return alike;
}

const slots = Object.keys(SLOTS) as Slot[];
const edit = fc.constantFrom(...slots).chain((slot) => fc.nat(SLOTS[slot].length - 1).map((choice) => [slot, choice]));

test('each single edit gives what a new index gives', async () => {
  const roundTrip = (slot: Slot) => SLOTS[slot].map((_, i) => ({ [slot]: (i + 1) % SLOTS[slot].length }));
  expect(await follow(slots.flatMap(roundTrip))).toBeGreaterThan(10);
});

test('so do random edits, many at once as in a switch of branches, and across restarts', async () => {
  const step = fc.array(edit, { minLength: 1, maxLength: 6, size: 'xsmall' }).map(Object.fromEntries);
  await follow(fc.sample(step, { seed: 20261225, numRuns: 20 }), 7);
});

test('a member that goes from a class binds only the units that spell it', async () => {
  const files = workspace(programOf(FIRST_CHOICES));
  const opened = open(files);
  await workOfBinding(opened);
  change(files, FIRST_CHOICES, { ...FIRST_CHOICES, leafMembers: 1 });
  // Base, and the four clients that spell Shade. Two more ask the preprocessor about declarations.
  expect(await workOfBinding(opened)).toEqual({ preprocessed: 3, bound: 5 });
});
