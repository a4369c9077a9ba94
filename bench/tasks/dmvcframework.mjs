// Five requests about delphimvcframework at its commit 56cf131. bench/README.md describes the fields.
import { inCode, sh } from './shell.mjs';

const ENGINE = 'sources/MVCFramework.pas';
const HOOKS = ['BeforeRouting', 'BeforeControllerAction', 'AfterControllerAction', 'AfterRouting'];
const unit = (name) => `sources/MVCFramework.${name}.pas`;
const STENCILS = 'samples/htmx_website_with_webstencils/ControllerU.pas';
const UPLOAD = 'samples/file_upload/FileUploadControllerU.pas';
const TESTS = 'unittests/general/TestClient/FrameworkTestsU.pas';
const USERS = `${unit('{Serializer.Commons,View.Renderers.Mustache}')} ${TESTS}`;
const NAMES_OF_UTILS = sh`sed /^impl/q ${unit('Utils')}|rg -Po '^(function|procedure) \K\w+|^  \K\w+(?=\S* =)'|paste -sd\|`;
const MOVE = { action: 'move', symbol: 'MVCFramework.Commons.SnakeCase', to: 'MVCFramework.Utils' };
const NEW_HEADER = /function (\w+\.)?GetSequenceValueSQL\(\s*const TableName: string;\s+const PKFieldName/;
const USES_UTILS = /\nimplementation[\s\S]*?\nuses[^;]*MVCFramework\.Utils\b/;

export const DMVC_TASKS = [
  {
    title: 'Find what sets a header',
    request: 'Which routine in sources/ sets the X-Powered-By header, and which setting turns that off?',
    calls: [
      ['search', { text: 'X-Powered-By', in: 'sources' }],
      ['related', { symbol: 'FConfigCache_ExposeXPoweredBy', relation: 'assignments' }],
    ],
    shell: [
      sh`awk '/^(proc|func)/{r=$2}/X-Powered-By/{print FILENAME,r,p,$0}{p=$0}' sources/*.pas`,
      "rg -Ii 'FConfigCache_ExposeXPoweredBy *:=' sources",
    ],
    facts: ['TMVCEngine.DefineDefaultResponseHeaders', 'if FConfigCache_ExposeXPoweredBy', 'Key.ExposeXPoweredBy'],
  },
  {
    title: 'Understand the middleware',
    request: 'Which classes implement IMVCMiddleware, in which files, and which routines call its methods?',
    calls: [
      ['related', { symbol: 'IMVCMiddleware', relation: 'implementations' }],
      ['callers', { symbol: 'IMVCMiddleware' }],
    ],
    shell: [
      sh`rg -iotpascal '(\w+) *= *(class|interface) *\(.*Middleware' -r'$1'`,
      sh`sed -n '/IMVCMiddleware = /,/end;/p' sources/*.pas|rg -o 'procedure \w+'`,
      sh`awk '/^(proc|func)/{r=$2}/^ .*\.On(Before|After)(Routing|ControllerAction)\(/{print r}' $(rg -ltpascal IMVCMiddleware)`,
    ],
    facts: [
      ...['Salutation', 'RoleBasedAuth', 'JWTBlackList', 'Session', 'Speed'].map((name) => `TMVC${name}Middleware`),
      'TMVCRedirectAndroidDeviceOnPlayStore',
      unit('Middleware.CORS'),
      ...HOOKS.map((hook) => `TMVCEngine.Execute${hook}Middleware`),
    ],
    listed: /\S+Middleware\S*\.pas|\bTMVC\w+Middleware\b/g,
  },
  {
    title: 'Add a parameter to a virtual method',
    request:
      'Give TMVCSQLGenerator.GetSequenceValueSQL a new first parameter, const TableName: string. ' +
      'Callers pass their TableName.',
    calls: [
      [
        'refactor',
        {
          action: 'signature',
          symbol: 'TMVCSQLGenerator.GetSequenceValueSQL',
          parameters: 'const TableName: string; ...',
          values: { TableName: 'TableName' },
        },
      ],
    ],
    shell: [
      sh`rg -iotpascal --heading '\S* ?\S*GetSequenceValueSQL.?'`,
      sh`sed -i 's/function.*GetSequenceValueSQL(/&const TableName: string; /;s/:=.*GetSequenceValueSQL(/&TableName, /' $(rg -l GetSequenceValueSQL sources)`,
      sh`rg -Io 'GetSequenceValueSQL.{16}' sources`,
    ],
    changes: {
      [unit('ActiveRecord')]: [
        [NEW_HEADER, 2],
        [/GetSequenceValueSQL\(TableName, fTableMap/, 1],
      ],
      ...Object.fromEntries(
        ['Firebird', 'Oracle', 'PostgreSQL'].map((name) => [unit(`SQLGenerators.${name}`), [[NEW_HEADER, 2]]]),
      ),
    },
  },
  {
    title: 'Remove a deprecated method',
    request:
      'Remove the deprecated TMVCController.Page. What still calls it gets RenderView for one name, ' +
      'and RenderViews for a list.',
    calls: [
      ['refactor', { action: 'delete', symbol: 'TMVCController.Page' }, { isRefused: true }],
      [
        'edit',
        {
          edits: [
            { file: STENCILS, old: ' Page(', new: ' RenderView(', all: true },
            { file: UPLOAD, old: 'Page(', new: 'RenderViews(' },
          ],
        },
      ],
      ['refactor', { action: 'delete', symbol: 'TMVCController.Page' }],
    ],
    shell: [
      `rg -Pniotpascal --heading ${inCode(sh`\bPage\b.{0,9}`)}`,
      sh`sed -i 's/ Page(\[/ RenderViews([/;s/ Page(/ RenderView(/' ${STENCILS} ${UPLOAD}`,
      sh`sed -i '988,989d;/^function TMVCController.Page(/,/^\s*$/d' ${ENGINE}`,
      `git diff -U1 sources/MVCFramework.pas|tail -n+5|cut -c-40;git diff -U0 samples|rg '^\\+ '|cut -c-30`,
    ],
    changes: {
      [ENGINE]: [
        [/function (TMVCController\.)?Page\(/, -4],
        [/\n(function|procedure) /, -2],
        [/\nbegin/, -2],
        [/\nend;/, -2],
      ],
      [STENCILS]: [
        [/:= Page\(/, -4],
        [/:= RenderView\('/, 4],
      ],
      [UPLOAD]: [
        [/:= Page\(/, -1],
        [/:= RenderViews\(\[/, 1],
      ],
    },
  },
  {
    title: 'Move a function to another unit',
    request: 'Move the function SnakeCase from MVCFramework.Commons to MVCFramework.Utils.',
    // The new uses entry captures a name, which both sides must qualify. It also changes the order of initialization in
    // some programs, which the shell's change does unseen.
    calls: [
      ['refactor', MOVE, { isRefused: true }],
      ['refactor', { ...MOVE, force: true }],
    ],
    shell: [
      `rg -Pnitpascal --heading ${inCode(sh`\bSnakeCase\b`)}`,
      sh`sed -n '1778,/^end;/p' ${unit('Commons')}|tee ../f|rg -o '\b[A-Z]\w+'|sort -u|paste -s`,
      sh`rg -Ino '^(uses|implementation|unit .*)|MVCFramework\.Utils|System\.SysUtils' sources/MVCFramework.{Utils,Serializer.Commons,View.Renderers.Mustache}.pas ${TESTS};file -b ${unit('{Utils,Commons}')}`,
      `rg -PIio ${inCode(sh`\b($(${NAMES_OF_UTILS}))\b`)} ${USERS}`,
      "rg -li 'function BytesToHex\\b'",
      sh`(cd sources;sed -i '702d;1778,/^end;/d' MVCFramework.Commons.pas;sed -i -e '/^implementation/i function SnakeCase(const Value: string): string;\n' -e '/^end\./{e tr -d "\\r" <../../f;echo` +
        "\n}' MVCFramework.Utils.pas)",
      sh`sed -i '/^implementation/,/;/s/^uses/& MVCFramework.Utils,/;s/Commons\.SnakeCase/Utils.SnakeCase/;s/BytesToHex(/MVCFramework.Commons.&/' ${USERS}`,
      sh`rg -I 'uses MVCFramework.Utils|Utils.SnakeCase|^function SnakeCase' sources ${TESTS}`,
    ],
    changes: {
      [unit('Commons')]: [
        [/function SnakeCase/, -2],
        [/\nend;/, -1],
      ],
      [unit('Utils')]: [
        [/function SnakeCase\(const Value: string\): string;[\s\S]*\nimplementation/, 1],
        [/\nimplementation[\s\S]*function SnakeCase[\s\S]*lSB\.Free;\s+end;\s+end;/, 1],
      ],
      [unit('Serializer.Commons')]: [[USES_UTILS, 1]],
      [unit('View.Renderers.Mustache')]: [
        [USES_UTILS, 1],
        [/MVCFramework\.Utils\.SnakeCase\(/, 1],
      ],
      [TESTS]: [
        [USES_UTILS, 1],
        [/MVCFramework\.Commons\.BytesToHex\(/, 1],
      ],
    },
  },
];
