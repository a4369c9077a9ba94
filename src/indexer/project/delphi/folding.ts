// Folds the copies that a project has for each Delphi version into the newest.
import path from 'node:path';
import { FileRefused } from '../../errors.ts';
import type { Disk } from '../../source/disk.ts';
import { cached, groupBy, lazy } from '../collections.ts';
import { extensionOf, stemOf } from '../paths.ts';
import { isDelphiProject, withoutExtension } from '../project-files.ts';
import { readProjectText } from '../xml.ts';
import { type MarkedName, readVersionMark, strongestMark, type VersionMark } from './version-marks.ts';
import { releasesOfProjectVersion } from './versions.ts';

/** The only numbers that mean one release as a product and another as a package suffix are 10 to 12 and 100 to 120. */
const FIRST_UNAMBIGUOUS_PACKAGE = 14;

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
      // Programs are numbered for many reasons, and two that list the same units still differ in their bodies.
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
  const extension = extensionOf(file);
  if (extension === '.dpk' || extension === '.dpr') return extension === '.dpk';
  return disk.findFile(path.dirname(file), `${stemOf(file)}.dpk`) !== undefined;
}

function newestFirst(disk: Disk, group: Candidate[]): Candidate[] {
  if (group.length === 1) return group;
  const byPackageNumber = group.some(({ mark }) => {
    const [only, other] = mark?.strength === 'explicit' ? [] : (mark?.releases ?? []);
    return only && !other && only.packageVersion >= FIRST_UNAMBIGUOUS_PACKAGE && !only.codename?.startsWith('flor');
  });
  const versionOf = ({ file, mark }: Candidate): number => {
    if (mark) return mark.releases.at(byPackageNumber && mark.strength !== 'explicit' ? -1 : 0)?.version ?? 0;
    const written = /<ProjectVersion>([^<]*)/.exec(textOf(disk, file))?.[1] ?? '';
    return releasesOfProjectVersion(written)[0]?.version ?? 0;
  };
  return group
    .map((candidate) => ({ candidate, version: versionOf(candidate) }))
    .sort((a, b) => b.version - a.version || a.candidate.file.length - b.candidate.file.length)
    .map(({ candidate }) => candidate);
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

/** A rough reading, without conditions or directives: most of the files that it is used on are never evaluated. */
function sourcesOf(disk: Disk, file: string): { main: string; listed: Set<string> } {
  const folder = path.dirname(file);
  const written = /MainSource"?>([^<>]+\.dp[rk])</i.exec(textOf(disk, file))?.[1];
  const main = (written && disk.findFile(folder, written)) || file;
  const paths = [...textOf(disk, main).matchAll(/\bin\s+'([^'\r\n]+)'/gi)].map((match) => match[1] as string);
  const resolve = (each: string): string => path.resolve(path.dirname(main), each.replaceAll('\\', '/')).toLowerCase();
  return { main, listed: new Set(paths.map(resolve)) };
}

function textOf(disk: Disk, file: string): string {
  try {
    return readProjectText(disk, file);
  } catch (error) {
    if (error instanceof FileRefused) return '';
    throw error;
  }
}
