#!/usr/bin/env node
// The entry point. The hook runs before each of an agent's searches, so it has a small bundle of its own.
import { loadBundle } from './bundle.ts';

loadBundle(process.argv.includes('--hook') && !process.argv.includes('--help') ? 'hook' : 'commands');
