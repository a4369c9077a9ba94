// Collapses the per-version copies of a Delphi project into the newest.

import path from 'node:path';
import { cached, groupBy, lazy } from '../../../base/collections.ts';
import { isKind } from '../../../base/file-kinds.ts';
import { extensionOf, withSlashes } from '../../../base/paths.ts';
import type { Disk } from '../../source/disk.ts';
import { clauseEntriesOf } from '../../tokens/clauses.ts';
import { type Operand, tokensOf } from '../../tokens/tokens.ts';
import { fileBeside, isDelphiProject, withoutExtension } from '../project-files.ts';
import { textOrNothing } from '../reading.ts';
import { type MarkedName, readVersionMark, strongestMark, type VersionMark } from './version-marks.ts';
import { releasesOfProjectVersion } from './versions.ts';

interface Candidate {
  file: string;
  /** Equal for projects whose paths differ only in version marks. */
  key: string;
  mark: VersionMark | undefined;
  isPackage: boolean;
  /** The main source and the files that it lists, in lower case. */
  sources: () => { main: string; listed: Set<string> };
}

/** Each surviving project with the copies that it stands for, in the order given. */
export function foldCopies(disk: Disk, top: string, files: readonly string[]): Map<string, string[]> {
  const names = new Map<string, MarkedName>();
  const candidates = files.filter(isDelphiProject).map((file): Candidate => {
    const isPackage = isPackageProject(disk, file);
    const parts = path.relative(top, withoutExtension(file)).split(path.sep);
    const marked = parts.map((part) => {
      const name = cached(names, part, () => readVersionMark(part));
      // A number in a program's name need not be a version, and two programs with the same units still differ in their
      // bodies.
      return name.mark?.strength === 'number' && !isPackage ? { rest: part.toLowerCase() } : name;
    });
    const key = [isPackage, ...marked.map((name) => name.rest).filter(Boolean)].join('/');
    return { file, key, mark: strongestMark(marked), isPackage, sources: lazy(() => sourcesOf(disk, file)) };
  });

  const survivors = new Map(files.map((file): [string, string[]] => [file, []]));
  for (const group of groupBy(candidates, (candidate) => candidate.key).values()) {
    const kept: Candidate[] = [];
    for (const candidate of newestFirst(disk, group)) {
      const newer = kept.find((other) => areCopies(other, candidate));
      if (newer) {
        survivors.get(newer.file)?.push(candidate.file);
        survivors.delete(candidate.file);
      } else kept.push(candidate);
    }
  }
  return survivors;
}

function isPackageProject(disk: Disk, file: string): boolean {
  return isKind(file, 'main') ? extensionOf(file) === '.dpk' : fileBeside(disk, file, ['.dpk']) !== undefined;
}

function newestFirst(disk: Disk, group: Candidate[]): Candidate[] {
  if (group.length === 1) return group;
  // Beside a `d29`, which can only be a package number, `d12` is one too.
  const internal = group.some(({ mark }) => mark && !mark.asProduct);
  const versionOf = ({ file, mark }: Candidate): number => {
    const preferred = internal && mark?.strength !== 'explicit' ? mark?.asInternal : undefined;
    if (mark) return (preferred ?? mark.asProduct ?? mark.asInternal)?.version ?? 0;
    const written = /<ProjectVersion>([^<]*)/.exec(textOrNothing(disk, file))?.[1] ?? '';
    return releasesOfProjectVersion(written)[0]?.version ?? 0;
  };
  // Among those of one release, a copy without a mark is the one that is kept up to date.
  const minorOf = ({ mark }: Candidate): number => mark?.minor ?? Number.MAX_VALUE;
  return group
    .map((each) => ({ version: versionOf(each), ...each }))
    .sort((a, b) => b.version - a.version || minorOf(b) - minorOf(a) || a.file.length - b.file.length);
}

function areCopies(first: Candidate, second: Candidate): boolean {
  const strengths = [first.mark?.strength, second.mark?.strength];
  if (strengths.every((strength) => strength === undefined)) return false;
  const sure = first.isPackage ? ['explicit', 'short'] : ['explicit'];
  if (strengths.every((strength) => strength !== undefined && sure.includes(strength))) return true;
  const [one, other] = [first.sources(), second.sources()];
  const shared = [...one.listed].filter((file) => other.listed.has(file)).length;
  return one.main === other.main || shared * 2 > Math.min(one.listed.size, other.listed.size);
}

/** Reads all branches and no includes, since most of these project files are never evaluated. */
function sourcesOf(disk: Disk, file: string): { main: string; listed: Set<string> } {
  const folder = path.dirname(file);
  const written = isKind(file, 'main')
    ? undefined
    : /MainSource"?>([^<>]+\.dp[rk])</i.exec(textOrNothing(disk, file))?.[1];
  const main = (written && disk.findFile(folder, written)) || file;
  const paths = clauseEntriesOf(tokensOf(textOrNothing(disk, main), false)).flatMap((entry) => entry.paths);
  const resolve = ({ value }: Operand): string => path.resolve(path.dirname(main), withSlashes(value)).toLowerCase();
  return { main, listed: new Set(paths.map(resolve)) };
}
