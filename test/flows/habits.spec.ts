import { resolve } from 'node:path';
import { joined, pdfText, wordOf } from '../report/reading.ts';
import { expect, test } from './app.ts';
import { addTexts, downloaded, inspect, rowsOf, run, visit } from './studies.ts';
import { button, confirmImport, dropOn, zone } from './texts.ts';

const given = (name) => resolve('docs/tutorial', name);

test('the forensic tutorial goes from a mailbox and a chat to a signed report', async ({ page }) => {
  await dropOn(zone(page, 'Reference'), [given('depot.mbox'), given('WhatsApp Chat with Depot.txt')]);
  await confirmImport(page);
  await visit(page, 'Texts');
  const dialog = page.getByRole('dialog').last();
  for (const name of ['Alf', 'Dana', 'Sol']) {
    await button(page.getByRole('table', { name: 'Authors' }), name).click();
    await button(page, 'Rename, merge or move…').click();
    await dialog.getByLabel('Role').selectOption('known');
    await dialog.getByLabel('Author').press('Enter');
    await expect(dialog).toBeHidden();
  }

  await visit(page, 'Habits');
  await button(page, 'Add a habit…').click();
  await dialog.getByLabel('Variants').fill('sick of');
  await button(dialog, 'Add').click();
  await expect(dialog.getByRole('alert')).toContainText('give at least two variants');
  await dialog.getByLabel('Variants').fill('sick of\ntired of');
  await button(dialog, 'Add').click();
  await addTexts(page, 'Questioned', given('anonymous.eml'));

  await visit(page, 'Texts');
  await page.getByPlaceholder('Find').fill('anonymous');
  await page.getByRole('link', { name: 'anonymous.eml' }).click();
  await page.getByRole('textbox', { name: 'Original text' }).dblclick({ position: { x: 12, y: 12 } });
  await button(page, 'Add as a habit…').click();
  await expect(dialog.getByLabel('Variants')).toHaveValue('Hiya\n');
  await dialog.getByLabel('Variants').fill('Hiya\nalright');
  await inspect(page, 'habit-add');
  await button(dialog, 'Add').click();

  await visit(page, 'Habits');
  await run(page, 'Find habits');
  await button(page.getByRole('table', { name: 'Habits for and against' }), 'Dana').click();
  await expect(rowsOf(page, 'For Dana').filter({ hasText: 'Hiya | alright' })).toContainText(
    'chosen after seeing',
  );
  await inspect(page, 'habits');
  await button(rowsOf(page, 'For Dana').filter({ hasText: /^\s*you/ }), '7 of 7').click();
  await expect(rowsOf(dialog, 'Concordance')).toHaveCount(7);
  await rowsOf(dialog, 'Concordance').first().click();
  await expect(page.getByRole('textbox', { name: 'Original text' })).toContainText('can u');
  await page.goBack();
  await button(dialog, 'Close').click();
  await button(page.getByRole('table', { name: 'For Dana' }), 'Greeting').click();
  await dialog.getByLabel('Reason for rejecting it', { exact: true }).fill('Easily copied');
  await inspect(page, 'habit');
  await button(dialog, 'Reject this habit').click();
  await button(page, 'Run again').click();
  await expect(rowsOf(page, 'Habits that the analyst rejected')).toContainText(['for Dana in anonymous.eml']);

  await visit(page, 'Verify');
  await page.getByLabel('Candidate').selectOption('Dana');
  for (const step of ['Choose the population', 'Preview the masking', 'Validate'])
    await button(page, step).click();
  await expect(page.getByText(/different-author trials; 95% interval/)).toBeVisible();
  await button(page, 'Show the result').click();
  await page.getByRole('button', { name: 'Report…' }).click();
  await expect(dialog.getByRole('checkbox', { name: /^Sign/ })).toBeDisabled();
  await dialog.getByRole('tab', { name: 'Your statement' }).click();
  for (const part of ['Qualifications', 'Instructions', 'Reference population', 'Opinion'])
    await dialog.getByLabel(part).fill(`My ${part}.`);
  await dialog.getByLabel('Analyst').fill('A. Lee');
  await button(dialog, 'Start from a general wording').click();
  await dialog.getByRole('checkbox', { name: 'Sign as A. Lee' }).check();
  await inspect(page, 'report-statement');
  const text = joined(await pdfText(await downloaded(page, button(dialog, 'Save report'))));
  for (const words of ['Signed A. Lee', 'My Opinion.', 'Easily copied', 'point to Dana', 'moderate support'])
    expect(text).toContain(joined(words));

  await page.getByRole('button', { name: 'Report…' }).click();
  await dialog.getByRole('radio', { name: /Word/ }).check();
  await expect(dialog.getByRole('checkbox', { name: /Run 2: Habits/ })).toBeChecked();
  expect(wordOf(await downloaded(page, button(dialog, 'Save report'))).text).toContain(
    'A. Lee, by typing their name',
  );
});
