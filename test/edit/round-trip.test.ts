// Seeded properties, in every kind of encoding: a change writes just the expected bytes, and going back restores all.
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { connect } from '../support/client.ts';
import { type TestWorkspace, workspace } from '../support/pasgraph.ts';
import { contents, mapped } from './support.ts';

interface Encoding {
  name: string;
  letters: string;
  bom?: true;
  /** Bytes that do not decode, or would not be encoded the same again. */
  odd?: number[];
}

const UNICODE = 'éЖ語𠮷';
/** By the code page that the workspace is opened with. */
const ENCODINGS: Record<string, Encoding[]> = {
  1252: [
    { name: 'windows-1252', letters: 'éßŠÿ', odd: [0x81, 0x9d] },
    { name: 'utf-8', letters: UNICODE, bom: true, odd: [0xe2, 0x82, 0x20, 0xff] },
    { name: 'utf-16le', letters: UNICODE, bom: true, odd: [0x00, 0xd8] },
    { name: 'utf-16be', letters: UNICODE, bom: true },
    { name: 'utf-32le', letters: UNICODE, bom: true },
    { name: 'utf-32be', letters: UNICODE, bom: true },
  ],
  65001: [{ name: 'utf-8', letters: UNICODE }],
  1251: [{ name: 'windows-1251', letters: 'ЖяЁї', odd: [0x98] }],
  850: [{ name: 'cp850', letters: 'éßÿÐ' }],
  932: [{ name: 'cp932', letters: '表アｱ能', odd: [0xed, 0x40, 0x87, 0x90] }],
  936: [{ name: 'cp936', letters: '中乗語丂', odd: [0xff] }],
  949: [{ name: 'cp949', letters: '한갂똠글' }],
  950: [{ name: 'cp950', letters: '功蓋中文', odd: [0xa2, 0xcc] }],
  54936: [{ name: 'gb18030', letters: UNICODE }],
};

const ODD = '¤';

function sources(name: string, text: string, literal: string) {
  return {
    'App.dpr': `program App; // ${text}\nuses\n  Shop in 'Shop.pas';\nbegin\n  {${ODD} ${text} } TShop.Create(nil).${name}.Free;\nend.`,
    'Shop.pas': `unit Shop; // ${text}\ninterface\nuses System.Classes;\ntype\n  TShop = class(TDataModule)\n    { ${ODD} } ${name}: TComponent;
    procedure Open;\n  end;\nimplementation\n{$R *.dfm}\nprocedure TShop.Open;\nbegin
  ${name}.Name := '${text} <${literal}>'; { ${ODD} ${text} } ${name}.Tag := 1;\nend;\nend.`,
    'Shop.dfm': `object Shop: TShop\n  Hint = '${text} ${ODD} '\n  object ${name}: TComponent\n  end\nend`,
  };
}

function runs({ letters }: Encoding) {
  const word = (from: string[]) =>
    fc.array(fc.constantFrom(...from), { minLength: 1, maxLength: 6 }).map((all) => all.join(''));
  const text = word([...letters, 'a', ' ', '\\']);
  return fc.record({
    // A file without a BOM is known by the characters beyond ASCII that it holds.
    text: text.map((some) => `${letters} ${some}`),
    literal: text.map((some) => `x${some}`),
    name: word([...letters.slice(0, 3), 'q', '_']).map((some) => `N${some}`),
    lineEnds: fc.array(fc.constantFrom('\r\n', '\n', '\r'), { minLength: 1, maxLength: 3 }),
    tail: fc.constantFrom('', '\r\n', '\r\n\x1a'),
    edits: fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6], { minLength: 4 }),
  });
}

const rows = Object.entries(ENCODINGS).flatMap(([codePage, encodings]) =>
  encodings.map((encoding) => [encoding.name + (encoding.bom ? ' with BOM' : ''), codePage, encoding] as const),
);

/** One goes through a server, and one starts from the stored index at each call. Both cost several times as much. */
function clientFor({ name }: Encoding, space: TestWorkspace) {
  if (name === 'windows-1252') return connect(space);
  if (name !== 'cp932') return space.session();
  return {
    ask(tool: string, input?: object) {
      space.restart();
      return space.ask(tool, input);
    },
  };
}

test.each(rows)('%s', async (_, codePage, encoding) => {
  const space = workspace({}, ['--encoding', codePage]);
  const { ask } = await clientFor(encoding, space);
  const succeed = async (tool: string, input?: Record<string, unknown>) => {
    const { isError, text } = await ask(tool, input);
    expect(isError, text).toBe(false);
  };
  await fc.assert(
    fc.asyncProperty(runs(encoding), async ({ text, literal, name, lineEnds, tail, edits }) => {
      const encode = (source: string) => {
        let line = 0;
        const ended =
          (encoding.bom ? '\ufeff' : '') + source.replaceAll('\n', () => lineEnds[line++ % lineEnds.length]) + tail;
        const pieces = ended.split(ODD).map((piece) => iconv.encode(piece, encoding.name, { addBOM: false }));
        return Buffer.concat(
          pieces.flatMap((piece, i) => (i > 0 ? [Buffer.from(encoding.odd ?? []), piece] : [piece])),
        );
      };
      const bytesWith = (field: string, string = '') =>
        mapped(sources(field, text, string), (source) => encode(source).toString('latin1'));
      space.write(mapped(sources('Till', text, ''), encode));
      // The client still knows the body of the run before.
      await succeed('source', { symbol: 'TShop.Open' });

      await succeed('rename', { symbol: 'TShop.Till', new_name: name });
      expect(contents(space)).toEqual(bytesWith(name));
      await succeed('rename', { symbol: `TShop.${name}`, new_name: 'Till' });
      expect(contents(space)).toEqual(bytesWith('Till'));
      await succeed('edit', { file: 'Shop.pas', old: '<>', new: `<${literal}>` });
      expect(contents(space)).toEqual(bytesWith('Till', literal));

      const calls: [string, Record<string, unknown>][] = [
        ['edit', { symbol: 'TShop.Open', body: `Name := '${literal}';\nTag := 2;` }],
        ['edit', { symbol: 'TShop', add_member: `procedure ${name}; // ${literal}` }],
        ['edit', { file: 'App.dpr', add_uses: 'System.SysUtils' }],
        ['edit', { file: 'App.dpr', old: 'begin\n', new: `begin // ${literal}\n\n` }],
        ['edit', { file: 'new/Cart.pas', create: `unit Cart; // ${literal}\ninterface\nimplementation\nend.` }],
        ['rename', { symbol: 'TShop.Till', new_name: `${name}2` }],
        ['rename', { file: 'App.dpr', line: 3, name: 'Shop', new_name: 'Store' }],
      ];
      const states = [bytesWith('Till')];
      for (const edit of edits) {
        states.push(contents(space));
        await succeed(...calls[edit]);
        expect(contents(space)).not.toEqual(states.at(-1));
      }
      for (const state of states.reverse()) {
        await succeed('undo');
        expect(contents(space)).toEqual(state);
      }
    }),
    { seed: Number(codePage) + ENCODINGS[codePage].indexOf(encoding), numRuns: 2, endOnFailure: true },
  );
});
