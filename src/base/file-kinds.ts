// What a file is, by its name or its extension.
import { extensionOf } from './paths.ts';

export const SETTINGS_FILE = 'pasgraph.json';
/** The folders that mark the top of a repository. */
export const REPOSITORY_MARKS = ['.git', '.hg', '.svn'];

const EXTENSIONS = {
  unit: ['.pas', '.pp', '.p'],
  include: ['.inc'],
  /** Of a program, library or package. */
  main: ['.dpr', '.dpk', '.lpr'],
  form: ['.dfm', '.fmx', '.lfm'],
  project: ['.dproj', '.bdsproj', '.lpi', '.lpk'],
  group: ['.groupproj', '.bdsgroup', '.lpg'],
  options: ['.optset', '.dof', '.cfg'],
};

export type FileKind = keyof typeof EXTENSIONS;

const KINDS = new Map(
  Object.entries(EXTENSIONS).flatMap(([kind, extensions]) => extensions.map((one) => [one, kind as FileKind])),
);

const FORM_ENDING = new RegExp(`(?:${EXTENSIONS.form.join('|')})$`, 'i');

export function extensionsOf(...kinds: FileKind[]): string[] {
  return kinds.flatMap((kind) => EXTENSIONS[kind]);
}

export function isKind(file: string, ...kinds: FileKind[]): boolean {
  const kind = KINDS.get(extensionOf(file));
  return kind !== undefined && kinds.includes(kind);
}

export function isPascalSource(file: string): boolean {
  return isKind(file, 'unit', 'include', 'main');
}

export function isFormFile(file: string): boolean {
  // It is asked of every file at a start, and the pattern rules most out several times as fast.
  return FORM_ENDING.test(file) && isKind(file, 'form');
}

/** A main source is a project too, where no project file describes it. */
export function isProject(file: string): boolean {
  return isKind(file, 'project', 'main');
}

export function isProjectOrGroup(file: string): boolean {
  return isKind(file, 'project', 'main', 'group');
}

/** Whether it shows that its folder is a Pascal workspace. */
export function marksWorkspace(name: string): boolean {
  return name === SETTINGS_FILE || isProjectOrGroup(name);
}

export function isLazarusFile(file: string): boolean {
  return extensionOf(file).startsWith('.l');
}
