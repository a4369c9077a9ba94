// Environment variables, whose names Windows and MSBuild compare without letter case.
import { sameName } from './collections.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

const askedFor = new Set<string>();

/** The lower-case names that this process has looked up. Cached projects are stale once one of these changes. */
export function variablesAskedFor(): string[] {
  return [...askedFor].sort();
}

class Variables extends Map<string, string> {
  override get(name: string): string | undefined {
    askedFor.add(name);
    return super.get(name);
  }

  override has(name: string): boolean {
    return this.get(name) !== undefined;
  }
}

/** Undefined for an empty one too: Windows has none. */
export function variableIn(environment: Environment, name: string): string | undefined {
  askedFor.add(name.toLowerCase());
  return environment[name] || environment[spellingIn(environment, name)] || undefined;
}

/** Keeps the spelling of a variable that is there. An empty value removes it. */
export function setVariable(environment: Record<string, string | undefined>, name: string, value: string): void {
  const spelling = spellingIn(environment, name);
  if (value) environment[spelling] = value;
  else delete environment[spelling];
}

export function byLowerCaseName(environment: Environment): Map<string, string> {
  return new Variables(
    Object.entries(environment).flatMap(([name, value]) => (value ? [[name.toLowerCase(), value]] : [])),
  );
}

function spellingIn(environment: Environment, name: string): string {
  return Object.keys(environment).find((other) => sameName(other, name)) ?? name;
}
