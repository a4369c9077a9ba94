// Turns a unit's files into the one text that the compiler sees: includes spliced in, macros expanded, the rest gone.
import { FileRefused } from '../errors.ts';
import { type Directive, Directives } from './directives.ts';
import { HashSet } from './hash-set.ts';
import { Includes } from './includes.ts';
import { Lexer, Source, type TokenKind } from './lexer.ts';
import type { FilePoint, Preprocessed, PreprocessInput, UnitText } from './model.ts';
import { OutlineTracker } from './outline.ts';
import { type Origin, Output } from './output.ts';

/** Free Pascal's own limit. */
const MAX_MACRO_DEPTH = 16;

const DIRECTIVE_NAME = /^\w*/;
/** Those of Free Pascal's `{$I %NAME%}` that give a number. */
const NUMERIC_INFO = /^(linenum|date(year|month|day)|time(hour|minute|second))$/i;

/** Throws FileRefused if the file cannot be read, or if its includes, macros or conditionals pass a limit. */
export function preprocess(input: PreprocessInput): Preprocessed {
  return new Preprocessor(input).run();
}

class Preprocessor {
  private readonly input: PreprocessInput;
  private readonly includes: Includes;
  private readonly directives: Directives;
  private readonly output: Output;
  private readonly outline = new OutlineTracker();
  private readonly names = new HashSet();
  /** The macros being expanded, in upper case. */
  private readonly expanding: string[] = [];
  private readonly madeUpSources = new Map<string, Source>();
  private lastText: UnitText | undefined;

  constructor(input: PreprocessInput) {
    this.input = input;
    this.includes = new Includes(input);
    this.directives = new Directives(input, this.includes, () => this.textSoFar());
    this.output = new Output(this.includes.sourceOf(this.includes.load(input.file)).text.length);
  }

  run(): Preprocessed {
    this.readFile(0);
    const { defines, switches, branches, defineLog, inactiveNames, problems } = this.directives;
    return {
      ...this.textSoFar(),
      files: this.includes.files,
      positions: this.output.finishPositions(),
      names: this.names.sorted(),
      inactiveNames: inactiveNames.sorted(),
      consultedDefines: defines.consulted,
      ...(switches.macrosSeen && { expandsMacros: true }),
      includeLookups: this.includes.lookups,
      directives: { branches: branches.log, defines: defineLog, switchPoints: switches.points },
      problems,
    };
  }

  /** The same object for as long as nothing is added. */
  private textSoFar(): UnitText {
    const { changes } = this.directives.switches;
    if (this.lastText?.text.length !== this.output.length || this.lastText.switchChanges.length !== changes.length) {
      const text = this.output.text();
      this.lastText = {
        text,
        ...this.outline.read(text),
        initialSwitches: this.input.switches,
        switchChanges: [...changes],
      };
    }
    return this.lastText;
  }

  private readFile(file: number, from?: FilePoint): void {
    const { directives, includes } = this;
    includes.enter(file, directives.state, from);
    // Free Pascal lets a conditional run past the end of an include; Delphi does not.
    const closesItsOwn = !from || this.input.compiler.family === 'delphi';
    const outerFloor = directives.floor;
    if (closesItsOwn) directives.floor = directives.branches.depth;
    const lexer = new Lexer(includes.sourceOf(file));
    const origin: Origin = { file, pin: undefined };
    this.read(lexer, origin);
    if (closesItsOwn) directives.closeOpen(pointOf(lexer, origin, lexer.start), !this.outline.finished);
    directives.floor = outerFloor;
    includes.leave();
  }

  /** Reads text that stands in no file as if it were written at one spot. */
  private readMadeUp(text: string, pin: FilePoint): void {
    const source = this.madeUpSources.get(text) ?? new Source(text);
    this.madeUpSources.set(text, source);
    this.includes.spend(text.length);
    this.read(new Lexer(source), { file: pin.file, pin });
  }

  /** After the final `end.` it goes on only to find where the open conditionals end. */
  private read(lexer: Lexer, origin: Origin): void {
    const { branches, switches } = this.directives;
    while (!this.outline.finished || branches.depth > this.directives.floor) {
      lexer.nestedComments = switches.nestedComments;
      const stop = branches.active ? this.copyCode(lexer, origin) : this.skipCode(lexer);
      if (stop === 'end') return;
      if (stop === 'directive') this.runDirective(lexer, origin);
      else if (stop === 'word') this.expandMacro(lexer, origin);
      else branches.stop();
    }
  }

  /** Stops at the end of the text, a directive, a word that is a macro, or the symbol that ends the module. */
  private copyCode(lexer: Lexer, origin: Origin): TokenKind {
    const { output, outline, names } = this;
    const { macros } = this.directives.switches;
    for (;;) {
      const { end, line } = lexer;
      lexer.context = outline.inAsm ? 'asm' : 'pascal';
      const kind = lexer.next();
      if (lexer.start !== end || lexer.line !== line) output.separate(lexer.line !== line);
      if (kind === 'word') {
        if (macros && this.isMacro(lexer)) return kind;
        names.add(lexer.hash);
      } else if (kind !== 'symbol' && kind !== 'literal') {
        if (kind === 'end') return kind;
        if (lexer.unterminated) this.reportUnterminated(kind, pointOf(lexer, origin, lexer.start));
        if (kind !== 'string') output.separate(false);
        if (kind === 'directive') return kind;
        if (kind === 'comment') continue;
      }
      const startsLine = output.atLineStart;
      output.writeToken(lexer, origin);
      outline.see(kind, lexer, output.length, startsLine);
      if (outline.finished) return kind;
    }
  }

  /** Comments and strings hide directives here too. An odd apostrophe hides the rest of its line, as in Free Pascal. */
  private skipCode(lexer: Lexer): TokenKind {
    const { inactiveNames } = this.directives;
    const { line } = lexer;
    lexer.context = 'skipped';
    let kind = lexer.next();
    for (; kind !== 'directive' && kind !== 'end'; kind = lexer.next()) {
      if (kind === 'word') inactiveNames.add(lexer.hash);
    }
    this.output.separate(lexer.line !== line);
    return kind;
  }

  private reportUnterminated(kind: TokenKind, point: FilePoint): void {
    this.directives.report('unterminated', point, kind, `this ${kind} is not closed`);
  }

  private isMacro(lexer: Lexer): boolean {
    const { defines } = this.directives;
    if (!defines.mayBeMacro(lexer.hash) || this.expanding.length >= MAX_MACRO_DEPTH) return false;
    const name = lexer.text.slice(lexer.start, lexer.end);
    return !this.expanding.includes(name.toUpperCase()) && defines.macroText(name) !== undefined;
  }

  private expandMacro(lexer: Lexer, origin: Origin): void {
    const name = lexer.text.slice(lexer.start, lexer.end);
    const point = pointOf(lexer, origin, lexer.start);
    if (!origin.pin) this.directives.logDefine(name, 'test', point, true);
    this.expanding.push(name.toUpperCase());
    this.readMadeUp(this.directives.defines.macroText(name) as string, point);
    this.expanding.pop();
  }

  private runDirective(lexer: Lexer, origin: Origin): void {
    const { body, at } = lexer.directive();
    const name = DIRECTIVE_NAME.exec(body)?.[0] ?? '';
    const directive: Directive = {
      name: name.toLowerCase(),
      argument: body.slice(name.length),
      point: pointOf(lexer, origin, lexer.start),
      at: this.output.length,
      pointIn: (offset) => pointOf(lexer, origin, at + name.length + offset),
    };
    const isInclude = directive.name === 'include' || (directive.name === 'i' && !/^[+-]/.test(directive.argument));
    if (!isInclude) this.directives.run(directive);
    else if (this.directives.branches.active) this.include(directive);
    lexer.seek(lexer.end);
    if (!origin.pin && lexer.line !== directive.point.line) this.output.separate(true);
  }

  private include(directive: Directive): void {
    const { argument, point } = directive;
    const info = /^\s*%(\w*)%?\s*$/.exec(argument)?.[1];
    if (info !== undefined && this.input.compiler.family === 'fpc') {
      // The real value changes from build to build, and only its type matters.
      this.readMadeUp(NUMERIC_INFO.test(info) ? '0' : `'%${info}%'`, point);
    } else {
      const file = this.loadInclude(directive);
      if (file !== undefined) this.readFile(file, point);
    }
    this.output.separate(false);
  }

  private loadInclude(directive: Directive): number | undefined {
    const { name, path } = this.includes.find(directive.argument, directive.point.file);
    let message = `include file ${name} was not found`;
    try {
      if (path !== undefined) return this.includes.load(path);
    } catch (error) {
      if (!(error instanceof FileRefused)) throw error;
      message = `include file ${error.message}`;
    }
    if (name === '') this.directives.reject(directive, 'expected the name of a file');
    else this.directives.report('missing-include', directive.point, name, message);
    return undefined;
  }
}

function pointOf(lexer: Lexer, { file, pin }: Origin, offset: number): FilePoint {
  if (pin) return pin;
  lexer.seek(offset);
  return { file, line: lexer.line, column: offset - lexer.lineStart + 1 };
}
