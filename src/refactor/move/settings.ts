// The same text means something else under another mode, switch, define or code page. A difference between the two
// units is harmless only if the text has nothing that it concerns.

import path from 'node:path';
import { BEYOND_ASCII } from '../../base/encoding/encoding.ts';
import { refused } from '../../edit/change.ts';
import { isFreePascal } from '../../edit/text/open.ts';
import {
  foldName,
  type Index,
  type IndexedUnit,
  isCode,
  isConditional,
  isDirective,
  isSwitchOn,
  qualifiedName,
  signatureOf,
  switchesOf,
  type Token,
  typeOfSymbol,
  wordsIn,
} from '../../indexer/index.ts';
import { shareProject } from '../../query/targets/instances.ts';
import { targetWithId } from '../../query/targets/target.ts';
import { branchesOf, shapeOf } from '../text/tokens.ts';
import type { Cargo, Piece } from './cargo.ts';
import { CONCERNS, OF_THE_MODE, UNFOLLOWED } from './concerns.ts';
import { instancesOf } from './source.ts';

type Settings = ReturnType<typeof switchesOf>;

const DEFAULTS: Settings = { calling: 'default', interfaces: 'com', packset: 'default' };
/** A project's configurations set these in their own ways. */
const OF_THE_BUILD = ['c', 'q', 'r'];

function mayNest({ kind, text }: Token): boolean {
  return kind === 'comment' && ['{', '(*'].some((mark) => text.startsWith(mark) && text.includes(mark, 1));
}

function settingsAt(unit: IndexedUnit, initial: Settings, offset: number): Settings {
  const switchChanges = unit.scan.switchChanges.filter(({ at }) => at <= offset);
  return switchesOf({ ...unit, scan: { ...unit.scan, initialSwitches: initial, switchChanges } });
}

function settingOf(unit: IndexedUnit, settings: Settings, name: string): string {
  const value = settings[name];
  if (name.length > 1) return value ?? DEFAULTS[name] ?? 'off';
  const isOn = isSwitchOn(unit, settings, name);
  if (name === 'z') return Number(value) ? `${value}` : isOn ? '4' : '1';
  if (name !== 'a') return isOn ? 'on' : 'off';
  return value === 'off' ? '1' : value && value !== 'on' ? value : isFreePascal(unit) ? 'default' : '8';
}

class Comparison {
  private readonly tokens: readonly Token[];
  private readonly shape: string;
  private readonly name: string;

  constructor(
    private readonly cargo: Cargo,
    private readonly piece: Piece,
    private readonly from: IndexedUnit,
    private readonly to: IndexedUnit,
  ) {
    this.tokens = cargo.source.code.tokens.slice(piece.first, piece.last + 1);
    this.shape = shapeOf(this.tokens);
    this.name = qualifiedName(piece.item.symbol);
  }

  private get index(): Index {
    return this.cargo.source.index;
  }

  private refusal(cause: string, remedy = `Give ${this.to.name} the same setting first`) {
    return refused(
      'changes-meaning',
      `${this.name} would mean something else in ${this.to.name}: ${cause}. ${remedy}.`,
    );
  }

  /** Where the piece starts and ends in the compiled text, if this instance compiles it. */
  get offsets(): number[] {
    const { index, from } = this;
    const offsetsOf = ({ line, column }: Token): number[] =>
      index.units.offsetsOf(from, { file: from.file, line, column });
    const code = this.tokens.filter(isCode);
    return [code.find((one) => offsetsOf(one).length > 0), code.findLast((one) => offsetsOf(one).length > 0)].flatMap(
      (one) => (one ? offsetsOf(one) : []),
    );
  }

  private dependsOnMode(modes: readonly string[]): boolean {
    const { index, piece, cargo } = this;
    const hasBody = /\bbegin\b/.test(this.shape);
    // The other modes have no `Result`, no exceptions and a smaller Integer.
    if (modes.some((mode) => !/^(delphi|objfpc)$/.test(mode)))
      return piece.item.symbol.kind !== 'constant' || piece.item.symbol.isTyped;
    if (OF_THE_MODE.test(this.shape) || this.tokens.some(mayNest)) return true;
    return (
      hasBody &&
      cargo.source.usesAmong(piece.first, piece.last).some((use) => {
        const symbol = targetWithId(index, use.target, use.unit)?.symbol;
        const type =
          symbol?.kind === 'property'
            ? signatureOf(symbol).result
            : symbol && 'typeName' in symbol
              ? typeOfSymbol(symbol)
              : undefined;
        const isOwnName = symbol?.id === piece.item.id && use.role !== 'write';
        return use.role === 'address' || isOwnName || /^(pointer|procedural|unknown)$/.test(type?.kind ?? '');
      })
    );
  }

  checkSwitches([start = 0, end = start]: readonly number[]): void {
    const { index, from, to, piece } = this;
    const initial = from.scan.initialSwitches;
    const place =
      piece.section === 'interface'
        ? to.implementation.start - 1
        : (index.semantics.moduleOf(to.implementation).blocks[0]?.start ?? Number.POSITIVE_INFINITY);
    const [here, after, there] = [
      settingsAt(from, initial, start),
      settingsAt(from, initial, end),
      settingsAt(to, initial, place),
    ];
    const modes = [here, there].map(({ mode = 'fpc' }) => mode);
    if (modes[0] !== modes[1] && this.dependsOnMode(modes))
      throw this.refusal(`that is in mode ${modes[1]}, not ${modes[0]}`);
    const hasBuilds = from.projects.some((project) => index.variants.declaredIn(project).length > 0);
    for (const name of new Set([...Object.keys({ ...here, ...after, ...there }), 'h'])) {
      const concern = CONCERNS[name] ?? (name.startsWith('modeswitch:') ? /\b(begin|string|char)\b|=/ : undefined);
      const [old, lasting, value] = [here, after, there].map((settings) => settingOf(from, settings, name));
      const directive = `{$${name.replace(':', ' ').toUpperCase()}}`;
      if (concern && old !== lasting)
        throw this.refusal(`it sets ${directive} for the code that follows it`, 'Set that back inside it first');
      // The Delphi modes have these anyway.
      const isImplied = /advancedrecords|typehelpers/.test(name) && (old === 'off' || modes[1]?.startsWith('delphi'));
      const followsBuild =
        hasBuilds && OF_THE_BUILD.includes(name) && (here[name] === initial[name]) !== (there[name] === initial[name]);
      if ((old !== value || followsBuild) && !isImplied && concern?.test(this.shape))
        throw this.refusal(
          `${directive} is ${old === value ? 'left to the project in only one of the units' : `${value} there, and ${old} in ${from.name}`}`,
        );
    }
  }

  /** A name that one unit defines for itself must get its value from the same directives in the other. */
  checkDefines(): void {
    const { index, tokens, from, to, piece } = this;
    const setter = tokens.find(
      (token) =>
        isDirective(token, 'define', 'undef') ||
        (token.kind === 'include' && path.dirname(from.file) !== path.dirname(to.file)),
    );
    if (setter) throw this.refusal(`it holds ${setter.text}`, 'Move it with edit');
    const around = branchesOf(this.cargo.source.code.tokens[piece.first - 1]?.branch).flatMap(
      ({ directives }) => directives,
    );
    const tests = [...around, ...tokens.filter(isConditional).map(({ text }) => text)].flatMap((text) =>
      [...wordsIn(text, false)].map(({ key }) => key),
    );
    const macros = from.scan.expandsMacros || to.scan.expandsMacros ? tokens.map(({ key }) => key) : [];
    const settersIn = ({ scan }: IndexedUnit, key: string): string => {
      const { defines, branches } = index.units.directivesOf(scan);
      const conditionsOf = (at: number | undefined): string[] =>
        at === undefined ? [] : [branches[at]?.condition ?? '', ...conditionsOf(branches[at]?.parent)];
      const events = defines.filter(({ name, action }) => action !== 'test' && foldName(name) === key);
      const isMacro = !tests.includes(key);
      return events
        .map(({ action, branch, file, line }) =>
          isMacro ? `${scan.files[file]} ${line}` : `${action} ${conditionsOf(branch)}`,
        )
        .join()
        .toLowerCase();
    };
    const key = [...new Set([...tests, ...macros])].find((one) => settersIn(from, one) !== settersIn(to, one));
    if (key) throw this.refusal(`the two units define ${key.toUpperCase()} in different ways`);
  }

  /** The directives that the index does not follow. One in an include is taken to hold for the whole unit. */
  checkUnfollowed(): void {
    const { index, from, to, tokens } = this;
    const lastIn = ({ file, files }: IndexedUnit, name: string, end: number): string | undefined =>
      files
        .toReversed()
        .flatMap((one) => index.files.tokens(one, ['directive']).filter(({ start }) => one !== file || start < end))
        .findLast((token) => isDirective(token, name))
        ?.directive?.argument.trim()
        .toUpperCase();
    for (const [name, concern] of Object.entries(UNFOLLOWED)) {
      const [old, lasting] = [tokens[0], tokens.at(-1)].map((token) => lastIn(from, name, token?.start ?? 0));
      const value = lastIn(to, name, Number.POSITIVE_INFINITY);
      const directive = `{$${name.toUpperCase()}}`;
      if (old !== lasting && old !== undefined)
        throw this.refusal(`it sets ${directive} for the code that follows it`, 'Set that back inside it first');
      // What allows more does no harm.
      const isSpare = old === undefined && ['goto', 'static', 'asmmode'].includes(name);
      if (old !== value && !isSpare && concern.test(this.shape))
        throw this.refusal(`${directive} is ${value ?? 'not set'} there, and ${old ?? 'not set'} in ${from.name}`);
    }
  }

  /** Free Pascal takes the bytes of a literal as they are, or by the unit's own code page. */
  checkEncoding(): void {
    const { index, from, to } = this;
    const literal = this.tokens.find(({ kind, text }) => kind === 'string' && BEYOND_ASCII.test(text));
    if (!literal || !isFreePascal(from)) return;
    const [old, next] = [from, to].map(({ file, codePage }) => {
      const { encoding, bom } = index.files.text(file);
      return `${encoding}${bom ? ' with a BOM' : ''}${codePage ? ` under {$codepage ${codePage}}` : ''}`;
    });
    if (old !== next)
      throw this.refusal(
        `${literal.text} would be stored as ${next}, not as ${old}`,
        'Save both files in one encoding first',
      );
  }
}

/** Throws QueryError. */
export function checkSettings(cargo: Cargo, destination: IndexedUnit): void {
  const { source } = cargo;
  const others = instancesOf(source.index, destination.file);
  for (const from of source.instances) {
    const variants = source.index.variants.of(from);
    const isTwin = (unit: IndexedUnit): boolean =>
      from.standing === 'variant'
        ? source.index.variants.of(unit).some((one) => variants.includes(one))
        : shareProject(unit, from);
    const twin = others.find(isTwin);
    for (const piece of cargo.pieces) {
      const comparison = new Comparison(cargo, piece, from, piece.staysInUnit ? from : (twin ?? destination));
      const { offsets } = comparison;
      if (offsets.length === 0) continue;
      if (twin || from.standing !== 'variant') comparison.checkSwitches(offsets);
      if (piece.staysInUnit || from.standing === 'variant') continue;
      comparison.checkDefines();
      comparison.checkUnfollowed();
      comparison.checkEncoding();
    }
  }
}
