// The line breakpoints that the adapter has. It takes each file's as one list, and one for each line.
import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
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
  isVerified: boolean;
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
    if (!this.isLoaded || (line.isVerified && !hasMoved)) return line;
    await this.remove(line);
    const why = this.names.has(file)
      ? 'the linker has left out a routine that nothing calls'
      : 'its unit has no debug information';
    throw new QueryError('not-compiled', `The program has no code for ${spotOf(code, wanted)}: ${why}.`);
  }

  async setFilter(line: Line, filter: Filter): Promise<void> {
    line.filter = filter;
    await this.update(line.wanted.file);
    if (line.isVerified) return;
    // It only saves time, so a debugger that does not understand it does without.
    line.filter = undefined;
    await this.update(line.wanted.file);
  }

  async remove(line: Line): Promise<void> {
    this.all.delete(line);
    await this.update(line.wanted.file);
  }

  isHit(line: Line, { reason, hitBreakpointIds }: StopEvent, { place }: Frame): boolean {
    if (hitBreakpointIds?.length && line.id !== undefined) return hitBreakpointIds.includes(line.id);
    return reason === 'breakpoint' && place?.file === line.place.file && place.line === line.place.line;
  }

  private async update(file: string): Promise<void> {
    const name = this.names.get(file);
    if (name) await this.send(file, name);
  }

  private async send(file: string, name: string): Promise<void> {
    const inFile = [...this.all].filter(({ wanted }) => wanted.file === file);
    const groups = [...groupBy(inFile, ({ wanted }) => String(wanted.line)).values()];
    const breakpoints = groups.map((group): Dap.SourceBreakpoint => {
      const { line } = (group[0] as Line).wanted;
      if (group.every(({ filter }) => !filter)) return { line };
      // Not `||`, as each filter may count its hits.
      return { line, condition: group.map(({ filter }) => `(${filter?.condition ?? 1})`).join('|') };
    });
    const answer = await this.adapter.connection.request('setBreakpoints', { source: { path: name }, breakpoints });
    for (const [at, group] of groups.entries()) {
      const { id, verified = false, line: actual, instructionReference: pc } = answer.breakpoints[at] ?? {};
      for (const line of group)
        Object.assign(line, { id, pc, isVerified: verified, place: { file, line: actual ?? line.wanted.line } });
    }
  }
}
