// Failures that are the input's fault. Their messages are for the user and name the cause.

/** One file cannot be indexed; everything else goes on. */
export class FileRefused extends Error {}

/** An option or a key of `pasgraph.json` is wrong. */
export class SettingsError extends Error {}

/** A question that cannot be answered as asked. The message says what to ask instead. */
export class QueryError extends Error {}
