// Stands in for FPCUnit's GUI runner, which waits for a click: all tests run as soon as the application does.
import { reachableFrom } from '../../base/collections.ts';
import { variableIn } from '../../base/environment.ts';
import { QueryError } from '../../base/errors.ts';
import type { IndexedUnit, UnitUse } from '../../indexer/index.ts';
import type { Task } from './model.ts';

const HEAD = '{$mode objfpc}{$H+}{$warnings off}{$notes off}{$hints off}\ninterface';
const RUNNER = `unit GuiTestRunner;
${HEAD}
uses Classes, Forms, fpcunit, testregistry;
type
  TGUITestRunner = class(TComponent)
  public
    constructor Create(AOwner: TComponent); override;
    procedure RunAll(Data: PtrInt);
    procedure RunTest(ATest: TTest); virtual;
  end;
var
  TestRunner: TGUITestRunner;
implementation
constructor TGUITestRunner.Create(AOwner: TComponent);
begin
  inherited;
  Application.QueueAsyncCall(@RunAll, 0);
end;
procedure TGUITestRunner.RunAll(Data: PtrInt);
begin
  try RunTest(GetTestRegistry) finally Application.Terminate end;
end;
procedure TGUITestRunner.RunTest(ATest: TTest);
var
  Results: TTestResult;
begin
  Results := TTestResult.Create;
  try ATest.Run(Results) finally Results.Free end;
end;
end.
`;
const FORMS = `unit Forms;
${HEAD}
uses Classes, CustApp;
type
  TDataEvent = procedure(Data: PtrInt) of object;
  TApplication = class(TCustomApplication)
  public
    Queued: TDataEvent;
    Scaled, MainFormOnTaskBar: Boolean;
    procedure CreateForm(InstanceClass: TComponentClass; out Reference);
    procedure QueueAsyncCall(const Method: TDataEvent; Data: PtrInt);
    procedure DoRun; override;
  end;
var
  Application: TApplication;
  RequireDerivedFormResource: Boolean;
implementation
procedure TApplication.CreateForm(InstanceClass: TComponentClass; out Reference);
begin
  TComponent(Reference) := InstanceClass.Create(Self);
end;
procedure TApplication.QueueAsyncCall(const Method: TDataEvent; Data: PtrInt);
begin
  Queued := Method;
end;
procedure TApplication.DoRun;
begin
  Terminate;
  if Assigned(Queued) then Queued(0);
end;
initialization
  Application := TApplication.Create(nil);
finalization
  Application.Free;
end.
`;
const INTERFACES = `unit Interfaces;\n${HEAD}\nimplementation\nend.\n`;

const GUI_RUNNER = /^guitestrunner$/i;
const STARTS_APPLICATION = /^(interfaces|forms)$/i;
const NEEDS_WIDGETS = /^(interfaces|interfacebase|lclintf|forms|controls|graphics|dialogs|clipbrd)$/i;

/** What the program uses, however indirectly, beside the runner and the application around it. */
function usesBesideRunner({ index, project, main }: Task): UnitUse[] {
  const usesOf = (unit: IndexedUnit): UnitUse[] =>
    unit.uses.filter(({ name }) => !GUI_RUNNER.test(name) && !(unit === main && STARTS_APPLICATION.test(name)));
  const used = (unit: IndexedUnit): IndexedUnit[] =>
    usesOf(unit).flatMap(({ file }) => index.units.of(file ?? '').filter(({ projects }) => projects.includes(project)));
  return reachableFrom([main], used).flatMap(usesOf);
}

function lacksDisplay({ project, environment }: Task): boolean {
  const recipe = project.recipe();
  const needsOne = recipe.compiler === 'fpc' && recipe.args.some((each) => /^-dLCL(gtk|qt)/i.test(each));
  const hasOne = ['DISPLAY', 'WAYLAND_DISPLAY', 'QT_QPA_PLATFORM'].some((name) => variableIn(environment, name));
  return needsOne && !hasOne && !['win32', 'darwin'].includes(process.platform);
}

/** The units to add, by file name; none for another runner. Throws QueryError where the tests need a display. */
export function headlessUnits(task: Task): Record<string, string> | undefined {
  if (!task.main.uses.some(({ name }) => GUI_RUNNER.test(name))) return undefined;
  const widgets = usesBesideRunner(task).find(({ name }) => NEEDS_WIDGETS.test(name));
  if (!widgets) return { 'guitestrunner.pas': RUNNER, 'forms.pas': FORMS, 'interfaces.pas': INTERFACES };
  if (!lacksDisplay(task)) return { 'guitestrunner.pas': RUNNER };
  throw new QueryError(
    'no-program',
    `${task.project.name} needs a display: it has the GUI runner, and its tests use the LCL (${widgets.name}). Start pasgraph with DISPLAY set, as xvfb-run does, or choose a build mode whose LCLWidgetType is nogui.`,
  );
}
