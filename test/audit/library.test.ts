// The audit of the built-in declarations fails where one that is marked complete differs from the documentation.
import path from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/folder.ts';
import { runAudit } from './stand-in.ts';

const procedure = (name: string, visibility: string, flags = '', parameters = '') =>
  `<procedure name="${name}" visibility="${visibility}" procflags="${flags}"><parameters>${parameters}</parameters></procedure>`;

const SOUND = `<namespace name="System.ImageList">
<class name="TBaseImageList"><ancestor name="TComponent" namespace="System.Classes"/><members>
  ${procedure('DoChange', 'protected', 'abstract virtual')}
  <function name="GetCount" visibility="protected" procflags="abstract virtual"><parameters><retval type="Integer"/></parameters></function>
  ${procedure('BeginUpdate', 'public')}${procedure('EndUpdate', 'public')}${procedure('Change', 'public', 'virtual')}
  <property name="Count" visibility="public" read="GetCount" type="Integer"/>
</members></class>
<class name="TUnmarked"/></namespace>`;

const SPOILT = SOUND.replace('"TComponent"', '"TPersistent"')
  .replace('"EndUpdate"', '"Finish"')
  .replace('"DoChange" visibility="protected"', '"DoChange" visibility="public"')
  .replace('<retval type="Integer"', '<retval type="Int64"')
  .replace('read="GetCount" type="Integer"', 'read="GetCount" write="SetCount" type="Word"')
  .replace('</members>', `${procedure('Change', 'public', '', '<parameter name="Now" type="Boolean"/>')}</members>`);

async function audit(xml: string) {
  const lab = tempFolder({ 'docs/System.ImageList.xml': xml });
  const words = ['library', path.join(lab, 'docs'), '--lab', lab];
  const { status, stdout, stderr } = await runAudit(words, { faults: 'none' });
  return { status, stderr, faults: [...stdout.matchAll(/FAULT ([^:]+)/g)].map(([, kind]) => kind).sort() };
}

test('differences in what is not marked are no faults', async () => {
  expect(await audit(SOUND)).toEqual({ status: 0, stderr: '', faults: [] });
});

test('each kind of difference in a complete type is a fault', async () => {
  const faults = [
    'missing name',
    'missing overload',
    'parent',
    'signature',
    'surplus name',
    'type, access',
    'visibility',
  ];
  expect(await audit(SPOILT)).toEqual({ status: 1, stderr: '', faults });
});
