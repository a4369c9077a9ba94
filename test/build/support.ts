// Real compilers for the tests: Free Pascal, and MSBuild over a stand-in for RAD Studio's targets.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { expect, type TestContext, vi } from 'vitest';
import { findProgram } from '../../src/base/process.ts';
import { type Files, tempFolder, writeFiles } from '../support/folder.ts';
import { type Answer, askIn } from '../support/pasgraph.ts';
import { seedCache } from '../support/seeded-cache.ts';

const FPC = findProgram('fpc', process.env);

export const MSBUILDS = [
  { name: 'dotnet msbuild', program: process.env.DOTNET || findProgram('dotnet', process.env) },
  { name: 'xbuild', program: findProgram('xbuild', process.env) },
];

export function needFpc({ skip }: TestContext) {
  skip(!FPC, 'Free Pascal is absent: install fp-compiler, or put fpc on the PATH');
}

export function needPosix({ skip }: TestContext) {
  skip(process.platform === 'win32', 'it needs a POSIX shell');
}

/** Each file's hash and time, and each folder. */
function treeOf(folder: string) {
  const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  return names.map((name) => {
    const file = path.join(folder, name);
    const stat = fs.statSync(file);
    return stat.isFile()
      ? `${name} ${createHash('sha1').update(fs.readFileSync(file)).digest('hex')} ${stat.mtimeMs}`
      : name;
  });
}

interface Setup {
  words?: string[];
  env?: Record<string, string>;
  /** The name of the folder that holds the workspace and the build folder. */
  top?: string;
}

/** A workspace whose every call fails the test if it changes anything there. */
export function project(files: Files, { words: more = [], env = {}, top = 'top' }: Setup = {}) {
  const scratch = path.join(tempFolder(), top);
  const [root, builds, cache] = ['work', 'builds', 'cache'].map((name) => path.join(scratch, name));
  fs.mkdirSync(path.join(root, '.git'), { recursive: true });
  writeFiles(root, files);
  seedCache({ cache, root }, Object.keys(files), env.BDS ? '20.1' : 'delphi');
  const words = ['--cache-dir', cache, '--build-dir', builds, ...more];
  const askAll = (tool: string, inputs: object[], extra: string[] = []): Answer[] => {
    const before = [root, env.BDS ?? root].map(treeOf);
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    const answers = askIn(
      root,
      [...words, ...extra],
      inputs.map((input) => [tool, input]),
    );
    vi.unstubAllEnvs();
    expect([root, env.BDS ?? root].map(treeOf)).toEqual(before);
    return answers;
  };
  const compileAll = (inputs: object[], extra: string[] = []) => askAll('compile', inputs, extra);
  return {
    scratch,
    root,
    builds,
    words,
    env,
    askAll,
    compileAll,
    compile: (input: object = {}, extra: string[] = []) => compileAll([input], extra)[0],
    write: (changed: Files) => writeFiles(root, changed),
    /** `role file:line` of each row. */
    rows: ({ rows }: Answer) =>
      rows.map(({ role, file, line }) => `${role} ${path.relative(root, file).replaceAll('\\', '/')}:${line}`),
    built: (pattern: RegExp) =>
      fs
        .readdirSync(builds, { recursive: true, encoding: 'utf8' })
        .filter((name) => pattern.test(name))
        .map((name) => path.join(builds, name)),
  };
}

export function printed({ text }: Answer) {
  return text.split('It printed:\n')[1] ?? text;
}

export function xml(values: Record<string, string>) {
  return Object.entries(values)
    .map(([name, value]) => `<${name} Value="${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"/>`)
    .join('');
}

const required = (names: string[]) => names.map((name) => `<Item>${xml({ PackageName: name })}</Item>`).join('');

export function lpi(main: string, options = '', packages: string[] = [], modes = '') {
  return `<CONFIG><ProjectOptions>${modes}<RequiredPackages>${required(packages)}</RequiredPackages>
<Units><Unit>${xml({ Filename: main })}</Unit></Units></ProjectOptions><CompilerOptions>${options}</CompilerOptions></CONFIG>`;
}

export function lpk(name: string, units: string[], options = '', packages: string[] = []) {
  const files = units.map((Filename) => `<Item>${xml({ Filename })}</Item>`).join('');
  return `<CONFIG><Package>${xml({ Name: name })}<CompilerOptions>${options}</CompilerOptions><Files>${files}</Files>
<RequiredPkgs>${required(packages)}</RequiredPkgs></Package></CONFIG>`;
}

const NAMESPACE = 'xmlns="http://schemas.microsoft.com/developer/msbuild/2003"';

/** In the shape that the IDE saves. */
export function delphiProject(main: string, base = '', more = '') {
  return `<Project ${NAMESPACE}>
<PropertyGroup><MainSource>${main}</MainSource><Config Condition="'$(Config)'==''">Debug</Config>
<Platform Condition="'$(Platform)'==''">Win32</Platform>
<DCC_DcuOutput>.\\$(Platform)\\$(Config)</DCC_DcuOutput><DCC_ExeOutput>bin</DCC_ExeOutput>${base}</PropertyGroup>
<PropertyGroup Condition="'$(Config)'=='Debug'"><DCC_Define>CHECKED;$(DCC_Define)</DCC_Define></PropertyGroup>
<ItemGroup><BuildConfiguration Include="Debug"/><BuildConfiguration Include="Release"/></ItemGroup>
<Import Project="$(BDS)\\Bin\\CodeGear.Delphi.Targets" Condition="Exists('$(BDS)\\Bin\\CodeGear.Delphi.Targets')"/>
${more}</Project>`;
}

/** What the vendor's targets do around the compiler, with Free Pascal in its place. */
export const FPC_TARGETS = `
<Exec Condition="'$(PreBuildEvent)'!=''" Command="$(PreBuildEvent)"/>
<Touch Condition="'$(SkipResGeneration)'!='true'" Files="$(MSBuildProjectName).vrc" AlwaysCreate="true"/>
<MakeDir Directories="$(DCC_DcuOutput);$(DCC_ExeOutput)"/>
<WriteLinesToFile File="$(DCC_DcuOutput)/options.cfg" Overwrite="true"
  Lines="@(Define->'-d%(Identity)');@(Folder->'-Fu%(FullPath)');@(Include->'-Fi%(FullPath)')"/>
<Exec Command="fpc -Mdelphi -vewnq &quot;@$(DCC_DcuOutput)/options.cfg&quot; &quot;-FU$(DCC_DcuOutput)&quot; &quot;-FE$(DCC_ExeOutput)&quot; $(DCC_AdditionalSwitches) $(MainSource)"/>
<Exec Condition="'$(PostBuildEvent)'!=''" Command="$(PostBuildEvent)"/>`;

/** The environment in which `$BDS` is a stand-in whose Make target has these tasks. */
export function standInStudio(
  context: TestContext,
  tasks = FPC_TARGETS,
  program = MSBUILDS.find((each) => each.program)?.program,
  bin = 'Bin',
) {
  needPosix(context);
  context.skip(!program, 'MSBuild is absent: put dotnet or xbuild on the PATH (mono-xbuild has the second)');
  const top = tempFolder({
    [`23.0/${bin}/rsvars.bat`]: '@SET BDS=C:\\Program Files (x86)\\Embarcadero\\Studio\\23.0\r\n@SET PLATFORM=\r\n',
    [`23.0/${bin}/CodeGear.Delphi.Targets`]: `<Project ${NAMESPACE}>
<ItemGroup><Define Include="$(DCC_Define)"/><Folder Include="$(DCC_UnitSearchPath)"/><Include Include="$(DCC_IncludePath)"/></ItemGroup>
<Target Name="PreBuildEvent"/><Target Name="Make" DependsOnTargets="PreBuildEvent">${tasks}</Target></Project>`,
  });
  // The first name that is sought leads to the MSBuild under test, whichever others are installed.
  const command = `#!/bin/sh\nexec "${program}" ${/dotnet$/.test(program ?? '') ? 'msbuild' : ''} "$@"\n`;
  fs.writeFileSync(path.join(top, 'msbuild'), command, { mode: 0o755 });
  // In a new home, dotnet would first make itself a certificate.
  const dotnet = {
    DOTNET_CLI_HOME: top,
    DOTNET_GENERATE_ASPNET_CERTIFICATE: 'false',
    DOTNET_CLI_TELEMETRY_OPTOUT: '1',
  };
  return { BDS: path.join(top, '23.0'), PATH: `${top}${path.delimiter}${process.env.PATH}`, ...dotnet };
}
