import { join } from 'node:path';
import { folderWith } from '../folders.ts';
import { hasShared, sharedPath } from '../shared.ts';
import { expect, seeSampleAttributed, test } from './app.ts';
import { address, inspect, rowsOf, visit } from './studies.ts';
import { button, chooseWith, confirmImport, dropOn, zone } from './texts.ts';

const INPUTS = join(import.meta.dirname, '../fixtures/inputs');
const proposed = (page) => rowsOf(page, 'Proposed authors');

test('the sample gives a result in one click', async ({ page }) => {
  await inspect(page, 'start-empty');
  await seeSampleAttributed(page);
  await visit(page, 'Runs');
  await expect(rowsOf(page, 'Runs')).toHaveCount(1);
});

test('a dropped folder is shown for correction, and its unreadable files are named', async ({
  page,
  app,
}) => {
  const folder = folderWith(join(app.home, 'letters'), {
    'de_Vries_1.txt': address(0, 0),
    'de_Vries_2.txt': address(0, 1),
    'de_Groot_1.txt': address(1, 0),
    'de_Groot_2.txt': address(1, 1),
    'de_Groot_3.txt': '',
    '.DS_Store': 'x',
  });
  await visit(page, 'Texts');
  await inspect(page, 'texts-empty');
  await dropOn(zone(page, 'Known'), [folder]);
  await expect(page.getByRole('dialog')).toContainText('letters/de_Groot_3.txt: it is empty');
  await expect(proposed(page)).toHaveCount(2);
  await inspect(page, 'import-folder');
  await proposed(page).last().getByRole('textbox').fill('<b>Vries</b>');
  await page.getByRole('tab', { name: 'Text by text' }).click();
  await page.getByLabel('Role of de_Vries_2.txt').selectOption('Questioned');
  await page.getByLabel('Add de_Groot_2.txt').uncheck();
  await inspect(page, 'import-texts');
  await confirmImport(page);
  await expect(page.getByRole('button', { name: /Notes and export/ })).toContainText('Case of letters');
  await expect(rowsOf(page, 'Texts')).toHaveText([
    /de_Groot_1.txt\s*de.Groot\s*Known/,
    /de_Vries_1.txt\s*<b>Vries<\/b>\s*Known/,
    /de_Vries_2.txt\s*<b>Vries<\/b>\s*Questioned/,
  ]);
});

test('texts come by the dialog and by pasting; an empty file and a single author are explained', async ({
  page,
  app,
}) => {
  await chooseWith(button(zone(page, 'Known'), 'Files…'), join(INPUTS, 'broken/empty.txt'));
  await expect(page.getByRole('dialog')).toContainText('empty.txt: it is empty');
  await expect(page.getByRole('alert')).toContainText('Choose files that hold text');
  await expect(button(page, 'Add texts')).toBeDisabled();
  await inspect(page, 'import-nothing');
  await button(page, 'Cancel').click();

  const folder = folderWith(join(app.home, 'Ann'), { 'a.txt': address(0, 0), 'b.txt': address(0, 1) });
  await chooseWith(button(zone(page, 'Known'), 'Folder…'), folder);
  await expect(page.getByRole('dialog')).toContainText('by 1 author');
  await confirmImport(page);
  await button(zone(page, 'Questioned'), 'Paste…').click();
  await page.getByLabel('Name', { exact: true }).fill('Note of 3/5');
  await page.getByRole('textbox', { name: 'Text', exact: true }).fill('Teh café is CLOSED 👍🏽');
  await inspect(page, 'paste');
  await button(page, 'Continue').click();
  await confirmImport(page);
  await expect(page.getByRole('region', { name: 'Checks' })).toContainText('Only one known author');
  await page.getByRole('link', { name: 'Note of 3-5' }).click();
  await expect(page.getByLabel('Original text')).toHaveText('Teh café is CLOSED 👍🏽');
});

test('the columns of a table are picked', async ({ page, app }) => {
  const rows = [0, 1, 2, 3].map(
    (at) =>
      `Clerk ${at % 2};Desk ${at};${address(at % 2, at)
        .slice(0, 400)
        .replace(/[;"]/g, '')}`,
  );
  folderWith(app.home, { 'table.csv': ['typist;desk;wording', ...rows].join('\r\n') });
  await dropOn(zone(page, 'Known'), [join(app.home, 'table.csv')]);
  await expect(page.getByLabel('Text column')).toHaveValue('wording');
  await page.getByLabel('Author column').selectOption('desk');
  await expect(proposed(page)).toHaveCount(4);
  await page.getByLabel('Author column').selectOption('typist');
  await expect(proposed(page)).toHaveCount(2);
  await inspect(page, 'import-table');
  await confirmImport(page);
  await expect(rowsOf(page, 'Authors')).toHaveText([/Clerk 0\s*Known\s*2/, /Clerk 1\s*Known\s*2/]);
});

test('a metadata table groups the files by any of its columns', async ({ page, app }) => {
  const folder = folderWith(join(app.home, 'corpus'), {
    ...Object.fromEntries([0, 1, 2].map((at) => [`${at}.txt`, address(0, at)])),
    'metadata.csv': 'file,author,genre\n0.txt,Ann,poem\n1.txt,Bo,poem\n2.txt,Cy,tale',
  });
  await dropOn(zone(page, 'Known'), [folder]);
  await expect(proposed(page)).toHaveCount(3);
  await page.getByLabel('Author column').selectOption('genre');
  await expect(proposed(page)).toHaveCount(2);
  await inspect(page, 'import-metadata');
  await confirmImport(page);
  await expect(rowsOf(page, 'Authors')).toHaveText([/poem\s*Known\s*2/, /tale\s*Known\s*1/]);
});

test('a file is split at the headings that the user names', async ({ page, app }) => {
  folderWith(app.home, {
    'diary.txt': [0, 1, 2].map((at) => `** ${'ABC'[at]}\n\n${address(0, at)}`).join('\n\n'),
  });
  await dropOn(zone(page, 'Known'), [join(app.home, 'diary.txt')]);
  const pattern = page.getByRole('textbox', { name: 'Split at lines that match' });
  await pattern.fill('^**');
  await pattern.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('regular expression');
  await pattern.fill('^\\*\\*');
  await pattern.press('Enter');
  await expect(button(page, 'Add 3 texts')).toBeEnabled();
  await button(page, 'Keep whole').click();
  await expect(button(page, 'Add 1 text')).toBeEnabled();
});

test('the Federalist as Project Gutenberg has it gives 85 papers', async ({ page }) => {
  test.skip(!hasShared, 'needs the corpora');
  await dropOn(zone(page, 'Known'), [sharedPath('corpora/federalist/gutenberg.txt')]);
  await expect(button(page, 'Add 85 texts')).toBeEnabled();
  await confirmImport(page);
  await page.getByRole('link', { name: /No\. 1$/ }).click();
  await expect(page.getByRole('switch', { name: 'Project Gutenberg boilerplate' })).toBeChecked();
});

test('thousands of files show progress, can be cancelled, and are listed in part', async ({ page }) => {
  test.skip(!hasShared, 'needs the corpora');
  const known = [sharedPath('corpora/c50/known')];
  await dropOn(zone(page, 'Known'), known);
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^0\.\d/);
  await page.keyboard.press('Escape');
  await expect(page.getByText('None yet.')).toBeVisible();
  await dropOn(zone(page, 'Known'), known);
  await expect(page.getByRole('dialog')).toContainText('2,500 texts by 50 authors');
  await confirmImport(page);
  await expect(page.getByRole('table', { name: 'Texts' })).toHaveAttribute('aria-rowcount', '2501');
  expect(await rowsOf(page, 'Texts').count()).toBeLessThan(60);
});
