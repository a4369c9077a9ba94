// What a read-only client is not shown: hidden files, and those that git ignores or `exclude` hides, unless a project
// uses them. For the index of any other client, nothing is withheld.

import path from 'node:path';
import { remembered } from '../../base/collections.ts';
import { isFormFile, isKind } from '../../base/file-kinds.ts';
import { realPathOf } from '../../base/real-path.ts';
import type { Index, IndexedUnit, Overlay, VariantRequest } from '../../indexer/index.ts';
import { isVariant } from './instances.ts';

/** Part of every such refusal. */
export const WITHHELD =
  'hidden, ignored by git or excluded, and no project uses it, so a read-only client does not see it';

type Screen = (files: readonly string[]) => Set<string>;

const screens = new WeakMap<Index, Screen>();
/** Git is asked about the indexed files once, and not on each call. */
const withheldInSnapshot = new WeakMap<object, Set<string>>();
const withheldIncludes = new WeakMap<Screen, Set<string>>();

/** Only the chosen configuration counts: any text can name a file in a branch that nobody builds. */
function compiles(index: Index, unit: IndexedUnit, file: string): boolean {
  return (unit.origin !== 'own' || (unit.projects.length > 0 && !isVariant(unit))) && !index.units.skips(unit, file);
}

function isUsed(index: Index, file: string): boolean {
  if (index.units.of(file).some((unit) => compiles(index, unit, file))) return true;
  if (!isFormFile(file))
    return index.projects.all.some(({ projectFile, foldedCopies }) => [projectFile, ...foldedCopies].includes(file));
  if (index.forms.candidates().has(file)) {
    const unit = index.forms.linking(file)?.unit;
    return unit !== undefined && unit.projects.length > 0 && !isVariant(unit);
  }
  return index.units.all.some((unit) => unit.origin !== 'own' && index.forms.beside(unit).includes(file));
}

/** Whether it is, or leads to, a hidden file or one in a hidden folder. That is where repositories keep credentials. */
export function isHidden(root: string, file: string): boolean {
  const names = path.relative(realPathOf(root) ?? root, realPathOf(file) ?? file).split(path.sep);
  return names.some((name) => name.startsWith('.') && name !== '..');
}

function screenOf(index: Index, exclude: readonly string[]): Screen {
  const { root } = index.projects;
  // A unit in a hidden folder is source code like any other; a file that a loose unit only includes need not be.
  const isSource = (file: string): boolean =>
    isKind(realPathOf(file) ?? '', 'unit', 'include', 'form') &&
    (index.units.of(file).length > 0 || index.forms.candidates().has(file));
  return (files) => {
    const unused = files.filter((file) => !isUsed(index, file));
    const hidden = new Set(unused.filter((file) => isHidden(root, file) && !isSource(file)));
    const visible = unused.filter((file) => !hidden.has(file));
    return new Set([...hidden, ...index.files.ignoredAmong(visible, exclude)]);
  };
}

/** The files whose text the index holds, less those of libraries that are as on the disk. */
function filesIn(index: Index, overlaid: ReadonlySet<string>): string[] {
  const units = index.units.all.filter(
    ({ origin, files }) => origin === 'own' || files.some((one) => overlaid.has(one)),
  );
  const refused = index.units.refused.filter(({ origin }) => origin === 'own').map(({ file }) => file);
  return [...new Set([...units.flatMap((unit) => unit.files), ...refused, ...index.forms.candidates().keys()])];
}

async function screened(index: Index, screen: Screen, overlaid: ReadonlySet<string>): Promise<Index> {
  const withheld = remembered(withheldInSnapshot, index.revision, () => screen(filesIn(index, overlaid)));
  const present = [...withheld].filter((file) => index.files.hashOf(file) !== undefined);
  for (const file of present.filter((one) => index.units.of(one).some((unit) => index.units.skips(unit, one))))
    remembered(withheldIncludes, screen, () => new Set()).add(file);
  // With a file removed, another of the same name or another branch may take its place.
  if (present.length > 0)
    return screened(await index.withOverlay(new Map(present.map((file) => [file, null]))), screen, overlaid);
  screens.set(index, screen);
  return index;
}

/** The index for a read-only client. It lacks the withheld files that loose units led to. */
export function forReadonlyClient(index: Index, exclude: readonly string[]): Promise<Index> {
  return screened(index, screenOf(index, exclude), new Set());
}

/** `index.withOverlay`, for contents that the client chose: they bring in no file that is withheld from it. */
export async function withScreenedOverlay(index: Index, overlay: Overlay): Promise<Index> {
  const [overlaid, screen] = [await index.withOverlay(overlay), screens.get(index)];
  return screen ? screened(overlaid, screen, new Set(overlay.keys())) : overlaid;
}

/** `index.withVariants`, less the files that are withheld from the client. */
export async function withScreenedVariants(index: Index, requests: readonly VariantRequest[]): Promise<Index> {
  const [varied, screen] = [await index.withVariants(requests), screens.get(index)];
  return screen && varied !== index ? screened(varied, screen, new Set()) : varied;
}

/** `index.widen`, less the files that are withheld from the client. */
export async function widenScreened(index: Index, needed: readonly string[]): Promise<Index> {
  const screen = screens.get(index);
  const wide = await index.widen(needed, withheldAmong(index, index.repository.files));
  return screen ? screened(wide, screen, new Set()) : wide;
}

/** `index` is the one that the call was given. Each call may start git, so ask about many files at once. */
export function withheldAmong(index: Index, files: readonly string[]): Set<string> {
  return screens.get(index)?.(files) ?? new Set();
}

/** Whether it is the index of a read-only client. */
export function isReadonlyView(index: Index): boolean {
  return screens.has(index);
}

/** The withheld files that inactive branches include. The index lacks them. */
export function withheldIncludesOf(index: Index): string[] {
  const screen = screens.get(index);
  return [...((screen && withheldIncludes.get(screen)) ?? [])];
}

/** The Pascal files of the workspace that are not indexed, and that the client may know of. */
export function unindexedFiles(index: Index): string[] {
  const files = index.projects.pascalFiles().filter((file) => index.units.of(file).length === 0);
  const withheld = withheldAmong(index, files);
  return files.filter((file) => !withheld.has(file));
}
