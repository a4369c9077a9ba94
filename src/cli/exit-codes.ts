// What the process's exit code says.
export const SUCCESS = 0;
export const TOOL_ERROR = 1;
export const BAD_USAGE = 2;
/** Only under --fail-on, which `--call test` implies. */
export const FINDINGS = 3;

/** The command line, or a line of a script, is malformed. */
export class UsageError extends Error {}
