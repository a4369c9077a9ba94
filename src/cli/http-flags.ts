// The flags of `--http`. pasgraph.json cannot hold them: a client that may edit files must not open the server wider.
import { InvalidArgumentError, Option } from 'commander';
import type { HttpOptions } from '../service/options.ts';
import { UsageError } from './exit-codes.ts';

const DEFAULTS = { port: 7437, host: '127.0.0.1', sessionTimeout: 1800 };
const MAX_PORT = 65_535;
/** A timer holds no more than 24 days. */
const MAX_SESSION_TIMEOUT = 7 * 24 * 3600;

interface HttpFlags {
  http?: number | true;
  host?: string;
  allowHost?: string[];
  allowRun?: boolean;
  sessionTimeout?: number;
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It needs a whole number from ${least} to ${most}.`);
  };
}

function hostName(text: string): string {
  if (text === '' || text.startsWith('-')) throw new InvalidArgumentError('It needs a name or an address.');
  return text.replace(/^\[(.*)\]$/, '$1');
}

export function httpFlags(): Option[] {
  const { port, host, sessionTimeout } = DEFAULTS;
  const serve = `serve MCP over HTTP at /mcp (default port: ${port}; 0 picks a free one)`;
  const option = (flags: string, help: string): Option => new Option(flags, `with --http: ${help}`);
  const addName = (text: string, earlier: string[] = []): string[] => [...earlier, hostName(text)];
  const timeout = `end a client's session when it is idle so long (default: ${sessionTimeout})`;
  return [
    new Option('--http [port]', serve).argParser(wholeNumber(0, MAX_PORT)).conflicts(['call', 'script']),
    option('--host <address>', `where to listen (default: ${host}); others need a token`).argParser(hostName),
    option('--allow-host <name>', "another name of this server, such as its proxy's; repeats").argParser(addName),
    option('--allow-run', 'let clients run, test, debug and upload programs'),
    option('--session-timeout <seconds>', timeout).argParser(wholeNumber(1, MAX_SESSION_TIMEOUT)),
  ];
}

/** Separates the flags of `--http` from the others. Throws UsageError. */
export function takeHttpFlags<Flags extends object>(
  flags: Flags & HttpFlags,
): [HttpOptions | undefined, Omit<Flags & HttpFlags, keyof HttpFlags>] {
  const { http, host, allowHost, allowRun, sessionTimeout, ...others } = flags;
  if (http === undefined) {
    const given = { host, 'allow-host': allowHost, 'allow-run': allowRun, 'session-timeout': sessionTimeout };
    const stray = Object.entries(given).find(([, value]) => value !== undefined);
    if (stray) throw new UsageError(`--${stray[0]} goes with --http.`);
    return [undefined, others];
  }
  const options = {
    port: http === true ? DEFAULTS.port : http,
    host: host ?? DEFAULTS.host,
    allowedHosts: allowHost ?? [],
    allowRun: allowRun ?? false,
    sessionTimeout: sessionTimeout ?? DEFAULTS.sessionTimeout,
  };
  return [options, others];
}
