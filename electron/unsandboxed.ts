import { join } from 'node:path';
import { app, dialog, shell } from 'electron';
import type { Host } from '../src/api/host.ts';
import { openSite } from '../src/api/site.ts';
import { openBrowserHost } from '../src/cli/browser-host.ts';

/** The AppImage's launcher turns the sandbox off where the system denies it a user namespace, as Ubuntu 24.04 does. */
export const isUnsandboxed = (): boolean => app.commandLine.hasSwitch('no-sandbox');

/** Without the sandbox no page is loaded here. The user's browser has one of its own. */
export async function openInBrowser(folders: Host): Promise<void> {
  const host = await openBrowserHost(openSite(folders, join(app.getAppPath(), 'dist', 'renderer')));
  const show = (): void => void shell.openExternal(host.address).catch(() => undefined);
  app.on('second-instance', show);
  show();
  await dialog.showMessageBox({
    title: 'Publius',
    message: 'Publius is open in your browser.',
    detail: `This system does not let its own window run in a sandbox, and it never runs without one. The .deb package can.\n\nIt is at this address, on this computer only, until you stop it:\n${host.address}`,
    buttons: ['Stop Publius'],
  });
  await host.close();
  app.exit(0);
}
