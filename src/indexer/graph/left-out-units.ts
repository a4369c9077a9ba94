// The own units that only inactive branches name. They are preprocessed, so that a search knows what they spell, but
// have no instance until a variant is asked for.
import path from 'node:path';
import type { UnitSource } from '../project/model.ts';
import type { Scan } from '../store/records.ts';
import { canonicalSource, isRefused, type NodeBuilder } from './nodes.ts';

export interface LeftOutUnit {
  file: string;
  name: string;
  scan: Pick<Scan, 'key' | 'files'>;
  /** The file of the first unit that names it, which may be left out too. */
  usedBy: string;
}

/** `read` gets every file that was looked at. */
export function findLeftOutUnits(
  indexed: Iterable<UnitSource>,
  indexedFiles: ReadonlySet<string>,
  builder: NodeBuilder,
  read: Set<string>,
  mayMatter: (source: UnitSource, user: UnitSource) => boolean,
): LeftOutUnit[] {
  const users = [...indexed].filter(({ origin }) => origin === 'own');
  const seen = new Set(indexedFiles);
  const found: LeftOutUnit[] = [];
  for (const user of users) {
    const scan = builder.scanOf(user);
    if (isRefused(scan)) continue;
    const compiled = indexedFiles.has(user.file) ? [] : [...scan.interfaceUses, ...scan.implementationUses];
    for (const entry of [...scan.skippedUses, ...compiled]) {
      const source = user.context.findUnit(entry.name, user.file, entry.path);
      if (source?.origin !== 'own' || seen.has(source.file) || !mayMatter(source, user)) continue;
      seen.add(source.file);
      const used = builder.scanOf(canonicalSource(source));
      for (const file of used.files) read.add(file);
      if (isRefused(used)) continue;
      const name = used.header?.name ?? path.parse(source.file).name;
      found.push({ file: source.file, name, scan: { key: used.key, files: used.files }, usedBy: user.file });
      users.push(canonicalSource(source));
    }
  }
  return found;
}
