// A large workspace's first answer takes its sources from a second thread, which must read as the main one would.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DEFAULT_ENCODING } from '../../src/base/encoding/encoding.ts';
import { ReadAhead } from '../../src/indexer/graph/read-ahead.ts';
import { Roots } from '../../src/indexer/project/roots.ts';
import { CALL_LIMIT_MS } from '../support/build.ts';
import { coldWorkspace } from '../support/pasgraph.ts';
import { unit } from '../support/sources.ts';

test.skipIf(os.availableParallelism() < 2)(
  'it reads only within the roots, and only in the right encoding',
  async () => {
    const { root } = coldWorkspace({
      'Secret.pas': unit('Secret', ''),
      'own/Ansi.pas': Buffer.from(unit('Ansi', '{ \xe4 }'), 'latin1'),
      'own/Plain.pas': unit('Plain', 'uses Ansi;'),
    });
    const [link, ansi, plain] = ['Link', 'Ansi', 'Plain'].map((name) => path.join(root, 'own', `${name}.pas`));
    fs.symlinkSync(path.join(root, 'Secret.pas'), link);
    const ahead = new ReadAhead();
    onTestFinished(() => ahead.stop());
    ahead.start([link, ansi, ...Array(600).fill(plain)], new Roots([path.join(root, 'own')]));

    const japanese = { name: 'cp932', basis: 'declared' } as const;
    await expect
      .poll(() => ahead.get(plain, japanese)?.mentions.units, { timeout: CALL_LIMIT_MS })
      .toEqual([{ name: 'Ansi' }]);
    expect(ahead.get(link, DEFAULT_ENCODING)).toBeUndefined();
    expect(ahead.get(ansi, DEFAULT_ENCODING)?.text).toContain('ä');
    expect(ahead.get(ansi, japanese)).toBeUndefined();
  },
);
