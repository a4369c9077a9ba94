// Builds a Delphi test project as the console program that its templates make for a build server.
import { sameName } from '../../base/collections.ts';
import type { Recipe } from '../../indexer/index.ts';
import { type Flavor, withDelphiProperties, withFpcArguments } from '../build/flavor.ts';
import type { Edit } from '../build/staged-source.ts';

const CONSOLE_RUNNER = 'CONSOLE_TESTRUNNER';
/** With it, the tests report to a window of the IDE. */
const IDE_RUNNER = 'TESTINSIGHT';

function forConsole(own: Recipe): Recipe {
  if (own.compiler === 'fpc') return withFpcArguments(own, [`-d${CONSOLE_RUNNER}`, `-u${IDE_RUNNER}`]);
  const defines = [...own.defines.filter((name) => !sameName(name, IDE_RUNNER)), CONSOLE_RUNNER];
  return { ...withDelphiProperties(own, { DCC_ConsoleTarget: 'true' }), defines };
}

export function consoleFlavor(edits: readonly Edit[] = []): Flavor {
  return { name: 'test', recipe: forConsole, edits };
}
