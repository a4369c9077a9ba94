// The words of a unit that binding never sees: those in inactive branches and in `{$IF}`.

import { remembered } from '../../base/collections.ts';
import { isBefore, type Location } from '../../base/location.ts';
import {
  type Branch,
  type Index,
  type IndexedUnit,
  isDirective,
  type Token,
  tokenAt,
  type Word,
  wordsIn,
} from '../../indexer/index.ts';
import { instancesOfFile, isVariant } from '../targets/instances.ts';
import { isInCompiledBranch } from '../uses/inactive.ts';

export interface UnboundWord extends Location {
  text: string;
  key: string;
  /** `include` is the directive of an inactive branch, whose file was not read. */
  place: 'inactive' | 'condition' | 'include';
  branch: Branch;
  unit: IndexedUnit;
}

const known = new WeakMap<IndexedUnit, UnboundWord[]>();

export function isInactive({ place }: UnboundWord): boolean {
  return place === 'inactive';
}

function wordsOfFile(index: Index, unit: IndexedUnit, file: string, branches: readonly Branch[]): UnboundWord[] {
  if (branches.every(({ active, condition }) => active && /^IFN?DEF /.test(condition))) return [];
  const directives = index.files.tokens(file, ['directive']);
  const others = instancesOfFile(index, unit.file).filter(
    (other) => other !== unit && !isVariant(other) && !isVariant(unit),
  );
  const isCompiled = ({ line, column }: Word): boolean =>
    others.some((other) => index.units.offsetsOf(other, { file, line, column }).length > 0);
  const startsAt = (point: Branch['from'], { active, from }: Branch): boolean =>
    active && from.line === point.line && from.column === point.column;
  const isReadElsewhere = ({ from }: Branch): boolean =>
    others.some(({ scan }) =>
      index.units.directivesOf(scan).branches.some((one) => scan.files[one.from.file] === file && startsAt(from, one)),
    );
  const hasEnded = ({ from, to }: Branch, word: Word): boolean => to.file === from.file && !isBefore(word, to);
  const found: UnboundWord[] = [];
  const add = ({ text, key, line, column }: Word, place: UnboundWord['place'], branch: Branch): void => {
    found.push({ text, key, file, line, column, place, branch, unit });
  };
  const inOrder = branches.toSorted(
    (first, second) => first.from.line - second.from.line || first.from.column - second.from.column,
  );
  let open: Branch[] = [];
  let next = 0;
  for (const word of wordsIn(index.files.text(file).text, index.files.nestsComments(file))) {
    if (word.place === 'comment' || word.place === 'string') continue;
    while (next < inOrder.length && isBefore((inOrder[next] as Branch).from, word))
      open.push(inOrder[next++] as Branch);
    if (open.length === 0 && next === inOrder.length) break;
    if (open.length === 0) continue;
    open = open.filter((branch) => !hasEnded(branch, word));
    const skipped = open.find(({ active }) => !active);
    const innermost = open.at(-1);
    if (word.place === 'code') {
      if (skipped && !isCompiled(word)) add(word, 'inactive', skipped);
      continue;
    }
    const directive = directives[tokenAt(directives, word)] as Token;
    const isName = word.line === directive.line && word.column - directive.column === directive.text.indexOf('$') + 1;
    if (isName) {
      if (skipped && directive.kind === 'include' && !isReadElsewhere(innermost ?? skipped))
        add(word, 'include', skipped);
    } else if (innermost && isDirective(directive, 'if', 'elseif')) {
      add(word, 'condition', innermost);
    }
  }
  return found;
}

/** Those of `unboundWordsOf` that no variant in the index compiles either. */
export function stillUnboundWordsOf(index: Index, unit: IndexedUnit): UnboundWord[] {
  const others = instancesOfFile(index, unit.file).filter((other) => other !== unit && [other, unit].some(isVariant));
  const isBound = (word: UnboundWord): boolean =>
    others.some((other) =>
      word.place === 'include' ? isInCompiledBranch(index, other, word) : index.units.offsetsOf(other, word).length > 0,
    );
  // An include that was found has words of its own.
  const isRead = ({ branch }: UnboundWord): boolean =>
    index.units.directivesOf(unit.scan).branches.some(({ at, from }) => at === branch.at && from.column === 0);
  return unboundWordsOf(index, unit).filter((word) => !(word.place === 'include' && isRead(word)) && !isBound(word));
}

/** Code counts as inactive where no project's chosen configuration compiles it into this unit. */
export function unboundWordsOf(index: Index, unit: IndexedUnit): UnboundWord[] {
  return remembered(known, unit, () => {
    const { branches } = index.units.directivesOf(unit.scan);
    const branchesIn = (file: string): Branch[] => branches.filter(({ from }) => unit.files[from.file] === file);
    return unit.files.flatMap((file) => wordsOfFile(index, unit, file, branchesIn(file)));
  });
}
