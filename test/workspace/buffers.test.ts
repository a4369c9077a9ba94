// An editor's unsaved buffers, from keystroke to keystroke.
import path from 'node:path';
import { expect, test } from 'vitest';
import type { Index } from '../../src/indexer/index.ts';
import { coldWorkspace } from '../support/pasgraph.ts';
import { DOORBELL, unit } from '../support/sources.ts';
import { open } from './open.ts';

test('an interface edit that is typed again, after its first draft was dropped, keeps the cache', async () => {
  const files = coldWorkspace(DOORBELL);
  const workspace = open(files);
  const door = path.join(files.root, 'Door.pas');
  // The snapshots are held, as they may well be until the next full collection.
  const held: Index[] = [];
  const usesWith = (calls?: number) => {
    const body = `procedure Knock; begin ${'Ring; '.repeat(calls ?? 0)} end;`;
    const buffers = new Map(calls ? [[door, unit('Door', 'uses Bell; const Added = 1; procedure Knock;', body)]] : []);
    return workspace.ask(
      async (index) => {
        held.push(index);
        return (await index.uses.in(index.units.of(door)[0])).length;
      },
      { buffers },
    );
  };
  const first = await usesWith(1);
  for (let calls = 2; calls < 12; calls++) await usesWith(calls);
  await usesWith();
  expect(await usesWith(1)).toBe(first);
  expect(new Set(held.map(({ projects }) => projects)).size).toBe(1);
});
