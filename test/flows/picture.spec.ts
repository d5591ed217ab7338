import { statSync } from 'node:fs';
import { expect, seeSampleAttributed, test } from './app.ts';
import { inspect, rowsOf } from './studies.ts';

// To remake the README's picture: PUBLIUS_PICTURE=docs/images/attribute.png npx playwright test picture
const path = process.env.PUBLIUS_PICTURE ?? 'test-results/screens/sample.png';

test.use({ viewport: { width: 1360, height: 940 } });

test('one click on the sample gives answers with their evidence', async ({ page }) => {
  await seeSampleAttributed(page);
  await expect(page).toHaveURL(/#\/attribute$/);
  await expect(rowsOf(page, 'Answers')).toHaveText([/Washington/, /Jefferson/, /Madison/, /Monroe/]);
  await expect(page.getByRole('region', { name: 'Step 2' })).toContainText('George Washington');
  await page.getByRole('button', { name: 'Address of 1821.txt' }).first().click();
  await expect(rowsOf(page, /^For James Monroe/).first()).toBeVisible();
  await page.mouse.move(0, 0);
  await page.screenshot({ path });
  expect(statSync(path).size).toBeLessThan(250_000);
  await page.getByRole('button', { name: 'Address of 1794.txt' }).first().click();
  await page.getByRole('button', { name: 'Compare the nearest candidates' }).click();
  await expect(rowsOf(page, /^For George Washington/).first()).toBeVisible();
  await inspect(page, 'sample-inconclusive');
  await page.getByRole('link', { name: 'Go to the checks' }).click();
  await expect(page.getByRole('button', { name: 'Mask the names' })).toBeVisible();
});
