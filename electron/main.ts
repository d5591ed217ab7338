import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Menu, app, dialog, session, type BrowserWindow } from 'electron';
import { hostFolders } from '../src/api/folders.ts';
import { openSite } from '../src/api/site.ts';
import { failureOf } from '../src/core/problem.ts';
import { offerDownloads } from './downloads.ts';
import { desktopHost } from './host.ts';
import { offerContextMenu, setMenuBar } from './menu.ts';
import { START_PAGE, registerScheme, serveSite } from './protocol.ts';
import { lockDown } from './security.ts';
import { isUnsandboxed, openInBrowser } from './unsandboxed.ts';
import { createWindow } from './window.ts';

/** The `appId` of the installer's shortcuts, by which Windows joins the window to its pinned icon. */
const APP_ID = 'org.publius.app';

function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    // Windows names none while it lies on a network drive that is out of reach.
    return app.getPath('home');
  }
}

const documents = documentsFolder();
const folders = hostFolders(documents);

function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}

async function open(): Promise<void> {
  if (isUnsandboxed()) return openInBrowser(folders);
  const window = createWindow();
  const site = openSite(desktopHost(window, folders), join(app.getAppPath(), 'dist', 'renderer'));
  serveSite(site);
  offerDownloads(session.defaultSession, window, documents, folders.dataFolder);
  offerContextMenu(window);
  app.setAboutPanelOptions({ applicationName: 'Publius', applicationVersion: app.getVersion() });
  app.on('second-instance', () => window.isDestroyed() || bringForward(window));
  app.once('will-quit', (event) => {
    // End the threads and let go of the case before the process goes.
    event.preventDefault();
    void site.close().finally(() => app.exit(0));
  });
  // Closing the window while it loads is no failure.
  await Promise.all([setMenuBar(window, folders), window.loadURL(START_PAGE)]).catch((error: unknown) => {
    if (!window.isDestroyed()) throw error;
  });
}

function giveUp(error: unknown): void {
  dialog.showErrorBox('Publius could not start', failureOf(error).message);
  app.exit(1);
}

// The single-instance lock lives in this folder, so it is set first.
const profile = join(folders.dataFolder, 'window');
mkdirSync(profile, { recursive: true });
app.setPath('userData', profile);

if (app.requestSingleInstanceLock()) {
  registerScheme();
  lockDown();
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
  // Else Electron's own menu, with the developer tools, would stand until ours is built.
  Menu.setApplicationMenu(null);
  // There is one window, and nothing to do without it, on macOS too.
  app.on('window-all-closed', () => app.quit());
  // Not awaited: Electron becomes ready only after this module has finished.
  app.whenReady().then(open).catch(giveUp);
} else app.quit();
