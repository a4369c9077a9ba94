// Turns the settings of a Lazarus project or package into plain compiler options: runs its conditionals, expands macros.
import path from 'node:path';
import { splitList } from '../../../base/paths.ts';
import type { LoadState } from '../load-state.ts';
import { isWindows, type Target } from '../platforms.ts';
import { splitArguments } from './arguments.ts';
import { runConditionals } from './conditionals.ts';
import type { Installation } from './installation.ts';
import { type CompilerSettings, linkerArguments, type Overrides } from './lazarus-files.ts';
import { systemFamily } from './symbols.ts';

/** What a project decides for all the packages that it is built with. */
export interface BuildVariant extends Overrides {
  target: Target;
}

/** These lead to compiled units or to the IDE's own build, and never to sources. */
const IGNORED_MACRO = /^(projoutdir|pkgoutdir|idebuildoptions|fpcsrcdir|primaryconfigpath|testdir)$/i;
const MACRO = /\$(\w*)\(([^()]*)\)/g;

export class Macros {
  private readonly values: Map<string, string>;

  constructor(
    private readonly state: LoadState,
    private readonly installation: Installation,
    private readonly file: string,
    { target, macros }: BuildVariant,
    private readonly packageFolder: (name: string) => string | undefined,
  ) {
    const family = systemFamily(target);
    const folder = path.dirname(file);
    const nativeWidgets = isWindows(target) ? target.os.replace('64', '32') : target.os === 'darwin' ? 'cocoa' : 'gtk2';
    const own = {
      targetcpu: target.cpu,
      targetos: target.os,
      srcos: isWindows(target) ? 'win' : 'unix',
      srcos2: family.includes('bsd') ? 'bsd' : '',
      os: target.os,
      cpu: target.cpu,
      fpcver: installation.version().join('.'),
      lclwidgettype: nativeWidgets,
      projpath: folder,
      pkgdir: folder,
    };
    this.values = new Map([...Object.entries(own), ...macros]);
  }

  /** The options to compile with. Call it before `usageArguments`. */
  compilerArguments({ args, conditionals }: CompilerSettings, buildMode: string): string[] {
    this.values.set('buildmode', buildMode);
    this.state.attempt(this.file, () => runConditionals(conditionals, this.values));
    // Lazarus passes `-WG` (a GUI program) only to the targets that accept it.
    const fitting = args.filter((argument) => argument !== '-WG' || this.values.get('srcos') === 'win');
    return this.expandAll([...fitting, ...this.scriptArguments('')]);
  }

  usageArguments(args: readonly string[]): string[] {
    return this.expandAll([...args, ...this.scriptArguments('usage')]);
  }

  /** Undefined if a macro in it has no value. */
  expand(text: string, reportsUnset = true): string | undefined {
    let complete = true;
    const expanded = text.replace(MACRO, (_, func: string, argument: string) => {
      const value = this.valueOf(func.toLowerCase(), argument);
      const isVariable = func === '' || /^env$/i.test(func);
      if (reportsUnset && value === undefined && isVariable && !IGNORED_MACRO.test(argument))
        this.state.reportUnset(this.file, argument);
      complete &&= value !== undefined;
      return value ?? '';
    });
    return complete ? expanded : undefined;
  }

  private valueOf(func: string, argument: string): string | undefined {
    const name = argument.toLowerCase();
    if (func === 'env') return this.state.environment.get(name);
    if (func === 'projpath' || func === 'pkgdir') return name ? this.packageFolder(argument) : this.values.get(func);
    if (func !== '') return undefined;
    if (name === 'lazarusdir') return this.installation.lazarus();
    return this.values.get(name) ?? this.state.environment.get(name);
  }

  private scriptArguments(prefix: string): string[] {
    const value = (name: string): string => this.values.get(prefix + name) ?? '';
    const paths = (option: string, name: string): string[] => splitList(value(name)).map((entry) => option + entry);
    return [
      ...paths('-Fu', 'unitpath'),
      ...paths('-Fi', 'incpath'),
      ...paths('-Fl', 'librarypath'),
      ...paths('-Fo', 'objectpath'),
      ...linkerArguments(value('linkeroptions')),
      ...splitArguments(value('customoptions')),
    ];
  }

  private expandAll(args: string[]): string[] {
    return args.flatMap((argument) => this.expand(argument) ?? []);
  }
}
