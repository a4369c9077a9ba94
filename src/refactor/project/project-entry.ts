// Lists a new unit in a project's XML file, as the IDE would, and leaves the rest of its text alone.
import path from 'node:path';
import type { TextFile } from '../../edit/text/text-file.ts';
import { insertion, type TextEdit } from '../../edit/workspace-edit.ts';

const STEP = '  ';

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
}

/** With blanks for comments, so that offsets stay. */
function markupOf({ text }: TextFile): string {
  return text.replace(/<!--.*?-->/gs, (comment) => comment.replace(/[^\r\n]/g, ' '));
}

function lastMatch(markup: string, pattern: RegExp): RegExpExecArray | undefined {
  return [...markup.matchAll(pattern)].at(-1);
}

function inDelphiProject(source: TextFile, file: string, form: string | undefined): TextEdit[] {
  // A group with a condition holds for one configuration only.
  const markup = markupOf(source).replace(/<ItemGroup\s+Condition.*?<\/ItemGroup>/gs, (group) =>
    ' '.repeat(group.length),
  );
  const item = (name: string): RegExp => new RegExp(`<${name}\\b[^>]*?(?:/>|>.*?</${name}>)`, 'gs');
  const relative = path.relative(path.dirname(source.facts.file), file).replaceAll(path.sep, '\\');
  // MSBuild gives these characters a meaning in an item.
  const include = escaped(relative.replace(/[%;$@]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`));
  if (markup.toLowerCase().includes(`<dccreference include="${include.toLowerCase()}"`)) return [];
  const above = lastMatch(markup, item('DCCReference')) ?? lastMatch(markup, item('DelphiCompile'));
  if (!above) return [];
  const indent = source.indentAt(above.index);
  const step = indent.slice(indent.length / 2) || STEP;
  const rest = form ? `>\n${indent}${step}<Form>${escaped(form)}</Form>\n${indent}</DCCReference>` : '/>';
  return [insertion(above.index + above[0].length, `\n${indent}<DCCReference Include="${include}"${rest}`)];
}

/** The items are either numbered and counted, or neither. */
function inLazarusFile(source: TextFile, file: string, name: string, isPackage: boolean): TextEdit[] {
  const markup = markupOf(source);
  const [list, item] = isPackage ? ['Files', 'Item'] : ['Units', 'Unit'];
  const match = new RegExp(`<${list}(?:\\s+Count="(\\d+)")?\\s*>(.*?)\\s*</${list}>`, 'ds').exec(markup);
  if (!match?.indices?.[2]) return [];
  const relative = path.relative(path.dirname(source.facts.file), file);
  const written = escaped(relative.replaceAll(path.sep, /<PathDelim\s+Value="\\"/.test(markup) ? '\\' : '/'));
  if (match[2]?.includes(`<Filename Value="${written}"`)) return [];
  const count = match[1] === undefined ? undefined : Number(match[1]);
  const tag = count === undefined ? item : `${item}${count + Number(isPackage)}`;
  const indent = source.indentAt(match.index) + STEP;
  const fields = [
    `<Filename Value="${written}"/>`,
    ...(isPackage ? [] : ['<IsPartOfProject Value="True"/>']),
    `<UnitName Value="${name}"/>`,
  ];
  const lines = [`<${tag}>`, ...fields.map((field) => STEP + field), `</${tag}>`];
  const added = insertion(match.indices[2][1], lines.map((line) => `\n${indent}${line}`).join(''));
  const [start = 0, end = 0] = match.indices[1] ?? [];
  return count === undefined ? [added] : [{ start, end, text: `${count + 1}` }, added];
}

/** None where the file lists no units, or this one already. `form` names the unit's form. */
export function splicesListing(source: TextFile, file: string, name: string, form: string | undefined): TextEdit[] {
  const extension = path.extname(source.facts.file).toLowerCase();
  return extension === '.dproj'
    ? inDelphiProject(source, file, form)
    : inLazarusFile(source, file, name, extension === '.lpk');
}
