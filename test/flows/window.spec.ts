import { scriptFor } from '../../electron/commands.ts';
import { SCREENS } from '../../electron/screens.ts';
import { expect, test } from './app.ts';
import { addKnown, address, addTable, exported, rowsOf, run, visit } from './studies.ts';

test('follows the system’s theme until another is chosen, and remembers that', async ({ page, app }) => {
  const isDark = () =>
    page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]) < 128);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(isDark).toBe(true);
  await Promise.all([
    page.waitForResponse('**/api/theme'),
    page.getByRole('button', { name: 'Light' }).click(),
  ]);
  await app.restart();
  await expect(page.getByRole('button', { name: 'Light' })).toHaveAttribute('aria-pressed', 'true');
  expect(await isDark()).toBe(false);
});

test('has the steps that the Go menu of the desktop app lists', async ({ page }) => {
  const links = page.getByRole('navigation', { name: 'Steps' }).getByRole('link');
  await expect(links).toHaveText(SCREENS.map(([, label]) => label));
  for (const [at, [id]] of SCREENS.entries()) await expect(links.nth(at)).toHaveAttribute('href', `#/${id}`);
});

test('obeys the menus of the desktop app, but not behind a dialog', async ({ page, app }) => {
  const choose = (command) => page.evaluate(scriptFor(command));
  const caseButton = page.getByRole('navigation').getByRole('button', { name: /Zoë/ });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Start');
  const made = await page.request.post(`${app.origin}/api/cases`, { data: { name: 'Zoë' } });
  await choose({ kind: 'open', folder: (await made.json()).folder });
  await expect(page).toHaveURL(/#\/texts$/);
  await choose({ kind: 'go', screen: 'runs' });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Runs');

  await caseButton.click();
  await choose({ kind: 'new' });
  await expect(page.getByRole('dialog').getByText('close this dialog first')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(caseButton).toBeFocused();
  await choose({ kind: 'new' });
  await expect(caseButton).toBeHidden();
  await choose({ kind: 'open', folder: `${app.home}/gone.publius` });
  await expect(page.getByRole('alert')).toContainText('There is no case at');
});

test('explains a term, and skips the settings, from the keyboard', async ({ page }) => {
  await visit(page, 'Evaluate');
  await page.getByRole('button', { name: 'Explain: Cross-validation' }).press('Enter');
  await expect(page.getByRole('note')).toContainText('called folds');
  await expect(page.getByRole('note')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');
  await expect(page.getByRole('note')).toBeHidden();
  for (const key of ['Enter', 'Tab']) await page.keyboard.press(key);
  await expect(page.getByRole('note')).toBeHidden();

  await page.getByRole('button', { name: 'Skip this panel' }).press('Enter');
  await page.keyboard.press('Shift+Tab');
  await expect(page.getByRole('region', { name: 'Settings' }).locator(':focus')).toHaveCount(1);
  await expect(page.getByRole('button', { name: 'Skip this panel' })).not.toBeFocused();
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
  await table.getByRole('button', { name: 'Probability', exact: true }).click();
  expect(await rows.count()).toBeLessThan(50);
  await rows.first().getByRole('button').press('End');
  await expect(rows.last()).toHaveAttribute('aria-rowindex', '401');
  await expect(rows.last().getByRole('button')).toBeFocused();
  await expect(rows.last()).toBeInViewport();

  const all = await exported(page, table);
  expect(all).toHaveLength(400);
  const given = all.flatMap(({ probability }) => (probability ? Number(probability) : []));
  expect(new Set(given).size).toBeGreaterThan(1);
  expect(given).toEqual(given.toSorted((a, b) => b - a));
});
