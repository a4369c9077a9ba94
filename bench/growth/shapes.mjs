// The inputs of `growth`. A shape makes, for a size, the files and the steps: each a call and a check of its answer.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { sum } from '../support/measure.mjs';
import { EVERY_ROW } from '../support/pasgraph.mjs';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const lines = (count, make) => times(count, make).join('\n');
const unit = (name, declarations, bodies) =>
  `unit ${name};\ninterface\n${declarations}\nimplementation\n${bodies}\nend.\n`;
const routine = (head, statements = '') => `procedure ${head};\nbegin\n${statements}\nend;`;
const program = (units) => `program App;\nuses\n${units.join(',\n')};\nbegin\nend.\n`;
const alone = (declarations, bodies) => ({ 'App.dpr': program(['Big']), 'Big.pas': unit('Big', declarations, bodies) });
const read = (folder, name) => fs.readFileSync(path.join(folder, name), 'utf8');
const word = (name) => new RegExp(`\\b${name}\\b`, 'g');
const places = (rows) => new Set(rows.map(({ file, line, column }) => `${file}:${line}:${column}`));

function assertFiles(folder, files, change = (text) => text) {
  for (const [name, text] of Object.entries(files)) assert.ok(read(folder, name) === change(text), `${name} is wrong`);
}

/** The plan, the rename and its undo. The files spell the name only where it must change. */
function renaming(files, symbol) {
  const name = word(symbol.split('.').at(-1));
  const input = { symbol, new_name: 'Renamed' };
  const edits = sum(Object.values(files).map((text) => text.match(name)?.length ?? 0));
  const steps = [
    {
      tool: 'rename_plan',
      input: { ...input, limit: EVERY_ROW },
      check: ({ rows }) => assert.equal(places(rows.filter(({ role }) => role === 'edit')).size, edits),
    },
    {
      tool: 'rename',
      input,
      check: (_, folder) => assertFiles(folder, files, (text) => text.replace(name, 'Renamed')),
    },
    { tool: 'undo', input: {}, before: { tool: 'rename', input }, check: (_, folder) => assertFiles(folder, files) },
  ];
  return { files, steps };
}

function planning(files, symbol) {
  return { files, steps: renaming(files, symbol).steps.slice(0, 1) };
}

function folderOfUnits(size, entry) {
  const users = times(size, (i) => [`U${i}.pas`, unit(`U${i}`, 'uses Core;', routine(`Run${i}`, '  Ping;'))]);
  return {
    'App.dpr': program(times(size, (i) => entry(`U${i}`))),
    'Core.pas': unit('Core', 'procedure Ping;', routine('Ping')),
    ...Object.fromEntries(users),
  };
}

function addingMember(size, declare, implement = () => '') {
  const files = alone(`type\n  TBig = class\n  public\n${lines(size, declare)}\n  end;`, lines(size, implement));
  const check = (_, folder) => {
    const text = read(folder, 'Big.pas');
    const added = /procedure Added;(.*implementation.*)procedure TBig\.Added;\s+begin\s+Exit;\s+end;/s;
    assert.match(text, added);
    const words = (each) => each.split(/\s+/).join(' ');
    assert.ok(words(text.replace(added, '$1')) === words(files['Big.pas']), 'other text has changed');
  };
  const input = { symbol: 'TBig', add_member: 'procedure Added;', body: 'Exit;', visibility: 'public' };
  return { files, steps: [{ tool: 'edit', input, check }] };
}

/** `perPanel` buttons stand on each panel, or all on the form. */
function form(size, { handlers, perPanel, fields = size }) {
  const handler = (i) => `Pressed${i % handlers}`;
  const button = (i) => `object Button${i}: TButton\n  Caption = 'Go'\n  OnClick = ${handler(i)}\nend`;
  const panels = perPanel ? Math.ceil(size / perPanel) : 0;
  const panel = (p) =>
    `object Panel${p}: TPanel\n${lines(Math.min(perPanel, size - p * perPanel), (i) => button(p * perPanel + i))}\nend`;
  const members = [
    lines(panels, (p) => `    Panel${p}: TPanel;`),
    lines(fields, (i) => `    Button${i}: TButton;`),
    lines(handlers, (i) => `    procedure ${handler(i)}(Sender: TObject);`),
  ];
  const files = alone(
    `uses Classes, Forms, StdCtrls, ExtCtrls;\ntype\n  TBigForm = class(TForm)\n${members.join('\n')}\n  end;`,
    `{$R *.dfm}\n${lines(handlers, (i) => routine(`TBigForm.${handler(i)}(Sender: TObject)`))}`,
  );
  const components = perPanel ? lines(panels, panel) : lines(size, button);
  return renaming({ ...files, 'Big.dfm': `object BigForm: TBigForm\n${components}\nend\n` }, 'TBigForm.Pressed0');
}

/** Each overload takes a type of its own, and is called once: with that type, or else with a descendant of it. */
function overloads(size, type, { directive, descendants } = {}) {
  const owner = directive === undefined ? '' : 'TStore.';
  const types = lines(size, (i) => `  T${i} = ${type(i)};${descendants ? ` TBelow${i} = class(T${i});` : ''}`);
  const heads = lines(size, (i) => `procedure Put(Value: T${i}); overload;${directive ?? ''}`);
  const variables = lines(size, (i) => `  V${i}: T${descendants ? 'Below' : ''}${i};`);
  const files = alone(
    `type\n${types}\n${owner ? `TStore = class\n${heads}\nprocedure Run;\nend;` : heads}`,
    `${lines(size, (i) => routine(`${owner}Put(Value: T${i})`))}
procedure ${owner}Run;\nvar\n${variables}\nbegin\n${lines(size, (i) => `  Put(V${i});`)}\nend;`,
  );
  const check = ({ rows, text }) => {
    assert.equal(places(rows.filter(({ certainty }) => certainty === 'exact')).size, size);
    assert.deepEqual(
      text.match(/Put\(\w+\)/g),
      times(size, (i) => `Put(T${i})`),
    );
  };
  return { files, steps: [{ tool: 'callees', input: { symbol: `${owner}Run`, limit: EVERY_ROW }, check }] };
}

function chain(size, root, member, body, symbol) {
  const descendants = lines(size - 1, (i) => `  T${i + 1} = class(T${i})\n    ${member(i + 1)}\n  end;`);
  const files = alone(
    `type\n  T0 = class\n    ${root.member}\n  end;\n${descendants}`,
    `${root.body ?? ''}\n${lines(size - 1, (i) => body(i + 1))}`,
  );
  return planning(files, symbol);
}

/** The same overrides, with each class in a unit of its own. */
function chainOfUnits(size) {
  const link = (i) => {
    const heading = i > 0 ? `uses U${i - 1};\ntype\n  T${i} = class(T${i - 1})` : 'type\n  T0 = class';
    const declarations = `${heading}\n    procedure Step; ${i > 0 ? 'override' : 'virtual'};\n  end;`;
    return [`U${i}.pas`, unit(`U${i}`, declarations, routine(`T${i}.Step`, '  inherited;'))];
  };
  return planning(
    { 'App.dpr': program(times(size, (i) => `U${i}`)), ...Object.fromEntries(times(size, link)) },
    'T0.Step',
  );
}

const VIRTUAL = { member: 'procedure Step; virtual;', body: routine('T0.Step') };
const ownMethod = (i) => `procedure Own${i};`;
const method = (i) => `    procedure Method${i};`;
const field = (i) => `    Field${i}: Integer;`;

/** `size` is the smaller of the two that are measured. */
export const SHAPES = {
  'files-listed': {
    size: 500,
    make: (size) =>
      renaming(
        folderOfUnits(size, (name) => `${name} in '${name}.pas'`),
        'Ping',
      ),
  },
  'files-searched': { size: 500, make: (size) => renaming(folderOfUnits(size, String), 'Ping') },
  'files-unit': { size: 500, make: (size) => planning(folderOfUnits(size, String), 'Core') },
  'members-fields': { size: 2000, make: (size) => addingMember(size, field) },
  'members-methods': { size: 2000, make: (size) => addingMember(size, method, (i) => routine(`TBig.Method${i}`)) },
  'members-properties': {
    size: 2000,
    make: (size) => addingMember(size, (i) => `  public\n${field(i)}\n    property Value${i}: Integer read Field${i};`),
  },
  'form-shared': { size: 1000, make: (size) => form(size, { handlers: 1 }) },
  'form-own': { size: 1000, make: (size) => form(size, { handlers: size }) },
  'form-fieldless': { size: 1000, make: (size) => form(size, { handlers: size, fields: 1 }) },
  'form-nested': { size: 1000, make: (size) => form(size, { handlers: 1, perPanel: 10 }) },
  'overloads-records': { size: 200, make: (size) => overloads(size, () => 'record X: Integer; end') },
  'overloads-classes': { size: 200, make: (size) => overloads(size, () => 'class end') },
  'overloads-enums': { size: 200, make: (size) => overloads(size, (i) => `(A${i}, B${i})`) },
  'overloads-methods': {
    size: 200,
    make: (size) => overloads(size, () => 'record X: Integer; end', { directive: '' }),
  },
  'overloads-virtual': { size: 200, make: (size) => overloads(size, () => 'class end', { directive: ' virtual;' }) },
  'overloads-descendants': { size: 200, make: (size) => overloads(size, () => 'class end', { descendants: true }) },
  'chain-overrides': {
    size: 300,
    make: (size) =>
      chain(
        size,
        VIRTUAL,
        () => 'procedure Step; override;',
        (i) => routine(`T${i}.Step`, '  inherited Step;'),
        'T0.Step',
      ),
  },
  'chain-units': { size: 300, make: chainOfUnits },
  'chain-calls': {
    size: 300,
    make: (size) => chain(size, VIRTUAL, ownMethod, (i) => routine(`T${i}.Own${i}`, '  Step;'), 'T0.Step'),
  },
  'chain-field': {
    size: 300,
    make: (size) =>
      chain(
        size,
        { member: 'Total: Integer;' },
        ownMethod,
        (i) => routine(`T${i}.Own${i}`, '  Inc(Total);'),
        'T0.Total',
      ),
  },
};
