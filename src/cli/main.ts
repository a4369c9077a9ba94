#!/usr/bin/env node
// The entry point. The hook runs before each of an agent's searches, so it has a small bundle of its own.
import { loadBundle } from '../bundle.ts';

loadBundle(process.argv.length === 3 && process.argv[2] === '--hook' ? 'hook' : 'commands');
