// Adds and removes the entries of a unit's or a program's uses clauses.
import path from 'node:path';
import { reachableFrom } from '../../base/collections.ts';
import type { Location } from '../../base/location.ts';
import { refused } from '../../edit/change.ts';
import type { TextFile } from '../../edit/text/text-file.ts';
import type { WorkspaceEdit } from '../../edit/workspace-edit.ts';
import {
  type Clause,
  type ClauseItem,
  foldName,
  type Index,
  type IndexedUnit,
  isCode,
  isReservedWord,
  readClause,
  type UnitUse,
} from '../../indexer/index.ts';
import { displayPath, placeText, unitsNamed } from '../../query/targets/files.ts';
import { instancesOfFile, writtenUses } from '../../query/targets/instances.ts';
import { Code, UnitCode } from '../text/code.ts';
import { type ClauseSite, withConditionalEntry, withEntry, withEntryBefore } from './add-entry.ts';
import { withoutEntry } from './remove-entry.ts';

export type UsesSection = 'interface' | 'implementation';

export interface UsesRequest {
  add: readonly string[];
  remove: readonly string[];
  section: UsesSection | undefined;
}

interface Requirement {
  /** The units whose names it must not hide. */
  before?: readonly string[];
  /** The entry whose place and conditions it shares. */
  beside?: string | undefined;
  /** Puts a text under the conditions that the entry is to have. */
  guarded?: ((text: string) => string) | undefined;
}

const SECTIONS: readonly UsesSection[] = ['interface', 'implementation'];
const ENTRY =
  /^(&?[\p{L}_][\p{L}\p{N}_]*(?:\.&?[\p{L}_][\p{L}\p{N}_]*)*)(\s+in\s+'(?:[^'\r\n]|'')+'(?:\s*\{[^$}][^}]*\})?)?$/iu;

export function isUnitName(name: string): boolean {
  return ENTRY.exec(name)?.[1] === name && !name.split('.').some((part) => isReservedWord(part.toLowerCase()));
}

/** `implementation` for a place that the instance does not compile. */
export function sectionOf(index: Index, unit: IndexedUnit, place: Location): UsesSection {
  return index.units.offsetsOf(unit, place).some((at) => at < unit.implementation.start)
    ? 'interface'
    : 'implementation';
}

function keyOf(name: string): string {
  return name.split('.').map(foldName).join('.');
}

/** Holds the unit's text while entries are added and removed. */
export class UsesEditor {
  readonly original: TextFile;
  readonly notes: string[] = [];
  private code: Code;
  private readonly instances: readonly IndexedUnit[];
  private readonly unit: IndexedUnit;

  constructor(
    private readonly index: Index,
    file: string,
  ) {
    const instances = instancesOfFile(index, file).filter((instance) => instance.file === file);
    const [unit] = instances;
    if (!unit)
      throw refused('not-indexed', `${displayPath(index, file)} is no indexed unit or program. Use old and new.`);
    this.instances = instances;
    this.unit = unit;
    this.code = new UnitCode(index, unit, file);
    this.original = this.code.source;
  }

  get edited(): TextFile {
    return this.code.source;
  }

  private get isUnit(): boolean {
    return this.unit.kind === 'unit';
  }

  /** The include, among those that follow the token, that the section's first compiled code comes from. */
  private firstInclude(after: number, section: UsesSection): number | undefined {
    const { index, unit, code } = this;
    const first = index.semantics.moduleOf(unit[section]).firstDeclarationAt;
    if (first === undefined || index.units.locate(unit, first).file === unit.file) return undefined;
    const name = path.parse(index.units.locate(unit, first).file).name.toLowerCase();
    const end = code.next(after + 1, isCode);
    const named = code.next(after, ({ kind, text }) => kind === 'include' && text.toLowerCase().includes(name), end);
    return named < end ? named : code.next(after, ({ kind }) => kind === 'include', end);
  }

  private siteOf(section: UsesSection): ClauseSite {
    const { code } = this;
    const word = (wanted: string): number => code.next(0, ({ key }) => key === wanted);
    const kind = this.unit.kind;
    if (kind === 'package') {
      const end = code.next(0, ({ key }) => key === 'contains' || key === 'end');
      return { keyword: 'contains', after: code.previous(end, ({ key }) => key === ';') };
    }
    const after = this.isUnit ? word(section) : kind ? code.next(word(kind), ({ key }) => key === ';') : -1;
    if (after === code.tokens.length || (after < 0 && word('uses') === code.tokens.length))
      throw refused(
        'uncertain-text',
        `${this.original.facts.shown} does not itself hold the start of its ${section}. Use old and new.`,
      );
    return { keyword: 'uses', after, firstInclude: this.firstInclude(after, section) };
  }

  private clauseOf(section: UsesSection): Clause {
    const { after, keyword } = this.siteOf(section);
    return readClause(this.code.tokens, after, keyword);
  }

  /** The keys under which the unit's clauses may hold it: `SysUtils` and `System.SysUtils` are one unit. */
  private spellingsOf(name: string): Set<string> {
    const files = new Set(unitsNamed(name, this.index.units.all).map(({ file }) => file));
    const uses = this.instances.flatMap(writtenUses);
    const same = uses.filter(({ file }) => files.size === 1 && file !== undefined && files.has(file));
    return new Set([name, ...same.map((use) => use.name)].map(keyOf));
  }

  private entriesOf(name: string, sections = SECTIONS): { section: UsesSection; clause: Clause; entry: ClauseItem }[] {
    const keys = this.spellingsOf(name);
    return (this.isUnit ? sections : (['implementation'] as const)).flatMap((section) => {
      const clause = this.clauseOf(section);
      return clause.items.filter(({ key }) => key && keys.has(key)).map((entry) => ({ section, clause, entry }));
    });
  }

  /** A compiled entry that stands in an include. */
  private included(fits: (use: UnitUse) => boolean): string | undefined {
    const [place] = this.instances.flatMap((unit) =>
      writtenUses(unit)
        .filter(fits)
        .map(({ at }) => this.index.units.locate(unit, at))
        .filter(({ file }) => file !== unit.file),
    );
    return place && placeText(this.index, place);
  }

  /** Whether using the named unit would make a cycle of interface uses. */
  private wouldCircle(name: string): boolean {
    const { units } = this.index;
    const usedBy = (file: string): string[] =>
      units.of(file).flatMap(({ uses }) => uses.flatMap((use) => (use.section === 'interface' && use.file) || []));
    const named = unitsNamed(name, units.all).map(({ file }) => file);
    return reachableFrom(named, usedBy).includes(this.unit.file);
  }

  /** `Name in 'path'`, in the manner of the main source's other entries. */
  entryWithPath(name: string, file: string): string {
    const { scan, implementation } = this.unit;
    const paths = scan.implementationUses.flatMap((use) => use.path ?? []).join();
    const slash =
      paths.includes('\\') || (implementation.compiler.family === 'delphi' && !paths.includes('/')) ? '\\' : '/';
    const relative = path.relative(path.dirname(this.unit.file), file).replaceAll(path.sep, slash);
    return `${name} in '${relative.replaceAll("'", "''")}'`;
  }

  /** A main source that gives paths gets one for an own unit too, which may be on no search path. */
  private completed(name: string): string {
    const givesPaths = !this.isUnit && this.unit.scan.implementationUses.some((use) => use.path !== undefined);
    const [file, ...others] = new Set(
      unitsNamed(name, this.index.units.all).flatMap((unit) => (unit.origin === 'own' ? unit.file : [])),
    );
    return givesPaths && file && others.length === 0 ? this.entryWithPath(name, file) : name;
  }

  has(name: string): boolean {
    return this.entriesOf(name).length > 0;
  }

  remove(name: string, section?: UsesSection): void {
    const { shown } = this.original.facts;
    const keys = this.spellingsOf(name);
    const included = this.included((use) => keys.has(keyOf(use.name)));
    if (included)
      throw refused(
        'shared-include',
        `${name} is used at ${included}, an include that others may share. Use old and new there.`,
      );
    const find = () => this.entriesOf(name, section && [section])[0];
    if (!find()) {
      const names = new Set(writtenUses(this.unit).map((use) => use.name));
      throw refused(
        'not-found',
        `${shown} does not use ${name}${section ? ` in its ${section}` : ''}. It uses: ${[...names].join(', ') || 'nothing'}.`,
      );
    }
    for (let found = find(); found; found = find())
      this.code = new Code(withoutEntry(this.code, found.clause, found.entry, this.siteOf(found.section).keyword));
  }

  add(written: string, asked?: UsesSection): void {
    const [, name = '', inPath] = ENTRY.exec(written) ?? [];
    if (!isUnitName(name)) throw refused('bad-name', `${JSON.stringify(written)} is no unit's name.`);
    if (keyOf(name) === keyOf(this.unit.name)) throw refused('bad-argument', `${name} cannot use itself.`);
    const circles = this.isUnit && !asked && this.wouldCircle(name);
    const section = !this.isUnit || circles ? 'implementation' : (asked ?? 'interface');
    this.makeWayFor(name, asked);
    if (circles) this.notes.push(`${name} went into the implementation, since its interface leads back to this unit.`);
    const clause = this.clauseOf(section);
    const included = clause.items.length === 0 && this.included((use) => !this.isUnit || use.section === section);
    if (included)
      throw refused(
        'shared-include',
        `The uses clause is at ${included}, an include that others may share. Use old and new there.`,
      );
    if (clause.mayLack && clause.runsOn && clause.items.length > 0)
      this.notes.push(`${name} is used only under the condition that the clause itself is under.`);
    this.code = new Code(withEntry(this.code, clause, this.siteOf(section), inPath ? written : this.completed(name)));
  }

  /**
   * Makes a section see a unit. A later entry hides the names of an earlier one, so it goes before the first of
   * `before` that the clause has under no condition, or else before `beside`.
   */
  require(name: string, asked: UsesSection, { before = [], beside, guarded }: Requirement = {}): void {
    const section = this.isUnit ? asked : 'implementation';
    const present = this.entriesOf(name);
    const isEnough = (its: string): boolean => its === section || its === 'interface';
    if (present.some((one) => isEnough(one.section))) return;
    if (this.included((use) => keyOf(use.name) === keyOf(name) && isEnough(use.section))) return;
    if (present.length > 0) this.remove(name);
    const [clause, site] = [this.clauseOf(section), this.siteOf(section)];
    const { branch } = this.code.at(Math.max(0, site.after));
    const anchors = beside ? this.entriesOf(beside, [section]).map((one) => one.entry) : [];
    const later = new Set(before.flatMap((other) => [...this.spellingsOf(other)]));
    const next = clause.items.find(({ key, first }) => key && later.has(key) && this.code.at(first).branch === branch);
    const nexts = next ? [next] : anchors;
    const entry = this.completed(name);
    if (guarded) this.code = new Code(withConditionalEntry(this.code, clause, site, entry, guarded));
    else if (nexts.length > 0) this.code = new Code(withEntryBefore(this.code, clause, nexts, entry));
    else this.add(name, section);
  }

  /** A unit may be named once. An entry without a condition moves, if the caller asks for the other section. */
  private makeWayFor(name: string, asked: UsesSection | undefined): void {
    const keys = this.spellingsOf(name);
    const included = this.included((use) => keys.has(keyOf(use.name)));
    if (included) throw refused('nothing-to-do', `${name} is used already, at ${included}.`);
    const present = this.entriesOf(name);
    const [first] = present;
    if (!first) return;
    const { start, branch } = this.code.at(first.entry.first);
    const isConditional = branch !== this.code.at(Math.max(0, this.siteOf(first.section).after)).branch;
    if (this.isUnit && asked && !isConditional && present.every(({ section }) => section !== asked)) {
      this.remove(name);
      this.notes.push(`${name} moved from the ${first.section} to the ${asked}.`);
      return;
    }
    const condition = isConditional
      ? `, under ${branch?.directives.join(' ')}. To use it always, pass remove_uses too`
      : '';
    throw refused('nothing-to-do', `${name} is used already, at ${this.code.source.placeOf(start)}${condition}.`);
  }
}

/** Removals come before additions. Throws QueryError. */
export function changeUses(index: Index, file: string, { add, remove, section }: UsesRequest): WorkspaceEdit {
  const editor = new UsesEditor(index, file);
  for (const name of remove) editor.remove(name, add.length > 0 ? undefined : section);
  for (const entry of add) editor.add(entry, section);
  const { original, edited, notes } = editor;
  if (edited.text === original.text) throw refused('nothing-to-do', 'The uses clauses would stay as they are.');
  return { summary: `edit of the uses of ${original.facts.shown}`, files: [edited.edit], notes };
}
