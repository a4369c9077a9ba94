// The caller's breakpoints: on lines, on exceptions' classes and on variables, each with its condition and its count.
import { sameName } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import { type Formula, foldName } from '../../indexer/index.ts';
import type { Adapter } from './adapter.ts';
import { formulaFrom, isRecoverable, withSubject } from './formulas.ts';
import type { Line, Lines } from './lines.ts';
import type { Backend, Frame, Place, Raised, Stack, StopEvent, Watch } from './model.ts';
import { mayBeInlined, placeOfLine, placesOfSymbol, spotOf } from './places.ts';
import type { BreakpointFact, Reason } from './report.ts';

export interface BreakpointRequest {
  file?: string | undefined;
  line?: number | undefined;
  symbol?: string | undefined;
  watch?: string | undefined;
  condition?: string | undefined;
  hits?: number | undefined;
}

interface Breakpoint {
  id: number;
  /** The variable or the class, as it was written. */
  name?: string | undefined;
  line?: Line;
  classKey?: string;
  watched?: { watch: Watch; last: string | undefined };
  condition: Formula | undefined;
  hits: number | undefined;
  count: number;
}

/** The processor has no more registers for them. */
const MAX_WATCHES = 4;

/** Throws QueryError for what is wrong whatever the program is. */
export function checkRequest({ file, line, symbol, watch, condition }: BreakpointRequest): void {
  const ways = [line, symbol, watch].filter((each) => each !== undefined);
  if (ways.length !== 1 || (line !== undefined && file === undefined))
    throw new QueryError(
      'bad-argument',
      'A breakpoint is {file, line}, {symbol} or {watch}, with condition and hits if you like.',
    );
  for (const written of [watch, condition]) if (written !== undefined) formulaFrom(written);
}

export class Breakpoints {
  /** Warnings for the next answer: a breakpoint may never be hit, or a watch has ended. */
  readonly notes: string[] = [];
  private all: Breakpoint[] = [];
  private lastId = 0;
  /** The watches that were hit inside a library routine, which may be half way through its change. */
  private readonly touched = new Set<Breakpoint>();

  constructor(
    private readonly adapter: Adapter,
    private readonly backend: Backend,
    private readonly lines: Lines,
  ) {}

  get facts(): BreakpointFact[] {
    return this.all.map(({ id, name, line, watched, condition, hits }) => ({
      id,
      name,
      hits,
      place: line?.place,
      isWatch: watched !== undefined,
      isPending: line?.isVerified === false,
      condition: condition?.text,
    }));
  }

  get isWatchPending(): boolean {
    return this.touched.size > 0;
  }

  /** All or none. One that is there already is replaced. Throws QueryError. */
  async add(requests: readonly BreakpointRequest[], stack: Stack | undefined): Promise<void> {
    const added: Breakpoint[] = [];
    try {
      for (const request of requests) await this.make(request, stack, added);
    } catch (error) {
      if (isRecoverable(error)) await this.drop(added);
      throw error;
    }
    const isSame = (one: Breakpoint, other: Breakpoint): boolean =>
      one.line
        ? one.line.place.file === other.line?.place.file && one.line.place.line === other.line.place.line
        : sameName(one.name ?? '', other.name ?? '');
    await this.drop(this.all.filter((old) => added.some((each) => isSame(each, old))));
    this.all.push(...added.map((each) => Object.assign(each, { id: ++this.lastId })));
  }

  private async targetOf({ file, line, symbol }: BreakpointRequest): Promise<Place[] | { classKey: string }> {
    const { code } = this.adapter;
    return symbol === undefined ? [placeOfLine(code, file ?? '', line ?? 0)] : placesOfSymbol(code, symbol, file);
  }

  private async make(request: BreakpointRequest, stack: Stack | undefined, added: Breakpoint[]): Promise<void> {
    const { backend, lines } = this;
    const { code } = this.adapter;
    const { hits, watch: variable } = request;
    const condition = request.condition === undefined ? undefined : formulaFrom(request.condition);
    const common = { id: 0, condition, hits, count: 0 };
    const checked = <T>(work: Promise<T>): Promise<T> =>
      withSubject(`The condition ${condition?.text} cannot be used`, work);
    if (variable !== undefined) {
      if (!stack)
        throw new QueryError(
          'bad-argument',
          'This debugger can watch a variable only from a stop. Stop first, then use break.',
        );
      if ([...this.all, ...added].filter(({ watched }) => watched).length >= MAX_WATCHES)
        throw new QueryError('past-limit', `At most ${MAX_WATCHES} variables can be watched. Remove one.`);
      if (condition) await checked(backend.holds(condition, stack));
      const watch = await withSubject(`${variable} cannot be watched`, backend.watch(formulaFrom(variable), stack));
      added.push({ ...common, name: variable, watched: { watch, last: await watch.read(stack[0].thread) } });
      return;
    }
    const target = await this.targetOf(request);
    if ('classKey' in target) added.push({ ...common, ...target, name: request.symbol });
    for (const place of Array.isArray(target) ? target : []) {
      const line = await lines.add(place);
      added.push({ ...common, line });
      code.adopt(place.file);
      if (mayBeInlined(code, place))
        this.notes.push(
          `${spotOf(code, place)} is in an inline routine, and is not hit where that was inlined. Stop in its caller.`,
        );
      if ((condition ?? hits) && /^for\b.*\bdo(\s+begin)?$/i.test(code.compiledLine(line.place) ?? ''))
        this.notes.push(`${spotOf(code, place)} is hit once, before its loop. For each round, use a line of the body.`);
      const filter = (condition ?? hits) && (await checked(backend.filterOf(condition, hits, line.place, line.pc)));
      if (filter) await lines.setFilter(line, filter);
    }
  }

  /** By number, or as they were set; `true` is all. Throws QueryError. */
  async remove(wanted: true | readonly (number | BreakpointRequest)[]): Promise<void> {
    const found: Breakpoint[] = wanted === true ? [...this.all] : [];
    for (const each of wanted === true ? [] : wanted) {
      const target = typeof each === 'number' || each.watch !== undefined ? undefined : await this.targetOf(each);
      const isAt = ({ file, line }: Place): boolean =>
        Array.isArray(target) && target.some((place) => place.file === file && place.line === line);
      const matching = this.all.filter(({ id, line, classKey, name = '', watched }) => {
        if (typeof each === 'number') return id === each;
        if (line) return isAt(line.wanted) || isAt(line.place);
        return watched
          ? sameName(name, each.watch ?? '')
          : target && 'classKey' in target && target.classKey === classKey;
      });
      if (matching.length === 0) {
        const known = this.all.map(
          ({ id, line, name }) => `${id} ${line ? spotOf(this.adapter.code, line.place) : name}`,
        );
        throw new QueryError('not-found', `There is no such breakpoint. Set: ${known.join(', ') || 'none'}.`);
      }
      found.push(...matching);
    }
    await this.drop([...new Set(found)]);
  }

  private async drop(dropped: readonly Breakpoint[]): Promise<void> {
    this.all = this.all.filter((each) => !dropped.includes(each));
    for (const each of dropped) {
      this.touched.delete(each);
      await (each.line ? this.lines.remove(each.line) : each.watched?.watch.remove());
    }
  }

  /** After the caller has set a variable, which is no change of the program's. */
  async readWatches(thread: number): Promise<void> {
    for (const { watched } of this.all) if (watched) watched.last = await watched.watch.read(thread);
  }

  /** `reason` if the breakpoint's condition and count are met. A condition that fails stops the program too. */
  private async ifMet(
    breakpoint: Breakpoint,
    stack: () => Promise<Stack>,
    reason: Reason,
  ): Promise<Reason | undefined> {
    const { id, condition, hits = 1, line } = breakpoint;
    try {
      if (condition && !(await this.backend.holds(condition, await stack()))) return undefined;
    } catch (error) {
      if (!isRecoverable(error)) throw error;
      return { kind: 'failed-condition', id, message: error.message };
    }
    breakpoint.count = (await line?.filter?.hits?.()) ?? breakpoint.count + 1;
    return breakpoint.count >= hits ? reason : undefined;
  }

  /** Whether one of them is the cause of the stop, even if it then lets the program pass. */
  explain(event: StopEvent, top: Frame): boolean {
    return this.all.some(({ line, watched }) =>
      line ? this.lines.isHit(line, event, top) : watched?.watch.isHit(event),
    );
  }

  async atLine(event: StopEvent, top: Frame, stack: () => Promise<Stack>): Promise<Reason | undefined> {
    for (const each of this.all.filter(({ line }) => line && this.lines.isHit(line, event, top))) {
      const reason = await this.ifMet(each, stack, { kind: 'breakpoint', id: each.id });
      if (reason) return reason;
    }
    return undefined;
  }

  async atException({ classes, message }: Raised, stack: () => Promise<Stack>): Promise<Reason | undefined> {
    for (const each of this.all.filter(({ classKey }) => classes.some((name) => foldName(name) === classKey))) {
      const reason = await this.ifMet(each, stack, { kind: 'exception', className: classes[0] ?? '', message });
      if (reason) return reason;
    }
    return undefined;
  }

  /** With `mayWait`, a hit in a library routine is judged when that has returned. */
  async atWatch(
    event: StopEvent,
    top: Frame,
    mayWait: boolean,
    stack: () => Promise<Stack>,
  ): Promise<Reason | undefined> {
    for (const each of this.all) if (each.watched?.watch.isHit(event)) this.touched.add(each);
    if (mayWait && !top.isOwn) return undefined;
    for (const each of this.touched) {
      this.touched.delete(each);
      const { id, name = '', watched } = each;
      const [before = '', now] = [watched?.last, await watched?.watch.read(top.thread)];
      if (now === undefined) {
        this.notes.push(`The watch on ${name} has ended, as its routine has returned.`);
        await this.drop([each]);
      }
      if (!watched || now === undefined || now === before) continue;
      watched.last = now;
      const writtenAt = await this.backend.lineBefore?.(top);
      const reason = await this.ifMet(each, stack, { kind: 'watch', id, name, before, now, writtenAt });
      if (reason) return reason;
    }
    return undefined;
  }
}
