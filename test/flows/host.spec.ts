import { expect, test } from './app.ts';

test('the address gives way to a cookie that scripts cannot read', async ({ page, app }) => {
  expect(page.url()).toContain(app.origin);
  expect(page.url()).not.toContain('token');
  expect(await page.evaluate(() => document.cookie)).toBe('');
  expect(await page.evaluate(async () => (await fetch('/api/catalogue')).status)).toBe(200);
});
