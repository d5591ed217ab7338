import { written } from '../corpus/writers.ts';
import { PILE, SPLICED } from '../hands/typists.ts';
import { joined, pdfText } from '../report/reading.ts';
import { expect, test } from './app.ts';
import {
  addQuestioned,
  addTable,
  assumeClosedSet,
  downloaded,
  inspect,
  rowsOf,
  run,
  visit,
} from './studies.ts';
import { button } from './texts.ts';

test('links a pile, shows a pair, and takes a group on', async ({ page, app }) => {
  await addQuestioned(page, app, PILE);
  await addTable(
    page,
    app,
    'Known',
    [1, 2, 3, 4].flatMap((seed) =>
      ['whilst', 'among'].map((habit) => [habit, written(seed + 10 * habit.length, 600, { habit })]),
    ),
  );
  await visit(page, 'Unknown hands');
  await run(page, 'Link');
  await expect(rowsOf(page, 'Groups')).toHaveCount(4);
  await inspect(page, 'link');
  await rowsOf(page, 'Pairs').filter({ hasText: '1a.txt' }).filter({ hasText: '1b.txt' }).click();
  await expect(rowsOf(page, 'Habits').filter({ hasText: 'small letter' })).toContainText('shared');
  await page.getByRole('region', { name: 'Selected pair' }).scrollIntoViewIfNeeded();
  await inspect(page, 'link-pair');

  await rowsOf(page, 'Groups').filter({ hasText: '0a.txt' }).click();
  await button(page, 'In Verify').click();
  await expect(
    page.getByRole('group', { name: 'Questioned texts' }).getByRole('checkbox', { checked: true }),
  ).toHaveCount(3);
  await visit(page, 'Unknown hands');
  await rowsOf(page, 'Groups').filter({ hasText: '0a.txt' }).click();
  await button(page, 'In Attribute').click();
  await assumeClosedSet(page);
  await run(page, 'Attribute');
  await expect(rowsOf(page, 'Answers')).toHaveText([/3 pooled texts.*whilst/]);
  await button(page, 'Attribute each text instead').click();
  await expect(page.getByText('The settings have changed')).toBeVisible();
});

test('shows where the hand changes, and reports it', async ({ page, app }) => {
  await addQuestioned(page, app, { 'statement.txt': SPLICED, 'note.txt': PILE['0b.txt'] });
  await visit(page, 'Unknown hands');
  await visit(page, 'Changes of hand');
  await run(page, 'Find changes');
  await button(page, 'Go to stretch 2').click();
  await expect(page.getByRole('heading', { name: 'Stretch 2: paragraphs 21 to 32' })).toBeInViewport();
  await expect(rowsOf(page, 'What differs')).not.toHaveCount(0);
  await inspect(page, 'changes');
  await page.getByRole('button', { name: /report/i }).click();
  const report = await downloaded(page, page.getByRole('dialog').getByRole('button', { name: /^Save/ }));
  expect(joined(await pdfText(report))).toContain(
    joined('the hand seems to change at or next to paragraphs 21 and 33'),
  );
});
