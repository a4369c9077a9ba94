// Carries out a list of changes on a form's draft, and gathers what its class must gain and lose.

import path from 'node:path';
import { cached } from '../../base/collections.ts';
import { extensionOf } from '../../base/paths.ts';
import { someOf } from '../../base/words.ts';
import { refused } from '../../edit/change.ts';
import { type DeclaredSymbol, describeType, foldName, isClass, lineageOf } from '../../indexer/index.ts';
import { type Component, componentsBelow, lastMention, pathOf } from '../../query/forms/loader.ts';
import { doubtAboutMember, isPublished, membersNamed, publishedMember } from '../../query/forms/published.ts';
import { formUsesOf } from '../../query/forms/queries.ts';
import { identifiersIn } from '../../query/forms/values.ts';
import { idOfType, isOrDerivesFrom } from '../../query/navigate/hierarchy.ts';
import { parameterShape } from '../members/collisions.ts';
import { placeLines } from '../wording.ts';
import { componentClass } from './classes.ts';
import { ComponentEditor, type Placing } from './components.ts';
import { addressOf, type FormDraft } from './draft.ts';
import { checkHandlerFits, handlerPrefixOf, type NewHandler, newHandler, usualHandlerName } from './handlers.ts';
import { checkComponentName, checkMemberIsFree, checkName } from './names.ts';
import { layoutWarnings, tabOrderWarnings } from './placement.ts';
import { PropertySetter, type Reference } from './properties.ts';

export type FormChange = Placing & { name: string } & (
    | { action: 'add'; className: string }
    | { action: 'set' | 'move' | 'remove' }
  );

export interface ClassChanges {
  /** New members, as they are declared. */
  members: string[];
  /** New handlers that come with their statements. */
  implemented: NewHandler[];
  units: string[];
  removed: DeclaredSymbol[];
  retyped: { field: DeclaredSymbol; className: string }[];
}

const MOST_NAMED = 8;
const BOUNDS = /^(left|top|(client|size\.)?(width|height)|position\.[xy]|align)$/;

export class Designer {
  private readonly setter: PropertySetter;
  private readonly components: ComponentEditor;
  /** By folded name. */
  private readonly added = new Map<string, { name: string; className: string }>();
  private readonly removed = new Map<string, DeclaredSymbol>();
  /** Addresses. */
  private readonly placed = new Set<string>();
  private readonly ordered = new Set<string>();
  /** The statements that were given for events, by the folded names of their handlers. */
  private readonly bodies = new Map<string, { name: string; body: string }>();
  private readonly handlersBefore: ReadonlySet<string>;

  constructor(private readonly draft: FormDraft) {
    this.setter = new PropertySetter(draft);
    this.components = new ComponentEditor(draft, this.setter);
    this.handlersBefore = this.namesInUse();
  }

  /** Throws QueryError. */
  async apply(given: FormChange): Promise<void> {
    const { draft } = this;
    const change = { ...given, events: this.withHandlerNames(given) };
    if (draft.form.isView && change.action !== 'set')
      throw refused('wrong-kind', `A view can only set properties. Make this change in ${draft.form.unit.name}.fmx.`);
    if (change.action === 'add') this.add(change.name, change.className, change);
    else if (change.action === 'set') this.set(addressOf(draft.find(change.name)), change);
    else if (change.action === 'move') await this.move(addressOf(draft.find(change.name)), change);
    else this.remove(addressOf(draft.find(change.name)));
  }

  /** An event's value that ends with `;` is the body of a new handler, and gives way to that one's name. */
  private withHandlerNames({ action, name: component, events = {} }: FormChange): Placing['events'] {
    const named = Object.entries(events).map(([event, body]) => {
      if (typeof body !== 'string' || !body.endsWith(';')) return [event, body];
      const name = usualHandlerName(action === 'add' ? component : handlerPrefixOf(this.draft.find(component)), event);
      if (this.bodies.has(foldName(name))) throw refused('name-collision', `Two events would get a handler ${name}.`);
      this.bodies.set(foldName(name), { name, body });
      return [event, name];
    });
    return Object.fromEntries(named);
  }

  private ownField(key: string): DeclaredSymbol | undefined {
    return this.draft.type.body.named(key).find((member) => member.kind === 'field' && isPublished(member));
  }

  private add(name: string, written: string, placing: Placing): void {
    const { draft } = this;
    const key = foldName(name);
    const made = { name, ...componentClass(draft.index, draft.type, written) };
    const field = this.ownField(key);
    const fits = field?.kind === 'field' && field.typeName?.key === foldName(made.className);
    checkComponentName(draft, made, fits || this.removed.has(key));
    this.added.set(key, made);
    this.components.add(made, placing);
    this.placed.add(name);
  }

  private set(address: string, { properties = {}, events }: Placing): void {
    const { draft } = this;
    const { layout } = draft;
    const before = draft.find(address).children.filter((child) => layoutWarnings(layout, child).length === 0);
    const keys = Object.keys(properties).map(foldName);
    this.setter.setAll(address, properties, events);
    if (keys.includes('taborder')) this.ordered.add(address);
    if (keys.some((key) => BOUNDS.test(key))) for (const one of [address, ...before.map(pathOf)]) this.placed.add(one);
  }

  /** A form that inherits it names it under its old parent, and would put it back there. */
  private async move(address: string, placing: Placing): Promise<void> {
    const { draft } = this;
    const fields = componentsBelow(draft.find(address)).flatMap(({ field }) => field ?? []);
    if (this.components.move(address, placing) && fields[0]) {
      const { uses } = await formUsesOf(draft.index, fields[0]);
      const others = uses.filter(({ as, file }) => as === 'object' && file !== draft.form.file);
      if (others.length > 0)
        throw refused(
          'still-used',
          `Other forms change ${address} on its old parent, and would move it back. Take their values out first:\n${placeLines(draft.index, others)}`,
        );
    }
    this.placed.add(address);
  }

  private remove(address: string): void {
    const { draft } = this;
    for (const component of componentsBelow(draft.find(address)).filter((one) => draft.isOwn(one))) {
      const key = lastMention(component).object.name?.key ?? '';
      const field = this.ownField(key);
      this.added.delete(key);
      if (field) this.removed.set(key, field);
    }
    this.components.remove(address);
  }

  /** The folded names that values start with. */
  private namesInUse(): Set<string> {
    const settings = componentsBelow(this.draft.root).flatMap((component) => [...component.settings.values()]);
    return new Set(settings.flatMap(({ property }) => identifiersIn(property.value)).map(([first]) => first.key));
  }

  private existing(addresses: Iterable<string>): Component[] {
    const all = new Map(componentsBelow(this.draft.root).map((one) => [addressOf(one), one]));
    return [...addresses].flatMap((address) => all.get(address) ?? []);
  }

  private checkLink({ slot, name, address }: Reference): void {
    const { root } = this.draft;
    const target = name
      .split('.')
      .reduce<Component | undefined>((owner, part) => owner?.owned.get(foldName(part)), root);
    const [wanted, given] = [slot.type, target?.type];
    if (!wanted || !given || !isClass(wanted) || lineageOf(given).at(-1)?.kind === 'unknown') return;
    if (isOrDerivesFrom(given, idOfType(wanted))) return;
    const shown = `${address || pathOf(root)}.${slot.symbol?.name.text}`;
    throw refused('wrong-kind', `${shown} takes a ${describeType(wanted)}, and ${name} is a ${describeType(given)}.`);
  }

  private newHandlers(inUse: ReadonlySet<string>): NewHandler[] {
    const { draft } = this;
    const handlers = new Map<string, { handler: NewHandler; event: Reference }>();
    const present = new Set(componentsBelow(draft.root).map(addressOf));
    for (const reference of this.setter.references.filter(({ address }) => present.has(address))) {
      const { name, isEvent } = reference;
      const key = foldName(name);
      const method = membersNamed(draft.type, key, 'routine').find(({ module }) => !module.facts.partial);
      if (!isEvent) this.checkLink(reference);
      else if (method) checkHandlerFits(draft, reference, method);
      // An ancestor without source may have it.
      else if (inUse.has(key) && !(this.handlersBefore.has(key) && doubtAboutMember(draft.type, key))) {
        checkName(name, draft.form.unit);
        checkMemberIsFree(draft, name);
        if (this.added.has(key))
          throw refused('name-collision', `${name} is a component, and cannot be a handler too.`);
        const handler = newHandler(draft, reference);
        const first = cached(handlers, key, () => ({ handler, event: reference }));
        const events = [first.event, reference].map(({ slot }) => slot.steps.at(-1)?.names.at(-1));
        if (parameterShape(first.handler.header) !== parameterShape(handler.header))
          throw refused('wrong-kind', `${name} cannot serve both ${events.join(' and ')}, whose parameters differ.`);
      }
    }
    for (const [key, { name }] of this.bodies)
      if (inUse.has(key) && !handlers.has(key))
        throw refused('name-collision', `${name} exists already. Pass its name, and change its body with edit.`);
    return [...handlers].map(([key, { handler }]) => ({ ...handler, body: this.bodies.get(key)?.body }));
  }

  private noteLeftovers(inUse: ReadonlySet<string>): void {
    const { draft, setter } = this;
    const { type } = draft.root;
    const methods = [...this.handlersBefore].flatMap(
      (key) => (!inUse.has(key) && type && publishedMember(type, key, 'routine')) || [],
    );
    const left = methods.map(({ name }) => name.text);
    if (left.length > 0)
      draft.notes.add(
        `No event in ${path.basename(draft.form.file)} leads to ${someOf(left, MOST_NAMED)} now; the code stays.`,
      );
    const resource = draft.form.unit.files.find((file) => extensionOf(file) === '.lrs');
    if (resource)
      draft.notes.add(`The program loads ${path.basename(resource)}. Make that anew, with lazres or the IDE.`);
    if (setter.unchecked.size > 0)
      draft.notes.add(`Not checked, for lack of source: ${someOf([...setter.unchecked], MOST_NAMED)}.`);
  }

  /** After the last change. Throws QueryError. */
  finish(): ClassChanges & { warnings: string[] } {
    const { layout } = this.draft;
    const inUse = this.namesInUse();
    const handlers = this.newHandlers(inUse);
    this.noteLeftovers(inUse);
    const added = [...this.added].map(([key, made]) => ({ ...made, field: this.ownField(key) }));
    const warnings = [
      ...this.existing(this.placed).flatMap((one, at, all) => layoutWarnings(layout, one, all.slice(0, at))),
      ...this.existing(this.ordered).flatMap((one) => tabOrderWarnings(layout, one)),
    ];
    return {
      members: [
        ...added.flatMap(({ name, className, field }) => (field ? [] : `${name}: ${className};`)),
        ...handlers.flatMap(({ header, body }) => (body ? [] : header)),
      ],
      implemented: handlers.filter(({ body }) => body),
      units: handlers.flatMap(({ units }) => units),
      removed: [...this.removed].flatMap(([key, field]) => (this.added.has(key) ? [] : field)),
      retyped: added.flatMap(({ field, className }) =>
        field?.kind === 'field' && field.typeName?.key !== foldName(className) ? { field, className } : [],
      ),
      warnings: [...new Set(warnings)],
    };
  }
}
