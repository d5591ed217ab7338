import { SCREENS } from '../../electron/screens.ts';
import { expect, test } from './app.ts';
import { addKnown, address, addTable, exported, rowsOf, run, visit } from './studies.ts';

test('follows the system’s theme until another is chosen', async ({ page }) => {
  const isDark = () =>
    page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]) < 128);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(isDark).toBe(true);
  await page.getByRole('button', { name: 'Light' }).click();
  await page.reload();
  await expect(page.getByRole('button', { name: 'Light' })).toHaveAttribute('aria-pressed', 'true');
  expect(await isDark()).toBe(false);
});

test('has the steps that the Go menu of the desktop app lists', async ({ page }) => {
  const links = page.getByRole('navigation', { name: 'Steps' }).getByRole('link');
  await expect(links).toHaveText(SCREENS.map(([, label]) => label));
  for (const [at, [route]] of SCREENS.entries()) await expect(links.nth(at)).toHaveAttribute('href', route);
});

test('explains a term from the keyboard', async ({ page }) => {
  await visit(page, 'Evaluate');
  await page.getByRole('button', { name: 'Explain: Cross-validation' }).press('Enter');
  await expect(page.getByRole('note')).toContainText('called folds');
  await expect(page.getByRole('note')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');
  await expect(page.getByRole('note')).toBeHidden();
});

test('draws only part of a long table, yet reaches and exports every row', async ({ page, app }) => {
  const words = [0, 1, 2].flatMap((president) => address(president, 5).split(' '));
  await addKnown(page, app);
  await addTable(
    page,
    app,
    'Questioned',
    Array.from({ length: 400 }, (_, row) => ['', words.slice(row, 2 * row + 30).join(' ')]),
  );
  await visit(page, 'Attribute');
  await page.getByRole('combobox', { name: 'Method' }).selectOption('naive-bayes');
  await run(page, 'Attribute');
  const [table, rows] = [page.getByRole('group', { name: 'Answers' }), rowsOf(page, 'Answers')];
  await table.getByRole('button', { name: 'Words' }).click();
  expect(await rows.count()).toBeLessThan(50);
  await rows.first().getByRole('button').press('End');
  await expect(rows.last()).toHaveAttribute('aria-rowindex', '401');
  await expect(rows.last().getByRole('button')).toBeFocused();
  await expect(rows.last()).toBeInViewport();

  const lengths = (await exported(page, table)).map((row) => Number(row.words));
  expect(lengths).toHaveLength(400);
  expect(lengths).toEqual(lengths.toSorted((a, b) => b - a));
});
