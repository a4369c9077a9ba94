// A library's unit is indexed only once something uses it. This finds those that a project could use for a name.
import path from 'node:path';
import { unlessRefused } from '../../base/errors.ts';
import { isKind } from '../../base/file-kinds.ts';
import { type Index, type IndexedUnit, isCode, type Project, type Token } from '../../indexer/index.ts';

export function fileOfUnit(project: Project | undefined, name: string, user: string): string | undefined {
  const source = project?.roots[0]?.context.findUnit(name, user);
  return source?.guessed ? undefined : source?.file;
}

/**
 * The names of those on the project's paths, or beside a library's unit that is in use, whose own file seems to declare a
 * folded name. `declares` is asked about each place where its code has that name.
 */
export function* unindexedUnitsWith(
  index: Index,
  user: IndexedUnit,
  key: string,
  declares: (code: readonly Token[], at: number) => boolean,
): Generator<string> {
  const [project] = user.projects;
  const used = index.units.all.filter(({ origin }) => origin === 'library').map(({ file }) => path.dirname(file));
  const paths = project?.settings.areResolved ? project.settings.unitPaths : [];
  for (const folder of new Set([...paths, ...used])) {
    for (const { name } of index.files.list(folder)) {
      const file = path.join(folder, name);
      if (!isKind(file, 'unit') || index.units.of(file).length > 0) continue;
      const spells = (): boolean => index.files.bytes(file).toString('latin1').toLowerCase().includes(key);
      const code = unlessRefused(() => (spells() ? index.files.tokens(file).filter(isCode) : [])) ?? [];
      if (!code.some((token, at) => token.key === key && declares(code, at))) continue;
      const stem = path.parse(name).name;
      if (fileOfUnit(project, stem, user.file) === file)
        yield code[1]?.key === stem.toLowerCase() ? code[1].text : stem;
    }
  }
}
