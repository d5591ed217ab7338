import { expect, test } from './app.ts';
import { addKnown, address, addTable, downloaded, exported, inspect, rowsOf, run, visit } from './studies.ts';

const headline = (page) => page.locator('.headline');

test('evaluates in each of the four ways, and opens the texts of a cell', async ({ page, app }) => {
  await addKnown(page, app);
  await visit(page, 'Evaluate');
  await page.getByLabel('Folds').clear();
  await expect(page.getByRole('heading', { name: 'A number is missing' })).toBeVisible();
  await page.getByLabel('Folds').fill('3');
  await run(page, 'Evaluate');
  await expect(headline(page)).toContainText(/3-fold.* of 15 texts/);
  await expect(page.getByRole('definition').filter({ hasText: 'chance 33.3%' }).first()).toBeVisible();
  await expect(rowsOf(page, 'By author')).toHaveText([/Eisenhower\s*5/, /Washington\s*5/, /Wilson\s*5/]);
  for (const name of ['Reliability', 'Accuracy by text length'])
    await expect(page.getByRole('figure', { name }).locator('canvas')).toBeVisible();
  await inspect(page, 'evaluate-full');

  await page.getByRole('combobox', { name: 'Method' }).selectOption('naive-bayes');
  await expect(
    page.getByText(/Naive Bayes usually does without Stylistic, .*switched\s+them off/s),
  ).toBeVisible();
  await page.getByText('Advanced').click();
  await page.getByLabel('Items kept', { exact: true }).fill('0');
  await run(page, 'Evaluate');
  await expect(page.getByRole('region', { name: 'Settings' }).getByRole('alert')).toHaveText(
    'Give at least 1.',
  );
  await expect(page.getByText('The setting “Items kept” cannot be used. Give at least 1.')).toBeVisible();
  await inspect(page, 'evaluate-refused');
  await page.getByLabel('Items kept', { exact: true }).clear();
  await page.getByRole('radio', { name: 'Leaving one out' }).check();
  await run(page, 'Evaluate');
  await expect(headline(page)).toContainText(/leave-one-out.* of 15 texts/);
  await page.getByRole('radio', { name: 'Splitting the texts' }).check();
  await run(page, 'Evaluate');
  await expect(headline(page)).toContainText(/60\/20\/20 split.* of 3 texts/);

  await page.getByRole('radio', { name: 'Questioned texts' }).check();
  await expect(page.getByText('Give the questioned texts their true authors')).toBeVisible();
  // One of Washington's is passed off as Wilson's, so that one cell off the diagonal is filled.
  await addTable(page, app, 'Questioned', [
    ['Washington', address(0, 5)],
    ['Wilson', address(0, 6)],
    ['Wilson', address(1, 5)],
    ['Eisenhower', address(2, 5)],
  ]);
  await visit(page, 'Evaluate');
  await run(page, 'Evaluate');
  await expect(headline(page)).toContainText('3 of 4 texts');

  const matrix = page.getByRole('figure', { name: 'Confusion matrix' });
  const { width, height } = await matrix.locator('canvas').boundingBox();
  // The last row and the middle column, of cells that are 84 pixels wide.
  await matrix.locator('canvas').click({ position: { x: width - 126, y: height - 42 } });
  const cell = page.getByRole('dialog', { name: 'By Wilson, given to Washington' });
  await expect(rowsOf(cell, 'Each text')).toHaveCount(1);
  await inspect(page, 'evaluate-cell');
  await page.keyboard.press('Escape');

  const image = await downloaded(page, matrix.getByRole('button', { name: 'PNG' }));
  expect(image.toString('latin1', 1, 4)).toBe('PNG');
  expect(image.readUInt32BE(16)).toBeGreaterThan(3 * width);
  expect(await exported(page, matrix)).toContainEqual({
    author: 'Wilson',
    predicted: 'Washington',
    texts: '1',
  });

  await matrix.getByRole('button', { name: 'Table' }).click();
  await rowsOf(page, 'Confusion matrix')
    .filter({ hasText: /Wilson\s*Washington/ })
    .getByRole('button')
    .press('Enter');
  await rowsOf(cell, 'Each text').click();
  await expect(page.getByRole('main')).toContainText(address(0, 6).slice(200, 300));
  await page.goBack();
  await expect(rowsOf(cell, 'Each text')).toHaveCount(1);
});

test('finds a long job again after a reload and cancels it, and the next one works', async ({ page }) => {
  await page.request.post(new URL('/api/sample', page.url()).href, {
    headers: { origin: new URL(page.url()).origin },
  });
  await page.reload();
  await visit(page, 'Ablate');
  await page.getByRole('radio', { name: 'Leaving one out' }).check();
  await page.getByRole('button', { name: 'Ablate', exact: true }).click();
  await expect(page.getByRole('progressbar')).toHaveAttribute('value');
  await page.screenshot({ path: 'test-results/screens/ablate-working.png' });
  await page.reload();
  await expect(page.getByRole('progressbar')).toHaveAttribute('value');
  const request = page.waitForResponse((response) => response.request().method() === 'DELETE');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Cancelled.')).toBeVisible();
  const job = (await request).url();
  const stateOf = async (url) => (await (await fetch(url)).json()).state;
  await expect.poll(() => page.evaluate(stateOf, job)).toBe('cancelled');

  await page.getByRole('combobox', { name: 'Method' }).selectOption('cosine-delta');
  await visit(page, 'Attribute');
  await run(page, 'Attribute');
  await expect(rowsOf(page, 'Answers')).toHaveCount(4);
});

test('ablates, and claims no finding from noise', async ({ page, app }) => {
  await addKnown(page, app);
  await visit(page, 'Ablate');
  await page.getByLabel('Folds').fill('3');
  await page.getByRole('switch', { name: 'Parts of speech' }).uncheck();
  await run(page, 'Ablate');
  const name = 'What each family and feature adds';
  await expect(rowsOf(page, name).filter({ hasText: 'Characters' })).toHaveText(
    /\(-[\d.]+ to \+[\d.]+\)\s*no clear effect/,
  );
  await expect(page.getByRole('table', { name })).not.toContainText('( to )');
  await inspect(page, 'ablate-full');

  const removed = async (holder) => (await exported(page, holder)).map((row) => row.removed);
  const bars = page.getByRole('figure', { name: 'when removed' });
  expect(await removed(bars)).toEqual(['stylistic', 'lexical', 'char', 'emoticons']);
  await page.getByRole('tab', { name: 'Single features' }).click();
  expect(await removed(bars)).toContain('lexical.function-words');
  expect((await removed(page.getByRole('group', { name }))).slice(0, 2)).toEqual(['none', 'stylistic']);
});
