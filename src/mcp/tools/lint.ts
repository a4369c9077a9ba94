// The `lint` tool.
import * as v from 'valibot';
import { groupBy, type Index } from '../../indexer/index.ts';
import { QueryError } from '../../query/errors.ts';
import { fileFilter, resolveUnitFile } from '../../query/files.ts';
import { type Finding, RULES, type Rule } from '../../query/lint/finding.ts';
import { usesFindings } from '../../query/lint/uses.ts';
import { withNotes, writePacked } from '../render/lists.ts';
import { limit } from '../render/parameters.ts';
import { counted, relativePath, someOf } from '../render/text.ts';
import { AnswerWriter } from '../render/writer.ts';
import { defineTool, type Row } from '../tool.ts';

const FILES_NAMED = 5;

function checkedRules(written: readonly string[] | undefined): Rule[] {
  const unknown = written?.find((rule) => !RULES.some((known) => known === rule));
  if (unknown !== undefined) throw new QueryError(`Unknown rule ${unknown}. Rules: ${RULES.join(', ')}.`);
  return RULES.filter((rule) => !written?.length || written.includes(rule));
}

/** The files of the units to judge. A library's unit is judged only if it is asked for by name. */
function chosenFiles(index: Index, { file, in: within }: { file?: string; in?: string }): string[] {
  const isWithin = within === undefined ? () => true : fileFilter(index, within);
  const units =
    file === undefined
      ? index.units.filter(({ origin }) => origin === 'own')
      : index.unitsOf(resolveUnitFile(index, file));
  if (file !== undefined && units.some(({ origin }) => origin !== 'own'))
    throw new QueryError(`${file} is library code; lint judges the projects' own.`);
  return [...new Set(units.filter(({ scan }) => scan.files.some(isWithin)).map((unit) => unit.file))];
}

function rowOfFinding({ file, line, column, rule, caveats }: Finding): Row {
  return { file, line, column, role: 'finding', rule, ...(caveats.length > 0 && { caveat: caveats.join('; ') }) };
}

/** One line for each file. Neighbours with the same caveats share them. */
function writeFindings(index: Index, writer: AnswerWriter, title: string, findings: readonly Finding[]): void {
  if (findings.length > 0 && writer.hasRoom) writer.line(title);
  for (const [file, inFile] of groupBy(findings, (finding) => finding.file)) {
    const items = inFile.map((finding) => ({
      row: rowOfFinding(finding),
      text: withNotes(`${finding.line} ${finding.name}`, finding.caveats.join('; ')),
    }));
    writePacked(writer, ` ${relativePath(index, file)}:`, items);
  }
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
    workspace.ask(async (index) => {
      const rules = checkedRules(input.rules);
      const files = chosenFiles(index, input);
      const { findings, unbound, undecided } = await usesFindings(index, files, rules);
      const writer = new AnswerWriter(index, input.limit);
      const ofRule = (rule: Rule, isSure: boolean): Finding[] =>
        findings.filter((finding) => finding.rule === rule && (finding.caveats.length === 0) === isSure);
      const counts = rules.map((rule) => {
        const doubtful = ofRule(rule, false).length;
        return `${rule} ${ofRule(rule, true).length + doubtful}${doubtful > 0 ? ` (${doubtful} with a caveat)` : ''}`;
      });
      writer.line(`In ${counted(files.length, 'unit')}: ${counts.join(', ')}`);
      for (const rule of rules) writeFindings(index, writer, rule, ofRule(rule, true));
      for (const rule of rules) writeFindings(index, writer, `${rule}, check first`, ofRule(rule, false));
      if (undecided > 0)
        writer.line(
          `Not judged: ${counted(undecided, 'entry', 'entries')} without full source, which unbound names may come from.`,
        );
      const names = unbound.map((file) => relativePath(index, file));
      if (names.length > 0) writer.line(`Not judged, as binding failed: ${someOf(names, FILES_NAMED)}.`);
      return writer.finish();
    }, call),
});
