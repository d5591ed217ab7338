import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import {
  Menu,
  app,
  dialog,
  shell,
  type BrowserWindow,
  type MenuItemConstructorOptions as Item,
} from 'electron';
import type { Command } from '../src/api/host.ts';
import { recentCases, type Folders } from '../src/case/recent.ts';
import { scriptFor } from './commands.ts';
import { SCREENS } from './screens.ts';

const SEPARATOR: Item = { type: 'separator' };
const MOST_NUMBERED = 9;
const MOST_RECENT = 10;

async function openOutside(path: string): Promise<void> {
  const fault = await shell.openPath(path);
  if (fault) dialog.showErrorBox(`"${path}" could not be opened`, fault);
}

async function showFolder(folder: string): Promise<void> {
  // If it cannot be made, opening it says so.
  await mkdir(folder, { recursive: true }).catch(() => undefined);
  await openOutside(folder);
}

/** Other programs cannot read inside the archive, so an installed app has its notices beside it. */
function noticesFile(): string {
  return join(app.isPackaged ? process.resourcesPath : join(app.getAppPath(), 'dist'), 'NOTICES.txt');
}

function viewMenu(): Item[] {
  return [
    { role: 'resetZoom' },
    { role: 'zoomIn' },
    // The role's own shortcut is Plus, for which most keyboards need Shift.
    { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
    { role: 'zoomOut' },
    SEPARATOR,
    { role: 'togglefullscreen' },
    ...(app.isPackaged ? [] : ([{ role: 'reload' }, { role: 'toggleDevTools' }] satisfies Item[])),
  ];
}

/** A menu cannot be changed once it is built, so call this again when the recent cases change. */
export async function setMenuBar(window: BrowserWindow, folders: Folders): Promise<void> {
  const isMac = process.platform === 'darwin';
  const send = (command: Command) => (): void =>
    void window.webContents.executeJavaScript(scriptFor(command));
  const recent = (await recentCases(folders)).slice(0, MOST_RECENT).map(
    // A single ampersand would mark the item's key.
    ({ name, folder }): Item => ({
      label: name.replaceAll('&', '&&'),
      click: send({ kind: 'open', folder }),
    }),
  );
  const file: Item[] = [
    { label: 'New Case', accelerator: 'CmdOrCtrl+N', click: send({ kind: 'new' }) },
    { label: 'Open Case…', accelerator: 'CmdOrCtrl+O', click: send({ kind: 'open' }) },
    { label: 'Open Recent', submenu: recent.length ? recent : [{ label: 'None Yet', enabled: false }] },
    SEPARATOR,
    { label: 'Add Texts…', accelerator: 'CmdOrCtrl+T', click: send({ kind: 'go', screen: 'start' }) },
    { label: 'Show the Folder of Cases', click: () => void showFolder(folders.casesFolder) },
    SEPARATOR,
    { role: isMac ? 'close' : 'quit' },
  ];
  const go = SCREENS.map(([screen, label], index): Item => ({
    label,
    accelerator: index < MOST_NUMBERED ? `CmdOrCtrl+${index + 1}` : undefined,
    click: send({ kind: 'go', screen }),
  }));
  const help: Item[] = [
    { label: 'Licences', click: () => void openOutside(noticesFile()) },
    { role: 'about', visible: !isMac },
  ];
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [{ role: 'appMenu' } satisfies Item] : []),
      { label: '&File', submenu: file },
      { role: 'editMenu' },
      { label: '&View', submenu: viewMenu() },
      { label: '&Go', submenu: go },
      { role: 'windowMenu' },
      { role: 'help', label: '&Help', submenu: help },
    ]),
  );
}

export function offerContextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (!isEditable && !selectionText) return;
    const roles = isEditable ? (['cut', 'copy', 'paste', 'selectAll'] as const) : (['copy'] as const);
    Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
  });
}
