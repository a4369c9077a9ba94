// The usual ways in which code leaves a variable without a value on some path, and is right all the same.

import { type Code, descendantsOf } from '../../syntax/children.ts';
import type { Expression, Statement } from '../../syntax/tree.ts';
import type { Access } from '../flow/steps.ts';
import { type Body, isLoop } from './body.ts';
import { isOfLibrary } from './classes.ts';

const PLACEHOLDER = /dummy|unused|ignore/;

/** The operands that a condition compares by size. */
function orderedIn(condition: Expression): Expression[] {
  return [...descendantsOf([condition]).keys()].flatMap((one) =>
    one.kind === 'binary' && /^[<>]=?$/.test(one.operator) ? [one.left, one.right] : [],
  );
}

/** Whether it only fills a parameter whose value does not matter: by its name, or as it goes to nothing but events. */
export function isPlaceholder(accesses: readonly Access[], { meanings }: Body): boolean {
  return accesses.every(
    ({ place, use }) =>
      use.how === 'passed' &&
      (PLACEHOLDER.test(place.name.key) || meanings.type(use.call.callee).kind === 'procedural'),
  );
}

/** `if A[I] > Best then begin Best := A[I]; At := I end`: the first value is chosen so that some round is taken. */
export function keepsBest({ node, place }: Access, body: Body): boolean {
  const around = [...body.around(node)];
  const placesIn = (code: readonly Code[]): string[] =>
    code.flatMap((one) => (one.kind === 'name' && body.meanings.place(one)?.key) || []);
  const isContest = (outer: Code): boolean =>
    outer.kind === 'if' &&
    outer.branches.some(({ condition, body: branch }) => {
      if (branch?.kind !== 'block' || !around.includes(branch)) return false;
      const compared = placesIn(orderedIn(condition));
      const assigned = placesIn(branch.body.flatMap((one) => (one.kind === 'assign' ? one.target : [])));
      return assigned.some((key) => key !== place.key && compared.includes(key));
    });
  return around.some(isLoop) && around.some(isContest);
}

/** `if Depth > 0 then Ratio := Width / Depth`: a measure that is tested for safety, and is never out of range. */
export function isGuardedByFloat({ node }: Access, body: Body): boolean {
  const isFloat = (one: Expression): boolean => body.meanings.type(one).kind === 'float';
  return [...body.around(node)].some(
    (outer) =>
      outer.kind === 'if' &&
      !outer.otherwise &&
      outer.branches.some(({ condition }) => orderedIn(condition).some(isFloat)),
  );
}

function branchesOf(node: Code): (Statement | undefined)[] {
  if (node.kind === 'if') return [...node.branches.map(({ body }) => body), node.otherwise];
  return node.kind === 'case' ? [...node.arms.map(({ body }) => body), node.otherwise?.at(-1)] : [];
}

/** The calls into other own units that end the branches which do not assign it. They may well report an error and halt. */
export function callsInsteadOf(writes: ReadonlySet<Access>, body: Body): Set<Expression> {
  const assigning = new Set([...writes].flatMap(({ node }) => [...body.around(node)]));
  const calls = [...assigning].flatMap(branchesOf).flatMap((branch) => {
    const last = branch?.kind === 'block' ? branch.body.at(-1) : branch;
    const call = last?.kind === 'expression' ? body.meanings.call(last.expression) : undefined;
    if (!branch || assigning.has(branch) || !call || call.intrinsic || isOfLibrary(call.routine)) return [];
    return call.routine?.module.unitSymbol === body.module.unitSymbol ? [] : call.node;
  });
  return new Set(calls);
}
