// Caches that outlive a query. They are keyed by content, so edits of other files do not invalidate them.

import type { LineFinder } from '../../../base/lines.ts';
import { Recent } from '../../../base/recent.ts';
import { PositionMap } from '../../preprocess/position-map.ts';
import type { BindingState } from '../../store/records.ts';
import type { FormNames, Store } from '../../store/store.ts';
import type { Token } from '../../tokens/tokens.ts';

/** The names that form files spell. They are stored, or a new process would read every form for its first answer. */
export class FormNameMemo {
  private readonly store: Store;
  private known: Map<string, FormNames> | undefined;
  private readonly unsaved = new Map<string, FormNames>();

  constructor(store: Store) {
    this.store = store;
  }

  get(file: string): FormNames | undefined {
    this.known ??= this.store.formNames();
    return this.known.get(file);
  }

  set(file: string, names: FormNames): void {
    this.known?.set(file, names);
    this.unsaved.set(file, names);
  }

  save(): void {
    this.store.saveFormNames(this.unsaved);
    this.unsaved.clear();
  }
}

export class ContentMemo {
  readonly formNames: FormNameMemo;
  readonly lines = new Recent<LineFinder>(64);
  readonly tokens = new Recent<Token[]>(16);
  private readonly store: Store;
  private readonly positionMaps = new Recent<PositionMap>(128);
  private readonly stringTables = new Recent<(index: number) => string>(512);

  constructor(store: Store) {
    this.store = store;
    this.formNames = new FormNameMemo(store);
  }

  positions(textKey: string): PositionMap {
    return this.positionMaps.get(textKey, () => new PositionMap(this.store.positions(textKey)));
  }

  strings(binding: BindingState): (index: number) => string {
    return this.stringTables.get(`${binding.id}`, () => this.store.bindings.strings(binding));
  }
}
