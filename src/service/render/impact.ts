// The answer of `impact`, in this order: what is broken, what changed, what to build, and the affected users.

import path from 'node:path';
import { distinctBy, groupBy } from '../../base/collections.ts';
import { diagnosticKey, ruleOf } from '../../base/messages/diagnostics.ts';
import { clipped, counted, someNames, someOf } from '../../base/words.ts';
import { overriddenBy, qualifiedName } from '../../indexer/index.ts';
import type { Review } from '../../query/coverage/review.ts';
import type { ChangeAssessment } from '../../query/impact/assess.ts';
import type { ChangeSet } from '../../query/impact/change-set.ts';
import type { ChangeKind } from '../../query/impact/compare-declarations.ts';
import type { UnitChange } from '../../query/impact/compare-units.ts';
import type { Changed, Differences, Impact, LeftBehind } from '../../query/impact/impact.ts';
import type { Reached } from '../../query/impact/reach.ts';
import type { OpenNames } from '../../query/impact/written-names.ts';
import { merged } from '../../query/targets/instances.ts';
import type { Mention } from '../../query/uses/mentions.ts';
import type { UsesOfTarget } from '../../query/uses/references.ts';
import type { Row } from '../answer/answer.ts';
import { problemFields, withNotes } from '../answer/lists.ts';
import { namesOf, titleOf, writeAssumed, writeDoubtful } from '../answer/mentions.ts';
import type { AnswerWriter } from '../answer/writer.ts';
import { writeOpenNames } from './edit.ts';

const MOST_NAMED = 8;
const MOST_PATHS = 3;
const MOST_FILES = 40;
const MOST_CAUSES = 30;
const MOST_LEFT_EACH = 20;
const MOST_CHANGED = 120;
const MOST_TESTS = 30;
/** Shared among the changed declarations, so that one with many callers does not crowd out the rest. */
const MOST_USES = 300;
const FEWEST_USES_EACH = 5;
const MAX_HEADLINE_LENGTH = 80;
const CONTEXT_LENGTH = 20;
const WORDS: Record<ChangeKind, string> = {
  removed: 'removed',
  signature: 'signature',
  declaration: 'declaration',
  body: 'body',
  touched: 'guessed from line numbers',
  added: 'added',
  named: 'declared',
};

class Report {
  constructor(private readonly writer: AnswerWriter) {}

  private most(usual: number): number {
    return this.writer.limit === undefined ? usual : Math.max(usual, this.writer.limit);
  }

  line(text: string): void {
    this.writer.line(text);
  }

  /** The items that there is room for. The others are counted as cut. */
  private shown<T>(items: readonly T[], most: number, rowOf: (item: T) => Row | undefined): T[] {
    return items.filter((item, i) => {
      const row = rowOf(item);
      if (i < most) return row ? this.writer.row(row) : this.writer.hasRoom;
      if (row) this.writer.cutRow(row);
      return false;
    });
  }

  leftBehind(all: readonly LeftBehind[]): void {
    if (all.length === 0) return;
    this.line(`${all.length} left behind:`);
    // What still compiles comes last.
    const causes = merged(all, diagnosticKey).sort(
      ([first], [second]) => Number(ruleOf(first) === 'rebound') - Number(ruleOf(second) === 'rebound'),
    );
    for (const [i, [first, alike]] of causes.entries()) {
      const isListed = i < this.most(MOST_CAUSES);
      if (isListed && this.writer.hasRoom) this.line(` ${problemFields(first).message}`);
      const spots = alike.map((one) => ({
        ...one,
        role: 'broken',
        ...problemFields(one),
        way:
          [!one.isOnDisk && "the diff's line", one.when && `only in ${one.when}`].filter(Boolean).join(', ') ||
          undefined,
      }));
      this.spots(spots, isListed ? MOST_LEFT_EACH : 0);
    }
  }

  unjudged(all: readonly Review[]): void {
    if (all.length === 0) return;
    this.line(`Not judged: ${counted(all.length, 'place spells', 'places spell')} what is gone or differs:`);
    for (const [i, [reason, alike]] of [...groupBy(all, (place) => place.reason)].entries()) {
      const isListed = i < this.most(MOST_NAMED);
      if (isListed && this.writer.hasRoom) this.line(` ${reason}`);
      const spots = alike.map(({ file, line, column }) => ({ file, line, column, role: 'review' }));
      this.spots(spots, isListed ? MOST_LEFT_EACH : 0);
    }
  }

  openNames(names: OpenNames): void {
    writeOpenNames(this.writer, names);
  }

  private changedText({ symbol, place, file, current, kind }: Changed): string {
    const base = symbol.kind === 'routine' ? overriddenBy(symbol) : undefined;
    const spot = place && (place.file === file ? `:${place.line}` : ` (${path.basename(place.file)}:${place.line})`);
    return withNotes(
      titleOf(symbol) + (spot ?? ''),
      base && `overrides ${qualifiedName(base)}`,
      !current && kind !== 'removed' && kind !== 'added' && 'gone since',
    );
  }

  private declarations(changed: readonly Changed[]): void {
    const keyOf = ({ kind, headlines, symbol }: Changed): string => kind + (headlines ? symbol.id : '');
    for (const [{ kind, headlines }, alike] of merged(changed, keyOf)) {
      const detail = headlines ? `  ${contrast(headlines)}` : '';
      this.line(` ${WORDS[kind]}: ${alike.map((one) => this.changedText(one)).join(', ')}${detail}`);
    }
  }

  changes(changed: readonly Changed[], units: readonly UnitChange[]): void {
    const byFile = groupBy(changed, ({ file }) => file);
    const notable = units.filter(
      ({ file, oldFile, parts, state }) => parts.length > 0 || state !== 'kept' || file !== oldFile,
    );
    const files = [...new Set([...byFile.keys(), ...notable.map(({ file }) => file)])];
    const gravest = new Set(changed.slice(0, this.most(MOST_CHANGED)));
    const unlisted = { declarations: changed.length, units: 0 };
    for (const [i, file] of files.entries()) {
      const isListed = i < this.most(MOST_FILES) && this.writer.hasRoom;
      const inFile = byFile.get(file) ?? [];
      const most = isListed ? inFile.filter((one) => gravest.has(one)).length : 0;
      const shown = this.shown(inFile, most, ({ place }) => place && { ...place, role: 'changed' });
      unlisted.declarations -= shown.length;
      const unit = notable.find((one) => one.file === file);
      if (!isListed || (!unit && shown.length === 0)) {
        unlisted.units++;
        continue;
      }
      const former = unit && unit.oldFile !== file && `was ${this.writer.path(unit.oldFile)}`;
      this.line(withNotes(this.writer.path(file), unit?.state !== 'kept' && unit?.state, former));
      this.declarations(shown);
      if (unit?.parts.length) this.line(` changed: ${unit.parts.join('; ')}`);
    }
    if (this.writer.limit !== 0 && unlisted.declarations + unlisted.units > 0)
      this.line(`Not shown: ${counted(unlisted.declarations, 'declaration')}, ${counted(unlisted.units, 'unit')}.`);
  }

  otherFiles(
    { restyled, forms, projectFiles, projectChanges, unindexed }: Differences,
    { others, unread }: ChangeSet,
  ): void {
    const edited = forms.filter(({ edits }) => edits.length > 0);
    for (const { file, edits, otherLines } of edited.slice(0, this.most(MOST_FILES))) {
      const noise = otherLines > 0 ? `; ${counted(otherLines, 'line')} of other properties` : '';
      this.line(`${this.writer.path(file)}: ${someOf(edits, this.most(2 * MOST_NAMED))}${noise}`);
    }
    const list = (title: string, items: readonly string[]): void => {
      if (items.length > 0) this.line(`${title}: ${someOf(items, this.most(MOST_NAMED))}`);
    };
    const named = (files: readonly { file: string }[]): string[] => files.map(({ file }) => this.writer.path(file));
    list('More forms with changed components', named(edited.slice(this.most(MOST_FILES))));
    for (const [summary, some] of groupBy(forms, (form) => form.summary ?? ''))
      if (summary) list(`Forms, ${summary}`, named(some));
    const noisy = forms.filter(({ edits, summary }) => edits.length === 0 && !summary);
    list(
      'Forms with the same components and handlers',
      noisy.map((form) => `${named([form])} (${counted(form.otherLines, 'line')} of other properties)`),
    );
    list('Project files', this.writer.pathsOf(projectFiles));
    const alikeChanges = merged(projectChanges, ({ gained, lost }) => `${gained} ${lost}`);
    for (const [{ gained, lost }, alike] of alikeChanges.slice(0, MOST_NAMED)) {
      const parts = [
        gained.length > 0 && `gains ${this.writer.paths(gained, MOST_PATHS)}`,
        lost.length > 0 && `loses ${this.writer.paths(lost, MOST_PATHS)}`,
      ];
      this.line(`${someNames(alike, MOST_NAMED)} ${parts.filter(Boolean).join('; ')}`);
    }
    list('Only comments or layout', this.writer.pathsOf(restyled));
    list('Not indexed, so not analysed', this.writer.pathsOf(unindexed));
    for (const [reason, some] of groupBy(unread, (one) => one.reason)) list(`Not compared (${reason})`, named(some));
    if (others.length > 0)
      this.line(`${counted(others.length, 'other file')}: ${this.writer.paths(others, MOST_PATHS)}`);
  }

  builds({ recompiles, projects, testProjects, tests }: Impact): void {
    const reached = recompiles.flatMap((one) => one.units);
    const units = distinctBy(reached, ({ unit }) => unit.file).map(({ unit }) => unit.name);
    if (units.length > 0) this.line(`Also recompiles ${units.length}: ${someOf(units, this.most(2 * MOST_NAMED))}`);
    this.line(
      projects.length > 0 ? `Build: ${someNames(projects, this.most(2 * MOST_NAMED))}` : 'No member needs a build.',
    );
    if (testProjects.length === 0) {
      if (projects.length > 0) this.line('No test project compiles it.');
      return;
    }
    const runs = testProjects.map(({ project, framework }) => `${project.name} (${framework ?? 'by its name'})`);
    this.line(`Run: ${someOf(runs, this.most(MOST_NAMED))}`);
    const methods = tests.methods.map(({ symbol }) => symbol);
    const found =
      methods.length > 0 ? `: ${namesOf(methods, this.most(MOST_TESTS))}` : ' by calls that can be followed';
    this.line(
      ` ${counted(methods.length, 'test reaches', 'tests reach')} it${found}${tests.isCut ? ' (search cut short)' : ''}`,
    );
  }

  /** One line for each file: `Orders.pas TOrder.Save 12,15; TOrder.Load 40`. */
  private spots(all: readonly (Row & Pick<Mention, 'container' | 'way'>)[], usual: number): void {
    let room = this.most(usual);
    for (const [file, inFile] of groupBy(all, (spot) => spot.file)) {
      const shown = this.shown(inFile, room, (spot) => spot);
      room -= shown.length;
      if (shown.length === 0) continue;
      const parts = merged(shown, ({ container, way }) => `${container} ${way}`).map(([{ container, way }, alike]) => {
        const lines = [...new Set(alike.map(({ line }) => line))].join();
        return withNotes(container ? `${container} ${lines}` : lines, way);
      });
      this.line(`  ${this.writer.path(file)} ${parts.join('; ')}`);
    }
  }

  private usesOf({ target, mentions, otherWays }: UsesOfTarget, usual: number): void {
    const through = otherWays?.dispatchedFrom.length
      ? `, also reached through ${namesOf(otherWays.dispatchedFrom)}`
      : '';
    if (this.writer.hasRoom) this.line(` ${titleOf(target.symbol)}: ${mentions.length}${through}`);
    this.spots(mentions, usual);
  }

  reach({ reach, unsearched }: Impact): void {
    const { groups, deeper } = reach;
    if (groups.length === 0) return;
    const count = groups.reduce((sum, { mentions }) => sum + mentions.length, 0);
    this.line(`${counted(count, 'caller or use', 'callers and uses')}:`);
    const each = Math.max(FEWEST_USES_EACH, Math.floor(MOST_USES / groups.length));
    for (const group of groups) if (group.mentions.length > 0) this.usesOf(group, each);
    const unused = groups.filter(({ mentions }) => mentions.length === 0);
    for (const [way, some] of this.writer.limit === 0 ? [] : groupBy(unused, unseenWayTo)) {
      const symbols = some.map(({ target }) => target.symbol);
      this.line(` None found${way}: ${namesOf(symbols, this.most(2 * MOST_NAMED))}`);
    }
    for (const [i, level] of deeper.entries()) {
      this.line(`Depth ${i + 2}: ${level.length} more`);
      this.spots(level, MOST_USES);
    }
    writeAssumed(this.writer, [...groups.flatMap(({ mentions }) => mentions), ...deeper.flat()]);
    if (unsearched > 0) this.line(`The uses of ${unsearched} more were not looked for; pass them as targets.`);
    writeDoubtful(this.writer, reach, count === 0);
  }
}

/** Why a declaration that nothing refers to may still run. */
function unseenWayTo({ otherWays: ways, hasInactive }: Reached): string {
  if (hasInactive) return ' in the chosen configuration';
  if (ways?.calledByLibrary || ways?.overridesUnseen) return ', but library code may call';
  if (ways?.runsBy) return `, but run by ${ways.runsBy}`;
  if (ways?.attributes.length || ways?.isPublished) return ', but attributes or RTTI may lead to';
  return ways?.properties.length ? ', but a property leads to' : '';
}

/** Two long headlines are cut to the stretch in which they differ. */
function contrast([before, after]: readonly [string, string]): string {
  let start = 0;
  if (before.length + after.length > 2 * MAX_HEADLINE_LENGTH) while (before[start] === after[start]) start++;
  start = before.lastIndexOf(' ', start - CONTEXT_LENGTH) + 1;
  const cut = (text: string): string => (start > 0 ? '…' : '') + clipped(text.slice(start), MAX_HEADLINE_LENGTH);
  return `${cut(before)} => ${cut(after)}`;
}

function writeChange(report: Report, { changes, fileCount, impact, isClear }: ChangeAssessment): void {
  const { title } = changes;
  if (!impact) {
    report.line(`No file is changed in ${title}. Pass rev (HEAD for the last commit), diff or targets.`);
    return;
  }
  const verdict = isClear ? ', nothing found broken' : '';
  report.line(
    `Impact of ${title}: ${counted(impact.changed.length, 'declaration')}, ${counted(fileCount, 'file')}${verdict}`,
  );
  report.leftBehind(impact.leftBehind);
  report.unjudged(impact.unjudged);
  report.openNames(impact.names);
  report.changes(impact.changed, impact.units);
  report.otherFiles(impact, changes);
  report.builds(impact);
  report.reach(impact);
}

export function renderImpact(writer: AnswerWriter, result: Impact | ChangeAssessment): void {
  const report = new Report(writer);
  if ('changes' in result) {
    writeChange(report, result);
    return;
  }
  report.line(`Impact of changing ${counted(result.changed.length, 'declaration')}`);
  report.changes(result.changed, []);
  report.builds(result);
  report.reach(result);
}
