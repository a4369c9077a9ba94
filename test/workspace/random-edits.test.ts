// However an index got to where it is, it says what a new one says.
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILTIN_ID_PREFIX, type Index, isUnboundId, type Workspace } from '../../src/indexer/index.ts';
import { coldWorkspace, type TestWorkspace } from '../support/pasgraph.ts';
import { type Choices, FIRST_CHOICES, programOf, SLOTS, type Slot } from './edited-program.ts';
import { open, workOfBinding } from './open.ts';

/** Ids start with a number that each cache gives its files for itself. */
function portable(index: Index, id = '') {
  if (id === '' || isUnboundId(id) || id.startsWith(BUILTIN_ID_PREFIX)) return id;
  return `${index.units.declaring(id)[0]?.file}${id.slice(id.indexOf(':'))}`;
}

function everythingKnown(opened: Workspace) {
  return opened.ask(async (index) => {
    const known: string[] = [];
    for (const unit of index.units.all.filter(({ origin }) => origin === 'own')) {
      for (const use of await index.uses.in(unit)) {
        const { file, line, column, role, certainty, way, cause } = use;
        const ids = [use.target, use.containerId, use.receiverId].map((id) => portable(index, id));
        known.push([file, line, column, role, certainty, way, cause, ...ids].join(' '));
      }
      known.push(...index.uses.factsOf(unit).findings.map((finding) => `${unit.file} ${JSON.stringify(finding)}`));
    }
    return known.sort();
  });
}

function change(files: TestWorkspace, before: Choices, after: Choices) {
  const [old, now] = [programOf(before), programOf(after)];
  for (const name of Object.keys(old)) if (!(name in now)) fs.rmSync(path.join(files.root, name));
  files.write(Object.fromEntries(Object.entries(now).filter(([name, text]) => old[name] !== text)));
}

/** A cache that has read the built-in library and nothing else, which spares each new index that work. */
async function cacheOfEmptyFolder(files: TestWorkspace) {
  const cache = `${files.cache}-empty`;
  const opened = open({ ...files, cache });
  await opened.ask(() => undefined);
  await opened.close();
  return cache;
}

async function expectSameAsNew(files: TestWorkspace, edited: Workspace, emptyCache: string, story: string) {
  const cache = `${files.cache}-new`;
  fs.cpSync(emptyCache, cache, { recursive: true });
  const fresh = open({ ...files, cache });
  expect(await everythingKnown(edited), story).toEqual(await everythingKnown(fresh));
  await fresh.close();
  fs.rmSync(cache, { recursive: true });
}

async function follow(steps: Partial<Choices>[], restartEvery = Number.POSITIVE_INFINITY) {
  let choices = FIRST_CHOICES;
  const files = coldWorkspace({});
  const emptyCache = await cacheOfEmptyFolder(files);
  files.write(programOf(choices));
  let edited = open(files);
  await everythingKnown(edited);
  for (const [i, step] of steps.entries()) {
    change(files, choices, { ...choices, ...step });
    choices = { ...choices, ...step };
    if (i % restartEvery === restartEvery - 1) {
      await edited.close();
      edited = open(files);
    }
    await expectSameAsNew(files, edited, emptyCache, JSON.stringify(steps.slice(0, i + 1)));
  }
}

const slots = Object.keys(SLOTS) as Slot[];
const edit = fc.constantFrom(...slots).chain((slot) => fc.nat(SLOTS[slot].length - 1).map((choice) => [slot, choice]));

test('each single edit gives what a new index gives', async () => {
  const roundTrip = (slot: Slot) => SLOTS[slot].map((_, i) => ({ [slot]: (i + 1) % SLOTS[slot].length }));
  await follow(slots.flatMap(roundTrip));
});

test('so do random edits, many at once as in a switch of branches, and across restarts', async () => {
  const step = fc.array(edit, { minLength: 1, maxLength: 6, size: 'xsmall' }).map(Object.fromEntries);
  await follow(fc.sample(step, { seed: 20261225, numRuns: 20 }), 7);
});

test('a member that goes from a class binds only the units that spell it', async () => {
  const files = coldWorkspace(programOf(FIRST_CHOICES));
  const opened = open(files);
  await workOfBinding(opened);
  change(files, FIRST_CHOICES, { ...FIRST_CHOICES, leafMembers: 1 });
  // Base, and the four clients that spell Shade. Two more ask the preprocessor about declarations.
  expect(await workOfBinding(opened)).toEqual({ preprocessed: 3, bound: 5 });
});
