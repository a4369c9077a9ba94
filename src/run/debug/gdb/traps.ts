// Breakpoints on the way that an exception takes. On x86-64 outside Windows, each `try` of Free Pascal's calls `setjmp`, and
// an exception gets there by `longjmp`.
import type { Frame, Passage, Trap } from '../model.ts';
import type { Memory } from '../values/memory.ts';
import type { Bridge } from './bridge.ts';

/** It is called in place of `longjmp` if no `try` is left. */
const UNHANDLED = 'SYSTEM_$$_DOUNHANDLEDEXCEPTION';
/** At the start of `longjmp`: the stack pointer that it is going to restore. */
const TARGET_SP = '((unsigned long long*)$rdi)[6]';
const SP = '(unsigned long long)$sp';
const CALL = { opcode: 0xe8, length: 5 };

export class Traps {
  constructor(
    private readonly bridge: Bridge,
    private readonly memory: Memory,
  ) {}

  /** Undefined if the program lacks a routine that is needed. */
  async set(frame: Frame, passage: Passage): Promise<Trap | undefined> {
    const { bridge } = this;
    const sp = await bridge.number(SP, frame);
    const places = sp === undefined ? [] : await this.placesOf(frame, passage, sp);
    if (places.length === 0 || places.some(([address]) => address === undefined)) return undefined;
    const ids: number[] = [];
    for (const [address, test] of places)
      ids.push(
        await bridge.ask('trap', { address: String(address), condition: `$_gthread==${frame.thread}&&${test}` }),
      );
    return {
      isHit: ({ threadId, hitBreakpointIds = [] }) =>
        threadId === frame.thread && hitBreakpointIds.some((id) => ids.includes(id)),
      remove: async () => void (await bridge.ask('delete', { ids })),
    };
  }

  private async placesOf(
    frame: Frame,
    passage: Passage,
    sp: bigint,
  ): Promise<[address: bigint | undefined, test: string][]> {
    if (passage === 'return') return frame.pc ? [[BigInt(frame.pc), `${SP}>=${sp}ULL`]] : [];
    if (passage === 'escape')
      return [
        [await this.addressOf('FPC_LONGJMP'), `${TARGET_SP}>=${sp}ULL`],
        [await this.addressOf(UNHANDLED), '1'],
      ];
    // `setjmp` gives 0 when the `try` is entered.
    return (await this.afterCalls(frame, 'FPC_SETJMP')).map((address) => [address, `$eax!=0&&${SP}>=${sp}ULL`]);
  }

  private addressOf(routine: string): Promise<bigint | undefined> {
    return this.bridge.number(`(unsigned long long)&'${routine}'`);
  }

  /** Where the frame's routine goes on after each of its calls of another. */
  private async afterCalls(frame: Frame, routine: string): Promise<bigint[]> {
    const target = await this.addressOf(routine);
    const [start = 0n, end = 0n] = (await this.bridge.ask('bounds', {}, frame)).map(BigInt);
    const code = await this.memory.bytes(start, Number(end - start));
    return [...code.keys()].flatMap((at) => {
      const next = start + BigInt(at + CALL.length);
      return code[at] === CALL.opcode && next <= end && next + BigInt(code.readInt32LE(at + 1)) === target ? next : [];
    });
  }
}
