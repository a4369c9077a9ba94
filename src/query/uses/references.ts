// The uses of a symbol, a unit, a built-in or a define.

import { QueryError } from '../../base/errors.ts';
import { accessorOf, foldName, type Index, USE_ROLES, type Use } from '../../indexer/index.ts';
import { type DefineSite, sitesOfDefine } from '../status/defines.ts';
import { declarationsMatching, ownUnits } from '../targets/declarations.ts';
import { originOf } from '../targets/files.ts';
import { positionOf, resolveTarget, type TargetInput } from '../targets/resolve.ts';
import { type Target, targetOf } from '../targets/target.ts';
import { restartIfNeeded } from '../variants/needs.ts';
import {
  type Doubtful,
  elsewhereAmong,
  formMentionOf,
  inFileOrder,
  isFirm,
  type Mention,
  mentionOf,
  onePerSpot,
  possibleAmong,
} from './mentions.ts';
import { type OtherWays, otherWaysTo } from './other-ways.ts';
import {
  expectSearchFor,
  type FileFilter,
  inactiveMatches,
  needVariantsOf,
  searchUses,
  type UseSearch,
  unseenBy,
} from './use-search.ts';

/** The confirmed rows of one symbol, or of one of its overloads. */
export interface UsesOfTarget {
  target: Target;
  mentions: Mention[];
  otherWays: OtherWays | undefined;
  /** Of a property that reads a field: where code changes its value without naming it. */
  fieldWrites?: { field: string; writes: Mention[] } | undefined;
}

export interface References extends Doubtful {
  groups: UsesOfTarget[];
}

export interface DefineReferences {
  define: string;
  sites: DefineSite[];
}

export function isReference({ role }: Use): boolean {
  return (USE_ROLES as readonly string[]).includes(role);
}

function wayOf({ way, implicit }: Use): string | undefined {
  return implicit || way === 'result' ? way : undefined;
}

function fieldReadBy(index: Index, { symbol, unit }: Target): Target | undefined {
  const field = symbol.kind === 'property' && unit.origin === 'own' ? accessorOf(symbol, 'read') : undefined;
  return field?.kind === 'field' ? targetOf(index, field) : undefined;
}

export async function fieldWritesOf(index: Index, property: Target): Promise<UsesOfTarget['fieldWrites']> {
  const field = fieldReadBy(index, property);
  if (!field) return undefined;
  const { uses } = await searchUses(index, field);
  const mentions = uses
    .filter(({ role, way }) => role === 'write' && way !== 'clause')
    .map((use) => mentionOf(use, undefined));
  return {
    field: field.symbol.name.text,
    writes: [...onePerSpot(index, mentions), ...elsewhereAmong(index, mentions)],
  };
}

export async function referencesTo(
  index: Index,
  targets: readonly Target[],
  isWanted?: FileFilter,
): Promise<References> {
  const inWantedFile = ({ file }: { file: string }): boolean => !isWanted || isWanted(file);
  const groups: UsesOfTarget[] = [];
  const all: Mention[][] = [];
  const searches: UseSearch[] = [];
  for (const target of targets) {
    const search = await searchUses(index, target, isWanted);
    const uses = [...search.uses, ...search.unbound].filter((use) => isReference(use) && inWantedFile(use));
    const mentions = [
      ...uses.map((use) => mentionOf(use, wayOf(use))),
      ...search.forms.uses.filter(inWantedFile).map((use) => formMentionOf(use)),
    ];
    groups.push({
      target,
      mentions: onePerSpot(index, mentions).filter(isFirm),
      otherWays: await otherWaysTo(index, search),
      fieldWrites: await fieldWritesOf(index, target),
    });
    all.push(mentions);
    searches.push(search);
  }
  return {
    groups,
    possible: possibleAmong(index, all.flat()),
    elsewhere: elsewhereAmong(index, all.flat()),
    inactive: inactiveMatches(index, targets).filter(inWantedFile),
    unseen: unseenBy(index, searches),
  };
}

function defineNamed(index: Index, name: string): DefineReferences {
  return { define: name, sites: inFileOrder(index, sitesOfDefine(index, name)) };
}

/** The define that a directive spells at the input's position. */
function defineAt(index: Index, input: TargetInput): DefineReferences | undefined {
  const position = positionOf(index, input);
  if (!position) return undefined;
  const { file, line, column, name } = position;
  const events = index.units
    .of(file)
    .flatMap(({ scan }) => index.units.directivesOf(scan).defines.filter((event) => scan.files[event.file] === file));
  const event = events.find(
    (one) =>
      one.line === line &&
      (name === undefined || foldName(name) === foldName(one.name)) &&
      (column === undefined || (one.column <= column && column < one.column + one.name.length)),
  );
  return event && defineNamed(index, event.name);
}

/** Precedence: own declarations, then a define that own code tests, then a library's declaration. */
async function resolveReferent(index: Index, input: TargetInput): Promise<Target[] | DefineReferences> {
  const name = input.line === undefined ? (input.symbol ?? input.name)?.trim() : undefined;
  if (input.kind?.toLowerCase() === 'define') index.units.expectAll();
  if (name !== undefined && input.kind?.toLowerCase() === 'define') return defineNamed(index, name);
  const mayBeDefine = name !== undefined && input.kind === undefined && /^\w+$/.test(name);
  const isOwn = mayBeDefine && (await declarationsMatching(index, name, { among: ownUnits(index) })).length > 0;
  if (mayBeDefine && !isOwn) index.units.expectAll();
  const define = mayBeDefine && !isOwn ? defineNamed(index, name) : undefined;
  if (define?.sites.some(({ file }) => originOf(index, file) === 'own')) return define;
  try {
    return await resolveTarget(index, input);
  } catch (error) {
    const fallback = error instanceof QueryError ? (define ?? defineAt(index, input)) : undefined;
    if (!fallback || fallback.sites.length === 0) throw error;
    return fallback;
  }
}

/** The uses of a symbol or a define, in the files that are wanted. */
export async function findReferences(
  index: Index,
  input: TargetInput,
  isWanted?: FileFilter,
): Promise<References | DefineReferences> {
  if (!isWanted) expectSearchFor(index, input);
  const referent = await resolveReferent(index, input);
  if (!Array.isArray(referent))
    return { ...referent, sites: referent.sites.filter(({ file }) => isWanted?.(file) ?? true) };
  for (const target of referent) {
    await needVariantsOf(index, target, isWanted);
    const field = fieldReadBy(index, target);
    if (field) await needVariantsOf(index, field);
  }
  restartIfNeeded(index);
  return referencesTo(index, referent, isWanted);
}
