// Binds every unit of library/ as a user's project would reach it, and holds it to the rules of the language.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { diagnosticText } from '../../src/base/messages/diagnostics.ts';
import {
  type DeclaredSymbol,
  declarationsOf,
  isUnboundId,
  overriddenBy,
  qualifiedName,
  redeclarationChain,
} from '../../src/indexer/index.ts';
import { PROJECT_ROOT, workspace } from '../support/pasgraph.ts';
import { open } from '../workspace/open.ts';

const LIBRARY = path.join(PROJECT_ROOT, 'library');

function faultOf(symbol: DeclaredSymbol, earlier: DeclaredSymbol | undefined) {
  if (symbol.kind === 'type' && symbol.node.type.kind === 'struct' && symbol.node.type.forward)
    return 'is never completed';
  if (symbol.kind === 'routine' && symbol.hasDirective('override') && !overriddenBy(symbol)) return 'overrides nothing';
  if (symbol.kind === 'property' && !redeclarationChain(symbol, symbol.owner).at(-1)?.symbol.node.type)
    return 'republishes nothing';
  if (symbol.id.includes('#') && symbol.kind !== 'property') return 'is declared twice';
  const overloads = (one: DeclaredSymbol) =>
    one.kind !== 'routine' || one.hasDirective('overload') || one.hasDirective('override');
  return earlier && !(overloads(symbol) && overloads(earlier)) ? 'has a namesake without overload' : undefined;
}

test('every library unit parses, binds, and declares nothing that a compiler would refuse', async () => {
  const files = fs.readdirSync(LIBRARY, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.pas'));
  const names = files.map((file) => path.basename(file, '.pas')).filter((name) => !/^(System|SysInit)$/.test(name));
  const project = workspace({ 'All.dpr': `program All;\nuses ${names.join(', ')};\nbegin\nend.\n` });
  const faults: string[] = [];
  await open(project).ask(async (index) => {
    const units = index.units.all.filter(({ file }) => file.startsWith(LIBRARY));
    expect(units).toHaveLength(files.length);
    for (const unit of units) {
      const note = (line: number, fault: string) => faults.push(`${path.basename(unit.file)}:${line} ${fault}`);
      for (const { target, line } of await index.uses.in(unit))
        if (isUnboundId(target)) note(line, `${target} is unbound`);
      const { findings, failure } = index.uses.boundSoFar(unit).facts();
      if (failure) note(1, failure);
      for (const problem of [...findings, ...unit.scan.problems]) note(problem.line, diagnosticText(problem));
      const seen = new Map<string, DeclaredSymbol>();
      for (const symbol of declarationsOf(index.semantics.moduleOf(unit.interface))) {
        if (symbol.kind === 'routine' && symbol.isNameless) continue;
        const key = `${symbol.parent?.id} ${symbol.name.key}`;
        const fault = faultOf(symbol, seen.get(key));
        if (fault) note(index.units.locate(unit, symbol.name.at).line, `${qualifiedName(symbol)} ${fault}`);
        seen.set(key, symbol);
      }
    }
  });
  expect(faults.join('\n')).toBe('');
});
