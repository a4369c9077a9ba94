// Matches tests against a filter. The FPCUnit probe does the same before a test runs.
import { nearNames } from '../../base/near-names.ts';
import type { TestName } from './model.ts';

const MAX_NEAR_NAMES = 5;

export function withoutTypeArguments(name: string): string {
  return name.replace(/<.*/s, '');
}

export function titleOf({ owner, name }: TestName): string {
  return [owner, name].filter(Boolean).join('.');
}

/** The filter is one or more whole parts of `Unit.Class.Test`, or of the test's path of suites, in any letter case. */
export function matches({ unit, owner, suite, name }: TestName, filter: string): boolean {
  const method = name.replace(/\(.*|-\d+-of-\d+$/s, '');
  const paths = [`${unit}.${withoutTypeArguments(owner)}`, suite].flatMap((start) => [
    `.${start}.${name}.`,
    `.${start}.${method}.`,
  ]);
  return paths.some((each) => each.toLowerCase().includes(`.${filter.toLowerCase()}.`));
}

/** Misspelt names first, then those that hold the filter's last part. */
export function namesNear(filter: string, tests: readonly TestName[]): string[] {
  const wanted = filter.toLowerCase();
  const names = tests.flatMap((test) => [test.owner, titleOf(test), test.name]).filter(Boolean);
  const byKey = new Map(names.map((name) => [name.toLowerCase(), name]));
  const last = wanted.slice(wanted.lastIndexOf('.') + 1);
  const holding = tests.flatMap((test) => {
    if (test.owner.toLowerCase().includes(last)) return test.owner;
    return test.name.toLowerCase().includes(last) ? titleOf(test) : [];
  });
  const misspelt = nearNames(wanted, byKey.keys()).flatMap((key) => byKey.get(key) ?? []);
  return [...new Set([...misspelt, ...holding])].slice(0, MAX_NEAR_NAMES);
}
