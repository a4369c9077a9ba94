// The program's source as the index had it when the run started: files, routines, declarations and spellings.

import { realpathSync } from 'node:fs';
import path from 'node:path';
import { cached, firstOf, sameName } from '../../base/collections.ts';
import { ifPossible } from '../../base/if-possible.ts';
import { byFileName, foldedPath, lastPartOf } from '../../base/paths.ts';
import {
  type CodeSite,
  type DeclaredSymbol,
  declarationsOf,
  foldName,
  type Index,
  type IndexedUnit,
  type PascalSymbol,
  type Project,
  qualifiedName,
  type RoutineSymbol,
  type TypeSymbol,
  wordsIn,
} from '../../indexer/index.ts';
import type { Frame, Place } from './model.ts';

export interface Site extends CodeSite {
  unit: IndexedUnit;
}

/** Repositories often hold a copy of their test framework, which catches every failure. */
const TEST_RUNNER =
  /^(fpcunit\w*|test(framework|decorator|extensions|registry)|(console|text|gui)testrunner|dunitx\..+)$/i;

function commonEnd(first: string, second: string): number {
  const [ours, theirs] = [first, second].map((file) => foldedPath(file).split('/').reverse()) as [string[], string[]];
  const differsAt = ours.findIndex((part, at) => part !== theirs[at]);
  return differsAt < 0 ? ours.length : differsAt;
}

export class Code {
  readonly units: readonly IndexedUnit[];
  private readonly filesByName: Map<string, string[]>;
  private readonly files = new Map<string, string | undefined>();
  private readonly sites = new Map<string, Site | undefined>();
  private readonly spellings = new Map<string, string>();
  private readonly types = new Map<string, TypeSymbol | undefined>();
  private readonly adopted = new Set<string>();

  /** `stagedFile` was compiled in place of the project's main source. */
  constructor(
    /** It can be replaced by one with the same files, as a workspace closes when its settings change. */
    public index: Index,
    readonly project: Project | undefined,
    readonly isBuiltHere: boolean,
    private readonly stagedFile?: string,
  ) {
    const compiled = index.units.all.filter(({ projects }) => !project || projects.includes(project));
    this.units = compiled.filter(({ origin }) => origin !== 'builtin');
    this.filesByName = byFileName(this.units.flatMap(({ files }) => files));
  }

  get ownUnits(): IndexedUnit[] {
    return this.units.filter(({ origin }) => origin === 'own');
  }

  get mainFile(): string | undefined {
    return this.project?.roots[0]?.file;
  }

  /** The index's file for a path of the debugger's. The program may have been built elsewhere, or through a link. */
  fileOf(reported: string): string | undefined {
    return cached(this.files, reported, () => {
      if (this.stagedFile && commonEnd(reported, this.stagedFile) > 1) return this.mainFile;
      const namesakes = this.filesByName.get(lastPartOf(reported).toLowerCase()) ?? [];
      const real = ifPossible(() => realpathSync(reported));
      const same = namesakes.find(
        (file) => file === reported || (real && ifPossible(() => realpathSync(file)) === real),
      );
      // What was built here and exists under another path is another file.
      if (same || (real && this.isBuiltHere)) return same;
      return namesakes.toSorted((first, second) => commonEnd(second, reported) - commonEnd(first, reported))[0];
    });
  }

  /** What the debugger may know a file by, the likeliest first. */
  namesOf(file: string): string[] {
    if (this.stagedFile && file === this.mainFile) return [this.stagedFile];
    const name = path.basename(file);
    return this.filesByName.get(name.toLowerCase())?.length === 1 ? [file, name] : [file];
  }

  unitOf(file: string): IndexedUnit | undefined {
    return this.units.find(({ files }) => files.includes(file));
  }

  /** A library's file in which the user wants to stop counts as the user's own from then on. */
  adopt(file: string): void {
    this.adopted.add(file);
  }

  isOwn(file: string): boolean {
    const unit = this.unitOf(file);
    return this.adopted.has(file) || (unit?.origin === 'own' && !TEST_RUNNER.test(unit.name));
  }

  /** Undefined for a line without code, and where the index has lost the text of a file that has changed since. */
  siteAt(place: Place | undefined): Site | undefined {
    const unit = place && this.unitOf(place.file);
    if (!place || !unit) return undefined;
    return cached(this.sites, `${place.line}:${place.file}`, () =>
      ifPossible(() => {
        const [span] = this.index.units.spansOfLine(unit, place.file, place.line);
        const isCode = span && span.start >= unit.implementation.start;
        return isCode ? { ...this.index.semantics.codeSiteOf(unit, span), unit } : undefined;
      }),
    );
  }

  /** The site of a routine's first statement. Undefined if it has no body. */
  bodyOf(routine: RoutineSymbol): Site | undefined {
    const unit = this.unitDeclaring(routine);
    const body = unit && this.index.semantics.bodyIn(unit, routine);
    if (!unit || body?.localsEnd === undefined) return undefined;
    const inBlock = this.index.semantics.codeSiteOf(unit, { start: body.span.end - 2, end: body.span.end - 1 });
    return { ...inBlock, unit };
  }

  placeOf(unit: IndexedUnit, offset: number): Place {
    const { file, line } = this.index.units.locate(unit, offset);
    return { file, line };
  }

  /** The line as it was compiled, without its comments. */
  compiledLine({ file, line }: Place): string | undefined {
    const unit = this.unitOf(file);
    return ifPossible(() => {
      const [span] = unit ? this.index.units.spansOfLine(unit, file, line) : [];
      return unit && span && this.index.units.compiledText(unit).slice(span.start, span.end).trim();
    });
  }

  unitDeclaring(symbol: PascalSymbol): IndexedUnit | undefined {
    const instances = this.index.units.declaring(symbol.id);
    return instances.find((unit) => this.units.includes(unit)) ?? instances[0];
  }

  isOwnSymbol(symbol: PascalSymbol): boolean {
    return symbol.kind !== 'builtin' && this.unitDeclaring(symbol)?.origin === 'own';
  }

  /** What the units declare under a name outside their routines, members too. */
  declarationsNamed(key: string, units: readonly IndexedUnit[]): DeclaredSymbol[] {
    return this.index.units
      .spelling([key], 'names', units)
      .flatMap((unit) => [unit.interface, unit.implementation])
      .flatMap((section) => declarationsOf(this.index.semantics.moduleOf(section)))
      .filter(({ name }) => name.key === key);
  }

  /** A type of the named unit, or else the only own one of that name. */
  typeNamed(name: string, unitName?: string): TypeSymbol | undefined {
    const key = foldName(name.replace(/[<$].*/, '').replace(/.*\./, ''));
    return cached(this.types, `${unitName}.${key}`, () => {
      const named = this.units.filter((unit) => sameName(unit.name, unitName ?? ''));
      // The code of a generic's specialization lies in the unit that uses it.
      return firstOf([named, this.ownUnits], (units) => {
        const found = ifPossible(() => this.declarationsNamed(key, units))?.filter((each) => each.kind === 'type');
        return found?.length === 1 || units === named ? found?.at(-1) : undefined;
      });
    });
  }

  /** Debug information in DWARF 2 has names in capitals. This gives one as the source first spells it. */
  spelled(name: string): string {
    if (/[a-z]/.test(name) || !/^\w+$/.test(name)) return name;
    const key = foldName(name);
    const firstIn = (unit: IndexedUnit): string | undefined =>
      wordsIn(this.index.units.compiledText(unit), false, key).next().value?.text;
    const search = (): string | undefined => firstOf(this.index.units.spelling([key], 'names', this.units), firstIn);
    return cached(this.spellings, key, () => ifPossible(search) ?? name);
  }

  /** `TStall.Sell`, for a frame with source and for one that has only a linker's name. */
  routineNameOf({ name, place }: Frame): string {
    const site = this.siteAt(place);
    if (typeof site?.holder === 'object') return qualifiedName(site.holder);
    if (site?.holder) return site.holder === 'main' ? site.unit.name : `${site.unit.name} ${site.holder}`;
    return this.demangled(name);
  }

  /** `TStringList.Get` for the linker's `CLASSES$_$TSTRINGLIST_$__$$_GET$LONGINT$$ANSISTRING`. */
  demangled(name: string): string {
    const [, owner, routine] = /^(?:P\$)?[\w.]+?(?:\$_\$(\w+?)(?:_?\$.*?)?)?_\$\$_(\w+)/.exec(name) ?? [];
    return [owner, routine ?? name].flatMap((part) => (part ? this.spelled(part) : [])).join('.');
  }

  isInGeneric(place: Place): boolean {
    const holder = this.siteAt(place)?.holder;
    return typeof holder === 'object' && holder.typeParametersInScope.length + holder.typeParameters.length > 0;
  }

  /** The routine or the block that holds a line, as a key. */
  holderAt(place: Place | undefined): string | undefined {
    const site = this.siteAt(place);
    return typeof site?.holder === 'object' ? site.holder.id : site?.holder && `${site.unit.file}:${site.holder}`;
  }
}
