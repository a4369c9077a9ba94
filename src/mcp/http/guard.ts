// Decides from a request's headers whether it is let in, and at which level.
import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { BlockList, isIP } from 'node:net';
import { hostname } from 'node:os';
import { SettingsError } from '../../base/errors.ts';
import { quoted } from '../../base/json.ts';
import { type Level, TOKEN_VARIABLES } from '../../service/index.ts';
import { Refusal } from './refusal.ts';

const PROXY_HEADERS = ['forwarded', 'x-forwarded-for', 'x-forwarded-host', 'x-forwarded-proto', 'x-real-ip'];

export function isLoopback(address: string): boolean {
  const loopback = new BlockList();
  loopback.addSubnet('127.0.0.0', 8);
  loopback.addAddress('::1', 'ipv6');
  return loopback.check(address, isIP(address) === 6 ? 'ipv6' : 'ipv4');
}

/** A name or address as a URL spells it. */
export function inUrl(host: string): string {
  return isIP(host) === 6 ? `[${host}]` : host;
}

/** Of `name`, `name:port` or an address, in one spelling. Undefined if it is none of these. */
function nameIn(authority: string): string | undefined {
  const url = `http://${inUrl(authority.replace(/^::ffff:(?=\d+\.)/, ''))}`;
  return /^[^\s/\\@?#*]+$/.test(authority) && URL.canParse(url) ? new URL(url).hostname.replace(/\.$/, '') : undefined;
}

/** Digests have one length, so that comparing them shows neither a token's content nor its length. */
function digestOf(token: string): Buffer {
  return createHash('sha256').update(token).digest();
}

export class Guard {
  private readonly names: ReadonlySet<string | undefined>;
  private readonly digests: [Level, Buffer][];

  /** `host` is what the server listens on. Throws SettingsError. */
  constructor(host: string, allowedHosts: readonly string[], tokens: ReadonlyMap<Level, string>) {
    const wrong = allowedHosts.find((name) => nameIn(name) === undefined);
    if (wrong !== undefined)
      throw new SettingsError(`--allow-host ${wrong}: pass one name or address, such as pas.example.com.`);
    // Without a token, only a name that no one else can point at this machine keeps web pages out.
    const own = ['localhost', '127.0.0.1', '::1', host, ...(tokens.size > 0 ? [hostname()] : [])];
    this.names = new Set([...own, ...allowedHosts].flatMap((name) => nameIn(name) ?? []));

    for (const [level, token] of tokens) {
      if (token === '')
        throw new SettingsError(`${TOKEN_VARIABLES[level]} is empty. Set it to a token, or remove the variable.`);
      if (/[^ -~]/.test(token))
        throw new SettingsError(`${TOKEN_VARIABLES[level]} holds a character that a header cannot carry. Use ASCII.`);
    }
    if (new Set(tokens.values()).size < tokens.size)
      throw new SettingsError(`${TOKEN_VARIABLES.full} and ${TOKEN_VARIABLES.readonly} must differ.`);
    this.digests = [...tokens].map(([level, token]) => [level, digestOf(token)]);
  }

  /** Throws Refusal. */
  admit(request: IncomingMessage): Level {
    this.checkNames(request);
    if (this.digests.length > 0) return this.levelOf(request);
    if (PROXY_HEADERS.some((name) => name in request.headers))
      throw new Refusal(403, `A server behind a proxy needs a token. Start it with ${TOKEN_VARIABLES.full} set.`);
    return 'full';
  }

  /** Ports are not compared: tunnels and proxies change them. */
  private checkNames({ headers: { host = '', origin }, socket }: IncomingMessage): void {
    const isOurs = (authority: string): boolean => {
      const name = nameIn(authority);
      return name !== undefined && (this.names.has(name) || name === nameIn(socket.localAddress ?? ''));
    };
    if (!isOurs(host))
      throw new Refusal(403, `Host ${quoted(host)} is not this server's. If it is, start it with --allow-host.`);
    if (origin !== undefined && !isOurs(/^https?:\/\/(.*)$/i.exec(origin)?.[1] ?? ''))
      throw new Refusal(403, `Requests from the Origin ${quoted(origin)} are not allowed.`);
  }

  private levelOf({ headers: { authorization = '' } }: IncomingMessage): Level {
    const token = /^Bearer +(.+)$/i.exec(authorization)?.[1];
    if (token === undefined)
      throw new Refusal(401, 'Send the header Authorization: Bearer TOKEN.', { 'WWW-Authenticate': 'Bearer' });
    const given = digestOf(token);
    const [match] = this.digests.filter(([, digest]) => timingSafeEqual(digest, given));
    if (!match) throw new Refusal(401, 'The token is wrong.', { 'WWW-Authenticate': 'Bearer error="invalid_token"' });
    return match[0];
  }
}
