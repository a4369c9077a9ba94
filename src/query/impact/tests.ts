// Tells test projects and test methods from other code, by their framework or failing that by name.
import { type Index, type IndexedUnit, lineageOf, type PascalSymbol, type Project } from '../../indexer/index.ts';
import { isPublished } from '../forms/published.ts';

export interface TestProject {
  project: Project;
  /** Undefined where only its name says that it is one. */
  framework: string | undefined;
}

const FRAMEWORKS: readonly [name: string, units: RegExp][] = [
  ['DUnitX', /^dunitx\./i],
  // DUnit has a GUITestRunner too, and code for both compilers may have a stand-in for TestFramework.
  ['FPCUnit', /^(fpcunit|testregistry|(console|simple)testrunner)$/i],
  ['DUnit', /^(testframework|texttestrunner|guitestrunner|dunittestrunner)$/i],
  ['mORMot', /^(syntests|mormot\.core\.test)$/i],
];
/** `Latest` and `Contest` are no tests. */
const TEST_NAME = /(?<![A-Za-z])test|Test|(?<![A-Z])TEST|tests$/;
const TEST_ATTRIBUTE = /^(test|testcase|testcaseprovider|repeattest)(attribute)?$/;
const NO_TEST_ATTRIBUTE = /^(setup|teardown|ignore)/;
const TEST_CLASS = /^t(syn)?testcase$/;

export function isFrameworkUnit(name: string): boolean {
  return FRAMEWORKS.some(([, units]) => units.test(name));
}

export function mainUnitOf(index: Index, project: Project): IndexedUnit | undefined {
  return index.units.of(project.roots[0]?.file ?? '').find(({ scansByProject }) => scansByProject.has(project));
}

/** By its name, or as its main source uses a framework. */
export function isRunner(index: Index, project: Project): boolean {
  return (
    TEST_NAME.test(project.name) || mainUnitOf(index, project)?.uses.some(({ name }) => isFrameworkUnit(name)) === true
  );
}

export function testProjectsAmong(index: Index, projects: readonly Project[]): TestProject[] {
  return projects.flatMap((project) => {
    const main = mainUnitOf(index, project);
    // A package that holds a framework, or helpers for one, runs nothing.
    if (main?.kind === 'package' && !TEST_NAME.test(project.name)) return [];
    const used = index.units.all.flatMap(({ origin, scansByProject, uses }) =>
      origin === 'own' && scansByProject.has(project) ? uses : [],
    );
    const [framework] = FRAMEWORKS.find(([, units]) => used.some(({ name }) => units.test(name))) ?? [];
    return framework || TEST_NAME.test(project.name) ? { project, framework } : [];
  });
}

export function isTestMethod(symbol: PascalSymbol): boolean {
  if (symbol.kind !== 'routine' || !symbol.owner) return false;
  const attributes = symbol.attributes.map(({ key }) => key);
  if (attributes.some((key) => TEST_ATTRIBUTE.test(key))) return true;
  // The framework's source is often missing, so ancestors go by the names that are written.
  const isTestCase = lineageOf(symbol.owner).some(
    (step) => step.kind === 'struct' && step.body.baseNames.some(({ key }) => TEST_CLASS.test(key)),
  );
  const isFixture = symbol.owner.symbol?.attributes.some(({ key }) => key.startsWith('testfixture')) === true;
  return (isTestCase || isFixture) && !attributes.some((key) => NO_TEST_ATTRIBUTE.test(key)) && isPublished(symbol);
}
