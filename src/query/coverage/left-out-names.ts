// The names in left-out files, for a query about many symbols at once.

import { cached, lazy } from '../../base/collections.ts';
import { FileRefused } from '../../base/errors.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import type { Index } from '../../indexer/index.ts';
import { displayPath } from '../targets/files.ts';
import { lastNameOf } from '../targets/instances.ts';
import type { Target } from '../targets/target.ts';
import { withheldAmong } from '../targets/withheld.ts';
import { isMember, spellingsOf } from '../uses/use-search.ts';
import { isSeenOutside, isStreamed, leftOutFiles, leftOutSpelling, namesInFile, soughtFor } from './left-out.ts';

interface Names {
  filesByName: Map<string, Set<string>>;
  unreadable: Set<string>;
}

function readNames(index: Index): Names {
  const names: Names = { filesByName: new Map(), unreadable: new Set() };
  for (const file of leftOutFiles(index)) {
    const spelled = namesInFile(index, file);
    if (spelled instanceof FileRefused) names.unreadable.add(file);
    else for (const { key } of spelled) cached(names.filesByName, key, () => new Set()).add(file);
  }
  return names;
}

export class LeftOutNames {
  private readonly names = lazy(() => readNames(this.index));
  private readonly withheld = lazy(() => withheldAmong(this.index, leftOutFiles(this.index)));

  constructor(private readonly index: Index) {}

  /** Why the target may still be used, if a left-out file could use it. */
  caveatFor(target: Target): string | undefined {
    const { index } = this;
    if (!isSeenOutside(index, target)) return undefined;
    const file = this.spellingFile(target);
    if (file && this.withheld().has(file)) return 'a file that a read-only client does not see spells it';
    if (file) return `${displayPath(index, file)}, which is not indexed, spells it`;
    return index.repository.isPartial ? 'the folder is too large to search in full' : undefined;
  }

  private spellingFile(target: Target): string | undefined {
    const { filesByName, unreadable } = this.names();
    const { symbol, unit } = target;
    const spells = (file: string, key: string): boolean => filesByName.get(key)?.has(file) === true;
    // A unit or program needs a `uses` entry to reach anything but a member; an include does not.
    const isWhole = (file: string): boolean => ['unit', 'program'].some((key) => spells(file, key));
    const sees = (file: string): boolean =>
      isFormFile(file) ? isStreamed(symbol) : isMember(symbol) || !isWhole(file) || spells(file, lastNameOf(unit));
    for (const key of spellingsOf(symbol)) for (const file of filesByName.get(key) ?? []) if (sees(file)) return file;
    return unreadable.size > 0 ? leftOutSpelling(this.index, [soughtFor(target)], [...unreadable])[0] : undefined;
  }
}
