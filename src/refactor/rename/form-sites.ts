// The part of a plan that lies in form files.

import { groupBy, remembered } from '../../base/collections.ts';
import { FileRefused } from '../../base/errors.ts';
import { placeKey } from '../../base/location.ts';
import { causeText } from '../../base/messages/causes.ts';
import type { BytePatch } from '../../edit/workspace-edit.ts';
import type { Index } from '../../indexer/index.ts';
import { type Review, reviewAt } from '../../query/coverage/review.ts';
import type { FormBinding } from '../../query/forms/model.ts';
import { type FormUses, formBindingsIn } from '../../query/forms/queries.ts';
import { type Target, targetOf } from '../../query/targets/target.ts';
import { isFirm } from '../../query/uses/mentions.ts';
import { refusal, unescaped } from './names.ts';
import type { RenameSite, Renaming } from './sites.ts';

export function formSite({ file, line, column, name, suffix = '' }: FormBinding, { newName }: Renaming): RenameSite {
  return { file, line, column, oldText: name.text, newText: unescaped(newName) + suffix, bytes: name.bytes };
}

export function formReview(binding: FormBinding, reason: string): Review {
  return { ...reviewAt(binding, reason), text: binding.name.lineText };
}

/** The lines of forms that may mean a symbol, and the forms that may have such a line but cannot be read. */
export function possibleInForms(forms: FormUses): Review[] {
  const possible = forms.uses.filter((use) => !isFirm(use));
  return [...possible.map((use) => formReview(use, `possible use (${causeText(use.cause)})`)), ...unreadReviews(forms)];
}

export function unreadReviews({ unread }: Pick<FormUses, 'unread'>): Review[] {
  return unread.map(({ file, reason }) => ({
    file,
    line: 1,
    column: 1,
    reason: 'form that cannot be read',
    text: reason,
  }));
}

const bindingsByPlace = new WeakMap<FormBinding[], Map<string, FormBinding[]>>();

/** Every symbol that the name at a binding's position refers to, such as a descendant's handler of that name. */
export function targetsAt(index: Index, binding: FormBinding): Target[] {
  const bindings = formBindingsIn(index, binding.file);
  const here = remembered(bindingsByPlace, bindings, () => groupBy(bindings, placeKey)).get(placeKey(binding)) ?? [];
  return here.flatMap(({ target }) => (target ? targetOf(index, target) : []));
}

/** The handlers that the designer named after this component: `SaveButtonClick`, `GridColumns0Paint`, `FrameEditExit`. */
export function defaultHandlers(index: Index, object: FormBinding, { target, newName }: Renaming): Renaming[] {
  const before = object.component.replaceAll('.', '').length - object.name.text.length;
  return formBindingsIn(index, object.file).flatMap(({ as, component, property = '', name, target: handler }) => {
    if (as !== 'handler' || !handler || !`${component}.`.startsWith(`${object.component}.`)) return [];
    const event = property.replace(/(^|\.)On(?=[^.]*$)/i, '');
    if (name.key !== (component + event).replace(/[.[\]]/g, '').toLowerCase()) return [];
    const { text } = handler.name;
    return {
      target: targetOf(index, handler),
      newName: text.slice(0, before) + unescaped(newName) + text.slice(before + object.name.text.length),
      link: `is named after ${target.symbol.name.text}`,
    };
  });
}

/** Undefined unless the sites are in a binary form. */
export function patchesOf(index: Index, file: string, sites: readonly RenameSite[]): BytePatch[] | undefined {
  const replacements = sites.flatMap(({ bytes, newText }) => (bytes ? { bytes, newText } : []));
  try {
    return replacements.length > 0 ? index.forms.binaryEdits(file, replacements) : undefined;
  } catch (error) {
    throw error instanceof FileRefused ? refusal('malformed-file', error.message) : error;
  }
}
