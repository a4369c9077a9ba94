// Puts new members into a type's declaration: each in its section, and above the property that names it.

import { groupBy } from '../../base/collections.ts';
import { insertion, type TextEdit } from '../../edit/workspace-edit.ts';
import {
  isInterface,
  type LackedMember,
  lineageOf,
  type StructType,
  type TokenBranch,
  wordsIn,
} from '../../indexer/index.ts';
import { readMembers } from '../members/new-members.ts';
import { rankOf, TypeText } from '../members/type-sections.ts';
import { indented, type UnitCode } from '../text/code.ts';
import { linesAbove } from '../text/copy.ts';
import { underConditions } from '../text/tokens.ts';

export class MemberPlacer {
  private readonly text: TypeText;

  constructor(
    private readonly code: UnitCode,
    private readonly type: StructType,
    private readonly range: { first: number; last: number },
  ) {
    this.text = new TypeText(code, type, range.first, range.last);
  }

  private placeOf({ property }: LackedMember): number | undefined {
    return property && this.code.placeOf(property.span.start);
  }

  /** The one that the member is to be compiled in. */
  branchOf(member: LackedMember): TokenBranch | undefined {
    return this.code.at(this.placeOf(member) ?? this.range.last).branch;
  }

  private linesOf(members: readonly LackedMember[], present = this.code.at(this.range.last).branch): string {
    return members.map((one) => underConditions(one.declaration, this.branchOf(one), present)).join('\n');
  }

  private inSection(members: readonly LackedMember[], visibility: string): TextEdit[] {
    const groups = [members.filter(({ isField }) => isField), members.filter(({ isField }) => !isField)];
    return (this.text.has(visibility) ? groups : [groups.flat()])
      .filter(({ length }) => length > 0)
      .flatMap((group) =>
        this.text.splicesAdding(readMembers(this.linesOf(group), this.code.source.facts.nestedComments), visibility),
      );
  }

  /** A section of their own: above the property's section, or with `isTight` right above the property. */
  private aboveProperty(members: readonly LackedMember[], place: number, isTight: boolean): TextEdit {
    const { code, type } = this;
    const { source } = code;
    const section = this.text.sections.findLast((one) => one.first < place);
    const opensAbove = !isTight && !!section?.visibility;
    let first = opensAbove ? section.first : place;
    while (code.at(first - 1).kind === 'comment' && source.startsLine(code.at(first - 1).start)) first--;
    const indent = source.indentAt(code.at(place).start);
    const ordered = members.toSorted((one, other) => Number(other.isField) - Number(one.isField));
    const lines = indented(this.linesOf(ordered, code.at(first).branch), indent);
    if (isInterface(type)) return linesAbove(code, first, lines);
    const isPublished = lineageOf(type).some(({ symbol }) => symbol?.name.key === 'tpersistent');
    const outer = indent.slice(0, Math.max(0, indent.length - code.step.length));
    const resumed = opensAbove ? '' : `\n${outer}${section?.visibility || (isPublished ? 'published' : 'public')}`;
    return linesAbove(code, first, `${outer}private\n${lines}${resumed}`);
  }

  /** `class(TBase, IFoo);` gets all its sections, and its `end`, at once. */
  private inEmptyType(sections: readonly [string, LackedMember[]][]): TextEdit {
    const { code, range } = this;
    const indent = code.source.indentAt(code.at(range.first).start);
    const texts = sections.map(
      ([word, members]) => `${indent}${word}\n${indented(this.linesOf(members), indent + code.step)}`,
    );
    return insertion(code.at(range.last).start, `\n${texts.join('\n')}\n${indent}end`);
  }

  editsAdding(members: readonly LackedMember[]): TextEdit[] {
    const { text, type } = this;
    const wordFor = ({ visibility }: LackedMember): string =>
      visibility === 'private' && !text.has(visibility) && text.has('strict private') ? 'strict private' : visibility;
    const sections = [...groupBy(members, wordFor)].sort(([first], [second]) => rankOf(first) - rankOf(second));
    if (members.length > 0 && text.lacksEnd) return [this.inEmptyType(sections)];
    const nested = new Set(type.body.members.flatMap(({ kind, name }) => (kind === 'type' ? name.key : [])));
    // Only right above its property is a member sure to see a nested type.
    const isTight = (one: LackedMember): boolean =>
      !!one.property && (isInterface(type) || [...wordsIn(one.declaration, false)].some(({ key }) => nested.has(key)));
    const isFree = (one: LackedMember): boolean => !isTight(one);
    const tight = [...groupBy(members.filter(isTight), (one) => `${this.placeOf(one)}`)];
    return [
      ...sections.flatMap(([word, some]) => this.inOrder(some.filter(isFree), word)),
      ...tight.map(([place, own]) => this.aboveProperty(own, Number(place), true)),
    ];
  }

  /** Into their section, except the accessors that would stand below their property there. */
  private inOrder(members: readonly LackedMember[], visibility: string): TextEdit[] {
    const { code } = this;
    const usual = this.inSection(members, visibility);
    const lowest = Math.max(...usual.map(({ start }) => start));
    const astray = members.filter(
      (one) => lowest > code.at(this.placeOf(one) ?? this.range.last).start && one.property,
    );
    const [first] = astray;
    if (!first) return usual;
    const others = members.filter((one) => !astray.includes(one));
    return [...this.inSection(others, visibility), this.aboveProperty(astray, this.placeOf(first) as number, false)];
  }
}
