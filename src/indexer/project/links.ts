// Canonical paths: one for each file, however many links lead to it.
import path from 'node:path';
import { cached } from '../../base/collections.ts';
import { isInside, partsBelow } from '../../base/paths.ts';
import { realPathOf } from '../../base/real-path.ts';

export class Links {
  private readonly realTop: string;
  private readonly byPath = new Map<string, string>();
  private readonly outside = new Map<string, string>();

  /** `top` may itself be reached through a link, and keeps its spelling. */
  constructor(private readonly top: string) {
    this.realTop = realPathOf(top) ?? top;
  }

  /** Below `top`, the path without links. Elsewhere, the first path that led to the file. */
  canonical(file: string): string {
    return cached(this.byPath, file, () => {
      const real = realPathOf(file) ?? file;
      if (isInside(this.realTop, real)) return path.join(this.top, ...partsBelow(this.realTop, real));
      return cached(this.outside, real, () => file);
    });
  }
}
