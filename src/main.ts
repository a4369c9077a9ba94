#!/usr/bin/env node
// The entry point. It loads the smallest bundle that will do: the hook runs before each of an agent's searches.
import { loadBundle } from './bundle.ts';

/** It only saves time, as that bundle hands on what it cannot do. */
const QUESTIONS = 'find definition source read outline members references callers callees related unit_deps'.split(' ');

async function main(words: string[]): Promise<void> {
  const isQuestion = words.some((word, i) => word === '--call' && QUESTIONS.includes(words[i + 1] ?? ''));
  const bundle = loadBundle(isQuestion ? 'questions' : 'commands') as { runCommand(words: string[]): Promise<number> };
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has left must not change the exit code, nor cut a write short.
    if (error.code !== 'EPIPE') throw error;
  });
  process.exitCode = await bundle.runCommand(words);
}

if (process.argv.includes('--hook') && !process.argv.includes('--help')) loadBundle('hook');
else void main(process.argv.slice(2));
