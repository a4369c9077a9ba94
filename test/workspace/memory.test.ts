// A server's memory does not grow with the number of edits.
import { Session } from 'node:inspector/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import type { Index } from '../../src/indexer/index.ts';
import { workspace } from '../support/pasgraph.ts';
import { DOORBELL } from '../support/sources.ts';
import { callsOf, open } from './open.ts';

const EDITS = 12;

async function countAlive(references: readonly WeakRef<object>[]) {
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  session.disconnect();
  return new Set(references.flatMap((reference) => reference.deref() ?? [])).size;
}

test('the snapshots, units and records that edits have superseded can be collected', async () => {
  const files = workspace(DOORBELL);
  const opened = open(files);
  opened.keepWarm();
  const bell = path.join(files.root, 'lib', 'Bell.pas');
  const [snapshots, units, records]: WeakRef<object>[][] = [[], [], []];
  const note = ({ revision, units: all }: Index) => {
    const [unit] = all.of(bell);
    snapshots.push(new WeakRef(revision));
    units.push(new WeakRef(unit));
    records.push(new WeakRef(unit.interface));
  };
  for (let n = 0; n < EDITS; n++) {
    const text = DOORBELL['lib/Bell.pas']
      .replace('procedure Ring;', `const Size = ${n >> 1}; procedure Ring;`)
      .replace('begin end;', `begin Writeln(${n}); end;`);
    await opened.ask(async (index) => {
      const tried = await index.withOverlay(new Map([[bell, text]]));
      const own = tried.units.all.filter(({ origin }) => origin === 'own');
      await tried.uses.check((await tried.uses.reachedSince(index, own)).surely);
      for (const one of [index, tried]) note(one);
    });
    files.write({ 'lib/Bell.pas': text });
    expect(await callsOf(opened, 'Ring')).toEqual(['Door.pas:5']);
  }
  await opened.ask(note);
  // The current ones, and those that were last saved for the next process.
  for (const kind of [snapshots, units, records])
    await expect.poll(() => countAlive(kind), { timeout: 30_000, interval: 500 }).toBeLessThanOrEqual(2);
});
