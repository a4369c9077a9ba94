// The product tunes V8 for one workspace and a small heap. Vitest's workers open thousands, and have flags of their own.
process.getBuiltinModule('node:v8').setFlagsFromString = () => undefined;
