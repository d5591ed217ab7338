import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { range } from '../../src/math/lists.ts';
import { written } from '../corpus/writers.ts';
import { joined, pdfText } from '../report/reading.ts';
import { expect, seeSampleAttributed, test } from './app.ts';
import { addQuestioned, addTexts, downloaded, inspect, rowsOf, run, visit } from './studies.ts';
import { button } from './texts.ts';

/** Two authors' books in two genres. Ann's edition has the long s, and her last book a rare word near its end. */
async function addBooks(page, app, words) {
  const rows = range(8).map((at) => {
    const text = `${written(at, words, { habit: at < 4 ? 'whilst' : 'among' })}${at === 3 ? '\n\n  A  stray zebra.' : ''}`;
    return [
      at < 4 ? 'Ann' : 'Bo',
      `Book ${at >> 1}`,
      at % 2 ? 'essay' : 'letter',
      at < 4 ? text.replace(/s\B/g, 'ſ') : text,
    ];
  });
  const path = join(app.home, 'books.csv');
  writeFileSync(path, Papa.unparse([['author', 'book', 'genre', 'text'], ...rows]));
  await addTexts(page, 'Known', path);
}

test('old spelling is noticed and evened out, and a line still opens at its place', async ({ page, app }) => {
  await addBooks(page, app, 5000);
  await visit(page, 'Texts');
  await button(page, 'Choose rules…').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Rules').selectOption('Early Modern English');
  await expect(rowsOf(dialog, 'What the rules change').first()).toContainText('whilſt');
  await inspect(page, 'spelling');
  await button(dialog, 'Use these rules').click();
  await expect(button(page, 'Spelling: early-english')).toBeVisible();
  await expect(button(page, 'Choose rules…')).toBeHidden();

  await visit(page, 'Explore');
  await visit(page, 'Rates');
  await page.getByPlaceholder('upon, whilst').fill('stray zebra');
  await run(page, 'Count a word');
  await rowsOf(page, 'Concordance').click();
  await expect.poll(() => page.evaluate(() => String(getSelection()))).toBe('ſtray zebra');
  expect(
    await page.getByRole('textbox', { name: 'Original text' }).evaluate((own) => own.scrollTop),
  ).toBeGreaterThan(1000);

  await page.reload();
  await visit(page, 'Explore');
  await visit(page, 'Rates');
  await page.getByRole('link', { name: 'Open the last result' }).click();
  await page.getByText('Methods, for a paper').click();
  await expect(page.getByText(/^publius case repeat .* \d+$/)).toBeVisible();
  await page.getByRole('button', { name: 'PDF…' }).click();
  await dialog.getByLabel('Width').first().fill('85');
  expect(joined(await pdfText(await downloaded(page, button(dialog, 'Save'))))).toContain(
    joined('Spelling: early-english'),
  );
  await inspect(page, 'methods');

  await addQuestioned(page, app, { 'found.txt': written(99, 5000, { habit: 'among' }) });
  await visit(page, 'Explore');
  await visit(page, 'Unmasking');
  await run(page, 'Unmask');
  await expect(page.getByRole('figure', { name: 'Degradation curves of found.txt' })).toBeVisible();
  await inspect(page, 'unmasking');
});

test('evaluates by book and across genres, and saves the table for LaTeX', async ({ page, app }) => {
  await addBooks(page, app, 300);
  await visit(page, 'Evaluate');
  await page.getByRole('combobox', { name: 'Group by' }).selectOption('book');
  await page.getByRole('combobox', { name: 'Test across' }).selectOption('genre');
  await run(page, 'Evaluate');
  await expect(page.getByText('With 4-fold cross-validation by book')).toBeVisible();
  const across = page.getByRole('group', { name: 'Across genre' });
  await across.scrollIntoViewIfNeeded();
  await inspect(page, 'across');
  expect(String(await downloaded(page, button(across, 'LaTeX')))).toMatch(
    /\\midrule\nessay & letter & 2 & 4 & /,
  );
});

test('the narrowest window keeps its titles whole and its answers in view', async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 640 });
  await seeSampleAttributed(page);
  for (const screen of ['Attribute', 'Texts', 'Unknown hands', 'Explore', 'Tools']) {
    await visit(page, screen);
    await page.screenshot({ path: `test-results/screens/narrow-${screen}.png` });
    expect((await page.getByRole('heading', { level: 1 }).boundingBox()).height).toBeLessThan(40);
    const clipped = await page
      .getByRole('table')
      .evaluateAll((all) =>
        all
          .filter(({ parentElement: frame }) => frame.scrollWidth > frame.clientWidth + 1)
          .map((own) => own.ariaLabel),
      );
    expect(clipped, screen).toEqual([]);
  }
});
