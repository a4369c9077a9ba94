// A real repository with a bare remote, served over HTTP to a client of each token.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect } from 'vitest';
import { FULL, READONLY, serve, TOKENS } from '../mcp/http-server.ts';
import type { ClientSetup } from '../support/client.ts';
import { type Files, writeFiles } from '../support/folder.ts';
import { environment, workspace } from '../support/pasgraph.ts';

const PLAIN_GIT = { GIT_CONFIG_GLOBAL: os.devNull, GIT_CONFIG_NOSYSTEM: '1' };

export function gitIn(folder: string) {
  const git = (...words: string[]) =>
    execFileSync('git', ['-c', 'user.name=Ann', '-c', 'user.email=ann@example.com', ...words], {
      cwd: folder,
      env: environment(PLAIN_GIT),
      encoding: 'utf8',
      stdio: 'pipe',
    }).trimEnd();
  const commit = (message: string, files: Files = {}) => {
    writeFiles(folder, files);
    git('add', '--force', '--', ...Object.keys(files));
    git('commit', '-qm', message);
  };
  return { git, commit };
}

/** The workspace is the folder `inner` of the repository. */
export async function served(files: Files, { inner = '.', flags = [] as string[] } = {}) {
  const space = workspace(files, [], inner);
  const top = space.root;
  const { git, commit } = gitIn(top);
  git('init', '-q', '-b', 'main');
  git('add', '.');
  git('commit', '-qm', 'First');
  const server = await serve({ ...space, root: path.join(top, inner) }, flags, { ...TOKENS, ...PLAIN_GIT });
  const client = async (token: string, kind?: ClientSetup['kind']) => {
    const connection = await server.connect({ token, kind });
    const answering =
      (isError: boolean) =>
      async (tool: string, action: string, input: object = {}) => {
        const answer = await connection.ask(tool, { action, ...input });
        expect(answer, answer.text).toMatchObject({ isError });
        return answer.text.replace(/^Changed: .*\n/, '');
      };
    return { ...connection, done: answering(false), refused: answering(true) };
  };
  const bytesOf = (name: string) => fs.readFileSync(path.join(top, name));
  return {
    ...space,
    git,
    commit,
    bytesOf,
    textOf: (name: string) => bytesOf(name).toString(),
    has: (name: string) => fs.existsSync(path.join(top, name)),
    client,
    full: await client(FULL),
    reader: await client(READONLY),
  };
}
