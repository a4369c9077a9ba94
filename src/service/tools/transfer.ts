// The actions of `files`, which are loaded when one is called.
import { QueryError } from '../../base/errors.ts';
import { isKind } from '../../base/file-kinds.ts';
import type { Index } from '../../indexer/index.ts';
import { effectsOf } from '../../refactor/verify/effects.ts';
import { readChunk } from '../../remote/files/download.ts';
import { listFolder } from '../../remote/files/list.ts';
import { offeredPlace } from '../../remote/files/outputs.ts';
import { checkWhole, receive } from '../../remote/files/parts.ts';
import { checkContent } from '../../remote/files/resources.ts';
import { partOf, planUpload, type Target, targetOf, type UploadInput } from '../../remote/files/upload.ts';
import type { FilesResult, Uploaded } from '../render/files.ts';
import type { Deliver, ToolContext } from '../tool.ts';
import { carryOut } from '../writing.ts';

interface FilesInput extends Omit<UploadInput, 'file'> {
  action: FilesResult['action'];
  file?: string | undefined;
  length?: number | undefined;
}

/** Only the last chunk waits for the other calls. */
async function upload<T>(input: UploadInput, context: ToolContext, deliver: Deliver<FilesResult, T>): Promise<T> {
  const { workspace, call, mayRun } = context;
  const part = partOf(input);
  const { size, sha256, offset, bytes } = part;
  const isDryRun = input.dry_run === true;
  const resultOf = (target: Target, more: Partial<Uploaded> = {}): Uploaded => ({
    action: 'upload',
    ...target,
    size,
    sha256,
    received: size,
    ...more,
  });
  const targetIn = (index: Index): Target => targetOf(context, index, input, part);
  const answer = (result: Uploaded): Promise<T> =>
    context.withLock('asks', () => workspace.ask((index) => deliver(result, index), { ...call, skipCheck: true }));

  const target = await context.withLock('asks', () => workspace.ask(targetIn, call));
  if (offset === 0) checkContent(bytes, input.file, mayRun);
  const isWhole = input.content !== undefined && bytes.length === size;
  if (isWhole) checkWhole(bytes, sha256);
  if (target.standing === 'same' || (isDryRun && !isWhole)) return answer(resultOf(target));
  const content = isWhole ? bytes : receive({ ...part, file: target.file });
  if (typeof content === 'number') return answer(resultOf(target, { received: content }));
  return context.withLock('writes', () =>
    carryOut(context, isDryRun, async (index) => {
      const now = targetIn(index);
      const isSource = isKind(now.file, 'unit', 'include', 'form') || index.units.of(now.file).length > 0;
      return {
        edit: await planUpload(index, now, content, mayRun),
        describe: async (change) => {
          const effects = isSource ? await effectsOf(index, change) : undefined;
          const isIgnored = index.files.ignoredAmong([now.file], []).size > 0;
          return deliver(resultOf(now, { effects, isIgnored }), effects?.after ?? index);
        },
      };
    }),
  );
}

export function transfer<T>(input: FilesInput, context: ToolContext, deliver: Deliver<FilesResult, T>): Promise<T> {
  const { workspace, call, buildFolder } = context;
  const { action, file } = input;
  if (action === 'list')
    return workspace.ask((index) => deliver(listFolder(index, buildFolder, file ?? '.'), index), call);
  if (file === undefined) throw new QueryError('bad-argument', `${action} needs file.`);
  if (action === 'upload') return upload({ ...input, file }, context, deliver);
  return workspace.ask(async (index) => {
    const chunk = await readChunk(offeredPlace(index, buildFolder, file), file, input, call.signal);
    return deliver(chunk, index);
  }, call);
}
