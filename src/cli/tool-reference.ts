// The tool table as people read it. Both `pasgraph help` and docs/tools.md are made from this.
import { listTools } from '../service/index.ts';

interface ArgumentReference {
  name: string;
  /** `text`, `number`, `list`, `true or false`, or the values to choose from. */
  takes: string;
  description: string;
}

export interface ToolReference {
  name: string;
  description: string;
  arguments: ArgumentReference[];
  /** A command that works in this package's example/ folder; for a tool that is only for HTTP, a call's arguments. */
  example: string;
}

interface Schema {
  type?: string;
  enum?: unknown[];
  description?: string;
}

const EFFECTS = {
  writes: ' It changes files, so --readonly turns it off.',
  builds: ' It starts a compiler, so --readonly turns it off.',
  runs: ' It runs code, so --readonly turns it off, and over HTTP it needs --allow-run.',
};
const REMOTE_ONLY = ' Only a client over HTTP gets it, and a read-only one just the actions that read.';
const TYPES: Record<string, string> = { string: 'text', integer: 'number', array: 'list', boolean: 'true or false' };
/** Left out of the schemas: a model needs no description of these, and each would cost tokens on every turn. */
const DESCRIPTIONS: Record<string, string> = {
  text: 'Plain text, in any letter case',
  regex: "RE2's syntax, instead of text",
  limit: 'Max rows; 0 for counts only',
  mode: 'members: a count for each project',
  member: "A project's name",
  line: 'From 1',
  column: 'From 1, in UTF-16 units',
};

const EXAMPLES: Record<string, string> = {
  find: 'query="TOrder.S*"',
  search: 'text=rush',
  definition: 'file=Till.Main.pas line=62 name=Save',
  hover: 'file=Till.Main.pas line=59 name=NewOrder',
  source: 'targets=TOrder.Save,TRushOrder.Save',
  read: 'file=Till.Main.dfm lines=1-10',
  outline: 'unit=Shop.Orders',
  members: 'symbol=TRushOrder',
  completion: 'file=Till.Main.pas line=62 column=9',
  references: 'symbol=TOrder',
  callers: 'symbol=TOrder.Save depth=2',
  callees: 'symbol=TOrder.Save',
  related: 'symbol=TDocument relation=descendants',
  unit_deps: 'unit=Shop.Orders',
  defines: 'file=Shop.Storage.pas',
  diagnostics: '--fail-on error',
  form: 'symbol=TMainForm',
  impact: 'targets=TOrder.Save',
  rename_plan: 'symbol=TMainForm.SaveButtonClick new_name=SaveClick',
  change_plan: 'symbol=TOrder.Save',
  lint: 'rules=unused-uses',
  metrics: 'metric=recompile symbol=TOrder',
  compile: 'member=ShopTests',
  test: 'filter=TOrderTests.Totals',
  debug: `action=start member=ShopTests breakpoints='[{"symbol": "TOrder.Save"}]'`,
  edit: 'file=Till.Main.pas add_uses=System.Math',
  form_edit: 'create=form file=Till.About.pas symbol=TAboutForm project=Till dry_run=true',
  project: 'action=set member=Till config=Release add_defines=AUDIT dry_run=true',
  refactor: 'action=signature symbol=NewOrder parameters="Rush: Boolean = False" dry_run=true',
  git: '{"action": "commit", "message": "Save rush orders", "files": ["Shop.Orders.pas"]}',
  files: '{"action": "download", "file": "Till.res"}',
  rename: 'symbol=TMainForm.SaveButtonClick new_name=SaveClick',
};

function argumentOf(name: string, schema: Schema, isRequired: boolean): ArgumentReference {
  const { type = 'string', enum: choices, description = DESCRIPTIONS[name] } = schema;
  return {
    name,
    takes: choices?.join(', ') ?? TYPES[type] ?? type,
    description: [isRequired && 'Required', description].filter(Boolean).join('. '),
  };
}

export function toolReference(): ToolReference[] {
  return listTools().map(({ name, description, effect, remoteOnly, inputSchema: { properties, required = [] } }) => ({
    name,
    description: `${description}${remoteOnly ? REMOTE_ONLY : effect ? EFFECTS[effect] : ''}`,
    arguments: Object.entries(properties).map(([key, schema]) => argumentOf(key, schema, required.includes(key))),
    example: `${remoteOnly ? '' : 'pasgraph --call '}${name} ${EXAMPLES[name] ?? ''}`.trim(),
  }));
}
