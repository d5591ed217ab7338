import { join } from 'node:path';
import { folderWith } from '../folders.ts';
import { expect, test } from './app.ts';
import { addKnown, addQuestioned, addTable, address, rowsOf, visit } from './studies.ts';
import { button, confirmImport, dropOn, zone } from './texts.ts';

const picture = (page, name) => page.screenshot({ path: `test-results/screens/${name}.png` });
const openRecent = async (page, name) => {
  await visit(page, 'Start');
  await page.getByRole('region', { name: 'Recent cases' }).getByRole('button', { name }).click();
  await expect(rowsOf(page, 'Texts').first()).toBeVisible();
};

test('corrections outlive another encoding, are logged, and hold when the folder comes again', async ({
  page,
  app,
}) => {
  const folder = folderWith(join(app.home, 'known'), {
    'Ann/1.txt': 'Le café est fermé.',
    'Ann/2.txt': 'Il est tard.',
    'Bo/1.txt': 'Déjà vu.',
    'Bo/2.txt': '',
  });
  await dropOn(zone(page, 'Known'), [folder]);
  await page.getByLabel('Author of Bo').fill('Robert');
  await page.getByRole('tab', { name: 'Text by text' }).click();
  await page.getByLabel('Role of Ann/2.txt').selectOption('Questioned');
  await page.getByRole('combobox', { name: 'Encoding' }).selectOption('windows-1252');
  await expect(page.getByRole('dialog')).toContainText('cafÃ©');
  await confirmImport(page);
  const texts = [/Ann\s*Known/, /Ann\s*Questioned/, /Robert\s*Known/];
  await expect(rowsOf(page, 'Texts')).toHaveText(texts);
  await dropOn(zone(page, 'Known'), [folder]);
  await confirmImport(page);
  await expect(page.getByText('The case held 3 others already')).toBeVisible();
  await expect(rowsOf(page, 'Texts')).toHaveText(texts);
  await picture(page, 'added-again');

  await page.setViewportSize({ width: 1000, height: 800 });
  await page.getByRole('button', { name: /Notes and export/ }).click();
  await expect(rowsOf(page, 'Changes')).toContainText([/Could not read.*2\.txt/, /role of/, /Renamed "Bo"/]);
  await button(page, 'Check integrity').click();
  await expect(page.getByText('The case is intact')).toBeInViewport({ ratio: 1 });
  await picture(page, 'integrity-small');
});

test('a long range is ticked, removed by a double click, and brought back after a visit to Recent', async ({
  page,
  app,
}) => {
  const rows = Array.from({ length: 300 }, (_, row) => [
    `Margaret Featherstone ${row % 3}`,
    `Message ${row}`,
  ]);
  await addTable(page, app, 'Known', rows);
  await page.getByLabel('Select Known.csv#2', { exact: true }).check();
  await picture(page, 'long-names');
  const name = rowsOf(page, 'Texts').first().getByRole('cell').nth(2);
  expect.soft(await name.evaluate((cell) => cell.scrollWidth - cell.clientWidth)).toBe(0);
  await page.getByRole('table', { name: 'Texts' }).hover();
  await page.mouse.wheel(0, 50_000);
  await page.getByLabel('Select Known.csv#299').click({ modifiers: ['Shift'] });
  await expect(page.getByText('298 selected')).toBeVisible();
  const refused = [];
  page.on('response', (response) => response.ok() || refused.push(response.url()));
  await button(page, 'Remove').dblclick();
  await expect(rowsOf(page, 'Texts')).toHaveCount(2);
  await openRecent(page, /^Case of/);
  expect(refused.filter((url) => url.includes('arrange'))).toEqual([]);
  await button(page, 'Undo').click();
  await expect(page.getByRole('table', { name: 'Texts' })).toHaveAttribute('aria-rowcount', '301');
});

test('pasted texts are numbered', async ({ page }) => {
  for (const text of ['One note.', 'Another note.']) {
    await button(zone(page, 'Questioned'), 'Paste…').click();
    await page.getByRole('textbox', { name: 'Text', exact: true }).fill(text);
    await button(page, 'Continue').click();
    await confirmImport(page);
  }
  await expect(rowsOf(page, 'Texts')).toContainText(['Pasted text 1', 'Pasted text 2']);
});

test('settings stay with their case', async ({ page, app }) => {
  const method = page.getByRole('combobox', { name: 'Method' });
  await addKnown(page, app);
  await visit(page, 'Attribute');
  await method.selectOption('delta');
  await visit(page, 'Explore');
  const asked = () =>
    page.waitForRequest((request) => request.url().endsWith('/studies') && request.postDataJSON().isDraft);
  folderWith(app.home, { 'secret.txt': 'the\nof\nand' });
  await page.locator('input[aria-label="Word list"]').setInputFiles(join(app.home, 'secret.txt'));
  await expect(page.getByText('secret.txt').first()).toBeAttached();

  await visit(page, 'Start');
  await button(page, 'New case').click();
  await expect(page.getByRole('heading', { name: 'Start a case' })).toBeVisible();
  await addKnown(page, app, ['Ann', 'Bo']);
  await visit(page, 'Attribute');
  await expect(method).toHaveValue('auto');
  const [request] = await Promise.all([asked(), visit(page, 'Explore')]);
  expect(request.postData()).not.toContain('secret.txt');
  await openRecent(page, /^Case of Known (?!2 )/);
  await visit(page, 'Attribute');
  await expect(method).toHaveValue('delta');
});

test('Verify keeps its choices through a restart, and each proposition with its candidate', async ({
  page,
  app,
}) => {
  await addKnown(page, app);
  await addQuestioned(page, app, { 'letter.txt': address(1, 5) });
  await visit(page, 'Verify');
  const [candidate, first] = [
    page.getByRole('combobox', { name: 'Candidate' }),
    page.getByLabel('First proposition'),
  ];
  await first.fill('Eisenhower wrote it.');
  await candidate.selectOption('Wilson');
  await expect(first).toHaveValue('');
  await first.pressSequentially('Wilson did.');
  await button(page, 'Choose the population').click();
  await Promise.all([
    page.waitForResponse((response) => response.request().postData()?.includes('"without":["Washington"]')),
    page.getByRole('checkbox', { name: /Washington/ }).uncheck(),
  ]);
  await app.restart();
  await openRecent(page, /^Case of/);
  await visit(page, 'Verify');
  await expect(first).toHaveValue('Wilson did.');
  await picture(page, 'verify-kept');
  await candidate.selectOption('Eisenhower');
  await expect(first).toHaveValue('Eisenhower wrote it.');
  await button(page, 'Choose the population').click();
  await expect(page.getByRole('checkbox', { name: /Washington/ })).not.toBeChecked();
});
