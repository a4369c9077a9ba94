// Carries a plan out from its rows alone, as a script would.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import type { Answer, TestWorkspace } from '../support/pasgraph.ts';

interface EditRow {
  file: string;
  line: number;
  column: number;
  oldText: string;
  newText: string;
  hash: string;
  newFile?: string;
  patches?: { start: number; end: number; hex: string }[];
}

function edited(bytes: Buffer, rows: EditRow[]) {
  const patches = rows[0].patches;
  if (patches) {
    return patches.reduceRight(
      (done, { start, end, hex }) =>
        Buffer.concat([done.subarray(0, start), Buffer.from(hex, 'hex'), done.subarray(end)]),
      bytes,
    );
  }
  const lines = bytes.toString().split('\n');
  for (const { line, column, oldText, newText } of rows.toReversed()) {
    const text = lines[line - 1];
    expect(text.slice(column - 1, column - 1 + oldText.length)).toBe(oldText);
    lines[line - 1] = text.slice(0, column - 1) + newText + text.slice(column - 1 + oldText.length);
  }
  return Buffer.from(lines.join('\n'));
}

/** The files that the plan changes, by their new relative paths. Nothing is written. */
export function applied({ root }: TestWorkspace, answer: Answer) {
  expect(answer.isError, answer.text).toBe(false);
  const rows = answer.rows.filter(({ role }) => role !== 'review') as unknown as EditRow[];
  const files: Record<string, Buffer> = {};
  for (const file of new Set(rows.map((row) => row.file))) {
    const own = rows.filter((row) => row.file === file);
    const bytes = fs.readFileSync(path.join(root, file));
    expect(own[0].hash).toBe(createHash('sha1').update(bytes).digest('base64url'));
    const name = own[0].newFile ? path.relative(root, own[0].newFile).replaceAll('\\', '/') : file;
    files[name] = edited(bytes, own);
  }
  return files;
}

export function appliedText(workspace: TestWorkspace, answer: Answer) {
  return Object.fromEntries(Object.entries(applied(workspace, answer)).map(([name, bytes]) => [name, `${bytes}`]));
}
