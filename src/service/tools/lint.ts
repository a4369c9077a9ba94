// The `lint` tool.
import * as v from 'valibot';
import { groupBy } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import type { Index } from '../../indexer/index.ts';
import { type DeadFinding, deadCode } from '../../query/lint/dead-code.ts';
import { type Finding, RULES, type Rule } from '../../query/lint/finding.ts';
import { usesFindings } from '../../query/lint/uses.ts';
import { fileFilter, resolveUnitFile } from '../../query/targets/files.ts';
import { withNotes, writePacked } from '../answer/lists.ts';
import { counted, relativePath, someOf } from '../answer/text.ts';
import { AnswerWriter } from '../answer/writer.ts';
import { limit } from '../schema/parameters.ts';
import { type Answer, defineTool, type Row } from '../tool.ts';

const FILES_NAMED = 5;
const SHARED_CAVEAT = 3;
/** In a long answer, one file's table of constants must not crowd the other files out. */
const LONG_ANSWER = { findings: 200, toEachFile: 8 };
/** What goes with all that it holds. */
const KINDS_NAMED = new Set(['unit', 'class', 'record', 'object', 'interface', 'helper', 'enum', 'type']);

function checkedRules(written: readonly string[] | undefined): Rule[] {
  const unknown = written?.find((rule) => !RULES.some((known) => known === rule));
  if (unknown !== undefined)
    throw new QueryError('bad-argument', `Unknown rule ${unknown}. Rules: ${RULES.join(', ')}.`);
  return RULES.filter((rule) => !written?.length || written.includes(rule));
}

/** The files of the units to judge. */
function chosenFiles(index: Index, { file, in: within }: { file?: string; in?: string }): string[] {
  const isWithin = within === undefined ? () => true : fileFilter(index, within);
  const units =
    file === undefined
      ? index.units.all.filter(({ origin }) => origin === 'own')
      : index.units.of(resolveUnitFile(index, file));
  if (file !== undefined && units.some(({ origin }) => origin !== 'own'))
    throw new QueryError('library-code', `${file} is library code; lint judges the projects' own.`);
  return [...new Set(units.filter(({ files }) => files.some(isWithin)).map((unit) => unit.file))];
}

function caveatOf({ caveats }: Finding): string {
  return caveats.join('; ');
}

function rowOfFinding(finding: Finding): Row {
  const { file, line, column, rule } = finding;
  return { file, line, column, role: 'finding', rule, caveat: caveatOf(finding) };
}

/** A line's number and a member's type are written once for a run of neighbours. */
function labelOf(finding: Finding | DeadFinding, previous: Finding | undefined): string {
  const line = previous?.line === finding.line ? '' : `${finding.line} `;
  if (!('kind' in finding)) return line + finding.name;
  const holder = finding.name.slice(0, finding.name.lastIndexOf('.') + 1);
  const isNeighbour = holder !== '' && previous?.name.replace(/[^.]*$/, '') === holder;
  const name = isNeighbour ? finding.name.slice(holder.length - 1) : finding.name;
  return `${line}${KINDS_NAMED.has(finding.kind) ? `${finding.kind} ` : ''}${name}${finding.usedByDead ? '*' : ''}`;
}

interface Layout {
  index: Index;
  writer: AnswerWriter;
  mostInFile: number | undefined;
}

function writeByFile(
  { index, writer, mostInFile }: Layout,
  title: string,
  findings: readonly Finding[],
  saysWhy = false,
): void {
  if (findings.length > 0 && writer.hasRoom) writer.line(title);
  for (const [file, inFile] of groupBy(findings, (finding) => finding.file)) {
    const items = inFile.map((finding, i) => ({
      row: rowOfFinding(finding),
      text: withNotes(labelOf(finding, inFile[i - 1]), saysWhy && caveatOf(finding)),
    }));
    writePacked(writer, ` ${relativePath(index, file)}:`, items, mostInFile);
  }
}

/** A caveat that many share becomes their title, and the commonest comes last. */
function writeDoubtful(layout: Layout, rule: Rule, findings: readonly Finding[]): void {
  const shared = [...groupBy(findings, caveatOf)].filter(([, alike]) => alike.length >= SHARED_CAVEAT);
  const titled = new Set(shared.map(([caveat]) => caveat));
  const others = findings.filter((finding) => !titled.has(caveatOf(finding)));
  writeByFile(layout, `${rule}, check first`, others, true);
  for (const [caveat, alike] of shared.sort(([, first], [, second]) => first.length - second.length))
    writeByFile(layout, `${rule}, check first: ${caveat}`, alike);
}

function headerOf(unitCount: number, rules: readonly Rule[], findings: readonly Finding[]): string {
  const counts = rules.map((rule) => {
    const ofRule = findings.filter((finding) => finding.rule === rule);
    const doubtful = ofRule.filter(({ caveats }) => caveats.length > 0).length;
    return `${rule} ${ofRule.length}${doubtful > 0 ? ` (${doubtful} to check first)` : ''}`;
  });
  return `In ${counted(unitCount, 'unit')}: ${counts.join(', ')}`;
}

async function answer(
  index: Index,
  rules: readonly Rule[],
  files: readonly string[],
  most: number | undefined,
): Promise<Answer> {
  const uses = rules.some((rule) => rule !== 'dead-code') ? await usesFindings(index, files, rules) : undefined;
  const dead = rules.includes('dead-code') ? await deadCode(index, files) : undefined;
  const findings: Finding[] = [...(uses?.findings ?? []), ...(dead?.findings ?? [])];
  const loose = new Set<Finding>(dead?.findings.filter(({ kind, caveats }) => kind === 'unit' && caveats.length === 0));
  const ofRule = (rule: Rule, isSure: boolean): Finding[] =>
    findings.filter((one) => one.rule === rule && (one.caveats.length === 0) === isSure && !loose.has(one));
  const writer = new AnswerWriter(index, most);
  const isLong = most === undefined && files.length > 1 && findings.length > LONG_ANSWER.findings;
  const layout = { index, writer, mostInFile: isLong ? LONG_ANSWER.toEachFile : undefined };
  writer.line(headerOf(files.length, rules, findings));
  if (most !== 0 && dead?.findings.some(({ usedByDead }) => usedByDead)) writer.line('* used only by other dead code');
  for (const rule of rules) writeByFile(layout, rule, ofRule(rule, true));
  const paths = [...loose].map((one) => ({ row: rowOfFinding(one), text: relativePath(index, one.file) }));
  writePacked(writer, 'dead-code, units that no project compiles:', paths);
  for (const rule of rules) writeDoubtful(layout, rule, ofRule(rule, false));
  if (uses?.undecided)
    writer.line(
      `Not judged: ${counted(uses.undecided, 'entry', 'entries')} without full source, which unbound names may come from.`,
    );
  if (dead && index.projects.all.length === 0) writer.line('Not judged: dead code, as no project gives entry points.');
  const unbound = [...new Set([...(uses?.unbound ?? []), ...(dead?.unbound ?? [])])].map((file) =>
    relativePath(index, file),
  );
  if (unbound.length > 0) writer.line(`Not judged, as binding failed: ${someOf(unbound, FILES_NAMED)}.`);
  return writer.finish();
}

export const lint = defineTool({
  name: 'lint',
  description:
    'Finds unused uses entries, entries that only the implementation needs, and dead code, across all projects. ' +
    'Says where acting could be wrong.',
  parameters: {
    rules: v.optional(v.pipe(v.array(v.string()), v.description(`Default all: ${RULES.join(', ')}`))),
    file: v.optional(v.pipe(v.string(), v.description('One unit'))),
    in: v.optional(v.pipe(v.string(), v.description('Folder or path pattern'))),
    limit,
  },
  run: (input, { workspace, call }) =>
    workspace.ask((index) => answer(index, checkedRules(input.rules), chosenFiles(index, input), input.limit), call),
});
