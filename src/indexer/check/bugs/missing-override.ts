// missing-override: a method repeats the header of an ancestor's virtual one, and says neither override nor reintroduce.

import type { Site } from '../../bind/bodies/values.ts';
import { isAccessible } from '../../bind/lookup/members.ts';
import { qualifiedName, type RoutineSymbol } from '../../bind/symbols/symbols.ts';
import { sameParameters } from '../../bind/types/compatibility.ts';
import { heritageOf } from '../../bind/types/heritage.ts';
import { signatureOf } from '../../bind/types/resolve-types.ts';
import { isClass } from '../../bind/types/types.ts';
import { resultsDiffer } from '../declarations/comparisons.ts';
import { methodsNamed } from '../declarations/overrides.ts';
import { reportBug } from './body.ts';

export function checkHiddenVirtual(method: RoutineSymbol, site: Site): void {
  const { owner, name, header } = method;
  const ancestor = owner && isClass(owner) && heritageOf(owner).ancestor;
  const isMeant = method.hasDirective('override') || method.hasDirective('reintroduce') || method.handlesMessage;
  if (!ancestor || isMeant || method.isNameless || method.typeParameters.length > 0) return;
  const signature = signatureOf(method);
  const namesakes = methodsNamed(ancestor, name.key);
  const nearest = namesakes.find((one) => sameParameters(signature, one.signature));
  if (!nearest || resultsDiffer(signature, nearest.signature)) return;
  // A class between the two has hidden it on purpose.
  const between = namesakes.slice(0, namesakes.indexOf(nearest)).map((one) => one.method);
  if (between.some((one) => one.hasDirective('reintroduce') && !one.hasDirective('overload'))) return;
  const base = nearest.method;
  const isAlike = base.isClass === method.isClass && base.routineKind === method.routineKind;
  if (!isAlike || !base.isVirtual || base.hasDirective('final') || !base.owner) return;
  if (!isAccessible(base, base.owner, owner, method.scope)) return;
  const unless = { within: { start: header.start, end: header.end + 1 }, words: ['override', 'reintroduce'] };
  reportBug(site, { where: name, unless }, 'hides-virtual', qualifiedName(base));
}
