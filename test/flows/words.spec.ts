import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { hasShared, sharedPath } from '../shared.ts';
import { expect, test } from './app.ts';
import { figure, headline, open } from './pages.ts';
import {
  addKnown,
  addQuestioned,
  addTexts,
  address,
  downloaded,
  exported,
  inspect,
  rowsOf,
  run,
  visit,
} from './studies.ts';

const LONG = `<b>x</b> ${'of a very long name '.repeat(4)}`.trim();

test.describe.configure({ timeout: 400_000 });

test('counts a phrase, and leads from markers and Zeta to their lines', async ({ page, app }) => {
  await addKnown(page, app, ['Washington', LONG, 'Eisenhower']);
  await addQuestioned(page, app, { 'letter.txt': address(0, 5) });
  await visit(page, 'Explore');
  await open(page, 'Rates');
  await expect(page.getByText('Which word?')).toBeVisible();
  await page.getByRole('textbox', { name: 'Words or phrases' }).fill('Of The; we');
  await page.keyboard.press('Enter');
  await expect(headline(page)).toContainText('the rate of “Of The” is', { timeout: 100_000 });
  const rows = await exported(page, figure(page, 'Rates of “Of The”'));
  expect(Number(rows.at(-1).count)).toBe(address(0, 5).match(/\bof the\b/gi).length);
  const svg = await downloaded(page, figure(page, 'Rates of “Of The”').getByRole('button', { name: 'SVG' }));
  expect(svg.toString()).toContain('&#60;b&#62;x&#60;/b&#62; of a very');
  await inspect(page, 'words-long-name');
  await page.getByRole('tab', { name: 'Of The' }).press('ArrowRight');
  await expect(figure(page, 'Rates of “we”')).toBeVisible();
  await expect(rowsOf(page, 'Concordance').first().locator('mark')).toHaveText(/^we$/i);

  await open(page, 'Markers');
  await page.getByRole('combobox', { name: 'First author' }).selectOption('Washington');
  await page.getByRole('combobox', { name: 'Second author' }).selectOption('Eisenhower');
  await run(page, 'Find markers');
  const best = rowsOf(page, 'Marker words').first().getByRole('button');
  const word = await best.innerText();
  await best.click();
  await expect(rowsOf(page, 'Concordance').first().locator('mark')).toHaveText(word, { ignoreCase: true });
  await page.keyboard.press('Escape');
  await figure(page, 'How well and how steadily').getByText(word, { exact: true }).click();
  await expect(page.getByRole('dialog', { name: `“${word}” in the texts` })).toBeVisible();
  await page.keyboard.press('Escape');

  await open(page, 'Zeta');
  await page.getByRole('combobox', { name: 'Variant' }).selectOption('eder');
  await page.getByRole('spinbutton', { name: 'Words in a slice' }).fill('3000');
  await run(page, 'Contrast words');
  await expect(headline(page)).toContainText(/^Washington prefers .* Eisenhower prefers/);
  await expect(page.getByText(/too short for slices of 3000 words/)).toBeVisible();
  await expect(rowsOf(page, 'Eder’s Zeta').first()).toContainText('preferred');
});

test('rolls along a spliced text, and shows the passage by the second hand', async ({ page, app }) => {
  await addKnown(page, app);
  await addQuestioned(page, app, { 'spliced.txt': `${address(0, 5)}\n\n${address(2, 5)}` });
  await visit(page, 'Explore');
  await open(page, 'Rolling');
  for (const name of ['Wilson', 'Eisenhower']) await page.getByRole('checkbox', { name }).uncheck();
  await expect(page.getByText('Tick at least two authors')).toBeVisible();
  for (const name of ['Wilson', 'Eisenhower']) await page.getByRole('checkbox', { name }).check();
  await run(page, 'Roll along a text');
  const stretches = rowsOf(page, 'Stretches of one hand');
  await expect(stretches).toHaveText([/Washington/, /Eisenhower/]);
  await inspect(page, 'words-rolling');
  await stretches.last().getByRole('button').click();
  await expect(page.getByRole('group', { name: 'Passage' }).locator('mark')).toContainText(
    address(2, 5).slice(-60),
  );
  await page.getByRole('button', { name: 'Open the text' }).click();
  await expect(page.getByRole('heading', { name: 'spliced.txt' })).toBeVisible();
});

test('saves a sweep as a file that the command line and the window repeat', async ({ page, app }) => {
  await addKnown(page, app);
  await addQuestioned(page, app, { 'letter.txt': address(1, 5) });
  await visit(page, 'Explore');
  await open(page, 'Sweep');
  await page.getByRole('checkbox', { name: 'Character n-grams' }).uncheck();
  const numbers = page.getByRole('textbox', { name: 'Numbers of items' });
  await numbers.fill('10; 40 200');
  await run(page, 'Sweep');
  await expect(headline(page)).toContainText(/^Over 9 settings.*letter.txt is nearest to Wilson/);
  const shown = await exported(page, page.getByRole('group', { name: 'Every setting' }));
  const file = join(app.home, 'sweep.json');
  writeFileSync(file, await downloaded(page, page.getByRole('button', { name: 'Save study' })));
  const command = ['dist/node/cli.js', 'sweep', '--study', file, '--format', 'csv'];
  const stdout = execFileSync(process.execPath, command, { encoding: 'utf8' });
  expect(Papa.parse(stdout, { header: true, skipEmptyLines: true }).data).toEqual(shown);

  await numbers.fill('7, 1,500');
  await numbers.blur();
  await expect(numbers).toHaveValue('7, 1500');
  await page.locator('input[accept=".json"]').setInputFiles(file);
  await expect(numbers).toHaveValue('10, 40, 200');
  await rowsOf(page, 'Each questioned text').getByRole('button').click();
  await expect(rowsOf(page, 'Every answer')).toHaveCount(9);
});

test('takes the Federalist through each page', async ({ page }) => {
  test.skip(!hasShared, 'needs the corpora');
  await page.setViewportSize({ width: 1280, height: 1300 });
  await addTexts(page, 'Known', sharedPath('corpora/federalist/known'));
  await addTexts(page, 'Questioned', sharedPath('corpora/federalist/questioned'));
  await visit(page, 'Explore');
  await open(page, 'Rates');
  await page.getByRole('textbox', { name: 'Words or phrases' }).fill('upon');
  const steps = [
    ['Rates', 'Count a word', /3\.34 for Hamilton/],
    ['Markers', 'Find markers', /Hamilton uses more of “upon”/],
    ['Zeta', 'Contrast words', /above all “upon”, “there”/],
    ['Vocabulary', 'Measure vocabulary', /Zipf’s exponent is/],
    ['Odds', 'Weigh the odds', /12 on the side of Madison/],
    ['Plane', 'Find the plane', /in all 65 known texts/],
    ['Sweep', 'Sweep', /^Over 30 settings/],
  ] as const;
  for (const [name, verb, finding] of steps) {
    await open(page, name);
    await run(page, verb);
    await expect(headline(page)).toContainText(finding);
    // Hamilton has ten times as much text as Jay, which matters only where Jay takes part.
    await expect(page.getByText('times as much known text')).toHaveCount(name === 'Sweep' ? 1 : 0);
    await inspect(page, `words-${name.toLowerCase()}`);
  }
});
