// The calls of `search` that answer a search in form files alone.

import { basename, dirname, extname, relative } from 'node:path';
import { isFormFile } from '../base/file-kinds.ts';
import { portablePath } from '../base/paths.ts';
import type { TextSearch } from './programs.ts';
import type { Repository } from './repository.ts';

const WHOLE_KIND = /^\*\.\w+$/;
const METACHARACTER = /[\\^$.*+?()[\]{}|]/;
/** The dialects of grep, ripgrep and findstr read anything else in different ways. */
const PORTABLE = /^(?:[^\\+?(){}]|\\[|.bswd<>])*$/;

export function withoutBraces(wildcard: string): string[] {
  const [, before, choices, after] = /^(.*?)\{([^{}]*)\}(.*)$/.exec(wildcard) ?? [];
  return choices?.split(',').map((choice) => `${before}${choice}${after}`) ?? [wildcard];
}

function patternOf(patterns: readonly string[]): { text: string } | { regex: string } | undefined {
  const [text = ''] = patterns;
  if (patterns.some((one) => !one.trim() || !PORTABLE.test(one)) || text === '') return undefined;
  if (patterns.length === 1 && !METACHARACTER.test(text)) return { text };
  return {
    regex: patterns
      .join('|')
      .replaceAll('\\|', '|')
      .replace(/\\[<>]/g, '\\b'),
  };
}

/** The arguments of each call. None unless wildcards pick the forms of one folder, and nothing else. */
export function formSearches({ patterns, paths, filters }: TextSearch, repository: Repository): object[] {
  const wildcards = paths.filter((one) => basename(one).includes('*'));
  const kinds = [...filters, ...wildcards].flatMap(withoutBraces).map((one) => basename(one));
  if (kinds.length === 0 || !kinds.every((kind) => WHOLE_KIND.test(kind) && isFormFile(kind))) return [];
  const folders = new Set(paths.map((one) => (wildcards.includes(one) ? dirname(one).replace(/[\\/]\*\*$/, '') : one)));
  const [folder] = [...folders].map((one) => repository.sourceFolder(one));
  const pattern = patternOf(patterns);
  if (!pattern || !folder || folders.size > 1) return [];
  const prefix = relative(repository.root, folder) && `${portablePath(folder)}/`;
  const extensions = new Set(kinds.map((kind) => extname(kind)));
  return [...extensions].map((extension) => ({ ...pattern, where: ['forms', 'code'], in: `${prefix}*${extension}` }));
}
