import { SENTENCES } from '../language/sentences.ts';
import { expect, test } from './app.ts';
import { addQuestioned, inspect, rowsOf, run, visit } from './studies.ts';

const headline = (page) => page.locator('.headline');
async function open(page, tool) {
  await visit(page, 'Tools');
  await page
    .getByRole('navigation', { name: 'Pages' })
    .getByRole('link', { name: tool, exact: true })
    .click();
}

test('identifies languages, takes a correction, and measures itself', async ({ page, app }) => {
  await addQuestioned(page, app, {
    'a.txt': SENTENCES.fr,
    'b.txt': SENTENCES.de,
    'c.txt': SENTENCES.fr.toUpperCase(),
    'd.txt': 'Ok',
  });
  await expect(page.getByText(/Most texts are in French, but 1 text seems to be in German/)).toBeVisible();
  await open(page, 'Identification');
  await run(page, 'Identify');
  await expect(headline(page)).toHaveText(
    'Of 4 texts, 2 are in French, 1 is in German and 1 is undetermined.',
  );
  await inspect(page, 'tools-language');

  await rowsOf(page, 'Languages').filter({ hasText: 'b.txt' }).click();
  const select = page.getByRole('combobox', { name: 'Language' });
  await expect(select.locator('option:checked')).toHaveText('As identified: German');
  await Promise.all([page.waitForResponse('**/arrange'), select.selectOption('French')]);
  await inspect(page, 'tools-language-text');
  await page.getByRole('link', { name: 'All texts' }).click();
  await page.getByLabel('Select d.txt').check();
  await page.getByRole('button', { name: 'Language…' }).click();
  await select.selectOption('Welsh');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByText(/Most texts are in French/)).toBeHidden();
  await open(page, 'Identification');
  await run(page, 'Identify');
  await expect(rowsOf(page, 'Languages')).toHaveText([
    /French/,
    /German.*French$/,
    /French/,
    /Undetermined.*Welsh$/,
  ]);

  await open(page, 'Accuracy');
  await run(page, 'Measure');
  await expect(headline(page)).toContainText(/200 characters in \d\d languages, 99\.\d% came out right/);
  const matrix = page.getByRole('figure', { name: /Confusion matrix/ });
  await matrix.scrollIntoViewIfNeeded();
  await expect(matrix.locator('canvas')).toBeVisible();
  await inspect(page, 'tools-language-accuracy');
});
