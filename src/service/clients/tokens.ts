// The bearer tokens of the HTTP server. In every mode they are removed from the environment first of all: compilers,
// git and the programs that are run inherit it, and a project file can expand any variable.

export const TOKEN_VARIABLES = { full: 'PASGRAPH_TOKEN', readonly: 'PASGRAPH_READONLY_TOKEN' } as const;

export type Level = keyof typeof TOKEN_VARIABLES;

let taken: ReadonlyMap<Level, string> | undefined;

/** An empty token is kept, so that the server can reject it instead of starting unprotected. */
export function takeTokens(): ReadonlyMap<Level, string> {
  taken ??= new Map(
    (['full', 'readonly'] as const).flatMap((level) => {
      // `set NAME=value && ...` in cmd.exe leaves a space at the end.
      const token = process.env[TOKEN_VARIABLES[level]]?.trim();
      delete process.env[TOKEN_VARIABLES[level]];
      return token === undefined ? [] : [[level, token] as const];
    }),
  );
  return taken;
}

/** For the log, which quotes what clients send. */
export function withoutTokens(text: string): string {
  return [...takeTokens().values()]
    .filter(Boolean)
    .flatMap((token) => [token, JSON.stringify(token).slice(1, -1)])
    .sort((first, second) => second.length - first.length)
    .reduce((rest, token) => rest.replaceAll(token, '***'), text);
}
