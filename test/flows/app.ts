import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { ONE_CORE, startPublius } from '../hosts/start.ts';

export { expect };

interface App {
  /** Holds the folders `data` and `cases`. Its name has a space and an accent, as users' folders do. */
  readonly home: string;
  readonly origin: string;
  /** Stops the program, starts it again on the same folders, and opens the page there. */
  restart(): Promise<void>;
}

/** Collects what no flow may cause: a page error, a breach of the content policy, a request to elsewhere. */
export async function watchFaults(context, isOwn) {
  const faults: string[] = [];
  context.on('weberror', (fault) => faults.push(`Page error: ${fault.error().stack}`));
  context.on('request', (request) => {
    const url = request.url();
    if (!/^(blob|data):/.test(url) && !isOwn(url)) faults.push(`Request to another origin: ${url}`);
  });
  await context.exposeFunction('reportViolation', (what) => faults.push(`Content policy: ${what}`));
  await context.addInitScript(() =>
    document.addEventListener('securitypolicyviolation', (event) =>
      window['reportViolation'](
        `${event.violatedDirective} blocked ${event.blockedURI} in ${event.sourceFile}`,
      ),
    ),
  );
  return faults;
}

/** The shortest flow that needs the renderer, the handler, the workers and the sample's data. */
export async function seeSampleAttributed(page) {
  await page.getByRole('button', { name: /sample/i }).click();
  const answer = page.getByRole('row').filter({ hasText: 'Address of 1821' }).first();
  await expect(answer).toContainText('James Monroe', { timeout: 120_000 });
}

/** Every test gets a fresh run of the built `publius --browser`, with `page` already open at it. */
export const test = base.extend<{ app: App }>({
  app: [
    async ({ page, context }, use) => {
      const home = mkdtempSync(join(tmpdir(), 'publius é '));
      let running = await startPublius(home, { node: [ONE_CORE] });
      const origins = [running.origin];
      try {
        const faults = await watchFaults(context, (url) => origins.includes(new URL(url).origin));
        await page.goto(running.address);
        await use({
          home,
          get origin() {
            return running.origin;
          },
          async restart() {
            await page.goto('about:blank');
            await running.stop();
            running = await startPublius(home, { node: [ONE_CORE] });
            origins.push(running.origin);
            await page.goto(running.address);
          },
        });
        expect(faults).toEqual([]);
      } finally {
        await running.stop();
        rmSync(home, { recursive: true, force: true });
      }
    },
    { auto: true },
  ],
});
