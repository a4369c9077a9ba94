// Pieces of commands that several tasks have.
export const sh = String.raw;

/** For `rg -P`: the pattern, unless it is in a string or in a comment of one line. */
export const inCode = (pattern) => `"('.*?'|//.*|{.*?})(*SKIP)(*F)|${pattern}"`;
