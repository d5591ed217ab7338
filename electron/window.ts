import { join } from 'node:path';
import { BrowserWindow, app, dialog } from 'electron';

function offerReload(window: BrowserWindow): void {
  const choice = dialog.showMessageBoxSync(window, {
    type: 'error',
    message: 'The window stopped working.',
    detail: 'Your case is saved. Reload the window to go on.',
    buttons: ['Reload', 'Quit'],
    cancelId: 1,
  });
  if (choice === 0) window.webContents.reload();
  else app.quit();
}

/** The app's one window. It has no preload: all that the page can do, it does by requests to the handler. */
export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    // Under this name Electron remembers the window's place, size and mode, and fits them to the displays.
    name: 'main',
    windowStatePersistence: true,
    title: 'Publius',
    icon: join(app.getAppPath(), 'assets', 'icon.png'),
    width: 1280,
    height: 800,
    minWidth: 900,
    minHeight: 560,
    show: false,
    webPreferences: {
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
      devTools: !app.isPackaged,
    },
  });
  // Some Linux desktops never paint a hidden window, so the end of loading is the surer sign.
  window.webContents.once('did-finish-load', () => window.show());
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') offerReload(window);
  });
  return window;
}
