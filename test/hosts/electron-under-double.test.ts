import { EventEmitter } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { JobBoard } from '../../src/api/job-board.ts';

let home;
/** The double, which vitest.config.ts puts in the place of `electron`. */
let electron;

beforeEach(async () => {
  vi.resetModules();
  home = mkdtempSync(join(tmpdir(), 'publius é '));
  vi.stubEnv('PUBLIUS_HOME', home);
  mkdirSync(join(home, 'app/dist/renderer'), { recursive: true });
  writeFileSync(join(home, 'app/dist/renderer/index.html'), 'the page');
  electron = await import('./electron-double.ts');
  Object.assign(electron.paths, { app: join(home, 'app'), documents: join(home, 'Documents') });
});

afterEach(async () => {
  if (!electron.app.exit.mock.calls.length) electron.app.quit();
  await vi.waitFor(() => expect(electron.app.exit).toHaveBeenCalled(), 30_000);
  vi.unstubAllEnvs();
  rmSync(home, { recursive: true });
});

async function start() {
  await import('../../electron/main.ts');
  electron.becomeReady();
  await vi.waitFor(() => expect(electron.windows[0].show).toHaveBeenCalled(), 30_000);
  return electron.windows[0];
}

const handlerOf = (setter) => setter.mock.lastCall[0];
const menuItems = () =>
  handlerOf(electron.Menu.setApplicationMenu).template.flatMap((menu) => menu.submenu ?? []);
const menuItem = (label) => menuItems().find((item) => item.label === label);

describe('start-up, under the test double', () => {
  test('opens one sandboxed, remembered window on the renderer', async () => {
    const window = await start();
    expect(await window.page.text()).toBe('the page');
    expect(window.page.headers.get('content-security-policy')).toContain("default-src 'none'");
    expect(window.options).toMatchObject({ name: 'main', windowStatePersistence: true });
    expect(window.options.webPreferences).toEqual({
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
      devTools: false,
    });
    expect(electron.app.enableSandbox).toHaveBeenCalled();
    expect(handlerOf(electron.protocol.registerSchemesAsPrivileged)).toEqual([
      { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true } },
    ]);
  });

  test('takes the lock only once its own folder is set', async () => {
    let lockedIn;
    electron.app.requestSingleInstanceLock.mockImplementation(() => (lockedIn = electron.paths.userData));
    await start();
    expect(lockedIn).toBe(join(home, 'data', 'window'));
  });

  test('a second instance quits without a window', async () => {
    electron.app.requestSingleInstanceLock.mockReturnValue(false);
    await import('../../electron/main.ts');
    electron.becomeReady();
    await electron.app.whenReady();
    expect(electron.app.quit).toHaveBeenCalled();
    expect(electron.windows).toEqual([]);
  });

  test('the first instance comes forward when a second is started', async () => {
    const window = await start();
    electron.app.emit('second-instance');
    expect(window.restore).toHaveBeenCalled();
    expect(window.focus).toHaveBeenCalled();
  });

  test('a failure is shown, and ends the program', async () => {
    vi.spyOn(electron.BrowserWindow.prototype, 'loadURL').mockRejectedValue(new Error('ERR_FAILED'));
    await import('../../electron/main.ts');
    electron.becomeReady();
    await vi.waitFor(() => expect(electron.app.exit).toHaveBeenCalledWith(1));
    expect(electron.dialog.showErrorBox).toHaveBeenCalledWith('Publius could not start', 'ERR_FAILED');
    electron.app.quit();
  });
});

describe('confinement, under the test double', () => {
  test('the protocol serves the handler to the own page alone', async () => {
    await start();
    const status = async (url, initiatorOrigin = 'app://publius') =>
      (await electron.request(url, { initiatorOrigin })).status;
    expect(await status('app://publius/api/catalogue')).toBe(200);
    expect(await status('app://publius/api/catalogue', 'null')).toBe(403);
    expect(await status('app://publius.example/api/catalogue')).toBe(403);
    writeFileSync(join(home, 'app/dist/private.txt'), 'private');
    expect(await status('app://publius/..%2fprivate.txt')).toBe(404);
  });

  test('navigation, windows and web views are denied', async () => {
    const { webContents } = await start();
    const mayVisit = (url) => electron.attempt(webContents, 'will-frame-navigate', { url });
    expect(mayVisit('app://publius/#/texts')).toBe(true);
    for (const url of ['https://a.example/', 'file:///letter.html', 'app://publius@a.example/', 'data:,x'])
      expect(mayVisit(url), url).toBe(false);
    expect(handlerOf(webContents.setWindowOpenHandler)({ url: 'app://publius/' })).toEqual({
      action: 'deny',
    });
    expect(electron.attempt(webContents, 'will-attach-webview')).toBe(false);
  });

  test('only writing to the clipboard is permitted', async () => {
    await start();
    const { setPermissionCheckHandler, setPermissionRequestHandler } = electron.session.defaultSession;
    for (const permission of ['clipboard-sanitized-write', 'clipboard-read', 'media', 'openExternal']) {
      const answer = vi.fn();
      handlerOf(setPermissionRequestHandler)(null, permission, answer);
      expect(answer).toHaveBeenCalledWith(permission === 'clipboard-sanitized-write');
      expect(answer).toHaveBeenCalledWith(handlerOf(setPermissionCheckHandler)(null, permission));
    }
  });

  test('requests to the network are cancelled, and the spell checker has nothing to fetch', async () => {
    await start();
    const session = electron.session.defaultSession;
    const isCancelled = (url) =>
      new Promise((resolve) =>
        handlerOf(session.webRequest.onBeforeRequest)({ url }, (answer) => resolve(answer.cancel)),
      );
    for (const url of ['https://a.example/', 'ws://a.example/', 'file:///letter.txt'])
      expect(await isCancelled(url), url).toBe(true);
    for (const url of ['app://publius/api/catalogue', 'blob:app://publius/1'])
      expect(await isCancelled(url), url).toBe(false);
    expect(session.setSpellCheckerLanguages).toHaveBeenCalledWith([]);
    expect(electron.app.commandLine.appendSwitch).toHaveBeenCalledWith(
      'host-resolver-rules',
      'MAP * ~NOTFOUND',
    );
  });
});

describe('menus and dialogs, under the test double', () => {
  test('a command sets the route of the page, and no shortcut is used twice', async () => {
    const { webContents } = await start();
    menuItem('Attribute').click();
    const location = { hash: '' };
    runInNewContext(handlerOf(webContents.executeJavaScript), { location });
    expect(location.hash).toBe('#/attribute');
    const shortcuts = menuItems().flatMap((item) => item.accelerator ?? []);
    expect(shortcuts).toContain('CmdOrCtrl+3');
    expect(shortcuts).toEqual([...new Set(shortcuts)]);
    expect(menuItems().map((item) => item.role)).not.toContain('toggleDevTools');
  });

  test('the folder of cases is shown even before there is a case', async () => {
    await start();
    menuItem('Show the Folder of Cases').click();
    expect(electron.shell.openPath).toHaveBeenCalledWith(join(home, 'cases'));
    expect(existsSync(join(home, 'cases'))).toBe(true);
  });

  test('a right click offers Copy on a selection, and Paste only in a field', async () => {
    const { webContents } = await start();
    const offered = (details) => {
      webContents.emit('context-menu', {}, details);
      return handlerOf(electron.Menu.buildFromTemplate).map((item) => item.role);
    };
    expect(offered({ isEditable: false, selectionText: 'upon' })).toEqual(['copy']);
    expect(offered({ isEditable: true, selectionText: '' })).toContain('paste');
  });

  test('an export gets a save dialog in the folder of the last one, and a failure is told', async () => {
    await start();
    const download = (name, state) => {
      const item = Object.assign(new EventEmitter(), {
        getFilename: () => name,
        getSavePath: () => join(home, 'Mes résultats', name),
        setSaveDialogOptions: vi.fn(),
      });
      electron.session.defaultSession.emit('will-download', {}, item);
      item.emit('done', {}, state);
      return handlerOf(item.setSaveDialogOptions);
    };
    expect(download('a.csv', 'completed')).toEqual({
      defaultPath: join(home, 'Documents', 'a.csv'),
      filters: [{ name: 'CSV file', extensions: ['csv'] }],
    });
    expect(download('b.png', 'cancelled').defaultPath).toBe(join(home, 'Mes résultats', 'b.png'));
    expect(electron.dialog.showErrorBox).not.toHaveBeenCalled();
    download('c.csv', 'interrupted');
    expect(handlerOf(electron.dialog.showErrorBox)).toContain('c.csv');
  });

  test('a crashed page can be reloaded', async () => {
    const { webContents } = await start();
    electron.dialog.showMessageBoxSync.mockReturnValue(0);
    webContents.emit('render-process-gone', {}, { reason: 'oom' });
    expect(webContents.reload).toHaveBeenCalled();
  });
});

describe('the desktop host, under the test double', () => {
  async function hosted() {
    const window = await start();
    const { desktopHost } = await import('../../electron/host.ts');
    return { window, host: desktopHost(window, { dataFolder: home, casesFolder: home }) };
  }

  test('gives the chosen paths unchanged, and none on Cancel', async () => {
    const { window, host } = await hosted();
    const filePaths = ['C:\\Users\\Zoë\\My texts'];
    electron.dialog.showOpenDialog.mockResolvedValueOnce({ canceled: false, filePaths });
    expect(await host.choosePaths({ title: 'Known', kind: 'folder' })).toEqual(filePaths);
    expect(electron.dialog.showOpenDialog).toHaveBeenCalledWith(window, {
      title: 'Known',
      properties: ['openDirectory'],
    });
    electron.dialog.showOpenDialog.mockResolvedValueOnce({ canceled: true, filePaths });
    expect(await host.choosePaths({ title: 'Known', kind: 'files' })).toEqual([]);
  });

  async function duringJob() {
    const { window, host } = await hosted();
    const board = new JobBoard(host.showProgress);
    let finish;
    const { job } = board.start(({ onProgress }) => {
      onProgress({ stage: 'Counting', done: 1, total: 4 });
      return new Promise((resolve) => (finish = resolve));
    });
    return { window, end: () => (finish(), board.stateOf(job)) };
  }

  test('a job shows on the task bar, and quitting asks first only while it runs', async () => {
    const { window, end } = await duringJob();
    expect(window.progress).toBe(0.25);
    electron.dialog.showMessageBoxSync.mockImplementation((_window, { cancelId }) => cancelId);
    electron.app.quit();
    expect(window.isDestroyed()).toBe(false);
    await end();
    expect(window.progress).toBeLessThan(0);
    window.close();
    expect(electron.dialog.showMessageBoxSync).toHaveBeenCalledOnce();
    await vi.waitFor(() => expect(electron.app.exit).toHaveBeenCalledWith(0), 30_000);
  });

  test('a job can be abandoned, and its end does not touch the closed window', async () => {
    const { window, end } = await duringJob();
    electron.dialog.showMessageBoxSync.mockImplementation((_window, { buttons }) => buttons.indexOf('Quit'));
    window.close();
    expect(electron.app.exit, 'waits for the threads').not.toHaveBeenCalled();
    expect(await end()).toMatchObject({ state: 'done' });
    await vi.waitFor(() => expect(electron.app.exit).toHaveBeenCalledWith(0), 30_000);
  });
});
