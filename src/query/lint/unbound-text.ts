// The words of a unit that binding never sees: those in inactive branches, in `{$IF}` and in strings.
import { type Branch, dialectOf, type Index, type IndexedUnit, type Word, wordsIn } from '../../indexer/index.ts';
import { isBefore } from '../inactive.ts';
import { instancesOfFile } from '../instances.ts';

export interface UnboundWord {
  text: string;
  key: string;
  file: string;
  line: number;
  column: number;
  /** `include` is the directive of an inactive branch, whose file was not read. */
  place: 'inactive' | 'condition' | 'include';
  branch: Branch;
}

export function wordsOfFile(index: Index, unit: IndexedUnit, file: string): Iterable<Word> {
  const { nestedComments } = dialectOf(unit.implementation.compiler, unit.implementation.switches);
  return wordsIn(index.text(file).text, nestedComments);
}

/** The unit's file and the includes that could be read. */
export function readFilesOf({ scan }: IndexedUnit): string[] {
  return scan.files.filter((_, number) => scan.hashes[number] !== null);
}

function isDirectiveName(index: Index, file: string, { place, line, column }: Word): boolean {
  return place === 'directive' && index.lines(file)[line - 1]?.[column - 2] === '$';
}

/** Code counts as inactive where no member compiles it into this unit. */
export function unboundWordsOf(index: Index, unit: IndexedUnit): UnboundWord[] {
  const { branches } = index.directivesOf(unit.scan);
  const others = instancesOfFile(index, unit.file).filter((other) => other !== unit);
  return readFilesOf(unit).flatMap((file) => {
    const inFile = branches.filter(({ from }) => unit.scan.files[from.file] === file);
    const isCompiled = ({ line, column }: Word): boolean =>
      others.some(
        (other) =>
          index.positionsOf(other).offsetsOf({ file: other.scan.files.indexOf(file), line, column }).length > 0,
      );
    const found: UnboundWord[] = [];
    let directive = '';
    let open: Branch[] = [];
    let next = 0;
    for (const word of inFile.length > 0 ? wordsOfFile(index, unit, file) : []) {
      for (; inFile[next] && isBefore((inFile[next] as Branch).from, word); next++) open.push(inFile[next] as Branch);
      open = open.filter(({ from, to }) => to.file !== from.file || isBefore(word, to));
      const skipped = open.find(({ active }) => !active);
      const add = (place: UnboundWord['place'], branch: Branch | undefined): void => {
        const { text, key, line, column } = word;
        if (branch) found.push({ text, key, file, line, column, place, branch });
      };
      if (isDirectiveName(index, file, word)) {
        directive = word.key;
        if (directive === 'i' || directive === 'include')
          add('include', includesFile(index, file, word) ? skipped : undefined);
      } else if (word.place === 'directive') {
        if (directive === 'if' || directive === 'elseif') add('condition', open.at(-1));
      } else if (word.place === 'code' && skipped && !isCompiled(word)) {
        add('inactive', skipped);
      }
    }
    return found;
  });
}

/** Not the switch `{$I+}`, nor `{$I %DATE%}`. */
function includesFile(index: Index, file: string, { text, line, column }: Word): boolean {
  return /^\s+[^\s%]/.test(index.lines(file)[line - 1]?.slice(column - 1 + text.length) ?? '');
}
