// Small Pascal workspaces that several test files share.

export function unit(name: string, declarations = '', bodies = '') {
  return `unit ${name};\ninterface\n${declarations}\nimplementation\n${bodies}\nend.\n`;
}

export function dproj(main: string, properties: Record<string, string> = {}) {
  const lines = Object.entries({ MainSource: main, ...properties }).map(([key, value]) => `<${key}>${value}</${key}>`);
  return `<Project><PropertyGroup>${lines.join('')}</PropertyGroup></Project>\n`;
}

/** `Ring` is called from Door.pas:5, and from App.dpr:5 if LOUD is defined. */
export const DOORBELL = {
  'App.dproj': dproj('App.dpr', { DCC_UnitSearchPath: 'lib' }),
  'App.dpr': 'program App;\nuses Bell, Door;\nbegin\n  Knock;\n  {$IFDEF LOUD}Ring;{$ENDIF}\nend.\n',
  'lib/Bell.pas': unit('Bell', 'procedure Ring;', 'procedure Ring; begin end;'),
  'Door.pas': unit('Door', 'uses Bell; procedure Knock;', 'procedure Knock; begin Ring; end;'),
};

/** About 40 kB for each unit, and each calls `Hub.Ping` once. */
export function largeProject(unitCount: number) {
  const names = Array.from({ length: unitCount }, (_, index) => `Part${index}`);
  const steps = Array.from(
    { length: 500 },
    (_, index) => `function Step${index}(Value: Integer): Integer; begin Result := Value * ${index} + Total; end;`,
  );
  const bodies = `var Total: Integer;\n${steps.join('\n')}\ninitialization Ping;`;
  return {
    'Large.dpr': `program Large;\nuses ${names.join(', ')};\nbegin\nend.\n`,
    'Hub.pas': unit('Hub', 'procedure Ping;', 'procedure Ping; begin end;'),
    ...Object.fromEntries(names.map((name) => [`${name}.pas`, unit(name, 'uses Hub;', bodies)])),
  };
}
