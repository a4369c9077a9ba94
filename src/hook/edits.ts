// The denial of an edit that would damage a file, with the pasgraph call that makes the same change.

import { basename, resolve } from 'node:path';
import { isJsonObject } from '../base/json.ts';
import { portablePath } from '../base/paths.ts';
import { type Damage, damageTo } from './damage.ts';
import { callOf, MAX_LENGTH } from './denial.ts';

const CAUSES: Record<Damage, string> = {
  'binary-form': 'is a binary form, which this tool cannot keep',
  wide: 'is in UTF-16 or UTF-32, which this tool may not keep',
  ansi: 'is not UTF-8 (ANSI), and this tool cannot keep its characters beyond ASCII',
  'loses-bom': 'may lose its BOM, without which Delphi garbles its characters beyond ASCII',
  'needs-bom': 'would become UTF-8 without a BOM, and Delphi would garble the new characters beyond ASCII',
};
/** What the agent's Read tool shows for a byte that is not UTF-8. */
const UNREADABLE = '\ufffd';

interface Replacement {
  old: string;
  new: string;
  isEverywhere: boolean;
}

function replacementsOf(input: Record<string, unknown>): Replacement[] {
  return (Array.isArray(input.edits) ? input.edits : [input])
    .filter(isJsonObject)
    .flatMap(({ old_string: old, new_string: text, replace_all: all }) =>
      typeof old === 'string' && typeof text === 'string' ? [{ old, new: text, isEverywhere: all === true }] : [],
    );
}

function callsFor(file: string, replacements: Replacement[]): string[] {
  const outline = callOf('edit', { file, old: '<the text to replace>', new: '<its replacement>' });
  const edits = replacements.map(({ isEverywhere: _, ...edit }) => edit);
  if (edits.length === 0) return [outline, 'For several places, pass edits: a list of old and new.'];
  if (edits.some((edit) => (edit.old + edit.new).includes(UNREADABLE)))
    return [
      callOf('read', { file }),
      `It shows the true characters where you have ${UNREADABLE}. With those:`,
      outline,
    ];
  const call = callOf('edit', { file, ...(edits.length === 1 ? edits[0] : { edits }) });
  return [
    call.length <= MAX_LENGTH ? call : outline,
    ...(replacements.some(({ isEverywhere }) => isEverywhere)
      ? ['edit replaces one place. For several, pass edits with a line in each; for a name, use rename.']
      : []),
  ];
}

/** Undefined allows the call. */
export function denialOfEdit(input: Record<string, unknown>, folder: string): string | undefined {
  const { file_path: written, content } = input;
  if (typeof written !== 'string') return undefined;
  const path = resolve(folder, written);
  const isWhole = typeof content === 'string';
  const replacements = replacementsOf(input);
  const damage = damageTo(path, isWhole ? content : replacements.map((one) => one.new).join(''), isWhole);
  if (!damage) return undefined;
  const file = portablePath(path);
  const change = { set: '<component>', properties: { '<name>': '<value>' } };
  return [
    `Not run: ${basename(path)} ${CAUSES[damage]}. The pasgraph MCP server keeps its bytes. Call:`,
    ...(damage === 'binary-form'
      ? [callOf('form', { file, properties: true }), callOf('form_edit', { file, changes: [change] })]
      : callsFor(file, replacements)),
    'A repeat is denied too. If pasgraph cannot write the file, tell the user; do not convert it.',
  ].join('\n');
}
