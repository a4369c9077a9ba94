// Builds the components of a class as the form loader would: its ancestors' forms first, and each frame's own form.

import { cached, groupBy, remembered } from '../../base/collections.ts';
import { FileRefused } from '../../base/errors.ts';
import { because, type Cause } from '../../base/messages/causes.ts';
import {
  type DeclaredSymbol,
  type Form,
  type FormFile,
  type FormObject,
  type FormProperty,
  type Index,
  type IndexedUnit,
  type Module,
  type StructType,
  type TypeSymbol,
  typeOfSymbol,
} from '../../indexer/index.ts';
import { idOfType, isOrDerivesFrom, typesNaming } from '../navigate/hierarchy.ts';
import {
  asClass,
  classesDeclaredIn,
  classesOf,
  classNamed,
  isPublished,
  keyOf,
  lostAncestry,
  publishedMember,
  typeOfField,
} from './published.ts';

/** A limit, as nested frames multiply the components. */
const MAX_COMPONENTS = 100_000;

export interface Component {
  /** Its object in each form file that mentions it, in the order of loading. */
  mentions: [Mention, ...Mention[]];
  type: StructType | undefined;
  field: DeclaredSymbol | undefined;
  parent: Component | undefined;
  /** The root or frame that has the component's field, and whose name qualifies it. */
  owner: Component | undefined;
  children: Component[];
  /** By folded name. */
  owned: Map<string, Component>;
  /** The value that each property ends up with, by its folded path. */
  settings: Map<string, Setting>;
  /** For a root or a frame: why it may own more components than are known. */
  gap: Cause | undefined;
}

export interface Setting {
  file: string;
  property: FormProperty;
}

export interface Mention {
  file: string;
  object: FormObject;
}

export interface LoadedForm {
  root: Component;
  /** Each form file that went into it, or should have. */
  files: Set<FormFile>;
  /** The files of the units whose forms were looked for. */
  unitFiles: Set<string>;
  /** The component behind each object of the root's own form files. */
  components: Map<FormObject, Component>;
}

interface Loading extends Omit<LoadedForm, 'root'> {
  /** The classes being loaded, outermost first. */
  stack: StructType[];
  count: number;
}

export function lastMention({ mentions }: Component): Mention {
  return mentions.at(-1) ?? mentions[0];
}

/** `Frame.Child` for a frame's component; a nameless one goes by its class. */
export function pathOf(component: Component): string {
  const { name, className } = lastMention(component).object;
  const own = (name ?? className).text;
  return component.owner?.owner ? `${pathOf(component.owner)}.${own}` : own;
}

export function componentsBelow(component: Component, into: Component[] = []): Component[] {
  into.push(component);
  for (const child of component.children) componentsBelow(child, into);
  return into;
}

function newComponent(mention: Mention, type?: StructType, parent?: Component, owner?: Component): Component {
  const [children, owned, settings] = [[], new Map(), new Map()];
  return { mentions: [mention], type, field: undefined, parent, owner, children, owned, settings, gap: undefined };
}

const loaders = new WeakMap<Index, Loader>();

/** One loader for each query, since the types that it holds are valid for only one. */
export function loaderOf(index: Index): Loader {
  return remembered(loaders, index, () => new Loader(index));
}

export class Loader {
  private readonly trees = new Map<string, Form | FileRefused>();
  private readonly loaded = new Map<StructType | FormFile, LoadedForm | undefined>();
  private readonly fieldsByClass = new Map<StructType, Map<string, DeclaredSymbol[]>>();
  private readonly descendants = new Map<StructType, StructType[]>();

  constructor(readonly index: Index) {}

  read(file: string): Form | FileRefused {
    return cached(this.trees, file, () => this.index.forms.read(file));
  }

  rootOf({ file }: FormFile): FormObject | undefined {
    const tree = this.read(file);
    return tree instanceof FileRefused ? undefined : tree.root;
  }

  /** The class of its unit that a form file is for. */
  classOf(form: FormFile): StructType | undefined {
    const key = this.rootOf(form)?.className.key;
    // A view's class is the form's, with the device's name after an underscore.
    const fits = (type: StructType): boolean =>
      keyOf(type) === key || (form.isView && key?.startsWith(`${keyOf(type)}_`) === true);
    // The implementation is seldom needed, and takes longer to declare.
    const classIn = (section: IndexedUnit['interface']): StructType | undefined =>
      classesDeclaredIn(this.index.semantics.moduleOf(section)).find(fits);
    return classIn(form.unit.interface) ?? classIn(form.unit.implementation);
  }

  /** The form files that the unit of a class links, for whichever of its classes. */
  formsBeside({ body }: StructType): FormFile[] {
    if (body.module.facts.partial) return [];
    const [unit] = this.index.semantics.instancesOf(body.module);
    return unit ? this.index.forms.of(unit) : [];
  }

  /** Undefined for a class that has no readable form, and no ancestor with one. */
  load(type: StructType): LoadedForm | undefined {
    return cached(this.loaded, type, () => this.loadRoot(type));
  }

  /** Loads the file on top of the forms that it inherits. Undefined if it is damaged, or matches no class. */
  loadFile(form: FormFile): LoadedForm | undefined {
    return cached(this.loaded, form, () => {
      const type = this.classOf(form);
      return type && this.loadRoot(type, form);
    });
  }

  /** For a form whose class is not indexed: only what the file itself says, with no types. */
  loadAlone(form: FormFile): LoadedForm | undefined {
    const object = this.rootOf(form);
    if (!object) return undefined;
    const loading: Loading = {
      files: new Set([form]),
      unitFiles: new Set(),
      components: new Map(),
      stack: [],
      count: 0,
    };
    const root = newComponent({ file: form.file, object });
    this.apply(object, root, { form, root, lookup: root, loading });
    return { ...loading, root };
  }

  /** The own classes that derive from it, however far and through whatever aliases. The nearest come first. */
  descendantsOf(type: StructType): StructType[] {
    return cached(this.descendants, type, () => {
      const line = new Map(type.symbol && [[type.symbol.id, type.symbol]]);
      for (const base of line.values()) {
        for (const other of typesNaming(base.name.key, this.sectionsNaming(base)))
          if (!line.has(other.id) && isOrDerivesFrom(typeOfSymbol(other), idOfType(type))) line.set(other.id, other);
      }
      return [...line.values()].slice(1).flatMap(({ struct }) => asClass(struct) ?? []);
    });
  }

  /** The own sections that may name it as an ancestor. They are parsed on this thread, as binding a form cannot wait. */
  private sectionsNaming({ module, name: { key } }: TypeSymbol): Module[] {
    const { units, semantics } = this.index;
    const file = semantics.instancesOf(module)[0]?.file ?? '';
    const near = [...units.of(file), ...units.usersOf(file)].filter(({ origin }) => origin === 'own');
    return semantics
      .mayBeBasedOn(key, units.spelling([key], 'names', near))
      .map((section) => semantics.moduleOf(section));
  }

  private loadRoot(type: StructType, last?: FormFile): LoadedForm | undefined {
    const loading: Loading = { files: new Set(), unitFiles: new Set(), components: new Map(), stack: [type], count: 0 };
    const { layers, gap } = this.layersOf(type, loading, last);
    const [first] = layers;
    if (!first) return undefined;
    const root = newComponent({ file: first.form.file, object: first.object }, type);
    root.gap = gap;
    for (const { form, object } of layers) this.apply(object, root, { form, root, lookup: root, loading });
    return { root, files: loading.files, unitFiles: loading.unitFiles, components: loading.components };
  }

  /** The forms of a class and its ancestors, the farthest first. */
  private layersOf(type: StructType, loading: Loading, last?: FormFile): { layers: Layer[]; gap: Cause | undefined } {
    const layers: Layer[] = [];
    let gap = lostAncestry(type);
    for (const step of classesOf(type).reverse()) {
      for (const { file } of this.index.semantics.instancesOf(step.body.module)) loading.unitFiles.add(file);
      const beside = last && step === type ? this.index.forms.of(last.unit) : this.formsBeside(step);
      for (const form of beside.filter((one) => !one.isView || (one === last && step === type))) {
        const object = this.rootOf(form);
        if (!object) gap ??= because('form-unreadable', form.unit.name);
        else if (form.isView || object.className.key === keyOf(step)) layers.push({ form, object });
        else continue;
        loading.files.add(form);
      }
    }
    return { layers, gap };
  }

  private apply(object: FormObject, component: Component, place: Place): void {
    const { form, loading } = place;
    if (!component.mentions.some((one) => one.object === object)) component.mentions.push({ file: form.file, object });
    if (!place.root.parent) loading.components.set(object, component);
    for (const property of object.properties) {
      component.settings.set(property.path.map(({ key }) => key).join('.'), { file: form.file, property });
    }
    const isFrame = component.mentions.some((one) => one.object.keyword === 'inline');
    const inner = isFrame ? { ...place, lookup: component } : place;
    for (const child of object.children) {
      const existing = child.keyword === 'object' ? undefined : this.existing(child, inner);
      const made = existing ?? this.create(child, component, inner);
      if (child.position !== undefined && made.parent === component) {
        component.children.splice(component.children.indexOf(made), 1);
        component.children.splice(child.position, 0, made);
      }
      this.apply(child, made, inner);
    }
  }

  private existing({ name, keyword }: FormObject, { lookup, root }: Place): Component | undefined {
    if (!name) return undefined;
    // What an ancestor put on a frame belongs to the root.
    return lookup.owned.get(name.key) ?? (keyword === 'inherited' ? root.owned.get(name.key) : undefined);
  }

  private create(object: FormObject, parent: Component, place: Place): Component {
    const { form, root, lookup, loading } = place;
    const owner = object.keyword === 'inherited' ? lookup : root;
    const field = object.name && owner.type && publishedMember(owner.type, object.name.key, 'field');
    const type = root.type && this.classOfObject(object, field, place);
    const component = newComponent({ file: form.file, object }, type, parent, owner);
    component.field = field;
    parent.children.push(component);
    if (object.name) owner.owned.set(object.name.key, component);
    loading.count++;
    if (object.keyword === 'inline') this.loadFrame(component, loading);
    else if (object.keyword === 'inherited') component.gap = because('ancestor-form-unknown');
    return component;
  }

  private loadFrame(frame: Component, loading: Loading): void {
    const { type } = frame;
    const [own] = frame.mentions;
    if (!type || loading.stack.includes(type) || loading.count > MAX_COMPONENTS) {
      frame.gap = because(type ? 'too-many-frames' : 'no-source', own.object.className.text);
      return;
    }
    const { layers, gap } = this.layersOf(type, loading);
    // Without a form it is no frame, but a control that makes its own parts.
    frame.gap = gap ?? (layers.length === 0 ? because('no-form-file', own.object.className.text) : undefined);
    loading.stack.push(type);
    for (const { form, object } of layers) this.apply(object, frame, { form, root: frame, lookup: frame, loading });
    loading.stack.pop();
    frame.mentions.push(frame.mentions.shift() as Mention);
  }

  /** The published fields by the folded name of their class, nearest first. */
  private fieldsByClassIn(type: StructType): Map<string, DeclaredSymbol[]> {
    return cached(this.fieldsByClass, type, () => {
      const members = classesOf(type).flatMap(({ body }) => body.members);
      return groupBy(members.filter(isPublished), (member) => keyOf(typeOfField(member)) ?? '');
    });
  }

  /** The loader takes a class from the types of the published fields, and only then from the registered ones. */
  private classOfObject(
    { className: { key } }: FormObject,
    field: DeclaredSymbol | undefined,
    { form, root }: Place,
  ): StructType | undefined {
    const typed =
      keyOf(typeOfField(field)) === key ? field : root.type && this.fieldsByClassIn(root.type).get(key)?.[0];
    return asClass(typeOfField(typed)) ?? classNamed(this.index.semantics.moduleOf(form.unit.implementation), key);
  }
}

interface Layer {
  form: FormFile;
  object: FormObject;
}

interface Place {
  form: FormFile;
  /** The component that the file is being read for. */
  root: Component;
  /** The root, or the innermost frame: it owns the objects that are marked `inherited`. */
  lookup: Component;
  loading: Loading;
}
