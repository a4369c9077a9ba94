// Reads Free Pascal's command-line options. Projects and packages of every kind are first turned into these.
import { splitList } from '../../../base/paths.ts';

export interface FpcOptions {
  defines: Map<string, string>;
  switches: Record<string, string>;
  unitPaths: string[];
  includePaths: string[];
  /** In lower case. */
  namespaces: string[];
  codePage?: string;
}

const SYNTAX_MODES = new Map(Object.entries({ 2: 'objfpc', d: 'delphi', o: 'tp' }));
const SYNTAX_SWITCHES = new Map(
  Object.entries({ a: 'c', c: 'coperators', g: 'goto', h: 'h', i: 'inline', m: 'macro', y: 't' }),
);
const CHECK_SWITCHES = new Map(Object.entries({ i: 'i', o: 'q', r: 'r', t: 's', R: 'objectchecks' }));
const MODES = ['fpc', 'objfpc', 'delphi', 'delphiunicode', 'tp', 'macpas', 'iso', 'extendedpascal'];

/** Splits at white space outside quotes, and drops each pair of quotes. */
export function splitArguments(line: string): string[] {
  return (line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((argument) =>
    argument.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'),
  );
}

export function readArguments(args: readonly string[], predefined: ReadonlyMap<string, string>): FpcOptions {
  const options: FpcOptions = {
    defines: new Map(predefined),
    switches: { mode: 'fpc', i: 'on', j: 'on', x: 'on' },
    unitPaths: [],
    includePaths: [],
    namespaces: [],
  };
  const { defines, switches } = options;
  for (const argument of args) {
    const [, option, value = ''] = /^-(F[uiNc]|WG|[duIMSC])(.*)$/s.exec(argument) ?? [];
    if (option === 'Fu') options.unitPaths.push(...splitList(value));
    else if (option === 'Fi' || option === 'I') options.includePaths.push(...splitList(value));
    else if (option === 'FN') options.namespaces.push(...splitList(value.toLowerCase()));
    else if (option === 'Fc') options.codePage = value;
    else if (option === 'u') defines.delete(value.trim().toUpperCase());
    else if (option === 'WG') defines.delete('CONSOLE');
    else if (option === 'd') {
      const [name = '', ...text] = value.trim().split(/\s*:?=\s*/);
      if (name) defines.set(name.toUpperCase(), text.join('='));
    } else if (option === 'M') setMode(switches, value.toLowerCase());
    else if (option === 'S') setFlags(switches, value.replace(/e[\dwnh]*|[If].*/g, ''), SYNTAX_SWITCHES);
    else if (option === 'C') setFlags(switches, /^[iortRngXO+-]*/.exec(value)?.[0] ?? '', CHECK_SWITCHES);
  }
  return options;
}

function setMode(switches: Record<string, string>, name: string): void {
  if (MODES.includes(name)) switches.mode = name;
  else if (name) switches[`modeswitch:${name.replace(/[+-]$/, '')}`] = name.endsWith('-') ? 'off' : 'on';
}

/** A run of letters such as `cghi`, each of which may be followed by `-`. */
function setFlags(switches: Record<string, string>, flags: string, names: ReadonlyMap<string, string>): void {
  for (const [, letter = '', minus] of flags.matchAll(/(\w)(-?)/g)) {
    const name = names.get(letter);
    const mode = names === SYNTAX_SWITCHES ? SYNTAX_MODES.get(letter) : undefined;
    if (name) switches[name] = minus ? 'off' : 'on';
    if (mode) switches.mode = mode;
  }
}
