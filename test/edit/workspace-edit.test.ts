// Edits as data: one after another on a text.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TextFile } from '../../src/edit/text/text-file.ts';
import { editedText, inOrder } from '../../src/edit/workspace-edit.ts';

const FACTS = { file: 'A.pas', shown: 'A.pas', hash: 'h', nestedComments: false, lineBreak: () => '\r\n' };
const ORIGINAL = 'ABCDEFGHIJKLMNOP';

test('rounds of edits come to one list, which touches only what they touched', () => {
  const round = fc.array(fc.tuple(fc.nat(4), fc.nat(3), fc.constantFrom('', 'x', 'yz', '\n')), { maxLength: 4 });
  const property = fc.property(fc.array(round, { maxLength: 5 }), (rounds) => {
    let source = new TextFile(FACTS, ORIGINAL);
    for (const steps of rounds) {
      let end = 0;
      const edits = steps.map(([gap, length, text]) => {
        const start = Math.min(end + gap, source.text.length);
        end = Math.min(start + length, source.text.length);
        return { start, end, text };
      });
      source = source.spliced(edits);
    }
    const { edits } = source.edit;
    expect(inOrder(edits)).toEqual(edits);
    expect(editedText(ORIGINAL, edits)).toBe(source.text);
    expect(edits.map(({ text }) => text).join('')).not.toMatch(/[A-Z]/);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
