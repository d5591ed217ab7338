import { dialog, nativeTheme, type BrowserWindow } from 'electron';
import type { Host } from '../src/api/host.ts';
import type { Folders } from '../src/case/recent.ts';
import type { Progress } from '../src/core/compute.ts';
import { setMenuBar } from './menu.ts';

const NO_BAR = -1;
const ENDLESS_BAR = 2;

function barFor(progress?: Progress): number {
  if (!progress) return NO_BAR;
  return progress.done ? progress.done / progress.total : ENDLESS_BAR;
}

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

/** What a desktop adds to the handler: native dialogs, menus, the task bar, and a question before a job is abandoned. */
export function desktopHost(window: BrowserWindow, folders: Folders): Host {
  let running: Progress | undefined;
  // Quitting closes the window first, so this covers both.
  window.on('close', (event) => {
    if (running && !wantsToAbandon(window, running)) event.preventDefault();
  });
  return {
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
      if (!window.isDestroyed()) window.setProgressBar(barFor(progress));
    },
    showRecent: () => setMenuBar(window, folders),
    showTheme: (theme) => void (nativeTheme.themeSource = theme),
  };
}
