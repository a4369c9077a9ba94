// Makes one WorkspaceEdit of several plans, each of which is planned on the index as the earlier ones would leave it.
import type { Index } from '../indexer/index.ts';
import { displayPath } from '../query/targets/files.ts';
import { changeOf, overlayOfChange } from './apply.ts';
import { refused } from './change.ts';
import { decodedText } from './text/open.ts';
import {
  type BytePatch,
  type EditStep,
  editedText,
  type FileEdit,
  followedBy,
  type TextEdit,
  type WorkspaceEdit,
} from './workspace-edit.ts';

/** Latin-1 has one character for each byte, so patches compose as text does. */
function patchesFollowedBy(patches: readonly BytePatch[], next: readonly BytePatch[]): BytePatch[] {
  const asText = ({ start, end, newBytes }: BytePatch): TextEdit => ({ start, end, text: newBytes.toString('latin1') });
  const both = next.map(asText).reduceRight(followedBy, patches.map(asText));
  return both.map(({ start, end, text }) => ({ start, end, newBytes: Buffer.from(text, 'latin1') }));
}

/**
 *     const sequence = new EditSequence(index);
 *     await sequence.add((now) => createFile(now, request));
 *     await sequence.add(async (now) => addMember(now, await targetIn(now), member));
 *     return sequence.edit('creation of Orders.pas');
 *
 * A target, a unit or an offset belongs to the index that gave it, so each step finds its own.
 */
export class EditSequence {
  /** By the path that each file has after them. */
  private readonly files = new Map<string, FileEdit>();
  private readonly notes = new Set<string>();
  private latest: Index;
  /** What `latest` does not hold yet. The last step needs no overlay. */
  private pending: readonly FileEdit[] = [];

  constructor(private readonly first: Index) {
    this.latest = first;
  }

  /** The index as the steps so far would leave it. Throws QueryError for text that a file cannot hold. */
  async index(): Promise<Index> {
    if (this.pending.length === 0) return this.latest;
    // Bytes, so that a later step has the same doubts about a file's encoding as the first.
    const change = changeOf(this.latest, { summary: '', files: this.pending, notes: [] });
    this.latest = await this.latest.withOverlay(overlayOfChange(change));
    this.pending = [];
    return this.latest;
  }

  /** Plans a step, and gives its plan. Throws QueryError. */
  async add<Plan extends EditStep>(step: (index: Index) => Plan | Promise<Plan>): Promise<Plan> {
    const plan = await step(await this.index());
    for (const next of plan.files) {
      const earlier = this.files.get(next.file);
      const both = earlier ? this.composed(earlier, next) : next;
      this.files.delete(next.file);
      this.files.set(both.newFile ?? both.file, both);
    }
    for (const note of plan.notes) this.notes.add(note);
    this.pending = plan.files;
    return plan;
  }

  /** What the steps so far do to a file, as edits of the text that it had at first. */
  editsOf(file: string): readonly TextEdit[] {
    return this.files.get(file)?.edits ?? [];
  }

  /** All the steps, as an edit of the first index. */
  edit(summary: string): WorkspaceEdit {
    return { summary, files: [...this.files.values()], notes: [...this.notes] };
  }

  private composed(earlier: FileEdit, next: FileEdit): FileEdit {
    const shown = displayPath(this.first, next.file);
    if (next.hash === undefined) throw refused('name-collision', `${shown} would be created twice.`);
    const [edits, patches] = [earlier.edits, earlier.patches ?? []];
    const textIn = (index: Index, file: string): string => decodedText(index, file, index.files.bytes(file));
    const original = (): string => (earlier.hash === undefined ? '' : textIn(this.first, earlier.file));
    if (next.edits.length > 0 && editedText(original(), edits) !== textIn(this.latest, next.file))
      throw refused(
        'encoding-doubt',
        `A part of this change alters how ${shown} is read. Make it in a call of its own.`,
      );
    const path = next.newFile ?? next.file;
    const file = earlier.hash === undefined ? path : earlier.file;
    return {
      ...earlier,
      file,
      heldIn: next.edits.length === 0 ? earlier.heldIn : undefined,
      newFile: path === file ? undefined : path,
      edits: next.edits.reduceRight(followedBy, [...edits]),
      patches: next.patches ? patchesFollowedBy(patches, next.patches) : earlier.patches,
    };
  }
}
