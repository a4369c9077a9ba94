// The rule `dead-code`: declarations that no entry point of any project reaches.

import { byPlace, placeKey } from '../../base/location.ts';
import { type Index, type IndexedUnit, qualifiedName } from '../../indexer/index.ts';
import { Alternatives } from '../coverage/alternatives.ts';
import { dispatchAlternatives } from '../coverage/dispatch-alternatives.ts';
import { LeftOutNames } from '../coverage/left-out-names.ts';
import { ownUnits } from '../targets/declarations.ts';
import { isLoose, lastNameOf, merged } from '../targets/instances.ts';
import { kindOf } from '../targets/kinds.ts';
import { targetOf } from '../targets/target.ts';
import { needingAtMost } from '../variants/needs.ts';
import { needOtherNumberSizes } from '../variants/users.ts';
import { Doubts } from './doubts.ts';
import { type Finding, MOST_VARIANTS, type RuleResult } from './finding.ts';
import { type Declared, holderOf, START, UseGraph } from './use-graph.ts';

export interface DeadFinding extends Finding {
  /** As `kindOf` words it; `unit` for one that no project compiles. */
  kind: string;
  /** It is used, but only by other dead code, which must go with it. */
  usedByDead: boolean;
}

type Reached = Map<string, string | undefined>;

/** The root of the graph of declarations that may be alive. */
const DOUBT = ' ';

function looseFinding(index: Index, unit: IndexedUnit, leftOut: LeftOutNames): DeadFinding {
  const { unitSymbol } = index.semantics.moduleOf(unit.interface);
  const compiled = index.units.all.filter(({ origin, projects }) => origin === 'own' && projects.length > 0);
  const [user] = index.units.spelling([lastNameOf(unit)], 'inactiveNames', compiled);
  const caveat = user ? `inactive code in ${user.name} spells it` : leftOut.caveatFor(targetOf(index, unitSymbol));
  return {
    ...index.units.locate(unit, unitSymbol.name.at),
    rule: 'dead-code',
    name: unit.name,
    kind: 'unit',
    usedByDead: false,
    caveats: caveat ? [caveat] : [],
  };
}

async function fromConditions(index: Index, search: Alternatives, declared: Declared): Promise<string | undefined> {
  const target = { id: declared.symbol.id, ...declared };
  const lacksPlatform = needOtherNumberSizes(index, target);
  const [place] = await search.towards(target, target.symbol.name.key, new Set());
  const reason = (place ?? (await dispatchAlternatives(index, search, [target]))[0])?.reason;
  return reason ?? (lacksPlatform ? 'on another platform, a call of another overload may mean it' : undefined);
}

/** For each unreached declaration, why it may still be alive: a doubt about itself, or about one of its users. */
async function caveatsOf(index: Index, graph: UseGraph, doubts: Doubts, alive: Reached): Promise<Map<string, string>> {
  const search = new Alternatives(index);
  const own = new Map<string, string>();
  for (const [id, declared] of graph.declared) {
    const doubt = alive.has(id) ? undefined : (doubts.of(declared) ?? (await fromConditions(index, search, declared)));
    if (doubt === undefined) continue;
    own.set(id, doubt);
    graph.rules.add(DOUBT, id, holderOf(declared.symbol));
  }
  const reached = new Map(alive);
  graph.rules.spread(DOUBT, reached);
  const caveats = new Map<string, string>();
  for (const [id, from] of reached) {
    if (alive.has(id)) continue;
    const user = graph.declared.get(from ?? START)?.symbol;
    const isItsMember = user?.parent?.id === id;
    const inherited = user && !isItsMember ? 'code with a caveat uses it' : caveats.get(from ?? START);
    caveats.set(id, own.get(id) ?? inherited ?? 'code with a caveat may use it');
  }
  return caveats;
}

function isUsedFromOutside(graph: UseGraph, id: string): boolean {
  return [...(graph.users.get(id) ?? [])].some((user) => user !== id && !user.startsWith(`${id}/`));
}

/** A dead type or routine is reported once, without its contents. */
function isOutermostDead({ symbol: { id, kind, parent } }: Declared, alive: Reached): boolean {
  return !alive.has(id) && kind !== 'enumValue' && kind !== 'label' && (!parent || alive.has(parent.id));
}

async function findDeadCode(index: Index, files: readonly string[]): Promise<RuleResult<DeadFinding>> {
  const own = ownUnits(index);
  const compiled = own.filter(({ projects }) => projects.length > 0);
  const loose = own.filter(({ file }) => isLoose(index, file));
  const ownFiles = new Set(own.map(({ file }) => file));
  const libraryUsers = index.units.all.filter(
    ({ origin, uses }) => origin === 'library' && uses.some(({ file }) => ownFiles.has(file ?? '')),
  );
  const graph = await UseGraph.of(index, compiled, libraryUsers);
  const alive: Reached = new Map();
  graph.rules.spread(START, alive);
  const leftOut = new LeftOutNames(index);
  const doubts = new Doubts(index, graph, (key) => alive.has(key), compiled, loose, leftOut);
  const caveats = await caveatsOf(index, graph, doubts, alive);
  const failed = new Set(graph.failed.map(({ file }) => file));
  const wanted = new Set(files.filter((file) => !failed.has(file)));
  // A declaration in an include file is one symbol for each unit that takes it in.
  const located = [...graph.declared.values()].map((one) => ({
    spot: index.units.locate(one.unit, one.symbol.name.at),
    ...one,
  }));
  const findings = merged(located, ({ spot }) => placeKey(spot)).flatMap(([, copies]): DeadFinding | [] => {
    const shown = copies.find((one) => wanted.has(one.unit.file) && isOutermostDead(one, alive));
    const ids = copies.map(({ symbol }) => symbol.id);
    if (!shown || ids.some((id) => alive.has(id))) return [];
    return {
      rule: 'dead-code',
      name: qualifiedName(shown.symbol),
      kind: kindOf(shown.symbol),
      usedByDead: ids.some((id) => isUsedFromOutside(graph, id)),
      caveats: ids.flatMap((id) => caveats.get(id) ?? []).slice(0, 1),
      ...shown.spot,
    };
  });
  const unused = [...new Map(loose.map((unit) => [unit.file, unit])).values()].filter(
    ({ file, kind }) => wanted.has(file) && kind === 'unit' && compiled.length > 0,
  );
  return {
    findings: [...findings, ...unused.map((unit) => looseFinding(index, unit, leftOut))].sort(byPlace),
    unbound: files.filter((file) => failed.has(file)),
  };
}

/** The whole workspace is analysed; the findings are those in these units' files. */
export function deadCode(index: Index, files: readonly string[]): Promise<RuleResult<DeadFinding>> {
  return needingAtMost(index, MOST_VARIANTS, () => findDeadCode(index, files));
}
