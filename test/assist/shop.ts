// A unit to ask about, and units with a cursor in them. `|` marks the cursor.
import type { Files } from '../support/folder.ts';
import { type Call, workspace } from '../support/pasgraph.ts';
import { unit } from '../support/sources.ts';

export const ORDERS = `unit Shop.Orders;
interface
uses System.SysUtils, System.Classes, System.Generics.Collections;
const
  /// <summary>The most lines.</summary>
  MaxLines = 4 * 10 + 2;
  Greeting = 'It''s' + #13#10; // said first
type
  TState = (stOpen, stPaid, // money is in
    stSent = 7);
  TStates = set of TState;
  TPoint2 = record X, Y: Integer; State: TState; end;
  TOrderEvent = procedure(Sender: TObject; var Stop: Boolean) of object;
  NoteAttribute = class(TCustomAttribute) constructor Create(const Text: string; Rank: Integer); end;
  TEntity = class
  strict private
    FSecret: Integer;
  private
    FId: Integer;
  protected
    { Writes it
      to the store. }
    procedure Store; virtual;
  public
    class var Count: Integer;
    const Version = 3;
    class function Find(Id: Integer): TEntity;
    property Id: Integer read FId;
  end;
  TOrder = class(TEntity)
  protected
    procedure Store; override;
  public
    State: TState;
    OnPaid: TOrderEvent;
    Lines: TList<string>;
    /// <summary>Saves a <c>TList&lt;T&gt;</c>.</summary>
    /// <param name="Force">Even if <see cref="State"/> is clean.</param>
    /// <returns>Whether it did.</returns>
    function Save(Force: Boolean = False): Boolean; overload;
    function Save(const Name: string; State: TState): Boolean; overload;
    function Pick<T: class>(const Fallback: T): T;
  end;
  TOrders = class(TObjectList<TOrder>) end;
  TOrderHelper = class helper for TOrder procedure Print; end;
implementation
procedure TEntity.Store; begin end;
end.
`;

/** As the last statement of a routine, with `end` on the next line. */
export function inBody(statements: string) {
  const header = 'procedure Run(Order: TOrder; Orders: TOrders);\nvar Total: Integer; Name: string;';
  const bodies = `${header}\nbegin\n  ${statements}\nend;\nprocedure Later; begin end;`;
  return unit('U', 'uses System.SysUtils, System.Generics.Collections, Shop.Orders;', bodies);
}

export function inUnit(declarations: string, bodies = '') {
  return unit('U', `uses Shop.Orders;\n${declarations}`, bodies);
}

export function cursorIn(text: string) {
  const above = text.slice(0, text.indexOf('|')).split(/\r\n?|\n/);
  return { line: above.length, column: (above.at(-1) as string).length + 1 };
}

/** Each text becomes a file of its own, and all are asked in one run. */
export function askAtCursors(tool: string, texts: string[], input: object = {}) {
  const files: Files = { 'Shop.Orders.pas': ORDERS };
  const calls = texts.map((text, i): Call => {
    const file = `U${i}.${text.startsWith('program') ? 'dpr' : 'pas'}`;
    files[file] = text.replace('|', '').replace(/^(unit|program) U;/, `$1 U${i};`);
    return [tool, { file, ...cursorIn(text), ...input }];
  });
  return workspace(files, ['--project', '.']).askAll(calls);
}

export function shop(files: Files = {}) {
  return workspace({ 'Shop.Orders.pas': ORDERS, ...files }, ['--project', '.']);
}
