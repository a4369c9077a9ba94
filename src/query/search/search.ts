// Finds a text in strings, comments, form values and code. It reads each file once, as it is written, and binds nothing.
import { setImmediate } from 'node:timers/promises';
import { BEYOND_ASCII } from '../../base/encoding/encoding.ts';
import { FileRefused, orRefusal, QueryError } from '../../base/errors.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import { type Index, tokenAt } from '../../indexer/index.ts';
import { doubtAbout } from '../diagnostics/doubtful-text.ts';
import { displayPath } from '../targets/files.ts';
import { conditionAt } from '../uses/inactive.ts';
import type { Unseen } from '../uses/mentions.ts';
import { inVariants } from '../variants/needs.ts';
import { eventsOf, guardOf } from './context.ts';
import { type Hit, type HitRole, hitsIn } from './hits.ts';
import { Holders } from './holders.ts';
import { type Match, type Pattern, patternOf } from './pattern.ts';
import { scopeOf } from './scope.ts';

export const PLACES = ['strings', 'comments', 'forms', 'code'] as const;
type Place = (typeof PLACES)[number];

const ROLES: Record<Place, HitRole> = { strings: 'string', comments: 'comment', forms: 'form', code: 'code' };
/** Without a limit, so many hits are shown. */
export const USUAL_HITS = 50;
/** So few hits are likely to be followed up, each of them. */
const HITS_WITH_CONTEXT = 5;
const MAX_HITS = 200_000;
const MAX_SECONDS = 60;
const TURN_MILLISECONDS = 50;

export interface SearchInput {
  text?: string | undefined;
  regex?: string | undefined;
  where?: readonly Place[] | undefined;
  in?: string | undefined;
  limit?: number | undefined;
}

export interface Search {
  /** Only those that will be shown have their container. */
  hits: Hit[];
  where: readonly Place[];
  /** How many files were searched. */
  searched: number;
  /** The hits in the files that the settings leave out of the index. */
  outside: Hit[];
  /** After a miss in the usual places: how many hits `code` would add. */
  inCode: number;
  unread: Unseen['gaps'];
  /** The forms that could be searched only as plain lines. */
  damaged: Unseen['gaps'];
  /** For a pattern beyond ASCII: the files that may have been read in the wrong code page. */
  misread: string[];
}

class Scanner {
  readonly unread: Unseen['gaps'] = [];
  readonly damaged: Unseen['gaps'] = [];
  private readonly deadline = Date.now() + MAX_SECONDS * 1000;

  constructor(
    private readonly index: Index,
    private readonly pattern: Pattern,
    private readonly signal: AbortSignal | undefined,
  ) {}

  private checkTime(): void {
    if (Date.now() > this.deadline)
      throw new QueryError('timed-out', `The search took over ${MAX_SECONDS} s. Narrow it with in, or pass text.`);
  }

  /** For each match a regex may read all the rest of a text, so one long comment can use up the time. */
  private *matchesIn(text: string): Generator<Match> {
    for (const match of this.pattern.matchesIn(text)) {
      this.checkTime();
      yield match;
    }
  }

  async scan(files: readonly string[], where: readonly Place[], notesGaps: boolean): Promise<Hit[]> {
    const roles = new Set(where.map((place) => ROLES[place]));
    const pattern = { ...this.pattern, matchesIn: (text: string) => this.matchesIn(text) };
    const hits: Hit[] = [];
    let turnStart = Date.now();
    for (const file of files) {
      const found = orRefusal(() => hitsIn(this.index, file, pattern, roles));
      const [gaps, fault] = found instanceof FileRefused ? [this.unread, found] : [this.damaged, found.damage];
      if (fault && notesGaps) gaps.push({ name: displayPath(this.index, file), cause: fault.detail });
      for (const hit of found instanceof FileRefused ? [] : found.hits) hits.push(hit);
      if (hits.length > MAX_HITS)
        throw new QueryError('past-limit', `Over ${MAX_HITS} hits. Search for a longer text, or narrow it with in.`);
      if (Date.now() - turnStart < TURN_MILLISECONDS) continue;
      await setImmediate();
      this.signal?.throwIfAborted();
      turnStart = Date.now();
      this.checkTime();
    }
    return hits;
  }
}

async function placeInSources(index: Index, hits: readonly Hit[]): Promise<void> {
  const inSources = hits.filter(({ file }) => !isFormFile(file));
  // Working out a condition preprocesses the unit again.
  const mayBeLeftOut = (hit: Hit): boolean => {
    const tokens = index.files.tokens(hit.file);
    return index.units.of(hit.file)[0]?.file !== hit.file || tokens[tokenAt(tokens, hit)]?.branch !== undefined;
  };
  for (const hit of inSources.filter(mayBeLeftOut)) hit.when = conditionAt(index, hit, true);
  await inVariants(index, (one) => {
    const holders = new Holders(one);
    for (const hit of inSources) hit.container = holders.around(hit);
  });
}

function addContext(index: Index, hits: readonly Hit[]): void {
  for (const hit of hits) {
    if (!hit.container || (hit.role !== 'string' && hit.role !== 'code')) continue;
    hit.guard = guardOf(index, hit);
    hit.events = eventsOf(index, hit.file, hit.container);
  }
}

/** Throws QueryError. */
export async function searchText(index: Index, input: SearchInput, signal?: AbortSignal): Promise<Search> {
  const scanner = new Scanner(index, patternOf(input), signal);
  const where = input.where?.length ? input.where : PLACES.filter((place) => place !== 'code');
  const { files, outside } = scopeOf(index, input.in);
  const hits = await scanner.scan(files, where, true);
  await placeInSources(index, hits.slice(0, input.limit ?? USUAL_HITS));
  if (hits.length <= HITS_WITH_CONTEXT) addContext(index, hits);
  const triesCode = hits.length === 0 && !input.where?.length;
  const isAscii = !BEYOND_ASCII.test(input.text ?? input.regex ?? '');
  return {
    hits,
    where,
    searched: files.length - scanner.unread.length,
    outside: await scanner.scan(outside, where, false),
    inCode: triesCode ? (await scanner.scan(files, ['forms', 'code'], false)).length : 0,
    unread: scanner.unread,
    damaged: scanner.damaged,
    misread: isAscii ? [] : files.filter((file) => doubtAbout(index, file)),
  };
}
