// The search from a chain's goal, which only a wide search starts. test/cases/search has the kinds of step.
import { expect, test } from 'vitest';
import { workspace } from '../support/pasgraph.ts';

const SPOKES = Array.from({ length: 60 }, (_, i) => `Spoke${i}`);

const GATE = `unit Gate;
interface
uses Classes, Forms, StdCtrls;
type
  TGateForm = class(TForm)
    Open, Shut: TButton;
    procedure Made(Sender: TObject);
    procedure OpenClick(Sender: TObject);
    procedure ShutClick(Sender: TObject);
  end;
  TPostForm = class(TGateForm);
  TLatch = class destructor Destroy; override; end;
  TWinch = class(TThread) procedure Execute; override; end;
var Form: TGateForm; Latch: TLatch; Hook: procedure; Later: reference to procedure;
procedure Hub;
procedure Wire;
implementation
{$R *.dfm}
${['Idle', 'Opened', 'Closed', 'Built', 'Hooked', 'Deferred', 'Dropped', 'Wound', 'Traced'].map((name) => `procedure ${name}; begin end;`).join('\n')}
procedure TGateForm.Made(Sender: TObject); begin Built; end;
procedure TGateForm.OpenClick(Sender: TObject); begin Opened; end;
procedure TGateForm.ShutClick(Sender: TObject); begin Closed; end;
destructor TLatch.Destroy; begin Dropped; inherited; end;
procedure TWinch.Execute; begin Wound; end;
procedure Wire; begin Idle; Hook := Hooked; Later := procedure begin Deferred; end; end;
procedure Rim;
begin
  Form.Open.Click; TPostForm.Create(nil); Hook; Later; Latch.Free; TWinch.Create(False);
  {$IFDEF TRACE} Traced; {$ENDIF}
end;
${SPOKES.map((name) => `procedure ${name}; begin Rim; end;`).join('\n')}
procedure Hub; begin ${SPOKES.join('; ')}; end;
end.
`;

const FORM = `object GateForm: TGateForm
  OnCreate = Made
  object Open: TButton
    OnClick = OpenClick
  end
  object Shut: TButton
    OnClick = ShutClick
  end
end
`;

test('the search from the goal rules out a chain, and never one that an event or a library makes', () => {
  const program = "program App;\nuses Gate in 'Gate.pas';\nbegin\nend.\n";
  const work = workspace({ 'App.dpr': program, 'Gate.pas': GATE, 'Gate.dfm': FORM });
  const reached = ['Opened', 'Built', 'Hooked', 'Deferred', 'Dropped', 'Wound', 'Traced'];
  const [idle, closed, ...others] = work
    .askAll(['Idle', 'Closed', ...reached].map((symbol) => ['callers', { symbol, from: 'Hub' }]))
    .map(({ text }) => text);
  expect(idle).toContain(
    'No chain from Hub to Idle, which is reached only from 1 routine\nCalls lead to it from Wire.',
  );
  expect(closed).toContain('which is reached only from 1 routine\nCalls lead to it from TGateForm.ShutClick.');
  expect(others.map((text) => text.split(',')[0])).toEqual(
    reached.map((name) => `${SPOKES.length} shortest chains from Hub to ${name}`),
  );
});
