// Runs before each test file. Every workspace's graph has about 190 built-in units that it does not use, and they are most
// of what a small one costs to load. Tests whose subject is not the lookup of names go without them.
import path from 'node:path';
import { expect } from 'vitest';

const WITHOUT = [
  'build/',
  'cli/(call|exit-codes|init|script|settings|terminal)',
  'edit/(?!anchor|files)',
  'impact/',
  'lsp/changes',
  'mcp/(?!server)',
  'plans/',
  'project/narrowing',
  'refactor/(extract|move)',
  'remote/',
  'run/',
  'source/',
  'workspace/(branches|cache-upkeep|first-question|random|resilience|restart|shared-cache|watcher|workers)',
];

const name = path.relative(path.dirname(import.meta.dirname), expect.getState().testPath).replaceAll('\\', '/');
process.env.PASGRAPH_NO_UNUSED_BUILTINS = new RegExp(`^(${WITHOUT.join('|')})`).test(name) ? '1' : '';
