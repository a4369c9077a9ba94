// The indexer's facade: all that the layers above may import from it.
// A question reads an `Index`: its `files`, `units`, `semantics`, `uses` and `forms`. Those give symbols, types and uses,
// whose plain facts are their own fields and getters. The functions here resolve what a symbol or a type leads to.

// Projects and their units.
export { isSwitchOn, switchesOf } from './api/files.ts';
// Forms.
export type { FormFile } from './api/forms.ts';
// Opening a workspace, and asking it.
export type { Index } from './api/index.ts';
// Hover and completion.
export type { Offer } from './api/probing.ts';
// Other configurations.
export type { InactiveCode } from './api/units.ts';
// Uses.
export type { BoundUnit, SearchedUnit, Use } from './api/uses.ts';
export type { Spot, Unreached } from './api/variants.ts';
export type { Choices } from './assist/choices.ts';
export type { CodeSite } from './assist/code-site.ts';
export { type Callable, type EnclosingCall, substitutionThrough } from './assist/context.ts';
// Refactoring.
export type { Extraction, Obstacle } from './assist/extraction/model.ts';
export { type Formula, parseFormula } from './assist/formula.ts';
export type { LackedMember } from './assist/lacked-members.ts';
export { ATTRIBUTE_SUFFIX } from './bind/bodies/attributes.ts';
// Overrides, interfaces and properties.
export {
  type InterfaceMapping,
  interfaceMappings,
  messageOf,
  overriddenBy,
  overrideChain,
} from './bind/lookup/dispatch.ts';
export { unseenMembersOf } from './bind/lookup/members.ts';
export { accessorOf, redeclarationChain } from './bind/lookup/properties.ts';
export type { Found } from './bind/lookup/scopes.ts';
export { unboundIdsOf } from './bind/overloads/operators.ts';
export { type Certainty, isUnboundId, type Role, USE_ROLES, unboundId } from './bind/recorder.ts';
// Declarations.
export { bodiesOf, childrenOf, declarationsOf, type RoutineBody } from './bind/symbols/catalog.ts';
export type { Module } from './bind/symbols/module.ts';
export { IMPLIED_BASES } from './bind/symbols/summary.ts';
export {
  BUILTIN_ID_PREFIX,
  type DeclaredSymbol,
  isLocal,
  type PascalSymbol,
  type PropertySymbol,
  qualifiedName,
  type RoutineSymbol,
  type TypeSymbol,
} from './bind/symbols/symbols.ts';
// Types, signatures and constants.
export { ordinalOfEnumValue, valueOfConstant } from './bind/types/constants.ts';
export { describeSignature, describeType } from './bind/types/describe.ts';
export { heritageOf, lineageOf } from './bind/types/heritage.ts';
export { signatureOf, typeOfSymbol } from './bind/types/resolve-types.ts';
export {
  isClass,
  isInterface,
  type Signature,
  type StructType,
  type Substitution,
  substitute,
  substituteSignature,
  type Type,
} from './bind/types/types.ts';
export { isBinaryForm } from './forms/binary-input.ts';
export { FormDamaged } from './forms/damage.ts';
export { literalText } from './forms/literal-text.ts';
export { integerOf, type Literal, readLiteral } from './forms/literals.ts';
export { formText, parseFormText } from './forms/read.ts';
export type { DottedName, Form, FormName, FormObject, FormProperty, FormValue } from './forms/tree.ts';
export type { LeftOutUnit } from './graph/left-out-units.ts';
export { byOriginAndFile, type IndexedUnit, type UnitUse } from './graph/unit-graph.ts';
export type { VariantOf, VariantRequest } from './graph/variant-graph.ts';
export { CALLING_CONVENTIONS } from './language/conventions.ts';
export type { Compiler } from './language/dialect.ts';
export { foldName } from './language/names.ts';
// The source as written.
export { NAME_PART_PATTERN } from './preprocess/lexer.ts';
export type { Branch, DefineEvent, DirectiveLog, FilePoint } from './preprocess/model.ts';
// Building projects, and editing their files.
export { findStudios, type StudioInstallation } from './project/delphi/installations.ts';
export { rememberedAnsiCodePage, rememberedStudioRegistry } from './project/delphi/registry.ts';
export { findWorkspaceRoot } from './project/discovery.ts';
export { splitArguments } from './project/lazarus/arguments.ts';
export type { Origin, Project } from './project/model.ts';
export type { DelphiRecipe, FpcPackage, FpcRecipe, FpcStep, Recipe } from './project/recipe.ts';
export { decodeEntities, parseXmlWithOffsets, type XmlElement } from './project/xml.ts';
export { OUTSIDE_ROOTS } from './source/confined-disk.ts';
export type { Overlay } from './source/overlay.ts';
export { isReservedWord } from './syntax/tokens.ts';
export { BranchStates, type Clause, type ClauseItem, clauseEntriesOf, entryAt, readClause } from './tokens/clauses.ts';
export {
  endOfToken,
  isCode,
  isConditional,
  isDirective,
  type Operand,
  type Token,
  type TokenBranch,
  tokenAt,
  tokensOf,
  withoutComments,
} from './tokens/tokens.ts';
export { occurrencesOfWord, type Word, wordsIn } from './tokens/words.ts';
export type { Progress } from './workspace/scheduling/work.ts';
export { type CallOptions, Workspace, type WorkspaceSettings } from './workspace/workspace.ts';
