// A second thread that reads the workspace's sources for the graph of files, while this one reads the projects. It only saves
// time: a file that it has not reached yet, or has refused, is read by the caller.
import os from 'node:os';
import type { MessagePort, Worker } from 'node:worker_threads';
import { DEFAULT_ENCODING, type Encoding, sameEncoding } from '../../base/encoding/encoding.ts';
import { ifPossible } from '../../base/if-possible.ts';
import type { Mentions } from '../preprocess/mentions.ts';
import type { Roots, RootsState } from '../project/roots.ts';

export interface ReadTask {
  files: readonly string[];
  roots: RootsState;
  port: MessagePort;
}

export interface ReadFile {
  file: string;
  /** In the default encoding. */
  text: string;
  /** It is ASCII or has a BOM, so no encoding would give another text. */
  isPlain: boolean;
  mentions: Mentions;
}

/** Fewer are read before a thread has started. */
const FEWEST_FILES = 600;

export class ReadAhead {
  private readonly arrived = new Map<string, ReadFile>();
  private running: { worker: Worker; port: MessagePort } | undefined;

  start(files: readonly string[], roots: Roots): void {
    if (files.length < FEWEST_FILES || os.availableParallelism() < 2) return;
    const { MessageChannel, Worker } = process.getBuiltinModule('node:worker_threads');
    const { port1, port2 } = new MessageChannel();
    const workerData: ReadTask = { files, roots: roots.state(), port: port2 };
    // The build puts its entry beside the file that holds this code.
    const entry = new URL('read-worker.js', import.meta.url);
    const worker = ifPossible(() => new Worker(entry, { workerData, transferList: [port2], execArgv: [] }));
    worker?.on('error', () => undefined).unref();
    this.running = worker && { worker, port: port1 };
  }

  get(file: string, encoding: Encoding): ReadFile | undefined {
    while (!this.arrived.has(file) && this.receive());
    const read = this.arrived.get(file);
    return sameEncoding(encoding, DEFAULT_ENCODING) || read?.isPlain ? read : undefined;
  }

  stop(): void {
    this.running?.port.close();
    void this.running?.worker.terminate();
    this.running = undefined;
    this.arrived.clear();
  }

  /** Tells whether a batch was waiting. */
  private receive(): boolean {
    const { receiveMessageOnPort } = process.getBuiltinModule('node:worker_threads');
    const batch: ReadFile[] | undefined = this.running && receiveMessageOnPort(this.running.port)?.message;
    for (const read of batch ?? []) this.arrived.set(read.file, read);
    return batch !== undefined;
  }
}
