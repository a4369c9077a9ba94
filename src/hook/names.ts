// Whether a search's patterns ask for Pascal names, and nothing else.
import { isFormFile, isPascalSource } from '../base/file-kinds.ts';

export interface NameQuestion {
  name: string;
  /** The pattern spells a declaration, as `procedure Save` does. */
  wantsDeclaration: boolean;
}

/** Word boundaries, anchors, the switch for letter case, and `\s*`. */
const DECORATION = /\\[b<>]|\(\?i\)|\\s\*|^\^|\$$/g;
/** Parentheses around the whole pattern. */
const GROUP = /^(?:\\[b<])?\\?\((?:\?:)?([^()]*?)\\?\)(?:\\[b>])?$/;
const BEFORE_DECLARED = /^(class )?(procedure|function|constructor|destructor|property) /i;
const AFTER_DECLARED = / ?= ?(class|interface|record)$/i;
/** The only qualifier allowed is a type, recognized by its prefix: `Order.Save` may start with any variable. */
const NAME = /^(?:[TIE][A-Z]\w*\.)?[A-Za-z_\xc0-\u1fff][\w\xc0-\u1fff]*$/;

function withoutSyntax(alternative: string): NameQuestion {
  if (NAME.test(alternative)) return { name: alternative, wantsDeclaration: false };
  const plain = alternative
    .replace(DECORATION, '')
    .replace(/\\s\+?| \+/g, ' ')
    .replace(/\\([.(])/g, '$1')
    .trim();
  const declared = plain.replace(BEFORE_DECLARED, '').replace(AFTER_DECLARED, '');
  return { name: declared.replace(/^\.|\($/g, ''), wantsDeclaration: declared !== plain };
}

function isName({ name }: NameQuestion): boolean {
  const hasBothCases = name !== name.toLowerCase() && name !== name.toUpperCase();
  const isFile = isPascalSource(name) || isFormFile(name);
  return hasBothCases && !isFile && NAME.test(name);
}

/** Empty unless every alternative of every pattern is a name. */
export function namesAskedFor(patterns: readonly string[]): NameQuestion[] {
  const alternatives = patterns.flatMap((pattern) =>
    (pattern.includes('(') ? pattern.replace(GROUP, '$1') : pattern).replaceAll('\\|', '|').split('|'),
  );
  const questions = alternatives.map(withoutSyntax);
  return questions.every(isName) ? questions : [];
}
