#!/usr/bin/env node
// The entry point. The hook runs before each of an agent's searches, so it has a small bundle of its own.
import { loadBundle } from './bundle.ts';

if (process.argv.includes('--hook') && !process.argv.includes('--help')) loadBundle('hook');
else void (loadBundle('commands') as { main(): Promise<void> }).main();
