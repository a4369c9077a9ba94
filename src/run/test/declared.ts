// The classes and tests that a project's sources declare.
import { distinctBy, groupBy, sameName } from '../../base/collections.ts';
import {
  type DeclaredSymbol,
  declarationsOf,
  foldName,
  type Index,
  type Project,
  qualifiedName,
  type StructType,
} from '../../indexer/index.ts';
import { asClass, classesOf, membersNamed } from '../../query/forms/published.ts';
import { isFrameworkUnit, isTestMethod } from '../../query/impact/tests.ts';
import { unitsOf } from '../build/build.ts';
import type { TestName } from './model.ts';
import { withoutTypeArguments } from './names.ts';

export interface DeclaredClass {
  unit: string;
  owner: string;
  symbol: DeclaredSymbol;
  type: StructType;
}

/** An inherited test counts once for each class that has it. */
export interface DeclaredTest extends DeclaredClass, TestName {
  method: DeclaredSymbol;
}

/** DUnitX also runs the published methods of a class that is only registered. */
function mayBeTest(member: DeclaredSymbol): boolean {
  return isTestMethod(member) || (member.kind === 'routine' && member.visibility === 'published');
}

export class Declared {
  readonly tests: DeclaredTest[];
  private readonly classesByName: Map<string, DeclaredClass[]>;
  private readonly testsByName: Map<string, DeclaredTest[]>;

  private constructor(classes: readonly DeclaredClass[]) {
    this.tests = classes.flatMap((each) => {
      const methods = classesOf(each.type).flatMap(({ body }) => body.members.filter(mayBeTest));
      const nearest = distinctBy(methods, ({ name }) => name.key);
      return nearest.map((method) => ({ ...each, suite: '', name: method.name.text, method }));
    });
    this.classesByName = groupBy(classes, ({ owner }) => foldName(owner));
    this.testsByName = groupBy(this.tests, ({ method }) => method.name.key);
  }

  static async in(index: Index, project: Project): Promise<Declared> {
    const modules = await index.semantics.modulesOf(unitsOf(index, project).filter(({ origin }) => origin === 'own'));
    const classes = modules.flatMap(declarationsOf).flatMap((symbol) => {
      const type = symbol.kind === 'type' && asClass(symbol.struct);
      return type ? { unit: symbol.module.facts.unitName, owner: qualifiedName(symbol), symbol, type } : [];
    });
    return new Declared(classes);
  }

  /** The names of the classes with tests that are not among these, nor the ancestor of another. */
  absentFrom(reported: readonly TestName[]): string[] {
    const met = new Set(reported.flatMap((test) => this.meantBy(test).map(({ symbol }) => symbol)));
    const tests = this.tests.filter(({ unit, method }) => isTestMethod(method) && !isFrameworkUnit(unit));
    const bases = new Set(tests.flatMap(({ type }) => classesOf(type).slice(1)).map(({ body }) => body));
    const absent = tests.filter(({ symbol, type }) => !met.has(symbol) && !bases.has(type.body));
    return [...new Set(absent.map(({ owner }) => owner))];
  }

  /**
   * The classes that a report may mean, each with the test's method if it has one. There are several only if the report
   * names no class of the sources.
   */
  meantBy({ unit, owner, suite, name }: TestName): (DeclaredClass & { method: DeclaredSymbol | undefined })[] {
    const key = foldName(/^[\p{L}\p{N}_]*/u.exec(name)?.[0] ?? '');
    const named = this.classesByName.get(foldName(withoutTypeArguments(owner)));
    const all = named ?? this.testsByName.get(key) ?? [];
    const suites = suite.split('.');
    const inUnit = all.filter((each) =>
      unit ? sameName(each.unit, unit) : suites.some((part) => sameName(part, each.unit.replace(/.*\./, ''))),
    );
    const found = (inUnit.length > 0 ? inUnit : all).map((each) => ({
      ...each,
      method: membersNamed(each.type, key, 'routine')[0],
    }));
    return found.some(({ method }) => method) ? found.filter(({ method }) => method) : found;
  }
}
