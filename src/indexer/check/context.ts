// The context of a rule: its scope, the binder's results for the expressions there, and a way to report findings.

import type { DiagnosticArgs, DiagnosticCode } from '../../base/messages/diagnostics.ts';
import { moved, type Site } from '../bind/bodies/values.ts';
import type { Scope, Search } from '../bind/lookup/scopes.ts';
import type { Module } from '../bind/symbols/module.ts';
import { type DeclaredSymbol, spanOfName } from '../bind/symbols/symbols.ts';
import type { Type } from '../bind/types/types.ts';
import type { Dialect } from '../language/dialect.ts';
import type { Expression, Name, Span, TypeNode } from '../syntax/tree.ts';
import { type Evidence, type Typed, UNCERTAIN } from './evidence.ts';

/** The CompilerVersion of each release that brought a construct. `graph/section-records.ts` must tell them apart. */
const RELEASES = {
  '2005': 17,
  '2009': 20,
  '2010': 21,
  XE3: 24,
  XE7: 28,
  '10.3': 33,
  '10.4': 34,
  '11': 35,
  '12': 36,
  '13': 37,
};

export type Release = keyof typeof RELEASES;

export class Check {
  readonly scope: Scope;
  readonly module: Module;
  readonly dialect: Dialect;
  /** The compiler is Delphi, and not Free Pascal in any mode. */
  readonly isDelphi: boolean;

  constructor(
    readonly site: Site,
    readonly evidence: Evidence,
  ) {
    this.scope = site.scope;
    this.module = site.scope.module;
    this.dialect = this.module.dialect;
    this.isDelphi = this.module.facts.compiler.family === 'delphi';
  }

  /** Free Pascal's `{$MODE}`. */
  get mode(): string {
    return this.module.mode ?? 'fpc';
  }

  /** Its type is unknown unless every name in it is bound for certain. */
  value(node: Expression): Typed {
    return this.evidence.value(node);
  }

  /** The lookup of a name in an expression or a type, with any doubt. */
  search(name: Name): Search | undefined {
    return this.evidence.searches.get(name);
  }

  /** A type as it is written in the declaration or the body at hand. */
  type(node: TypeNode): Type {
    return this.evidence.types.get(node) ?? UNCERTAIN;
  }

  report<Code extends DiagnosticCode>(where: Span | Name, code: Code, ...args: DiagnosticArgs<Code>): void {
    const { start, end } = 'start' in where ? where : spanOfName(where);
    (this.evidence.trial ?? this.site.recorder)?.findings.push({
      at: start,
      end,
      code,
      args,
      container: this.site.container,
    });
    this.evidence.distrust(where);
  }

  /** Lists the finding under a routine or a type. */
  reportIn<Code extends DiagnosticCode>(
    container: DeclaredSymbol,
    where: Span | Name,
    code: Code,
    ...args: DiagnosticArgs<Code>
  ): void {
    new Check(moved(this.site, this.scope, container), this.evidence).report(where, code, ...args);
  }

  /** Whether the binder has reported a name already. */
  hasFindingAt(offset: number): boolean {
    return this.evidence.reportedIn(this.site.recorder?.findings ?? []).has(offset);
  }

  /** Reports a construct, such as `an inline variable`, if the project's Delphi is older than the release. */
  needsDelphi(release: Release, where: Span | Name, what: string): void {
    if (this.isDelphi && this.module.facts.compiler.version < RELEASES[release])
      this.report(where, 'needs-newer-delphi', what, release);
  }
}
