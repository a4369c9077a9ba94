// How much of the own code some configuration compiles, and why none compiles the rest.
import { setImmediate } from 'node:timers/promises';
import { distinctBy, groupBy } from '../../base/collections.ts';
import { keyOf } from '../../base/hash.ts';
import { byPlace, isBefore, type Location, placeKey } from '../../base/location.ts';
import type { InactiveCode, Index, Unreached } from '../../indexer/index.ts';
import { ownUnits } from '../targets/declarations.ts';
import { isVariant, modulesOfUnit, preferCompiled } from '../targets/instances.ts';
import { withScreenedVariants } from '../targets/withheld.ts';
import { isCompiled } from '../uses/inactive.ts';
import { requestsAt, spotsAt } from '../variants/places.ts';

export type Unbound = Unreached | 'does-not-parse';

type UnboundCode = InactiveCode & { cause: Unbound };

export interface VariantReach {
  /** Of all own files. */
  lines: number;
  /** Those with code that only a variant compiles. */
  inVariants: number;
  /** The code that none does, the longest first. */
  unbound: UnboundCode[];
}

/** A call that runs out of time keeps what it has done. */
const FILES_AT_ONCE = 16;

const known = new WeakMap<object, VariantReach>();

/** The places in each file where a variant's text does not parse. */
async function syntaxErrorsIn(index: Index): Promise<Map<string, Location[]>> {
  const units = ownUnits(index).filter(isVariant);
  await index.semantics.parse(units);
  const errors = units.flatMap((unit) =>
    modulesOfUnit(index, unit)
      .flatMap(({ errorOffsets }) => errorOffsets)
      .map((offset) => index.units.locate(unit, offset)),
  );
  return groupBy(errors, ({ file }) => file);
}

/** Each unit is parsed in the variants that its branches need, and is not bound. */
async function reachesOf(index: Index, files: readonly string[], signal: AbortSignal): Promise<VariantReach[]> {
  const inactive = files.map((file) => {
    const units = preferCompiled(index.units.of(file).filter(({ origin }) => origin === 'own'));
    const all = units.flatMap((unit) => index.units.inactiveCodeIn(unit).filter((code) => code.file === file));
    return distinctBy(all, placeKey).filter((code) => !isCompiled(index, code));
  });
  const requests = [];
  for (const inFile of inactive.filter(({ length }) => length > 0)) {
    // One unit stands for all that include a file.
    const spots = inFile.flatMap((code) => spotsAt(index, code).slice(0, 1));
    requests.push(
      ...requestsAt(index, spots).map((one) => ({ ...one, variant: { ...one.variant, isAlone: true as const } })),
    );
    await setImmediate();
    signal.throwIfAborted();
  }
  const varied = await withScreenedVariants(index.until(signal), requests);
  const errors = await syntaxErrorsIn(varied);
  const causeOf = (code: InactiveCode): Unbound | undefined => {
    if (varied.units.of(code.file).some((unit) => varied.units.offsetsOf(unit, code).length > 0))
      return errors.get(code.file)?.some((error) => !isBefore(error, code) && error.line <= code.lastLine)
        ? 'does-not-parse'
        : undefined;
    const [outcome] = spotsAt(index, code).map((spot) => index.variants.reaching(spot));
    return typeof outcome === 'string' ? outcome : 'no-setting';
  };
  return files.map((file, i) => {
    const inFile = inactive[i] ?? [];
    const unbound = inFile.flatMap((code) => {
      const cause = causeOf(code);
      return cause ? { ...code, cause } : [];
    });
    return { lines: index.files.lines(file).length, inVariants: linesOf(inFile) - linesOf(unbound), unbound };
  });
}

/** A file's share is stored for as long as the units that read it are preprocessed alike. */
export async function variantReachOf(index: Index, signal: AbortSignal): Promise<VariantReach> {
  const earlier = known.get(index.revision);
  if (earlier) return earlier;
  const files = [...new Set(preferCompiled(ownUnits(index)).flatMap((unit) => unit.files))];
  const keyFor = (file: string): string => keyOf('reach', file, ...index.units.of(file).map(({ scan }) => scan.key));
  const stored = files.map((file) => index.results.result<VariantReach>(keyFor(file)));
  const missing = files.filter((_, i) => !stored[i]);
  const all = stored.flatMap((one) => one ?? []);
  for (let start = 0; start < missing.length; start += FILES_AT_ONCE) {
    const some = missing.slice(start, start + FILES_AT_ONCE);
    const fresh = await reachesOf(index, some, signal);
    for (const [i, file] of some.entries()) index.results.saveResult(keyFor(file), fresh[i]);
    all.push(...fresh);
  }
  const reach = {
    lines: all.reduce((sum, { lines }) => sum + lines, 0),
    inVariants: all.reduce((sum, { inVariants }) => sum + inVariants, 0),
    unbound: all
      .flatMap(({ unbound }) => unbound)
      .sort((first, second) => second.lines - first.lines || byPlace(first, second)),
  };
  known.set(index.revision, reach);
  return reach;
}

export function linesOf(code: readonly InactiveCode[]): number {
  return code.reduce((sum, { lines }) => sum + lines, 0);
}
