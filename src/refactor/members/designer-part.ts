// Tells which new members a form file refers to. The form loader finds only those in its class's published part.
import {
  type FormObject,
  type FormValue,
  foldName,
  type Index,
  type IndexedUnit,
  tokensOf,
} from '../../indexer/index.ts';
import { nameKeyOf } from './fragments.ts';
import { type NewMembers, readMembers } from './new-members.ts';

/** Folded. */
interface FormNames {
  components: Set<string>;
  /** The names that stand alone as a property's value, as handlers do. */
  values: Set<string>;
}

function addValue(value: FormValue, names: FormNames): void {
  if (value.kind === 'identifier' && value.path.length === 1) names.values.add(value.path[0].key);
  if (value.kind === 'collection') for (const property of value.items.flat()) addValue(property.value, names);
}

/** A frame's components belong to the frame's class, but the handlers that are set on them belong to the form. */
function addObject({ keyword, properties, children }: FormObject, isInFrame: boolean, names: FormNames): void {
  for (const { value } of properties) addValue(value, names);
  const areInFrame = isInFrame || keyword === 'inline';
  for (const child of children) {
    if (child.name && !(areInFrame && child.keyword === 'inherited')) names.components.add(child.name.key);
    addObject(child, areInFrame, names);
  }
}

/** Undefined for a class that has no form. */
export function namesInForms(index: Index, unit: IndexedUnit, classKey: string): FormNames | undefined {
  const roots = index.forms.of(unit).flatMap(({ file }) => {
    const form = index.forms.read(file);
    return 'root' in form && form.root.className.key === classKey ? form.root : [];
  });
  const names: FormNames = { components: new Set(), values: new Set() };
  for (const root of roots) addObject(root, false, names);
  return roots.length > 0 ? names : undefined;
}

/** The fields and then the handlers that the form names, and the other members. Each keeps its comments. */
export function splitByForm(
  members: NewMembers,
  { components, values }: FormNames,
  nestedComments: boolean,
): { named: NewMembers[]; others: NewMembers[] } {
  const texts = { fields: '', handlers: '', others: '' };
  let start = 0;
  for (const { end, fields, header } of members.declarations) {
    const isHandler = header !== undefined && values.has(nameKeyOf(header));
    const group = isHandler ? 'handlers' : fields.some((name) => components.has(foldName(name))) ? 'fields' : 'others';
    const remark = /^[ \t]*(\/\/.*|\{[^$}][^}]*\}[ \t]*$)/my.exec(members.text.slice(end))?.[0] ?? '';
    texts[group] += members.text.slice(start, end + remark.length);
    start = end + remark.length;
  }
  if (texts.fields + texts.handlers === '') return { named: [], others: [members] };
  // Conditional directives would be torn apart.
  if (tokensOf(members.text, nestedComments, ['directive']).length > 0) return { named: [members], others: [] };
  const rest = members.text.slice(start);
  texts[texts.others || /^\s*type\b/i.test(rest) ? 'others' : texts.handlers ? 'handlers' : 'fields'] += rest;
  const read = (text: string): NewMembers[] => (text ? [readMembers(text.replace(/^[ \t]+/, ''), nestedComments)] : []);
  return { named: [texts.fields, texts.handlers].flatMap(read), others: read(texts.others) };
}
