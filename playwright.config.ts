import { defineConfig } from '@playwright/test';
import { installedChromium } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'test/flows',
  workers: '100%',
  fullyParallel: true,
  timeout: 240_000,
  expect: { timeout: 60_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: [['list'], ['json', { outputFile: 'test-results/flows.json' }]],
  outputDir: 'test-results/flows',
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 60_000,
    screenshot: 'only-on-failure',
    // With none installed, Playwright takes its own.
    launchOptions: { executablePath: installedChromium(), args: ['--disable-gpu', '--disable-quic'] },
  },
});
