// Loaded into the measured process with --import: notes its resident and peak memory, on any system.
import fs from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const INTERVAL_MS = 200;

function note() {
  const sample = { resident: process.memoryUsage.rss(), peak: process.resourceUsage().maxRSS * 1024 };
  fs.appendFileSync(process.env.BENCH_MEMORY_LOG, `${JSON.stringify(sample)}\n`);
}

if (isMainThread) {
  setInterval(note, INTERVAL_MS).unref();
  process.on('exit', note);
}
