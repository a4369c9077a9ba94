// What a change does to a form file: components, handlers and links. All else in it is only counted.

import { FileRefused } from '../../base/errors.ts';
import { splitLines } from '../../base/lines.ts';
import { foldName, type Index } from '../../indexer/index.ts';
import type { FormBinding } from '../forms/model.ts';
import { formBindingsIn } from '../forms/queries.ts';
import { existsIn, type FileChange, fileOf } from './change-set.ts';

export interface FormChange {
  file: string;
  /** Why it was not compared in detail, if so. */
  summary: string | undefined;
  /** For people: `+SaveButton: TButton`, `SaveButton.OnClick: Save -> SaveAll`. */
  edits: string[];
  /** How many other lines were added or removed. */
  otherLines: number;
}

interface Setting {
  label: string;
  component: string;
  isComponent: boolean;
  value: string;
  line: number;
}

/** A key for a component's class, event or link that is stable across two states of a form. */
export function slotOf({ component, property }: FormBinding): string {
  return foldName(property ? `${component}.${property}` : component);
}

function settingsIn(index: Index, file: string): Map<string, Setting> {
  const settings = new Map<string, Setting>();
  for (const binding of formBindingsIn(index, file)) {
    const { as, component, property, name, line } = binding;
    if (as !== 'class' && as !== 'handler' && as !== 'link') continue;
    const known = settings.get(slotOf(binding));
    const label = property ? `${component}.${property}` : component;
    const value = known?.line === line ? `${known.value}.${name.text}` : name.text;
    settings.set(slotOf(binding), { label, component, isComponent: as === 'class', value, line });
  }
  return settings;
}

function countOtherLines(texts: readonly [string, string], spoken: readonly [Set<number>, Set<number>]): number {
  const balance = new Map<string, number>();
  for (const side of [0, 1] as const) {
    for (const [i, line] of splitLines(texts[side]).entries()) {
      const key = line.trim();
      if (key !== 'end' && !spoken[side].has(i + 1)) balance.set(key, (balance.get(key) ?? 0) + (side ? 1 : -1));
    }
  }
  balance.delete('');
  return [...balance.values()].reduce((sum, count) => sum + Math.abs(count), 0);
}

function whyNotCompared(index: Index, file: string, when: string): string | undefined {
  if (!existsIn(index, file) || !index.forms.linking(file)) return `no indexed unit links it ${when}`;
  return index.forms.read(file) instanceof FileRefused ? `it cannot be read ${when}` : undefined;
}

export function compareForm(before: Index, after: Index, change: FileChange): FormChange {
  const file = fileOf(change);
  const oldFile = change.before?.file;
  const summary = !oldFile
    ? 'new'
    : !change.after
      ? 'deleted'
      : (whyNotCompared(after, file, 'now') ?? whyNotCompared(before, oldFile, 'before'));
  if (summary || !oldFile) return { file, summary, edits: [], otherLines: 0 };
  const [old, now] = [settingsIn(before, oldFile), settingsIn(after, file)];
  const spoken: [Set<number>, Set<number>] = [new Set(), new Set()];
  const edits: string[] = [];
  for (const key of new Set([...old.keys(), ...now.keys()])) {
    const [first, second] = [old.get(key), now.get(key)];
    if (first && second && foldName(first.value) === foldName(second.value)) continue;
    const { label, component, isComponent, value } = (second ?? first) as Setting;
    if (first) spoken[0].add(first.line);
    if (second) spoken[1].add(second.line);
    if (first && second) edits.push(`${label} ${first.value} -> ${second.value}`);
    else if (isComponent) edits.push(`${second ? '+' : '-'}${label}: ${value}`);
    else if (now.has(foldName(component))) edits.push(`${second ? '+' : '-'}${label} = ${value}`);
  }
  const otherLines = countOtherLines([before.forms.text(oldFile), after.forms.text(file)], spoken);
  return { file, summary: undefined, edits, otherLines };
}
