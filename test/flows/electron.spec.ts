import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, expect, test } from '@playwright/test';
import { electronRuntime, hasDisplay } from '../../src/cli/desktop.ts';
import { seeSampleAttributed, watchFaults } from './app.ts';

// Playwright would download a missing runtime, so it is looked for here and handed over by path.
const executablePath = electronRuntime();

test('the real Electron window runs the sample, sandboxed and offline', async () => {
  test.skip(!executablePath || !hasDisplay(), "Needs Electron's runtime and a display.");
  const home = mkdtempSync(join(tmpdir(), 'publius é '));
  const app = await _electron.launch({
    executablePath,
    args: ['.'],
    env: { ...process.env, PUBLIUS_HOME: home },
  });
  try {
    const page = await app.firstWindow();
    const faults = await watchFaults(app.context(), (url) => url.startsWith('app://publius/'));
    await page.reload();
    expect(await page.evaluate(() => [location.origin, typeof require, typeof process])).toEqual([
      'app://publius',
      'undefined',
      'undefined',
    ]);

    await seeSampleAttributed(page);

    await app.evaluate(({ Menu }) => {
      const go = Menu.getApplicationMenu().items.find(({ label }) => label.endsWith('Go'));
      go.submenu.items.find(({ label }) => label === 'Texts').click();
    });
    await expect(page).toHaveURL(/#\/texts$/);

    expect(await page.evaluate(() => window.open('app://publius/'))).toBeNull();
    expect(faults).toEqual([]);
  } finally {
    await app.close();
    rmSync(home, { recursive: true, force: true });
  }
});
