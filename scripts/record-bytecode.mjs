// Loaded into one run of the program by train-bytecode.mjs. At its end, it writes the bytecode of the functions that ran.
import { writeFileSync } from 'node:fs';
import v8 from 'node:v8';
import vm from 'node:vm';

// V8 refuses bytecode that was made under other flags.
v8.setFlagsFromString = () => undefined;

vm.Script = class extends vm.Script {
  constructor(source, { filename, cachedData }) {
    super(source, { filename, cachedData: process.env.RECORDED_ADDS ? cachedData : undefined });
    if (filename === process.env.RECORDED_BUNDLE)
      process.on('exit', () => writeFileSync(process.env.RECORDED_BYTECODE, this.createCachedData()));
  }
};
