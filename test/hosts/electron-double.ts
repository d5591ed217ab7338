/**
 * A test double of the `electron` module, written from its documentation. It shows that our code makes the right
 * calls in the right order. It cannot show that Electron behaves so: `test/flows/electron.spec.ts` is for that.
 */
import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { vi } from 'vitest';

/** Emits an event that can be prevented, and tells whether it was allowed. */
export function attempt(emitter, name, details = {}) {
  let isAllowed = true;
  emitter.emit(name, { ...details, preventDefault: () => (isAllowed = false) });
  return isAllowed;
}

let isReady = false;
let resolveReady;
const ready = new Promise((resolve) => (resolveReady = resolve));

const only = (when, work = (..._values) => {}) =>
  vi.fn((...values) => {
    if (isReady !== (when === 'after ready')) throw new Error(`Electron allows this call only ${when}.`);
    return work(...values);
  });

export const paths: Record<string, string> = {};

export const app = Object.assign(new EventEmitter(), {
  isPackaged: true,
  getPath(name) {
    if (!paths[name]) throw new Error(`Failed to get '${name}' path`);
    return paths[name];
  },
  getAppPath: () => paths.app,
  getVersion: () => '1.2.3',
  setPath: only('before ready', (name, path) => {
    if (!existsSync(path)) throw new Error('The folder must exist.');
    paths[name] = path;
  }),
  requestSingleInstanceLock: vi.fn(() => true),
  enableSandbox: only('before ready'),
  commandLine: { appendSwitch: only('before ready'), hasSwitch: vi.fn(() => false) },
  setAppUserModelId: vi.fn(),
  setAboutPanelOptions: vi.fn(),
  whenReady: () => ready,
  exit: vi.fn(),
  quit: vi.fn(() => {
    const isClosed = windows.every((window) => window.isDestroyed() || window.tryToClose());
    if (isClosed && attempt(app, 'will-quit')) app.exit(0);
  }),
});

export const session = {
  defaultSession: Object.assign(new EventEmitter(), {
    setSpellCheckerLanguages: vi.fn(),
    setSpellCheckerEnabled: vi.fn(),
    setPermissionCheckHandler: vi.fn(),
    setPermissionRequestHandler: vi.fn(),
    webRequest: { onBeforeRequest: vi.fn() },
  }),
};

export function becomeReady() {
  isReady = true;
  app.emit('session-created', session.defaultSession);
  resolveReady();
}

export const protocol = { registerSchemesAsPrivileged: only('before ready'), handle: only('after ready') };

/** Sends a request to the protocol handler, as a page of that origin would. */
export function request(url, { initiatorOrigin = undefined, ...init } = {}) {
  const [, handler] = protocol.handle.mock.calls.find(([scheme]) => url.startsWith(`${scheme}:`));
  return Promise.resolve(handler(Object.assign(new Request(url, init), { initiatorOrigin })));
}

export const windows: BrowserWindow[] = [];

export class BrowserWindow extends EventEmitter {
  webContents = Object.assign(new EventEmitter(), {
    setWindowOpenHandler: vi.fn(),
    executeJavaScript: vi.fn(async (_code) => {}),
    reload: vi.fn(),
  });
  destroyed = false;
  progress = -1;
  page?: Response;
  show = vi.fn();
  focus = vi.fn();
  restore = vi.fn();
  isMinimized = () => true;
  isDestroyed = () => this.destroyed;

  constructor(readonly options) {
    super();
    if (!isReady) throw new Error('Cannot create a window before the app is ready.');
    windows.push(this);
    app.emit('web-contents-created', {}, this.webContents);
  }

  async loadURL(url) {
    this.page = await request(url);
    this.webContents.emit('did-finish-load');
  }

  setProgressBar(share) {
    if (this.destroyed) throw new Error('Object has been destroyed');
    this.progress = share;
  }

  tryToClose() {
    return (this.destroyed = attempt(this, 'close'));
  }

  close() {
    if (this.tryToClose()) app.emit('window-all-closed');
  }
}

export const Menu = {
  buildFromTemplate: only('after ready', (template) => ({ template, popup: vi.fn() })),
  setApplicationMenu: vi.fn(),
};
export const nativeTheme = { themeSource: 'system' };
export const dialog = {
  showOpenDialog: vi.fn(),
  showSaveDialog: vi.fn(),
  showMessageBoxSync: vi.fn(),
  showMessageBox: vi.fn(),
  showErrorBox: vi.fn(),
};
export const shell = { openPath: vi.fn(async (_path) => ''), openExternal: vi.fn(async (_url) => undefined) };
