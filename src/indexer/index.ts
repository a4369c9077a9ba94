// The indexer's facade: all that the layers above may import from it.
export { ATTRIBUTE_SUFFIX } from './bind/attributes.ts';
export { builtinNamed } from './bind/builtins.ts';
export { bodiesOf, childrenOf, declarationsOf, localsOf, type RoutineBody, withMembers } from './bind/catalog.ts';
export { maybeSameParameters } from './bind/compatibility.ts';
export { valueOfConstant } from './bind/constants.ts';
export { describeSignature, describeType } from './bind/describe.ts';
export { type InterfaceMapping, interfaceMappings, messageOf, overriddenBy, overrideChain } from './bind/dispatch.ts';
export { derivesFrom, heritageOf, lineageOf, listedInterfacesOf } from './bind/heritage.ts';
export { activeHelper, lookUpMember, unseenMembersOf } from './bind/members.ts';
export type { Module } from './bind/module.ts';
export { unboundIdsOf } from './bind/operators.ts';
export { accessorOf, redeclarationChain } from './bind/properties.ts';
export { type Certainty, isUnboundId, type Role, USE_ROLES, unboundId, type Way } from './bind/recorder.ts';
export { signatureOf, typeOfSymbol } from './bind/resolve-types.ts';
export * from './bind/symbols.ts';
export {
  isClass,
  isInterface,
  type Signature,
  type StructType,
  substitute,
  substituteSignature,
  type Type,
} from './bind/types.ts';
export { bisect, cached, groupBy, lazy, reachableFrom, remembered, sameName } from './collections.ts';
export { FileRefused, SettingsError } from './errors.ts';
export { type ByteEdit, binaryFormEdits, type NameReplacement } from './forms/binary-edits.ts';
export { isBinaryForm } from './forms/binary-input.ts';
export { FormDamaged } from './forms/damage.ts';
export { formText } from './forms/read.ts';
export type { DottedName, Form, FormName, FormObject, FormProperty, FormValue } from './forms/tree.ts';
export { byOriginAndFile, type IndexedUnit, type UnitUse } from './graph/unit-graph.ts';
export { keyOf } from './hash.ts';
export { type Compiler, dialectOf } from './language/dialect.ts';
export { foldName } from './language/names.ts';
export { Lexer, Source as LexerSource } from './preprocess/lexer.ts';
export type { Branch, DefineEvent, DirectiveLog, FilePoint } from './preprocess/model.ts';
export { occurrencesOfWord, type Word, wordsIn } from './preprocess/words.ts';
export { chooseStudio, findStudios, type StudioInstallation } from './project/delphi/installations.ts';
export { rememberedAnsiCodePage, rememberedStudioRegistry } from './project/delphi/registry.ts';
export { type Environment, setVariable, variableIn } from './project/environment.ts';
export { ignoredOrExcluded } from './project/ignored.ts';
export { splitArguments } from './project/lazarus/arguments.ts';
export { findWorkspaceRoot } from './project/load.ts';
export type { Member, Origin, Projects } from './project/model.ts';
export { foldersUpFrom, isInside, stemOf } from './project/paths.ts';
export { PROJECT_EXTENSIONS } from './project/project-files.ts';
export type { DelphiRecipe, FpcPackage, FpcRecipe, FpcStep, Recipe } from './project/recipe.ts';
export { OUTSIDE_ROOTS } from './source/confined-disk.ts';
export { decode, decodeAs, encodeAs, encodingNamed, isUnmarkedUtf8, looksBinary, NOT_TEXT } from './source/decode.ts';
export { doubtText, likelierCodePage } from './source/doubt.ts';
export {
  beatsUtf8,
  DEFAULT_ENCODING,
  declaredEncoding,
  type Encoding,
  encodingBeside,
  isReadInCodePage,
  isWide,
} from './source/encoding.ts';
export { hashOfBytes } from './source/files.ts';
export type { Overlay } from './source/overlay.ts';
export { realPathOf } from './source/real-path.ts';
export { isReservedWord } from './syntax/tokens.ts';
export { type FormFile, isFormFile } from './workspace/forms.ts';
export type { Index, Location, Use } from './workspace/index-view.ts';
export * from './workspace/probing.ts';
export type { Progress } from './workspace/work.ts';
export { type CallOptions, Workspace, type WorkspaceSettings } from './workspace/workspace.ts';
