// A form while it is being changed: its text, and its components as the loader would make them from that text.
import { groupBy } from '../../base/collections.ts';
import { BEYOND_ASCII } from '../../base/encoding/encoding.ts';
import { refused } from '../../edit/change.ts';
import { factsOf, openText } from '../../edit/text/open.ts';
import { TextFile } from '../../edit/text/text-file.ts';
import { type FileEdit, insertion, type TextEdit } from '../../edit/workspace-edit.ts';
import {
  type Form,
  type FormFile,
  type FormObject,
  type FormProperty,
  type Index,
  isBinaryForm,
  parseFormText,
  type StructType,
} from '../../indexer/index.ts';
import { type FormFormat, formatOf, Layout } from '../../query/forms/layout.ts';
import {
  type Component,
  componentsBelow,
  type LoadedForm,
  Loader,
  lastMention,
  pathOf,
} from '../../query/forms/loader.ts';
import { componentNamed } from '../../query/forms/resolve.ts';
import { FormValues } from '../../query/forms/values.ts';
import { EarlierValues, type History, meaningOf } from './earlier-values.ts';

type Span = Pick<FormObject, 'start' | 'end'>;

const USUAL_STEP = '  ';

class DraftLoader extends Loader {
  constructor(
    index: Index,
    private readonly file: string,
    private readonly form: Form,
  ) {
    super(index);
  }

  override read(file: string): ReturnType<Loader['read']> {
    return file === this.file ? this.form : super.read(file);
  }
}

/** The argument of `find` for a component. Unlike the component itself, it stays valid after a splice. */
export function addressOf(component: Component): string {
  return component.parent ? pathOf(component) : '';
}

export class FormDraft {
  readonly format: FormFormat;
  /** For the answer. */
  readonly notes = new Set<string>();
  private source: TextFile;
  private readonly original: string;
  private readonly isBinary: boolean;
  /** One level of the file's indentation. */
  private readonly step: string;
  private readonly earlier: EarlierValues | undefined;
  /** The values that got an earlier spelling back. */
  private readonly restored: { text: string; encoding: string }[] = [];
  private loaded: Layout | undefined;
  private named: Map<string, Component[]> | undefined;

  /** Throws QueryError. */
  constructor(
    readonly index: Index,
    readonly form: FormFile,
    history: History,
  ) {
    const { file } = form;
    this.format = formatOf(file);
    this.isBinary = isBinaryForm(index.files.bytes(file));
    this.source = this.isBinary
      ? new TextFile(factsOf(index, file, index.files.hashOf(file)), index.forms.text(file))
      : openText(index, file);
    this.original = this.source.text;
    this.earlier = this.isBinary ? undefined : new EarlierValues(index, file, history);
    this.step = /^\s*\S.*[\r\n]+([ \t]+)\S/.exec(this.text)?.[1] ?? USUAL_STEP;
  }

  /** Throws QueryError for a form that has no indexed class. */
  get type(): StructType {
    const { type } = this.root;
    if (type) return type;
    throw refused('no-source', `${this.source.facts.shown} has no indexed class, so only its properties can be set.`);
  }

  get text(): string {
    return this.source.text;
  }

  get layout(): Layout {
    if (this.loaded) return this.loaded;
    const { index, form, text } = this;
    const tree = { root: parseFormText(form.file, text), binary: false };
    const loader = new DraftLoader(index, form.file, tree);
    const loaded = (index.forms.linking(form.file) && loader.loadFile(form)) || (loader.loadAlone(form) as LoadedForm);
    this.loaded = new Layout(
      loaded.root,
      new FormValues((file) => (file === form.file ? text : index.forms.text(file))),
    );
    return this.loaded;
  }

  get root(): Component {
    return this.layout.root;
  }

  get values(): FormValues {
    return this.layout.values;
  }

  /** Undefined if the text is as it was. */
  get edit(): FileEdit | undefined {
    const { edit, text } = this.source;
    if (text === this.original) return undefined;
    if (!this.isBinary) return { ...edit, heldIn: this.encodingRestoredBy(edit) };
    const { length } = this.index.files.bytes(edit.file);
    const newBytes = this.index.forms.binaryWith(edit.file, text);
    return { ...edit, edits: [], patches: [{ start: 0, end: length, newBytes }] };
  }

  /** Undefined if the edit writes other characters beyond ASCII than those that were restored. */
  private encodingRestoredBy({ edits }: FileEdit): string | undefined {
    const lines = this.restored.flatMap(({ text }) => text.split('\n').map((line) => line.trim()));
    const isOld = ({ text }: TextEdit): boolean =>
      !BEYOND_ASCII.test(lines.reduce((rest, line) => rest.replace(line, ''), text));
    return edits.every(isOld) ? this.restored[0]?.encoding : undefined;
  }

  /** For a value that has just been written. It keeps that spelling unless the form had it before, in raw characters. */
  restoreSpelling(address: string, value: string, find: (object: FormObject) => FormProperty | undefined): void {
    if (!this.earlier || !BEYOND_ASCII.test(meaningOf(value))) return;
    const object = this.mention(address);
    const [property, spelling] = [find(object), this.earlier.spellingOf(object, find, value)];
    if (!property || !spelling) return;
    this.restored.push(spelling);
    this.splice([{ start: property.valueStart, end: property.end, text: spelling.text }]);
  }

  /** Throws QueryError. */
  find(address: string): Component {
    const named = componentNamed(this.root, address);
    const { name } = lastMention(named).object;
    const namesakes = (name && named.parent && this.byName.get(name.key)) || [];
    // Some designers wrote a frame's own components out again, as objects. Those hold this form's values.
    const onFrame = named.owner?.parent ? componentsBelow(named.owner) : [];
    const found = namesakes.find((one) => onFrame.includes(one)) ?? named;
    const rivals = namesakes.includes(found) ? namesakes : [found];
    const objects = rivals.flatMap(({ mentions }) => mentions.filter(({ file }) => file === this.form.file));
    if (objects.length <= 1) return found;
    const lines = objects.map(({ object }) => object.className.line).join(' and ');
    throw refused('ambiguous', `${this.source.facts.shown} has ${name?.text} at lines ${lines}. Change it with edit.`);
  }

  /** The components that the root owns. */
  private get byName(): Map<string, Component[]> {
    const { root } = this;
    this.named ??= groupBy(
      componentsBelow(root).filter(({ owner }) => owner === root),
      (one) => lastMention(one).object.name?.key ?? '',
    );
    return this.named;
  }

  /** Its object in this file, if it has one. */
  objectOf({ mentions }: Component): FormObject | undefined {
    return mentions.findLast(({ file }) => file === this.form.file)?.object;
  }

  /** Whether this file makes it, and no ancestor's form or frame. */
  isOwn(component: Component): boolean {
    return component.owner === this.root && (this.objectOf(component)?.keyword ?? 'inherited') !== 'inherited';
  }

  /** Its object in this file. An inherited component gets one, as do its parents. */
  mention(address: string): FormObject {
    for (;;) {
      let component = this.find(address);
      const own = this.objectOf(component);
      if (own) return own;
      while (component.parent && !this.objectOf(component.parent)) component = component.parent;
      const { name, className } = lastMention(component).object;
      if (!name)
        throw refused('wrong-kind', `${address} is on a nameless ${className.text}, which cannot be inherited.`);
      const siblings = component.parent?.children ?? [];
      const before = siblings.slice(0, siblings.indexOf(component));
      this.insertChild(component.parent as Component, before, `inherited ${name.text}: ${className.text}\nend`);
    }
  }

  /** Writes an object below those of the given siblings. The parent must have an object in this file. */
  insertChild(parent: Component, before: readonly Component[], text: string): void {
    const holder = this.objectOf(parent) as FormObject;
    const earlier = new Set(before.map((one) => this.objectOf(one)));
    const last = holder.children.findLast((child) => earlier.has(child)) ?? holder.properties.at(-1);
    this.insert(last?.end ?? holder.headEnd, holder, text);
  }

  /** Adds lines one level inside an object, a property or an item. */
  insert(at: number, holder: Span, text: string): void {
    const indent = this.source.indentAt(holder.start) + this.step;
    this.splice([insertion(at, `\n${indent}${this.indented(text, indent)}`)]);
  }

  /** Replaces text from within the line on which `holder` starts. */
  replace({ start, end }: Span, holder: Span, text: string): void {
    this.splice([{ start, end, text: this.indented(text, this.source.indentAt(holder.start)) }]);
  }

  /** Takes a piece out with the white space before it, which is the reverse of `insert`. */
  remove({ start, end }: Span): void {
    let from = start;
    while (from > 0 && /\s/.test(this.text.charAt(from - 1))) from--;
    this.splice([{ start: from, end, text: '' }]);
  }

  /** A piece as `insert` takes it. */
  textOf({ start, end }: Span): string {
    const indent = this.source.indentAt(start);
    return this.text.slice(start, end).replace(/(?:\r\n|\n|\r)([ \t]*)/g, (_, blanks: string) => {
      const inner = blanks.startsWith(indent) ? blanks.slice(indent.length) : '';
      return `\n${inner.replaceAll(this.step, USUAL_STEP)}`;
    });
  }

  /** Takes out the `inherited` objects of a component and its parents that have come to say nothing. */
  prune(address: string): void {
    for (let component = this.find(address); component.parent; ) {
      const object = this.objectOf(component);
      const isEmpty = object?.properties.length === 0 && object.children.length === 0 && object.position === undefined;
      if (!isEmpty || object.keyword !== 'inherited' || component.mentions.length === 1) return;
      const { parent } = component;
      const next = parent.parent && lastMention(parent).object.name ? pathOf(parent) : '';
      this.remove(object);
      component = this.find(next);
    }
  }

  splice(edits: readonly TextEdit[]): void {
    if (edits.length === 0) return;
    this.source = this.source.spliced(edits);
    this.loaded = undefined;
    this.named = undefined;
  }

  private indented(text: string, indent: string): string {
    return text.replace(/\n((?: {2})*)/g, (_, levels: string) => `\n${indent}${this.step.repeat(levels.length / 2)}`);
  }
}
