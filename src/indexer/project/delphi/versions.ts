// Delphi's releases, and the many ways in which they are numbered.
import { SettingsError } from '../../../base/errors.ts';

export interface Release {
  /** As in "Delphi 10.4". */
  product: string;
  /** CompilerVersion. */
  version: number;
  /** The suffix of its packages, less the final 0. */
  packageVersion: number;
  studio?: string;
  /** The lowest and highest ProjectVersion that it writes. Neighbours overlap. */
  projectVersions?: [number, number];
  codename?: string;
}

export const RELEASES: readonly Release[] = [
  { product: '3', version: 10, packageVersion: 3 },
  { product: '4', version: 12, packageVersion: 4 },
  { product: '5', version: 13, packageVersion: 5 },
  { product: '6', version: 14, packageVersion: 6 },
  { product: '7', version: 15, packageVersion: 7 },
  { product: '2005', version: 17, packageVersion: 9, studio: '3.0' },
  { product: '2006', version: 18, packageVersion: 10, studio: '4.0' },
  { product: '2007', version: 18.5, packageVersion: 11, studio: '5.0' },
  { product: '2009', version: 20, packageVersion: 12, studio: '6.0', projectVersions: [11, 12] },
  { product: '2010', version: 21, packageVersion: 14, studio: '7.0', projectVersions: [12, 12.1] },
  { product: 'XE', version: 22, packageVersion: 15, studio: '8.0', projectVersions: [12.2, 12.9] },
  { product: 'XE2', version: 23, packageVersion: 16, studio: '9.0', projectVersions: [13, 13.9] },
  { product: 'XE3', version: 24, packageVersion: 17, studio: '10.0', projectVersions: [14, 14.4] },
  { product: 'XE4', version: 25, packageVersion: 18, studio: '11.0', projectVersions: [14.4, 14.9] },
  { product: 'XE5', version: 26, packageVersion: 19, studio: '12.0', projectVersions: [15, 15.3] },
  { product: 'XE6', version: 27, packageVersion: 20, studio: '14.0', projectVersions: [15.3, 15.9] },
  { product: 'XE7', version: 28, packageVersion: 21, studio: '15.0', projectVersions: [16, 16.9] },
  { product: 'XE8', version: 29, packageVersion: 22, studio: '16.0', projectVersions: [17, 17.9] },
  { product: '10', version: 30, packageVersion: 23, studio: '17.0', projectVersions: [18, 18.1], codename: 'seattle' },
  {
    product: '10.1',
    version: 31,
    packageVersion: 24,
    studio: '18.0',
    projectVersions: [18.1, 18.2],
    codename: 'berlin',
  },
  {
    product: '10.2',
    version: 32,
    packageVersion: 25,
    studio: '19.0',
    projectVersions: [18.2, 18.4],
    codename: 'tokyo',
  },
  { product: '10.3', version: 33, packageVersion: 26, studio: '20.0', projectVersions: [18.5, 18.9], codename: 'rio' },
  { product: '10.4', version: 34, packageVersion: 27, studio: '21.0', projectVersions: [19, 19.2], codename: 'sydney' },
  {
    product: '11',
    version: 35,
    packageVersion: 28,
    studio: '22.0',
    projectVersions: [19.3, 19.9],
    codename: 'alexandria',
  },
  { product: '12', version: 36, packageVersion: 29, studio: '23.0', projectVersions: [20, 20.3], codename: 'athens' },
  { product: '13', version: 37, packageVersion: 37, studio: '37.0', projectVersions: [20.3, 99], codename: 'florence' },
];

export const NEWEST = RELEASES.at(-1) as Release;

export function releaseOfProduct(product: string): Release | undefined {
  return RELEASES.find((release) => release.product === product.toUpperCase());
}

export const DELPHI_7 = releaseOfProduct('7') as Release;
export const DELPHI_2006 = releaseOfProduct('2006') as Release;
export const DELPHI_2007 = releaseOfProduct('2007') as Release;

export function releaseOfStudio(studio: string): Release | undefined {
  return RELEASES.find((release) => release.studio === studio || release.studio === `${studio}.0`);
}

export function releaseOfSetting(studio: string): Release {
  const release = releaseOfStudio(studio);
  if (release) return release;
  const known = RELEASES.flatMap((each) => (each.studio ? `${each.studio} (Delphi ${each.product})` : []));
  throw new SettingsError(`Unknown RAD Studio version ${studio}. Known: ${known.join(', ')}.`, studio);
}

/** The releases that write this ProjectVersion, oldest first. */
export function releasesOfProjectVersion(written: string): Release[] {
  const number = Number.parseFloat(written);
  return RELEASES.filter(({ projectVersions: range }) => range && range[0] <= number && number <= range[1]);
}
