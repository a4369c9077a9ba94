// Makes a new form, frame or data module: its form file, its unit, and its entries in a project.
import path from 'node:path';
import { sameName } from '../../base/collections.ts';
import { isFormFile, isKind } from '../../base/file-kinds.ts';
import { refused } from '../../edit/change.ts';
import type { EditSequence } from '../../edit/sequence.ts';
import { isFreePascal, unitFor } from '../../edit/text/open.ts';
import {
  foldName,
  type Index,
  type IndexedUnit,
  literalText,
  type Project,
  typeOfSymbol,
} from '../../indexer/index.ts';
import { type FormFormat, formatOf } from '../../query/forms/layout.ts';
import { lastMention, loaderOf } from '../../query/forms/loader.ts';
import { asClass, classKeysOf } from '../../query/forms/published.ts';
import { displayPath } from '../../query/targets/files.ts';
import { resolveTarget } from '../../query/targets/resolve.ts';
import { createFile, pathFor, projectFor } from '../project/create.ts';
import { symbolText } from '../wording.ts';
import { autoCreated } from './auto-create.ts';
import { checkName } from './names.ts';
import {
  BASE_CLASSES,
  type Blueprint,
  FORM_KINDS,
  type FormKind,
  formFileText,
  unitText,
  usualUnits,
} from './templates.ts';
import { spelledLike } from './units.ts';

export interface NewForm {
  kind: FormKind;
  file: string;
  symbol: string | undefined;
  ancestor: string | undefined;
  project: string | undefined;
}

interface Ancestor {
  name: string;
  unit?: IndexedUnit;
  /** Of its form file, if it has one. */
  format?: FormFormat | undefined;
}

const SUFFIXES: Record<FormKind, string> = { form: 'Form', frame: 'Frame', datamodule: 'Module' };

async function ancestorOf(index: Index, { kind, ancestor = BASE_CLASSES[kind] }: NewForm): Promise<Ancestor> {
  if (sameName(ancestor, BASE_CLASSES[kind])) return { name: BASE_CLASSES[kind] };
  const isBase = FORM_KINDS.some((other) => sameName(ancestor, BASE_CLASSES[other]));
  const [target] = isBase ? [] : await resolveTarget(index, { symbol: ancestor, kind: 'class' });
  const type = target?.symbol.kind === 'type' ? asClass(typeOfSymbol(target.symbol)) : undefined;
  const bases = type ? classKeysOf(type) : [];
  if (!target || !type || !bases.some((key) => key === `t${kind}` || key === `tcustom${kind}`))
    throw refused(
      'wrong-kind',
      `${ancestor} does not descend from ${BASE_CLASSES[kind]}, so it is no ancestor for a ${kind}.`,
    );
  const root = loaderOf(index).load(type)?.root;
  return { name: target.symbol.name.text, unit: target.unit, format: root && formatOf(lastMention(root).file) };
}

/** A data module has a .dfm in FireMonkey too. */
function usualFormat(kind: FormKind, model: IndexedUnit | undefined, units: readonly IndexedUnit[]): FormFormat {
  if (isFreePascal(model)) return 'lfm';
  const count = (scope: RegExp): number => units.filter(({ uses }) => uses.some(({ name }) => scope.test(name))).length;
  return kind !== 'datamodule' && count(/^fmx\./i) > count(/^(vcl\.)?forms$/i) ? 'fmx' : 'dfm';
}

/** The form's name is its class's without the T, and must differ from those of the units beside it in a `uses` clause. */
function namesOf(
  { kind, symbol }: NewForm,
  unit: string,
  others: readonly string[],
): { name: string; className: string } {
  const written = symbol?.trim() ?? unit.split('.').at(-1) ?? '';
  const isClass = symbol !== undefined && (/^T[^a-z]/.test(written) || /^T(frm|fra|dm|dlg|form|frame)/.test(written));
  const bare = isClass ? written.slice(1) : written;
  const isTaken = [unit, ...others].some((one) => sameName(bare, one.split('.')[0] ?? ''));
  const name = isTaken || !symbol ? bare + SUFFIXES[kind] : bare;
  return { name, className: isClass ? written : `T${symbol ? written : name}` };
}

async function checkNamesAreFree(
  index: Index,
  units: readonly IndexedUnit[],
  { name, className }: Blueprint,
): Promise<void> {
  const [declaring] = await index.semantics.unitsDeclaringName(foldName(className), units);
  if (declaring && index.semantics.moduleOf(declaring.interface).declares(foldName(className)))
    throw refused('name-collision', `${displayPath(index, declaring.file)} declares ${className} already.`);
  const forms = index.forms.spelling(foldName(name), (unit) => units.includes(unit));
  const namesake = forms.find((form) => loaderOf(index).rootOf(form)?.name?.key === foldName(name));
  if (namesake)
    throw refused('name-collision', `The form of ${displayPath(index, namesake.file)} is called ${name} already.`);
  const key = foldName(name);
  const programs = index.units.spelling([key], 'names', units).filter(({ kind }) => kind === 'program');
  const seen = programs.flatMap(({ implementation }) => index.semantics.moduleOf(implementation).visibleModules());
  const [hidden] = seen.flatMap((module) => module.named(key));
  if (hidden)
    throw refused(
      'name-collision',
      `The form's variable would clash with ${symbolText(index, hidden)}. Pass another symbol.`,
    );
}

function unitPathOf(index: Index, written: string): string {
  const file = pathFor(index, written.trim());
  if (isFormFile(file)) return `${file.slice(0, -path.extname(file).length)}.pas`;
  if (!isKind(file, 'unit'))
    throw refused('bad-argument', `${written} is no file for a unit. Pass one that ends in .pas.`);
  return file;
}

function ownUnitsOf(index: Index, project: Project | undefined, file: string): IndexedUnit[] {
  const isNear = (unit: IndexedUnit): boolean =>
    project ? unit.projects.includes(project) : path.dirname(unit.file) === path.dirname(file);
  return index.units.all.filter((unit) => unit.origin === 'own' && isNear(unit));
}

/** Gives the form file. Throws QueryError. */
export async function createForm(sequence: EditSequence, request: NewForm): Promise<string> {
  const index = await sequence.index();
  const { kind } = request;
  const file = unitPathOf(index, request.file);
  const project = projectFor(index, file, request.project);
  const units = ownUnitsOf(index, project, file);
  const model = index.units.of(project?.roots[0]?.file ?? '')[0] ?? unitFor(index, file);
  const ancestor = await ancestorOf(index, request);
  const asked = isFormFile(request.file.trim()) ? formatOf(request.file.trim()) : undefined;
  const { dir, name: unit } = path.parse(file);
  const unitNames = units.flatMap((one) => [one.name, ...one.uses.map((use) => use.name)]);
  const blueprint: Blueprint = {
    ...namesOf(request, unit, unitNames),
    kind,
    unit,
    format:
      ancestor.format ?? asked ?? usualFormat(kind, model, ancestor.unit?.origin === 'own' ? [ancestor.unit] : units),
    ancestor: ancestor.name,
    isInherited: ancestor.format !== undefined,
    delphiVersion: isFreePascal(model)
      ? undefined
      : (model?.implementation.compiler.version ?? Number.POSITIVE_INFINITY),
  };
  const { name, className, format } = blueprint;
  for (const one of [className, name]) checkName(one, model);
  const formFile = path.join(dir, `${unit}.${format}`);
  const [present] = [file, formFile].flatMap((one) => index.files.findFile(dir, path.basename(one)) ?? []);
  if (present)
    throw refused('name-collision', `${displayPath(index, present)} already exists. To change it, leave create out.`);
  await checkNamesAreFree(index, units, blueprint);

  const wanted = [...usualUnits(blueprint), ...(ancestor.unit ? [ancestor.unit.name] : [])];
  const text = unitText(blueprint, [...new Set(wanted.map((one) => spelledLike(index, units, one)))]);
  const form = formFileText(blueprint, literalText({ kind: 'string', text: name }, format === 'lfm'));
  await sequence.add((now) => {
    const ofUnit = createFile(now, { file, text, project: request.project, form: { name, kind, format } });
    const ofForm = createFile(now, { file: formFile, text: form, project: undefined });
    return { files: [...ofForm.files, ...ofUnit.files], notes: ofUnit.notes };
  });
  if (project && kind !== 'frame') await sequence.add((now) => autoCreated(now, project, blueprint));
  return formFile;
}
