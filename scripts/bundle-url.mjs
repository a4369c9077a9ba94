// Stands in for import.meta.url, which CommonJS lacks.
import { pathToFileURL } from 'node:url';

export const bundleUrl = /* @__PURE__ */ (() => pathToFileURL(__filename).href)();
