import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../folders.ts';
import { pdfText } from '../report/reading.ts';
import { clerk } from '../verification/clerks.ts';
import { expect, seeSampleAttributed, test } from './app.ts';
import { addTexts, downloaded, inspect, rowsOf, visit } from './studies.ts';
import { button } from './texts.ts';

const SLOW = { timeout: 200_000 };
const step = (page, name) => button(page.getByRole('list', { name: 'Steps of the verification' }), name);

async function next(page, name) {
  await expect(button(page, name)).toBeEnabled(SLOW);
  await button(page, name).click();
}

function email(sender, body) {
  const from = `${sender} <${sender.replace(/\W/g, '').toLowerCase()}@example.org>`;
  return `From: ${from}\r\nTo: desk@example.org\r\nSubject: The order\r\nContent-Type: text/plain; charset=utf-8\r\n\r\n${body}\r\n`;
}

function addEmails(page, app, role, letters) {
  const files = Object.fromEntries(
    letters.map(([sender, body], at) => [`${role}${at}.eml`, email(sender, body)]),
  );
  return addTexts(page, role, folderWith(join(app.home, `${role} mail`), files));
}

const lettersBy = (sender, writer, count) =>
  Array.from({ length: count }, (_, at) => [sender, clerk(writer, at, 250)]);

test('takes a case from dropped emails to the PDF', async ({ page, app }) => {
  await addEmails(page, app, 'Known', lettersBy('Suspect', 0, 4));
  await addEmails(
    page,
    app,
    'Questioned',
    [50, 51, 52].map((at) => ['Anonymous', clerk(0, at, 80)]),
  );
  await visit(page, 'Verify');
  await expect(page.getByText(/^\s*The result will be inconclusive/)).toBeVisible();
  await inspect(page, 'verify-no-reference');
  await page.getByLabel('Second proposition').fill('Another clerk of the office wrote them.');
  await page.getByRole('switch', { name: 'Pool them as one text' }).check();

  await step(page, 'Validation').click();
  await next(page, 'Show the result');
  await expect(page.getByText(/inconclusive\. There are 0 reference authors/)).toBeVisible(SLOW);

  const others = [...'ABCDEFGHIJKLMN'].flatMap((letter, at) => lettersBy(`Clerk ${letter}`, at + 1, 7));
  await addEmails(page, app, 'Reference', others);
  await visit(page, 'Verify');
  await expect(step(page, 'Result')).toBeDisabled();
  await step(page, 'Population').click();
  await page.getByRole('checkbox', { name: /Clerk N/ }).uncheck();
  await next(page, 'Preview the masking');
  await expect(rowsOf(page, 'Topic masking').first()).toBeVisible(SLOW);
  await next(page, 'Validate');
  await expect(page.getByText(/passed its validation on 13 reference authors/)).toBeVisible(SLOW);
  await expect(page.getByText(/times more probable/)).toBeHidden();
  await next(page, 'Show the result');
  const finding = page.getByText(
    /^The findings on 3 pooled texts are about [\d.]+ times more probable if Suspect/,
  );
  await expect(finding).toBeVisible(SLOW);
  const [ratio] = /about [\d.]+ times/.exec(await finding.innerText())!;

  await button(page, 'Report…').click();
  await expect(page.getByRole('checkbox', { name: /^Run 4: Verify/ })).toBeChecked();
  const pdf = await downloaded(page, button(page, 'Save report'));
  writeFileSync(test.info().outputPath('report.pdf'), pdf);
  const text = (await pdfText(pdf)).replace(/\s+/g, ' ');
  for (const wanted of [
    ratio,
    'Another clerk of the office wrote them.',
    'The questioned texts have one author',
    'Tippett plot',
    'Against the same author',
    'There are 0 reference authors',
  ])
    expect(text).toContain(wanted);

  await visit(page, 'Runs');
  await expect(rowsOf(page, 'Runs')).toHaveCount(4);
  await inspect(page, 'runs-verified');
  await button(page, 'Report…').click();
  await expect(page.getByRole('checkbox', { name: /^Run 4: Verify/ })).toBeChecked();
  await expect(page.getByRole('checkbox', { name: /^Run 3: Validate/ })).not.toBeChecked();
});

test('shows the whole flow on the sample', async ({ page }) => {
  await visit(page, 'Verify');
  await expect(page.getByRole('heading', { name: 'No texts yet' })).toBeVisible();
  await visit(page, 'Start');
  await seeSampleAttributed(page);
  await visit(page, 'Verify');
  await page.getByLabel('Candidate').selectOption('James Madison');
  await inspect(page, 'verify-propositions');
  await next(page, 'Choose the population');
  await expect(page.getByText('15 authors chosen.')).toBeVisible();
  await inspect(page, 'verify-population');
  await next(page, 'Preview the masking');
  await expect(rowsOf(page, 'Topic masking').first()).toContainText('noun', SLOW);
  await inspect(page, 'verify-masking');
  await next(page, 'Validate');
  await expect(page.getByRole('figure', { name: /^Tippett plot/ })).toBeVisible(SLOW);
  await inspect(page, 'verify-validation');
  await next(page, 'Show the result');

  const answer = (year) => rowsOf(page, 'Likelihood ratios').filter({ hasText: `Address of ${year}` });
  await expect(answer(1821)).toContainText('support for different author', SLOW);
  await expect(answer(1813)).toContainText('support for same author');
  await answer(1813).click();
  await page.setViewportSize({ width: 1440, height: 1400 });
  await inspect(page, 'verify-result');
  for (const side of ['For the same author', 'Against the same author']) {
    const first = rowsOf(page, side).first();
    const phrase = await first.getByRole('button').innerText();
    await first.click();
    await expect(page.getByRole('dialog').locator('mark').first()).toHaveText(phrase);
    await page.keyboard.press('Escape');
  }
  await page.getByRole('tab', { name: 'In the text' }).click();
  await expect(page.getByRole('group', { name: 'Coloured text' })).toContainText('Fellow-Citizens');
  await page.getByRole('tab', { name: 'Among the trials' }).click();
  await expect(rowsOf(page, 'By method').first()).toContainText('Cosine Delta');
  await inspect(page, 'verify-trials');
  await page.getByRole('tab', { name: 'Priors' }).click();
  await expect(rowsOf(page, 'What the ratio does to a prior')).toHaveCount(5);

  await step(page, 'Masking').click();
  await page.getByRole('combobox', { name: 'Topic masking' }).selectOption('none');
  await expect(step(page, 'Result')).toBeDisabled();
});
