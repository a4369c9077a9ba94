// Types, declarations and whole files.
import { describe, expect, it } from 'vitest';
import { outline, parseSound, show } from './support.ts';

const declarations = (source) => parseSound(source, 'interface').declarations;
const members = (source) => declarations(`type T = class ${source} end;`)[0].type.members;

describe('types', () => {
  it.each([
    ['^U.R', 'pointer(target=U.R)'],
    ['string[8]', 'shortString(length=8)'],
    ['type AnsiString(1252)', 'AnsiString(1252)'],
    ['(a, Name = 2, c := 3)', 'enum(values=[(name=a), (name=Name value=2), (name=c value=3)])'],
    ['(a + 1)..High(B)', 'subrange(low=(a + 1) high=High(B))'],
    [
      'bitpacked array[B, 0..1] of set of C',
      'array(indexes=[B, subrange(low=0 high=1)] element=set(element=C) packed=bitpacked)',
    ],
    ['file of Byte', 'file(element=Byte)'],
    ['class of C', 'classOf(target=C)'],
    ['specialize TMap<A, specialize TList<B>>', 'TMap<A, TList<B>>'],
    ['function: R of object; stdcall', 'procedural(flavor=method result=R)'],
    [
      'reference to procedure(const A: array of const) cdecl',
      'procedural(flavor=reference parameters=[(names=[A] modifier=const type=array())])',
    ],
    ['procedure is nested', 'procedural(flavor=nested)'],
    ['class', 'struct(structKind=class forward)'],
    ['class sealed(B, I<T>)', 'struct(structKind=class heritage=[B, I<T>] modifier=sealed)'],
    ["dispinterface ['{1}'] end", 'struct(structKind=dispinterface operands=["{1}"])'],
    ['type helper(H) for string end', 'struct(structKind=helper heritage=[H] modifier=type helperFor=string)'],
    ["objcclass external name 'N' (B) end", 'struct(structKind=class heritage=[B] isForeign)'],
    [
      'record case K: B of 1: (case C of 2, 3: (X: I)) end align 8',
      'struct(structKind=record members=[var(names=[K] type=B), var(names=[X] type=I)] variantParts=(tagTypes=[C] labels=[1, 2, 3] arms=[(), ()]) operands=[8])',
    ],
  ])('%s', (source, tree) => {
    expect(show(declarations(`type T = ${source};`)[0].type)).toBe(tree);
  });
});

describe('declarations', () => {
  it.each([
    [
      'type T<A, B: class, I; C>=R;',
      'type(name=T type=R typeParameters=[(name=A constraints=[class, I]), (name=B constraints=[class, I]), (name=C)])',
    ],
    [
      'const A: TArray<R>=((X: 1; Y: ()), 2) platform;',
      'const(name=A value=list(elements=[fields(fields=[(name=X value=1), (name=Y value=list())]), 2]) type=TArray<R>)',
    ],
    ["const A: P = nil; public name 'a'; Far = 1;", 'const(name=A value=nil() type=P), const(name=Far value=1)'],
    [
      'var P: procedure; cdecl = nil; Register: T absolute P;',
      'var(names=[P] type=procedural(flavor=plain) value=nil()), var(names=[Register] type=T operands=[P])',
    ],
    [
      'var A: T; cvar; external L; Name, Index: T;',
      'var(names=[A] type=T operands=[L]), var(names=[Name, Index] type=T)',
    ],
    [
      "procedure P; [public, alias: 'x'] cdecl;",
      'routine(routineKind=procedure name=P directives=[public, alias, cdecl] operands=["x"])',
    ],
    [
      'function F: R stdcall external L name N delayed;',
      'routine(routineKind=function name=F directives=[stdcall, external, name, delayed] result=R operands=[L, N])',
    ],
    [
      'operator = (A, B: T) Same: R;',
      'routine(routineKind=operator name== parameters=[(names=[A, B] type=T)] result=R resultName=Same)',
    ],
    ['type Operator = (A, B);', 'type(name=Operator type=enum(values=[(name=A), (name=B)]))'],
    ['property A: T read F; B: T write G;', 'property(name=A type=T read=F), property(name=B type=T write=G)'],
    ['label 1, L; exports U.F index 2;', 'label(names=[1, L]), exports(entries=[(target=U.F operands=[2])])'],
  ])('%s', (source, tree) => {
    expect(show(declarations(source))).toBe(`[${tree}]`);
  });

  it.each([
    [
      'strict private class var A: T; public B: T; C: T; static;',
      'var(names=[A] type=T isClass visibility=strict private), var(names=[B] type=T visibility=public), var(names=[C] type=T isClass visibility=public)',
    ],
    ['Public, Strict: T; Default: T', 'var(names=[Public, Strict] type=T), var(names=[Default] type=T)'],
    [
      'procedure P([Ref] const A; out Out: T = 1); message M;',
      'routine(routineKind=procedure name=P directives=[message] parameters=[(names=[A] attributes=[(type=Ref)] modifier=const), (names=[Out] modifier=out type=T value=1)] message=M)',
    ],
    ['function I<T>.Get = Fetch;', 'resolution(interface=I<T> method=Get implementation=Fetch)'],
    [
      'property P[I: T]: M<A, B> index 1 read R.Read stored S; default;',
      'property(name=P parameters=[(names=[I] type=T)] type=M<A, B> isDefault index=1 read=R.Read stored=S)',
    ],
    [
      'property P; class property Q: I read F implements I, J;',
      'property(name=P), property(name=Q isClass type=I read=F implements=[I, J])',
    ],
  ])('member %s', (source, tree) => {
    expect(show(members(source))).toBe(`[${tree}]`);
  });

  it('gives attributes and spans to what follows, across the end of a section', () => {
    const { text, declarations } = parseSound(
      'type A = ^B; [X] B = C; [Y(1), Z] generic procedure P<T>; inline;',
      'interface',
    );
    expect(declarations.map(({ start, end }) => text.slice(start, end))).toEqual([
      'A = ^B;',
      '[X] B = C;',
      '[Y(1), Z] generic procedure P<T>; inline;',
    ]);
    expect(show(declarations[2].attributes)).toBe('[(type=Y args=[1]), (type=Z)]');
    expect(declarations[0].sectionEnd).toBeGreaterThanOrEqual(declarations[1].end);
    expect(declarations[0].sectionEnd).toBeLessThan(text.indexOf('procedure'));
  });
});

describe('files', () => {
  it('pairs headers with bodies', () => {
    const { text, declarations, blocks } = parseSound(`
      implementation
      procedure A; forward;
      class function T<X>.U.B<Y>: R; static;
      var L: T;
        procedure Inner; begin One end;
        procedure Imported; external 'l';
      begin Two end;
      procedure A; assembler; asm nop end;
      initialization Three finalization Four end.`);
    expect(outline(declarations)).toBe('A B{L Inner Imported} A');
    expect(declarations.map(({ body }) => body && show(body.statements))).toEqual([
      undefined,
      '[Two]',
      '[asm(names=[nop])]',
    ]);
    const { owner, start, headerEnd, end } = declarations[1];
    expect(show(owner)).toBe('[(name=T typeParameters=[(name=X)]), (name=U)]');
    expect(text.slice(start, headerEnd)).toBe('class function T<X>.U.B<Y>: R; static;');
    expect(text.slice(0, end)).toMatch(/Two end;$/);
    expect(show(blocks)).toBe('[initialization(body=[Three]), finalization(body=[Four])]');
  });

  it.each([
    ["unit A.B deprecated 'x'; interface uses C.D, E;", 'interface', '[A, B]', '[(parts=[C, D]), (parts=[E])]'],
    ["program P(input); uses U in 'u.pas'; begin end.", 'implementation', '[P]', '[(parts=[U])]'],
    ["package K; requires rtl; contains U in 'u.pas'; end.", 'implementation', '[K]', '[(parts=[U])]'],
    ['library L; exports F; end.', 'implementation', '[L]', '[]'],
  ])('%s', (source, part, header, uses) => {
    const section = parseSound(source, part);
    expect([show(section.header), show(section.uses)]).toEqual([header, uses]);
  });
});
