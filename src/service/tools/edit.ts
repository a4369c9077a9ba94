// The `edit` tool.

import * as v from 'valibot';
import { QueryError } from '../../base/errors.ts';
import { type Change, refused } from '../../edit/change.ts';
import { notePreviewed } from '../../edit/seen.ts';
import type { WorkspaceEdit } from '../../edit/workspace-edit.ts';
import type { Index, IndexedUnit } from '../../indexer/index.ts';
import { readFile } from '../../query/navigate/read.ts';
import { resolveUnitFile } from '../../query/targets/files.ts';
import { instancesOfFile } from '../../query/targets/instances.ts';
import { resolveTarget } from '../../query/targets/resolve.ts';
import type { Target } from '../../query/targets/target.ts';
import { replaceBody } from '../../refactor/members/body.ts';
import { addEnumValues } from '../../refactor/members/enum-values.ts';
import { addMember, checkOneDeclaration } from '../../refactor/members/member.ts';
import { VISIBILITIES } from '../../refactor/members/type-sections.ts';
import { addToUnit } from '../../refactor/members/unit-member.ts';
import { createFile } from '../../refactor/project/create.ts';
import { replaceAnchor } from '../../refactor/text/anchor.ts';
import { changeUses, type UsesSection } from '../../refactor/uses/uses.ts';
import { effectsOf } from '../../refactor/verify/effects.ts';
import { renderEdit } from '../render/edit.ts';
import { parseArguments } from '../schema/arguments.ts';
import { described, limit, objectLike, TARGET_NAMES, targetParameters, text } from '../schema/parameters.ts';
import { defineTool, type Input } from '../tool.ts';
import { carryOut, dryRun } from '../writing.ts';
import { asRefusalOf, type ListedEdit, planList } from './edit-list.ts';

const MAX_EDITS = 200;

const units = v.optional(v.union([v.string(), v.array(v.string())]));

const ofOneEdit = {
  ...targetParameters,
  file: text('The file to edit or create'),
  old: text('Must stand once in file or at line, unless all'),
  new: v.optional(v.string()),
  all: v.optional(v.boolean()),
  body: text('Statements, or begin..end with any local declarations above it'),
  add_member: text(
    'Declaration for the type, enum or unit in symbol; a routine also gets its implementation, from body',
  ),
  visibility: v.optional(v.picklist(VISIBILITIES)),
  add_uses: units,
  remove_uses: units,
  section: v.optional(v.picklist(['interface', 'implementation'])),
  create: described(v.union([v.string(), v.boolean()]), 'Its text, or true for an empty unit'),
  project: text('The project that a new unit joins, or none'),
};

const parameters = {
  ...ofOneEdit,
  edits: described(
    v.array(objectLike(v.object(ofOneEdit))),
    'Several, each with the arguments above, made in order as one change',
  ),
  dry_run: dryRun,
  limit,
};

type EditInput = Input<typeof ofOneEdit>;
type Name = keyof EditInput;

interface Operation {
  /** Any of these asks for it. */
  by: Name[];
  takes: Name[];
  plan(index: Index, input: EditInput, client: object): Promise<WorkspaceEdit> | WorkspaceEdit;
}

const FORMS =
  'Pass file, old and new; symbol and body; symbol and add_member; file and add_uses or remove_uses; or file and create.';

function needed(value: string | undefined, name: Name): string {
  if (value === undefined) throw new QueryError('bad-argument', `${name} is missing. ${FORMS}`);
  return value;
}

/** A comma inside a path or a comment is no separator. */
function entriesOf(given: string | string[] = []): string[] {
  const entries = [given]
    .flat()
    .flatMap((one) => one.replace(/^\s*\[(.*)\]\s*$/s, '$1').match(/(?:'[^']*'|\{[^}]*\}|[^,;])+/g) ?? []);
  return entries.map((entry) => entry.trim().replace(/^"(.*)"$/, '$1')).filter(Boolean);
}

function sectionOf({ section, visibility }: EditInput): UsesSection | undefined {
  if (visibility?.endsWith('protected'))
    throw refused('bad-argument', `A unit has nothing ${visibility}. Pass section.`);
  return section ?? (visibility?.endsWith('private') ? 'implementation' : undefined);
}

async function addTo(index: Index, input: EditInput): Promise<WorkspaceEdit> {
  const { add_member: text = '', visibility, section, body, ...place } = input;
  const toUnit = (unit: IndexedUnit) => addToUnit(index, unit, { text, section: sectionOf(input), body });
  const isFileAlone = place.file !== undefined && (place.symbol ?? place.line ?? place.name) === undefined;
  const [unit] = isFileAlone ? instancesOfFile(index, resolveUnitFile(index, needed(place.file, 'file'))) : [];
  if (unit) return toUnit(unit);
  const [target] = (await resolveTarget(index, place)) as [Target];
  const { symbol } = target;
  if (symbol.kind === 'unit') return toUnit(target.unit);
  if (section) throw refused('bad-argument', 'section goes with a unit. For a type, pass visibility.');
  if (symbol.kind !== 'type' || symbol.form !== 'enum') return addMember(index, target, { text, visibility, body });
  if ((body ?? visibility) !== undefined)
    throw refused('bad-argument', 'The values of an enumeration have no body and no visibility.');
  checkOneDeclaration(index, target);
  return addEnumValues(index, target.unit, symbol, text);
}

const OPERATIONS: readonly Operation[] = [
  {
    by: ['old', 'new'],
    takes: ['file', 'line', 'all'],
    plan: (index, input) =>
      replaceAnchor(index, readFile(index, needed(input.file, 'file')).file, {
        old: needed(input.old, 'old'),
        new: needed(input.new, 'new'),
        line: input.line,
        all: input.all,
      }),
  },
  {
    by: ['add_member'],
    takes: [...TARGET_NAMES, 'body', 'visibility', 'section'],
    plan: addTo,
  },
  {
    by: ['body'],
    takes: TARGET_NAMES,
    plan: async (index, input, client) =>
      replaceBody(index, await resolveTarget(index, input), input.body ?? '', client),
  },
  {
    by: ['add_uses', 'remove_uses'],
    takes: ['file', 'section'],
    plan: (index, input) =>
      changeUses(index, resolveUnitFile(index, needed(input.file, 'file')), {
        add: entriesOf(input.add_uses),
        remove: entriesOf(input.remove_uses),
        section: input.section,
      }),
  },
  {
    by: ['create'],
    takes: ['file', 'project'],
    plan: (index, { file, create, project }) => {
      // A shell sends true as text.
      const isEmpty = typeof create !== 'string' || create === 'true' || create === '';
      return createFile(index, { file: needed(file, 'file'), text: isEmpty ? undefined : create, project });
    },
  },
];

function operationOf(input: EditInput): Operation {
  // Clients often send every flag.
  const given = (Object.keys(input) as Name[]).filter((name) => input[name] !== false);
  const operation = OPERATIONS.find(({ by }) => by.some((name) => given.includes(name)));
  if (!operation) throw new QueryError('bad-argument', FORMS);
  const known = [...operation.by, ...operation.takes];
  const stray = given.find((name) => !known.includes(name));
  if (stray)
    throw refused(
      'bad-argument',
      `${stray} does not go with ${operation.by.join(' and ')}; for several edits, pass edits. ${FORMS}`,
    );
  return operation;
}

function listedEdit(written: object, number: number): ListedEdit {
  try {
    const input = parseArguments({ name: 'An edit of the list', parameters: ofOneEdit }, written) as EditInput;
    const { plan } = operationOf(input);
    return {
      file: input.file,
      line: input.line,
      plan: (index, line, client) => plan(index, { ...input, line }, client),
    };
  } catch (error) {
    throw asRefusalOf(number, error);
  }
}

function plannerOf({ edits, dry_run: _, limit: __, ...own }: Input<typeof parameters>, caller: object) {
  if (!edits) {
    const { plan } = operationOf(own);
    return (index: Index) => plan(index, own, caller);
  }
  // A file or a target beside the list holds for the edits that name none.
  const { file, symbol, ...stray } = own;
  if (Object.keys(stray).length > 0 || edits.length === 0 || edits.length > MAX_EDITS)
    throw refused('bad-argument', `edits takes 1 to ${MAX_EDITS} edits, and beside it only file or symbol.`);
  const listed = edits.map((one, number) =>
    listedEdit('file' in one || 'symbol' in one ? one : { file, symbol, ...one }, number),
  );
  return (index: Index) => planList(index, listed, caller);
}

export const edit = defineTool({
  name: 'edit',
  description:
    'Changes a file and keeps its encoding (ANSI, UTF-16), BOM and line ends, which other editing tools destroy. ' +
    'One of: file+old+new; symbol+body; symbol+add_member; file+add_uses or remove_uses; file+create. Answers with ' +
    'the changed lines and the errors that they cause.',
  parameters,
  effect: 'writes',
  run: (input, context, deliver) => {
    const plan = plannerOf(input, context.caller);
    return carryOut(context, input.dry_run === true, async (index) => {
      const describe = async (change: Change) => {
        const effects = await effectsOf(index, change);
        for (const { file, hunks } of input.dry_run ? effects.diffs : []) {
          const spans = hunks.map(({ oldStart: first, removed }) => ({
            first,
            last: first + Math.max(0, removed.length - 1),
          }));
          notePreviewed(context.caller, index, file, spans);
        }
        return deliver(effects, effects.after);
      };
      return { edit: await plan(index), isAuthor: true, describe };
    });
  },
  render: renderEdit,
});
