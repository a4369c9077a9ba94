// A long file that starts last leaves the other cores idle. Without an earlier run's times, vitest goes by a file's size.
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const LONG_FILES =
  /\/(cases|changing-cases|audit|versions|random-edits|all-or-nothing|branches|workers|round-trip|lifetime|gate|roots)\.test\.ts$/;

export class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isLong = ({ moduleId }: TestSpecification) => Number(LONG_FILES.test(moduleId));
    return (await super.sort(files)).toSorted((first, second) => isLong(second) - isLong(first));
  }
}
