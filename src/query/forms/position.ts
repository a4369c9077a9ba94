// What the name at a position in a form file is bound to.

import { QueryError } from '../../base/errors.ts';
import { diagnosticText } from '../../base/messages/diagnostics.ts';
import { foldName, type Index } from '../../indexer/index.ts';
import { displayPath } from '../targets/files.ts';
import { kindFilter } from '../targets/kinds.ts';
import type { Position } from '../targets/position.ts';
import { type Target, targetOf } from '../targets/target.ts';
import { boundForm, unlinked } from './queries.ts';

/** A line alone stands for its handler, link or object. Throws QueryError where nothing is bound. */
export function formTargetsAt(index: Index, { file, line, column, name, kind }: Position): Target[] {
  const shown = displayPath(index, file);
  const form = index.forms.linking(file);
  if (!form) throw unlinked(index, file);
  const { bindings, problems } = boundForm(index, form);
  const key = name === undefined ? undefined : foldName(name.trim().split('.').at(-1) ?? '');
  const onLine = bindings.filter((binding) => binding.line === line && !binding.through);
  const named = onLine.filter((binding) => key === undefined || binding.name.key === key);
  const atColumn = named.filter(
    (binding) => column !== undefined && binding.column <= column && column < binding.column + binding.name.text.length,
  );
  const chosen = atColumn.length > 0 || (column !== undefined && key === undefined) ? atColumn : named;
  const isOfKind = kindFilter(kind);
  const fitting = chosen.filter(({ target }) => kind === undefined || (target && isOfKind(target)));
  const meant = fitting.find(({ as }) => as === 'object') ?? fitting.at(-1);
  if (meant?.target) return [targetOf(index, meant.target)];
  const found = problems.find((one) => one.line === line || bindings.length === 0);
  const problem = found && diagnosticText(found);
  if (meant) {
    throw new QueryError(
      'not-bound',
      `${meant.name.text} is not bound at ${shown}:${line}: ${problem ?? 'nothing indexed declares it'}.`,
    );
  }
  const names = onLine.map((binding) => binding.name.text).join(', ');
  const hint = names ? `Pass as name one of: ${names}` : (problem ?? 'Check the line number');
  throw new QueryError('not-found', `No ${name ?? kind ?? 'name'} at ${shown}:${line}. ${hint}.`);
}
