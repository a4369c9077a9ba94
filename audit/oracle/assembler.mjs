// Reads routines and direct calls, with their source positions, from fpc's x86_64 GNU assembler output.
import path from 'node:path';

const LINE_PROGRAM =
  /^# include_directories\n(.*?)^# file_names\n\t\.ascii\t"([^\n]*)\\000"\n\t\.uleb128\t(\d+)\n(.*?)^# End asmlist/ms;

/** The source position of each .Ll label, from the comments in the DWARF line program. */
function labelPositions(text) {
  const positions = new Map();
  const joined = text.slice(text.indexOf('# include_directories')).replaceAll('"\n\t.ascii\t"', '');
  const [, folderList, firstName, firstFolder, program] = LINE_PROGRAM.exec(joined) ?? [];
  if (!program) return positions;
  const folders = ['', ...[...folderList.matchAll(/"(.*)"/g)].flatMap(([, list]) => list.split('\\000').slice(0, -1))];
  const firstFile = path.resolve(folders[firstFolder], firstName);
  let file = firstFile;
  let folder;
  let pending;
  for (const line of program.split('\n')) {
    const position = /^# \[(\d+):(\d+)\]/.exec(line);
    const label = pending && /\s(\.Ll\d+)/.exec(line)?.[1];
    // Every sequence starts in the first file.
    if (line.startsWith('# ####')) file = firstFile;
    else if (line.startsWith('# path: ')) folder = line.slice('# path: '.length);
    else if (line.startsWith('# file: ')) file = path.resolve(folder, line.slice('# file: '.length));
    else if (position) pending = { file, line: Number(position[1]), column: Number(position[2]) };
    else if (label) {
      positions.set(label, pending);
      pending = undefined;
    }
  }
  return positions;
}

/** Adds to `routines` where each symbol's body starts, and to `calls` each call's place, `symbol` and `caller`. */
export function readAssembler(text, routines, calls) {
  const positions = labelPositions(text);
  let symbols = [];
  let caller;
  let at;
  for (const line of text.split('\n')) {
    const [, declared, label, called] = /^(?:\t\.type\t(\S+),@function|(\.Ll\d+):|\tcall\t([^*@\s]+))/.exec(line) ?? [];
    if (line.startsWith('.section')) {
      symbols = [];
      at = undefined;
    } else if (declared) {
      caller = declared;
      symbols.push(declared);
    } else if (label) {
      at = positions.get(label);
      if (at) for (const symbol of symbols.splice(0)) routines.set(symbol, at);
    } else if (at && called) calls.push({ symbol: called, caller, ...at });
  }
}

/** `UNIT$_$CLASS_$__$$_NAME$PARAMS` gives a scope and a name. Operators and the compiler's helpers give nothing. */
export function demangle(symbol) {
  const [, scope, name] = /^(.*)_\$\$_(\w+)(?:\$|$)/.exec(symbol) ?? [];
  return name && { scope, name: name.toLowerCase() };
}
