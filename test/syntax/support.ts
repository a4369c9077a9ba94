// Parses fixtures, and prints trees briefly enough to assert on.
import { expect } from 'vitest';
import { diagnosticText } from '../../src/base/messages/diagnostics.ts';
import { parseSection } from '../../src/indexer/syntax/parse.ts';

/** Parses indented source as the preprocessor would hand it over. Errors get the text of their line. */
export function parse(source, part = 'implementation', { columns = true } = {}) {
  const lines = source.split('\n').filter((line) => line.trim());
  const text = lines.map((line) => line.trim()).join('\n');
  const lineOf = (offset) => lines[text.slice(0, offset).split('\n').length - 1];
  const columnOf = (offset) => offset - text.lastIndexOf('\n', offset - 1) + lineOf(offset).search(/\S/);
  const section = parseSection(text, part, { start: 0, end: text.length, columnOf: columns ? columnOf : undefined });
  return {
    ...section,
    text,
    problems: section.errors.map((error) => [lineOf(error.at).trim(), diagnosticText(error)]),
  };
}

export function parseSound(source, part) {
  const section = parse(source, part);
  expect(section.problems).toEqual([]);
  expect(section.skipped).toEqual([]);
  return section;
}

const POSITIONS = new Set(['kind', 'at', 'start', 'end', 'headerEnd', 'sectionEnd']);

/** `kind(field=value ...)`, with the commonest nodes much as they are written. */
export function show(node) {
  if (Array.isArray(node)) return `[${node.map(show).join(', ')}]`;
  if (typeof node !== 'object') return String(node);
  if ('key' in node) return node.text;
  const typeArguments = node.typeArguments ? `<${node.typeArguments.map(show).join(', ')}>` : '';
  switch (node.kind) {
    case 'name':
      return show(node.name) + typeArguments;
    case 'member':
      return `${show(node.object)}.${show(node.name)}${typeArguments}`;
    case 'named':
      return (
        node.parts.map((part) => show({ kind: 'name', ...part })).join('.') +
        (node.codePage ? `(${show(node.codePage)})` : '')
      );
    case 'call':
      return `${show(node.callee)}(${node.args.map(show).join(', ')})`;
    case 'binary':
      return `(${show(node.left)} ${node.operator} ${show(node.right)})`;
    case 'unary':
      return `(${node.operator} ${show(node.operand)})`;
    case 'integer':
      return node.value;
    case 'string':
      return JSON.stringify(node.value);
    case 'expression':
      return show(node.expression);
    case 'assign':
      return `${show(node.target)} ${node.operator ?? ':'}= ${show(node.value)}`;
  }
  const fields = Object.entries(node)
    .filter(([key, value]) => !POSITIONS.has(key) && value?.length !== 0)
    .map(([key, value]) => (value === true ? key : `${key}=${show(value)}`));
  return `${node.kind ?? ''}(${fields.join(' ')})`;
}

/** Each declaration's name, with its members or locals in braces. */
export function outline(declarations) {
  const entries = declarations.map((declaration) => {
    const inner = declaration.body?.declarations ?? declaration.type?.members ?? [];
    const name = declaration.names?.map(show).join(',') ?? show(declaration.name);
    return inner.length > 0 ? `${name}{${outline(inner)}}` : name;
  });
  return entries.join(' ');
}
