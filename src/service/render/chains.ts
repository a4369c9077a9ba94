// The answer of `callers` with `from`.
import type { Location } from '../../base/location.ts';
import { counted, someOf } from '../../base/words.ts';
import { qualifiedName } from '../../indexer/index.ts';
import type { BlindSpots } from '../../query/chains/blind-spots.ts';
import type { Chains, Link } from '../../query/chains/chains.ts';
import { keyOfRunnable, type Runnable, type StepWay } from '../../query/chains/model.ts';
import { isVariant } from '../../query/targets/instances.ts';
import { namesOf, writeGaps } from '../answer/mentions.ts';
import { type Format, type MermaidNode, writeMermaid } from '../answer/mermaid.ts';
import type { AnswerWriter, ListedRow } from '../answer/writer.ts';

const MOST_CALLS = 30;
const MOST_NAMED = 4;

const WAYS: Record<StepWay, string> = {
  virtual: 'virtual',
  interface: 'interface',
  property: 'property',
  event: 'event',
  callback: 'callback of a library',
  library: 'run by a library',
  destruction: 'freed',
};

function nameOf({ target, anonymous }: Runnable): string {
  return `${anonymous ? 'anonymous method in ' : ''}${qualifiedName(target.symbol)}`;
}

function entryOf(writer: AnswerWriter, { from, to, use, way, certainty, when, isInAnonymous }: Link): ListedRow {
  const { file, line, column } = use;
  const isInactive = isVariant(use.unit);
  const source = to.setAt ?? to.anonymous?.at;
  const isNear = source?.file === file;
  const setAt =
    source && !(isNear && source.line === line) && `set at ${isNear ? `line ${source.line}` : writer.spot(source)}`;
  const tags = [
    when && (isInactive ? when : `only in ${when}`),
    certainty === 'possible' && certainty,
    isInAnonymous && 'in an anonymous method',
    way && WAYS[way],
    setAt,
  ];
  const tag = tags.filter(Boolean).join(', ') || undefined;
  const role = isInactive ? 'inactive' : 'call';
  return { file, line, column, role, certainty, when, container: nameOf(from), text: nameOf(to), tag };
}

function writeBlindSpots(writer: AnswerWriter, blind: BlindSpots): void {
  const list = (lead: string, items: readonly string[]): void => {
    if (items.length > 0) writer.line(`${lead}: ${someOf(items, MOST_NAMED)}.`);
  };
  const named = (spot: Location & { name: string }): string => `${spot.name || 'an element'} (${writer.spot(spot)})`;
  if (blind.isCutOff) writer.line('Longer chains were not followed: leave out depth.');
  list('Nothing was found that these call', blind.unset.map(named));
  list('Not bound, and named like a routine that may lead there', blind.unbound.map(named));
  list(
    'Such names in code that is not compiled',
    blind.inactive.map((code) => `${writer.spot(code)} (${code.condition})`),
  );
  if (blind.broken.length > 0)
    writer.line(`Calls may be missing in ${namesOf(blind.broken.map(({ symbol }) => symbol))}: see diagnostics.`);
  const roots = blind.entries.map(({ symbol }) => symbol);
  if (roots.length > 0) writer.line(`Calls lead to it from ${namesOf(roots)}.`);
  writeGaps(writer, blind.gaps);
  writer.line(
    `Not followed: ${blind.knowsAllLeads ? '' : 'branches that are left out, and '}what messages, timers, RTTI and library code set off.`,
  );
}

export function renderChains(writer: AnswerWriter, chains: Chains, { format }: Format): void {
  const { links, length, count, blind } = chains;
  const ends = `from ${qualifiedName(chains.from.symbol)} to ${qualifiedName(chains.to.symbol)}`;
  if (blind) {
    const routines = counted(blind.searched.routines, 'routine');
    const extent =
      blind.searched.from === 'start'
        ? ` in the ${routines} that it reaches`
        : `, which ${blind.searched.routines > 0 ? `is reached only from ${routines}` : 'no code calls'}`;
    writer.line(`No chain ${ends}${extent}`);
    writeBlindSpots(writer, blind);
    return;
  }
  // The rows of a single chain show its ends.
  const showsEnds = count === 1 && writer.limit === undefined;
  writer.line(`${counted(count, 'shortest chain')}${showsEnds ? '' : ` ${ends},`} of ${counted(length, 'call')}`);
  if (format !== 'mermaid') {
    const most = Math.max(MOST_CALLS, links.findIndex(({ to }) => to.target.id === chains.to.id) + 1);
    writer.rows(
      links.map((link) => entryOf(writer, link)),
      { most },
    );
    return;
  }
  const nodeOf = (one: Runnable): MermaidNode => ({
    key: keyOfRunnable(one),
    name: qualifiedName(one.target.symbol),
    note: one.anonymous && 'anonymous method',
  });
  const edges = links.map((link) => ({
    row: entryOf(writer, link),
    from: nodeOf(link.from),
    to: nodeOf(link.to),
    isDotted: link.when !== undefined || link.certainty === 'possible' || (link.way ?? 'property') !== 'property',
    label: link.way && WAYS[link.way],
  }));
  writeMermaid(writer, 'may run', [], edges);
}
