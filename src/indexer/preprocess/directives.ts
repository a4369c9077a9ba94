// Carries out the directives that define symbols, open and close branches and set switches, and logs what they did.

import { encodingNamed } from '../../base/encoding/decode.ts';
import { FileRefused, unlessRefused } from '../../base/errors.ts';
import { because, type Cause, causeOfRefusal } from '../../base/messages/causes.ts';
import { type Diagnostic, diagnostic, hidesCode } from '../../base/messages/diagnostics.ts';
import { Branches, type Test } from './branches.ts';
import { type ConditionScope, decide, valueText } from './condition.ts';
import { Defines, explainDefine } from './defines.ts';
import { type DefineName, type DirectiveText, defineName } from './directive-text.ts';
import { HashSet } from './hash-set.ts';
import type { FoundInclude, Includes } from './includes.ts';
import { type Lexer, NAME_PATTERN } from './lexer.ts';
import { MAX_CONDITIONAL_DEPTH } from './limits.ts';
import type { DefineEvent, FilePoint, PreprocessInput, PreprocessProblem, TextAbove } from './model.ts';
import { type Origin, pointOf } from './output.ts';
import { answerTo, packAnswer, type ReadLog, resolverOver } from './reads.ts';
import { SwitchState } from './switches.ts';

export interface Directive {
  text: DirectiveText;
  point: FilePoint;
  /** The offset in the output. */
  at: number;
  /** Its current token is the directive. */
  lexer: Lexer;
  origin: Origin;
}

const WORD = new RegExp(String.raw`(?<![\w$])((?:un)?defined(?:\s*\(\s*|\s+))?(${NAME_PATTERN})`, 'gi');

/** Strings are matched so that they are skipped. */
const INNER_DIRECTIVE = /'[^'\r\n]*'|\{\$([^{}]*)\}|\(\*\$([^()]*)\*\)/g;

const STOPPING = /^(message\s+)?(error|fatal|stop)\b/i;

const MACPAS_NAMES = new Map(
  Object.entries({ ifc: 'if', elifc: 'elseif', elsec: 'else', endc: 'endif', definec: 'define', undefc: 'undef' }),
);

/** Free Pascal ignores a `{$codepage}` that comes after more text than this. */
const HEADER_ONLY = /^(?:(?:unit|program|library|package)\b[^;]*;)?\s*(?:interface\s*)?$/i;

/** Thrown to abort preprocessing, so that the unit can be read again in the code page that it names. */
export class CodePageNamed {
  constructor(readonly codePage: string) {}
}

export class Directives {
  readonly defines: Defines;
  readonly switches: SwitchState;
  readonly branches = new Branches();
  readonly defineLog: DefineEvent[] = [];
  inactiveNames = new HashSet();
  readonly problems: PreprocessProblem[] = [];
  missingInclude: string | undefined;
  /** The state at each question to the resolver. */
  readonly asked: { at: number; changes: number; missingInclude: string | undefined }[] = [];
  /** Conditionals up to this depth cannot be closed by the current file. */
  floor = 0;
  /** The current file is an include that is not compiled, so nothing in it is a problem. */
  isSkippingFile = false;
  private readonly includes: Includes;
  private readonly above: TextAbove;
  private readonly scope: ConditionScope;
  private readonly reported = new Set<string>();
  private expressionsDecided = 0;
  /** The offset of the directive that is being run. */
  private at = 0;

  constructor(
    input: PreprocessInput,
    includes: Includes,
    above: TextAbove,
    private readonly log: ReadLog,
  ) {
    const { compiler, defines, switches, assumed } = input;
    const resolver = resolverOver((question) => {
      const answer = answerTo(question, input.resolver, above);
      log.current.answers.push([question, packAnswer(answer)]);
      this.asked.push({ at: this.at, changes: this.switches.changes.length, missingInclude: this.missingInclude });
      return answer;
    });
    this.above = above;
    this.defines = new Defines(defines, assumed, log);
    this.switches = new SwitchState(compiler, switches, this.defines);
    this.includes = includes;
    this.scope = { compiler, defines: this.defines, resolver, above };
  }

  /** A key that changes whenever a condition could evaluate differently. */
  get state(): string {
    return `${this.defines.version} ${this.switches.changes.length} ${this.expressionsDecided}`;
  }

  run(directive: Directive): void {
    this.at = directive.at;
    const name = (this.switches.mode === 'macpas' && MACPAS_NAMES.get(directive.text.name)) || directive.text.name;
    if (name === 'ifdef' || name === 'ifndef') this.ifDefined(directive, name === 'ifdef');
    else if (name === 'ifopt') this.ifOption(directive);
    else if (name === 'if') this.begin(directive, this.expressionTest(directive));
    else if (name === 'elseif' || name === 'else') this.continueConditional(directive, name === 'else');
    else if (name === 'endif' || name === 'ifend') this.endConditional(directive);
    else if (name === 'define' || name === 'undef' || name === 'setc') this.define(directive, name);
    else if (STOPPING.test(`${name}${directive.text.argument}`)) this.stop(directive);
    else if (this.branches.active) this.setOption(directive);
  }

  /** Closes the conditionals that are still open at the end of a file. */
  closeOpen(to: FilePoint, at: number, isFault: boolean): void {
    while (this.branches.depth > this.floor) {
      const { openedAt, opening } = this.branches.innermost;
      if (isFault) this.report(openedAt, opening, diagnostic('unclosed-conditional', opening));
      this.branches.end(to, at);
    }
  }

  logDefine(
    { name, hash }: DefineName,
    action: DefineEvent['action'],
    { file, line, column }: FilePoint,
    active: boolean,
  ): void {
    const event: DefineEvent = { file, line, column, name, action, active };
    if (action !== 'test')
      Object.assign(event, { after: this.branches.log.length, branch: this.branches.currentIndex });
    this.defineLog.push(event);
    this.inactiveNames.add(hash);
  }

  report(point: FilePoint, subject: string, problem: Diagnostic): void {
    if (!this.isSkippingFile) this.addProblem({ ...point, ...problem, subject });
  }

  /** A position in an include that is read several times is reported once. */
  addProblem(problem: PreprocessProblem): void {
    const key = `${problem.file}:${problem.line}:${problem.column}:${problem.code}`;
    if (this.reported.has(key)) return;
    this.reported.add(key);
    this.problems.push(problem);
    this.log.note(`${key} ${problem.subject}`);
    if (hidesCode(problem)) this.missingInclude ??= problem.subject;
  }

  reject(directive: Directive, fault: Cause): void {
    const subject = `$${directive.text.name.toUpperCase()}`;
    this.report(directive.point, subject, diagnostic('bad-directive', directive.text.spelled, fault));
  }

  /** Under a condition it is a warning, since a real build may have a define or a version that no file shows. */
  private stop({ point, text }: Directive): void {
    const { current, active } = this.branches;
    if (current) current.stops = true;
    if (active) this.report(point, text.name, diagnostic(current ? 'stopped-here' : 'stopped', text.spelled));
  }

  private begin(directive: Directive, test: Test): void {
    if (this.branches.depth >= MAX_CONDITIONAL_DEPTH) {
      const { line } = directive.point;
      throw this.includes.refusal(`conditionals are nested more than ${MAX_CONDITIONAL_DEPTH} deep at line ${line}`);
    }
    this.branches.begin(directive.text.spelled, directive.point, directive.at, this.unlessAssumed(directive, test));
  }

  private unlessAssumed({ text }: Directive, test: Test): Test {
    const { assumed } = this.defines;
    const holds = assumed.size > 0 ? assumed.get(text.spelled.toUpperCase().replace(/^ELSE/, '')) : undefined;
    return holds === undefined ? test : () => ({ holds, reason: 'it is assumed' });
  }

  private ifDefined(directive: Directive, wanted: boolean): void {
    const symbol = this.symbolOf(directive, 'test');
    this.begin(directive, () => {
      if (!symbol) return { holds: !wanted, reason: 'it names no symbol' };
      const state = this.defines.stateOf(symbol);
      return { holds: state.defined === wanted, reason: explainDefine(symbol.name, state) };
    });
  }

  private ifOption(directive: Directive): void {
    this.begin(directive, () => {
      const [, letter, sign] = /^\s*([a-z])\s*([+-])/i.exec(directive.text.argument) ?? [];
      if (!letter) {
        this.reject(directive, because('no-switch-letter'));
        return { holds: false, reason: 'it names no switch' };
      }
      const on = this.switches.isOn(letter.toLowerCase());
      return { holds: on === (sign === '+'), reason: `${letter.toUpperCase()} is ${on ? 'on' : 'off'}` };
    });
  }

  private expressionTest(directive: Directive, active = this.branches.active): Test {
    for (const { 0: all, 1: asked, 2: name = '', index } of directive.text.argument.matchAll(WORD)) {
      const word = defineName(name);
      const isMacro = this.scope.compiler.family === 'fpc' && this.defines.mayBeMacro(word.hash);
      if (asked || isMacro) this.logDefine(word, 'test', pointIn(directive, index + all.length - name.length), active);
      else this.inactiveNames.add(word.hash);
    }
    return () => {
      this.expressionsDecided++;
      const verdict = decide(this.withIncludes(directive), this.scope);
      const { fault, guessedFrom, holds } = verdict;
      if (fault) this.reject(directive, fault);
      if (guessedFrom)
        this.report(
          directive.point,
          guessedFrom,
          diagnostic('condition-guessed', directive.text.spelled, holds, guessedFrom),
        );
      return verdict;
    };
  }

  /** The expression with the text of the includes that it names. Other directives in it are not carried out. */
  private withIncludes(directive: Directive): string {
    const { text, point } = directive;
    return text.argument.replace(INNER_DIRECTIVE, (all, inBraces?: string, inParentheses?: string) => {
      const inner = inBraces ?? inParentheses;
      if (inner === undefined) return all;
      const argument = /^i(?:nclude)?\s(.*)/is.exec(inner)?.[1];
      const file =
        argument === undefined ? undefined : this.loadInclude(directive, this.includes.find(argument, point.file));
      if (file === undefined) {
        this.report(point, inner, diagnostic('condition-incomplete', text.spelled, inner));
        return ' ';
      }
      const included = this.includes.sourceOf(file).source.text;
      this.includes.spend('include', included.length);
      for (const word of included.matchAll(WORD)) this.inactiveNames.add(defineName(word[2] ?? '').hash);
      return ` ${included}\n`;
    });
  }

  /** The index of the file that an `{$I}` names, if it can be read. */
  loadInclude(directive: Directive, { name, path }: FoundInclude): number | undefined {
    let problem = diagnostic('include-not-found', name);
    try {
      if (path !== undefined) return this.includes.load(path);
    } catch (error) {
      if (!(error instanceof FileRefused)) throw error;
      problem = diagnostic(
        error.code === 'outside-workspace' ? 'include-outside' : 'include-refused',
        causeOfRefusal(error),
      );
    }
    if (name === '') this.reject(directive, because('no-file-name'));
    else this.report(directive.point, name, problem);
    return undefined;
  }

  /** The same for an `{$I}` in an inactive branch, if the file has not been read before. */
  loadSkippedInclude({ text, point }: Directive): number | undefined {
    const { path } = this.includes.find(text.argument, point.file);
    return path === undefined || this.includes.isLoaded(path)
      ? undefined
      : unlessRefused(() => this.includes.load(path));
  }

  private continueConditional(directive: Directive, isElse: boolean): void {
    if (!this.hasConditional(directive)) return;
    const { reachable, sawElse } = this.branches.innermost;
    // Delphi takes any number of them, each if no earlier branch was taken.
    if (sawElse && reachable && this.scope.compiler.family === 'fpc') this.reject(directive, because('after-else'));
    const { point, at } = directive;
    if (isElse) this.branches.else(point, at);
    else
      this.branches.elseIf(
        directive.text.spelled,
        point,
        at,
        this.unlessAssumed(directive, this.expressionTest(directive, reachable)),
      );
  }

  private endConditional(directive: Directive): void {
    if (this.hasConditional(directive)) this.branches.end(directive.point, directive.at);
  }

  private hasConditional(directive: Directive): boolean {
    if (this.branches.depth > this.floor) return true;
    this.reject(directive, because('no-open-if'));
    return false;
  }

  private define(directive: Directive, kind: 'define' | 'undef' | 'setc'): void {
    const symbol = this.symbolOf(directive, kind === 'undef' ? 'undef' : 'define');
    if (!symbol) return;
    let macro = kind === 'undef' ? undefined : this.assignedText(directive);
    if (!this.branches.active) return;
    if (kind === 'setc') macro = valueText(macro ?? '', this.scope);
    else if (!this.switches.macros) macro = undefined;
    this.defines.set(symbol, kind !== 'undef', `at ${this.includes.describe(directive.point)}`, macro);
  }

  /** What follows `:=`. */
  private assignedText({ text }: Directive): string | undefined {
    const assigned = text.argument.includes('=') ? /^\s*[^\s:=]+\s*:?=(.*)/s.exec(text.argument)?.[1] : undefined;
    if (assigned) for (const word of assigned.matchAll(WORD)) this.inactiveNames.add(defineName(word[2] ?? '').hash);
    return assigned;
  }

  private symbolOf(directive: Directive, action: DefineEvent['action']): DefineName | null {
    const { symbol } = directive.text;
    if (symbol) this.logDefine(symbol, action, pointIn(directive, symbol.offset), this.branches.active);
    else if (this.branches.active) this.reject(directive, because('no-symbol-name'));
    return symbol;
  }

  private setOption(directive: Directive): void {
    const { at, point } = directive;
    const { name, argument } = directive.text;
    if (name === 'apptype' && this.scope.compiler.family === 'delphi' && /^\s*console/i.test(argument)) {
      this.defines.set(defineName('CONSOLE'), true, `by {$APPTYPE} at ${this.includes.describe(point)}`);
    }
    if (name === 'codepage' && this.scope.compiler.family === 'fpc' && this.includes.codePage === undefined) {
      const codePage = encodingNamed(/[\w-]+/.exec(argument)?.[0] ?? '');
      this.includes.dependsOnUnit = true;
      if (codePage && HEADER_ONLY.test(this.above().text)) throw new CodePageNamed(codePage);
    }
    const fault = this.switches.apply(name, argument, at, point);
    if (fault) this.reject(directive, fault);
  }
}

/** The file position of an offset in the directive's argument. Offsets must not decrease between calls. */
function pointIn({ text, lexer, origin }: Directive, offset: number): FilePoint {
  return pointOf(lexer, origin, text.argumentAt + offset);
}
