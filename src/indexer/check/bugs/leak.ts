// leak: an object or a block of memory that is neither freed nor handed to another owner.

import { cached } from '../../../base/collections.ts';
import type { Bug } from '../../../base/messages/bugs.ts';
import type { VariableSymbol } from '../../bind/symbols/symbols.ts';
import { describeType } from '../../bind/types/describe.ts';
import { isClass, type Type } from '../../bind/types/types.ts';
import { foldName } from '../../language/names.ts';
import { lastKeyOf } from '../../syntax/children.ts';
import type { Expression, Name } from '../../syntax/tree.ts';
import { ZERO } from '../flow/conditions.ts';
import type { Step } from '../flow/graph.ts';
import { type Arrival, arrivalsOf, feasibleArrivalsOf } from '../flow/paths.ts';
import type { Access } from '../flow/steps.ts';
import { type Blame, type Body, isLoop, reportBug } from './body.ts';
import { descendsFrom, isOfLibrary } from './classes.ts';
import { letsGo, letsGoWithin, releases, unownedCreationOf } from './ownership.ts';

type State = 'unmade' | 'held' | 'gone';

function isAllocation(node: Expression, { meanings }: Body): boolean {
  const call = meanings.call(node);
  const isOfHeap = call?.intrinsic === 'new' || call?.intrinsic === 'getmem';
  return isOfHeap || (lastKeyOf(node) === 'allocmem' && isOfLibrary(call?.routine));
}

/** Whether the step gives the variable a value, and which. */
function assignmentIn(step: Step, key: string, body: Body): { value: Expression | undefined } | undefined {
  if (step.kind === 'declaration') return step.key === key ? step : undefined;
  if (step.kind === 'return') return body.result?.key === key ? step : undefined;
  if (step.kind !== 'access' || step.place.key !== key) return undefined;
  if (step.use.how === 'assigned') return step.use;
  const call = body.parents().get(step.node);
  return call?.kind === 'call' && call.args[0] === step.node && step.use.how === 'shared' && isAllocation(call, body)
    ? { value: call }
    : undefined;
}

/** A local, and the steps that end its hold on an object. */
interface Holder {
  key: string;
  name: string;
  releasing: readonly Access[];
  isRelease: (step: Step) => boolean;
  /** Whether an object that it still holds is lost at the step. */
  loses: (step: Step) => boolean;
}

function holderOf(key: string, name: string, body: Body): Holder {
  const accesses = body.accesses().get(key) ?? [];
  const releasing = accesses.filter((access) => !assignmentIn(access, key, body) && releases(access, body));
  const steps = new Set<Step>(releasing);
  const isResult = body.result?.key === key;
  const loses = (step: Step): boolean =>
    step.kind === 'thrown' || (step.kind === 'end' && !isResult) || assignmentIn(step, key, body) !== undefined;
  return { key, name, releasing, isRelease: (step) => steps.has(step), loses };
}

/** Those that some path loses, whatever its conditions. One pass serves all, as generated code can have thousands. */
function suspectsAmong(
  creations: ReadonlySet<Expression>,
  { key, isRelease, loses }: Holder,
  body: Body,
): Expression[] {
  type Held = Expression | 'nothing';
  const transfer = (held: Held, step: Step): Held | undefined => {
    if (step.kind === 'exception' || step.kind === 'no-arm') return undefined;
    const assignment = assignmentIn(step, key, body);
    if (assignment?.value && creations.has(assignment.value)) return assignment.value;
    return assignment || isRelease(step) ? 'nothing' : held;
  };
  const losses = arrivalsOf<Held>(body.graph(), 'nothing', transfer).filter(({ node }) => loses(node.step));
  const lost = new Set(losses.map(({ state }) => state));
  return [...creations].filter((creation) => lost.has(creation));
}

function checkCreation(creation: Expression, { key, name, releasing, isRelease, loses }: Holder, body: Body): void {
  const isInLaterLoop = ({ node }: Access): boolean =>
    [...body.around(node)].some((outer) => isLoop(outer) && outer.start > creation.start);
  // A loop that hands the object over is trusted to run.
  const loopsRun = releasing.some(isInLaterLoop);
  const transfer = (state: State, step: Step): State | undefined => {
    if (step.kind === 'exception' || step.kind === 'no-arm') return undefined;
    const assignment = assignmentIn(step, key, body);
    if (assignment?.value === creation) return 'held';
    if (state !== 'held') return state;
    const isNil = step.kind === 'assumption' && step.subject.key === key && `${step.ranges}` === `${ZERO}`;
    if (isNil || (step.kind === 'empty-loop' && loopsRun)) return undefined;
    return assignment || isRelease(step) ? 'gone' : state;
  };
  const isLost = ({ node, state }: Arrival<State>): boolean => state === 'held' && loses(node.step);
  const lost = feasibleArrivalsOf<State>(body.graph(), 'unmade', transfer, isLost).filter(isLost);
  if (lost.length === 0) return;
  const atReleases = arrivalsOf<State>(body.graph(), 'unmade', transfer).filter(({ node }) => isRelease(node.step));
  const reached = new Set(atReleases.filter(({ state }) => state === 'held').map(({ node }) => node));
  // Where the object may not exist, the condition around its release probably asks whether it does.
  if (atReleases.some(({ node, state }) => state === 'unmade' && reached.has(node))) return;
  const isFreedLater = body.result?.key === key || releasing.some(({ node }) => node.start > creation.start);
  const atEnd = isFreedLater ? 'not-always-freed' : 'never-freed';
  const code = lost.some(({ node }) => !assignmentIn(node.step, key, body)) ? atEnd : 'lost-by-assignment';
  body.report(body.blame(creation, foldName(name)), code, name);
}

/** Whether code that the body's own paths do not show may change the variable or free its object. */
function isShared(key: string, body: Body): boolean {
  const isAddressed = ({ node }: Access): boolean =>
    [...body.around(node)].some((one) => one.kind === 'unary' && one.operator === '@');
  const isChangedBy = (inner: Body): boolean =>
    (inner.accesses().get(key) ?? []).some((access) => access.use.how === 'assigned' || releases(access, inner));
  return body.isAliased(key) || body.inner.some(isChangedBy) || (body.accesses().get(key) ?? []).some(isAddressed);
}

/** The local or the result that a step assigns, with its type. */
function localIn(step: Step, body: Body): { key: string; name: Name; type: Type | undefined } | undefined {
  const { meanings } = body;
  if (step.kind === 'access' && (body.owns(step.place) || body.result?.key === step.place.key))
    return { key: step.place.key, name: step.place.name, type: meanings.type(step.node) };
  if (step.kind !== 'declaration' || !step.value) return undefined;
  const statement = body.parents().get(step.value);
  const written = statement?.kind === 'inlineVar' && statement.type;
  return {
    key: step.key,
    name: step.name,
    type: written ? meanings.table.types.get(written) : meanings.type(step.value),
  };
}

/** The objects that locals hold. */
export function checkLeaks(body: Body): void {
  const locals = new Map<string, { name: string; creations: Set<Expression> }>();
  for (const { step } of body.graph().nodes) {
    const local = localIn(step, body);
    const value = local && assignmentIn(step, local.key, body)?.value;
    if (!value || !local.type || !(isClass(local.type) || local.type.kind === 'pointer')) continue;
    // A timer has to outlive the routine that starts it.
    if (descendsFrom(local.type, 'ttimer')) continue;
    if (unownedCreationOf(value, body) || isAllocation(value, body))
      cached(locals, local.key, () => ({ name: local.name.text, creations: new Set() })).creations.add(value);
  }
  for (const [key, { name, creations }] of locals) {
    if (isShared(key, body)) continue;
    const holder = holderOf(key, name, body);
    for (const creation of suspectsAmong(creations, holder, body)) checkCreation(creation, holder, body);
  }
}

/** Whether an object that no variable holds is lost where it stands. */
function isDropped(node: Expression, type: Type, body: Body): boolean {
  const parent = body.parents().get(node);
  if (parent?.kind === 'with') return !letsGoWithin(parent.body, type, body);
  if (parent?.kind === 'member') {
    const outer = body.parents().get(parent);
    return isOnlyAsked(outer?.kind === 'call' && outer.callee === parent ? outer : parent, body);
  }
  // A constructor of the user's that stands alone is called for what it does, such as to register its object.
  return parent?.kind === 'expression' && isOfLibrary(body.meanings.call(node)?.routine);
}

/** The objects that no variable holds. An exception is left to missing-raise. */
export function checkUnheldObjects(body: Body): void {
  for (const node of [...body.nodesOf('call'), ...body.nodesOf('member')]) {
    const type = unownedCreationOf(node, body);
    if (type && !descendsFrom(type, 'exception') && isDropped(node, type, body))
      body.report(body.blame(node, 'free', 'release'), 'never-freed', `a ${describeType(type)}`);
  }
}

/** Whether a member of a new object gives nothing that could lead back to it. */
function isOnlyAsked(use: Expression, body: Body): boolean {
  const object = use.kind === 'call' ? use.callee : use;
  const { kind } = body.meanings.type(use);
  if (object.kind !== 'member' || ['struct', 'unknown', 'pointer', 'procedural'].includes(kind)) return false;
  return !letsGo(use, body.meanings.type(object.object), body);
}

/** The objects that fields hold, judged at the end of their unit. */
export class FieldLeaks {
  private readonly created = new Map<VariableSymbol, { site: Body['site']; blame: Blame }>();
  private readonly released = new Set<unknown>();

  note(body: Body): void {
    const isConstructor = body.routine?.routineKind === 'constructor' && !body.routine.isClass;
    const isSetUp = isConstructor || /^(formcreate|afterconstruction)$/.test(body.routine?.name.key ?? '');
    for (const access of [...body.accesses().values()].flat()) {
      const { place, use, node } = access;
      const { symbol } = place;
      if (symbol.kind !== 'field' || symbol.isClass || symbol.module.unitSymbol !== body.module.unitSymbol) continue;
      if (releases(access, body) && !isLent(access, body)) this.released.add(symbol);
      const value = isSetUp && use.how === 'assigned' && place.key === symbol.id ? use.value : undefined;
      if (!value || !isClass(body.meanings.type(node)) || !unownedCreationOf(value, body)) continue;
      const unless: Bug['unless'] = {
        within: symbol.visibility.endsWith('private') ? 'unit' : 'users',
        words: [symbol.name.key],
      };
      this.created.set(symbol, { site: body.site, blame: { where: value, unless } });
    }
  }

  report(): void {
    for (const [field, { site, blame }] of this.created)
      if (!this.released.has(field)) reportBug(site, blame, 'never-freed', field.name.text);
  }
}

/** A getter's `Result := FList` lends the object. */
function isLent({ node }: Access, body: Body): boolean {
  const parent = body.parents().get(node);
  const isReturned = parent?.kind === 'assign' && body.meanings.place(parent.target)?.key === body.result?.key;
  return isReturned && body.result !== undefined && isClass(body.result.type) && body.statements.length === 1;
}
