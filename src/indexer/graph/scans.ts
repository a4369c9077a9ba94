// Preprocesses units, or finds an earlier run whose inputs all still hold.
import { keyOf } from '../../base/hash.ts';
import { splitLines } from '../../base/lines.ts';
import type { ConditionResolver, PreprocessProblem } from '../preprocess/model.ts';
import { preprocess } from '../preprocess/preprocess.ts';
import type { BuildContext, MainSourceReader, UnitSource } from '../project/model.ts';
import type { Disk } from '../source/disk.ts';
import { doubtText, likelierCodePage } from '../source/doubt.ts';
import { asFallback, declaredEncoding, type Encoding } from '../source/encoding.ts';
import type { Scan, SectionText, TextFacts } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { textFacts } from './section-records.ts';

type Options = Omit<BuildContext, 'findUnit'>;

/** What an oracle has learnt while a unit is being preprocessed. */
export interface Questions {
  resolver: ConditionResolver;
  askedImports: Scan['askedImports'];
  /** Set if the interface had to be fixed before the end of the text was reached. */
  interfaceText?: TextFacts;
}

const profiles = new WeakMap<Options, { profile: string; macros: string }>();

function profileOf(context: Options): { profile: string; macros: string } {
  let known = profiles.get(context);
  if (!known) {
    const { compiler, switches, defines } = context;
    known = {
      profile: keyOf(JSON.stringify([compiler, Object.entries(switches).sort()])),
      macros: keyOf(JSON.stringify([...defines].filter(([, value]) => value !== '').sort())),
    };
    profiles.set(context, known);
  }
  return known;
}

/** A library was not written with the project's code page in mind. */
export function encodingOfSource({ context, origin }: UnitSource): Encoding {
  return origin === 'own' ? context.encoding : asFallback(context.encoding);
}

function profileOfSource(source: UnitSource): { profile: string; macros: string } {
  const { profile, macros } = profileOf(source.context);
  const { name, basis } = encodingOfSource(source);
  return { profile: `${profile} ${basis} ${name}`, macros };
}

export function gapOf(unitFile: string, missingInclude: string | undefined): string | undefined {
  return missingInclude && `${unitFile.replace(/^.*[\\/]/, '')} includes ${missingInclude}, which is missing`;
}

export class Scans {
  private readonly store: Store;
  private readonly disk: Disk;
  private known = new Map<string, Scan[]>();
  /** How many times the preprocessor has run. */
  count = 0;
  /** Is told of each interface that has been preprocessed, with the length of its whole unit. */
  onInterface: ((text: SectionText, unitLength: number) => void) | undefined;

  constructor(store: Store, disk: Disk) {
    this.store = store;
    this.disk = disk;
  }

  /** For another view of the disk, starting from what is known here. */
  on(disk: Disk): Scans {
    const scans = new Scans(this.store, disk);
    scans.known = new Map(this.known);
    return scans;
  }

  /** The earlier runs that the files, defines and includes of this context would repeat. */
  matching(source: UnitSource): Scan[] {
    const { file, context } = source;
    const current = (scan: Scan): boolean => this.isCurrent(scan);
    let scans = this.known.get(file)?.filter(current) ?? [];
    // Another process may have seen this content, or this one before an edit was undone.
    if (scans.length === 0) scans = this.store.scansOf(file, this.disk.hashOf(file)).filter(current);
    this.known.set(file, scans);
    const { profile, macros } = profileOfSource(source);
    return scans.filter(
      (scan) =>
        scan.profile === profile &&
        (scan.macros ?? macros) === macros &&
        Object.entries(scan.consultedDefines).every(([name, value]) => (context.defines.get(name) ?? null) === value) &&
        scan.includeLookups.every(({ written, from, found }) => (context.findInclude(written, from) ?? null) === found),
    );
  }

  private isCurrent({ files, hashes, unreadFiles, includeLookups }: Scan): boolean {
    const hashOf = (path: string): string | undefined => {
      const hash = this.disk.hashOf(path);
      // A file comes after the one that includes it, which is thus known to be as it was.
      const lookup = hash === undefined && includeLookups.find(({ found }) => found === path);
      if (!lookup) return hash;
      this.disk.noteInclude(lookup.from, path);
      return this.disk.hashOf(path);
    };
    return files.every((path, i) => hashOf(path) === hashes[i]) && unreadFiles.every((path) => !hashOf(path));
  }

  /** At the file's first character beyond ASCII. */
  private doubtsAbout(path: string, text: string, files: readonly string[]): PreprocessProblem[] {
    const subject = likelierCodePage(this.disk.readBytes(path));
    if (subject === undefined) return [];
    const above = splitLines(text.slice(0, text.search(/[^\0-\x7f]/)));
    const point = { file: files.indexOf(path), line: above.length, column: (above.at(-1)?.length ?? 0) + 1 };
    return [{ ...point, kind: 'doubtful-encoding', subject, message: doubtText(subject) }];
  }

  /** Throws FileRefused. `ask` gets a way to learn the first include that is missing so far. */
  run(source: UnitSource, ask: (missingInclude: () => string | undefined) => Questions): Scan {
    const { file, context, origin } = source;
    const guessed = new Map<string, string>();
    let missing: string | undefined;
    const questions = ask(() => missing);
    const hashes = new Map<string, string | undefined>();
    const run = preprocess({
      compiler: context.compiler,
      defines: context.defines,
      switches: context.switches,
      file,
      resolver: questions.resolver,
      readText: (path, codePage) => {
        hashes.set(path, this.disk.hashOf(path));
        const read = this.disk.readText(path, declaredEncoding(codePage) ?? encodingOfSource(source));
        if (read.guessed) guessed.set(path, read.text);
        return read.text;
      },
      findInclude: (written, from) => {
        const found = context.findInclude(written, from);
        if (found) this.disk.noteInclude(from, found);
        if (!found || !this.disk.hashOf(found)) missing ??= written;
        return found;
      },
    });
    const { text, positions, names, inactiveNames, inactiveWords, directives, ...light } = run;
    this.count++;
    if (light.codePage === undefined)
      for (const [path, decoded] of guessed) light.problems.push(...this.doubtsAbout(path, decoded, light.files));
    const gap = gapOf(file, light.problems.find(({ kind }) => kind === 'missing-include')?.subject);
    const [above, below] = [text.slice(0, light.implementationAt), text.slice(light.implementationAt)];
    const interfaceText = questions.interfaceText ?? textFacts(above, gap, 'interface');
    const implementationText = textFacts(below, gap, interfaceText.key, positions, ...light.files);
    const { profile, macros } = profileOfSource(source);
    const read = [...new Set([...light.files, ...[...hashes.keys()].filter((path) => hashes.get(path))])];
    const content = {
      ...light,
      files: read,
      unreadFiles: [...hashes.keys()].filter((path) => !read.includes(path)),
      profile,
      macros: light.expandsMacros && macros,
      hashes: read.map((path) => hashes.get(path) ?? null),
      askedImports: questions.askedImports,
      interfaceText,
      implementationText,
    };
    const json = JSON.stringify(content);
    // A copy, since its names are slices that would keep the unit's whole text in memory.
    const scan: Scan = Object.assign(JSON.parse(json), { key: keyOf(json) });
    this.store.saveText(interfaceText.key, above);
    this.store.saveText(implementationText.key, below, positions);
    this.store.saveScan(scan, run);
    // The built-in declarations are all read, and few of them are used.
    if (origin !== 'builtin')
      this.onInterface?.({ textKey: interfaceText.key, start: 0, length: above.length }, text.length);
    this.known.set(file, [...(this.known.get(file) ?? []), scan]);
    return scan;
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
    });
    return { units, requires: requires.map(({ name }) => name) };
  };
}
