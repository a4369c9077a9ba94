// Preprocesses units, or reuses a cached scan whose inputs are all unchanged.
import path from 'node:path';
import { cached, lazy, remembered } from '../../base/collections.ts';
import { likelierCodePage } from '../../base/encoding/doubt.ts';
import { asFallback, DEFAULT_ENCODING, declaredEncoding, type Encoding } from '../../base/encoding/encoding.ts';
import { FileRefused } from '../../base/errors.ts';
import { keyOf } from '../../base/hash.ts';
import { splitLines } from '../../base/lines.ts';
import { because, type Cause, causeOfRefusal } from '../../base/messages/causes.ts';
import { diagnostic } from '../../base/messages/diagnostics.ts';
import type { ConditionResolver, PreprocessProblem, Reads } from '../preprocess/model.ts';
import { preprocess, preprocessSharing } from '../preprocess/preprocess.ts';
import { IncludeMemo } from '../preprocess/shared-includes.ts';
import type { BuildContext, MainSourceReader, Origin, UnitSource } from '../project/model.ts';
import type { Disk } from '../source/disk.ts';
import { OverlayDisk } from '../source/overlay.ts';
import type { TextFacts } from '../store/records.ts';
import type { Scan, ScanOptions } from '../store/scan.ts';
import type { Store } from '../store/store.ts';
import { ReadChecks } from './read-checks.ts';
import { textFacts } from './section-records.ts';

type Options = Omit<BuildContext, 'findUnit'>;

/** Stands in for the scan of a unit that cannot be preprocessed. */
export interface RefusedScan {
  reason: Cause;
  /** Those that were read, or tried, up to the refusal. */
  files: string[];
}

/** What a unit's `{$IF}`s have asked about declarations while it is being preprocessed. */
export interface Questions {
  resolver: ConditionResolver;
  askedImports: Scan['askedImports'];
  /** Set if the interface had to be fixed before the end of the text was reached. */
  interfaceText?: TextFacts;
}

/** What the units with the same options share while a graph is built. */
interface Profile {
  options: ScanOptions;
  key: string;
  keyWithoutMacros: string;
  /** For built-in units that ask nothing: what else a Delphi release or platform gives the preprocessor is in its defines. */
  keyWithoutRelease: string;
  memo: IncludeMemo;
  /** By file, for those whose code page is a guess. */
  doubts: Map<string, Omit<PreprocessProblem, 'file'> | undefined>;
}

/** A library was not written with the project's code page in mind. */
export function encodingOfSource({ context, origin }: UnitSource): Encoding {
  return origin === 'own' ? context.encoding : asFallback(context.encoding);
}

export function optionsOf(source: UnitSource): ScanOptions {
  const { compiler, switches, defines, assumed } = source.context;
  return {
    compiler,
    switches: Object.fromEntries(Object.entries(switches).sort()),
    assumed,
    followsSkipped: source.origin === 'own',
    // The built-in units are ASCII.
    encoding: source.origin === 'builtin' ? DEFAULT_ENCODING : encodingOfSource(source),
    macros: [...defines].filter(([, value]) => value !== '').sort(),
  };
}

function profileKeyOf({ reads }: Pick<Scan, 'reads'>, { origin, context }: UnitSource, profile: Profile): string {
  const isBuiltin = origin === 'builtin' && context.compiler.family === 'delphi';
  return isBuiltin && reads.every(({ answers }) => answers.length === 0)
    ? profile.keyWithoutRelease
    : profile.keyWithoutMacros;
}

export function gapOf(unitFile: string, missingInclude: string | undefined): Cause | undefined {
  return missingInclude ? because('include-missing', unitFile.replace(/^.*[\\/]/, ''), missingInclude) : undefined;
}

/** Lives for the building of one graph. */
export class Scans {
  /** How many times the preprocessor has run. */
  runs = 0;
  onRun: ((scan: Scan) => void) | undefined;
  /** By file, those that match its content. */
  private readonly known = new Map<string, Scan[]>();
  private readonly fetched = new Set<string>();
  private readonly checks: ReadChecks;
  private readonly profiles = new Map<string, Profile>();
  private readonly profilesByContext: Record<Origin, WeakMap<Options, Profile>> = {
    own: new WeakMap(),
    library: new WeakMap(),
    builtin: new WeakMap(),
  };
  private readonly kept = new WeakSet<Scan>();
  /** An editor's buffers may lie below the confines. */
  readonly wholeDisk = lazy(() => this.disk.unconfined());

  constructor(
    private readonly store: Store,
    private readonly disk: Disk,
    /** The scans of a file that are still in memory. They may be outdated. */
    private readonly earlier: (file: string) => Scan[],
  ) {
    this.checks = new ReadChecks(disk);
  }

  private profileOf(source: UnitSource): Profile {
    return remembered(this.profilesByContext[source.origin], source.context, () => {
      const options = optionsOf(source);
      return cached(this.profiles, JSON.stringify(options), () => ({
        options,
        key: this.store.scans.share(options),
        keyWithoutMacros: keyOf(JSON.stringify({ ...options, macros: undefined })),
        keyWithoutRelease: keyOf(JSON.stringify({ ...options, macros: undefined, compiler: options.compiler.family })),
        memo: new IncludeMemo(),
        doubts: new Map(),
      }));
    });
  }

  /** A cached scan that is valid for the files, defines and includes of this context, and that `accept` accepts. */
  find(source: UnitSource, accept: (scan: Scan) => boolean): Scan | undefined {
    const { file } = source;
    const { checks } = this;
    const profile = this.profileOf(source);
    const fits = (scan: Scan): boolean =>
      (scan.expandsMacros ? scan.options === profile.key : scan.profile === profileKeyOf(scan, source, profile)) &&
      scan.reads.every((reads) => checks.fit(reads, source)) &&
      accept(scan);
    const isCurrent = (scan: Scan): boolean => scan.reads.every((reads) => checks.areCurrent(reads, scan));
    const known = cached(this.known, file, () => this.earlier(file).filter(isCurrent));
    const inMemory = known.find(fits);
    if (inMemory || this.fetched.has(file)) return inMemory && this.keep(inMemory);
    // Another process may have seen this content, or this one before an edit was undone.
    this.fetched.add(file);
    const stored = this.store.scans
      .of(file, this.disk.hashOf(file))
      .filter((scan) => !known.some(({ key }) => key === scan.key) && isCurrent(scan));
    known.push(...stored);
    const found = stored.find(fits);
    return found && this.keep(found);
  }

  private keep(scan: Scan): Scan {
    const { kept } = this;
    const disk = this.wholeDisk();
    if (!(disk instanceof OverlayDisk) || kept.has(scan)) return scan;
    kept.add(scan);
    if (scan.files.some((file) => disk.replaces(file))) this.store.scans.keepWhole(scan, this.disk);
    return scan;
  }

  /** At the file's first character beyond ASCII. */
  private doubtAbout(file: string, text: string): Omit<PreprocessProblem, 'file'> | undefined {
    const subject = likelierCodePage(this.disk.readBytes(file));
    if (subject === undefined) return undefined;
    const above = splitLines(text.slice(0, text.search(/[^\0-\x7f]/)));
    const point = { line: above.length, column: (above.at(-1)?.length ?? 0) + 1 };
    return { ...point, ...diagnostic('doubtful-encoding', subject, []), subject };
  }

  run(source: UnitSource, questions: Questions): Scan | RefusedScan {
    const tried: (string | Reads)[] = [];
    try {
      return this.keep(this.preprocessAndStore(source, questions, tried));
    } catch (error) {
      if (!(error instanceof FileRefused)) throw error;
      const files = tried.flatMap((one) =>
        typeof one === 'string' ? one : [...one.files, ...one.refused.map(({ file }) => file)],
      );
      return { reason: causeOfRefusal(error), files: [...new Set(files)] };
    }
  }

  /** Notes in `tried` each file and shared include that it reads. Throws FileRefused. */
  private preprocessAndStore(source: UnitSource, questions: Questions, tried: (string | Reads)[]): Scan {
    const { file, context } = source;
    const { disk, store, checks } = this;
    const profile = this.profileOf(source);
    const { options, key, memo, doubts } = profile;
    const fits = (reads: Reads): boolean => checks.fit(reads, source) && tried.push(reads) > 0;
    const run = preprocessSharing(
      {
        compiler: options.compiler,
        defines: context.defines,
        switches: options.switches,
        assumed: options.assumed,
        followsSkipped: options.followsSkipped,
        file,
        resolver: questions.resolver,
        readText: (path, codePage) => {
          tried.push(path);
          const { text, guessed } = disk.readText(path, declaredEncoding(codePage) ?? options.encoding);
          if (guessed && !doubts.has(path)) doubts.set(path, this.doubtAbout(path, text));
          return text;
        },
        hashOf: (path) => disk.hashOf(path),
        findInclude: (written, from) => this.noted(from, context.findInclude(written, from)),
        findBeside: (written) => this.noted(file, context.findIncludeIn(path.dirname(file), written)),
      },
      { memo, fits },
    );
    const { text, positions, names, inactiveNames, files, ...light } = run;
    for (let i = 0; i < files.length && doubts.size > 0 && light.codePage === undefined; i++) {
      const doubt = doubts.get(files[i] as string);
      if (doubt) light.problems.push({ file: i, ...doubt });
    }
    const gap = gapOf(file, light.missingInclude);
    const [above, below] = [text.slice(0, light.implementationAt), text.slice(light.implementationAt)];
    const interfaceText = questions.interfaceText ?? textFacts(above, gap, 'interface');
    const implementationText = textFacts(below, gap, interfaceText.key, positions, files.join('\0'));
    store.texts.hold(interfaceText.key, above);
    store.texts.hold(implementationText.key, below, positions);
    const { askedImports } = questions;
    const facts = {
      options: key,
      profile: profileKeyOf(light, source, profile),
      askedImports,
      interfaceText,
      implementationText,
    };
    const scan = store.scans.save(Object.assign(light, facts), run);
    this.runs++;
    this.onRun?.(scan);
    this.known.get(file)?.push(scan);
    return scan;
  }

  private noted(includingFile: string, found: string | undefined): string | undefined {
    if (found) this.disk.noteInclude(includingFile, found);
    return found;
  }
}

/** A main source is read before any unit can be found, so only the compiler's own names are known to its `{$IF}`s. */
export function mainSourceReader(disk: Disk, resolverFor: (context: Options) => ConditionResolver): MainSourceReader {
  return (file, context) => {
    const { implementationUses: units, requires } = preprocess({
      file,
      compiler: context.compiler,
      defines: context.defines,
      switches: context.switches,
      resolver: resolverFor(context),
      readText: (path, codePage) => disk.readText(path, declaredEncoding(codePage) ?? context.encoding).text,
      findInclude: (written, from) => context.findInclude(written, from),
      findBeside: (written) => context.findIncludeIn(path.dirname(file), written),
    });
    return { units, requires: requires.map(({ name }) => name) };
  };
}
