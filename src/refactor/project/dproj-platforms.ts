// Enables and disables the platforms of a `.dproj`: in the IDE's list, in `TargetedPlatforms`, and as the default.
import { sameName } from '../../base/collections.ts';
import { refused } from '../../edit/change.ts';
import type { TextEdit } from '../../edit/workspace-edit.ts';
import { groupsOf } from './dproj-groups.ts';
import { DprojMatrix } from './dproj-matrix.ts';
import { DprojOptions } from './dproj-options.ts';
import type { Copy, ProjectDraft } from './draft.ts';
import { tagged, XmlFile } from './xml-file.ts';

const ALL = { config: undefined, platform: undefined };
/** Delphi XE2's. */
const FIRST_WITH_PLATFORMS = 13;
/** The `ProjectVersion` from which a platform can be built. It can be stale, so only copies are held to it. */
const FIRST_WITH: Record<string, number> = {
  iOSSimulator: 14.4,
  Android: 15,
  iOSDevice32: 17,
  iOSDevice64: 17,
  Linux64: 18.2,
  OSX64: 18.5,
  Android64: 18.5,
  OSXARM64: 19.3,
  iOSSimARM64: 19.3,
  Win64x: 20.1,
  WinARM64EC: 20.3,
};

const isWindows = (platform: string): boolean => /^win/i.test(platform);

function listEdits(xml: XmlFile, platform: string, isAdded: boolean, enabled: readonly string[]): TextEdit[] {
  const entryOf = (name: string): string => `<Platform value="${name}">True</Platform>`;
  const [list] = xml.named('Platforms');
  const entry = list?.children.find(({ attributes }) => sameName(attributes.get('value') ?? '', platform));
  if (entry) return [xml.setContent(entry, isAdded ? 'True' : 'False')];
  if (list?.children.length) return isAdded ? [xml.append(list, [entryOf(platform)])] : [];
  if (list) return [xml.append(list, enabled.map(entryOf))];
  const [section] = xml.named('BorlandProject');
  return section ? [xml.append(section, tagged('Platforms', enabled.map(entryOf)))] : [];
}

/** The IDE gives each Windows platform the unit scopes for Windows. */
function copyNamespaces(draft: ProjectDraft, file: string, from: string, to: string): void {
  const xml = new XmlFile(draft.open(file));
  const matrix = new DprojMatrix(draft.index, xml, ALL);
  const model = matrix.cells.find(({ platform }) => platform === from);
  const scopes = model ? matrix.at(xml, model).list('DCC_Namespace') : [];
  const options = new DprojOptions(draft, file, { config: undefined, platform: to });
  // The BDE exists only for Win32.
  for (const name of scopes.filter((one) => !sameName(one, 'Bde')))
    options.changeList('DCC_Namespace', 'define', name, true);
}

/** Whether it found anything to change. Throws QueryError. */
export function changeDprojPlatform(
  draft: ProjectDraft,
  { file, isMember }: Copy,
  platform: string,
  isAdded: boolean,
): boolean {
  const xml = new XmlFile(draft.open(file));
  const { shown } = xml.source.facts;
  const { saved, enabledPlatforms: present, is2007 } = new DprojMatrix(draft.index, xml, ALL);
  if (present.some((one) => sameName(one, platform)) === isAdded) return false;
  const enabled = isAdded ? [...present, platform] : present.filter((one) => !sameName(one, platform));
  const version = Number.parseFloat(saved.property('ProjectVersion'));
  if (enabled.length === 0) throw refused('bad-argument', `${shown} has no other platform than ${platform}.`);
  if (isAdded && (is2007 || version < ((!isMember && FIRST_WITH[platform]) || FIRST_WITH_PLATFORMS)))
    throw refused('bad-argument', `${shown} is for a Delphi that has no ${platform}.`);
  if (isAdded && !isWindows(platform) && sameName(saved.property('FrameworkType'), 'VCL'))
    throw refused('bad-argument', `${shown} uses the VCL, which exists only for Windows.`);

  const [first] = groupsOf(xml);
  const property = (name: string) => first?.children.find((child) => child.name === name);
  const bitOf = (name: string): number => draft.index.projectFiles.platformBit(name);
  const [bits, chosen] = [property('TargetedPlatforms'), property('Platform')];
  const known = bits ? Number(bits.text) : present.reduce((sum, name) => sum | bitOf(name), 0);
  const targeted = isAdded ? known | bitOf(platform) : known & ~bitOf(platform);
  const edits = listEdits(xml, platform, isAdded, enabled);
  if (first)
    edits.push(
      bits
        ? xml.setContent(bits, `${targeted}`)
        : xml.append(first, [`<TargetedPlatforms>${targeted}</TargetedPlatforms>`]),
    );
  if (!isAdded && chosen && sameName(chosen.text.trim(), platform)) {
    edits.push(xml.setContent(chosen, enabled[0] ?? ''));
    if (isMember) draft.notes.add(`The default platform is now ${enabled[0]}.`);
  }
  const edited = xml.with(edits);
  const after = new DprojMatrix(draft.index, edited, ALL).enabledPlatforms;
  if (after.toSorted().join().toLowerCase() !== enabled.toSorted().join().toLowerCase())
    throw refused(
      'changes-meaning',
      `${shown} would have the platforms ${after.join(', ')}: its list of them is not as the IDE writes it. Use edit.`,
    );
  draft.save(edited.source);
  const model = present.find(isWindows);
  if (isAdded && model && isWindows(platform)) copyNamespaces(draft, file, model, platform);
  return true;
}
