// Which files a client without a shell may know of: those that `read` would show it. They need not exist any more.
import path from 'node:path';
import { liesWithin } from '../base/containment.ts';
import { QueryError } from '../base/errors.ts';
import { quoted } from '../base/json.ts';
import { foldersUpFrom, isInside, partsBelow, withSlashes } from '../base/paths.ts';
import type { Index } from '../indexer/index.ts';
import { projectFiles } from '../query/navigate/read.ts';
import { isHidden, WITHHELD, withheldAmong } from '../query/targets/withheld.ts';

function isBelow(root: string, file: string): boolean {
  return isInside(root, file) && liesWithin(root, file);
}

/** By its own name too: what is a link today may have been a hidden file in an earlier commit. */
function isHiddenEitherWay(root: string, file: string): boolean {
  return partsBelow(root, file).some((name) => name.startsWith('.')) || isHidden(root, file);
}

/** It may start git, so ask about many at once. A folder counts as readable if it holds an indexed file. */
export function readableAmong(index: Index, files: readonly string[]): Set<string> {
  const { root } = index.projects;
  const outerProjects = projectFiles(index).filter((file) => !isInside(root, file));
  const indexed = [...index.files.all(), ...index.forms.candidates().keys(), ...outerProjects];
  const folders = [...new Set(indexed.map((file) => path.dirname(file)))].flatMap(foldersUpFrom);
  const known = new Set([root, ...indexed, ...folders.filter((folder) => isBelow(root, folder))]);
  const others = files.filter((file) => !known.has(file) && isBelow(root, file) && !isHiddenEitherWay(root, file));
  const withheld = withheldAmong(index, others);
  return new Set([...files.filter((file) => known.has(file)), ...others.filter((file) => !withheld.has(file))]);
}

/** A path from the root, with either slash. The part of it that exists is spelled as on the disk. */
export function placeOf(index: Index, written: string): string {
  if (/\p{Cc}/u.test(written)) throw new QueryError('bad-argument', `${quoted(written)} holds a control character.`);
  const { root } = index.projects;
  const wanted = path.resolve(root, withSlashes(written));
  if (!isBelow(root, wanted) || wanted === root) return wanted;
  return partsBelow(root, wanted).reduce((folder, name) => {
    const found = index.files.findFile(folder, name) ?? index.files.findFolder(folder, name);
    return found ?? path.join(folder, name);
  }, root);
}

/** The places of files or folders. Throws QueryError, which does not tell whether the file exists. */
export function readablePlaces(index: Index, written: readonly string[]): string[] {
  const { root } = index.projects;
  const places = written.map((one) => placeOf(index, one));
  const readable = readableAmong(index, places);
  for (const [at, place] of places.entries()) {
    if (readable.has(place)) continue;
    const name = written[at];
    if (!isBelow(root, place))
      throw new QueryError('outside-workspace', `${name} is, or leads to, a place outside the workspace ${root}.`);
    const hidden = 'hidden, or in a hidden folder, and no project uses it';
    throw new QueryError('withheld', `${name} is ${isHiddenEitherWay(root, place) ? hidden : WITHHELD}.`);
  }
  return places;
}
