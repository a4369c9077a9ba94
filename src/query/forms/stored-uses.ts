// Stores which lines of a form use a property, a class or an enum value. Hundreds of forms may spell one, and a new
// process would read and bind them all again. Handlers and links are not stored: any other form or class can sway them.

import { cached, remembered } from '../../base/collections.ts';
import { Recent } from '../../base/recent.ts';
import type { DeclaredSymbol, FormFile, Index } from '../../indexer/index.ts';
import { loaderOf } from './loader.ts';
import type { FormBinding } from './model.ts';

type PlainUse = Omit<FormBinding, 'target' | 'within'>;

interface Stored {
  /** The files of the units whose classes and forms went into the form, each with its `keyOfForms`. */
  inputs: [file: string, key: string][];
  uses: PlainUse[];
}

/** Of one symbol, by form file. */
interface Known {
  stored: Record<string, Stored>;
  /** Undefined where the stored ones no longer hold. */
  checked: Map<string, PlainUse[] | undefined>;
}

const MOST_SYMBOLS = 64;

const known = new WeakMap<Index['revision'], Recent<Known>>();

function sectionKeyOf(index: Index, { module }: DeclaredSymbol): string | undefined {
  const [unit] = index.semantics.instancesOf(module);
  return unit && (module.interface ? unit.implementation : unit.interface).key;
}

/** The uses of one symbol. They are one record, as reading one for each form took most of an answer's time. */
export class StoredFormUses {
  /** Undefined for a symbol whose uses are not stored. */
  private readonly key: string | undefined;

  constructor(
    private readonly index: Index,
    symbol: DeclaredSymbol,
  ) {
    const isStored = symbol.kind === 'property' || symbol.kind === 'type' || symbol.kind === 'enumValue';
    const declaredIn = isStored ? sectionKeyOf(index, symbol) : undefined;
    this.key = declaredIn && `form uses ${symbol.id} ${declaredIn}`;
  }

  private knownOf({ unit }: FormFile): Known | undefined {
    const { index, key } = this;
    if (key === undefined || unit.standing === 'variant') return undefined;
    const read = (): Known => ({ stored: index.results.result(key) ?? {}, checked: new Map() });
    return remembered(known, index.revision, () => new Recent<Known>(MOST_SYMBOLS)).get(key, read);
  }

  /** Undefined unless they are stored and still hold. The form is then readable. */
  in(form: FormFile): PlainUse[] | undefined {
    const all = this.knownOf(form);
    if (!all) return undefined;
    return cached(all.checked, form.file, () => {
      const found = all.stored[form.file];
      return found?.inputs.every(([file, key]) => this.index.forms.keyOfForms(file) === key) ? found.uses : undefined;
    });
  }

  save(byForm: ReadonlyMap<FormFile, readonly FormBinding[]>): void {
    const { index, key } = this;
    let changed: Known | undefined;
    for (const [form, bindings] of byForm) {
      const all = this.knownOf(form);
      const loaded = all && loaderOf(index).loadFile(form);
      if (!all || !loaded) continue;
      const files = new Set([form.unit.file, ...loaded.unitFiles]);
      const uses = bindings.map(({ target, within, ...plain }) => plain);
      all.stored[form.file] = { inputs: [...files].map((file) => [file, index.forms.keyOfForms(file)]), uses };
      all.checked.set(form.file, uses);
      changed = all;
    }
    if (key && changed) index.results.saveResult(key, changed.stored);
  }
}
