// The steps out of one routine: each call, with each thing that it may run.
import { cached, distinctBy } from '../../base/collections.ts';
import { placeKey, placeOf } from '../../base/location.ts';
import { type Index, isInterface, isUnboundId, type PascalSymbol, signatureOf, type Use } from '../../indexer/index.ts';
import { typeBehind } from '../targets/declarations.ts';
import { spellingOf } from '../targets/position.ts';
import { type Target, targetOf, targetWithId } from '../targets/target.ts';
import { BodyReader, type Call } from '../uses/bodies.ts';
import { receiverOf } from '../uses/callers.ts';
import { inFileOrder, isFirm } from '../uses/mentions.ts';
import { handlersInForms } from './form-handlers.ts';
import { eventsFiredBy, handlersOfComponent, lifetimeMethodsOf } from './library.ts';
import { type Frame, keyOfFrame, type Runnable, type Step, type StepWay } from './model.ts';
import type { Reach } from './reach.ts';
import { takesRoutines, Values } from './values.ts';

export interface Exits {
  steps: Step[];
  /** The calls of procedural values for which no routine was found. */
  unset: Use[];
  /** The names that are not bound, and may be calls. */
  unbound: Use[];
}

function mayHold(holder: PascalSymbol, routine: PascalSymbol): boolean {
  const type = typeBehind(holder);
  if (routine.kind !== 'routine' || type?.kind !== 'procedural') return true;
  return type.signature().parameters.length === signatureOf(routine).parameters.length;
}

export class StepFinder {
  readonly values: Values;
  readonly reader: BodyReader;
  private readonly calls = new Map<string, Promise<Call[]>>();

  constructor(
    private readonly index: Index,
    private readonly reach: Reach,
  ) {
    this.reader = new BodyReader(index, (id) => reach.instancesOf(id));
    this.values = new Values(index, this.reader, reach);
  }

  /** `goal` is given for the last call of a chain. Calls that cannot run it are then not worked out. */
  async exitsOf(from: Frame, goal?: PascalSymbol): Promise<Exits> {
    const { index, values } = this;
    const { target, anonymous } = from;
    const isInside = (use: Use): boolean => !anonymous || values.code(anonymous.at.file).holds(anonymous.range, use);
    const uses = (await this.reader.usesIn(target)).filter(isInside);
    const all =
      goal === undefined
        ? cached(this.calls, target.id, () => this.reader.callsIn(target))
        : this.reader.callsIn(target, ({ name }) => name.key === goal.name.key);
    const calls = (await all).filter(({ use }) => isInside(use));
    const firmSpots = new Set(uses.filter(isFirm).map(placeKey));
    const unbound = uses.filter(
      (use) => isUnboundId(use.target) && ['call', 'read'].includes(use.role) && !firmSpots.has(placeKey(use)),
    );
    const exits: Exits = { steps: [], unset: [], unbound };
    const add = (use: Use, way: StepWay | undefined, found: readonly Frame[]): void => {
      // A library is only assumed to call what it is given, and to fire the event that is named after a method.
      const isAssumed = (way === 'callback' || way === 'library') && isFirm(use);
      for (const to of found)
        exits.steps.push({ from, to, use, way, certainty: isAssumed ? 'assumed' : use.certainty });
    };
    for (const call of calls) {
      const { use, callee } = call;
      if (callee) for (const [way, frames] of this.namedBy(call, callee, from)) add(use, way, frames);
      if (callee && callee.symbol.kind !== 'routine' && (!goal || mayHold(callee.symbol, goal))) {
        const held = (await values.calledAt(use, callee, from)).map((one) => this.entering(one, use, from));
        add(use, 'event', held);
        if (held.length === 0) exits.unset.push(use);
      }
      if (!callee || (callee.symbol.kind === 'routine' && !this.reach.enters(callee) && takesRoutines(callee.symbol))) {
        // Its own anonymous methods are part of its body already.
        const isOther = (one: Runnable): boolean => one.anonymous === undefined || one.target.id !== target.id;
        add(use, 'callback', (await values.passedBy(use, callee?.symbol, from)).filter(isOther));
      }
      if (callee?.symbol.kind === 'routine' && !this.reach.enters(callee) && !use.implicit)
        add(use, 'library', await this.firedBy(use, callee.symbol.name.key, uses));
    }
    for (const use of unbound.filter(({ implicit }) => !implicit))
      add(use, 'library', await this.firedBy(use, spellingOf(index, use).toLowerCase(), uses));
    for (const use of uses.filter(({ role }) => role === 'creation' || role === 'destruction')) {
      const made = targetWithId(index, use.target, use.unit);
      const type = made && this.reach.enters(made) ? typeBehind(made.symbol) : undefined;
      if (type)
        add(use, use.role === 'creation' ? 'library' : 'destruction', await lifetimeMethodsOf(index, use, type));
      if (type && use.role === 'creation') add(use, 'library', handlersInForms(index, type, ['oncreate']));
    }
    const placed = exits.steps.map((step) => ({ ...placeOf(step.use), step }));
    const steps = inFileOrder(index, placed).map(({ step }) => step);
    return { ...exits, steps: distinctBy(steps, ({ use, to }) => `${placeKey(use)} ${keyOfFrame(to)}`) };
  }

  private entering(runnable: Runnable, use: Use, caller: Frame): Frame {
    const passes = !runnable.anonymous && takesRoutines(runnable.target.symbol);
    return passes ? { ...runnable, call: { use, caller } } : runnable;
  }

  /** What the call is bound to, and what dispatch may run in its place. */
  private namedBy({ use, mayRun }: Call, callee: Target, from: Frame): [StepWay | undefined, Frame[]][] {
    const frameOf = (target: Target): Frame => this.entering({ target }, use, from);
    const owner = 'owner' in callee.symbol ? callee.symbol.owner : undefined;
    const others = mayRun.filter(({ kind }) => kind === 'routine').map((one) => frameOf(targetOf(this.index, one)));
    return [
      [use.way === 'accessor' ? 'property' : undefined, [frameOf(callee)]],
      [
        owner && isInterface(owner) ? 'interface' : 'virtual',
        others.filter(({ target }) => target.unit.origin !== 'own' || this.reach.enters(target)),
      ],
    ];
  }

  /** The handlers that a library's method of this name fires, on a component or on a form. */
  private async firedBy(use: Use, key: string, uses: readonly Use[]): Promise<Runnable[]> {
    const { index, values } = this;
    // An event of a class without source is called under its own name.
    const events = [key, ...eventsFiredBy(key)];
    const component = await values.componentOf(use);
    if (component) return handlersOfComponent(index, values, component, events);
    const code = values.code(use.file);
    const [first] = key === 'createform' ? code.argumentsAt(use) : [];
    const named = first && uses.findLast((one) => one.role === 'type' && code.holds(first, one));
    const created = named && targetWithId(index, named.target, named.unit);
    const type = created ? typeBehind(created.symbol) : receiverOf(index, use);
    return type && key !== 'create' ? handlersInForms(index, type, events) : [];
  }
}
