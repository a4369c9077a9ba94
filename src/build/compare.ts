// Sets the errors that pasgraph finds without a compiler beside those of the compiler.
import path from 'node:path';
import type { Index, IndexedUnit, Member } from '../indexer/index.ts';
import { problemsIn } from '../query/diagnostics.ts';
import { unitsOf, type Verdict } from './build.ts';
import { PROGRAM_NAME } from './fragment.ts';
import type { Job } from './model.ts';
import type { Message } from './place.ts';
import { readSource } from './staged-source.ts';
import { pascalString } from './tokens.ts';

/** By line. */
export interface Comparison {
  both: Message[];
  onlyCompiler: Message[];
  onlyOurs: Message[];
}

type Task = Pick<Job, 'index' | 'member' | 'subject'>;

async function errorsIn(index: Index, member: Member, units: readonly IndexedUnit[]): Promise<Message[]> {
  await index.bind(units);
  return problemsIn(index, units)
    .filter(({ severity, loose, onlyIn }) => (severity === 'error' || loose) && (onlyIn?.includes(member.name) ?? true))
    .map(({ file, line, column, rule, message, container }) => ({
      file,
      line,
      column,
      severity: 'error',
      code: rule,
      text: message,
      hasLine: true,
      isInCode: false,
      container,
      source: undefined,
    }));
}

/** The index supposes the text to be the member's main source, or the only unit that this uses. */
async function errorsInText({ index, member, subject }: Task, shownFile: string): Promise<Message[]> {
  const { projectFile, roots } = member;
  const { staged, kind, name } = subject;
  const main = /\.lpk$/i.test(projectFile) ? projectFile.replace(/\.lpk$/i, '.pas') : (roots[0]?.file as string);
  const file = kind === 'unit' ? path.join(path.dirname(main), `${name}.pas`) : main;
  const overlay = new Map([
    [main, `program ${PROGRAM_NAME}; uses ${name} in ${pascalString(file)}; begin end.`],
    [file, staged?.text ?? readSource(index, shownFile).text],
  ]);
  const supposed = await index.suppose(overlay);
  const units = supposed.unitsOf(file).filter(({ members }) => members.some((each) => each.name === member.name));
  const errors = (await errorsIn(supposed, member, units)).filter((each) => each.file === file);
  return errors.map((each) => {
    const { line, column } = staged?.givenPlace(each.line, each.column) ?? each;
    return { ...each, file: shownFile, line, column, isInCode: subject.file === undefined };
  });
}

function ourErrors(task: Task, { stagedFile = '' }: Verdict): Promise<Message[]> {
  const { index, member, subject } = task;
  const own = unitsOf(index, member).filter(({ origin }) => origin === 'own');
  if (!subject.isAlone) return errorsIn(index, member, own);
  const asIndexed = own.filter(({ file }) => file === subject.file);
  return asIndexed.length > 0 ? errorsIn(index, member, asIndexed) : errorsInText(task, subject.file ?? stagedFile);
}

export async function compare(task: Task, verdict: Verdict): Promise<Comparison> {
  const ours = await ourErrors(task, verdict);
  const isAmong = (others: readonly Message[], { file, line }: Message): boolean =>
    others.some((other) => other.hasLine && other.file === file && other.line === line);
  return {
    both: ours.filter((each) => isAmong(verdict.errors, each)),
    onlyCompiler: verdict.errors.filter((each) => !each.hasLine || !isAmong(ours, each)),
    onlyOurs: ours.filter((each) => !isAmong(verdict.errors, each)),
  };
}
