// Gives a type what it lacks:
//
//     property Size: Integer read FSize write SetSize;    →    FSize, SetSize and its body
//     TBell = class(TInstrument, IRinger)                 →    the abstract methods of the one, the methods of the other

import { someOf } from '../../base/words.ts';
import { libraryRefusal, refused } from '../../edit/change.ts';
import { EditSequence } from '../../edit/sequence.ts';
import { insertion } from '../../edit/workspace-edit.ts';
import { type Index, isInterface, qualifiedName } from '../../indexer/index.ts';
import { kindOf } from '../../query/targets/kinds.ts';
import type { Target } from '../../query/targets/target.ts';
import { usesDelphiSyntax } from '../members/collisions.ts';
import { bodiesEdit, checkOneDeclaration } from '../members/member.ts';
import { qualifierOf } from '../members/new-members.ts';
import type { Refactoring } from '../refactoring.ts';
import { openType } from '../text/extent.ts';
import { Splices } from '../text/splices.ts';
import { UsesEditor } from '../uses/uses.ts';
import { symbolText } from '../wording.ts';
import { bodyText, missingBodies } from './bodies.ts';
import { MemberPlacer } from './declarations.ts';

const MOST_NAMED = 6;

/** Throws QueryError. */
export async function planComplete(index: Index, targets: readonly Target[]): Promise<Refactoring> {
  const [target] = targets as [Target];
  const { symbol, unit } = target;
  const name = qualifiedName(symbol);
  const type = symbol.kind === 'type' ? symbol.struct : undefined;
  if (symbol.kind !== 'type' || !type || type.body.isForward)
    throw refused(
      'wrong-kind',
      `complete needs a class, record or interface, and the ${kindOf(symbol)} ${name} declares none.`,
    );
  if (unit.origin !== 'own') throw libraryRefusal(symbolText(index, symbol));
  checkOneDeclaration(index, target);
  const { code, range } = openType(index, unit, symbol);

  const missing = await missingBodies(index, target);
  const { members, clauses, units, unseen, rivals } = index.semantics.lackedBy(type);
  const [rival] = rivals;
  if (rival)
    throw refused(
      'name-collision',
      `${symbolText(index, rival)} differs from the method of that name that ${name} must have. Mend it, or mark it overload.`,
    );
  const blind =
    unseen.length > 0
      ? [`The source of ${unseen.join(' and ')} is not all here, so what that asks for or already has was not seen.`]
      : [];
  if (missing.length + members.length + clauses.length === 0)
    throw refused(
      'nothing-to-do',
      [`${name} lacks nothing${unseen.length > 0 ? ' that can be seen' : ''}.`, ...blind].join(' '),
    );

  const splices = new Splices();
  const placer = new MemberPlacer(code, type, range);
  splices.add(
    code,
    ...clauses.map(({ at, text }) => insertion(code.at(code.placeOf(at - 1) as number).end, text)),
    ...placer.editsAdding(members),
  );
  const qualifier = qualifierOf(symbol, usesDelphiSyntax(unit));
  const methods = isInterface(type) ? [] : members.filter(({ isField }) => !isField);
  const added = methods.map((one) => ({
    name: one.name,
    text: bodyText(one.declaration, qualifier, one.statements, code),
    branch: placer.branchOf(one),
  }));
  const bodies = bodiesEdit(index, unit, symbol, [...missing, ...added]);
  if (bodies) splices.add(bodies.code, bodies.edit);
  const names = someOf([...new Set([...members, ...missing].map((one) => one.name))], MOST_NAMED);
  const isUncounted = members.some((one) => one.name.toLowerCase() === '_addref');
  const notes = [
    ...blind,
    ...(isUncounted
      ? [`${name} counts no references. To be freed by its interfaces, it must descend from TInterfacedObject.`]
      : []),
  ];
  const sequence = new EditSequence(index);
  await sequence.add(() => ({ files: splices.files(), notes }));
  if (units.length > 0)
    await sequence.add((now) => {
      const editor = new UsesEditor(now, unit.file);
      // In front, where they hide no name that the unit uses.
      const before = unit.uses.map((use) => use.name);
      for (const one of units)
        editor.require(one, symbol.module.interface ? 'implementation' : 'interface', { before });
      return { files: [editor.edited.edit], notes: [] };
    });
  return {
    ...sequence.edit(`completion of ${name}${names && ` with ${names}`}`),
    mayRebind: (before, after) =>
      !before || (before.kind === 'property' && members.some((one) => one.property && one.name === after?.name.text)),
  };
}
