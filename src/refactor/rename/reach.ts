// A rename may reach files that are not indexed, and some of those can never be written.

import { isReadOnly, liesWithin } from '../../base/containment.ts';
import { QueryError } from '../../base/errors.ts';
import { placeToWrite, type Site } from '../../edit/write/bounds.ts';
import type { Index } from '../../indexer/index.ts';
import type { Review } from '../../query/coverage/review.ts';
import { isIndexed, type RenamedFile } from './edit.ts';
import type { RenamePlan } from './rename.ts';

function whyUnwritable(site: Site, index: Index, file: string): string | undefined {
  if (!liesWithin(site.workspace.root, file))
    return `outside the workspace; to take it along, start pasgraph with --project ${index.repository.top}`;
  try {
    placeToWrite(site, file, index);
  } catch (error) {
    if (!(error instanceof QueryError)) throw error;
    return 'in a hidden folder, or another that is never written';
  }
  return isReadOnly(file) ? 'in a read-only file' : undefined;
}

/**
 * Turns the edits of unwritable files into reviews of places that keep the old name. `narrow` is the index before
 * widening.
 */
export function withinReach(site: Site, narrow: Index, plan: RenamePlan): RenamePlan {
  if (plan.index === narrow) return plan;
  const files: RenamedFile[] = [];
  const left: Review[] = [];
  for (const one of plan.files) {
    const reason = isIndexed(narrow, one.file) ? undefined : whyUnwritable(site, plan.index, one.file);
    if (!reason) files.push(one);
    else left.push(...one.sites.map(({ file, line, column }) => ({ file, line, column, reason })));
  }
  return { ...plan, files, reviews: [...left, ...plan.reviews], possible: [...left, ...plan.possible] };
}
