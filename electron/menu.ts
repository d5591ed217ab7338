import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Menu, app, shell, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';
import { SCREENS } from './screens.ts';

const SEPARATOR: Item = { type: 'separator' };
const MOST_NUMBERED = 9;

function showFolder(folder: string): void {
  mkdirSync(folder, { recursive: true });
  void shell.openPath(folder);
}

/** Other programs cannot read inside the archive, so an installed app has its notices beside it. */
function noticesFile(): string {
  return join(app.isPackaged ? process.resourcesPath : join(app.getAppPath(), 'dist'), 'NOTICES.txt');
}

function menuBar(window: BrowserWindow, casesFolder: string): Item[] {
  const isMac = process.platform === 'darwin';
  const goTo = (route: string) => (): void =>
    void window.webContents.executeJavaScript(`location.hash = ${JSON.stringify(route)}`);
  const file: Item[] = [
    { label: 'New or Recent Case…', accelerator: 'CmdOrCtrl+N', click: goTo('#/start') },
    { label: 'Add Texts…', accelerator: 'CmdOrCtrl+T', click: goTo('#/texts') },
    { label: 'Show the Folder of Cases', click: () => showFolder(casesFolder) },
    SEPARATOR,
    { role: isMac ? 'close' : 'quit' },
  ];
  const view: Item[] = [
    { role: 'resetZoom' },
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    SEPARATOR,
    { role: 'togglefullscreen' },
    ...(app.isPackaged ? [] : ([{ role: 'reload' }, { role: 'toggleDevTools' }] satisfies Item[])),
  ];
  const go = SCREENS.map(([route, label], index): Item => ({
    label,
    accelerator: index < MOST_NUMBERED ? `CmdOrCtrl+${index + 1}` : undefined,
    click: goTo(route),
  }));
  const help: Item[] = [
    { label: 'Licences', click: () => void shell.openPath(noticesFile()) },
    { role: 'about', visible: !isMac },
  ];
  return [
    ...(isMac ? [{ role: 'appMenu' } satisfies Item] : []),
    { label: '&File', submenu: file },
    { role: 'editMenu' },
    { label: '&View', submenu: view },
    { label: '&Go', submenu: go },
    { role: 'windowMenu' },
    { role: 'help', label: '&Help', submenu: help },
  ];
}

export function installMenus(window: BrowserWindow, casesFolder: string): void {
  app.setAboutPanelOptions({ applicationName: 'Publius', applicationVersion: app.getVersion() });
  Menu.setApplicationMenu(Menu.buildFromTemplate(menuBar(window, casesFolder)));
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (!isEditable && !selectionText) return;
    const roles = isEditable ? (['cut', 'copy', 'paste', 'selectAll'] as const) : (['copy'] as const);
    Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
  });
}
