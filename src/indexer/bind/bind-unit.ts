// Binds one whole unit.

import { because } from '../../base/messages/causes.ts';
import { bindDeclarations } from './bodies/declarations.ts';
import { bindBody } from './bodies/statements.ts';
import { moved, type Site } from './bodies/values.ts';
import { joinNames, recordUnit } from './lookup/qualifiers.ts';
import { type Recorder, record, recordUnbound } from './recorder.ts';
import { bodiesOf } from './symbols/catalog.ts';
import type { Module } from './symbols/module.ts';

/** The module must be an implementation that has not been bound before, or its inline variables get other ids. */
export function bindUnit(implementation: Module, recorder: Recorder): Recorder {
  const sections = implementation.interface ? [implementation.interface, implementation] : [implementation];
  const site: Site = { scope: implementation.scope, container: undefined, recorder };
  recorder.begin(implementation);
  for (const module of sections) bindSection(module, moved(site, module.scope));
  recorder.observer?.unit?.(sections, site);
  recorder.handOver();
  return recorder;
}

function bindSection(module: Module, site: Site): void {
  const { header, uses, declarations, blocks, errors, skipped } = module.section;
  if (header) record(site, module.unitSymbol, joinNames(header), 'declaration');
  for (const { parts } of uses) recordUnit(module.unitsByName().get(joinNames(parts).key), parts, site, 'uses');
  bindDeclarations(declarations, module.symbols, site);
  for (const block of blocks) if (site.recorder?.wants(block)) bindBody(block.body, block, site);
  const bodies = errors.length + skipped.length > 0 ? bodiesOf(module, true) : [];
  const around = (at: number): Site =>
    moved(site, site.scope, bodies.findLast(({ node }) => node.start <= at && at <= node.end)?.routine);
  for (const error of errors) site.recorder?.findings.push({ container: around(error.at).container, ...error });
  site.recorder?.countingIdentifiers(() => {
    for (const name of skipped) recordUnbound(around(name.at), name, 'read', 'anything', because('in-broken-text'));
  });
}
