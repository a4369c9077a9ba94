import { expect, test } from 'vitest';
import { parse, parseSound, show } from './support.ts';

const SOURCE = `
  library L; uses A.B;
  type
    [Note(1), Result: Weak] TA<T: IFoo> = class(TBase, IFoo<T>)
      F: array[0..1, Byte] of ^Integer;
      procedure IFoo<T>.Run = Go;
      procedure Go([Ref] const A, B: array of const; C: string[8] = 'x'); message WM + 1;
      property P[I: Integer]: TList<TBuffer<16>> read F.G default -1;
    end;
    TB = packed record case Tag: Byte of 1, 2: (X: set of (eA, eB = 2)); end align 8;
    TC = class helper for A.TB end;
    TD = reference to function(F: file): AnsiString;
    TE = class of TA; TF = file of Byte; TG = type AnsiString(1252); TH = file;
  const C: TR = (X: (1, 2.5); Y: [1..2, ^M]; Z: nil);
  exports A.Run name 'run';
  procedure Run; label 1; begin
    X := ((A + B) * (C)) - D;
    (X += -A[1]^.B<Integer>(2));
    inherited; inherited Go<T>;
    if A is not B then Write(X:1:2) else if A not in [] then begin end else raise E at F;
    case (A) of 1..2: Go(Name := &17); 3: else Stop end;
    while not (A < B) do with A, B do goto 1;
    1: repeat var V: Byte := if A then 1 else 2 until @V = nil;
    for var I: Byte := 0 to 9 do for X in Y do;
    try Go(procedure(A: T) begin Stop end) except on E: EA do Stop; end;
    asm mov eax, X end;
  end;
  begin Run end.`;

/** Each node that has a span, with the nearest such node around it. */
function nodesOf(value, parent) {
  if (typeof value !== 'object') return [];
  const own = 'start' in value ? [{ node: value, parent }] : [];
  const isVariable = value.kind === 'declared' || value.kind === 'existing';
  if ('kind' in value && !isVariable) expect(own, show(value)).toHaveLength(1);
  if (typeof value.at === 'number' && parent)
    expect(value.at >= parent.start && value.at < parent.end, show(value)).toBe(true);
  return [...own, ...Object.values(value).flatMap((part) => nodesOf(part, own[0]?.node ?? parent))];
}

function textsOf(source) {
  const section = parseSound(source);
  const nodes = nodesOf(section);
  const textOf = ({ start, end }) => section.text.slice(start, end);
  const outside = nodes.filter(({ node, parent }) => parent && (node.start < parent.start || node.end > parent.end));
  expect(outside.map(({ node }) => textOf(node))).toEqual([]);
  return nodes.map(({ node }) => `${node.kind ?? 'part'} ${textOf(node)}`);
}

test('every node lies within its parent, and covers its own text', () => {
  const expected = `
    part A.B | part Note(1) | part Result: Weak | named IFoo<T> | array array[0..1, Byte] of ^Integer | subrange 0..1
    pointer ^Integer | part [Ref] const A, B: array of const | shortString string[8] | string 'x' | binary WM + 1
    named TList<TBuffer<16>> | subrange 16 | member F.G | unary -1 | set set of (eA, eB = 2) | enum (eA, eB = 2)
    struct packed record case Tag: Byte of 1, 2: (X: set of (eA, eB = 2)); end align 8 | named A.TB
    procedural reference to function(F: file): AnsiString | classOf class of TA | file file of Byte | file file
    named AnsiString(1252) | fields (X: (1, 2.5); Y: [1..2, ^M]; Z: nil) | list (1, 2.5) | real 2.5 | nil nil
    brackets [1..2, ^M] | range 1..2 | string ^M | member A.Run | assign X := ((A + B) * (C)) - D
    binary ((A + B) * (C)) - D | binary (A + B) * (C) | binary A + B | name C | assign X += -A[1]^.B<Integer>(2)
    call A[1]^.B<Integer>(2) | member A[1]^.B<Integer> | dereference A[1]^ | index A[1] | expression inherited
    inherited inherited Go<T> | unary A is not B | formatted X:1:2 | unary A not in [] | block begin end
    if if A is not B then Write(X:1:2) else if A not in [] then begin end else raise E at F | raise raise E at F
    case case (A) of 1..2: Go(Name := &17); 3: else Stop end | part 1..2: Go(Name := &17) | part 3:
    namedArgument Name := &17 | integer &17 | while while not (A < B) do with A, B do goto 1 | unary not (A < B)
    with with A, B do goto 1 | goto goto 1 | labelled 1: repeat var V: Byte := if A then 1 else 2 until @V = nil
    repeat repeat var V: Byte := if A then 1 else 2 until @V = nil | inlineVar var V: Byte := if A then 1 else 2
    conditional if A then 1 else 2 | for for var I: Byte := 0 to 9 do for X in Y do | forIn for X in Y do
    try try Go(procedure(A: T) begin Stop end) except on E: EA do Stop; end | part on E: EA do Stop
    anonymous procedure(A: T) begin Stop end | asm asm mov eax, X end`;
  const texts = textsOf(SOURCE);
  const wanted = expected.trim().split(/\s*[|\n]\s*/);
  expect(wanted.filter((text) => !texts.includes(text))).toEqual([]);
  expect(texts.filter((text) => text === 'named IFoo<T>')).toHaveLength(2);
});

test('the groups of a long chain of operators cover their operands', () => {
  const texts = textsOf(`begin X := ${Array.from({ length: 300 }, (_, i) => `(A${i})`).join(' + ')} end.`);
  expect(texts).toContain('binary (A1) + (A2)');
});

test.each([
  ['initialization finalization ; end.', [true, true]],
  ['begin end.', [true]],
  ['initialization A finalization end.', [false, true]],
  ['initialization A := ; end.', [false]],
])('which blocks of "%s" are empty', (blocks, expected) => {
  expect(parse(`implementation ${blocks}`).blocks.map(({ isEmpty = false }) => isEmpty)).toEqual(expected);
});
