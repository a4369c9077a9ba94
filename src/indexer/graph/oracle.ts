// Lets `{$IF}` see the imports and the declarations above it. This is the slow path: it parses in mid-preprocessing.
import { type Answer, askCompiler, askDeclarations } from '../bind/conditions.ts';
import { sizeOfType } from '../bind/constants.ts';
import type { Module } from '../bind/module.ts';
import type { Compiler } from '../language/dialect.ts';
import type { ConstantValue, DeclarationOracle, TextAbove, UnitText } from '../preprocess/model.ts';

/** Makes a module of the text so far; without `parsed`, of its imports alone. */
export type ModuleAbove = (above: UnitText, parsed: boolean) => Module;

function lastSpelling(text: string, dottedName: string): number {
  const lowered = text.toLowerCase();
  return Math.max(
    ...dottedName
      .toLowerCase()
      .split('.')
      .map((part) => lastWord(lowered, part)),
  );
}

function lastWord(text: string, word: string): number {
  const isLetter = (at: number): boolean => /\w/.test(text.charAt(at));
  let at = text.lastIndexOf(word);
  while (at >= 0 && (isLetter(at - 1) || isLetter(at + word.length)))
    at = at === 0 ? -1 : text.lastIndexOf(word, at - 1);
  return at;
}

/** Without `moduleAbove`, it knows the compiler's own names only. */
export function createOracle(compiler: Compiler, moduleAbove?: ModuleAbove): DeclarationOracle {
  let last: { module: Module; length: number; imports: number; parsed: boolean } | undefined;

  const ask = (dottedName: string, textAbove: TextAbove): Answer => {
    const own = askCompiler(dottedName, compiler);
    if (own || !moduleAbove) return own ?? 'unknown';
    const above = textAbove();
    const spelledAt = lastSpelling(above.text, dottedName);
    const imports = above.interfaceUses.length + above.implementationUses.length + above.switchChanges.length;
    // An earlier module serves if the name has not been spelled since, and no unit or switch has come in.
    if (!last || last.imports !== imports || (spelledAt >= 0 && (!last.parsed || spelledAt >= last.length))) {
      last = { module: moduleAbove(above, spelledAt >= 0), length: above.text.length, imports, parsed: spelledAt >= 0 };
    }
    return askDeclarations(dottedName, last.module, above.text.length, compiler);
  };

  return {
    isDeclared(name, above) {
      const answer = ask(name, above);
      return answer === 'unknown' ? answer : answer !== 'absent';
    },
    constant(name, above) {
      const answer = ask(name, above);
      if (typeof answer === 'string') return answer;
      const { constant } = answer;
      if (constant === undefined) return 'unknown';
      const value: ConstantValue = typeof constant === 'bigint' ? Number(constant) : constant;
      return { value };
    },
    sizeOf(name, above) {
      const answer = ask(name, above);
      if (typeof answer === 'string') return answer;
      const value = sizeOfType(answer.type, compiler);
      return value === undefined ? 'unknown' : { value };
    },
  };
}
