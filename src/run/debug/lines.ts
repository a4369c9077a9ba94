// The line breakpoints that the adapter has. It takes each file's as one list, and one for each line.
import { groupBy } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import type { Adapter } from './adapter.ts';
import type { Filter, Frame, Place, StopEvent } from './model.ts';
import { spotOf } from './places.ts';

export interface Line {
  /** As it was asked for. */
  readonly wanted: Place;
  /** Where the debugger has put it. */
  place: Place;
  filter?: Filter | undefined;
  /** The adapter's. */
  id?: number | undefined;
  pc?: string | undefined;
  /** The address of a `while` loop's test, if the breakpoint is there. */
  loopTest?: string | undefined;
  isVerified: boolean;
}

/** Those on one line, which the adapter takes as one. */
type Group = [Line, ...Line[]];

function groupsOf(lines: readonly Line[]): Group[] {
  return [...groupBy(lines, ({ wanted }) => `${wanted.line}:${wanted.file}`).values()] as Group[];
}

function conditionOf(group: Group): { condition?: string } {
  if (group.every(({ filter }) => !filter)) return {};
  // Not `||`, as each filter may count its hits.
  return { condition: group.map(({ filter }) => `(${filter?.condition ?? 1})`).join('|') };
}

export class Lines {
  /** An adapter can judge a breakpoint only once it has loaded the program. */
  isLoaded = false;
  private readonly all = new Set<Line>();
  /** By file: the name that the adapter knows it by. */
  private readonly names = new Map<string, string>();

  constructor(private readonly adapter: Adapter) {}

  /** Throws QueryError where the program has no code for it. */
  async add(wanted: Place): Promise<Line> {
    const { code } = this.adapter;
    const { file } = wanted;
    const line: Line = { wanted, place: wanted, isVerified: false };
    this.all.add(line);
    const known = this.names.get(file);
    for (const name of known ? [known] : code.namesOf(file)) {
      await this.send(file, name);
      if (line.isVerified || !this.isLoaded) this.names.set(file, name);
      if (this.names.has(file)) break;
      await this.adapter.connection.request('setBreakpoints', { source: { path: name }, breakpoints: [] });
    }
    // A debugger takes the next line that has code, even in another routine.
    const hasMoved = code.holderAt(line.place) !== code.holderAt(wanted);
    if (!this.isLoaded) return line;
    if (line.isVerified && !hasMoved) return this.withLoopTest(line);
    await this.remove(line);
    const why = this.names.has(file)
      ? 'the linker has left out a routine that nothing calls'
      : 'its unit has no debug information';
    throw new QueryError('not-compiled', `The program has no code for ${spotOf(code, wanted)}: ${why}.`);
  }

  /** A `while` line starts with a jump to its test, after the body. A debugger would stop only there, before the loop. */
  private async withLoopTest(line: Line): Promise<Line> {
    const { code, connection } = this.adapter;
    const { pc, place } = line;
    // A generic has one address for each specialization.
    const canMove = connection.capabilities.supportsInstructionBreakpoints && !code.isInGeneric(place);
    if (!pc || !canMove || !/^while\b/i.test(code.compiledLine(place) ?? '')) return line;
    const body = await connection.request('disassemble', { memoryReference: pc, instructionCount: 1 });
    line.loopTest = /^(?:jmpq?|b)\s+(0x[\da-f]+)/.exec(body?.instructions[0]?.instruction ?? '')?.[1];
    if (line.loopTest) await this.update(line);
    return line;
  }

  async setFilter(line: Line, filter: Filter): Promise<void> {
    line.filter = filter;
    await this.update(line);
    if (line.isVerified) return;
    // It only saves time, so a debugger that does not understand it does without.
    line.filter = undefined;
    await this.update(line);
  }

  async remove(line: Line): Promise<void> {
    this.all.delete(line);
    await this.update(line);
  }

  isHit(line: Line, { reason, hitBreakpointIds }: StopEvent, { place }: Frame): boolean {
    if (hitBreakpointIds?.length && line.id !== undefined) return hitBreakpointIds.includes(line.id);
    return reason === 'breakpoint' && place?.file === line.place.file && place.line === line.place.line;
  }

  private async update({ wanted: { file }, loopTest }: Line): Promise<void> {
    const name = this.names.get(file);
    if (name) await this.send(file, name);
    if (!loopTest) return;
    const groups = groupsOf([...this.all].filter((line) => line.loopTest));
    const breakpoints = groups.map((group) => ({
      instructionReference: group[0].loopTest ?? '',
      ...conditionOf(group),
    }));
    const answer = await this.adapter.connection.request('setInstructionBreakpoints', { breakpoints });
    for (const [at, group] of groups.entries()) {
      const { id, verified = false } = answer.breakpoints[at] ?? {};
      for (const line of group) Object.assign(line, { id, isVerified: verified });
    }
  }

  private async send(file: string, name: string): Promise<void> {
    const groups = groupsOf([...this.all].filter(({ wanted, loopTest }) => wanted.file === file && !loopTest));
    const breakpoints = groups.map((group) => ({ line: group[0].wanted.line, ...conditionOf(group) }));
    const answer = await this.adapter.connection.request('setBreakpoints', { source: { path: name }, breakpoints });
    for (const [at, group] of groups.entries()) {
      const { id, verified = false, line: actual, instructionReference: pc } = answer.breakpoints[at] ?? {};
      for (const line of group)
        Object.assign(line, { id, pc, isVerified: verified, place: { file, line: actual ?? line.wanted.line } });
    }
  }
}
