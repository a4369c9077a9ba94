// Environment variables, whose names Windows and MSBuild compare without letter case.
import { sameName } from '../collections.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

/** Undefined for an empty one too: Windows has none. */
export function variableIn(environment: Environment, name: string): string | undefined {
  return environment[name] || environment[spellingIn(environment, name)] || undefined;
}

/** Keeps the spelling of a variable that is there. An empty value removes it. */
export function setVariable(environment: Record<string, string | undefined>, name: string, value: string): void {
  const spelling = spellingIn(environment, name);
  if (value) environment[spelling] = value;
  else delete environment[spelling];
}

export function byLowerCaseName(environment: Environment): Map<string, string> {
  return new Map(Object.entries(environment).flatMap(([name, value]) => (value ? [[name.toLowerCase(), value]] : [])));
}

function spellingIn(environment: Environment, name: string): string {
  return Object.keys(environment).find((other) => sameName(other, name)) ?? name;
}
