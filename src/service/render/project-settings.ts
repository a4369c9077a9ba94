// One member's settings, as `status` shows them.
import type { Index, Project } from '../../indexer/index.ts';
import { relativePath } from '../answer/text.ts';

/** Lists are joined as in the project's own options. */
export function projectSettingsLines(index: Index, project: Project, most: number): string[] {
  const { name, projectFile, compilerName, platform, configuration, mayBeNewer, roots, settings } = project;
  const list = (title: string, entries: readonly string[]): string[] => {
    if (entries.length === 0) return [];
    const cut = entries.length > most ? ` (${entries.length - most} more: raise limit)` : '';
    return [`${title}: ${entries.slice(0, most).join(';')}${cut}`];
  };
  const shown = (entries: readonly string[]): string[] =>
    entries.map((entry) => (settings.areResolved ? relativePath(index, entry) : entry));
  const main = roots[0] && roots[0].file !== projectFile ? `, main source ${relativePath(index, roots[0].file)}` : '';
  return [
    `Member ${name}: ${relativePath(index, projectFile)}${main}`,
    `${compilerName}${mayBeNewer ? ' (as the project suggests; --studio overrides)' : ''}, ${platform}, ${configuration}`,
    ...list('Configurations', settings.configurations),
    ...list('Defines', settings.defines),
    ...list('Search path', shown(settings.unitPaths)),
    ...list('Include path', shown(settings.includePaths)),
    ...list('Folders not found', settings.absentPaths),
    ...list('Unit scopes', settings.namespaces),
    ...list('Unit aliases', settings.aliases),
    ...list(
      'Stands for',
      project.foldedCopies.map((file) => relativePath(index, file)),
    ),
    "The tool defines lists all symbols, with the compiler's own.",
  ];
}
