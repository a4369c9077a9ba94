// Finds the files that ship beside the code. The sources and the bundles both lie one folder below them.
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const packageRoot: string = path.dirname(path.dirname(fileURLToPath(import.meta.url)));
