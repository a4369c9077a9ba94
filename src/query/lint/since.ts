// Tells the findings that a git revision had already, by judging the code as it was then.

import { groupBy } from '../../base/collections.ts';
import type { Location } from '../../base/location.ts';
import type { Index } from '../../indexer/index.ts';
import { type ChangeSet, indexAt, renamesIn } from '../impact/change-set.ts';
import { changesSince } from '../impact/git.ts';
import { LineMap } from '../impact/line-map.ts';
import { inVariants, restartIfNeeded } from '../variants/needs.ts';

export interface AnyFinding extends Location {
  rule: string;
  name: string;
  container?: string | undefined;
}

export interface Baseline extends Pick<ChangeSet, 'title' | 'unread'> {
  old: ReadonlySet<AnyFinding>;
}

/** Pairs the findings of two lists that have the same key, each once. Returns those of `earlier` that are left. */
function pair(
  earlier: readonly AnyFinding[],
  now: readonly AnyFinding[],
  old: Set<AnyFinding>,
  keyOf: (finding: AnyFinding, isEarlier: boolean) => string,
): AnyFinding[] {
  const unpaired = groupBy(
    now.filter((one) => !old.has(one)),
    (one) => keyOf(one, false),
  );
  return earlier.filter((finding) => {
    const match = unpaired.get(keyOf(finding, true))?.shift();
    if (match) old.add(match);
    return !match;
  });
}

/** `judge` gives the findings in some files of an index. */
export async function baselineAt(
  index: Index,
  rev: string,
  findings: readonly AnyFinding[],
  judge: (index: Index, files: ReadonlySet<string>) => Promise<AnyFinding[]>,
  signal?: AbortSignal,
): Promise<Baseline> {
  restartIfNeeded(index);
  const { title, unread, files } = await changesSince(index, rev, signal);
  if (files.length === 0 || findings.length === 0) return { title, unread, old: new Set(findings) };
  const renamed = renamesIn(files);
  const wanted = new Set(findings.map(({ file }) => file));
  for (const [from, to] of renamed) if (wanted.has(to)) wanted.add(from);
  const then = await inVariants(await indexAt(index, files, 'before'), (one) => judge(one, wanted));
  const lines = new LineMap(then.index, index, renamed);
  const old = new Set<AnyFinding>();
  const moved = pair(then.answer, findings, old, (finding, isEarlier) => {
    const place = isEarlier ? lines.follow(finding) : finding;
    return `${finding.rule} ${finding.name.toLowerCase()} ${place?.line} ${place?.file}`;
  });
  // A finding whose line was edited or moved is still the old one.
  pair(moved, findings, old, ({ rule, name, container, file }, isEarlier) =>
    `${rule} ${name} ${container} ${isEarlier ? lines.fileFor(file) : file}`.toLowerCase(),
  );
  return { title, unread, old };
}
