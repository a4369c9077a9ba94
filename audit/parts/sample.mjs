// Runs every applicable tool on a sample of a project's declarations, and checks that the tools agree.
import { problemsOf } from '../lib/answer-checks.mjs';
import { shuffled, tally } from '../lib/collections.mjs';
import { drawDeclarations, ROUTINES, STRUCTURES, stableKey } from '../lib/declarations.mjs';
import { ALL, isBroken, isFirm, spotKey, spotOf, withPasgraph } from '../lib/pasgraph.mjs';
import { titleOf } from '../lib/report.mjs';
import { Sources } from '../lib/source-text.mjs';
import { freshName } from './renames.mjs';

/** So many rows of one answer are followed back, so that one common name does not take the whole run. */
const REFERENCES_FOLLOWED = 40;
const CALLS_FOLLOWED = 8;

const RELATIONS = {
  class: ['ancestors', 'descendants', 'creations', 'destructions'],
  object: ['ancestors', 'descendants'],
  interface: ['ancestors', 'descendants', 'implementations'],
  method: ['overrides', 'implementations'],
  constructor: ['overrides'],
  destructor: ['overrides'],
  property: ['assignments'],
  field: ['assignments'],
  variable: ['assignments'],
  'local variable': ['assignments'],
  parameter: ['assignments'],
};

/** These may refuse a sound declaration. An error from any other tool is a fault. */
const MAY_REFUSE = new Set(['rename_plan', 'form', 'related']);

function callsFor(declaration) {
  const { kind, name, file, line } = declaration;
  const spot = spotOf(declaration);
  const at = (...tools) => tools.map((tool) => [tool, spot]);
  const inFile = (...tools) => tools.map((tool) => [tool, { file }]);
  const isLocal = kind === 'parameter' || kind.startsWith('local');
  return [
    ...at('definition', 'source', 'references'),
    ['defines', { file, line }],
    ['rename_plan', { ...spot, new_name: freshName(0) }],
    ...(isLocal ? [] : [['find', { query: name }]]),
    ...(isLocal ? [] : [['impact', { targets: [spot] }]]),
    ...(ROUTINES.includes(kind) ? at('callers', 'callees', 'change_plan') : []),
    ...(STRUCTURES.includes(kind) ? at('members') : []),
    ...(kind === 'class' ? inFile('form') : []),
    ...(kind === 'unit' ? inFile('outline', 'unit_deps', 'diagnostics', 'lint') : []),
    ...(kind === 'unit' ? [['metrics', { metric: 'recompile', file }]] : []),
    ...(RELATIONS[kind] ?? []).map((relation) => ['related', { ...spot, relation }]),
  ];
}

const isSpelled = (row) => isFirm(row) && !row.implicit;
const isDirectCall = (row) => isSpelled(row) && row.role === 'call';
const lists = ({ rows }, spot) => rows.some((row) => spotKey(row) === spotKey(spot));

/** The calls and checks for one declaration. */
class Examination {
  constructor(pasgraph, declaration, { seed }, report, checked) {
    Object.assign(this, { pasgraph, declaration, seed, report, checked });
  }

  fault(check, message) {
    this.report.fault(check, `${titleOf(this.declaration)}: ${message}`);
  }

  /** An answer from a pasgraph that failed is a fault already, and shows nothing about agreement. */
  expect(check, answer, holds, message) {
    if (isBroken(answer)) return;
    this.checked.push(check);
    if (!holds) this.fault(check, `${message}: ${answer.text.split('\n', 2).join(' ')}`);
  }

  async ask(tool, input) {
    const answer = await this.pasgraph.ask(tool, input);
    const { ms, isError, died, total, rows, text } = answer;
    const size = { total, rows: rows.length, characters: text.length };
    const head = text.split('\n', 1)[0];
    this.report.record({ declaration: this.declaration, tool, input, ms, isError, died, ...size, head });
    this.checked.push('answers');
    for (const [check, message] of problemsOf(input, answer))
      this.fault(check, `${tool} ${JSON.stringify(input)}: ${message}`);
    return answer;
  }

  /** As an agent asks, and then for every row. Returns the second answer. */
  async askTwice(tool, input) {
    const usual = await this.ask(tool, input);
    if (!MAY_REFUSE.has(tool)) this.expect('accepted', usual, !usual.isError, `${tool} refuses it`);
    if (usual.isError) return usual;
    const whole = await this.ask(tool, { ...input, limit: ALL });
    const message = `${tool} has a total of ${usual.total}, and of ${whole.total} with a limit`;
    this.expect('total', whole, usual.total === whole.total, message);
    return whole;
  }

  some(rows, most) {
    return shuffled(rows, this.seed, stableKey).slice(0, most);
  }

  async checkReferences(references) {
    for (const row of this.some(references.rows.filter(isSpelled), REFERENCES_FOLLOWED)) {
      const answer = await this.ask('definition', spotOf(row));
      this.expect('definition', answer, lists(answer, this.declaration), `${spotKey(row)} is defined elsewhere`);
    }
  }

  /** `source` gives the routine around a line. The calls in a unit's own blocks are the unit's. */
  async calleesAround({ file, line }) {
    const { rows } = await this.ask('source', { file, line });
    const inRoutine = rows[0] && (await this.ask('callees', { ...spotOf(rows[0]), limit: ALL }));
    return inRoutine && !inRoutine.isError ? inRoutine : this.ask('callees', { file, limit: ALL });
  }

  async checkCallers(references, callers) {
    if (callers.isError) return;
    for (const call of this.some(references.rows.filter(isDirectCall), CALLS_FOLLOWED)) {
      this.expect('callers', callers, lists(callers, call), `the call at ${spotKey(call)} is not among its callers`);
      const callees = await this.calleesAround(call);
      this.expect('callees', callees, lists(callees, call), `its caller's callees lack ${spotKey(call)}`);
    }
  }

  async checkCallees(callees) {
    for (const call of this.some(callees.rows.filter(isDirectCall), CALLS_FOLLOWED)) {
      const callers = await this.ask('callers', { ...spotOf(call), limit: ALL });
      this.expect('callers', callers, lists(callers, call), `its callee's callers lack ${spotKey(call)}`);
    }
  }

  async run() {
    const answers = {};
    for (const [tool, input] of callsFor(this.declaration)) answers[tool] = await this.askTwice(tool, input);
    const { definition, references, callers, callees } = answers;
    this.expect('definition', definition, lists(definition, this.declaration), 'it is not its own definition');
    await this.checkReferences(references);
    if (!callers) return;
    await this.checkCallers(references, callers);
    await this.checkCallees(callees);
  }
}

export function auditSample({ project }, options, report) {
  return withPasgraph(project, options, async (pasgraph) => {
    const drawn = (await drawDeclarations(pasgraph, new Sources(), options)).slice(0, options.count);
    const checked = [];
    for (const declaration of drawn) await new Examination(pasgraph, declaration, options, report, checked).run();
    return [
      `${drawn.length} declarations; checked: ${tally(checked)}`,
      `Kinds: ${tally(drawn.map(({ kind }) => kind))}`,
      `Names: ${tally(drawn.map(({ band }) => band))}`,
    ];
  });
}
