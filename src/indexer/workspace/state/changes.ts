// What has changed since a snapshot was made, on the disk or in an overlay, and whether the projects must be reloaded.
import { isFormFile, isKind } from '../../../base/file-kinds.ts';
import type { IndexedUnit } from '../../graph/unit-graph.ts';
import type { Widening } from '../../project/model.ts';
import type { Disk } from '../../source/disk.ts';
import { type Overlay, OverlayDisk } from '../../source/overlay.ts';
import type { Snapshot } from './snapshot.ts';

export interface Changes {
  /** The files as they are now. */
  disk: Disk;
  /** Those whose content may differ from what the snapshot saw. */
  files: readonly string[];
  /** A file was added or removed, so a unit name may resolve differently. */
  hasOtherFiles: boolean;
  widening?: Widening | undefined;
}

export function overlayChanges({ disk, widening }: Snapshot, overlay: Overlay): Changes {
  const files = [...overlay.keys()];
  const remains = (file: string): boolean => overlay.get(file) !== null;
  return {
    disk: new OverlayDisk(disk, overlay),
    files,
    hasOtherFiles: files.some((file) => !remains(file) || disk.hashOf(file) === undefined),
    widening: widening && {
      top: widening.top,
      files: [...new Set([...widening.files, ...files])].filter(remains),
      needed: widening.needed.filter(remains),
    },
  };
}

/** A unit whose header is being typed has no header either, and must not count as a program. */
function isMainSource({ file, scan: { header }, projects }: IndexedUnit): boolean {
  return header ? header.kind !== 'unit' : projects.some(({ roots }) => roots[0]?.file === file);
}

/** Whether they can change what the projects are, or where their units are found. */
export function reshapesProjects(snapshot: Snapshot, { files, hasOtherFiles }: Changes): boolean {
  const shapesProjects = (file: string): boolean =>
    isKind(file, 'unit', 'include') ? snapshot.unitsOf(file).some(isMainSource) : !isFormFile(file);
  return hasOtherFiles || files.some(shapesProjects);
}
