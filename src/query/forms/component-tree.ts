// The components of one form, merged with its ancestors and frames, each with its events and links.

import { FileRefused, QueryError } from '../../base/errors.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import type { Location } from '../../base/location.ts';
import { causeText } from '../../base/messages/causes.ts';
import { diagnosticText } from '../../base/messages/diagnostics.ts';
import {
  type FormFile,
  type FormName,
  type FormProperty,
  type FormValue,
  type Index,
  type PascalSymbol,
  type StructType,
  typeOfSymbol,
} from '../../indexer/index.ts';
import { displayPath, resolveFormFile, resolveUnitFile } from '../targets/files.ts';
import { resolveTarget } from '../targets/resolve.ts';
import { type Component, type LoadedForm, lastMention, loaderOf } from './loader.ts';
import type { FormBinding, FormProblem } from './model.ts';
import { asClass, classesOf } from './published.ts';
import { boundForm, unlinked } from './queries.ts';

export interface ComponentNode extends Location {
  name: string | undefined;
  className: string;
  /** Events and links. `file` is the form that sets the value. */
  wires: { property: string; value: string; file: string }[];
  children: ComponentNode[];
}

export interface ComponentTree {
  className: string;
  root: ComponentNode;
  /** The last one loaded comes first. */
  files: { file: string; binary: boolean; ignoredFrom: number | undefined }[];
  problems: FormProblem[];
  /** Why components may be missing. */
  gaps: string[];
  /** Handlers and links that were neither found nor shown to be wrong. */
  unverified: string[];
}

function identifiersIn(value: FormValue): FormName[][] {
  if (value.kind === 'identifier') return [value.path];
  if (value.kind === 'list') return value.values.flatMap(identifiersIn);
  return value.kind === 'collection' ? value.items.flat().flatMap((property) => identifiersIn(property.value)) : [];
}

function describe(index: Index, { root, files }: LoadedForm): ComponentTree {
  const bound = [...files].map((form) => boundForm(index, form));
  const problems = bound.flatMap((one) => one.problems);
  const wiring = bound.flatMap(({ bindings }) => bindings.filter(({ as }) => as === 'handler' || as === 'link'));
  const byName = new Map<FormName, FormBinding>(wiring.map((binding) => [binding.name, binding]));
  const gaps = new Set<string>();
  const unverified = new Set<string>();

  const wiresOf = (file: string, { value }: FormProperty): ComponentNode['wires'] =>
    identifiersIn(value).flatMap((names) => {
      const binding = byName.get(names.at(-1) as FormName);
      if (!binding?.property) return [];
      const text = names.map((name) => name.text).join('.');
      const isExplained = problems.some((problem) => problem.file === file && problem.line === binding.line);
      if (!binding.target && !isExplained && binding.name.key !== 'owner') unverified.add(text);
      return { property: binding.property, value: text, file };
    });
  const nodeOf = (component: Component): ComponentNode => {
    const { file, object } = lastMention(component);
    const { line, column } = object.name ?? object.className;
    if (component.gap && (object.keyword !== 'inherited' || !component.parent)) gaps.add(causeText(component.gap));
    const wires = [...component.settings.values()].flatMap((setting) => wiresOf(setting.file, setting.property));
    const children = component.children.map(nodeOf);
    return { file, line, column, name: object.name?.text, className: object.className.text, wires, children };
  };

  const node = nodeOf(root);
  const readable = [...new Set([node.file, ...[...files].map(({ file }) => file)])].flatMap((file) => {
    const tree = loaderOf(index).read(file);
    return tree instanceof FileRefused ? [] : { file, binary: tree.binary, ignoredFrom: tree.ignoredFrom };
  });
  const className = root.type?.symbol?.name.text ?? node.className;
  return { className, root: node, files: readable, problems, gaps: [...gaps], unverified: [...unverified] };
}

function refusal(index: Index, form: FormFile): QueryError {
  const [problem] = boundForm(index, form).problems;
  const reason = problem ? diagnosticText(problem) : `${form.unit.name} does not declare its class`;
  return new QueryError('malformed-file', `${displayPath(index, form.file)} cannot be used: ${reason}.`);
}

function treeOfFile(index: Index, form: FormFile): ComponentTree {
  const loaded = loaderOf(index).loadFile(form);
  if (!loaded) throw refusal(index, form);
  return describe(index, loaded);
}

function formOfUnit(index: Index, file: string): FormFile {
  const units = index.units.of(file);
  const [form] = units.flatMap((unit) => index.forms.of(unit));
  if (form) return form;
  const [beside] = units.flatMap((unit) => index.forms.beside(unit));
  throw beside
    ? unlinked(index, beside)
    : new QueryError('not-found', `${displayPath(index, file)} has no form file beside it.`);
}

function formOfFile(index: Index, written: string): FormFile {
  if (!isFormFile(written)) return formOfUnit(index, resolveUnitFile(index, written));
  const file = resolveFormFile(index, written);
  const form = index.forms.linking(file);
  if (!form) throw unlinked(index, file);
  return form;
}

/** A class, the class of a variable, or that of a member. */
function classOfSymbol(symbol: PascalSymbol): StructType | undefined {
  if (symbol.kind === 'type' || symbol.kind === 'variable') return asClass(typeOfSymbol(symbol));
  return 'owner' in symbol ? asClass(symbol.owner) : undefined;
}

function treeOfClass(index: Index, type: StructType): ComponentTree {
  const loader = loaderOf(index);
  const damaged = loader.formsBeside(type).find((form) => !loader.rootOf(form));
  if (damaged) throw refusal(index, damaged);
  const loaded = loader.load(type);
  if (loaded) return describe(index, loaded);
  const own = classesOf(type).flatMap(({ body }) => index.semantics.instancesOf(body.module).slice(0, 1));
  const [unit] = own.filter((one) => index.forms.beside(one).length > 0);
  const form = unit && formOfUnit(index, unit.file);
  if (form && !loader.classOf(form)) throw refusal(index, form);
  throw new QueryError('not-found', `Neither ${type.symbol?.name.text} nor an ancestor has a form file.`);
}

/** Throws QueryError where there is no form, or it cannot be read. */
export async function componentTree(
  index: Index,
  { file, symbol }: { file?: string; symbol?: string },
): Promise<ComponentTree> {
  if (symbol === undefined || isFormFile(symbol)) {
    const written = symbol ?? file;
    if (written === undefined) throw new QueryError('bad-argument', 'Pass file or symbol.');
    return treeOfFile(index, formOfFile(index, written));
  }
  const unitFile = file !== undefined && isFormFile(file) ? formOfFile(index, file).unit.file : file;
  const [target] = await resolveTarget(index, { symbol, file: unitFile });
  if (target?.symbol.kind === 'unit') return treeOfFile(index, formOfUnit(index, target.unit.file));
  const type = target && classOfSymbol(target.symbol);
  if (!type) throw new QueryError('wrong-kind', `${symbol} is no class. Pass a form's class, its unit or its file.`);
  return treeOfClass(index, type);
}

function findComponent(node: ComponentNode, [key, ...rest]: readonly string[]): ComponentNode | undefined {
  if (key === undefined) return node;
  for (const child of node.children) {
    const found = findComponent(child, child.name?.toLowerCase() === key ? rest : [key, ...rest]);
    if (found) return found;
  }
  return undefined;
}

/** The component with this dotted name, or the root. Throws QueryError. */
export function componentNamed({ className, root }: ComponentTree, name: string | undefined): ComponentNode {
  const found = findComponent(root, name?.toLowerCase().split('.') ?? []);
  if (found) return found;
  throw new QueryError('not-found', `${className} has no component ${name}. Leave component out to list them.`);
}
