// Free Pascal's exceptions as gdb sees them: a call of the run-time library, or a signal before it becomes one.
import type { Frame, Raised } from '../model.ts';
import type { Program } from '../values/program.ts';
import { hex, stringType } from '../values/types.ts';
import type { Bridge } from './bridge.ts';

export const RAISE = 'fpc_raiseexception';
/** A program without SysUtils raises nothing, and ends here with a number. */
export const RUNTIME_ERROR = 'FPC_BREAK_ERROR';

type Fault = [classes: string, message: string];

const ACCESS_VIOLATION: Fault = ['EAccessViolation EExternal', 'Access violation'];
const DIVISION: Fault = ['EDivByZero EIntError EExternal', 'Division by zero'];
const INVALID_OPERATION: Fault = ['EInvalidOp EMathError EExternal', 'Invalid floating point operation'];
/** By `si_code`. */
const ARITHMETIC: Record<number, Fault> = {
  1: DIVISION,
  2: ['EIntOverflow EIntError EExternal', 'Arithmetic overflow'],
  3: ['EZeroDivide EMathError EExternal', 'Floating point division by zero'],
  4: ['EOverflow EMathError EExternal', 'Floating point overflow'],
  5: ['EUnderflow EMathError EExternal', 'Floating point underflow'],
};
const RUNTIME_ERRORS: Record<number, string> = {
  2: 'File not found',
  106: 'Invalid numeric format',
  200: 'Division by zero',
  201: 'Range check error',
  202: 'Stack overflow',
  204: 'Invalid pointer operation',
  210: 'Object not initialized',
  211: 'Call to abstract method',
  215: 'Arithmetic overflow',
  219: 'Invalid type cast',
  227: 'Assertion failed',
};
/** An access this near to zero comes from nil, and one this near to the stack pointer from the stack's end. */
const NEAR = 65_536n;

/** The register of a routine's first argument. */
function firstArgument(architecture: string): string {
  if (architecture.includes('x86-64')) return process.platform === 'win32' ? '$rcx' : '$rdi';
  return architecture.startsWith('i386') ? '$eax' : architecture.startsWith('aarch64') ? '$x0' : '$r0';
}

export class Exceptions {
  architecture = '';
  /** By thread and handler: the exception that it took last. */
  private readonly caught = new Map<string, bigint>();
  /** By thread: a signal that the run-time library is about to raise as an exception, with the handler that will take it. */
  private readonly signalled = new Map<number, { handler?: string }>();

  constructor(
    private readonly bridge: Bridge,
    private readonly program: Program,
  ) {}

  caughtAt(thread: number, handler: string): bigint | undefined {
    return this.caught.get(`${thread} ${handler}`);
  }

  /** Undefined for a signal that is no fault. */
  async ofSignal(top: Frame): Promise<Raised | undefined> {
    const { name, code, address, sp } = await this.bridge.ask('signal', {}, top);
    if (name === null || name === 'SIGINT' || name === 'SIGSTOP') return undefined;
    const isAccess = name === 'SIGSEGV' || name === 'SIGBUS';
    if (!isAccess && name !== 'SIGFPE')
      return { classes: [name], message: 'the program got this signal', isFatal: true };
    const [classes, text] = isAccess ? ACCESS_VIOLATION : (ARITHMETIC[code ?? 1] ?? INVALID_OPERATION);
    // Only a fault of paging tells its address.
    const at = isAccess && address !== null && (code === 1 || code === 2) ? BigInt(address) : undefined;
    const isOverflow = at !== undefined && at > BigInt(sp) - NEAR && at < BigInt(sp) + NEAR;
    const cause =
      at === undefined
        ? ''
        : ` at address ${hex(at)}${at < NEAR ? ' (through nil, or a freed object)' : isOverflow ? ' (stack overflow)' : ''}`;
    const pending: { handler?: string } = {};
    this.signalled.set(top.thread, pending);
    const takenAt = (handler: string): void => {
      pending.handler = handler;
    };
    return {
      classes: [...classes.split(' '), 'Exception', 'TObject'],
      message: text + cause,
      isFatal: isOverflow,
      takenAt,
    };
  }

  /** At the first instruction of RAISE or RUNTIME_ERROR. */
  async ofCall(routine: string, top: Frame): Promise<Raised | 'reported'> {
    const { classes, memory } = this.program;
    const argument = (await this.bridge.number(`(unsigned long long)${firstArgument(this.architecture)}`, top)) ?? 0n;
    const address = BigInt.asUintN(memory.pointerSize * 8, argument);
    const takenAt = (handler: string): void => void this.caught.set(`${top.thread} ${handler}`, address);
    const signalled = this.signalled.get(top.thread);
    if (this.signalled.delete(top.thread)) {
      if (signalled?.handler) takenAt(signalled.handler);
      return 'reported';
    }
    const number = Number(BigInt.asUintN(16, argument));
    if (routine === RUNTIME_ERROR)
      return { classes: [`Runtime error ${number}`], message: RUNTIME_ERRORS[number] ?? '', isFatal: true };
    const names = (await classes.instanceAt(address))?.lineage.map(({ name }) => name) ?? ['An invalid object'];
    const field = { type: stringType(1, memory.pointerSize), address: address + BigInt(memory.pointerSize) };
    return { classes: names, message: names.includes('Exception') ? await memory.text(field) : '', takenAt };
  }
}
