import { dirname, extname, join } from 'node:path';
import { app, dialog, type BrowserWindow, type Session } from 'electron';
import type { Host } from '../src/api/host.ts';
import type { Progress } from '../src/core/compute.ts';

const NO_BAR = -1;

function wantsToAbandon(window: BrowserWindow, { stage }: Progress): boolean {
  const choice = dialog.showMessageBoxSync(window, {
    type: 'question',
    message: 'Publius is still working.',
    detail: `${stage}. If you quit now, this work is lost. Your case and its finished runs are saved.`,
    buttons: ['Keep working', 'Quit'],
    defaultId: 0,
    cancelId: 0,
  });
  return choice === 1;
}

/** What a desktop adds to the handler: native dialogs, the task bar, and a question before a job is abandoned. */
export function desktopHost(window: BrowserWindow, folders: Pick<Host, 'dataFolder' | 'casesFolder'>): Host {
  let running: Progress | undefined;
  // Quitting closes the window first, so this covers both.
  window.on('close', (event) => {
    if (running && !wantsToAbandon(window, running)) event.preventDefault();
  });
  return {
    kind: 'electron',
    ...folders,
    async choosePaths({ title, kind }) {
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        title,
        properties: kind === 'files' ? ['openFile', 'multiSelections'] : ['openDirectory'],
      });
      return canceled ? [] : filePaths;
    },
    showProgress(progress) {
      running = progress;
      if (window.isDestroyed()) return;
      window.setProgressBar(progress ? progress.done / Math.max(progress.total, 1) : NO_BAR);
    },
  };
}

/** Exports are downloads. Each gets a save dialog, which opens where the last one was saved. */
export function offerDownloads(session: Session): void {
  let folder = app.getPath('documents');
  session.on('will-download', (_event, item) => {
    const name = item.getFilename();
    const extension = extname(name).slice(1);
    item.setSaveDialogOptions({
      defaultPath: join(folder, name),
      filters: extension ? [{ name: `${extension.toUpperCase()} file`, extensions: [extension] }] : [],
    });
    item.once('done', (_done, state) => {
      if (state === 'completed') folder = dirname(item.getSavePath());
      if (state === 'interrupted')
        dialog.showErrorBox(
          `"${name}" was not saved`,
          'Close it in other programs, or choose another folder.',
        );
    });
  });
}
