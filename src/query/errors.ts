/** A question that cannot be answered as asked. The message says what to ask instead. */
export class QueryError extends Error {}
