// The indexer's facade: all that the layers above may import from it.

export { switchesOf } from './api/files.ts';
export type { FormFile } from './api/forms.ts';
export type { Index } from './api/index.ts';
export type { Offer } from './api/probing.ts';
export type { BoundUnit, SearchedUnit, Use } from './api/uses.ts';
export type { Choices } from './assist/choices.ts';
export { type Callable, type EnclosingCall, substitutionThrough } from './assist/context.ts';
export { ATTRIBUTE_SUFFIX } from './bind/bodies/attributes.ts';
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
export {
  bodiesOf,
  childrenOf,
  declarationsOf,
  type RoutineBody,
  symbolsMatchingIn,
} from './bind/symbols/catalog.ts';
export type { Module } from './bind/symbols/module.ts';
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
export { ordinalOfEnumValue, valueOfConstant } from './bind/types/constants.ts';
export { describeSignature, describeType } from './bind/types/describe.ts';
export { heritageOf, lineageOf } from './bind/types/heritage.ts';
export { signatureOf, typeOfSymbol } from './bind/types/resolve-types.ts';
export type { Substitution } from './bind/types/types.ts';
export {
  isClass,
  isInterface,
  type Signature,
  type StructType,
  substitute,
  substituteSignature,
  type Type,
} from './bind/types/types.ts';
export { binaryFormEdits } from './forms/binary-edits.ts';
export { isBinaryForm } from './forms/binary-input.ts';
export { FormDamaged } from './forms/damage.ts';
export { formText } from './forms/read.ts';
export type { DottedName, Form, FormName, FormObject, FormProperty, FormValue } from './forms/tree.ts';
export { byOriginAndFile, type IndexedUnit, type UnitUse } from './graph/unit-graph.ts';
export type { Compiler } from './language/dialect.ts';
export { foldName } from './language/names.ts';
export { NAME_PART_PATTERN } from './preprocess/lexer.ts';
export type { Branch, DefineEvent, DirectiveLog, FilePoint } from './preprocess/model.ts';
export { findStudios, type StudioInstallation } from './project/delphi/installations.ts';
export { rememberedAnsiCodePage, rememberedStudioRegistry } from './project/delphi/registry.ts';
export { splitArguments } from './project/lazarus/arguments.ts';
export { findWorkspaceRoot } from './project/load.ts';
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
