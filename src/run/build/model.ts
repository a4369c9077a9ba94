// What a compiler is given and what comes back, whichever compiler it is.
import type { Environment } from '../../base/environment.ts';
import type { Index, IndexedUnit, Project } from '../../indexer/index.ts';
import type { BuildFolder } from './folder.ts';
import type { PathAliases } from './path-aliases.ts';
import type { StagedSource } from './staged-source.ts';

export type SourceKind = 'program' | 'library' | 'package' | 'unit';

/** What a build starts from: a project's main source, or code that is built alone. */
export interface Subject {
  kind: SourceKind;
  /** The name of its file, less the extension. */
  name: string;
  /** Undefined for code that came with the call. */
  file: string | undefined;
  /** What is compiled in place of the file. */
  staged: StagedSource | undefined;
  isAlone: boolean;
  /** Units that are written beside the staged source, by file name. They come before any namesake. */
  addedUnits?: Readonly<Record<string, string>> | undefined;
}

export interface Job {
  index: Index;
  project: Project;
  subject: Subject;
  folder: BuildFolder;
  /** The units that the build may compile. */
  units: readonly IndexedUnit[];
  /** The build folders of the projects that it depends on. */
  dependencies: readonly BuildFolder[];
  /** Nothing has been built in the folder before. */
  isFirst: boolean;
  aliases: PathAliases;
  signal: AbortSignal;
}

export type Severity = 'error' | 'warning' | 'hint';

/** As a compiler printed it. */
export interface RawMessage {
  severity: Severity;
  /** `E2003`, `5000`, `MSB4019`. */
  code?: string | undefined;
  text: string;
  file?: string | undefined;
  line?: number | undefined;
  /** Counts bytes. */
  column?: number | undefined;
}

export interface Compilation {
  succeeded: boolean;
  /** A relative file is relative to `workingFolder`. */
  messages: RawMessage[];
  workingFolder: string;
  /** The copy that was compiled instead of the subject's file, if one was. */
  staged: StagedSource | undefined;
  /** The executable or library. */
  product: string | undefined;
  /** Output that is no message but may explain a failure, such as the linker's. */
  output: string[];
  notes: string[];
}

export interface Compiler {
  /** For people. */
  name: string;
  /** Units compiled under another fingerprint must be recompiled. */
  fingerprint: string;
  /** Also the environment in which the built program runs. */
  environment: Environment;
  /** Throws QueryError for a failure that is not the code's. */
  compile(job: Job): Promise<Compilation>;
}
