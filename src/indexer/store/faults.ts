// Failures of the store itself, as opposed to faults in the indexed units.

/** A stored row is gone, as when another process has pruned it. Reloading recovers. */
export class CacheLost extends Error {}

export function isStoreError(error: unknown): error is Error & { code: string } {
  return error instanceof Error && 'code' in error && String(error.code).startsWith('SQLITE_');
}

/** An error for corruption that SQLite itself does not detect. */
export function damage(message: string): Error {
  return Object.assign(new Error(message), { code: 'SQLITE_CORRUPT' });
}

/** SQLite checks the structure of its pages, but not the text in them. */
export function parseStored<T>(json: string): T {
  try {
    return JSON.parse(json);
  } catch {
    throw damage('a record cannot be read');
  }
}

export function present<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new CacheLost(`the index no longer holds ${what}`);
  return value;
}
