// Verifies a rename by rebinding: with the plan applied, every name must resolve to the same declaration as now.

import { cached, distinctBy, flatMapInTurn } from '../../base/collections.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import { byPlace, type Location, placeKey } from '../../base/location.ts';
import { causeText } from '../../base/messages/causes.ts';
import { type Diagnostic, diagnosticText, ruleOf, severityOf } from '../../base/messages/diagnostics.ts';
import { overlayOf } from '../../edit/apply.ts';
import {
  declarationsOf,
  type Index,
  type IndexedUnit,
  isUnboundId,
  type PascalSymbol,
  qualifiedName,
  redeclarationChain,
  type Use,
} from '../../indexer/index.ts';
import { widestSeen } from '../../query/coverage/branches.ts';
import { formBindingsIn, formProblems } from '../../query/forms/queries.ts';
import { placeText } from '../../query/targets/files.ts';
import { isVariant, modulesOfUnit } from '../../query/targets/instances.ts';
import { targetWithId } from '../../query/targets/target.ts';
import { isFirm } from '../../query/uses/mentions.ts';
import { isMember } from '../../query/uses/use-search.ts';
import { dispatchLinks } from '../family.ts';
import { symbolText, variantNote } from '../wording.ts';
import { placesBefore, type RenamedFile } from './edit.ts';
import { refusal } from './names.ts';
import type { Family } from './rename.ts';
import { newKeyOf, type Renaming, unitsSpelling } from './sites.ts';

interface Proposal {
  files: readonly RenamedFile[];
  /** The instances in which a name could change its meaning. */
  units: readonly IndexedUnit[];
  /** The `placeKey`s of names that are left for review, and so may break. */
  undecided: ReadonlySet<string>;
}

/** An invariant that must hold both before and after the rename. */
interface Fact {
  place: Location;
  /** As a clause. */
  describe(): string;
}

/** The index before or after the rename. On both sides, positions are those in the files before it. */
class Side {
  readonly units: readonly IndexedUnit[];
  uses: readonly Use[] = [];
  private readonly declaredAt = new Map<string, string>();

  constructor(
    readonly index: Index,
    files: ReadonlySet<string>,
    readonly placeOf: (place: Location) => Location,
  ) {
    this.units = index.units.all.filter(({ file }) => files.has(placeOf({ file, line: 0, column: 0 }).file));
  }

  async load(): Promise<void> {
    await this.index.uses.bind(this.units);
    const uses = await flatMapInTurn(this.units, (unit) => this.index.uses.in(unit));
    this.uses = uses.filter((use) => isFirm(use) || !isVariant(use.unit));
    for (const use of this.uses) {
      if (use.role !== 'declaration') continue;
      const place = placeKey(this.placeOf(use));
      const known = this.declaredAt.get(use.target);
      if (known === undefined || place < known) this.declaredAt.set(use.target, place);
    }
  }

  /**
   * A key that is equal for one declaration on both sides. An id changes only in an edited unit, and those are all
   * loaded.
   */
  meaningOf(id: string): string {
    const place = this.declaredAt.get(id);
    if (place !== undefined || isUnboundId(id)) return place ?? '';
    // An implicit symbol, such as `Result`, is identified by its container.
    const cut = id.lastIndexOf('/');
    return cut < 0 ? id : this.meaningOf(id.slice(0, cut)) + id.slice(cut);
  }

  describeTarget({ unit, target }: Use): string {
    const symbol = isUnboundId(target) ? undefined : targetWithId(this.index, target, unit)?.symbol;
    return symbol ? symbolText(this.index, symbol) : 'nothing that is indexed';
  }

  /** One use for each distinct binding at each position. */
  bindings(skipped: ReadonlySet<string>): Map<string, Use> {
    const bindings = new Map<string, Use>();
    for (const use of this.uses) {
      const place = placeKey(this.placeOf(use));
      if (!skipped.has(place)) cached(bindings, `${this.meaningOf(use.target)}\n${place}`, () => use);
    }
    return bindings;
  }

  /** What the checker finds, in all units or in those of these files. */
  async errors(files?: ReadonlySet<string>): Promise<Map<string, Fact>> {
    const units = this.units.filter((unit) => !files || unit.files.some((file) => files.has(file)));
    const isError = (finding: Diagnostic): boolean => severityOf(finding) === 'error';
    const findings = (await this.index.uses.check(units)).flatMap(({ unit, facts }) =>
      facts()
        .findings.filter(isError)
        .map((finding): [string, Fact] => {
          const { file, line, column } = finding;
          const place = this.placeOf({ file: unit.files[file] ?? unit.file, line, column });
          return [
            `${ruleOf(finding)}\n${placeKey(place)}`,
            { place, describe: () => variantNote(this.index, unit) + diagnosticText(finding) },
          ];
        }),
    );
    return new Map(distinctBy(findings, ([key]) => key));
  }

  /** What the names in these forms are bound to, and what is wrong in them. */
  async forms(files: readonly string[], skipped: ReadonlySet<string>): Promise<Map<string, Fact>> {
    const facts = new Map<string, Fact>();
    for (const binding of files.flatMap((file) => formBindingsIn(this.index, file))) {
      const { target, name } = binding;
      const place = this.placeOf(binding);
      if (!target || skipped.has(placeKey(place))) continue;
      const describe = (): string => `${name.text} means ${symbolText(this.index, target)}`;
      facts.set(`${this.meaningOf(target.id)}\n${placeKey(place)}`, { place, describe });
    }
    for (const problem of await formProblems(this.index, files)) {
      const place = this.placeOf(problem);
      if (!skipped.has(placeKey(place))) facts.set(placeKey(place), { place, describe: () => diagnosticText(problem) });
    }
    return facts;
  }

  async dispatch(keys: ReadonlySet<string>): Promise<Map<string, Fact>> {
    const facts = new Map<string, Fact>();
    for (const key of keys) {
      for (const { lower, verb, upper, lister } of await dispatchLinks(this.index, key)) {
        if (!lower) continue;
        const meanings = [lower, upper, lister].map((symbol) => symbol && this.meaningOf(symbol.id));
        facts.set(meanings.join('\n'), {
          place: this.placeOf(this.index.semantics.declarationOf(lister ?? lower)),
          describe: () => `${qualifiedName(lower)} ${verb} ${symbolText(this.index, upper)}`,
        });
      }
    }
    return facts;
  }
}

function onlyIn<T>(first: ReadonlyMap<string, T>, second: ReadonlyMap<string, unknown>): T[] {
  const only: T[] = [];
  for (const [key, value] of first) if (!second.has(key)) only.push(value);
  return only;
}

function checkCollisions(now: Side, then: Side, changed: readonly Renaming[]): void {
  const renamed = new Set(changed.map(({ target }) => now.meaningOf(target.id)));
  const keys = [...new Set(changed.map(newKeyOf))];
  const isRenamed = (symbol: PascalSymbol): boolean => {
    const original = symbol.kind === 'property' && redeclarationChain(symbol, symbol.owner).at(-1)?.symbol;
    return renamed.has(then.meaningOf((original || symbol).id));
  };
  for (const { unit, target, role } of then.uses) {
    if (role !== 'declaration' || !keys.some((key) => target.includes(key))) continue;
    const symbol = then.index.semantics.symbolIn(unit, target);
    if (!symbol || !('parent' in symbol) || !keys.includes(symbol.name.key)) continue;
    const rivals = then.index.semantics.rivalsOf(unit, symbol);
    const rival = rivals.find((other) => isRenamed(other) !== isRenamed(symbol));
    if (rival)
      throw refusal(
        'name-collision',
        `the new name collides with ${symbolText(then.index, isRenamed(rival) ? symbol : rival)}`,
      );
  }
  for (const use of then.uses) {
    if (use.role !== 'type' || !keys.some((key) => use.length === key.length && use.target.includes(key))) continue;
    const type = targetWithId(then.index, use.target, use.unit)?.symbol;
    const isQualified = then.index.files.lines(use.file)[use.line - 1]?.[use.column - 2] === '.';
    const hider = type && 'parent' in type && !isQualified && then.index.semantics.hiderOf(use, type);
    if (hider && isRenamed(hider) !== isRenamed(type))
      throw refusal(
        'name-collision',
        `${symbolText(then.index, hider)} would hide the type at ${placeText(now.index, then.placeOf(use))}`,
      );
  }
  for (const symbol of then.units.flatMap((unit) => modulesOfUnit(then.index, unit)).flatMap(declarationsOf)) {
    if (then.index.semantics.rivalsOfIndexes(symbol).some(isRenamed))
      throw refusal('name-collision', `the new name collides with an index of ${symbolText(then.index, symbol)}`);
  }
}

function checkBindings(now: Side, then: Side, undecided: ReadonlySet<string>): void {
  const before = now.bindings(undecided);
  const after = then.bindings(undecided);
  const changes = [
    ...onlyIn(before, after).map((use) => ({ place: use as Location, side: now, use })),
    ...onlyIn(after, before).map((use) => ({ place: then.placeOf(use), side: then, use })),
  ].sort((first, second) => byPlace(first.place, second.place));
  const [first] = changes;
  if (!first) return;
  const here = changes.filter(({ place }) => placeKey(place) === placeKey(first.place));
  const [meant, wouldMean] = [now, then].map((wanted) => {
    const change = here.find(({ side }) => side === wanted);
    return change && wanted.describeTarget(change.use);
  });
  const place = `${placeText(now.index, first.place)}:${first.place.column}`;
  const last = here.at(-1) ?? first;
  const others = new Set(changes.map((change) => placeKey(change.place))).size - 1;
  const effect = wouldMean
    ? `would mean ${wouldMean}${meant ? ` instead of ${meant}` : ''}`
    : `would no longer mean ${meant}`;
  throw refusal(
    'changes-meaning',
    `${variantNote(last.side.index, last.use.unit)}the name at ${place} ${effect}${others > 0 ? `; ${others} more would change` : ''}`,
  );
}

function checkFacts(index: Index, before: ReadonlyMap<string, Fact>, after: ReadonlyMap<string, Fact>): void {
  const [gained] = onlyIn(after, before);
  if (gained)
    throw refusal('changes-meaning', `with the new name, ${gained.describe()}, at ${placeText(index, gained.place)}`);
  const [lost] = onlyIn(before, after);
  if (lost)
    throw refusal(
      'changes-meaning',
      `it would no longer hold that ${lost.describe()}, at ${placeText(index, lost.place)}`,
    );
}

/** The instances in which a name could come to mean something else. */
export function unitsAffected({ index, renamings }: Family, files: readonly RenamedFile[]): IndexedUnit[] {
  const spelling = widestSeen(renamings).flatMap((renaming) =>
    [renaming.target.symbol.name.key, newKeyOf(renaming)].flatMap((key) => unitsSpelling(index, renaming.target, key)),
  );
  return [...new Set([...files.flatMap(({ file }) => index.units.of(file)), ...spelling])];
}

function formsAffected(index: Index, renamings: readonly Renaming[], files: readonly RenamedFile[]): string[] {
  const keys = new Set(renamings.filter(({ target }) => isMember(target.symbol)).map(newKeyOf));
  const spelling = [...keys].flatMap((key) => index.forms.spelling(key));
  return [...new Set([...files, ...spelling].map(({ file }) => file))].filter(isFormFile);
}

/** Throws QueryError for a collision, a capture or a new error. Returns why the new name is only assumed to bind. */
export async function verify(
  { index, renamings, changed }: Family,
  { files, units, undecided }: Proposal,
): Promise<string[]> {
  const checked = new Set(units.map(({ file }) => file));
  const now = new Side(index, checked, (place) => place);
  const then = new Side(await index.withOverlay(overlayOf(index, files)), checked, placesBefore(files));
  await now.load();
  await then.load();

  const isLeft = ({ place }: Fact): boolean => undecided.has(placeKey(place));
  checkCollisions(now, then, changed);
  checkBindings(now, then, undecided);
  const errors = await then.errors();
  const known = await now.errors(new Set([...errors.values()].map(({ place }) => place.file)));
  const error = onlyIn(errors, known).find((finding) => !isLeft(finding));
  if (error)
    throw refusal('changes-meaning', `${placeText(index, error.place)} would have an error: ${error.describe()}`);

  const methods = renamings.filter(({ target: { symbol } }) => symbol.kind === 'routine' && isMember(symbol));
  const keys = new Set(methods.flatMap((renaming) => [renaming.target.symbol.name.key, newKeyOf(renaming)]));
  checkFacts(index, await now.dispatch(keys), await then.dispatch(keys));

  const forms = formsAffected(index, renamings, files);
  const moves = new Map(files.map(({ file, newFile }) => [file, newFile]));
  const movedForms = forms.map((form) => moves.get(form) ?? form);
  checkFacts(index, await now.forms(forms, undecided), await then.forms(movedForms, undecided));

  const renamed = new Set(renamings.map(({ target }) => now.meaningOf(target.id)));
  const assumed = then.uses.filter((use) => use.certainty === 'assumed' && renamed.has(then.meaningOf(use.target)));
  return [...new Set(assumed.flatMap(({ cause }) => (cause ? causeText(cause) : [])))];
}
