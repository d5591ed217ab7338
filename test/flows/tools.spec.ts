import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SENTENCES } from '../language/sentences.ts';
import { FINDING, pairTable, report, story, storyTable } from '../language/stories.ts';
import { expect, test } from './app.ts';
import {
  addKnown,
  addQuestioned,
  address,
  addTexts,
  downloaded,
  exported,
  inspect,
  rowsOf,
  run,
  visit,
} from './studies.ts';

const headline = (page) => page.locator('.headline');
async function open(page, tool) {
  await visit(page, 'Tools');
  await page
    .getByRole('navigation', { name: 'Pages' })
    .getByRole('link', { name: tool, exact: true })
    .click();
}

test('measures itself with no case open, identifies languages and takes a correction', async ({
  page,
  app,
}) => {
  await open(page, 'Accuracy');
  await run(page, 'Measure');
  await expect(headline(page)).toContainText(/200 characters in \d\d languages, 99\.\d% came out right/);
  const matrix = page.getByRole('figure', { name: /Confusion matrix/ });
  await matrix.scrollIntoViewIfNeeded();
  await expect(matrix.locator('canvas')).toBeVisible();
  await inspect(page, 'tools-language-accuracy');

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
});

test('classifies by a column, saves the classifier and applies it', async ({ page, app }) => {
  const table = join(app.home, 'stories.csv');
  writeFileSync(table, storyTable(['farming', 'shipping', 'banking']));
  await addTexts(page, 'Known', table);
  await addQuestioned(page, app, { 'a.txt': story(9001, 'banking'), 'b.txt': story(9002, 'farming') });
  await open(page, 'Labels');
  await page.getByLabel('Classes from').selectOption('topic');
  await run(page, 'Classify');
  await expect(rowsOf(page, 'Labels')).toHaveText([/a.txt\s*banking/, /b.txt\s*farming/]);
  await inspect(page, 'tools-classify');
  const buffer = await downloaded(page, page.getByRole('button', { name: 'Save this classifier' }));

  await page.getByLabel('Tell apart').selectOption('banking');
  await open(page, 'Scores');
  await run(page, 'Test');
  await expect(rowsOf(page, 'By class')).toHaveText([/^\s*banking\s*10/, /not banking\s*20/]);
  await inspect(page, 'tools-classify-scores');

  await open(page, 'Labels');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
  await expect(page.getByText('mine.json')).toBeVisible();
  await run(page, 'Classify');
  await expect(rowsOf(page, 'Labels')).toHaveText([/a.txt\s*banking/, /b.txt\s*farming/]);
  await inspect(page, 'tools-classify-saved');
});

test('says what several labels allow, and gives no label where it cannot say', async ({ page, app }) => {
  const table = join(app.home, 'stories.csv');
  writeFileSync(table, storyTable(['farming', 'shipping', 'banking', 'farming; shipping']));
  await addTexts(page, 'Known', table);
  await addQuestioned(page, app, { 'a.txt': story(9002, 'farming; shipping'), 'b.txt': 'A loan.' });
  await open(page, 'Labels');
  await expect(page.getByLabel('Classes from')).toHaveValue('topic');
  await expect(page.getByText('Some texts have several labels')).toBeVisible();
  await run(page, 'Classify');
  await expect(rowsOf(page, 'Labels').first()).toContainText(/(farming; shipping|shipping; farming)\s*given/);

  await page.getByLabel('Tell apart').selectOption('banking');
  await expect(page.getByText('Some texts have several labels')).toBeHidden();
  await run(page, 'Classify');
  await expect(rowsOf(page, 'Labels').last()).toHaveText(/None\s*(–\s*)?too little text.*banking/);
  expect((await exported(page, page.getByRole('group', { name: 'Labels' }))).at(-1)).toMatchObject({
    label: '',
    nearest: 'banking',
    assumption: 'closed set',
  });

  await test.step('a questioned text with a label is the test only when that is asked for', async () => {
    const labelled = join(app.home, 'labelled.csv');
    writeFileSync(labelled, storyTable(['banking'], 2, 5000));
    await addTexts(page, 'Questioned', labelled);
    await open(page, 'Scores');
    await run(page, 'Test');
    await expect(headline(page)).toContainText('10-fold cross-validation');
    await page.getByRole('radio', { name: 'Questioned texts' }).check();
    await run(page, 'Test');
    await expect(headline(page)).toContainText(/separate test texts, \d of 2 texts/);
    await page.reload();
    const last = page.getByRole('link', { name: 'Open the last result' });
    await expect(last).toBeVisible();
    await page.getByRole('radio', { name: 'All the words' }).check();
    await expect(last).toBeHidden();
  });
});

test("looks into the authors' language models", async ({ page, app }) => {
  await addKnown(page, app);
  await addQuestioned(page, app, { 'a.txt': address(0, 5) });
  await open(page, 'Perplexity');
  await page.getByLabel('Order', { exact: true }).fill('2');
  await run(page, 'Measure');
  await expect(headline(page)).toContainText('a.txt surprises Washington’s model least');
  await inspect(page, 'tools-perplexity');

  await open(page, 'Entropy');
  await expect(page.getByLabel('Order', { exact: true })).toHaveValue('2');
  await run(page, 'Compare');
  await expect(rowsOf(page, 'Entropy')).toHaveCount(3);
  await expect(page.getByRole('figure', { name: /divergence/ }).locator('canvas')).toBeVisible();
  await inspect(page, 'tools-entropy');

  await open(page, 'Next word');
  await page.getByLabel('Context').fill('the United');
  await page.keyboard.press('Enter');
  await expect(headline(page)).toContainText('the likeliest is “states” for 3 authors');
  await expect(rowsOf(page, 'Washington').first()).toContainText('states');
  await inspect(page, 'tools-next');

  await open(page, 'Sentence');
  await run(page, 'Calculate');
  // The engine's message also names a flag, which means nothing here.
  await expect(page.getByRole('alert')).toHaveText('There is no sentence. Type one.');
  await page.getByRole('textbox', { name: 'Sentence' }).fill('The United States.');
  await run(page, 'Calculate');
  await expect(rowsOf(page, 'Wilson')).toHaveText([/‹start›\s*the/, /united/, /states/, /\./, /‹end›/]);
  await inspect(page, 'tools-sentence');

  await test.step('other authors, and a smoothing that gives an unseen word nothing', async () => {
    await page.getByText('Authors: 3 of 3').click();
    await page.getByRole('button', { name: 'None' }).click();
    await expect(page.getByText('Tick at least one author.')).toBeVisible();
    await page.getByRole('checkbox', { name: 'Wilson' }).check();
    await page.getByRole('radio', { name: 'Maximum likelihood' }).check();
    await page.getByRole('textbox', { name: 'Sentence' }).fill('The zyzzyva.');
    await run(page, 'Calculate');
    await expect(headline(page)).toHaveText('No model gives this sentence any probability.');
    await expect(rowsOf(page, 'The whole sentence')).toHaveText([/Wilson/]);
    await page.getByRole('button', { name: 'All', exact: true }).click();
  });

  await open(page, 'Samples');
  await run(page, 'Generate');
  await expect(rowsOf(page, 'Generated sentences').filter({ hasText: '[Generated]' })).toHaveCount(9);
  await inspect(page, 'tools-generate');
});

test("summarises a text in place, and with weights trained on the user's pairs", async ({ page, app }) => {
  const table = join(app.home, 'pairs.csv');
  writeFileSync(table, pairTable());
  await addTexts(page, 'Known', table);
  await addQuestioned(page, app, { 'report.txt': report(900) });
  await open(page, 'Summary');
  await run(page, 'Summarise');
  await expect(page.locator('mark')).toHaveCount(5);
  await inspect(page, 'tools-summary');

  await open(page, 'Training');
  await run(page, 'Test');
  await expect(rowsOf(page, 'Scores')).toHaveText([/Trained extractor\s*100/, /First sentences\s*0/]);
  await inspect(page, 'tools-summary-training');
  const buffer = await downloaded(page, page.getByRole('button', { name: 'Train and save' }));

  await open(page, 'Summary');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
  await expect(page.getByText('mine.json')).toBeVisible();
  await page.getByLabel('Length', { exact: true }).fill('1');
  await run(page, 'Summarise');
  await expect(page.locator('mark')).toHaveText([FINDING]);
  await expect(page.getByText(/the cue “this report”/i)).toBeVisible();
});
