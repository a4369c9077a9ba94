// Clocks, medians, child processes and scratch folders.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const medianMs = (results) => median(results.map(({ ms }) => ms));

/** One after the other, so that no run slows another. */
export async function inTurn(items, work) {
  const results = [];
  for (const item of items) results.push(await work(item));
  return results;
}

export const repeat = (runs, work) => inTurn(Array(runs).keys(), work);

/** Runs a program to its end, and gives its output and wall time. */
export function run(program, words, { goodStatuses = [0], ...options } = {}) {
  const start = performance.now();
  const { status, signal, stdout, stderr, error } = spawnSync(program, words, {
    encoding: 'utf8',
    maxBuffer: 1 << 29,
    ...options,
  });
  const ms = performance.now() - start;
  if (error) throw new Error(error.code === 'ENOENT' ? `${program} is not installed` : `${program}: ${error.message}`);
  if (!goodStatuses.includes(status)) {
    throw new Error(`${path.basename(program)} ended with ${status ?? signal}: ${(stderr || stdout)?.slice(-2000)}`);
  }
  return { ms, stdout, stderr };
}

export function jsonLines(text) {
  return text
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));
}

export async function inScratchFolder(work) {
  const folder = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'pasgraph-bench-')));
  try {
    return await work(folder);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
