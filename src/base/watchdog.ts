// Ends what a user's program has started, even if pasgraph is killed outright: a shell waits for the end of a pipe that
// only pasgraph holds. On Windows, Node's own job object ends the processes that it started.
import type { ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import type { Environment } from './environment.ts';

/**
 * It reads the ids of process groups. $1 is the marker, and $2 the tenths of a second that each group's leader gets to end
 * by itself. The marker finds the processes that have left their group, where there is a /proc.
 */
const SCRIPT = `trap '' INT TERM HUP
groups=
while read -r id; do [ "$id" = spare ] && exit; groups="$groups $id"; done
for id in $groups; do
  left=$2
  [ $left -gt 0 ] && kill -s TERM $id
  while [ $left -gt 0 ] && kill -s 0 $id; do sleep 0.1; left=$((left - 1)); done
  kill -s KILL -- -$id
done
for round in 1 2 3; do
  files=$(grep -lsF "$1=" /proc/[0-9]*/environ)
  [ -z "$files" ] && break
  for file in $files; do id=\${file#/proc/}; kill -s KILL \${id%/*}; done
done`;

export class Watchdog {
  private readonly marker = `PASGRAPH_RUN_${randomBytes(8).toString('hex')}`;
  private readonly shell: ChildProcess | undefined;
  private readonly ended: Promise<unknown> | undefined;

  /** `graceSeconds` is for a process that must tidy up, such as a debugger that is attached to another. */
  constructor(graceSeconds = 0) {
    if (process.platform === 'win32') return;
    const args = ['-c', SCRIPT, 'pasgraph-watchdog', this.marker, String(graceSeconds * 10)];
    const env = { PATH: `/usr/bin:/bin:${process.env.PATH ?? ''}` };
    const { spawn } = process.getBuiltinModule('node:child_process');
    const shell = spawn('/bin/sh', args, { cwd: '/', env, stdio: ['pipe', 'ignore', 'ignore'], detached: true });
    shell.stdin?.on('error', () => undefined);
    this.ended = new Promise((resolve) => shell.on('exit', resolve).on('error', resolve));
    this.shell = shell;
  }

  /** Every process that inherits this environment is ended too. */
  marked(environment: Environment): Environment {
    return { ...environment, [this.marker]: '1' };
  }

  watchGroup(leader: number | undefined): void {
    // To `kill`, 0 and 1 mean far more than one group.
    if (leader !== undefined && Number.isInteger(leader) && leader > 1) this.shell?.stdin?.write(`${leader}\n`);
  }

  /** Lets everything run on. */
  spare(): void {
    this.shell?.stdin?.write('spare\n');
  }

  /** Resolves when all has been killed. */
  async end(): Promise<void> {
    this.shell?.stdin?.end();
    await this.ended;
  }
}
