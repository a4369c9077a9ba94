// Runs ripgrep, free of the user's own settings.
import { run } from './measure.mjs';

const NO_MATCH = 1;

/** The words must name what to search, or ripgrep would read its stdin. */
export function ripgrep(words, folder) {
  return run('rg', ['--no-config', '--line-number', ...words], { cwd: folder, goodStatuses: [0, NO_MATCH] });
}
