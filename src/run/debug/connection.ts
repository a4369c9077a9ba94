// The client's side of the Debug Adapter Protocol: requests, their responses, and events.
import { EventEmitter } from 'node:events';
import path from 'node:path';
import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import { type Message, StreamMessageReader, StreamMessageWriter } from 'vscode-jsonrpc/node';
import { QueryError } from '../../base/errors.ts';
import { splitLines } from '../../base/lines.ts';
import type { Peer } from '../../base/process.ts';
import { clipped } from '../../base/words.ts';

/** The arguments and the response of each request that pasgraph sends. */
interface Requests {
  initialize: [Dap.InitializeRequestArguments, Dap.InitializeResponse];
  launch: [object, Dap.LaunchResponse];
  attach: [object, Dap.AttachResponse];
  configurationDone: [object, Dap.ConfigurationDoneResponse];
  disconnect: [Dap.DisconnectArguments, Dap.DisconnectResponse];
  setBreakpoints: [Dap.SetBreakpointsArguments, Dap.SetBreakpointsResponse];
  setFunctionBreakpoints: [Dap.SetFunctionBreakpointsArguments, Dap.SetFunctionBreakpointsResponse];
  setInstructionBreakpoints: [Dap.SetInstructionBreakpointsArguments, Dap.SetInstructionBreakpointsResponse];
  setExceptionBreakpoints: [Dap.SetExceptionBreakpointsArguments, Dap.SetExceptionBreakpointsResponse];
  dataBreakpointInfo: [Dap.DataBreakpointInfoArguments, Dap.DataBreakpointInfoResponse];
  setDataBreakpoints: [Dap.SetDataBreakpointsArguments, Dap.SetDataBreakpointsResponse];
  continue: [Dap.ContinueArguments, Dap.ContinueResponse];
  next: [Dap.NextArguments, Dap.NextResponse];
  stepIn: [Dap.StepInArguments, Dap.StepInResponse];
  stepOut: [Dap.StepOutArguments, Dap.StepOutResponse];
  pause: [Dap.PauseArguments, Dap.PauseResponse];
  threads: [object, Dap.ThreadsResponse];
  stackTrace: [Dap.StackTraceArguments, Dap.StackTraceResponse];
  scopes: [Dap.ScopesArguments, Dap.ScopesResponse];
  variables: [Dap.VariablesArguments, Dap.VariablesResponse];
  evaluate: [Dap.EvaluateArguments, Dap.EvaluateResponse];
  setVariable: [Dap.SetVariableArguments, Dap.SetVariableResponse];
  setExpression: [Dap.SetExpressionArguments, Dap.SetExpressionResponse];
  exceptionInfo: [Dap.ExceptionInfoArguments, Dap.ExceptionInfoResponse];
  readMemory: [Dap.ReadMemoryArguments, Dap.ReadMemoryResponse];
  writeMemory: [Dap.WriteMemoryArguments, Dap.WriteMemoryResponse];
  disassemble: [Dap.DisassembleArguments, Dap.DisassembleResponse];
}

interface Events {
  initialized: [];
  stopped: [Dap.StoppedEvent['body']];
  exited: [Dap.ExitedEvent['body']];
  terminated: [];
  output: [Dap.OutputEvent['body']];
  process: [Dap.ProcessEvent['body']];
  /** Not of the protocol: the adapter can no longer be talked to. */
  lost: [AdapterLost];
}

/** The adapter has answered that it cannot do what was asked. */
export class RequestFailed extends QueryError {}

/** The adapter has ended, hangs, or does not speak the protocol. The run cannot go on. */
export class AdapterLost extends QueryError {
  /** `what` is a sentence without its full stop. */
  constructor(readonly what: string) {
    super('program-failed', `${what}. The run is over; start again.`);
  }
}

/** Reading the symbols of a large program takes a while. */
const TIMEOUT_MS = 60_000;
const KEPT_OF_ERRORS = 300;

export class Connection {
  readonly events = new EventEmitter<Events>();
  capabilities: Dap.Capabilities = {};
  lost: AdapterLost | undefined;
  private readonly writer: StreamMessageWriter;
  private readonly waiting = new Map<number, (response: Dap.Response | AdapterLost) => void>();
  private sequence = 0;
  private errors = '';

  constructor(private readonly peer: Peer) {
    const { stdin, stdout, stderr } = peer.child;
    const reader = new StreamMessageReader(stdout);
    reader.partialMessageTimeout = 0;
    reader.onError(() => this.lose('does not speak the Debug Adapter Protocol'));
    reader.listen((message) => this.receive(message as unknown as Dap.ProtocolMessage));
    this.writer = new StreamMessageWriter(stdin);
    stderr.on('data', (chunk: Buffer) => {
      this.errors = (this.errors + chunk.toString()).slice(-KEPT_OF_ERRORS);
    });
    // Its last messages may still be on their way.
    peer.child.on('exit', (code, signal) =>
      setTimeout(() => this.lose(`has ended (${signal ?? `exit code ${code}`})`), 50).unref(),
    );
  }

  /** Rejects with RequestFailed or AdapterLost. */
  request<Command extends keyof Requests>(
    command: Command,
    args: Requests[Command][0],
    timeoutMs = TIMEOUT_MS,
  ): Promise<Requests[Command][1]['body']> {
    if (this.lost) return Promise.reject(this.lost);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.lose(`did not answer within ${timeoutMs / 1000} s`), timeoutMs);
      this.waiting.set(this.send({ type: 'request', command, arguments: args }), (response) => {
        clearTimeout(timer);
        if (response instanceof AdapterLost) reject(response);
        else if (response.success) resolve(response.body);
        else reject(new RequestFailed('program-failed', `The debugger says: ${reasonOf(response)}`));
      });
    });
  }

  /** The first such event from now on. Rejects with AdapterLost. */
  once(name: 'initialized'): Promise<void> {
    const coming = new Promise<void>((resolve, reject) => {
      const timer = setTimeout(() => this.lose(`did not get ready within ${TIMEOUT_MS / 1000} s`), TIMEOUT_MS).unref();
      this.events.once('lost', reject).once(name, () => {
        clearTimeout(timer);
        resolve();
      });
    });
    // Whoever fails earlier does not wait for it.
    coming.catch(() => undefined);
    return coming;
  }

  /** Gives up the adapter, and fails all that waits for it. */
  lose(what: string): void {
    if (this.lost) return;
    const said = splitLines(this.errors.trim()).at(-1);
    const name = path.basename(
      this.peer.child.spawnargs.find((each) => /\.[cm]?js$/.test(each)) ?? this.peer.child.spawnfile,
    );
    const lost = new AdapterLost(`The debugger ${name} ${what}${said ? `: ${said}` : ''}`);
    this.lost = lost;
    for (const answer of this.waiting.values()) answer(lost);
    this.waiting.clear();
    this.events.emit('lost', lost);
  }

  private send(message: object): number {
    const seq = ++this.sequence;
    // If the pipe is broken, the adapter's exit tells why.
    this.writer.write({ seq, ...message } as unknown as Message).catch(() => undefined);
    return seq;
  }

  private receive(message: Dap.ProtocolMessage): void {
    if (message.type === 'response') {
      const response = message as Dap.Response;
      this.waiting.get(response.request_seq)?.(response);
      this.waiting.delete(response.request_seq);
    } else if (message.type === 'event') {
      const { event, body = {} } = message as Dap.Event;
      if (event !== 'lost' && event !== 'error') this.events.emit(event as 'stopped', body);
    } else {
      // Such as `runInTerminal`, which pasgraph does not offer.
      const { seq, command } = message as Dap.Request;
      this.send({ type: 'response', request_seq: seq, command, success: false });
    }
  }
}

function reasonOf({ body, message, command }: Partial<Dap.ErrorResponse>): string {
  const format = body?.error?.format.replace(
    /\{(\w+)\}/g,
    (whole, name: string) => body.error?.variables?.[name] ?? whole,
  );
  return clipped(format ?? message ?? `${command} failed`, KEPT_OF_ERRORS);
}
