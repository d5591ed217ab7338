import { hasShared, sharedPath } from '../shared.ts';
import { expect, seeSampleAttributed, test } from './app.ts';
import {
  addKnown,
  addQuestioned,
  address,
  addTable,
  addTexts,
  assumeClosedSet,
  exported,
  inspect,
  rowsOf,
  run,
  visit,
} from './studies.ts';

const answers = (page) => page.getByRole('group', { name: 'Answers' });
const selected = (page) => page.getByRole('region', { name: 'Selected text' });
const step = (page, number) => page.getByRole('region', { name: `Step ${number}` });

test('says what to do while texts are lacking', async ({ page, app }) => {
  for (const screen of ['Ablate', 'Evaluate', 'Attribute']) {
    await visit(page, screen);
    await expect(page.getByRole('heading', { name: 'No texts yet' })).toBeVisible();
    await expect(page.getByRole('button', { name: screen, exact: true })).toBeDisabled();
  }
  await inspect(page, 'attribute-empty');

  await addKnown(page, app, ['Washington']);
  await visit(page, 'Attribute');
  await expect(page.getByRole('heading', { name: 'Only one known author' })).toBeVisible();
  await page.getByRole('link', { name: 'Go to Texts' }).click();
  await expect(page).toHaveURL(/#\/texts$/);
});

test('leads from an answer to its evidence, and from there to the words', async ({ page, app }) => {
  await addKnown(page, app);
  await visit(page, 'Attribute');
  await expect(page.getByRole('heading', { name: 'No questioned text yet' })).toBeVisible();
  await addQuestioned(page, app, {
    'a.txt': address(0, 5),
    'b.txt': address(1, 5),
    'c.txt': 'Thank you all.',
  });
  await visit(page, 'Attribute');
  await inspect(page, 'attribute-ready');
  await assumeClosedSet(page);
  await run(page, 'Attribute');
  await expect(rowsOf(page, 'Answers')).toHaveText([/a\.txt\s*Washington/, /b\.txt\s*Wilson/, /c\.txt/]);

  await test.step('the keyboard selects a text', async () => {
    await answers(page).getByRole('button', { name: 'a.txt' }).focus();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(selected(page).getByRole('heading', { name: 'Attributed to Wilson' })).toBeInViewport();
    await expect(selected(page).getByRole('listitem').first()).toContainText('Wilson');
  });

  await test.step('a word’s concordance has as many lines of the text as the text has of the word', async () => {
    await page.getByLabel('Compare Wilson with').selectOption('Washington');
    await expect(rowsOf(page, 'Against Wilson, for Washington').first()).toBeVisible();
    await inspect(page, 'attribute-full');
    const evidence = await exported(page, page.getByRole('group', { name: 'For Wilson', exact: true }));
    expect(evidence.every(({ contribution }) => Number(contribution) > 0)).toBe(true);
    const place = evidence.findIndex((row) => row.feature === 'lexical.words' && Number(row.rate_text) > 0);
    const { item } = evidence[place];
    const opener = rowsOf(page, /^For Wilson/)
      .nth(place)
      .getByRole('button');
    await opener.click();
    const lines = await exported(page, page.getByRole('dialog'));
    expect(new Set(lines.map(({ match }) => match.toLowerCase()))).toEqual(new Set([item]));
    expect(lines.filter(({ file }) => file.endsWith('b.txt'))).toHaveLength(
      address(1, 5).match(new RegExp(`\\b${item}\\b`, 'gi')).length,
    );
    await inspect(page, 'concordance');
    await page.keyboard.press('Escape');
    await expect(opener).toBeFocused();
  });

  await test.step('the text is coloured, and the classic methods are asked', async () => {
    await page.getByRole('tab', { name: 'In the text' }).click();
    const text = page.getByRole('group', { name: 'Coloured text' });
    await expect(text).toContainText(address(1, 5).slice(200, 300));
    await text.locator('.against').first().scrollIntoViewIfNeeded();
    await inspect(page, 'attribute-text');
    await page.keyboard.press('ArrowRight');
    await expect(rowsOf(page, 'Ranked candidates')).toHaveCount(3);
    await page.keyboard.press('ArrowRight');
    await expect(rowsOf(page, 'The classic methods')).toHaveCount(5);
    await inspect(page, 'attribute-methods');
  });

  await test.step('three words get no name', async () => {
    const short = rowsOf(page, 'Answers').last();
    await short.click();
    await expect(short).toContainText('too little text');
    await expect(selected(page).getByRole('heading', { level: 2 })).toHaveText('too little text');
    await expect(short).toContainText('Not named');
    await expect(step(page, 1)).toContainText('No.');
    await expect(step(page, 2)).toContainText('Some candidate is always nearest');
    await inspect(page, 'attribute-unanswered');
  });

  await test.step('a result stays, and says when the texts have changed', async () => {
    await addQuestioned(page, app, { 'd.txt': address(2, 5) });
    await visit(page, 'Attribute');
    await expect(page.getByText('The texts have changed since')).toBeVisible();
    await expect(rowsOf(page, 'Answers')).toHaveCount(3);
    await page.getByRole('button', { name: 'Run again' }).click();
    await expect(rowsOf(page, 'Answers').last()).toHaveText(/d\.txt\s*Eisenhower/);
    await selected(page).getByRole('link', { name: 'c.txt' }).click();
    await expect(page.getByText('Thank you all.')).toBeVisible();
  });
});

test('uses the chosen features, on every screen', async ({ page, app }) => {
  await addKnown(page, app);
  await addQuestioned(page, app, { 'a.txt': address(0, 5) });
  await visit(page, 'Attribute');
  await expect(page.getByRole('group', { name: 'Lexical' })).toContainText('the · ');
  await assumeClosedSet(page);
  await run(page, 'Attribute');

  for (const name of ['Stylistic', 'Lexical', 'Parts of speech', 'Characters', 'Emoticons'])
    await page.getByRole('switch', { name }).uncheck();
  await expect(page.getByText('Switch on at least one family')).toBeVisible();
  await page.getByRole('group', { name: 'Characters' }).getByRole('button', { name: 'features' }).click();
  const ngrams = page.getByRole('group', { name: 'Character n-grams' });
  await ngrams.getByRole('checkbox').check();
  await ngrams.getByLabel('Shortest n-gram').fill('7');
  await run(page, 'Attribute');
  await expect(page.getByRole('alert')).toContainText(
    'The shortest n-gram must not be longer than the longest',
  );
  await inspect(page, 'attribute-failed');

  await ngrams.getByLabel('Shortest n-gram').fill('3');
  await ngrams.getByLabel('Longest n-gram').fill('3');
  await run(page, 'Attribute');
  await expect(page.getByText('have changed since')).toBeHidden();
  const evidence = await exported(page, page.getByRole('group', { name: 'For Washington', exact: true }));
  // In CSV, an item that starts like a formula gets an apostrophe.
  const lengthOf = (item) => item.replace(/^'(?=[-=+@])/, '').length;
  expect(new Set(evidence.map(({ feature, item }) => `${feature} ${lengthOf(item)}`))).toEqual(
    new Set(['char.ngrams 3']),
  );

  await visit(page, 'Evaluate');
  await expect(page.getByRole('switch', { name: 'Lexical' })).not.toBeChecked();
  await page.getByRole('button', { name: 'Reset settings' }).click();
  await visit(page, 'Attribute');
  await expect(page.getByRole('switch', { name: 'Lexical' })).toBeChecked();
  await expect(page.getByText('The settings have changed since')).toBeVisible();
});

test('asks once in each case whether someone else could be the author', async ({ page, app }) => {
  const asking = page.getByText('Until you answer');
  const [yes, no] = [/^Yes, or/, /^No, it is/].map((name) => page.getByRole('radio', { name }));
  await addKnown(page, app);
  await addQuestioned(page, app, { 'a.txt': address(0, 5) });
  await visit(page, 'Attribute');
  await expect(asking).toBeVisible();
  await run(page, 'Attribute');
  await expect(page.getByRole('status').filter({ hasText: '(open set)' })).toBeVisible();
  await expect(step(page, 3)).toContainText(/No reference authors.*were used/s);
  await inspect(page, 'attribute-open');

  await assumeClosedSet(page);
  await expect(page.getByText('The settings have changed since')).toBeVisible();
  await app.restart();
  await page.getByRole('button', { name: /^Case of/ }).click();
  await expect(rowsOf(page, 'Texts').first()).toBeVisible();
  await visit(page, 'Attribute');
  await expect(no).toBeChecked();
  await expect(asking).toBeHidden();
  await run(page, 'Attribute');
  await expect(step(page, 3)).toContainText('Not tested.');
  expect(await exported(page, answers(page))).toMatchObject([
    { author: 'Washington', assumption: 'closed set' },
  ]);

  await test.step('the answer can be changed', async () => {
    await yes.check();
    await expect(page.getByText('The settings have changed since')).toBeVisible();
    await no.check();
    await expect(page.getByText('The settings have changed since')).toBeHidden();
  });

  await test.step('the next case is asked anew', async () => {
    await visit(page, 'Start');
    await seeSampleAttributed(page);
    await expect(asking).toBeVisible();
    await expect(yes).toBeChecked();
    await expect(page.getByRole('status').filter({ hasText: '(open set)' })).toBeVisible();
  });
});

test('names nobody for a copy of a known text, on the screen or off it', async ({ page, app, context }) => {
  await addKnown(page, app);
  await addQuestioned(page, app, { 'copy.txt': address(1, 0) });
  await visit(page, 'Attribute');
  await run(page, 'Attribute');
  await expect(rowsOf(page, 'Answers')).toHaveText(/copy\.txt\s*Not named/);
  await expect(step(page, 1)).toContainText(/No\.\s*No answer: a copy.*Remove the other copy/s);
  await expect(step(page, 2)).toContainText('Wilson');
  await inspect(page, 'attribute-withheld');
  expect(await exported(page, answers(page))).toMatchObject([
    { author: '', probability: '', nearest: 'Wilson' },
  ]);
  await page.getByRole('button', { name: 'Compare the nearest candidates' }).click();
  await expect(selected(page)).toContainText('It is not an answer.');
  await expect(selected(page)).not.toContainText('held-out known texts');

  await test.step('nor is anyone named on the clipboard, or in the stored run', async () => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await answers(page).getByRole('button', { name: 'Copy', exact: true }).click();
    await expect(page.getByText('Copied 1 row.')).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('copy.txt\t\t\t');
    await visit(page, 'Runs');
    await rowsOf(page, 'Runs').click();
    await expect(rowsOf(page, 'Answers')).toContainText('Not named');
    await expect(rowsOf(page, 'Ranked candidates')).toHaveCount(3);
    await inspect(page, 'run-withheld');
  });
});

test('keeps names as text on the screen, in a file and on the clipboard', async ({ page, app, context }) => {
  const long = 'The Right Honourable Wolfeschlegelsteinhausenbergerdorff of Upper Middle Wallop X';
  await addKnown(page, app, ['<b>x</b>', '=1+1', long]);
  await addQuestioned(page, app, { 'a.txt': address(0, 5), 'b.txt': address(1, 5), 'é.txt': address(2, 5) });
  await visit(page, 'Attribute');
  await assumeClosedSet(page);
  await run(page, 'Attribute');
  await expect(page.getByRole('heading', { name: 'For <b>x</b>' })).toBeVisible();
  await expect(page.locator('b')).toHaveCount(0);
  await inspect(page, 'attribute-names');

  const byText = answers(page).getByRole('button', { name: 'Text', exact: true });
  await byText.dblclick();
  expect((await exported(page, answers(page))).map(({ file, author }) => [file, author])).toEqual([
    ['é.txt', long],
    ['b.txt', "'=1+1"],
    ['a.txt', '<b>x</b>'],
  ]);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await answers(page).getByRole('button', { name: 'Copy' }).click();
  await expect(page.getByText('Copied 3 rows.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("b.txt\t'=1+1\t");
});

test('takes the Federalist from a drop to a CSV file', async ({ page }) => {
  test.skip(!hasShared, 'The corpora are not here.');
  await addTexts(page, 'Known', sharedPath('corpora/federalist/known'));
  await addTexts(page, 'Questioned', sharedPath('corpora/federalist/questioned'));
  await visit(page, 'Attribute');
  await run(page, 'Attribute');
  await inspect(page, 'attribute-federalist');
  const rows = await exported(page, answers(page));
  expect(Object.keys(rows[0]).slice(0, 4)).toEqual(['file', 'author', 'probability', 'verdict']);
  expect(rows.map(({ nearest }) => nearest)).toEqual(Array(12).fill('Madison'));
  await assumeClosedSet(page);
  await run(page, 'Attribute');
  expect((await exported(page, answers(page))).map(({ author }) => author)).toEqual(
    Array(12).fill('Madison'),
  );
});

test('a form that one candidate’s texts alone have is pointed out, and names nobody', async ({
  page,
  app,
}) => {
  const transcribed = (text) => text.toLowerCase().replace(/\p{P}/gu, '');
  const rows = [0, 1, 2, 3].flatMap((number) => [
    ['Washington', transcribed(address(0, number))],
    ['Wilson', address(1, number)],
    ['Eisenhower', address(2, number)],
  ]);
  await addTable(page, app, 'Known', rows);
  await expect(page.getByRole('region', { name: 'Checks' })).toContainText(
    'The texts of Washington have no punctuation and no capitals',
  );
  await inspect(page, 'texts-form');
  await addQuestioned(page, app, { 'call.txt': transcribed(address(1, 5)) });
  await visit(page, 'Attribute');
  await run(page, 'Attribute');
  await expect(rowsOf(page, 'Answers')).toHaveText(/call\.txt\s*Not named\s*inconclusive/);
  await expect(page.getByText('No candidate writes like')).toBeHidden();
  await expect(step(page, 1)).toContainText('a form, such as');
  await inspect(page, 'attribute-form');
});
