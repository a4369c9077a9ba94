// The kinds of project file, and which of several files that share a name describes the project.
import { groupBy } from '../../base/collections.ts';
import { extensionOf } from '../../base/paths.ts';

const GROUPS = ['.groupproj', '.bdsgroup', '.lpg'];
/** Of namesakes in one folder, the earliest describes the project. */
const DELPHI = ['.dproj', '.bdsproj', '.dpr', '.dpk'];
const LAZARUS = ['.lpi', '.lpr', '.lpk'];
const MAIN_SOURCES = ['.dpr', '.dpk', '.lpr'];

export const PROJECT_EXTENSIONS: readonly string[] = [...GROUPS, ...DELPHI, ...LAZARUS];

export function isGroup(file: string): boolean {
  return GROUPS.includes(extensionOf(file));
}

export function isDelphiProject(file: string): boolean {
  return DELPHI.includes(extensionOf(file));
}

export function isProject(file: string): boolean {
  return isDelphiProject(file) || LAZARUS.includes(extensionOf(file));
}

export function isMainSource(file: string): boolean {
  return MAIN_SOURCES.includes(extensionOf(file));
}

export function withoutExtension(file: string): string {
  return file.slice(0, file.length - extensionOf(file).length);
}

/** Drops the `.bdsproj` beside a `.dproj` of the same name, and the main source beside either or beside an `.lpi`. */
export function describingFiles(files: readonly string[]): string[] {
  const namesakes = groupBy(files.filter(isProject), (file) => withoutExtension(file).toLowerCase());
  return [...namesakes.values()].flatMap((group) => {
    const has = (...extensions: string[]): boolean => group.some((file) => extensions.includes(extensionOf(file)));
    return group.filter((file) => {
      const extension = extensionOf(file);
      if (extension === '.bdsproj') return !has('.dproj');
      if (extension === '.lpr') return !has('.lpi');
      return !isMainSource(file) || !has('.dproj', '.bdsproj');
    });
  });
}
