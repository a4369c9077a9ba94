// Mends the `uses` clauses after a move, and the projects that come to compile another unit.

import { cached, groupBy, reachableFrom, sameName } from '../../base/collections.ts';
import { isLazarusFile } from '../../base/file-kinds.ts';
import { refused } from '../../edit/change.ts';
import type { EditSequence } from '../../edit/sequence.ts';
import type { Index, IndexedUnit, Project } from '../../indexer/index.ts';
import { effectOf } from '../../query/lint/linking.ts';
import { placeText } from '../../query/targets/files.ts';
import { isPackage } from '../../query/targets/project-choice.ts';
import { joining } from '../project/membership.ts';
import { underConditions } from '../text/tokens.ts';
import { UsesEditor, type UsesSection } from '../uses/uses.ts';
import type { Need, Surplus } from './needs.ts';
import { instancesOf } from './source.ts';

/** The units' entries as they will be. */
export class Clauses {
  private readonly changes = new Map<string, Map<string, UsesSection | undefined>>();
  private readonly dropped: Surplus[] = [];

  constructor(
    private readonly index: Index,
    private readonly needs: readonly Need[],
  ) {
    for (const { user, file, section } of needs)
      if (file && !this.usedBy(user, 'interface').includes(file)) this.set(user, file, section);
  }

  private set(user: string, file: string, section: UsesSection | undefined): void {
    cached(this.changes, user, () => new Map()).set(file, section);
  }

  private usedBy(user: string, only?: UsesSection): string[] {
    const present = instancesOf(this.index, user).flatMap(({ uses }) =>
      uses.flatMap(({ file, section }) => (file ? [[file, section] as const] : [])),
    );
    const entries = new Map<string, string | undefined>([...present.toReversed(), ...(this.changes.get(user) ?? [])]);
    return [...entries].flatMap(([file, section]) => (section && (!only || section === only) ? file : []));
  }

  private reachedFrom(file: string, only?: UsesSection): string[] {
    return reachableFrom([file], (one) => this.usedBy(one, only));
  }

  /** Takes an entry out, unless its user would thereby lose a unit that does something merely by being linked. */
  async drop(surplus: Surplus): Promise<void> {
    const { user, entry, neededIn } = surplus;
    const file = entry.file as string;
    const before = this.reachedFrom(user);
    this.set(user, file, undefined);
    const kept = new Set(this.reachedFrom(user));
    const lost = before.flatMap((one) => (kept.has(one) ? [] : instancesOf(this.index, one).slice(0, 1)));
    // A unit that is reached another way may still be initialized at another time.
    const [used] = instancesOf(this.index, file);
    let stays = neededIn !== undefined || lost.some(({ uses }) => uses.some((use) => !use.file));
    for (const unit of used?.origin === 'own' ? [used, ...lost] : lost)
      stays ||= (await effectOf(this.index, unit)) !== undefined;
    const circles = entry.section === 'interface' && this.reachedFrom(file, 'interface').includes(user);
    if (stays) this.set(user, file, entry.section === 'interface' && !circles ? 'interface' : 'implementation');
    if (!stays || circles) this.dropped.push({ ...surplus, neededIn: stays ? 'implementation' : undefined });
  }

  /** Throws QueryError. */
  checkNoCircle(): void {
    const closing = this.needs.filter(
      ({ user, file, section }) =>
        section === 'interface' && file && this.reachedFrom(file, 'interface').includes(user),
    );
    if (closing.length === 0) return;
    const { index } = this;
    const lines = closing.map(({ user, name, because }) => {
      const text = index.files.line(because.file, because.line).trim();
      return `${instancesOf(index, user)[0]?.name} would need ${name} for ${placeText(index, because)}: ${text}`;
    });
    throw refused(
      'causes-errors',
      `The interfaces would use each other in a circle. Add what these lines name or declare to targets, or choose another unit.\n${lines.join('\n')}`,
    );
  }

  /** Throws QueryError. */
  async write(sequence: EditSequence): Promise<void> {
    const byUser = groupBy([...this.needs, ...this.dropped], ({ user }) => user);
    await sequence.add((now) => {
      const files = [...byUser].map(([user, steps]) => {
        const editor = new UsesEditor(now, user);
        for (const step of steps) {
          if ('entry' in step) {
            editor.remove(step.entry.name);
            const before = instancesOf(now, user).flatMap(({ uses }) => uses.map(({ name }) => name));
            if (step.neededIn) editor.require(step.entry.name, step.neededIn, { before });
            continue;
          }
          const { name, section, before, beside, branch } = step;
          const guarded = branch && ((text: string) => underConditions(text, branch, undefined));
          editor.require(name, section, { before, beside, guarded });
        }
        return editor.edited.edit;
      });
      return { files: files.filter(({ edits }) => edits.length > 0), notes: [] };
    });
    await this.join(sequence);
  }

  /** A project must find each unit that it comes to compile, and a package must list it. */
  private async join(sequence: EditSequence): Promise<void> {
    const { index } = this;
    const isIn = (project: Project, units: readonly IndexedUnit[]): boolean =>
      units.some(({ projects }) => projects.some(({ projectFile }) => projectFile === project.projectFile));
    for (const project of index.projects.all) {
      const isMember = (file: string): boolean => isIn(project, instancesOf(index, file));
      const isNewToIt = (file: string): boolean => !isMember(file) && instancesOf(index, file)[0]?.origin === 'own';
      const added = this.needs.flatMap(({ user, file }) => (file && isMember(user) && isNewToIt(file) ? file : []));
      for (const file of reachableFrom(added, (one) => this.usedBy(one).filter(isNewToIt))) {
        const unit = instancesOf(index, file)[0] as IndexedUnit;
        const now = await sequence.index();
        const isGuessed = now.units
          .usersOf(file)
          .some((user) => isIn(project, [user]) && user.uses.some((use) => use.file === file && use.guessed));
        const isFound = !isGuessed && isIn(project, instancesOf(now, file));
        const owner = isPackage(project) ? unit.projects.find(isPackage) : undefined;
        // Lazarus finds only the units of required packages, but Delphi would take the unit in a second time.
        const requires = instancesOf(index, project.roots[0]?.file ?? '').flatMap(({ scan }) => scan.requires);
        if (
          owner &&
          (isLazarusFile(project.projectFile) ? isFound : requires.some(({ name }) => sameName(name, owner.name)))
        )
          continue;
        if (owner)
          throw refused(
            'causes-errors',
            `${project.name} would need ${unit.name}, which is in the package ${owner.name}. Make it require that package first.`,
          );
        const current = now.projects.all.find(({ projectFile }) => projectFile === project.projectFile);
        const listsAll = isPackage(project) || /\.(dproj|lpi)$/i.test(project.projectFile);
        if (current && (listsAll || !isFound)) await sequence.add(() => joining(now, current, file, unit.name));
      }
    }
  }
}
