// Every difference between compilers, modes and targets that changes what a text means, as flags.

export interface Compiler {
  family: 'delphi' | 'fpc';
  /** Delphi: CompilerVersion (15 for Delphi 7, 18.5, 36). Free Pascal: FPC_FULLVERSION (30202). */
  version: number;
  pointerSize: 4 | 8;
  windows: boolean;
  /** The size of Extended: 8 where it is only a name for Double. */
  extendedSize: 8 | 10 | 16;
}

/**
 * The state of the compiler's switches, by lower-case name. A switch with a letter goes by that letter (`h`, `r`)
 * however it was written, the others by their long name (`scopedenums`, `pointermath`, `macro`); both hold `on` or
 * `off`. `mode` holds Free Pascal's mode (`objfpc`), and `modeswitch:<name>` what `{$modeswitch}` set since then.
 */
export type Switches = Readonly<Record<string, string>>;

/**
 * What conditions are taken to find, whatever the source says: for a define by its name, and for any other test by its
 * directive (`IF DECLARED(X)`), both in upper case. They reach the branches that take an edit of the source to compile.
 */
export type Assumptions = Readonly<Record<string, boolean>>;

export interface Dialect {
  /** One of Free Pascal's own modes, `fpc` and `objfpc`, which forbid much that Delphi allows. */
  isNativeMode: boolean;
  /** `{ { } }` is one comment. */
  nestedComments: boolean;
  /** What the word `string` stands for. */
  stringType: 'unicodestring' | 'ansistring' | 'shortstring';
  charType: 'widechar' | 'ansichar';
  /** A quoted character beyond ASCII is the string of its UTF-8 bytes. */
  literalsAreBytes: boolean;
  /** Units that are used without being listed, outermost first. */
  implicitUnits: readonly string[];
  /** Routines of one name in one unit or type overload each other without the `overload` directive. */
  overloadsNeedNoDirective: boolean;
  /** Overloads go on from a nested routine to the unit's, and take in a used unit's routine that is no overload. */
  overloadsAreOpen: boolean;
  /** The unit's own declarations hide a type's members in that type's declaration, and `with` hides what its body declares. */
  scopesYield: boolean;
  /** A bare routine name may stand for the routine itself, and a bare procedural value for a call of it. */
  bareRoutineValues: boolean;
  /** Reading a function's bare name inside it gives its result, not a call. */
  functionNameReadsResult: boolean;
  hasResultVariable: boolean;
  /** Indexing a pointer to an array indexes that array. */
  autoDereference: boolean;
  /** A generic's body may use members that only its type arguments have. */
  lateGenericMembers: boolean;
  /** An untyped pointer converts to an object, a class or a routine, and a dynamic array to a pointer. */
  pointersAreReferences: boolean;
  /** `@X` points to the type of X, and pointers with one target are compatible: `{$T+}`. */
  typedAddresses: boolean;
  /** Units may declare operators outside records. */
  globalOperators: boolean;
  /** `for..in` may go through `operator enumerator`, and through members marked `enumerator`. */
  declaredEnumerators: boolean;
  /** A generic routine may be called without its type arguments. */
  infersTypeArguments: boolean;
  /** Default properties of ancestors stay callable where their indexes fit better. */
  defaultPropertiesOverload: boolean;
  /** In a helper, bare `inherited` starts at the extended class, not at its parent. */
  helperInheritsFromExtended: boolean;
  /** Which compiler's rules give the types of arithmetic and rank overloads. */
  typeRules: Compiler['family'];
}

const UNICODE_DELPHI = 20;

export function dialectOf(compiler: Compiler, switches: Switches): Dialect {
  return compiler.family === 'delphi' ? delphiDialect(compiler, switches) : freePascalDialect(switches);
}

function delphiDialect({ version }: Compiler, switches: Switches): Dialect {
  const unicode = version >= UNICODE_DELPHI;
  const shortOrAnsi = switches.h === 'off' ? 'shortstring' : 'ansistring';
  return {
    isNativeMode: false,
    nestedComments: false,
    stringType: unicode ? 'unicodestring' : shortOrAnsi,
    charType: unicode ? 'widechar' : 'ansichar',
    literalsAreBytes: false,
    implicitUnits: ['System', 'SysInit'],
    overloadsNeedNoDirective: false,
    overloadsAreOpen: false,
    scopesYield: true,
    bareRoutineValues: true,
    functionNameReadsResult: false,
    hasResultVariable: true,
    autoDereference: true,
    lateGenericMembers: false,
    pointersAreReferences: true,
    typedAddresses: switches.t === 'on',
    globalOperators: false,
    infersTypeArguments: true,
    declaredEnumerators: false,
    defaultPropertiesOverload: true,
    helperInheritsFromExtended: false,
    typeRules: 'delphi',
  };
}

function freePascalDialect(switches: Switches): Dialect {
  const mode = switches.mode ?? 'fpc';
  const delphiLike = mode === 'delphi' || mode === 'delphiunicode';
  const native = mode === 'fpc' || mode === 'objfpc';
  const has = (name: string, byMode: boolean): boolean => {
    const set = switches[`modeswitch:${name}`];
    return set === undefined ? byMode : set === 'on';
  };
  const objectPascal = delphiLike || mode === 'objfpc';
  const unicode = has('unicodestrings', mode === 'delphiunicode');
  const longStrings = switches.h === undefined ? has('ansistrings', delphiLike) : switches.h === 'on';
  const longString = unicode ? 'unicodestring' : 'ansistring';
  return {
    isNativeMode: native,
    nestedComments: has('nestedcomments', native),
    stringType: longStrings ? longString : 'shortstring',
    charType: unicode ? 'widechar' : 'ansichar',
    literalsAreBytes: !unicode,
    implicitUnits: has('objpas', objectPascal) ? ['System', 'objpas'] : ['System'],
    overloadsNeedNoDirective: native,
    overloadsAreOpen: true,
    scopesYield: false,
    bareRoutineValues: has('classicprocvars', !native),
    functionNameReadsResult: native,
    hasResultVariable: has('result', objectPascal),
    autoDereference: has('autoderef', delphiLike),
    lateGenericMembers: true,
    pointersAreReferences: delphiLike,
    typedAddresses: switches.t === 'on',
    globalOperators: true,
    infersTypeArguments: has('implicitfunctionspecialization', false),
    declaredEnumerators: true,
    defaultPropertiesOverload: false,
    helperInheritsFromExtended: true,
    typeRules: 'fpc',
  };
}
