import { existsSync } from 'node:fs';
import { installedChromium } from './chromium.js';
import { installAndBuild, must, say, succeeds } from './steps.js';

function provideBrowser() {
  if (!installedChromium() && process.getuid?.() === 0 && existsSync('/usr/bin/apt-get')) {
    say('No Chrome, Chromium or Edge was found. Installing the package chromium-headless-shell with apt.');
    succeeds(
      'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium-headless-shell',
    );
  }
  const browser = installedChromium();
  if (browser) return say(`The flow tests use ${browser}.`);
  say("No Chrome, Chromium or Edge was found. The flow tests use Playwright's Chromium, fetched if need be.");
  must(
    'playwright install --only-shell chromium',
    'No browser could be had. Install Chrome, Chromium or Edge, or name one in PUBLIUS_TEST_BROWSER.',
  );
}

installAndBuild();
provideBrowser();
const passed = ['test:unit', 'test:flows'].map((script) => succeeds(`npm run --silent ${script}`));
if (!existsSync('../shared/corpora'))
  say('The tests on public corpora were skipped: they need the corpora in ../shared/corpora.');
process.exitCode = passed.every(Boolean) ? 0 : 1;
