// Runs the "Conditionals" script of a Lazarus project or package: assignments and `if` over string variables.
import { FileRefused } from '../../../base/errors.ts';

const TOKEN = /\/\/.*|\{[^}]*\}|\(\*[\s\S]*?\*\)|'(?:[^'\r\n]|'')*'|\w+|[:+<>]=|<>|\S/g;
const COMMENT = /^(\/\/|\{.|\(\*)/s;
const MAX_DEPTH = 200;
const MAX_VALUE_LENGTH = 100_000;

/** Variables are by lower-case name, and are changed in place. Throws FileRefused for what it cannot run. */
export function runConditionals(script: string, variables: Map<string, string>): void {
  const tokens = (script.match(TOKEN) ?? []).filter((token) => !COMMENT.test(token));
  new Script(tokens, variables).run();
}

class Script {
  private at = 0;
  private depth = 0;

  constructor(
    private readonly tokens: string[],
    private readonly variables: Map<string, string>,
  ) {}

  run(): void {
    this.statements(true);
    if (this.at < this.tokens.length) this.fail();
  }

  private statements(active: boolean): void {
    do this.statement(active);
    while (this.take(';'));
  }

  private statement(active: boolean): void {
    if (/^(;|end|else)$/i.test(this.tokens[this.at] ?? ';')) return;
    this.nested(() => {
      if (this.take('begin')) {
        this.statements(active);
        this.expect('end');
      } else if (this.take('if')) {
        const holds = isTrue(this.expression());
        this.expect('then');
        this.statement(active && holds);
        if (this.take('else')) this.statement(active && !holds);
      } else this.assignment(active);
    });
  }

  private assignment(active: boolean): void {
    const name = this.name();
    if (name === 'undefine') {
      const variable = this.argument(() => this.name());
      if (active) this.variables.delete(variable);
      return;
    }
    const before = this.expect(':=', '+=') === '+=' ? (this.variables.get(name) ?? '') : '';
    const value = before + this.expression();
    if (value.length > MAX_VALUE_LENGTH) throw new FileRefused('past-limit', `its conditionals make ${name} too long`);
    if (active) this.variables.set(name, value);
  }

  private expression(): string {
    const left = this.sum();
    const operator = this.take('=', '<>', '<', '>', '<=', '>=');
    if (!operator) return left;
    const right = this.sum();
    const [a, b] = /^\d+$/.test(left) && /^\d+$/.test(right) ? [Number(left), Number(right)] : [left, right];
    return truth(operator.includes(a === b ? '=' : a < b ? '<' : '>'));
  }

  private sum(): string {
    let value = this.product();
    for (let operator = this.take('+', 'or'); operator; operator = this.take('+', 'or')) {
      const right = this.product();
      value = operator === '+' ? (value + right).slice(0, MAX_VALUE_LENGTH + 1) : truth(isTrue(value) || isTrue(right));
    }
    return value;
  }

  private product(): string {
    let value = this.factor();
    while (this.take('and')) value = truth(isTrue(this.factor()) && isTrue(value));
    return value;
  }

  private factor(): string {
    return this.nested(() => {
      const token = this.tokens[this.at] ?? '';
      if (token === '(') return this.argument(() => this.expression());
      if (/^'.*'$|^\d+$/.test(token)) {
        this.at++;
        return token.replace(/^'|'$/g, '').replaceAll("''", "'");
      }
      const name = this.name();
      if (name === 'not') return truth(!isTrue(this.factor()));
      if (name === 'true' || name === 'false') return truth(name === 'true');
      if (name === 'defined' || name === 'undefined') {
        return truth(this.variables.has(this.argument(() => this.name())) === (name === 'defined'));
      }
      if (this.tokens[this.at] !== '(') return this.variables.get(name) ?? '';
      const argument = this.argument(() => this.expression());
      if (name === 'getidevalue' || name === 'getprojvalue') return this.variables.get(argument.toLowerCase()) ?? '';
      return ['string', 'integer', 'int64'].includes(name) ? argument : this.fail(name);
    });
  }

  private argument(read: () => string): string {
    this.expect('(');
    const value = read();
    this.expect(')');
    return value;
  }

  private nested<T>(read: () => T): T {
    if (++this.depth > MAX_DEPTH) throw new FileRefused('past-limit', 'its conditionals nest too deeply');
    const value = read();
    this.depth--;
    return value;
  }

  private name(): string {
    return /^[a-z_]/i.test(this.tokens[this.at] ?? '') ? (this.tokens[this.at++] as string).toLowerCase() : this.fail();
  }

  private take(...wanted: string[]): string | undefined {
    const token = wanted.find((each) => each === this.tokens[this.at]?.toLowerCase());
    if (token) this.at++;
    return token;
  }

  private expect(...wanted: string[]): string {
    return this.take(...wanted) ?? this.fail();
  }

  private fail(token = this.tokens[this.at] ?? 'their end'): never {
    throw new FileRefused('malformed-file', `its conditionals are not understood at ${token}`);
  }
}

function isTrue(value: string): boolean {
  return value !== '' && value !== '0';
}

function truth(holds: boolean): string {
  return holds ? '1' : '0';
}
