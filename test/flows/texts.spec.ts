import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../folders.ts';
import { expect, test } from './app.ts';
import { addKnown, address, addTable, addTexts, inspect, rowsOf } from './studies.ts';
import { button } from './texts.ts';

const LETTERS = join(import.meta.dirname, '../fixtures/inputs/letter');
const authors = (page) => rowsOf(page, 'Authors');

test('authors are renamed and merged, texts are moved and removed, and all is undone', async ({
  page,
  app,
}) => {
  await addKnown(page, app);
  const dialog = page.getByRole('dialog');
  async function rename(from, to, action) {
    await button(page, from).click();
    await expect(rowsOf(page, 'Texts')).toHaveCount(5);
    await button(page, 'Rename, merge or move…').click();
    await dialog.getByLabel('Author').fill(to);
    if (action === 'Merge') await inspect(page, 'merge');
    await button(dialog, action).click();
  }
  await rename('Wilson', 'W. Wilson', 'Save');
  await rename('Eisenhower', 'Washington', 'Merge');
  await expect(authors(page)).toHaveText([/W\. Wilson\s*Known\s*5/, /Washington\s*Known\s*10/]);

  const box = (row) => rowsOf(page, 'Texts').nth(row).getByRole('checkbox');
  await box(0).check();
  await box(3).click({ modifiers: ['Shift'] });
  await expect(page.getByText('4 selected')).toBeVisible();
  for (const row of [2, 3]) await box(row).press('Space');
  await button(page, 'Move…').click();
  await dialog.getByLabel('Role').selectOption('Questioned');
  await dialog.getByLabel('Author').fill('');
  await button(dialog, 'Move').click();
  await expect(authors(page).last()).toHaveText(/No author\s*Questioned\s*2/);
  await page.getByRole('searchbox').fill('wilson');
  await page.getByLabel('Select all').check();
  await button(page, 'Remove').click();
  await expect(rowsOf(page, 'Texts')).toHaveCount(10);

  for (let step = 0; step < 4; step++) await page.keyboard.press('Control+z');
  await expect(authors(page)).toHaveText([
    /Eisenhower\s*Known\s*5/,
    /Washington\s*Known\s*5/,
    /^\s*Wilson\s*Known\s*5/,
  ]);
  await button(page, 'Redo').click();
  await expect(button(page, 'W. Wilson')).toBeVisible();
});

test('exclusions are shown, switched, selected and recorded', async ({ page, app }) => {
  await addTexts(page, 'Questioned', join(LETTERS, 'reply-gmail.eml'));
  await page.getByRole('link', { name: 'reply-gmail.eml' }).click();
  const text = page.getByLabel('Original text');
  const greyed = text.getByTitle(/^Excluded/);
  const words = async () => parseInt((await page.getByText(/\d+ words/).innerText()).match(/\d+ words/)[0]);
  await expect(greyed).toHaveCount(2);
  const own = await words();
  await page.getByRole('switch', { name: 'Quoted reply' }).uncheck();
  await expect.poll(words).toBeGreaterThan(own);
  await page.getByRole('switch', { name: 'Quoted reply' }).check();
  await expect.poll(words).toBe(own);

  await text.press('Control+Home');
  await page.keyboard.type('x');
  await page.keyboard.press('Control+Shift+ArrowRight');
  await button(page, 'Exclude selection').click();
  await expect.poll(words).toBe(own - 1);
  await inspect(page, 'text');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save the original').click(),
  ]);
  expect(download.suggestedFilename()).toBe('reply-gmail.eml');
  expect(readFileSync(await download.path())).toEqual(readFileSync(join(LETTERS, 'reply-gmail.eml')));

  await app.restart();
  await page.getByRole('button', { name: /^Case of/ }).click();
  await page.getByRole('link', { name: 'reply-gmail.eml' }).click();
  await expect(page.getByRole('switch', { name: 'Selected by the analyst' })).toBeChecked();
  await page.getByRole('button', { name: /Notes and export/ }).click();
  await expect(rowsOf(page, 'Changes')).toContainText([/selected by/, /Excluded.*reply/, /Restored.*reply/]);
});

test('the encoding is shown and changed, and quotations are excluded by a switch', async ({ page, app }) => {
  const letter = 'Le café est fermé. He said, "we shall not open it again this year", and left.';
  folderWith(app.home, { 'note.txt': letter });
  await addTexts(page, 'Questioned', join(app.home, 'note.txt'));
  await page.getByRole('link', { name: 'note.txt' }).click();
  const text = page.getByLabel('Original text');
  await expect(page.getByLabel('Encoding')).toHaveValue(/utf-8/i);
  await page.getByRole('switch', { name: 'Exclude direct quotations' }).check();
  await expect(text.getByTitle(/^Excluded/)).toContainText('we shall not open');
  await page.getByLabel('Encoding').selectOption('windows-1252');
  await expect(text).toContainText('cafÃ©');
  await button(page, 'Undo').click();
  await expect(text).toHaveText(letter);
  await expect(page.getByLabel('Encoding')).toHaveValue(/utf-8/i);
  await page.getByRole('switch', { name: 'Exclude direct quotations' }).uncheck();
  await expect(text.getByTitle(/^Excluded/)).toHaveCount(0);
});

test('a mail that names the wrong encoding is read in the right one', async ({ page, app }) => {
  const mail = 'From: ann@example.org\nContent-Type: text/plain; charset=iso-8859-1\n\nLe café est fermé.';
  folderWith(app.home, { 'note.eml': mail });
  await addTexts(page, 'Questioned', join(app.home, 'note.eml'));
  await page.getByRole('link', { name: 'note.eml' }).click();
  await expect(page.getByLabel('Original text')).toContainText('cafÃ©');
  await page.getByLabel('Encoding').selectOption('utf-8');
  await expect(page.getByLabel('Original text')).toHaveText('Le café est fermé.');
});

test('each finding of the checks leads to its fix', async ({ page, app }) => {
  const folder = folderWith(join(app.home, 'known'), {
    'Ann Quill/1.txt': `${address(0, 0)}\n\nSo says Quill, at any rate.`,
    'Ann Quill/2.txt': address(0, 1),
    'Ann Quill/3.txt': address(0, 2),
    'Bob Penn/1.txt': address(1, 0),
    'Bob Penn/2.txt': address(1, 1),
    'Bob Penn/3.txt': address(0, 2),
  });
  await addTexts(page, 'Known', folder);
  const checks = page.getByRole('region', { name: 'Checks' });
  await expect(checks).toContainText('Bob Penn/3.txt');
  await inspect(page, 'texts');
  await button(checks, 'Show 2 texts').click();
  await expect(rowsOf(page, 'Texts')).toContainText(['Ann Quill/3.txt', 'Bob Penn/3.txt']);
  await page.getByLabel('Select Bob Penn/3.txt').check();
  await button(page, 'Remove').click();
  await expect(checks).toContainText('The name of the candidate Ann Quill');
  await expect(checks).not.toContainText('--mask-names');
  await button(checks, 'Mask the names').click();
  await expect(checks).not.toContainText(/Checking|The name of/);
  await expect(rowsOf(page, 'Texts')).toHaveCount(5);
});

test('a list of 50,000 texts is drawn in part, and can be walked, searched and edited', async ({
  page,
  app,
}) => {
  const words = address(1, 0).split(' ');
  const message = (row) => [
    `Writer ${row % 20}`,
    `${words.slice(row % 900, (row % 900) + 12).join(' ')} ${row}`,
  ];
  await addTable(
    page,
    app,
    'Known',
    Array.from({ length: 50_000 }, (_, row) => message(row)),
  );
  const [table, rows] = [page.getByRole('table', { name: 'Texts' }), rowsOf(page, 'Texts')];
  await expect(table).toHaveAttribute('aria-rowcount', '50001');
  await table.hover();
  await page.mouse.wheel(0, 5_000_000);
  await expect(rows.last()).toContainText('Known.csv#50000');
  expect(await rows.count()).toBeLessThan(60);
  await page.getByRole('searchbox').fill('writer 19');
  await expect(table).toHaveAttribute('aria-rowcount', '2501');
  await page.getByLabel('Select all').check();
  await button(page, 'Remove').click();
  await page.getByRole('searchbox').clear();
  await expect(table).toHaveAttribute('aria-rowcount', '47501');
});
