import { EventEmitter } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { hostFolders } from '../../src/api/folders.ts';
import { folderWith } from '../folders.ts';
import { JobRegistry } from '../../src/api/job-registry.ts';

const PLATFORM = process.platform;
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
  Object.defineProperty(process, 'platform', { value: PLATFORM });
  rmSync(home, { recursive: true });
});

async function start() {
  await import('../../electron/main.ts');
  electron.becomeReady();
  await vi.waitFor(() => expect(electron.windows[0].show).toHaveBeenCalled(), 30_000);
  await vi.waitFor(menuItems, 30_000);
  return electron.windows[0];
}

const handlerOf = (setter) => setter.mock.lastCall[0];
const menuItems = () =>
  handlerOf(electron.Menu.setApplicationMenu).template.flatMap((menu) => menu.submenu ?? []);
const menuItem = (label) => menuItems().find((item) => item.label === label);

/** Loads our code for another system. Node's own modules keep this one's ways. */
async function startOn(platform) {
  await import('../../src/api/site.ts');
  Object.defineProperty(process, 'platform', { value: platform });
  return start();
}

/** Clicks an item, and gives the command that the page then hears. */
function commandOf(item) {
  item.click();
  let heard;
  const script = handlerOf(electron.windows[0].webContents.executeJavaScript);
  runInNewContext(script, { CustomEvent, dispatchEvent: (event) => (heard = event.detail) });
  return heard;
}

const send = (method, route, json) =>
  electron.request(`app://publius/api/${route}`, {
    method,
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(json),
  });

describe('start-up, under the test double', () => {
  test('without the sandbox, opens no window and serves the browser until it is stopped', async () => {
    const { app, dialog, shell, windows, becomeReady } = electron;
    let stop;
    app.commandLine.hasSwitch.mockImplementation((name) => name === 'no-sandbox');
    dialog.showMessageBox.mockReturnValue(new Promise((resolve) => (stop = resolve)));
    await import('../../electron/main.ts');
    becomeReady();
    await vi.waitFor(() => expect(shell.openExternal).toHaveBeenCalled(), 30_000);
    expect((await fetch(handlerOf(shell.openExternal), { redirect: 'manual' })).status).toBe(303);
    expect([windows.length, handlerOf(dialog.showMessageBox).detail]).toEqual([
      0,
      expect.stringContaining('sandbox'),
    ]);
    expect(app.enableSandbox).not.toHaveBeenCalled();
    stop();
    await vi.waitFor(() => expect(app.exit).toHaveBeenCalledWith(0));
  });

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

  test('on Windows it goes by the id of the installer’s shortcuts', async () => {
    await startOn('win32');
    const [, appId] = /^appId: (.+)$/m.exec(readFileSync('electron-builder.yml', 'utf8'));
    expect(electron.app.setAppUserModelId).toHaveBeenCalledWith(appId);
  });

  test('starts where the system names no Documents folder', async () => {
    vi.stubEnv('PUBLIUS_HOME', '');
    for (const name of ['HOME', 'USERPROFILE', 'APPDATA', 'XDG_CONFIG_HOME']) vi.stubEnv(name, home);
    Object.assign(electron.paths, { documents: undefined, home });
    await start();
    const setup = await (await electron.request('app://publius/api/setup')).json();
    expect(setup).toMatchObject({ hasDialogs: true, casesFolder: join(home, 'Publius Cases') });
  });

  test('makes new cases outside Documents, where the browser host does, and lists those that lie there', async () => {
    vi.stubEnv('PUBLIUS_HOME', '');
    for (const name of ['HOME', 'USERPROFILE', 'APPDATA', 'XDG_CONFIG_HOME']) vi.stubEnv(name, home);
    electron.paths.documents = join(home, 'OneDrive');
    for (const parent of ['OneDrive', 'Documents'])
      folderWith(join(home, parent, 'Publius', `${parent}.publius`), { 'case.json': '' });
    await start();
    const asked = async (path) => (await electron.request(`app://publius/api/${path}`)).json();
    expect([(await asked('setup')).casesFolder, hostFolders().casesFolder]).toEqual(
      Array(2).fill(join(home, 'Publius Cases')),
    );
    expect((await asked('cases')).map(({ name }) => name).sort()).toEqual(['Documents', 'OneDrive']);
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
  test('commands reach the page, and no shortcut is used twice', async () => {
    await start();
    expect(commandOf(menuItem('Attribute'))).toEqual({ kind: 'go', screen: 'attribute' });
    expect(commandOf(menuItem('New Case'))).toEqual({ kind: 'new' });
    expect(commandOf(menuItem('Open Case…'))).toEqual({ kind: 'open' });
    const shortcuts = menuItems().flatMap((item) => item.accelerator ?? []);
    expect(shortcuts).toContain('CmdOrCtrl+3');
    expect(shortcuts).toEqual([...new Set(shortcuts)]);
    expect(menuItems().map((item) => item.role)).not.toContain('toggleDevTools');
  });

  test('on macOS the first menu is the app’s, and File closes the window', async () => {
    await startOn('darwin');
    const [first, file] = handlerOf(electron.Menu.setApplicationMenu).template;
    expect([first.role, file.submenu.at(-1).role]).toEqual(['appMenu', 'close']);
  });

  test('the File menu follows the recent cases', async () => {
    await start();
    const recent = () => menuItem('Open Recent').submenu;
    expect(recent()).toMatchObject([{ enabled: false }]);
    const { folder } = await (await send('POST', 'cases', { name: `Zoë & "Al's"` })).json();
    await send('POST', 'cases', { name: 'Draft' });
    await send('PUT', 'case/name', { name: 'Trial' });
    expect(recent().map(({ label }) => label)).toEqual(['Trial', `Zoë && "Al's"`]);
    expect(commandOf(recent()[1])).toEqual({ kind: 'open', folder });
  });

  test('a Windows path reaches the page unchanged', async () => {
    await start();
    const { scriptFor } = await import('../../electron/commands.ts');
    const command = { kind: 'open', folder: String.raw`\\server\Zoë's cases\new\trial.publius` };
    const click = () => electron.windows[0].webContents.executeJavaScript(scriptFor(command));
    expect(commandOf({ click })).toEqual(command);
  });

  test('the folder of cases is shown even before there is a case, and a failure is told', async () => {
    await start();
    electron.shell.openPath.mockResolvedValue('No file manager');
    menuItem('Show the Folder of Cases').click();
    await vi.waitFor(() => expect(electron.dialog.showErrorBox.mock.lastCall).toContain('No file manager'));
    expect(electron.shell.openPath).toHaveBeenCalledWith(join(home, 'cases'));
    expect(existsSync(join(home, 'cases'))).toBe(true);
  });

  test('the title bar and the menus follow the chosen theme', async () => {
    await start();
    await send('PUT', 'theme', { theme: 'dark' });
    expect(electron.nativeTheme.themeSource).toBe('dark');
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
    const folder = folderWith(join(home, 'Mes résultats'), { 'a.csv': 'Old', 'c.csv': 'Old' });
    const download = async (name, state, canceled = false) => {
      let draft;
      const item = Object.assign(new EventEmitter(), {
        getFilename: () => name,
        setSavePath: (path) => writeFileSync((draft = path), 'New'),
      });
      electron.dialog.showSaveDialog.mockResolvedValue({ canceled, filePath: join(folder, name) });
      electron.session.defaultSession.emit('will-download', {}, item);
      item.emit('done', {}, state);
      await vi.waitFor(() => expect(existsSync(draft)).toBe(false), 30_000);
      return electron.dialog.showSaveDialog.mock.lastCall[1];
    };
    expect(await download('a.csv', 'completed')).toEqual({
      defaultPath: join(home, 'Documents', 'a.csv'),
      filters: [{ name: 'CSV file', extensions: ['csv'] }],
    });
    expect((await download('b.png', 'completed', true)).defaultPath).toBe(join(folder, 'b.png'));
    expect(electron.dialog.showErrorBox).not.toHaveBeenCalled();
    await download('c.csv', 'interrupted');
    await vi.waitFor(() => expect(handlerOf(electron.dialog.showErrorBox)).toContain('c.csv'));
    expect(['a.csv', 'c.csv'].map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual([
      'New',
      'Old',
    ]);
    expect(existsSync(join(folder, 'b.png'))).toBe(false);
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
    const registry = new JobRegistry(host.showProgress);
    let finish;
    const { job } = registry.start(({ onProgress }) => {
      onProgress({ stage: 'Counting', done: 1, total: 4 });
      return new Promise((resolve) => (finish = resolve));
    });
    return { window, end: () => (finish(), registry.stateOf(job)) };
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

  test('a job that reports nothing gets an endless bar, and the question too', async () => {
    const { window, host } = await hosted();
    new JobRegistry(host.showProgress).start(() => new Promise(() => {}));
    expect(window.progress).toBeGreaterThan(1);
    electron.dialog.showMessageBoxSync.mockImplementation((_window, { buttons }) => buttons.indexOf('Quit'));
    window.close();
    expect(electron.dialog.showMessageBoxSync).toHaveBeenCalledOnce();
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
