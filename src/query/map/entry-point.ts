// Where a program starts: its main block, the own routines that this names, and its main form. Names are matched
// against declarations, and nothing is bound.
import type { Location } from '../../base/location.ts';
import {
  type Index,
  type IndexedUnit,
  isCode,
  isReservedWord,
  type PascalSymbol,
  type Token,
  type TypeSymbol,
} from '../../indexer/index.ts';
import { classKeysOf } from '../forms/published.ts';
import { isCompiled } from '../uses/inactive.ts';

export interface EntryPoint {
  block: Location | undefined;
  /** The own routines that the main block names. */
  calls: string[];
  /** The first form that it creates, with the name of its unit. */
  mainForm: { name: string; unit: string | undefined } | undefined;
}

/** `CreateForm` makes these too, but the application takes none for its main form. */
const NO_FORM = /^t(datamodule|webmodule|service|daemon|daemonmapper|remotedatamodule)$/;

function compiledTokens(index: Index, { file }: IndexedUnit): Token[] {
  return index.files
    .tokens(file)
    .filter((token) => isCode(token) && isCompiled(index, { file, line: token.line, column: token.column }));
}

async function declared(index: Index, key: string, among: readonly IndexedUnit[]): Promise<PascalSymbol[]> {
  return (await index.semantics.sectionsDeclaring(key, among)).flatMap((module) => module.named(key));
}

function isForm({ struct }: TypeSymbol): boolean {
  return !struct || !classKeysOf(struct).some((key) => NO_FORM.test(key));
}

export async function entryPointOf(index: Index, main: IndexedUnit): Promise<EntryPoint> {
  const used = main.uses.flatMap(({ file }) => (file ? index.units.of(file).slice(0, 1) : []));
  const among = [main, ...used.filter(({ origin }) => origin === 'own')];
  const start = index.semantics.moduleOf(main.implementation).blocks.find(({ kind }) => kind === 'main')?.start;
  const block = start === undefined ? undefined : index.units.locate(main, start);
  const tokens = compiledTokens(index, main);
  const entry: EntryPoint = { block, calls: [], mainForm: undefined };
  const seen = new Set<string>();
  for (const [at, { kind, key, text, line }] of tokens.entries()) {
    if (kind !== 'word' || isReservedWord(key) || tokens[at - 1]?.key === '.') continue;
    if (tokens[at - 2]?.key === 'createform' && !entry.mainForm) {
      const type = (await declared(index, key, among)).find((symbol) => symbol.kind === 'type');
      if (!type || isForm(type)) entry.mainForm = { name: text, unit: type?.module.facts.unitName };
    } else if (block?.file === main.file && line >= block.line && !seen.has(key)) {
      seen.add(key);
      const next = tokens[at + 1]?.key;
      const mayBeCall = next !== '.' && next !== ':';
      if (mayBeCall && (await declared(index, key, among)).some((symbol) => symbol.kind === 'routine'))
        entry.calls.push(text);
    }
  }
  return entry;
}
