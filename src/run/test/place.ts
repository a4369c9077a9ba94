// Gives a failure its place in the sources: the failing line, or else the header of its test.

import { cached, distinctBy } from '../../base/collections.ts';
import type { Location } from '../../base/location.ts';
import { byFileName, foldedPath, lastPartOf, stemOf } from '../../base/paths.ts';
import type { DeclaredSymbol } from '../../indexer/index.ts';
import { membersNamed } from '../../query/forms/published.ts';
import { isFrameworkUnit } from '../../query/impact/tests.ts';
import { passagesAround } from '../../query/navigate/source.ts';
import { unitsOf } from '../build/build.ts';
import type { Declared } from './declared.ts';
import type { Frame } from './frames.ts';
import type { Task, TestName } from './model.ts';

export interface Place extends Location {
  /** The routine of a failing line. Undefined at a header. */
  routine: string | undefined;
  /** The lines that lead there, outwards. */
  callers: Location[];
  /** Where the report does not tell tests of one name apart: the other headers. */
  namesakes: Location[];
}

export class FailurePlacer {
  private readonly filesByName: Map<string, string[]>;
  private readonly routines = new Map<string, string>();

  constructor(
    private readonly task: Task,
    private readonly declared: Declared,
  ) {
    const { index, project, main } = task;
    const own = unitsOf(index, project).filter(({ origin, name }) => origin === 'own' && !isFrameworkUnit(name));
    this.filesByName = byFileName(own.flatMap(({ files }) => files));
    // The name of the copy that Free Pascal compiled.
    cached(this.filesByName, `${stemOf(main.file)}.pas`.toLowerCase(), () => [main.file]);
  }

  place(test: TestName | undefined, frames: readonly Frame[]): Place {
    const { main } = this.task;
    const headers = test ? this.headersOf(test) : [];
    // A whole stack ends in the main source, which only started the runner.
    const isRunner = ({ file }: Location): boolean => file === main.file && headers.some((one) => one.file !== file);
    const lines = frames.flatMap((frame) => this.locate(frame) ?? []).filter((line) => !isRunner(line));
    const [failing, ...callers] = distinctBy(lines, (line) => `${line.file} ${this.routineAt(line)}`);
    if (failing) return { ...failing, routine: this.routineAt(failing), callers, namesakes: [] };
    const [header = { file: main.file, line: 1, column: 1 }, ...namesakes] = headers;
    return { ...header, routine: undefined, callers: [], namesakes };
  }

  private headersOf(test: TestName): Location[] {
    const symbols = this.declared.meantBy(test).map(({ method, type, symbol }) => {
      // A test that is made at run time has no method of its name.
      const own = membersNamed(type, 'runtest', 'routine').find((each) => !isFrameworkUnit(each.module.facts.unitName));
      return method ?? own ?? symbol;
    });
    return [...new Set(symbols)].map((symbol) => this.headerOf(symbol));
  }

  private headerOf(symbol: DeclaredSymbol): Location {
    const { semantics, units } = this.task.index;
    const unit = semantics.unitOf(symbol);
    const body = symbol.kind === 'routine' ? semantics.bodyIn(unit, symbol) : undefined;
    return units.locate(unit, (body ?? symbol).name.at);
  }

  /** Undefined outside own code, and for a name that several files have. */
  private locate({ file: written, line }: Frame): Location | undefined {
    const namesakes = this.filesByName.get(lastPartOf(written).toLowerCase()) ?? [];
    const end = `/${foldedPath(written).replace(/^(\.{0,2}\/)+/, '')}`;
    const [file, another] =
      namesakes.length > 1 ? namesakes.filter((one) => `/${foldedPath(one)}`.endsWith(end)) : namesakes;
    const column = file && !another ? this.task.index.files.line(file, line).search(/\S/) + 1 : 0;
    return file && column > 0 ? { file, line, column } : undefined;
  }

  private routineAt({ file, line }: Location): string {
    return cached(this.routines, `${line} ${file}`, () => {
      const [passage] = passagesAround(this.task.index, file, line, undefined);
      return passage?.block ?? passage?.title ?? '';
    });
  }
}
