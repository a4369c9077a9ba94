// Small Pascal sources whose output tells which routine ran.
export const unit = (name: string, above: string, below = '') =>
  `unit ${name};\ninterface\n${above}\nimplementation\n${below}\nend.\n`;
export const program = (name: string, uses: string, body: string, declarations = '') =>
  `program ${name};\nuses ${uses};\n${declarations}\nbegin\n${body}\nend.\n`;
export const printing = (name: string, routine: string) =>
  unit(name, `procedure ${routine};`, `procedure ${routine}; begin Writeln('${name}'); end;`);
