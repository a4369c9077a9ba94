// Which of several files that share a name describes the project.

import { groupBy } from '../../base/collections.ts';
import { isKind, isLazarusFile, isProject } from '../../base/file-kinds.ts';
import { extensionOf } from '../../base/paths.ts';

export function isDelphiProject(file: string): boolean {
  return isProject(file) && !isLazarusFile(file);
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
      return !isKind(file, 'main') || !has('.dproj', '.bdsproj');
    });
  });
}
