// Builds and runs the peer, Lazarus CodeTools. It is GPL, so its binary stays in the lab folder.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { FPC, openCorpus } from '../../audit/lib/corpora.mjs';
import { jsonLines, run } from '../support/measure.mjs';
import { progress } from '../support/report.mjs';

const SOURCE = fileURLToPath(new URL('peer.lpr', import.meta.url));

export class Peer {
  /** CodeTools is compiled from its sources with -O2, so that its times are those of a release build. */
  constructor(lab) {
    const folder = path.resolve(lab, 'peer');
    this.program = path.join(folder, process.platform === 'win32' ? 'peer.exe' : 'peer');
    if (fs.existsSync(this.program)) return;
    progress('building the peer');
    fs.mkdirSync(folder, { recursive: true });
    // That corpus is CodeTools itself, with what it needs.
    const units = openCorpus(lab, 'laztools').units.map((one) => `-Fu${one}`);
    run(FPC, ['-O2', '-MObjFPC', '-Scghi', '-v0e', '-l-', `-FE${folder}`, `-FU${folder}`, ...units, SOURCE]);
  }

  #summaries(words, { options, unitList }) {
    const { ms, stderr } = run(this.program, [...words, ...options, `@${unitList}`], {
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    return { ms, summaries: jsonLines(stderr) };
  }

  /** Only its parsing and look-ups count, not its start or its printing. */
  bindEverything(corpus) {
    const { lookupMs, identifiers } = this.#summaries(['declarations'], corpus).summaries.at(-1);
    if (!(identifiers > 0)) throw new Error(`the peer found no identifier in ${corpus.name}`);
    return lookupMs;
  }

  /** It searches twice in one process. The second search stands for a server; the rest is a whole process. */
  references(corpus, { file, line, column }) {
    const { ms, summaries } = this.#summaries(['references', file, String(line), String(column)], corpus);
    const warm = summaries.at(-1);
    if (!(warm.references > 0)) throw new Error(`the peer found no reference to ${file}:${line}`);
    return { processMs: ms - warm.ms, serverMs: warm.ms, count: warm.references };
  }
}
