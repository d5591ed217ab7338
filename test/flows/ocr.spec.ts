import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scanOf } from '../../bench/scans.ts';
import { NOTE, REPLY, png, scannedPdf } from '../corpus/scans.ts';
import { expect, test } from './app.ts';
import { addKnown, address, addTexts, assumeClosedSet, inspect, rowsOf, run, visit } from './studies.ts';
import { button, dropOn, zone } from './texts.ts';

test('a scan is read, limits the answer, and is corrected beside its image', async ({ page, app }) => {
  await addKnown(page, app);
  const scan = join(app.home, 'letter.png');
  writeFileSync(scan, scanOf(address(1, 5).slice(0, 1200), { dpi: 150, height: 5 }).toBuffer('image/png'));
  await addTexts(page, 'Questioned', scan);
  await expect(rowsOf(page, 'Texts').filter({ hasText: 'letter.png' })).toContainText('OCR');
  const checks = page.getByRole('region', { name: 'Checks' });
  await expect(checks).toContainText('read by OCR and not corrected');
  await page.getByRole('searchbox').fill('letter');
  await inspect(page, 'ocr-finding');

  await button(checks, 'Open').last().click();
  await expect(page.getByRole('img', { name: 'Page 1 of letter.png' })).toBeVisible();
  await expect(page.getByText('OCR, uncorrected').first()).toBeVisible();
  await inspect(page, 'ocr-correction');
  const box = page.getByLabel('Text read by OCR');
  await box.fill(`Dere sirs, ${await box.inputValue()}`);
  await page.getByRole('switch', { name: /I have checked/ }).check();
  await expect(page.getByText('OCR, corrected').first()).toBeVisible();
  await expect(page.getByLabel('Original text')).toContainText('Dere sirs,');

  await button(page, 'Undo').click();
  await expect(page.getByRole('switch', { name: /I have checked/ })).not.toBeChecked();
  await page.reload();
  await expect(box).toHaveValue(/^Dere sirs,/);
  await visit(page, 'Attribute');
  await assumeClosedSet(page);
  await run(page, 'Attribute');
  await expect(page.getByText(/uncorrected OCR in the text/i).first()).toBeVisible();
  await inspect(page, 'ocr-answer');
});

test('OCR shows its progress and can be cancelled, and a scan’s pages can be turned', async ({
  page,
  app,
}) => {
  const [long, short] = ['long.pdf', 'short.pdf'].map((name) => join(app.home, name));
  const pages = [NOTE, REPLY].map((text) => ({ picture: png(text) }));
  writeFileSync(long, await scannedPdf(Array(20).fill(pages).flat()));
  writeFileSync(short, await scannedPdf(pages));
  await dropOn(zone(page, 'Questioned'), [long]);
  await expect(page.getByText('Reading scanned pages by OCR')).toBeVisible();
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^0\.\d/);
  await inspect(page, 'ocr-progress');
  await button(page, 'Cancel').first().click();
  await expect(page.getByRole('progressbar')).toBeHidden();

  await addTexts(page, 'Questioned', short);
  await page.getByRole('link', { name: 'short.pdf' }).click();
  await expect(page.getByLabel('Text read by OCR')).toHaveValue(`${NOTE}\n${REPLY}`);
  await button(page, 'Next page of the image').click();
  await expect(page.getByText('Page 2 of 2')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Page 2 of short.pdf' })).toBeVisible();
});
