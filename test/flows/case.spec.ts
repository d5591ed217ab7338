import { appendFileSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../folders.ts';
import { expect, test } from './app.ts';
import { headline } from './pages.ts';
import { addKnown, addQuestioned, address, downloaded, inspect, rowsOf, run, visit } from './studies.ts';
import { button, chooseWith } from './texts.ts';

const showCase = (page) => page.getByRole('button', { name: /Notes and export/ }).click();

test('runs are reopened, repeated, compared and marked stale', async ({ page, app }) => {
  await visit(page, 'Runs');
  await inspect(page, 'runs-empty');
  await addKnown(page, app);
  await addQuestioned(page, app, { 'letter.txt': address(1, 5) });
  await visit(page, 'Attribute');
  for (const method of ['naive-bayes', 'delta']) {
    await page.getByRole('combobox', { name: 'Method' }).selectOption(method);
    await run(page, 'Attribute');
  }
  await app.restart();
  await page.getByRole('button', { name: /^Case of/ }).click();
  await expect(rowsOf(page, 'Texts').first()).toBeVisible();
  await visit(page, 'Attribute');
  await page.getByRole('link', { name: 'Open the last result' }).click();
  await expect(page.getByRole('heading', { name: /^Run 2/ })).toBeVisible();
  await visit(page, 'Texts');
  await page.getByLabel('Select known.csv').first().check();
  await button(page, 'Remove').click();
  await visit(page, 'Runs');
  await expect(rowsOf(page, 'Runs')).toContainText(['Stale', 'Stale']);
  await rowsOf(page, 'Runs').last().click();
  await expect(rowsOf(page, 'Ranked candidates').first()).toContainText('Wilson');
  await button(page, 'Repeat').click();
  await expect(page.getByText('The numbers are identical')).toBeVisible();
  await page.getByText('Settings and texts').click();
  await expect(rowsOf(page, 'Texts')).toHaveCount(16);
  await inspect(page, 'run');
  await button(page, 'Run on the present texts').click();
  await expect(page.getByRole('heading', { name: /^Run 4/ })).toBeVisible();
  await page.getByLabel('Compare with').selectOption('2');
  await expect(rowsOf(page, 'Settings that differ')).toHaveText([/method\s*delta\s*naive-bayes/i]);
  await expect(rowsOf(page, 'Texts that differ')).toHaveText([/Known\.csv.*absent/]);
  await inspect(page, 'comparison');
  await page.getByRole('link', { name: 'All runs' }).click();
  await expect(rowsOf(page, 'Runs')).toContainText(['Current', 'Identical to run 1', 'Stale', 'Stale']);
  await inspect(page, 'runs');
});

test('work stays with its case, through a new name and a visit to another', async ({ page, app }) => {
  await addKnown(page, app);
  await addQuestioned(page, app, { 'letter.txt': address(1, 5) });
  await visit(page, 'Verify');
  await page.getByLabel('Second proposition').fill('A clerk wrote it.');
  await visit(page, 'Explore');
  await expect(headline(page)).toContainText('16 texts');
  await showCase(page);
  await page.getByLabel('Name', { exact: true }).fill('First');
  await button(page, 'Done').click();
  await expect(page.getByRole('button', { name: /Notes and export/ })).toContainText('First');
  await expect(headline(page)).toContainText('16 texts');
  await visit(page, 'Verify');
  await expect(page.getByLabel('Second proposition')).toHaveValue('A clerk wrote it.');

  // The page hears nothing of the job until the other case is open.
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await visit(page, 'Attribute');
  await page.route('**/api/studies', async (route) => {
    const response = await route.fetch();
    if (route.request().postDataJSON().study === 'attribute') await held;
    await route.fulfill({ response });
  });
  await button(page, 'Attribute').click();
  await visit(page, 'Start');
  await button(page, 'New case').click();
  await visit(page, 'Attribute');
  expect(await page.getByText('This work is for “First”').innerText()).not.toContain('\n');
  release();
  await expect(button(page, 'Cancel')).toBeHidden();
  await expect(headline(page)).toBeHidden();
  await page.unrouteAll({ behavior: 'wait' });

  await visit(page, 'Start');
  await page.getByRole('button', { name: /^First/ }).click();
  await expect(rowsOf(page, 'Texts').first()).toBeVisible();
  await visit(page, 'Attribute');
  await expect(rowsOf(page, 'Answers')).toContainText(['Wilson']);
  await expect(page.getByText('have changed since')).toBeHidden();
});

test('a case is named, exported and imported, and an altered exhibit is named', async ({ page, app }) => {
  await addKnown(page, app);
  await showCase(page);
  await page.getByLabel('Name', { exact: true }).fill('Re: Müller');
  await page.getByLabel('Notes').fill('Received by hand.');
  const zip = await downloaded(page, button(page, 'Export as zip'));
  await button(page, 'Check integrity').click();
  await expect(page.getByRole('dialog')).toContainText('The case is intact');
  const [fingerprint] = /[0-9a-f]{64}/.exec(await page.getByRole('dialog').innerText());
  await inspect(page, 'case');

  const exhibits = join(app.home, 'cases', 'Re- Müller.publius', 'exhibits');
  appendFileSync(join(exhibits, readdirSync(exhibits)[0]), ' ');
  await button(page, 'Check integrity').click();
  await expect(page.getByRole('alert')).toContainText('Known.csv (altered)');
  await inspect(page, 'case-altered');
  await button(page, 'Done').click();

  await visit(page, 'Start');
  writeFileSync(join(app.home, 'sent.zip'), zip);
  await chooseWith(button(page, 'Import a case…'), join(app.home, 'sent.zip'));
  await expect(rowsOf(page, 'Texts')).toHaveCount(15);
  await showCase(page);
  await expect(page.getByLabel('Notes')).toHaveValue('Received by hand.');
  await button(page, 'Check integrity').click();
  await expect(page.getByRole('dialog')).toContainText(fingerprint);
  await button(page, 'Done').click();
  await visit(page, 'Start');
  await expect(page.getByRole('region', { name: 'Recent cases' }).getByRole('listitem')).toHaveCount(2);
  await inspect(page, 'start');
  await button(page, 'New case').click();
  await expect(page.getByRole('heading', { name: 'Start a case' })).toBeVisible();
});

test('a missing case and one of a newer format are refused in plain words', async ({ page, app }) => {
  const listing = readFileSync(join(import.meta.dirname, '../fixtures/Version 1.publius/case.json'), 'utf8');
  const newer = folderWith(join(app.home, 'New.publius'), {
    'case.json': listing.replace('"version": 1', '"version": 2'),
  });
  await button(page, 'Open a case…').click();
  for (const [path, message] of [
    [join(app.home, 'Gone.publius'), 'There is no case at'],
    [`"${newer}"`, 'saved by a newer Publius'],
  ]) {
    await page.getByLabel('Path of the case').fill(path);
    await button(page, 'Open').click();
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await inspect(page, 'open');
});
