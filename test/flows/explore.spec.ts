import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { range } from '../../src/math/lists.ts';
import { seeded } from '../../src/math/random.ts';
import { joined, pdfText } from '../report/reading.ts';
import { expect, test } from './app.ts';
import { figure, headline, open } from './pages.ts';
import {
  AUTHORS,
  addKnown,
  addQuestioned,
  addTexts,
  address,
  downloaded,
  exported,
  inspect,
  rowsOf,
  visit,
} from './studies.ts';

async function set(page, label, value) {
  await page.getByLabel(label, { exact: true }).fill(value);
  await page.keyboard.press('Tab');
}

test('a tree follows its settings, exports, leads to its texts and goes into a report', async ({
  page,
  app,
}) => {
  await addKnown(page, app);
  await addQuestioned(page, app, { '<b>letter.txt': address(1, 5) });
  await visit(page, 'Explore');
  await expect(headline(page)).toContainText('16 texts by Burrows’ Delta on 100 words, cut into 3 clusters');
  await inspect(page, 'explore-tree');

  await page.getByRole('slider', { name: 'Number of items' }).focus();
  for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowRight');
  await page.getByRole('combobox', { name: 'Distance', exact: true }).selectOption('wurzburg');
  await expect(headline(page)).toContainText('by Cosine Delta on 300 words');

  const tree = figure(page, 'Dendrogram');
  const saved = (name) => downloaded(page, tree.getByRole('button', { name }));
  expect((await saved('SVG')).toString()).toContain('&#60;b&#62;letter');
  expect((await saved('Newick')).toString()).toMatch(/^\(.*<b>letter:0\.\d+.*\);\n$/);
  expect((await saved('PNG')).readUInt32BE(16)).toBeGreaterThan(2000);

  await page.getByRole('button', { name: 'Keep as a run' }).click();
  // None of the drafts before it was kept.
  await expect(page.getByText('Kept as run 1')).toBeVisible();
  await page.getByRole('button', { name: 'Report…' }).click();
  const pdf = await downloaded(page, page.getByRole('button', { name: 'Save report' }));
  for (const words of ['Dendrogram', 'Height of the merge (Cosine Delta)', 'attributes none'])
    expect(joined(await pdfText(pdf))).toContain(joined(words));

  await tree.locator('text', { hasText: 'letter' }).click();
  await expect(page).toHaveURL(/#\/texts\/./);
  await expect(page.getByRole('main')).toContainText('<b>letter.txt');
  await visit(page, 'Runs');
  await rowsOf(page, 'Runs').first().click();
  await page.getByRole('button', { name: 'Repeat' }).click();
  await expect(page.getByText('The numbers are identical')).toBeVisible();
  await expect(tree).toBeVisible();
});

test('five texts on every page, coloured by a column, with words that lead to their lines', async ({
  page,
  app,
}) => {
  const path = join(app.home, 'texts.csv');
  const rows = range(5).map((at) => [AUTHORS[at % 2], at < 3 ? 'early' : 'late', address(at % 2, at)]);
  writeFileSync(path, Papa.unparse([['author', 'period', 'text'], ...rows]));
  await addTexts(page, 'Known', path);
  await visit(page, 'Explore');
  for (const [name, chart] of [
    ['Tree', 'Dendrogram'],
    ['Consensus', 'Consensus tree'],
    ['MDS', 'Multidimensional scaling'],
    ['Distances', 'Heat map'],
    ['PCA', 'Principal components'],
  ]) {
    await open(page, name);
    await expect(figure(page, chart)).toContainText('Wilson');
    await inspect(page, `explore-5-${name}`);
  }
  await page.getByLabel('Colour by', { exact: true }).selectOption('period');
  await expect(figure(page, 'Principal components')).toContainText('early');
  await figure(page, 'Loadings').scrollIntoViewIfNeeded();
  await inspect(page, 'explore-loadings');
  const word = figure(page, 'Loadings').locator('text[data-row]').first();
  await word.click();
  await expect(page.getByRole('dialog').locator('mark').first()).toHaveText(
    new RegExp(await word.textContent(), 'i'),
  );
  await page.keyboard.press('Escape');

  await open(page, 'Network');
  await expect(headline(page)).toContainText('edges');
  await inspect(page, 'explore-network');
  const edges = await exported(page, page.getByRole('group', { name: 'Edges' }));
  expect(Object.keys(edges[0])).toEqual(['Source', 'Target', 'Weight', 'Type']);

  await open(page, 'Frequencies');
  await page.getByText('Texts and samples').click();
  await page.getByLabel('Sampling', { exact: true }).selectOption('consecutive');
  await expect(page.getByRole('alert')).toContainText('shorter than a sample of 2,000 words');
  await set(page, 'Sample size', '400');
  await expect(headline(page)).toHaveText('100 words in 10 samples.');
  await inspect(page, 'explore-frequencies');
  const cells = rowsOf(page, 'Frequencies').first().getByRole('cell');
  await cells.last().scrollIntoViewIfNeeded();
  await expect(cells.first()).toBeInViewport();
  const [first] = await exported(page, page.getByRole('group', { name: 'Frequencies' }));
  expect(Object.keys(first).slice(0, 3)).toEqual(['text', 'the', 'of']);
  const table = await downloaded(page, page.getByRole('button', { name: 'table_with_frequencies.txt' }));
  expect(table.toString()).toMatch(/^"Washington_.*\n"the" \d/);
});

test('a table of 500 texts from stylo needs no case', async ({ page }) => {
  const random = seeded(1);
  const lines = range(120).map((word) => {
    const habits = range(10).map(random);
    return [`"w${word}"`, ...range(500).map((text) => (habits[text % 10] + 2 * random()).toFixed(3))];
  });
  const head = range(500).map((text) => `"Writer${text % 10}_Book${text}"`);
  await visit(page, 'Explore');
  await expect(page.getByText('No texts yet')).toBeVisible();
  const choose = (text) =>
    page
      .locator('input[type=file][aria-label=Table]')
      .setInputFiles({ name: 'table.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await choose('"A_1" "B_1"\n"the" 1 NA');
  await expect(page.getByRole('alert')).toContainText('"table.txt" is no table of frequencies');
  await choose([head, ...lines].map((line) => line.join(' ')).join('\n'));
  await expect(figure(page, 'Dendrogram').locator('text[data-row]')).toHaveCount(500);
  for (const name of ['Tree', 'Consensus', 'PCA', 'MDS', 'Distances']) {
    await open(page, name);
    await expect(headline(page)).toContainText('500 texts');
    await page.screenshot({ path: `test-results/screens/explore-500-${name}.png` });
  }
  await figure(page, 'Heat map').locator('.frame svg').hover();
  await expect(page.getByRole('tooltip')).toContainText(/Writer.*Writer.*Distance: \d/s);

  await open(page, 'PCA');
  await figure(page, 'Principal components').locator('text[data-series=Writer3]').hover();
  await expect(figure(page, 'Principal components').locator('path[data-row]:not(.dim)')).toHaveCount(50);
});
