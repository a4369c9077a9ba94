// Finds the place for a new member among the visibility sections of a type, outside any conditional in it.
import { bisect } from '../../base/collections.ts';
import { refused } from '../../edit/change.ts';
import { insertion, type TextEdit } from '../../edit/workspace-edit.ts';
import { isCode, type StructType } from '../../indexer/index.ts';
import { indented, type UnitCode } from '../text/code.ts';
import { DESIGNER_REMARK } from '../text/extent.ts';
import { MEMBER_WORDS, type NewMembers } from './new-members.ts';

export const VISIBILITIES = [
  'strict private',
  'private',
  'strict protected',
  'protected',
  'public',
  'published',
] as const;

interface Section {
  /** Empty before the first visibility word; undefined where it depends on a condition or on an include. */
  visibility: string | undefined;
  /** Its first token, and the first that is not part of it. */
  first: number;
  end: number;
}

export const rankOf = (visibility: string | undefined): number =>
  (VISIBILITIES as readonly unknown[]).indexOf(visibility);

export class TypeText {
  readonly sections: Section[] = [];
  private readonly members: { first: number; last: number; isField: boolean }[];
  /** Its `end`, or the `case` of a variant part; the `;` of `class(TBase);`. */
  private readonly closing: number;

  constructor(
    private readonly code: UnitCode,
    { body }: StructType,
    private readonly name: number,
    last: number,
  ) {
    this.members = body.memberSpans.flatMap((member) => {
      const range = code.rangeOf(member);
      return range ? { ...range, isField: member.isInstanceField } : [];
    });
    const ending = code.previous(last + 1, ({ key }, place) => place === name || key === 'end');
    const isOwn = (place: number): boolean => !this.memberAt(place);
    const { branch } = code.at(last);
    const variants = code.next(
      name,
      (token, place) => token.key === 'case' && isOwn(place) && body.hasVariantPart,
      last,
    );
    this.closing = Math.min(variants, ending === name ? last : ending);
    let open: Section = { visibility: '', first: name, end: this.closing };
    this.sections.push(open);
    for (let place = name + 1; place < this.closing; place++) {
      const token = code.at(place);
      // Code for old compilers has `strict` under a condition of its own.
      const word = token.key === 'strict' ? code.next(place + 1, isCode) : place;
      const visibility = word > place ? `strict ${code.at(word).key}` : token.key;
      if (!isOwn(place) || (token.kind !== 'include' && rankOf(visibility) < 0 && visibility !== 'automated')) continue;
      open.end = place;
      const isCertain = token.branch === branch && token.kind !== 'include';
      open = { visibility: isCertain ? visibility : undefined, first: place, end: this.closing };
      this.sections.push(open);
      place = word;
    }
  }

  /** As in `class(TBase);`. */
  get lacksEnd(): boolean {
    return this.code.at(this.closing).key === ';';
  }

  has(visibility: string): boolean {
    return this.sections.some((section) => section.visibility === visibility);
  }

  private memberAt(place: number): TypeText['members'][number] | undefined {
    const member = this.members[bisect(this.members, ({ last }) => place <= last)];
    return member && member.first <= place ? member : undefined;
  }

  private indentOf(place: number | undefined): string | undefined {
    const start = place === undefined ? undefined : this.code.at(place).start;
    return start !== undefined && this.code.source.startsLine(start) ? this.code.source.indentAt(start) : undefined;
  }

  /** Where the plain fields of a section end, in any branch. */
  private fieldsEnd({ first, end }: Section): number {
    const { code } = this;
    const keyword = code.next(first, ({ key }) => /^(class|record|object)$/.test(key), end);
    const isHeading = (place: number): boolean => first === this.name && place <= keyword;
    return code.next(
      first,
      ({ key }, place) =>
        this.memberAt(place) ? !this.memberAt(place)?.isField : MEMBER_WORDS.has(key) && !isHeading(place),
      end,
    );
  }

  /** The token to insert lines below, so that they come before `end` in every branch. */
  private lastBefore(end: number, { first }: Section): number {
    const { code } = this;
    const place = code.lastIn(code.at(this.closing).branch, end);
    if (place < first)
      throw refused(
        'uncertain-text',
        `Conditional directives cut through ${code.at(this.name).text}'s declaration. Use old and new.`,
      );
    // The designer's `{ Private declarations }` stays at the top.
    const isEmpty = !this.members.some((member) => first <= member.first && member.first <= place);
    const isRemark = DESIGNER_REMARK.test(code.at(place + 1).text);
    return isEmpty && isRemark ? place + 1 : place;
  }

  /** The last member of a record may lack its `;`. */
  private terminators(after: number): TextEdit[] {
    const member = this.code.previous(after + 1, isCode);
    const { key, end } = this.code.at(member);
    return key !== ';' && this.memberAt(member) ? [insertion(end, ';')] : [];
  }

  /** `visibility` is empty for the part before any visibility word. */
  splicesAdding({ text, startsWithField }: NewMembers, visibility: string): TextEdit[] {
    const { code, sections } = this;
    const typeIndent = code.source.indentAt(code.at(this.name).start);
    const sectionIndent = this.indentOf(sections[1]?.first) ?? typeIndent;
    const lines = indented(text, this.indentOf(this.members[0]?.first) ?? sectionIndent + code.step);
    const headed = visibility ? `${sectionIndent}${visibility}\n${lines}` : lines;
    if (this.lacksEnd) return [insertion(code.at(this.closing).start, `\n${headed}\n${typeIndent}end`)];

    const own = sections.findLast((section) => section.visibility === visibility);
    // A new section keeps the usual order, which puts fields above the properties that name them.
    const higher = sections.findIndex((section) => rankOf(section.visibility) > rankOf(visibility));
    const section = own ?? (sections.at(higher < 0 ? -1 : higher - 1) as Section);
    const after = this.lastBefore(
      own && startsWithField ? this.fieldsEnd(own) : section.end,
      own ?? (sections[0] as Section),
    );
    return [...this.terminators(after), code.linesAfter(after, own ? lines : headed)];
  }
}
