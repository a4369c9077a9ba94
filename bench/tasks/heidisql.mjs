// Five requests about HeidiSQL at its commit 152ab70. bench/README.md describes the fields.
import { inCode, sh } from './shell.mjs';

/** Prints `what` for each line that matches, with `r` as the routine that it stands in. */
const inRoutines = (pattern, what, files = 'source/*.pas') =>
  `awk -F'[ (;]' '/^(proc|func|cons)/{r=$2}/${pattern}/{print ${what}}' ${files}`;

export const HEIDISQL_TASKS = [
  {
    title: 'Find what shows a message',
    request: 'Which routine asks "Kill 2 Process(es)?", and which menu item runs it?',
    calls: [['search', { text: 'Process(es)?' }]],
    shell: [
      inRoutines(sh`Process\(es\)\?`, 'FILENAME,r', "$(rg -lFtpascal 'Process(es)?')"),
      `awk '/object /{o=$2}/KillProcess/{print o}' source/main.dfm`,
    ],
    facts: ['main.pas', 'TMainForm.KillProcess', 'Kill1'],
  },
  {
    title: 'Trace a click',
    request: 'How does a click on "Open" in connections.dfm reach TMySQLConnection.DoAfterConnect?',
    calls: [
      ['search', { text: 'Open', in: 'connections.dfm' }],
      ['callers', { symbol: 'TMySQLConnection.DoAfterConnect', from: 'btnOpenClick' }],
    ],
    shell: [
      `rg -A6 "'Open'" -gconnections.dfm|rg Click`,
      inRoutines('  DoAfterConnect', 'r'),
      sh`rg -I 'write SetActive\b' source`,
      inRoutines('[. ]Active := True', 'r'),
      sh`sed -n '/^proc.*btnOpenClick/,/^end/p' source/connections.pas`,
    ],
    facts: ['btnOpenClick', 'TMainForm.InitConnection', 'TMySQLConnection.SetActive'],
  },
  {
    title: 'Find what sets a property',
    request: 'Which routines set TDBConnection.Database, or the field behind it?',
    calls: [['related', { symbol: 'TDBConnection.Database', relation: 'assignments' }]],
    shell: [
      sh`rg -I 'property Database\b'`,
      sh`rg -Iiotpascal '[\w.]*\bF?Database *:='|sort -fu`,
      sh`rg -Ii '\b(\w*Obj|Item|CacheAllTypes)\b[\w, ]*: *T\w*Conn'`,
      `awk '/^func/{r=$NF}/Result.FDatabase :=/{print r}' $(rg -l Result.FDatabase)`,
      inRoutines(sh`( F?|Connection\.)Database :=`, 'r', "$(rg -l 'Database :=')|uniq"),
    ],
    facts: [
      ...['TMySQL', 'TAdoDB', 'TPg', 'TSQLite', 'TInterbase'].map((kind) => `${kind}Connection.SetActive`),
      ...['Create', 'SetDatabase', 'DetectUSEQuery'].map((name) => `TDBConnection.${name}`),
      'TMainForm.DBtreeFocusChanged',
      'TfrmTableTools.DoBulkTableEdit',
    ],
  },
  {
    title: 'Add a check box with a handler',
    request:
      'In the dialog of source/copytable.pas, add a check box chkWrap, "Wrap lines", at the left of the row of btnOK. ' +
      'A click on it sets MemoFilter.WordWrap.',
    calls: [
      ['form', { file: 'copytable', component: 'btnOK', properties: true }],
      [
        'form_edit',
        {
          file: 'copytable',
          changes: [
            {
              add: 'chkWrap',
              class: 'TCheckBox',
              properties: { Caption: "'Wrap lines'", Left: 8, Top: 275, Anchors: '[akLeft,akBottom]' },
              events: { OnClick: 'MemoFilter.WordWrap := chkWrap.Checked;' },
            },
          ],
        },
      ],
    ],
    shell: [
      "rg -A5 't btnOK' source/copytable.dfm;rg -c '^    TabOrder' source/copytable.dfm",
      sh`rg -no 'StdCtrls|btnOK:|^ +procedure btnOK|^end\.' source/copytable.pas;file -b source/copytable.*`,
      sh`sed -i "\$i\  object chkWrap: TCheckBox\r\n    Left = 8\r\n    Top = 275\r\n    Width = 97\r\n    Height = 17\r\n    Anchors = [akLeft, akBottom]\r\n    Caption = 'Wrap lines'\r\n    TabOrder = 7\r\n    OnClick = chkWrapClick\r\n  end\r" source/copytable.dfm`,
      sh`sed -i -e '17a\    chkWrap: TCheckBox;\r' -e '26a\    procedure chkWrapClick(Sender: TObject);\r' -e '/^end\./i procedure TCopyTableForm.chkWrapClick(Sender: TObject);\r\nbegin\r\n  MemoFilter.WordWrap := chkWrap.Checked;\r\nend;\r\n\r' source/copytable.pas`,
      'rg -I chkWrap source/copytable.*',
    ],
    changes: {
      'source/copytable.dfm': [
        [/\n {2}object chkWrap: TCheckBox\s+Left = 8\s+Top = 275\s/, 1],
        [/akBottom\]\s+Caption = 'Wrap lines'\s+TabOrder = 7\s+OnClick = chkWrapClick\s+end\s+end\s*$/, 1],
      ],
      'source/copytable.pas': [
        [/: T\w+;\s+chkWrap: TCheckBox;/, 1],
        [/\n +procedure chkWrapClick\(Sender: TObject\);/, 1],
        [
          /TCopyTableForm\.chkWrapClick\(Sender: TObject\);\s+begin\s+MemoFilter\.WordWrap := chkWrap\.Checked;\s+end;/,
          1,
        ],
      ],
    },
  },
  {
    title: 'Rename a method with namesakes',
    request: 'Rename TDBObject.Drop to DropFromServer.',
    calls: [['rename', { symbol: 'TDBObject.Drop', new_name: 'DropFromServer' }]],
    shell: [
      `rg -Pnitpascal --heading ${inCode(sh`\bDrop\b`)}`,
      sh`awk 'NR<3934&&/DBObject:/{d=$0}END{print d}' source/main.pas`,
      sh`sed -i '197s/Drop/&FromServer/;10627s/Drop/&FromServer/' source/dbconnection.pas;sed -i '3934s/Drop/&FromServer/' source/main.pas`,
      'rg -I DropFromServer source',
    ],
    changes: {
      'source/dbconnection.pas': [
        [/DropFromServer/, 2],
        [/procedure (TDBObject\.)?DropFromServer;/, 2],
      ],
      'source/main.pas': [
        [/DropFromServer/, 1],
        [/DBObject\.Drop;/, -1],
      ],
    },
  },
];
