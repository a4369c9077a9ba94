// `pasgraph --hook`: Claude Code runs it before every search, so it loads nothing of the rest of the program.
// Most of its own time goes into compiling regular expressions, so the common paths use plain strings where those suffice.
import { readFileSync, writeSync } from 'node:fs';
import { reasonToDeny } from './decide.ts';

function cacheFolderFlag(words: string[]): string | undefined {
  const last = words.findLastIndex((word) => word.split('=')[0] === '--cache-dir');
  return last < 0 ? undefined : words[last]?.slice('--cache-dir='.length) || words[last + 1];
}

try {
  // Trimming also drops the BOM that PowerShell puts before piped text.
  const reason = reasonToDeny(JSON.parse(readFileSync(0, 'utf8').trim()), cacheFolderFlag(process.argv));
  // A call is allowed by printing nothing: an explicit "allow" would skip the user's permission prompt.
  if (reason !== undefined) {
    const decision = { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: reason };
    writeSync(1, `${JSON.stringify({ hookSpecificOutput: decision })}\n`);
  }
} catch (error) {
  // A broken hook must not stand in the agent's way.
  if (process.env.PASGRAPH_DEBUG) console.error(error);
}
// The output is written, and an orderly shutdown of Node would only cost time.
process.exit(0);
