// What an upload may be. It never changes how projects are read or built, and without --allow-run it is no program.
import fs from 'node:fs';
import { decode, looksBinary } from '../../base/encoding/decode.ts';
import { DEFAULT_ENCODING } from '../../base/encoding/encoding.ts';
import { isKind } from '../../base/file-kinds.ts';
import { GitFailed, GitMissing } from '../../base/git.ts';
import { ifPossible } from '../../base/if-possible.ts';
import { extensionOf, foldedPath } from '../../base/paths.ts';
import { realPathOf } from '../../base/real-path.ts';
import { refused } from '../../edit/change.ts';
import type { Index } from '../../indexer/index.ts';
import { Checkout } from '../git/checkout.ts';

const BUILD_SETTINGS = /^\.(props|targets|rsp|local|\w*proj)$/;
/** A file without an extension may be a hook, a Makefile, a program on Unix, or the `HEAD` of a bare repository. */
const PROGRAMS =
  /^$|^\.(exe|com|scr|dll|bpl|ocx|so|dylib|msi|jar|lnk|bat|cmd|ps1|psm1|vbs|vbe|wsf|hta|sh|bash|command|mk|mak|py|pl|rb|gdb|gitconfig)$/;
/** Of a script, ELF and Mach-O. */
const PROGRAM_START = /^(2321|7f454c46|c[ef]faedfe|feedfac[ef]|cafebabe)/;
const PE_HEADER_POINTER = 0x3c;
const MAY_EXECUTE = 0o111;

function settingsRefusal(shown: string): Error {
  return refused(
    'protected-file',
    `${shown} is part of a main source or of a project's settings, so it is not uploaded. Use project or edit.`,
  );
}

function programRefusal(shown: string, what: string): Error {
  return refused('not-allowed', `${shown} ${what}, so uploading it needs a server started with --allow-run.`);
}

/** The `in` paths of a main source, and so of its includes, add to the roots. */
export function checkNotInMainSource(index: Index, file: string, shown: string): void {
  if (index.units.of(file).some((unit) => isKind(unit.file, 'main') || unit.kind !== 'unit'))
    throw settingsRefusal(shown);
}

/** Git's settings name programs. Throws QueryError. */
export async function checkNotGitSettings(root: string, file: string, shown: string): Promise<void> {
  const git = await Checkout.around(root, undefined).catch((error) =>
    error instanceof GitFailed || error instanceof GitMissing ? undefined : Promise.reject(error),
  );
  if (git?.includedFiles.some((one) => foldedPath(realPathOf(one) ?? one) === foldedPath(realPathOf(file) ?? file)))
    throw refused('protected-file', `git's settings include ${shown}, so it is not uploaded.`);
}

/** Throws QueryError. */
export function checkName(file: string, shown: string, mayRun: boolean): void {
  const extension = extensionOf(file);
  if (isKind(file, 'project', 'group', 'options', 'main') || BUILD_SETTINGS.test(extension))
    throw settingsRefusal(shown);
  if (mayRun) return;
  if (PROGRAMS.test(extension)) throw programRefusal(shown, 'has the name of a program or a script');
  // Some file systems mark every file so, and there the mark says nothing.
  const isMarked = ((ifPossible(() => fs.statSync(file).mode) ?? 0) & MAY_EXECUTE) !== 0;
  if (isMarked && isProgram(ifPossible(() => fs.readFileSync(file)) ?? Buffer.alloc(0)))
    throw programRefusal(shown, 'is a program');
}

function isProgram(content: Buffer): boolean {
  const header = content.length > PE_HEADER_POINTER + 4 ? content.readUInt32LE(PE_HEADER_POINTER) : 0;
  const isWindows =
    content.toString('latin1', 0, 2) === 'MZ' && content.toString('latin1', header, header + 4) === 'PE\0\0';
  return isWindows || PROGRAM_START.test(content.toString('hex', 0, 4));
}

/** For the whole content, or its start. A project can import a file of any name. Throws QueryError. */
export function checkContent(content: Buffer, shown: string, mayRun: boolean): void {
  if (!mayRun && isProgram(content)) throw programRefusal(shown, 'would be a program or a script');
  if (looksBinary(content)) return;
  const { text } = decode(content, DEFAULT_ENCODING);
  if (
    text.trimStart().startsWith('<') &&
    /<(\w+:)?(Project|PropertyGroup)[\s>]/.test(text) &&
    /<(\w+:)?(PropertyGroup|ItemGroup|Import|Target|UsingTask)\b/.test(text)
  )
    throw settingsRefusal(shown);
}
