// The help and docs/tools.md, which are both made from the tool table. `npm run docs` rewrites the page.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { type ToolReference, toolReference } from '../../src/cli/tool-reference.ts';
import { TOOLS } from '../../src/service/tools.ts';
import { command, jsonLines, PROJECT_ROOT, workspace } from '../support/pasgraph.ts';

const PAGE = path.join(PROJECT_ROOT, 'docs', 'tools.md');
const REFERENCE = /(?<=^<!-- Generated from the tool table.*?-->\n).*?(?=^## )/ms;
const NOTES_MARK = '<!-- notes -->\n';
const TARGET = ['symbol', 'file', 'line', 'column', 'name', 'kind'];

const escaped = (text: string) => text.replace(/[\\*<|`]/g, '\\$&');

function sectionOf({ name, description, arguments: all, example }: ToolReference, notes = '') {
  const hasTarget = TARGET.every((key) => all.some((one) => one.name === key));
  const rows = all
    .filter((one) => !hasTarget || !TARGET.includes(one.name))
    .map((one) => `| \`${one.name}\` | ${escaped(one.takes)} | ${escaped(one.description)} |`);
  const table = [
    '| Argument | Takes | Meaning |',
    '| --- | --- | --- |',
    ...(hasTarget ? [`| ${TARGET.map((key) => `\`${key}\``).join(', ')} | | A [target](#targets) |`] : []),
    ...rows,
  ];
  const parts = [
    `### ${name}`,
    escaped(description),
    all.length > 0 && table.join('\n'),
    `\`\`\`sh\n${example}\n\`\`\``,
  ];
  return [...parts, notes.trim() && `${NOTES_MARK}\n${notes.trim()}`].filter(Boolean).join('\n\n');
}

function regenerated(reference: string) {
  const sections = reference.split(/^### /m).map((section) => [section.split('\n')[0], section.split(NOTES_MARK)[1]]);
  const notes = Object.fromEntries(sections);
  const tools = toolReference();
  const links = tools.map(({ name }) => `[${name}](#${name})`).join(' · ');
  return `\n${[links, ...tools.map((tool) => sectionOf(tool, notes[tool.name]))].join('\n\n')}\n\n`;
}

test('docs/tools.md is current; if not, run: npm run docs', async () => {
  const page = fs.readFileSync(PAGE, 'utf8');
  expect(page).toMatch(REFERENCE);
  await expect(page.replace(REFERENCE, regenerated)).toMatchFileSnapshot(PAGE);
});

test('the example of each tool works on the example project', () => {
  const space = workspace({});
  fs.cpSync(path.join(PROJECT_ROOT, 'example'), space.root, { recursive: true });
  // The example is a Delphi project, and no Delphi is at hand to build it.
  const examples = toolReference().filter(
    ({ name, example }) => !['compile', 'test', 'debug'].includes(name) && example.startsWith('pasgraph'),
  );
  const input = examples.map(({ example }) => example.replace(/^pasgraph --call | --fail-on .*/g, '')).join('\n');
  const answers = jsonLines(space.command(['--json', '--script', '-'], { input }).stdout);
  expect(answers.map(({ tool, isError, text }) => (isError ? text : tool))).toEqual(examples.map(({ name }) => name));
});

test("--help names every tool, and each way to ask for a tool's help gives its arguments", () => {
  const { stdout } = command(['--help']);
  expect(/^Tools:\n(.*?)\n\n/ms.exec(stdout)?.[1].trim().split(/,\s+/)).toEqual(TOOLS.map(({ name }) => name));
  const help = command(['help', 'related']);
  expect(help).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/relation +\(ancestors,.*Required.*Example/s),
  });
  expect([command(['--call', 'related', '--help']), command(['-h', 'related'])]).toEqual([help, help]);
  expect(command(['help', 'relatd'])).toMatchObject({ status: 2, stderr: expect.stringContaining('related') });
});
