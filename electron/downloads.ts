import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { dialog, type BrowserWindow, type Session } from 'electron';
import { discard, replaceFile, writeDurably } from '../src/case/disk.ts';
import { Problem, failureOf } from '../src/core/problem.ts';

/**
 * Exports are downloads. Each gets a save dialog, which opens where the last one was saved. Chromium writes into
 * `drafts`, since a download that fails would take the file that it replaces with it.
 */
export function offerDownloads(
  session: Session,
  window: BrowserWindow,
  documents: string,
  drafts: string,
): void {
  let folder = documents;

  async function save(draft: string, name: string, ended: Promise<string>): Promise<void> {
    const extension = extname(name).slice(1);
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: join(folder, name),
      filters: extension ? [{ name: `${extension.toUpperCase()} file`, extensions: [extension] }] : [],
    });
    const state = await ended;
    if (canceled) return;
    if (state !== 'completed')
      throw new Problem(
        `"${basename(filePath)}" could not be made. Free some space on the disk and try again.`,
      );
    await replaceFile(filePath, (copy) => writeDurably(copy, createReadStream(draft)));
    folder = dirname(filePath);
  }

  session.on('will-download', (_event, item) => {
    const [name, draft] = [item.getFilename(), join(drafts, `export-${randomUUID()}`)];
    item.setSavePath(draft);
    const ended = new Promise<string>((resolve) => item.once('done', (_done, state) => resolve(state)));
    void save(draft, name, ended)
      .finally(() => discard(draft))
      .catch((error: unknown) => dialog.showErrorBox(`"${name}" was not saved`, failureOf(error).message));
  });
}
