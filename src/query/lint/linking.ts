// What a program loses when a `uses` entry is removed: the units that only it links, and their side effects.
import { cached } from '../../base/collections.ts';
import {
  declarationsOf,
  type Index,
  type IndexedUnit,
  isDirective,
  type Project,
  type UnitUse,
} from '../../indexer/index.ts';
import { writtenUses } from '../targets/instances.ts';
import type { Usage, UsesEntry } from './entry-usage.ts';
import { isStartupMethod } from './unnamed-uses.ts';

/** The first code of a unit that runs without being called. */
export async function startupCodeOf(index: Index, unit: IndexedUnit): Promise<string | undefined> {
  const modules = await index.semantics.modulesOf([unit]);
  const implementation = index.semantics.moduleOf(unit.implementation);
  const block = implementation.blocks.find(({ isEmpty }) => !isEmpty);
  if (block) return block.kind === 'finalization' ? 'finalization' : 'initialization';
  const runsItself = modules.flatMap(declarationsOf).some(isStartupMethod);
  return runsItself ? 'a class constructor or destructor' : undefined;
}

/** What a program gets by merely linking the unit. */
export async function effectOf(index: Index, unit: IndexedUnit): Promise<string | undefined> {
  if (unit.origin === 'builtin') return 'unknown initialization';
  const startup = await startupCodeOf(index, unit);
  if (startup) return startup;
  if (index.semantics.moduleOf(unit.implementation).exportsClauses.length > 0) return 'exports';
  for (const file of unit.files) {
    for (const token of index.files.tokens(file, ['directive']).filter(({ directive }) => directive?.operand)) {
      if (isDirective(token, 'r', 'resource')) return 'resources';
      if (isDirective(token, 'l', 'link', 'linklib', 'linkframework')) return 'linked objects';
    }
  }
  return undefined;
}

/** Treats every removable unused entry as removed, so that the findings still hold when all are acted on at once. */
export class Linking {
  private readonly effects = new Map<IndexedUnit, string | undefined>();
  private readonly kept = new Map<IndexedUnit, readonly UnitUse[]>();
  private readonly linkedByProject = new Map<Project, Map<string, boolean>>();
  private readonly linkedByUnit = new Map<IndexedUnit, Set<string>>();

  constructor(
    private readonly index: Index,
    private readonly usageOf: (unit: IndexedUnit) => Promise<Usage | undefined>,
  ) {}

  /** Why the program might need the entry's unit although none of its names is used. */
  async lossWithout(user: IndexedUnit, { use }: UsesEntry): Promise<string | undefined> {
    for (const project of user.projects.length > 0 ? user.projects : [undefined]) {
      const used = this.instanceIn(project, use.file);
      if (!used) return 'no source, so its initialization is unknown';
      const reason = await this.reasonToKeep(user, used);
      if (reason) return reason;
      const brought = new Set([used]);
      for (const unit of brought) {
        if (await this.staysLinked(unit.file, user, project)) continue;
        if (!this.effects.has(unit)) this.effects.set(unit, await effectOf(this.index, unit));
        const effect = this.effects.get(unit);
        if (effect) return unit === used ? `has ${effect}` : `links ${unit.name}, which has ${effect}`;
        for (const { name, file } of writtenUses(unit)) {
          const next = this.instanceIn(project, file);
          if (next) brought.add(next);
          else if (!(await this.keptEntries(user)).some((kept) => kept.name === name))
            return `links ${name}, whose initialization is unknown`;
        }
      }
    }
    return undefined;
  }

  private instanceIn(project: Project | undefined, file: string | undefined): IndexedUnit | undefined {
    const instances = this.index.units.of(file ?? '').filter((unit) => unit.file === file);
    return instances.find(({ projects }) => project && projects.includes(project)) ?? instances[0];
  }

  /** Why to keep an entry even if its unit stays linked: it could be initialized at another time, or not be built. */
  private async reasonToKeep(user: IndexedUnit, used: IndexedUnit): Promise<string | undefined> {
    const isMain = user.kind !== 'unit';
    const isOwn = used.origin === 'own';
    const startup = (isMain || isOwn) && (await startupCodeOf(this.index, used));
    if (startup) return `has ${startup}`;
    return isMain && isOwn ? 'may be listed as a part of the project' : undefined;
  }

  private async keptEntries(unit: IndexedUnit): Promise<readonly UnitUse[]> {
    const known = this.kept.get(unit);
    if (known) return known;
    const usage = unit.origin === 'own' ? await this.usageOf(unit) : undefined;
    const kept = new Set(unit.uses);
    for (const { use } of usage?.entries.filter(({ need }) => need === 'none') ?? []) {
      const used = this.instanceIn(unit.projects[0], use.file);
      if (used && !(await this.reasonToKeep(unit, used))) kept.delete(use);
    }
    this.kept.set(unit, [...kept]);
    return [...kept];
  }

  private async staysLinked(file: string, user: IndexedUnit, project: Project | undefined): Promise<boolean> {
    if (project && (await this.isLinkedByProgram(file, project))) return true;
    let linked = this.linkedByUnit.get(user);
    if (!linked) {
      linked = new Set([user.file]);
      for (const reached of linked) {
        const unit = this.instanceIn(project, reached);
        for (const kept of unit ? await this.keptEntries(unit) : []) if (kept.file) linked.add(kept.file);
      }
      this.linkedByUnit.set(user, linked);
    }
    return linked.has(file);
  }

  /** Searches upwards from the unit, so that a question about one file binds few others. */
  private async isLinkedByProgram(file: string, project: Project): Promise<boolean> {
    const known = cached(this.linkedByProject, project, () => new Map([[project.roots[0]?.file ?? '', true]]));
    const reached = new Set([file]);
    const search = async (used: string): Promise<boolean> => {
      const answer = known.get(used);
      if (answer !== undefined) return answer;
      const users = this.index.units.usersOf(used).filter(({ projects }) => projects.includes(project));
      users.sort((first, second) => Number(known.has(second.file)) - Number(known.has(first.file)));
      for (const user of users) {
        if (reached.has(user.file) || !(await this.keptEntries(user)).some((kept) => kept.file === used)) continue;
        reached.add(user.file);
        if (!(await search(user.file))) continue;
        known.set(used, true);
        return true;
      }
      return false;
    };
    if (await search(file)) return true;
    for (const unlinked of reached) known.set(unlinked, false);
    return false;
  }
}
