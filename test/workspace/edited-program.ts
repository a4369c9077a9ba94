// A program with slots, each of which has several fillings. Most of them change what some distant line means.
import { dproj, unit } from '../support/sources.ts';

export const SLOTS = {
  size: ['1', '2', '300'],
  amount: ['Integer', 'Double', 'string', 'type Integer'],
  colours: ['Red, Green', 'Green, Red', 'Red, Green, Shade'],
  scoped: ['', '{$SCOPEDENUMS ON}'],
  pairFields: ['A: Byte;', 'A: Byte; B: Int64;', 'A: TAmount;'],
  pairOperator: ['', 'class operator Add(L, R: TPair): Double;', 'class operator Implicit(P: TPair): Integer;'],
  leafMembers: ['procedure Shade;', '', 'procedure Ring;', 'private procedure Shade;'],
  rootRing: ['procedure Ring; virtual;', 'procedure Ring;', '', 'procedure Ring(Times: Integer = 1);'],
  rootDefault: ['default;', ''],
  rootItem: ['TLeaf', 'TObject', 'TPair'],
  rootGetter: ['GetItem', 'GetOther'],
  rootHandler: ['', 'procedure Hear(var M: TPair); message 7;', 'procedure Listen(var M: TPair); message 7;'],
  rootEnumerator: ['function GetEnumerator: TWalker;', ''],
  current: ['TLeaf', 'TPair'],
  chime: ['procedure Ring; procedure Toll;', 'procedure Ring;', ''],
  rootToll: ['', 'procedure Toll;'],
  helper: [
    '',
    'TCare = class helper for TRoot procedure Ring; end;',
    'TCare = class helper for TLeaf procedure Shade; end;',
  ],
  attribute: ['', 'MarkAttribute = class(TCustomAttribute) end;'],
  overload: ['', 'procedure Pay(X: Byte); overload;', 'procedure Pay(X: string); overload;'],
  broken: ['', 'const Spare = ;', 'const Spare = 1;'],
  baseBody: [
    '',
    'procedure Own; begin Pay(1); end;',
    'procedure Own; begin Pay(2.5); end;',
    'procedure Own; begin Pay(; end;',
  ],
  baseComment: ['', '// a\n', '// b\n'],
  ancestor: ['TRoot', 'TObject', 'TLeaf'],
  middleUses: ['Base', 'Base, Extra', 'Extra, Base'],
  early: ['', 'const Size = 1000;'],
  middleNames: ['', 'procedure Pay(X: Int64);', 'var Shade: TLeaf;'],
  include: ['', '{$DEFINE LOUD}', 'const Spare = 2;'],
  define: ['QUIET', 'LOUD'],
  extra: ['lib/Extra.pas', 'Extra.pas', 'attic/Extra.pas', 'lib/Other.pas'],
  shadow: ['attic/Base.pas', 'Base.pas'],
} as const;

export type Slot = keyof typeof SLOTS;
export type Choices = Record<Slot, number>;

export const FIRST_CHOICES = Object.fromEntries(Object.keys(SLOTS).map((slot) => [slot, 0])) as Choices;

/** Each is a unit of its own, so that it spells as little as it can. */
const STATEMENTS = [
  'Thing.Ring',
  'Thing[0].Shade',
  'Thing.Items[0].Shade',
  'for var X in Thing do X.Shade',
  'with Thing do Shade',
  'Pay(Limit)',
  'Pay(Total)',
  'Pay(Couple)',
  'Pay(Couple + Couple)',
  'Pay(SizeOf(Couple) * 100)',
  'Pay(Ord(Green) * 300)',
  'Pay(Spare)',
  '{$IF Declared(Spare)} Pay(1) {$ELSE} Thing.Ring {$IFEND}',
  '{$IF Limit > 100} Pay(1) {$IFEND}',
  '{$I Options.inc} {$IFDEF LOUD} Pay(1) {$ENDIF}',
];

const DECLARATIONS = [
  'type TBell = class(TBranch, IChime) end;',
  'type [Mark] TMarked = class end;',
  'type TEar = class(TBranch) procedure Got(var M: Integer); message 7; end;\nprocedure TEar.Got; begin inherited; end;',
];

/** With it, the other routine is a small part of its unit. */
const IDLE = `procedure Idle; begin Writeln('${'z'.repeat(100)}'); end;`;

function client(name: string, code: string) {
  return `unit ${name};\ninterface\nimplementation\nuses Base, Middle;\n${code}\nend.\n`;
}

export function programOf(choices: Choices): Record<string, string> {
  const s = Object.fromEntries(
    Object.entries(SLOTS).map(([slot, fillings]) => [slot, fillings[choices[slot as Slot]]]),
  );
  const clients = [...STATEMENTS.map((line) => `${IDLE} procedure Run; begin ${line}; end;`), ...DECLARATIONS];
  const names = clients.map((_, i) => `Client${i}`);
  const base = `${s.baseComment}${s.scoped}
    const Size = ${s.size}; ${s.broken}
    type
      TAmount = ${s.amount};
      TColour = (${s.colours});
      TPair = record ${s.pairFields} ${s.pairOperator} end;
      TLeaf = class ${s.leafMembers} end;
      TWalker = class Current: ${s.current}; function MoveNext: Boolean; end;
      IChime = interface ${s.chime} end;
      TRoot = class(TInterfacedObject)
        function GetItem(I: Integer): ${s.rootItem};
        function GetOther(I: Integer): ${s.rootItem};
        ${s.rootRing} ${s.rootToll} ${s.rootHandler} ${s.rootEnumerator}
        property Items[I: Integer]: ${s.rootItem} read ${s.rootGetter}; ${s.rootDefault}
      end;
      Mark = class(TCustomAttribute) end;
      ${s.helper} ${s.attribute}
    procedure Pay(X: Integer); overload;
    procedure Pay(X: Double); overload;
    ${s.overload}`;
  const middle = `uses ${s.middleUses};
    ${s.early}
    const Limit = Size * 2;
    type TBranch = class(${s.ancestor}) end;
    var Thing: TBranch; Total: TAmount; Couple: TPair;
    ${s.middleNames}`;
  return {
    'App.dproj': dproj('App.dpr', { DCC_Define: s.define, DCC_UnitSearchPath: 'lib' }),
    'App.dpr': `program App;\nuses ${names.join(', ')};\nbegin end.\n`,
    'lib/Base.pas': unit('Base', base, s.baseBody),
    'lib/Middle.pas': unit('Middle', middle),
    'lib/Options.inc': s.include,
    [s.extra]: unit('Extra', 'const Size = 70000; type TLeaf = class procedure Ring; end;'),
    [s.shadow]: unit('Base', 'const Size = 5; procedure Pay(X: Variant);'),
    ...Object.fromEntries(clients.map((code, i) => [`${names[i]}.pas`, client(names[i], code)])),
  };
}
