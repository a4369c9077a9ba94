// Optimistic concurrency for routine bodies: tracks which version each client has seen (its "look"), so that replacing
// a body never overwrites a change that the client has not seen. A client without a session may have looked under another
// identity, so where it has no look of its own, those of its peers count.

import path from 'node:path';
import { cached, distinctBy, groupBy, lazy, remembered } from '../base/collections.ts';
import { keyOf } from '../base/hash.ts';
import type { Location } from '../base/location.ts';
import { bodiesOf, type Index, type IndexedUnit, type RoutineBody } from '../indexer/index.ts';
import { familyOfId, idInUnit } from '../query/impact/compare-declarations.ts';
import type { FileRange, LineRange } from '../query/navigate/spans.ts';
import { displayPath } from '../query/targets/files.ts';
import { instancesOfFile } from '../query/targets/instances.ts';
import { refused } from './change.ts';
import type { Client } from './client.ts';

/** A routine's implementation as the file now has it, from its header to its `end`. */
interface Body {
  key: string;
  /** Shared by overloads, so it survives a change of the routine's parameters. */
  family: string;
  start: Location;
  end: Location;
}

interface Look {
  family: string;
  /** The hash of the version that the client has seen, wholly or in part. Empty if it is no single one. */
  hash: string;
  /** The bodies that its file had at that time, by key. */
  beside: ReadonlyMap<string, Body>;
  /** The lines of a newer version that the client has seen so far, counted from the header. */
  later?: { hash: string; lines: Set<number> };
}

interface Seen {
  file: string;
  key: string;
  look: Look;
}

/** By key. */
type Looks = Map<string, Look>;

/** The bodies of some files before a change: by file and key, the hash and whether the client's view was stale. */
export type Baseline = Map<string, Map<string, { hash: string; isStale: boolean }>>;

const looksByClient = new WeakMap<object, Map<string, Looks>>();
const bodiesBySnapshot = new WeakMap<object, Map<string, Map<string, Body>>>();

/** By file. */
function looksOf(client: object): Map<string, Looks> {
  return remembered(looksByClient, client, () => new Map());
}

function looksAt(client: object, file: string): Looks {
  return cached(looksOf(client), file, () => new Map());
}

/** A client that has seen what this one has, and whose further looks are its own. */
export function standInFor(client: Client): Client {
  const standIn = { peers: client.peers && standInFor(client.peers) };
  looksByClient.set(standIn, new Map([...looksOf(client)].map(([file, looks]) => [file, new Map(looks)])));
  return standIn;
}

function findBodies(index: Index, file: string): Map<string, Body> {
  const instances = instancesOfFile(index, file).filter(({ origin }) => origin === 'own');
  // An include may be in thousands of units, and has the same text in each.
  const units = instances.filter((unit) => unit.file === instances[0]?.file);
  const found = units.flatMap((unit) =>
    bodiesOf(index.semantics.moduleOf(unit.implementation), true).flatMap(({ routine: { id }, span }) => {
      const [start, end] = [index.units.locate(unit, span.start), index.units.locate(unit, span.end - 1)];
      return start.file === file && end.file === file ? { id, start, end } : [];
    }),
  );
  const distinct = distinctBy(found, ({ start }) => `${start.line}:${start.column}`);
  // Projects may compile different implementations of one routine.
  const bodies = [...groupBy(distinct, ({ id }) => idInUnit(id))].flatMap(([name, alike]) =>
    alike.map(({ id, start, end }, number) => ({ key: `${name} ${number}`, family: familyOfId(id), start, end })),
  );
  return new Map(bodies.map((body) => [body.key, body]));
}

function bodiesIn(index: Index, file: string): Map<string, Body> {
  const byFile = remembered(bodiesBySnapshot, index.revision, () => new Map());
  return cached(byFile, file, () => findBodies(index, file));
}

/** Comments count. Line ends and trailing blanks do not. */
function hashOf(index: Index, { start, end }: Body): string {
  const lines = index.files.lines(start.file).slice(start.line - 1, end.line);
  lines.push((lines.pop() ?? '').slice(0, end.column));
  const text = lines.map((line) => line.trimEnd()).join('\n');
  return keyOf(text.slice(start.column - 1));
}

/** Whether `file` may be the file that these looks were taken in, under its old path or a new one. */
function mayBeSameFile(index: Index, file: string, former: string, looks: Looks): boolean {
  if (former === file) return true;
  if (index.units.of(former).length > 0) return false;
  const bodies = bodiesIn(index, file);
  const versions = new Set([...looks.values()].map(({ beside }) => beside));
  const sharesBody = [...versions].some((beside) => [...beside.keys()].some((key) => bodies.has(key)));
  return sharesBody || path.basename(former) === path.basename(file);
}

/**
 * Finds the client's look at a body of the file. A look whose body is gone is transferred to a likely successor: a
 * routine of the same name in any file, whatever its parameters, or one that is new in its file. A wrong match only
 * makes the client reread.
 */
function ownLookFinder(client: object, index: Index, file: string): (body: Body) => Look | undefined {
  const isGone = (seen: Seen): boolean => !bodiesIn(index, seen.file).has(seen.key);
  const all = lazy(() =>
    [...looksOf(client)].flatMap(([former, looks]) => [...looks].map(([key, look]) => ({ file: former, key, look }))),
  );
  const byFamily = lazy(() => groupBy(all(), ({ look }) => look.family));
  const goneFromFile = lazy(() => {
    const formers = [...looksOf(client)].filter(([former, looks]) => mayBeSameFile(index, file, former, looks));
    const files = new Set(formers.map(([former]) => former));
    const gone = all().filter((seen) => files.has(seen.file) && isGone(seen));
    // One for each version of the file is enough.
    return [...new Map(gone.map(({ look }) => [look.beside, look])).values()];
  });
  const inherited = (body: Body): Look | undefined => {
    const namesakes = (byFamily().get(body.family) ?? []).filter(isGone).map(({ look }) => look);
    return (
      namesakes.find(({ hash }) => hash === hashOf(index, body)) ??
      namesakes[0] ??
      goneFromFile().find(({ beside }) => !beside.has(body.key))
    );
  };
  return (body) => looksAt(client, file).get(body.key) ?? inherited(body);
}

function lookFinder(client: Client, index: Index, file: string): (body: Body) => Look | undefined {
  const own = ownLookFinder(client, index, file);
  if (!client.peers) return own;
  const ofPeers = ownLookFinder(client.peers, index, file);
  const stale = (body: Body, look?: Look): Look | undefined => (look?.hash === hashOf(index, body) ? undefined : look);
  return (body) => own(body) ?? stale(body, ofPeers(body));
}

/** The peers keep one look for each body, however many they are and whether or not they have expired. */
function lookKeeper(client: Client, index: Index, file: string): (body: Body, look: Look) => void {
  const { peers } = client;
  const ofPeers = peers && ownLookFinder(peers, index, file);
  return (body, look) => {
    looksAt(client, file).set(body.key, look);
    if (!peers) return;
    const { family, hash, beside } = look;
    const earlier = ofPeers?.(body)?.hash ?? hash;
    looksAt(peers, file).set(body.key, { family, hash: earlier === hash ? hash : '', beside });
  };
}

/** Records the lines that an answer really shows, for the tools that show text. */
export function noteShown(client: object, index: Index, ranges: readonly FileRange[]): void {
  for (const { file, first, last } of ranges) {
    const bodies = bodiesIn(index, file);
    const [lookAt, keep] = [lookFinder(client, index, file), lookKeeper(client, index, file)];
    for (const body of bodies.values()) {
      const { family, start, end } = body;
      const [from, to] = [Math.max(first, start.line), Math.min(last, end.line)];
      if (from > to) continue;
      const [earlier, hash] = [lookAt(body), hashOf(index, body)];
      const lines = earlier?.later?.hash === hash ? earlier.later.lines : new Set<number>();
      for (let line = from; line <= to; line++) lines.add(line - start.line);
      // The look stays stale until all lines are seen again, as the change may be in the others.
      const isBehind = earlier && earlier.hash !== hash && lines.size <= end.line - start.line;
      const look = { family, hash, beside: bodies };
      keep(body, isBehind ? { ...look, hash: earlier.hash, later: { hash, lines } } : look);
    }
  }
}

/** A diff shows only pieces of a body, so it counts as a first look, but does not refresh a stale one. */
export function notePreviewed(client: object, index: Index, file: string, spans: readonly LineRange[]): void {
  const [bodies, lookAt, keep] = [
    bodiesIn(index, file),
    lookFinder(client, index, file),
    lookKeeper(client, index, file),
  ];
  for (const body of bodies.values()) {
    if (spans.some(({ first, last }) => first <= body.end.line && last >= body.start.line) && !lookAt(body))
      keep(body, { family: body.family, hash: hashOf(index, body), beside: bodies });
  }
}

/** Throws QueryError if the client has seen the body, but not as it is now. */
export function checkSeen(client: object, index: Index, unit: IndexedUnit, { span }: RoutineBody, name: string): void {
  const { file, line, column } = index.units.locate(unit, span.start);
  const bodies = bodiesIn(index, file);
  const body = [...bodies.values()].find(({ start }) => start.line === line && start.column === column);
  const look = body && lookFinder(client, index, file)(body);
  if (!body || !look || look.hash === hashOf(index, body)) return;
  const place = `${displayPath(index, file)}:${line}-${body.end.line}`;
  throw refused(
    'changed-since-read',
    `${name} changed since it was read (${place}). Look at all of it with source, then repeat the call.`,
  );
}

/** The files in which the client has seen a body. */
export function filesSeenBy(client: object): string[] {
  return [...looksOf(client)].flatMap(([file, looks]) => (looks.size > 0 ? file : []));
}

export function baselineOf(client: object, index: Index, files: readonly string[]): Baseline {
  const standingIn = (file: string): [string, { hash: string; isStale: boolean }][] => {
    const bodies = bodiesIn(index, file);
    const lookAt = lookFinder(client, index, file);
    return [...bodies.values()].map((body) => {
      const hash = hashOf(index, body);
      return [body.key, { hash, isStale: (lookAt(body)?.hash ?? hash) !== hash }];
    });
  };
  return new Map(files.map((file) => [file, new Map(standingIn(file))]));
}

/**
 * A client knows its own change to a file, but that does not refresh its view of what others changed. `index` holds the
 * file as the change left it. With `isAuthor`, the client wrote the new text, and so has now seen the bodies that
 * differ.
 */
export function noteOwnChange(
  client: object,
  index: Index,
  baseline: Baseline,
  { file, from, isAuthor }: { file: string; from: string; isAuthor: boolean },
): void {
  const before = baseline.get(from);
  if (!before) return;
  const [former, looks, bodies] = [new Map(looksAt(client, from)), looksAt(client, file), bodiesIn(index, file)];
  // A rename gives a body another key.
  const gone = [...before].filter(([key]) => !bodies.has(key));
  const staleGone = gone.find(([, { isStale }]) => isStale)?.[1];
  const wasGoneSeen = gone.some(([key]) => former.has(key));
  for (const [key, { isStale }] of gone) if (!isStale) looks.delete(key);
  const keep = lookKeeper(client, index, file);
  for (const body of bodies.values()) {
    const { key, family } = body;
    const [old, look, hash] = [before.get(key), former.get(key), hashOf(index, body)];
    if ((old ?? staleGone)?.isStale) keep(body, look ?? { family, hash: '', beside: bodies });
    else if ((old ? look : wasGoneSeen) || (isAuthor && old?.hash !== hash))
      keep(body, { family, hash, beside: bodies });
  }
  if (from !== file) looksOf(client).delete(from);
}
